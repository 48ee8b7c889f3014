"""A stored world is the same whatever becomes of the tables, and whatever order its edits were made in."""

import json
import random
import shutil
from dataclasses import MISSING, fields

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tables import other_tables
from worlds import first, village, wild

import gazetteer
from gazetteer.dice import Dice
from gazetteer.model.places import Story
from gazetteer.model.region import Hex
from gazetteer.packs.loading import load_content

WORLD = "seed: still\nsize: 6x6\n"
PARTY = "party: [{player: Ann, characters: [the scout]}]\n"
LINES = [
    {"terrain": "water"}, {"terrain": "marsh"}, {"terrain": "karst", "settlement": "none"},
    {"terrain": "prairie", "settlement": "town", "population": 3000}, {"terrain": "savanna", "code": "BBF-DDE"},
    {"terrain": "carr", "code": "(C)GD-A", "ruin_age": "forgotten"}, {"terrain": "marsh", "code": "CKE-BC"},
    {"terrain": "karst", "name": "Mine", "encounter": "broo", "scenery": ["fen"]},
    {"terrain": "dolebog", "settlement": "village", "ruin_age": "old"},
]  # fmt: skip
cells = st.tuples(st.integers(2, 5), st.integers(2, 5)).map(lambda at: f"{at[0]:02}{at[1]:02}")
edit_sets = st.dictionaries(cells, st.sampled_from(LINES), min_size=2, max_size=5)


def opened(folder, edits, more=""):
    (folder / "campaign.yaml").write_text(f"{WORLD}{PARTY}{more}hexes: {json.dumps(edits)}\n")
    return gazetteer.open_campaign(folder)


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    """Gives a new copy of a stored world in which home's text has been rerolled."""
    folder = tmp_path_factory.mktemp("still")
    gazetteer.reroll(folder, opened(folder, {}).region.home, "text")
    return lambda: shutil.copytree(folder, tmp_path_factory.mktemp("copy") / "campaign")


@settings(max_examples=8)
@given(edit_sets, edit_sets, st.integers())
def test_the_same_file_gives_the_same_world_whatever_came_before(fresh, edits, others, shuffle):
    order, folder = random.Random(shuffle), fresh()
    for cell, line in others.items():
        others = others | {cell: {"terrain": line["terrain"]}}
        opened(folder, others)
    so_far = {}
    for cell in order.sample(list(edits), len(edits)):
        for key in edits[cell]:
            so_far.setdefault(cell, {})[key] = edits[cell][key]
            opened(folder, so_far)
    assert opened(folder, edits).region == opened(fresh(), edits).region


def facts_and_words(world):
    edition = world.edition()
    return world.region, edition.hexes, edition.wanderers, edition.situation, edition.timeline, edition.miles


@pytest.fixture(scope="module")
def edited(fresh):
    """A folder whose world has a patch of every kind, and what it shows."""
    folder = fresh()
    land = [place.id for place in gazetteer.open_campaign(folder).region.hexes.values() if wild(place)]
    opened(folder, dict(zip(land, LINES, strict=False)), "creatures: generic\n")
    gazetteer.reroll(folder, land[-1], "settlement")
    gazetteer.reroll(folder, land[3])
    return folder, facts_and_words(gazetteer.open_campaign(folder))


def test_the_edited_world_has_a_patch_of_every_kind(edited):
    parts = {patch["part"] for patch in json.loads((edited[0] / "region.json").read_bytes())["patches"]}
    assert parts >= {"ground", "settlement", "size", "defenders", "road", "encounter", "story", "name", "plan", "ties"}


@settings(max_examples=8)
@given(st.one_of(st.none(), st.sets(st.sampled_from(sorted(load_content().tables)), min_size=10)))
def test_it_is_unchanged_when_any_tables_change(edited, tables):
    folder, before = edited
    stored = (folder / "region.json").read_bytes()
    with pytest.MonkeyPatch.context() as patch:
        other_tables(patch, tables)
        assert facts_and_words(gazetteer.open_campaign(folder)) == before
    assert (folder / "region.json").read_bytes() == stored


def test_the_changed_tables_do_roll_another_world(monkeypatch):
    before = gazetteer.roll(seed="still", size="3x3").region
    other_tables(monkeypatch)
    assert gazetteer.roll(seed="still", size="3x3").region.rules != before.rules


def test_opening_it_rolls_no_dice(edited, monkeypatch):
    monkeypatch.setattr(Dice, "__init__", lambda *_: pytest.fail("Dice were rolled."))
    assert facts_and_words(gazetteer.open_campaign(edited[0])) == edited[1]


