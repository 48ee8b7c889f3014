"""The recipe for a whole region."""

from dataclasses import replace

from gazetteer.dice import Dice
from gazetteer.generate.keeper import Keeper
from gazetteer.generate.land.bare import BareLand
from gazetteer.generate.land.cards import CENTRE, card_landscape, deal, site_of
from gazetteer.generate.land.given import given_land, given_settlements, given_sites
from gazetteer.generate.land.provinces import name_rivers, provinces_of, water_of
from gazetteer.generate.land.roads import RoadBuilder
from gazetteer.generate.land.strange import strange_landscape
from gazetteer.generate.land.temperate import temperate_landscape
from gazetteer.generate.names import Namer
from gazetteer.generate.prose.context import ProseContext
from gazetteer.generate.prose.rows import RowIndex, RowPicker
from gazetteer.generate.society import plots
from gazetteer.generate.society.gods import common_gods
from gazetteer.generate.society.powers import powers_of
from gazetteer.generate.society.settlements import choose_home, settle
from gazetteer.generate.stock import State, Stocker
from gazetteer.generate.survey import Survey
from gazetteer.model.grid import Grid
from gazetteer.model.recipe import GivenMap, Pieces, Recipe
from gazetteer.model.region import Hex, Region
from gazetteer.packs.content import Content
from gazetteer.packs.rules import NAME_FORMS


def roll_region(recipe: Recipe, content: Content, given: GivenMap | None = None) -> Region:
    """The base world, with no edits."""
    dice, rows = Dice(recipe.seed), RowPicker(RowIndex(content))
    labels = given.labels if given else {}
    namer = Namer(content, (*labels.values(), *(river.name for river in given.rivers)) if given else ())

    bare = given_land(given) if given else roll_land(dice.fork("ground"), content, recipe)
    region = _name_the_land(dice.fork("names"), namer, bare, labels)
    region = _settle(dice.fork("settlements"), content, recipe, region, given)

    builder = RoadBuilder(content, region)
    drawn = given is not None and bool(given.roads or given.complete)
    roads = tuple(map(builder.with_crossings, given.roads)) if given and drawn else builder.network()
    gods = common_gods(dice.fork("gods"), namer, rows, region)
    region = replace(region, roads=roads, gods=gods, powers=powers_of(content, region))

    context = ProseContext(Survey(content, region), namer, rows)
    factions, threads = plots.factions(dice.fork("factions"), context), plots.threads(dice.fork("threads"), context)
    stocker = Stocker(context, Keeper(recipe.seed, Pieces()), State(recipe, context.survey))
    # In no order of the key's, so that the best-fitting rows are not all spent in the west.
    stocked = {place.id: stocker.stock(place) for place in dice.fork("order").shuffled(region.hexes.values())}
    region = replace(region, hexes={cell: stocked[cell] for cell in region.hexes})
    return replace(
        region,
        powers=powers_of(content, region),
        factions=factions,
        threads=threads,
        eras=plots.eras(dice.fork("eras"), content, rows),
        rumours=plots.rumours(dice.fork("rumours"), region),
        told=tuple(sorted(rows.told)),
    )


def roll_land(dice: Dice, content: Content, recipe: Recipe) -> BareLand:
    if recipe.landscape == "cards":
        return card_landscape(dice, content, recipe.centre)
    grid = Grid(recipe.columns, recipe.rows)
    if recipe.landscape == "temperate":
        return temperate_landscape(dice, content, grid)
    return strange_landscape(dice, content, grid, recipe.water)


def _name_the_land(dice: Dice, namer: Namer, bare: BareLand, labels: dict[str, str]) -> Region:
    grid, traits = bare.grid, bare.all_traits(namer.content)
    cards = bare.cards or deal(dice.fork("cards"), bare.land)
    provinces = provinces_of(dice, namer, bare)
    return Region(
        name=namer.in_form(dice, dice.pick(namer.living_tongues), namer.content[NAME_FORMS]["region"]),
        grid=grid,
        hexes={c: Hex(c, bare.terrain[c], traits.get(c, ()), bare.bases.get(c), cards.get(c)) for c in grid.cells},
        waters=tuple(water_of(dice, namer, grid, patch, labels) for patch in grid.patches(bare.water)),
        rivers=name_rivers(dice, namer, bare.rivers, provinces),
        provinces=provinces,
        labels=labels,
    )


def _settle(dice: Dice, content: Content, recipe: Recipe, region: Region, given: GivenMap | None) -> Region:
    settlements = settle(dice, content, recipe, region.grid, region.hexes)
    sites = {cell: site_of(content, place.card) for cell, place in region.hexes.items()}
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
