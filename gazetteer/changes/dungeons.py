"""Each hex's dungeon today. A party may have mapped it, so only a reroll replaces it, and only water removes it."""

from collections.abc import Iterable
from dataclasses import replace

from gazetteer.changes.patch_maker import PatchMaker
from gazetteer.changes.patches import PatchIndex
from gazetteer.model.grid import HexId
from gazetteer.model.land import WATER
from gazetteer.model.region import Region


def with_dungeons(
    base: Region, region: Region, cells: Iterable[HexId], patches: PatchIndex, maker: PatchMaker
) -> Region:
    """`region` has today's stories and threads."""
    hexes = dict(region.hexes)
    for cell in cells:
        place, dungeon = region.hexes[cell], base.hexes[cell].dungeon
        if place.terrain != WATER:
            for reroll in patches.rerolls(cell, "dungeon"):
                found = patches.find(cell, "dungeon", {"reroll": reroll})
                dungeon = (found or patches.add(maker.dungeon(region, cell, reroll, dungeon))).dungeon
            hexes[cell] = replace(place, dungeon=dungeon) if dungeon else place
    return replace(region, hexes=hexes)
