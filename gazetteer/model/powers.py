"""Who holds sway over each hex. It follows from the settlements, with no dice."""

from dataclasses import replace

from gazetteer.model.grid import HexId
from gazetteer.model.land import WATER
from gazetteer.model.places import Settlement
from gazetteer.model.region import Region
from gazetteer.model.society import Power
from gazetteer.model.text import fill, fit_name

_SWAY = {"C": 2, "D": 3, "E": 5, "F": 6}
"""How many hexes a seat's rule reaches, by its size letter."""
_LEAST_APART = {"C": 4, "D": 2, "E": 1, "F": 0}
"""A place is no seat if a greater seat is within this many hexes."""


def is_sovereign(place: Settlement | None) -> bool:
    """Whether it can hold sway: a living village or more, with a government of its own."""
    return bool(place and place.living and not place.small and place.code.government not in "AB")


def powers_of(region: Region) -> tuple[Power, ...]:
    """The greatest places become seats, and each hex falls to the seat that reaches it most easily.

    A place on added land takes no hex that was on the map before it.
    """
    added = {cell: place.extension for cell, place in region.hexes.items()}
    places = {cell: h.settlement for cell, h in region.hexes.items() if h.settlement and is_sovereign(h.settlement)}
    seats: dict[HexId, list[HexId]] = {}
    claims: dict[HexId, tuple[float, HexId]] = {}
    for seat in sorted(places, key=lambda cell: (added[cell], -places[cell].population)):
        size = places[seat].code.size
        if not any(cell in seats for cell in region.grid.within(seat, _LEAST_APART[size])):
            seats[seat] = []
            for cell in (seat, *region.grid.within(seat, _SWAY[size])):
                claim = region.grid.distance(seat, cell) / _SWAY[size], seat
                open_to_it = region.hexes[cell].terrain != WATER and added[cell] >= added[seat]
                if open_to_it and (cell not in claims or claim[0] < claims[cell][0]):
                    claims[cell] = claim
    for cell, (_, seat) in sorted(claims.items()):
        seats[seat].append(cell)
    return tuple(Power(f"power:{seat}", _name(region, seat), seat, tuple(hexes)) for seat, hexes in seats.items())


def with_powers_renamed(region: Region) -> Region:
    """Each power keeps its borders, and is named after its seat as that is now called."""
    return replace(region, powers=tuple(replace(power, name=_name(region, power.seat)) for power in region.powers))


def _name(region: Region, seat: HexId) -> str:
    place = region.hexes[seat]
    assert place.settlement
    return fill(region.rules.power_names[place.settlement.code.government], seat=fit_name(place.name or seat, "of "))
