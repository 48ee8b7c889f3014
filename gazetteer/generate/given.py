"""The GM's own map, in place of a rolled landscape."""

from dataclasses import replace

from gazetteer.dice import Dice
from gazetteer.generate.codes import found, muster, size_of
from gazetteer.generate.ground import Ground
from gazetteer.model.grid import HexId
from gazetteer.model.places import Settlement
from gazetteer.model.recipe import GivenMap, Recipe
from gazetteer.packs.content import Content


def given_ground(given: GivenMap) -> Ground:
    return Ground(given.grid, given.terrain, list(given.rivers), traits=given.traits)


def given_settlements(
    dice: Dice, content: Content, recipe: Recipe, given: GivenMap, rolled: dict[HexId, Settlement]
) -> dict[HexId, Settlement]:
    """If the map has living settlements, only the ruins among those rolled are added, and never on a named hex."""
    settlements = {}
    for cell, place in given.places.items():
        if size := place.size or (size_of(content, recipe.method, place.code.size) if place.code else None):
            own = dice.fork(cell, "given")
            made = found(own, content, recipe.method, size, place.ruin_age or place.ruined)
            code = replace(place.code or made.code, ruined=not made.living)
            settlements[cell] = muster(
                own, content, replace(made, code=code, population=place.population or made.population)
            )
    if given.complete:
        return settlements
    peopled = any(place.living for place in settlements.values())
    free = (cell for cell in rolled if cell not in given.places and cell not in given.labels)
    return {cell: rolled[cell] for cell in free if not (peopled and rolled[cell].living)} | settlements
