"""The GM's edits to the facts of the land: terrain and settlements, and the waters, rivers and roads that follow."""

from dataclasses import replace
from itertools import groupby

from gazetteer.dice import Dice
from gazetteer.generate.keeper import Keeper
from gazetteer.generate.land.bare import BareLand
from gazetteer.generate.land.cards import deal, site_of
from gazetteer.generate.land.provinces import water_of
from gazetteer.generate.land.roads import RoadBuilder, road_kind
from gazetteer.generate.names import Namer
from gazetteer.generate.society.codes import found, muster, size_of
from gazetteer.generate.society.settlements import city_state, frontier_settlement
from gazetteer.model.grid import HexId
from gazetteer.model.land import WATER, Province, River, Road
from gazetteer.model.places import RuinAge, Settlement
from gazetteer.model.recipe import Edit, Recipe
from gazetteer.model.region import Hex, Region
from gazetteer.model.routes import route
from gazetteer.packs.content import Content


def edit_terrain(keeper: Keeper, namer: Namer, base: Region, edits: dict[HexId, Edit]) -> Region:
    """Every hex comes back with its facts alone, ready to be stocked."""
    changed = {c: e.terrain for c, e in edits.items() if e.terrain and e.terrain != base.hexes[c].terrain}
    grid, terrain = base.grid, {cell: place.terrain for cell, place in base.hexes.items()} | changed
    rivers = tuple(stretch for river in base.rivers for stretch in _river_left(base, river, terrain))
    kept = {cell: place.traits for cell, place in base.hexes.items() if cell not in changed}
    bare = BareLand(grid, terrain, list(rivers), traits=kept)
    traits = bare.all_traits(namer.content)

    def unstocked(was: Hex) -> Hex:
        if terrain[was.id] == WATER:
            return Hex(was.id, WATER)
        if was.terrain == WATER:
            return Hex(was.id, terrain[was.id], traits[was.id], card=deal(Dice(keeper.seed, was.id), [was.id])[was.id])
        rolled_on = None if was.id in changed else was.base
        return Hex(was.id, terrain[was.id], traits[was.id], rolled_on, was.card, was.site, settlement=was.settlement)

    waters = []
    unclaimed = {cell: water for water in base.waters for cell in water.hexes}
    for patch in sorted(grid.patches(bare.water), key=len, reverse=True):
        if old := next((unclaimed[cell] for cell in sorted(patch) if cell in unclaimed), None):
            waters.append(replace(old, hexes=tuple(sorted(patch))))
            unclaimed = {cell: water for cell, water in unclaimed.items() if water is not old}
        else:

            def name(dice: Dice, patch: list[HexId] = patch) -> str:
                return water_of(dice, namer, grid, patch, {}).name

            label = keeper.piece(keeper.pieces.names, min(patch), "name", WATER, name)
            new = water_of(Dice(), namer, grid, patch, {patch[0]: label})
            waters.append(replace(new, id=f"{new.id}-new"))
    return replace(
        base,
        hexes={cell: unstocked(was) for cell, was in base.hexes.items()},
        rivers=rivers,
        waters=tuple(sorted(waters, key=lambda water: water.id)),
        provinces=_provinces(namer, base, bare),
    )


def _river_left(base: Region, river: River, terrain: dict[HexId, str]) -> list[River]:
    """A river that is flooded runs into the new water and out again, under one name. Its longest stretch has its id."""
    runs = [tuple(run) for dry, run in groupby(river.hexes, lambda cell: terrain[cell] != WATER) if dry]
    longest = max(runs, key=len, default=())
    return [river.stretch(base.grid, run, "" if run == longest else f"-{run[0]}") for run in runs]


def _provinces(namer: Namer, base: Region, bare: BareLand) -> tuple[Province, ...]:
    """New land joins the nearest province. On a map that was all water, it is a province of its own."""
    owner = {cell: province.id for province in base.provinces for cell in province.hexes}
    hexes: dict[str, list[HexId]] = {}
    for cell in bare.land:
        way = [cell] if cell in owner else route(base.grid, cell, owner.__contains__, lambda _a, _b: 1)
        hexes.setdefault(owner[way[-1]] if way else "", []).append(cell)
    provinces = [
        replace(province, hexes=tuple(hexes[province.id])) for province in base.provinces if province.id in hexes
    ]
    if isles := hexes.get(""):
        provinces.append(
            Province("province:0", base.name, tuple(isles), (bare.terrain[isles[0]],), namer.living_tongues[0])
        )
    return tuple(provinces)


def edit_settlement(keeper: Keeper, content: Content, recipe: Recipe, place: Hex, edit: Edit) -> Hex:
    """What the GM gives is taken as it is, and the rest is kept as far as it still fits."""
    if place.terrain == WATER:
        return place
    shelf, old = keeper.pieces.settlements, place.settlement
    if keeper.pieces.take(place.id, "settlement"):
        method = frontier_settlement if recipe.method == "frontier" else city_state
        old = keeper.piece(shelf, place.id, "settlement", "", lambda dice: method(dice, content, place))

    size = edit.settlement or (old.size if old else None)
    if edit.code and not edit.settlement and not (old and old.code.size == edit.code.size):
        size = size_of(content, recipe.method, edit.code.size)
    if size is None or size == "none":
        return replace(place, settlement=None, site=site_of(content, place.card) if place.settlement else place.site)

    ruin: bool | RuinAge = (old.ruin_age or False) if old else False
    if edit.ruin_age:
        ruin = False if edit.ruin_age == "none" else edit.ruin_age
    elif edit.code:
        ruin = edit.code.ruined and (ruin or True)

    new = old
    if not new or new.size != size or (new.ruin_age or False) != ruin:
        kind = size, ruin
        new = keeper.piece(
            shelf, place.id, "settlement", f"{size} {ruin}", lambda d: found(d, content, recipe.method, *kind)
        )
    code = replace(edit.code or (old or new).code, size=new.code.size, ruined=not new.living)
    population = edit.population or (old if old and old.size == size else new).population
    if population != new.population:
        new = muster(Dice(keeper.seed, place.id, "muster"), content, replace(new, population=population))
    return replace(place, site=None, settlement=replace(new, code=code))


def edit_roads(keeper: Keeper, content: Content, base: Region, region: Region) -> tuple[Road, ...]:
    """Roads stay where they are. One to a place that has died grows old, and a new place gets one of its own."""

    def state(place: Settlement | None) -> object:
        return place and (place.living, place.small)

    moved = {c for c, h in region.hexes.items() if state(h.settlement) != state(base.hexes[c].settlement)}
    flooded = {c for c, h in region.hexes.items() if (h.terrain == WATER) != (base.hexes[c].terrain == WATER)}
    if not moved and not flooded:
        return base.roads
    builder = RoadBuilder(content, region)

    def mended(road: Road, new: bool = False) -> Road | None:
        ends = road.hexes[0], road.hexes[-1]
        if any(region.hexes[end].terrain == WATER for end in ends):
            return None
        if new or moved.intersection(ends):
            road = replace(road, kind=road_kind(region.hexes[end].settlement for end in ends))
        return builder.with_crossings(road) if flooded.intersection(road.hexes) else road

    roads = [mended(road) for road in base.roads]
    served = {road.hexes[end] for road in roads if road for end in (0, -1)}
    for cell in sorted(moved - served):
        basis = f"road {state(region.hexes[cell].settlement)}"
        spur = keeper.piece(keeper.pieces.roads, cell, "settlement", basis, lambda _, at=cell: builder.spur(at))  # type: ignore[misc]
        roads.append(spur and mended(spur, new=True))
    return tuple(filter(None, roads))
