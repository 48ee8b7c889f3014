"""The steps from the base world to the world of today, in their fixed order."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from gazetteer.changes.contents import HexContents, with_own_words
from gazetteer.changes.dungeons import with_dungeons
from gazetteer.changes.extensions import changes_to, joined_to_today
from gazetteer.changes.land import edit_land
from gazetteer.changes.loose_ends import without_loose_ends
from gazetteer.changes.motifs import motifs_that_stand
from gazetteer.changes.patch_maker import PatchMaker
from gazetteer.changes.patches import PatchIndex
from gazetteer.changes.plots import plots_that_stand
from gazetteer.changes.roads import edit_roads
from gazetteer.changes.settlements import edit_settlements
from gazetteer.changes.ties import with_ties
from gazetteer.model.changes import Changes, Patch
from gazetteer.model.extension import Extension, joined
from gazetteer.model.grid import HexId
from gazetteer.model.powers import powers_of, with_powers_renamed
from gazetteer.model.recipe import Recipe
from gazetteer.model.region import Region
from gazetteer.model.survey import Survey
from gazetteer.packs.content import Content


@dataclass(frozen=True)
class Today:
    """`new_patches` had to be worked out, and are to be stored. `rolled_names` are the hexes' names before any
    that an edit gives.
    """

    region: Region
    rolled_names: dict[HexId, str | None]
    new_patches: tuple[Patch, ...]


def world_today(
    base: Region,
    recipe: Recipe,
    stored: Sequence[Patch],
    changes: Changes,
    content: Content,
    extensions: Sequence[Extension] = (),
) -> Today:
    """`recipe` is the one that `base` was rolled from."""
    patches, own = PatchIndex(stored, changes), changes_to(changes, base.hexes, base.hexes)
    added = [extension.land for extension in extensions]
    maker = PatchMaker(base, stored, own, content, added)
    unchanged = not own.edits and not own.rerolls and own.recipe == recipe
    region = base if unchanged else restocked(base, base.hexes, recipe, own, patches, maker)
    for extension in extensions:
        base = joined(base, extension.land)
        own = changes_to(changes, extension.land.hexes, base.hexes)
        maker = PatchMaker(base, stored, own, content, added)
        region = restocked(joined_to_today(region, extension.land), extension.land.hexes, recipe, own, patches, maker)
    rolled_names = {cell: place.name for cell, place in region.hexes.items()}
    if extensions or not unchanged:
        region = with_powers_renamed(with_own_words(region, changes.edits))
    return Today(with_ties(region, changes.party, patches, maker), rolled_names, tuple(patches.new))


def edited_facts(base: Region, changes: Changes, patches: PatchIndex, maker: PatchMaker) -> Region:
    """Today's land, settlements, roads and powers. Its hexes have no names, stories or encounters yet."""
    region = edit_land(base, changes.edits, patches, maker)
    region = edit_settlements(region, changes, patches, maker)
    return replace(region, roads=edit_roads(base, region, patches, maker), powers=powers_of(region))


def restocked(
    base: Region, cells: Collection[HexId], recipe: Recipe, changes: Changes, patches: PatchIndex, maker: PatchMaker
) -> Region:
    """Today's facts, with everything in these `cells` that rests on them. Other hexes stay as they are."""
    region = edited_facts(base, changes, patches, maker)
    survey = Survey(region)
    contents = HexContents(maker.survey_of(base), recipe, survey, changes, patches, maker)
    region = replace(region, hexes=base.hexes | {cell: contents.stocked(region.hexes[cell]) for cell in cells})
    region = motifs_that_stand(base, plots_that_stand(base, region, survey), survey)
    region = with_dungeons(base, region, cells, patches, maker)
    return without_loose_ends(maker.base_survey.region, region, survey, patches.all())
