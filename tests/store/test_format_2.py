"""A campaign that was stored in format 2 opens whole, with its edits, rerolls, extension and year of play.

Each folder in format-2/ has the GM's files, the `region.json` that they gave, and in `shown.json.xz` the exports of
that time. Never write those files again.
"""

import json
import lzma
import re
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
REWORDED = {
    r'(Clues at [^"]*\]\])\."': r'\1 lead here."',
    "Clues below: ": "Clues below lead to ",
    r"(?<=\*)Lost with the rest of (\[\[\d+\|)the ": r"Lost with the rest of \1The ",
    r"(?<=\*)Lost with the rest of (\[\[\d+\|[^]]*]]), which was (ruined on [^)]*\))": (
        r"\1 was \2, and whoever goes there now finds ashes"
    ),
    r'"dream wolves"': '"Dream wolves"',
    r'"waiting dead"': '"Waiting dead"',
}
"""Patterns for wording that comes from content/ when a world is shown, and is no part of the stored world."""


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
    shown = unpacked(folder.name, "shown.json").decode()
    for old, new in REWORDED.items():
        shown = re.sub(old, new, shown)
    then = json.loads(shown)
    for edition in then.values():
        del edition["creatures"]  # A game's numbers may improve.
    assert missing(exported(gazetteer.open_campaign(folder)), then) == []


def test_writing_it_again_loses_nothing(folder, content):
    file = folder / "region.json"
    before = json.loads(file.read_bytes())
    write_world(file, read_world(file, content)[0])
    assert missing(json.loads(file.read_bytes()), before) == []
