"""A campaign that was stored in format 2 opens whole, with its edits, rerolls, extension and year of play.

Each folder in format-2/ has the GM's files, the `region.json` that they gave, and in `shown.json.xz` the exports of
that time. Never write those files again.
"""

import json
import lzma
import shutil
from pathlib import Path

import pytest
from stored import exported, missing
from tables import other_tables

import gazetteer
from gazetteer.dice import Dice
from gazetteer.store.file import read_world, write_world

FIXTURES = Path(__file__).with_name("format-2")
NAMES = ["strange", "temperate", "cards"]


def unpacked(name, file):
    return lzma.decompress((FIXTURES / name / f"{file}.xz").read_bytes())


@pytest.fixture(params=NAMES)
def folder(request, tmp_path):
    copy = shutil.copytree(FIXTURES / request.param, tmp_path / request.param, ignore=shutil.ignore_patterns("*.xz"))
    (copy / "region.json").write_bytes(unpacked(request.param, "region.json"))
    return copy


def test_it_shows_what_it_showed_with_no_dice_whatever_the_tables(folder, monkeypatch):
    other_tables(monkeypatch)
    monkeypatch.setattr(Dice, "__init__", lambda *_: pytest.fail("Dice were rolled."))
    then = json.loads(unpacked(folder.name, "shown.json"))
    for edition in then.values():
        del edition["creatures"]  # A game's numbers may improve.
    assert missing(exported(gazetteer.open_campaign(folder)), then) == []


def test_writing_it_again_loses_nothing(folder, content):
    file = folder / "region.json"
    before = json.loads(file.read_bytes())
    write_world(file, read_world(file, content)[0])
    assert missing(json.loads(file.read_bytes()), before) == []
