"""The tables that dungeons are laid out and stocked from."""

from dataclasses import dataclass, field
from typing import Literal

from gazetteer.dice import Formula
from gazetteer.model.below import FixtureKind
from gazetteer.packs.table import Table

OutlineKind = Literal[
    "cell", "room", "hall", "ell", "cross", "apse", "bays", "round", "octagon", "passage", "cave", "cavern"
]


@dataclass(frozen=True)
class Style:
    """How a floor is dug. `content/dungeons/layout.yaml` explains the fields."""

    first: OutlineKind
    outlines: dict[OutlineKind, int]
    corridors: tuple[int, ...]
    doors: dict[Literal["open", "door", "stuck", "bars"], int]
    centred: int = 0
    axis: int = 0


@dataclass(frozen=True)
class Placing:
    where: Literal["across", "middle", "head", "rows", "wall", "scattered"]
    size: tuple[int, int] = (1, 1)
    secret: bool = False


Filling = Literal["trap", "hazard", "chamber", "band", "lair", "hoard"]


@dataclass(frozen=True)
class Rules:
    """`content/dungeons/rules.yaml` explains the fields."""

    sizes: dict[str, Formula]
    mix: tuple[str, ...]
    hexes_to_a_dungeon: int
    hexes_to_a_level: int
    fillings: tuple[Filling, ...]
    damage: dict[int, int]
    nearest: dict[str, str] = field(default_factory=dict)


RULES = Table("dungeon_rules", Rules)
STYLES = Table("dungeon_styles", dict[str, Style])
PLACINGS = Table("dungeon_furniture", dict[FixtureKind, Placing])
