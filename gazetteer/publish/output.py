"""Writing a folder of output among files that may be the user's. Only what we wrote is replaced or removed."""

import hashlib
import os
import shutil
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gazetteer.errors import GazetteerError
from gazetteer.files import locked, write_file
from gazetteer.publish.manifest import MANIFEST, manifest_of, read_manifest
from gazetteer.publish.output_options import Files
from gazetteer.publish.separation import gm_file

_STAGE = ".gazetteer-stage"


def write_folder(folder: Path, files: Files, kind: str, *, players: bool, spare_changed: bool = False) -> list[str]:
    """Everything is written aside first and then moved in, so a failure leaves the last output whole.

    With `spare_changed`, a file of ours that the user has changed is left alone. Returns the names of those.
    """
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with locked(folder):
            try:
                return _write(folder, files, kind, players, spare_changed)
            finally:
                shutil.rmtree(folder / _STAGE, ignore_errors=True)
    except OSError as error:
        raise GazetteerError(f"Cannot write {folder}: {error.strerror}.") from error


def _write(folder: Path, files: Files, kind: str, players: bool, spare_changed: bool) -> list[str]:
    edition = "players" if players else "gm"
    held, ours = read_manifest(folder)
    if held and held != f"{edition} {kind}" and (held, players, spare_changed) != (f"gm {kind}", True, False):
        raise GazetteerError(f"{folder} holds another output ({held}). Choose another folder, or empty this one.")
    if players and (secret := gm_file(folder, ours)):
        raise GazetteerError(
            f"{secret} is the GM's, so the players' edition cannot go in {folder}. Choose another folder."
        )

    marks = {name: _mark(data) for name, data in files.items()}
    present = {name: _mark((folder / name).read_bytes()) for name in (*ours, *files) if (folder / name).exists()}
    theirs = [name for name, mark in present.items() if mark != marks.get(name) and mark not in ours.get(name, ())]
    if not spare_changed and (clash := next((name for name in theirs if name not in ours), None)):
        raise GazetteerError(
            f"{folder / clash} is not a file that Gazetteer wrote, so it is not replaced. Move it away."
        )
    spared = set(theirs if spare_changed else ())
    changed = [name for name in files if present.get(name) != marks[name] and name not in spared]

    stage = folder / _STAGE
    shutil.rmtree(stage, ignore_errors=True)
    stage.mkdir()
    for number, name in enumerate(changed):
        (stage / str(number)).write_bytes(files[name])
    for parent in {(folder / name).parent for name in changed}:
        parent.mkdir(parents=True, exist_ok=True)
    final = {name: [mark] for name, mark in marks.items()} | {name: ours.get(name, []) for name in spared}
    (stage / MANIFEST).write_bytes(manifest_of(f"{edition} {kind}", final))
    with _uninterrupted():
        # Until the last file is in, the manifest owns both the old and the new, so that a kill strands neither.
        both = {name: [*ours.get(name, ()), *final.get(name, ())] for name in (*ours, *final)}
        write_file(folder / MANIFEST, manifest_of(held or f"{edition} {kind}", both))
        for number, name in enumerate(changed):
            (stage / str(number)).replace(folder / name)
        for name in present.keys() - files.keys() - spared:
            (folder / name).unlink()
            with suppress(OSError):
                os.removedirs((folder / name).parent)
        (stage / MANIFEST).replace(folder / MANIFEST)
    return sorted(spared)


def _mark(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C or a polite kill takes effect when the block ends."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    caught: list[int] = []
    handlers = {s: signal.signal(s, lambda number, _: caught.append(number)) for s in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for again in caught[:1]:
            signal.raise_signal(again)
