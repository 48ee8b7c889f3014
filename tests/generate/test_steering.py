"""Tone, climate, coast and tongues."""

import json
import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest
from worlds import sample, strings

import gazetteer
from gazetteer.dice import Dice
from gazetteer.generate.names import Namer
from gazetteer.generate.outline import roll_land
from gazetteer.generate.prose.rows import OrderedRowPicker, RowIndex, RowPicker, row_id
from gazetteer.generate.society.encounters import deal_encounter
from gazetteer.model.condition import holds
from gazetteer.model.kinds import KINDS
from gazetteer.model.recipe import Recipe
from gazetteer.packs.content import Content
from gazetteer.packs.loading import load_content
from gazetteer.packs.prose import DOINGS, LANDMARKS, PROSE
from gazetteer.packs.rows import LandmarkRow
from gazetteer.packs.steering import steered

NEW_TERRAINS = {"cold": {"tundra", "pine-forest", "ice"}, "mild": set(), "hot": {"desert", "jungle"}}
TROPICAL = re.compile(r"\b(?:elephant|baboon|camel|hippopotamus|giraffe|zebra|gazelle)s?\b", re.IGNORECASE)


@cache
def northern():
    return gazetteer.roll(seed=3, landscape="temperate", tone="grim", climate="cold", coast="north", size="10x10")


def picker_of(content, tone, rows):
    return RowIndex(steered(Content(content.tables | {"landmarks": tuple(rows)}), tone, "mild"))


def landmarks(count, name, **fields):
    return [LandmarkRow(name=f"{name} {n}", landmark="a", hidden="b", secret="c", **fields) for n in range(count)]


@pytest.mark.parametrize("comic_rows", [120, 900])
@pytest.mark.parametrize(("tone", "share"), [("classic", 0.1), ("grim", 0), ("whimsical", 0.5)])
def test_the_share_of_comic_rows_is_the_tones_and_not_the_tables(content, tone, share, comic_rows):
    rows = landmarks(comic_rows, "comic", tone="comic") + landmarks(250, "plain") + landmarks(50, "dark", tone="dark")
    picker, dice = RowPicker(picker_of(content, tone, rows)), Dice("tone")
    picked = [picker.pick(dice, LANDMARKS, {"wild"}) for _ in range(200)]
    tones = Counter(row.tone for row in picked)
    assert tones["comic"] / 200 == pytest.approx(share, abs=0.03 if share else 0)
    assert bool(tones["dark"]) == (tone != "whimsical")
    assert len(set(picked)) == 200


def test_no_row_is_repeated_for_the_tone_until_all_are_told(content):
    rows = landmarks(2, "comic", tone="comic") + landmarks(18, "plain")
    picker, dice = RowPicker(picker_of(content, "whimsical", rows)), Dice("few")
    assert {picker.pick(dice, LANDMARKS, {"wild"}) for _ in rows} == set(rows)


def test_the_rows_for_edits_keep_the_tone(content):
    index = picker_of(content, "classic", landmarks(50, "comic", tone="comic") + landmarks(50, "plain"))
    pickers = (OrderedRowPicker(index, (), "seed", n / 300) for n in range(300))
    assert 15 <= sum(picker.pick(Dice(), LANDMARKS, {"wild"}).tone == "comic" for picker in pickers) <= 48


def test_a_terrains_own_rows_win_most_of_its_hexes(content):
    rows = landmarks(80, "own", when="marsh") + landmarks(200, "family", when="wet") + landmarks(600, "any")
    picker, dice = RowPicker(picker_of(content, "classic", rows)), Dice("own")
    assert sum(picker.pick(dice, LANDMARKS, {"marsh", "wet"}).when == "marsh" for _ in range(60)) > 30


def test_a_grim_cold_world_tells_no_comic_or_warm_row(content):
    rows = [row for table in PROSE.values() for row in content[table.table]]
    suited = {row_id(row) for row in rows if row.tone != "comic" and "cold" in row.climates}
    barred = set(map(row_id, rows)) - suited
    assert barred.isdisjoint(northern().region.told)
    assert not barred.isdisjoint(sample()[0].region.told)


def test_nothing_tropical_can_be_told_in_the_cold(content):
    cold = steered(content, "classic", "cold")
    met = {creature for rows in cold.get("encounters").values() for row in rows.values() for creature in row.creatures}
    assert [key for key in met if "cold" not in content.get("creatures")[key].climates] == []
    terrains = [terrain for key, terrain in cold.get("terrains").items() if key not in NEW_TERRAINS["hot"]]
    rows = [
        row
        for table in PROSE.values()
        for row in cold[table.table]
        if row.when not in NEW_TERRAINS["hot"] and (table is not DOINGS or re.search(r"\d", row.of))
    ]
    assert [text for text in strings([terrains, rows]) if " " in text and TROPICAL.search(text)] == []


