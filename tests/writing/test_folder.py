"""Output goes among the user's files without harming them, and a failure leaves the last good output whole."""

import errno
import io
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

import gazetteer
from gazetteer.files import write_file
from gazetteer.writing import choose_target, write_output

OLD = {"index.html": b"old", "hexes/0101.html": b"one", "gods/secret.html": b"secret"}
NEW = {"index.html": b"new", "hexes/0101.html": b"uno"}


def write_folder(folder, files, name, *, players):
    return write_output(choose_target(Path("out"), name, folder, players=players), files)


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
    write_folder(tmp_path, OLD, "vault", players=False)
    for name in ("index.html", "gods/secret.html"):
        (tmp_path / name).write_bytes(b"edited")
    for _ in range(2):
        secret, index = write_folder(tmp_path, NEW, "vault", players=False)
        assert "secret.html has your changes" in secret and "index.html has your changes" in index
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
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell turns it off for a job in the background.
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


@pytest.fixture
def disk_that_ignores_case(tmp_path, monkeypatch):
    """Each call on a path under `tmp_path` gets the name that is there already, in whatever case."""

    def actual(path):
        if isinstance(path, int) or not Path(path).is_relative_to(tmp_path):
            return path
        found = tmp_path
        for part in Path(path).relative_to(tmp_path).parts:
            names = []
            with suppress(OSError):
                names = os.listdir(found)  # noqa: PTH208
            found /= next((name for name in names if name.casefold() == part.casefold()), part)
        return found

    for module, name in ((io, "open"), *((os, name) for name in ("stat", "lstat", "unlink", "mkdir", "rmdir"))):
        call = getattr(module, name)
        monkeypatch.setattr(module, name, lambda path, *a, call=call, **k: call(actual(path), *a, **k))
    monkeypatch.setattr(os, "replace", lambda old, new, call=os.replace: call(actual(old), actual(new)))


@pytest.mark.usefixtures("disk_that_ignores_case")
@pytest.mark.parametrize("text", [b"Beds.", b"The Inn has beds."])
def test_a_note_whose_name_changes_case_is_still_in_the_vault(tmp_path, text):
    write_folder(tmp_path, {"Notes/town/the inn.md": b"Beds."}, "vault", players=False)
    assert (tmp_path / "notes/TOWN/THE INN.md").read_bytes() == b"Beds."
    assert write_folder(tmp_path, {"Notes/Town/The Inn.md": text}, "vault", players=False) == []
    assert held(tmp_path) == {"Notes/Town/The Inn.md": text}

    (tmp_path / "Notes/Town/The Inn.md").write_bytes(b"Mine.")
    [message] = write_folder(tmp_path, {"Notes/Town/THE INN.md": text}, "vault", players=False)
    assert "has your changes" in message
    assert held(tmp_path) == {"Notes/Town/The Inn.md": b"Mine."}


def write_default(out, files):
    return write_output(choose_target(out, "site", None, players=True), files)


def test_a_changed_page_at_the_default_path_is_moved_aside_or_left(tmp_path):
    write_default(tmp_path, OLD)
    for name in ("index.html", "gods/secret.html"):
        (tmp_path / "players/site" / name).write_bytes(b"edited")
    moved, left = write_default(tmp_path, NEW)
    assert "index.html to" in moved and "secret.html has your changes" in left
    assert held(tmp_path / "players/site") == NEW | {"gods/secret.html": b"edited"}
    assert held(tmp_path / "set-aside") == {"site.old-1/index.html": b"edited"}


@pytest.mark.parametrize("spoil", [Path.unlink, lambda manifest: manifest.write_text("{")])
def test_a_default_site_without_its_manifest_is_moved_aside(tmp_path, spoil):
    font = {"assets/font.ttf": b"font"}
    write_default(tmp_path, OLD | font)
    (tmp_path / "players/site/CNAME").write_bytes(b"example")
    spoil(tmp_path / "players/site/.gazetteer.json")
    write_default(tmp_path, NEW | font)
    assert held(tmp_path / "players/site") == NEW | font | {"CNAME": b"example"}
    assert held(tmp_path / "set-aside/site.old-1") == OLD | font


def test_of_the_users_own_site_at_the_default_path_only_what_is_in_the_way_is_moved(tmp_path):
    for name in ("index.html", "about.html"):
        write_file(tmp_path / "players/site" / name, b"mine")
    write_default(tmp_path, NEW)
    assert held(tmp_path / "players/site") == NEW | {"about.html": b"mine"}
    assert held(tmp_path / "set-aside/site.old-1") == {"index.html": b"mine"}


def test_a_changed_page_in_a_campaign_stops_the_build(campaign):
    write_folder(site := campaign() / "wiki", OLD, "site", players=False)
    (site / "index.html").write_bytes(b"edited")
    with pytest.raises(gazetteer.GazetteerError, match="has been changed"):
        write_folder(site, NEW, "site", players=False)
    assert held(site) == OLD | {"index.html": b"edited"}


def test_a_changed_page_of_the_gms_is_neither_removed_nor_left_among_the_players(tmp_path):
    write_folder(tmp_path, OLD, "site", players=False)
    (tmp_path / "gods/secret.html").write_bytes(b"more secrets")
    with pytest.raises(gazetteer.GazetteerError, match="a page of the GM's"):
        write_folder(tmp_path, NEW, "site", players=True)
    assert held(tmp_path) == OLD | {"gods/secret.html": b"more secrets"}
