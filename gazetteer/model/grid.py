"""Hex and square grids. A cell is known by its number, column then row: `0407`."""

import math
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

HexId = str
Bearing = int
"""Degrees clockwise from north. A flat-topped hex's sides are multiples of 60, and a square's of 45."""
Point = tuple[float, float]
ColumnRow = tuple[int, int]

MOST_HEXES = 22_500
MOST_SIDE = 500
"""The largest map: in all, and along one side."""
SIZE_LIMIT = f"{MOST_HEXES:,} hexes, and {MOST_SIDE} on a side"

COLUMN_PITCH = math.sqrt(3) / 2
"""From one column of hexes to the next, where a hex is 1 from flat to flat."""
_ODD = {0: (0, -1), 60: (1, -1), 120: (1, 0), 180: (0, 1), 240: (-1, 0), 300: (-1, -1)}
_EVEN = {0: (0, -1), 60: (1, 0), 120: (1, 1), 180: (0, 1), 240: (-1, 1), 300: (-1, 0)}
_ODD_ROW = {30: (0, -1), 90: (1, 0), 150: (0, 1), 210: (-1, 1), 270: (-1, 0), 330: (-1, -1)}
_EVEN_ROW = {30: (1, -1), 90: (1, 0), 150: (1, 1), 210: (0, 1), 270: (-1, 0), 330: (0, -1)}
_SQUARE = {0: (0, -1), 45: (1, -1), 90: (1, 0), 135: (1, 1), 180: (0, 1), 225: (-1, 1), 270: (-1, 0), 315: (-1, -1)}
_COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


def compass(bearing: float) -> str:
    """The nearest of the eight points."""
    return _COMPASS[round(bearing / 45) % 8]


@dataclass(frozen=True)
class Grid:
    """Flat-topped hexes with even columns half a hex lower, or squares.

    A GM's own map may start anywhere (`left`, `top`) and lack some cells (`missing`). If it is `horizontal`,
    its hexes have a point at the top, and even rows lie half a hex to the right. If it is `swapped`, the odd columns
    or rows are the ones that are shifted. `digits` is the length of each half of a number. It follows from the size
    at first and is then stored, so that no number ever changes.
    """

    columns: int
    rows: int
    shape: Literal["hex", "square"] = "hex"
    left: int = 1
    top: int = 1
    missing: tuple[HexId, ...] = ()
    horizontal: bool = False
    swapped: bool = False
    digits: int = 0

    def __post_init__(self) -> None:
        if not self.digits:
            ends = (self.left, self.top, self.left + self.columns - 1, self.top + self.rows - 1)
            object.__setattr__(self, "digits", max(2, *(len(str(abs(end))) for end in ends)))

    def number(self, column: int, row: int) -> HexId:
        return "".join("-" * (n < 0) + str(abs(n)).zfill(self.digits) for n in (column, row))

    @cached_property
    def cells(self) -> dict[HexId, tuple[int, int]]:
        """Column and row of each cell, in key order."""
        missing = set(self.missing)
        places = ((self.left + c, self.top + r) for c in range(self.columns) for r in range(self.rows))
        return {cell: place for place in places if (cell := self.number(*place)) not in missing}

    def is_shifted(self, column: int, row: int) -> bool:
        """Whether a hex is in one of the lower columns or, on a horizontal grid, one of the rows to the right."""
        return (row if self.horizontal else column) % 2 == self.swapped

    def steps(self, column: int, row: int) -> dict[Bearing, tuple[int, int]]:
        """The change of column and row across each side of a cell."""
        if self.shape == "square":
            return _SQUARE
        unshifted, shifted = (_ODD_ROW, _EVEN_ROW) if self.horizontal else (_ODD, _EVEN)
        return shifted if self.is_shifted(column, row) else unshifted

    @cached_property
    def sides(self) -> dict[HexId, dict[Bearing, HexId | None]]:
        """What lies across each side of each cell, clockwise from north; None is off the map."""
        at = {place: cell for cell, place in self.cells.items()}
        return {
            cell: {side: at.get((column + dc, row + dr)) for side, (dc, dr) in self.steps(column, row).items()}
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
        shift = 1.0 if self.is_shifted(column, row) else 0.5
        if self.horizontal:
            return column - self.left + shift, (row - self.top + 2 / 3) * COLUMN_PITCH
        return (column - self.left + 2 / 3) * COLUMN_PITCH, row - self.top + shift

    def corners(self, cell: HexId) -> list[Point]:
        """Clockwise. The first two are the ends of the first of its `sides`."""
        x, y = self.centre(cell)
        if self.shape == "square":
            return [(x - 0.5, y - 0.5), (x + 0.5, y - 0.5), (x + 0.5, y + 0.5), (x - 0.5, y + 0.5)]
        r = COLUMN_PITCH / 3
        if self.horizontal:
            east = [(x, y - 2 * r), (x + 0.5, y - r), (x + 0.5, y + r)]
            return [*east, (x, y + 2 * r), (x - 0.5, y + r), (x - 0.5, y - r)]
        return [(x - r, y - 0.5), (x + r, y - 0.5), (x + 2 * r, y), (x + r, y + 0.5), (x - r, y + 0.5), (x - 2 * r, y)]

    @property
    def extent(self) -> Point:
        """Width and height of the sheet, in the units of `centre`."""
        if self.shape == "square":
            return self.columns, self.rows
        if self.horizontal:
            return self.columns + 0.5, (self.rows + 1 / 3) * COLUMN_PITCH
        return (self.columns + 1 / 3) * COLUMN_PITCH, self.rows + 0.5

    def distance(self, a: HexId, b: HexId) -> int:
        """Steps from one cell to another."""
        (ac, ar), (bc, br) = self.cells[a], self.cells[b]
        if self.horizontal:
            ac, ar, bc, br = ar, ac, br, bc
        across, first = bc - ac, 0 if self.swapped else 1
        if self.shape == "square":
            return max(abs(across), abs(br - ar))
        down = (br - (bc + first) // 2) - (ar - (ac + first) // 2)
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

    def connected_groups(self, cells: list[HexId]) -> list[list[HexId]]:
        """`cells`, split into groups whose members touch one another."""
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


def too_large(columns: int, rows: int) -> bool:
    return columns * rows > MOST_HEXES or max(columns, rows) > MOST_SIDE
