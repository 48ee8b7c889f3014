"""Each export, read as the tool that it is for would read it."""

import io
import json
import math
import re
from dataclasses import replace
from pathlib import PurePosixPath
from xml.etree import ElementTree

import jsonschema
import pytest
import yaml
from PIL import Image

import gazetteer
from gazetteer.campaign.settings import Settings
from gazetteer.draw.region import RegionMap
from gazetteer.draw.svg import circle, path
from gazetteer.draw.theme import load_theme
from gazetteer.publish.exports import tabletop
from gazetteer.publish.exports.json import make_json
from gazetteer.publish.exports.obsidian import make_vault
from gazetteer.publish.exports.schema import export_schema, schema_of
from gazetteer.publish.exports.textmapper import make_textmapper
from gazetteer.publish.output_options import OutputOptions

ODD_NAME = '<b>Ж</b> & "x" [[y|z]] 5%% a=--'
CAMPAIGN = f"""\
title: CON
seed: 42
size: 6x6
hexes:
  0304: {{terrain: plains, name: '{ODD_NAME}', code: DED-BC, secret: The reeve is a heron.}}
  0405: {{terrain: marsh, code: (C)GD-A, ruin_age: forgotten}}
  0609: {{settlement: none}}
party:
  - {{player: first player, characters: [the engineer, the scout]}}
players:
  know: common
  seen: [0102]
  explored: [0304]
"""


@pytest.fixture(scope="module")
def look():
    return OutputOptions(load_theme("parchment"))


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    folder = tmp_path_factory.mktemp("campaign")
    (folder / "campaign.yaml").write_text(CAMPAIGN.replace("0609", "0606"), encoding="utf-8")
    (folder / "notes").mkdir()
    (folder / "notes/0304.md").write_text("See [[Timeline]].\n\n![[seal.png]]\n")
    (folder / "notes/Timeline.md").write_text("| Where |\n|---|\n| [[0304\\|here]] |\n")
    Image.new("RGB", (2, 2)).save(folder / "notes/seal.png")
    return gazetteer.open_campaign(folder)


@pytest.fixture(scope="module")
def vaults(world, look):
    return {players: make_vault(world.edition(players), look) for players in (False, True)}


@pytest.mark.parametrize("players", [False, True])
def test_json_passes_its_schema_and_links_only_to_hexes(world, players):
    text = make_json(world.edition(players))
    data, schema = json.loads(text), json.loads(export_schema())
    jsonschema.validate(data, schema)
    assert list(data) == [key for key in schema["properties"] if key != "seed" or not players]
    town = next(place for place in data["hexes"] if place["id"] == "0304")
    assert (town["settlement"]["name"], town["settlement"]["code"]) == (ODD_NAME, "DED-BC")
    assert (town["battlefield"] is None) == players
    assert not re.search(rb"\[\[(\w+:|\d+\]\])", text)
    town["traits"] = None
    assert not jsonschema.Draft202012Validator(schema).is_valid(data)


def test_an_editor_accepts_a_campaign_and_marks_its_mistakes(tmp_path):
    checker = jsonschema.Draft202012Validator(json.loads(schema_of(Settings)))

    def valid(text):
        return checker.is_valid(json.loads(json.dumps(yaml.safe_load(text))))

    gazetteer.new_campaign(tmp_path, seed=3, size="3x3")
    assert valid(CAMPAIGN)
    assert valid((tmp_path / "campaign.yaml").read_text(encoding="utf-8"))
    assert not any(map(valid, ["landscap: cards", "landscape: moon", "hexes: {0101: {ruin_age: new}}"]))


def drawn(edition):
    return (
        [
            (h.id, h.terrain, h.traits, h.name, h.site, (s := h.settlement) and replace(s, years=0, defenders=0))
            for h in edition.hexes.values()
        ],
        [(river.name, river.hexes, river.source, river.mouth) for river in edition.rivers],
        edition.roads,
        edition.waters,
    )


def read_back(edition, folder):
    (folder / "map.txt").write_bytes(make_textmapper(edition))
    again = gazetteer.roll(seed="another", map=folder / "map.txt")
    assert again.messages == []
    return again.edition()


@pytest.mark.parametrize("options", [{}, {"landscape": "temperate"}, {"size": "101x2"}])
def test_a_text_mapper_file_reads_back_the_same(options, tmp_path):
    edition = gazetteer.roll(seed=5, **options).edition()
    assert drawn(read_back(edition, tmp_path)) == drawn(edition)


def test_the_players_file_reads_back_with_what_they_know(world, tmp_path):
    known = world.edition(players=True)
    again = read_back(known, tmp_path)
    assert all(again.hexes[cell].terrain == h.terrain for cell, h in known.hexes.items() if h.terrain)
    assert again.hexes["0304"].name == ODD_NAME
    assert [h.id for h in again.hexes.values() if h.settlement] == [h.id for h in known.hexes.values() if h.settlement]
    (label,) = re.findall(r'^0304 [\w -]+ "([^"%]+)"$', make_textmapper(known).decode(), re.MULTILINE)
    assert ElementTree.fromstring(f"<text>{label}</text>").text == ODD_NAME


def test_squares_are_not_written_as_hexes():
    with pytest.raises(gazetteer.GazetteerError, match="squares"):
        make_textmapper(gazetteer.roll(seed=1, landscape="cards").edition())


