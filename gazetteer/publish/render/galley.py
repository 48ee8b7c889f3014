"""Blocks of text in, a layout for each out, so that they can be placed anywhere.

WeasyPrint spends about as long on starting a page as on setting five lines. So all the blocks of a part are set on
one very tall page, the galley, and taken apart afterwards. A block that proves too deep is set again, across pages.
"""

from bisect import bisect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from gazetteer.publish.render.layouts import PageLayout, Rectangle, RenderedPart, take_layout

_END = "#block:"
"""Begins the target of the empty link that follows a block, and goes on with the block's kind and a number.

An id would be slower. WeasyPrint works out one style for all elements that are alike, but not for one with an id.
"""
_ON_ONE_PAGE = (
    "@page{margin:0;size:1000pt 10000000pt}.block,.block-end{display:block!important}"
    ".block{box-sizing:border-box;opacity:.99!important}"
)
"""What is not opaque is drawn as a form XObject of its own: `x0`, `x1` and so on. The opacity is applied by the page,
which we do not use, and so the form is the block alone."""
_ACROSS_PAGES = "@page{margin:0}body>*{display:none!important}.block{break-before:page}.block-end{break-before:avoid}"


def block_html(kind: str, number: int, html: str) -> str:
    return f'<div class="block {kind}-block">{html}</div><a class="block-end" href="{_END}{kind}:{number}"></a>'


@dataclass(frozen=True)
class Galley:
    """`sizes` has the width of each kind of block, and the most of its depth that one layout holds, in points."""

    sizes: Mapping[str, tuple[float, float]]

    def render(self, lay_out: Callable[[str], Any]) -> RenderedPart:
        """`lay_out` makes a WeasyPrint document of the blocks, with some more CSS."""
        widths = "".join(f".{kind}-block{{width:{width}pt}}" for kind, (width, _) in self.sizes.items())
        document = lay_out(widths + _ON_ONE_PAGE)
        if document.pages[1:]:  # A theme has forced a break.
            document = lay_out(self._paged("body>*"))
            return RenderedPart(list(map(_down_to_end, document.pages)), document.write_pdf())
        blocks = _taken_apart(take_layout(document.pages[0]))
        deep = [n for n, block in enumerate(blocks) if block.height > self.sizes[block.ends][1]]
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
        return f"{_ACROSS_PAGES}{''.join(pages)}{shown}{{display:block!important}}"


def _ends(layout: PageLayout) -> tuple[list[tuple[str, float]], list[tuple[str, Rectangle]]]:
    """The kind and the foot of each block that ends on this page, and the page's real links."""
    ends = [(target.split(":")[1], box[3]) for target, box in layout.links if target.startswith(_END)]
    return ends, [link for link in layout.links if not link[0].startswith(_END)]


def _taken_apart(galley: PageLayout) -> list[PageLayout]:
    """An anchor or a link belongs to the block in which its middle lies."""
    ends, links = _ends(galley)
    tops = [0, *(foot for _, foot in ends[:-1])]
    blocks = [
        PageLayout(galley.width, round(foot - tops[number], 2), {}, [], [], kind, (f"/x{number}", tops[number]))
        for number, (kind, foot) in enumerate(ends)
    ]

    def within_block(box: Rectangle) -> tuple[PageLayout, Rectangle]:
        number = bisect(tops, (box[1] + box[3]) / 2, 1) - 1
        return blocks[number], (box[0], round(box[1] - tops[number], 2), box[2], round(box[3] - tops[number], 2))

    for name, box in galley.anchors.items():
        block, moved = within_block(box)
        block.anchors[name] = moved
    for target, box in links:
        block, moved = within_block(box)
        block.links.append((target, moved))
    for level, label, y in galley.bookmarks:
        block, moved = within_block((0, y, 0, y))
        block.bookmarks.append((level, label, moved[1]))
    return blocks


def _selector(numbers: Sequence[int]) -> str:
    """For these blocks, counted from 0, and their ends."""
    return ",".join(f"body>:nth-child({2 * number + child})" for number in numbers for child in (1, 2))


def _down_to_end(page: Any) -> PageLayout:
    ends, links = _ends(layout := take_layout(page))
    return replace(layout, links=links, ends=ends[0][0], height=ends[0][1]) if ends else layout


def _to_end_of_block(pieces: Iterator[PageLayout]) -> Iterator[PageLayout]:
    for piece in pieces:
        yield piece
        if piece.ends:
            return