def test_it_is_unchanged_when_the_model_gains_a_field(edited, tmp_path):
    """A file from before a field was added lacks it. Every field that is at its default is taken out here."""
    defaults = {
        field.name: json.loads(json.dumps(field.default))
        for kind in (Hex, Story)
        for field in fields(kind)
        if field.default is not MISSING
    }
    folder = shutil.copytree(edited[0], tmp_path / "campaign")
    data = json.loads((folder / "region.json").read_bytes())
    hexes = data["region"]["hexes"].values()
    stories = [
        *(s for h in hexes for s in h["stories"].values()),
        *(p["story"] for p in data["patches"] if "story" in p),
    ]
    for thing in (*hexes, *stories):
        for key in [key for key in thing if key in defaults and thing[key] == defaults[key]]:
            del thing[key]
    (folder / "region.json").write_text(older := json.dumps(data))
    assert len(older) < len(json.dumps(json.loads((edited[0] / "region.json").read_bytes())))
    assert facts_and_words(gazetteer.open_campaign(folder)) == edited[1]
    assert (folder / "region.json").read_text() == older


def test_a_pack_that_changes_a_terrains_family_changes_nothing(fresh, content):
    folder = fresh()
    before = opened(folder, {"0101": {"terrain": "karst", "name": "Testville"}}).region
    key = next(place.terrain for place in before.hexes.values() if place.families not in ((), ("heath",)))
    words = {word: ["x"] for word in ("ground", "plants", "beasts", "material", "lands", "roots")}
    row = {"name": "N", "description": "D", "hazard": {"name": "H", "text": "T"}, "hours": 2, "lost": 1, "forage": 1}
    (folder / "packs").mkdir()
    (folder / "packs/late.yaml").write_text(json.dumps({"terrains": {key: row | words | {"families": ["heath"]}}}))
    assert gazetteer.open_campaign(folder).region == before


def test_an_edit_that_is_put_back_gives_what_it_gave_though_the_tables_have_changed(fresh, monkeypatch):
    folder, edit = fresh(), {"0303": LINES[3]}
    before = opened(folder, edit).region
    other_tables(monkeypatch)
    assert opened(folder, {}).region != before
    assert opened(folder, edit).region == before


def test_a_town_that_an_edit_made_outlasts_a_census_a_law_and_a_flood_beside_it(fresh):
    folder = fresh()
    region = gazetteer.open_campaign(folder).region
    cell = first(gazetteer.open_campaign(folder), lambda h: wild(h) and "coast" not in h.traits).id
    was = opened(folder, {cell: {"code": "DED-D"}}).region.hexes[cell]
    now = opened(folder, {cell: {"code": "DEE-D", "population": 4321}}).region.hexes[cell]
    assert (now.name, now.plan, now.stories["look"]) == (was.name, was.plan, was.stories["look"])
    beside = next(other for other in region.grid.neighbours[cell] if wild(region.hexes[other]))
    now = opened(folder, {cell: {"code": "DED-D"}, beside: {"terrain": "water"}}).region.hexes[cell]
    assert "coast" in now.traits
    assert [story.people for story in now.stories.values()] == [story.people for story in was.stories.values()]


def test_neighbours_that_are_given_one_terrain_get_different_landmarks(fresh):
    folder = fresh()
    base = gazetteer.open_campaign(folder).region.hexes.values()
    cells = [place.id for place in base if wild(place)][:10]
    region = opened(folder, {cell: {"terrain": "mountains"} for cell in cells}).region
    assert len({region.hexes[cell].name for cell in cells}) == len(cells)
    assert len({region.hexes[cell].stories["place"].passages[0].text[:30] for cell in cells}) >= len(cells) - 1


def test_an_edit_says_what_it_took_with_it(fresh):
    folder = fresh()
    before = gazetteer.open_campaign(folder).region
    faction = before.factions[0]
    far_end = faction.plot.there
    world = opened(folder, {far_end: {"terrain": "water"}})
    gone = [thing.name for thing in (*before.factions, *before.threads)]
    gone = [name for name in gone if name not in {thing.name for thing in world.region.factions + world.region.threads}]
    [message] = [message for message in world.messages if f"The edit of {far_end}" in message]
    assert faction.name in gone
    assert all(name in message for name in gone)
    assert f"({faction.seat})" in message
    assert gazetteer.open_campaign(folder).messages == []
    assert [str(problem) for problem in gazetteer.check(folder)] == [message]


def test_a_reroll_that_a_rename_hides_says_so(fresh):
    folder = fresh()
    town = first(gazetteer.open_campaign(folder), village)
    opened(folder, {}, f"names: {{{town.name}: Newtown}}\n")
    [line] = gazetteer.reroll(folder, town.id, "name")
    assert town.name in line
    assert "'names'" in line
    assert "still called Newtown" in line
