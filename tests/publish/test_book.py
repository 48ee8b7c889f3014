"""Real PDFs of each paper and theme, read back as a viewer reads them."""

import io
import logging
import re
from functools import cache
from logging.handlers import BufferingHandler

import pikepdf
import pypdfium2
import pytest

import gazetteer
from gazetteer.draw.theme import load_theme
from gazetteer.publish.book import make_book
from gazetteer.publish.book.parts import geometry_of, split_evenly
from gazetteer.publish.output_options import OutputOptions

MM = 72 / 25.4
LONG = "Мир <script> & </style> {{ 7*7 }} " + "Wm" * 43
BOOKS = {
    "a4": ("parchment", {"seed": "print 1", "size": "4x4", "title": LONG}),
    "letter": ("survey", {"seed": "print 2", "size": "3x3", "landscape": "temperate"}),
    "a5": ("ink", {"seed": "print 3", "size": "1x6"}),
}


class Printed:
    def __init__(self, paper):
        theme, options = BOOKS[paper]
        self.edition, self.page, self.steps = gazetteer.roll(**options).edition(), geometry_of(paper), []
        log, heard = logging.getLogger("weasyprint"), BufferingHandler(1000)
        log.addHandler(heard)
        data = make_book(self.edition, OutputOptions(load_theme(theme), paper), lambda *step: self.steps.append(step))
        log.removeHandler(heard)
        self.warnings = [record.getMessage() for record in heard.buffer]
        self.viewer, self.pdf = pypdfium2.PdfDocument(data), pikepdf.open(io.BytesIO(data))
        self.texts = [page.get_textpage() for page in self.viewer]
        self.words = [" ".join(text.get_text_range().split()) for text in self.texts]
        self.starts = {mark.get_title(): mark.get_dest().get_index() for mark in self.viewer.get_toc(2)}

    def links(self, index):
        """The words under each link on a page, and the words at the spot that it leads to, with their page number."""
        places = pikepdf.NameTree(self.pdf.Root.Names.Dests)
        for link in self.pdf.pages[index].Annots:
            if "/Dest" in link:
                sheet, _, _, top, _ = places[str(link.Dest)]
                there = self.pdf.pages.index(pikepdf.Page(sheet))
                left, bottom, right, upper = map(float, link.Rect)
                said = self.texts[index].get_text_bounded(left, bottom + 3, right, upper - 3)
                yield " ".join(said.split()), self.texts[there].get_text_bounded(bottom=top - 22, top=top), there + 1


printed = cache(Printed)


def squeezed(words):
    return re.sub(r"\W", "", words).casefold()


@pytest.fixture(params=BOOKS)
def book(request):
    return printed(request.param)


def test_weasyprint_has_no_complaint(book):
    assert book.warnings == []


def test_every_page_has_the_papers_size_and_shows_its_own_number(book):
    for number, (page, text) in enumerate(zip(book.viewer, book.texts, strict=True), 1):
        assert page.get_size() == pytest.approx((book.page.width * MM, book.page.height * MM), abs=0.01)
        if number > 1:
            assert text.get_text_bounded(top=(book.page.bottom - 3) * MM).strip() == str(number)
            assert len(book.words[number - 1]) > 30


def test_text_keeps_within_mirrored_margins(book):
    for number, text in enumerate(book.texts[1:], 2):
        left = (book.page.inner if number % 2 else book.page.outer) * MM
        boxes = [text.get_rect(index) for index in range(text.count_rects())]
        assert min(box[0] for box in boxes) > left - 1.5, number
        assert max(box[2] for box in boxes) < left + book.page.measure * MM + 1.5, number
        assert min(box[1] for box in boxes) > 5 * MM, number


def test_a_long_title_stays_text_on_the_cover_and_in_the_metadata():
    book = printed("a4")
    assert book.viewer.get_metadata_value("Title") == LONG
    assert squeezed(LONG) in squeezed(book.texts[0].get_text_bounded(10 * MM, 200 * MM, 200 * MM, 287 * MM))


