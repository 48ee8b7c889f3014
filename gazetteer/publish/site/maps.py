"""The region's map for the web: layers for the front page, and tiles that the other pages' locators show a part of."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from markupsafe import Markup

from gazetteer.draw.region import Box, RegionMap
from gazetteer.draw.region.window import tiles
from gazetteer.draw.svg import Drawing
from gazetteer.draw.theme import Theme
from gazetteer.model.edition import Edition
from gazetteer.model.grid import HexId
from gazetteer.publish.output_options import Files

_TILE = 20
"""The most cells across a tile. A hex's page loads one tile, however large the region is."""
_LOCATOR = 3.4
"""Cells across a hex's locator."""
_LETTERING = re.compile(r"<text\b[^>]*>[^<]*</text>|<g class=.backing.>.*?</g>")


@dataclass(frozen=True)
class Picture:
    """A file of the map, and where it lies in the units of the whole."""

    file: str
    box: Box


@dataclass(frozen=True)
class Cell:
    id: HexId
    x: int
    y: int


@dataclass(frozen=True)
class Locator:
    """A small map of the area `box`. Its `linked` cells are numbered, and lead to their pages."""

    box: Box
    pictures: Sequence[Picture]
    highlighted: Sequence[Cell]
    linked: Sequence[Cell] = ()


@dataclass(frozen=True)
class FrontMap:
    """`layers` stack in order. One with lettering is markup, as only the page itself can use the page's fonts."""

    box: Box
    layers: dict[str, Picture | Markup]
    legend: Markup
    cells: Sequence[Cell]


class SiteMaps:
    """`outline` is the path of a cell, in steps from its centre."""

    def __init__(self, edition: Edition, theme: Theme) -> None:
        self._grid, self._known, self._map = edition.grid, edition.names, RegionMap(edition, theme)
        self.files: Files = {}
        scale = self._map.scale
        self.cells = {
            cell: Cell(cell, *(round(n * scale) for n in self._grid.centre(cell))) for cell in self._grid.cells
        }
        first = next(iter(self._grid.cells))
        sides = pairwise((self._grid.centre(first), *self._grid.corners(first)))
        self.outline = f"m{' '.join(f'{(x - a) * scale:.1f} {(y - b) * scale:.1f}' for (a, b), (x, y) in sides)}z"
        self._layers, windows = self._map.layers(), tiles(self._grid, _TILE, _TILE)
        self._tiles: dict[HexId, Picture] = {}
        for number, window in enumerate(windows, 1):
            cells = window.hexes(self._grid)
            drawing, box = self._cut_out(cells) if windows[1:] else self._stacked()
            unlettered = replace(drawing, body=_LETTERING.sub("", drawing.body))  # A locator would cut through words.
            self._tiles.update(dict.fromkeys(cells, self._picture(f"map/tile-{number}.svg", unlettered.svg(), box)))
        self._whole = Box.around(corner for tile in self._tiles.values() for corner in tile.box.corners)

    def front(self) -> FrontMap:
        box = Box(0, 0, self._layers["ground"].width, self._layers["ground"].height)
        layers: dict[str, Picture | Markup] = {}
        for name, drawing in self._layers.items():
            if _LETTERING.search(drawing.body):
                layers[name] = Markup(drawing.body)
            elif re.search("<(?!/?g)", drawing.body):
                layers[name] = self._picture(f"map/{name}.svg", drawing.svg(), box)
        known = [cell for cell in self.cells.values() if cell.id in self._known]
        return FrontMap(box, layers, Markup(self._map.legend().svg()), known)

    def around(self, cell: HexId) -> Locator:
        """A hex among its neighbours."""
        here, across = self.cells[cell], _LOCATOR * self._map.scale
        linked = [self.cells[other] for other in self._grid.neighbours[cell] if other in self._known]
        return Locator(self._on_map(complex(here.x, here.y), across, across), [self._tiles[cell]], [here], linked)

    def over(self, cells: Sequence[HexId]) -> Locator:
        """Something that spans hexes."""
        highlighted = [self.cells[cell] for cell in dict.fromkeys(cells)]
        box = Box.around(complex(cell.x, cell.y) for cell in highlighted).grown(self._map.scale * 0.9)
        side = max(box.width, box.height, _LOCATOR * self._map.scale)
        pictures = list(dict.fromkeys(self._tiles[cell] for cell in cells))
        return Locator(self._on_map(box.centre, side, max(box.height, side * 0.7)), pictures, highlighted)

    def _on_map(self, centre: complex, width: float, height: float) -> Box:
        """A box about `centre`, moved or cut as far as it takes to keep it on the map."""
        return self._whole.fit(Box.at(centre, width, height))

    def _stacked(self) -> tuple[Drawing, Box]:
        """The tile of a map that needs only one, made from the front page's layers to save drawing it again."""
        ground, body = (
            self._layers["ground"],
            "".join(layer.body for name, layer in self._layers.items() if name != "powers"),
        )
        return replace(ground, body=body), Box(0, 0, ground.width, ground.height)

    def _cut_out(self, cells: list[HexId]) -> tuple[Drawing, Box]:
        sheet, scale = self._map.sheet(self._map.window(cells, margin=2), furniture=False), self._map.scale
        (x, y), (true_x, true_y) = sheet.hexes[cells[0]][0], self._grid.corners(cells[0])[0]
        box = Box(0, 0, sheet.drawing.width, sheet.drawing.height)
        return sheet.drawing, box.moved(complex(true_x, true_y) * scale - complex(x, y))

    def _picture(self, file: str, svg: str, box: Box) -> Picture:
        self.files[file] = svg.encode()
        return Picture(file, box)
