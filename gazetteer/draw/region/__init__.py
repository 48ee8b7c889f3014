"""The map of a region: an edition and a theme in; sheets, an overview, web layers and a bare map out.

`RegionMap` is the way in. Every shape is seeded by the hexes that it touches, so all views agree, and a change to
one hex moves nothing far from it.
"""

from gazetteer.draw.geometry import Box
from gazetteer.draw.region.layers import Tile
from gazetteer.draw.region.lettering import Label
from gazetteer.draw.region.map import Plate, RegionMap
from gazetteer.draw.region.sheet import MapSheet
from gazetteer.draw.region.window import Window

__all__ = ["Box", "Label", "MapSheet", "Plate", "RegionMap", "Tile", "Window"]
