"""A location plan, made by dropping dice on a sheet.

Points are inches from the middle of the sheet, east and south. They are stored as pairs, and worked on as complex
numbers. A feature's number is its place in the key, from 1.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field

from gazetteer.model.geometry import Line, bearing_of, clamp, spline, toward
from gazetteer.model.grid import Point
from gazetteer.model.paths import changed_at
from gazetteer.model.places import RuinAge
from gazetteer.model.symbols import Copies, Feet, LayoutFact, PlanSymbol
from gazetteer.model.text import Layer, Text

EAST, SOUTH = 5.0, 3.75
"""How far the sheet reaches from its middle."""

Form = Literal["punctal", "linear", "loop", "along"]
PlotKind = Literal["middle", "land", "river", "shore", "road", "line", "loop"]
DieFace = Annotated[int, Field(ge=1, le=6)]
Inches = Annotated[float, Field(ge=-50, le=50)]
SheetPoint = tuple[Inches, Inches]
Course = Annotated[tuple[SheetPoint, ...], Field(min_length=2, max_length=200)]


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
    `layer` is that of the hex's entry in which it is told. The entry may also give its `count` and its width in
    `feet`. Only a feature that it names has a `state`: any other decays with its place.
    """

    label: Text
    at: SheetPoint
    symbol: PlanSymbol = "house"
    face: DieFace = 1
    by: tuple[Text, ...] = ()
    name: Text = ""
    trade: str = ""
    points: tuple[SheetPoint, ...] = ()
    loop: bool = False
    layer: Layer = "landmark"
    count: Copies = 1
    feet: Feet = 0
    state: Literal["", "whole", "fallen"] = ""

    @property
    def point(self) -> complex:
        return complex(*self.at)

    @property
    def course(self) -> Line:
        """The line as it is drawn. A wall runs straight from point to point, and anything else curves."""
        if self.symbol == "wall":
            return [complex(*point) for point in self.points + self.points[: self.loop]]
        return smooth(self.points, self.loop)


@dataclass(frozen=True, slots=True)
class Plot:
    """Free ground for a feature that the hex's entry names. A line or a loop runs through `points`."""

    kind: PlotKind
    at: SheetPoint
    points: tuple[SheetPoint, ...] = ()


@dataclass(frozen=True, slots=True)
class Hill:
    at: SheetPoint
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
    at: SheetPoint


@dataclass(frozen=True, slots=True)
class Tie:
    """What binds a player's character to the feature of that number. `text` has the character as its subject."""

    player: Text
    character: Text
    feature: int
    text: Text


@dataclass(frozen=True)
class Plan:
    """Every field is public but `relationships`, and the last `features` if their layer is hidden or secret.

    `feet` is the scale, to the inch. The first feature is the key feature, and labels may refer to the place's gods.
    `rivers` run downstream, the main one first, and `roads` run outward. `coast` is how far the land reaches at even
    steps clockwise from north, and is empty inland. `title` is given only to a plan that a group made.
    A plan with no `plots` shows nothing of its hex's entry. `layout` is what that says of the whole place.
    """

    size: DieFace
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
    burnt: bool = False
    plots: tuple[Plot, ...] = ()
    layout: tuple[LayoutFact, ...] = ()

    def feet_beyond(self, point: complex) -> int:
        """How far off the sheet a point lies, to scale and to a tenth of an inch; 0 for one on the sheet."""
        inches = abs(point - on_sheet(point))
        return max(1, round(max(0.1, round(inches, 1)) * self.feet)) if inches else 0

    def inland(self, point: complex) -> float:
        """Inches from a point out to the shore, straight away from the middle. In the water it is negative."""
        if not self.coast:
            return math.inf
        count = len(self.coast)
        step, part = divmod(bearing_of(point) / 360 * count, 1)
        before, after = self.coast[int(step) % count], self.coast[(int(step) + 1) % count]
        return before + (after - before) * part - abs(point)

    @property
    def shore(self) -> Line:
        """The closed line round the land. It is empty inland."""
        points = (toward(360 * n / len(self.coast), far) for n, far in enumerate(self.coast))
        return smooth(tuple((point.real, point.imag) for point in points), True)


def with_prose_changed(plan: Plan, change: Callable[[Text], Text]) -> Plan:
    """A plan's prose is its relationships and its ties."""
    return changed_at(changed_at(plan, "relationships", change), "ties.text", change)


def on_sheet(point: complex, margin: float = 0) -> complex:
    """The nearest point of the sheet that is `margin` inside its edges."""
    corner = complex(EAST - margin, SOUTH - margin)
    return clamp(point, -corner, corner)


def stored(point: complex) -> Point:
    """As a plan keeps it: a pair, to a hundredth of an inch."""
    return round(point.real, 2) + 0.0, round(point.imag, 2) + 0.0


@lru_cache(maxsize=64)
def smooth(points: tuple[Point, ...], loop: bool = False) -> Line:
    """The curve through some stored points. A loop ends where it starts."""
    knots = [complex(*point) for point in points]
    return tuple(knots if len(knots) < 3 else spline(knots, 3, loop) + knots[:loop])
