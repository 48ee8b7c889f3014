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
from gazetteer.publish.book.paging import TAILPIECE, Book, leaves_of
from gazetteer.publish.book.parts import Page, Part, shares
from gazetteer.publish.book.press import Press
from gazetteer.publish.look import Look

_INDEX_LINES, _HEADS = 1500, 300
"""The most in one job."""
Set = list[tuple[Part, Proof]]


class Printer:
    def __init__(self, edition: Edition, look: Look, page: Page, press: Press) -> None:
        self._edition, self._page, self._press, self._fold = edition, page, press, look.fold
        self._compositor = Compositor(edition, look, page)

    def print(self, parts: Sequence[Part]) -> Book:
        """The figures move no text, so they are drawn last, while the index is set."""
        texts = [part for part in parts if part.role not in ("contents", "index")]
        body = list(zip(texts, self._press.wait("Setting the text", self._submit(texts)), strict=True))
        [front] = (part for part in parts if part.role == "contents")
        contents = Proof([Leaf(0, 0, {}, [], [])], b"")
        drawn = None
        wanted = {id(part): dict(part.figures) for part in parts}
        for part, proof in body:
            if part.tailpiece and len(proof.leaves) % part.columns:
                wanted[id(part)][TAILPIECE] = part.tailpiece
        while True:
            listings = self._index(parts, self._book(parts, body, contents, []))
            listed = self._submit(listings)
            drawn = drawn or self._press.submit([FigureJob(tuple(each.values())) for each in wanted.values() if each])
            index = list(zip(listings, self._press.wait("Setting the index", listed), strict=True))
            book, allowed = self._book(parts, body, contents, index), len(contents.leaves)
            margins = self._submit(self._margins(book))
            lines = self._submit([replace(front, values={**front.values, "lines": finding.contents(book)})])
            contents = self._press.wait("Drawing maps and plans", [*lines, *drawn, *margins])[0]
            if len(contents.leaves) == allowed:
                break
        book, figures = self._book(parts, body, contents, index), leaves_of(drawn)
        by_part = {part: dict(zip(each, islice(figures, len(each)), strict=True)) for part, each in wanted.items()}
        for folio, under in zip(book.folios, leaves_of(margins), strict=True):
            folio.finish(under, by_part.get(id(folio.part), {}))
        return book

    def _submit(self, parts: Sequence[Part]) -> list[Future[Proof]]:
        return self._press.submit([self._compositor.job(part) for part in parts])

    def _book(self, parts: Sequence[Part], body: Set, contents: Proof, index: Set) -> Book:
        """To be folded, the last part is repeated until the pages are a multiple of four."""
        edition, ready = self._edition, iter(body)
        whose = edition.reference.words["booklet" if edition.players else "book"]["edition"]
        book = Book(edition.title, whose, self._page, edition.names)
        for part in parts:
            pieces = [(part, contents)] if part.role == "contents" else index if part.role == "index" else [next(ready)]
            for piece in pieces:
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

    def _margins(self, book: Book) -> list[Part]:
        """What lies under each page's text: the paper's colour, the running head and the page's number."""
        heads = shares(list(finding.heads(book, self._edition)), _HEADS)
        return [Part("margins", "", {"heads": run}, role="margins") for run in heads]
