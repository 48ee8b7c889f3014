"""A campaign that release 1.0.0 stored opens just as that release showed it.

Each folder in format-1/ was written by that release. Its `shown.json.xz` has what the release then gave in several
states: as stored, with each edit taken back, and with rerolls undone. Never write those files again.
"""

import json
import lzma
import shutil
from dataclasses import asdict
from functools import cache
from pathlib import Path

import pytest
from stored import exported, missing
from tables import other_tables

import gazetteer

FIXTURES = Path(__file__).with_name("format-1")
NAMES = ["strange", "temperate", "cards", "imported", "pack", "late-pack"]


@cache
def states(name):
    return json.loads(lzma.decompress((FIXTURES / name / "shown.json.xz").read_bytes()))


def copied(name, tmp_path):
    return shutil.copytree(FIXTURES / name, tmp_path / name, ignore=shutil.ignore_patterns("*.xz"))


def shown(folder):
    world = gazetteer.open_campaign(folder)
    edition = world.edition()
    return exported(world) | {
        "plans": {cell: asdict(place.plan) for cell, place in edition.hexes.items() if place.plan},
        "battlefields": {cell: asdict(place.battlefield) for cell, place in edition.hexes.items() if place.battlefield},
        "wanderers": {key: [asdict(row) for row in rows] for key, rows in edition.wanderers.items()},
    }


@pytest.mark.parametrize("name", NAMES)
def test_it_opens_whole_and_its_changes_can_be_taken_back_whatever_the_tables(name, tmp_path, monkeypatch):
    other_tables(monkeypatch)
    folder = copied(name, tmp_path)
    assert missing(shown(folder), states(name)[0]["shown"]) == []
    migrated = (folder / "region.json").read_bytes()
    for state in states(name)[1:]:
        (folder / "region.json").write_bytes(migrated)
        (folder / "campaign.yaml").write_text(state["settings"], encoding="utf-8")
        for cell, part in state["undo"]:
            gazetteer.reroll(folder, cell, part, undo=True)
        now, then = shown(folder), state["shown"]
        if state["rolled"]:
            # The release had to roll for this state too, so only what the edit had replaced can be compared.
            now, then = (
                [[h["terrain"], h["settlement"], h["settlement"] and h["name"]] for h in both["gm"]["hexes"]]
                for both in (now, then)
            )
        elif "name: Greywater" not in state["settings"]:
            # The GM's text now links to nothing. The release printed such a name for players, and we leave it blank.
            then = then | {
                "players": json.loads(json.dumps(then["players"]).replace("sign for Greywater", "sign for …"))
            }
        assert missing(now, then) == [], state["state"]


def test_the_first_fixture_opens_whole(tmp_path):
    folder = copied("first", tmp_path)
    assert missing(shown(folder)["gm"]["hexes"], json.loads((folder / "expected.json").read_bytes())) == []


def test_the_old_file_is_kept_and_check_writes_nothing(tmp_path):
    folder = copied("strange", tmp_path)
    files = {path: path.read_bytes() for path in folder.iterdir()}
    assert all(problem.warning for problem in gazetteer.check(folder))
    assert {path: path.read_bytes() for path in folder.iterdir()} == files
    assert any("region.old-1.json" in message for message in gazetteer.open_campaign(folder).messages)
    assert (folder / "region.old-1.json").read_bytes() == files[folder / "region.json"]
    assert json.loads((folder / "region.json").read_bytes())["format"] == 2
    gazetteer.open_campaign(folder)
    assert not (folder / "region.old-2.json").exists()


def test_a_world_that_a_late_pack_had_not_yet_changed_is_not_changed_by_its_first_edit(tmp_path):
    folder = copied("late-pack", tmp_path)
    settings = (folder / "campaign.yaml").read_text(encoding="utf-8")
    before, _, after = settings.partition("hexes:\n")
    (folder / "campaign.yaml").write_text(before + after.partition("\n")[2], encoding="utf-8")
    unedited = gazetteer.open_campaign(folder).region
    (folder / "campaign.yaml").write_text(settings, encoding="utf-8")
    edited = gazetteer.open_campaign(folder).region
    assert [place.name for cell, place in edited.hexes.items() if place != unedited.hexes[cell]] == ["Testville"]
    assert (edited.factions, edited.threads) == (unedited.factions, unedited.threads)


@pytest.mark.parametrize(("added", "opens"), [("# A comment.\n", True), ("0701 green forest\n", False)])
def test_its_map_may_have_gained_a_comment_but_no_hex(tmp_path, added, opens):
    folder = copied("imported", tmp_path)
    (folder / "map.txt").write_text((folder / "map.txt").read_text() + added)
    assert any("--replace-world" in problem.message for problem in gazetteer.check(folder)) != opens


def test_a_damaged_file_of_format_1_is_refused(tmp_path):
    folder = copied("strange", tmp_path)
    data = json.loads((folder / "region.json").read_bytes())
    del data["pieces"]["stories"]
    (folder / "region.json").write_text(json.dumps(data))
    with pytest.raises(gazetteer.GazetteerError, match="damaged"):
        gazetteer.open_campaign(folder)
