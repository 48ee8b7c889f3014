"""Rooms of dungeons in the players' lists, where `0608/4` is room 4 of the dungeon in hex 0608."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from gazetteer.errors import Problem
from gazetteer.model.dungeon import RoomsKnown
from gazetteer.model.grid import Grid, HexId, read_hex
from gazetteer.model.region import Region
from gazetteer.packs.reader import Document, Location


@dataclass(frozen=True)
class ListedRoom:
    """`verb` is the list that it is in, and `where` its place in the file."""

    verb: str
    hex: HexId
    number: int
    where: Location = ()


def read_room(grid: Grid, typed: str) -> tuple[HexId, int]:
    """Raises ValueError with a message for the GM."""
    cell, _, number = (part.strip() for part in typed.partition("/"))
    if not (number.isascii() and number.isdecimal() and len(number) < 5):
        raise ValueError(f"'{typed}' is not a room. Give its hex and its number, as in 0608/4.")
    return read_hex(grid, cell), int(number)


def room_fault(region: Region, room: ListedRoom) -> str:
    dungeon, site = region.hexes[room.hex].dungeon, region.own.sites.get(room.hex)
    if site and site.rooms:
        if not site.room(room.number):
            first, last = min(own.number for own in site.rooms), max(own.number for own in site.rooms)
            return f"Your site in hex {room.hex} has no room {room.number}. Its rooms run from {first} to {last}."
        return "Your own rooms have no doors. Use 'searched' to reveal what is hidden." if room.verb == "found" else ""
    if dungeon is None:
        return f"Hex {room.hex} has no mapped dungeon. `gazetteer reroll FOLDER {room.hex} dungeon` makes one."
    if not 1 <= room.number <= len(dungeon.rooms):
        return f"The dungeon in hex {room.hex} has no room {room.number}. Its rooms are 1 to {len(dungeon.rooms)}."
    if room.verb == "found" and all(out.kind != "secret" for out in dungeon.exits(room.number)):
        return f"Room {room.number} of the dungeon in hex {room.hex} has no secret door."
    return ""


def room_problems(region: Region, rooms: Iterable[ListedRoom], document: Document) -> Iterator[Problem]:
    return (document.problem(room.where, fault) for room in rooms if (fault := room_fault(region, room)))


def rooms_known(rooms: Iterable[ListedRoom]) -> dict[HexId, RoomsKnown]:
    """A room that is in any of the lists has been explored."""
    listed = defaultdict(list)
    for room in rooms:
        listed[room.hex].append(room)
    return {
        cell: RoomsKnown(
            explored=frozenset(room.number for room in here),
            searched=frozenset(room.number for room in here if room.verb == "searched"),
            found=frozenset(room.number for room in here if room.verb == "found"),
        )
        for cell, here in listed.items()
    }
