"""The ties between the party's characters and the features of each town's plan."""

from dataclasses import replace

from gazetteer.changes.patch_maker import PatchMaker
from gazetteer.changes.patches import PatchIndex
from gazetteer.changes.readings import ties_reading
from gazetteer.model.grid import HexId
from gazetteer.model.plan import Plan, Tie
from gazetteer.model.region import Region


def with_ties(region: Region, party: tuple[tuple[str, str], ...], patches: PatchIndex, maker: PatchMaker) -> Region:
    """Each character is tied to features in the plans of living places."""

    def ties(cell: HexId, plan: Plan, player: str, character: str) -> tuple[Tie, ...]:
        facts = ties_reading(plan, player, character)
        found = patches.find(cell, "ties", facts)
        return (found or patches.add(maker.ties(cell, facts, plan, player, character))).ties or ()

    tied = {
        cell: replace(place, plan=replace(plan, ties=tuple(tie for who in party for tie in ties(cell, plan, *who))))
        for cell, place in region.hexes.items()
        if party and (plan := place.plan) and plan.features and not plan.ruin_age and place.inhabited
    }
    return replace(region, hexes=region.hexes | tied)
