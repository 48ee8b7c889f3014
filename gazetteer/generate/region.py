"""The recipe for a whole region."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from gazetteer.dice import Dice
from gazetteer.generate.calendar import roll_calendar, with_feasts
from gazetteer.generate.danger import Dangers
from gazetteer.generate.dungeon.placing import with_dungeons
from gazetteer.generate.dungeon.sites import choose_sites, with_sites_marked
from gazetteer.generate.eras import eras
from gazetteer.generate.first_earnings import with_first_earnings
from gazetteer.generate.for_play import ready_for_play
from gazetteer.generate.land.bare import BareLand
from gazetteer.generate.land.cards import card_landscape, deal
from gazetteer.generate.land.given import given_land, given_settlements, given_sites
from gazetteer.generate.land.provinces import provinces_of
from gazetteer.generate.land.roads import RoadBuilder, hexes_from_source, with_crossings
from gazetteer.generate.land.strange import strange_landscape
from gazetteer.generate.land.temperate import temperate_landscape
from gazetteer.generate.land.waters import name_rivers, water_of
from gazetteer.generate.motifs.choosing import choose_motifs
from gazetteer.generate.motifs.driver import roll_motifs
from gazetteer.generate.motifs.placing import Placer
from gazetteer.generate.motifs.touches import light_touches
from gazetteer.generate.names import Namer
from gazetteer.generate.prose.context import ProseContext
from gazetteer.generate.prose.rows import RowIndex, RowPicker
from gazetteer.generate.society import plots
from gazetteer.generate.society.gods import common_gods
from gazetteer.generate.society.settlements import choose_home, settle
from gazetteer.generate.stock import stock_hex, with_settlements_named
from gazetteer.model.grid import Grid, HexId
from gazetteer.model.land import WATER, Road
from gazetteer.model.powers import powers_of
from gazetteer.model.recipe import CENTRE, GivenMap, Recipe
from gazetteer.model.region import Hex, Region
from gazetteer.model.survey import Survey
from gazetteer.packs.content import Content
from gazetteer.packs.facts import stored_rules
from gazetteer.packs.rules import NAME_FORMS, TERRAINS


class Outline(NamedTuple):
    """A region that is not yet stocked, and the namer that knows its names."""

    region: Region
    namer: Namer


def roll_outline(recipe: Recipe, content: Content, given: GivenMap | None = None) -> Outline:
    """The land, its roads and its settlements. This is all that `gazetteer seeds` rolls."""
    dice = Dice(recipe.seed)
    labels = given.labels if given else {}
    namer = Namer(content, (*labels.values(), *(river.name for river in given.rivers)) if given else ())

    bare = given_land(given) if given else roll_land(dice.fork("ground"), content, recipe)
    region = _name_the_land(dice.fork("names"), namer, recipe, bare, labels)
    region = settle_land(dice.fork("settlements"), content, recipe, region, given)
    region = with_settlements_named(recipe.seed, namer, region)
    return Outline(replace(region, roads=_roads(content, region, given)), namer)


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
    region = with_sites_marked(region, dungeon_sites)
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
    return replace(region, powers=powers_of(region), rumours=region.rumours + rumours)


def _links_at(region: Region) -> Counter[HexId]:
    told = ((cell, p) for cell, place in region.hexes.items() for s in place.stories.values() for p in s.passages)
    return Counter(end for cell, passage in told if passage.there for end in (cell, passage.there))


def roll_land(dice: Dice, content: Content, recipe: Recipe) -> BareLand:
    if recipe.landscape == "cards":
        return card_landscape(dice, content, recipe.centre, recipe.coast)
    grid = Grid(recipe.columns, recipe.rows)
    if recipe.landscape == "temperate":
        return temperate_landscape(dice, content, grid, recipe.coast)
    return strange_landscape(dice, content, grid, recipe.water, recipe.coast)


def hexes_of(bare: BareLand, content: Content, cards: dict[HexId, str]) -> dict[HexId, Hex]:
    terrains = {cell: content[TERRAINS][terrain] for cell, terrain in bare.terrain.items()}
    traits = bare.all_traits(lambda cell: terrains[cell].traits)
    return {
        c: Hex(c, bare.terrain[c], traits[c], bare.bases.get(c), cards.get(c), families=terrains[c].families)
        if c in traits
        else Hex(c, WATER)
        for c in bare.grid.cells
    }


def _name_the_land(dice: Dice, namer: Namer, recipe: Recipe, bare: BareLand, labels: dict[str, str]) -> Region:
    grid, cards = bare.grid, bare.cards or deal(dice.fork("cards"), bare.land)
    provinces = provinces_of(dice, namer, bare)
    return Region(
        name=namer.in_form(dice, dice.pick(namer.living_tongues), namer.content[NAME_FORMS]["region"]),
        grid=grid,
        hexes=hexes_of(bare, namer.content, cards),
        rules=stored_rules(namer.content, recipe.method),
        waters=tuple(water_of(dice, namer, grid, body, labels) for body in grid.connected_groups(bare.water)),
        rivers=name_rivers(dice, namer, bare.rivers, provinces),
        provinces=provinces,
        labels=labels,
        services=True,
    )


def _roads(content: Content, region: Region, given: GivenMap | None) -> tuple[Road, ...]:
    if given and (given.roads or given.complete):
        downstream = hexes_from_source(region)
        return tuple(with_crossings(road, region.hexes, downstream) for road in given.roads)
    return RoadBuilder(content, region).network(region.hexes)


def settle_land(dice: Dice, content: Content, recipe: Recipe, region: Region, given: GivenMap | None = None) -> Region:
    settlements = settle(dice, content, recipe, region.grid, region.hexes)
    sites = {cell: region.rules.site(place.card) for cell, place in region.hexes.items()}
    if recipe.landscape == "cards" and recipe.centre == "dungeon":
        sites[CENTRE] = "dungeon"
    if given:
        settlements = given_settlements(dice, content, recipe, given, settlements)
        sites = given_sites(given, sites)
        region = replace(region, captions=given.captions)
    hexes = {
        cell: replace(place, settlement=settlements[cell])
        if cell in settlements
        else replace(place, site=sites.get(cell))
        for cell, place in region.hexes.items()
    }
    return replace(region, hexes=hexes, home=choose_home(region.grid, hexes))
