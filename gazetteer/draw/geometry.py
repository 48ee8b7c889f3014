"""The shapes that drawings are made of, on shapely. Points are complex numbers, as in `model/geometry.py`.

`linestring`, `linestrings`, `polygon` and `area` turn points into shapely's geometries, and `lines_of` and `path_data`
turn any geometry back. A call into shapely costs several microseconds, so hand it many things at once.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, chain, pairwise
from typing import Any, Generic, NamedTuple, TypeVar, cast

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from gazetteer.dice import Dice
from gazetteer.draw import svg
from gazetteer.model.geometry import Line, between, clamp, heading, spline, unit

T = TypeVar("T")
_INDEX_SQUARE = 64


class Box(NamedTuple):
    """An upright rectangle."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[complex]) -> "Box":
        xs, ys = zip(*((point.real, point.imag) for point in points), strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @classmethod
    def at(cls, centre: complex, width: float = 0, height: float = 0) -> "Box":
        x, y = centre.real, centre.imag
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> complex:
        return complex(self.left + self.right, self.top + self.bottom) / 2

    @property
    def corners(self) -> list[complex]:
        """Clockwise from the top left."""
        left, top, right, bottom = self
        return [complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)]

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, by: complex) -> "Box":
        return Box(self.left + by.real, self.top + by.imag, self.right + by.real, self.bottom + by.imag)

    def fit(self, other: "Box") -> "Box":
        """The other box, moved and if need be cut down so that it lies in this one."""
        size = complex(min(other.width, self.width), min(other.height, self.height))
        return Box.at(clamp(other.centre, self.corners[0] + size / 2, self.corners[2] - size / 2), size.real, size.imag)

    def meets(self, other: "Box") -> bool:
        return self[0] < other[2] and other[0] < self[2] and self[1] < other[3] and other[1] < self[3]

    def gap(self, other: "Box") -> float:
        """The shortest distance between the two."""
        across, down = max(self[0] - other[2], other[0] - self[2], 0), max(self[1] - other[3], other[1] - self[3], 0)
        return math.hypot(across, down)

    def holds(self, other: "Box") -> bool:
        return self[0] <= other[0] and other[2] <= self[2] and self[1] <= other[1] and other[3] <= self[3]

    def outline(self) -> str:
        return svg.line(self.corners, closed=True)


