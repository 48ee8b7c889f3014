"""The sea that the GM asks for, on any landscape."""

from gazetteer.dice import Dice
from gazetteer.model.grid import Grid, HexId
from gazetteer.model.recipe import Coast

_SHALLOW = 1
"""The sea is never less than this many hexes wide."""
_COAST_SHARE, _ISLAND_SHARE = 4, 6
"""At its widest, it takes this part of the map: a quarter for one coast, and a sixth on each side of an island."""


def sea_of(dice: Dice, grid: Grid, coast: Coast) -> list[HexId]:
    """A band along one edge, or along all four with the corners rounded off. The middle hex is always land."""
    sides = {"island": ("north", "east", "south", "west"), "none": ()}.get(coast, (coast,))
    share = _ISLAND_SHARE if coast == "island" else _COAST_SHARE
    sea = {cell for side in sides for cell in _band(dice.fork(side), grid, side, share)}
    if coast == "island":
        sea.update(cell for cell in grid.cells if _outside_the_oval(grid, cell))
    return [cell for cell in grid.cells if cell in sea and cell != grid.from_middle[0]]


def on_the_edge(grid: Grid, cell: HexId) -> bool:
    return None in grid.sides[cell].values()


def _band(dice: Dice, grid: Grid, side: str, share: int) -> list[HexId]:
    """Its width wanders, and keeps on growing or shrinking for a while, which makes bays and headlands."""
    across = side in ("north", "south")
    length, depth = (grid.columns, grid.rows) if across else (grid.rows, grid.columns)
    widest = max(_SHALLOW, round(depth / share))
    widths, step = [dice.between(_SHALLOW, widest)], dice.pick((-1, 1))
    while len(widths) < length:
        if dice.chance(1) or not _SHALLOW <= widths[-1] + step <= widest:
            step = -step
        widths.append(min(widest, max(_SHALLOW, widths[-1] + step * dice.chance(4))))

    def flooded(column: int, row: int) -> bool:
        along, inward = (column, row) if across else (row, column)
        return (inward if side in ("north", "west") else depth + 1 - inward) <= widths[along - 1]

    return [cell for cell, place in grid.cells.items() if flooded(*place)]


def _outside_the_oval(grid: Grid, cell: HexId) -> bool:
    column, row = grid.cells[cell]
    across, down = (2 * column - grid.columns - 1) * grid.rows, (2 * row - grid.rows - 1) * grid.columns
    return across**2 + down**2 > (grid.columns * grid.rows) ** 2 * 4 // 5
