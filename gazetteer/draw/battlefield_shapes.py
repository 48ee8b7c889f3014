"""Outlines for scenery: stored centres and lines in, path data out, with a wobble that stays inside their bounds.

Positions are complex numbers on the sheet, y down, at ten units to the inch. Whole units keep the files small.
"""

import cmath
import math
from collections.abc import Sequence
from itertools import pairwise

from gazetteer.dice import Dice

INCH = 10
Points = Sequence[complex]


def xy(point: complex) -> str:
    return f"{round(point.real)} {round(point.imag)}"


def heading(bearing: float) -> complex:
    """One unit along a bearing."""
    return cmath.rect(1, math.radians(bearing - 90))


def straight(points: Points, closed: bool = False) -> str:
    return "M" + " ".join([xy(point) for point in points]) + "Z" * closed


def jagged(points: Points) -> str:
    return straight(points, closed=True)


def rounded(points: Points) -> str:
    """A closed curve that cuts each corner, and so never leaves the polygon's bounds."""
    steps = [f"{xy(a)} {xy((a + b) / 2)}" for a, b in pairwise([*points, points[0]])]
    return f"M{xy((points[-1] + points[0]) / 2)}Q{' '.join(steps)}Z"


def leafy(points: Points) -> str:
    """A closed, clockwise line of scallops."""
    steps = [f"{xy((a + b) / 2 - (b - a) * 0.55j)} {xy(b)}" for a, b in pairwise([*points, points[0]])]
    return f"M{xy(points[0])}Q{' '.join(steps)}Z"


def bent(points: Points) -> str:
    """An open line with its corners eased."""
    steps = []
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        a, b = (corner + (end - corner) * min(0.5, 4 * INCH / abs(end - corner)) for end in (before, after))
        steps.append(f"L{xy(a)}Q{xy(corner)} {xy(b)}")
    return f"M{xy(points[0])}{''.join(steps)}L{xy(points[-1])}"


def blob(dice: Dice, centre: complex, along: complex, length: float, width: float, count: int, rough: float) -> Points:
    """Clockwise round an oval, each point drawn in by up to `rough` of its radius."""
    points = []
    for n in range(count):
        way = cmath.rect(0.5 - 0.5 * rough * dice.random(), math.tau * n / count)
        points.append(centre + along * complex(way.real * length, way.imag * width))
    return points


def stations(points: Points, pitch: float) -> list[complex]:
    """Points along a line about `pitch` apart, with its ends but not its corners."""
    found = [points[0]]
    for a, b in pairwise(points):
        count = int(abs(b - a) / pitch) + 1
        found += [a + (b - a) * (n + 0.5) / count for n in range(count)]
    return [*found, points[-1]]


def ribbon(dice: Dice, middle: Points, width: float, rough: float) -> Points:
    """Clockwise round both banks of a band."""
    left, right = [], []
    for before, point, after in zip([middle[0], *middle], middle, [*middle[1:], middle[-1]], strict=False):
        side = (after - before) / (abs(after - before) or 1) * width * -0.5j
        left.append(point + side * (1 - rough * dice.random()))
        right.append(point - side * (1 - rough * dice.random()))
    return left + right[::-1]


def waterline(dice: Dice, edge: Points, depth: float, size: complex) -> tuple[Points, Points]:
    """The outline of water that reaches `depth` in from a clockwise stretch of the table's edge, and points in it."""

    def inset(point: complex, by: float) -> complex:
        return complex(min(max(point.real, by), size.real - by), min(max(point.imag, by), size.imag - by))

    def bay(end: complex, before: complex) -> list[complex]:
        """Where the shore curves back to the edge."""
        on = (end - before) / abs(end - before) * depth
        return [inset(end + on * 0.55, depth * 0.7), end + on * 0.9, outside(end + on * 0.9)]

    def outside(point: complex) -> complex:
        return point + (point - inset(point, depth))

    posts = [edge[0]]
    for a, b in pairwise(edge):
        between = stations([a, b], 6 * INCH)
        posts += [*(post for post in between if min(abs(post - a), abs(post - b)) > depth * 1.3), b]
    shore = [inset(post, depth * dice.uniform(0.74, 1)) for post in posts]
    beyond = [outside(point) for point in edge[::-1] for _ in range(2)]
    if edge[0] == edge[-1]:
        shore[-1] = shore[0]
        start, end = [beyond[0], shore[0]], [shore[0], beyond[0]]
    else:
        start, end = bay(edge[0], edge[1])[::-1], bay(edge[-1], edge[-2])
    outline = [*start, *shore, *end, *beyond]
    return outline, [inset(post, depth * dice.uniform(0.2, 0.55)) for post in posts]
