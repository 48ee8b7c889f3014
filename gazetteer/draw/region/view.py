"""Which part of the map shows, and how large it is printed."""

from dataclasses import dataclass
from functools import cached_property

from gazetteer.draw.geometry import Box
from gazetteer.draw.region.land import BEYOND, CELL, Land
from gazetteer.draw.region.style import MapStyle
from gazetteer.draw.region.window import Window
from gazetteer.model.grid import ColumnRow, Grid, HexId
from gazetteer.model.text import fill

SMALLEST_TYPE_MM = 5.05 * 25.4 / 72
USUAL_CELL_MM = 14.0
"""The printed size of a cell for which a theme gives its sizes."""


def smallest_cell_mm(grid: Grid) -> float:
    """Below this, a number does not fit its hex."""
    return 1.6 + 2.6 * grid.digits


@dataclass(frozen=True)
class View:
    """A `flat` view has colour by family of terrain and the main names, but no grid, numbers or scattered symbols."""

    land: Land
    style: MapStyle
    window: Window
    box: Box
    cell_mm: float = USUAL_CELL_MM
    flat: bool = False

    @cached_property
    def hexes(self) -> list[HexId]:
        return [cell for place in self.window.places() if (cell := self.land.hexes.get(place))]

    @cached_property
    def inside(self) -> list[HexId]:
        """The hexes whose middles show."""
        return [cell for cell in self.hexes if self.box.holds(Box.at(self.land.centre(cell)))]

    @cached_property
    def surroundings(self) -> list[ColumnRow]:
        return [place for place in self.window.places(BEYOND) if place in self.land.cells]

    @property
    def reach(self) -> Box:
        """Lines are cut to this box, so that their ends are out of sight."""
        return self.box.grown(CELL / 4)

    @property
    def smallest_type(self) -> float:
        return SMALLEST_TYPE_MM * CELL / self.cell_mm

    @property
    def weight(self) -> float:
        """Lines and symbols grow against the ground as the cells shrink, and the other way about."""
        ratio = USUAL_CELL_MM / self.cell_mm
        return round(max(ratio * 0.5, 1) if self.flat else max(ratio**0.35, 0.7), 2)

    def type_size(self, kind: str) -> float:
        ratio = USUAL_CELL_MM / self.cell_mm
        scale = ratio * 0.9 if self.flat else max(ratio**0.5, 0.6)
        return max(self.style.map.type[kind].size * scale, self.smallest_type)

    @property
    def whose(self) -> str:
        return self.word("players" if self.land.edition.players else "gm")

    def word(self, key: str, /, **slots: object) -> str:
        return fill(self.land.edition.reference.words["map"][key], **slots)

    def families(self, terrain: str) -> tuple[str, ...]:
        known = self.land.edition.reference.terrains.get(terrain)
        return known.families if known else ()
