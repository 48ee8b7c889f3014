"""The files for a printer meet the printer's figures."""

import pikepdf
import pypdfium2
import pytest

import gazetteer

BLEED, SAFE = 9, 36
"""In points: an eighth and a half of an inch."""
CASES = {
    "6x9 book": ({"paper": "6x9", "spine": "0.5in"}, (432, 648)),
    "letter book": ({"paper": "letter", "theme": "survey", "spine": "12,7 MM"}, (612, 792)),
    "booklet": ({"players": True}, (419.53, 595.28)),
}


@pytest.fixture(scope="module", params=CASES)
def printed(request, tmp_path_factory):
    options, trim = CASES[request.param]
    world = gazetteer.roll(seed="press", size="3x2", dungeons=1, motifs="none")
    inside, cover = world.press(tmp_path_factory.mktemp("press") / "mine.pdf", **options)
    assert cover.name == "mine-cover.pdf"
    return pypdfium2.PdfDocument(inside), pypdfium2.PdfDocument(cover), trim, options, world, inside


def ink_of_text(page):
    """The left, bottom, right and top of all the text that can be seen on a page, from the corner of its trim."""
    text = page.get_textpage()
    boxes = [text.get_charbox(n) for n in range(text.count_chars()) if text.get_text_range(n, 1).strip()]
    left, bottom, right, top = zip(*boxes, strict=True)
    return [edge - BLEED for edge in (min(left), min(bottom), max(right), max(top))]


def assert_boxes(page, width, height):
    assert page.get_trimbox() == pytest.approx((BLEED, BLEED, BLEED + width, BLEED + height), abs=0.02)
    assert page.get_mediabox() == pytest.approx((0, 0, width + 2 * BLEED, height + 2 * BLEED), abs=0.02)
    assert page.get_bleedbox() == page.get_mediabox()


def test_the_inside_has_even_pages_with_bleed_and_keeps_its_text_from_the_edges(printed):
    inside, _, (width, height), *_ = printed
    assert len(inside) % 2 == 0
    for number, page in enumerate(inside, 1):
        assert_boxes(page, width, height)
        left, bottom, right, top = ink_of_text(page)
        spine, edge = (left, width - right) if number % 2 else (width - right, left)
        assert min(edge, bottom, height - top, spine - BLEED) >= SAFE, number


def test_the_paper_colour_runs_into_the_bleed(printed):
    picture = printed[0][1].render(scale=1).to_pil().convert("RGB")
    for x, y in ((1, 1), (picture.width - 2, picture.height - 2)):
        inside = picture.getpixel((x + 10 if x == 1 else x - 10, y + 10 if y == 1 else y - 10))
        assert picture.getpixel((x, y)) == pytest.approx(inside, abs=25)


def test_the_covers_picture_runs_into_the_bleed(printed):
    """Its sky is plain at the top, and the lines of its ground reach the other three edges."""
    picture = printed[1][0].render(scale=2).to_pil().convert("L")
    width, height = picture.size
    assert picture.getpixel((1, 1)) == picture.getpixel((width - 3, 1)) == picture.getpixel((30, 30))
    for edge in (
        (1, height - 99, 3, height),
        (width - 4, height - 99, width - 2, height),
        (0, height - 4, width, height - 2),
    ):
        assert picture.crop(edge).getextrema()[0] < 128


def test_the_cover_is_back_spine_and_front(printed):
    inside, cover, (width, height), options, world, _ = printed
    spine = 36 if "spine" in options else round(len(inside) / 444 * 25.4 + 1.5, 1) * 72 / 25.4
    (page,) = cover
    assert_boxes(page, 2 * width + spine, height)
    left, bottom, right, top = ink_of_text(page)
    assert min(left, bottom, 2 * width + spine - right, height - top) >= SAFE

    def words(start, end):
        return "".join(page.get_textpage().get_text_bounded(left=BLEED + start, right=BLEED + end).lower().split())

    title = "".join(world.edition().title.lower().split())
    assert title in words(width + spine + SAFE, 2 * width + spine)
    assert words(width - SAFE, width + spine + SAFE) == words(width, width + spine) == title * ("spine" in options)
    assert words(0, width)
    assert f"{len(inside)} pages" in world.messages[-1]


def test_every_font_is_embedded(printed):
    with pikepdf.open(printed[-1]) as pdf:
        fonts = [thing for thing in pdf.objects if isinstance(thing, pikepdf.Dictionary) and "/FontName" in thing]
        assert fonts and all(any(key.startswith("/FontFile") for key in font) for font in fonts)


@pytest.mark.parametrize("spine", ["10", "0mm", "9in", "wide", ""])
def test_a_spine_that_cannot_be_read_is_refused(spine, tmp_path):
    with pytest.raises(gazetteer.GazetteerError, match="A spine is from"):
        gazetteer.roll(seed=1, size="1x1").press(tmp_path / "a.pdf", spine=spine)
