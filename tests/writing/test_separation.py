"""No output of the GM's goes where it would be shared with the players'."""

import ast
import re
from pathlib import Path
from xml.etree import ElementTree

import pikepdf
import pytest
from PIL import Image

import gazetteer
from gazetteer.files import write_file
from gazetteer.location import make_location


@pytest.mark.parametrize("name", ["map.pdf", "map.png", "map.svg", "json.dat", "textmapper.txt"])
def test_a_file_of_the_gms_is_known_under_any_name(tmp_path, name):
    world, kind = gazetteer.roll(seed=7, size="3x3"), name.partition(".")[0]

    def write(players):
        path = tmp_path / name
        return world.map(path, players=players) if kind == "map" else world.export(kind, path, players=players)

    renamed = write(False).rename(tmp_path / "handout")
    with pytest.raises(gazetteer.GazetteerError, match="handout is the GM's"):
        world.site(tmp_path, players=True)
    renamed.unlink()
    write(True)
    assert (world.site(tmp_path, players=True) / "index.html").exists()
    with pytest.raises(gazetteer.GazetteerError, match="is for the players' edition"):
        write(False)


def test_a_labelled_file_is_still_sound(tmp_path):
    world = gazetteer.roll(seed=7, size="3x3")
    with pikepdf.open(world.map(tmp_path / "map.pdf"), attempt_recovery=False) as pdf:
        assert pdf.check_pdf_syntax() == []
    Image.open(world.map(tmp_path / "map.png")).verify()
    assert ElementTree.parse(world.map(tmp_path / "map.svg")).getroot().tag.endswith("svg")


def test_the_gms_edition_stays_out_of_the_players_folder(campaign):
    world = gazetteer.open_campaign(folder := campaign())
    for write in (world.map, world.site):
        with pytest.raises(gazetteer.GazetteerError, match="is for the players' edition"):
            write(folder / "out/players/handout.svg")
    assert not (folder / "out").exists()


class Silent:
    def tell(self, news):
        pass


def location_sheet(path, folder):
    file = write_file(
        folder / "town.yaml", b"size: 1\nseed: 7\nplayers: [{player: Ann}]\nkey: lake\nfeatures: [{name: wall}]\n"
    )
    make_location(file, Silent(), output=path, auto=True)


SHEETS = {
    "battlefield": lambda path, folder: gazetteer.battlefield(path, seed=1),
    "hex": lambda path, folder: gazetteer.roll(seed=7, size="1x1", water=0).battlefield("0101", path),
    "map": lambda path, folder: gazetteer.roll(seed=7, size="1x1").map(path),
    "location": location_sheet,
}


@pytest.mark.parametrize("write", SHEETS.values(), ids=SHEETS)
def test_every_command_keeps_to_the_same_guards(campaign, tmp_path, write):
    folder = campaign()
    with pytest.raises(gazetteer.GazetteerError, match="is for the players' edition"):
        write(folder / "out/players/b.svg", tmp_path)
    assert not (folder / "out").exists()
    drawing = write_file(folder / "art/b.svg", b"mine")
    with pytest.raises(gazetteer.GazetteerError, match="not replaced"):
        write(drawing, tmp_path)
    assert drawing.read_bytes() == b"mine"
    write(tmp_path / "wiki/handout.svg", tmp_path)
    with pytest.raises(gazetteer.GazetteerError, match=r"handout\.svg is the GM's"):
        gazetteer.roll(seed=7, size="1x1").site(tmp_path / "wiki", players=True)


def test_neither_edition_goes_round_the_other(tmp_path):
    world = gazetteer.roll(seed=7, size="1x1")
    world.site(tmp_path / "wiki/docs", players=True)
    for write in (world.site, lambda path: world.export("obsidian", path)):
        with pytest.raises(gazetteer.GazetteerError, match="docs holds the players' edition"):
            write(tmp_path / "wiki")
    world.site(tmp_path / "private")
    with pytest.raises(gazetteer.GazetteerError, match="private holds the GM's edition"):
        world.site(tmp_path / "private/docs", players=True)

    (tmp_path / "wiki/.git").mkdir()
    with pytest.raises(gazetteer.GazetteerError, match="docs holds the players' edition"):
        world.export("json", tmp_path / "wiki/gm/all.json")
    assert sorted(path.name for path in (tmp_path / "wiki").iterdir()) == [".git", "docs"]


def test_the_players_folder_is_known_when_empty_and_through_a_link(campaign, tmp_path):
    world = gazetteer.open_campaign(folder := campaign(world="seed: 7\nsize: 1x1\n"))
    (folder / "out/players").mkdir(parents=True)
    (tmp_path / "link").symlink_to(folder / "out/players")
    for path in (folder / "out/players", folder / "out", tmp_path / "link/site", folder / "OUT/Players/site"):
        with pytest.raises(gazetteer.GazetteerError, match="the players' edition"):
            world.site(path)


def test_only_the_writing_package_writes_an_output():
    """The others that write keep a campaign's own files, or the cache."""
    root, writes = Path(gazetteer.__file__).parent, re.compile("write_(file|bytes|text)")
    writers = {
        path.relative_to(root).parts[0]
        for path in root.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and writes.fullmatch(ast.unparse(node.func).rpartition(".")[2])
    }
    assert writers == {"writing", "campaign", "store", "cache.py"}
