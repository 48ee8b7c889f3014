"""The signs for doors and stairs, and where each room's number stands."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from gazetteer.draw.dungeon.plan import SQUARE, Corridor, FloorPlan, Stair, direction
from gazetteer.draw.dungeon.walls import Doorway, Walls
from gazetteer.model.dungeon import Room
from gazetteer.model.geometry import Line, between, nearest
from gazetteer.model.squares import SIDES, Square, step

LEAVES = ("door", "stuck", "locked", "bars")
ORDER = (
    "entrance", *LEAVES, "secret", "stairs-up", "stairs-down", "shaft-up", "shaft-down", "trap", "unexplored"
)  # fmt: skip
"""Of the legend."""


@dataclass(frozen=True)
class Sign:
    """`name` is that of a sign in the theme."""

    name: str
    at: complex
    facing: complex = 1j


def names_of_signs(plan: FloorPlan, marked: bool) -> list[str]:
    """Those that the floor's map shows, found without working out its walls."""
    names = {stair.sign for stair in plan.stairs}
    names.update(name for corridor in plan.corridors for name in (_leaf(corridor, marked), _ending(corridor)))
    if marked:
        names.update(corridor.kind for corridor in plan.corridors if corridor.kind == "secret")
        names.update("trap" for room in plan.rooms.values() for fixture in room.fixtures if fixture.kind == "trap")
    if any(corridor.entrance for corridor in plan.corridors):
        names.add("entrance")
    return [name for name in ORDER if name in names]


def signs(walls: Walls, marked: bool) -> Iterator[Sign]:
    plan = walls.plan
    for doorway in walls.doorways:
        if leaf := _leaf(doorway.corridor, marked):
            yield Sign(leaf, doorway.centre, doorway.onward)
    for corridor in plan.corridors:
        last, onward = plan.centre(corridor.walk.squares[-1]), direction(corridor.walk.steps[-1])
        if ending := _ending(corridor):
            yield Sign(ending, last + onward * 0.8 * SQUARE * corridor.open_ended, -onward)
        if corridor.entrance:
            yield Sign("entrance", last + onward * SQUARE * (0.8 if corridor.open_ended else 1.05), -onward)
        if corridor.kind == "secret" and marked:
            yield from (Sign("secret", at) for at in _secret_doors(walls, corridor))
    for stair in plan.stairs:
        yield Sign(stair.sign, plan.centre(stair.square))


def jambs(doorway: Doorway) -> tuple[Line, ...]:
    """A tunnel with no door has none."""
    corridor = doorway.corridor
    return doorway.jambs if corridor.kind in LEAVES or (corridor.kind == "open" and not corridor.rough) else ()


def _secret_doors(walls: Walls, corridor: Corridor) -> list[complex]:
    """One in the wall of each room. Two that are only a square apart share a sign."""
    centres = [walls.plan.centre(square) for square in corridor.walk.squares]
    if len(centres) == 3 and len(corridor.rooms) == 2:
        return [centres[1]]
    thresholds = between(centres[0], centres[1]), between(centres[-2], centres[-1])
    return [nearest(at, walls.seals).at for at in thresholds[: len(corridor.rooms)]]


def _leaf(corridor: Corridor, marked: bool) -> str:
    """An unmarked map does not say that a door is stuck or locked."""
    if corridor.kind not in LEAVES:
        return ""
    return corridor.kind if marked or corridor.kind == "bars" else "door"


def _ending(corridor: Corridor) -> str:
    if len(corridor.rooms) > 1:
        return ""
    if corridor.open_ended:
        return "" if corridor.entrance else "unexplored"
    return f"{corridor.kind}-up"


def number_spot(plan: FloorPlan, room: Room) -> complex:
    """As near the middle of the room as there is bare floor: in a square, or between two or four."""
    bare, middle = set(_bare(plan, room)), plan.box(room.squares).centre
    blocks = (
        [(x + dx, y + dy) for dx in range(width) for dy in range(depth)]
        for (x, y), width, depth in product(room.squares, (1, 2), (1, 2))
    )
    spots = (plan.box(block).centre for block in blocks if bare.issuperset(block))
    return min(spots, key=lambda spot: abs(spot - middle), default=plan.centre(room.squares[0]))


def caption_spot(plan: FloorPlan, stair: Stair) -> complex:
    """Where to say which room a stair leads to: beside it, clear of the furniture and the number if that can be."""
    room = plan.rooms[stair.room]
    bare, number, at = _bare(plan, room), number_spot(plan, room), plan.centre(stair.square)

    def crowded(side: str) -> tuple[bool, bool, bool]:
        beside = step(stair.square, side)
        return abs(plan.centre(beside) - number) < 0.9 * SQUARE, beside not in bare, side in "ew"

    side = min(SIDES, key=crowded)
    return at + direction(side) * SQUARE * (1.05 if side in "ew" else 0.75)


def _bare(plan: FloorPlan, room: Room) -> list[Square]:
    taken = {square for fixture in room.fixtures for square in fixture.at.squares}
    taken.update(stair.square for stair in plan.stairs)
    return [square for square in room.squares if square not in taken]
