"""Cheapest ways over a grid."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import pairwise

from gazetteer.model.grid import Grid, HexId, compass
from gazetteer.model.text import fill

Cost = Callable[[HexId, HexId], int | None]
"""The cost of a step from one cell to the next, or None where there is no way."""


def one_each(here: HexId, there: HexId) -> int:
    """The `Cost` by which a way is as long as it has steps."""
    return 1


def spread(grid: Grid, starts: Iterable[HexId], cost: Cost) -> Iterator[tuple[HexId, int, HexId | None]]:
    """Each cell that can be reached, cheapest first, with its cost and the cell before it."""
    queue: list[tuple[int, HexId, HexId]] = sorted((0, start, "") for start in starts)
    done = set()
    while queue:
        total, cell, before = heappop(queue)
        if cell not in done:
            done.add(cell)
            yield cell, total, before or None
            for beside in grid.neighbours[cell]:
                if beside not in done and (step := cost(cell, beside)) is not None:
                    heappush(queue, (total + step, beside, cell))


def steps_from(grid: Grid, starts: Iterable[HexId]) -> dict[HexId, int]:
    """How far each cell that can be reached is from the nearest start, nearest first."""
    return {cell: steps for cell, steps, _ in spread(grid, starts, one_each)}


def both_ways(hexes: Sequence[HexId]) -> Iterator[tuple[HexId, HexId]]:
    """Each step along a road or river, forwards and then backwards."""
    return (step for a, b in pairwise(hexes) for step in ((a, b), (b, a)))


def trace(cell: HexId | None, before: dict[HexId, HexId | None]) -> list[HexId]:
    """The way from a cell back to where the spread began."""
    way = []
    while cell:
        way.append(cell)
        cell = before[cell]
    return way


def route(grid: Grid, start: HexId, arrived: Callable[[HexId], bool], cost: Cost) -> list[HexId]:
    """The cheapest way to any other cell that will do; empty if there is none."""
    before: dict[HexId, HexId | None] = {}
    for cell, _, before[cell] in spread(grid, [start], cost):
        if cell != start and arrived(cell):
            return trace(cell, before)[::-1]
    return []


def near_pairs(grid: Grid, places: Iterable[HexId], cost: Cost) -> list[tuple[int, HexId, HexId]]:
    """Places whose hinterlands touch, closest first. The shortest tree that joins them all uses only these pairs."""
    nearest: dict[HexId, tuple[HexId, int]] = {}
    for cell, total, before in spread(grid, places, cost):
        nearest[cell] = nearest[before][0] if before else cell, total
    pairs: dict[tuple[HexId, HexId], int] = {}
    for cell, (a, to_a) in nearest.items():
        for beside in grid.neighbours[cell]:
            b, to_b = nearest.get(beside, (a, 0))
            if a < b and (step := cost(cell, beside)) is not None:
                pairs[a, b] = min(to_a + step + to_b, pairs.get((a, b), to_a + step + to_b))
    return sorted((total, a, b) for (a, b), total in pairs.items())


def way(words: dict[str, dict[str, str]], grid: Grid, miles_to_a_hex: int, start: HexId, end: HexId) -> str:
    """How far, and which way: 'twelve miles to the north-east'."""
    miles, direction = str(grid.distance(start, end) * miles_to_a_hex), compass(grid.bearing(start, end))
    return fill(words["telling"]["way"], miles=words["numbers"].get(miles, miles), direction=direction)