@pytest.mark.parametrize("climate", ["cold", "hot"])
def test_an_encounter_keeps_its_roll_and_may_change_its_creature(content, climate):
    def deal(tables):
        return [deal_encounter(Dice(n), tables, "0101", "5S", 20) for n in range(400)]

    pairs = list(zip(deal(content), deal(steered(content, "classic", climate)), strict=True))
    assert all((a.kind, a.roll, a.suit) == (b.kind, b.roll, b.suit) for a, b in pairs)
    changed = {a.creature: b.creature for a, b in pairs if a.subtype != b.subtype}
    assert changed == {key: row.creature for key, row in content.get("stand_ins")[climate].items()}


@pytest.mark.parametrize("climate", ["cold", "mild", "hot"])
@pytest.mark.parametrize("tone", ["grim", "whimsical"])
def test_every_tone_and_climate_has_weather_and_doings(content, tone, climate):
    tables = steered(content, tone, climate)
    assert sum(not row.seasonal for row in tables.get("weather")) == 6
    anywhere = {row.of for row in tables[DOINGS.table] if holds(row.when, {"any", "wild"})}
    assert {row.of for row in content[DOINGS.table]} - anywhere == set()


@pytest.mark.parametrize(
    ("climate", "stray"),
    [
        ("cold", "lion|ibis|savanna|jungle|palm|fig|orchid|cypress|egret|scarab|wheat|adder"),
        ("hot", "snow|frost|rime|heather|yew|birch|barley|rye|gorse|grouse|holly|hazel|oak"),
    ],
)
def test_places_are_named_for_what_lives_in_the_climate(content, climate, stray):
    elsewhere = set().union(*(terrains for other, terrains in NEW_TERRAINS.items() if other != climate))
    terrains = steered(content, "classic", climate).get("terrains")
    words = [word for key in terrains.keys() - elsewhere for word in (*terrains[key].roots, *terrains[key].lands)]
    assert [word for word in words if re.search(rf"\b(?:{stray})s?\b", word, re.IGNORECASE)] == []


def test_a_stand_in_does_what_was_written_for_it(content):
    region = gazetteer.roll(seed=1, climate="cold", size="12x12").region
    stand_ins = {row.creature for row in content.get("stand_ins")["cold"].values()}
    met = {h.encounter.creature for h in region.hexes.values() if h.encounter} & stand_ins
    assert met
    assert {row.of for row in content[DOINGS.table] if row_id(row) in region.told} & stand_ins == met


def land(content, seed, landscape, size=(14, 16), climate="mild", **more):
    recipe = Recipe("", *size, landscape, "frontier", **more)
    return roll_land(Dice(seed), steered(content, "classic", climate), recipe)


@pytest.mark.parametrize("climate", NEW_TERRAINS)
def test_a_climate_brings_its_terrains_and_moves_no_water(content, climate):
    found = set()
    for seed in range(8):
        mild, other = land(content, seed, "temperate"), land(content, seed, "temperate", climate=climate)
        assert (other.water, other.rivers) == (mild.water, mild.rivers)
        found.update(other.terrain.values())
    assert found & (NEW_TERRAINS["cold"] | NEW_TERRAINS["hot"]) == NEW_TERRAINS[climate]


@pytest.mark.parametrize("landscape", ["strange", "temperate", "cards"])
@pytest.mark.parametrize("coast", ["north", "east", "south", "west", "island", "none"])
def test_the_sea_is_where_it_was_asked_for(content, landscape, coast):
    for seed, size in enumerate([(14, 16), (14, 16), (9, 5), (3, 3)]):
        bare = land(content, seed, landscape, size, coast=coast)
        grid = bare.grid
        edges = {"north": (1, 1), "east": (0, grid.columns), "south": (1, grid.rows), "west": (0, 1)}
        wet = set()
        for side, (axis, end) in edges.items():
            edge = [bare.terrain[cell] for cell, at in grid.cells.items() if at[axis] == end]
            if edge.count("water") > len(edge) * 3 / 4:
                wet.add(side)
        assert wet == {"island": set(edges), "none": set()}.get(coast, {coast})
        assert bare.land


def test_a_small_maps_coast_is_a_sea():
    region = gazetteer.roll(seed=1, size="6x6", coast="west").region
    assert next(water for water in region.waters if "0101" in water.hexes).sea


