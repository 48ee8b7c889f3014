"""The lie of the land: waters, rivers, provinces and roads."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from gazetteer.model.grid import Bearing, Grid, HexId
from gazetteer.model.routes import both_ways

WATER = "water"
Trait = Literal["river", "coast", "island", "forest", "dry", "hills", "mountains"]
RoadKind = Literal["highway", "track", "old"]
"""Best first."""
STRETCH = "-stretch-"
"""Players may have seen several stretches of one river. The second of `river:1` is `river:1-stretch-2`."""


@dataclass(frozen=True, slots=True)
class Water:
    id: str
    name: str
    hexes: tuple[HexId, ...]
    sea: bool = False


@dataclass(frozen=True, slots=True)
class River:
    """Land hexes from source to mouth. A tributary's last hex is on the river that it joins.

    `source` is the side by which it enters its first hex, unless it rises there. `mouth` is the side by which it
    leaves its last, for water or the map's edge.
    """

    id: str
    name: str
    hexes: tuple[HexId, ...]
    source: Bearing | None = None
    mouth: Bearing | None = None

    def stretch(self, grid: Grid, hexes: tuple[HexId, ...], suffix: str = "") -> "River":
        """Some hexes of it that follow one another, entered and left by the sides where the rest of it runs."""
        first, last = self.hexes.index(hexes[0]), self.hexes.index(hexes[-1])
        source = grid.side(hexes[0], self.hexes[first - 1]) if first else self.source
        mouth = grid.side(hexes[-1], self.hexes[last + 1]) if last + 1 < len(self.hexes) else self.mouth
        return River(self.id + suffix, self.name, hexes, source, mouth)


@dataclass(frozen=True, slots=True)
class Province:
    """`nature` is its commonest terrains as first rolled, known to all. `tongue` gives its names their sound."""

    id: str
    name: str
    hexes: tuple[HexId, ...]
    nature: tuple[str, ...] = ()
    tongue: str = ""


@dataclass(frozen=True, slots=True)
class Crossing:
    hex: HexId
    kind: Literal["bridge", "ford", "ferry"]


@dataclass(frozen=True, slots=True)
class Road:
    """A highway joins villages and larger places, a track serves a smaller one, and an old road leads to a ruin.

    Roads may share stretches. Only a ferry takes one over a water hex. Only one on the GM's own map has a `name`.
    """

    kind: RoadKind
    hexes: tuple[HexId, ...]
    crossings: tuple[Crossing, ...] = ()
    name: str = ""


@dataclass(frozen=True, slots=True, order=True)
class RoadExit:
    """A road that leaves a hex by the side `toward` a neighbour."""

    hex: HexId
    toward: HexId
    kind: RoadKind


def exits_of(roads: Iterable[Road]) -> list[RoadExit]:
    """Where roads share a side, it is of the best kind among them."""
    worst_first = sorted(roads, key=lambda road: -get_args(RoadKind).index(road.kind))
    kinds = {step: road.kind for road in worst_first for step in both_ways(road.hexes)}
    return sorted(RoadExit(cell, toward, kind) for (cell, toward), kind in kinds.items())


@dataclass(frozen=True, slots=True)
class Caption:
    """A label on the GM's own map, to be drawn in one hex or along several.

    A label that names its hex has no `text`: the hex's present name is drawn, so a rename reaches the map.
    """

    hexes: tuple[HexId, ...]
    text: str = ""


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What the map shows in one hex, by side. Its battlefield and its plan must agree with this.

    A river that rises here has no `inflows`; one that ends here has no `outflow`.
    """

    terrain: str
    river: bool = False
    inflows: tuple[Bearing, ...] = ()
    outflow: Bearing | None = None
    shores: tuple[Bearing, ...] = ()
    roads: tuple[Bearing, ...] = ()
    crossing: Literal["bridge", "ford", "ferry"] | None = None
