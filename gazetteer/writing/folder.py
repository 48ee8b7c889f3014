"""Writing a site or a vault into a folder that may also hold the user's files."""

import os
import shutil
import signal
import threading
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gazetteer.errors import GazetteerError
from gazetteer.files import locked, write_file
from gazetteer.publish.addresses import RECORD, with_old_addresses
from gazetteer.publish.output_options import Files
from gazetteer.writing.aside import move_aside, move_files_aside, moved_message
from gazetteer.writing.manifest import FOLDER_MANIFEST, Manifest, digest, digest_on_disk, not_replaced, read_manifest
from gazetteer.writing.separation import find_gm_file, visible_files
from gazetteer.writing.target import Target

_STAGE = ".gazetteer-stage"


def write_folder(target: Target, files: Files, *, keep_changed: bool) -> list[str]:
    """Everything is written to a hidden folder first and then moved in, so a failure leaves the last output whole."""
    folder, messages = target.path, []
    if target.aside and os.path.lexists(folder) and not folder.is_dir():
        messages.append(moved_message(folder, move_aside(folder, target.aside)))
    folder.mkdir(parents=True, exist_ok=True)
    with locked(folder):
        try:
            return messages + _update(target, files, keep_changed)
        finally:
            shutil.rmtree(folder / _STAGE, ignore_errors=True)


def unchanged_files(folder: Path) -> list[str]:
    """Those that we wrote and nobody has changed."""
    return [name for name, digests in read_manifest(folder).files.items() if digest_on_disk(folder / name) in digests]


def kept_message(path: Path) -> str:
    return f"{path} has your changes in it, and was left as it is. It may be out of date."


def _update(target: Target, files: Files, keep_changed: bool) -> list[str]:
    folder, old = target.path, read_manifest(target.path)
    holds = f"{'players' if target.players else 'gm'} {target.name}"
    _refuse_another_output(target, old, holds)
    if RECORD in files and old.holds == holds and RECORD in (published := set(unchanged_files(folder))):
        files = with_old_addresses(files, (folder / RECORD).read_bytes(), published)

    wanted = {name: digest(data) for name, data in files.items()}
    written = {(_folded(name), each) for name, digests in old.files.items() for each in digests}
    written.update((_folded(name), each) for name, each in wanted.items())
    found = {name: each for name in (*old.files, *files) if (each := digest_on_disk(folder / name))}
    theirs = {name for name, each in found.items() if (_folded(name), each) not in written}
    if target.players and old.holds.startswith("gm") and (left := theirs - files.keys()):
        raise GazetteerError(f"{folder / min(left)} is a page of the GM's, with changes in it. Choose another folder.")

    in_the_way = [] if keep_changed else sorted(theirs & files.keys())
    kept = theirs.difference(in_the_way)
    if target.aside is None:
        if refused := [name for name in in_the_way if name not in old.files or target.protected]:
            raise GazetteerError(not_replaced(folder / refused[0]))
        in_the_way = []
    elif in_the_way and not old.holds and found.keys() - theirs:
        # Some files are just as we write them, so this is an earlier site that has lost its manifest. Any page of it
        # may hold what is now hidden. A file with no suffix, such as CNAME, is not a page.
        in_the_way = [name for name in visible_files(folder) if Path(name).suffix]

    # Where a disk ignores case, removing `the inn.md` also removes `The Inn.md`, which must then be written again.
    obsolete = found.keys() - files.keys() - kept
    gone = set(map(_folded, (*obsolete, *in_the_way)))
    new = {
        name: files[name] for name in files.keys() - kept if found.get(name) != wanted[name] or _folded(name) in gone
    }
    final = {name: [each] for name, each in wanted.items()} | {name: old.files.get(name, []) for name in kept}
    _stage(folder / _STAGE, new.values(), Manifest(holds, final))

    messages = []
    with _uninterrupted():
        if target.aside and in_the_way:
            moved = move_files_aside(folder, in_the_way, target.aside)
            more = f" and {len(in_the_way) - 1} more" * (len(in_the_way) > 1)
            messages.append(moved_message(f"{folder / in_the_way[0]}{more}", moved))
        # Until the last file is in, the manifest lists the old and the new, so that both are still ours after a kill.
        both = {name: [*old.files.get(name, ()), *final.get(name, ())] for name in (*old.files, *final)}
        write_file(folder / FOLDER_MANIFEST, Manifest(old.holds or holds, both).dump())
        _swap_in(folder, obsolete, new)
    return messages + [kept_message(folder / name) for name in {_folded(name): name for name in sorted(kept)}.values()]


def _refuse_another_output(target: Target, old: Manifest, holds: str) -> None:
    """No output replaces one of another kind or edition, except that the players' site may replace the GM's."""
    folder = target.path
    if old.damaged and target.aside is None:
        raise GazetteerError(
            f"{folder / FOLDER_MANIFEST} is damaged, so our files cannot be told from yours. Empty the folder."
        )
    if old.holds not in ("", holds) and (old.holds, holds) != ("gm site", "players site"):
        raise GazetteerError(f"{folder} holds another output ({old.holds}). Choose another folder, or empty this one.")
    if target.players and (secret := find_gm_file(folder, old.files)):
        raise GazetteerError(
            f"{secret} is the GM's, so the players' edition cannot go in {folder}. Choose another folder."
        )


def _stage(stage: Path, contents: Iterable[bytes], manifest: Manifest) -> None:
    shutil.rmtree(stage, ignore_errors=True)
    stage.mkdir()
    for number, data in enumerate(contents):
        (stage / str(number)).write_bytes(data)
    (stage / FOLDER_MANIFEST).write_bytes(manifest.dump())


def _swap_in(folder: Path, obsolete: Iterable[str], staged: Iterable[str]) -> None:
    for name in obsolete:
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):
            os.removedirs((folder / name).parent)
    for number, name in enumerate(staged):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / _STAGE / str(number)).replace(folder / name)
    (folder / _STAGE / FOLDER_MANIFEST).replace(folder / FOLDER_MANIFEST)


def _folded(name: str) -> str:
    """The same for names that macOS or Windows would take for one file."""
    return unicodedata.normalize("NFC", name).casefold()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C or SIGTERM takes effect only when the block ends."""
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
