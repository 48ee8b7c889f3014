"""Rolling a hoard that suits a level of danger."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import TypeVar

from gazetteer.dice import Dice, look_up
from gazetteer.generate.prose.rows import in_tone, opening
from gazetteer.generate.prose.wording import vary
from gazetteer.model.grid import HexId
from gazetteer.model.trade import Ware
from gazetteer.model.treasure import Hoard, HoardSize, MagicItem
from gazetteer.packs.content import Content
from gazetteer.packs.treasure import MAGIC_ITEMS, TREASURE_RULES, VALUABLES

T = TypeVar("T")


def usual_worth(content: Content, level: int, size: HoardSize) -> int:
    rules = content[TREASURE_RULES]
    return look_up(rules.worth, level) * rules.sizes[size].percent // 100


def roll_hoard(
    dice: Dice, content: Content, level: int, size: HoardSize, key: str, cell: HexId, told: Counter[str]
) -> Hoard:
    """`key` makes the ids of its magic items. `told` counts the rows in use, and gains those that are chosen."""
    rules = content[TREASURE_RULES]
    coins = usual_worth(content, level, size) * dice.roll(rules.luck) // 100
    valuables: list[Ware] = []
    for _ in range(rules.sizes[size].valuables):
        fitting = [row for row in content[VALUABLES] if coins / 5 <= row.gp <= coins * 2 / 3]
        if valuable := _least_told(dice, content, fitting, told, lambda row: row.text):
            valuables.append(Ware(vary(dice, valuable.text)[0], valuable.gp))
            coins -= valuable.gp
    items: list[MagicItem] = []
    allowed = [row for row in content[MAGIC_ITEMS] if row.level <= level]
    for chance in rules.sizes[size].items:
        if dice.chance(chance) and (item := _least_told(dice, content, allowed, told, lambda row: row.name)):
            words = item.look, item.rule, item.catch, item.history
            items.append(MagicItem(f"item:{key}-{len(items) + 1}", item.name, cell, item.gp, *words))
    return Hoard(coins, tuple(valuables), tuple(items))


def _least_told(
    dice: Dice, content: Content, rows: Sequence[T], told: Counter[str], words: Callable[[T], str]
) -> T | None:
    if not rows:
        return None
    fewest = min(told[opening(words(row))] for row in rows)
    row = dice.pick(in_tone(dice, content, [row for row in rows if told[opening(words(row))] == fewest]))
    told[opening(words(row))] += 1
    return row
