"""Parts in, a book of numbered pages out.

Page numbers are never guessed. The text is set first; then the index, the contents and the running heads are set
from where it fell.
"""

from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Future, as_completed
from dataclasses import replace
from itertools import chain, takewhile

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
Setting = dict[Part, Future[Proof]]


class Printer:
    def __init__(self, edition: Edition, look: Look, page: Page, press: Press, studio: Studio) -> None:
        self._edition, self._page, self._press, self._studio, self._fold = edition, page, press, studio, look.fold
        self._compositor = Compositor(edition, look, page)

    def print(self, parts: Sequence[Part], progress: Progress) -> Book:
        """No worker is kept waiting: figures are drawn here meanwhile, and the index is set beside the appendices."""
        body = list(takewhile(lambda part: not part.appendix, parts))
        [front] = (part for part in body if part.role == "contents")
        texts = [part for part in body if part is not front]
        setting = self._submit(part for part in texts if part.role == "key")
        setting |= self._submit(part for part in texts if part.role != "key")
        figures = {}
        for count, part in enumerate(texts, 1):
            figures[part] = self._draw(part.figures)
            progress("Drawing maps and plans", count, len(texts))
        proofs = _wait("Setting the text", setting, progress) | {front: Proof([Leaf(0, 0, {}, [], [])], b"")}

        while True:
            book, allowed = self._book(body, proofs), len(proofs[front].leaves)
            back = list(chain.from_iterable(self._pieces(part, book) for part in parts[len(body) :]))
            margins = self._margins(book, 0)
            setting = self._submit((*back, *margins))
            for folio in book.folios:
                if folio.vacant and folio.part.tailpiece:
                    figures[folio.part] |= self._draw({TAILPIECE: folio.part.tailpiece})
            proofs |= _wait("Setting the appendices", setting, progress)

            done, book = len(book.folios), self._book((*body, *back), proofs)
            lines = replace(front, values={**front.values, "lines": finding.contents(book)})
            more = self._margins(book, done)
            proofs |= _wait("Numbering the pages", self._submit((lines, *more)), progress)
            proofs[front] = proofs[lines]
            if len(proofs[front].leaves) == allowed:
                break

        book = self._book((*body, *back), proofs)
        for folio, under in zip(book.folios, leaves_of(*(proofs[part] for part in margins + more)), strict=True):
            folio.finish(under, figures.get(folio.part, {}))
        return book

    def _draw(self, figures: Mapping[str, Figure]) -> dict[str, Placed]:
        return dict(zip(figures, leaves_of(self._studio.proof(figures.values())), strict=True)) if figures else {}

    def _submit(self, parts: Iterable[Part]) -> Setting:
        jobs = {part: self._compositor.job(part) for part in parts}
        return dict(zip(jobs, self._press.submit(list(jobs.values())), strict=True))

    def _book(self, parts: Sequence[Part], proofs: Mapping[Part, Proof]) -> Book:
        """To be folded, the last part is repeated until the pages are a multiple of four."""
        edition = self._edition
        whose = edition.reference.words["booklet" if edition.players else "book"]["edition"]
        book = Book(edition.title, whose, self._page, edition.names)
        for part in parts:
            book.add(part, proofs[part])
        last = proofs[parts[-1]]
        while self._fold and len(book.folios) % 4:
            book.add(parts[-1], replace(last, leaves=[replace(leaf, bookmarks=[]) for leaf in last.leaves]))
        return book

    def _pieces(self, part: Part, book: Book) -> list[Part]:
        """An appendix as it stands, or the index filled in and cut into jobs."""
        if part.role != "index":
            return [part]
        runs = shares(finding.index(book, self._edition), _INDEX_LINES)
        return [replace(part, values={"listed": listed}, opens=not number) for number, listed in enumerate(runs)]

    def _margins(self, book: Book, done: int) -> list[Part]:
        """What lies under the text of each page past those `done`: the paper, the running head and the number."""
        heads = shares(list(finding.heads(book, self._edition))[done:], _HEADS)
        return [Part("margins", "", {"heads": run}, role="margins") for run in heads]


def _wait(doing: str, setting: Setting, progress: Progress) -> dict[Part, Proof]:
    for count, finished in enumerate(as_completed(setting.values()), 1):
        finished.result()
        progress(doing, count, len(setting))
    return {part: proof.result() for part, proof in setting.items()}
