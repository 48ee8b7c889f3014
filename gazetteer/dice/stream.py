"""Streams of dice rolls. All rest on `Random.random()`, the one call that Python keeps stable between versions."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from random import Random
from typing import Annotated, TypeVar

from pydantic import StringConstraints

T = TypeVar("T")

_FORMULA = re.compile(r"^(?:([1-9]\d?)d([1-9]\d{0,5})(?:x(\d{1,6}))?(?:\+(\d{1,6}))?|(\d{1,6}))$")
Formula = Annotated[str, StringConstraints(pattern=_FORMULA.pattern)]
"""`3`, `2d6`, `1d10x100` or `1d10x1000+10000`."""


class Dice:
    """One stream for one purpose: `Dice(seed, "0407", "name")`. The same labels always give the same rolls."""

    def __init__(self, *labels: object) -> None:
        self._label = "\x1f".join(map(str, labels))
        self.random = Random(self._label.encode("utf-8", "surrogatepass")).random

    def fork(self, *labels: object) -> "Dice":
        """A separate stream, which neither uses up this one nor depends on how far it has run."""
        return Dice(self._label, *labels)

    def d(self, sides: int, count: int = 1) -> int:
        """The sum of `count` dice."""
        if count == 1:
            return int(self.random() * sides) + 1
        return sum(int(self.random() * sides) + 1 for _ in range(count))

    def roll(self, formula: str) -> int:
        """The result of a `Formula`."""
        match = _FORMULA.match(formula)
        if match is None:
            raise ValueError(f"'{formula}' is not a dice formula")
        count, sides, times, plus, fixed = match.groups()
        return int(fixed) if fixed else self.d(int(sides), int(count)) * int(times or 1) + int(plus or 0)

    def chance(self, count: int, out_of: int = 6) -> bool:
        return self.random() * out_of < count

    def between(self, low: int, high: int) -> int:
        """A whole number; both ends can come up."""
        return low + int(self.random() * (high - low + 1))

    def uniform(self, low: float, high: float) -> float:
        return low + self.random() * (high - low)

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.random() * len(options))]

    def weighted(self, options: Sequence[T], weights: Iterable[int]) -> T:
        totals = list(accumulate(weights))
        return options[bisect_right(totals, int(self.random() * totals[-1]))]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda _: self.random())

    def drawn(self, options: Iterable[T]) -> Iterator[T]:
        """In a random order, with a roll for each one that is taken. For the first few of a long list."""
        left = list(options)
        while left:
            index = int(self.random() * len(left))
            left[index], left[-1] = left[-1], left[index]
            yield left.pop()


def look_up(table: Mapping[int, T], roll: int) -> T:
    """Read a table whose keys are the highest roll of each row. Rolls past the end take the last row."""
    return table[min((top for top in table if roll <= top), default=max(table))]


def die_for(rows: int) -> int:
    """The largest die that this many rows can fill."""
    return next((sides for sides in (8, 6, 4, 3, 2, 1) if sides <= rows), 0)
