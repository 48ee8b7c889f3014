"""How much room a note's table needs if no word is to be broken. Lengths are in millimetres."""

import copy
import math
import re
from dataclasses import dataclass
from itertools import zip_longest

from bs4 import Tag

from gazetteer.draw.fonts import Face

SMALLEST_SCALE = 0.7
"""A table that would need smaller type than this is cut in two."""
_PADDING = 0.8
_READABLE_LINE = 9
"""Both in ems: round a cell, and the least that a column of sentences should have."""
_LONGEST_WORD = 30
"""A longer run of letters, such as an address, may be broken."""
_WORD_BREAK = re.compile(r"(?<!\d) | (?![gsc]p\b)|\n")


@dataclass(frozen=True)
class TableFitter:
    """`em` is the size of a table's type."""

    family: str
    em: float

    def is_cramped(self, table: Tag, room: float) -> bool:
        """Whether it would overflow, or have its sentences set a word or two to the line."""
        return sum(max(least, min(most, _READABLE_LINE * self.em)) for least, most in self._widths(table)) > room

    def fit(self, table: Tag, room: float) -> None:
        """Make the type smaller if need be. Columns that still do not fit go to another table, led by the first."""
        for text in table.find_all(string=re.compile(rf"\S{{{_LONGEST_WORD}}}")):
            text.replace_with(re.sub(rf"(\S{{{_LONGEST_WORD // 2}}})(?=\S)", "\\1\u200b", text))
        widths = [least for least, _ in self._widths(table)]
        count = _columns_that_fit(widths, room / SMALLEST_SCALE)
        if (needed := sum(widths[:count])) > room:
            table["style"] = f"font-size:{self.em * room / needed:.2f}mm"
        if count < len(widths):
            rest = copy.copy(table)
            rest.attrs = {}
            for row, row_of_rest in zip(table("tr"), rest("tr"), strict=True):
                for cell in (*_cells(row)[count:], *_cells(row_of_rest)[1:count]):
                    cell.decompose()
            table.insert_after(rest)
            self.fit(rest, room)

    def _widths(self, table: Tag) -> list[tuple[float, float]]:
        """Of each column, with its longest word and its longest cell on one line."""
        rows = ([self._cell_widths(cell) for cell in _cells(row)] for row in table("tr"))
        columns = (list(zip(*column, strict=True)) for column in zip_longest(*rows, fillvalue=(0.0, 0.0)))
        return [(max(least), max(most)) for least, most in columns]

    def _cell_widths(self, cell: Tag) -> tuple[float, float]:
        """A heading is in spaced small capitals, which are about a fifth wider."""
        face = Face(self.family, bold=cell.name == "th" or bool(cell.strong))
        size = self.em * (1.22 if cell.name == "th" else 1.04)
        words = [face.width(word[:_LONGEST_WORD], size) for word in _WORD_BREAK.split(_text(cell))]
        pictures = [float(str(picture["data-width"])) for picture in cell.select("img[data-width]")]
        padding = _PADDING * self.em
        return max([*words, *pictures]) + padding, sum(words) + (len(words) - 1) * size / 4 + sum(pictures) + padding


def _columns_that_fit(widths: list[float], room: float) -> int:
    """If not all, then the first column and an even share of the rest."""
    others = len(widths) - 1
    for tables in range(1, others + 1):
        if sum(widths[: (count := 1 + math.ceil(others / tables))]) <= room:
            return count
    return min(2, len(widths))


def _cells(row: Tag) -> list[Tag]:
    return list(row.find_all(("td", "th")))


def _text(cell: Tag) -> str:
    parts = (
        part if isinstance(part, str) else "\n" * (part.name == "br")
        for part in cell.descendants
        if isinstance(part, str | Tag)
    )
    return "".join(parts).replace("\u200b", "\n")
