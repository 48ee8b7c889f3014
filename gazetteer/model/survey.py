"""What is true of each hex, in the terms that prose rows, battlefields and plans ask for. It reads no table."""

from collections import defaultdict
from functools import cache
from itertools import pairwise

from gazetteer.model.battlefield import Buildings
from gazetteer.model.condition import holds
from gazetteer.model.facts import settlement_facts
from gazetteer.model.grid import Bearing, HexId
from gazetteer.model.land import WATER, Surroundings
from gazetteer.model.region import Hex, Region
from gazetteer.model.routes import both_ways

REACH = 4
"""How many hexes away the other end of a link may be."""


class Survey:
    """`cells` are the hexes that are being stocked: those of the latest `extension`, or all if there is none."""

    def __init__(self, region: Region) -> None:
        self.region, self.grid = region, region.grid
        self.extension = max(place.extension for place in region.hexes.values())
        self.cells = {cell: None for cell, place in region.hexes.items() if place.extension == self.extension}
        self.province = {cell: province for province in region.provinces for cell in province.hexes}
        self.water = {cell: water for water in region.waters for cell in water.hexes}
        self.river = {cell: river for river in region.rivers[::-1] for cell in river.hexes}
        self.seat = {cell: power.seat for power in region.powers for cell in power.hexes}
        self.nearby = cache(lambda cell: self.grid.within(cell, REACH))
        self._inflows: dict[HexId, set[Bearing]] = defaultdict(set)
        self._outflow: dict[HexId, Bearing] = {}
        self._roads: dict[HexId, set[Bearing]] = defaultdict(set)
        self._highways: dict[HexId, set[Bearing]] = defaultdict(set)
        self._crossings = {crossing.hex: crossing.kind for road in region.roads for crossing in road.crossings}
        self._follow_rivers_and_roads()
        self.facts = {cell: self._facts(place) for cell, place in region.hexes.items()}

    def _follow_rivers_and_roads(self) -> None:
        for river in self.region.rivers:
            for above, below in pairwise(river.hexes):
                self._outflow[above] = self.grid.side(above, below)
                self._inflows[below].add(self.grid.side(below, above))
            if river.source is not None:
                self._inflows[river.hexes[0]].add(river.source)
            if river.mouth is not None:
                self._outflow[river.hexes[-1]] = river.mouth
        for road in self.region.roads:
            for here, there in both_ways(road.hexes):
                self._roads[here].add(side := self.grid.side(here, there))
                if road.kind == "highway":
                    self._highways[here].add(side)

    def _facts(self, place: Hex) -> frozenset[str]:
        if place.terrain == WATER:
            return frozenset()
        facts = {"any", place.terrain, *place.families}
        facts.update(trait for trait in place.traits if trait in ("river", "coast"))
        if place.id in self._roads:
            facts.add("road")
        if place.underground:
            facts.add("underground")
        if place.settlement:
            facts |= settlement_facts(self.region.rules.letters, place.settlement)
            if self.region.services and place.has_village_or_more:
                facts.add("inn")
        elif place.site == "dungeon":
            facts |= {"dungeon", "ruin", "forgotten", "town", "large"}
        else:
            facts |= {"wild", place.site or "wild"}
        return frozenset(facts)

    def new_id(self, kind: str, number: int) -> str:
        """`faction:3`, or `faction:2-3` on the second extension."""
        return f"{kind}:{self.extension}-{number}" if self.extension else f"{kind}:{number}"

    def meets(self, cell: HexId | None, condition: str) -> bool:
        """Whether this is a land hex that has the facts which the condition asks for."""
        return bool(cell and self.facts[cell]) and holds(condition, self.facts[cell or ""])

    def features(self, cell: HexId) -> dict[str, str]:
        """The ids of the hex's `province`, its `river` and the `water` beside it, as far as it has them."""
        water = next((self.water[beside] for beside in self.grid.neighbours[cell] if beside in self.water), None)
        found = {"province": self.province.get(cell), "river": self.river.get(cell), "water": water}
        return {kind: thing.id for kind, thing in found.items() if thing}

    def buildings(self, cell: HexId) -> Buildings | None:
        """What stands on its battlefield."""
        site, facts = self.region.hexes[cell].site, self.facts[cell]
        return "ruins" if "ruin" in facts or site == "dungeon" else "buildings" if "living" in facts else site

    def surroundings(self, cell: HexId, *, highways_only: bool = False) -> Surroundings:
        """A plan is public, so it shows only highways: a lesser road would point to a place that is not."""
        roads = (self._highways if highways_only else self._roads).get(cell, ())
        return Surroundings(
            self.region.hexes[cell].terrain,
            cell in self.river,
            tuple(sorted(self._inflows.get(cell, ()))),
            self._outflow.get(cell),
            tuple(side for side, beside in self.grid.sides[cell].items() if beside in self.water),
            tuple(sorted(roads)),
            self._crossings.get(cell) if roads else None,
        )
