"""The facts of a region as events have left them. The edition sorts its prose into past and present."""

from dataclasses import replace
from functools import partial
from typing import TypeVar

from gazetteer.changes.events.newcomers import newcomers_in
from gazetteer.changes.events.state import State
from gazetteer.model.creatures import Band
from gazetteer.model.dungeon import Dungeon, Room
from gazetteer.model.grid import HexId
from gazetteer.model.kinds import KINDS
from gazetteer.model.motifs import TOUCHES, Touch
from gazetteer.model.paths import changed_at
from gazetteer.model.places import Person, Status, Story
from gazetteer.model.region import Hex, Region
from gazetteer.model.society import Faction, Power, Thread
from gazetteer.model.text import Passage
from gazetteer.model.trade import Market, Price, Ware

_Priced = TypeVar("_Priced", Price, Ware)


def region_today(state: State) -> Region:
    region = state.start
    changes = state.absent, state.ruined, state.rebuilt, state.cleared, state.looted, state.resolved
    if not any((*changes, state.dear, state.taken, state.struck)):
        return region
    region = replace(
        region,
        hexes={cell: _hex_today(state, place) for cell, place in region.hexes.items()},
        factions=tuple(_faction_today(state, faction) for faction in region.factions),
        threads=tuple(_thread_today(state, thread) for thread in region.threads),
        powers=tuple(_power_today(state, power) for power in region.powers),
    )
    for path in TOUCHES:
        region = changed_at(region, path, partial(_touch_today, state))
    for path in KINDS["person"].kept_in:
        region = changed_at(region, path, partial(_person_today, state))
    return region


def _hex_today(state: State, place: Hex) -> Hex:
    cell, town, plan = place.id, place.settlement, place.plan
    stories = {
        part: story if part == "encounter" else _story_today(state, cell, story)
        for part, story in place.stories.items()
    }
    if (cell, 0) in state.restocked and (new := newcomers_in(state.start, cell)):
        stories["newcomers"] = Story((Passage("hidden", "newcomers", new.text),), bands=(Band(new.foes),))
    if town and cell in state.ruined:
        town = replace(town, ruin_age="recent", code=replace(town.code, ruined=True), defenders=0, draft=0)
    elif town and cell in state.rebuilt:
        town = replace(town, ruin_age=None, code=replace(town.code, ruined=False))
    if plan and (cell in state.ruined or cell in state.rebuilt):
        plan = replace(plan, burnt=cell in state.ruined, ruin_age=None if cell in state.rebuilt else plan.ruin_age)
    dungeon = place.dungeon and _dungeon_today(state, cell, place.dungeon)
    return replace(place, stories=stories, settlement=town, plan=plan, dungeon=dungeon)


def _dungeon_today(state: State, cell: HexId, dungeon: Dungeon) -> Dungeon:
    """Nobody wanders in a dungeon that has been cleared whole."""
    floors = tuple(replace(f, wanderers=()) for f in dungeon.floors) if _all_cleared(state, cell) else dungeon.floors
    return replace(dungeon, floors=floors, rooms=tuple(_room_today(state, cell, room) for room in dungeon.rooms))


def _room_today(state: State, cell: HexId, room: Room) -> Room:
    spot = cell, room.number
    if spot in state.cleared:
        room = replace(room, foes=())
    if spot in state.restocked and (new := newcomers_in(state.start, cell, room.number, room.floor)):
        room = replace(room, foes=new.foes, text=(*room.text, Passage("secret", "newcomers", new.text)))
    return replace(room, hoard=None, gp=0) if spot in state.looted else room


def _story_today(state: State, cell: HexId, story: Story) -> Story:
    ruler = story.people[0].id if story.people else ""
    if story.successor and ruler in state.succeeded:
        story = replace(
            story,
            passages=(*story.passages, Passage("landmark", "ruler", story.successor.text)),
            people=(*story.people, story.successor.person),
        )
    return replace(
        story,
        bands=tuple(band for band in story.bands if not _emptied(state, band.hex or cell)),
        hoard=None if (cell, 0) in state.looted else story.hoard,
        gp=0 if (cell, 0) in state.looted else story.gp,
        market=story.market and _market_today(state, cell, story.market),
    )


def _market_today(state: State, cell: HexId, market: Market) -> Market | None:
    if cell in state.dear:
        return replace(market, sells=_doubled(market.sells), buys=_doubled(market.buys))
    return None if cell in state.ruined else market


def _doubled(priced: _Priced) -> _Priced:
    return replace(priced, gp=2 * priced.gp)


def _faction_today(state: State, faction: Faction) -> Faction:
    """A faction outlasts the ruin of its seat, but not a party that clears it."""
    return replace(faction, bands=tuple(b for b in faction.bands if not _all_cleared(state, b.hex or faction.seat)))


def _power_today(state: State, power: Power) -> Power:
    """A place that has been taken lies outside its border. Whoever takes its seat takes the power as it stands."""
    return replace(power, hexes=tuple(cell for cell in power.hexes if cell == power.seat or cell not in state.taken))


def _thread_today(state: State, thread: Thread) -> Thread:
    over = thread.id in state.resolved
    steps = (replace(step, foes=()) if over or _all_cleared(state, step.hex) else step for step in thread.steps)
    return replace(thread, steps=tuple(steps))


def _touch_today(state: State, touch: Touch) -> Touch:
    return replace(touch, foes=()) if _emptied(state, touch.hex) else touch


def _person_today(state: State, person: Person) -> Person:
    if event := state.absent.get(person.id):
        status: Status = "dead" if event.verb == "dead" else "gone"
        return replace(person, status=status, want=None, manner=None, creature=None, prices=())
    if person.hex in state.dear:
        return replace(person, prices=tuple(map(_doubled, person.prices)))
    return replace(person, prices=()) if person.hex in state.ruined else person


def _all_cleared(state: State, cell: HexId) -> bool:
    """Whether the hex was cleared as a whole, and not only through some of its rooms."""
    return (event := state.cleared.get((cell, 0))) is not None and not event.room


def _emptied(state: State, cell: HexId) -> bool:
    return (cell, 0) in state.cleared or cell in state.ruined or cell in state.rebuilt
