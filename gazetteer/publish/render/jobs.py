"""What a worker is asked to lay out, and what it sends back. Positions are in points from the top left."""

import json
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from gazetteer.publish.render.typesetter import Typesetter

Rectangle = tuple[float, float, float, float]
"""Left, top, right and bottom."""
_POINTS_PER_PIXEL = 0.75
_SCALES = (0.97, 0.94, 0.91, 0.88)
_SLACK = 0.04
"""The fraction of a page that is lost where its columns break."""
_END = "end-of-part"


@dataclass(frozen=True)
class PageLayout:
    """The size of one page, and where things are on it.

    A link's target is `#ID` or an address. A bookmark is a level, a label and y.
    """

    width: float
    height: float
    anchors: dict[str, Rectangle]
    links: list[tuple[str, Rectangle]]
    bookmarks: list[tuple[int, str, float]]


@dataclass(frozen=True)
class RenderedPart:
    """`pdf` has a page for each layout, without links or bookmarks. `warnings` are WeasyPrint's."""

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


@dataclass(frozen=True)
class ShrinkToFit:
    """Shrink the type if the last page would be nearly empty: with `max_overflow` 0.33, less than a third full.

    A part's length is taken to vary as the type's size to the `exponent`: 1 for a list, and more for paragraphs.
    """

    max_overflow: float
    exponent: float

    def scales(self, length: float) -> Sequence[float]:
        """The scales to try on a part of this many pages. One of two or more is slow to lay out, and gets one try."""
        whole = math.floor(length)
        if whole < 2:
            return _SCALES if length < 1 + self.max_overflow else ()
        likely = (whole * (1 - _SLACK) / length) ** (1 / self.exponent)
        return [max(round(likely, 2), _SCALES[-1])] if length < whole + self.max_overflow * 0.6 else ()


@dataclass(frozen=True)
class Job:
    html: str
    images: dict[str, bytes]
    columns: int
    shrink: ShrinkToFit | None = None

    @property
    def inputs(self) -> Iterable[str | bytes]:
        return self.html, f"{self.columns} {self.shrink}", *(part for image in self.images.items() for part in image)

    def run(self, typesetter: Typesetter) -> RenderedPart:
        def lay_out(scale: float) -> Any:
            return typesetter.lay_out(self.html, self.images, f"html{{--fit:{scale}}}")

        def pages(document: Any) -> int:
            return math.ceil(len(document.pages) / self.columns)

        document = lay_out(1)
        count, last = pages(document), document.pages[-1]
        if self.shrink and count > 1 and _END in last.anchors:
            length = (len(document.pages) - 1 + last.anchors[_END][1] / last.height) / self.columns
            smaller = map(lay_out, self.shrink.scales(length))
            document = next((tried for tried in smaller if pages(tried) < count), document)
        layouts = [_take_layout(page) for page in document.pages]
        return RenderedPart(layouts, document.write_pdf())


def in_points(box: Rectangle) -> Rectangle:
    left, top, right, bottom = (round(side * _POINTS_PER_PIXEL, 2) for side in box)
    return left, top, right, bottom


def _take_layout(page: Any) -> PageLayout:
    """A link may lead to another part, so links are taken off the page here and put back when the parts are joined."""
    links: list[tuple[str, Rectangle]] = []
    for kind, target, box, _ in page.links:
        link = "#" * (kind == "internal") + target, in_points(box)
        if not (links and links[-1][0] == link[0] and _within(link[1], links[-1][1])):
            links.append(link)
    layout = PageLayout(
        page.width * _POINTS_PER_PIXEL,
        page.height * _POINTS_PER_PIXEL,
        {name: in_points(box) for name, box in page.anchors.items()},
        links,
        [(level, label, y * _POINTS_PER_PIXEL) for level, label, (_, y), _ in page.bookmarks],
    )
    page.links, page.anchors, page.bookmarks = [], {}, []
    return layout


def _within(inner: Rectangle, outer: Rectangle) -> bool:
    """Whether one box's middle lies in another, as a link's number lies in the link."""
    return outer[0] <= (inner[0] + inner[2]) / 2 <= outer[2] and outer[1] <= (inner[1] + inner[3]) / 2 <= outer[3]
