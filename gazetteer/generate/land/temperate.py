"""The temperate landscape: ocean, mountains and hills, rivers, rain shadow, woods, lakes, islands and climate."""

from gazetteer.dice import Dice, look_up
from gazetteer.generate.land.bare import BareLand
from gazetteer.generate.land.climate import apply_climate
from gazetteer.generate.land.coast import sea_of
from gazetteer.model.grid import Bearing, Grid, HexId
from gazetteer.model.land import WATER
from gazetteer.model.recipe import Coast
from gazetteer.model.routes import spread, trace
from gazetteer.packs.content import Content
from gazetteer.packs.rules import TEMPERATE, TemperateRules

_HEIGHT = {WATER: 0, "plains": 1, "hills": 2, "mountains": 3}
_SOURCE_AREA = 100
"""The source's counts are for a map of this many hexes."""


def temperate_landscape(dice: Dice, content: Content, grid: Grid, coast: Coast | None = None) -> BareLand:
    rules, bare = content[TEMPERATE], BareLand(grid, dict.fromkeys(grid.cells, "plains"))
    if coast:
        bare.terrain.update(dict.fromkeys(sea_of(dice.fork("coast"), grid, coast), WATER))
    else:
        _flood(dice.fork("ocean"), rules, bare)
    _raise_mountains(dice.fork("mountains"), rules, bare)
    _run_rivers(dice.fork("rivers"), rules, bare)
    _cast_rain_shadow(dice.fork("wind"), bare)
    _add_woods_lakes_islands(dice.fork("woods"), rules, bare)
    apply_climate(dice.fork("climate"), content, bare)
    return bare


def _edges(grid: Grid) -> dict[Bearing, list[HexId]]:
    """The hexes along each edge of the map, by a side that leads off it."""
    ends = {0: (1, 1), 120: (0, grid.columns), 180: (1, grid.rows), 300: (0, 1)}
    return {side: [cell for cell, at in grid.cells.items() if at[axis] == end] for side, (axis, end) in ends.items()}


def _beside(bare: BareLand, terrain: str, own: str = "plains") -> list[HexId]:
    near = {n for cell, kind in bare.terrain.items() if kind == terrain for n in bare.grid.neighbours[cell]}
    return [cell for cell, kind in bare.terrain.items() if kind == own and cell in near]


def _flood(dice: Dice, rules: TemperateRules, bare: BareLand) -> None:
    for edge in dice.shuffled(_edges(bare.grid).values())[: max(0, dice.d(6) - 2)]:
        bare.terrain.update(dict.fromkeys(edge, WATER))
    rolled: set[HexId] = set()
    for chance in rules.ocean_rings:
        ring = [cell for cell in _beside(bare, WATER) if cell not in rolled]
        rolled.update(ring)
        bare.terrain.update({cell: WATER for cell in ring if dice.chance(chance)})


def _raise_mountains(dice: Dice, rules: TemperateRules, bare: BareLand) -> None:
    peaks = max(1, round(dice.d(6) * len(bare.grid.cells) / _SOURCE_AREA))
    bare.terrain.update(dict.fromkeys(dice.shuffled(bare.land)[:peaks], "mountains"))
    for chance in (*rules.mountain_spread, 0):
        bare.terrain.update({c: "mountains" if dice.chance(chance) else "hills" for c in _beside(bare, "mountains")})
    bare.terrain.update({cell: "hills" for cell in _beside(bare, "hills") if dice.chance(rules.hill_spread)})


def _run_rivers(dice: Dice, rules: TemperateRules, bare: BareLand) -> None:
    grid, edges = bare.grid, _edges(bare.grid)
    height = {cell: _HEIGHT[terrain] for cell, terrain in bare.terrain.items()}
    outlet = None if bare.water else min(dice.shuffled(edges), key=lambda s: min(height[cell] for cell in edges[s]))
    sinks = bare.water if outlet is None else edges[outlet]
    wander = {cell: dice.d(9) for cell in grid.cells}
    uphill = spread(grid, sinks, lambda low, high: wander[high] if height[high] >= max(1, height[low]) else None)
    downstream = {cell: before for cell, _, before in uphill}
    inland = [cell for cell, before in downstream.items() if before]
    entries = {cell: side for side, edge in edges.items() for cell in edge if side != outlet}

    def add_river(joining: bool) -> None:
        high = [cell for cell in inland if height[cell] > 1 and cell not in bare.wetted]
        edge = [cell for cell in inland if cell in entries and cell not in bare.wetted]
        rises = bool(high) and (dice.chance(rules.high_source) or not edge)

        def merit(course: list[HexId]) -> tuple[bool, int]:
            fresh = sum(cell not in bare.wetted for cell in course)
            return (fresh < len(course)) == joining, fresh

        sources = dice.shuffled(high if rises else edge)[: 60 if joining else 8]
        if course := max((trace(source, downstream) for source in sources), key=merit, default=None):
            bare.add_river(course, None if rises else entries[course[0]], outlet)

    for _ in range(max(1, round(len(grid.cells) / _SOURCE_AREA))):
        result = look_up(rules.rivers, dice.d(6))
        for joining in {"none": (), "one": (False,), "two": (False, False), "joined": (False, True)}[result]:
            add_river(joining)


def _cast_rain_shadow(dice: Dice, bare: BareLand) -> None:
    grid, wind = bare.grid, dice.pick((1, -1))
    for row in range(1, grid.rows + 1):
        raining = True
        for column in range(1, grid.columns + 1)[::wind]:
            cell = grid.number(column, row)
            terrain = bare.terrain[cell]
            if not raining and terrain != WATER:
                bare.traits[cell] = ("dry",)
                bare.terrain[cell] = "steppe" if terrain == "plains" else terrain
            raining = terrain == WATER or (raining and terrain != "mountains")


def _add_woods_lakes_islands(dice: Dice, rules: TemperateRules, bare: BareLand) -> None:
    grid, terrain, wooded = bare.grid, bare.terrain, {"plains": "woods", "hills": "wooded-hills"}

    def inland_of(kind: str, cell: HexId) -> bool:
        return all((terrain[n] == WATER) == (kind == WATER) for n in (cell, *grid.neighbours[cell]))

    ocean = [cell for cell in bare.water if inland_of(WATER, cell) and len(grid.neighbours[cell]) > 3]
    for cell in ocean:
        if dice.chance(1, rules.hexes_per_island) and inland_of(WATER, cell):
            terrain[cell] = dice.pick(list(wooded))
    for cell in bare.land:
        lowland = terrain[cell] == "plains" and cell not in bare.wetted
        if lowland and dice.chance(1, rules.hexes_per_lake) and inland_of("plains", cell):
            terrain[cell] = WATER
    fertile = {cell: None for cell in bare.land if terrain[cell] in wooded and cell not in bare.traits}
    ring = [cell for cell in fertile if dice.chance(1, rules.hexes_per_wood)]
    for chance in (*rules.wood_spread, 0):
        terrain.update({cell: wooded[terrain[cell]] for cell in ring})
        edge = {n: None for cell in ring for n in grid.neighbours[cell] if n in fertile and terrain[n] in wooded}
        ring = [cell for cell in edge if dice.chance(chance)]
