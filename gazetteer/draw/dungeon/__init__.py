"""One floor of a dungeon and a theme in; its map out.

`plan` picks out what lies on the floor, `walls` gives it a shape, and `picture` lays the `hatching`, `furniture` and
`signs` in order above the `legend`. All that is handed in is drawn: the edition decides what players are handed.
"""

from gazetteer.draw.dungeon.legend import LEGEND_TYPE
from gazetteer.draw.dungeon.picture import FloorMap, floor_maps
from gazetteer.draw.dungeon.plan import SQUARE

__all__ = ["LEGEND_TYPE", "SQUARE", "FloorMap", "floor_maps"]
