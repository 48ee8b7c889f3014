"""The tables of treasure: what a hoard is worth, its valuables and its magic items."""

from dataclasses import dataclass

from pydantic import NonNegativeInt, PositiveInt

from gazetteer.dice import Formula
from gazetteer.model.treasure import HoardSize
from gazetteer.packs.table import Table


@dataclass(frozen=True)
class SizeRule:
    percent: PositiveInt
    valuables: NonNegativeInt
    items: tuple[NonNegativeInt, ...]


@dataclass(frozen=True)
class TreasureRules:
    """`content/treasure/rules.yaml` explains each field."""

    worth: dict[PositiveInt, PositiveInt]
    luck: Formula
    sizes: dict[HoardSize, SizeRule]


@dataclass(frozen=True)
class ValuableRow:
    text: str
    gp: PositiveInt
    tone: str = ""
    climate: str = ""


@dataclass(frozen=True)
class ItemRow:
    """`level` is that of the weakest hoard that may hold it."""

    name: str
    level: PositiveInt
    gp: PositiveInt
    look: str
    rule: str
    catch: str = ""
    history: str = ""
    tone: str = ""
    climate: str = ""


TREASURE_RULES = Table("treasure_rules", TreasureRules)
VALUABLES = Table("valuables", tuple[ValuableRow, ...], replaceable=True)
MAGIC_ITEMS = Table("magic_items", tuple[ItemRow, ...], replaceable=True)