@pytest.mark.parametrize("players", [False, True])
def test_every_link_in_the_vault_resolves(world, vaults, players):
    files = vaults[players]
    names = [PurePosixPath(file).name.removesuffix(".md") for file in files]
    assert len({name.casefold() for name in names}) == len(names) > len(world.edition(players).names)
    assert not [name for name in names if re.search(r'[#|^:\[\]<>"\\?*]|^con$', name, re.IGNORECASE)]
    for file, data in files.items():
        if file.endswith(".svg"):
            ElementTree.fromstring(data)
        elif file.endswith(".md"):
            _, properties, body = data.decode().split("---\n", 2)
            assert yaml.safe_load(properties)["tags"]
            links = [str(value) for key, value in yaml.safe_load(properties).items() if key != "aliases"]
            blocks = re.findall(r" (\^[\w-]+)$", body, re.MULTILINE)
            targets = {*names, *(f"#{block}" for block in blocks)}
            assert set(re.findall(r"\[\[(.*?)(?:\\?\||\]\])", " ".join([body, *links]))) <= targets, file
            assert not re.search(r"(?<!\\)<\w|%%", body), file


def test_a_note_has_its_secrets_as_callouts_and_the_gms_own_words(vaults):
    note = vaults[False]["Hexes/0304.md"].decode()
    assert re.search(r"^> \[!secret\].*\n> .*The reeve is a heron", note, re.MULTILINE)
    assert "![[0304 plan.svg]]" in note
    assert re.search(r"See \[\[Timeline \(note\)\|Timeline\]\]\.\n\n!\[\[\S+\.png\]\]", note)


def test_no_export_tells_the_players_a_secret(world, vaults):
    gm, known = world.edition(), world.edition(players=True)
    secrets = {
        words
        for place in gm.hexes.values()
        for passage in place.entry
        if passage.layer != "landmark"
        for words in re.findall(r"[a-z ]{40,}", passage.text)
    }
    secrets |= {h.name for h in gm.hexes.values() if h.settlement and not known.hexes[h.id].name}

    def told(edition):
        notes = (data for file, data in vaults[edition.players].items() if file.endswith((".md", ".svg")))
        text = b" ".join([make_json(edition), make_textmapper(edition), *notes]).decode()
        return {secret for secret in secrets if secret in text}

    assert told(gm) == secrets
    assert told(known) == set()


def test_a_changed_note_outlives_the_next_export(tmp_path):
    world = gazetteer.roll(seed=1, size="1x1")
    note = world.export("obsidian", tmp_path) / "Hexes/0101.md"
    note.write_text("Mine now.")
    gazetteer.roll(seed=2, size="1x1").export("obsidian", tmp_path)
    assert note.read_text() == "Mine now."


@pytest.mark.parametrize("left", [1, 2])
@pytest.mark.parametrize("kind", ["foundry", "roll20"])
def test_hex_centres_fall_on_the_tabletops_grid(kind, left, look, tmp_path, monkeypatch):
    """A dot is drawn over the middle of each hex, and looked for where the tabletop has that cell's."""
    (tmp_path / "map.txt").write_text("".join(f"{left + c:02}{r:02} water\n" for c in range(20) for r in (1, 2, 9)))
    edition, bare = gazetteer.roll(seed=1, map=tmp_path / "map.txt").edition(), RegionMap.bare

    def dotted(self):
        centres = map(edition.grid.centre, edition.grid.cells)
        dots = path((circle(complex(x, y) * self.scale, self.scale / 40) for x, y in centres), "#f0f")
        return replace(drawing := bare(self), body=drawing.body + dots)

    monkeypatch.setattr(RegionMap, "bare", dotted)
    data, numbers = tabletop.make_tabletop(edition, look, kind)
    image = Image.open(io.BytesIO(data))
    assert f"{image.width} x {image.height} pixels" in numbers
    across, down, first = (50 * math.sqrt(3), 100, left) if kind == "foundry" else (69.585, 79.689, 1)
    assert kind == "roll20" or f"(type {5 if left == 1 else 4})" in numbers
    for column, row in edition.grid.cells.values():
        at = (column - first + 2 / 3) * across, (row - column % 2 / 2) * down
        assert image.getpixel(tuple(map(int, at))) == (255, 0, 255)


@pytest.mark.parametrize(
    ("option", "foundry", "roll20"),
    [
        ("swap-even-odd", ["Columns - Odd", "462 x 350"], ["Hex (H)", "441 x 279"]),
        ("horizontal", ["Rows - Even", "550 x 289"], ["Hex (V)", "414 x 223"]),
        ("horizontal\noption swap-even-odd", ["Rows - Odd", "550 x 289"], ["Hex (V)", "414 x 290"]),
    ],
)
def test_the_tabletops_follow_a_maps_own_grid(option, foundry, roll20, look, tmp_path):
    (tmp_path / "map.txt").write_text(f"option {option}\n0101 water\n0503 water")
    edition = gazetteer.roll(seed=1, map=tmp_path / "map.txt").edition()
    for kind, expected in (("foundry", [*foundry, "Token Vision: off"]), ("roll20", roll20)):
        numbers = tabletop.make_tabletop(edition, look, kind)[1]
        assert all(words in numbers for words in expected), numbers


def test_a_heavy_picture_is_lightened_for_roll20(look, monkeypatch):
    monkeypatch.setattr(tabletop, "ROLL20_MOST_BYTES", 200_000)
    data, numbers = tabletop.make_tabletop(gazetteer.roll(seed=1, landscape="cards").edition(), look, "roll20")
    assert len(data) < 200_000
    assert "Square" in numbers
