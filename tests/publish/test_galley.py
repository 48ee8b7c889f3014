"""Blocks that are set on one page and taken apart: each must be drawn, and linked, where it is placed."""

import io

import pikepdf
import pypdfium2
import pytest

from gazetteer.draw.theme import load_theme
from gazetteer.publish.book.assembly import assemble
from gazetteer.publish.book.markup import book_style
from gazetteer.publish.book.paging import Book
from gazetteer.publish.book.parts import ArrangedPage, BookPart, geometry_of
from gazetteer.publish.render.galley import Galley, block_html
from gazetteer.publish.render.jobs import Job
from gazetteer.publish.render.pool import WorkerPool
from gazetteer.publish.render.renderer import Renderer

PAGE, DEPTH = geometry_of("a4"), 70
LINES = [f"line{number}" for number in range(9)]


@pytest.fixture(scope="module")
def renderer():
    with WorkerPool() as pool, Renderer(book_style(load_theme(), PAGE), pool, 1) as running:
        yield running


@pytest.mark.parametrize("theme", ["", "h3{break-before:page}"])
def test_blocks_round_one_that_is_too_deep_keep_their_words_links_and_bookmarks(renderer, theme):
    blocks = (
        '<p id="start">first</p>',
        "<br>".join(LINES),
        '<p><a href="#start">back</a></p><h3>last</h3>',
        "<h2>end</h2>",
    )
    html = f"<style>{theme}</style>" + "".join(block_html("text", *each) for each in enumerate(blocks))
    rendered = renderer.submit(Job(html, {}, 1, galley=Galley({"text": (200, DEPTH)}))).result()
    assert all(0 < layout.height < DEPTH + 0.01 for layout in rendered.layouts)

    book = Book("", "", PAGE, {})
    one_to_a_page = [ArrangedPage({number: (0, 100)}) for number in range(len(rendered.layouts))]
    book.add({BookPart("", "", arrange=lambda _: one_to_a_page): rendered})
    data = assemble(book, lambda *step: None)
    words, linked = [], []
    for page, book_page in zip(pypdfium2.PdfDocument(data), book.pages, strict=True):
        text, [placed] = page.get_textpage(), book_page.placed
        top = page.get_height() - placed.y
        words.append(text.get_text_bounded(placed.x, top - placed.layout.height, placed.x + 200, top).lower().split())
        assert page.render(grayscale=True).to_pil().getextrema()[0] < 128
        with pikepdf.open(io.BytesIO(data)) as pdf:
            boxes = [map(float, link.Rect) for link in pdf.pages[book_page.number - 1].Annots]
            linked += [text.get_text_bounded(*box).strip() for box in boxes]
    assert [word for page in words for word in page] == ["first", *LINES, "back", "last", "end"]
    assert linked == ["back"]
    marked = [(label, words[page.number - 1][-1]) for page in book.pages for _, label, _ in page.bookmarks()]
    assert marked == [("last", "last"), ("end", "end")]
