"""Shores with their ripples, and rivers that wind, widen and join."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from gazetteer.dice import Dice
from gazetteer.draw import svg
from gazetteer.draw.region.geometry import (
    CELL,
    Box,
    Nearby,
    between,
    clipped,
    heading,
    normals,
    runs,
    spline,
    wander,
    within,
)
from gazetteer.draw.region.land import BEYOND, Land
from gazetteer.draw.region.view import View
from gazetteer.draw.region.window import Place, Window
from gazetteer.model.grid import HexId, Point
from gazetteer.model.land import WATER, River

_STEPS = 3


@dataclass(frozen=True)
class Course:
    """A river's line from source to mouth, and its width at each point."""

    river: River
    points: list[Point]
    widths: list[float]
    box: Box


def gate(land: Land, a: Place, b: Place, bank: int) -> Point:
    """Where a river (`bank` -1) or road (1) passes between cells: apart from each other, and from the hex's number."""
    a, b = sorted((a, b))
    (x, y), (dx, dy) = between(land.centres[a], land.centres[b]), heading(land.centres[a], land.centres[b])
    dice = Dice("gate", a, b, bank)
    if a[0] == b[0]:
        return x + bank * dice.uniform(21, 27), y + 6
    shift = bank * dice.uniform(6, 19 if bank < 0 else 11)
    return x + dy * shift, y - dx * shift


