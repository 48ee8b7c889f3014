from collections import Counter
from pathlib import Path

import pytest
from worlds import strings

import gazetteer
from gazetteer.files import shipped
from gazetteer.packs.content import Content
from gazetteer.packs.layering import lay_over
from gazetteer.packs.loading import load_content, yaml_files
from gazetteer.packs.prose import PROSE

ROW = "landmarks:\n  - name: The Only Place\n    landmark: A **post**.\n    hidden: A nail.\n    secret: A hole.\n"


def faults(tmp_path, text):
    (tmp_path / "pack.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(gazetteer.GazetteerError) as refusal:
        load_content([tmp_path / "pack.yaml"])
    return [(problem.line, problem.message) for problem in refusal.value.problems]


def test_our_own_content_passes_the_checks_that_a_pack_must():
    sources = [(str(path), path.read_bytes()) for path in yaml_files(shipped("content"))]
    content = lay_over(Content({}, load_content()), sources, check=True)
    assert sum(len(text.split()) for table in PROSE.values() for text in strings(content[table.table])) > 60_000
    rows = [row for table in ("landmarks", "holy_places", "strongholds") for row in content.get(table)]
    named = Counter(row.name for row in rows if not row.percent)
    assert [name for name, count in named.items() if count > 1] == []
    # Two rows of one name in two files would silently become one.
    assert len(rows) == sum(
        data.count(b"\n    landmark:") for path, data in sources if Path(path).parent.name == "landmarks"
    )


def test_a_pack_adds_rows_or_replaces_a_table(tmp_path, content):
    (tmp_path / "add.yaml").write_text(ROW)
    (tmp_path / "replace.yaml").write_text("replace: [landmarks]\n" + ROW)
    assert len(load_content([tmp_path / "add.yaml"]).get("landmarks")) == len(content.get("landmarks")) + 1
    assert [row.name for row in load_content([tmp_path / "replace.yaml"]).get("landmarks")] == ["The Only Place"]
    assert len(load_content().get("landmarks")) > 1000


def test_one_row_can_name_a_whole_region(tmp_path):
    (tmp_path / "replace.yaml").write_text("replace: [landmarks]\n" + ROW)
    world = gazetteer.new_campaign(tmp_path / "c", packs=[tmp_path / "replace.yaml"], seed=1, size="6x6")
    names = [place.name for place in world.region.hexes.values() if place.name]
    assert len(set(names)) == len(names)
    assert sum("Only Place" in name for name in names) > 10


def test_weather_that_suits_another_climate_serves_if_there_is_no_other(tmp_path):
    (tmp_path / "snow.yaml").write_text("replace: [weather]\nweather:\n- {name: Snow, text: Cold., climates: [cold]}")
    world = gazetteer.new_campaign(tmp_path / "c", packs=[tmp_path / "snow.yaml"], seed=1, size="2x2")
    assert {day.weather for day in world.edition().almanac} == {"Snow"}


def test_the_example_pack_rolls_its_terrain(tmp_path):
    worlds = (gazetteer.new_campaign(tmp_path / str(seed), packs=["example"], seed=seed) for seed in range(9))
    world = next(w for w in worlds if any(place.terrain == "candle-waste" for place in w.region.hexes.values()))
    assert world.messages == []
    assert "Candle Waste" in world.map(tmp_path / "map.svg").read_text(encoding="utf-8")
    assert "terrains/candle-waste.html" in world.site_files()


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("words:\n  entry: {encountr: Met}", 2, "Did you mean 'encounter'"),
        ("words:\n  entry: {hours: '{horus} h'}", 2, "cannot be filled"),
        ("landmark: []", 1, "Did you mean 'landmarks'"),
        (ROW + "    when: marhs", 6, "Did you mean 'marsh'"),
        (ROW + "    rumor: Talk.", 6, "Did you mean 'rumour'"),
        (ROW.replace("A nail.", "A {there.__class__}."), 4, "cannot be filled"),
        (ROW.replace("A nail.", "A {{ 7*7 }}."), 4, "cannot be filled"),
        (ROW.replace("A nail.", "See [[0101]]."), 4, "[[link]]"),
        (ROW.replace("    secret: A hole.\n", ""), 2, "'secret' is missing"),
        ("strange_terrain:\n  marsh: [marsh, bog]", 2, "Unknown terrain 'bog'"),
        ("dungeon_purposes:\n  inn: {style: forml, names: [Inn], text: an inn, under: [inn]}", 2, "mean 'formal'"),
        ("dungeon_purposes:\n  inn: {style: formal, names: [Inn], text: an inn, under: [tom]}", 2, "mean 'tomb'"),
        ("dungeon_falls:\n  debt: {names: [], causes: [It owed.]}", 2, "at least 1"),
        ("tongues:\n  mute: {starts: [], middles: [a], places: [a], people: [a], suffixes: [a]}", 2, "at least 1"),
        ("landmarks: !!python/object/apply:os.getcwd {a: b}", 1, "should be a list"),
    ],
)
def test_a_mistake_in_a_pack_is_placed_and_named(tmp_path, text, line, cause):
    assert any(at == line and cause in message for at, message in faults(tmp_path, text))


@pytest.mark.parametrize(
    "table",
    [
        "terrains",
        "tongues",
        "creatures",
        "encounters",
        "sizes",
        "laws",
        "words",
        "name_forms",
        "strange_terrain",
        "weather",
        "ruin_age_rolls",
        "power_names",
        "card_terrain",
    ],
)
def test_a_pack_cannot_take_away_what_the_rules_need(tmp_path, table):
    assert faults(tmp_path, f"replace: [{table}]\n{table}: {'[]' if table == 'weather' else '{}'}")


def test_what_lies_below_a_row_may_use_only_the_slots_that_the_row_uses(tmp_path):
    below = "    below: {built: mine, fall: flood, secret: {name: Pit, seen: A pit, text: 'It is full of {plants}.'}}\n"
    assert faults(tmp_path, ROW + below) == [(6, "The slot {plants} cannot be filled here.")]
    (tmp_path / "pack.yaml").write_text(ROW.replace("A nail.", "A nail in the {plants}.") + below, encoding="utf-8")
    assert load_content([tmp_path / "pack.yaml"])
