"""Land that was added to one side of the map."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from typing import Any, Literal

from gazetteer.model.grid import Grid
from gazetteer.model.land import River, Water
from gazetteer.model.region import Region

Side = Literal["north", "east", "south", "west"]
MOST_EXTENSIONS = 50


@dataclass(frozen=True)
class Extension:
    """`count` columns or rows on one side.

    `land` has the whole new grid, but of everything else only what is new. A water or river that carries on
    has its old id. `day` is the chronicle's `today` when it was added.
    """

    side: Side
    count: int
    land: Region
    day: int = 1


def strip_beside(grid: Grid, side: Side, count: int) -> Grid:
    """The new hexes alone, under their real numbers."""
    whole = replace(grid, missing=())
    if side in ("east", "west"):
        return replace(whole, columns=count, left=grid.left - count if side == "west" else grid.left + grid.columns)
    return replace(whole, rows=count, top=grid.top - count if side == "north" else grid.top + grid.rows)


def grown(grid: Grid, side: Side, count: int) -> Grid:
    if side in ("east", "west"):
        return replace(grid, columns=grid.columns + count, left=grid.left - count * (side == "west"))
    return replace(grid, rows=grid.rows + count, top=grid.top - count * (side == "north"))


def _lists(region: Region) -> dict[str, Any]:
    values = {field.name: getattr(region, field.name) for field in fields(region)}
    return {name: value for name, value in values.items() if isinstance(value, tuple)}


def joined(old: Region, new: Region) -> Region:
    """One region, in which each list of the old is followed by that of the new."""
    lists = {name: things + getattr(new, name) for name, things in _lists(old).items()}
    lists |= {"waters": _joined_waters(lists["waters"]), "rivers": _joined_rivers(new.grid, lists["rivers"])}
    hexes = old.hexes | new.hexes
    hexes = {cell: hexes[cell] for cell in new.grid.cells}
    return replace(old, **lists, grid=new.grid, hexes=hexes, home=old.home or new.home)


def added_to(old: Region, region: Region) -> dict[str, Any]:
    """The things that `region` has gained at the end of each of `old`'s lists, by the list's name."""
    return {name: getattr(region, name)[len(things) :] for name, things in _lists(old).items()}


def _joined_waters(waters: Iterable[Water]) -> tuple[Water, ...]:
    whole: dict[str, Water] = {}
    for water in waters:
        first = whole.get(water.id)
        whole[water.id] = replace(first, hexes=tuple(sorted(first.hexes + water.hexes))) if first else water
    return tuple(whole.values())


def _joined_rivers(grid: Grid, rivers: Iterable[River]) -> tuple[River, ...]:
    """A new stretch stays apart if an edit has since taken away the end that it carried on."""

    def runs_into(upper: River, lower: River) -> bool:
        return upper.mouth is not None and grid.sides[upper.hexes[-1]][upper.mouth] == lower.hexes[0]

    whole: dict[str, River] = {}
    for river in rivers:
        first = whole.get(river.id)
        if first and runs_into(first, river):
            river = replace(first, hexes=first.hexes + river.hexes, mouth=river.mouth)
        elif first and runs_into(river, first):
            river = replace(first, hexes=river.hexes + first.hexes, source=river.source)
        elif first:
            river = replace(river, id=f"{river.id}-{river.hexes[0]}")
        whole[river.id] = river
    return tuple(whole.values())
