"""What spans the region: factions, threads, and the rumours that go round."""

from collections.abc import Container, Iterable, Set
from dataclasses import replace
from typing import TypeVar

from gazetteer.dice import Dice, die_for
from gazetteer.generate.prose.builder import FilledRow, StoryBuilder
from gazetteer.generate.prose.context import ProseContext
from gazetteer.generate.prose.wording import first_pronoun
from gazetteer.generate.society.deeds import roll_deeds
from gazetteer.model.grid import HexId
from gazetteer.model.places import Rumour
from gazetteer.model.region import Region
from gazetteer.model.society import Faction, Step, Thread
from gazetteer.model.text import ref
from gazetteer.packs import prose
from gazetteer.packs.factions import FactionRow
from gazetteer.packs.threads import ThreadRow

_Plot = TypeVar("_Plot", FactionRow, ThreadRow)
_HEXES_PER_THREAD = 17
_NEW_HEXES_PER_FACTION = 60
_NEAR_HOME = 3
"""This many threads start within easy reach of home, to be the first adventures."""
_FIRST_ADVENTURES_REACH = 4
"""They keep to hexes whose foes are at most this many levels above the party."""


def _fitting(
    context: ProseContext, cells: list[HexId], condition: str, but: Container[HexId], subjects: Iterable[str] = ()
) -> list[HexId]:
    """The first few of these cells that meet the condition and can take a lead, those with the fewest links first."""
    found = []
    for cell in cells:
        if cell not in but and context.survey.meets(cell, condition) and context.hooks.can_lead_to(cell, subjects):
            found.append(cell)
            if len(found) == 6:
                break
    return sorted(found, key=context.load)


def _unused(dice: Dice, context: ProseContext, table: prose.ProseTable[_Plot]) -> list[_Plot]:
    """The rows whose names the world does not have yet."""
    return [row for row in dice.shuffled(context.content[table.table]) if not context.namer.is_taken(row.name)]


