"""A sheet to print: how large its map can be, and the map put together with its furniture."""

import math
from collections.abc import Collection
from dataclasses import dataclass, replace

from gazetteer.draw import svg
from gazetteer.draw.region.furniture import HEAD, RIM, frame, heading
from gazetteer.draw.region.geometry import CELL, Box, clipped, moved
from gazetteer.draw.region.legend import draw_legend, entries
from gazetteer.draw.region.lettering import Label, Page, tidy
from gazetteer.draw.region.names import draw_labels
from gazetteer.draw.region.painter import Painter
from gazetteer.draw.region.view import View, smallest_cell_mm
from gazetteer.draw.svg import Drawing
from gazetteer.model.grid import HexId, Point

_NARROWEST = 5 * CELL
_ROOMY = 44
"""However slim its map, a sheet with furniture is 5 cells wide, and 44 times its type's size if the page allows."""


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


def plain(view: View, markup: str, title: str | None = None) -> Drawing:
    """The view's box and nothing round it."""
    box, edition = view.box, view.land.edition
    described = view.word("described", title=tidy(title or edition.title), whose=view.whose)
    return Drawing(round(box.width, 2), round(box.height, 2), moved(markup, -box.left, -box.top), described)


def paper(view: View, width: float, height: float) -> str:
    return svg.path([Box(0, 0, width, height).outline()], view.style.colour("paper"))


@dataclass(frozen=True)
class Layout:
    """What is wanted round the map, and the most room that it may take."""

    painter: Painter
    furniture: bool = True
    legend: bool = True
    width_mm: float = math.inf
    height_mm: float = math.inf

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

    def sheet(self, view: View, page: Page, title: str | None = None, highlight: Collection[HexId] = ()) -> MapSheet:
        box = view.box
        picture = clipped(self.painter.picture(view, page, grid=not view.flat, highlight=highlight), box.outline())
        drawing, x, y = plain(view, picture, title), -box.left, -box.top
        labels: list[Label] = []
        if self.furniture:
            em, width = self._em(view), self._width(view)
            x, y = x + (width - box.width) / 2, y + (HEAD + RIM) * em
            markup, labels = heading(view, tidy(title or view.land.edition.title), width, em)
            samples, named, tall = self._legend(view)
            foot = box.bottom + y + RIM * em
            labels += [label.moved(0, foot) for label in named]
            body = moved(picture + frame(view, box, em), x, y) + markup + moved(samples, 0, foot)
            body = paper(view, width, foot + tall) + body + draw_labels(view, labels)
            drawing = replace(drawing, width=round(width, 2), height=round(foot + tall, 2), body=body)
        corners = {cell: view.land.corners(view.land.grid.cells[cell]) for cell in view.hexes}
        return MapSheet(
            drawing,
            {cell: [(px + x, py + y) for px, py in points] for cell, points in corners.items()},
            (*(label.moved(x, y) for label in page.labels), *labels),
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
        return draw_legend(view, entries(view, self.painter.roads), self._width(view), self._em(view))
