"""Real PDFs of each paper and theme, read back as a viewer reads them."""

import io
import logging
import re
from dataclasses import replace
from functools import cache
from logging.handlers import BufferingHandler

import pikepdf
import pypdfium2
import pytest

import gazetteer
from gazetteer.draw.theme import load_theme
from gazetteer.publish.book import make_book
from gazetteer.publish.book.figures import FigureCache
from gazetteer.publish.book.markup import JobMaker, book_style
from gazetteer.publish.book.paging import is_long
from gazetteer.publish.book.parts import geometry_of, split_evenly
from gazetteer.publish.book.spreads import has_spread, town_part
from gazetteer.publish.book.tailpieces import Tailpieces
from gazetteer.publish.output_options import OutputOptions
from gazetteer.publish.render.pool import WorkerPool
from gazetteer.publish.render.renderer import Renderer

MM = 72 / 25.4
LONG = "Мир <script> & </style> {{ 7*7 }} " + "Wm" * 43
BOOKS = {
    "a4": ("parchment", {"dungeons": 1, "size": "5x5", "title": LONG}),
    "letter": ("survey", {"size": "4x4", "landscape": "temperate"}),
    "a5": ("ink", {"size": "2x9"}),
}


class Printed:
    def __init__(self, paper):
        theme, options = BOOKS[paper]
        editions = (gazetteer.roll(seed=f"{paper} {number}", **options).edition() for number in range(20))
        self.edition = next(edition for edition in editions if edition.home and edition.hexes[edition.home].plan)
        self.page, self.steps = geometry_of(paper), []
        log, heard = logging.getLogger("weasyprint"), BufferingHandler(1000)
        log.addHandler(heard)
        data = make_book(self.edition, OutputOptions(load_theme(theme), paper), lambda *step: self.steps.append(step))
        log.removeHandler(heard)
        self.warnings = [record.getMessage() for record in heard.buffer]
        self.viewer, self.pdf = pypdfium2.PdfDocument(data), pikepdf.open(io.BytesIO(data))
        self.texts = [page.get_textpage() for page in self.viewer]
        self.words = [" ".join(text.get_text_range().split()) for text in self.texts]
        self.starts = {mark.get_title(): mark.get_dest().get_index() for mark in self.viewer.get_toc(2)}

    def page_of(self, anchor):
        return self.pdf.pages.index(pikepdf.Page(pikepdf.NameTree(self.pdf.Root.Names.Dests)[anchor][0])) + 1

    def chapter(self, title):
        """The indexes of its pages."""
        starts = [mark.get_dest().get_index() for mark in self.viewer.get_toc(1)]
        return range(self.starts[title], min(start for start in starts if start > self.starts[title]))

    def headings(self):
        """The hex and the page's number of each entry in the key."""
        marks = ((mark.get_title()[:4], mark.get_dest().get_index()) for mark in self.viewer.get_toc())
        key = self.chapter("The key")
        return [(cell, index + 1) for cell, index in marks if cell.isdigit() and index in key]

    def towns(self):
        settled = (place for place in self.edition.hexes.values() if place.settlement)
        great = [p for p in settled if p.settlement.living and p.settlement.size in ("town", "city", "major city")]
        return {place.id: place for place in (self.edition.hexes[self.edition.home], *great)}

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
    assert [cell for cell, _ in book.headings()] == [place.id for place in land]
    for place, (_, number) in zip(land, book.headings(), strict=True):
        head = book.texts[number - 1].get_text_bounded(bottom=(book.page.height - book.page.top + 3) * MM).strip()
        assert head[:4] <= place.id <= head[-4:]
        entry = book.words[number - 1].partition(f"{place.id} {place.name}")[2]
        assert book.edition.reference.terrains[place.terrain].name in entry[:60]
        assert not place.settlement or place.id in book.towns() or str(place.settlement.code) in entry[:250]


def test_no_page_of_the_key_is_a_stub(book):
    key, page = book.chapter("The key"), book.page
    assert len(key) > 1
    for index in key:
        text = book.texts[index]
        feet = [box[1] / MM for box in map(text.get_rect, range(text.count_rects())) if box[1] / MM > page.bottom - 3]
        filled = (page.height - page.top - min(feet)) / page.depth
        assert filled > (0.35 if index == key[-1] else 0.6), index + 1


