"""The hours of every step that a reader knows how to take. The route finder only adds them up."""

from itertools import pairwise

from gazetteer.model.edition import Edition
from gazetteer.model.grid import HexId
from gazetteer.model.land import WATER

Hours = tuple[float, float, float]
"""On foot, on horseback and with a boat; 0 where there is no way."""


def steps_of(edition: Edition) -> dict[HexId, dict[HexId, Hours]]:
    """From each hex to its neighbours. A step costs what it takes to cross the hex that it enters.

    Blank country is crossed only along a known road or river. Over water, walkers and riders need a ferry.
    A road is of no use in a hex that is closed.
    """
    travel, hexes = edition.reference.travel, edition.hexes
    paved = {step for road in edition.roads for a, b in pairwise(road.hexes) for step in ((a, b), (b, a))}
    afloat: dict[tuple[HexId, HexId], int] = {}
    for river in edition.rivers:
        sea = None if river.mouth is None else edition.grid.sides[river.hexes[-1]][river.mouth]
        for above, below in pairwise((*river.hexes, *filter(None, [sea]))):
            afloat[above, below], afloat[below, above] = travel.boat, travel.upstream

    def hours(start: HexId, end: HexId) -> Hours:
        terrain, road, boat = hexes[end].terrain, (start, end) in paved, afloat.get((start, end), 0)
        if terrain == WATER:
            return travel.boat * road, travel.boat * road, travel.boat
        if road and not hexes[end].closed:
            return travel.road, travel.horse, boat
        if terrain is None:
            return 0, 0, boat
        ground = edition.reference.terrains[terrain]
        if hexes[start].terrain == WATER:
            return 0, 0, boat or ground.hours
        return ground.hours, ground.hours / 2 if ground.horses else ground.hours, boat

    return {
        start: {end: cost for end in neighbours if any(cost := hours(start, end))}
        for start, neighbours in edition.grid.neighbours.items()
    }
