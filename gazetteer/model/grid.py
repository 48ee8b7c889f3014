"""Hex and square grids. A cell is known by its number, column then row: `0407`."""

import math
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

HexId = str
Bearing = int
"""Degrees clockwise from north. A hex's sides are multiples of 60, a square's of 45."""
Point = tuple[float, float]

_COLUMN_PITCH = math.sqrt(3) / 2
_ODD = {0: (0, -1), 60: (1, -1), 120: (1, 0), 180: (0, 1), 240: (-1, 0), 300: (-1, -1)}
_EVEN = {0: (0, -1), 60: (1, 0), 120: (1, 1), 180: (0, 1), 240: (-1, 1), 300: (-1, 0)}
_SQUARE = {0: (0, -1), 45: (1, -1), 90: (1, 0), 135: (1, 1), 180: (0, 1), 225: (-1, 1), 270: (-1, 0), 315: (-1, -1)}
_COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


def compass(bearing: float) -> str:
    """The nearest of the eight points."""
    return _COMPASS[round(bearing / 45) % 8]


@dataclass(frozen=True)
class Grid:
    """Flat-topped hexes with even columns half a hex lower, or squares.

    A GM's own map may start anywhere (`left`, `top`) and lack some cells (`missing`).
    """

    columns: int
    rows: int
    shape: Literal["hex", "square"] = "hex"
    left: int = 1
    top: int = 1
    missing: tuple[HexId, ...] = ()

    @cached_property
    def digits(self) -> int:
        ends = (self.left, self.top, self.left + self.columns - 1, self.top + self.rows - 1)
        return max(2, *(len(str(abs(end))) for end in ends))

    def number(self, column: int, row: int) -> HexId:
        return "".join("-" * (n < 0) + str(abs(n)).zfill(self.digits) for n in (column, row))

    @cached_property
    def cells(self) -> dict[HexId, tuple[int, int]]:
        """Column and row of each cell, in key order."""
        missing = set(self.missing)
        places = ((self.left + c, self.top + r) for c in range(self.columns) for r in range(self.rows))
        return {cell: place for place in places if (cell := self.number(*place)) not in missing}

    def steps(self, column: int) -> dict[Bearing, tuple[int, int]]:
        """The change of column and row across each side of a cell."""
        return _SQUARE if self.shape == "square" else _ODD if column % 2 else _EVEN

    @cached_property
    def sides(self) -> dict[HexId, dict[Bearing, HexId | None]]:
        """What lies across each side of each cell, clockwise from north; None is off the map."""
        at = {place: cell for cell, place in self.cells.items()}
        return {
            cell: {side: at.get((column + dc, row + dr)) for side, (dc, dr) in self.steps(column).items()}
            for cell, (column, row) in self.cells.items()
        }

    @cached_property
    def neighbours(self) -> dict[HexId, tuple[HexId, ...]]:
        return {cell: tuple(filter(None, sides.values())) for cell, sides in self.sides.items()}

    def side(self, cell: HexId, neighbour: HexId) -> Bearing:
        return next(side for side, other in self.sides[cell].items() if other == neighbour)

    def centre(self, cell: HexId) -> Point:
        """Measured from the sheet's top left, y down, where a cell is 1 from flat to flat."""
        column, row = self.cells[cell]
        if self.shape == "square":
            return column - self.left + 0.5, row - self.top + 0.5
        return (column - self.left + 2 / 3) * _COLUMN_PITCH, row - self.top + (0.5 if column % 2 else 1.0)

    def corners(self, cell: HexId) -> list[Point]:
        """Clockwise from the west end of the north side."""
        x, y = self.centre(cell)
        if self.shape == "square":
            return [(x - 0.5, y - 0.5), (x + 0.5, y - 0.5), (x + 0.5, y + 0.5), (x - 0.5, y + 0.5)]
        r = _COLUMN_PITCH / 3
        return [(x - r, y - 0.5), (x + r, y - 0.5), (x + 2 * r, y), (x + r, y + 0.5), (x - r, y + 0.5), (x - 2 * r, y)]

    @property
    def extent(self) -> Point:
        """Width and height of the sheet, in the units of `centre`."""
        if self.shape == "square":
            return self.columns, self.rows
        return (self.columns + 1 / 3) * _COLUMN_PITCH, self.rows + 0.5

    def distance(self, a: HexId, b: HexId) -> int:
        """Steps from one cell to another."""
        (ac, ar), (bc, br) = self.cells[a], self.cells[b]
        across = bc - ac
        if self.shape == "square":
            return max(abs(across), abs(br - ar))
        down = (br - (bc + 1) // 2) - (ar - (ac + 1) // 2)
        return max(abs(across), abs(down), abs(across + down))

    def bearing(self, a: HexId, b: HexId) -> float:
        (ax, ay), (bx, by) = self.centre(a), self.centre(b)
        return math.degrees(math.atan2(bx - ax, ay - by)) % 360

    @cached_property
    def from_middle(self) -> tuple[HexId, ...]:
        """Every cell, nearest the middle first."""
        middle = self.extent[0] / 2, self.extent[1] / 2
        return tuple(sorted(self.cells, key=lambda cell: round(math.dist(self.centre(cell), middle), 6)))

    def within(self, cell: HexId, reach: int) -> list[HexId]:
        """Other cells no more than `reach` steps away, nearest first."""
        found, ring = {cell: None}, [cell]
        for _ in range(reach):
            ring = list({n: None for c in ring for n in self.neighbours[c] if n not in found})
            found.update(dict.fromkeys(ring))
        return list(found)[1:]

    def patches(self, cells: list[HexId]) -> list[list[HexId]]:
        """The connected groups among `cells`."""
        left, groups = set(cells), []
        for start in cells:
            if start in left:
                left.remove(start)
                group = [start]
                for cell in group:
                    joined = [n for n in self.neighbours[cell] if n in left]
                    left.difference_update(joined)
                    group += joined
                groups.append(group)
        return groups


def read_hex(grid: Grid, typed: str) -> HexId:
    """`0407`, `407`, `04.07` and `4,7` are one hex. Raises ValueError if it is not on the map."""
    typed = typed.strip()
    cell = typed.zfill(2 * grid.digits) if typed.isdigit() and len(typed) > grid.digits else typed
    if match := re.fullmatch(r"(-?\d{1,4})\s*[.,]\s*(-?\d{1,4})", typed):
        cell = grid.number(int(match[1]), int(match[2]))
    if cell not in grid.cells:
        first, *_, last = (*grid.cells, *grid.cells)
        raise ValueError(f"There is no hex '{typed}'. The map runs from {first} to {last}, column then row.")
    return cell
