"""The contents, index and running heads of a book whose pages are numbered."""

from collections.abc import Iterator
from dataclasses import dataclass

from anyascii import anyascii
from natsort import natsort_key

from gazetteer.model.edition import Edition
from gazetteer.model.grid import HexId
from gazetteer.model.kinds import KINDS
from gazetteer.publish.book.paging import Book
from gazetteer.publish.book.parts import hex_of_heading

_MOST_SECTIONS = 14


@dataclass(frozen=True)
class ContentsLine:
    """Level 1 is a chapter and 2 a section."""

    level: int
    label: str
    page: int


@dataclass(frozen=True)
class IndexEntry:
    """`order` is the name as it is sorted."""

    order: str
    name: str
    hex: HexId
    page: int
    kind: str
    id: str


@dataclass(frozen=True)
class RunningHead:
    """What stands in a page's margins. A part's first page has its own title, and so no `chapter`.

    In the key, `hexes` are the page's first and last, and `tab` runs from 0 to 1 across the map.
    """

    number: int
    role: str
    chapter: str
    hexes: tuple[HexId, ...] = ()
    tab: float = 0


def contents(book: Book) -> list[ContentsLine]:
    """A chapter with more sections than anyone would read through is listed without them."""
    chapters: list[list[ContentsLine]] = []
    for book_page in book.pages:
        for level, label, _ in book_page.bookmarks() if book_page.part.role not in ("cover", "contents") else ():
            if level == 1:
                chapters.append([ContentsLine(level, label, book_page.number)])
            elif level == 2 and chapters:
                chapters[-1].append(ContentsLine(level, label, book_page.number))
    return [line for chapter in chapters for line in (chapter if len(chapter) <= _MOST_SECTIONS + 1 else chapter[:1])]


def index(book: Book, edition: Edition) -> list[IndexEntry]:
    """'The Weir' is listed under W, and Session 2 before Session 10."""
    listed = []
    for named in edition.names.values():
        nameless = named.kind == "hex" and not edition.hexes[named.id].name
        wanted = KINDS[named.kind].indexed and not nameless and not (named.kind == "note" and named.hex)
        if wanted and (page := book.page_of(named.id)):
            listed.append(IndexEntry(_order(named.name), named.marked, named.hex or "", page, named.kind, named.id))
    for cell, place in edition.hexes.items():
        if place.dungeon and (name := place.dungeon.name) and (page := book.page_of(anchor := f"dungeon-{cell}")):
            listed.append(IndexEntry(_order(name), name, cell, page, "dungeon", anchor))
    return sorted(listed, key=lambda item: (natsort_key(item.order), item.hex, item.id))


def _order(name: str) -> str:
    return "".join(c for c in anyascii(name).upper().removeprefix("THE ") if c.isalnum() or c == " ").strip()


def heads(book: Book, edition: Edition) -> Iterator[RunningHead]:
    grid = edition.grid
    for book_page in book.pages:
        part = book_page.part
        names = (hex_of_heading(name) for name, _ in book_page.anchors()) if part.role == "key" else ()
        hexes = [name for name in names if name in grid.cells]
        tab = round((grid.cells[hexes[0]][0] - grid.left) / grid.columns, 3) if hexes else 0
        ends = tuple(dict.fromkeys(hexes[:1] + hexes[-1:]))
        yield RunningHead(book_page.number, part.role, "" if book_page.opens else part.chapter, ends, tab)
