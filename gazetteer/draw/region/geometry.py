"""Boxes, curves, and a quick way to find what lies near. All in drawing units."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar
from zlib import crc32

from gazetteer.dice import Dice
from gazetteer.draw import svg
from gazetteer.model.grid import Point

T = TypeVar("T")
CELL = 100
"""Drawing units across a cell, from flat to flat."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def round(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @classmethod
    def at(cls, centre: Point, width: float, height: float) -> "Box":
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, x: float, y: float) -> "Box":
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def meets(self, other: "Box") -> bool:
        return self[0] < other[2] and other[0] < self[2] and self[1] < other[3] and other[1] < self[3]

    def holds(self, other: "Box") -> bool:
        return self[0] <= other[0] and other[2] <= self[2] and self[1] <= other[1] and other[3] <= self[3]

    def outline(self) -> str:
        left, top, right, bottom = self
        return svg.line([(left, top), (right, top), (right, bottom), (left, bottom)], closed=True)


class Nearby(Generic[T]):
    """Things filed by where they lie."""

    def __init__(self) -> None:
        self._squares: defaultdict[tuple[int, int], list[tuple[Box, T]]] = defaultdict(list)

    def add(self, box: Box, thing: T) -> None:
        for square in _squares(box):
            self._squares[square].append((box, thing))

    def meeting(self, box: Box) -> list[T]:
        """A large thing may come up more than once."""
        left, top, right, bottom = box
        return [
            thing
            for square in _squares(box)
            for other, thing in self._squares.get(square, ())
            if left < other[2] and other[0] < right and top < other[3] and other[1] < bottom
        ]


def _squares(box: Box) -> list[tuple[int, int]]:
    rows = range(int(box[1] // 64), int(box[3] // 64) + 1)
    return [(x, y) for x in range(int(box[0] // 64), int(box[2] // 64) + 1) for y in rows]


def between(a: Point, b: Point, share: float = 0.5) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def heading(a: Point, b: Point) -> Point:
    """The step of length 1 from `a` towards `b`."""
    length = math.dist(a, b) or 1
    return (b[0] - a[0]) / length, (b[1] - a[1]) / length


def shaken(point: Point, dice: Dice, reach: float) -> Point:
    return point[0] + dice.uniform(-reach, reach), point[1] + dice.uniform(-reach, reach)


def spline(knots: Sequence[Point], steps: int, closed: bool = False) -> list[Point]:
    """A smooth line through the knots. Knot `n` is point `n * steps`."""
    padded = [knots[-1], *knots, *knots[:2]] if closed else [knots[0], *knots, knots[-1]]
    weights = [
        (t * (t * (2 - t) - 1) / 2, (t * t * (3 * t - 5) + 2) / 2, t * (t * (4 - 3 * t) + 1) / 2, t * t * (t - 1) / 2)
        for t in (step / steps for step in range(steps))
    ]
    points = [
        (a[0] * p + b[0] * q + c[0] * r + d[0] * s, a[1] * p + b[1] * q + c[1] * r + d[1] * s)
        for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
        for p, q, r, s in weights
    ]
    return points if closed else [*points, knots[-1]]


def wander(knots: Sequence[Point], reach: float, steps: int, closed: bool = False) -> list[Point]:
    """A smooth line that strays up to `reach` between each knot and the next. Knot `n` is point `n * steps * 2`."""
    points = spline(knots, 2, closed)
    for n in range(1, len(points), 2):
        ends = points[n - 1], points[(n + 1) % len(points)]
        x, y = between(*ends)
        points[n] = shaken(points[n], Dice("wander", round(x), round(y)), min(reach, math.dist(*ends) / 4))
    return spline(points, steps, closed)


def normals(loop: Sequence[Point]) -> list[Point]:
    """At each point of a loop, the step of length 1 to its right, which for an outline is inwards."""
    steps = (heading(loop[n - 2], loop[(n + 2) % len(loop)]) for n in range(len(loop)))
    return [(-y, x) for x, y in steps]


def runs(points: Iterable[Point], keep: Iterable[bool]) -> Iterator[list[Point]]:
    """The unbroken stretches of a line that are kept."""
    for kept, group in groupby(zip(points, keep, strict=False), key=lambda pair: pair[1]):
        if kept and len(run := [point for point, _ in group]) > 1:
            yield run


def within(points: Sequence[Point], box: Box) -> Iterator[list[Point]]:
    """The stretches of a line that show in a box."""
    left, top, right, bottom = box.grown(CELL / 2)
    return runs(points, (left < x < right and top < y < bottom for x, y in points))


def clipped(markup: str, outline: str) -> str:
    """The id comes from the shape, so that drawings can share a web page."""
    name = f"c{crc32(outline.encode()):x}"
    return svg.tag("clipPath", svg.tag("path", d=outline), id=name) + svg.tag("g", markup, clip_path=f"url(#{name})")


def moved(markup: str, x: float, y: float) -> str:
    return svg.tag("g", markup, transform=f"translate({x:.1f} {y:.1f})") if markup and (x or y) else markup
