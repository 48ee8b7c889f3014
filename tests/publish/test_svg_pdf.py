"""Drawings as PDF, read back as a viewer reads them."""

import io

import pikepdf
import pypdfium2
import pytest

from gazetteer.draw.fonts import Face
from gazetteer.draw.svg import Drawing, text
from gazetteer.draw.theme import load_theme
from gazetteer.publish.svg_pdf import svg_to_pdf

FONTS = load_theme().fonts


def label(words, family="Spectral", width=600):
    return Drawing(width, 40, text(words, 10 + 25j, Face(family), 16, "#000000"), words)


def test_each_drawing_has_a_page_of_its_own_size_in_order():
    drawings = [label(f"Sheet {n}", width=100 + 20 * n) for n in range(12)]
    pages = pypdfium2.PdfDocument(svg_to_pdf(drawings, FONTS))
    assert [page.get_textpage().get_text_range() for page in pages] == [drawing.title for drawing in drawings]
    assert [page.get_size() for page in pages] == [(0.75 * drawing.width, 30) for drawing in drawings]


def test_a_control_character_is_left_out():
    assert pypdfium2.PdfDocument(svg_to_pdf([label("Sheet\x01s")], FONTS)).get_metadata_value("Title") == "Sheets"


def test_words_stay_words():
    words = '") #panic() ] $x$ </text> & \\u{41}'
    document = pypdfium2.PdfDocument(svg_to_pdf([label(words)], FONTS))
    assert "".join(document[0].get_textpage().get_text_range().split()) == words.replace(" ", "")
    assert document.get_metadata_value("Title") == words


@pytest.mark.parametrize(("words", "font"), [("Łódź", "Cinzel"), ("Old Мир", "AlegreyaSans")])
def test_a_label_is_in_one_font_that_has_all_its_letters_and_is_as_wide_as_measured(words, font):
    pdf = svg_to_pdf([label(words, "Cinzel")], FONTS)
    with pikepdf.open(io.BytesIO(pdf)) as document:
        [used] = (str(o.FontName) for o in document.objects if isinstance(o, pikepdf.Dictionary) and "/FontName" in o)
    assert font in used
    page = pypdfium2.PdfDocument(pdf)[0].get_textpage()
    right = page.get_charbox(page.count_chars() - 1)[2] / 0.75
    assert right == pytest.approx(10 + Face("Cinzel").width(words, 16), abs=2)
