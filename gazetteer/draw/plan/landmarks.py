"""The rolled features that stand at a point: where each lies, which way it faces, and the parts of its symbol."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from gazetteer.dice import Dice
from gazetteer.draw.geometry import blob, rectangle
from gazetteer.draw.plan.scale import INCH, within
from gazetteer.draw.plan.site import LANDMARK, WATER, PlanSite
from gazetteer.model.geometry import Line, heading, nearest, unit
from gazetteer.model.plan import Feature, smooth

Material = Literal["paving", "lawn", "water", "ripple", "building", "stone", "detail", "tree"]
_RADII = {"house": 6, "well": 4.5, "shrine": 5.5, "tower": 6, "mill": 7, "gate": 7, "bridge": 6, "ford": 6, "quay": 6}
_OPEN = ("square", "green", "pond", "mound", "grove", "pit", "stones", "tents")
_ON_WATER = ("bridge", "ford", "quay")


@dataclass(frozen=True, slots=True)
class Landmark:
    """`along` is the way that it faces, or that its line runs."""

    number: int
    symbol: str
    at: complex
    along: complex
    radius: float


def place_landmarks(dice: Dice, site: PlanSite) -> list[Landmark]:
    """A higher face makes a larger symbol, and the key feature is the largest."""
    found = []
    for number, feature in enumerate(site.plan.features, 1):
        if feature.points or not within(at := feature.point * INCH):
            continue
        radius = _RADII.get(feature.symbol, 10) * (0.5 + 0.55 * site.grain + 0.06 * feature.face)
        radius *= 1 if number > 1 else 1.6 if feature.symbol in _OPEN else 1.35
        along, ashore = _facing(site, feature) or heading(dice.uniform(0, math.tau)), feature.symbol not in _ON_WATER
        if (site.at(at) == WATER and (ashore or feature.symbol == "quay")) or abs(
            site.plan.inland(feature.point)
        ) < 0.1:
            along *= 1 if (along * 1j / unit(-at)).real > 0 else -1
            in_river = abs(site.plan.inland(feature.point)) > 0.1
            at += along * 1j * (site.river_width / 2 * in_river + radius * 0.7 * ashore)
        found.append(Landmark(number, feature.symbol, at, along, radius))
    for landmark in found:
        if landmark.symbol not in (*_ON_WATER, "gate"):
            site.claim(landmark.at, landmark.radius + 1, LANDMARK)
    return found


def _facing(site: PlanSite, feature: Feature) -> complex | None:
    """The run of the line that it stands on. A gate on a road stands across it."""
    plan = site.plan
    lines = [*map(smooth, plan.rivers), *(other.course for other in plan.features), plan.shore]
    for courses, turn in ((lines, 1), (map(smooth, plan.roads), 1j if feature.symbol == "gate" else 1)):
        gap, _, along = nearest(feature.point, courses)
        if gap < 0.05:
            return unit(along) * turn
    return None


def parts(dice: Dice, landmark: Landmark) -> Iterator[tuple[Material, Line]]:
    """The symbol, part by part, in its place on the drawing."""
    scale = landmark.radius * (1 if landmark.symbol == "pond" else landmark.along)
    for part, shape in _symbol(dice, landmark.symbol):
        yield part, [landmark.at + point * scale for point in shape]


def _ring(count: int, radius: float, at: complex = 0) -> list[complex]:
    return [at + radius * heading(math.tau * (n + 0.5) / count) for n in range(count)]


def _symbol(dice: Dice, symbol: str) -> list[tuple[Material, Line]]:
    """Each fits a circle of radius 1, and lies along the x axis. On a shore, the land is towards +y."""
    hachures: list[tuple[Material, Line]] = [("detail", [at * 0.62, at * 0.95]) for at in _ring(14, 1)]
    match symbol:
        case "hall":
            return [("building", rectangle(0, 1, 1.8, 0.8)), ("building", rectangle(0.58j, 1j, 0.36, 0.5))]
        case "court":
            wings = (
                rectangle(-0.52j, 1, 1.6, 0.46),
                rectangle(-0.58 + 0.2j, 1j, 0.98, 0.44),
                rectangle(0.58 + 0.2j, 1j, 0.98, 0.44),
            )
            return [("paving", rectangle(0, 1, 1.5, 1.4)), *(("building", wing) for wing in wings)]
        case "temple":
            half = [-0.9 + 0.3j, -0.1 + 0.3j, -0.1 + 0.62j, 0.45 + 0.62j, 0.45 + 0.3j, 0.75 + 0.3j, 0.95 + 0.13j]
            nave = [*half, *(point.conjugate() for point in reversed(half))]
            return [("paving", _ring(10, 1.05)), ("building", nave), ("stone", _ring(8, 0.27, 0.18))]
        case "shrine":
            return [("paving", _ring(4, 1.2)), ("building", _ring(4, 0.62))]
        case "tower":
            return [("building", _ring(10, 0.9)), ("stone", _ring(8, 0.42))]
        case "keep":
            turrets: list[tuple[Material, Line]] = [("building", _ring(8, 0.26, at)) for at in _ring(4, 0.9)]
            return [("paving", _ring(4, 0.95)), ("building", rectangle(0, 1, 0.75, 0.65)), *turrets]
        case "mill":
            return [
                ("building", rectangle(0, 1, 1.4, 1)),
                ("stone", rectangle(-0.72j, 1, 1, 0.36)),
                ("detail", [-0.5j, -0.9j]),
            ]
        case "yard":
            stacks: list[tuple[Material, Line]] = [("stone", _ring(5, 0.15, x + 0.3j)) for x in (-0.45, 0, 0.45)]
            return [("paving", rectangle(0, 1, 1.6, 1.3)), ("building", rectangle(-0.2 - 0.38j, 1, 1.2, 0.54)), *stacks]
        case "square":
            stalls: list[tuple[Material, Line]] = [
                ("building", rectangle(at, unit(at) * 1j, 0.28, 0.17)) for at in _ring(6, 0.55)
            ]
            return [("paving", blob(dice, 0, 1.05, 6, 0.06)), *stalls, ("stone", _ring(6, 0.13))]
        case "green":
            return [("lawn", blob(dice, 0, 0.97, 12, 0.07)), ("tree", [0.4 + 0.2j])]
        case "pond":
            ripples: list[tuple[Material, Line]] = [("ripple", [at - 0.2, at + 0.2]) for at in _ring(3, 0.33)]
            return [("water", blob(dice, 0, 0.85, 16)), *ripples]
        case "well":
            return [("paving", _ring(8, 1.25)), ("stone", _ring(10, 0.8)), ("water", _ring(8, 0.45))]
        case "stones":
            return [("stone", rectangle(at, unit(at) * 1j, 0.34, 0.22)) for at in _ring(8, 0.78)]
        case "grove":
            return [("lawn", blob(dice, 0, 1, 10, 0.05)), ("tree", [0, *_ring(5, 0.55)])]
        case "graves":
            rows = (complex(x, y) for x in (-0.54, -0.18, 0.18, 0.54) for y in (-0.3, 0.3))
            return [("lawn", rectangle(0, 1, 1.6, 1.3)), *(("stone", rectangle(at, 1, 0.17, 0.34)) for at in rows)]
        case "garden":
            beds: list[tuple[Material, Line]] = [
                ("detail", [x - 0.45j, x + 0.45j]) for x in (-0.56, -0.28, 0, 0.28, 0.56)
            ]
            return [("lawn", rectangle(0, 1, 1.6, 1.3)), *beds]
        case "pit":
            return [("paving", _ring(14, 0.97)), ("stone", blob(dice, 0, 0.45, 8)), *hachures]
        case "mound":
            return [("lawn", _ring(14, 0.97)), ("detail", [*_ring(10, 0.5), _ring(10, 0.5)[0]]), *hachures]
        case "tents":
            pitches = (0, *_ring(5, 0.7))
            seams: list[tuple[Material, Line]] = [
                ("detail", [at - to, at + to]) for at in pitches for to in _ring(6, 0.29)[:3]
            ]
            return [*(("building", _ring(6, 0.29, at)) for at in pitches), *seams]
        case "gate":
            return [("building", rectangle(side, 1j, 1.2, 0.75)) for side in (-0.65, 0.65)]
        case "bridge":
            return [
                ("paving", rectangle(0, 1j, 3, 0.8)),
                *(("stone", rectangle(x, 1j, 3.2, 0.2)) for x in (-0.45, 0.45)),
            ]
        case "ford":
            return [("stone", _ring(5, 0.19, y * 1j + y * y / 5)) for y in (-1, -0.5, 0, 0.5, 1)]
        case "quay":
            piers: list[tuple[Material, Line]] = [("stone", rectangle(x - 0.6j, 1j, 1.1, 0.32)) for x in (-0.7, 0.7)]
            return [
                *piers,
                ("stone", rectangle(0.1j, 1, 2.4, 0.5)),
                ("building", [-0.2j, 0.2 - 0.7j, -1.3j, -0.2 - 0.7j]),
            ]
    return [("building", rectangle(0, 1, 1.7, 1.1))]
