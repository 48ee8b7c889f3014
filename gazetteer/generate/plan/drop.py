"""The dice drop: links are thrown on the sheet, and the strong ones become points, lines or points on lines."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from gazetteer.dice import Dice
from gazetteer.generate.plan.links import spend
from gazetteer.model.geometry import Line, between, dot, heading, nearest, runs, unit
from gazetteer.model.grid import Point
from gazetteer.model.plan import EAST, SOUTH, Feature, Form, Plan, on_sheet, smooth, stored
from gazetteer.model.symbols import PlanSymbol
from gazetteer.model.text import Text

SPREAD = 1.95
"""Standard deviations from the middle to each edge, which leaves one die in ten off the sheet."""
DIE = 0.8
"""Inches that a die keeps clear of others."""
_BOUNCES = 20
_LOOP_STEP = math.tau / 11


@dataclass(frozen=True, slots=True)
class FeatureSpec:
    """An entry of the feature list. Its examples take the `labels` in turn. `on` picks the lines for `along`."""

    labels: Sequence[Text]
    symbol: PlanSymbol = "house"
    form: Form = "punctal"
    on: str = ""
    trade: str = ""


@dataclass(frozen=True, slots=True)
class Die:
    face: int
    at: complex
    by: Text


def roll_for(
    dice: Dice, plan: Plan, spec: FeatureSpec, links: Sequence[int], free: Sequence[int]
) -> tuple[Plan, list[Die]]:
    """Each roller spends their `links` and adds their `free` ones, and all are thrown at once."""
    plan = spend(plan, links)
    thrown: list[Die] = []
    strong: list[complex] = []
    for roller, paid, given in zip(plan.rollers, links, free, strict=True):
        for _ in range(paid + given):
            face = dice.d(6)
            at = _landing_point(dice, plan, spec, strong) if face <= plan.size else scatter(dice)
            thrown.append(Die(face, at, roller.name))
            strong += [at] * (face <= plan.size)
    return add_features(plan, spec, thrown), thrown


def scatter(dice: Dice) -> complex:
    far, angle = math.sqrt(-2 * math.log(1 - dice.random())) / SPREAD, dice.random() * math.tau
    return _from_middle(far, angle)


def _from_middle(share: float, angle: float) -> complex:
    """A `share` of 1 is on the oval that touches the sheet's edges."""
    return complex(*stored(complex(EAST * share * math.cos(angle), SOUTH * share * math.sin(angle))))


def _landing_point(dice: Dice, plan: Plan, spec: FeatureSpec, others: Sequence[complex]) -> complex:
    """A die bounces off water, lines and other dice. Bouncing never takes it over an edge, so those odds are kept."""
    if spec.form == "loop":
        return _round_the_middle(dice, plan, others)
    taken = [*others, *(feature.point for feature in plan.features)]
    lines = lines_for(plan, spec.on) if spec.form == "along" else []
    at = scatter(dice)
    if at != on_sheet(at) and not lines and plan.inland(at) > 0:
        return at
    walls = [] if spec.form != "punctal" else [f.course for f in plan.features if f.points and f.symbol != "street"]
    for _ in range(_BOUNCES):
        spot = nearest(at, lines).at if lines else on_sheet(at, 0.3)
        free = all(abs(spot - other) > DIE for other in taken)
        if free and is_dry(plan, spot, spec.on) and nearest(spot, walls).gap > 0.4:
            return spot
        at = scatter(dice)
    return spot if lines or plan.inland(spot) > 0 else spot / 4


def is_dry(plan: Plan, at: complex, on: str = "") -> bool:
    """Clear of any water but the one that it is meant to stand on."""
    rivers = ([complex(*point) for point in river] for river in plan.rivers)
    return (on == "shore" or plan.inland(at) > 0.45) and (on == "river" or nearest(at, rivers).gap > 0.55)


def _round_the_middle(dice: Dice, plan: Plan, others: Sequence[complex]) -> complex:
    """Dice for a loop are thrown wide, so that it holds the key feature."""
    for _ in range(_BOUNCES):
        angle, far = dice.random() * math.tau, dice.uniform(0.6, 0.9) - 0.16 * (plan.size == 1)
        at = _from_middle(far, angle)
        if all(abs(at - other) > 2 * DIE for other in others) and is_dry(plan, at):
            break
    return at


