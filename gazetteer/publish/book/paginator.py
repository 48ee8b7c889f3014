"""Parts in, a book of numbered pages out.

The text is laid out first. The index, the contents and the running heads are then made from its real page numbers.
"""

from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Future, as_completed
from dataclasses import replace
from itertools import chain, takewhile

from gazetteer.model.edition import Edition
from gazetteer.publish.book import finding
from gazetteer.publish.book.figures import Figure, FigureCache
from gazetteer.publish.book.markup import JobMaker
from gazetteer.publish.book.paging import Book, BookPage, Placed, is_long, layouts_of
from gazetteer.publish.book.parts import BookPart, PageGeometry, flowing, split_evenly
from gazetteer.publish.output_options import OutputOptions, Progress
from gazetteer.publish.render.layouts import PageLayout, RenderedPart
from gazetteer.publish.render.renderer import Renderer

_INDEX_LINES, _HEADS, _NUMERALS = 250, 40, 100
"""The most in one job."""
_FEW = 2
_SPARE = BookPart("log", "")
"""The page that stands before a spread which would otherwise begin on the right."""
Pending = dict[BookPart, Future[RenderedPart]]


class Paginator:
    def __init__(
        self,
        edition: Edition,
        options: OutputOptions,
        page: PageGeometry,
        renderer: Renderer,
        figure_cache: FigureCache,
    ) -> None:
        self._edition, self._page, self._options = edition, page, options
        self._renderer, self._figure_cache = renderer, figure_cache
        self._job_maker = JobMaker(edition, options, page)

    def paginate(self, parts: Sequence[BookPart], progress: Progress) -> Book:
        """Figures are drawn while the workers set the text, and the body is paged while they set the appendices.

        The key is submitted first, as it is the likeliest to have changed.
        """
        body = list(takewhile(lambda part: not part.appendix, parts))
        [contents] = (part for part in body if part.role == "contents")
        texts = [part for part in (*body, _SPARE) if part is not contents]
        pending = self._submit(sorted(texts, key=lambda part: part.role != "key"))
        appendices = self._submit(part for part in parts[len(body) :] if part.role != "index")
        figures = {}
        for count, part in enumerate(texts, 1):
            figures[part] = self._draw(part.figures)
            progress("Drawing maps and plans", count, len(texts))
        chosen = [self._fitting(part, pending) for part in body]
        figures |= {new: figures[old] for old, new in zip(body, chosen, strict=True) if new is not old}
        rendered = _wait("Setting the text", pending, progress)
        rendered[contents] = RenderedPart([PageLayout(0, 0, {}, [], [])], b"")

        # The contents are first given one page. If they need more, every number moves, and this is done again.
        while True:
            book, allowed = self._book(chosen, rendered), len(rendered[contents].layouts)
            back = list(chain.from_iterable(self._appendix_parts(part, book) for part in parts[len(body) :]))
            margins = self._margins(book, 0)
            pending = appendices | self._submit(part for part in (*back, *margins) if part not in appendices)
            pending |= self._submit(numerals := _numerals(1, len(book.pages)))
            late = {book_page.number: self._draw(book_page.late_figures) for book_page in book.pages}
            rendered |= _wait("Setting the index", pending, progress)

            done = len(book.pages)
            _add(book, back, rendered)
            self._pad_for_folding(book, rendered)
            if self._options.press and len(book.pages) % 2:
                book.add({_SPARE: rendered[_SPARE]})
            lines = replace(contents, values={**contents.values, "lines": finding.contents(book)})
            more, higher = self._margins(book, done), _numerals(len(numerals) * _NUMERALS + 1, len(book.pages))
            rendered |= _wait("Numbering the pages", self._submit((lines, *more, *higher)), progress)
            rendered[contents] = rendered[lines]
            if len(rendered[contents].layouts) == allowed:
                break

        for book_page in book.pages:
            if book_page.part is contents:
                book_page.placed[:] = (replace(placed, rendered=rendered[contents]) for placed in book_page.placed)
        backgrounds = layouts_of(*(rendered[part] for part in margins + more))
        numbers = list(layouts_of(*(rendered[part] for part in numerals + higher)))
        for book_page, under in zip(book.pages, backgrounds, strict=True):
            book_page.finish(under, _figures_on(book_page, figures) | late.get(book_page.number, {}))
            book_page.fill_references(book, numbers)
        return book

    def paginate_alone(self, parts: Sequence[BookPart], progress: Progress) -> Book:
        """For a few parts that have no contents, appendices or index."""
        self._job_maker = JobMaker(self._edition, self._options, self._page, in_book=False)
        pending = self._submit(parts)
        parts = [self._fitting(part, pending) for part in parts]
        figures = {part: self._draw(part.figures) for part in parts}
        book = self._book(parts, rendered := _wait("Setting the text", pending, progress))
        self._pad_for_folding(book, rendered)
        margins = _wait("Numbering the pages", self._submit(self._margins(book, 0)), progress)
        for book_page, under in zip(book.pages, layouts_of(*margins.values()), strict=True):
            book_page.finish(under, _figures_on(book_page, figures) | self._draw(book_page.late_figures))
        return book

    def _fitting(self, part: BookPart, pending: Pending) -> BookPart:
        """The part, or what stands in for it if it is long. That is added to `pending`."""
        while part.if_long and is_long(part, pending[part].result(), self._page):
            part = part.if_long
            pending |= self._submit([part])
        return part

    def _draw(self, figures: Mapping[str, Figure]) -> dict[str, Placed]:
        """Many figures are drawn together, to share fonts. A few are cached apart, as each may change alone."""
        batches = [[figure] for figure in figures.values()] if len(figures) <= _FEW else [list(figures.values())]
        return dict(zip(figures, layouts_of(*map(self._figure_cache.render, batches)), strict=True))

    def _submit(self, parts: Iterable[BookPart]) -> Pending:
        return {part: self._renderer.submit(self._job_maker.job(part)) for part in parts}

    def _book(self, parts: Sequence[BookPart], rendered: Mapping[BookPart, RenderedPart]) -> Book:
        edition = self._edition
        whose = edition.reference.words["booklet" if edition.players else "book"]["edition"]
        book = Book(edition.title, whose, self._page, edition.names)
        _add(book, parts, rendered)
        return book

    def _pad_for_folding(self, book: Book, rendered: Mapping[BookPart, RenderedPart]) -> None:
        """The last part is repeated until the pages are a multiple of four."""
        part = book.pages[-1].part
        unlisted = replace(rendered[part], layouts=[replace(layout, bookmarks=[]) for layout in rendered[part].layouts])
        while self._options.fold and len(book.pages) % 4:
            book.add({part: unlisted})

    def _appendix_parts(self, part: BookPart, book: Book) -> list[BookPart]:
        """An appendix is one part. The index gets its entries, and is split into several."""
        if part.role != "index":
            return [part]
        runs = split_evenly(finding.index(book, self._edition), _INDEX_LINES)
        initials = [""] + [run[-1].order[:1] for run in runs]
        values = ({"listed": run, "initial": initial} for run, initial in zip(runs, initials, strict=False))
        return list(flowing(part.template, part.chapter, values, part.columns))

    def _margins(self, book: Book, done: int) -> list[BookPart]:
        """The background of each page after the first `done`: its colour, running head and number."""
        heads = list(finding.heads(book, self._edition))
        runs = (heads[first : first + _HEADS] for first in range(done, len(heads), _HEADS))
        size = self._page.width, self._page.height + 1
        return [BookPart("margins", "", {"heads": run}, role="margins", block_size=size) for run in runs]