def factions(dice: Dice, context: ProseContext, of_motifs: Iterable[Faction]) -> tuple[Faction, ...]:
    """Those of the motifs, and then the rest."""
    survey, made = context.survey, list(of_motifs)
    wanted = 1 + len(survey.cells) // _NEW_HEXES_PER_FACTION if survey.extension else dice.between(5, 8)
    cells, old_land = dice.shuffled(survey.cells), survey.facts.keys() - survey.cells
    for row in _unused(dice, context, prose.FACTIONS):
        if len(made) >= wanted:
            break
        if new := faction(dice, context, row, len(made) + 1, cells, {other.seat for other in made}, old_land):
            made.append(new)
            cells = cells[len(cells) // 7 :] + cells[: len(cells) // 7]
    return tuple(made)


def faction(
    dice: Dice,
    context: ProseContext,
    row: FactionRow,
    number: int,
    cells: list[HexId],
    not_seats: Set[HexId],
    not_targets: Set[HexId],
) -> Faction | None:
    """Seated in one of the first `cells` that fit. None if it can have no seat, or no place to strike."""
    barred = not_targets | context.dangers.barred(row.echo_foes)
    if (home := context.survey.region.home) and any(s.effect == "ruined" and s.where == "there" for s in row.steps):
        barred |= {home}
    seats = _fitting(context, cells, row.when, not_seats | context.dangers.barred(row.foes), row.subjects)
    targets = ((seat, context.other_end(dice, seat, row.to, barred, row.subjects)) for seat in seats)
    pair = next(((seat, there) for seat, there in targets if there), None)
    if not pair:
        return None
    key = context.survey.new_id("faction", number)
    builder = StoryBuilder(context, dice, pair[0], key.replace(":", ""))
    told = FilledRow(builder, row, pair[1], faction=ref(key))
    face, want, means = map(told.say, (row.face, row.want, row.means))
    plot = told.passage("secret", "faction", row.seat)
    context.links.update(pair)
    for cell in pair:
        context.hooks.add_lead(cell, row.subjects)
    deeds, people = roll_deeds(dice.fork(key, "plan"), told), tuple(builder.people)
    return Faction(key, row.name, pair[0], face, want, means, "", plot, people, row.when, told.bands, deeds)


def threads(dice: Dice, context: ProseContext) -> tuple[Thread, ...]:
    """The first adventures, as many as there is room for near home, and then the rest."""
    survey, dangers, made = context.survey, context.dangers, list[Thread]()
    land = [cell for cell in survey.cells if survey.facts[cell]]
    rows = _unused(dice, context, prose.THREADS)

    def add(row: ThreadRow, starts: list[HexId], too_dangerous: Iterable[HexId] = ()) -> None:
        if hexes := _hexes_for(dice, context, row, starts, made, too_dangerous):
            made.append(_thread(dice, context, survey.new_id("thread", len(made) + 1), row, hexes))

    if survey.region.home and not survey.extension and (near_home := survey.nearby(survey.region.home)):
        far = [cell for cell in land if dangers.most(cell) > dangers.level + _FIRST_ADVENTURES_REACH]
        for row in rows:
            if len(made) < _NEAR_HOME and all(dangers.allow(near_home[0], step.foes) for step in row.steps):
                add(row, near_home, far)
    wanted = max(1 if survey.extension else _NEAR_HOME + 1, round(len(land) / _HEXES_PER_THREAD))
    for row in rows:
        if len(made) < wanted and all(thread.name != row.name for thread in made):
            add(row, [dice.pick(land) for _ in land[:80]])
    return tuple(made)


def _hexes_for(
    dice: Dice,
    context: ProseContext,
    row: ThreadRow,
    starts: list[HexId],
    others: list[Thread],
    too_dangerous: Iterable[HexId],
) -> list[HexId]:
    """A hex for each step, the first among `starts`. Empty if some step can have none."""
    old_land = context.survey.facts.keys() - context.survey.cells
    # A dungeon has a room for one thread only.
    taken = {step.hex for thread in others for step in thread.steps if step.room}
    barred = [{*old_land, *context.dangers.barred(step.foes), *(taken if step.room else ())} for step in row.steps]
    hexes = _fitting(context, starts, row.steps[0].when, barred[0], row.subjects)[:1]
    while 0 < len(hexes) < len(row.steps):
        but = {*hexes, *barred[len(hexes)], *too_dangerous}
        onward = context.other_end(dice, hexes[-1], row.steps[len(hexes)].when, but, row.subjects)
        hexes = [*hexes, onward] if onward else []
    return hexes


def _thread(dice: Dice, context: ProseContext, key: str, row: ThreadRow, hexes: list[HexId]) -> Thread:
    builder = StoryBuilder(context, dice, hexes[0], key.replace(":", ""))
    told = FilledRow(builder, row, None, **{str(number): ref(cell) for number, cell in enumerate(hexes, 1)})
    steps = []
    for step, cell in zip(row.steps, hexes, strict=True):
        builder.people_at = cell
        if step.who:
            told.slots["someone"] = ref(builder.new_person(step.who, first_pronoun(step.text), step.creature))
        text, needs = told.say(step.text, cell), told.needs(step.when, step.text + step.arrival, cell)
        room = step.room and replace(
            step.room, seen=told.say(step.room.seen, cell), text=told.say(step.room.text, cell)
        )
        steps.append(Step(cell, text, needs, step.foes, step.gp, room, told.say(step.arrival, cell)))
        context.hooks.add_lead(cell, row.subjects)
    builder.people_at = hexes[0]
    context.links.update(hexes * 2)  # A step tells of two other hexes, and weighs on its entry like two links.
    summary, hook, ending = map(told.say, (row.summary, row.hook, row.ending))
    return Thread(key, row.name, summary, hook, ending, tuple(steps), tuple(builder.people))


def rumours(dice: Dice, region: Region, cells: Container[HexId]) -> tuple[Rumour, ...]:
    """For each province in these hexes, as many of its hexes' rumours as fill a die."""
    chosen: list[Rumour] = []
    for province in (province for province in region.provinces if province.hexes[0] in cells):
        heard = [s.rumour for cell in province.hexes for s in region.hexes[cell].stories.values() if s.rumour]
        chosen += dice.shuffled(heard)[: die_for(len(heard))]
    return tuple(chosen)
