"""Where settlements stand and how large they are, by the frontier method, the city-state method or the cards."""

from heapq import heappop, heappush

from gazetteer.dice import Dice, look_up
from gazetteer.generate.society.codes import roll_settlement
from gazetteer.model.grid import Grid, HexId
from gazetteer.model.land import WATER
from gazetteer.model.places import Settlement, Size
from gazetteer.model.recipe import CENTRE, Recipe
from gazetteer.model.region import Hex
from gazetteer.model.routes import near_pairs, one_each
from gazetteer.packs.content import Content
from gazetteer.packs.rules import CITY_STATES, FRONTIER, STEADINGS, TERRAINS


def settle(
    dice: Dice, content: Content, recipe: Recipe, grid: Grid, hexes: dict[HexId, Hex]
) -> dict[HexId, Settlement]:
    land = [h for h in hexes.values() if h.terrain != WATER and dice.fork(h.id, "density").chance(recipe.density, 100)]
    if recipe.landscape == "cards":
        return _steadings(dice, content, recipe, land)
    if recipe.method == "frontier":
        return _frontier(dice, content, grid, land)
    presence = content[CITY_STATES].presence
    settled = (h for h in land if dice.fork(h.id, "presence").d(6) + modifier(content, h) >= presence)
    return {h.id: city_state(dice.fork(h.id), content, h) for h in settled}


def modifier(content: Content, place: Hex) -> int:
    """All the terrain modifiers that apply, added together."""
    modifiers = content[CITY_STATES].modifiers
    return content[TERRAINS][place.terrain].modifier + sum(modifiers.get(trait, 0) for trait in place.traits)


def city_state(dice: Dice, content: Content, place: Hex) -> Settlement:
    table, natural = content[CITY_STATES].size, dice.d(6, 2)
    size = "ruin" if natural == 2 else look_up(table, natural + modifier(content, place))
    ruined = size == "ruin"
    while size == "ruin":
        size = look_up(table, dice.d(6, 2))
    return roll_settlement(dice, content, "city-states", size, ruined)


def frontier_settlement(dice: Dice, content: Content, place: Hex, neighbour: Size | None = None) -> Settlement:
    """The first rolls a d20 for its size, and each other a d6 on its neighbour's row."""
    rules = content[FRONTIER]
    size = dice.pick(rules.next_size[neighbour]) if neighbour else look_up(rules.first_size, dice.d(20))
    return roll_settlement(dice, content, "frontier", size, _falls(dice, content, place))


def _falls(dice: Dice, content: Content, place: Hex) -> bool:
    rules = content[FRONTIER]
    return dice.chance(rules.harsh_ruin if place.terrain in rules.harsh else rules.ruin)


def _frontier(dice: Dice, content: Content, grid: Grid, land: list[Hex]) -> dict[HexId, Settlement]:
    rules = content[FRONTIER]

    def present(place: Hex) -> bool:
        favoured = any(fact in rules.favoured for fact in (place.terrain, *place.traits))
        return dice.fork(place.id, "presence").chance(rules.favoured_presence if favoured else rules.presence)

    places = {place.id: place for place in land if present(place)}
    neighbours: dict[HexId, list[tuple[int, HexId, HexId]]] = {cell: [] for cell in places}
    for distance, a, b in near_pairs(grid, places, one_each):
        neighbours[a].append((distance, b, a))
        neighbours[b].append((distance, a, b))
    sized: dict[HexId, Settlement] = {}
    for start in (cell for cell in grid.from_middle if cell in places):
        queue = [(0, start, "")]
        while queue:
            _, cell, beside = heappop(queue)
            if cell not in sized:
                row = sized[beside].size if beside else None
                sized[cell] = frontier_settlement(dice.fork(cell), content, places[cell], row)
                for pair in neighbours[cell]:
                    heappush(queue, pair)
    return sized


def _steadings(dice: Dice, content: Content, recipe: Recipe, land: list[Hex]) -> dict[HexId, Settlement]:
    settled = {}
    for place in land:
        if steadings := content[STEADINGS].get((place.card or "")[:-1]):
            own = dice.fork(place.id)
            if (steading := own.pick(steadings)).size:
                ruined = _falls(own, content, place)
                settled[place.id] = roll_settlement(
                    own, content, recipe.method, steading.size, ruined, form=steading.form
                )
    if recipe.centre == "city":
        settled[CENTRE] = roll_settlement(dice.fork(CENTRE), content, recipe.method, "city", False, form="plain")
    return settled


def choose_home(grid: Grid, hexes: dict[HexId, Hex]) -> HexId | None:
    """The living village or larger place nearest the middle, or else the largest living one."""
    living = {cell: s for cell in grid.from_middle if (s := hexes[cell].settlement) and s.living}
    largest = max(living, key=lambda cell: living[cell].population, default=None)
    return next((cell for cell, settlement in living.items() if not settlement.small), largest)
