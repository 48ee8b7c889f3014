"""Blocks of text in, a layout for each out, so that they can be placed anywhere.

WeasyPrint spends about as long on starting a page as on setting five lines. So all the blocks of a part are set on
one very tall page, the galley, and taken apart afterwards. A block that proves too deep is set again, across pages.
"""

from bisect import bisect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from gazetteer.publish.render.layouts import PageLayout, Rectangle, RenderedPart, take_layout

BLOCK = "block:"
"""Begins the id of the empty element that follows a block, and goes on with the block's kind and a number.

The block itself has no id. WeasyPrint works out a style once for all elements that are alike, but not for anything
inside an element with an id.
"""
_ON_ONE_PAGE = "@page{margin:0;size:1000pt 10000000pt}.block{display:block!important;opacity:.99!important}"
"""What is not opaque is drawn as a form XObject of its own: `x0`, `x1` and so on. The opacity is applied by the page,
which we do not use, and so the form is the block alone."""
_ACROSS_PAGES = "@page{margin:0}body>*{display:none}.block{break-before:page}.block-end{break-before:avoid}"


def block_html(kind: str, number: int, html: str) -> str:
    return f'<div class="block {kind}-block">{html}</div><div class="block-end" id="{BLOCK}{kind}:{number}"></div>'


def kind_ending_on(layout: PageLayout) -> str | None:
    """None if the block goes on in the next layout."""
    return (end := _end_on(layout)) and end.split(":")[1]


@dataclass(frozen=True)
class Galley:
    """`sizes` has the width of each kind of block, and the most of its depth that one layout holds, in points."""

    sizes: Mapping[str, tuple[float, float]]

    def render(self, lay_out: Callable[[str], Any]) -> RenderedPart:
        """`lay_out` makes a WeasyPrint document of the blocks, with some more CSS."""
        widths = "".join(f".{kind}-block{{width:{width}pt}}" for kind, (width, _) in self.sizes.items())
        document = lay_out(f".block{{box-sizing:border-box}}{widths}{_ON_ONE_PAGE}")
        if document.pages[1:]:  # A theme has forced a break.
            document = lay_out(self._paged("body>*"))
            return RenderedPart(list(map(_down_to_end, document.pages)), document.write_pdf())
        blocks = self._blocks(take_layout(document.pages[0]))
        deep = [n for n, block in enumerate(blocks) if block.height > self.sizes[str(kind_ending_on(block))][1]]
        pages = lay_out(self._paged(_selector(deep))).pages if deep else []
        pieces, layouts = map(_down_to_end, pages), list[PageLayout]()
        for number, block in enumerate(blocks):
            layouts += _to_end_of_block(pieces) if number in deep else [block]
        return RenderedPart(layouts, document.copy([*document.pages, *pages]).write_pdf())

    def _paged(self, shown: str) -> str:
        """CSS that hides all but the `shown` elements, and starts a page of its own size for each block."""
        pages = (
            f"@page {kind}{{size:{width}pt {depth}pt}}.{kind}-block,.{kind}-block+*{{page:{kind}}}"
            for kind, (width, depth) in self.sizes.items()
        )
        return f"{_ACROSS_PAGES}{''.join(pages)}{shown}{{display:block}}"

    def _blocks(self, galley: PageLayout) -> list[PageLayout]:
        """Anchors are shared out by their order, and links and bookmarks by their height."""
        ends = {name: box[3] for name, box in galley.anchors.items() if name.startswith(BLOCK)}
        tops = [0, *ends.values()]
        blocks = [
            PageLayout(galley.width, round(bottom - top, 2), {}, [], [], (f"/x{number}", top))
            for number, (top, bottom) in enumerate(pairwise(tops))
        ]
        number = 0
        for name, box in galley.anchors.items():
            blocks[number].anchors[name] = _raised(box, tops[number])
            number += name in ends
        for target, box in galley.links:
            number = bisect(tops, (box[1] + box[3]) / 2, 1, len(blocks)) - 1
            blocks[number].links.append((target, _raised(box, tops[number])))
        for level, label, y in galley.bookmarks:
            number = bisect(tops, round(y, 2), 1, len(blocks)) - 1
            blocks[number].bookmarks.append((level, label, y - tops[number]))
        return blocks


def _selector(numbers: Sequence[int]) -> str:
    """For these blocks, counted from 0, and their ends."""
    return ",".join(f"body>:nth-child({2 * number + child})" for number in numbers for child in (1, 2))


def _raised(box: Rectangle, by: float) -> Rectangle:
    return box[0], round(box[1] - by, 2), box[2], round(box[3] - by, 2)


def _end_on(layout: PageLayout) -> str | None:
    return next((name for name in layout.anchors if name.startswith(BLOCK)), None)


def _down_to_end(page: Any) -> PageLayout:
    layout = take_layout(page)
    return replace(layout, height=layout.anchors[end][3]) if (end := _end_on(layout)) else layout


def _to_end_of_block(pieces: Iterator[PageLayout]) -> Iterator[PageLayout]:
    for piece in pieces:
        yield piece
        if _end_on(piece):
            return
