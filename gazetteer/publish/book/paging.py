"""Rendered parts in, numbered pages out: where each column, figure and anchor is.

Positions are in points from the top left of the page.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from gazetteer.model.edition import Named
from gazetteer.publish.book.blocks import blocks_of
from gazetteer.publish.book.figures import Figure
from gazetteer.publish.book.flow import SHORT, FlowedPage, Frame, flow
from gazetteer.publish.book.parts import MM, ArrangedPage, BookPart, PageGeometry
from gazetteer.publish.render.layouts import PageLayout, Rectangle, RenderedPart

FIGURE = "figure:"
"""Begins the id of the box that a template leaves for a figure."""
PAGE_OF = "page-of:"
"""Begins the target of a link in which the number of the page that it leads to is to be printed."""
_LEAST_FILLER = 42
"""In millimetres."""
_SHORT_SECTION = 0.12
"""The sections of one subject, such as a town's services, may be split sooner than the entries of a list."""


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
    """A page of the book. `placed` is in reading order. `vacant` has boxes for figures outside the text.

    `parts` are those that have text on it. It `opens` if it is their first page.
    """

    number: int
    parts: Sequence[BookPart]
    opens: bool
    placed: list[Placed]
    vacant: Mapping[str, Rectangle]
    late_figures: Mapping[str, Figure]

    @property
    def part(self) -> BookPart:
        return self.parts[0]

    def finish(self, under: Placed, figures: Mapping[str, Placed]) -> None:
        """Lay the margins under the text, and each figure in the box that was left for it.

        The cover's picture goes under its text.
        """
        boxes = {name.removeprefix(FIGURE): box for name, box in self.anchors() if name.startswith(FIGURE)}
        boxes |= self.vacant
        fitted = [_fitted(figures[name], box) for name, box in boxes.items() if name in figures]
        self.placed[:] = (under, *fitted, *self.placed) if self.part.role == "cover" else (under, *self.placed, *fitted)

    def fill_references(self, book: "Book", numerals: Sequence[Placed]) -> None:
        """Print each page number that the text has left a box for. `numerals` are the numbers from 1 up."""
        for target, (left, top, _, bottom) in list(self.links()):
            if target.startswith(PAGE_OF, 1) and (number := book.page_of(target[1:])):
                numeral = numerals[number - 1]
                self.placed.append(replace(numeral, x=left, y=top, scale=(bottom - top) / numeral.layout.height))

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

    def add(self, texts: Mapping[BookPart, RenderedPart]) -> None:
        """One part, or several that flow one after another."""
        (part, text), *_ = texts.items()
        if part.flows:
            self._add_flowing(texts)
            return
        pages = part.arrange(text.layouts) if part.arrange else _in_columns(part, len(text.layouts), self.page)
        for count, arranged in enumerate(pages):
            placed = [Placed(text, layout, x, y) for layout, (x, y) in arranged.corners.items()]
            self._add_page([part], not count, placed, arranged.boxes, arranged.late_figures)

    def _add_flowing(self, texts: Mapping[BookPart, RenderedPart]) -> None:
        first, page = next(iter(texts)), self.page
        part_of = {block: part for part, text in texts.items() for block in blocks_of(text)}
        pages = flow(part_of, _frame_of(first, page), len(self.pages) + 1, may_end_short=first.role == "subject")
        if first.filler and first.starts == "left" and len(pages) == 1:
            pages.append(FlowedPage())
        for flowed in pages:
            parts = list(dict.fromkeys(part_of[block] for block, _, _ in flowed.corners)) or [first]
            placed = [Placed(block.rendered, block.number, x, y) for block, x, y in flowed.corners]
            room, filler = int(page.depth - page.gap * bool(placed) - flowed.bottom / MM), None
            if first.filler and flowed is pages[-1] and room >= _LEAST_FILLER:
                filler = first.filler(room)
            elif first.tailpiece:
                filler = first.tailpiece([name for each in placed for name in each.layout.anchors], room)
            boxes = {"filler": (0.0, (page.depth - room) * MM, page.measure * MM, page.depth * MM)}
            late = {"filler": filler} if filler else {}
            opens = any(block.kind == "title" for block, _, _ in flowed.corners[:1])
            self._add_page(parts, opens, placed, boxes, late)

    def _add_page(
        self,
        parts: Sequence[BookPart],
        opens: bool,
        placed: Sequence[Placed],
        boxes: Mapping[str, Rectangle],
        late_figures: Mapping[str, Figure],
    ) -> None:
        """Positions are given from the top left margin."""
        number = len(self.pages) + 1
        left, top = (0, 0) if parts[0].role == "cover" else (self.page.left(number) * MM, self.page.top * MM)
        moved = [Placed(each.rendered, each.number, left + each.x, top + each.y) for each in placed]
        vacant = {name: (a + left, b + top, c + left, d + top) for name, (a, b, c, d) in boxes.items()}
        book_page = BookPage(number, parts, opens, moved, vacant, late_figures)
        self.anchor_positions[f"page:{number}"] = number, (0, 0, 0, 0)
        for name, box in book_page.anchors():
            if not name.startswith(FIGURE):
                self.anchor_positions.setdefault(name, (number, box))
        self.pages.append(book_page)

    def anchor_of(self, thing: str) -> str | None:
        """The thing's own anchor. Failing that, a heading's is its note's, and anything else's is its hex's."""
        thing = thing.removeprefix(PAGE_OF)
        whole = thing.partition("#")[0]
        tries = thing, whole, named.hex if (named := self.names.get(whole)) else None
        return next((anchor for anchor in tries if anchor in self.anchor_positions), None)

    def page_of(self, thing: str) -> int | None:
        return self.anchor_positions[anchor][0] if (anchor := self.anchor_of(thing)) else None


def is_long(part: BookPart, text: RenderedPart, page: PageGeometry) -> bool:
    """Whether a part that is arranged takes more than a page, or one that flows takes more than a spread."""
    if part.arrange:
        return len(list(part.arrange(text.layouts))) > 1
    return len(flow(blocks_of(text), _frame_of(part, page), 2, may_end_short=True)) > 2


def _frame_of(part: BookPart, page: PageGeometry) -> Frame:
    pitch, short = page.column(part.columns) + page.gap, _SHORT_SECTION if part.role == "subject" else SHORT
    return Frame(part.columns, pitch * MM, page.depth * MM, page.gap * MM * 0.4, short)


def _in_columns(part: BookPart, layouts: int, page: PageGeometry) -> Iterator[ArrangedPage]:
    pitch = (page.column(part.columns) + page.gap) * MM
    for first in range(0, layouts, part.columns):
        yield ArrangedPage({first + n: (n * pitch, 0.0) for n in range(min(part.columns, layouts - first))})


def _fitted(figure: Placed, box: Rectangle) -> Placed:
    """As large as the box allows, and in the middle of it."""
    layout, width, height = figure.layout, box[2] - box[0], box[3] - box[1]
    scale = min(width / layout.width, height / layout.height)
    x, y = box[0] + (width - layout.width * scale) / 2, box[1] + (height - layout.height * scale) / 2
    return Placed(figure.rendered, figure.number, x, y, scale)


def layouts_of(*rendered_parts: RenderedPart) -> Iterator[Placed]:
    return (Placed(rendered, number) for rendered in rendered_parts for number in range(len(rendered.layouts)))
