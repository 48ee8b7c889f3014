"""The roads out of each hex, and where they lead as far as the reader knows."""

from collections import defaultdict
from dataclasses import dataclass

from gazetteer.model.edition import Edition
from gazetteer.model.grid import Bearing, HexId
from gazetteer.model.land import exits_of


@dataclass(frozen=True)
class RoadOut:
    """`leads_to` has the first place that each of its branches comes to, and how many hexes away that is."""

    side: Bearing
    kind: str
    leads_to: dict[HexId, int]


def roads_out(edition: Edition) -> dict[HexId, list[RoadOut]]:
    """Clockwise from north."""
    places: dict[tuple[HexId, HexId], dict[HexId, int]] = defaultdict(dict)
    for hexes in (way for road in edition.roads for way in (road.hexes, road.hexes[::-1])):
        stop = 0
        for n, cell in enumerate(hexes[1:], 1):
            found = places[cell, hexes[n - 1]]
            found[hexes[stop]] = min(n - stop, found.get(hexes[stop], n))
            if edition.hexes[cell].settlement:
                stop = n
    exits = {(way.hex, way.toward): way.kind for way in (*exits_of(edition.roads), *edition.road_exits)}
    roads = defaultdict(list)
    for (cell, toward), kind in exits.items():
        nearest_first = sorted(places[cell, toward].items(), key=lambda place: place[1])
        roads[cell].append(RoadOut(edition.grid.side(cell, toward), kind, dict(nearest_first)))
    return {cell: sorted(found, key=lambda road: road.side) for cell, found in roads.items()}
