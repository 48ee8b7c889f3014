"""Choosing a prose row that fits a hex's facts and the region's tone, and has not been told yet."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain
from typing import Any, Generic, TypeVar

from gazetteer.dice import Dice
from gazetteer.model.condition import Facts, clauses, holds, named_in
from gazetteer.packs.content import Content
from gazetteer.packs.prose import ProseTable
from gazetteer.packs.rows import Row
from gazetteer.packs.rules import TERRAINS
from gazetteer.packs.steering import comic_share

R = TypeVar("R", bound=Row)
T = TypeVar("T")
_ByTone = dict[bool, list[R]]
"""Rows, by whether they are comic."""
_TRIES = 8
_PATTERNS = "(patterns)"
_OWN_TERRAIN = 4
"""The chance in 6 that a row written for the hex's own terrain is looked for first."""
_CATCH_UP = 0.25
"""How much the chance of a comic row rises for each one that a table is short of its share."""
_PLAIN, _PARTICULAR, _OF_A_TERRAIN, _PREFERRED = 1, 3, 4, 100_000
"""The weights of rows, by what their condition asks for."""


def opening(words: str) -> str:
    """A stored world lists the rows that it has used by their first words, since a row may move in its table."""
    return words[:48]


def row_id(row: Row) -> str:
    return opening(row.first_text)


def _is_comic(row: object) -> bool:
    return getattr(row, "tone", "") == "comic"


def in_tone(dice: Dice, content: Content, rows: Sequence[T]) -> Sequence[T]:
    """The comic rows, as often as the tone asks, or else the others. No die is rolled if there is no choice."""
    comic, others = [row for row in rows if _is_comic(row)], [row for row in rows if not _is_comic(row)]
    if not (comic and others):
        return rows
    return comic if dice.random() < comic_share(content) else others


