"""The region's map as one picture, for a file of its own and for the vault."""

from gazetteer.draw.region import RegionMap
from gazetteer.draw.svg import Drawing
from gazetteer.draw.theme import Theme
from gazetteer.model.edition import Edition

_MARGIN = 40


def whole_map(edition: Edition, theme: Theme) -> Drawing:
    return RegionMap(edition, theme).sheet().drawing.matted(_MARGIN, theme.palette.paper)
