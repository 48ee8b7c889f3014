"""What has changed from some day on: today's edition, compared with that of the evening before.

Both are made for the same audience, so an update can tell players nothing that their edition does not.
"""

from collections.abc import Iterator
from dataclasses import replace

from gazetteer.campaign.world import Campaign
from gazetteer.changes.events import history_of
from gazetteer.edition.players import players_edition
from gazetteer.edition.whole import gm_edition
from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.grid import HexId
from gazetteer.model.paths import values_at
from gazetteer.model.places import Rumour
from gazetteer.model.text import plain, references
from gazetteer.model.update import Update


def update_since(campaign: Campaign, now: Edition, day: int) -> Update:
    then = _before(campaign, day, now.players) if day <= now.today else now
    added = {cell for more in campaign.stored.extensions if more.day >= day for cell in more.land.hexes}
    marked = {thing for thing, named in now.names.items() if named.status != then.names.get(thing, named).status}
    arrived = {thing.id for kind, thing in now.things() if next(values_at(thing, kind.hex or "hexes"), "") in added}
    pairs = [(then.hexes[cell], place) for cell, place in now.hexes.items() if cell not in added]
    old_things = then.things_by_id()
    old_rumours = {_wording(rumour, then) for table in then.rumours.values() for rumour in table}
    lines = {t: tuple(n for n in told if n not in then.changes.get(t, ())) for t, told in now.changes.items()}
    named_anew = marked | added | arrived
    entries = added | {new.id for old, new in pairs if _entry(old) != _entry(new) or _names_any(new, named_anew)}
    mapped = added | {new.id for old, new in pairs if _on_map(old) != _on_map(new)}
    mapped.update(cell for road in set(then.roads) ^ set(now.roads) for cell in road.hexes)

    def in_order(cells: set[HexId]) -> tuple[HexId, ...]:
        return tuple(cell for cell in now.hexes if cell in cells)

    return Update(
        since=day,
        events=tuple(event for event in now.timeline if event.day and event.day >= day),
        new_land=in_order(added),
        entries=tuple(cell for cell in in_order(entries) if now.hexes[cell].land),
        plans=in_order(added | {new.id for old, new in pairs if old.plan != new.plan}),
        rooms={new.id: rooms for old, new in pairs if (rooms := tuple(_changed_rooms(old, new)))},
        dungeons=tuple(new.id for old, new in pairs if _about_dungeon(old) != _about_dungeon(new)),
        mapped=in_order(mapped),
        visited=tuple(new.id for old, new in pairs if new.visited and not old.visited)
        + tuple(cell for cell in in_order(added) if now.hexes[cell].visited),
        met=tuple(thing for thing in now.met if thing not in then.met),
        things=tuple(thing.id for _, thing in now.things() if old_things.get(thing.id) != thing or thing.id in arrived),
        lines={thing: told for thing, told in lines.items() if told},
        rumours=tuple(r for table in now.rumours.values() for r in table if _wording(r, now) not in old_rumours),
    )


def _before(campaign: Campaign, day: int, players: bool) -> Edition:
    history = history_of(campaign.history.state.start, replace(campaign.chronicle, today=day - 1))
    earlier = replace(campaign, history=replace(history, today=max(1, day - 1)))
    return players_edition(earlier) if players else gm_edition(earlier)


def _wording(rumour: Rumour, edition: Edition) -> str:
    """A rumour is not new because a name in it has become a link."""
    return plain(rumour.text, lambda thing: edition.names[thing].name).casefold()


def _entry(place: KeyedHex) -> KeyedHex:
    """Without its rooms, and the danger that follows from them."""
    above = tuple(past for past in place.past if not past.room)
    return replace(place, dungeon=None, rooms=(), danger=0, past=above, notes=())


def _names_any(place: KeyedHex, things: set[str]) -> bool:
    return any(things.intersection(references(passage.text)) for passage in place.entry)


def _on_map(place: KeyedHex) -> object:
    living = place.settlement and place.settlement.living
    return place.terrain, place.name, place.site, place.burnt, living, bool(place.dungeon), place.visited, place.power


def _changed_rooms(old: KeyedHex, new: KeyedHex) -> Iterator[int]:
    were = {*old.rooms, *values_at(old, "dungeon.rooms")}
    return (room.number for room in (*new.rooms, *values_at(new, "dungeon.rooms")) if room not in were)


def _about_dungeon(place: KeyedHex) -> object:
    return [*values_at(place, "dungeon.about"), *values_at(place, "dungeon.floors.wanderers")]
