"""The last step: each link left over buys d6 contours, routes, district borders, names or relationships."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, Protocol, get_args

from gazetteer.dice import Dice
from gazetteer.generate.plan.drop import is_dry
from gazetteer.generate.plan.links import spend
from gazetteer.model.geometry import between, toward, unit
from gazetteer.model.plan import District, Hill, Plan, Route, on_sheet, stored
from gazetteer.model.text import Text
from gazetteer.packs.plans import Limits

Purchase = Literal["names", "relationships", "contours", "routes", "districts"]
PURCHASES: tuple[Purchase, ...] = get_args(Purchase)
_STEEPEST = 4


class Chooser(Protocol):
    """Decides what a leftover link buys: the tables, or the players. Features go by their numbers, and None passes."""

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


def with_room(plan: Plan, limits: Limits, turn: int) -> list[Purchase]:
    """What there is still room for, starting one further on at each turn."""
    start = turn % len(PURCHASES)
    return [what for what in PURCHASES[start:] + PURCHASES[:start] if room_for(plan, limits, what) > 0]


def buy(dice: Dice, plan: Plan, who: int, what: Purchase, count: int, chooser: Chooser) -> Plan:
    """Spend one link of a roller's on up to `count` of something."""
    plan = spend(plan, [index == who for index in range(len(plan.rollers))])
    if what == "contours":
        return replace(plan, hills=(*plan.hills, *_hills(dice, plan, count)))
    for _ in range(count):
        if what == "names" and (named := chooser.name(plan)):
            features = list(plan.features)
            features[named[0] - 1] = replace(features[named[0] - 1], name=named[1])
            plan = replace(plan, features=tuple(features))
        elif what == "relationships" and (told := chooser.relationship(plan)):
            plan = replace(plan, relationships=(*plan.relationships, told))
        elif what == "routes" and (way := chooser.route(plan)):
            plan = replace(plan, routes=(*plan.routes, _route(dice, plan, *way)))
        elif what == "districts" and (quarter := chooser.district(plan)):
            at = stored(on_sheet(plan.features[quarter[0] - 1].point, 0.8))
            plan = replace(plan, districts=(*plan.districts, District(quarter[1], at)))
        else:
            break
    return plan


def spend_the_rest(dice: Dice, plan: Plan, limits: Limits, chooser: Chooser) -> Plan:
    """Take everyone's turns for them, until the links run out or nothing more can be added."""
    who, passed = 0, set[Purchase]()
    for turn in range(sum(roller.left for roller in plan.rollers)):
        what = next((what for what in with_room(plan, limits, turn) if what not in passed), None)
        if what is None:
            break
        who = next_turn(plan, who)
        room = room_for(plan, limits, what)
        count = min(dice.d(6), room)
        plan = buy(dice, plan, who, what, count, chooser)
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
    taken = [complex(*hill.at) for hill in plan.hills]
    for left in range(contours, 0, -_STEEPEST):
        for _ in range(8):
            at = on_sheet(toward(dice.d(360), dice.uniform(2.4, 5.5)), 0.3)
            low = [*(complex(*point) for river in plan.rivers for point in river), *taken]
            if plan.inland(at) > 1.3 and all(abs(at - point) > 2.2 for point in low) and is_dry(plan, at):
                break
        taken.append(at)
        yield Hill(stored(at), min(left, _STEEPEST))


def _route(dice: Dice, plan: Plan, first: int, second: int, name: Text) -> Route:
    """A slight curve between two features, whose middle is kept on land."""
    a, b = plan.features[first - 1].point, plan.features[second - 1].point
    middle = between(a, b) + (b - a) * 1j * dice.uniform(-0.14, 0.14)
    middle -= unit(middle) * max(0, 0.5 - plan.inland(middle))
    return Route(name, (first, second), (stored(a), stored(middle), stored(b)))
