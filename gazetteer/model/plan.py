"""A location plan, made by dropping dice on a sheet.

Points are inches from the middle of the sheet, east and south. A feature's number is its place in the key, from 1.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import Field

from gazetteer.model.grid import Point
from gazetteer.model.places import RuinAge
from gazetteer.model.text import Text

EAST, SOUTH = 5.0, 3.75
"""How far the sheet reaches from its middle."""

Form = Literal["punctal", "linear", "loop", "along"]
LineSymbol = Literal["wall", "palisade", "ditch", "canal", "street", "hedge"]
Symbol = Literal[
    "house", "hall", "court", "temple", "shrine", "tower", "keep", "mill", "yard", "square", "green", "pond", "well",
    "stones", "grove", "graves", "garden", "pit", "mound", "tents", "gate", "bridge", "ford", "quay", LineSymbol,
]  # fmt: skip
Face = Annotated[int, Field(ge=1, le=6)]
Inches = Annotated[float, Field(ge=-50, le=50)]
Spot = tuple[Inches, Inches]
Course = Annotated[tuple[Spot, ...], Field(min_length=2, max_length=200)]


@dataclass(frozen=True, slots=True)
class Roller:
    """A player or a local group. `links` were rolled and `extra` ones granted. Free links are not in `spent`."""

    name: Text
    links: int
    forces: tuple[Text, ...] = ()
    extra: int = 0
    spent: int = 0

    @property
    def left(self) -> int:
        return self.links + self.extra - self.spent


@dataclass(frozen=True, slots=True)
class Feature:
    """What a strong link put `at` a point, which may be off the sheet. A linear one runs through `points`.

    `label` says what it is, `face` is its significance, and `by` names those whose links made it.
    """

    label: Text
    at: Spot
    symbol: Symbol = "house"
    face: Face = 1
    by: tuple[Text, ...] = ()
    name: Text = ""
    trade: str = ""
    points: tuple[Spot, ...] = ()
    loop: bool = False

    @property
    def course(self) -> tuple[Point, ...]:
        """The line as it is drawn. A wall runs straight from point to point, and anything else curves."""
        if self.symbol == "wall":
            return self.points + self.points[: self.loop]
        return smooth(self.points, self.loop)


@dataclass(frozen=True, slots=True)
class Hill:
    at: Spot
    contours: Annotated[int, Field(ge=1, le=12)]


@dataclass(frozen=True, slots=True)
class Route:
    """A major way between two features, by their numbers."""

    name: Text
    ends: tuple[int, int]
    points: Course


@dataclass(frozen=True, slots=True)
class District:
    """One border, drawn round the ground that is nearest to `at`."""

    name: Text
    at: Spot


@dataclass(frozen=True, slots=True)
class Tie:
    """What binds a player's character to the feature of that number. `text` has the character as its subject."""

    player: Text
    character: Text
    feature: int
    text: Text


@dataclass(frozen=True)
class Plan:
    """Every field is public but `relationships`, which are the GM's.

    `feet` is the scale, to the inch. The first feature is the key feature, and labels may refer to the place's gods.
    `rivers` run downstream, the main one first, and `roads` run outward. `coast` is how far the land reaches at even
    steps clockwise from north, and is empty inland. `title` is given only to a plan that a group made.
    """

    size: Face
    feet: Annotated[int, Field(ge=1, le=1_000_000)] = 100
    title: Text = ""
    terrain: str = ""
    population: Annotated[int, Field(ge=0)] = 0
    ruin_age: RuinAge | None = None
    rivers: tuple[Course, ...] = ()
    coast: tuple[Inches, ...] = ()
    roads: tuple[Course, ...] = ()
    crossing: Literal["bridge", "ford", "ferry"] = "bridge"
    rollers: tuple[Roller, ...] = ()
    features: tuple[Feature, ...] = ()
    hills: tuple[Hill, ...] = ()
    routes: tuple[Route, ...] = ()
    districts: tuple[District, ...] = ()
    relationships: tuple[Text, ...] = ()
    ties: tuple[Tie, ...] = ()

    def but(self, **changes: object) -> "Plan":
        """Like `dataclasses.replace`, in a fifth of the time. Every throw of the dice makes a new plan."""
        plan = object.__new__(Plan)
        vars(plan).update(vars(self), **changes)
        return plan

    def feet_beyond(self, point: Point) -> int:
        """How far off the sheet a point lies, to scale and to a tenth of an inch; 0 for one on the sheet."""
        inches = math.dist(point, clamp(point))
        return max(1, round(max(0.1, round(inches, 1)) * self.feet)) if inches else 0

    def inland(self, point: Point) -> float:
        """Inches from a point out to the shore, straight away from the middle. In the water it is negative."""
        if not self.coast:
            return math.inf
        count = len(self.coast)
        step, part = divmod(bearing_of(point) / 360 * count, 1)
        before, after = self.coast[int(step) % count], self.coast[(int(step) + 1) % count]
        return before + (after - before) * part - math.hypot(*point)

    @property
    def shore(self) -> tuple[Point, ...]:
        """The closed line round the land."""
        return smooth(tuple(toward(360 * n / len(self.coast), far) for n, far in enumerate(self.coast)), True)


def toward(bearing: float, inches: float) -> Point:
    return inches * math.sin(math.radians(bearing)), -inches * math.cos(math.radians(bearing))


def bearing_of(point: Point) -> float:
    return math.degrees(math.atan2(point[0], -point[1])) % 360


def clamp(point: Point, margin: float = 0) -> Point:
    """The nearest point of the sheet that is `margin` inside its edges."""
    east, south = EAST - margin, SOUTH - margin
    return max(-east, min(east, point[0])), max(-south, min(south, point[1]))


def rounded(point: Point) -> Point:
    return round(point[0], 2) + 0.0, round(point[1], 2) + 0.0


@lru_cache(maxsize=64)
def smooth(points: tuple[Point, ...], loop: bool = False) -> tuple[Point, ...]:
    """The gentle curve through some points, in three straight steps to each span. A loop ends where it starts."""
    if len(points) < 3:
        return points
    padded = (points[-1], *points, *points[:2]) if loop else (points[0], *points, points[-1])
    course = [points[0]]
    for (ax, ay), (bx, by), (cx, cy), (dx, dy) in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        course += (
            ((21 * bx + 9 * cx - 2 * ax - dx) / 27, (21 * by + 9 * cy - 2 * ay - dy) / 27),
            ((9 * bx + 21 * cx - ax - 2 * dx) / 27, (9 * by + 21 * cy - ay - 2 * dy) / 27),
            (cx, cy),
        )
    return tuple(course)


def nearest(point: Point, courses: Iterable[Sequence[Point]]) -> tuple[float, Point, float]:
    """How far off the nearest line is, its nearest point, and its angle there in radians."""
    x, y = point
    least, found, run = math.inf, point, (1.0, 0.0)
    for course in courses:
        for (ax, ay), (bx, by) in pairwise(course):
            dx, dy = bx - ax, by - ay
            part = ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy or 1)
            px, py = (ax, ay) if part < 0 else (bx, by) if part > 1 else (ax + part * dx, ay + part * dy)
            if (gap := (px - x) * (px - x) + (py - y) * (py - y)) < least:
                least, found, run = gap, (px, py), (dx, dy)
    return math.sqrt(least), found, math.atan2(run[1], run[0])
