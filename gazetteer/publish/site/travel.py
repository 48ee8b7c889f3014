"""The ways to take every step that a reader knows how to take. The route finder only adds up their hours."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from gazetteer.model.edition import Edition
from gazetteer.model.grid import HexId
from gazetteer.model.land import WATER
from gazetteer.model.routes import both_ways


class Way(NamedTuple):
    """`walked` and `ridden` are hours, without horses and with them."""

    by: Literal["road", "ferry", "land", "boat", "downstream", "upstream"]
    walked: float
    ridden: float
    needs_boat: bool = False


def steps_of(edition: Edition) -> dict[HexId, dict[HexId, list[Way]]]:
    """From each hex to its neighbours. A step costs what it takes to cross the hex that it enters.

    Blank country is crossed only along a known road or river. Without a boat, water is entered and left only by a
    ferry. A road is of no use in a hex that is closed.
    """
    travel, hexes = edition.reference.travel, edition.hexes
    paved = {step for road in edition.roads for step in both_ways(road.hexes)}
    paved.update((way.toward, way.hex) for way in edition.road_exits)
    afloat: dict[tuple[HexId, HexId], Way] = {}
    for river in edition.rivers:
        sea = None if river.mouth is None else edition.grid.sides[river.hexes[-1]][river.mouth]
        for above, below in pairwise((*river.hexes, *filter(None, [sea]))):
            afloat[above, below] = Way("downstream", travel.boat, travel.boat, needs_boat=True)
            afloat[below, above] = Way("upstream", travel.upstream, travel.upstream, needs_boat=True)

    def ways(start: HexId, end: HexId) -> Iterator[Way]:
        """Of two that take the same time, the route finder keeps the first."""
        terrain, road = hexes[end].terrain, (start, end) in paved
        if terrain == WATER:
            yield Way("ferry" if road else "boat", travel.boat, travel.boat, needs_boat=not road)
            return
        if road and not hexes[end].closed:
            yield Way("road", travel.road, travel.horse)
        if (start, end) in afloat:
            yield afloat[start, end]
        if terrain:
            ground, landing = edition.reference.terrains[terrain], hexes[start].terrain == WATER and not road
            yield Way("land", ground.hours, ground.hours / 2 if ground.horses else ground.hours, needs_boat=landing)

    return {
        start: {end: found for end in neighbours if (found := list(ways(start, end)))}
        for start, neighbours in edition.grid.neighbours.items()
    }
