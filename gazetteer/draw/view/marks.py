"""The marks of a landscape, as SVG. There are thousands, so all their points are rounded in one step at the end."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from gazetteer.draw import svg
from gazetteer.draw.view.noise import Array

_STEPS = 20
"""Coordinates are written as whole numbers, in so many steps to the unit."""


class Paint(NamedTuple):
    """Lines are closed if they have a `fill`."""

    fill: str | None
    stroke: str | None = None
    width: float = 0


class _Mark(NamedTuple):
    """`lengths` say how many of the points belong to each line. With no lines, it is only its markup."""

    depth: float
    before: str
    points: Array = np.empty(0, np.complex128)
    lengths: Sequence[int] = ()
    closed: bool = False
    after: str = ""


class Marks:
    """They are stacked by the `depth` at which they were made, the greatest on top."""

    def __init__(self) -> None:
        self.depth = 0.0
        self._marks: list[_Mark] = []

    def add(self, points: Array, lengths: Sequence[int], paint: Paint) -> None:
        """One path. `points` are those of all its lines, end to end, and each line has at least two."""
        if lengths:
            after = _end_of_path(paint.fill, paint.stroke, round(paint.width * _STEPS, 1))
            self._marks.append(_Mark(self.depth, '<path d="', points, lengths, bool(paint.fill), after))

    @contextmanager
    def leaning(self, foot: complex, angle: float) -> Iterator[None]:
        """What is drawn within, all at one depth, is turned clockwise about a point."""
        turn = f"rotate({np.degrees(angle):.1f} {svg.whole_xy(foot * _STEPS)})"
        self._marks.append(_Mark(self.depth, f'<g transform="{turn}">'))
        yield
        self._marks.append(_Mark(self.depth, "</g>"))

    def markup(self, scale: float) -> str:
        marks = sorted(self._marks, key=attrgetter("depth"))
        numbers, written, start = _numbers(marks), list[str](), 0
        for mark in marks:
            end = start + 2 * len(mark.points)
            data = "".join([_pattern(length, mark.closed) for length in mark.lengths]) % numbers[start:end]
            written += mark.before, data.replace(" -", "-"), mark.after
            start = end
        scaled = f"scale({scale / _STEPS:.6f})"
        return svg.tag("g", "".join(written), transform=scaled, stroke_linejoin="round", stroke_linecap="round")


def _numbers(marks: Sequence[_Mark]) -> tuple[int, ...]:
    """The x and y of each line's first point, and then those of each step along it."""
    points = np.round(np.concatenate([mark.points for mark in marks]) * _STEPS)
    lengths = np.array([length for mark in marks for length in mark.lengths])
    firsts, steps = np.cumsum(lengths) - lengths, np.diff(points, prepend=0)
    steps[firsts] = points[firsts]
    return tuple(steps.view(np.float64).astype(int).tolist())


@cache
def _pattern(length: int, closed: bool) -> str:
    return "M%d %dl%d" + " %d" * (2 * length - 3) + "z" * closed


@cache
def _end_of_path(fill: str | None, stroke: str | None, width: float) -> str:
    return f'"{svg.attributes(fill=fill or "none", stroke=stroke, stroke_width=width if stroke else None)}/>'
