"""The rolled features that stand at a point: where each lies, which way it faces, and how large it is."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from gazetteer.dice import Dice
from gazetteer.draw.geometry import jittered, paced
from gazetteer.draw.plan.scale import INCH, scaled, within
from gazetteer.draw.plan.site import LANDMARK, WATER, PlanSite
from gazetteer.draw.plan.symbols import Material, symbol_parts
from gazetteer.model.geometry import Line, heading, nearest, unit
from gazetteer.model.plan import Feature, smooth

_RADII = {
    "statue": 5.5, "tree": 7, "frame": 6, "fire": 5.5, "house": 6, "well": 4.5, "shrine": 5.5, "tower": 6,
    "mill": 7, "gate": 7, "bridge": 6, "ford": 6, "quay": 6, "boulder": 7, "windmill": 8,
}  # fmt: skip
_OPEN = ("square", "green", "pond", "mound", "grove", "pit", "stones", "tents", "cave", "ship", "bones")
_ON_WATER = ("bridge", "ford", "quay")
_UPRIGHT = ("pond", "pit", "boulder", "dome")
"""Their ripples or shadows lie the same way on every plan."""
_LARGE, _LARGEST_GROUP = 24, 23


@dataclass(frozen=True, slots=True)
class Landmark:
    """`along` is the way that it faces, or that its line runs.

    Its symbol is drawn once for each of the `copies`: a middle, and the step from there to the front of the symbol.
    """

    number: int
    symbol: str
    at: complex
    along: complex
    radius: float
    copies: tuple[tuple[complex, complex], ...]
    decay: float


def place_landmarks(dice: Dice, site: PlanSite) -> list[Landmark]:
    """A higher face makes a larger symbol, and the key feature is the largest."""
    found = []
    for number, feature in enumerate(site.plan.features, 1):
        if feature.points or not within(at := feature.point * INCH):
            continue
        radius = _RADII.get(feature.symbol, 10) * (0.5 + 0.55 * site.grain + 0.06 * feature.face)
        radius *= 1 if number > 1 else 1.6 if feature.symbol in _OPEN else 1.35
        radius = max(radius, feature.feet / site.plan.feet * INCH / 2)
        along, ashore = _facing(site, feature) or heading(dice.uniform(0, math.tau)), feature.symbol not in _ON_WATER
        afloat = site.at(at) == WATER and (ashore or feature.symbol == "quay") and not feature.feet
        if afloat or abs(site.plan.inland(feature.point)) < 0.1:
            along *= 1 if (along * 1j / unit(-at)).real > 0 else -1
            in_river = abs(site.plan.inland(feature.point)) > 0.1
            at += along * 1j * (site.river_width / 2 * in_river + radius * 0.7 * ashore)
        if feature.count == 1:
            copies = [(at, along * radius)]
        elif feature.symbol == "gate":
            copies = [(at, along * radius), *_other_gates(site, feature, radius)]
        else:
            radius = min(_LARGEST_GROUP * (1.4 if number == 1 else 1), radius * math.sqrt(feature.count) * 1.2)
            copies = _group(dice, feature.count, at, along * radius)
        found.append(Landmark(number, feature.symbol, at, along, radius, tuple(copies), site.decay_of(feature)))
    for landmark in found:
        if landmark.symbol not in (*_ON_WATER, "gate"):
            site.claim(landmark.at, landmark.radius + 1, LANDMARK)
    return found


def _group(dice: Dice, count: int, middle: complex, reach: complex) -> list[tuple[complex, complex]]:
    """In one row if there are few, and else in several."""
    columns = count if count < 4 else math.ceil(math.sqrt(count))
    rows, step = math.ceil(count / columns), reach * 1.7 / columns
    places = (complex(n % columns - (columns - 1) / 2, n // columns - (rows - 1) / 2) for n in range(count))
    return [(middle + step * jittered(place, dice, 0.08), step * dice.uniform(0.38, 0.46)) for place in places]


def _other_gates(site: PlanSite, gate: Feature, radius: float) -> list[tuple[complex, complex]]:
    """Evenly round the wall from the first."""
    rings = [scaled(feature.course) for feature in site.plan.features if feature.loop]
    steps = [step for ring in rings[:1] for step in pairwise(paced(ring, 5))]
    first = min(range(len(steps)), key=lambda n: abs(steps[n][0] - gate.point * INCH), default=0)
    others = (steps[(first + len(steps) * n // gate.count) % len(steps)] for n in range(1, gate.count) if steps)
    return [(a, unit(b - a) * radius) for a, b in others]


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
    for middle, front in landmark.copies:
        scale = abs(front) if landmark.symbol in _UPRIGHT else front
        for part, shape in symbol_parts(dice, landmark.symbol, large=abs(front) > _LARGE):
            yield part, [middle + point * scale for point in shape]
