"""Added land is changed after the land that was there before it, and so cannot alter that land."""

from collections.abc import Collection
from dataclasses import replace

from gazetteer.generate.land.roads import road_kind
from gazetteer.model.changes import Changes
from gazetteer.model.extension import joined
from gazetteer.model.grid import HexId
from gazetteer.model.land import WATER, Road
from gazetteer.model.region import Region


def changes_to(changes: Changes, cells: Collection[HexId], known: Collection[HexId]) -> Changes:
    """The edits and rerolls of these `cells`. The GM's choice of home counts if it is among the `known` hexes."""
    return replace(
        changes,
        recipe=changes.recipe if changes.recipe.home in known else replace(changes.recipe, home=None),
        edits={cell: edit for cell, edit in changes.edits.items() if cell in cells},
        rerolls=tuple(reroll for reroll in changes.rerolls if reroll.hex in cells),
    )


def joined_to_today(today: Region, land: Region) -> Region:
    """A road from the added land suits what stands today at its end in the old."""
    hexes, road_ends = today.hexes | land.hexes, {road.hexes[end] for road in today.roads for end in (0, -1)}

    def suited(road: Road) -> Road | None:
        first, last = hexes[road.hexes[0]], hexes[road.hexes[-1]]
        if WATER in (first.terrain, last.terrain):
            return None
        if first.id in road_ends and not first.settlement:
            return road  # It carries on a road from the GM's own map.
        return replace(road, kind=road_kind((first.settlement, last.settlement)))

    return joined(today, replace(land, roads=tuple(filter(None, map(suited, land.roads)))))
