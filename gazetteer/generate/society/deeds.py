"""Rolling a faction's plan: where each of its deeds is done, and on what day."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gazetteer.dice import Dice
from gazetteer.generate.prose.builder import FilledRow
from gazetteer.generate.prose.context import ProseContext
from gazetteer.model.calendar import PLAIN_MOON, Moon
from gazetteer.model.deeds import AGAINST_RULER, Deed, Effect
from gazetteer.model.grid import HexId
from gazetteer.model.moves import read_move
from gazetteer.model.text import ref
from gazetteer.packs.factions import COMMON_DEEDS, MOVE_KINDS, DeedRow, FactionRow

_NEEDS: dict[Effect, str] = {"killed": "living", "ousted": "living", "prices": "living", "ruined": "not ruin"}
_SOONEST, _FIRST, _FIRST_RUIN, _LAST, _LEEWAY = (6, 14), (6, 45), (30, 60), (270, 330), 20
"""Days from the start of a plan. The first faction to be rolled acts soonest."""
_NEAREST = 4
_CROSSING_CHANCE = 2
"""In 6: that a deed is aimed where another faction's is, if such a place is among the nearest."""


def roll_deeds(dice: Dice, told: FilledRow[FactionRow]) -> tuple[Deed, ...]:
    """Only on the newest land. A deed that no hex there can hold is left out, with those that follow it."""
    context, row = told.builder.context, told.row
    calendar = context.survey.region.calendar
    moon = calendar.moons[0] if calendar else PLAIN_MOON
    if row.steps:
        steps = row.steps
        wait = _FIRST_RUIN if steps[0].effect == "ruined" else _FIRST if context.struck else _SOONEST
        first = context.today + dice.between(*wait)
    else:
        first, text = read_move(told.say(row.move), moon, context.today)
        steps = _steps_from_move(dice, context, row.move, text)
    deeds: list[Deed] = []
    for number, (step, day) in enumerate(zip(steps, _days(dice, steps, first, moon), strict=True), 1):
        cell, needs = _place(dice, told, step, deeds)
        if cell and step.follows in (0, *(deed.number for deed in deeds)):
            ruler = f"person:{cell}-rule-1" if step.effect in AGAINST_RULER else ""
            texts = (step.text, step.sign, step.stop, step.news)
            text, sign, stop, news = (told.say_with(text, place=ref(cell), ruler=ref(ruler)) for text in texts)
            deed = Deed(day, text, cell, step.effect, sign, stop, news, needs, ruler, number, step.follows)
            deeds.append(replace(deed, true=step.truth == "true"))
    context.struck.update(deed.hex for deed in deeds)
    return tuple(deeds)


def _steps_from_move(dice: Dice, context: ProseContext, move: str, text: str) -> tuple[DeedRow, ...]:
    """The move, with the effect that its words suggest, and then common steps with other effects."""
    kind = max(context.content[MOVE_KINDS], key=lambda kind: (any(word in move for word in kind.words), not kind.words))
    others = {step.effect: step for step in dice.shuffled(context.content[COMMON_DEEDS]) if step.effect != kind.effect}
    chosen = dice.shuffled(others.values())[: dice.between(2, 3)]
    return (kind.step(text), *sorted(chosen, key=lambda step: step.effect in ("taken", *AGAINST_RULER)))


def _days(dice: Dice, steps: Sequence[DeedRow], first: int, moon: Moon) -> Iterator[int]:
    span = dice.between(*_LAST) - _FIRST[0]
    for index, step in enumerate(steps):
        day = first + (index and span * index // (len(steps) - 1) - dice.between(0, 2 * _LEEWAY))
        yield moon.next(step.moon, day) if step.moon else day


def _place(dice: Dice, told: FilledRow[FactionRow], step: DeedRow, earlier: Sequence[Deed]) -> tuple[HexId | None, str]:
    """A hex, and what it must be. Where no hex meets the step's own condition, any living place will do."""
    context, seat = told.builder.context, told.builder.cell
    survey, needs = context.survey, _NEEDS.get(step.effect, "")
    given = {"here": seat, "there": told.there}
    if survey.meets(given.get(step.where), needs):
        return given[step.where], needs
    ruined = {deed.hex for deed in earlier if deed.effect == "ruined"}
    fallen = {deed.hex for deed in earlier if deed.ruler and step.effect in AGAINST_RULER}
    barred = ruined | fallen | ({survey.region.home, seat, told.there} if step.effect == "ruined" else set())
    cells = sorted((cell for cell in survey.cells if cell not in barred), key=lambda c: survey.grid.distance(seat, c))
    own = {seat, told.there, *(deed.hex for deed in earlier)}
    asked = "living, not lone" if step.where in given else step.where
    on_road = [f"{asked}, road"] if step.effect == "road" else []
    for condition in (*on_road, asked, "living, not lone", "living"):
        condition = ", ".join(filter(None, (condition, needs)))
        if fitting := [cell for cell in cells if survey.meets(cell, condition)]:
            near = ([cell for cell in fitting if cell not in own] or fitting)[:_NEAREST]
            crossing = [cell for cell in near if cell in context.struck] if dice.chance(_CROSSING_CHANCE) else []
            return dice.pick(crossing or near), condition
    return None, ""
