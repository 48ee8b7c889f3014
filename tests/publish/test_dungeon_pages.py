"""Dungeons in print and in files of their own."""

import re
import subprocess
import sys
from dataclasses import replace

import pytest

import gazetteer
from gazetteer.draw.theme import load_theme
from gazetteer.model.text import plain
from gazetteer.publish.book import make_book
from gazetteer.publish.output_options import OutputOptions


def pages(path):
    text = subprocess.run(["pdftotext", "-raw", path, "-"], capture_output=True, text=True, check=True).stdout
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


@pytest.mark.parametrize(("rooms", "paper"), [(7, "letter"), (10, "letter"), (12, "letter"), (12, "a4")])
def test_a_small_dungeon_takes_a_page_with_its_map(rooms, paper, tmp_path):
    world = gazetteer.roll_dungeon(rooms, seed=f"{rooms} {paper}")
    (page,) = pages(world.dungeon("0101", tmp_path / "a.pdf", paper=paper)[0])
    assert all(f"{room.number} {room.name}" in page for room in world.region.hexes["0101"].dungeon.rooms)
    assert "North" in page


def test_a_small_one_that_is_too_long_for_a_page_takes_an_opening(tmp_path):
    edition = gazetteer.roll(seed="long", size="2x2", dungeons=1, coast="none").edition()
    [place] = (place for place in edition.hexes.values() if place.dungeon)
    wordy = replace(place, dungeon=replace(place.dungeon, about=place.dungeon.about * 9))
    book = make_book(
        replace(edition, hexes={**edition.hexes, place.id: wordy}), OutputOptions(load_theme("ink")), lambda *_: None
    )
    (tmp_path / "a.pdf").write_bytes(book)
    left, right = (n for n, page in enumerate(pages(tmp_path / "a.pdf"), 1) if "North 30 feet" in page)
    assert (left % 2, right) == (0, left + 1)


def test_every_page_of_a_great_one_has_a_map_and_each_floor_a_file(tmp_path):
    world = gazetteer.roll_dungeon(54, seed="great")
    printed = pages(world.dungeon("0101", tmp_path / "a.pdf")[0])
    assert all("North" in page for page in printed)
    assert all(f"{room.number} {room.name}" in " ".join(printed) for room in world.region.hexes["0101"].dungeon.rooms)
    assert [path.name for path in world.dungeon("0101", tmp_path / "a.svg")] == [
        "a.svg",
        "a-floor-2.svg",
        "a-floor-3.svg",
    ]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--rooms 9 -o a.png", None),
        ("--rooms 5", "from 6 to 150 rooms"),
        ("--size 8x8", "is for a region"),
        ("--size 4x4 --dungeons 0 --hex 0101", "has no dungeon"),
    ],
)
def test_the_command(words, message, tmp_path):
    line = [sys.executable, "-m", "gazetteer", "dungeon", "--seed", "a", *words.split()]
    result = subprocess.run(line, cwd=tmp_path, capture_output=True, text=True, check=False)
    if message:
        assert (result.returncode != 0, message in result.stderr) == (True, True)
    else:
        assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


def test_a_lone_sheet_gives_the_rule_of_each_magic_item(tmp_path):
    worlds = (gazetteer.roll_dungeon(7, seed=f"item {n}", level=4) for n in range(40))
    world = next(world for world in worlds if world.edition().items)
    printed = "".join("".join(pages(world.dungeon("0101", tmp_path / "a.pdf")[0])).split())
    for item in world.edition().items:
        assert "".join(plain(item.rule, str).split())[:25] in printed


@pytest.mark.parametrize("rooms", [6, 12])
def test_the_legend_can_be_read_whatever_the_size_of_the_map(rooms, tmp_path):
    [path] = gazetteer.roll_dungeon(rooms, seed="legend").dungeon("0101", tmp_path / "a.pdf")
    boxes = subprocess.run(["pdftotext", "-bbox", path, "-"], capture_output=True, text=True, check=True).stdout
    left, right = map(float, re.search(r'xMin="([\d.]+)"[^>]*xMax="([\d.]+)"[^>]*>North<', boxes).groups())
    assert 14 < right - left < 19
