"""A region before it is stocked: its land, settlements and roads, with their names."""

from dataclasses import replace
from typing import NamedTuple

from gazetteer.dice import Dice
from gazetteer.generate.land.bare import BareLand
from gazetteer.generate.land.cards import card_landscape, deal
from gazetteer.generate.land.given import given_land, given_settlements, given_sites
from gazetteer.generate.land.provinces import provinces_of
from gazetteer.generate.land.roads import RoadBuilder, hexes_from_source, with_crossings
from gazetteer.generate.land.strange import strange_landscape
from gazetteer.generate.land.temperate import temperate_landscape
from gazetteer.generate.land.waters import name_rivers, water_of
from gazetteer.generate.names import Namer
from gazetteer.generate.society.settlements import choose_home, settle
from gazetteer.generate.stock import with_settlements_named
from gazetteer.model.grid import Grid, HexId
from gazetteer.model.land import WATER, Road
from gazetteer.model.recipe import CENTRE, GivenMap, Recipe
from gazetteer.model.region import Hex, Region
from gazetteer.packs.content import Content
from gazetteer.packs.facts import stored_rules
from gazetteer.packs.rules import NAME_FORMS, TERRAINS


class Outline(NamedTuple):
    """A region that is not yet stocked, and the namer that knows its names."""

    region: Region
    namer: Namer


def roll_outline(recipe: Recipe, content: Content, given: GivenMap | None = None) -> Outline:
    """This is all that `gazetteer seeds` rolls."""
    dice = Dice(recipe.seed)
    labels = given.labels if given else {}
    namer = Namer(content, (*labels.values(), *(river.name for river in given.rivers)) if given else ())

    bare = given_land(given) if given else roll_land(dice.fork("ground"), content, recipe)
    region = _name_the_land(dice.fork("names"), namer, recipe, bare, labels)
    region = settle_land(dice.fork("settlements"), content, recipe, region, given)
    region = with_settlements_named(recipe.seed, namer, region)
    return Outline(replace(region, roads=_roads(content, region, given)), namer)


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
