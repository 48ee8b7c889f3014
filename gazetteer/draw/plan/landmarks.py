"""The rolled features that stand at a point: where each lies, which way it faces, and how large it is."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from gazetteer.dice import Dice
from gazetteer.draw.plan.scale import INCH, within
from gazetteer.draw.plan.site import LANDMARK, WATER, PlanSite
from gazetteer.draw.plan.symbols import Material, symbol_parts
from gazetteer.model.geometry import Line, heading, nearest, unit
from gazetteer.model.plan import Feature, smooth

_RADII = {
    "statue": 5.5, "tree": 7, "frame": 6, "fire": 5.5, "house": 6, "well": 4.5, "shrine": 5.5, "tower": 6,
    "mill": 7, "gate": 7, "bridge": 6, "ford": 6, "quay": 6,
}  # fmt: skip
_OPEN = ("square", "green", "pond", "mound", "grove", "pit", "stones", "tents", "cave", "ship", "bones")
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
    for part, shape in symbol_parts(dice, landmark.symbol):
        yield part, [landmark.at + point * scale for point in shape]
