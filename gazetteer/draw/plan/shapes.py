"""Geometry for plans. A place on the drawing is a complex number, so that multiplying by a heading turns a shape."""

import cmath
from collections.abc import Iterable, Sequence
from itertools import pairwise

from gazetteer.dice import Dice
from gazetteer.draw.svg import path
from gazetteer.model.grid import Point
from gazetteer.model.plan import EAST, SOUTH

INCH = 40
HALF_WIDTH, HALF_HEIGHT = EAST * INCH, SOUTH * INCH
Line = Sequence[complex]


def spot(point: Point) -> complex:
    return complex(*point) * INCH


def inches(at: complex) -> Point:
    return at.real / INCH, at.imag / INCH


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def heading(radians: float) -> complex:
    return cmath.rect(1, radians)


def dot(a: complex, b: complex) -> float:
    return a.real * b.real + a.imag * b.imag


def within(at: complex, margin: float = 0) -> bool:
    return abs(at.real) <= HALF_WIDTH - margin and abs(at.imag) <= HALF_HEIGHT - margin


def inside(at: complex, margin: float = 0) -> complex:
    """The nearest place that is `margin` within the frame."""
    east, south = HALF_WIDTH - margin, HALF_HEIGHT - margin
    return complex(max(-east, min(east, at.real)), max(-south, min(south, at.imag)))


def box(at: complex, along: complex, length: float, depth: float) -> list[complex]:
    a, b = along * length / 2, along * depth * 0.5j
    return [at - a - b, at + a - b, at + a + b, at - a + b]


def blob(dice: Dice, at: complex, radius: float, corners: int = 12, rough: float = 0.12) -> list[complex]:
    first, second = dice.uniform(0, 6), dice.uniform(0, 6)
    angles = (cmath.tau * corner / corners for corner in range(corners))
    return [
        at + cmath.rect(radius * (1 + rough * (heading(2 * a + first).imag + 0.6 * heading(3 * a + second).imag)), a)
        for a in angles
    ]


def paced(line: Line, step: float) -> list[complex]:
    """Points at even steps along a line, with both of its ends."""
    points, ahead = [line[0]], step
    for a, b in pairwise(line):
        length, along = abs(b - a), unit(b - a)
        while ahead < length:
            points.append(a + along * ahead)
            ahead += step
        ahead -= length
    return [*points, line[-1]]


def trace(line: Line, closed: bool = False) -> str:
    """Path data."""
    return "M" + " ".join([f"{at.real:.1f} {at.imag:.1f}" for at in line]) + "Z" * closed


def outlines(shapes: Iterable[Line], fill: str, stroke: str | None = None, width: float = 0.6, **more: object) -> str:
    return path([trace(shape, True) for shape in shapes], fill, stroke, width, **more)


def strokes(lines: Iterable[Line], colour: str, width: float, **more: object) -> str:
    return path(map(trace, lines), "none", colour, width, **more)


def discs(places: Iterable[complex], radius: float, fill: str, rim: str | None = None, width: float = 0.6) -> str:
    """Round dots, as very short strokes. Those that touch share one rim, like the crowns of a wood."""
    data = [f"M{at.real:.1f} {at.imag:.1f}h.1" for at in places]
    return (path(data, stroke=rim, width=2 * (radius + width)) if rim else "") + path(
        data, stroke=fill, width=2.0 * radius
    )
