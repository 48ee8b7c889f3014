"""Ten-foot squares, as dungeons are measured. x runs east and y runs south."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import Literal

Square = tuple[int, int]
Side = Literal["n", "e", "s", "w"]
STEPS: dict[str, Square] = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
SIDES: tuple[Side, ...] = ("n", "e", "s", "w")
OPPOSITE: dict[str, Side] = {"n": "s", "e": "w", "s": "n", "w": "e"}
FEET = 10


def step(square: Square, side: str, count: int = 1) -> Square:
    return square[0] + STEPS[side][0] * count, square[1] + STEPS[side][1] * count


@dataclass(frozen=True, slots=True)
class Patch:
    """Some squares, drawn as text from their north-west corner: `rows="##/#."` is an L of three."""

    x: int
    y: int
    rows: str = "#"

    @staticmethod
    def of(squares: Iterable[Square]) -> "Patch":
        held = set(squares)
        xs, ys = [x for x, _ in held], [y for _, y in held]
        across, down = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
        return Patch(across[0], down[0], "/".join("".join(".#"[(x, y) in held] for x in across) for y in down))

    @property
    def squares(self) -> tuple[Square, ...]:
        return tuple((self.x + x, self.y + y) for x, y in _marked(self.rows))

    @property
    def width(self) -> int:
        return len(self.rows.partition("/")[0])

    @property
    def height(self) -> int:
        return self.rows.count("/") + 1


@lru_cache(maxsize=4096)
def _marked(rows: str) -> tuple[Square, ...]:
    return tuple((x, y) for y, row in enumerate(rows.split("/")) for x, mark in enumerate(row) if mark == "#")


@dataclass(frozen=True, slots=True)
class Walk:
    """A line of squares: where it starts, and a letter for each step. `Walk(3, 3, "nne")` has four squares."""

    x: int
    y: int
    steps: str = ""

    @property
    def squares(self) -> tuple[Square, ...]:
        return tuple(accumulate(self.steps, step, initial=(self.x, self.y)))

    def reversed(self) -> "Walk":
        return Walk(*self.squares[-1], "".join(OPPOSITE[side] for side in self.steps[::-1]))
