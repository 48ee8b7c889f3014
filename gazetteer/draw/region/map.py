"""The views of a region's map that the book, the site and the exports ask for."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Literal

from gazetteer.draw.geometry import Box
from gazetteer.draw.region.land import CELL, Land
from gazetteer.draw.region.layers import Tile, draw_tiles
from gazetteer.draw.region.legend import draw_legend, entries
from gazetteer.draw.region.lettering import LabelLayout
from gazetteer.draw.region.names import draw_labels, name_place
from gazetteer.draw.region.painter import MapPainter
from gazetteer.draw.region.places import draw_places, place_symbols
from gazetteer.draw.region.sheet import MapSheet, SheetLayout, paper, plain
from gazetteer.draw.region.style import MapStyle
from gazetteer.draw.region.view import USUAL_CELL_MM, View, smallest_cell_mm
from gazetteer.draw.region.window import Window, halves, tiles
from gazetteer.draw.svg import Drawing, clipped
from gazetteer.draw.theme import Theme
from gazetteer.model.edition import Edition
from gazetteer.model.grid import HexId

Plate = Literal["upright", "turned", "spread", "atlas"]
_AMPLE_MM = 12
"""A map with cells this large is neither turned nor spread over two pages to make them larger."""
_WORTH_CHANGING = 1.12
_DETAIL_MM = 28
"""A detail's cells are no larger, unless the whole map would then be too small to fill it."""
_SCREEN_MM = 170
_LEAST_FOR_SYMBOLS_MM = 2.5
"""A thumbnail with smaller cells is drawn flat."""


