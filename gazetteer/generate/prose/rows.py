"""Choosing a prose row that fits a hex's facts and has not been told yet."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from zlib import crc32

from gazetteer.dice import Dice
from gazetteer.model.condition import clauses, holds, named_in
from gazetteer.packs.content import Content
from gazetteer.packs.prose import PROSE, Row
from gazetteer.packs.rules import TERRAINS

_TRIES = 8


def mark_of(words: str) -> str:
    """Stands for a row in a stored world, wherever the row may move in its table."""
    return f"{crc32(words.encode()):x}"


def mark(row: Row) -> str:
    return mark_of(row.name + row.text + row.landmark + row.hidden)


@dataclass
class _Choice:
    """The rows that fit one set of facts. Every one of them has been told at least `floor` times."""

    groups: list[list[Row]]
    weights: list[int]
    floor: int = 0


class Rows:
    def __init__(self, content: Content, told: Iterable[str] = ()) -> None:
        self._content = content
        self._weight = cache(self._weigh)
        self.told = Counter(told)
        self._tables: dict[str, dict[str, dict[str, list[Row]]]] = {}
        self._asked: dict[tuple[str, str], set[str]] = {}
        self._choices: dict[tuple[str, str, frozenset[str], str], _Choice] = {}

    def groups(self, table: str, of: str = "") -> dict[str, list[Row]]:
        """A table's rows by their condition."""
        if table not in self._tables:
            self._tables[table] = {}
            for row in self._content[PROSE[table]]:
                self._tables[table].setdefault(row.of, {}).setdefault(row.when, []).append(row)
        return self._tables[table].get(of, {})

    def pick(
        self,
        dice: Dice,
        table: str,
        facts: frozenset[str],
        *,
        of: str = "",
        prefer: str = "",
        usable: Callable[[Row], object] = lambda _: True,
    ) -> Row | None:
        """One of the least told rows that fit. Those that ask for the fact `prefer` come first."""
        choice = self._choice(table, of, facts, prefer)
        if not choice.groups:
            return None
        for _ in range(_TRIES):
            row = dice.pick(choice.groups[bisect_right(choice.weights, dice.random() * choice.weights[-1])])
            if self.told[mark(row)] <= choice.floor and usable(row):
                break
        else:
            rows = sorted(
                dice.shuffled(row for group in choice.groups for row in group), key=lambda r: self.told[mark(r)]
            )
            if (least := next(filter(usable, rows), None)) is None:
                return None
            row, choice.floor = least, self.told[mark(least)]
        self.told[mark(row)] += 1
        return row

    def _choice(self, table: str, of: str, facts: frozenset[str], prefer: str) -> _Choice:
        if (table, of) not in self._asked:
            self._asked[table, of] = {fact for when in self.groups(table, of) for fact in named_in(when)}
        key = table, of, facts & self._asked[table, of], prefer
        if key not in self._choices:
            fitting = {when: rows for when, rows in self.groups(table, of).items() if holds(when, facts)}
            weights = (len(rows) * self._weight(when, prefer) for when, rows in fitting.items())
            self._choices[key] = _Choice(list(fitting.values()), list(accumulate(weights)))
        return self._choices[key]

    def _weigh(self, condition: str, prefer: str) -> int:
        """A row that was written for something particular is the likelier where it fits."""
        asked = {fact for clause in clauses(condition) for fact, wanted in clause if wanted}
        return 100_000 if prefer in asked else 4 if asked & self._content[TERRAINS].keys() else 3 if asked else 1
