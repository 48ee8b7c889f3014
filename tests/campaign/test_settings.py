"""`campaign.yaml` as people really save and type it."""

import codecs
import contextlib

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from worlds import first, village

import gazetteer

CLEAN = "title: Grüne Mark\nseed: 7\nsize: 4x4\nhexes:\n  0102: {terrain: thorn-forest, code: DED-BC}\n"


def region_of(folder, data):
    folder.mkdir()
    (folder / "campaign.yaml").write_bytes(data if isinstance(data, bytes) else data.encode())
    return gazetteer.open_campaign(folder).region


@pytest.mark.parametrize(
    "typed",
    [
        codecs.BOM_UTF8 + CLEAN.encode(),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.encode("utf-16"),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        CLEAN.replace("ü", "u\u0308"),
        CLEAN.replace("0102", '"0102"'),
        CLEAN.replace("0102", "01.02"),
        CLEAN.replace("0102", "102"),
        CLEAN.replace("thorn-forest", "Thorn Forest").replace("DED-BC", "ded-cb").replace("4x4", "4 X 4") + "paper: A4",
        CLEAN.replace("thorn-forest", "thorn_forest") + "players:\nparty:\n",
        "---\n" + CLEAN,
    ],
)
def test_any_way_of_saving_or_typing_gives_the_same_world(tmp_path, typed):
    assert region_of(tmp_path / "typed", typed) == region_of(tmp_path / "clean", CLEAN)


def test_values_stay_as_they_were_typed(campaign):
    world = gazetteer.open_campaign(
        campaign("title: 20240425\nhexes:\n  0710: {terrain: marsh, name: No}", "seed: 007\nsize: 8x10\n")
    )
    assert (world.seed, world.region.name, world.region.hexes["0710"].name) == ("007", "20240425", "No")


def test_a_seed_is_enough_and_none_is_remembered(campaign):
    folder = campaign(world="")
    assert gazetteer.open_campaign(folder).region == gazetteer.open_campaign(folder).region
    assert (
        gazetteer.open_campaign(campaign(world="seed: 42"), replace_world=True).region == gazetteer.roll(seed=42).region
    )


def test_every_problem_is_told_at_once_and_nothing_is_written(campaign):
    folder = campaign(
        "titel: Mine\nlandscape: tempered\nhexes:\n  0102: {terrain: marhs}\n  01.02: {name: A}\n  0999: {name: B}\n"
        "  0303: {terrain: marsh, code: DZD-B, nmae: C}\n  0304: {terrain: water, name: D}\n"
        "  0305: {terrain: marsh, settlement: none, population: 4}\nplayers:\n  seen: [0101, 7777]\ntheme: inky\n"
        "density: lots\ndensity: 5\n"
    )
    expected = [
        (3, "'title'"), (4, "'temperate'"), (6, "'marsh'"), (8, "no hex '0999'"), (9, "letter 2"), (9, "'name'"),
        (10, "is water"), (11, "removes it"), (13, "no hex '7777'"), (14, "'ink'"), (16, "twice"),
    ]  # fmt: skip
    problems = gazetteer.check(folder)
    assert [
        (line, cause) for line, cause in expected if not any(p.line == line and cause in p.message for p in problems)
    ] == []
    assert any(p.line == 7 and "twice" in p.message for p in problems)
    with pytest.raises(gazetteer.GazetteerError) as refusal:
        gazetteer.open_campaign(folder)
    assert list(refusal.value.problems) == problems
    assert [path.name for path in folder.iterdir()] == ["campaign.yaml"]


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        (b"seed: 1\nhexes:\n\t0101: {}\n", 3, "tab"),
        (b"seed: 1\ntitle: The March: Part One\n", 2, "in quotes"),
        (b"seed:1\n", 1, "space after the colon"),
        (b"seed: 1\ntitle: {{ 7*7 }}\n", 2, "quotes"),
        (b"seed: 1\ntitle: [[Mine]]\n", 2, "in quotes"),
        ("title: Grüne Mark".encode("cp1252"), 0, "Save it as UTF-8"),
        (b"size: 999x999", 1, "past the limit"),
        (b"a: " + b"[" * 100_000, 1, "nested deeper"),
        (b"#" * 6_000_000, 0, "larger than the limit"),
        (
            b"a0: &a0 [x, x]\n" + b"".join(b"a%d: &a%d [*a%d, *a%d]\n" % (n + 1, n + 1, n, n) for n in range(40)),
            15,
            "Aliases",
        ),
        (b"map: ../elsewhere.txt", 1, "outside the campaign folder"),
        (b"landscape: cards\nsize: 9x9", 2, "always 7x7"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_says_why(tmp_path, data, line, cause):
    (tmp_path / "campaign.yaml").write_bytes(data)
    assert any(
        p.line == line and cause in p.message and p.file.endswith("campaign.yaml") for p in gazetteer.check(tmp_path)
    )


KEYS = (
    "seed size landscape title home hexes names party players 0101 0202 terrain name code population "
    "settlement ruin_age encounter scenery text secret plan "
    "seen know player characters theme pieces table formats map map_types"
)
WORDS = st.text(max_size=12) | st.sampled_from(
    ["0101", "none", "village", "old", "water", "marsh", "DED-BC", "(F)AA-A", "2", "[[0202]]", "fen", "broo"]
)
VALUES = st.recursive(
    WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=3),
    max_leaves=8,
)
EDITS = st.dictionaries(st.sampled_from(KEYS.split()[11:21]), WORDS, max_size=4)


