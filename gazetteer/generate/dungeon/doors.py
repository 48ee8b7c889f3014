"""Which doors are open, stuck, locked or secret, and where each key lies."""

from collections.abc import Iterable
from dataclasses import replace

from gazetteer.dice import Dice
from gazetteer.generate.dungeon.routes import distances, neighbours
from gazetteer.model.dungeon import Door, DoorKind, Dungeon
from gazetteer.packs.dungeons import Style

_ROOMS_TO_A_LOCK = 9
_ROOMS_TO_A_SECRET = 8


def goal_of(dungeon: Dungeon) -> int:
    """The room of the lowest floor that is furthest from any way in. Of two as far, the larger."""
    far = distances(neighbours(door.between for door in dungeon.doors), *(e.room for e in dungeon.entrances))
    stairs = {number for door in dungeon.doors if not door.walk.steps for number in door.between}

    def rank(number: int) -> tuple[int, bool, bool, int, int]:
        room = dungeon.room(number)
        size = len(room.squares)
        return room.floor, room.shape != "passage", number not in stairs, far[number] + (size > 14), size

    return max(far, key=rank)


def hang_doors(dice: Dice, dungeon: Dungeon, styles: list[Style], goal: int) -> Dungeon:
    """Secret doors close short cuts, and at most one dead end on each floor. A key can be reached before its lock."""
    doors = [_usual(dice, dungeon, door, styles[dungeon.room(door.between[0]).floor - 1]) for door in dungeon.doors]
    floors = [{room.number for room in dungeon.rooms if room.floor == floor.number} for floor in dungeon.floors]
    on_floor = [dice.shuffled(n for n, door in enumerate(doors) if rooms.issuperset(door.between)) for rooms in floors]
    for rooms, here in zip(floors, on_floor, strict=True):
        _hide(dungeon, doors, here, goal, rooms)
    for rooms, here in zip(floors, on_floor, strict=True):
        _lock(dice, doors, here, goal, rooms)
    return replace(dungeon, doors=tuple(doors))


def in_plain_reach(doors: Iterable[Door]) -> set[int]:
    """The rooms that a party can reach from room 1 with the keys that it finds on the way, and no secret door."""
    plain, reached = [door for door in doors if door.kind != "secret"], {1}
    while True:
        passable = (door.between for door in plain if door.kind != "locked" or door.key in reached)
        if (further := set(distances(neighbours(passable), 1))) == reached:
            return reached
        reached = further


def _usual(dice: Dice, dungeon: Dungeon, door: Door, style: Style) -> Door:
    if not door.walk.steps:
        return door
    if all(dungeon.room(number).shape == "cave" for number in door.between):
        return replace(door, kind="open")
    kinds: list[DoorKind] = list(style.doors)
    return replace(door, kind=dice.weighted(kinds, style.doors.values()))


def _changed(doors: list[Door], index: int, kind: DoorKind) -> list[Door]:
    return [*doors[:index], replace(doors[index], kind=kind), *doors[index + 1 :]]


def _hide(dungeon: Dungeon, doors: list[Door], here: list[int], goal: int, rooms: set[int]) -> None:
    """`here` are the indexes of one floor's doors. One of its loops is always left in plain sight."""
    wanted, short_cuts, dead_ends = max(1, len(rooms) // _ROOMS_TO_A_SECRET), len(here) - len(rooms), 1
    needed = {goal, *(e.room for e in dungeon.entrances), *(r.number for r in dungeon.rooms if r.shape == "passage")}
    reached = in_plain_reach(doors)
    for index in here:
        lost = reached - in_plain_reach(_changed(doors, index, "secret"))
        if (dead_ends and len(lost) == 1 and not lost & needed) or (short_cuts and not lost):
            doors[:], reached = _changed(doors, index, "secret"), reached - lost
            wanted, short_cuts, dead_ends = wanted - 1, short_cuts - (not lost), dead_ends - len(lost)
        if not wanted:
            break


def _lock(dice: Dice, doors: list[Door], here: list[int], goal: int, rooms: set[int]) -> None:
    """A key lies on its lock's floor, in a room that can be reached while that door is shut, and not beside it."""
    wanted = max(1, len(rooms) // _ROOMS_TO_A_LOCK)
    for index in (index for index in here if doors[index].kind in ("door", "stuck")):
        spoken_for = {1, goal, *doors[index].between, *(door.key for door in doors)}
        if places := sorted(in_plain_reach(_changed(doors, index, "locked")) & rooms - spoken_for):
            doors[index] = replace(doors[index], kind="locked", key=dice.pick(places))
            wanted -= 1
        if not wanted:
            break
