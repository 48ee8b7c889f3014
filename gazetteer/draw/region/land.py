"""The cells of an edition in drawing units, and the outlines of any group of them.

The ground runs on a little past the grid, as the nearest cell has it, so that it fills a rectangular frame.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from gazetteer.dice import Dice
from gazetteer.draw.geometry import Box
from gazetteer.draw.region.window import Window
from gazetteer.model.edition import Edition
from gazetteer.model.geometry import between, unit
from gazetteer.model.grid import ColumnRow, HexId
from gazetteer.model.land import WATER

CELL = 100
"""Drawing units across a cell, from flat to flat."""
BEYOND = 2
"""Cells past a window's edge that can shape what shows in it."""


class Knot(NamedTuple):
    """A point of an outline, on the side between two cells."""

    at: complex
    inside: ColumnRow
    outside: ColumnRow


class Land:
    """`cells` has the hex that each place shows, also just off the map. `terrain` is None in blank country."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.grid = grid = edition.grid
        self.square = grid.shape == "square"
        first = replace(grid, columns=1, rows=1, missing=())
        origin, pad = complex(*first.centre(cell := next(iter(first.cells)))), BEYOND + 1
        self._corners = [(complex(*corner) - origin) * CELL for corner in first.corners(cell)]
        wider = replace(
            first, columns=grid.columns + 2 * pad, rows=grid.rows + 2 * pad, left=grid.left - pad, top=grid.top - pad
        )
        shift = complex(*wider.centre(wider.number(grid.left, grid.top)))
        self.centres = {
            place: (complex(*wider.centre(cell)) - shift + origin) * CELL for cell, place in wider.cells.items()
        }
        self._steps = [
            [step for side, step in grid.steps(odd, odd).items() if side % 90 == 0 or not self.square] for odd in (0, 1)
        ]
        self.hexes = {place: cell for cell, place in grid.cells.items()}
        self.cells = {place: near for place in self.centres if (near := self._nearest(place))}
        waters = {cell for water in edition.waters for cell in water.hexes}
        self.terrain = {
            place: WATER if cell in waters else edition.hexes[cell].terrain for place, cell in self.cells.items()
        }
        self._keep_inland_hexes_dry()
        self._knots: dict[tuple[ColumnRow, ColumnRow], list[complex]] = {}

    def _nearest(self, place: ColumnRow) -> HexId | None:
        grid = self.grid
        column = min(max(place[0], grid.left), grid.left + grid.columns - 1)
        place = column, min(max(place[1], grid.top), grid.top + grid.rows - 1)
        return self.hexes.get(place) or next(filter(None, map(self.hexes.get, self.neighbours(place))), None)

    def _keep_inland_hexes_dry(self) -> None:
        """A shore strays into the hexes beside it, so water may not run on off the map beside a hex with no shore."""
        for place in [place for place, terrain in self.terrain.items() if terrain == WATER and place not in self.hexes]:
            for other in filter(self.hexes.__contains__, self.neighbours(place)):
                around = (self.hexes[other], *self.grid.neighbours[self.hexes[other]])
                if all(self.terrain[self.grid.cells[cell]] != WATER for cell in around):
                    self.cells[place], self.terrain[place] = self.hexes[other], self.terrain[other]

    def neighbours(self, place: ColumnRow) -> list[ColumnRow]:
        """What lies across each drawn side, in the order of `corners`."""
        return [(place[0] + across, place[1] + down) for across, down in self._steps[place[self.grid.horizontal] % 2]]

    def across(self, cell: HexId, side: int) -> ColumnRow:
        column, row = self.grid.cells[cell]
        across, down = self.grid.steps(column, row)[side]
        return column + across, row + down

    def centre(self, cell: HexId) -> complex:
        return self.centres[self.grid.cells[cell]]

    def corners(self, place: ColumnRow) -> list[complex]:
        return [self.centres[place] + corner for corner in self._corners]

    def holds(self, dx: float, dy: float) -> bool:
        """Whether a point this far from a cell's centre lies in it."""
        if self.square:
            return max(abs(dx), abs(dy)) <= CELL / 2
        if self.grid.horizontal:
            dx, dy = dy, dx
        return abs(dy) <= CELL / 2 and abs(dx) * 3**0.5 + abs(dy) <= CELL

    def box(self, window: Window) -> Box:
        columns, rows = window.columns, window.rows
        rim = [(column, row) for column in (*columns[:2], columns[-1]) for row in (*rows[:2], rows[-1])]
        return Box.around(corner for place in rim for corner in self.corners(place))

    def edges(self, places: Iterable[ColumnRow]) -> Iterator[list[Knot]]:
        """Loops along the grid, with the group on their right. Each knot is the corner at which its side starts."""
        group = dict.fromkeys(places)
        sides: defaultdict[complex, list[tuple[complex, Knot]]] = defaultdict(list)
        for place in group:
            if open_sides := [(n, other) for n, other in enumerate(self.neighbours(place)) if other not in group]:
                corners = self.corners(place)
                for n, other in open_sides:
                    end = _corner_key(corners[(n + 1) % len(corners)])
                    sides[_corner_key(corners[n])].append((end, Knot(corners[n], place, other)))
        for corner in list(sides):
            loop: list[Knot] = []
            while sides[corner]:
                corner, knot = sides[corner].pop()
                loop.append(knot)
            if loop:
                yield loop

    def outlines(self, places: Iterable[ColumnRow]) -> Iterator[list[complex]]:
        """The same loops with their corners worn off, as a shore has them."""
        for loop in self.edges(places):
            yield [at for knot in loop for at in self._side(knot.inside, knot.outside)]

    @cached_property
    def adjoining_powers(self) -> list[set[int]]:
        """For each power, those that it borders, all by their positions in the edition's list."""
        powers, neighbours = self.edition.powers, self.grid.neighbours
        owners = {cell: n for n, power in enumerate(powers) for cell in power.hexes}
        return [
            {owners[other] for cell in power.hexes for other in neighbours[cell] if other in owners} - {n}
            for n, power in enumerate(powers)
        ]

    def _side(self, inside: ColumnRow, outside: ColumnRow) -> list[complex]:
        if inside > outside:
            return self._side(outside, inside)[::-1]
        if (inside, outside) not in self._knots:
            a, b = self.centres[inside], self.centres[outside]
            dice, reach = Dice("side", inside, outside), 7 if self.square else 11
            self._knots[inside, outside] = [
                between(a, b) + unit(b - a) * complex(dice.uniform(-reach, reach), along + dice.uniform(-9, 9))
                for along in ((-28, 28) if self.square else (0,))
            ]
        return self._knots[inside, outside]


def _corner_key(corner: complex) -> complex:
    """The same for every cell that shares the corner. The small shift keeps it off a half, which rounds either way."""
    return complex(round(corner.real + 0.123), round(corner.imag + 0.123))
