"""The dice drop: links are thrown on the sheet, and the strong ones are marked as points, lines or points on lines."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, groupby

from gazetteer.dice import Dice
from gazetteer.generate.plan.links import spend
from gazetteer.model.grid import Point
from gazetteer.model.plan import EAST, SOUTH, Feature, Form, Plan, Symbol, clamp, nearest, rounded, smooth
from gazetteer.model.text import Text

SPREAD = 1.95
"""Standard deviations from the middle to each edge, which leaves one die in ten off the sheet."""
DIE = 0.8
"""Inches that a die keeps clear of others."""
_BOUNCES = 20
_LOOP_STEP = math.tau / 11


@dataclass(frozen=True, slots=True)
class Wish:
    """An entry of the feature list. Its examples take the `labels` in turn. `on` picks the lines for `along`."""

    labels: Sequence[Text]
    symbol: Symbol = "house"
    form: Form = "punctal"
    on: str = ""
    trade: str = ""


@dataclass(frozen=True, slots=True)
class Die:
    face: int
    at: Point
    by: Text


def roll_for(dice: Dice, plan: Plan, wish: Wish, links: Sequence[int], free: Sequence[int]) -> tuple[Plan, list[Die]]:
    """Each roller spends their `links` and adds their `free` ones, and all are thrown at once."""
    plan = spend(plan, links)
    thrown: list[Die] = []
    strong: list[Point] = []
    for roller, paid, given in zip(plan.rollers, links, free, strict=True):
        for _ in range(paid + given):
            face = dice.d(6)
            at = _come_to_rest(dice, plan, wish, strong) if face <= plan.size else scatter(dice)
            thrown.append(Die(face, at, roller.name))
            strong += [at] * (face <= plan.size)
    return mark(plan, wish, thrown), thrown


def scatter(dice: Dice) -> Point:
    far, angle = math.sqrt(-2 * math.log(1 - dice.random())) / SPREAD, dice.random() * math.tau
    return rounded((EAST * far * math.cos(angle), SOUTH * far * math.sin(angle)))


def is_clear(plan: Plan, at: Point) -> bool:
    """Whether a point is on dry land."""
    return _dry(plan, at, "")


def _come_to_rest(dice: Dice, plan: Plan, wish: Wish, others: Sequence[Point]) -> Point:
    """A die bounces off water, lines and other dice. Bouncing never takes it over an edge, so those odds are kept."""
    if wish.form == "loop":
        return _round_the_middle(dice, plan, others)
    taken = [*others, *(feature.at for feature in plan.features)]
    lines = lines_for(plan, wish.on) if wish.form == "along" else []
    at = scatter(dice)
    if at != clamp(at) and not lines and plan.inland(at) > 0:
        return at
    walls = [] if wish.form != "punctal" else [f.course for f in plan.features if f.points and f.symbol != "street"]
    for _ in range(_BOUNCES):
        spot = nearest(at, lines)[1] if lines else clamp(at, 0.3)
        free = all(math.dist(spot, other) > DIE for other in taken)
        if free and _dry(plan, spot, wish.on) and nearest(spot, walls)[0] > 0.4:
            return rounded(spot)
        at = scatter(dice)
    return rounded(spot if lines or plan.inland(spot) > 0 else (spot[0] / 4, spot[1] / 4))


def _dry(plan: Plan, at: Point, on: str) -> bool:
    """Clear of any water but the one that it is meant to stand on."""
    return (on == "shore" or plan.inland(at) > 0.45) and (on == "river" or nearest(at, plan.rivers)[0] > 0.55)


def _round_the_middle(dice: Dice, plan: Plan, others: Sequence[Point]) -> Point:
    """Dice for a loop are thrown wide, so that it holds the key feature."""
    for _ in range(_BOUNCES):
        angle, far = dice.random() * math.tau, dice.uniform(0.6, 0.9) - 0.16 * (plan.size == 1)
        at = rounded((EAST * far * math.cos(angle), SOUTH * far * math.sin(angle)))
        if all(math.dist(at, other) > 2 * DIE for other in others) and is_clear(plan, at):
            break
    return at


def lines_for(plan: Plan, on: str) -> list[Sequence[Point]]:
    """The stretches on the sheet of the river, shore or roads, or of features with this symbol or label; or of all."""
    courses = [f.course for f in plan.features if f.points and on in ("", f.symbol, f.label.casefold())]
    if on in ("", "shore") and plan.coast:
        courses.append(plan.shore)
    for kind, lines in (("river", plan.rivers), ("road", plan.roads)):
        if on in ("", kind):
            courses += map(smooth, lines)

    def usable(point: Point) -> bool:
        return abs(point[0]) < EAST - 0.2 and abs(point[1]) < SOUTH - 0.2 and (on == "shore" or plan.inland(point) > 0)

    runs = (list(run) for course in courses for inside, run in groupby(course, usable) if inside)
    return [run for run in runs if len(run) > 1]


def mark(plan: Plan, wish: Wish, thrown: Sequence[Die]) -> Plan:
    """Add what the strong dice show. A point along a line stays where it fell if there is no line to move to."""
    strong = [die for die in thrown if die.face <= plan.size]
    if not strong:
        return plan
    if wish.form in ("linear", "loop"):
        found = [_join(wish, strong)]
    else:
        lines = lines_for(plan, wish.on) if wish.form == "along" else []
        found = [
            Feature(label, rounded(nearest(die.at, lines)[1]), wish.symbol, die.face, (die.by,), trade=wish.trade)
            for label, die in zip([*wish.labels] * len(strong), strong, strict=False)
        ]
    return plan.but(features=(*plan.features, *found))


def _join(wish: Wish, strong: Sequence[Die]) -> Feature:
    spots, face = [die.at for die in strong], max(die.face for die in strong)
    at = min(spots, key=lambda spot: spot != clamp(spot))
    points = _loop(spots) if wish.form == "loop" else _line(spots, face) if at == clamp(at) else []
    by = tuple(dict.fromkeys(die.by for die in strong))
    course = tuple(map(rounded, points))
    return Feature(wish.labels[0], at, wish.symbol, face, by, "", wish.trade, course, wish.form == "loop")


def _line(spots: Sequence[Point], face: int) -> list[Point]:
    """From one of the two farthest dice to the other. A lone die makes an arc about the middle, longer by its face."""
    if len(spots) > 1:
        (ax, ay), (bx, by) = max(combinations(spots, 2), key=lambda pair: math.dist(*pair))
        ordered = sorted(spots, key=lambda spot: spot[0] * (bx - ax) + spot[1] * (by - ay))
        bow = (ax + bx) / 2 + (by - ay) / 9, (ay + by) / 2 - (bx - ax) / 9
        return ordered if len(spots) > 2 else [ordered[0], bow, ordered[1]]
    (x, y), half = spots[0], 1.1 + face / 5
    far = math.hypot(x, y) or 1
    dx, dy = half * x / far, half * y / far
    return [(x - dy - dx / 4, y + dx - dy / 4), (x, y), (x + dy - dx / 4, y - dx - dy / 4)]


def _loop(spots: Sequence[Point]) -> list[Point]:
    """Round the middle through every die, with more points in the gaps to keep it gentle."""
    polar = sorted((math.atan2(y / SOUTH, x / EAST), math.hypot(x / EAST, y / SOUTH)) for x, y in spots)
    points = []
    for (start, near), (end, far) in zip(polar, [*polar[1:], (polar[0][0] + math.tau, polar[0][1])], strict=True):
        steps = max(1, round((end - start) / _LOOP_STEP))
        for step in range(steps):
            angle = start + (end - start) * step / steps
            reach = near + (far - near) * step / steps + (0.075 * math.sin(4 * angle + 99 * near) if step else 0)
            reach = min(reach, 0.92)
            points.append((EAST * reach * math.cos(angle), SOUTH * reach * math.sin(angle)))
    return points


def centre(dice: Dice, wish: Wish, size: int, name: Text = "") -> Feature:
    """The key feature: in the middle of the sheet or, if it is a line, through it."""
    points: list[Point] = []
    if wish.form == "linear":
        angle = dice.uniform(0, math.pi)
        for along in (-7.0, -4.5, -2.2, 0.0, 2.2, 4.5, 7.0):
            aside = along and dice.uniform(-0.6, 0.6)
            x, y = along * math.cos(angle) - aside * math.sin(angle), along * math.sin(angle) + aside * math.cos(angle)
            points.append(rounded((x, y)))
    elif wish.form == "loop":
        points = [rounded(point) for point in _loop([(0.0, -1.3)])]
    return Feature(wish.labels[0], (0.0, 0.0), wish.symbol, size, (), name, wish.trade, (*points,), wish.form == "loop")