def lines_for(plan: Plan, on: str) -> list[Line]:
    """The stretches on the sheet of the river, shore or roads, or of features with this symbol or label; or of all."""
    courses = [f.course for f in plan.features if f.points and on in ("", f.symbol, f.label.casefold())]
    if on in ("", "shore") and plan.coast:
        courses.append(plan.shore)
    for kind, lines in (("river", plan.rivers), ("road", plan.roads)):
        if on in ("", kind):
            courses += map(smooth, lines)

    def usable(point: complex) -> bool:
        clear_of_edges = abs(point.real) < EAST - 0.2 and abs(point.imag) < SOUTH - 0.2
        return clear_of_edges and (on == "shore" or plan.inland(point) > 0)

    return [run for course in courses for run in runs(course, map(usable, course))]


def add_features(plan: Plan, spec: FeatureSpec, thrown: Sequence[Die]) -> Plan:
    """Add what the strong dice show. A point along a line stays where it fell if there is no line to move to."""
    strong = [die for die in thrown if die.face <= plan.size]
    if not strong:
        return plan
    if spec.form in ("linear", "loop"):
        found = [_join(spec, strong)]
    else:
        lines = lines_for(plan, spec.on) if spec.form == "along" else []
        found = [
            Feature(label, stored(nearest(die.at, lines).at), spec.symbol, die.face, (die.by,), trade=spec.trade)
            for label, die in zip([*spec.labels] * len(strong), strong, strict=False)
        ]
    return replace(plan, features=(*plan.features, *found))


def _join(spec: FeatureSpec, strong: Sequence[Die]) -> Feature:
    spots, face = [die.at for die in strong], max(die.face for die in strong)
    at = min(spots, key=lambda spot: spot != on_sheet(spot))
    points = loop_through(spots) if spec.form == "loop" else _line(spots, face) if at == on_sheet(at) else []
    by = tuple(dict.fromkeys(die.by for die in strong))
    course = tuple(map(stored, points))
    return Feature(spec.labels[0], stored(at), spec.symbol, face, by, "", spec.trade, course, spec.form == "loop")


def _line(spots: Sequence[complex], face: int) -> list[complex]:
    """From one of the two farthest dice to the other. A lone die makes an arc about the middle, longer by its face."""
    if len(spots) > 1:
        a, b = max(combinations(spots, 2), key=lambda pair: abs(pair[0] - pair[1]))
        ordered = sorted(spots, key=lambda spot: dot(spot, b - a))
        return ordered if len(spots) > 2 else [ordered[0], between(a, b) - (b - a) * 1j / 9, ordered[1]]
    at = spots[0]
    outward = unit(at) * (1.1 + face / 5)
    return [at + outward * (1j - 0.25), at, at + outward * (-1j - 0.25)]


def loop_through(spots: Sequence[complex]) -> list[complex]:
    """Round the middle through every die, with more points in the gaps to keep it gentle."""
    polar = sorted(cmath.polar(complex(spot.real / EAST, spot.imag / SOUTH))[::-1] for spot in spots)
    points = []
    for (start, near), (end, far) in zip(polar, [*polar[1:], (polar[0][0] + math.tau, polar[0][1])], strict=True):
        steps = max(1, round((end - start) / _LOOP_STEP))
        for step in range(steps):
            angle = start + (end - start) * step / steps
            reach = near + (far - near) * step / steps + (0.075 * math.sin(4 * angle + 99 * near) if step else 0)
            points.append(_from_middle(min(reach, 0.92), angle))
    return points


def centre(dice: Dice, spec: FeatureSpec, size: int, name: Text = "") -> Feature:
    """The key feature: in the middle of the sheet or, if it is a line, through it."""
    points: list[Point] = []
    if spec.form == "linear":
        angle = dice.uniform(0, math.pi)
        for along in (-7.0, -4.5, -2.2, 0.0, 2.2, 4.5, 7.0):
            aside = along and dice.uniform(-0.6, 0.6)
            points.append(stored(complex(along, aside) * heading(angle)))
    elif spec.form == "loop":
        points = [stored(point) for point in loop_through([-1.3j])]
    return Feature(spec.labels[0], (0.0, 0.0), spec.symbol, size, (), name, spec.trade, (*points,), spec.form == "loop")
