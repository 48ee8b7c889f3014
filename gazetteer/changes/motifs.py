"""What is left of the motifs when the hexes that they rest on change. Nothing is rolled in place of what goes."""

from dataclasses import replace

from gazetteer.model.grid import HexId
from gazetteer.model.motifs import Motif, Touch
from gazetteer.model.region import Hex, Region
from gazetteer.model.survey import Survey


def motifs_that_stand(base: Region, region: Region, today: Survey) -> Region:
    """`region` has today's stories and factions. A question goes with its proof, and takes its clues with it."""
    factions = {faction.id for faction in region.factions}

    def stands(touch: Touch) -> bool:
        return today.meets(touch.hex, touch.needs)

    def still_told(cell: HexId) -> bool:
        return _opening(region.hexes[cell]) == _opening(base.hexes[cell])

    def left_of(motif: Motif) -> Motif:
        questions = (question for question in motif.mystery if stands(question.proof))
        return replace(
            motif,
            seat=motif.seat if motif.seat and still_told(motif.seat) else None,
            ruins=tuple(filter(still_told, motif.ruins)),
            factions=tuple(faction for faction in motif.factions if faction in factions),
            mystery=tuple(replace(question, clues=tuple(filter(stands, question.clues))) for question in questions),
        )

    return replace(region, motifs=tuple(map(left_of, base.motifs)), touches=tuple(filter(stands, base.touches)))


def _opening(place: Hex) -> str:
    """The first words of its own story."""
    story = place.site_story
    return story.passages[0].text if story and story.passages else ""
