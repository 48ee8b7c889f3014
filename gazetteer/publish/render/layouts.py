"""What a worker sends back: a PDF, and where things are in it. Positions are in points from the top left."""

import json
from dataclasses import dataclass, field
from typing import Any

Rectangle = tuple[float, float, float, float]
"""Left, top, right and bottom."""
POINTS_PER_PIXEL = 0.75


@dataclass(frozen=True)
class PageLayout:
    """The size of one page or block, and where things are on it.

    A link's target is `#ID` or an address. A bookmark is a level, a label and y.
    `ends` is the kind of the block that ends here, if one does.
    A block that was cut from a galley has `in_galley`: the name of its form on the PDF's first page, and its top there.
    """

    width: float
    height: float
    anchors: dict[str, Rectangle]
    links: list[tuple[str, Rectangle]]
    bookmarks: list[tuple[int, str, float]]
    ends: str = ""
    in_galley: tuple[str, float] | None = None


@dataclass(frozen=True)
class RenderedPart:
    """`pdf` ends with a page for each layout that is not in a galley. It has no links or bookmarks.

    `warnings` are WeasyPrint's.
    """

    layouts: list[PageLayout]
    pdf: bytes
    warnings: list[str] = field(default_factory=list)

    def pack(self) -> bytes:
        return json.dumps([[vars(layout) for layout in self.layouts], self.warnings]).encode() + b"\n" + self.pdf

    @classmethod
    def unpack(cls, packed: bytes) -> "RenderedPart":
        head, _, pdf = packed.partition(b"\n")
        layouts, warnings = json.loads(head)
        return cls([PageLayout(**layout) for layout in layouts], pdf, warnings)


def in_points(box: Rectangle) -> Rectangle:
    left, top, right, bottom = (round(side * POINTS_PER_PIXEL, 2) for side in box)
    return left, top, right, bottom


def take_layout(page: Any) -> PageLayout:
    """A link may lead to another part, so links are taken off the page here and put back when the parts are joined."""
    links: list[tuple[str, Rectangle]] = []
    for kind, target, box, _ in page.links:
        link = "#" * (kind == "internal") + target, in_points(box)
        if not (links and links[-1][0] == link[0] and _within(link[1], links[-1][1])):
            links.append(link)
    layout = PageLayout(
        page.width * POINTS_PER_PIXEL,
        page.height * POINTS_PER_PIXEL,
        {name: in_points(box) for name, box in page.anchors.items()},
        links,
        [(level, label, round(y * POINTS_PER_PIXEL, 2)) for level, label, (_, y), _ in page.bookmarks],
    )
    page.links, page.anchors, page.bookmarks = [], {}, []
    return layout


def _within(inner: Rectangle, outer: Rectangle) -> bool:
    """Whether one box's middle lies in another, as a link's number lies in the link."""
    return outer[0] <= (inner[0] + inner[2]) / 2 <= outer[2] and outer[1] <= (inner[1] + inner[3]) / 2 <= outer[3]
