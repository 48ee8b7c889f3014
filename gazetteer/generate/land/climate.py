"""What a cold or hot climate makes of the temperate landscape's terrains."""

from gazetteer.dice import Dice
from gazetteer.generate.land.bare import BareLand
from gazetteer.model.grid import HexId
from gazetteer.model.routes import steps_from
from gazetteer.packs.climates import CLIMATE_TERRAIN, TerrainChange
from gazetteer.packs.content import Content

_RAGGED = 1.5
"""Up to this many hexes are added to each distance, so that no border is straight."""


def apply_climate(dice: Dice, content: Content, bare: BareLand) -> None:
    for number, change in enumerate(content[CLIMATE_TERRAIN].get(content.climate, ())):
        bare.terrain.update(dict.fromkeys(_changed(dice.fork(number), bare, change), change.becomes))


def _changed(dice: Dice, bare: BareLand, change: TerrainChange) -> list[HexId]:
    grid, marks = bare.grid, {*change.nearest, *change.farthest}

    def marked(cell: HexId) -> bool:
        river, north = cell in bare.wetted, grid.cells[cell][1] == grid.top
        return bare.terrain[cell] in marks or (river and "river" in marks) or (north and "north" in marks)

    away = steps_from(grid, filter(marked, grid.cells))
    cells = [cell for cell in grid.cells if bare.terrain[cell] == change.terrain]
    cells.sort(key=lambda cell: away.get(cell, 0) + dice.uniform(0, _RAGGED), reverse=bool(change.farthest))
    return cells[: len(cells) * change.percent // 100]
