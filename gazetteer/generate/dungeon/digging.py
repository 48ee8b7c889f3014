"""One floor, dug room by room. Rock is left round every room and corridor, so they meet only at doorways.

A set of squares is held as the bits of one integer, so that a test for overlap is a single `&`.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product

from gazetteer.dice import Dice
from gazetteer.generate.dungeon.outlines import Outline
from gazetteer.model.squares import OPPOSITE, SIDES, STEPS, Patch, Square, Walk, step

_ROW = 64
"""Bits to a row of squares."""
_MARGIN = 4
"""Spare squares on each side, so that no bit runs into the next row."""
_LONGEST_CORRIDOR = 9
_WAY_OUT = 2


def _bit(square: Square) -> int:
    return 1 << (square[1] + _MARGIN) * _ROW + square[0] + _MARGIN


@lru_cache(maxsize=4096)
def _bits(rows: str) -> int:
    return sum(map(_bit, Patch(0, 0, rows).squares))


def _widened(bits: int) -> int:
    """These squares and all that touch them, even at a corner."""
    bits |= bits << 1 | bits >> 1
    return bits | bits << _ROW | bits >> _ROW


@dataclass
class Dug:
    """A room of the floor. `doorways` are those on each side that may still be used."""

    outline: Outline
    at: Patch
    bits: int
    doorways: dict[str, list[Square]]


class Digging:
    """`corridors` are keyed by the two rooms that they join, counted from 0."""

    def __init__(self, dice: Dice, width: int, height: int) -> None:
        self.dice, self.width, self.height = dice, width, height
        self.rooms: list[Dug] = []
        self.corridors: dict[tuple[int, int], Walk] = {}
        self._open = 0

    def add_room(self, outline: Outline, x: int, y: int) -> bool:
        """Dig a room that is joined to nothing, if it fits."""
        if not (0 <= x <= self.width - outline.patch.width and 0 <= y <= self.height - outline.patch.height):
            return False
        bits = _bits(outline.patch.rows) << y * _ROW + x
        if _widened(bits) & self._open:
            return False
        doorways = {side: [(x + dx, y + dy) for dx, dy in squares] for side, squares in outline.doorways.items()}
        self.rooms.append(Dug(outline, replace(outline.patch, x=x, y=y), bits, doorways))
        self._open |= bits
        return True

    def add_beyond(self, parent: int, side: str, outline: Outline, length: int, *, centred: bool) -> bool:
        """Dig a straight corridor of this length from one side of a room, and a new room at its end."""
        starts, ends = self.rooms[parent].doorways[side], outline.doorways[OPPOSITE[side]]
        start, end = (s[len(s) // 2] if centred else self.dice.pick(s) for s in (starts, ends))
        x, y = step(start, side, length + 1)
        if not self.add_room(outline, x - end[0], y - end[1]):
            return False
        if not self._add_corridor(parent, len(self.rooms) - 1, Walk(*start, side * (length + 1))):
            self.remove_last()
            return False
        return True

    def remove_last(self) -> None:
        """Fill in the newest room and its corridors."""
        self._open &= ~self.rooms.pop().bits
        for pair in [pair for pair in self.corridors if len(self.rooms) in pair]:
            self._open &= ~sum(map(_bit, self.corridors.pop(pair).squares[1:-1]))

    def join(self, a: int, b: int) -> bool:
        """Dig the shortest corridor between two rooms that is straight or has one bend, if there is any."""
        first, second = self.rooms[a].doorways, self.rooms[b].doorways
        walks = [
            Walk(*start, steps)
            for out, back in product(SIDES, SIDES)
            if out != back
            for start, end in product(first[out], second[back])
            if (steps := _steps(start, out, end, OPPOSITE[back]))
        ]
        return any(self._add_corridor(a, b, walk) for walk in sorted(walks, key=lambda walk: len(walk.steps)))

    def add_way_out(self, room: int, side: str) -> Walk | None:
        """A short passage from the middle of one side to the outside."""
        doorways = self.rooms[room].doorways[side]
        walk = Walk(*doorways[len(doorways) // 2], side * _WAY_OUT)
        bits = sum(map(_bit, walk.squares[1:]))
        if _widened(bits) & self._open & ~self.rooms[room].bits:
            return None
        self._open |= bits
        return walk

    def _add_corridor(self, a: int, b: int, walk: Walk) -> bool:
        """Its first square may touch only the first room, its last only the second, and the others nothing."""
        squares = [_bit(square) for square in walk.squares[1:-1]]
        others = self._open & ~self.rooms[a].bits & ~self.rooms[b].bits
        if (
            _widened(sum(squares)) & others
            or _widened(sum(squares[1:])) & self.rooms[a].bits
            or _widened(sum(squares[:-1])) & self.rooms[b].bits
        ):
            return False
        self._open |= sum(squares)
        self.corridors[a, b] = walk
        return True


def _steps(start: Square, leaving: str, end: Square, arriving: str) -> str:
    """The steps between two doorways, going first one way and then the other. Empty if they do not line up."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    if abs(dx) + abs(dy) > _LONGEST_CORRIDOR + 1:
        return ""
    first, second = (dx * STEPS[side][0] + dy * STEPS[side][1] for side in (leaving, arriving))
    if leaving == arriving:
        return leaving * first if first == abs(dx) + abs(dy) > 1 else ""
    return leaving * first + arriving * second if min(first, second) > 1 else ""
