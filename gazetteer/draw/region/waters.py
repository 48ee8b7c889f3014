"""Shores with their ripples, and rivers that wind, widen and join."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from gazetteer.dice import Dice
from gazetteer.draw import svg
from gazetteer.draw.geometry import Box, BoxIndex, area, clip, coordinates, lines_of, linestrings, paced, wander
from gazetteer.draw.region.land import BEYOND, Land
from gazetteer.draw.region.view import View
from gazetteer.draw.region.window import Window
from gazetteer.model.geometry import Line, between, heading, runs, spline, unit
from gazetteer.model.grid import ColumnRow, HexId
from gazetteer.model.land import WATER, River

_STEPS = 3
_ROUNDING = 5
"""The radius of the tightest bend in a ripple."""


@dataclass(frozen=True)
class RiverLine:
    """A river's line from source to mouth, and its width at each point."""

    river: River
    points: list[complex]
    widths: list[float]
    box: Box


def side_point(land: Land, a: ColumnRow, b: ColumnRow, bank: int) -> complex:
    """Where a river (`bank` -1) or road (1) crosses a side. Each keeps clear of the other, and of the hex's number."""
    a, b = sorted((a, b))
    middle, across = between(land.centres[a], land.centres[b]), unit(land.centres[b] - land.centres[a])
    dice = Dice("gate", a, b, bank)
    if abs(across.real) < 0.01:
        return middle + bank * dice.uniform(23, 26) + 13j
    shift = bank * dice.uniform(6, 19 if bank < 0 else 11)
    return middle - across * shift * 1j


