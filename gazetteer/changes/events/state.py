"""How things stand after the events so far."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from gazetteer.model.chronicle import SEASON_DAYS, Happening
from gazetteer.model.dungeon import Room
from gazetteer.model.grid import HexId
from gazetteer.model.paths import values_at
from gazetteer.model.places import Person
from gazetteer.model.region import Region

Spot = tuple[HexId, int]
"""A hex and a room's number, or 0 for all that is above ground."""
_LAIRS_PER_ARRIVAL = 3
"""When a whole dungeon is cleared, newcomers take one in so many of its lairs."""


class State:
    """Each mapping holds the event that made a thing so. `start` is the world before any event.

    `absent` are the dead and those who have gone. `delays` has each faction's, oldest first.
    """

    def __init__(self, start: Region) -> None:
        self.start = start
        self.absent: dict[str, Happening] = {}
        self.ruined: dict[HexId, Happening] = {}
        self.rebuilt: dict[HexId, Happening] = {}
        self.cleared: dict[Spot, Happening] = {}
        self.restocked: dict[Spot, Happening] = {}
        self.looted: dict[Spot, Happening] = {}
        self.resolved: dict[str, Happening] = {}
        self.foiled: dict[str, Happening] = {}
        self.delays: dict[str, list[Happening]] = defaultdict(list)
        self.successors = {
            story.people[0].id: story.successor
            for story in values_at(start, "hexes.stories")
            if story.successor and story.people
        }
        self._heirs_of = {successor.person.id: ruler for ruler, successor in self.successors.items()}

    def is_ruin(self, cell: HexId) -> bool:
        place = self.start.hexes[cell].settlement
        return cell in self.ruined or bool(place and not place.living and cell not in self.rebuilt)

    def is_living(self, cell: HexId) -> bool:
        return self.start.hexes[cell].settlement is not None and not self.is_ruin(cell)

    def ruler(self, cell: HexId) -> Person | None:
        """The first ruler of a living place, or else their successor, or else nobody."""
        story = self.start.hexes[cell].stories.get("rule") if self.is_living(cell) else None
        line = (*story.people[:1], *values_at(story, "successor.person")) if story else ()
        return next((person for person in line if person.id not in self.absent), None)

    def obstacle(self, event: Happening) -> tuple[str, Happening | None] | None:
        """Why an event cannot happen now: a key of `words.obstacles`, and the earlier event that is in its way."""
        verb, subject, spot = event.verb, event.subject, (event.subject, event.room)
        earlier = self.absent.get(subject)
        if verb in ("dead", "gone") and earlier and earlier.verb in ("dead", verb):
            return earlier.verb, earlier
        if subject in self._heirs_of and self._heirs_of[subject] not in self.absent:
            return "not_yet", None
        if verb == "ruined" and self.is_ruin(subject):
            return "ruin", self.ruined.get(subject)
        if verb == "rebuilt" and not self.is_ruin(subject):
            return "no_ruin", None
        if verb == "resolved" and subject in self.resolved:
            return verb, self.resolved[subject]
        if verb == "restocked":
            cleared = self.cleared.get(spot)
            waited = cleared and cleared.day + SEASON_DAYS == event.day and spot not in self.restocked
            return None if waited and (event.room or not self.is_living(subject)) else ("occupied", None)
        return None

    def apply(self, event: Happening) -> list[Happening]:
        """Returns the later events that this one sets off."""
        subject = event.subject
        match event.verb:
            case "dead" | "gone":
                self.absent[subject] = event
            case "ruined":
                self.ruined[subject] = event
            case "rebuilt":
                if not self.ruined.pop(subject, None) or subject in self.rebuilt:
                    self.rebuilt[subject] = event
                self.restocked.pop((subject, 0), None)
            case "cleared":
                return self._clear(event)
            case "restocked":
                self.restocked[subject, event.room] = event
            case "looted":
                self.looted |= dict.fromkeys(self._spots(event), event)
            case "resolved":
                self.resolved[subject] = event
            case "foiled":
                self.foiled[subject] = event
            case "delayed":
                self.delays[subject].append(event)
        return []

    def _clear(self, event: Happening) -> list[Happening]:
        """The players learn of newcomers only by meeting them, so they arrive offstage."""
        for spot in self._spots(event):
            self.cleared[spot] = event
            self.restocked.pop(spot, None)
        arrival = Happening(event.day + SEASON_DAYS, "restocked", event.subject, event.room, offstage=True)
        lairs = [room.number for room in self._rooms_under(event) if room.foes]
        return [arrival, *(replace(arrival, room=room) for room in lairs[::_LAIRS_PER_ARRIVAL])]

    def _spots(self, event: Happening) -> Iterator[Spot]:
        """A whole hex takes in every room under it."""
        yield event.subject, event.room
        yield from ((event.subject, room.number) for room in self._rooms_under(event))

    def _rooms_under(self, event: Happening) -> tuple[Room, ...]:
        dungeon = self.start.hexes[event.subject].dungeon
        return dungeon.rooms if dungeon and not event.room else ()
