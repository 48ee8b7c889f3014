"""The procedure with real players, a step at a time. Each step has its own dice, so a break changes nothing."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import get_args

from gazetteer.dice import Dice, look_up
from gazetteer.generate.plan.drop import FeatureSpec, centre, lines_for, roll_for
from gazetteer.generate.plan.game import Game, ListedFeature
from gazetteer.generate.plan.interview import GroupChooser, Prompter, describe, interview
from gazetteer.generate.plan.leftovers import PURCHASES, Purchase, buy, room_for, spend_the_rest, with_room
from gazetteer.generate.plan.links import grant, roll_links, share_out, to_spare
from gazetteer.generate.plan.tables import TableChooser, kind_by_words
from gazetteer.model.plan import Plan
from gazetteer.model.symbols import LineSymbol, PlanSymbol
from gazetteer.model.text import literal, plain
from gazetteer.packs.content import Content
from gazetteer.packs.plans import PLAN_RULES, SYMBOL_WORDS, TRADES

_MOST_AUTO_DICE = 4


def play(game: Game, content: Content, group: Prompter, *, auto: bool) -> Iterator[Game]:
    """Go on from wherever the game stands, and give it back after every step. `auto` spends everyone's links."""
    if game.plan is None:
        for game in interview(game, group):  # noqa: B020
            yield game
        game = replace(game, plan=_begin(game, content, group))
        yield game
    while (plan := game.plan) and not game.progress.finished:
        step = _roll_feature if game.progress.rolled < len(game.features) else _take_turn
        game = step(game, plan, content, group, auto)
        game = replace(game, progress=replace(game.progress, played=game.progress.played or not auto))
        yield game


def _spec(entry: ListedFeature, content: Content) -> FeatureSpec:
    """A feature with no symbol of its own takes the one that its name suggests."""
    line = entry.form in ("linear", "loop")
    words = {kind: known for kind, known in content[SYMBOL_WORDS].items() if (kind in get_args(LineSymbol)) == line}
    plainest: PlanSymbol = "hedge" if line else "house"
    symbol = entry.symbol or kind_by_words(entry.name, words) or plainest
    trade = kind_by_words(entry.name, content[TRADES]) or ""
    return FeatureSpec([literal(entry.name)], symbol, entry.form, literal(entry.on).casefold(), trade)


def _begin(game: Game, content: Content, group: Prompter) -> Plan:
    assert game.size and game.key
    dice = Dice(game.seed, "links")
    rollers = [roll_links(dice, game.size, literal(p.player), [*map(literal, p.guides)]) for p in game.players]
    plan = Plan(
        game.size,
        game.feet,
        literal(game.title),
        population=0 if game.look == "wild" else look_up(content[PLAN_RULES].people, game.size),
        ruin_age="old" if game.look == "ruined" else None,
        rollers=tuple(rollers),
        features=(centre(dice, _spec(game.key, content), game.size),),
    )
    plan = grant(plan, game.extra)
    group.tell("Links: " + ", ".join(f"{_name(plan, who)} {roller.left}" for who, roller in enumerate(plan.rollers)))
    group.tell(f"A link is strong on {game.size} or less.")
    return plan


def _name(plan: Plan, who: int) -> str:
    return plain(plan.rollers[who].name, str)


