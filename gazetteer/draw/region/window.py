"""Parts of the map: the window round some hexes, and the tiles of an atlas."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

from gazetteer.model.grid import ColumnRow, Grid, HexId


@dataclass(frozen=True)
class Window:
    """Columns and rows, numbered as on the map."""

    columns: range
    rows: range

    @classmethod
    def whole(cls, grid: Grid) -> "Window":
        return cls(range(grid.left, grid.left + grid.columns), range(grid.top, grid.top + grid.rows))

    @classmethod
    def around(cls, grid: Grid, hexes: Iterable[HexId], margin: int = 1) -> "Window":
        """With `margin` cells to spare."""
        columns, rows = zip(*(grid.cells[cell] for cell in hexes), strict=True)
        wide, tall = (max(span) - min(span) + 1 + 2 * margin for span in (columns, rows))
        whole = cls.whole(grid)
        return cls(_span(columns, wide, whole.columns), _span(rows, tall, whole.rows))

    def grown(self, limit: "Window") -> "Window":
        """By a cell on each side, as far as the limit allows."""
        spans = ((self.columns, limit.columns), (self.rows, limit.rows))
        return Window(*(range(max(own.start - 1, most.start), min(own.stop + 1, most.stop)) for own, most in spans))

    def places(self, margin: int = 0) -> list[ColumnRow]:
        rows = range(self.rows.start - margin, self.rows.stop + margin)
        return [(c, r) for c in range(self.columns.start - margin, self.columns.stop + margin) for r in rows]

    def hexes(self, grid: Grid) -> list[HexId]:
        return [cell for place in self.places() if (cell := grid.number(*place)) in grid.cells]


def tiles(grid: Grid, width: float, height: float) -> list[Window]:
    """Even windows in key order, none larger than `width` by `height` cells from flat to flat."""
    whole = Window.whole(grid)
    pitch, spare = _pitch(grid), (0.5, 1 / 3) if grid.horizontal else (1 / 3, 0.5)
    across = _split(whole.columns, width / pitch.real - spare[0])
    down = _split(whole.rows, height / pitch.imag - spare[1])
    windows = (Window(columns, rows) for columns in across for rows in down)
    return [window for window in windows if window.hexes(grid)]


def halves(grid: Grid) -> list[Window]:
    """West and east, equally wide: an odd column in the middle is in both."""
    whole, wide = Window.whole(grid), math.ceil(grid.columns / 2)
    return [replace(whole, columns=whole.columns[:wide]), replace(whole, columns=whole.columns[-wide:])]


def _pitch(grid: Grid) -> complex:
    """How much a column adds to the map's width, and a row to its height."""
    return complex(*replace(grid, columns=2, rows=2).extent) - complex(*replace(grid, columns=1, rows=1).extent)


def _span(taken: tuple[int, ...], size: int, limits: range) -> range:
    size = min(size, len(limits))
    start = min(max((min(taken) + max(taken) + 1 - size) // 2, limits.start), limits.stop - size)
    return range(start, start + size)


def _split(span: range, most: float) -> list[range]:
    count = math.ceil(len(span) / max(1, int(most)))
    return [span[a:b] for a, b in pairwise(len(span) * n // count for n in range(count + 1))]
