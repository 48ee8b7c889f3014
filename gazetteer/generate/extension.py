"""The recipe for more land on one side of a region. The old hexes are read, and none is changed."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from gazetteer.dice import Dice
from gazetteer.generate.danger import Dangers
from gazetteer.generate.land.bare import BareLand
from gazetteer.generate.land.cards import deal
from gazetteer.generate.land.provinces import provinces_of
from gazetteer.generate.land.roads import RoadBuilder
from gazetteer.generate.land.seam import Seam
from gazetteer.generate.land.strange import drain_wetlands
from gazetteer.generate.land.waters import name_rivers, water_of
from gazetteer.generate.names import Namer
from gazetteer.generate.outline import hexes_of, roll_land, settle_land
from gazetteer.generate.prose.rows import RowIndex, RowPicker
from gazetteer.generate.region import stock_land
from gazetteer.model.extension import Extension, Side, added_to, grown, joined, strip_beside
from gazetteer.model.grid import Grid
from gazetteer.model.kinds import names_by_id
from gazetteer.model.land import Water
from gazetteer.model.powers import powers_of
from gazetteer.model.recipe import Coast, Recipe
from gazetteer.model.region import Region
from gazetteer.packs.content import Content


def roll_extension(
    old: Region,
    number: int,
    side: Side,
    count: int,
    recipe: Recipe,
    level: int | None,
    content: Content,
    today: int,
    as_rolled: Sequence[Region],
) -> Extension:
    """`old` is the world with its edits, and `number` counts its extensions from 1. New factions start `today`.

    The names of the lands `as_rolled` are avoided too, since they come back if an edit is taken back.
    """
    dice, rows = Dice(recipe.seed, "extension", number, side), RowPicker(RowIndex(content), old.told)
    namer = Namer(content, [name for land in (old, *as_rolled) for name in names_by_id(land).values()])
    grid = grown(old.grid, side, count)

    bare = _roll_land(dice.fork("ground"), content, recipe, old, grid, strip_beside(old.grid, side, count))
    land = _name_the_land(dice.fork("names"), namer, old, grid, bare, number)
    land = replace(settle_land(dice.fork("settlements"), content, recipe, land), grid=grid)

    region = joined(old, land)
    builder = RoadBuilder(content, region)
    roads = builder.carried_on(land.hexes) + builder.network(land.hexes)
    region = replace(region, roads=region.roads + roads, powers=powers_of(region))

    dangers = _dangers(content, region, land, recipe.level, level)
    region = stock_land(dice, recipe, region, namer, rows, dangers, today)

    added = added_to(old, region)
    added.update(waters=land.waters, rivers=land.rivers, told=tuple(sorted(rows.told.keys() - set(old.told))))
    return Extension(side, count, replace(land, **added, hexes={cell: region.hexes[cell] for cell in land.hexes}))


def _dangers(content: Content, region: Region, land: Region, first_level: int, level: int | None) -> Dangers:
    """Danger goes on growing with the distance from home, unless a level is given: then it starts from that level at
    the new hex that is nearest to home.
    """
    if not level or not region.home:
        return Dangers(content, region, level or first_level)
    nearest = min(land.hexes, key=partial(region.grid.distance, region.home))
    return Dangers(content, replace(region, home=nearest), level)


def _roll_land(dice: Dice, content: Content, recipe: Recipe, old: Region, grid: Grid, strip: Grid) -> BareLand:
    """A coast that was asked for runs on from the old land, and the new land gets no other."""
    coast: Coast | None = "none" if recipe.coast else None

    def landscape(columns: int, rows: int) -> BareLand:
        return roll_land(dice, content, replace(recipe, columns=columns, rows=rows, water=None, coast=coast))

    seam = Seam(old, grid, strip, content)
    seam.roll_terrain(dice.fork("seam"), landscape)
    seam.carry_rivers(dice.fork("old rivers"))
    if recipe.landscape == "strange":
        drain_wetlands(dice.fork("rivers"), content, seam.land)
    else:
        seam.add_rivers(dice.fork("rivers"))
    return seam.land


def _name_the_land(dice: Dice, namer: Namer, old: Region, grid: Grid, bare: BareLand, number: int) -> Region:
    """The new land alone. Its provinces and rivers have the extension's number in their ids."""
    terrain = {cell: place.terrain for cell, place in old.hexes.items()} | bare.terrain
    whole = BareLand(grid, terrain, bare.rivers, bare.bases, traits=bare.traits)
    hexes = hexes_of(whole, namer.content, deal(dice.fork("cards"), bare.land))
    provinces = tuple(replace(p, id=p.id.replace(":", f":{number}-")) for p in provinces_of(dice, namer, bare))
    rivers = [river if river.name else replace(river, id=f"river:{number}-{river.hexes[0]}") for river in bare.rivers]
    return Region(
        old.name,
        bare.grid,
        {cell: replace(hexes[cell], extension=number) for cell in bare.grid.cells},
        old.rules,
        waters=_waters(dice, namer, old, grid, bare),
        rivers=name_rivers(dice, namer, rivers, provinces),
        provinces=provinces,
    )


def _waters(dice: Dice, namer: Namer, old: Region, grid: Grid, bare: BareLand) -> tuple[Water, ...]:
    """New water that touches an old water is part of it."""
    old_water, waters = {cell: water for water in old.waters for cell in water.hexes}, []
    for body in grid.connected_groups(bare.water):
        touched = next((old_water[n] for cell in body for n in grid.neighbours[cell] if n in old_water), None)
        waters.append(replace(touched, hexes=tuple(sorted(body))) if touched else water_of(dice, namer, grid, body, {}))
    return tuple(waters)
