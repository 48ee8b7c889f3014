"""Edits of terrain, and the waters, rivers and provinces that follow from them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from gazetteer.changes.patch_maker import PatchMaker
from gazetteer.changes.patches import PatchIndex, new_water_id
from gazetteer.generate.land.bare import BareLand
from gazetteer.generate.land.waters import is_sea
from gazetteer.model.changes import Edit, Ground, Reading
from gazetteer.model.grid import HexId
from gazetteer.model.land import WATER, Province, River, Water
from gazetteer.model.region import Hex, Region
from gazetteer.model.routes import one_each, route


def edit_land(base: Region, edits: dict[HexId, Edit], patches: PatchIndex, maker: PatchMaker) -> Region:
    """Every hex comes back with its facts alone."""
    changed = {c: e.terrain for c, e in edits.items() if e.terrain and e.terrain != base.hexes[c].terrain}
    grounds = {cell: _ground(cell, new, patches, maker) for cell, new in changed.items() if new != WATER}
    terrain = {cell: place.terrain for cell, place in base.hexes.items()} | changed
    rivers = tuple(stretch for river in base.rivers for stretch in _dry_stretches(base, river, terrain))
    land = BareLand(base.grid, terrain, list(rivers))
    traits = land.all_traits(lambda cell: (grounds.get(cell) or base.hexes[cell]).traits)

    def facts_of(was: Hex) -> Hex:
        if terrain[was.id] == WATER:
            return Hex(was.id, WATER, extension=was.extension)
        place = Hex(was.id, terrain[was.id], traits[was.id], was.base, was.card, was.site, None, was.settlement)
        place = replace(place, underground=was.underground, extension=was.extension)
        if ground := grounds.get(was.id):
            card = ground.card if was.terrain == WATER else was.card
            return replace(place, base=None, card=card, families=ground.families)
        return replace(place, families=was.families)

    return replace(
        base,
        hexes={cell: facts_of(was) for cell, was in base.hexes.items()},
        rivers=rivers,
        waters=tuple(sorted(_waters(base, land, patches, maker), key=lambda water: water.id)),
        provinces=_provinces(base, land),
    )


def _ground(cell: HexId, terrain: str, patches: PatchIndex, maker: PatchMaker) -> Ground | None:
    facts: Reading = {"terrain": terrain}
    return (patches.find(cell, "ground", facts) or patches.add(maker.ground(cell, terrain))).ground


def _dry_stretches(base: Region, river: River, terrain: dict[HexId, str]) -> list[River]:
    """A river that is flooded runs into the new water and out again, under one name. Its longest stretch has its id."""
    runs = [tuple(run) for dry, run in groupby(river.hexes, lambda cell: terrain[cell] != WATER) if dry]
    longest = max(runs, key=len, default=())
    return [river.stretch(base.grid, run, "" if run == longest else f"-{run[0]}") for run in runs]


def _waters(base: Region, land: BareLand, patches: PatchIndex, maker: PatchMaker) -> Iterator[Water]:
    """An old water's name goes to the largest body of water that holds any of it. Any other body gets a new name."""
    unclaimed = {cell: water for water in base.waters for cell in water.hexes}
    for hexes in sorted(
        (tuple(sorted(body)) for body in land.grid.connected_groups(land.water)), key=len, reverse=True
    ):
        if old := next((unclaimed[cell] for cell in hexes if cell in unclaimed), None):
            yield replace(old, hexes=hexes)
            for cell in old.hexes:
                del unclaimed[cell]
        else:
            sea = is_sea(land.grid, hexes)
            named = patches.find(hexes[0], "water", {"sea": sea}) or patches.add(maker.water_name(hexes[0], sea))
            yield Water(new_water_id(hexes[0]), named.name or "", hexes, sea)


def _provinces(base: Region, land: BareLand) -> tuple[Province, ...]:
    """New land joins the nearest province. On a map that was all water, it is a province of its own."""
    owner = {cell: province.id for province in base.provinces for cell in province.hexes}
    hexes: dict[str, list[HexId]] = {}
    for cell in land.land:
        way = [cell] if cell in owner else route(base.grid, cell, owner.__contains__, one_each)
        hexes.setdefault(owner[way[-1]] if way else "", []).append(cell)
    provinces = [replace(old, hexes=tuple(hexes[old.id])) for old in base.provinces if old.id in hexes]
    if isles := hexes.get(""):
        provinces.append(Province("province:0", base.name, tuple(isles), (land.terrain[isles[0]],)))
    return tuple(provinces)