class RowIndex:
    """The rows of each table, grouped by their condition."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self.comic_share = comic_share(content)
        self._tables: dict[str, dict[str, dict[str, list[Any]]]] = {}
        self._weights: dict[tuple[str, str], int] = {}
        self._by_tone: dict[tuple[str, str, str], _ByTone[Any]] = {}

    def groups(self, table: ProseTable[R], of: str = "") -> dict[str, list[R]]:
        """`of` chooses the rows of one encounter, or the parts of one kind."""
        if table.name not in self._tables:
            grouped = self._tables.setdefault(table.name, {})
            for row in self._content[table.table]:
                kind = _PATTERNS if row.percent else getattr(row, "of", "")
                grouped.setdefault(kind, {}).setdefault(row.when, []).append(row)
        return self._tables[table.name].get(of, {})

    def by_tone(self, table: ProseTable[R], of: str, when: str) -> _ByTone[R]:
        """One of the `groups`."""
        if (table.name, of, when) not in self._by_tone:
            rows = self.groups(table, of)[when]
            tones = {comic: [row for row in rows if _is_comic(row) == comic] for comic in (False, True)}
            self._by_tone[table.name, of, when] = tones
        return self._by_tone[table.name, of, when]

    def patterns(self, table: ProseTable[R]) -> list[R]:
        return [row for rows in self.groups(table, _PATTERNS).values() for row in rows]

    def weight(self, condition: str, prefer: str) -> int:
        """A row that was written for something particular is the likelier where it fits."""
        if (condition, prefer) not in self._weights:
            asked = {fact for clause in clauses(condition) for fact, wanted in clause if wanted}
            particular = _OF_A_TERRAIN if asked & self._content[TERRAINS].keys() else _PARTICULAR if asked else _PLAIN
            self._weights[condition, prefer] = _PREFERRED if prefer in asked else particular
        return self._weights[condition, prefer]


@dataclass
class _Pool(Generic[R]):
    """Groups of rows to draw from, with running totals of their weights."""

    groups: list[list[R]]
    totals: list[int]

    def draw(self, dice: Dice) -> R:
        return dice.pick(self.groups[bisect_right(self.totals, dice.random() * self.totals[-1])])


def _pool(weighted: Iterable[tuple[int, _ByTone[R]]], comic: bool) -> _Pool[R]:
    groups = [(weight, rows[comic]) for weight, rows in weighted if rows[comic]]
    return _Pool([rows for _, rows in groups], list(accumulate(weight * len(rows) for weight, rows in groups)))


class _Fitting(Generic[R]):
    """The rows that fit one set of facts. The pools and `floor` are keyed by whether their rows are comic.

    `pools` holds only the preferred rows, if there are any, and `of_terrain` those of them that were written for the
    hex's terrain. Every row of one tone has been told at least `floor` times.
    """

    def __init__(self, weighted: list[tuple[int, _ByTone[R]]]) -> None:
        self.groups = [rows for _, tones in weighted for rows in tones.values()]
        first = [pair for pair in weighted if pair[0] == _PREFERRED] or weighted
        of_terrain = [pair for pair in first if pair[0] == _OF_A_TERRAIN]
        self.pools = {comic: _pool(first, comic) for comic in (False, True)}
        self.of_terrain = {comic: _pool(of_terrain, comic) for comic in (False, True)}
        self.floor = {False: 0, True: 0}


class RowPicker:
    """Picks rows by the dice. `told` counts how often each has been picked."""

    def __init__(self, index: RowIndex, told: Iterable[str] = ()) -> None:
        self.index = index
        self.told = Counter(told)
        self._asked: dict[tuple[str, str], set[str]] = {}
        self._fitting: dict[tuple[str, str, frozenset[str], str], _Fitting[Any]] = {}
        self._comic_owed: defaultdict[tuple[str, str], float] = defaultdict(float)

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
        """One of the least told rows that fit. Those that ask for the fact `prefer` come first.

        Each table's share of comic rows keeps close to the tone's, but no row is told twice for the sake of it.
        """
        row = self._choose(dice, table, facts, of, prefer, usable)
        if row:
            self.told[row_id(row)] += 1
            self._comic_owed[table.name, of] += self.index.comic_share - _is_comic(row)
        return row

    def _choose(
        self, dice: Dice, table: ProseTable[R], facts: Facts, of: str, prefer: str, usable: Callable[[R], object]
    ) -> R | None:
        fitting = self._rows_that_fit(table, of, facts, prefer)
        comic = dice.random() < self.index.comic_share + _CATCH_UP * self._comic_owed[table.name, of]
        if not fitting.pools[comic].groups:
            comic = not comic
        floor = fitting.floor[comic]
        draws = [(fitting.of_terrain[comic], floor)] if dice.chance(_OWN_TERRAIN) else []
        for pool, most_told in (*draws, (fitting.pools[comic], floor), (fitting.pools[not comic], 0)):
            for _ in range(_TRIES if pool.groups else 0):
                row = pool.draw(dice)
                if self.told[row_id(row)] <= most_told and usable(row):
                    return row

        def rank(row: R) -> tuple[bool, bool, int]:
            told = self.told[row_id(row)]
            return told > 0, _is_comic(row) != comic, told

        if least := next(filter(usable, sorted(dice.shuffled(chain(*fitting.groups)), key=rank)), None):
            fitting.floor[_is_comic(least)] = self.told[row_id(least)]
        return least

    def _rows_that_fit(self, table: ProseTable[R], of: str, facts: Facts, prefer: str) -> _Fitting[R]:
        groups = self.index.groups(table, of)
        if (table.name, of) not in self._asked:
            self._asked[table.name, of] = {fact for when in groups for fact in named_in(when)}
        key = table.name, of, frozenset(filter(facts.__contains__, self._asked[table.name, of])), prefer
        if key not in self._fitting:
            index, fitting = self.index, (when for when in groups if holds(when, key[2]))
            self._fitting[key] = _Fitting([(index.weight(w, prefer), index.by_tone(table, of, w)) for w in fitting])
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
        wishes = Dice(self._seed, table.name, self._start)
        comic, of_terrain = wishes.random() < self.index.comic_share, wishes.chance(_OWN_TERRAIN)
        ranked: list[tuple[tuple[bool, int, bool, bool, float], R]] = []
        for when, rows in self.index.groups(table, of).items():
            weight, turn = self.index.weight(when, prefer), Dice(self._seed, table.name, when).random()
            for place, row in enumerate(rows):
                distance = (turn + place / len(rows) - self._start) % 1
                unwished = _is_comic(row) != comic, of_terrain and weight != _OF_A_TERRAIN
                ranked.append(((weight < _PREFERRED, self.told[row_id(row)], *unwished, distance / weight), row))
        ordered = (row for _, row in sorted(ranked, key=lambda pair: pair[0]))
        return next((row for row in ordered if holds(row.when, facts) and usable(row)), None)
