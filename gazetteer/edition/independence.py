"""The settlements that lie within a power's sway, and yet are not held by it."""

from gazetteer.model.grid import HexId
from gazetteer.model.paths import values_at
from gazetteer.model.region import Hex, Region


def independent_places(region: Region) -> set[HexId]:
    """No power holds a place that nobody governs, its own rival, or a place whose overlord it does not hold."""
    powers = {cell: power for power in region.powers for cell in power.hexes}

    def is_held(place: Hex) -> bool:
        town, power = place.settlement, powers[place.id]
        if not (town and town.living) or place.id == power.seat:
            return True
        rivals = power.seat in _others(place, "rival") or place.id in _others(region.hexes[power.seat], "rival")
        foreign = "overlord" in place.stories and not any(lord in power.hexes for lord in _others(place, "overlord"))
        return not (rivals or foreign or region.rules.letters.governments[town.code.government] == "anarchy")

    return {cell for cell in powers if not is_held(region.hexes[cell])}


def _others(place: Hex, part: str) -> set[HexId]:
    """The other ends of one story's links."""
    return {*values_at(place.stories[part], "passages.there")} if part in place.stories else set()
