"""Points and lines in plain Python. The generator uses only these, so that no stored fact depends on shapely.

A point is a complex number, `x + yj`, with x to the east and y to the south. Adding moves a point, multiplying by a
`heading` turns it, and `abs(a - b)` is a distance. Multiplying a direction by `1j` turns it to its right.
"""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple, TypeVar

Line = Sequence[complex]
T = TypeVar("T")


class Nearest(NamedTuple):
    """The nearest point of a line, how far away it is, and the way that the line runs there."""

    gap: float
    at: complex
    along: complex


def unit(vector: complex) -> complex:
    """The same direction, with length 1."""
    return vector / abs(vector) if vector else 1


def dot(a: complex, b: complex) -> float:
    return a.real * b.real + a.imag * b.imag


def between(a: complex, b: complex, share: float = 0.5) -> complex:
    return a + (b - a) * share


def heading(radians: float) -> complex:
    """A step of length 1, at an angle clockwise from east."""
    return cmath.rect(1, radians)


def toward(bearing: float, length: float = 1) -> complex:
    """A step on a compass bearing, in degrees clockwise from north."""
    return complex(length * math.sin(math.radians(bearing)), -length * math.cos(math.radians(bearing)))


def bearing_of(vector: complex) -> float:
    return math.degrees(math.atan2(vector.real, -vector.imag)) % 360


def turn_between(start: float, end: float) -> float:
    """The shorter turn from one bearing to another, in degrees clockwise: 350 to 10 is 20, and 10 to 350 is -20."""
    return (end - start + 180) % 360 - 180


def clamp(point: complex, least: complex, most: complex) -> complex:
    """The nearest point of the rectangle that has these two corners."""
    return complex(max(least.real, min(most.real, point.real)), max(least.imag, min(most.imag, point.imag)))


def length_of(line: Line) -> float:
    return sum([abs(b - a) for a, b in pairwise(line)])


def spline(knots: Line, steps: int, closed: bool = False) -> list[complex]:
    """A Catmull-Rom curve through the knots. Knot `n` is point `n * steps`. A closed one does not repeat its start."""
    padded = [knots[-1], *knots, *knots[:2]] if closed else [knots[0], *knots, knots[-1]]
    weights = [
        (t * (t * (2 - t) - 1) / 2, (t * t * (3 * t - 5) + 2) / 2, t * (t * (4 - 3 * t) + 1) / 2, t * t * (t - 1) / 2)
        for t in (step / steps for step in range(steps))
    ]
    points = [
        a * p + b * q + c * r + d * s
        for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
        for p, q, r, s in weights
    ]
    return points if closed else [*points, knots[-1]]


def nearest(point: complex, lines: Iterable[Line]) -> Nearest:
    """With no line, it is the point itself, at an infinite distance."""
    least, found, along = math.inf, point, 1 + 0j
    for line in lines:
        for a, b in pairwise(line):
            share = ((point - a) / (b - a or 1)).real
            on = a if share <= 0 else b if share >= 1 else a + (b - a) * share
            if (gap := abs(point - on)) < least:
                least, found, along = gap, on, b - a
    return Nearest(least, found, along)


def intersections(line: Line, others: Iterable[Line]) -> Iterator[tuple[complex, complex]]:
    """Each point where another line meets this one, with the way that this one runs there."""
    for c, d in (leg for other in others for leg in pairwise(other)):
        for a, b in pairwise(line):
            start, end = (c - a) / (b - a), (d - a) / (b - a)
            if start.imag * end.imag <= 0 and start.imag != end.imag:
                share = start.real + (end.real - start.real) * start.imag / (start.imag - end.imag)
                if 0 <= share <= 1:
                    yield between(a, b, share), b - a


def runs(points: Iterable[T], keep: Iterable[object], fewest: int = 2) -> Iterator[list[T]]:
    """The unbroken stretches of a line for whose points `keep` is true, if they have at least `fewest` points."""
    for kept, group in groupby(zip(points, keep, strict=False), key=lambda pair: bool(pair[1])):
        if kept and len(run := [point for point, _ in group]) >= fewest:
            yield run
