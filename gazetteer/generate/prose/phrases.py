"""Phrases that suit any hex, such as a person's manner or the hiding place of a hoard."""

from gazetteer.dice import Dice
from gazetteer.generate.prose.rows import RowPicker
from gazetteer.generate.prose.wording import vary
from gazetteer.packs.prose import ProseTable
from gazetteer.packs.rows import TextRow

ANYWHERE = frozenset(("any",))


def roll_phrase(dice: Dice, rows: RowPicker, table: ProseTable[TextRow]) -> str:
    row = rows.pick(dice, table, ANYWHERE)
    return vary(dice, row.text)[0] if row else ""
