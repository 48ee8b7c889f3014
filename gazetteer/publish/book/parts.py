"""The shape of a page, and the parts of a book before they are laid out. Lengths are in millimetres."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any, Literal, TypeVar

from gazetteer.publish.book.figures import Figure
from gazetteer.publish.output_options import PAPERS, Paper
from gazetteer.publish.render.layouts import PageLayout, Rectangle

T = TypeVar("T")
Start = Literal["page", "left", "on"]
MM = 72 / 25.4
"""Points in a millimetre."""
BLEED = 3.175
"""An eighth of an inch."""


@dataclass(frozen=True)
class PageGeometry:
    """`inner` is the margin at the spine, `gap` lies between columns, and `head` is the height of a chapter's title.

    `clearance` lies between the text and its running head or page number. `bleed` is the ink that is to be trimmed off.
    """

    paper: Paper
    width: float
    height: float
    inner: float
    outer: float
    top: float
    bottom: float
    gap: float
    head: float
    clearance: float = 5
    bleed: float = 0

    @property
    def small(self) -> bool:
        """Whether it takes smaller type, and fewer columns."""
        return self.width < 180

    @property
    def measure(self) -> float:
        """The width between the margins."""
        return self.width - self.inner - self.outer

    @property
    def depth(self) -> float:
        """The height between the margins."""
        return self.height - self.top - self.bottom

    @property
    def view(self) -> int:
        """The height of the picture at the head of a town or a province."""
        return round(self.depth * 0.2)

    def unbound(self) -> "PageGeometry":
        """With even margins, for a loose sheet."""
        return replace(self, inner=self.outer, top=self.outer, bottom=self.outer, clearance=2.5)

    def column(self, columns: int) -> float:
        return (self.measure - self.gap * (columns - 1)) / columns

    def left(self, number: int) -> float:
        """Odd pages lie to the right of the spine."""
        return self.inner if number % 2 else self.outer


def geometry_of(paper: Paper, *, press: bool = False) -> PageGeometry:
    """For the `press`, all text stays half an inch from the trimmed edges, and further from the spine."""
    page = PageGeometry(paper, *PAPERS[paper], inner=19, outer=14, top=20, bottom=17, gap=6.5, head=28)
    if page.small:
        page = replace(page, inner=15, outer=11, top=17, bottom=15, gap=5, head=21)
    if not press:
        return page
    page = replace(page, inner=page.inner + (2 if page.small else 3), outer=13.2, clearance=2.5, bleed=BLEED)
    return replace(page, top=20, bottom=19.2) if page.small else replace(page, bottom=20)


@dataclass(frozen=True)
class ArrangedPage:
    """Where a page's layouts stand, by number, and its figures, by name: in points, from the top left margin.

    `late_figures` are those that could not be chosen until the text was laid out.
    """

    corners: Mapping[int, tuple[float, float]]
    boxes: Mapping[str, Rectangle] = field(default_factory=dict)
    late_figures: Mapping[str, Figure] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class BookPart:
    """Pages that are laid out, and cached, on their own. `values` go to the template `book/TEMPLATE.html`.

    - Each of the `columns` is laid out as a page of its own, which is much quicker than columns in CSS.
    - A part that `flows` is cut into blocks, which `flow` places in its columns.
    - A part with a `block_size` is cut into blocks too, of that width and at most that depth, but does not flow.
    - It `starts` on a new page, on a new left-hand page, or, if it flows, straight on after the part before it.
    - The template leaves a box for each of the `figures`, by name.
    - A long chapter has several parts. Only the one that `opens` it is listed in the contents.
    - By `role`, the cover has no margins, and the contents and the index wait until the other pages are numbered.
      A part on one `subject`, such as a town, has its `chapter` at the head of both pages.
      A `sheet` has no running head or number.
    - A `filler` makes a figure of a given depth, for the room that flowing text leaves on its last page.
      If the text begins and ends on a left-hand page, the figure takes all of the facing page instead.
    - A `tailpiece` may make a figure for the room on any page, given the page's anchors and the room's depth.
    - A part that can `arrange` its layouts on pages does so in place of plain columns.
    - The part `if_long` is used instead if those take more than a page, or if flowing text takes more than a spread.
    - A part that `floats` moves forward to where a spread would otherwise need a spare page before it.
    - From the first `appendix` on, the parts have no figures and hold nothing that the index lists.
    """

    template: str
    chapter: str
    values: Mapping[str, Any] = field(default_factory=dict)
    columns: int = 1
    figures: Mapping[str, Figure] = field(default_factory=dict)
    opens: bool = True
    role: Literal["cover", "contents", "text", "key", "subject", "index", "margins", "sheet"] = "text"
    filler: Callable[[int], Figure] | None = None
    tailpiece: Callable[[Sequence[str], int], Figure | None] | None = None
    flows: bool = False
    block_size: tuple[float, float] | None = None
    starts: Start = "page"
    floats: bool = False
    appendix: bool = False
    arrange: Callable[[Sequence[PageLayout]], Iterable[ArrangedPage]] | None = None
    if_long: "BookPart | None" = None


def hex_of_heading(anchor: str) -> str:
    """A heading away from the start of a hex's entry has an id such as `listed:0407`. Others are unchanged."""
    return anchor.rpartition(":")[2] if anchor.startswith(("listed:", "battlefield:")) else anchor


def flowing(template: str, chapter: str, values: Iterable[Mapping[str, Any]], columns: int) -> Iterator[BookPart]:
    """A chapter with a part for each of the `values`."""
    for number, each in enumerate(values):
        yield BookPart(
            template, chapter, each, columns, opens=not number, flows=True, starts="on" if number else "page"
        )


def split_evenly(things: Sequence[T], most: int) -> list[Sequence[T]]:
    """The fewest runs of at most `most`, as even as can be: 7 things with `most` 5 give runs of 4 and 3."""
    count = math.ceil(len(things) / most)
    return [things[a:b] for a, b in pairwise(math.ceil(len(things) * n / (count or 1)) for n in range(count + 1))]
