"""Blocks in, pages of columns out. All the breaks of a chapter are chosen together, to cost the least.

A break costs by the room that it leaves empty, and by how it divides an entry. Lengths are in points, from the top left
of the area between the margins.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, groupby, pairwise

from gazetteer.publish.book.blocks import Block

SHORT = 1 / 3
_SPLIT_COSTS = {"column": 0.02, "page": 0.03, "turn": 0.25}
"""Of splitting a longer one, by where the rest of it stands."""
_TURN_AFTER_PLAN = 40
"""Of making the reader turn the page between a plan and the rest of its entry."""
_SCRAP, _SCRAP_COST = 0.07, 0.12
"""A split costs more if it leaves less than this share of a column on one side."""
_PAGE_COST = 2
_GAP_IN_ENTRY = 3
"""Empty room costs this many times as much where the entry goes on in the next column."""
_WIDE_GAP, _WIDE_GAP_COST = 0.39, 25
"""A page with more than this share of both its columns empty costs more than a turn after a plan."""
_EMPTY_COLUMN_COST = 0.3
_NEVER = 100.0
"""The cost of a break that is made only when nothing else will fit."""
_LAST_PAGE, _STUB_COST = 0.45, 25
"""A chapter's last page should be at least so full. It costs this many times the square of its shortfall."""
_DEPTH_COST = 0.8
"""Of a whole page's depth, where columns are levelled: they may be a little uneven, to keep an entry whole."""
_LEAST_ROOM = 0.12
"""With less of a page than this left under a wide block, the columns begin on the next."""
_STEPS = 24


@dataclass(frozen=True)
class Frame:
    """The area to be filled. `pitch` is from one column's left edge to the next, and `space` is left above an entry.

    An entry that takes no more than the share `short` of a column is never split.
    """

    columns: int
    pitch: float
    depth: float
    space: float
    short: float = SHORT


@dataclass
class FlowedPage:
    """`corners` has the top left corner of each block, in reading order. They reach down to `bottom`."""

    corners: list[tuple[Block, float, float]] = field(default_factory=list)
    bottom: float = 0


def flow(blocks: Iterable[Block], frame: Frame, first_page: int, *, may_end_short: bool = False) -> list[FlowedPage]:
    """`first_page` is the number that the first page will have: the reader turns a page after each odd one.

    The last page is kept from being a stub, unless it `may_end_short`.
    """
    pages = [FlowedPage()]
    runs = [list(run) for _, run in groupby(blocks, lambda block: block.spans)]
    for run, following in pairwise([*runs, []]):
        if run[0].spans:
            _add_wide(pages, run, following, frame)
            continue
        if frame.depth - pages[-1].bottom < frame.depth * _LEAST_ROOM and not _ends_in_title(pages[-1]):
            pages.append(FlowedPage())
        text = _Text(run, frame)
        number = first_page + len(pages) - 1
        for count, columns in enumerate(
            text.pages(pages[-1].bottom, number, ends_chapter=not (following or may_end_short))
        ):
            if count:
                pages.append(FlowedPage())
            text.place(columns, pages[-1])
    return [page for page in pages if page.corners]


def _cost_of_gap(share: float, *, in_entry: bool) -> float:
    """Of a column with this share of it empty: slight up to a quarter, and then rising fast."""
    cost = 1.5 * share**2 + 12 * max(0, share - 0.25) ** 2
    return cost * (_GAP_IN_ENTRY if in_entry else 1) + _WIDE_GAP_COST * (share > _WIDE_GAP)


def _ends_in_title(page: FlowedPage) -> bool:
    return bool(page.corners) and page.corners[-1][0].kind == "title"


def _add_wide(pages: list[FlowedPage], run: Sequence[Block], following: Sequence[Block], frame: Frame) -> None:
    """A title needs room under it for the start of its text, or for all of a short one."""
    text = sum(block.height + frame.space for block in following) / frame.columns
    least = text if text < frame.depth / 2 else frame.depth / 5
    for block, after in zip(run, [*run[1:], *following[:1], None], strict=False):
        page = pages[-1]
        top = page.bottom + frame.space * (3 if block.kind == "title" else 0) * bool(page.corners)
        under = max(after.height, least) if after and block.kind == "title" else 0
        if page.corners and top + block.height + under > frame.depth and not _ends_in_title(page):
            pages.append(page := FlowedPage())
            top = 0
        page.corners.append((block, 0, top))
        page.bottom = top + block.height


