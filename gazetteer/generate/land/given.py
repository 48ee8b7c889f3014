"""The GM's own map, in place of a rolled landscape."""

from dataclasses import replace

from gazetteer.dice import Dice, look_up
from gazetteer.generate.land.bare import BareLand
from gazetteer.generate.society.codes import roll_settlement, with_defenders
from gazetteer.model.grid import HexId
from gazetteer.model.places import Settlement, Site
from gazetteer.model.recipe import GivenMap, GivenPlace, Recipe
from gazetteer.packs.content import Content
from gazetteer.packs.rules import FRONTIER


def given_land(given: GivenMap) -> BareLand:
    return BareLand(given.grid, given.terrain, list(given.rivers), traits=given.traits)


def given_settlements(
    dice: Dice, content: Content, recipe: Recipe, given: GivenMap, rolled: dict[HexId, Settlement]
) -> dict[HexId, Settlement]:
    """Those on the map, and those rolled for its unnamed hexes. A map with living ones gains only ruins."""
    settlements = {
        cell: _settlement(dice.fork(cell, "given"), content, recipe, place)
        for cell, place in given.places.items()
        if place.size or place.ruined
    }
    if given.complete:
        return settlements
    peopled = any(place.living for place in settlements.values())
    free = (cell for cell in rolled if cell not in given.places and cell not in given.labels)
    return {cell: rolled[cell] for cell in free if not (peopled and rolled[cell].living)} | settlements


def given_sites(given: GivenMap, rolled: dict[HexId, Site | None]) -> dict[HexId, Site | None]:
    """Those on the map, and those rolled for hexes that have no place or name."""
    added = {cell: site for cell, site in rolled.items() if not given.complete and cell not in given.labels}
    return added | {cell: place.site for cell, place in given.places.items()}


def _settlement(dice: Dice, content: Content, recipe: Recipe, place: GivenPlace) -> Settlement:
    size = place.size or look_up(content[FRONTIER].first_size, dice.d(20))
    made = roll_settlement(dice, content, recipe.method, size, place.ruin_age or place.ruined, place.form)
    made = replace(made, code=place.code or made.code, population=place.population or made.population)
    return with_defenders(dice, content, made)
