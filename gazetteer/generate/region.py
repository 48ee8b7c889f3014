"""The recipe for a whole region."""

from collections import Counter
from dataclasses import replace

from gazetteer.dice import Dice
from gazetteer.generate.calendar import roll_calendar, with_feasts
from gazetteer.generate.danger import Dangers
from gazetteer.generate.dungeon.placing import with_dungeons
from gazetteer.generate.dungeon.sites import choose_sites, with_sites_marked
from gazetteer.generate.eras import eras
from gazetteer.generate.first_earnings import with_first_earnings
from gazetteer.generate.for_play import ready_for_play
from gazetteer.generate.motifs.choosing import choose_motifs
from gazetteer.generate.motifs.driver import roll_motifs
from gazetteer.generate.motifs.placing import Placer
from gazetteer.generate.motifs.touches import light_touches
from gazetteer.generate.names import Namer
from gazetteer.generate.outline import roll_outline
from gazetteer.generate.prose.context import ProseContext
from gazetteer.generate.prose.rows import RowIndex, RowPicker
from gazetteer.generate.society import plots
from gazetteer.generate.society.gods import common_gods
from gazetteer.generate.stock import stock_hex
from gazetteer.model.grid import HexId
from gazetteer.model.powers import powers_of, with_powers_renamed
from gazetteer.model.recipe import GivenMap, Recipe
from gazetteer.model.region import Region
from gazetteer.model.survey import Survey
from gazetteer.packs.content import Content


def roll_region(recipe: Recipe, content: Content, given: GivenMap | None = None) -> Region:
    """The base world, with no edits."""
    dice, rows = Dice(recipe.seed), RowPicker(RowIndex(content))
    region, namer = roll_outline(recipe, content, given)
    gods = common_gods(dice.fork("gods"), namer, rows, region)
    region = replace(
        region, gods=gods, calendar=roll_calendar(dice.fork("calendar"), content), powers=powers_of(region)
    )

    region = stock_land(dice, recipe, region, namer, rows, Dangers(content, region, recipe.level))
    if recipe.level == 1:
        region = with_first_earnings(dice.fork("earnings"), content, region, rows)
    region = with_feasts(dice.fork("feasts"), content, region)
    region = ready_for_play(dice.fork("play"), content, region, recipe.level)
    return replace(region, eras=tuple(eras(dice.fork("eras"), content, rows, region)), told=tuple(sorted(rows.told)))


def stock_land(
    dice: Dice, recipe: Recipe, region: Region, namer: Namer, rows: RowPicker, dangers: Dangers, today: int = 1
) -> Region:
    """Stock the newest land. What an extension adds comes after the old things in each of the region's lists."""
    dungeon_sites = choose_sites(dice.fork("dungeons"), namer.content, recipe, Survey(region), dangers)
    region = with_sites_marked(region, dungeon_sites)  # This changes their facts, so the stories need a new survey.
    dangers.caps |= {cell: site.most for cell, site in dungeon_sites.items() if site.hook}
    context = ProseContext(Survey(region), namer, rows, dangers)
    context.links, context.today, cells = _links_at(region), today, context.survey.cells

    placer = Placer(context)
    chosen = [] if context.survey.extension else choose_motifs(recipe, namer.content, context.survey)
    motifs, factions = roll_motifs(dice.fork("motifs"), placer, chosen, dungeon_sites)
    region = replace(region, motifs=region.motifs + motifs)
    # Threads come first: on a small map, factions would leave no hex near home with room for the first adventures.
    threads = plots.threads(dice.fork("threads"), context)
    factions = plots.factions(dice.fork("factions"), context, factions)
    # Shuffled, so that the best-fitting rows are not all used up in the west.
    stocked = {cell: stock_hex(context, recipe, region.hexes[cell]) for cell in dice.fork("order").shuffled(cells)}
    region = replace(
        region, hexes=region.hexes | stocked, factions=region.factions + factions, threads=region.threads + threads
    )
    region = replace(region, touches=region.touches + light_touches(dice.fork("touches"), placer, region.motifs))
    region = with_dungeons(context, recipe.seed, region, dungeon_sites)
    rumours = plots.rumours(dice.fork("rumours"), region, cells)
    # The seat of a power on added land has only now been named.
    return with_powers_renamed(replace(region, rumours=region.rumours + rumours))


def _links_at(region: Region) -> Counter[HexId]:
    told = ((cell, p) for cell, place in region.hexes.items() for s in place.stories.values() for p in s.passages)
    return Counter(end for cell, passage in told if passage.there for end in (cell, passage.there))