def test_only_the_named_tongues_are_spoken(content):
    region = gazetteer.roll(seed=2, size="10x10", tongues=["Frost", "titan"]).region
    assert {province.tongue for province in region.provinces} == {"frost"}
    tongues = content.get("tongues")
    assert all(person.name.startswith(tongues["frost"].starts) for person in KINDS["person"].all_in(region))
    ruins = [h.name for h in region.hexes.values() if h.settlement and not h.settlement.living]
    assert ruins
    assert all(name.startswith(tongues["titan"].starts) for name in ruins)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"tongues": "frots"}, "Did you mean 'frost'"),
        ({"tone": "grimm"}, "grim"),
        ({"coast": "north", "size": "2x9"}, "at least 3x3"),
        ({"coast": "north", "map": "valley.txt"}, "its own coast"),
    ],
)
def test_what_cannot_be_done_is_refused(options, message):
    with pytest.raises(gazetteer.GazetteerError, match=message):
        gazetteer.roll(**options)


@pytest.mark.parametrize("line", ["tone: grim", "climate: hot", "coast: island", "tongues: [crag, frost]"])
def test_a_change_would_replace_the_world(campaign, line):
    gazetteer.open_campaign(campaign(world="seed: 7\nsize: 4x4\n"))
    with pytest.raises(gazetteer.GazetteerError, match=f"change of {line.partition(':')[0]} would replace"):
        gazetteer.open_campaign(campaign(line, world="seed: 7\nsize: 4x4\n"))


def test_a_new_campaign_keeps_its_options(tmp_path):
    options = {
        "seed": 1,
        "size": "5x5",
        "tone": "grim",
        "climate": "cold",
        "coast": "east",
        "tongues": ["frost", "crag"],
    }
    gazetteer.new_campaign(tmp_path, **options)
    world = gazetteer.open_campaign(tmp_path)
    assert world.region == gazetteer.roll(**options).region
    for players in (False, True):
        exported = json.loads(world.export("json", players=players).read_text("utf-8"))
        assert (exported["tone"], exported["climate"]) == ("grim", "cold")
        assert "Blizzard" in [day.name for day in world.edition(players).reference.weather]


def test_a_packs_own_terrain_and_untagged_rows_stay_in_any_climate(content, tmp_path):
    pack = tmp_path / "pack.yaml"
    pack.write_text("replace: [weather]\nweather: [{name: Ash, text: It falls.}]\n")
    packed = load_content([pack])
    own = replace(content.get("terrains")["hills"], plants=("glass trees",))
    packed.tables["terrains"] = packed.get("terrains") | {"hills": own}
    cold = steered(packed, "grim", "cold")
    assert [day.name for day in cold.get("weather")] == ["Ash"]
    assert cold.get("terrains")["hills"] == own
    assert cold.get("terrains")["savanna"] != content.get("terrains")["savanna"]


@pytest.mark.parametrize(
    ("taken", "alike"), [*combinations(["Tikek", "Tekip", "Kettip", "Pittet"], 2), ("Marlet", "Marlot")]
)
def test_a_name_like_one_that_is_taken_is_passed_over(content, taken, alike):
    crag = content.get("tongues")["crag"]
    two = replace(crag, starts=(alike[:-2],) * 3 + ("Wolfr",), middles=("",), people=(alike[-2:],))
    tables = Content(content.tables | {"tongues": {"two": two}})

    def names(*taken):
        return {Namer(tables, taken).person(Dice(seed), "two") for seed in range(10)}

    assert alike in names()
    assert alike not in names(taken)


def test_no_two_names_in_a_book_differ_by_one_letter_or_only_in_order():
    for world in (sample()[0], northern(), gazetteer.roll(seed=1, size="10x10", tongues="tick")):
        places = (h.name for h in world.region.hexes.values() if h.settlement)
        names = [name.lower() for name in (*places, *(p.name for p in KINDS["person"].all_in(world.region)))]
        assert len(names) > 50
        for a, b in (pair for pair in combinations(names, 2) if len(pair[0]) == len(pair[1])):
            assert sum(x != y for x, y in zip(a, b, strict=True)) > 1, (a, b)
            assert len(a) > 6 or set(a) != set(b), (a, b)


def test_a_book_has_only_the_scenery_of_its_own_country():
    reference = northern().edition().reference
    assert {"albion", "tundra"} <= reference.scenery_tables.keys()
    assert reference.scenery_tables.keys().isdisjoint({"desert", "jungle", "slimy"})
    assert {"snowdrift", "road"} <= reference.scenery.keys()
    assert "oasis" not in reference.scenery


def test_an_extension_of_an_island_finds_more_land_of_its_climate(campaign):
    folder = campaign(world="seed: 2\nsize: 6x6\nlandscape: temperate\nclimate: hot\ncoast: island\n")
    gazetteer.extend(folder, "east", 9)
    region = gazetteer.open_campaign(folder).region
    far = {place.terrain for cell, place in region.hexes.items() if region.grid.cells[cell][0] > 12}
    assert far - {"water"}
    assert "woods" not in far
