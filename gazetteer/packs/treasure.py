"""The tables of treasure: what a hoard is worth, its valuables and its magic items."""

import re
from dataclasses import dataclass
from typing import get_args

from pydantic import NonNegativeInt, PositiveInt

from gazetteer.dice import Formula
from gazetteer.model.creatures import CLIMATES, Climate
from gazetteer.model.perils import peril_faults
from gazetteer.model.recipe import RowTone
from gazetteer.model.text import SLOT
from gazetteer.model.treasure import HoardSize
from gazetteer.packs.content import Content
from gazetteer.packs.table import Faults, Table

_SLOT_OR_LINK = re.compile(r"[{}]|\[\[")


@dataclass(frozen=True)
class SizeRule:
    percent: PositiveInt
    valuables: NonNegativeInt
    items: tuple[NonNegativeInt, ...]


@dataclass(frozen=True)
class FirstEarnings:
    gp: NonNegativeInt
    hexes: NonNegativeInt
    danger: NonNegativeInt


@dataclass(frozen=True)
class TreasureRules:
    """`content/treasure/rules.yaml` explains each field."""

    worth: dict[PositiveInt, PositiveInt]
    luck: Formula
    sizes: dict[HoardSize, SizeRule]
    first_earnings: FirstEarnings


@dataclass(frozen=True, kw_only=True)
class TreasureRow:
    gp: PositiveInt
    tone: RowTone = "plain"
    climates: tuple[Climate, ...] = CLIMATES


@dataclass(frozen=True, kw_only=True)
class ValuableRow(TreasureRow):
    text: str


@dataclass(frozen=True, kw_only=True)
class ItemRow(TreasureRow):
    """`level` is that of the weakest hoard that may hold it."""

    name: str
    level: PositiveInt
    look: str
    rule: str
    catch: str = ""
    history: str = ""


def _check_rules(rules: TreasureRules, content: Content) -> Faults:
    if not rules.worth:
        yield ("worth",), "Give the worth of at least one level."
    yield from ((("sizes",), f"'{size}' is missing.") for size in get_args(HoardSize) if size not in rules.sizes)


def _check_valuables(rows: tuple[ValuableRow, ...], content: Content) -> Faults:
    for index, row in enumerate(rows):
        if _SLOT_OR_LINK.search(SLOT.sub(lambda slot: slot[1] if "|" in slot[1] else slot[0], row.text)):
            yield (index, "text"), "A valuable takes no [[link]], and no slot but one such as {tin|amber}."


def _check_items(rows: tuple[ItemRow, ...], content: Content) -> Faults:
    for index, row in enumerate(rows):
        if not row.catch and not row.history:
            yield (index,), "A magic item needs a 'catch' or a 'history'."
        for field in ("name", "look", "rule", "catch", "history"):
            if _SLOT_OR_LINK.search(text := getattr(row, field)):
                yield (index, field), "A magic item takes no {slot} or [[link]]."
            yield from (((index, field), message) for message in peril_faults(text))


TREASURE_RULES = Table("treasure_rules", TreasureRules, _check_rules)
VALUABLES = Table("valuables", tuple[ValuableRow, ...], _check_valuables, replaceable=True)
MAGIC_ITEMS = Table("magic_items", tuple[ItemRow, ...], _check_items, replaceable=True)
