"""Blocks of text and a map in, pages out. No block is split, and the map takes the room that the text leaves.

Lengths are in points, measured from the top left of the area between the margins.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from gazetteer.publish.render.layouts import Rectangle

TALLEST_BLOCK = 0.38
"""As a share of the page's depth. The heading and the map leave at least this much under them."""
_STEPS = 40
"""How many sizes of map, or depths of text, are tried."""

MapSize = Callable[[range, float], tuple[float, float]]
"""The width and height, in squares, of the map for a page that holds these blocks, at so many points to a square."""


@dataclass(frozen=True)
class Columns:
    """The area to be filled. A map is drawn with between `least` and `most` points to a square."""

    count: int
    width: float
    gap: float
    depth: float
    least: float
    most: float

    def span(self, count: int) -> float:
        return count * (self.width + self.gap) - self.gap


@dataclass(frozen=True)
class PackedPage:
    """`corners` has the top left corner of each of the `blocks`. The map was measured for `square`."""

    blocks: range
    corners: list[tuple[float, float]]
    map: Rectangle
    square: float


def pack(heights: Sequence[float], heading: float, map_size: MapSize, columns: Columns) -> list[PackedPage]:
    """As few pages as will do, evenly filled. The first keeps `heading` clear at its top."""
    packer = _Packer(heights, heading, map_size, columns)
    runs = packer.runs(columns.depth)
    depths = _falling(columns.depth, columns.depth / 2) if runs[1:] else ()
    *_, evened = runs, *takewhile(lambda tried: len(tried) == len(runs), map(packer.runs, depths))
    return [packer.page(run) for run in evened]


@dataclass(frozen=True)
class _Packer:
    heights: Sequence[float]
    heading: float
    map_size: MapSize
    columns: Columns

    def runs(self, depth: float) -> list[range]:
        """The blocks of each page, if maps are as small as they may be and the text stops at this depth."""
        runs, start = [], 0
        while start < len(self.heights):
            stop = start + 1
            while stop < len(self.heights) and self._fill(range(start, stop + 1), self.columns.least, depth):
                stop += 1
            runs.append(range(start, stop))
            start = stop
        return runs

    def page(self, run: range) -> PackedPage:
        """With the largest map that leaves room for the blocks, and then columns as level as they will go."""
        columns = self.columns
        squares = _falling(columns.most, columns.least)
        square = next((size for size in squares if self._fill(run, size, columns.depth)), columns.least)
        tries = (self._fill(run, square, depth) for depth in _falling(columns.depth, columns.depth / 4))
        *_, page = None, *takewhile(bool, tries)
        assert page, "A block is never too tall to stand on a page with its map."
        return page

    def _fill(self, run: range, square: float, depth: float) -> PackedPage | None:
        """The map stands at the top right, over whole columns. None if the blocks do not fit."""
        columns, top = self.columns, 0 if run.start else self.heading
        across, down = self.map_size(run, square)
        tallest = columns.depth * (1 - TALLEST_BLOCK) - top - columns.gap
        measured = min(square, columns.span(columns.count) / across, tallest / down)
        across, down = self.map_size(run, measured)
        square = min(measured, tallest / down)
        spanned = min(columns.count, math.ceil((across * square + columns.gap) / (columns.width + columns.gap) - 1e-6))
        beside, below = columns.count - spanned, top + down * square + columns.gap / 2
        tops = [top] * beside + [below] * spanned
        corners, column, y = [], 0, tops[0]
        for block in run:
            while y + self.heights[block] > depth:
                if (column := column + 1) == columns.count:
                    return None
                y = tops[column]
            corners.append((column * (columns.width + columns.gap), y))
            y += self.heights[block]
        left = beside * (columns.width + columns.gap)
        return PackedPage(run, corners, (left, top, columns.span(columns.count), top + down * square), measured)


def _falling(high: float, low: float) -> Iterator[float]:
    return (high + (low - high) * step / _STEPS for step in range(_STEPS + 1))
