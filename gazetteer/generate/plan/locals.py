"""A region's own plans, rolled by three local groups or, for a ruin, by its former people."""

from collections import Counter
from collections.abc import Callable, Sequence, Set
from dataclasses import replace

from gazetteer.dice import Dice, look_up
from gazetteer.generate.plan.drop import FeatureSpec, centre, lines_for, roll_for
from gazetteer.generate.plan.free_ground import roll_plots
from gazetteer.generate.plan.leftovers import spend_the_rest
from gazetteer.generate.plan.links import grant, roll_links, share_out, to_spare
from gazetteer.generate.plan.surroundings import add_surroundings
from gazetteer.generate.plan.tables import TableChooser
from gazetteer.model.condition import holds
from gazetteer.model.facts import settlement_facts
from gazetteer.model.land import Surroundings
from gazetteer.model.places import Settlement
from gazetteer.model.plan import Plan
from gazetteer.model.text import ref
from gazetteer.packs.content import Content
from gazetteer.packs.facts import letter_facts
from gazetteer.packs.plans import CENTRES, FEATURES, GROUPS, PLAN_RULES, TEMPLES, FeatureRow
from gazetteer.packs.rules import TERRAINS
from gazetteer.packs.steering import comic_share
from gazetteer.packs.words import WORDS

FEWEST = 5
"""Features that must stand, beside the key feature."""
_MOST_TEMPLES = 10
_LONG_GONE = frozenset(("old", "ancient", "forgotten"))


def roll_plan(
    dice: Dice,
    content: Content,
    surroundings: Surroundings,
    settlement: Settlement | None,
    gods: Sequence[str],
    invent: Callable[[], str],
    told: Counter[str] | None = None,
) -> Plan:
    """The plan of a settlement or ruin or, with no settlement, of the ground above a dungeon."""
    rules, terrain = content[PLAN_RULES], content[TERRAINS][surroundings.terrain]
    facts = plan_facts(content, surroundings, settlement)
    chooser = TableChooser(dice, content, facts, invent, terrain, told)
    people = settlement.population if settlement else 0
    size = look_up(rules.sizes.get(settlement.size if settlement else "dungeon", {0: 1}), people)
    limits = look_up(rules.limits, size)
    groups = _groups(chooser)
    plan = Plan(
        size,
        look_up(rules.feet, people),
        terrain=surroundings.terrain,
        population=people,
        ruin_age=settlement.ruin_age if settlement else "forgotten",
        rollers=tuple(roll_links(dice, size, name) for name in groups),
    )
    plan = add_surroundings(dice, plan, surroundings)
    if centres := _suited(content[CENTRES], facts):
        key = dice.pick([row for row in centres if row.needed] or centres)
        plan = replace(plan, features=(centre(dice, _spec(chooser, key), size),))
    plan = _work_down_the_list(chooser, plan, gods, list(groups.values()), limits.features)
    plan = spend_the_rest(dice, plan, replace(limits, contours=min(limits.contours, 2 * terrain.height)), chooser)
    middle = bool(centres) and not key.needed and key.form == "punctal"
    return replace(plan, plots=roll_plots(dice.fork("plots"), plan, middle))


def plan_facts(content: Content, around: Surroundings, settlement: Settlement | None) -> set[str]:
    """What a row's `when` may ask. A ruin keeps the government, laws and religions that it had."""
    facts = {"any", around.terrain, *content[TERRAINS][around.terrain].families, around.crossing or "any"}
    facts |= {
        fact for fact, true in (("river", around.river), ("coast", around.shores), ("road", around.roads)) if true
    }
    if settlement is None:
        return facts | {"dungeon", "ruin", "forgotten"}
    letters = letter_facts(content)
    former = settlement_facts(letters, replace(settlement, ruin_age=None)) - {"living"}
    return facts | former | settlement_facts(letters, settlement)


