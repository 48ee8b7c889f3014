"""The Dragon Pass card map, and the cards that are dealt to a hex map."""

from gazetteer.dice import Dice, deck
from gazetteer.generate.land.bare import BareLand
from gazetteer.generate.land.coast import sea_of
from gazetteer.model.grid import Grid, HexId
from gazetteer.model.land import WATER
from gazetteer.model.recipe import CARD_MAP_SIDE, CENTRE, Coast
from gazetteer.packs.content import Content
from gazetteer.packs.rules import CARD_TERRAIN


def card_landscape(dice: Dice, content: Content, centre: str, coast: Coast | None = None) -> BareLand:
    """The centre has no card. A city stands on a diamond's terrain, and a dungeon under a heart's.

    The sea covers the cards that were dealt to it.
    """
    grid, table = Grid(CARD_MAP_SIDE, CARD_MAP_SIDE, "square"), content[CARD_TERRAIN]
    cards = deal(dice, [cell for cell in grid.cells if cell != CENTRE])
    terrain = {cell: dice.fork(cell).pick(table[card[-1]]) for cell, card in cards.items()}
    sea = dict.fromkeys(sea_of(dice.fork("coast"), grid, coast) if coast else (), WATER)
    return BareLand(grid, terrain | sea | {CENTRE: table["D" if centre == "city" else "H"][0]}, cards=cards)


def deal(dice: Dice, cells: list[HexId]) -> dict[HexId, str]:
    """A card for each cell, from as many shuffled decks as it takes."""
    cards: list[str] = []
    while len(cards) < len(cells):
        cards += deck(dice)
    return dict(zip(cells, cards, strict=False))
