"""The map grows, and nothing that was on it changes."""

import json
import shutil
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from tables import other_tables

import gazetteer
from gazetteer.dice import Dice
from gazetteer.model.kinds import REGION_KINDS

SIDES = ["north", "east", "south", "west"]
WORLDS = ["size: 6x6\n", "size: 7x6\nlandscape: temperate\n", "size: 5x6\nsettlements: city-states\n"]
EDITS = {
    "0103": {"terrain": "water"},
    "0301": {"terrain": "marsh", "settlement": "town"},
    "0506": {"terrain": "karst", "settlement": "none", "name": "Mine"},
}
MAP = """\
0101 green
0102 green
0103 water
0201 green village
0202 green
0203 water
0301 forest
0302 forest
0303 water
0102-0202-0302-0402 river
0201-0301 road "The Salt Way"
"""


def opened(folder, world, edits=None):
    (folder / "campaign.yaml").write_text(f"{world}hexes: {json.dumps(edits or {})}\n")
    return gazetteer.open_campaign(folder)


def exported(world):
    return json.loads(world.export("json").read_text())


def assert_nothing_lost(before, after):
    old, new = before.region, after.region
    assert {cell: new.hexes[cell] for cell in old.hexes} == old.hexes
    assert (new.home, new.name) == (old.home or new.home, old.name)
    assert set(old.roads) <= set(new.roads)
    assert set(old.rumours) <= set(new.rumours)
    for kind in REGION_KINDS:
        now = {thing.id: thing for thing in kind.all_in(new)}
        for thing in kind.all_in(old):
            if kind.name in ("water", "river", "power"):
                assert now[thing.id].name == thing.name
                assert set(now[thing.id].hexes) & old.hexes.keys() == set(thing.hexes)
            else:
                assert now[thing.id] == thing
    entries = {place["id"]: place for place in exported(after)["hexes"]}
    for place in exported(before)["hexes"]:
        assert [p for p in place["entry"] if p not in entries[place["id"]]["entry"]] == []
        assert (place["power"], place["province"]) == (entries[place["id"]]["power"], entries[place["id"]]["province"])


@settings(max_examples=6)
@given(
    st.integers(0, 999),
    st.sampled_from(WORLDS),
    st.booleans(),
    st.lists(st.tuples(st.sampled_from(SIDES), st.integers(1, 5)), min_size=1, max_size=3),
)
@example(1, "size: 1x1\n", False, [("west", 1), ("north", 6)])
def test_an_extension_loses_nothing_and_can_be_taken_back(tmp_path_factory, seed, world, edited, growth):
    folder = tmp_path_factory.mktemp("grown")
    states = [opened(folder, f"seed: {seed}\n{world}", EDITS if edited else {})]
    for side, count in growth:
        gazetteer.extend(folder, side, count)
        states.append(gazetteer.open_campaign(folder))
        was, now = states[-2].region, states[-1].region
        length = was.grid.rows if side in ("east", "west") else was.grid.columns
        assert len(now.hexes) == len(was.hexes) + count * length
        assert all(place.name and place.stories for place in now.hexes.values() if place.terrain != "water")
        assert_nothing_lost(*states[-2:])
    for (side, _), earlier in zip(growth[::-1], states[-2::-1], strict=True):
        gazetteer.extend(folder, side, undo=True)
        assert gazetteer.open_campaign(folder).region == earlier.region


@pytest.fixture(scope="module")
def grown(tmp_path_factory):
    """Regions before and after growing by five hexes, on each side and landscape."""
    pairs = []
    for number, side in enumerate(SIDES * 2):
        folder = tmp_path_factory.mktemp("pair")
        landscape = "temperate" if number < 4 else "strange"
        old = opened(folder, f"seed: seam {number}\nsize: 9x9\nlandscape: {landscape}\n").region
        gazetteer.extend(folder, side, 5)
        pairs.append((old, gazetteer.open_campaign(folder).region))
    return pairs


def test_terrain_and_water_carry_on_across_the_seam(grown):
    alike, wet = [], []
    for old, new in grown:
        for cell in new.hexes.keys() - old.hexes.keys():
            behind = {old.hexes[n].terrain for n in new.grid.neighbours[cell] if n in old.hexes}
            if behind:
                (wet if behind == {"water"} else alike).append(new.hexes[cell].terrain in behind)
    assert sum(alike) > 0.85 * len(alike)
    assert sum(wet) > 0.6 * len(wet) > 0


def test_the_new_land_has_roads_and_links_into_the_old_and_no_name_or_story_twice(grown):
    roads = links = 0
    for old, new in grown:
        added = [place for cell, place in new.hexes.items() if cell not in old.hexes]
        roads += any(not old.hexes.keys().isdisjoint(road.hexes) for road in set(new.roads) - set(old.roads))
        links += any(p.there in old.hexes for h in added for story in h.stories.values() for p in story.passages)
        names = [thing.name for thing in (*new.hexes.values(), *new.factions, *new.threads) if thing.name]
        assert len(names) == len(set(names))
    assert min(roads, links) >= len(grown) - 2


def test_an_imported_river_coast_and_road_carry_on(tmp_path):
    (tmp_path / "map.txt").write_text(MAP)
    before = opened(tmp_path, "seed: own\nmap: map.txt\n")
    gazetteer.extend(tmp_path, "east", 12)
    after = gazetteer.open_campaign(tmp_path)
    assert_nothing_lost(before, after)
    (river,) = before.region.rivers
    longer = next(r for r in after.region.rivers if r.id == river.id)
    assert len(longer.hexes) > len(river.hexes) or after.region.hexes["0402"].terrain == "water"
    assert [road.hexes[0] for road in after.region.roads if road.name == "The Salt Way"] == ["0201", "0301"]


