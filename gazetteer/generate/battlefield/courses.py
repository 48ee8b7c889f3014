"""The lines that the map shows, each on its own side of the table: shores, the hex's river and its roads."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from gazetteer.dice import Dice
from gazetteer.generate.battlefield.board import Board, snap
from gazetteer.model.geometry import Line, turn_between, unit
from gazetteer.model.grid import Bearing
from gazetteer.model.land import Surroundings

BESIDE = 21
"""Degrees between a river and a road that leave by the same side."""
WIDEST_TURN = 80
"""A road that turns further than this round the hub gets a bend, to keep it out of the water there."""


@dataclass(slots=True)
class Arm:
    """A river from the hub to one side. `ford` is where it is crossed, and `across` an inch over it, clockwise."""

    bearing: Bearing
    line: list[complex]
    ford: complex
    across: complex


def shore_lines(board: Board, land: Surroundings) -> list[Line]:
    """A stretch of the table's edge, clockwise, for each run of sides that have water beyond them."""
    step, wet = _sides(land).step, set(land.shores)
    lines: list[Line] = []
    for first in [side for side in sorted(wet) if (side - step) % 360 not in wet] or sorted(wet)[:1]:
        count = next((n for n in range(1, len(wet)) if (first + n * step) % 360 not in wet), len(wet))
        start, end = first - step / 2, first + (count - 0.5) * step
        corners = (corner for corner in range(45, 720, 90) if start < corner < end)
        lines.append([snap(board.edge(bearing)) for bearing in (start, *corners, end)])
    return lines


def river_sides(land: Surroundings) -> list[Bearing]:
    """Where the river comes on, where it leaves, and then its tributaries.

    No river stops on the table: one that rises or ends in the hex does so beyond the far edge.
    """

    def farthest(sides: Sequence[Bearing], other: Bearing) -> Bearing:
        return min(sides, key=lambda side: -abs(turn_between(other, side)))

    sides = _sides(land)
    inflows = [side for side in dict.fromkeys(land.inflows) if side != land.outflow]
    outflow = land.outflow
    if outflow is None:
        free = [side for side in land.shores if side not in inflows] or [side for side in sides if side not in inflows]
        outflow = farthest(free or sides, inflows[0] if inflows else 0)
    dry = [side for side in sides if side != outflow and side not in land.shores]
    source = farthest(inflows or dry or sides, outflow)
    return [source, outflow, *(side for side in inflows if side not in (source, outflow))]


def sides_of_roads(roads: Sequence[Bearing], rivers: Sequence[Bearing]) -> dict[Bearing, int]:
    """Each road's side, and how far round it moves to make way for a river: towards the other roads."""
    exits = {}
    for side in roads:
        nearest = min((turn_between(side, other) for other in roads if other != side), key=abs, default=1)
        exits[side] = 0 if side not in rivers else BESIDE if nearest > 0 else -BESIDE
    return exits


def river_arm(dice: Dice, board: Board, side: Bearing, road: int) -> Arm:
    """It winds to either side, except towards a road that runs `road` degrees beside it."""
    ring = _ring(board)
    sway = dice.uniform(4, 11) * dice.pick((-1, 1)) * min(1, board.short / 48) ** 2
    inner, outer = (0.0, -abs(sway) * road / BESIDE) if road else (-sway, sway)
    near, far = board.towards(side + inner, ring - 0.17), board.towards(side + outer, ring + 0.2)
    line = [board.hub, near, far, board.towards(side, 1)]
    return Arm(side, line, snap((near + far) / 2), unit(far - near) * -1j)


def open_roads(dice: Dice, board: Board, sides: Sequence[Bearing]) -> list[Line]:
    """Roads on a table with no river. They meet at the hub, and the straightest pair is the main one."""
    arms = {
        side: [board.towards(side, 1), board.towards(side + dice.uniform(-9, 9), 0.55), board.hub] for side in sides
    }
    if len(arms) < 2:
        return list(arms.values())
    first, last = min(((a, b) for a in arms for b in arms if a < b), key=lambda pair: abs(pair[1] - pair[0] - 180))
    return [arms.pop(first) + arms.pop(last)[1::-1], *arms.values()]


def river_roads(board: Board, exits: Sequence[int], arms: Sequence[Arm], width: int) -> tuple[list[Line], list[Arm]]:
    """Roads that cross each river once at most, and the arms that they cross.

    The main road goes round the hub from the first exit to the last, never passing one of the main river's two arms.
    The others join it on their own bank.
    """

    def sweep(arm: Arm) -> int:
        turns = [(bearing - arm.bearing) % 360 for bearing in exits]
        return max(turns) - min(turns)

    start, ring = min(arms[:2], key=sweep).bearing, _ring(board)
    outer = (1 + ring) / 2
    first, *rest = sorted((bearing - start) % 360 for bearing in exits)
    if not rest:
        return [[board.towards(start + first, share) for share in (1, ring + 0.15)]], []
    last = rest.pop()
    by_turn = {(arm.bearing - start) % 360: arm for arm in arms}
    crossed = sorted(turn for turn in by_turn if first < turn < last)
    stops: list[tuple[float, complex]] = [(first, board.towards(start + first, outer))]
    for turn in crossed:
        ford, reach = by_turn[turn].ford, by_turn[turn].across * (width / 2 + board.short / 24)
        stops += [(turn - 0.5, board.clamp(ford - reach)), (turn + 0.5, board.clamp(ford + reach))]
    stops.append((last, board.towards(start + last, outer)))
    route = stops[:1]
    for (before, _), stop in pairwise(stops):
        bends = int((stop[0] - before) // WIDEST_TURN)
        turns = [before + (stop[0] - before) * n / (bends + 1) for n in range(1, bends + 1)]
        route += [*((turn, board.towards(start + turn, ring + 0.08)) for turn in turns), stop]
    lines = [[board.towards(start + first, 1), *(place for _, place in route), board.towards(start + last, 1)]]
    for turn in rest:
        _, junction = min(route, key=lambda stop: abs(stop[0] - turn))
        lines.append([board.towards(start + turn, 1), board.towards(start + turn, outer), junction])
    return [list(dict.fromkeys(line)) for line in lines], [by_turn[turn] for turn in crossed]


def _ring(board: Board) -> float:
    """The share of the way from hub to edge at which a river is crossed: clear of the place where rivers meet."""
    return max(0.4, 14 / board.short)


def _sides(land: Surroundings) -> range:
    """The bearings of the cell's sides: a flat-topped hex's, unless what crosses them shows it to be another shape."""
    crossed = {*land.shores, *land.roads, *land.inflows, land.outflow} - {None}
    shapes = (range(0, 360, 60), range(0, 360, 45), range(30, 360, 60))
    return next(sides for sides in shapes if crossed <= set(sides))
