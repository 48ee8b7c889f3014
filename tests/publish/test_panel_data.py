"""The rules that the play panel rolls are the ones that the book prints, and players get none of it."""

import re

import pytest

import gazetteer
from gazetteer.edition.stats import GameWriter
from gazetteer.model.creatures import Foe
from gazetteer.packs.games import GAMES
from gazetteer.packs.words import passages


@pytest.mark.parametrize("system", ["bx", "5e", "cairn", "none"])
def test_a_games_meeting_is_that_of_its_page(content, system):
    meeting, page = content[GAMES][system].meeting, passages()[f"games/{system}"]
    rows = re.findall(r"^\| (?:\d+–)?(\d+) \| ([^|]*) \|(?: (\d+) \|)?$", page, re.MULTILINE)
    assert meeting.reactions == {int(top): words + f" (DC {dc})" * bool(dc) for top, words, dc in rows}
    printed = re.search(r"\*\*Distance.*", page)[0]
    assert all(words.rsplit(" ", 1)[0] in printed for words in meeting.distance.values())


def test_foes_have_the_hit_points_of_their_line_or_else_their_level(content):
    ogres = {system: GameWriter(content, system).stats(Foe("hill-ogre"), "") for system in content[GAMES]}
    assert {system: ogre.hit_points for system, ogre in ogres.items()} == {"bx": 18, "5e": 36, "cairn": 7, "none": 4}
    assert GameWriter(content, "none").stats(Foe("commoner"), "").hit_points == 1


def test_nothing_of_the_panel_is_in_the_players_site(campaign, tmp_path):
    world, found = gazetteer.open_campaign(campaign(world="seed: 7\nsize: 3x3\n")), {}
    for players in (False, True):
        world.site(site := tmp_path / str(players), players=players)
        files = [path for path in site.rglob("*") if path.suffix in (".html", ".js", ".css", ".json")]
        marks = r"PANEL|#panel|panel\.js|panelParts|tickable|data-hp|Run a watch"
        found[players] = {mark for path in files for mark in re.findall(marks, path.read_text(encoding="utf-8"))}
    assert found == {False: {mark.replace("\\", "") for mark in marks.split("|")}, True: set()}
    assert not world.edition(players=True).recorded