class Waters:
    def __init__(self, land: Land) -> None:
        self.land = land

    def shores(self, places: Iterable[ColumnRow], fine: bool = True) -> list[list[complex]]:
        loops = self.land.outlines(place for place in places if self.land.terrain.get(place) == WATER)
        coarse = [wander(loop, 10, 1, closed=True) for loop in loops]
        return [wander(shore, 4.5, 2, closed=True) for shore in coarse] if fine else coarse

    @cached_property
    def surface(self) -> BaseGeometry:
        """All the map's water."""
        surface = area(self.shores(Window.whole(self.land.grid).places(BEYOND)))
        shapely.prepare(surface)
        return surface

    @cached_property
    def _shoreline(self) -> BaseGeometry:
        shoreline = linestrings(lines_of(self.surface))
        shapely.prepare(shoreline)
        return shoreline

    def wet(self, points: Line) -> list[bool]:
        return list(shapely.contains_xy(self.surface, np.real(points), np.imag(points)))

    def near_shore(self, points: Line, reaches: Sequence[float]) -> list[bool]:
        """Whether each point is within its own reach of a shore."""
        near = shapely.dwithin(self._shoreline, shapely.points(coordinates(points)), reaches)  # type: ignore[call-overload]
        return list(near)

    @cached_property
    def courses(self) -> list[RiverLine]:
        rivers = [river for river in self.land.edition.rivers if river.hexes]
        joining: Counter[HexId] = Counter()
        for river in rivers:
            joining[river.hexes[-1]] += len(river.hexes) * (river.mouth is None)
        return [self._course(river, joining) for river in rivers]

    def _course(self, river: River, joining: Counter[HexId]) -> RiverLine:
        land, first, last = self.land, river.hexes[0], river.hexes[-1]
        flow = 0 if river.source is None else 5
        stops: list[tuple[ColumnRow, HexId | None, int]] = []
        if river.source is not None:
            stops.append((land.across(first, river.source), None, flow))
        for cell in river.hexes:
            stops.append((land.grid.cells[cell], cell, flow))
            flow += 1 + joining[cell]
        if river.mouth is not None:
            stops.append((land.across(last, river.mouth), None, flow))
        knots, flows = [], []
        for (place, stop, flow), (after, _, _) in pairwise([*stops, stops[-1]]):
            knots += [self.bend(stop) if stop else land.centres[place]]
            knots += [side_point(land, place, after, -1)] if after != place else []
            flows += [flow, flow + 0.5]
        points = _meander(knots if len(knots) > 1 else [land.centre(first), *knots], Dice(first, "meander"))
        widths = [min(0.6 + 1.6 * flows[n // (2 * _STEPS)] ** 0.5, 9) for n in range(len(points))]
        span = min(4 * _STEPS + 1, len(points))
        start = 0 if river.source is None else self._overshoot(points[span - 1 :: -1], span)
        stop_at = len(points) - (0 if river.mouth is None else self._overshoot(points[-span:], span))
        points, widths = points[start : max(stop_at, start + 2)], widths[start : max(stop_at, start + 2)]
        return RiverLine(river, points, widths, Box.around(points))

    @cached_property
    def _upright(self) -> set[HexId]:
        """The hexes in which a river runs north or south."""
        centre = self.land.centre
        steps = (step for river in self.land.edition.rivers for step in pairwise(river.hexes))
        return {cell for a, b in steps if abs((centre(a) - centre(b)).real) < 1 for cell in (a, b)}

    def bend(self, cell: HexId) -> complex:
        """Where a river passes through a hex: west or south of the middle, which is left for places and roads."""
        dice = Dice(cell, "bend")
        angle = math.radians(dice.uniform(-30, 30) + (160 if cell in self._upright else 95))
        return self.land.centre(cell) + heading(angle) * dice.uniform(12, 27)

    def _overshoot(self, end: list[complex], span: int) -> int:
        """How many points to take off a river's end so that it stops just past the shore."""
        afloat = zip(self.wet(end), self.near_shore(end, [3] * len(end)), strict=True)
        return next((span - 1 - n for n, (wet, near) in enumerate(afloat) if wet and not near), 0)

    def rivers(self, view: View) -> list[RiverLine]:
        return [course for course in self.courses if course.box.grown(5).meets(view.box)]

    def draw(self, view: View, taken: BoxIndex[Box]) -> str:
        style = view.style
        shores = self.shores(view.surroundings, not view.flat)
        lakes = "".join(svg.line(shore, closed=True) for shore in shores)
        coast = "".join(map(svg.line, clip(([*shore, shore[0]] for shore in shores), view.reach)))
        sea = svg.path([lakes], style.colour("water" if view.flat else "open_water"))
        if coast and not view.flat:
            rough = map(svg.line, clip(([*shore[::4], shore[0]] for shore in shores), view.reach))
            shallows = style.stroke("shallows", rough)
            sea += shallows and svg.clipped(shallows, lakes)
            water = area(shore[::2] for shore in shores)
            for n, distance in enumerate(style.map.ripples):
                weight = 1 - 0.5 * n / len(style.map.ripples)
                sea += style.stroke("ripple", _ripples(water, distance, view.reach, taken), weight)
        reaches: defaultdict[float, list[Line]] = defaultdict(list)
        for course in self.rivers(view):
            for width, points in _reaches(course, _STEPS if view.flat else 1):
                reaches[width * view.weight].append(points)
        rivers = {width: clip(lines, view.reach) for width, lines in reaches.items()}
        banks, stream = style.colour("water_line"), style.colour("river")
        return (
            "".join(svg.strokes(lines, banks, width + 2 * view.weight) for width, lines in rivers.items())
            + sea
            + style.stroke("shore", [coast], view.weight)
            + "".join(svg.strokes(lines, stream, width) for width, lines in rivers.items())
        )


def _ripples(water: BaseGeometry, distance: float, box: Box, taken: BoxIndex[Box]) -> Iterator[str]:
    """Lines at a distance out from the shore, which break off for lettering."""
    inner = water.buffer(-distance - _ROUNDING, quad_segs=3).buffer(_ROUNDING, quad_segs=3)
    for line in clip(lines_of(inner), box):
        points = paced(line, 8)
        yield from map(svg.line, runs(points, (not taken.meeting(Box.at(at, 8, 8)) for at in points), fewest=3))


def _meander(knots: list[complex], dice: Dice) -> list[complex]:
    """Swing to one side and the other between knots."""
    points = spline(knots, 2)
    for n in range(1, len(points), 2):
        run = points[n + 1] - points[n - 1]
        swing = dice.uniform(0.02, 0.24) * min(abs(run), 60) * (n % 4 - 2)
        points[n] += unit(run) * swing * 1j
    return spline(points, _STEPS)


def _reaches(course: RiverLine, stride: int) -> Iterator[tuple[float, list[complex]]]:
    """Stretches of one width."""
    widths, start = [round(width * 2) / 2 for width in course.widths], 0
    for n, width in enumerate(widths):
        if width != widths[start] or n == len(widths) - 1:
            yield widths[start], [*course.points[start:n:stride], course.points[n]]
            start = n
