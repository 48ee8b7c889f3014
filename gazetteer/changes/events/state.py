"""How things stand after the events so far."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from gazetteer.model.chronicle import SEASON_DAYS, Happening, Verb
from gazetteer.model.dungeon import Room
from gazetteer.model.grid import HexId
from gazetteer.model.paths import values_at
from gazetteer.model.places import Person, Story
from gazetteer.model.region import Region, rumours_about

Spot = tuple[HexId, int]
"""A hex and a room's number, or 0 for all that is above ground."""
_LAIRS_PER_ARRIVAL = 3
"""When a whole dungeon is cleared, newcomers take one in so many of its lairs."""


class State:
    """Each mapping holds the event that made a thing so. `start` is the world before any event.

    `absent` are the dead and those who have gone. `delays` are the days that each faction has lost. `struck` has the
    first deed of each faction in each hex.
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
        self.taken: dict[HexId, Happening] = {}
        self.closed: dict[HexId, Happening] = {}
        self.dear: dict[HexId, Happening] = {}
        self.struck: dict[tuple[str, HexId], Happening] = {}
        self.delays = Counter[str]()
        self.successors = {
            story.people[0].id: story.successor
            for story in values_at(start, "hexes.stories")
            if story.successor and story.people
        }
        self.succeeded: dict[str, Happening] = {}
        """The rulers whose successors have taken over."""
        self._heirs_of = {successor.person.id: ruler for ruler, successor in self.successors.items()}

    def is_ruin(self, cell: HexId) -> bool:
        place = self.start.hexes[cell].settlement
        return cell in self.ruined or bool(place and not place.living and cell not in self.rebuilt)

    def is_living(self, cell: HexId) -> bool:
        return self.start.hexes[cell].settlement is not None and not self.is_ruin(cell)

    def rulers(self, cell: HexId) -> tuple[Person, ...]:
        """A place's first ruler, and their successor if the world has one."""
        story = self.start.hexes[cell].stories.get("rule")
        return (*story.people[:1], *values_at(story, "successor.person")) if story else ()

    def ruler(self, cell: HexId) -> Person | None:
        """Who rules a living place today, if anyone does."""
        return next((p for p in self.rulers(cell) if p.id not in self.absent), None) if self.is_living(cell) else None

    def obstacle(self, event: Happening) -> tuple[str, Happening | None] | None:
        """Why an event cannot happen now: a word such as `no_ruin`, and the earlier event that is in its way."""
        verb, subject, spot = event.verb, event.subject, (event.subject, event.room)
        earlier = self.absent.get(subject)
        if verb in ("dead", "gone") and earlier and earlier.verb in ("dead", verb):
            return earlier.verb, earlier
        if subject in self._heirs_of and self._heirs_of[subject] not in self.succeeded:
            return "not_yet", None
        if verb == "ruined" and self.is_ruin(subject):
            return "ruin", self.ruined.get(subject)
        if verb == "rebuilt" and not self.is_ruin(subject):
            return "no_ruin", None
        if verb == "resolved" and subject in self.resolved:
            return verb, self.resolved[subject]
        if verb == "heard" and not rumours_about(self.start, subject):
            return "no_rumour", None
        if verb in ("reopened", "cheap"):
            began = (self.closed if verb == "reopened" else self.dear).get(subject)
            return None if began and began.day + SEASON_DAYS == event.day else ("not_over", None)
        if verb == "restocked":
            own_room = event.room and not self.start.hexes[subject].dungeon
            cleared = None if own_room else self.cleared.get(spot)
            waited = cleared and cleared.day + SEASON_DAYS == event.day and spot not in self.restocked
            return None if waited and (event.room or not self.is_living(subject)) else ("occupied", None)
        return None

    def apply(self, event: Happening) -> list[Happening]:
        """Returns the later events that this one sets off."""
        subject = event.subject
        match event.verb:
            case "dead" | "gone":
                self.absent[subject] = event
                if subject in self.successors:
                    self._fill_seat(self.successors[subject].person.hex, event)
            case "ruined":
                self.ruined[subject] = event
                self.taken.pop(subject, None)
                self.dear.pop(subject, None)
            case "rebuilt":
                if not self.ruined.pop(subject, None) or subject in self.rebuilt:
                    self.rebuilt[subject] = event
                self.restocked.pop((subject, 0), None)
                self._fill_seat(subject, event)
            case "cleared":
                return self._clear(event)
            case "restocked":
                self.restocked[subject, event.room] = event
            case "looted":
                self.looted |= dict.fromkeys(self._spots(event), event)
                self._spread_to_the_hex(self.looted, event, _holds_treasure_of)
            case "resolved":
                self.resolved[subject] = event
            case "taken":
                self.taken[subject] = event
            case "closed":
                self.closed[subject] = event
                return [_ending(event, "reopened")]
            case "dear":
                self.dear[subject] = event
                return [_ending(event, "cheap")]
            case "reopened":
                del self.closed[subject]
            case "cheap":
                del self.dear[subject]
            case "delayed":
                self.delays[subject] += event.days
        return []

    def _fill_seat(self, cell: HexId, event: Happening) -> None:
        """Nobody succeeds to a ruin until it is rebuilt."""
        for ruler in self.rulers(cell)[:1]:
            if ruler.id in self.absent and self.is_living(cell):
                self.succeeded.setdefault(ruler.id, event)

    def _clear(self, event: Happening) -> list[Happening]:
        """The players learn of newcomers only by meeting them, so they arrive offstage."""
        if not event.room:
            self.taken.pop(event.subject, None)
            self.closed.pop(event.subject, None)
        for spot in self._spots(event):
            self.cleared[spot] = event
            self.restocked.pop(spot, None)
        self._spread_to_the_hex(self.cleared, event, _holds_foes_of)
        arrival = Happening(event.day + SEASON_DAYS, "restocked", event.subject, event.room, offstage=True)
        lairs = [room.number for room in self._rooms_under(event) if room.foes]
        return [arrival, *(replace(arrival, room=room) for room in lairs[::_LAIRS_PER_ARRIVAL])]

    def _spread_to_the_hex(
        self, done: dict[Spot, Happening], event: Happening, holds: Callable[[Room, Story], bool]
    ) -> None:
        """The foes and gold that an entry tells of may be in the dungeon. They are gone once those rooms are done."""
        cell, place = event.subject, self.start.hexes[event.subject]
        if event.room and place.dungeon and (story := place.site_story):
            rooms = [room.number for room in place.dungeon.rooms if holds(room, story)]
            if event.room in rooms and all((cell, room) in done for room in rooms):
                done.setdefault((cell, 0), event)

    def _spots(self, event: Happening) -> Iterator[Spot]:
        """A whole hex takes in every room under it."""
        yield event.subject, event.room
        yield from ((event.subject, room.number) for room in self._rooms_under(event))

    def _rooms_under(self, event: Happening) -> tuple[Room, ...]:
        dungeon = self.start.hexes[event.subject].dungeon
        return dungeon.rooms if dungeon and not event.room else ()


def _ending(event: Happening, verb: Verb) -> Happening:
    return Happening(event.day + SEASON_DAYS, verb, event.subject, offstage=event.offstage)


def _holds_foes_of(room: Room, story: Story) -> bool:
    own = {(foe.creature, foe.name) for foe in values_at(story, "bands.foes")}
    return any((foe.creature, foe.name) in own for foe in room.foes)


def _holds_treasure_of(room: Room, story: Story) -> bool:
    told = [p.text for p in story.passages if p.topic == "treasure" or " gp" in p.text]
    return any(text in passage.text for text in told for passage in room.text)