class _Text:
    """A run of blocks that are one column wide. A column is a range of them."""

    def __init__(self, run: Sequence[Block], frame: Frame) -> None:
        self._frame = frame
        self._blocks = blocks = [block for block in run if block.kind != "carry"]
        self._spaces = [frame.space * self._space_above(n) for n in range(len(blocks))]
        self._tops = [0.0, *accumulate(block.height + space for block, space in zip(blocks, self._spaces, strict=True))]
        self._carries: list[Block | None] = []
        self._costs: list[dict[str, float]] = []
        """Of a break before each block, by the kind of break."""
        entries: list[list[Block]] = []
        for block in run:
            if not entries or block.kind in ("entry", "heading", "lines"):
                entries.append([])
            entries[-1].append(block)
        for entry in entries:
            self._add_costs(entry)
        self._costs.append(dict.fromkeys(_SPLIT_COSTS, 0))

    def pages(self, top: float, number: int, *, ends_chapter: bool) -> list[list[range]]:
        """The columns of each page. The first is page `number`, and is free from `top` down.

        A state is the block that begins a column, and the column's place: counted through the first page, and then
        round and round the next two.
        """
        count, depth, end = self._frame.columns, self._frame.depth, len(self._blocks)
        best: list[dict[int, tuple[float, int, int]]] = [{} for _ in range(end + 1)]
        """By block and place: the least cost so far, and the state before."""
        best[0][0] = 0, 0, 0
        endings, long = [], self._height(0, end) > count * (depth - top)
        for start in range(end):
            for place in range(3 * count):
                if place not in best[start]:
                    continue
                cost = best[start][place][0] + _PAGE_COST * (not place % count)
                room = depth - top * (place < count)
                if not place % count and (last := self._levelled(start, room)):
                    fill = (depth - room + self._height(start, end) / count) / depth
                    shortfall = max(0, _LAST_PAGE - fill) if ends_chapter and long else 0
                    endings.append((cost + _STUB_COST * shortfall**2, start, place, last))
                on = place + 1 if place + 1 < 3 * count else count
                kind = "column" if on % count else "turn" if (number + place // count) % 2 else "page"
                for stop in self._stops(start, room, may_be_empty=place < count and top > 0):
                    gap, split = (room - self._height(start, stop)) / depth, self._costs[stop][kind]
                    total = cost + split + _cost_of_gap(gap, in_entry=split > 0)
                    total += (_EMPTY_COLUMN_COST if start else _NEVER) * (stop == start)
                    if stop == end:
                        endings.append((total + 1, start, place, [range(start, end)]))
                    elif total < best[stop].get(on, (math.inf,))[0]:
                        best[stop][on] = total, start, place
        _, start, place, columns = min(endings, key=lambda ending: ending[0])
        while start or place:
            _, before, place = best[start][place]
            columns.insert(0, range(before, start))
            start = before
        return [columns[first : first + count] for first in range(0, len(columns), count)]

    def place(self, columns: Sequence[range], page: FlowedPage) -> None:
        """In a column that is nearly full, the entries are spaced out to reach its foot."""
        top, frame = page.bottom, self._frame
        for number, column in enumerate(columns):
            x, y, gaps = number * frame.pitch, top, sum(self._spaces[n] > 0 for n in column[1:])
            spare = (frame.depth - top - self._height(column.start, column.stop)) / (gaps or 1)
            extra = max(0, min(spare, frame.space)) if columns[-1].stop < len(self._blocks) else 0
            if column and (carry := self._carries[column.start]):
                page.corners.append((carry, x, y))
                y += carry.height
            for n in column:
                y += self._spaces[n] + extra if self._spaces[n] and n > column.start else 0
                page.corners.append((self._blocks[n], x, y))
                y += self._blocks[n].height
            page.bottom = max(page.bottom, y)

    def _space_above(self, n: int) -> float:
        if not n or self._blocks[n - 1].kind == "heading":
            return 0
        return {"heading": 2, "entry": 1}.get(self._blocks[n].kind, 0)

    def _add_costs(self, entry: Sequence[Block]) -> None:
        carry = next((block for block in entry if block.kind == "carry"), None)
        kinds = [block.kind for block in entry if block is not carry]
        shares = [0, *accumulate(block.height / self._frame.depth for block in entry if block is not carry)]
        short = shares[-1] <= self._frame.short
        for n in range(len(kinds)):
            before = len(self._costs) - 1
            if short if n else before >= 0 and self._blocks[before].kind == "heading":
                costs = dict.fromkeys(_SPLIT_COSTS, _NEVER)
            elif n:
                turn = _NEVER if "plan" in kinds[n:] else _TURN_AFTER_PLAN if "plan" in kinds else _SPLIT_COSTS["turn"]
                extra = _SCRAP_COST * (min(shares[n], shares[-1] - shares[n]) < _SCRAP)
                costs = {kind: cost + extra for kind, cost in (_SPLIT_COSTS | {"turn": turn}).items()}
            else:
                costs = dict.fromkeys(_SPLIT_COSTS, 0)
            self._costs.append(costs)
            self._carries.append(carry if n else None)

    def _height(self, start: int, stop: int) -> float:
        if start == stop:
            return 0
        carry = self._carries[start]
        return self._tops[stop] - self._tops[start] - self._spaces[start] + (carry.height if carry else 0)

    def _stops(self, start: int, room: float, *, may_be_empty: bool = False) -> Iterator[int]:
        """Where a column that begins at `start` may end. A whole column takes one block, however tall."""
        stop = start + 1
        if may_be_empty:
            yield start
        elif self._height(start, stop) > room:
            yield stop
        while stop <= len(self._blocks) and self._height(start, stop) <= room:
            yield stop
            stop += 1

    def _levelled(self, start: int, room: float) -> list[range] | None:
        """All the blocks from `start` in the columns of one page, as level as they will go. None if they do not fit."""
        end, count = len(self._blocks), self._frame.columns
        least = self._height(start, end) / count
        tried = []
        for step in range(_STEPS + 1) if least <= room else ():
            depth, breaks = least + (room - least) * step / _STEPS, [start]
            while len(breaks) <= count and breaks[-1] < end:
                stops = self._stops(breaks[-1], depth, may_be_empty=True)
                breaks.append(max((n for n in stops if self._costs[n]["column"] < _NEVER), default=breaks[-1]))
            if breaks[-1] == end:
                cost = _DEPTH_COST * depth / self._frame.depth + sum(self._costs[n]["column"] for n in breaks[1:])
                tried.append((cost, breaks))
        return [range(*ends) for ends in pairwise(min(tried)[1])] if tried else None
