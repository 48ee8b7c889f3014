"""The drawing of a map that the GM made: its labels, its shores and its grid."""

import json
import re
from itertools import combinations

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

import gazetteer
from gazetteer.draw.geometry import polygon
from gazetteer.draw.region import RegionMap
from gazetteer.draw.region.land import Land
from gazetteer.draw.region.waters import Waters
from gazetteer.draw.theme import load_theme
from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.grid import Grid

LABELS = {
    "0202": ("town", "Hythe"),
    "0302": ("", "owls"),
    "0303": ("", "a very long remark about the state of the bridge in winter"),
    "0304": ("", "grassland"),
    "0401": ("ruin", "Old Hythe"),
    "0601": ("water", "The Broad"),
    "0602": ("water", "Eel Bay"),
}
PATHS = {
    "0101-0105 trail": "Drovers' Way",
    "0501-0505 river": "Lode",
    "0502-0504 river": "The Narrows",
    "0105-0205 river": "The Little Water of Many Names",
    "0205-0505 border": "Old March",
}
TEXT = "\n".join(
    [
        *(f"0{c}0{r} {'water' if c == 6 else 'grass'}" for c in range(1, 7) for r in range(1, 6)),
        *(f'{cell} {types} "{label}"' for cell, (types, label) in LABELS.items()),
        *(f'{path} "{label}"' for path, label in PATHS.items()),
    ]
)
WRITTEN = [*(label for _, label in LABELS.values()), *PATHS.values()]


def drawn(edition, **options):
    return RegionMap(edition, load_theme()).sheet(**options).labels


def campaign(folder, settings=""):
    (folder / "map.txt").write_text(TEXT)
    (folder / "campaign.yaml").write_text(f"seed: 3\nmap: map.txt\n{settings}")
    return gazetteer.open_campaign(folder)


@pytest.mark.parametrize("option", ["", "option horizontal", "option swap-even-odd"])
@pytest.mark.parametrize("width_mm", [None, 45])
def test_every_label_is_drawn_once(tmp_path, option, width_mm):
    (file := tmp_path / "map.txt").write_text(f"{option}\n{TEXT}")
    labels = drawn(gazetteer.roll(seed=3, map=file).edition(), width_mm=width_mm, furniture=False)
    texts = [label.text for label in labels]
    assert {words: texts.count(words) for words in WRITTEN} == dict.fromkeys(WRITTEN, 1)
    if not width_mm:
        assert not any(a.meets(b) for one, other in combinations(labels, 2) for a in one.boxes for b in other.boxes)


def test_a_rename_reaches_the_map_and_a_trail_keeps_its_name(tmp_path):
    world = campaign(tmp_path, "hexes: {0302: {name: bats}}\nnames: {Lode: Cam, The Broad: The Wash}")
    texts = {label.text for label in drawn(world.edition())}
    assert {"bats", "Cam", "The Wash"} <= texts and not {"owls", "Lode", "The Broad"} & texts
    roads = json.loads(world.export("json", tmp_path / "out.json").read_text())["roads"]
    assert [road["name"] for road in roads] == ["Drovers' Way"]


def test_players_see_only_the_labels_of_what_they_know(tmp_path):
    edition = campaign(tmp_path, "players: {explored: [0302]}").edition(players=True)
    kept = {"Drovers' Way", "Old March", "Eel Bay", "grassland", "The Narrows", LABELS["0303"][1]}
    assert not any(words in repr((edition.captions, edition.roads)) for words in kept)
    texts = {label.text for label in drawn(edition)}
    assert {"owls", "Hythe"} <= texts and not texts & kept


def test_the_wiki_of_a_horizontal_map_has_neighbours_to_the_east_and_none_to_the_north(tmp_path):
    (file := tmp_path / "map.txt").write_text("option horizontal\n0101 hill\n0201 hill\n0102 hill")
    pages = b"".join(data for name, data in gazetteer.roll(seed=3, map=file).site_files().items() if "0101" in name)
    assert re.findall(rb"<li><small>([NESW]+)</small>", pages) == [b"E", b"SE"]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(["water", "plains", "plains", None]), min_size=16, max_size=16), *[st.booleans()] * 2)
def test_no_sea_shows_in_a_hex_that_touches_no_water(terrains, horizontal, swapped):
    terrain = dict(zip(Grid(4, 4).cells, terrains, strict=True))
    missing = tuple(cell for cell in terrain if not terrain[cell])
    grid = Grid(4, 4, missing=missing, horizontal=horizontal, swapped=swapped)
    hexes = {cell: KeyedHex(cell, terrain[cell]) for cell in grid.cells}
    land = Land(Edition(False, "", "temperate", "frontier", 6, grid, hexes, {}, None))
    sea = Waters(land).surface
    for cell, place in grid.cells.items():
        if all(terrain[other] != "water" for other in (cell, *grid.neighbours[cell])):
            assert not shapely.intersects(sea, polygon(land.corners(place))), cell