def test_a_format_1_campaign_grows(tmp_path):
    folder = shutil.copytree(Path(__file__).parents[1] / "store/format-1/temperate", tmp_path / "old")
    before = gazetteer.open_campaign(folder)
    gazetteer.extend(folder, "south", 3)
    assert_nothing_lost(before, gazetteer.open_campaign(folder))


def test_new_hexes_take_edits_and_rerolls_and_then_open_without_dice(tmp_path, monkeypatch):
    world = "seed: edits\nsize: 6x6\n"
    old = opened(tmp_path, world, EDITS).region
    gazetteer.extend(tmp_path, "west", 3)
    edits = EDITS | {"0003": {"terrain": "marsh", "settlement": "city"}, "-0102": {"terrain": "water"}}
    opened(tmp_path, world, edits)
    assert gazetteer.reroll(tmp_path, "0003", "name")
    edited = gazetteer.open_campaign(tmp_path).region
    assert (edited.hexes["0003"].settlement.size, edited.hexes["-0102"].terrain) == ("city", "water")
    assert {cell: edited.hexes[cell] for cell in old.hexes} == old.hexes
    other_tables(monkeypatch)
    monkeypatch.setattr(Dice, "__init__", lambda *_: pytest.fail("Dice were rolled."))
    assert gazetteer.open_campaign(tmp_path).region == edited


def test_the_new_land_takes_no_name_that_an_edit_has_put_out_of_use(tmp_path):
    world = "seed: names\nsize: 7x7\nlandscape: temperate\ncoast: none\ntongues: frost\n"
    opened(
        tmp_path, world, {cell: {"terrain": "water"} for cell in opened(tmp_path, world).region.hexes if cell < "07"}
    )
    gazetteer.extend(tmp_path, "east", 8)
    edition = opened(tmp_path, world).edition()
    names = [thing.name for thing in (*edition.hexes.values(), *edition.people) if thing.name]
    assert len(set(names)) == len(names) > 100


def test_taking_back_an_edit_that_the_new_land_leaned_on_leaves_no_road_or_link_to_nothing(tmp_path):
    world, edge = "seed: lean\nsize: 4x4\n", [f"040{row}" for row in range(1, 5)]
    opened(tmp_path, world, {cell: {"terrain": "prairie", "settlement": "town"} for cell in edge})
    gazetteer.extend(tmp_path, "east", 6)

    def into_the_edge(region):
        added = [place for place in region.hexes.values() if place.extension]
        links = [p for h in added for story in h.stories.values() for p in story.passages if p.there in edge]
        return links, [road for road in region.roads if road.hexes[0] in edge or road.hexes[-1] in edge]

    assert all(into_the_edge(gazetteer.open_campaign(tmp_path).region))
    assert into_the_edge(opened(tmp_path, world, {cell: {"terrain": "water"} for cell in edge}).region) == ([], [])


@pytest.mark.parametrize("level", [1, 7])
def test_the_new_land_has_dungeons_for_the_level_given(tmp_path, level):
    opened(tmp_path, "seed: level\nsize: 4x8\n")
    gazetteer.extend(tmp_path, "east", 6, level=level)
    hexes = gazetteer.open_campaign(tmp_path).region.hexes.values()
    assert level <= min(place.dungeon.level for place in hexes if place.extension and place.dungeon) <= level + 3


@pytest.mark.parametrize(
    ("world", "side", "count", "more", "message"),
    [
        ("size: 2x2", "east", 98, {}, "renumber the whole map. You can add 97 at most"),
        ("size: 2x2", "north", 101, {}, "You can add 100 at most"),
        ("size: 2x2", "east", 10**9, {}, "past the limit"),
        ("size: 2x2", "east", 0, {}, "at least one hex"),
        ("size: 2x2", "east", None, {}, "Say how many"),
        ("size: 2x2", "eats", 2, {}, "Did you mean 'east'"),
        ("size: 2x2", "east", 2, {"level": 0}, "level is from 1"),
        ("size: 2x2", "east", 2, {"undo": True}, "no extension to undo"),
        ("landscape: cards", "east", 2, {}, "card map"),
    ],
)
def test_what_cannot_be_is_refused_and_nothing_is_written(tmp_path, world, side, count, more, message):
    opened(tmp_path, f"seed: 1\n{world}\n")
    stored = (tmp_path / "region.json").read_bytes()
    with pytest.raises(gazetteer.GazetteerError, match=message):
        gazetteer.extend(tmp_path, side, count, **more)
    assert (tmp_path / "region.json").read_bytes() == stored


def test_undo_keeps_the_old_file_and_will_not_strand_the_gms_edits(tmp_path):
    world = "seed: 1\nsize: 2x2\n"
    opened(tmp_path, world)
    gazetteer.extend(tmp_path, "east", 2)
    gazetteer.extend(tmp_path, "south", 1)
    with pytest.raises(gazetteer.GazetteerError, match="last extension was south 1"):
        gazetteer.extend(tmp_path, "east", undo=True)
    opened(tmp_path, world, {"0103": {"terrain": "marsh", "name": "Mine"}})
    stored = (tmp_path / "region.json").read_bytes()
    with pytest.raises(gazetteer.GazetteerError, match="0103"):
        gazetteer.extend(tmp_path, "south", undo=True)
    opened(tmp_path, world)
    gazetteer.extend(tmp_path, "south", undo=True)
    assert json.loads((tmp_path / "region.old-1.json").read_bytes())["extensions"] == json.loads(stored)["extensions"]
