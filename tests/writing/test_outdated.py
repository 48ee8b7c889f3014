"""After a players' build, no output of ours at its default path holds what their edition has lost."""

import io
import shutil
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image
from worlds import first, wild

import gazetteer
from gazetteer.files import write_file

TINY = "seed: 7\nsize: 2x2\n"
PUBLIC = "---\nplayers: true\n---\nWelcome.\n\n"


def held(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def with_note(campaign):
    """Writes a players' note, and opens the campaign."""
    folder = campaign(world=TINY)

    def write(text):
        write_file(folder / "notes/Inn.md", (PUBLIC + text).encode())
        return gazetteer.open_campaign(folder)

    return write


def test_a_hex_that_is_hidden_again_is_recalled_and_one_that_is_searched_is_not(campaign):
    place = first(gazetteer.open_campaign(campaign()), wild)

    def build(known):
        world = gazetteer.open_campaign(campaign(f"players: {{know: nothing, {known}}}"))
        world.export("textmapper", players=True)
        return world

    build("seen: []").export("json", players=True)
    assert build(f"seen: [{place.id}]").messages == []
    site = (world := build(f"explored: [{place.id}]")).site(players=True)
    assert world.messages == []
    assert (site / f"hexes/{place.id}.html").exists()
    assert build(f"searched: [{place.id}]").messages == []
    build("seen: []")
    assert (site / "index.html").exists()
    assert not any(place.name.encode() in data for data in held(site.parent).values())


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("The reeve is a ghoul.", "The reeve is a baker."),
        ("The reeve is not a ghoul. The ghoul is a reeve.", "The reeve is not a reeve."),
        ("The reeve is a ghoul.", ""),
        ("The reeve is a ghoul.", "> [!secret]\n> The reeve is a ghoul."),
        ("## The ghoul\nHe eats.", "> [!secret] The ghoul\n\nHe eats."),
    ],
)
def test_any_lost_word_is_recalled_even_by_a_build_that_goes_elsewhere(with_note, tmp_path, before, after):
    export = with_note(before).export("json", players=True)
    assert b"ghoul" in export.read_bytes()
    (world := with_note(after)).export("textmapper", tmp_path / "elsewhere.txt", players=True)
    assert b"ghoul" not in export.read_bytes()
    assert [message for message in world.messages if message.startswith(f"Rebuilt {export}")]


def test_a_replaced_image_is_recalled(with_note, tmp_path):
    def build(colour, kind):
        Image.new("RGB", (9, 9), colour).save(tmp_path / "campaign/face.png")
        return with_note("![[face.png]]").export(kind, players=True)

    [image] = build("red", "obsidian").rglob("*.png")
    build("blue", "json")
    [image] = image.parent.glob("*.png")
    red, _, blue = Image.open(io.BytesIO(image.read_bytes())).convert("RGB").getpixel((4, 4))
    assert red < blue


def test_a_booklet_is_rebuilt_as_it_was_asked_for(with_note):
    booklet = with_note("The reeve is a ghoul.").book(players=True, paper="letter")
    with_note("The reeve is a baker.").export("json", players=True)
    with pypdfium2.PdfDocument(booklet) as document:
        assert round(document[0].get_width()) == 612
        text = "".join(page.get_textpage().get_text_range() for page in document)
    assert "is a baker" in text and "is a ghoul" not in text


def test_what_the_gm_named_or_changed_stays_and_is_called_out_of_date_only_if_it_is(with_note, tmp_path):
    world, players = with_note("The reeve is a ghoul."), tmp_path / "campaign/out/players"
    named = [world.export("json", path, players=True) for path in (players / "session-1.json", tmp_path / "sent.json")]
    changed, drawing = world.export("json", players=True), world.map(players=True)
    changed.write_bytes(changed.read_bytes() + b" ")
    drawing.write_bytes(b"my own drawing")
    before = {path: path.read_bytes() for path in (*named, changed, drawing)}
    for _ in range(2):
        (world := with_note("The reeve is a baker.")).export("textmapper", players=True)
        assert {path: path.read_bytes() for path in before} == before
        assert [message.partition(" is out of date")[0] for message in world.messages] == [*map(str, (*named, changed))]


def test_a_changed_note_stays_in_a_vault_that_is_rebuilt(with_note):
    vault = with_note("The reeve is a ghoul.").export("obsidian", players=True)
    [note] = vault.rglob("Inn.md")
    note.write_bytes(edited := note.read_bytes() + b"Mine.")
    (world := with_note("")).export("json", players=True)
    assert note.read_bytes() == edited
    assert f"{note} has your changes" in world.messages[-2]


def test_an_output_that_cannot_be_rebuilt_leaves_the_players_folder(with_note, tmp_path):
    theme = write_file(tmp_path / "campaign/themes/dusk/theme.yaml", b"palette: {accent: '#5b3a8c'}").parent
    world = with_note("The reeve is a ghoul.")
    site, _ = world.site(players=True, theme="dusk"), world.export("json", players=True, theme="dusk")
    shutil.rmtree(theme)
    (site / "index.html").write_bytes(b"mine")
    (world := with_note("")).export("textmapper", players=True)
    assert held(site)[Path("index.html")] == b"mine"
    assert "index.html has your changes" in " ".join(world.messages)
    assert not any(b"is a ghoul" in data for data in held(site.parent).values())
    assert b"is a ghoul" in (site.parents[1] / "set-aside/export-players.old-1.json").read_bytes()


@pytest.mark.parametrize("lost", ["ledger", "everything but the record of release 1.0"])
def test_an_output_that_is_not_in_the_ledger_is_rebuilt(with_note, lost):
    export = with_note("The reeve is a ghoul.").export("json", players=True)
    (export.parents[1] / ".gazetteer-players.json").write_text("[")
    if lost != "ledger":
        (export.parent / ".gazetteer-files.json").unlink()
        (export.parent / ".gazetteer-told.json").write_text('{"export-players.json": [[], []]}')
    drawing = write_file(export.with_name("map-players.svg"), b"my own drawing")
    with_note("").export("textmapper", players=True)
    assert b"is a ghoul" not in export.read_bytes()
    assert drawing.read_bytes() == b"my own drawing"


def test_a_copied_campaign_recalls_its_own_outputs(with_note, tmp_path):
    export = with_note("The reeve is a ghoul.").export("json", players=True)
    copy = shutil.copytree(tmp_path / "campaign", tmp_path / "copy")
    (copy / "notes/Inn.md").unlink()
    gazetteer.open_campaign(copy).export("textmapper", players=True)
    assert b"is a ghoul" in export.read_bytes()
    assert b"is a ghoul" not in (copy / "out/players/export-players.json").read_bytes()


def test_what_an_interrupted_build_wrote_is_recalled(with_note, campaign):
    def stop_at_the_players_map(doing, done, total):
        if b"is a ghoul" in export.read_bytes():
            raise KeyboardInterrupt

    campaign("formats: [json, map]", TINY)
    export = with_note("").export("json", players=True)
    (world := with_note("The reeve is a ghoul.")).progress = stop_at_the_players_map
    with pytest.raises(KeyboardInterrupt):
        world.build()
    with_note("").export("textmapper", players=True)
    assert b"is a ghoul" not in export.read_bytes()


def test_a_whole_build_makes_each_output_once(with_note, campaign):
    campaign("formats: [textmapper, json]", TINY)
    with_note("The reeve is a ghoul.").build()
    (world := with_note("")).build()
    assert world.messages == []
