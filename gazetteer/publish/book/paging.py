"""Rendered parts in, numbered pages out: where each column, figure and anchor is.

Positions are in points from the top left of the page.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from gazetteer.model.edition import Named
from gazetteer.publish.book.figures import Figure
from gazetteer.publish.book.parts import ArrangedPage, BookPart, PageGeometry
from gazetteer.publish.render.jobs import PageLayout, Rectangle, RenderedPart

MM = 72 / 25.4
FIGURE = "figure:"
"""Begins the id of the box that a template leaves for a figure."""
PAGE_OF = "page-of:"
"""Begins the id of the box that a template leaves for the number of the page on which some anchor falls."""
BLOCK_END = "block-end:"
"""Begins the id that shows how far down its layout a block of text reaches."""


@dataclass(frozen=True)
class Placed:
    """One page of a rendered part, counted from 0, with its top left corner at `x`, `y` on a page of the book."""

    rendered: RenderedPart
    number: int
    x: float = 0
    y: float = 0
    scale: float = 1

    @property
    def layout(self) -> PageLayout:
        return self.rendered.layouts[self.number]

    def on_page(self, box: Rectangle) -> Rectangle:
        x, y, scale = self.x, self.y, self.scale
        return x + box[0] * scale, y + box[1] * scale, x + box[2] * scale, y + box[3] * scale


@dataclass(frozen=True)
class BookPage:
    """A page of the book. `placed` is in reading order. `vacant` has boxes for figures outside the text."""

    number: int
    part: BookPart
    placed: list[Placed]
    vacant: Mapping[str, Rectangle]
    late_figures: Mapping[str, Figure]

    def finish(self, under: Placed, figures: Mapping[str, Placed]) -> None:
        """Lay the margins under the text, and each figure in the box that was left for it."""
        boxes = {name.removeprefix(FIGURE): box for name, box in self.anchors() if name.startswith(FIGURE)}
        boxes |= self.vacant
        self.placed[:] = under, *self.placed, *(_fitted(figures[n], box) for n, box in boxes.items() if n in figures)

    def anchors(self) -> Iterator[tuple[str, Rectangle]]:
        return ((name, placed.on_page(box)) for placed in self.placed for name, box in placed.layout.anchors.items())

    def links(self) -> Iterator[tuple[str, Rectangle]]:
        return ((target, placed.on_page(box)) for placed in self.placed for target, box in placed.layout.links)

    def bookmarks(self) -> Iterator[tuple[int, str, float]]:
        return ((level, label, placed.y + y) for placed in self.placed for level, label, y in placed.layout.bookmarks)


@dataclass
class Book:
    """`title` and `subject` are for the PDF's metadata. `anchor_positions` has each anchor's page and box."""

    title: str
    subject: str
    page: PageGeometry
    names: Mapping[str, Named]
    pages: list[BookPage] = field(default_factory=list)
    anchor_positions: dict[str, tuple[int, Rectangle]] = field(default_factory=dict)

    def add(self, part: BookPart, text: RenderedPart) -> None:
        page = self.page
        for arranged in part.arrange(text.layouts) if part.arrange else _in_columns(part, len(text.layouts), page):
            number = len(self.pages) + 1
            left, top = (0, 0) if part.role == "cover" else (page.left(number) * MM, page.top * MM)
            placed = [Placed(text, layout, left + x, top + y) for layout, (x, y) in arranged.corners.items()]
            vacant = {name: (a + left, b + top, c + left, d + top) for name, (a, b, c, d) in arranged.boxes.items()}
            book_page = BookPage(number, part, placed, vacant, arranged.late_figures)
            self.anchor_positions[f"page:{number}"] = number, (0, 0, 0, 0)
            for name, box in book_page.anchors():
                if not name.startswith((FIGURE, PAGE_OF, BLOCK_END)):
                    self.anchor_positions.setdefault(name, (number, box))
            self.pages.append(book_page)

    def anchor_of(self, thing: str) -> str | None:
        """The thing's own anchor. Failing that, a heading's is its note's, and anything else's is its hex's."""
        whole = thing.partition("#")[0]
        tries = thing, whole, named.hex if (named := self.names.get(whole)) else None
        return next((anchor for anchor in tries if anchor in self.anchor_positions), None)

    def page_of(self, thing: str) -> int | None:
        return self.anchor_positions[anchor][0] if (anchor := self.anchor_of(thing)) else None


def _in_columns(part: BookPart, layouts: int, page: PageGeometry) -> Iterator[ArrangedPage]:
    pitch = (page.column(part.columns) + page.gap) * MM
    for first in range(0, layouts, part.columns):
        corners = {first + n: (n * pitch, 0.0) for n in range(min(part.columns, layouts - first))}
        if part.filler and len(corners) < part.columns:
            box = (part.columns - 1) * pitch, page.head * MM * (not first), page.measure * MM, page.depth * MM
            yield ArrangedPage(corners, {"filler": box}, {"filler": part.filler})
        else:
            yield ArrangedPage(corners)


def _fitted(figure: Placed, box: Rectangle) -> Placed:
    """As large as the box allows, and in the middle of it."""
    layout, width, height = figure.layout, box[2] - box[0], box[3] - box[1]
    scale = min(width / layout.width, height / layout.height)
    x, y = box[0] + (width - layout.width * scale) / 2, box[1] + (height - layout.height * scale) / 2
    return Placed(figure.rendered, figure.number, x, y, scale)


def layouts_of(*rendered_parts: RenderedPart) -> Iterator[Placed]:
    return (Placed(rendered, number) for rendered in rendered_parts for number in range(len(rendered.layouts)))
