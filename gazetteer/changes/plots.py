"""What becomes of the factions, threads and rumours when the hexes that they rest on change."""

from dataclasses import replace

from gazetteer.model.deeds import Deed
from gazetteer.model.places import Rumour
from gazetteer.model.region import Region
from gazetteer.model.society import Faction
from gazetteer.model.survey import Survey
from gazetteer.model.text import unlinked


def plots_that_stand(base: Region, region: Region, today: Survey) -> Region:
    return replace(
        region,
        factions=tuple(
            _with_deeds_that_stand(f, today)
            for f in base.factions
            if today.meets(f.seat, f.needs) and today.meets(f.plot.there, f.plot.needs)
        ),
        threads=tuple(t for t in base.threads if all(today.meets(step.hex, step.needs) for step in t.steps)),
        rumours=tuple(filter(None, (_rumour_today(rumour, base, region) for rumour in base.rumours))),
    )


def _with_deeds_that_stand(faction: Faction, today: Survey) -> Faction:
    kept: list[Deed] = []
    for deed in faction.deeds:
        if today.meets(deed.hex, deed.needs) and deed.follows in (0, *(earlier.number for earlier in kept)):
            kept.append(deed)
    return replace(faction, deeds=tuple(kept))


def _rumour_today(rumour: Rumour, base: Region, region: Region) -> Rumour | None:
    """Players may have heard it already, so a rumour outlives the story that it told of, and becomes false."""
    if rumour.hex is None:
        return rumour
    was, place = base.hexes[rumour.hex], region.hexes[rumour.hex]
    if any(story.rumour == rumour for story in place.stories.values()):
        return rumour
    forgotten = place.settlement and place.settlement.ruin_age == "forgotten"
    if place.name == was.name:
        return None if forgotten else replace(rumour, truth="false")
    return replace(rumour, text=unlinked(rumour.text, {was.id: was.name or ""}), truth="false")
