"""The opening page: what is going on here."""

from collections.abc import Container

from gazetteer.model.edition import Edition
from gazetteer.model.grid import HexId
from gazetteer.model.land import WATER
from gazetteer.model.region import Region
from gazetteer.model.text import Text, fill, ref
from gazetteer.packs.content import Content
from gazetteer.packs.words import WORDS


def _people(region: Region, cell: str | None) -> int:
    place = region.hexes[cell].settlement if cell else None
    return place.population if place else 0


def situation(region: Region, content: Content, edition: Edition, burnt: Container[HexId]) -> tuple[Text, ...]:
    """A paragraph each for a motif, the powers, the sharpest quarrel, the factions nearest home and the latest ruin.

    Places that were `burnt` in play hold no power and keep up no quarrel.
    """
    words = content[WORDS]["telling"]
    land = sum(place.terrain != WATER for place in region.hexes.values())
    if not land:
        return (words["no_land"],)
    told = [words["no_power"]]
    if powers := [power for power in region.powers if power.seat not in burnt]:
        greatest, *lesser = powers
        people = f"{_people(region, greatest.seat):,}"
        told = [fill(words["power"], power=ref(greatest.id), people=people)]
        if lesser:
            *seats, last = (ref(power.seat) for power in lesser[:3])
            told[0] += " " + fill(words["powers" if seats else "one_other"], seats=", ".join(seats), last=last)
        free = land - sum(len(power.hexes) for power in powers)
        told[0] += " " + words["unruled_most" if 2 * free > land else "unruled_some" if free else "unruled_none"]
    rivalries = (
        r for r in edition.relations if r.kind == "rival" and r.hex not in burnt and r.passage.there not in burnt
    )
    if sharpest := max(
        rivalries, key=lambda r: _people(region, r.hex) * _people(region, r.passage.there), default=None
    ):
        told.append(
            fill(
                words["rivalry"], here=ref(sharpest.hex), there=ref(sharpest.passage.there or ""), cause=sharpest.cause
            )
        )
    start, room = region.home or region.grid.from_middle[0], 1 if region.motifs else 2
    for faction in sorted(edition.factions, key=lambda faction: region.grid.distance(start, faction.seat))[:room]:
        told.append(
            fill(
                words["faction"],
                faction=ref(faction.id),
                seat=ref(faction.seat),
                face=faction.face,
                move=faction.move,
            )
        )
    fallen = [
        e
        for e in edition.timeline
        if e.hex
        and e.hex not in burnt
        and (place := region.hexes[e.hex].settlement)
        and place.ruin_age in ("abandoned", "recent")
    ]
    motifs = (fill(content[WORDS]["motifs"]["about"], motif=ref(m.id), text=m.about) for m in region.motifs)
    return (*motifs, *told, *(fill(words["news"], text=event.text) for event in fallen[-1:]))
