"""Decides whether a piece of a hex is kept or rolled.

A piece rests on a few facts, its basis. The base world's piece stands while its basis is unchanged and it has not
been rerolled; otherwise the piece that was stored for this basis does; and only if there is none are dice rolled.
So an edit redoes just what depends on it, and taking it back restores what was there.
"""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from typing import TypeVar
from zlib import crc32

from gazetteer.dice import Dice
from gazetteer.model.grid import HexId
from gazetteer.model.recipe import Part, Pieces

T = TypeVar("T")


class Keeper:
    def __init__(self, seed: str, pieces: Pieces) -> None:
        self.seed, self.pieces = seed, pieces

    def piece(
        self,
        shelf: dict[str, list[T]],
        cell: HexId,
        part: Part,
        basis: str,
        roll: Callable[[Dice], T],
        first: tuple[str, T] | None = None,
        stands: Callable[[T], bool] = lambda _: True,
    ) -> T:
        """`first` is the base world's piece with its basis. `stands` is any further test that a piece must pass."""
        take = self.pieces.take(cell, part)
        key = f"{cell} {part} {take} {basis}"
        known = [first[1]] if first and first[0] == basis and not take else []
        for piece in (*known, *shelf.get(key, ())):
            if stands(piece):
                return piece
        piece = roll(Dice(self.seed, key))
        if piece not in shelf.setdefault(key, []):
            shelf[key].append(piece)
        return piece


def digest(facts: tuple[object, ...]) -> str:
    """A short basis that depends on the values alone, so that it outlasts the renaming of a class or a field."""
    return f"{crc32(repr(_values(facts)).encode()):08x}"


def _values(fact: object) -> object:
    if is_dataclass(fact):
        return [_values(getattr(fact, f.name)) for f in fields(fact)]
    if isinstance(fact, dict):
        return [(key, _values(fact[key])) for key in sorted(fact)]
    return [_values(item) for item in fact] if isinstance(fact, tuple) else fact
