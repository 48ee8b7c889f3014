"""Choosing a prose row that fits a hex's facts and has not been told yet."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, Generic, TypeVar

from gazetteer.dice import Dice
from gazetteer.model.condition import Facts, clauses, holds, named_in
from gazetteer.packs.content import Content
from gazetteer.packs.prose import ProseTable
from gazetteer.packs.rows import DoingRow, Row
from gazetteer.packs.rules import TERRAINS

R = TypeVar("R", bound=Row)
_TRIES = 8
_PREFERRED = 100_000


def opening(words: str) -> str:
    """A stored world lists the rows that it has used by their first words, since a row may move in its table."""
    return words[:48]


def row_id(row: Row) -> str:
    return opening(getattr(row, "name", "") or next(row.texts())[1])


class RowIndex:
    """The rows of each table, grouped by their condition."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self._tables: dict[str, dict[str, dict[str, list[Any]]]] = {}
        self._weights: dict[tuple[str, str], int] = {}

    def groups(self, table: ProseTable[R], of: str = "") -> dict[str, list[R]]:
        """`of` chooses the rows of one encounter."""
        if table.name not in self._tables:
            grouped = self._tables.setdefault(table.name, {})
            for row in self._content[table.table]:
                grouped.setdefault(row.of if isinstance(row, DoingRow) else "", {}).setdefault(row.when, []).append(row)
        return self._tables[table.name].get(of, {})

    def weight(self, condition: str, prefer: str) -> int:
        """A row that was written for something particular is the likelier where it fits."""
        if (condition, prefer) not in self._weights:
            asked = {fact for clause in clauses(condition) for fact, wanted in clause if wanted}
            particular = 4 if asked & self._content[TERRAINS].keys() else 3 if asked else 1
            self._weights[condition, prefer] = _PREFERRED if prefer in asked else particular
        return self._weights[condition, prefer]


@dataclass
class _Fitting(Generic[R]):
    """The rows that fit one set of facts. Every one of them has been told at least `floor` times."""

    groups: list[list[R]]
    weights: list[int]
    floor: int = 0


class RowPicker:
    """Picks rows by the dice. `told` counts how often each has been picked."""

    def __init__(self, index: RowIndex, told: Iterable[str] = ()) -> None:
        self.index = index
        self.told = Counter(told)
        self._asked: dict[tuple[str, str], set[str]] = {}
        self._fitting: dict[tuple[str, str, frozenset[str], str], _Fitting[Any]] = {}

    def pick(
        self,
        dice: Dice,
        table: ProseTable[R],
        facts: Facts,
        *,
        of: str = "",
        prefer: str = "",
        usable: Callable[[R], object] = lambda _: True,
    ) -> R | None:
        """One of the least told rows that fit. Those that ask for the fact `prefer` come first."""
        row = self._choose(dice, table, facts, of, prefer, usable)
        if row:
            self.told[row_id(row)] += 1
        return row

    def _choose(
        self, dice: Dice, table: ProseTable[R], facts: Facts, of: str, prefer: str, usable: Callable[[R], object]
    ) -> R | None:
        fitting = self._rows_that_fit(table, of, facts, prefer)
        if not fitting.groups:
            return None
        for _ in range(_TRIES):
            row = dice.pick(fitting.groups[bisect_right(fitting.weights, dice.random() * fitting.weights[-1])])
            if self.told[row_id(row)] <= fitting.floor and usable(row):
                return row
        rows = dice.shuffled(row for group in fitting.groups for row in group)
        if least := next(filter(usable, sorted(rows, key=lambda row: self.told[row_id(row)])), None):
            fitting.floor = self.told[row_id(least)]
        return least

    def _rows_that_fit(self, table: ProseTable[R], of: str, facts: Facts, prefer: str) -> _Fitting[R]:
        groups = self.index.groups(table, of)
        if (table.name, of) not in self._asked:
            self._asked[table.name, of] = {fact for when in groups for fact in named_in(when)}
        key = table.name, of, frozenset(filter(facts.__contains__, self._asked[table.name, of])), prefer
        if key not in self._fitting:
            fitting = {when: rows for when, rows in groups.items() if holds(when, key[2])}
            weights = (len(rows) * self.index.weight(when, prefer) for when, rows in fitting.items())
            self._fitting[key] = _Fitting(list(fitting.values()), list(accumulate(weights)))
        return self._fitting[key]


class OrderedRowPicker(RowPicker):
    """Goes through a table in an order that does not depend on the facts, and takes the first row that fits.

    So the choice changes only when a fact that it read does. The rows stand evenly round a circle, and `start` (from
    0 to 1) is where to begin: pickers that start far apart take different rows without knowing of each other.
    """

    def __init__(self, index: RowIndex, told: Iterable[str], seed: str, start: float) -> None:
        super().__init__(index, told)
        self._seed, self._start = seed, start

    def _choose(
        self, dice: Dice, table: ProseTable[R], facts: Facts, of: str, prefer: str, usable: Callable[[R], object]
    ) -> R | None:
        ranked: list[tuple[tuple[bool, int, float], R]] = []
        for when, rows in self.index.groups(table, of).items():
            weight, turn = self.index.weight(when, prefer), Dice(self._seed, table.name, when).random()
            for place, row in enumerate(rows):
                distance = (turn + place / len(rows) - self._start) % 1
                ranked.append(((weight < _PREFERRED, self.told[row_id(row)], distance / weight), row))
        ordered = (row for _, row in sorted(ranked, key=lambda pair: pair[0]))
        return next((row for row in ordered if holds(row.when, facts) and usable(row)), None)