def test_an_entry_that_runs_on_carries_its_number_and_name_over(book):
    page, names, carried = book.page, book.edition.names, 0
    for index in book.chapter("The key")[1:]:
        for column in range(2):
            left, top = page.left(index + 1) + column * (page.column(2) + page.gap), page.height - page.top
            first = book.texts[index].get_text_bounded(
                left * MM, (top - 4) * MM, (left + page.column(2)) * MM, top * MM
            )
            if first.strip():
                assert squeezed(first).startswith(squeezed(first[:4] + names[first[:4]].name)[:20]), (index + 1, first)
                carried += "continued" in first
    assert carried or book.page.paper == "letter"


def test_each_plan_is_on_the_opening_where_its_entry_begins_and_before_the_next_entry(book):
    planned = [place for place in book.edition.hexes.values() if place.plan]
    assert planned
    for place in planned:
        number = book.page_of(place.id)
        opening = " ".join(book.words[number - 1 : number + (number % 2 == 0)])
        between, caption, _ = opening.partition(f"{place.id} {place.name}")[2].partition(f"Plan of {place.name}")
        assert caption, place.id
        assert between.count("forage") == 1, place.id


def test_an_entry_with_a_plan_ends_on_the_opening_where_it_begins(book):
    for place in book.edition.hexes.values():
        if place.plan and place.id not in book.towns():
            overleaf = book.words[book.page_of(place.id) // 2 * 2 + 1]
            assert f"{place.id} {place.name} continued" not in overleaf


def test_a_page_of_the_key_that_ends_short_has_a_view_in_its_last_hex():
    book = printed("a4")
    page, towns = book.page, book.towns()
    tailpieces = Tailpieces(book.edition, load_theme(), page)
    wild = [place.id for place in book.edition.hexes.values() if place.land and not place.settlement]
    drawing, _ = tailpieces([wild[0], f"listed:{wild[1]}", f"listed:{next(iter(towns))}", "inn:0101"], 60).draw()
    assert f"in hex {wild[1]}" in drawing.body
    assert drawing.height / drawing.width * page.measure == pytest.approx(60, abs=3)
    assert tailpieces(wild, 30) is None


def test_home_and_each_town_have_a_spread_with_nothing_else_on_it(book):
    assert book.page_of(book.edition.home) == book.starts["Home and the towns"] + 1
    for town in book.towns().values():
        number = book.page_of(town.id)
        left, right = book.words[number - 1 : number + 1]
        assert number % 2 == 0 and f"Plan of {town.name}" in left
        assert right.startswith(f"{town.id} {town.name}")
        assert not book.words[number + 1].startswith(f"{town.id} {town.name}")
        order = [(left + right).find(heading) for heading in ("People", "Services", "Troubles", "Secrets")]
        assert town.settlement.small or 0 < order[0] < order[1] < order[2] < order[3]


@pytest.mark.parametrize(("size", "letter"), [("village", "C"), ("town", "D"), ("city", "E"), ("major city", "F")])
def test_any_place_greater_than_a_village_has_a_spread(size, letter):
    edition = printed("a4").edition
    home = edition.hexes[edition.home]
    grown = replace(home.settlement, size=size, code=replace(home.settlement.code, size=letter))
    assert has_spread(replace(edition, home=None), replace(home, settlement=grown)) == (size != "village")


def test_a_town_that_would_overrun_its_spread_is_set_closer():
    edition, page = printed("a5").edition, geometry_of("a5")
    options, figures = OutputOptions(load_theme(), "a5"), FigureCache(edition, load_theme())
    with WorkerPool() as pool, Renderer(book_style(options.theme, page), pool, 1) as renderer:
        for depth in range(170, 60, -6):
            short = replace(page, bottom=page.height - page.top - depth)
            town = town_part(edition.hexes[edition.home], True, edition, short, figures, {"fought_over": set()})
            text = renderer.submit(JobMaker(edition, options, short).job(town))
            if is_long(town, text.result(), short):
                break
        else:
            pytest.fail("The town fits on every page that was tried.")
        close = renderer.submit(JobMaker(edition, options, short).job(town.if_long))
        assert not is_long(town.if_long, close.result(), short)


def test_a_provinces_tables_face_its_map():
    book = printed("a4")
    large = [province for province in book.edition.provinces if len(province.hexes) > 5]
    assert large
    for province in large:
        number = book.page_of(province.id)
        assert number % 2 == 0 and "Encounters" in book.words[number - 1]
        assert [cell for cell in province.hexes if cell not in book.words[number]] == []


def test_every_page_reference_gives_the_page_that_it_leads_to(book):
    for index, words in enumerate(book.words[2 : book.starts["Index"]], 2):
        given = [(int(said), page) for said, _, page in book.links(index) if re.fullmatch(r"\d{1,3}", said)]
        assert sum(number == page for number, page in given) >= len(re.findall(r", p\.|turn to page", words)), index + 1


def test_a_hex_points_to_its_province_dungeon_battlefield_and_town_pages(book):
    checked = set()
    for cell, number in book.headings():
        place, town = book.edition.hexes[cell], cell in book.towns()
        start = book.page_of(cell) if town else number
        pages = {number, start, start + 1, start + 2}
        given = {page for n in pages for said, _, page in book.links(n - 1) if said == str(page)}
        wanted = {place.province: book.edition.names[place.province].name} if place.province else {}
        wanted |= {cell: place.name} if town else {}
        wanted |= {f"dungeon-{cell}": place.dungeon.name} if place.dungeon else {}
        wanted |= {f"battlefield:{cell}": place.name} if OutputOptions(load_theme()).draws_battlefield(place) else {}
        for anchor, name in wanted.items():
            assert book.page_of(anchor) in given, (cell, anchor)
            assert squeezed(name) in squeezed(book.words[book.page_of(anchor) - 1])
            checked.add(re.sub(r"[:-]?\d+", "", anchor))
    assert {"province", ""} <= checked and ("dungeon" in checked or book.page.paper != "a4")


def test_all_that_is_rolled_is_on_one_opening(book):
    first = book.starts["Running a day"]
    assert (first + 1) % 2 == 0 and len(book.chapter("Running a day")) == 2
    sheet, rules = " ".join(book.words[first : first + 2]), book.edition.reference
    terrains = {rules.terrains[place.terrain].hazard.name for place in book.edition.hexes.values()}
    rolls = "Getting lost", "Forage", "Encounters", "Surprise", "Reaction", "Morale", rules.weather[0].name
    assert [roll for roll in (*rolls, *terrains) if roll not in sheet] == []
    given = {page for said, _, page in book.links(first + 1) if said == str(page)}
    assert {book.page_of(f"encounters:{kind}") for kind in book.edition.water_encounters} <= given


def test_the_dice_that_made_a_plan_are_left_out(book):
    rollers = {roller.name for place in book.edition.hexes.values() if place.plan for roller in place.plan.rollers}
    assert rollers
    assert not re.search(rf"({'|'.join(map(re.escape, rollers))}): \d", " ".join(book.words), re.IGNORECASE)


def test_chapters_come_in_order_and_the_credits_say_how_to_make_the_book_again(book):
    order = ["Contents", "The region", "The map", "Running a day", "The provinces", "The key", "Bestiary", "Index"]
    assert sorted(order, key=book.starts.get) == order
    looks = f"--paper {book.page.paper} --theme {BOOKS[book.page.paper][0]} --battlefields likely"
    assert squeezed(book.edition.command + looks) in squeezed(book.words[-1])
    assert looks in book.words[-1]
    assert book.steps[-1] == ("Joining the pages", len(book.words), len(book.words))


@pytest.mark.parametrize(("count", "most"), [(0, 3), (1, 3), (14, 3), (100, 1), (301, 300)])
def test_runs_are_even_and_lose_nothing(count, most):
    runs = split_evenly(range(count), most)
    assert [number for run in runs for number in run] == list(range(count))
    assert all(max(map(len, runs)) - 1 <= len(run) <= most for run in runs)
