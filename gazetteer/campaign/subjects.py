"""What each verb of the chronicle may name, and finding that thing by its id or, as a link would, its name."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from gazetteer.campaign.rooms import ListedRoom, read_room, room_fault
from gazetteer.errors import Suggester
from gazetteer.model.chronicle import Verb
from gazetteer.model.grid import read_hex
from gazetteer.model.kinds import REGION_KINDS, kind_of, names_by_id
from gazetteer.model.land import WATER
from gazetteer.model.links import Links, name_key, split_link
from gazetteer.model.region import Region

_HEX, _HEX_OR_ROOM = ("hex",), ("hex", "room")
_ANYTHING = ("hex", *(kind.name for kind in REGION_KINDS))
SUBJECTS: dict[Verb, tuple[str, ...]] = {
    "seen": _HEX,
    "explored": _HEX_OR_ROOM,
    "searched": _HEX_OR_ROOM,
    "found": ("room",),
    "met": ("person", "faction", "thread"),
    "heard": _HEX,
    "learned": _HEX,
    "dead": ("person",),
    "gone": ("person",),
    "cleared": _HEX_OR_ROOM,
    "looted": _HEX_OR_ROOM,
    "ruined": _HEX,
    "rebuilt": _HEX,
    "foiled": ("faction",),
    "delayed": ("faction",),
    "resolved": ("thread",),
    "news": _ANYTHING,
}
"""The verbs that the GM may type, and the kinds of thing that each takes."""
_ON_LAND = ("cleared", "looted", "ruined", "rebuilt", "learned")
_ROOM = re.compile(r"/ ?\d+$")


class Subjects:
    """`former` has (id, name) for the names that things had before a rename or a reroll."""

    def __init__(self, region: Region, former: Sequence[tuple[str, str]]) -> None:
        self._region, self._former, self._hints = region, former, Suggester()
        self._by_kinds: dict[tuple[str, ...], tuple[Links, Counter[str]]] = {}

    @cached_property
    def names(self) -> dict[str, str]:
        """By id. A hex with no name has its number."""
        return {cell: cell for cell in self._region.hexes} | names_by_id(self._region)

    def has(self, verb: Verb, typed: str) -> bool:
        return self._lookup(SUBJECTS[verb], typed) is not None

    def find(self, verb: Verb, typed: str) -> tuple[str, int]:
        """A thing's id, and a room's number or 0. Raises ValueError with a message for the GM."""
        kinds = SUBJECTS[verb]
        if verb == "found" or (_ROOM.search(typed) and not self.has(verb, typed)):
            return self._room(verb, typed)
        if not (thing := self._lookup(kinds, typed)):
            raise ValueError(self._not_found(verb, typed))
        if (key := name_key(typed)) == name_key(self.names[thing]) and self._links(kinds)[1][key] > 1:
            raise ValueError(f"More than one thing is called '{typed}'. Rename one, or give a place by its number.")
        if verb in _ON_LAND and self._region.hexes[thing].terrain == WATER:
            raise ValueError(f"Hex {thing} is water, so it cannot be {verb}.")
        return thing, 0

    def _room(self, verb: Verb, typed: str) -> tuple[str, int]:
        """Its hex may be given by name: `The Adder Barrow/4`."""
        if "room" not in SUBJECTS[verb]:
            raise ValueError(f"'{verb}' takes a {' or '.join(SUBJECTS[verb])}, and '{typed}' is a room.")
        place, bar, number = typed.rpartition("/")
        typed = f"{self.find('seen', place)[0]}/{number}" if bar and "/" not in place else typed
        cell, room = read_room(self._region.grid, typed)
        if fault := room_fault(self._region, ListedRoom(verb, cell, room)):
            raise ValueError(fault)
        return cell, room

    def _lookup(self, kinds: tuple[str, ...], typed: str) -> str | None:
        if typed in self.names and kind_of(typed) in kinds:
            return typed
        name = split_link(typed.strip().removeprefix("[[").removesuffix("]]"))[0]
        link = self._links(kinds)[0].find(name) if name else None
        return link.id if link else None

    def _links(self, kinds: tuple[str, ...]) -> tuple[Links, Counter[str]]:
        """Links to things of these kinds, and how many have each name."""
        if kinds not in self._by_kinds:
            things = {thing: name for thing, name in self.names.items() if kind_of(thing) in kinds}
            links = Links(self._region.grid, False, things, former=self._former)
            self._by_kinds[kinds] = links, Counter(map(name_key, things.values()))
        return self._by_kinds[kinds]

    def _not_found(self, verb: Verb, typed: str) -> str:
        kinds = SUBJECTS[verb]
        wanted = " or ".join(kinds) if kinds != _ANYTHING else "place or thing"
        if other := self._lookup(_ANYTHING, typed):
            return f"'{verb}' takes a {wanted}, and '{typed}' is a {kind_of(other)}."
        if "hex" in kinds and typed[-1:].isdigit():
            try:
                read_hex(self._region.grid, typed)
            except ValueError as error:
                return str(error)
        hint = self._hints.suggest(typed, self._links(kinds)[0].names())
        return f"No {wanted} is called '{typed[:80]}'.{hint}"