@settings(max_examples=30)
@given(
    st.dictionaries(st.sampled_from(KEYS.split()), VALUES, max_size=2),
    st.dictionaries(st.sampled_from(["0101", "0202"]), EDITS),
)
def test_no_setting_gives_a_traceback(tmp_path_factory, more, hexes):
    folder = tmp_path_factory.mktemp("any")
    (folder / "campaign.yaml").write_text(
        yaml.safe_dump({"seed": "1", "size": "2x2", "water": "0", "dungeons": "0", "hexes": hexes} | more)
    )
    errors = [problem for problem in gazetteer.check(folder) if not problem.warning]
    with pytest.raises(gazetteer.GazetteerError) if errors else contextlib.nullcontext():
        world = gazetteer.open_campaign(folder)
        assert world.edition().hexes.keys() == world.edition(players=True).hexes.keys()


def test_new_writes_a_campaign_that_is_valid_and_never_overwrites(tmp_path):
    folder, seed = tmp_path / "new", 'a: "b" # {home} ü\n'
    world = gazetteer.new_campaign(folder, seed=seed, size="6x6", title="No: really")
    assert (world.seed, world.region.name, gazetteer.check(folder)) == (seed, "No: really", [])
    assert list(world.edition().notes)
    before = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    with pytest.raises(gazetteer.GazetteerError, match="never overwritten"):
        gazetteer.new_campaign(folder, seed=2, size="2x2")
    assert {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()} == before

    settings_file = folder / "campaign.yaml"
    lines = settings_file.read_text(encoding="utf-8").replace("# hexes", "hexes").replace("# party", "party")
    lines = lines.replace("# people", "people").replace("# factions", "factions").replace("# rumours", "rumours")
    settings_file.write_text(
        lines.replace("# players", "players").replace("#   ", "  ").replace("  Old name: New name", ""),
        encoding="utf-8",
    )
    assert first(gazetteer.open_campaign(folder), lambda place: place.name == "Greywater" and village(place))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("  0101: {text: Old, wet and cold}", "'wet and cold' has no value"),
        ("  0101:\n    text: Room #3 is cursed", "'#3' is read as a comment"),
        ("  0101:\n    name: #hashtag", "'#hashtag' is read as a comment"),
        ("  0101:\n    text: [[0102]] is near", "Quote the whole value"),
    ],
)
def test_text_that_yaml_would_cut_short_is_refused(campaign, typed, cause):
    [problem] = gazetteer.check(campaign(f"hexes: #mine\n{typed}\ntitle: Here #a comment\n"))
    assert cause in problem.message and not problem.warning
    assert problem.line == 4 + typed.count("\n")
