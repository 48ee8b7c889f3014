"""Dungeons through edits and rerolls, and the areas of a world from release 1.0."""

import json
import shutil
from pathlib import Path

import pytest
from tables import other_tables
from worlds import first, wild

import gazetteer
from gazetteer.model.paths import values_at

FIXTURES = Path(__file__).parents[1] / "store/format-1"


def dungeons(folder):
    return {cell: h.dungeon for cell, h in gazetteer.open_campaign(folder).region.hexes.items() if h.dungeon}


def a_dungeon(folder):
    return first(gazetteer.open_campaign(folder), lambda h: h.dungeon and len(h.dungeon.rooms) <= 12)


def test_a_reroll_remakes_one_dungeon_keeps_it_and_can_be_undone(campaign, monkeypatch):
    folder = campaign()
    before, cell = dungeons(folder), a_dungeon(folder).id
    assert any(f"{cell} dungeon:" in line for line in gazetteer.reroll(folder, cell, "dungeon"))
    other_tables(monkeypatch)
    after = dungeons(folder)
    assert [key for key in before if after[key] != before[key]] == [cell]
    assert (len(after[cell].rooms), after[cell].level) == (len(before[cell].rooms), before[cell].level)
    assert {room.text for room in after[cell].rooms} != {room.text for room in before[cell].rooms}
    gazetteer.reroll(folder, cell, "dungeon", undo=True)
    assert dungeons(folder) == before


def test_a_reroll_makes_one_for_a_level_where_there_was_none_and_a_whole_reroll_does_not(campaign):
    folder = campaign()
    cell = first(gazetteer.open_campaign(folder), lambda h: wild(h) and not h.dungeon).id
    gazetteer.reroll(folder, cell)
    assert cell not in dungeons(folder)
    gazetteer.reroll(folder, cell, "dungeon", level=7)
    assert dungeons(folder)[cell].level == 7
    assert any(room.role == "goal" for room in dungeons(folder)[cell].rooms)


def test_a_dungeon_outlasts_every_edit_but_water_and_comes_back_after_that(campaign):
    place = a_dungeon(campaign())
    for edit in ("terrain: marsh", "settlement: village", "name: Pit"):
        assert dungeons(campaign(f"hexes:\n  {place.id}: {{{edit}}}\n"))[place.id] == place.dungeon
    flooded = gazetteer.open_campaign(campaign(f"hexes:\n  {place.id}: {{terrain: water}}\n"))
    assert flooded.region.hexes[place.id].dungeon is None
    assert any(f"removes the dungeon '{place.dungeon.name}'" in str(line) for line in flooded.messages)
    assert dungeons(campaign())[place.id] == place.dungeon


def test_a_lead_to_a_hex_that_is_flooded_goes(campaign):
    place = a_dungeon(campaign())
    (there,) = values_at(place, "dungeon.rooms.text.there")
    world = gazetteer.open_campaign(campaign(f"hexes:\n  {there}: {{terrain: water}}\n"))
    assert f"[[{there}]]" not in repr(world.region.hexes[place.id].dungeon)
    assert world.export("json").exists()


def test_one_that_the_party_has_entered_is_not_rerolled(campaign):
    place = a_dungeon(campaign())
    folder = campaign(f"players:\n  explored: [{place.id}/1]\n")
    with pytest.raises(gazetteer.GazetteerError, match="have explored rooms"):
        gazetteer.reroll(folder, place.id, "dungeon")
    assert dungeons(folder)[place.id] == place.dungeon


def test_new_text_brings_a_dungeon_that_matches_unless_the_party_has_been_in_it(campaign):
    folder = campaign()
    place = a_dungeon(folder)
    assert not any("old story" in line for line in gazetteer.reroll(folder, place.id, "text"))
    assert dungeons(folder)[place.id] != place.dungeon
    gazetteer.reroll(folder, place.id, "text", undo=True)
    assert dungeons(folder)[place.id] == place.dungeon
    campaign(f"players:\n  explored: [{place.id}/1]\n")
    assert any("old story" in line for line in gazetteer.reroll(folder, place.id, "text"))
    assert dungeons(folder)[place.id] == place.dungeon


@pytest.mark.parametrize("name", ["strange", "cards"])
def test_old_areas_stay_until_a_reroll_maps_them_with_their_names_words_and_exits(name, tmp_path):
    folder = shutil.copytree(FIXTURES / name, tmp_path / name)

    def keyed():
        hexes = json.loads(gazetteer.open_campaign(folder).export("json").read_bytes())["hexes"]
        return {place["id"]: place for place in hexes if place["areas"]}

    def said(place):
        return [(area["number"], area["name"], area["text"], area["exits"]) for area in place["areas"]]

    before = keyed()
    assert before
    assert not dungeons(folder)
    cell = next(iter(before))
    gazetteer.reroll(folder, cell, "text")
    assert said(keyed()[cell]) == said(before[cell])
    gazetteer.reroll(folder, cell, "dungeon")
    mapped = keyed()[cell]
    assert said(mapped) == said(before[cell])
    assert all(area["squares"] for area in mapped["areas"])
    gazetteer.reroll(folder, cell, "dungeon")
    assert said(keyed()[cell]) != said(before[cell])
