"""The players' booklet, plain and folded."""

import re

import pypdfium2
import pytest
from worlds import KINDS

import gazetteer
from gazetteer.draw.theme import load_theme
from gazetteer.model.text import plain
from gazetteer.publish.book import make_book
from gazetteer.publish.book.booklet import booklet_parts
from gazetteer.publish.book.figures import FigureCache
from gazetteer.publish.book.guide import Guide
from gazetteer.publish.book.markup import JobMaker
from gazetteer.publish.book.parts import geometry_of
from gazetteer.publish.output_options import PAPERS, OutputOptions


def read(edition, **look):
    return pypdfium2.PdfDocument(make_book(edition, OutputOptions(load_theme(), **look), lambda *step: None))


def words_of(page, **box):
    return " ".join(page.get_textpage().get_text_bounded(**box).split())


@pytest.fixture(scope="module")
def edition():
    return gazetteer.roll(seed="guide 1", size="5x5").edition(players=True)


def test_it_is_a_guide_on_a5_that_tells_of_home_and_repeats_the_talk(edition):
    booklet = read(edition)
    words = " ".join(map(words_of, booklet))
    assert booklet[0].get_size() == pytest.approx((419.5, 595.3), abs=0.1)
    assert "traveller’s guide" in words_of(booklet[0])
    assert f"{edition.home} {edition.hexes[edition.home].name}" in [mark.get_title() for mark in booklet.get_toc(2)]
    rumour = next(iter(edition.rumours.values()))[0]
    assert plain(rumour.text, lambda thing: "|").split("|")[0].strip() in words


def test_a_place_whose_plan_is_not_printed_cites_no_numbers_on_it():
    edition = gazetteer.roll(seed="guide 1", dungeons=0).edition(players=True)
    page = geometry_of("a5")
    [others] = (p for p in booklet_parts(edition, page, FigureCache(edition, load_theme())) if "others" in p.template)
    assert any(re.search(r"\(\d+\)", place.entry[0].text) for place in others.values["things"])
    assert not re.search(r"\(\d+\)", JobMaker(edition, OutputOptions(load_theme()), page).job(others).html)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_folded_sheets_read_in_order(edition, paper):
    pages, sides = [words_of(page) for page in read(edition)], read(edition, fold=True, paper=paper)
    width, height = sides[0].get_size()
    assert (height, width) == pytest.approx([side * 72 / 25.4 for side in PAPERS[paper]], abs=0.1)
    left, right = ([words_of(side, **half) for side in sides] for half in ({"right": width / 2}, {"left": width / 2}))
    to_the_middle = [left[side] if side % 2 else right[side] for side in range(len(sides))]
    to_the_back = [right[side] if side % 2 else left[side] for side in reversed(range(len(sides)))]
    folded = to_the_middle + to_the_back
    assert len(folded) == -(-len(pages) // 4) * 4
    assert [found[:30] for found in folded[: len(pages)]] == [page[:30] for page in pages]
    assert folded[1] == pages[1]
    assert all(str(number) in found[:90].split() for number, found in enumerate(folded[1:], 2))


def test_a5_paper_is_too_small_to_fold(edition):
    with pytest.raises(gazetteer.GazetteerError, match="A4 or Letter"):
        read(edition, fold=True, paper="a5")


def test_players_who_know_nothing_get_only_what_they_have_found(campaign):
    whole = gazetteer.open_campaign(campaign()).edition()
    found, other = [place for place in whole.hexes.values() if place.land and not place.settlement][:2]
    folder = campaign(f"players: {{know: nothing, searched: ['{found.id}']}}\n")
    (folder / "notes").mkdir()
    (folder / "notes" / f"{found.id}.md").write_text("---\nplayers: true\n---\nWe left a 漢 mule here.", "utf-8")
    booklet = read(gazetteer.open_campaign(folder).edition(players=True))
    words, chapters = " ".join(map(words_of, booklet)), [mark.get_title() for mark in booklet.get_toc(1)]
    assert found.name in words and "mule here" in words
    assert other.name not in words
    assert not {"The lie of the land", "Places worth the walk", "What everyone says"} & set(chapters)


def test_the_guide_fills_every_slot_and_its_table_suits_a_die():
    for world in (gazetteer.roll(seed="guide 2", **options) for options in KINDS[1:5]):
        edition = world.edition(players=True)
        guide = Guide(edition)
        towns = [place for place in edition.hexes.values() if place.settlement and place.settlement.living]
        origins = guide.origins(towns)
        assert len(set(origins)) == len(origins) in (6, 8, 10, 12, 20)
        provinces = [guide.province(province, towns) for province in edition.provinces]
        for text in (*guide.preface(), guide.road(), *guide.waters(), *provinces, *origins):
            assert re.fullmatch(r"[A-Z][^{}\[\]*]+\.", plain(text, lambda thing, e=edition: e.names[thing].name)), text


def test_a_lesser_village_has_a_line_until_it_is_explored_and_then_its_plan(campaign):
    world = "seed: guide 3\nsize: 10x8\n"
    edition = gazetteer.open_campaign(campaign(world=world)).edition(players=True)
    living = [p for p in edition.hexes.values() if p.settlement and p.settlement.living and p.id != edition.home]
    village = min(living, key=lambda place: place.settlement.population)
    explored = gazetteer.open_campaign(campaign(f"players: {{explored: ['{village.id}']}}\n", world=world))
    before, after = (" ".join(map(words_of, read(known))) for known in (edition, explored.edition(players=True)))
    assert village.name in before
    assert f"Plan of {village.name}" not in before
    assert f"Plan of {village.name}" in after


def test_a_wide_table_in_a_note_keeps_within_the_margins(campaign):
    folder = campaign(world="seed: 7\nsize: 2x2\n")
    (folder / "notes").mkdir()
    row = "| Necromancers " * 12
    (folder / "notes/Foes.md").write_text(f"---\nplayers: true\n---\n{row}|\n{'|-' * 12}|\n{row}|\n")
    [page] = (p for p in read(gazetteer.open_campaign(folder).edition(players=True)) if "Necr" in words_of(p))
    text = page.get_textpage()
    assert max(text.get_rect(n)[2] for n in range(text.count_rects())) < page.get_width() - 10 * 72 / 25.4
    assert words_of(page).count("Necromancers") == 26  # It is cut in two, and the first column leads both.
