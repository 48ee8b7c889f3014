"""Parts in, a book of numbered pages out.

Page numbers are never guessed. The text is set first; then the index, the contents and the running heads are set
from where it fell.
"""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future, as_completed
from dataclasses import replace
from itertools import takewhile

from gazetteer.model.edition import Edition
from gazetteer.publish.book import finding
from gazetteer.publish.book.figures import Figure, Studio
from gazetteer.publish.book.markup import Compositor
from gazetteer.publish.book.paging import TAILPIECE, Book, Placed, leaves_of
from gazetteer.publish.book.parts import Page, Part, shares
from gazetteer.publish.look import Look, Progress
from gazetteer.publish.press.jobs import Leaf, Proof
from gazetteer.publish.press.pool import Press

_INDEX_LINES, _HEADS = 1500, 300
"""The most in one job."""
Set = list[tuple[Part, Proof]]


class Printer:
    def __init__(self, edition: Edition, look: Look, page: Page, press: Press, studio: Studio) -> None:
        self._edition, self._page, self._press, self._studio, self._fold = edition, page, press, studio, look.fold
        self._compositor = Compositor(edition, look, page)

    def print(self, parts: Sequence[Part], progress: Progress) -> Book:
        """The figures move no text, so they are drawn here while the workers set it."""
        texts = [part for part in parts if part.role not in ("contents", "index")]
        keys = [part for part in texts if part.role == "key"]  # The longest, so the workers begin with them.
        runs = keys, [part for part in texts if part.role != "key"]
        begun = {id(part): proof for run in runs for part, proof in zip(run, self._submit(run), strict=True)}
        setting, figures = [begun[id(part)] for part in texts], {}
        for count, part in enumerate(texts, 1):
            figures[id(part)] = self._draw(part.figures)
            progress("Drawing maps and plans", count, len(texts))
        body = list(zip(texts, _wait("Setting the text", setting, progress), strict=True))
        [front] = (part for part in parts if part.role == "contents")
        contents = Proof([Leaf(0, 0, {}, [], [])], b"")
        while True:
            book, allowed = self._book(parts, body, contents, []), len(contents.leaves)
            listings, settled = self._index(parts, book), _before_index(parts, book)
            setting, margins = self._submit(listings), self._submit(self._margins(book, slice(settled)))
            for folio in book.folios:
                if folio.vacant and folio.part.tailpiece:
                    figures[id(folio.part)] |= self._draw({TAILPIECE: folio.part.tailpiece})
            index = list(zip(listings, _wait("Setting the index", setting, progress), strict=True))
            book = self._book(parts, body, contents, index)
            lines = replace(front, values={**front.values, "lines": finding.contents(book)})
            last, *more = self._submit([lines, *self._margins(book, slice(settled, None))])
            contents, *unders = _wait("Numbering the pages", [last, *margins, *more], progress)
            if len(contents.leaves) == allowed:
                break
        book = self._book(parts, body, contents, index)
        for folio, under in zip(book.folios, leaves_of(*unders), strict=True):
            folio.finish(under, figures.get(id(folio.part), {}))
        return book

    def _draw(self, figures: Mapping[str, Figure]) -> dict[str, Placed]:
        return dict(zip(figures, leaves_of(self._studio.proof(figures.values())), strict=True)) if figures else {}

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
        last, proof = body[-1]
        while self._fold and len(book.folios) % 4:
            book.add(last, replace(proof, leaves=[replace(leaf, bookmarks=[]) for leaf in proof.leaves]))
        return book

    def _index(self, parts: Sequence[Part], book: Book) -> list[Part]:
        return [
            replace(part, values={"listed": listed}, opens=not number)
            for part in parts
            if part.role == "index"
            for number, listed in enumerate(shares(finding.index(book, self._edition), _INDEX_LINES))
        ]

    def _margins(self, book: Book, pages: slice) -> list[Part]:
        """What lies under each page's text: the paper's colour, the running head and the page's number."""
        heads = shares(list(finding.heads(book, self._edition))[pages], _HEADS)
        return [Part("margins", "", {"heads": run}, role="margins") for run in heads]


def _before_index(parts: Sequence[Part], book: Book) -> int:
    """How many pages keep their numbers when the index is put in."""
    earlier = {id(part) for part in takewhile(lambda part: part.role != "index", parts)}
    return sum(id(folio.part) in earlier for folio in book.folios)


def _wait(doing: str, proofs: Sequence[Future[Proof]], progress: Progress) -> list[Proof]:
    for count, finished in enumerate(as_completed(proofs), 1):
        finished.result()
        progress(doing, count, len(proofs))
    return [proof.result() for proof in proofs]