def test_only_our_fonts_are_used_and_all_are_embedded(book):
    fonts = [thing for thing in book.pdf.objects if isinstance(thing, pikepdf.Dictionary) and "/FontName" in thing]
    assert fonts
    for font in fonts:
        assert re.search("Spectral|Alegreya|Cinzel", str(font.FontName))
        assert "/FontFile2" in font or "/FontFile3" in font


def test_the_contents_gives_the_page_of_each_chapter(book):
    cells = list(book.links(1))
    assert len(cells) > 20
    for (label, _, page), (number, _, same) in zip(cells[::2], cells[1::2], strict=True):
        assert int(number) == page == same
        assert label == "The map" or squeezed(label) in squeezed(book.words[page - 1])


def test_the_index_gives_the_page_that_names_each_thing(book):
    edition, pages = book.edition, range(book.starts["Index"], book.starts["Credits"])
    index = " ".join(book.words[page] for page in pages)
    things = [*edition.people, *edition.gods, *edition.factions, *(p for p in edition.hexes.values() if p.name)]
    assert things
    for named in (edition.names[thing.id] for thing in things):
        [page] = re.search(rf"{re.escape(named.name)}, {f'{named.hex}, ' if named.hex else ''}(\d+)", index).groups()
        assert squeezed(named.name.split()[-1]) in squeezed(book.words[int(page) - 1]), named


def test_a_hex_number_leads_to_its_entry_from_the_map_and_the_text(book):
    land = {place.id for place in book.edition.hexes.values() if place.land}
    followed = []
    for index in range(2, book.starts["Terrains"]):
        for said, found, _ in book.links(index):
            if numbers := land.intersection(re.findall(r"\d{4}", said)):
                assert any(number in found for number in numbers), (index, said, found)
                followed += numbers if index == book.starts["The map"] else ()
    assert set(followed) == land


def test_the_key_has_every_land_hex_in_order_under_the_right_running_head(book):
    land = [place for place in book.edition.hexes.values() if place.land]
    marks = [(mark.get_title(), mark.get_dest().get_index()) for mark in book.viewer.get_toc()]
    last = book.starts.get("Battlefields", book.starts["Terrains"])
    entries = [(title[:4], page) for title, page in marks if title[:4].isdigit() and page < last]
    assert [cell for cell, _ in entries] == [place.id for place in land]
    key = " ".join(book.words[book.starts["The key"] : last])
    for place, (_, page) in zip(land, entries, strict=True):
        head = book.texts[page].get_text_bounded(bottom=(book.page.height - book.page.top + 3) * MM).strip()
        assert head[:4] <= place.id <= head[-4:]
        entry = key[key.index(f"{place.id} {place.name}") :]
        assert book.edition.reference.terrains[place.terrain].name in entry[: len(place.name) + 45]
        assert not place.settlement or str(place.settlement.code) in entry[:250]


def test_chapters_come_in_order_and_the_credits_say_how_to_make_the_book_again(book):
    order = ["Contents", "The region", "The map", "Running a day", "The provinces", "The key", "Bestiary", "Index"]
    assert sorted(order, key=book.starts.get) == order
    looks = f"--paper {book.page.paper} --theme {BOOKS[book.page.paper][0]} --battlefields likely"
    assert squeezed(book.edition.command + looks) in squeezed(book.words[-1])
    assert looks in book.words[-1]
    assert book.steps[-1] == ("Joining the pages", len(book.words), len(book.words))


def test_each_plan_stands_within_a_page_of_its_entry(book):
    places = pikepdf.NameTree(book.pdf.Root.Names.Dests)
    for place in book.edition.hexes.values():
        if place.plan:
            entry = book.pdf.pages.index(pikepdf.Page(places[place.id][0]))
            assert squeezed(f"{place.id} Plan of {place.name}") in squeezed("".join(book.words[entry : entry + 2]))


@pytest.mark.parametrize(("count", "most"), [(0, 3), (1, 3), (14, 3), (100, 1), (301, 300)])
def test_runs_are_even_and_lose_nothing(count, most):
    runs = split_evenly(range(count), most)
    assert [number for run in runs for number in run] == list(range(count))
    assert all(max(map(len, runs)) - 1 <= len(run) <= most for run in runs)