class RegionMap:
    """In `tiles` and `bare`, a point of `grid.centre` or `grid.corners` is drawn at `point * scale`."""

    scale = CELL

    def __init__(self, edition: Edition, theme: Theme) -> None:
        self.edition = edition
        self._style, self._land = MapStyle(theme, edition.reference.climate), Land(edition)
        self._painter = MapPainter(self._land)

    def window(self, hexes: Collection[HexId], margin: int = 1) -> Window:
        return Window.around(self.edition.grid, hexes, margin)

    def sheet(
        self,
        window: Window | None = None,
        *,
        furniture: bool = True,
        legend: bool = True,
        width_mm: float | None = None,
        height_mm: float | None = None,
        title: str | None = None,
    ) -> MapSheet:
        """The map or a window on it, as large as fits `width_mm` and `height_mm`; it turns flat if its cells get tiny.

        Furniture is the frame, title, compass, scale and, unless `legend` is false, a legend below.
        """
        sheet = SheetLayout(self._painter, furniture, legend, width_mm or math.inf, height_mm or math.inf)
        view = sheet.fit(self._view(window))
        return sheet.draw(view, self._painter.place_labels(view), title)

    def detail(self, hexes: Collection[HexId], width_mm: float, height_mm: float) -> MapSheet:
        """Some hexes, and under a veil as much of the country round them as fills this size."""
        land, whole = self._land, self._view()
        wanted = Box.around(at for cell in hexes for at in land.corners(land.grid.cells[cell])).grown(CELL / 8)
        fitting = CELL * min(width_mm / wanted.width, height_mm / wanted.height)
        filling = CELL * max(width_mm / whole.box.width, height_mm / whole.box.height)
        cell_mm = min(fitting, max(filling, _DETAIL_MM))
        box = whole.box.fit(Box.at(wanted.centre, width_mm / cell_mm * CELL, height_mm / cell_mm * CELL))
        shown = [cell for cell in whole.hexes if box.meets(Box.at(land.centre(cell), CELL, CELL))]
        sheet = SheetLayout(self._painter, False, False, width_mm, height_mm)
        view, highlight = sheet.fit(replace(self._view(self.window(shown, 0)), box=box)), frozenset(hexes)
        return sheet.draw(view, self._painter.place_labels(view, highlight=highlight), highlight=highlight)

    def atlas(self, width_mm: float, height_mm: float, *, legend: bool = True) -> list[Window]:
        """The whole map if it can be read on one such sheet. Otherwise tiles that can, in key order."""
        grid = self.edition.grid
        least = smallest_cell_mm(grid)
        if SheetLayout(self._painter, True, legend, width_mm, height_mm).fit(self._view()).cell_mm >= least * 1.05:
            return [Window.whole(grid)]
        cell_mm, furniture_mm = max(10.5, least * 1.25), 45 if legend else 16
        return tiles(grid, (width_mm - 4) / cell_mm, (height_mm - furniture_mm) / cell_mm)

    def plate(self, width_mm: float, height_mm: float) -> Plate:
        """How the map is best put on pages of this size. It stays upright on one unless it gains much otherwise."""
        grid = self.edition.grid

        def cell_mm(width: float, height: float, window: Window | None = None) -> float:
            return SheetLayout(self._painter, width_mm=width, height_mm=height).fit(self._view(window)).cell_mm

        sizes: dict[Plate, float] = {"upright": cell_mm(width_mm, height_mm)}
        if grid.extent[0] > grid.extent[1] and sizes["upright"] < _AMPLE_MM:
            sizes["turned"] = cell_mm(height_mm, width_mm)
            if sizes["turned"] < _AMPLE_MM:
                sizes["spread"] = min(cell_mm(width_mm, height_mm, half) for half in halves(grid))
        best: Plate = "upright"
        for plate, size in sizes.items():
            if size > sizes[best] * _WORTH_CHANGING:
                best = plate
        return best if sizes[best] >= smallest_cell_mm(grid) * 1.05 else "atlas"

    def half(self, side: int, width_mm: float, height_mm: float) -> MapSheet:
        """The west (0) or east (1) of the map, for facing pages: both are at one scale, with their rows in line."""
        sheet = SheetLayout(self._painter, width_mm=width_mm, height_mm=height_mm)
        views = [sheet.fit(self._view(half)) for half in halves(self.edition.grid)]
        view = replace(views[side], cell_mm=min(each.cell_mm for each in views))
        return sheet.draw(view, self._painter.place_labels(view)).deepened(height_mm)

    def overview(
        self, sheets: Sequence[Window] = (), *, width_mm: float | None = None, height_mm: float | None = None
    ) -> MapSheet:
        """The whole map in flat colour with its main names, and the outlines of `sheets`, numbered from 1."""
        sheet = SheetLayout(self._painter, width_mm=width_mm or 180, height_mm=height_mm or math.inf)
        view = sheet.fit(replace(self._view(), flat=True))
        return sheet.draw(view, self._painter.place_labels(view, sheets=sheets))

    def legend(self, window: Window | None = None, width_mm: float = 180) -> Drawing:
        """The legend on its own, to print at `width_mm`."""
        view, width = self._view(window), round(width_mm / USUAL_CELL_MM * CELL, 1)
        listed = entries(view, self._painter.roads)
        samples, labels, height = draw_legend(view, listed, width, view.type_size("legend") * 1.15)
        body = paper(view, width, height) + samples + draw_labels(view, labels)
        return Drawing(width, height, body, view.word("legend"))

    def tiles(self, windows: Sequence[Window]) -> list[Tile]:
        """A tile of layers for each window. Where their hexes interlock, they overlap."""
        whole = self._whole()
        parts = [replace(whole, window=window.grown(whole.window), box=self._land.box(window)) for window in windows]
        return draw_tiles(self._painter, whole, parts if parts[1:] else [whole])

    def flat_tile(self) -> Tile:
        """The whole map in flat colour with its main names, to be seen all at once on a screen."""
        flat = replace(self._whole(), flat=True, cell_mm=_SCREEN_MM / max(self.edition.grid.extent))
        return draw_tiles(self._painter, flat, [flat])[0]

    def bare(self, *, grid: bool = False, numbers: bool = True) -> Drawing:
        """Exactly `grid.extent`, for a virtual tabletop to lay its own grid over."""
        view = self._whole()
        return plain(view, self._painter.picture(view, self._painter.place_labels(view, numbered=numbers), grid=grid))

    def thumbnail(self, width_mm: float, named: Collection[HexId]) -> Drawing:
        """The whole map, to print this small, with no grid or numbers. It shows only home and the `named` places."""
        view = self._view()
        cell_mm = width_mm * CELL / view.box.width
        view = replace(view, cell_mm=cell_mm)
        lettering, layout = replace(view, flat=True), LabelLayout(view.box, None)
        shown = [place for place in place_symbols(view) if place.hex in (*named, self.edition.home)]
        layout.symbols = draw_places(lettering, shown)
        for place in shown:
            layout.reserve_symbol(place.box)
        for place in shown:
            name_place(lettering, layout, place)
        ground = view if cell_mm >= _LEAST_FOR_SYMBOLS_MM else lettering
        picture = self._painter.picture(ground, layout, grid=False, bordered=False)
        return plain(view, clipped(picture, view.box.outline()))

    def _view(self, window: Window | None = None) -> View:
        window = window or Window.whole(self.edition.grid)
        return View(self._land, self._style, window, self._land.box(window))

    def _whole(self) -> View:
        width, height = self.edition.grid.extent
        return replace(self._view(), box=Box(0, 0, width * CELL, height * CELL))
