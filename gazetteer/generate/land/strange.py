"""The strange landscape: water by dropped dice, terrain spread from base hexes, rivers from the wetlands."""

from heapq import heappop, heappush

from gazetteer.dice import Dice
from gazetteer.generate.land.bare import BareLand
from gazetteer.generate.land.coast import on_the_edge, sea_of
from gazetteer.model.grid import Grid, HexId
from gazetteer.model.land import WATER
from gazetteer.model.recipe import Coast
from gazetteer.model.routes import spread, steps_from, trace
from gazetteer.packs.content import Content
from gazetteer.packs.rules import STRANGE, STRANGE_TERRAIN, TERRAINS


def strange_landscape(
    dice: Dice, content: Content, grid: Grid, water_dice: int | None, coast: Coast | None = None
) -> BareLand:
    """With a `coast`, the dropped dice make only inland water."""
    bare = BareLand(grid, {})
    usual = max(1, int(len(grid.cells) / content[STRANGE].hexes_per_die + 0.5))
    _drop_water(dice.fork("water"), bare, usual if water_dice is None else water_dice)
    if water_dice is None and len(bare.terrain) == len(grid.cells):
        bare.terrain = {}  # Nobody who asks for a tiny map wants only a pond.
    if coast:
        lakes = (cell for cell in bare.terrain if not on_the_edge(grid, cell) and cell != grid.from_middle[0])
        bare.terrain = dict.fromkeys((*lakes, *sea_of(dice.fork("coast"), grid, coast)), WATER)
    _spread_terrain(dice.fork("terrain"), content, bare)
    drain_wetlands(dice.fork("rivers"), content, bare)
    return bare


def _drop_water(dice: Dice, bare: BareLand, count: int) -> None:
    cells = list(bare.grid.cells)
    for _ in range(count):
        hit, first, shown = dice.pick(cells), dice.d(6), dice.d(6)
        around = list(bare.grid.sides[hit].values())
        for cell in filter(None, (hit, *(around[(first + n) % 6] for n in range(shown)))):
            bare.terrain[cell] = WATER


def _spread_terrain(dice: Dice, content: Content, bare: BareLand) -> None:
    table, equal_run, grid = content[STRANGE_TERRAIN], content[STRANGE].equal_run, bare.grid
    for base in grid.from_middle:
        if base in bare.terrain:
            continue
        row = dice.pick(list(table))
        results: list[str] = []
        front, queued = [(0, 0.0, base)], {base}
        while front and not (len(results) >= equal_run and len(set(results[-equal_run:])) == 1):
            cell = heappop(front)[2]
            if cell != base:
                results.append(dice.pick(table[row]))
                bare.bases[cell] = row
            bare.terrain[cell], bare.tracts[cell] = results[-1] if results else row, base
            for beside in grid.neighbours[cell]:
                if beside not in bare.terrain and beside not in queued:
                    queued.add(beside)
                    heappush(front, (grid.distance(base, beside), dice.random(), beside))


def drain_wetlands(dice: Dice, content: Content, bare: BareLand) -> None:
    """All rivers follow one tree of cheapest ways to water, so they merge but never split, loop or cross."""
    rules, terrains, grid = content[STRANGE], content[TERRAINS], bare.grid
    climb = {cell: terrains[bare.terrain[cell]].height * 4 + dice.d(4) for cell in bare.land}
    steps = steps_from(grid, bare.water)
    downstream: dict[HexId, HexId | None] = {
        cell: before for cell, _, before in spread(grid, bare.water, lambda _, cell: climb.get(cell))
    }
    drained = []
    for group in grid.connected_groups([cell for cell in steps if bare.terrain[cell] in rules.wetlands]):
        gap = min(steps[cell] for cell in group)
        if 1 < gap <= rules.river_reach or (gap == 1 and len(group) >= rules.large_patch):
            wet = set(group)
            courses = (trace(cell, downstream) for cell in group)
            drained.append((max(courses, key=lambda course: (len(wet.intersection(course)), len(course))), wet))
    for course, wet in sorted(drained, key=lambda river: -len(river[0])):
        if wet.isdisjoint(bare.wetted):
            bare.add_river(course)
