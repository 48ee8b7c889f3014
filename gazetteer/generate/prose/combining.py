"""Making a new row for a hex, from one of a table's patterns and the parts that fit the hex."""

from collections.abc import Callable
from typing import TypeVar

from gazetteer.dice import Dice
from gazetteer.generate.prose.rows import RowPicker
from gazetteer.model.condition import Facts, holds
from gazetteer.packs.parts import PARTS
from gazetteer.packs.patterns import choose_parts, combined
from gazetteer.packs.prose import ProseTable
from gazetteer.packs.rows import PartRow, Row

R = TypeVar("R", bound=Row)


def roll_pattern(dice: Dice, rows: RowPicker, table: ProseTable[R], facts: Facts) -> R | None:
    """Each of the table's patterns comes up as often as its `percent` says. Otherwise there is none."""
    roll = dice.d(100)
    for pattern in rows.index.patterns(table):
        roll -= pattern.percent
        if roll <= 0:
            return pattern if holds(pattern.when, facts) else None
    return None


def from_parts(dice: Dice, rows: RowPicker, pattern: R, facts: Facts, usable: Callable[[Row], object]) -> R | None:
    """No two of the parts have a subject in common. Only the tone's share of rows may have comic parts."""
    subjects: set[str] = set()
    comic = dice.random() < rows.index.comic_share

    def choose(kind: str, fits: Callable[[PartRow], bool]) -> PartRow | None:
        def suits(part: PartRow) -> object:
            in_tone = comic or part.tone != "comic"
            return in_tone and subjects.isdisjoint(part.subjects) and fits(part) and usable(part)

        part = rows.pick(dice, PARTS, facts, of=kind, usable=suits)
        subjects.update(part.subjects if part else ())
        return part

    chosen = choose_parts(pattern, choose)
    return None if chosen is None else combined(pattern, chosen)
