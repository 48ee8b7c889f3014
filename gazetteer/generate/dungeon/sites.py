"""Which hexes of a region have dungeons, and how large and how hard each is."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle, islice

from gazetteer.dice import Dice
from gazetteer.generate.danger import Dangers
from gazetteer.generate.dungeon.layout import floor_sizes
from gazetteer.model.creatures import TOP_LEVEL
from gazetteer.model.grid import Grid, HexId
from gazetteer.model.recipe import CENTRE, Recipe
from gazetteer.model.region import Region
from gazetteer.model.survey import Survey
from gazetteer.packs.content import Content
from gazetteer.packs.dungeons import RULES, Rules

NEAR_HOME = 2
_MOST_BY_DEFAULT = 36
_LAND_TO_A_DUNGEON = 4
_APART = 3
_GREAT_FROM_HOME = 4
_HARDEST = 3
"""The most levels that distance from home can add."""


@dataclass(frozen=True)
class DungeonSite:
    """Unless its `level` is `exact`, the entry's foes may raise it. With `hook`, someone at home wants it entered.

    No room's foes suit a party level above `most`.
    """

    rooms: int
    level: int
    exact: bool = False
    hook: bool = False
    most: int = TOP_LEVEL


def choose_sites(
    dice: Dice, content: Content, recipe: Recipe, survey: Survey, dangers: Dangers
) -> dict[HexId, DungeonSite]:
    """A hex that the map marks as a dungeon comes first, then ruins from the oldest, and then open country."""
    grid, facts, rules = survey.grid, survey.facts, content[RULES]
    home, central = dangers.home, recipe.landscape == "cards" and recipe.centre == "dungeon"
    free = dice.shuffled(cell for cell in survey.cells if _kind_rank(facts[cell]) is not None)
    sizes = list(islice(cycle(rules.mix), _count(rules, recipe, survey)))
    sites: dict[HexId, DungeonSite] = {}
    apart: dict[HexId, int] = {}  # How far each hex near a site is from the nearest.
    kinds = {cell: _kind_rank(facts[cell]) or 0 for cell in free}

    def place(cell: HexId, size: str, *, near_home: bool = False) -> None:
        rooms = dice.roll(rules.sizes[size])
        if near_home:
            level, most = dangers.level, dangers.level + len(floor_sizes(rooms))
        else:
            level = usual_level(rules, grid, dangers, cell)
            most = TOP_LEVEL if central and cell == CENTRE else dangers.most(cell)
        sites[cell] = DungeonSite(rooms, level, exact=near_home, hook=near_home, most=most)
        free.remove(cell)
        for other in grid.within(cell, _APART):
            apart[other] = min(apart.get(other, _APART), grid.distance(cell, other))

    def rank(size: str, cell: HexId) -> tuple[bool, int, int, bool]:
        too_near = size == "great" and grid.distance(home, cell) < _GREAT_FROM_HOME
        return too_near, kinds[cell], -apart.get(cell, _APART), "small" in facts[cell]

    if sizes and central:
        place(CENTRE, "great")
        sizes.remove("great" if "great" in sizes else sizes[-1])
    if sizes and free and not survey.extension:
        place(min(free, key=lambda cell: _rank_near_home(survey, home, cell)), sizes.pop(0), near_home=True)
    for size in sorted(sizes, key=list(rules.sizes).index, reverse=True)[: len(free)]:
        place(min(free, key=partial(rank, size)), size)
    return sites


def with_sites_marked(region: Region, sites: dict[HexId, DungeonSite]) -> Region:
    return replace(region, hexes=region.hexes | {cell: replace(region.hexes[cell], underground=True) for cell in sites})


def usual_level(rules: Rules, grid: Grid, dangers: Dangers, cell: HexId) -> int:
    return dangers.level + min(_HARDEST, grid.distance(dangers.home, cell) // rules.hexes_to_a_level)


def _count(rules: Rules, recipe: Recipe, survey: Survey) -> int:
    """By default there are enough for every ancient or forgotten ruin. The card map has as many as a usual region."""
    if recipe.dungeons == 0 or (recipe.dungeons and not survey.extension):
        return recipe.dungeons
    cards, all_facts = recipe.landscape == "cards", [survey.facts[cell] for cell in survey.cells]
    by_size = len(rules.mix) if cards else max(1, round(len(all_facts) / rules.hexes_to_a_dungeon))
    by_land = max(1, sum(map(bool, all_facts)) // _LAND_TO_A_DUNGEON)
    ruins = sum("ancient" in facts or "forgotten" in facts for facts in all_facts)
    marked = sum("dungeon" in facts for facts in all_facts)
    return max(min(_MOST_BY_DEFAULT, max(min(by_size, by_land), ruins + 1)), marked + 1)


def _kind_rank(facts: frozenset[str]) -> int | None:
    """Lower comes first. None if the hex can have no dungeon."""
    if facts & {"holy", "stronghold", "living"}:
        return None
    return next((n for n, fact in enumerate(("dungeon", "forgotten", "ancient", "old", "wild")) if fact in facts), None)


def _rank_near_home(survey: Survey, home: HexId, cell: HexId) -> tuple[int, bool]:
    """What lives in the oldest ruins is seldom fit for a first adventure."""
    return max(NEAR_HOME, survey.grid.distance(home, cell)), "wild" not in survey.facts[cell]
