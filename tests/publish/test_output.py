"""Output goes among the user's files without harming them, and a failure leaves the last good output whole."""

import errno
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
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
