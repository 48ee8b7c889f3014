"""`book --since` prints what has changed and nothing else, and gives players one sheet."""

import subprocess
import sys

import pypdfium2
import pytest
from chronicles import Played

import gazetteer
from gazetteer.campaign.folder import open_folder
from gazetteer.edition import Editions
from gazetteer.edition.since import update_since


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    return Played(tmp_path_factory.mktemp("since") / "campaign")


def update(folder, day):
    campaign = open_folder(folder)
    return update_since(campaign, Editions(campaign).gm, day)


def pages_of(path):
    return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pypdfium2.PdfDocument(path)]


def test_only_what_changed_from_that_day_on_is_in_an_update(played):
    village = played.village()
    below = next(place for place in played.hexes if place.dungeon and place.id != village.id)
    room = next(room.number for room in below.dungeon.rooms if room.foes)
    played.write({1: {"ruined": [village.id]}, 2: {"cleared": [f"{below.id}/{room}"]}})
    both, last = update(played.folder, 1), update(played.folder, 2)
    assert village.id in both.entries
    assert both.mapped == (village.id,)
    assert len(both.entries) < len(played.hexes) / 4
    assert (last.mapped, last.plans, last.rooms) == ((), (), {below.id: (room,)})
    assert [event.day for event in last.events] == [2]
    assert village.id not in last.entries


def test_the_reprint_has_the_changed_entry_and_no_other(played):
    village = played.village()
    world = played.after({1: {"news": ["OLDNEWS"]}, 2: {"ruined": {village.id: "OURFAULT"}}})
    path = world.book(since=2)
    text = " ".join(pages_of(path))
    assert "OURFAULT" in text
    assert "OLDNEWS" not in text
    marks = [mark.get_title()[:4] for mark in pypdfium2.PdfDocument(path).get_toc()]
    headed = tuple(mark for mark in marks if mark in played.start.hexes)
    assert village.id in headed
    assert headed == update(played.folder, 2).entries


def test_the_newsletter_has_the_news_and_none_of_the_gms_words(played):
    village = played.village()
    world = played.after({1: {"news": ["OLDNEWS"]}, 2: {"ruined": {village.id: "OURFAULT"}, "news": ["A <b>COMET"]}})
    [page] = pages_of(world.book(since="2", players=True))
    assert f"{village.name} lies in ruins" in page
    assert "A <b>COMET" in page
    assert "OURFAULT" not in page
    assert "OLDNEWS" not in page


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_a_year_of_news_still_fits_on_one_sheet(played, paper):
    pages = pages_of(played.after(played.year(1, 200)).book(since=1, players=True, paper=paper))
    assert len(pages) == 2
    assert "more than one sheet can hold" in pages[1]


def test_nothing_is_written_when_nothing_changed(played, tmp_path):
    world = played.after({1: {"news": ["Rain."]}, 2: {"offstage": {"ruined": [played.village().id]}}})
    assert world.book(tmp_path / "a.pdf", since=3) is None
    assert world.book(tmp_path / "a.pdf", since=2, players=True) is None
    command = [sys.executable, "-m", "gazetteer", "book", played.folder, "--since", "3", "-o", tmp_path / "a.pdf"]
    assert (
        "Nothing has changed since day 3" in subprocess.run(command, capture_output=True, text=True, check=True).stdout
    )
    assert not (tmp_path / "a.pdf").exists()


@pytest.mark.parametrize("day", [0, "-1", "Tuesday", "9" * 99])
def test_a_day_that_is_none_is_refused(played, day):
    with pytest.raises(gazetteer.GazetteerError, match="takes a day"):
        played.after({}).book(since=day)


def test_new_land_is_printed_from_the_day_that_it_was_added(tmp_path):
    played = Played(tmp_path / "campaign", size="4x4")
    played.write({}, today=2)
    gazetteer.extend(played.folder, "east", 1)
    world = played.after({}, today=3)
    assert update(played.folder, 2).new_land == ("0501", "0502", "0503", "0504")
    assert update(played.folder, 3).new_land == ()
    assert "4 hexes have been added" in pages_of(world.book(since=2))[0]
