"""A world's outline as the sheet of seeds shows it."""

from collections import Counter

from gazetteer.edition.reference import plain_reference
from gazetteer.generate.motifs.choosing import choose_motifs
from gazetteer.model.candidates import Candidate, LargePlace
from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.land import WATER
from gazetteer.model.recipe import Recipe
from gazetteer.model.region import Region
from gazetteer.model.survey import Survey
from gazetteer.packs.content import Content

_PLACES = 3
_TERRAINS = 3


def candidate_of(recipe: Recipe, region: Region, content: Content) -> Candidate:
    reference, hexes = plain_reference(content), region.hexes.values()
    living = {place.id: town for place in hexes if (town := place.settlement) and town.living}
    largest = sorted(living, key=lambda cell: -living[cell].population)[:_PLACES]
    commonest = Counter(place.terrain for place in hexes if place.terrain != WATER).most_common(_TERRAINS)
    edition = Edition(
        players=False,
        title=region.name,
        landscape=recipe.landscape,
        method=recipe.method,
        miles=region.rules.miles,
        grid=region.grid,
        hexes={h.id: KeyedHex(h.id, h.terrain, h.traits, name=h.name, settlement=living.get(h.id)) for h in hexes},
        names={},
        reference=reference,
        home=region.home,
        waters=region.waters,
        rivers=region.rivers,
        roads=region.roads,
    )
    return Candidate(
        seed=recipe.seed,
        title=region.name,
        motifs=tuple(motif.name for motif in choose_motifs(recipe, content, Survey(region))),
        terrains=tuple(reference.terrains[terrain].name for terrain, _ in commonest),
        places=tuple(LargePlace(c, region.hexes[c].name or c, living[c].size, living[c].population) for c in largest),
        edition=edition,
    )
