"""The views of a region's map, each put together from the same ground, waters, roads and names."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from gazetteer.draw import svg
from gazetteer.draw.region import names
from gazetteer.draw.region.borders import borders, veil
from gazetteer.draw.region.furniture import HEAD, RIM, frame, heading
from gazetteer.draw.region.geometry import CELL, Box, clipped, moved
from gazetteer.draw.region.ground import Scatter, grid_lines, voids, wash
from gazetteer.draw.region.land import Land
from gazetteer.draw.region.legend import draw_legend, entries
from gazetteer.draw.region.lettering import Hand, Label, Page, tidy
from gazetteer.draw.region.places import cards, draw_spots, spots
from gazetteer.draw.region.roads import Roads
from gazetteer.draw.region.style import Style
from gazetteer.draw.region.view import USUAL_CELL_MM, View, smallest_cell_mm
from gazetteer.draw.region.waters import Waters
from gazetteer.draw.region.window import Window, tiles
from gazetteer.draw.svg import Drawing
from gazetteer.draw.theme import Theme
from gazetteer.model.edition import Edition
from gazetteer.model.grid import HexId, Point

_NARROWEST = 5.6 * CELL
"""A sheet with furniture is at least this wide, however slim its map."""


@dataclass(frozen=True)
class MapSheet:
    """`hexes` has each hex's corners in the drawing's units. `width_mm` is the width to print it at."""

    drawing: Drawing
    hexes: dict[HexId, list[Point]]
    labels: tuple[Label, ...]
    width_mm: float

    @property
    def height_mm(self) -> float:
        return self.width_mm * self.drawing.height / self.drawing.width


class RegionMap:
    """In `layers` and `bare`, a point of `grid.centre` or `grid.corners` is drawn at `point * scale + offset`."""

    scale = CELL
    offset: Point = (0, 0)

    def __init__(self, edition: Edition, theme: Theme) -> None:
        self.edition, self.style, self.land = edition, Style(theme), Land(edition)
        self.waters = Waters(self.land)
        self.roads = Roads(self.waters)
        self.scatter = Scatter(self.roads)

    def window(self, hexes: Collection[HexId], margin: int = 1, aspect: float | None = None) -> Window:
        """The window round some hexes, grown towards an `aspect` (width over height) as far as the map allows."""
        return Window.round(self.edition.grid, hexes, margin, aspect)

    def sheet(
        self,
        window: Window | None = None,
        *,
        furniture: bool = True,
        legend: bool = True,
        highlight: Collection[HexId] = (),
        width_mm: float | None = None,
        height_mm: float | None = None,
        title: str | None = None,
    ) -> MapSheet:
        """The map or a window on it, as large as fits `width_mm` and `height_mm`; it turns flat if its cells get tiny.

        Furniture is the frame, title, compass, scale and, unless `legend` is false, a legend below. Any hexes outside
        `highlight` are veiled.
        """
        view = self._fitted(self._view(window), furniture, legend, width_mm, height_mm)
        return self._sheet(view, furniture, legend, title, highlight)

    def atlas(self, width_mm: float, height_mm: float) -> list[Window]:
        """The whole map if it can be read on one such page, with its heading. Otherwise tiles, in key order."""
        grid = self.edition.grid
        least = smallest_cell_mm(grid) * 1.1
        if len(whole := tiles(grid, (width_mm - 4) / least, (height_mm - 16) / least)) == 1:
            return whole
        roomy = max(least, 10.5)
        return tiles(grid, (width_mm - 4) / roomy, (height_mm * 0.86 - 16) / roomy)

    def overview(
        self, sheets: Sequence[Window] = (), *, width_mm: float | None = None, height_mm: float | None = None
    ) -> MapSheet:
        """The whole map in flat colour with its main names, and the outlines of `sheets`, numbered from 1."""
        view = self._fitted(replace(self._view(), flat=True), True, True, width_mm or 180, height_mm)
        return self._sheet(view, True, True, None, (), sheets)

    def legend(self, window: Window | None = None, width_mm: float = 180) -> Drawing:
        """The legend on its own, to print at `width_mm`."""
        view, width = self._view(window), width_mm / USUAL_CELL_MM * CELL
        markup, labels, height = self._legend(view, width - 2, view.type_size("legend") * 1.15)
        body = moved(markup + names.draw_labels(view, labels), 1, 0)
        paper = svg.path([Box(0, 0, width, height).outline()], self.style.colour("paper"))
        return Drawing(round(width, 1), height, paper + body, view.word("legend"))

    def layers(self) -> dict[str, Drawing]:
        """Drawings of one size to stack in this order. `ground` alone is opaque."""
        view, edition = self._whole(), self.edition
        page, marks = self._letter(view, powers=True)
        apart = {kind: [label for label in page.labels if label.kind == kind] for kind in ("province", "power")}
        rest = [label for label in page.labels if label.kind not in apart]
        layers = {
            "ground": self._ground(view, page.taken) + voids(view) + grid_lines(view),
            "provinces": borders(view, edition.provinces, "province") + names.draw_labels(view, apart["province"]),
            "powers": borders(view, edition.powers, "power", tinted=True) + names.draw_labels(view, apart["power"]),
            "roads": self.roads.draw(view),
            "places": marks + names.draw_labels(view, rest),
        }
        return {name: self._drawing(view, markup) for name, markup in layers.items()}

    def bare(self, *, grid: bool = False, numbers: bool = True) -> Drawing:
        """Exactly `grid.extent`, for a virtual tabletop to lay its own grid over."""
        view = self._whole()
        return self._drawing(view, self._picture(view, *self._letter(view, numbered=numbers), grid=grid))

    def cover(self, aspect: float) -> Drawing:
        """A picture of the country round home, `aspect` times as wide as it is tall, with no grid or numbers."""
        grid, whole = self.edition.grid, self._whole().box
        width = min(whole.width, whole.height * aspect, 8 * CELL * aspect**0.5)
        x, y = self.land.centre(self.edition.home or grid.from_middle[0])
        x = min(max(x, width / 2), whole.right - width / 2)
        y = min(max(y, width / aspect / 2), whole.bottom - width / aspect / 2)
        box = Box.at((x, y), width, width / aspect)
        near = [cell for cell in grid.cells if box.meets(Box.at(self.land.centre(cell), CELL * 1.2, CELL))]
        view = View(self.land, self.style, self.window(near or list(grid.cells), 0), box, 19)
        page, marks = self._letter(view, numbered=False)
        return self._drawing(view, self._picture(view, page, marks, grid=False, bordered=False))

    def _view(self, window: Window | None = None) -> View:
        window = window or Window.whole(self.edition.grid)
        return View(self.land, self.style, window, self.land.box(window))

    def _whole(self) -> View:
        width, height = self.edition.grid.extent
        return replace(self._view(), box=Box(0, 0, width * CELL, height * CELL))

    def _title(self, view: View, title: str | None = None) -> str:
        whose = view.word("players" if self.edition.players else "gm")
        return view.word("described", title=tidy(title or self.edition.title), whose=whose)

    def _drawing(self, view: View, markup: str, title: str | None = None) -> Drawing:
        box = view.box
        body = moved(markup, -box.left, -box.top) if box.left or box.top else markup
        return Drawing(round(box.width, 2), round(box.height, 2), body, self._title(view, title))

    def _letter(
        self,
        view: View,
        *,
        numbered: bool = True,
        powers: bool = False,
        highlight: Collection[HexId] = (),
        sheets: Sequence[Window] = (),
    ) -> tuple[Page, str]:
        """Gives out the room on a sheet, to the most needed first. Returns the labels, and the places' symbols."""
        edition, page, shown = self.edition, Page(view.box), spots(view)
        ways = None if view.flat else self.scatter.ways
        dealt = cards(view) if numbered else []
        if numbered and not view.flat:
            names.numbers(view, page)
        outlines = self._index(view, page, sheets)
        for box in [spot.box for spot in shown] + [box for box, _ in dealt]:
            page.reserve(box)
        for crossing in self.roads.crossed(view):
            page.reserve(Box.at(crossing.at, 14, 14))
        for spot in sorted(shown, key=lambda spot: spot.hex not in highlight):
            names.name_place(view, page, spot, ways)
        for water in edition.waters:
            if not view.flat or len(water.hexes) * view.cell_mm**2 > 60:
                names.name_area(view, page, water, "water", ways)
        provinces = sorted(edition.provinces, key=lambda province: -len(province.hexes))
        for province in provinces[:24] if view.flat else provinces:
            if not highlight or any(cell in highlight for cell in province.hexes):
                names.name_area(view, page, province, "province", ways)
        for course in () if view.flat else self.waters.rivers(view):
            names.name_river(view, page, course, ways)
        for power in edition.powers if powers else ():
            names.name_area(view, page, power, "power", ways)
        return page, draw_spots(view, shown) + "".join(markup for _, markup in dealt) + outlines

    def _index(self, view: View, page: Page, sheets: Sequence[Window]) -> str:
        """The outlines of an atlas's sheets, each numbered in its corner."""
        hand, boxes = Hand.of(view, "sheet", halo="halo"), [self.land.box(sheet) for sheet in sheets]
        boxes = [Box(box.left + 14, box.top + 25, box.right - 14, box.bottom - 25) for box in boxes]
        for number, box in enumerate(boxes, 1):
            page.add(hand.label(str(number), (box.left + hand.size * 0.3, box.top + hand.size * 0.7), 0))
        return self.style.stroke("sheet", (box.outline() for box in boxes), view.weight)

    def _ground(self, view: View, taken: list[Box]) -> str:
        return wash(view) + self.waters.draw(view) + ("" if view.flat else self.scatter.draw(view, taken))

    def _picture(
        self,
        view: View,
        page: Page,
        marks: str,
        *,
        grid: bool,
        bordered: bool = True,
        highlight: Collection[HexId] = (),
    ) -> str:
        return (
            self._ground(view, page.taken)
            + voids(view)
            + (grid_lines(view) if grid else "")
            + (borders(view, self.edition.powers, "power") if bordered and not view.flat else "")
            + self.roads.draw(view)
            + (veil(view, highlight) if highlight else "")
            + marks
            + names.draw_labels(view, page.labels)
        )

    def _legend(self, view: View, width: float, em: float) -> tuple[str, list[Label], float]:
        bordered = not view.flat and bool(borders(view, self.edition.powers, "power"))
        return draw_legend(view, entries(view, self.roads, bordered), width, em)

    def _layout(self, view: View) -> tuple[float, float]:
        """The size of the furniture's type, and the width of the sheet."""
        em = max(view.type_size("legend"), view.smallest_type * 1.12, view.box.width / 100)
        return em, max(view.box.width + 2 * RIM * em, _NARROWEST)

    def _fitted(
        self, view: View, furniture: bool, legend: bool, width_mm: float | None, height_mm: float | None
    ) -> View:
        """Smaller cells call for larger type, which takes room from the cells; a few rounds settle it."""
        if not width_mm and not height_mm:
            return view
        asked_flat, least = view.flat, smallest_cell_mm(self.edition.grid)
        view = replace(
            view, cell_mm=CELL * min((width_mm or 1e9) / view.box.width, (height_mm or 1e9) / view.box.height)
        )
        for _ in range(12):
            view = replace(view, flat=asked_flat or view.cell_mm < least)
            em, width = self._layout(view) if furniture else (0, view.box.width)
            height = view.box.height + (HEAD + 2 * RIM) * em
            if furniture and legend and height_mm:
                height += self._legend(view, width - em / 2, em)[2] + em * 0.3
            cell_mm = CELL * min((width_mm or 1e9) / width, (height_mm or 1e9) / height)
            if cell_mm >= view.cell_mm:
                break
            view = replace(view, cell_mm=cell_mm * 0.998)
        return view

    def _sheet(
        self,
        view: View,
        furniture: bool,
        legend: bool,
        title: str | None,
        highlight: Collection[HexId],
        sheets: Sequence[Window] = (),
    ) -> MapSheet:
        box, highlight = view.box, frozenset(highlight)
        page, marks = self._letter(view, highlight=highlight, sheets=sheets)
        picture = clipped(self._picture(view, page, marks, grid=not view.flat, highlight=highlight), box.outline())
        x, y, labels = -box.left, -box.top, []
        drawing = self._drawing(view, picture, title)
        if furniture:
            em, width = self._layout(view)
            x, y = x + (width - box.width) / 2, y + (HEAD + RIM) * em
            markup, labels = heading(view, tidy(title or self.edition.title), width, em)
            height = box.bottom + y + RIM * em
            if legend:
                samples, named, tall = self._legend(view, width - em / 2, em)
                markup += moved(samples, em / 4, height + em * 0.3)
                labels += [label.moved(em / 4, height + em * 0.3) for label in named]
                height += tall + em * 0.3
            paper = svg.path([Box(0, 0, width, height).outline()], self.style.colour("paper"))
            body = paper + moved(picture + frame(view, box, em), x, y) + markup + names.draw_labels(view, labels)
            drawing = replace(drawing, width=round(width, 2), height=round(height, 2), body=body)
        corners = {cell: self.land.corners(self.edition.grid.cells[cell]) for cell in view.hexes}
        return MapSheet(
            drawing,
            {cell: [(px + x, py + y) for px, py in points] for cell, points in corners.items()},
            (*(label.moved(x, y) for label in page.labels), *labels),
            drawing.width * view.cell_mm / CELL,
        )
