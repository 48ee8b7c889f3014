"""The outlines of rooms, and the squares where a door may be cut in each."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from gazetteer.dice import Dice
from gazetteer.model.dungeon import Shape
from gazetteer.model.squares import SIDES, Patch, Square, step


@dataclass(frozen=True)
class Outline:
    """`doorways` has the squares of each side that a corridor may start from, counted from the north-west corner."""

    shape: Shape
    patch: Patch
    doorways: dict[str, list[Square]]


@lru_cache(maxsize=4096)
def outline(shape: Shape, rows: str) -> Outline:
    """A doorway is on the edge of the bounding box. A round or octagonal room has one in the middle of each side."""
    patch = Patch(0, 0, rows)
    doorways = {}
    for side in SIDES:
        beyond = ((square, step(square, side)) for square in patch.squares)
        edge = [square for square, (x, y) in beyond if not (0 <= x < patch.width and 0 <= y < patch.height)]
        doorways[str(side)] = [edge[len(edge) // 2]] if shape in ("round", "octagon") else edge
    return Outline(shape, patch, doorways)


def roll_outline(dice: Dice, kind: str) -> Outline:
    """`kind` is one of `OUTLINES`. Any of its four turns may come up."""
    shape, draw = OUTLINES[kind]
    rows = draw(dice).split("/")
    for _ in range(dice.d(4) - 1):
        rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
    return outline(shape, "/".join(rows))


def _boxes(*sizes: tuple[int, int]) -> Callable[[Dice], str]:
    return _one_of(*("/".join(["#" * width] * height) for width, height in sizes))


def _one_of(*drawings: str) -> Callable[[Dice], str]:
    return lambda dice: dice.pick(drawings)


def _cave(dice: Dice, least: int, most: int) -> str:
    """Blocks of four squares, each laid over part of an earlier one, so that no part is narrower than twenty feet."""
    corners = [(0, 0)]
    while len(corners) < dice.between(least, most):
        x, y = dice.pick(corners[-3:])
        corner = x + dice.between(-1, 1), y + dice.between(-1, 1)
        if corner not in corners and max(map(abs, corner)) < 4:
            corners.append(corner)
    return Patch.of((x + dx, y + dy) for x, y in corners for dx in (0, 1) for dy in (0, 1)).rows


OUTLINES: dict[str, tuple[Shape, Callable[[Dice], str]]] = {
    "cell": ("built", _boxes((2, 3), (2, 3), (2, 4), (3, 3))),
    "room": ("built", _boxes((3, 3), (3, 4), (3, 4), (4, 4), (3, 5))),
    "hall": ("built", _boxes((5, 5), (4, 6), (5, 7), (3, 7), (5, 6))),
    "ell": ("built", _one_of("##../##../####/####", "###../###../#####/#####", "##./##./###/###")),
    "cross": (
        "built",
        _one_of(".###./#####/#####/#####/.###.", ".###./.###./#####/.###./.###.", "#####/#####/.###./.###."),
    ),
    "apse": ("built", _one_of(".#./###/###/###", ".###./#####/#####/#####/#####", ".#./###/###/###/###/.#.")),
    "bays": ("built", _one_of(".###./#####/.###./#####/.###.", "###./####/###./####/###.")),
    "round": ("round", _boxes((3, 3), (5, 5), (5, 5))),
    "octagon": ("octagon", _boxes((3, 3), (5, 5))),
    "passage": (
        "passage",
        _one_of("######", "#######", "#####/..#../..#..", "#####/#..../#....", "..#../..#../#####/..#../..#.."),
    ),
    "cave": ("cave", lambda dice: _cave(dice, 3, 6)),
    "cavern": ("cave", lambda dice: _cave(dice, 9, 15)),
}
