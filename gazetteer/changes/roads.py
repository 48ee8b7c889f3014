"""Roads stay where they are. One to a place that has died grows old, and a new place gets one of its own."""

from dataclasses import replace

from gazetteer.changes.patch_maker import PatchMaker
from gazetteer.changes.patches import PatchIndex
from gazetteer.generate.land.roads import hexes_from_source, road_kind, wants_a_road, with_crossings
from gazetteer.model.changes import Reading
from gazetteer.model.grid import HexId
from gazetteer.model.land import WATER, Road
from gazetteer.model.region import Hex, Region


def _standing(place: Hex) -> str:
    """All that a road depends on at its end."""
    town = place.settlement
    if not town:
        return "water" if place.terrain == WATER else "no settlement"
    return f"{'small' if town.small else 'large'} {'living' if town.living else 'ruin'}"


def edit_roads(base: Region, region: Region, patches: PatchIndex, maker: PatchMaker) -> tuple[Road, ...]:
    hexes, downstream = region.hexes, hexes_from_source(region)
    changed = {cell: now for cell, place in hexes.items() if (now := _standing(place)) != _standing(base.hexes[cell])}
    flooded = {cell for cell in changed if (hexes[cell].terrain == WATER) != (base.hexes[cell].terrain == WATER)}
    everything = ", ".join(f"{cell} {standing}" for cell, standing in changed.items())

    def updated(road: Road) -> Road | None:
        ends = road.hexes[0], road.hexes[-1]
        if any(hexes[end].terrain == WATER for end in ends):
            return None
        if not changed.keys().isdisjoint(ends):
            road = replace(road, kind=road_kind(hexes[end].settlement for end in ends))
        return with_crossings(road, hexes, downstream) if flooded.intersection(road.hexes) else road

    def new_road(cell: HexId) -> Road | None:
        """It is laid over the base world, so that other edits do not move it, unless they take its far end away."""
        facts: Reading = {"from": changed[cell], "over": "the base world"}
        patch = patches.find(cell, "road", facts) or patches.add(maker.road(hexes[cell], facts, base))
        if "over" in patch.read and not (patch.road and hexes[patch.road.hexes[-1]].inhabited):
            facts = {"from": changed[cell], "over": everything}
            patch = patches.find(cell, "road", facts) or patches.add(maker.road(hexes[cell], facts, region))
        return patch.road and updated(patch.road)

    roads = list(filter(None, map(updated, base.roads)))
    served = {road.hexes[end] for road in roads for end in (0, -1)}
    unserved = (cell for cell in changed if cell not in served and wants_a_road(hexes[cell].settlement))
    return (*roads, *filter(None, map(new_road, unserved)))
