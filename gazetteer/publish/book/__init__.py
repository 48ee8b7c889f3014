"""An edition in, a PDF out: the GM's book, or the players' booklet.

`chapters` and `booklet` list the parts. The `printer` has the press set their text while it draws their `figures`,
`paging` numbers the pages, and `binding` joins them.
"""

from contextlib import nullcontext

from gazetteer.errors import GazetteerError
from gazetteer.model.edition import Edition
from gazetteer.publish.book.binding import bind
from gazetteer.publish.book.booklet import booklet_parts
from gazetteer.publish.book.chapters import book_parts
from gazetteer.publish.book.figures import Studio
from gazetteer.publish.book.markup import house_style
from gazetteer.publish.book.parts import page_for
from gazetteer.publish.book.printer import Printer
from gazetteer.publish.look import PAPERS, Look, Progress
from gazetteer.publish.press.crew import Crew, workers_for
from gazetteer.publish.press.pool import Press

__all__ = ["make_book"]


def make_book(edition: Edition, look: Look, progress: Progress, crew: Crew | None = None) -> bytes:
    """With `look.fold`, the booklet's A5 pages stand two to a side of `look.paper`, in folding order.

    A `crew` that was started earlier saves the wait for a new one.
    """
    if look.fold and look.paper == "a5":
        raise GazetteerError("A folded booklet is printed on A4 or Letter. Choose one of those papers.")
    page = page_for("a5" if look.fold else look.paper or ("a5" if edition.players else "a4"))
    style, at_once = house_style(look.theme, page), workers_for(len(edition.hexes))
    with nullcontext(crew) if crew else Crew() as hired, Press(style, hired, at_once) as press:
        studio = Studio(edition, look.theme)
        parts = booklet_parts(edition, page, studio) if edition.players else book_parts(edition, look, page, studio)
        book = Printer(edition, look, page, press, studio).print(parts, progress)
    return bind(book, progress, PAPERS[look.paper or "a4"] if look.fold else None)
