"""Rivers as pieces, with their fords and bridges, and the course of a river that the dice call for."""

from collections.abc import Sequence
from itertools import pairwise

from gazetteer.dice import Dice
from gazetteer.generate.battlefield.board import Board, Obstacles, axis_of, snap, table_point
from gazetteer.model.battlefield import Way
from gazetteer.model.geometry import Line, intersections, length_of

TRIES = 90
CrossingPoint = tuple[complex, complex]
"""A place on a river, and the direction of the river there."""


def crossings_due(board: Board, line: Line) -> int:
    """One, or two on a river that is longer than half the table."""
    return 1 + (length_of(line) > board.long / 2)


def river_ways(
    dice: Dice, board: Board, line: Line, sites: Sequence[CrossingPoint], mapped: str | None
) -> tuple[Way, ...]:
    """Crossings at the first of `sites`. The first is of the kind that the map shows, if it shows one."""
    ways = []
    for number, (place, flow) in enumerate(sites[: crossings_due(board, line)]):
        bridge = mapped == "bridge" if mapped and not number else dice.chance(3)
        ways.append(Way("bridge" if bridge else "ford", table_point(place), axis_of(flow * 1j), movable=number > 0))
    return tuple(ways)


def rolled_course(
    dice: Dice, board: Board, width: int, long: bool, roads: Sequence[Line], taken: Obstacles, rivers: Obstacles
) -> tuple[Line, list[CrossingPoint]] | None:
    """A river from edge to edge, and the sites for its crossings. None if other rivers leave it no room.

    It keeps clear of the roads and shores in `taken` if it can. Else it passes under a road or runs out to the shore.
    """
    best: tuple[int, Line, list[CrossingPoint]] | None = None
    for attempt in range(TRIES):
        line = _course(dice, board, long and attempt < TRIES / 2, 1 - 0.5 * attempt / TRIES)
        if len(line) < 3 or (crossings_due(board, line) > 1 and not long):
            continue
        samples = [
            a + (b - a) * n / count
            for a, b in pairwise(line)
            for count in [int(abs(b - a) / 2) + 1]
            for n in range(count + 1)
        ]
        if rivers.lines and any(rivers.room(sample, width) < width / 2 + 0.5 for sample in samples):
            continue
        touches = sum(taken.room(sample, width, width / 2 + 0.5) < width / 2 + 0.5 for sample in samples)
        bridges = [*{snap(at): along for at, along in intersections(line, roads)}.items()] if touches else []
        if len(bridges) > 1:
            continue
        fault = max(0, touches - 7 * len(bridges)) + (len(bridges) and attempt < 4)
        if best is None or fault < best[0]:
            best = fault, line, bridges
        if not fault:
            break
    if best is None:
        return None
    _, line, bridges = best
    sites = [(snap((a + b) / 2), b - a) for a, b in pairwise(line)]
    first = bridges[0] if bridges else max(dice.shuffled(sites[1:-1] or sites), key=lambda site: taken.room(site[0], 4))
    return line, [first, max(sites, key=lambda site: (taken.room(site[0], 2), abs(site[0] - first[0])))]


def _course(dice: Dice, board: Board, long: bool, scale: float) -> Line:
    """A bend round a corner or a loop from one edge. A long river may also run to the far edge."""
    corner, along, inward, run, rise = dice.pick(
        [
            (complex(x * board.width, y * board.depth), *legs)
            for x, east in ((0, 1 + 0j), (1, -1 + 0j))
            for y, north in ((0, 1j), (1, -1j))
            for legs in ((east, north, board.width, board.depth), (north, east, board.depth, board.width))
        ]
    )
    reach = board.long / 2 * scale * (dice.uniform(1.1, 1.9) if long else dice.uniform(0.85, 1))
    form = dice.d(3 if long else 2)
    if form == 1:
        share = dice.uniform(0.38, 0.62)
        wide, high, start = min(reach * 1.3 * share, run * 0.8), min(reach * 1.3 * (1 - share), rise * 0.8), 0.0
        bends = [(1, 0), (dice.uniform(0.8, 0.95), 0.42), (dice.uniform(0.42, 0.6), 0.82), (0, 1)]
    elif form == 2:
        wide, high = min(reach * 0.64, run - 6), min(reach * 0.3, rise * 0.6)
        start = dice.uniform(3, run - wide - 3)
        bends = [(0, 0), (0.16, dice.uniform(0.6, 0.85)), (0.5, 1), (0.84, dice.uniform(0.6, 0.85)), (1, 0)]
    else:
        wide, high = min(run, rise) / 4, rise
        start = dice.uniform(4, run - wide - 4)
        bends = [(dice.random(), n / 4) for n in range(5)]
    return list(dict.fromkeys(snap(corner + along * (start + wide * x) + inward * high * y) for x, y in bends))
