"""The ground of a drawing: what already stands where, how built up each part is, and how far it has decayed."""

import cmath
import math
from collections.abc import Iterable
from functools import cache

import numpy as np
import shapely

from gazetteer.dice import Dice
from gazetteer.draw.geometry import blob, offset, paced
from gazetteer.draw.plan.forms import URBAN
from gazetteer.draw.plan.scale import HALF_HEIGHT, HALF_WIDTH, INCH, scaled, within
from gazetteer.draw.plan.shapes import CLIFF_DEPTH, Shape, built_radius
from gazetteer.model.geometry import Line, heading
from gazetteer.model.plan import Feature, Plan, smooth

FREE, STREET, ROOF, LANDMARK, WALL, WATER = range(6)
DECAY = {None: 0.0, "abandoned": 0.15, "recent": 0.45, "old": 0.7, "ancient": 0.85, "forgotten": 0.95}
_STATED_DECAY = {"whole": 0.04, "roofless": 0.62, "razed": 0.95}
_CELL, _MARGIN = 2, 60
_LEFT, _TOP = HALF_WIDTH + _MARGIN, HALF_HEIGHT + _MARGIN
_COLUMNS, _ROWS = int(2 * _LEFT / _CELL), int(2 * _TOP / _CELL)
_SECTORS = 96


