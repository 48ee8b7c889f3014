"""What every landscape gives: terrain and rivers, as yet without names."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import get_args

from gazetteer.model.grid import Bearing, Grid, HexId
from gazetteer.model.land import WATER, River, Trait

_TRAITS: tuple[Trait, ...] = get_args(Trait)


@dataclass
class BareLand:
    """`tracts` groups hexes that belong together. `traits` are those that terrain alone does not give."""

    grid: Grid
    terrain: dict[HexId, str]
    rivers: list[River] = field(default_factory=list)
    bases: dict[HexId, str] = field(default_factory=dict)
    tracts: dict[HexId, str] = field(default_factory=dict)
    traits: dict[HexId, tuple[Trait, ...]] = field(default_factory=dict)
    cards: dict[HexId, str] = field(default_factory=dict)
    wetted: set[HexId] = field(default_factory=set)

    @property
    def land(self) -> list[HexId]:
        return [cell for cell in self.grid.cells if self.terrain[cell] != WATER]

    @property
    def water(self) -> list[HexId]:
        return [cell for cell in self.grid.cells if self.terrain[cell] == WATER]

    def add_river(self, course: Iterable[HexId], source: Bearing | None = None, edge: Bearing | None = None) -> None:
        """Follow a course until it meets water or another river, or else leaves the map by the side `edge`."""
        hexes: list[HexId] = []
        mouth = edge
        for cell in course:
            if self.terrain[cell] == WATER:
                mouth = self.grid.side(hexes[-1], cell)
                break
            hexes.append(cell)
            if cell in self.wetted:
                mouth = None
                break
        self.wetted.update(hexes)
        self.rivers.append(River(f"river:{len(self.rivers) + 1}", "", tuple(hexes), source, mouth))

    def all_traits(self, of_terrain: Callable[[HexId], tuple[Trait, ...]]) -> dict[HexId, tuple[Trait, ...]]:
        """Every trait of every land hex, given those of its terrain. The largest stretch of land is the mainland."""
        mainland = set(max(self.grid.connected_groups(self.land), key=len, default=()))
        rivers = {cell for river in self.rivers for cell in river.hexes}
        shores = {beside for cell in self.water for beside in self.grid.neighbours[cell]}
        traits = {}
        for cell in self.land:
            placed = {"river": cell in rivers, "coast": cell in shores, "island": cell not in mainland}
            own = of_terrain(cell) + self.traits.get(cell, ())
            traits[cell] = tuple(trait for trait in _TRAITS if placed.get(trait, trait in own))
        return traits
