"""The last step: each link left over buys d6 contours, routes, district borders, names or relationships."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, Protocol, get_args

from gazetteer.dice import Dice
from gazetteer.generate.plan.drop import is_clear
from gazetteer.generate.plan.links import spend
from gazetteer.model.plan import District, Hill, Plan, Route, clamp, rounded, toward
from gazetteer.model.text import Text
from gazetteer.packs.plans import Limits

Purchase = Literal["names", "relationships", "contours", "routes", "districts"]
PURCHASES: tuple[Purchase, ...] = get_args(Purchase)
_STEEPEST = 4


class Voice(Protocol):
    """Whoever makes the choices and finds the words. Features go by their numbers, and None passes."""

    def name(self, plan: Plan) -> tuple[int, Text] | None: ...
    def relationship(self, plan: Plan) -> Text | None: ...
    def route(self, plan: Plan) -> tuple[int, int, Text] | None: ...
    def district(self, plan: Plan) -> tuple[int, Text] | None: ...


def room_for(plan: Plan, limits: Limits, what: Purchase) -> int:
    """How many more the plan can take."""
    count = len(plan.features)
    if what == "names":
        return min(limits.names, count) - sum(bool(feature.name) for feature in plan.features)
    if what == "relationships":
        return limits.relationships - len(plan.relationships)
    if what == "contours":
        return limits.contours - sum(hill.contours for hill in plan.hills)
    if what == "routes":
        return min(limits.routes, count - 1) - len(plan.routes)
    return min(limits.districts, count) - len(plan.districts)


def wanted(plan: Plan, limits: Limits, turn: int) -> list[Purchase]:
    """What there is still room for, starting one further on at each turn."""
    start = turn % len(PURCHASES)
    return [what for what in PURCHASES[start:] + PURCHASES[:start] if room_for(plan, limits, what) > 0]


def buy(dice: Dice, plan: Plan, who: int, what: Purchase, count: int, voice: Voice) -> Plan:
    """Spend one link of a roller's on up to `count` of something."""
    plan = spend(plan, [index == who for index in range(len(plan.rollers))])
    if what == "contours":
        return plan.but(hills=(*plan.hills, *_hills(dice, plan, count)))
    for _ in range(count):
        if what == "names" and (named := voice.name(plan)):
            features = list(plan.features)
            features[named[0] - 1] = replace(features[named[0] - 1], name=named[1])
            plan = plan.but(features=tuple(features))
        elif what == "relationships" and (told := voice.relationship(plan)):
            plan = plan.but(relationships=(*plan.relationships, told))
        elif what == "routes" and (way := voice.route(plan)):
            plan = plan.but(routes=(*plan.routes, _route(dice, plan, *way)))
        elif what == "districts" and (quarter := voice.district(plan)):
            at = rounded(clamp(plan.features[quarter[0] - 1].at, 0.8))
            plan = plan.but(districts=(*plan.districts, District(quarter[1], at)))
        else:
            break
    return plan


def spend_the_rest(dice: Dice, plan: Plan, limits: Limits, voice: Voice) -> Plan:
    """Take everyone's turns for them, until the links run out or nothing more can be added."""
    who, passed = 0, set[Purchase]()
    for turn in range(sum(roller.left for roller in plan.rollers)):
        what = next((what for what in wanted(plan, limits, turn) if what not in passed), None)
        if what is None:
            break
        who = next_turn(plan, who)
        room = room_for(plan, limits, what)
        count = min(dice.d(6), room)
        plan = buy(dice, plan, who, what, count, voice)
        if room_for(plan, limits, what) > room - count:
            passed.add(what)
        who += 1
    return plan


def next_turn(plan: Plan, who: int) -> int:
    """The first roller from `who` onwards, round the table, who has a link left."""
    count = len(plan.rollers)
    return next(index % count for index in range(who, who + count) if plan.rollers[index % count].left > 0)


def _hills(dice: Dice, plan: Plan, contours: int) -> Iterator[Hill]:
    """Each rises away from the middle, from the water and from other hills."""
    taken = [hill.at for hill in plan.hills]
    for left in range(contours, 0, -_STEEPEST):
        for _ in range(8):
            at = rounded(clamp(toward(dice.d(360), dice.uniform(2.4, 5.5)), 0.3))
            low = [*(point for river in plan.rivers for point in river), *taken]
            if plan.inland(at) > 1.3 and all(math.dist(at, point) > 2.2 for point in low) and is_clear(plan, at):
                break
        taken.append(at)
        yield Hill(at, min(left, _STEEPEST))


def _route(dice: Dice, plan: Plan, first: int, second: int, name: Text) -> Route:
    (ax, ay), (bx, by) = plan.features[first - 1].at, plan.features[second - 1].at
    aside = dice.uniform(-0.14, 0.14)
    x, y = (ax + bx) / 2 - (by - ay) * aside, (ay + by) / 2 + (bx - ax) * aside
    if (wet := 0.5 - plan.inland((x, y))) > 0:
        pull = 1 - wet / (math.hypot(x, y) or 1)
        x, y = x * pull, y * pull
    return Route(name, (first, second), ((ax, ay), rounded((x, y)), (bx, by)))