def _add(book: Book, parts: Sequence[BookPart], rendered: Mapping[BookPart, RenderedPart]) -> None:
    runs: list[dict[BookPart, RenderedPart]] = []
    for part in parts:
        if part.starts != "on":
            runs.append({})
        runs[-1][part] = rendered[part]
    while runs:
        if next(iter(runs[0])).starts != "left" or len(book.pages) % 2:
            book.add(runs.pop(0))
        elif floating := next((run for run in runs if next(iter(run)).floats), None):
            runs.remove(floating)
            book.add(floating)
        else:
            book.add({_SPARE: rendered[_SPARE]})


def _figures_on(book_page: BookPage, figures: Mapping[BookPart, Mapping[str, Placed]]) -> dict[str, Placed]:
    return {name: figure for part in book_page.parts for name, figure in figures.get(part, {}).items()}


def _numerals(first: int, last: int) -> list[BookPart]:
    """Page numbers, each set on its own. The runs are whole hundreds, and so the same for every book."""
    runs = (range(start, start + _NUMERALS) for start in range(first, last + 1, _NUMERALS))
    return [BookPart("numerals", "", {"numbers": run}, role="margins", block_size=(20, 20)) for run in runs]


def _wait(doing: str, pending: Pending, progress: Progress) -> dict[BookPart, RenderedPart]:
    for count, finished in enumerate(as_completed(pending.values()), 1):
        finished.result()
        progress(doing, count, len(pending))
    return {part: future.result() for part, future in pending.items()}
