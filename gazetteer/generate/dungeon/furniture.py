"""Where each piece of furniture stands in its room."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from gazetteer.dice import Dice
from gazetteer.model.below import FixtureKind
from gazetteer.model.dungeon import Exit, Fixture, Room, Shape
from gazetteer.model.squares import OPPOSITE, SIDES, Patch, Side, Square, step
from gazetteer.packs.dungeons import Placing

Spot = tuple[list[Square], Side]
"""The squares that a piece would cover, and the way that it would face."""


def whole_squares(shape: Shape, at: Patch) -> list[Square]:
    """Those that are not cut by a curved or slanting wall."""
    if shape not in ("round", "octagon"):
        return list(at.squares)
    return [(x, y) for x, y in at.squares if at.x < x < at.x + at.width - 1 or at.y < y < at.y + at.height - 1]


def furnish(
    dice: Dice, room: Room, exits: list[Exit], kinds: Iterable[FixtureKind], placings: dict[FixtureKind, Placing]
) -> Room:
    """Each kind is placed once, clear of the rest. Doorways are kept free unless the room is full."""
    floor = _Floor(dice, room, exits)
    fixtures = []
    for kind in sorted(dict.fromkeys(kinds), key=lambda kind: list(_WAYS).index(placings[kind].where)):
        placing = placings[kind]
        squares, facing = _WAYS[placing.where](floor, placing) or floor.anywhere()
        floor.free = [square for square in floor.free if square not in squares]
        floor.doorways = [square for square in floor.doorways if square not in squares]
        fixtures.append(Fixture(kind, Patch.of(squares), facing, placing.secret))
    return replace(room, fixtures=tuple(fixtures))


class _Floor:
    """`free` squares come nearest the middle first."""

    def __init__(self, dice: Dice, room: Room, exits: list[Exit]) -> None:
        self.dice, self.at, self.held = dice, room.at, set(room.squares)
        self.doorways = [out.square for out in exits if out.way in SIDES]
        self.entered = self.doorways[0] if self.doorways else exits[0].square
        taken = {out.square for out in exits}
        self.free = sorted((s for s in whole_squares(room.shape, room.at) if s not in taken), key=self._off_centre)
        self.roomy = len(self.free) > 16

    def _off_centre(self, *squares: Square) -> int:
        """The square of the distance from the middle of these squares to that of the room, in half squares."""
        (left, top), (right, bottom), at = squares[0], squares[-1], self.at
        return (left + right + 1 - 2 * at.x - at.width) ** 2 + (top + bottom + 1 - 2 * at.y - at.height) ** 2

    def _walls(self, square: Square) -> list[Side]:
        return [side for side in SIDES if step(square, side) not in self.held]

    def _blocks(self, width: int, height: int) -> list[list[Square]]:
        free = set(self.free)
        blocks = ([(x + dx, y + dy) for dy in range(height) for dx in range(width)] for x, y in self.free)
        return [block for block in blocks if free.issuperset(block)]

    def anywhere(self) -> Spot:
        return (self.free or self.doorways or [self.entered])[:1], "s"

    def middle(self, placing: Placing) -> Spot | None:
        """A piece keeps its full size only in a large room, and grows or shrinks by a square to stand centrally."""
        long, short = placing.size if self.roomy else (min(placing.size[0], 2), 1)
        sizes = [(long, short), (short, long), *([(3, 3), (2, 3), (3, 2)] if short > 1 else [(1, 1)])]
        blocks = [block for size in dict.fromkeys(sizes) for block in self._blocks(*size)]
        if not blocks:
            return None
        block = min(blocks, key=lambda block: self._off_centre(*block))
        return block, "e" if block[-1][0] - block[0][0] > block[-1][1] - block[0][1] else "s"

    def head(self, _: Placing) -> Spot | None:
        """In the middle of a wall, and as far as may be from the door."""
        spots = [([square], OPPOSITE[wall]) for square in self.free for wall in self._walls(square)]

        def rank(spot: Spot) -> tuple[int, int]:
            (x, y), at = spot[0][0], self.at
            aside = 2 * (x - at.x) + 1 - at.width if spot[1] in "ns" else 2 * (y - at.y) + 1 - at.height
            return abs(aside), -abs(x - self.entered[0]) - abs(y - self.entered[1])

        return min(spots, key=rank, default=None)

    def wall(self, placing: Placing) -> Spot | None:
        """Along the wall that has most room."""
        runs = {side: [square for square in self.free if side in self._walls(square)] for side in SIDES}
        side = max(self.dice.shuffled(SIDES), key=lambda side: len(runs[side]))
        most = placing.size[0] if len(self.free) > 8 else min(placing.size[0], 2)
        return (runs[side][:most], OPPOSITE[side]) if runs[side] else None

    def rows(self, _: Placing) -> Spot | None:
        """Two rows down the length of the room, at every other square."""
        at, free = self.at, set(self.free)
        lying = at.width > at.height
        length, breadth = (at.width, at.height) if lying else (at.height, at.width)
        inset = int(breadth > 3)
        along = range(int(length > 4 and length % 2), length, 2 if length % 2 or length > 4 else 3)
        pairs = ([(n, inset), (n, breadth - 1 - inset)] for n in along)
        placed = ([(at.x + n, at.y + m) if lying else (at.x + m, at.y + n) for n, m in pair] for pair in pairs)
        squares = [square for pair in placed if free.issuperset(pair) for square in pair]
        return (squares, "s" if lying else "e") if squares else self.scattered(_)

    def across(self, _: Placing) -> Spot | None:
        """A straight line from wall to wall. It faces along its length."""
        for x, y in self.free:
            lines: list[Spot] = [
                (sorted(s for s in self.held if s[1] == y), "e"),
                (sorted(s for s in self.held if s[0] == x), "s"),
            ]
            if clear := [line for line in lines if set(self.free).issuperset(line[0])]:
                return max(clear, key=lambda line: len(line[0]))
        return None

    def scattered(self, placing: Placing) -> Spot | None:
        """On a few of the squares that are furthest from the middle."""
        outer = self.dice.shuffled(self.free[len(self.free) // 2 :])
        return (outer[: min(placing.size[0], 1 + len(self.free) // 5)], "s") if outer else None


_WAYS: dict[str, Callable[[_Floor, Placing], Spot | None]] = {
    "across": _Floor.across,
    "middle": _Floor.middle,
    "head": _Floor.head,
    "rows": _Floor.rows,
    "wall": _Floor.wall,
    "scattered": _Floor.scattered,
}
"""In the order that they get their pick of the room."""
