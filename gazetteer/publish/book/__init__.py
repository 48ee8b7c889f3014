"""An edition in, a PDF out: the GM's book, or the players' booklet.

`chapters` and `booklet` list the parts. `paginator` has workers lay out their text while it draws their `figures`, and
numbers the pages. `assembly` joins them into one PDF.
"""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace

from gazetteer.errors import GazetteerError
from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.update import Update
from gazetteer.publish.book.assembly import assemble
from gazetteer.publish.book.booklet import booklet_parts
from gazetteer.publish.book.chapters import book_parts
from gazetteer.publish.book.dungeons import floor_parts
from gazetteer.publish.book.figures import FigureCache
from gazetteer.publish.book.markup import book_style
from gazetteer.publish.book.newsletter import LENGTHS, SIDES, newsletter_part
from gazetteer.publish.book.paginator import Paginator
from gazetteer.publish.book.paging import Book
from gazetteer.publish.book.parts import PageGeometry, geometry_of
from gazetteer.publish.book.press import usual_spine, with_title_page, wrap_geometry, wrap_part
from gazetteer.publish.book.since import reprint_parts
from gazetteer.publish.output_options import PAPERS, OutputOptions, Paper, Progress
from gazetteer.publish.render.pool import WorkerPool, workers_for
from gazetteer.publish.render.renderer import Renderer

__all__ = ["make_book", "make_dungeon_key", "make_newsletter", "make_press_files", "make_reprint"]
_LARGE = 400
"""Joining more pages than this needs the memory that the workers hold."""


def make_book(edition: Edition, options: OutputOptions, progress: Progress, pool: WorkerPool | None = None) -> bytes:
    """With `options.fold`, the booklet's A5 pages stand two to a side of `options.paper`, in folding order.

    A `pool` that was started earlier saves the wait for a new one.
    """
    book = _paginated(edition, options, progress, pool)
    _make_room_to_bind(book, pool)
    return assemble(book, progress, PAPERS[options.paper or "a4"] if options.fold else None)


@dataclass(frozen=True)
class PressFiles:
    """`spine` is in millimetres."""

    inside: bytes
    cover: bytes
    pages: int
    spine: float


def make_press_files(
    edition: Edition, options: OutputOptions, spine: float | None, progress: Progress, pool: WorkerPool | None = None
) -> PressFiles:
    """Without the printer's figure for the `spine`, it is worked out from the number of pages."""
    options = replace(options, press=True)
    with nullcontext(pool) if pool else WorkerPool() as running:
        book = _paginated(edition, options, progress, running)
        spine, figure_cache = spine or usual_spine(len(book.pages)), FigureCache(edition, options.theme)
        with _renderer(options, book.page, running, 1) as renderer:
            paginator = Paginator(edition, options, book.page, renderer, figure_cache)
            cover = paginator.paginate_alone([wrap_part(book.page, spine, figure_cache)], progress)
    _make_room_to_bind(book, pool)
    cover.page = wrap_geometry(book.page, spine)
    return PressFiles(assemble(book, progress), assemble(cover, progress), len(book.pages), spine)


def _make_room_to_bind(book: Book, pool: WorkerPool | None) -> None:
    if pool and len(book.pages) > _LARGE:
        pool.stop_idle()


def _paginated(edition: Edition, options: OutputOptions, progress: Progress, pool: WorkerPool | None) -> Book:
    if options.fold and options.paper and geometry_of(options.paper).small:
        raise GazetteerError("A folded booklet is printed on A4 or Letter. Choose one of those papers.")
    paper: Paper = "a5" if options.fold else options.paper or ("a5" if edition.players else "a4")
    page = geometry_of(paper, press=options.press)
    with _renderer(options, page, pool, workers_for(len(edition.hexes))) as renderer:
        figure_cache = FigureCache(edition, options.theme)
        parts = (
            booklet_parts(edition, page, figure_cache)
            if edition.players
            else book_parts(edition, options, page, figure_cache)
        )
        paginator = Paginator(edition, options, page, renderer, figure_cache)
        return paginator.paginate(with_title_page(parts) if options.press else parts, progress)


def make_dungeon_key(
    edition: Edition, place: KeyedHex, options: OutputOptions, progress: Progress, pool: WorkerPool | None = None
) -> bytes:
    """The pages of one hex's dungeon, as a PDF of their own."""
    assert place.dungeon
    page = geometry_of(options.paper or "a4").unbound()
    edition = replace(edition, title=place.dungeon.name or edition.title)
    parts = list(floor_parts(edition, place, options.theme, page, alone=True))
    with _renderer(options, page, pool, 1) as renderer:
        paginator = Paginator(edition, options, page, renderer, FigureCache(edition, options.theme))
        book = paginator.paginate_alone(parts, progress)
    return assemble(book, progress)


def make_reprint(
    edition: Edition, update: Update, options: OutputOptions, progress: Progress, pool: WorkerPool | None = None
) -> bytes:
    """The pages of the GM's book that have changed. Notes stay in the book."""
    page, figure_cache = geometry_of(options.paper or "a4"), FigureCache(edition, options.theme)
    edition = replace(edition, notes={})
    parts = list(reprint_parts(edition, update, options, page, figure_cache))
    with _renderer(options, page, pool, workers_for(len(update.entries))) as renderer:
        book = Paginator(edition, options, page, renderer, figure_cache).paginate_alone(parts, progress)
    return assemble(book, progress)


def make_newsletter(
    edition: Edition, update: Update, options: OutputOptions, progress: Progress, pool: WorkerPool | None = None
) -> bytes:
    """As much of the players' news as one sheet holds."""
    page, figure_cache = geometry_of(options.paper or "a4").unbound(), FigureCache(edition, options.theme)
    with _renderer(options, page, pool, 1) as renderer:
        paginator = Paginator(edition, options, page, renderer, figure_cache)
        for length in LENGTHS:
            book = paginator.paginate_alone([newsletter_part(edition, update, page, figure_cache, length)], progress)
            if len(book.pages) <= SIDES:
                break
    return assemble(book, progress)


@contextmanager
def _renderer(options: OutputOptions, page: PageGeometry, pool: WorkerPool | None, at_once: int) -> Iterator[Renderer]:
    style = book_style(options.theme, page)
    with nullcontext(pool) if pool else WorkerPool() as running, Renderer(style, running, at_once) as renderer:
        yield renderer
