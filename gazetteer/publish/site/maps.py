"""The region's map for the web, in tiles: layers for the front page, and pictures for the other pages' locators.

A browser loads and draws only the tiles in sight. A map of several also has a plainer overview, for a wide view.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from markupsafe import Markup

from gazetteer.draw.region import Box, RegionMap, Tile
from gazetteer.draw.region.window import tiles
from gazetteer.draw.theme import Theme
from gazetteer.model.edition import Edition
from gazetteer.model.grid import HexId
from gazetteer.publish.output_options import Files

_TILE = 20
"""The most cells across a tile."""
_LOCATOR = 3.4
"""Cells across a hex's locator."""
_MOST_TILES = 4
"""A locator that would need more shows the overview."""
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
class FrontTile:
    """`layers` stack in order. One with lettering is markup, as only the page itself can use the page's fonts."""

    box: Box
    layers: dict[str, Picture | Markup]
    cells: Sequence[Cell]


@dataclass(frozen=True)
class FrontMap:
    box: Box
    tiles: Sequence[FrontTile]
    overview: FrontTile | None
    legend: Markup


class SiteMaps:
    """`outline` is the path of a cell, in steps from its centre. `files` has each `Picture`."""

    def __init__(self, edition: Edition, theme: Theme) -> None:
        grid, region = edition.grid, RegionMap(edition, theme)
        self._grid, self._known, self._scale = grid, edition.names, region.scale
        self.files: Files = {}
        self.cells = {cell: Cell(cell, *(round(n * self._scale) for n in grid.centre(cell))) for cell in grid.cells}
        first = next(iter(grid.cells))
        steps = ((x - a, y - b) for (a, b), (x, y) in pairwise((grid.centre(first), *grid.corners(first))))
        self.outline = f"m{' '.join(f'{x * self._scale:.1f} {y * self._scale:.1f}' for x, y in steps)}z"

        windows, front_tiles = tiles(grid, _TILE, _TILE), []
        self._pictures: list[Picture] = []
        for number, (window, tile) in enumerate(zip(windows, region.tiles(windows), strict=True), 1):
            self._pictures.append(self._stacked(f"tile-{number}", tile))
            front_tiles.append(self._layered(f"tile-{number}", tile, window.hexes(grid)))
        overview = region.flat_tile() if windows[1:] else None
        self._overview = self._stacked("overview", overview) if overview else self._pictures[0]
        self.front = FrontMap(
            self._overview.box,
            front_tiles,
            self._layered("overview", overview, ()) if overview else None,
            Markup(region.legend().svg()),
        )

    def around(self, cell: HexId) -> Locator:
        """A hex among its neighbours."""
        here, across = self.cells[cell], _LOCATOR * self._scale
        locator = self._locator(Box.at(complex(here.x, here.y), across, across), [here])
        return replace(locator, linked=self._known_cells(self._grid.neighbours[cell]))

    def over(self, cells: Sequence[HexId]) -> Locator:
        """Something that spans hexes."""
        highlighted = [self.cells[cell] for cell in dict.fromkeys(cells)]
        box = Box.around(complex(cell.x, cell.y) for cell in highlighted).grown(self._scale * 0.9)
        side = max(box.width, box.height, _LOCATOR * self._scale)
        return self._locator(Box.at(box.centre, side, max(box.height, side * 0.7)), highlighted)

    def _locator(self, wanted: Box, highlighted: Sequence[Cell]) -> Locator:
        """The box is moved or cut as far as it takes to keep it on the map."""
        box = self.front.box.fit(wanted)
        pictures = [picture for picture in self._pictures if picture.box.meets(box)]
        return Locator(box, pictures if len(pictures) <= _MOST_TILES else [self._overview], highlighted)

    def _known_cells(self, cells: Sequence[HexId]) -> list[Cell]:
        return [self.cells[cell] for cell in cells if cell in self._known]

    def _stacked(self, name: str, tile: Tile) -> Picture:
        """Without lettering, since a locator would cut through words."""
        body = "".join(drawing.body for layer, drawing in tile.layers.items() if layer != "powers")
        return self._picture(name, replace(tile.layers["ground"], body=_LETTERING.sub("", body)).svg(), tile.box)

    def _layered(self, name: str, tile: Tile, cells: Sequence[HexId]) -> FrontTile:
        layers: dict[str, Picture | Markup] = {}
        for layer, drawing in tile.layers.items():
            if _LETTERING.search(drawing.body):
                layers[layer] = Markup(drawing.body)
            elif re.search("<(?!/?g)", drawing.body):
                layers[layer] = self._picture(f"{name}-{layer}", drawing.svg(), tile.box)
        return FrontTile(tile.box, layers, self._known_cells(cells))

    def _picture(self, name: str, svg: str, box: Box) -> Picture:
        self.files[f"map/{name}.svg"] = svg.encode()
        return Picture(f"map/{name}.svg", box)
