"""The outlines of scenery. Each is uneven, but stays inside the bounds that are stored for its piece."""

import cmath
import math
from itertools import pairwise

from gazetteer.dice import Dice
from gazetteer.draw import svg
from gazetteer.model.geometry import Line, clamp, unit

INCH = 10
"""Drawing units to an inch of the table."""


def jagged(points: Line) -> str:
    return svg.line(points, closed=True)


def rounded(points: Line) -> str:
    """A closed curve that cuts each corner, and so never leaves the polygon's bounds."""
    steps = [f"{svg.whole_xy(a)} {svg.whole_xy((a + b) / 2)}" for a, b in pairwise([*points, points[0]])]
    return f"M{svg.whole_xy((points[-1] + points[0]) / 2)}Q{' '.join(steps)}Z"


def leafy(points: Line) -> str:
    """A closed, clockwise line of scallops."""
    steps = [
        f"{svg.whole_xy((a + b) / 2 - (b - a) * 0.55j)} {svg.whole_xy(b)}" for a, b in pairwise([*points, points[0]])
    ]
    return f"M{svg.whole_xy(points[0])}Q{' '.join(steps)}Z"


def bent(points: Line) -> str:
    """An open line with its corners eased."""
    steps = []
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        a, b = (corner + (end - corner) * min(0.5, 4 * INCH / abs(end - corner)) for end in (before, after))
        steps.append(f"L{svg.whole_xy(a)}Q{svg.whole_xy(corner)} {svg.whole_xy(b)}")
    return f"M{svg.whole_xy(points[0])}{''.join(steps)}L{svg.whole_xy(points[-1])}"


def rough_oval(
    dice: Dice, centre: complex, along: complex, length: float, width: float, count: int, rough: float
) -> Line:
    """Clockwise round an oval, each point drawn in by up to `rough` of its radius."""
    points = []
    for n in range(count):
        way = cmath.rect(0.5 - 0.5 * rough * dice.random(), math.tau * n / count)
        points.append(centre + along * complex(way.real * length, way.imag * width))
    return points


def along_legs(points: Line, pitch: float) -> list[complex]:
    """Points on each leg of a line, about `pitch` apart. They include its ends but not its corners."""
    found = [points[0]]
    for a, b in pairwise(points):
        count = int(abs(b - a) / pitch) + 1
        found += [a + (b - a) * (n + 0.5) / count for n in range(count)]
    return [*found, points[-1]]


def ribbon(dice: Dice, middle: Line, width: float, rough: float) -> Line:
    """Clockwise round both banks of a band."""
    left, right = [], []
    for before, point, after in zip([middle[0], *middle], middle, [*middle[1:], middle[-1]], strict=False):
        side = unit(after - before) * width * -0.5j
        left.append(point + side * (1 - rough * dice.random()))
        right.append(point - side * (1 - rough * dice.random()))
    return left + right[::-1]


def waterline(dice: Dice, edge: Line, depth: float, size: complex) -> tuple[Line, Line]:
    """The outline of water that reaches `depth` in from a clockwise stretch of the table's edge, and points in it."""

    def inset(point: complex, by: float) -> complex:
        return clamp(point, complex(by, by), size - complex(by, by))

    def bay(end: complex, before: complex) -> list[complex]:
        """Where the shore curves back to the edge."""
        on = unit(end - before) * depth
        return [inset(end + on * 0.55, depth * 0.7), end + on * 0.9, outside(end + on * 0.9)]

    def outside(point: complex) -> complex:
        return point + (point - inset(point, depth))

    samples = [edge[0]]
    for a, b in pairwise(edge):
        between = along_legs([a, b], 6 * INCH)
        samples += [*(point for point in between if min(abs(point - a), abs(point - b)) > depth * 1.3), b]
    shore = [inset(point, depth * dice.uniform(0.74, 1)) for point in samples]
    beyond = [outside(point) for point in edge[::-1] for _ in range(2)]
    if edge[0] == edge[-1]:
        shore[-1] = shore[0]
        start, end = [beyond[0], shore[0]], [shore[0], beyond[0]]
    else:
        start, end = bay(edge[0], edge[1])[::-1], bay(edge[-1], edge[-2])
    outline = [*start, *shore, *end, *beyond]
    return outline, [inset(point, depth * dice.uniform(0.2, 0.55)) for point in samples]
