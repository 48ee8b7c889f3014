"""Roads between living places by the cost of the ground, and old roads to ruins."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import replace
from typing import Literal

from gazetteer.model.grid import HexId
from gazetteer.model.land import WATER, Crossing, Road
from gazetteer.model.places import Settlement
from gazetteer.model.region import Hex, Region
from gazetteer.model.routes import both_ways, near_pairs, route
from gazetteer.packs.content import Content
from gazetteer.packs.rules import TERRAINS

_FERRY = 40
_ALONG_A_RIVER = 3
_TOO_WIDE_TO_FORD = 5
"""Hexes from its source."""
_DETOUR = 4
"""Neighbours that are more than this many roads apart get one of their own."""


def road_kind(ends: Iterable[Settlement | None]) -> Literal["highway", "track", "old"]:
    places = list(ends)
    if not all(place and place.living for place in places):
        return "old"
    return "track" if any(place and place.small for place in places) else "highway"


def wants_a_road(place: Settlement | None) -> bool:
    """Small and forgotten ruins have none."""
    return place is not None and (place.living or not (place.small or place.ruin_age == "forgotten"))


def hexes_from_source(region: Region) -> dict[HexId, int]:
    """For each hex that a river runs through."""
    return {cell: index for river in region.rivers[::-1] for index, cell in enumerate(river.hexes)}


def with_crossings(road: Road, hexes: Mapping[HexId, Hex], downstream: dict[HexId, int]) -> Road:
    """A crossing at each water hex, and wherever the road comes to a river."""
    crossings = []
    for before, cell in zip((None, *road.hexes), road.hexes, strict=False):
        if hexes[cell].terrain == WATER:
            crossings.append(Crossing(cell, "ferry"))
        elif cell in downstream and before not in downstream:
            wide = downstream[cell] >= _TOO_WIDE_TO_FORD
            crossings.append(
                Crossing(cell, "bridge" if hexes[cell].has_village_or_more else "ferry" if wide else "ford")
            )
    return replace(road, crossings=tuple(crossings))


class RoadBuilder:
    """Lays roads one at a time. Each prefers the stretches that are already there."""

    def __init__(self, content: Content, region: Region) -> None:
        self.region = region
        terrains = content[TERRAINS]
        self._ground = {
            c: _FERRY if h.terrain == WATER else terrains[h.terrain].hours * 2 for c, h in region.hexes.items()
        }
        self._downstream = hexes_from_source(region)
        self._paved = {step for road in region.roads for step in both_ways(road.hexes)}
        self._towns = {cell: None for cell, place in region.hexes.items() if place.has_village_or_more}

    def network(self, cells: Container[HexId]) -> tuple[Road, ...]:
        """Roads for the places in these hexes. Those outside them are taken to be joined already."""
        joined: dict[HexId, list[HexId]] = {town: [] for town in self._towns}
        group = {town: [town] for town in self._towns}
        earlier = [town for town in self._towns if town not in cells]
        group.update(dict.fromkeys(earlier, earlier))
        roads: list[Road | None] = []
        for cost, a, b in near_pairs(self.region.grid, self._towns, self._cost):
            if a not in cells and b not in cells:
                continue
            apart = group[a] is not group[b]
            if apart or (cost < _FERRY and not _within(joined, a, b)):
                roads.append(self._road(route(self.region.grid, a, b.__eq__, self._cost)))
                joined[a].append(b)
                joined[b].append(a)
            if apart:
                less, more = sorted((group[a], group[b]), key=len)
                more += less
                group.update(dict.fromkeys(less, more))
        lesser = (c for c, h in self.region.hexes.items() if c not in self._towns and wants_a_road(h.settlement))
        roads += (self._road(self.way_to_town(cell)) for cell in lesser if cell in cells)
        return tuple(filter(None, roads))

    def carried_on(self, cells: Container[HexId]) -> tuple[Road, ...]:
        """A road that was drawn to the map's old edge, with no place at its end, goes on to a town in these hexes."""
        grid, towns = self.region.grid, {town for town in self._towns if town in cells}

        def cost(here: HexId, there: HexId) -> int | None:
            return self._cost(here, there) if there in cells else None

        ends = {road.hexes[end]: road for road in self.region.roads for end in (0, -1)}
        loose = (cell for cell in ends if cell not in cells and not self.region.hexes[cell].settlement)
        roads = ((ends[cell], self._road(route(grid, cell, towns.__contains__, cost))) for cell in loose if towns)
        return tuple(replace(new, kind=old.kind, name=old.name) for old, new in roads if new)

    def way_to_town(self, cell: HexId) -> list[HexId]:
        """To the nearest living village or larger. Where there is none, to a smaller place earlier in the key."""
        ends = self._towns or {c for c, h in self.region.hexes.items() if h.inhabited and c < cell}
        return route(self.region.grid, cell, ends.__contains__, self._cost) if ends else []

    def _cost(self, here: HexId, there: HexId) -> int:
        if (here, there) in self._paved and self._ground[there] < _FERRY:
            return 2
        return self._ground[there] + _ALONG_A_RIVER * (there in self._downstream)

    def _road(self, way: list[HexId]) -> Road | None:
        if not way:
            return None
        self._paved.update(both_ways(way))
        road = Road(road_kind(self.region.hexes[c].settlement for c in (way[0], way[-1])), tuple(way))
        return with_crossings(road, self.region.hexes, self._downstream)


def _within(joined: dict[HexId, list[HexId]], start: HexId, end: HexId) -> bool:
    reached = {start}
    for _ in range(_DETOUR):
        reached |= {other for town in reached for other in joined[town]}
    return end in reached
