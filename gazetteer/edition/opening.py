"""The opening page: what is going on here, and three first adventures."""

from gazetteer.model.land import WATER
from gazetteer.model.region import Region
from gazetteer.model.routes import way
from gazetteer.model.society import Event, Relation
from gazetteer.model.text import Text, fill, ref
from gazetteer.packs.content import Content
from gazetteer.packs.words import WORDS

_ADVENTURES = 3


def _people(region: Region, cell: str | None) -> int:
    place = region.hexes[cell].settlement if cell else None
    return place.population if place else 0


def situation(
    region: Region, content: Content, relations: tuple[Relation, ...], timeline: tuple[Event, ...]
) -> tuple[Text, ...]:
    """A paragraph each for the powers, the sharpest quarrel, the factions nearest home and the latest ruin."""
    words = content[WORDS]["telling"]
    land = sum(place.terrain != WATER for place in region.hexes.values())
    if not land:
        return (words["no_land"],)
    told = [words["no_power"]]
    if region.powers:
        greatest, *lesser = region.powers
        people = f"{_people(region, greatest.seat):,}"
        told = [fill(words["power"], power=ref(greatest.id), people=people)]
        if lesser:
            *seats, last = (ref(power.seat) for power in lesser[:3])
            told[0] += " " + fill(words["powers" if seats else "one_other"], seats=", ".join(seats), last=last)
        free = land - sum(len(power.hexes) for power in region.powers)
        told[0] += " " + words["unruled_most" if 2 * free > land else "unruled_some" if free else "unruled_none"]
    rivalries = (relation for relation in relations if relation.kind == "rival")
    if sharpest := max(
        rivalries, key=lambda r: _people(region, r.hex) * _people(region, r.passage.there), default=None
    ):
        told.append(
            fill(
                words["rivalry"], here=ref(sharpest.hex), there=ref(sharpest.passage.there or ""), cause=sharpest.cause
            )
        )
    start = region.home or region.grid.from_middle[0]
    for faction in sorted(region.factions, key=lambda faction: region.grid.distance(start, faction.seat))[:2]:
        told.append(
            fill(
                words["faction"], faction=ref(faction.id), seat=ref(faction.seat), face=faction.face, move=faction.move
            )
        )
    fallen = [
        e
        for e in timeline
        if e.hex and (place := region.hexes[e.hex].settlement) and place.ruin_age in ("abandoned", "recent")
    ]
    return (*told, *(fill(words["news"], text=event.text) for event in fallen[-1:]))


def adventures(region: Region, content: Content) -> tuple[Text, ...]:
    """The threads that start nearest home, and if they are too few, the nearest rumours."""
    words, grid = content[WORDS]["telling"], region.grid
    home = region.home or grid.from_middle[0]
    threads = sorted(region.threads, key=lambda thread: grid.distance(home, thread.steps[0].hex) or 3)
    rumours = sorted((grid.distance(home, r.hex), r.hex, r.text) for r in region.rumours if r.hex and r.hex != home)
    return (
        *(fill(words["adventure"], thread=ref(thread.id), hook=thread.hook) for thread in threads[:_ADVENTURES]),
        *(
            fill(
                words["errand"],
                here=ref(cell),
                text=text,
                way=way(content[WORDS], grid, region.rules.miles, home, cell),
            )
            for _, cell, text in rumours
        ),
    )[:_ADVENTURES]
