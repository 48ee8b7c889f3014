"""What lies on one floor, measured from that floor's own north-west corner.

No stored coordinate reaches a drawing, so a map of some rooms says nothing of where the others are.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from gazetteer.draw.geometry import Box
from gazetteer.model.dungeon import OUTSIDE, Door, DoorKind, Dungeon, Room
from gazetteer.model.squares import STEPS, Square, Walk

SQUARE = 40
"""Units of a drawing to ten feet."""


def direction(side: str) -> complex:
    return complex(*STEPS[side])


@dataclass(frozen=True)
class Corridor:
    """`walk` starts inside the first of its `rooms`. With only one room, it leads outside or to somewhere unexplored.

    It is `rough` if it leaves or enters a cave.
    """

    rooms: tuple[int, ...]
    kind: DoorKind
    walk: Walk
    rough: bool
    entrance: bool = False

    @property
    def open_ended(self) -> bool:
        return len(self.rooms) == 1 and self.kind not in ("stairs", "shaft")


@dataclass(frozen=True)
class Stair:
    """A way to another floor, which stands in a room. `sign` is its name in the theme, such as `stairs-down`."""

    room: int
    square: Square
    sign: str
    to: int


class FloorPlan:
    """`rooms` are by number."""

    def __init__(self, dungeon: Dungeon, floor: int) -> None:
        self.rooms: dict[int, Room] = {room.number: room for room in dungeon.rooms if room.floor == floor}
        doors = [door for door in dungeon.doors if not self.rooms.keys().isdisjoint(door.between)]
        self.corridors = [self._corridor(door) for door in doors if door.walk.steps]
        self.corridors += (
            Corridor((way.room,), way.kind, way.walk, self._rough(way.room), entrance=True)
            for way in dungeon.entrances
            if way.room in self.rooms
        )
        self.stairs = [self._stair(door) for door in doors if not door.walk.steps]
        xs, ys = zip(*self._squares(self.rooms), strict=True)
        self._corner = complex(min(xs), min(ys))

    def centre(self, square: Square) -> complex:
        return (complex(*square) - self._corner + 0.5 + 0.5j) * SQUARE

    def box(self, squares: Collection[Square]) -> Box:
        return Box.around(map(self.centre, squares)).grown(SQUARE / 2)

    def frame(self, rooms: Collection[int] = ()) -> Box:
        """Round these rooms, or all of them, with their doorways and a square to spare."""
        return self.box(list(self._squares(rooms or self.rooms))).grown(SQUARE)

    def _squares(self, rooms: Collection[int]) -> Iterator[Square]:
        for number in rooms:
            yield from self.rooms[number].squares
        for corridor in self.corridors:
            if all(number in rooms for number in corridor.rooms):
                yield from corridor.walk.squares

    def _rough(self, *rooms: int) -> bool:
        return any(self.rooms[number].shape == "cave" for number in rooms)

    def _corridor(self, door: Door) -> Corridor:
        rooms = tuple(number for number in door.between if number != OUTSIDE)
        walk = door.walk.reversed() if door.between[0] == OUTSIDE else door.walk
        return Corridor(rooms, door.kind, walk, self._rough(*rooms))

    def _stair(self, door: Door) -> Stair:
        upper, lower = door.between
        here, there, way = (upper, lower, "down") if upper in self.rooms else (lower, upper, "up")
        return Stair(here, door.walk.squares[0], f"{door.kind}-{way}", there)