def _roll_feature(game: Game, plan: Plan, content: Content, group: Prompter, auto: bool) -> Game:
    step = game.progress.rolled
    entry, dice = game.features[step], Dice(game.seed, "feature", step)
    relevant = {who.casefold() for who in entry.relevant}
    room = max(0, content[PLAN_RULES].group_limits.features - len(plan.features))
    free: list[int] = []
    for roller in plan.rollers:
        free.append(min(room - sum(free), sum(plain(force, str).casefold() in relevant for force in roller.forces)))
    room -= sum(free)
    group.tell(f"\n{entry.name} ({entry.form}), {step + 1} of {len(game.features)}")
    spec = _spec(entry, content)
    if lineless := spec.form == "along" and not lines_for(plan, spec.on):
        group.tell("There is no line for it to stand on, so its dice will stay where they fall.")
    if auto:
        spare = to_spare(plan)
        pace = math.ceil(sum(spare) / (len(game.features) - step))
        enough = _MOST_AUTO_DICE if entry.form in ("linear", "loop") else math.ceil(8 / plan.size)
        links = share_out(dice, spare, 0 if lineless else min(room, pace, enough))
    else:
        links = []
        for who, roller in enumerate(plan.rollers):
            most = min(roller.left, room - sum(links))
            question = f"{_name(plan, who)} has {roller.left} left{f' and {free[who]} free' * bool(free[who])}. Spend"
            links.append(group.number(question, 0, most, 0) if most > 0 else 0)
    rolled, thrown = roll_for(dice, plan, spec, links, free)
    group.tell("Rolled: " + (", ".join(f"{die.face} ({plain(die.by, str)})" for die in thrown) or "nothing"))
    for number in range(len(plan.features), len(rolled.features)):
        group.tell(f"  {describe(rolled, number + 1)}")
    return replace(game, plan=rolled, progress=replace(game.progress, rolled=step + 1))


def _take_turn(game: Game, plan: Plan, content: Content, group: Prompter, auto: bool) -> Game:
    progress, rules = game.progress, content[PLAN_RULES]
    dice = Dice(game.seed, "turn", progress.turns)
    tables = TableChooser(dice, content, {"any", "group"}, lambda: _name(plan, dice.d(len(plan.rollers)) - 1))
    tables.avoid_names_in(plan)
    count = len(plan.rollers)
    round_the_table = (turn % count for turn in range(progress.who, progress.who + count))
    able = [who for who in round_the_table if plan.rollers[who].left > 0 and who not in progress.passed]
    options = sorted(with_room(plan, rules.group_limits, 0), key=PURCHASES.index)
    progress = replace(progress, turns=progress.turns + 1)
    if not auto and not (able and options):
        extra = group.number("\nExtra links for everyone, or 0 to finish", 0, 99, 0) if options else 0
        return replace(game, plan=grant(plan, extra), progress=replace(progress, passed=(), finished=not extra))
    answer = "auto"
    if not auto:
        group.tell("\n" + "  ".join(describe(plan, number + 1) for number in range(len(plan.features))))
        question = f"{_name(plan, able[0])} has {plan.rollers[able[0]].left} left. Spend one on"
        answer = group.choice(question, [*options, *["invite"] * (len(able) > 1), "pass", "auto", "finish"])
    if answer in ("auto", "finish"):
        plan = spend_the_rest(dice, plan, look_up(rules.limits, plan.size + 1), tables) if answer == "auto" else plan
        return replace(game, plan=plan, progress=replace(progress, finished=True))
    if answer == "pass":
        return replace(game, progress=replace(progress, passed=(*progress.passed, able[0])))
    what, payers = _project(plan, group, options, able) if answer == "invite" else (answer, able[:1])
    for who in payers:
        purchase = next(option for option in options if option == what)
        if (room := room_for(plan, rules.group_limits, purchase)) > 0:
            face = dice.d(6)
            group.tell(f"{_name(plan, who)} rolls {face}" + f", and there is room for {room}" * (room < face) + ".")
            plan = buy(dice, plan, who, purchase, min(face, room), GroupChooser(group, tables))
    return replace(game, plan=plan, progress=replace(progress, who=(able[0] + 1) % count))


def _project(plan: Plan, group: Prompter, options: Sequence[Purchase], able: Sequence[int]) -> tuple[str, list[int]]:
    """One player invites the others to put a link each into the same thing, out of turn."""
    what = group.choice("A joint project of", options)
    joining = [who for who in able[1:] if group.choice(f"Does {_name(plan, who)} add a link", ("yes", "no")) == "yes"]
    return what, [able[0], *joining]
