"""The foes that stay in each hex, as against those that are met by chance."""

from collections.abc import Iterator
from dataclasses import replace

from gazetteer.model.creatures import Band, Foe
from gazetteer.model.grid import HexId
from gazetteer.model.places import Settlement, Story
from gazetteer.model.region import Region


def lasting_bands(region: Region) -> Iterator[tuple[HexId, Band]]:
    yield from story_bands(region)
    yield from motif_bands(region)


def story_bands(region: Region) -> Iterator[tuple[HexId, Band]]:
    """Those of the hexes' own stories, and of factions and threads. One that a lead tells of has a `hex`."""
    for cell, place in region.hexes.items():
        stories = (story for part, story in place.stories.items() if part != "encounter")
        yield from ((band.hex or cell, band) for story in stories for band in _still_told(story))
        if place.settlement and place.settlement.living and place.settlement.defenders:
            yield cell, Band((_garrison(place.settlement),))
    for faction in region.factions:
        yield from (_of_lead(band.hex or faction.seat, band) for band in faction.bands)
    for step in (step for thread in region.threads for step in thread.steps if step.foes):
        yield _of_lead(step.hex, Band(step.foes))


def motif_bands(region: Region) -> Iterator[tuple[HexId, Band]]:
    questions = [question for motif in region.motifs for question in motif.mystery]
    proofs = (question.proof for question in questions if not question.room)
    for touch in (*region.touches, *proofs, *(clue for question in questions for clue in question.clues)):
        if touch.foes:
            yield touch.hex, Band(touch.foes)


def _of_lead(cell: HexId, band: Band) -> tuple[HexId, Band]:
    return cell, replace(band, hex=cell, foes=tuple(replace(foe, layer="secret") for foe in band.foes))


def _still_told(story: Story) -> Iterator[Band]:
    """An edit may have cut a story's link, or put the GM's words in place of a layer. Their foes go with them."""
    for band in story.bands:
        layers = {passage.layer for passage in story.passages if not band.hex or passage.there == band.hex}
        if foes := tuple(foe for foe in band.foes if foe.layer in layers):
            yield replace(band, foes=foes)


def _garrison(place: Settlement) -> Foe:
    creature = "guard" if place.large or place.form == "fortress" else "militia"
    return Foe(creature, place.defenders, layer="landmark", peaceful=True)
