"""A mapped dungeon. All its floors share one grid of squares, so a stair has the same square at both ends."""

from dataclasses import dataclass
from typing import Literal

from gazetteer.model.below import EntranceKind, FixtureKind
from gazetteer.model.creatures import Foe
from gazetteer.model.places import Person
from gazetteer.model.squares import Patch, Side, Square, Walk
from gazetteer.model.text import Passage, Text
from gazetteer.model.treasure import Hoard

Shape = Literal["built", "passage", "round", "octagon", "cave"]
DoorKind = Literal["open", "door", "stuck", "locked", "bars", "secret", "stairs", "shaft"]
Role = Literal["entrance", "chamber", "quiet", "lair", "hazard", "hoard", "goal"]
MOST_IN_A_SMALL_ONE = 12
"""A dungeon of up to so many rooms is small, and is printed on one page with its map."""
OUTSIDE = 0
"""In place of a room's number: the open air, or in the players' edition a room that they have not explored."""


@dataclass(frozen=True, slots=True)
class Fixture:
    """Furniture, or a feature of the ground. `facing` is away from its wall. A `secret` one is for the GM alone."""

    kind: FixtureKind
    at: Patch
    facing: Side = "s"
    secret: bool = False


@dataclass(frozen=True, slots=True)
class Room:
    """Rooms are numbered from 1 through the whole dungeon. A round or octagonal one has its whole bounding square.

    `text` starts with what is seen first, which is its only passage in the landmark layer. `gp` is the worth of all
    that can be carried off, in its `hoard` and in its text.
    """

    number: int
    floor: int
    shape: Shape
    at: Patch
    name: str = ""
    role: Role = "chamber"
    text: tuple[Passage, ...] = ()
    fixtures: tuple[Fixture, ...] = ()
    foes: tuple[Foe, ...] = ()
    hoard: Hoard | None = None
    gp: int = 0

    @property
    def squares(self) -> tuple[Square, ...]:
        return self.at.squares


@dataclass(frozen=True, slots=True)
class Door:
    """A way between two rooms, with its corridor: `walk` starts inside the first room and ends inside the second.

    The door hangs in the first square of the corridor, and a secret one closes the last as well. Stairs and shafts
    lead down from the first room, and take no steps. `key` is the room where the key lies, and `text` is for the GM:
    how a secret door is found, or what a lock looks like.
    """

    between: tuple[int, int]
    kind: DoorKind
    walk: Walk
    key: int | None = None
    text: Text = ""


@dataclass(frozen=True, slots=True)
class Entrance:
    """`walk` starts inside the room and leads out. Stairs or a shaft go up to the open air from its last square."""

    room: int
    kind: EntranceKind
    walk: Walk


@dataclass(frozen=True, slots=True)
class Exit:
    """A door or entrance as it is seen from one room. `way` is a side, 'up' or 'down'."""

    way: str
    kind: DoorKind
    to: int
    square: Square
    key: int | None = None
    text: Text = ""


@dataclass(frozen=True, slots=True)
class Wandering:
    """A row of a floor's table of wanderers: who is met, and what they are doing."""

    text: Text
    foes: tuple[Foe, ...] = ()


@dataclass(frozen=True, slots=True)
class Floor:
    """`level` is the party level that it suits. Roll a die with as many sides as there are `wanderers`."""

    number: int
    name: str = ""
    level: int = 0
    wanderers: tuple[Wandering, ...] = ()


@dataclass(frozen=True, slots=True)
class Dungeon:
    """`about` is what the GM reads first: its past, who lives there, and where its secret lies."""

    floors: tuple[Floor, ...]
    rooms: tuple[Room, ...]
    doors: tuple[Door, ...]
    entrances: tuple[Entrance, ...]
    name: str = ""
    about: tuple[Passage, ...] = ()
    people: tuple[Person, ...] = ()

    @property
    def level(self) -> int:
        return self.floors[0].level

    @property
    def floors_with_rooms(self) -> list[int]:
        """By number. Players may have explored only some."""
        return sorted({room.floor for room in self.rooms})

    def room(self, number: int) -> Room:
        return self.rooms[number - 1]

    def exits(self, number: int) -> list[Exit]:
        """A room's ways out: clockwise from north, then up and down."""
        found = [Exit(e.walk.steps[0], e.kind, OUTSIDE, e.walk.squares[0]) for e in self.entrances if e.room == number]
        for door in self.doors:
            if number in door.between:
                first = door.between[0] == number
                walk = door.walk if first else door.walk.reversed()
                way = walk.steps[:1] or ("down" if first else "up")
                found.append(Exit(way, door.kind, door.between[first], (walk.x, walk.y), door.key, door.text))
        return sorted(found, key=_clockwise)


PROSE_PATHS = ("about.text", "rooms.text.text", "doors.text", "floors.wanderers.text")
"""Where a dungeon has stored prose, as `model/paths.py` reads a path."""


@dataclass(frozen=True, slots=True)
class RoomsKnown:
    """The numbers of the rooms that players have explored, searched, and `found` the secret doors of."""

    explored: frozenset[int] = frozenset()
    searched: frozenset[int] = frozenset()
    found: frozenset[int] = frozenset()


def _clockwise(out: Exit) -> tuple[int, int]:
    x, y = out.square
    return {"n": (0, x), "e": (1, y), "s": (2, -x), "w": (3, -y), "up": (4, x), "down": (5, x)}[out.way]
