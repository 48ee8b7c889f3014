"""The bare map of a dungeon: floors of rooms, with loops, stairs and ways in. Every door is still plain."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, count
from math import isqrt

from gazetteer.dice import Dice
from gazetteer.generate.dungeon.digging import Digging
from gazetteer.generate.dungeon.furniture import whole_squares
from gazetteer.generate.dungeon.outlines import roll_outline
from gazetteer.generate.dungeon.routes import distances, neighbours
from gazetteer.model.dungeon import MOST_IN_A_SMALL_ONE, Door, Dungeon, Entrance, Floor, Room
from gazetteer.model.squares import OPPOSITE, SIDES, Patch, Square, Walk
from gazetteer.packs.dungeons import Style

ROOMS_FOR_TWO_WAYS_IN = 15
MOST_ON_A_FLOOR = 25
_ROOMS_TO_A_GREAT_FLOOR = 18
_ROOMS_TO_A_LOOP = 5
_SQUARES_TO_A_ROOM = 46
_TRIES = 40


def floor_sizes(rooms: int) -> list[int]:
    """How many rooms each floor has: 25 make one floor, and 55 make three."""
    floors = 1 if rooms <= MOST_ON_A_FLOOR else max(2, round(rooms / _ROOMS_TO_A_GREAT_FLOOR))
    return [(rooms + n) // floors for n in range(floors)]


@dataclass(frozen=True)
class _Storey:
    """A finished floor. `ways_out` are by the room that they lead from."""

    rooms: list[Room]
    doors: list[Door]
    ways_out: dict[int, Walk]


def lay_out(dice: Dice, styles: Sequence[Style], sizes: Sequence[int]) -> Dungeon:
    """A floor for each style and size. Room 1 has the main entrance, and each lower floor starts at its main stair."""
    height = isqrt(max(*sizes, 8) * _SQUARES_TO_A_ROOM * 4 // 5)
    # A small dungeon is deeper than it is wide, so that its map fits one column of its page.
    bounds = (height, height * 5 // 4) if sum(sizes) <= MOST_IN_A_SMALL_ONE else (height * 5 // 4, height)
    rooms, doors, entrances = list[Room](), list[Door](), list[Entrance]()
    for floor, (style, size) in enumerate(zip(styles, sizes, strict=True), 1):
        ways_out = 1 + (sum(sizes) >= ROOMS_FOR_TWO_WAYS_IN) if floor == 1 else int(floor == 2 and len(sizes) > 2)
        above = _stairhead(dice, rooms, doors, entrances, bounds) if rooms else None
        tries = (_dig(Digging(dice, *bounds), style, size, ways_out, above and above[1]) for _ in count())
        storey = _numbered(*next(filter(None, tries)), floor, len(rooms))
        if above:
            doors.append(Door((above[0], len(rooms) + 1), "stairs", Walk(*above[1])))
        rooms += storey.rooms
        doors += storey.doors
        entrances += (Entrance(room, "stairs", walk) for room, walk in storey.ways_out.items())
    for upper, lower in combinations(range(1, len(sizes) + 1), 2):
        if lower == upper + 1 or (upper, lower) == (1, 3):
            doors += _back_stair(dice, rooms, doors, entrances, upper, lower)
    floors = tuple(Floor(number) for number in range(1, len(sizes) + 1))
    return Dungeon(floors, tuple(rooms), tuple(doors), tuple(entrances))


def lay_out_joined(dice: Dice, style: Style, exits: Sequence[Sequence[int]]) -> Dungeon:
    """One floor whose rooms are joined exactly as given. Each room after the first has an exit to an earlier one."""
    for _ in count():
        digging = Digging(dice, 36, 30)
        way_in = _start(digging, style, None)
        earlier = ([n - 1 for n in sorted(others) if n <= room] for room, others in enumerate(exits[1:], 1))
        if way_in and all(_add_joined(digging, style, others) for others in earlier):
            break
    storey = _storey(digging, {0: way_in} if way_in else {}, 1, {n: n + 1 for n in range(len(exits))})
    return Dungeon((Floor(1),), tuple(storey.rooms), tuple(storey.doors), (Entrance(1, "stairs", storey.ways_out[1]),))


def _add_joined(digging: Digging, style: Style, others: list[int]) -> bool:
    for _ in range(_TRIES):
        if _add_room(digging, style, others[0], digging.dice.pick(SIDES)):
            if all(digging.join(other, len(digging.rooms) - 1) for other in others[1:]):
                return True
            digging.remove_last()
    return False


def _dig(
    digging: Digging, style: Style, size: int, ways_out: int, stair: Square | None
) -> tuple[Digging, dict[int, Walk]] | None:
    """None if the floor turns out too cramped for its rooms, loops or ways out."""
    dice, way_in = digging.dice, _start(digging, style, stair)
    if not digging.rooms:
        return None
    onward = OPPOSITE[way_in.steps[0]] if way_in else dice.pick(SIDES)
    for _ in range(min(style.axis, size // 3)):
        _add_room(digging, style, len(digging.rooms) - 1, onward)
    for _ in range(size * _TRIES):
        if len(digging.rooms) < size:
            _add_room(digging, style, _pick_parent(digging), dice.pick(SIDES))
    if len(digging.rooms) < size or _add_loops(digging, max(1, size // _ROOMS_TO_A_LOOP)) < (size + 5) // 10:
        return None
    ways = {0: way_in} if way_in else {}
    far = distances(neighbours(digging.corridors), 0)
    for room in sorted(far, key=lambda room: abs(far[room] - max(far.values()) // 2 - 1)):
        for side in dice.shuffled(SIDES):
            if len(ways) < ways_out and room not in ways and (walk := digging.add_way_out(room, side)):
                ways[room] = walk
    return (digging, ways) if len(ways) == ways_out else None


def _start(digging: Digging, style: Style, stair: Square | None) -> Walk | None:
    """Dig the first room: under the stair, or else against one edge of the floor with a way in, which is returned."""
    dice = digging.dice
    outline = roll_outline(dice, style.first)
    if stair:
        x, y = dice.pick(whole_squares(outline.shape, outline.patch))
        digging.add_room(outline, stair[0] - x, stair[1] - y)
        return None
    side, east, south = dice.pick(SIDES), digging.width - outline.patch.width, digging.height - outline.patch.height
    digging.add_room(outline, {"w": 0, "e": east}.get(side, east // 2), {"n": 0, "s": south}.get(side, south // 2))
    return digging.add_way_out(0, side)


def _pick_parent(digging: Digging) -> int:
    """A passage is the likeliest room to grow from, since it is there to lead somewhere."""
    rooms = digging.rooms
    weights = (
        8 if room.outline.shape == "passage" else 1 + (len(room.at.rows) > 14) + (n > 0) for n, room in enumerate(rooms)
    )
    return digging.dice.weighted(range(len(rooms)), weights)


def _add_room(digging: Digging, style: Style, parent: int, side: str) -> bool:
    dice = digging.dice
    outline = roll_outline(dice, dice.weighted(list(style.outlines), style.outlines.values()))
    if outline.shape == digging.rooms[parent].outline.shape == "passage":
        return False
    return digging.add_beyond(parent, side, outline, dice.pick(style.corridors), centred=dice.chance(style.centred))


def _add_loops(digging: Digging, wanted: int) -> int:
    """Join rooms that lie close together but are a long walk apart. Returns how many were joined."""
    rooms, made = digging.rooms, 0
    close = [(a, b) for a, b in combinations(range(len(rooms)), 2) if _gap(rooms[a].at, rooms[b].at) <= 4]
    joined = neighbours(digging.corridors)
    walks = {room: distances(joined, room) for room in joined}
    for a, b in sorted(digging.dice.shuffled(close), key=lambda pair: -min(walks[pair[0]][pair[1]], 5)):
        if made < wanted and distances(joined, a)[b] > 2 - (not made) and digging.join(a, b):
            joined, made = neighbours(digging.corridors), made + 1
    return made


def _gap(a: Patch, b: Patch) -> int:
    return max(0, a.x - b.x - b.width, b.x - a.x - a.width) + max(0, a.y - b.y - b.height, b.y - a.y - a.height)


def _numbered(digging: Digging, ways_out: dict[int, Walk], floor: int, before: int) -> _Storey:
    """Number the rooms in the order of a walk that finishes each branch before it starts the next."""
    tree = neighbours(list(digging.corridors)[: len(digging.rooms) - 1])
    order, waiting = [], [0]
    while waiting:
        order.append(room := waiting.pop())
        waiting += (other for other in tree[room] if other > room)
    return _storey(digging, ways_out, floor, {room: number for number, room in enumerate(order, before + 1)})


def _storey(digging: Digging, ways_out: dict[int, Walk], floor: int, numbers: dict[int, int]) -> _Storey:
    rooms = [Room(number, floor, digging.rooms[n].outline.shape, digging.rooms[n].at) for n, number in numbers.items()]
    doors = [
        Door((numbers[a], numbers[b]), "door", walk)
        if numbers[a] < numbers[b]
        else Door((numbers[b], numbers[a]), "door", walk.reversed())
        for (a, b), walk in digging.corridors.items()
    ]
    return _Storey(rooms, doors, {numbers[room]: walk for room, walk in ways_out.items()})


def _stair_squares(rooms: list[Room], doors: list[Door], entrances: list[Entrance], floor: int) -> dict[Square, int]:
    """The squares of a floor where a stair could stand, with their rooms. No room gets two stairs."""
    busy = {number for door in doors if not door.walk.steps for number in door.between}
    busy.update(entrance.room for entrance in entrances)
    doorways = {(n, door.walk.squares[end]) for door in doors for n, end in zip(door.between, (0, -1), strict=True)}
    return {
        square: room.number
        for room in rooms
        if room.floor == floor and room.shape != "passage" and room.number not in busy
        for square in whole_squares(room.shape, room.at)
        if (room.number, square) not in doorways
    }


def _stairhead(
    dice: Dice, rooms: list[Room], doors: list[Door], entrances: list[Entrance], bounds: tuple[int, int]
) -> tuple[int, Square]:
    """Where the main stair leaves the lowest floor so far: as far as may be from where that floor is entered."""
    free = _stair_squares(rooms, doors, entrances, rooms[-1].floor)
    far = distances(
        neighbours(door.between for door in doors), next(r.number for r in rooms if r.floor == rooms[-1].floor)
    )
    inside = [(x, y) for x, y in dice.shuffled(free) if 1 < x < bounds[0] - 2 and 1 < y < bounds[1] - 2]
    square = max(inside, key=lambda square: far[free[square]])
    return free[square], square


def _back_stair(
    dice: Dice, rooms: list[Room], doors: list[Door], entrances: list[Entrance], upper: int, lower: int
) -> list[Door]:
    """A second way down, where one room lies over another. A shaft that skips a floor passes through solid rock."""
    tops, feet = (_stair_squares(rooms, doors, entrances, floor) for floor in (upper, lower))
    between = {room.number: room.squares for room in rooms if upper < room.floor < lower}
    walks = [*(d.walk for d in doors if d.between[0] in between), *(e.walk for e in entrances if e.room in between)]
    dug = {square for squares in (*between.values(), *(walk.squares for walk in walks)) for square in squares}
    squares = [square for square in tops if square in feet and square not in dug]
    if not squares:
        return []
    square = dice.pick(squares)
    return [Door((tops[square], feet[square]), "shaft" if between else "stairs", Walk(*square))]
