"""What players know of a dungeon: the rooms that they have explored, and the doors that they can see from those.

Nothing here depends on the rest. Rooms and floors are numbered afresh, and squares are counted from the corner of
what is known.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace

from gazetteer.model.dungeon import OUTSIDE, Door, DoorKind, Dungeon, Entrance, Fixture, Floor, Room, RoomsKnown
from gazetteer.model.squares import Patch, Walk
from gazetteer.model.text import Passage, Text

_PLAIN_TO_SEE: tuple[DoorKind, ...] = ("open", "bars", "secret", "stairs", "shaft")
"""Any other door looks like a plain one. A secret door is shown only once it is found."""


def explored_part(dungeon: Dungeon, known: RoomsKnown, name: str, say: Callable[[Text], Text]) -> Dungeon | None:
    """`name` is that of its hex, and `say` leaves out of a text what they cannot know."""
    rooms = sorted(map(dungeon.room, known.explored), key=lambda room: (room.floor, room.squares[0][::-1]))
    if not rooms:
        return None
    numbers = {room.number: number for number, room in enumerate(rooms, 1)}
    floors = {floor: number for number, floor in enumerate(sorted({room.floor for room in rooms}), 1)}
    west, north = min(room.at.x for room in rooms), min(room.at.y for room in rooms)

    def patch(at: Patch) -> Patch:
        return Patch(at.x - west, at.y - north, at.rows)

    def walk(way: Walk) -> Walk:
        return Walk(way.x - west, way.y - north, way.steps)

    def public(room: Room) -> Room:
        layers = ("landmark", "hidden") if room.number in known.searched else ("landmark",)
        told = ((p, say(p.text)) for p in room.text if p.layer in layers)
        text = tuple(Passage(p.layer, p.topic, words) for p, words in told if words)
        fixtures = tuple(Fixture(f.kind, patch(f.at), f.facing) for f in room.fixtures if not f.secret)
        return Room(
            numbers[room.number],
            floors[room.floor],
            room.shape,
            patch(room.at),
            room.name,
            text=text,
            fixtures=fixtures,
        )

    doors = (replace(door, walk=walk(door.walk)) for door in _doors_seen(dungeon, numbers, known.found))
    entrances = (Entrance(numbers[e.room], e.kind, walk(e.walk)) for e in dungeon.entrances if e.room in numbers)
    return Dungeon(
        floors=tuple(map(Floor, floors.values())),
        rooms=tuple(map(public, rooms)),
        doors=tuple(sorted(doors, key=lambda door: (door.between, door.walk.squares))),
        entrances=tuple(sorted(entrances, key=lambda entrance: entrance.room)),
        name=name,
    )


def _doors_seen(dungeon: Dungeon, numbers: dict[int, int], found: frozenset[int]) -> Iterator[Door]:
    """Of a corridor to an unexplored room they have the first square, and the door only if it hangs there."""
    for door in dungeon.doors:
        first, second = (numbers.get(number, OUTSIDE) for number in door.between)
        if not (first or second) or (door.kind == "secret" and found.isdisjoint(door.between)):
            continue
        kind: DoorKind = door.kind if door.kind in _PLAIN_TO_SEE else "door"
        if (first and second) or not door.walk.steps:
            yield Door((first, second), kind, door.walk)
        else:
            way = door.walk if first else door.walk.reversed()
            hangs_here = first or len(way.steps) == 2 or kind == "secret"
            yield Door((first or second, OUTSIDE), kind if hangs_here else "open", replace(way, steps=way.steps[0]))
