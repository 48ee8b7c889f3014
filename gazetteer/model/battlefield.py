"""A wargames table, laid out. Lengths are whole inches, and positions are east then north of the south-west corner."""

from dataclasses import dataclass
from typing import Literal

TablePoint = tuple[int, int]
SceneryShape = Literal["area", "section", "river", "road", "shore"]
Buildings = Literal["buildings", "ruins", "stronghold", "holy"]

TABLE_INCHES = (24, 240)
"""The least and the most that a table measures each way."""
MOST_PIECES = 12
LARGEST = 12
"""No area is wider than this, and no section longer."""
RIVER_WIDTHS = (4, 6)
PASSAGE_WIDTH = 4


@dataclass(frozen=True, slots=True)
class BattleOptions:
    """`pieces` is a dice formula. `table` is one scenery table for every terrain.

    `scenery` is the GM's own list of kinds, laid unrolled in place of the rolled pieces.
    """

    width: int = 72
    depth: int = 48
    pieces: str = "1d3+2"
    enlarge: bool = False
    long_rivers: bool = False
    table: str | None = None
    scenery: tuple[str, ...] | None = None


@dataclass(frozen=True, slots=True)
class Scenery:
    """One kind of piece. `short` names it in a list, and `rules` is its line in a key.

    `length` is the least and the most for an area or section, and `width` for a section. With `causeway`, it has one
    on a 5 or 6. `look` is one of the looks in a theme's `battlefield.yaml`.
    """

    name: str
    short: str
    description: str
    rules: str
    shape: SceneryShape = "area"
    length: tuple[int, int] = (7, 12)
    width: tuple[int, int] = (2, 3)
    causeway: bool = False
    look: str = "plain"


@dataclass(frozen=True, slots=True)
class Way:
    """Open ground through a piece. `angle` is the bearing of those who cross. The opponent may move a `movable` one."""

    kind: Literal["causeway", "ford", "bridge"]
    at: TablePoint
    angle: int
    width: int = PASSAGE_WIDTH
    movable: bool = False


@dataclass(frozen=True, slots=True)
class Piece:
    """`roll` is its 2d6, or None if the map or the GM put it here. `enlarged` are the later rolls that added to it.

    An area or section has one point, its centre, and its length lies along the bearing `angle`. A river (from upstream)
    or a road has the points of its middle line. A shore's points follow the table's edge clockwise, and the water
    reaches `width` in from them.
    """

    kind: str
    roll: int | None
    shape: SceneryShape
    points: tuple[TablePoint, ...]
    length: int
    width: int
    angle: int = 0
    ways: tuple[Way, ...] = ()
    enlarged: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Battlefield:
    """`table` is the scenery table rolled on. `width` runs west to east. `scenery` is in the order placed."""

    table: str
    width: int
    depth: int
    scenery: tuple[Piece, ...]

    @property
    def deployment(self) -> int:
        """How far each army's zone reaches from its long edge."""
        return min(self.width, self.depth) // 4