class PlanSite:
    """`grain` is the size of a house, which is larger where there are fewer. `reach` is the built-up radius.

    `suburbs` are the middles of the districts that lie outside a town's outline.
    """

    def __init__(self, dice: Dice, plan: Plan, shape: Shape) -> None:
        self.plan, self.shape = plan, shape
        self.decay = next((_STATED_DECAY[f] for f in plan.layout if f in _STATED_DECAY), DECAY[plan.ruin_age])
        crowd = math.log(max(plan.population, 10))
        self.reach = built_radius(plan)
        self.grain = max(0.95, min(1.45, 2.27 - 0.14 * crowd))
        self.urban = plan.population >= URBAN
        self._cells = bytearray(_COLUMNS * _ROWS)
        self._ring = self._walled_reach()
        self.suburbs: list[complex] = []
        middles = (complex(*district.at) * INCH for district in plan.districts if shape.outline and self.urban)
        self.suburbs = [at for at in middles if self.out(at) > 1.15]
        self._nearest_sea = (min(plan.coast, default=math.inf) - 0.05) * INCH
        self.shore = scaled(plan.shore)
        rivers = [*map(smooth, plan.rivers), *(key.course for key in plan.features[:1] if key.symbol == "canal")]
        self.rivers = [self._down_to_the_shore(scaled(river)) for river in rivers if river]
        self.river_width = 8 * self.grain + (11 if shape.form == "bridge" else 2)
        for river in self.rivers:
            self.claim_line(river, self.river_width / 2 + 1, WATER)
        for canal in shape.canals:
            self.claim_line(canal, self.river_width / 4 + 1, WATER)
        ends = (end for river in self.rivers[:1] for end in (river[0], river[-1]) if river[0] != river[-1])
        springs = [end for end in ends if within(end) and plan.inland(end / INCH) > 0]
        self.pools = [blob(dice, end, 1.3 * self.river_width, 14, 0.15) for end in springs]
        for end in springs:
            self.claim(end, 1.5 * self.river_width, WATER)
        self._flood()
        for face in offset([shape.guide], -CLIFF_DEPTH / 2) if shape.form == "cliff" else ():
            self.claim_line(face, CLIFF_DEPTH / 2 + 2, WALL)

    def _down_to_the_shore(self, river: list[complex]) -> list[complex]:
        dry = [index for index, at in enumerate(river) if self.plan.inland(at / INCH) > 0] or [0]
        return river[max(0, dry[0] - 1) : dry[-1] + 2]

    def _flood(self) -> None:
        """Claim the open water, a row at a time."""
        crossings: list[list[float]] = [[] for _ in range(_ROWS)]
        for a, b in zip(self.shore, self.shore[1:], strict=False):
            top, bottom = sorted(math.ceil((end.imag + _TOP) / _CELL) for end in (a, b))
            for row in range(max(0, top), min(_ROWS, bottom)):
                crossings[row].append(a.real + (b.real - a.real) * (row * _CELL - _TOP - a.imag) / (b.imag - a.imag))
        for row, found in enumerate(crossings if self.shore else ()):
            ends = [0, *(max(0, min(_COLUMNS, int((x + _LEFT) / _CELL))) for x in sorted(found)), _COLUMNS]
            for start, end in zip(ends[::2], ends[1::2], strict=False):
                self._cells[row * _COLUMNS + start : row * _COLUMNS + end] = bytes([WATER]) * (end - start)

    def _walled_reach(self) -> list[float]:
        """How far the shape's outline, or else the first loop, lies from the middle, sector by sector."""
        loops = (scaled(feature.course) for feature in self.plan.features[1:] if feature.loop and feature.points)
        if not (loop := self.shape.outline or next(loops, ())):
            return []
        found = {_sector(point): max(1.0, abs(point)) for point in sorted(paced([*loop, loop[0]], 3), key=abs)}
        return [found.get(n) or found.get((n - 1) % _SECTORS, INCH) for n in range(_SECTORS)]

    def out(self, at: complex) -> float:
        """0 in the middle, and 1 where the houses give out. A town fills its walls, and thins out past them."""
        if not self.reach:
            return 9
        if self.shape.outline:
            edge = self._ring[_sector(at)]
            if abs(at) < edge:
                return 0.8 * abs(at) / edge
            far = 1.05 + (abs(at) - edge) / 90
            for suburb in self.suburbs:
                far = min(far, 0.9 + (abs(at - suburb) / 120) ** 2)
            return far
        far = math.hypot(at.real * 0.88, at.imag * 1.14) / self.reach
        if not self._ring:
            return far
        part = abs(at) / self._ring[_sector(at)]
        return max(far, 0.7) + 0.3 if part > 1 else min(far, 0.8 * part) if self.urban else far

    def decay_of(self, feature: Feature) -> float:
        return {"whole": 0, "fallen": max(self.decay, DECAY["old"]), "": self.decay}[feature.state]

    def centre_outline(self) -> Line:
        """The outline of the closely built part."""
        if self.shape.outline:
            return self.shape.outline
        ways = (heading(math.tau * (n + 0.5) / 24) for n in range(24))
        return [next((way * far for far in range(200, 0, -6) if self.out(way * far) < 0.84), 0j) for way in ways]

    def at(self, place: complex) -> int:
        column, row = int((place.real + _LEFT) / _CELL), int((place.imag + _TOP) / _CELL)
        return self._cells[row * _COLUMNS + column] if 0 <= column < _COLUMNS and 0 <= row < _ROWS else FREE

    def is_sea(self, place: complex) -> bool:
        return abs(place) > self._nearest_sea and self.plan.inland(place / INCH) <= 0.05

    def free(self, places: Iterable[complex]) -> bool:
        for place in places:
            column, row = int((place.real + _LEFT) / _CELL), int((place.imag + _TOP) / _CELL)
            if not (0 <= column < _COLUMNS and 0 <= row < _ROWS) or self._cells[row * _COLUMNS + column]:
                return False
        return True

    def claim(self, place: complex, radius: float, use: int) -> None:
        edge = radius + 2 * _CELL
        if abs(place.real) <= _LEFT - edge and abs(place.imag) <= _TOP - edge:
            middle = int((place.imag + _TOP) / _CELL) * _COLUMNS + int((place.real + _LEFT) / _CELL)
            cells = self._cells
            for start, end, run in _stamp(round(2 * radius / _CELL), use):
                cells[middle + start : middle + end] = run

    def claim_area(self, area: shapely.Geometry, use: int) -> None:
        """To the nearest few units, which is close enough for trees."""
        xs, ys = np.meshgrid(np.arange(-HALF_WIDTH, HALF_WIDTH, 10), np.arange(-HALF_HEIGHT, HALF_HEIGHT, 10))
        for place in (xs + ys * 1j)[shapely.contains_xy(area, xs, ys)].tolist():
            self.claim(place, 8, use)

    def claim_line(self, line: Line, radius: float, use: int) -> None:
        for place in paced(line, max(4.0, radius)):
            self.claim(place, radius, use)


def _sector(at: complex) -> int:
    return math.floor(cmath.phase(at) * _SECTORS / math.tau) % _SECTORS


@cache
def _stamp(across: int, use: int) -> list[tuple[int, int, bytes]]:
    """A disc of cells, as runs from its middle cell."""
    halves = ((row, int(math.sqrt(across**2 / 4 - row**2))) for row in range(-(across // 2), across // 2 + 1))
    return [(row * _COLUMNS - half, row * _COLUMNS + half + 1, bytes([use]) * (2 * half + 1)) for row, half in halves]
