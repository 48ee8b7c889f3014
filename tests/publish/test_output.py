"""Output goes among the user's files without harming them, and a failure leaves the last good output whole."""

import errno
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import pikepdf
import pytest
from PIL import Image
from worlds import first, wild

import gazetteer
from gazetteer import cache
from gazetteer.files import write_file
from gazetteer.publish.output import write_folder

OLD = {"index.html": b"old", "hexes/0101.html": b"one", "gods/secret.html": b"secret"}
NEW = {"index.html": b"new", "hexes/0101.html": b"uno"}


def held(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != ".gazetteer.json")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_only_our_own_files_are_replaced_or_removed(tmp_path):
    theirs = {".git/config": b"git", "CNAME": b"example", "hexes/mine.txt": b"mine"}
    for name, data in theirs.items():
        write_file(tmp_path / name, data)
    write_folder(tmp_path, OLD, "site", players=False)
    write_folder(tmp_path, NEW, "site", players=True)
    assert held(tmp_path) == NEW | theirs
    assert not (tmp_path / "gods").exists()


def test_a_users_file_of_the_same_name_stops_the_build(tmp_path):
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(gazetteer.GazetteerError, match="not a file that Gazetteer wrote"):
        write_folder(tmp_path, NEW, "site", players=False)
    assert held(tmp_path) == {"index.html": b"mine"}


def test_the_two_editions_are_never_mixed(tmp_path):
    write_file(tmp_path / "book/gazetteer-gm.pdf", b"secrets")
    write_folder(tmp_path / "nested/site", OLD, "site", players=False)
    write_folder(tmp_path / "vault", OLD, "vault", players=False)
    write_folder(tmp_path / "public", NEW, "site", players=True)
    for name, players in (("book", True), ("nested", True), ("vault", True), ("public", False)):
        before = held(tmp_path / name)
        with pytest.raises(gazetteer.GazetteerError, match="another folder"):
            write_folder(tmp_path / name, NEW, "site", players=players)
        assert held(tmp_path / name) == before


def test_a_changed_note_is_spared_for_good(tmp_path):
    write_folder(tmp_path, OLD, "vault", players=False, spare_changed=True)
    for name in ("index.html", "gods/secret.html"):
        (tmp_path / name).write_bytes(b"edited")
    for _ in range(2):
        assert write_folder(tmp_path, NEW, "vault", players=False, spare_changed=True) == [
            "gods/secret.html",
            "index.html",
        ]
    assert held(tmp_path) == {"index.html": b"edited", "gods/secret.html": b"edited", "hexes/0101.html": b"uno"}


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
def test_a_full_disk_or_ctrl_c_leaves_the_last_output(tmp_path, monkeypatch, failure):
    write_folder(tmp_path, OLD, "site", players=False)
    write_bytes = Path.write_bytes

    def fail(*_):
        raise failure

    monkeypatch.setattr(Path, "write_bytes", lambda path, data: fail() if data == b"uno" else write_bytes(path, data))
    monkeypatch.setattr(os, "fsync", fail)
    for write in (
        lambda: write_folder(tmp_path, NEW, "site", players=False),
        lambda: write_file(tmp_path / "index.html", b"new"),
    ):
        with pytest.raises((gazetteer.GazetteerError, KeyboardInterrupt)):
            write()
        assert held(tmp_path) == OLD


def test_ctrl_c_while_files_move_in_waits_until_they_are_all_in(tmp_path, monkeypatch):
    write_folder(tmp_path, OLD, "site", players=False)
    move = Path.replace
    monkeypatch.setattr(Path, "replace", lambda path, to: (signal.raise_signal(signal.SIGINT), move(path, to)))
    with pytest.raises(KeyboardInterrupt):
        write_folder(tmp_path, NEW, "site", players=False)
    assert held(tmp_path) == NEW


def test_builds_at_once_leave_one_whole_output(tmp_path):
    sites = [{f"{n}/{page}.html": b"%d" % n for page in range(60)} | {"index.html": b"%d" % n} for n in range(6)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda files: write_folder(tmp_path, files, "site", players=False), sites))
    assert held(tmp_path) in sites


def test_what_is_hidden_again_leaves_the_players_folder(campaign):
    place = first(gazetteer.open_campaign(campaign()), wild)
    shown = gazetteer.open_campaign(campaign(f"players: {{know: nothing, explored: [{place.id}]}}"))
    export, site = shown.export("json", players=True), shown.site(players=True)
    assert (site / f"hexes/{place.id}.html").exists()
    gazetteer.open_campaign(campaign(f"players: {{know: nothing, searched: [{place.id}]}}")).site(players=True)
    assert export.exists()
    gazetteer.open_campaign(campaign("players: {know: nothing}")).site(players=True)
    assert not any(place.name.encode() in data for data in held(site.parent).values())
    assert not export.exists()


def test_an_output_never_lands_on_the_campaigns_own_files(campaign):
    world = gazetteer.open_campaign(folder := campaign())
    for name in ("region.json", "campaign.yaml", "notes/export.json"):
        with pytest.raises(gazetteer.GazetteerError, match="read from there"):
            world.export("json", folder / name)


def test_the_cache_rebuilds_a_damaged_entry_and_keeps_to_its_limit(tmp_path, monkeypatch):
    monkeypatch.setenv("GAZETTEER_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(cache, "LIMIT", 3500)
    assert cache.cached("a", lambda: b"first") == cache.cached("a", lambda: b"second") == b"first"
    entry = next(tmp_path.iterdir())
    entry.write_bytes(entry.read_bytes()[:-1])
    assert cache.cached("a", lambda: b"again") == b"again"
    (tmp_path / "mine.txt").write_bytes(b"x" * 9000)
    for number in range(9):
        cache.store(str(number), b"x" * 1000)
    assert sum(path.stat().st_size for path in tmp_path.glob("*.entry")) <= 3500
    assert (tmp_path / "mine.txt").exists()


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


def test_a_marked_file_is_still_sound(tmp_path):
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


def test_a_correction_recalls_nothing_but_a_line_made_secret_does(campaign):
    note = (folder := campaign()) / "notes/Inn.md"

    def told(text, kind):
        write_file(note, f"---\nplayers: true\n---\nWelcome.\n\n{text}".encode())
        world = gazetteer.open_campaign(folder)
        return world.export(kind, players=True), world.messages

    vault, _ = told("We slept at teh inn.", "obsidian")
    assert told("We slept at the inn.", "json")[1] == []
    told("We slept at the inn.", "obsidian")
    [changed] = vault.rglob("Inn.md")
    changed.write_text(changed.read_text("utf-8") + "Mine.", "utf-8")
    removed, stays = told("> [!secret]\n> We slept at the inn.", "json")[1]
    assert f"Removed {vault}" in removed and f"{changed} has your changes" in stays
    assert list(held(vault).values()) == [changed.read_bytes()]


@pytest.mark.parametrize("now", ["", "> [!secret]\n> Our reeve is really a ghoul."])
def test_a_line_that_is_deleted_or_reworded_as_a_secret_is_recalled(campaign, now):
    note, outputs = (folder := campaign()) / "notes/Inn.md", []
    for text, kind in (("The reeve is a ghoul.", "json"), (now, "textmapper")):
        write_file(note, f"---\nplayers: true\n---\nWelcome.\n\n{text}".encode())
        outputs.append(gazetteer.open_campaign(folder).export(kind, players=True))
    assert [path.exists() for path in outputs] == [False, True]
