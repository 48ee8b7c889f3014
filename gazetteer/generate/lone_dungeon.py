"""A dungeon with no region round it."""

from dataclasses import replace

from gazetteer.generate.dungeon.spec import preface_of
from gazetteer.generate.region import roll_region
from gazetteer.model.grid import Grid
from gazetteer.model.motifs import NO_MOTIFS
from gazetteer.model.paths import changed_at
from gazetteer.model.recipe import GivenMap, Recipe
from gazetteer.model.region import Region
from gazetteer.packs.content import Content
from gazetteer.packs.dungeons import RULES


def roll_alone(recipe: Recipe, content: Content, rooms: int | None) -> Region:
    """A region of one hex, 0101, whose landmark has a dungeon of this many rooms under it.

    It has no motif, since the dungeon's pages could not explain one.
    """
    rules = content[RULES]
    sizes = dict.fromkeys(rules.sizes, str(rooms)) if rooms else rules.sizes
    tables = content.tables | {RULES.name: replace(rules, sizes=sizes)}
    sized = Content(tables, tone=content.tone, climate=content.climate)
    given = GivenMap(Grid(1, 1), {"0101": "hills"}, complete=True)
    alone = replace(recipe, columns=1, rows=1, landscape="temperate", dungeons=1, motifs=(NO_MOTIFS,))
    region = roll_region(alone, sized, given)
    outside = preface_of(region.hexes["0101"].stories["place"])
    return changed_at(region, "hexes.dungeon", lambda dungeon: replace(dungeon, about=(*outside, *dungeon.about)))