class Waters:
    def __init__(self, land: Land) -> None:
        self.land = land

    def shores(self, places: Iterable[Place], fine: bool = True) -> list[list[Point]]:
        loops = self.land.outlines(place for place in places if self.land.terrain.get(place) == WATER)
        coarse = [wander([knot.at for knot in loop], 12, 1, closed=True) for loop in loops]
        return [wander(shore, 4.5, 2, closed=True) for shore in coarse] if fine else coarse

    @cached_property
    def shore(self) -> Nearby[tuple[Point, Point]]:
        """Points along every shore, each with the way out to sea."""
        shore: Nearby[tuple[Point, Point]] = Nearby()
        for loop in self.shores(Window.whole(self.land.grid).places(BEYOND)):
            for point, normal in zip(loop, normals(loop), strict=True):
                shore.add(Box(*point, *point), (point, normal))
        return shore

    def depth(self, point: Point, reach: float = 36) -> float | None:
        """How far out from the shore a point lies, and less than 0 on land. None if no shore is within reach."""
        near = self.shore.meeting(Box.at(point, 2 * reach, 2 * reach))
        if not near:
            return None
        distance, (x, y), (nx, ny) = min((math.dist(at, point), at, normal) for at, normal in near)
        return math.copysign(distance, (point[0] - x) * nx + (point[1] - y) * ny)

    @cached_property
    def courses(self) -> list[Course]:
        rivers = [river for river in self.land.edition.rivers if river.hexes]
        joining: Counter[HexId] = Counter()
        for river in rivers:
            joining[river.hexes[-1]] += len(river.hexes) * (river.mouth is None)
        return [self._course(river, joining) for river in rivers]

    def _course(self, river: River, joining: Counter[HexId]) -> Course:
        land, first, last = self.land, river.hexes[0], river.hexes[-1]
        flow = 0 if river.source is None else 5
        stops: list[tuple[Place, HexId | None, int]] = []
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
            knots += [gate(land, place, after, -1)] if after != place else []
            flows += [flow, flow + 0.5]
        points = _meander(knots if len(knots) > 1 else [land.centre(first), *knots], Dice(first, "meander"))
        widths = [min(0.6 + 1.6 * flows[n // (2 * _STEPS)] ** 0.5, 9) for n in range(len(points))]
        span = min(4 * _STEPS + 1, len(points))
        start = 0 if river.source is None else self._dry(points[span - 1 :: -1], span)
        stop_at = len(points) - (0 if river.mouth is None else self._dry(points[-span:], span))
        points, widths = points[start : max(stop_at, start + 2)], widths[start : max(stop_at, start + 2)]
        return Course(river, points, widths, Box.round(points))

    @cached_property
    def _upright(self) -> set[HexId]:
        """The hexes in which a river runs north or south."""
        cells = self.land.grid.cells
        steps = (step for river in self.land.edition.rivers for step in pairwise(river.hexes))
        return {cell for a, b in steps if cells[a][0] == cells[b][0] for cell in (a, b)}

    def bend(self, cell: HexId) -> Point:
        """Where a river passes through a hex: west or south of the middle, which is left for places and roads."""
        dice, (x, y) = Dice(cell, "bend"), self.land.centre(cell)
        angle = math.radians(dice.uniform(-30, 30) + (160 if cell in self._upright else 95))
        reach = dice.uniform(12, 27)
        return x + reach * math.cos(angle), y + reach * math.sin(angle)

    def _dry(self, end: list[Point], span: int) -> int:
        """How many points to take off a river's end so that it stops just past the shore."""
        return next((span - 1 - n for n, point in enumerate(end) if (self.depth(point) or 0) > 3), 0)

    def rivers(self, view: View) -> list[Course]:
        return [course for course in self.courses if course.box.grown(5).meets(view.box)]

    def draw(self, view: View, taken: Nearby[Box]) -> str:
        style = view.style
        shores = self.shores(view.surroundings, not view.flat)
        lakes = "".join(svg.line(shore, closed=True) for shore in shores)
        coast = "".join(svg.line(run) for shore in shores for run in within([*shore, shore[0]], view.box))
        sea = svg.path([lakes], style.colour("water" if view.flat else "open_water"))
        if coast and not view.flat:
            rough = (svg.line(run) for shore in shores for run in within([*shore[::4], shore[0]], view.box))
            shallows = style.stroke("shallows", rough)
            sea += shallows and clipped(shallows, lakes)
            for n, distance in enumerate(style.map.ripples):
                sea += style.stroke(
                    "ripple", self._ripples(shores, distance, view.box, taken), 1 - 0.5 * n / len(style.map.ripples)
                )
        reaches: defaultdict[float, list[str]] = defaultdict(list)
        for course in self.rivers(view):
            for width, points in _reaches(course, _STEPS if view.flat else 1):
                reaches[width * view.weight] += map(svg.line, within(points, view.box))
        banks, stream = style.colour("water_line"), style.colour("river")
        return (
            "".join(svg.path(reach, stroke=banks, width=width + 2 * view.weight) for width, reach in reaches.items())
            + sea
            + style.stroke("shore", [coast], view.weight)
            + "".join(svg.path(reach, stroke=stream, width=width) for width, reach in reaches.items())
        )

    def _ripples(self, shores: list[list[Point]], distance: float, box: Box, taken: Nearby[Box]) -> Iterator[str]:
        """Lines that follow the shore, and break off for lettering and where another shore is nearer."""
        for shore in (shore[::2] if distance > 10 else shore for shore in shores):
            line = [
                (x + nx * distance, y + ny * distance) for (x, y), (nx, ny) in zip(shore, normals(shore), strict=True)
            ]
            line = [between(between(line[n - 1], line[(n + 1) % len(line)]), line[n]) for n in range(len(line))]
            for stretch in within([*line, line[0]], box.grown(-CELL / 4)):
                clear = (
                    (self.depth(point, distance) or distance) > distance * 0.75
                    and not taken.meeting(Box.at(point, 8, 8))
                    for point in stretch
                )
                yield from (svg.line(run) for run in runs(stretch, clear) if len(run) > 2)


def _meander(knots: list[Point], dice: Dice) -> list[Point]:
    """Swing to one side and the other between knots."""
    points = spline(knots, 2)
    for n in range(1, len(points), 2):
        (x, y), (dx, dy) = points[n], heading(points[n - 1], points[n + 1])
        swing = dice.uniform(0.02, 0.24) * min(math.dist(points[n - 1], points[n + 1]), 60) * (n % 4 - 2)
        points[n] = x - dy * swing, y + dx * swing
    return spline(points, _STEPS)


def _reaches(course: Course, stride: int) -> Iterator[tuple[float, list[Point]]]:
    """Stretches of one width."""
    widths, start = [round(width * 2) / 2 for width in course.widths], 0
    for n, width in enumerate(widths):
        if width != widths[start] or n == len(widths) - 1:
            yield widths[start], [*course.points[start:n:stride], course.points[n]]
            start = n
