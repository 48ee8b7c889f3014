"""Battlefields and plans as patches. Their keys were checksums of the facts that they rested on.

The facts are found again by trying the likely ones: any mixture of a hex's facts in the base world and today, with
any terrain, and with one more or one less shore. A piece that matches none stays only in the old file.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple, replace
from itertools import combinations, product
from typing import Literal, get_args
from zlib import crc32

from gazetteer.changes.readings import battlefield_reading, plan_reading
from gazetteer.generate.stock import gods_named_in
from gazetteer.model.battlefield import BattleOptions, Buildings
from gazetteer.model.changes import Patch, Reading
from gazetteer.model.grid import Bearing, HexId
from gazetteer.model.land import Surroundings
from gazetteer.model.routes import both_ways
from gazetteer.model.survey import Survey

_GOVERNMENTS = "ABCDEFGHIJK"
_CROSSINGS: tuple[Literal["bridge", "ford", "ferry"] | None, ...] = (None, "bridge", "ford", "ferry")


def checksum(*facts: object) -> str:
    def as_lists(fact: object) -> object:
        return [as_lists(item) for item in fact] if type(fact) is tuple else fact

    return f"{crc32(repr(as_lists(facts)).encode()):08x}"


def _mixtures(one: Iterable[Bearing], other: Iterable[Bearing]) -> list[tuple[Bearing, ...]]:
    """Each set of sides that has those which both have, and any of those which only one has."""
    both, either = set(one) & set(other), sorted(set(one) ^ set(other))
    return [tuple(sorted({*both, *more})) for n in range(len(either) + 1) for more in combinations(either, n)]


class LikelyFacts:
    """Yields the checksum and the named facts of each likely basis of a hex's battlefield or plan, likeliest first."""

    def __init__(self, base: Survey, today: Survey, patches: Sequence[Patch], terrains: Iterable[str]) -> None:
        self._base, self._today, self._terrains = base, today, tuple(terrains)
        self._patches: dict[HexId, list[Patch]] = defaultdict(list)
        self._new_roads: dict[HexId, set[Bearing]] = defaultdict(set)
        for patch in patches:
            self._patches[patch.hex].append(patch)
            way = patch.road.hexes if patch.road else ()
            for here, there in both_ways(way):
                self._new_roads[here].add(base.grid.side(here, there))

    def _surroundings(self, cell: HexId, with_roads: bool) -> Iterator[Surroundings]:
        was, now = self._base.surroundings(cell), self._today.surroundings(cell)
        roads = {now.roads, *_mixtures(was.roads, {*now.roads, *self._new_roads[cell]})} if with_roads else {()}
        crossings = _CROSSINGS if with_roads and (was.river or now.river) else (None,)
        shores = _mixtures(was.shores, now.shores)
        others = [tuple(sorted({*was.shores} ^ {side})) for side in self._base.grid.sides[cell]]
        for terrains, coasts in (({now.terrain, was.terrain}, shores + others), (self._terrains, shores)):
            for river, terrain, coast, ways, crossing in product({now, was}, terrains, coasts, roads, crossings):
                yield replace(river, terrain=terrain, shores=coast, roads=ways, crossing=crossing)

    def of_battlefields(self, cell: HexId, options: Iterable[BattleOptions]) -> Iterator[tuple[str, Reading]]:
        values = {o: (o.width, o.depth, o.pieces, o.enlarge, o.long_rivers, o.table, o.scenery) for o in options}
        for around in self._surroundings(cell, with_roads=True):
            place = astuple(around)[:7]
            for buildings, chosen in product((None, *get_args(Buildings)), values):
                yield checksum(place, buildings, values[chosen]), battlefield_reading(around, buildings, chosen)

    def of_plans(self, cell: HexId) -> Iterator[tuple[str, Reading]]:
        was, patches = self._base.region.hexes[cell], self._patches[cell]
        towns = [town for town in (was.settlement, *(patch.settlement for patch in patches)) if town]
        faiths = (patch.story for patch in patches if patch.story and patch.read["story"] == "faith")
        gods = {(), was.gods, *(gods_named_in({"faith": story}) for story in faiths)}
        kinds = [replace(town, code=replace(town.code, government=g)) for town in towns for g in _GOVERNMENTS]
        for around in self._surroundings(cell, with_roads=False):
            for town, worshipped in product((None, *kinds), gods):
                kind = town and (town.size, town.code.government, town.ruin_age, town.form)
                facts = around.terrain, around.inflows, around.outflow, around.shores, kind, worshipped
                yield checksum(*facts), plan_reading(around, town, worshipped)


def readings_for(wanted: set[str], likely: Iterator[tuple[str, Reading]]) -> dict[str, Reading]:
    """The facts behind as many of these checksums as can be found."""
    found: dict[str, Reading] = {}
    for tried, reading in likely:
        if tried in wanted:
            found.setdefault(tried, reading)
            if len(found) == len(wanted):
                break
    return found
