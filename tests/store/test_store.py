"""`region.json` keeps the world in play."""

import difflib
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from worlds import first, wild

import gazetteer

EDIT = "hexes:\n  0303: {terrain: marsh, code: DED-BC}\n  0505: {terrain: karst, settlement: none}\n"
NEW_TABLES = """
replace: [landmarks, looks, doings, tongues]
landmarks: [{name: The Post, landmark: A post., hidden: A nail., secret: A hole.}]
looks: [{text: A wall.}]
doings: [{of: event 5, text: It rains.}]
tongues: {one: {starts: [Zz], middles: [a, e], places: [o], people: [i], suffixes: [ton]}}
strange_terrain: {marsh: [karst]}
"""


def test_a_stored_world_outlasts_a_change_of_tables(campaign):
    folder = campaign(EDIT)
    gazetteer.reroll(folder, "0303", "text")
    before = gazetteer.open_campaign(folder).region
    (folder / "packs").mkdir()
    (folder / "packs/new.yaml").write_text(NEW_TABLES)
    world = gazetteer.open_campaign(folder)
    assert world.region == before
    assert "affects only what is rolled from now on" in world.messages[0]
    assert gazetteer.open_campaign(folder).messages == []
    cell = first(world, wild).id
    gazetteer.reroll(folder, cell)
    assert gazetteer.open_campaign(folder).region.hexes[cell].name == "The Post"


def test_a_build_leaves_it_alone_and_a_reroll_adds_a_few_lines(campaign):
    path = campaign(EDIT) / "region.json"
    gazetteer.open_campaign(path.parent)
    before, written = path.read_text(encoding="utf-8"), path.stat().st_mtime_ns
    gazetteer.open_campaign(path.parent)
    assert path.stat().st_mtime_ns == written
    gazetteer.reroll(path.parent, "0303", "name")
    changes = difflib.unified_diff(before.splitlines(), path.read_text(encoding="utf-8").splitlines(), n=0)
    assert len("".join(changes)) < 500


def without_a_hex(text):
    data = json.loads(text)
    del data["region"]["hexes"]["0101"]
    return json.dumps(data)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:5000], "damaged"),
        (lambda text: "", "damaged"),
        (lambda text: "[]", "damaged"),
        (lambda text: text.replace('"terrain":', '"terrian":', 1), "damaged"),
        (without_a_hex, "damaged"),
        (lambda text: text.replace('"format": 2', '"format": 3', 1), "newer Gazetteer"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_and_left_as_it_is(campaign, spoil, cause):
    path = campaign() / "region.json"
    gazetteer.open_campaign(path.parent)
    path.write_text(spoilt := spoil(path.read_text(encoding="utf-8")), encoding="utf-8")
    with pytest.raises(gazetteer.GazetteerError, match=cause):
        gazetteer.open_campaign(path.parent, replace_world=True)
    assert path.read_text(encoding="utf-8") == spoilt


@pytest.mark.parametrize(
    "world", ["seed: 8\nsize: 8x8", "seed: 7\nsize: 5x5", "seed: 7\nsize: 8x8\nlandscape: temperate"]
)
def test_another_world_needs_confirming_and_the_old_is_kept(campaign, world):
    folder = campaign()
    old_region, old = gazetteer.open_campaign(folder).region, (folder / "region.json").read_bytes()
    with pytest.raises(gazetteer.GazetteerError, match="--replace-world"):
        gazetteer.open_campaign(campaign(world=world))
    assert (folder / "region.json").read_bytes() == old
    assert gazetteer.open_campaign(folder, replace_world=True).region != old_region
    assert (folder / "region.old-1.json").read_bytes() == old
    assert gazetteer.check(folder) == []


def test_table_settings_redo_their_own_pieces_alone(campaign):
    before = gazetteer.open_campaign(campaign()).region
    after = gazetteer.open_campaign(campaign("table: 48x48\nscenery: albion\npieces: 2")).region
    for was, now in zip(before.hexes.values(), after.hexes.values(), strict=True):
        assert (now.stories, now.plan, now.encounter) == (was.stories, was.plan, was.encounter)
        assert not now.battlefield or (now.battlefield.width, now.battlefield.table) == (48, "albion")


def test_rerolls_made_at_once_are_all_kept(campaign):
    folder = campaign()
    cells = [place.id for place in gazetteer.open_campaign(folder).region.hexes.values() if place.encounter][:6]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda cell: gazetteer.reroll(folder, cell, "encounter"), cells))
    assert sorted(reroll["hex"] for reroll in json.loads((folder / "region.json").read_bytes())["rerolls"]) == cells
    assert sorted(path.name for path in folder.iterdir()) == [".gazetteer-world", "campaign.yaml", "region.json"]


@pytest.mark.parametrize("start", [gazetteer.open_campaign, lambda f: gazetteer.new_campaign(f / "new", size="3x3")])
def test_a_missing_world_is_not_rolled_afresh_without_leave(campaign, start):
    folder = start(campaign(world="seed: 7\nsize: 3x3\n"))._campaign.folder
    (folder / "region.json").unlink()
    with pytest.raises(gazetteer.GazetteerError, match=r"region\.json: This file is missing"):
        gazetteer.open_campaign(folder)
    assert not (folder / "region.json").exists()
    assert gazetteer.open_campaign(folder, replace_world=True).region == gazetteer.open_campaign(folder).region


def test_a_new_campaign_that_fails_halfway_leaves_nothing_and_can_be_tried_again(tmp_path):
    (tmp_path / "notes").mkdir()
    (note := tmp_path / "notes/Plot.md").write_text("---\nplayers: true\n---\n> [!secert]\n> The mayor.\n")
    with pytest.raises(gazetteer.GazetteerError, match="secert"):
        gazetteer.new_campaign(tmp_path, size="3x3", packs=["example"])
    assert sorted(tmp_path.rglob("*")) == [note.parent, note]
    note.write_text("Mended.")
    gazetteer.new_campaign(tmp_path, size="3x3")


def test_a_new_campaign_that_was_killed_before_its_world_was_written_can_be_finished(tmp_path):
    region = gazetteer.new_campaign(tmp_path, seed=1, size="3x3").region
    for name in ("region.json", ".gazetteer-world", ".campaign.schema.json"):
        (tmp_path / name).unlink()
    assert gazetteer.new_campaign(tmp_path, seed=1, size="3x3").region == region
    with pytest.raises(gazetteer.GazetteerError, match="already there"):
        gazetteer.new_campaign(tmp_path, seed=1, size="3x3")
