"""What a book needs for a printer who binds it: a title page, and a cover that wraps round. Lengths are in mm."""

from collections.abc import Sequence
from dataclasses import replace

from gazetteer.draw.geometry import Box
from gazetteer.publish.book.figures import FigureCache
from gazetteer.publish.book.parts import BookPart, PageGeometry

_PAGES_TO_A_MILLIMETRE = 444 / 25.4
_COVER_THICKNESS = 1.5


def usual_spine(pages: int) -> float:
    """For a paperback on paper of 444 pages to the inch."""
    return round(pages / _PAGES_TO_A_MILLIMETRE + _COVER_THICKNESS, 1)


def with_title_page(parts: Sequence[BookPart]) -> list[BookPart]:
    return [BookPart("title", "", role="sheet") if part.role == "cover" else part for part in parts]


def wrap_geometry(page: PageGeometry, spine: float) -> PageGeometry:
    """Back, spine and front as one page."""
    return replace(page, width=2 * page.width + spine)


def wrap_part(page: PageGeometry, spine: float, figure_cache: FigureCache) -> BookPart:
    front = Box(page.width + spine, 0, 2 * page.width + spine, page.height).moved(page.bleed * (1 + 1j))
    picture = figure_cache.cover(front.right + page.bleed, front.bottom + page.bleed, front)
    return BookPart("wrap", "", {"spine": spine}, figures={"cover": picture}, role="cover")