def _groups(chooser: TableChooser) -> dict[str, str]:
    """Three groups of different trades, each with its trade."""
    groups: dict[str, str] = {}
    for row in chooser.dice.shuffled(row for row in chooser.content[GROUPS] if holds(row.when, chooser.facts)):
        if row.trade not in groups.values() and len(groups) < 3:
            groups[chooser.fill(chooser.dice.pick(row.say))] = row.trade
    return groups or {chooser.content[WORDS]["plan"]["locals"]: ""}


def _suited(rows: Sequence[FeatureRow], facts: Set[str]) -> list[FeatureRow]:
    """A dungeon takes only the rows written for it, and a place long gone only those that leave something."""
    if "dungeon" in facts:
        rows = [row for row in rows if "dungeon" in row.when]
    elif facts & _LONG_GONE:
        rows = [row for row in rows if row.ruined]
    return [row for row in rows if holds(row.when, facts)]


def _spec(chooser: TableChooser, row: FeatureRow, god: str = "") -> FeatureSpec:
    gone = bool(chooser.facts & _LONG_GONE)
    options = row.labels if god or not gone else row.ruined or row.labels
    labels = chooser.labels(options, god=god)
    if not gone and comic_share(chooser.content):
        chooser.own_names.update(dict.fromkeys(labels, row.names))
    return FeatureSpec(labels, row.symbol, row.form, row.on, row.trade)


def _temples(chooser: TableChooser, gods: Sequence[str]) -> list[tuple[FeatureRow, str]]:
    """One for each god. Where there are more gods than the key has room for, they share."""
    rows = [row for row in chooser.content[TEMPLES] if holds(row.when, chooser.facts)]
    refs = [ref(god) for god in dict.fromkeys(gods)] if rows else []
    joiner, count = chooser.content[WORDS]["plan"]["and"], min(len(refs), _MOST_TEMPLES)
    return [(chooser.dice.pick(rows), f" {joiner} ".join(refs[n::count])) for n in range(count)]


def _work_down_the_list(
    chooser: TableChooser, plan: Plan, gods: Sequence[str], trades: Sequence[str], most: int
) -> Plan:
    """Roll for each feature in order of appearance, then for others with extra links until enough stand."""
    dice, rows = chooser.dice, _suited(chooser.content[FEATURES], chooser.facts)
    needed = [*_temples(chooser, gods), *((row, "") for row in rows if row.needed)]
    optional = dice.shuffled(row for row in rows if not row.needed)
    one_loop = next((row for row, _ in needed if row.form == "loop"), None) or next(
        (row for row in optional if row.form == "loop"), None
    )
    optional = [row for row in optional if row.form != "loop" or row is one_loop]
    agreed, others = optional[: (listed := max(0, most - len(needed)))], optional[listed:]
    owed = len(needed)
    for row, god in sorted((*needed, *((row, "") for row in agreed)), key=lambda entry: entry[0].order):
        insist, before = row.needed or bool(god), len(plan.features)
        owed -= insist
        plan = _roll(chooser, plan, row, god, trades, 1 if insist else most - owed - before, insist)
        if not insist and len(plan.features) == before:
            others.append(row)
    for row in others:
        if len(plan.features) > FEWEST:
            break
        plan = _roll(chooser, plan, row, "", trades, 1, insist=True)
    return plan


def _roll(
    chooser: TableChooser, plan: Plan, row: FeatureRow, god: str, trades: Sequence[str], room: int, insist: bool
) -> Plan:
    """One throw for a feature or, to `insist`, as many as it takes. No more dice than there is `room` for."""
    free = [int(trade == row.trade) for trade in trades]
    if room < 1 or not (insist or any(free) or any(to_spare(plan))) or (row.on and not lines_for(plan, row.on)):
        return plan
    dice, spec, before = chooser.dice, _spec(chooser, row, god), len(plan.features)
    count = 4 if row.form in ("linear", "loop") else min(room, len(spec.labels), 1 + (plan.size < 4) + dice.chance(1))
    while True:
        if insist and sum(to_spare(plan)) < count:
            plan = grant(plan, count)
        plan, _ = roll_for(dice, plan, spec, share_out(dice, to_spare(plan), count - sum(free)), free)
        if not insist or len(plan.features) > before:
            return plan
        free = [0] * len(trades)