class BoxIndex(Generic[T]):
    """Finds things by where they lie. Unlike shapely's `STRtree`, it can be added to between searches."""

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
    rows = range(int(box[1] // _INDEX_SQUARE), int(box[3] // _INDEX_SQUARE) + 1)
    return [(x, y) for x in range(int(box[0] // _INDEX_SQUARE), int(box[2] // _INDEX_SQUARE) + 1) for y in rows]


def coordinates(points: Iterable[complex]) -> NDArray[np.float64]:
    """A row of x and y for each point."""
    return np.fromiter(points, np.complex128).view(np.float64).reshape(-1, 2)


def linestring(points: Line) -> shapely.LineString:
    return cast(shapely.LineString, shapely.linestrings(coordinates(points)))


def linestrings(lines: Iterable[Line]) -> BaseGeometry:
    """Many lines as one geometry."""
    kept = [line for line in lines if len(line) > 1]
    if not kept:
        return shapely.MultiLineString()
    indices = np.repeat(np.arange(len(kept)), [len(line) for line in kept])
    parts = shapely.linestrings(coordinates(chain(*kept)), indices=indices)
    return cast(BaseGeometry, shapely.multilinestrings(np.asarray(parts)))


def polygon(points: Line) -> shapely.Polygon:
    return cast(shapely.Polygon, shapely.polygons(coordinates(points))) if len(points) else shapely.Polygon()


def area(loops: Iterable[Line]) -> BaseGeometry:
    """What some loops enclose. A loop inside another is a hole, and a loop may cross itself."""
    return shapely.build_area(shapely.union_all([linestrings([*loop, loop[0]] for loop in loops)]))


def rectangles(boxes: Sequence[Box]) -> NDArray[Any]:
    """An array with a polygon for each box."""
    return np.asarray(shapely.box(*np.fromiter(chain(*boxes), np.float64).reshape(-1, 4).T))


def lines_of(geometry: BaseGeometry) -> list[list[complex]]:
    """Each line of a geometry, and each ring of its polygons. A ring ends where it starts."""
    lines = _lines_and_rings(geometry)
    points = shapely.get_coordinates(lines).view(np.complex128).ravel().tolist()
    ends = accumulate(shapely.get_num_coordinates(lines).tolist())
    return [points[start:end] for start, end in pairwise([0, *ends]) if end > start]


def _lines_and_rings(geometry: BaseGeometry) -> NDArray[Any]:
    if isinstance(geometry, shapely.LineString | shapely.MultiLineString):
        return shapely.get_parts(geometry)
    if isinstance(geometry, shapely.Polygon):
        return shapely.get_rings(geometry)
    parts = shapely.get_parts(shapely.get_parts(geometry))
    return np.concatenate([parts[shapely.get_dimensions(parts) == 1], shapely.get_rings(parts)])


def path_data(geometry: BaseGeometry) -> str:
    """For `svg.path`. Fill it with `fill_rule="evenodd"`, so that holes stay open."""
    rings = ((line, line[0] == line[-1]) for line in lines_of(geometry))
    return "".join(svg.line(line[:-1] if closed else line, closed) for line, closed in rings)


def clip(lines: Iterable[Line], box: Box) -> list[list[complex]]:
    """The stretches of some lines that lie in a box."""
    whole = linestrings(lines)
    return [] if whole.is_empty else lines_of(shapely.clip_by_rect(whole, *box))


def offset(lines: Iterable[Line], distance: float) -> list[list[complex]]:
    """Each line moved sideways, to its right. One may come apart where it bends tightly."""
    moved = shapely.offset_curve(shapely.get_parts(linestrings(lines)), distance, quad_segs=2)
    return lines_of(shapely.GeometryCollection(list(moved)))


def rectangle(at: complex, along: complex, length: float, depth: float) -> list[complex]:
    """The corners of a rectangle whose length lies in the direction `along`."""
    a, b = along * length / 2, along * depth * 0.5j
    return [at - a - b, at + a - b, at + a + b, at - a + b]


def blob(dice: Dice, at: complex, radius: float, corners: int = 12, rough: float = 0.12) -> list[complex]:
    """A circle with a few gentle bulges. With `rough=0` it is a regular polygon."""
    first, second = dice.uniform(0, 6), dice.uniform(0, 6)
    angles = (math.tau * corner / corners for corner in range(corners))
    return [
        at + heading(a) * radius * (1 + rough * (math.sin(2 * a + first) + 0.6 * math.sin(3 * a + second)))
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


def jittered(point: complex, dice: Dice, reach: float) -> complex:
    return point + complex(dice.uniform(-reach, reach), dice.uniform(-reach, reach))


def wander(knots: Line, reach: float, steps: int, closed: bool = False) -> list[complex]:
    """A smooth line that strays up to `reach` between each knot and the next. Knot `n` is point `n * steps * 2`.

    Each stray is seeded by where it is, so two lines that share knots stray alike.
    """
    points = spline(knots, 2, closed)
    for n in range(1, len(points), 2):
        a, b = points[n - 1], points[(n + 1) % len(points)]
        middle = between(a, b)
        points[n] += _stray(round(middle.real), round(middle.imag)) * min(reach, abs(b - a) / 4)
    return spline(points, steps, closed)


@lru_cache(maxsize=1 << 16)
def _stray(x: int, y: int) -> complex:
    """Seeding dice is slow, and each sheet of a map asks for the same places again."""
    return jittered(0, Dice("wander", x, y), 1)
