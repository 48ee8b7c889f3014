"""Parts in, a book of numbered pages out.

Page numbers are never guessed. The text is set first; then the index, the contents and the running heads are set
from where it fell.
"""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import replace
from itertools import islice

from gazetteer.model.edition import Edition
from gazetteer.publish.book import finding
from gazetteer.publish.book.jobs import FigureJob, Leaf, Proof
from gazetteer.publish.book.markup import Compositor
from gazetteer.publish.book.paging import Book, Placed, leaves_of
from gazetteer.publish.book.parts import Page, Part, shares
from gazetteer.publish.book.press import Press
from gazetteer.publish.look import Look

_INDEX_LINES = 1500
_HEADS = 300
"""The most in one job."""
Set = tuple[Part, Proof, dict[str, Placed]]
"""A part, its text and its figures."""


class Printer:
    def __init__(self, edition: Edition, look: Look, page: Page, press: Press) -> None:
        self._edition, self._page, self._press, self._fold = edition, page, press, look.fold
        self._compositor = Compositor(edition, look, page)

    def print(self, parts: Sequence[Part]) -> Book:
        """To be folded, the last part is repeated until the pages are a multiple of four."""
        body = self._set([part for part in parts if part.role not in ("contents", "index")])
        contents, index = Proof([Leaf(0, 0, {}, [], [])], b""), list[Set]()
        while True:
            book = self._book(parts, body, contents, [])
            index = self._set(self._index(parts, book))
            book = self._book(parts, body, contents, index)
            margins = self._margins(book)
            lines = {"lines": finding.contents(book)}
            allowed = len(contents.leaves)
            [(_, contents, _)] = self._set(
                [replace(p, values={**p.values, **lines}) for p in parts if p.role == "contents"]
            )
            if len(contents.leaves) == allowed:
                break
        book = self._book(parts, body, contents, index)
        for folio, under in zip(book.folios, leaves_of(self._press.wait(margins)), strict=False):
            folio.placed.insert(0, under)
        return book

    def _set(self, parts: Sequence[Part]) -> list[Set]:
        """Figures go first, so that the workers are busy while the templates are filled."""
        drawn = self._press.submit([FigureJob(tuple(part.figures.values())) for part in parts if part.figures])
        written = self._press.submit([self._compositor.job(part) for part in parts])
        proofs = self._press.wait([*drawn, *written])
        figures = leaves_of(proofs[: len(drawn)])
        return [
            (part, text, dict(zip(part.figures, islice(figures, len(part.figures)), strict=True)))
            for part, text in zip(parts, proofs[len(drawn) :], strict=True)
        ]

    def _book(self, parts: Sequence[Part], body: Sequence[Set], contents: Proof, index: Sequence[Set]) -> Book:
        edition, ready = self._edition, iter(body)
        whose = edition.reference.words["booklet" if edition.players else "book"]["edition"]
        book = Book(edition.title, whose, self._page, edition.names)
        for part in parts:
            if part.role == "contents":
                book.add(part, contents, {})
            else:
                for piece in index if part.role == "index" else [next(ready)]:
                    book.add(*piece)
        while self._fold and len(book.folios) % 4:
            book.add(*body[-1])
        return book

    def _index(self, parts: Sequence[Part], book: Book) -> list[Part]:
        return [
            replace(part, values={"listed": listed}, opens=not number)
            for part in parts
            if part.role == "index"
            for number, listed in enumerate(shares(finding.index(book, self._edition), _INDEX_LINES))
        ]

    def _margins(self, book: Book) -> list[Future[Proof]]:
        """What lies under each page's text: the paper's colour, the running head and the page's number."""
        heads = shares(list(finding.heads(book, self._edition)), _HEADS)
        return self._press.submit([self._compositor.job(Part("margins", "", {"heads": run})) for run in heads])
