"""A sheet to print: how large its map can be, and the map put together with its furniture."""

import math
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from gazetteer.draw import svg
from gazetteer.draw.geometry import Box
from gazetteer.draw.region.land import CELL
from gazetteer.draw.region.legend import LegendEntry, draw_legend, entries
from gazetteer.draw.region.lettering import Label, LabelLayout
from gazetteer.draw.region.margins import HEAD, RIM, frame, title_block
from gazetteer.draw.region.names import draw_labels
from gazetteer.draw.region.painter import MapPainter
from gazetteer.draw.region.view import View, smallest_cell_mm
from gazetteer.draw.svg import Drawing
from gazetteer.model.grid import HexId, Point
from gazetteer.model.typed_text import tidy

_SMALL_PAGE = 135 * 200
"""Square millimetres. On less, the provinces are named only on the map, which needs the room."""
_NARROWEST = 5 * CELL
_ROOMY = 44
"""However slim its map, a sheet with furniture is 5 cells wide, and 44 times its type's size if the layout allows."""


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

    def deepened(self, height_mm: float) -> "MapSheet":
        """With blank paper under it, so that it stands at the top of a box of this height."""
        height = round(max(height_mm, self.height_mm) / self.width_mm * self.drawing.width, 2)
        return replace(self, drawing=replace(self.drawing, height=height))

    def turned(self) -> "MapSheet":
        """On its side, with north to the left. Its labels are no longer listed."""
        width, height = self.drawing.width, self.drawing.height
        body = svg.tag("g", self.drawing.body, transform=f"translate(0 {width}) rotate(-90)")
        hexes = {cell: [(y, width - x) for x, y in corners] for cell, corners in self.hexes.items()}
        return MapSheet(replace(self.drawing, width=height, height=width, body=body), hexes, (), self.height_mm)


def plain(view: View, markup: str, title: str | None = None) -> Drawing:
    """The view's box and nothing round it."""
    box, edition = view.box, view.land.edition
    described = view.word("described", title=tidy(title or edition.title), whose=view.whose)
    return Drawing(round(box.width, 2), round(box.height, 2), svg.moved(markup, -box.corners[0]), described)


def paper(view: View, width: float, height: float) -> str:
    return svg.path([Box(0, 0, width, height).outline()], view.style.colour("paper"))


@dataclass(frozen=True)
class SheetLayout:
    """What is wanted round the map, and the most room that it may take."""

    painter: MapPainter
    furniture: bool = True
    legend: bool = True
    width_mm: float = math.inf
    height_mm: float = math.inf
    _listed: dict[tuple[Box, float], list[LegendEntry]] = field(default_factory=dict, compare=False)

    def fit(self, view: View) -> View:
        """Smaller cells call for larger type, which takes room from the cells; a few rounds settle it."""
        if self.width_mm == self.height_mm == math.inf:
            return view
        flat, least = view.flat, smallest_cell_mm(view.land.grid)
        cell_mm = CELL * min(self.width_mm / view.box.width, self.height_mm / view.box.height)
        for _ in range(12):
            view = replace(view, cell_mm=cell_mm, flat=flat or cell_mm < least)
            if not self.furniture:
                break
            em = self._em(view)
            height = view.box.height + (HEAD + 2 * RIM) * em
            height += self._legend(view)[2] if self.height_mm < math.inf else 0
            most = CELL * min(self.width_mm / max(view.box.width + 2 * RIM * em, _NARROWEST), self.height_mm / height)
            if most >= cell_mm:
                break
            cell_mm = most * 0.998
        return view

    def draw(
        self, view: View, layout: LabelLayout, title: str | None = None, highlight: Collection[HexId] = ()
    ) -> MapSheet:
        box = view.box
        picture = svg.clipped(
            self.painter.picture(view, layout, grid=not view.flat, highlight=highlight), box.outline()
        )
        if highlight:
            picture += view.style.stroke("inner_frame", [box.grown(-view.weight / 2).outline()], view.weight)
        drawing, shift = plain(view, picture, title), -box.corners[0]
        labels: list[Label] = []
        if self.furniture:
            em, width = self._em(view), self._width(view)
            shift += complex((width - box.width) / 2, (HEAD + RIM) * em)
            markup, labels = title_block(view, tidy(title or view.land.edition.title), width, em)
            samples, named, tall = self._legend(view)
            foot = box.bottom + shift.imag + RIM * em
            labels += [label.moved(foot * 1j) for label in named]
            body = svg.moved(picture + frame(view, box, em), shift) + markup + svg.moved(samples, foot * 1j)
            body = paper(view, width, foot + tall) + body + draw_labels(view, labels)
            drawing = replace(drawing, width=round(width, 2), height=round(foot + tall, 2), body=body)
        corners = {cell: view.land.corners(view.land.grid.cells[cell]) for cell in view.inside}
        return MapSheet(
            drawing,
            {cell: [((at + shift).real, (at + shift).imag) for at in points] for cell, points in corners.items()},
            (*(label.moved(shift) for label in layout.labels), *labels),
            drawing.width * view.cell_mm / CELL,
        )

    def _em(self, view: View) -> float:
        """The size of the furniture's type."""
        return max(view.type_size("legend"), view.smallest_type * 1.12, view.box.width / 100)

    def _width(self, view: View) -> float:
        em = self._em(view)
        return max(view.box.width + 2 * RIM * em, _NARROWEST, min(_ROOMY * em, self.width_mm / view.cell_mm * CELL))

    def _legend(self, view: View) -> tuple[str, list[Label], float]:
        if not self.legend:
            return "", [], 0
        roomy = self.height_mm == math.inf or self.width_mm * self.height_mm > _SMALL_PAGE
        key = view.box, view.cell_mm if view.flat else 0  # Only on a flat view does the scale change what is shown.
        if key not in self._listed:
            self._listed[key] = entries(view, self.painter.roads, naming_provinces=roomy)
        return draw_legend(view, self._listed[key], self._width(view), self._em(view))
