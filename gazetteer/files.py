"""Where our own files are, and how output is written so that a failure leaves the last good one whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.resources import files
from itertools import count
from pathlib import Path

from filelock import FileLock

from gazetteer.errors import GazetteerError


def shipped(folder: str) -> Path:
    """Our own `content`, `templates` or `themes`."""
    return Path(str(files(f"gazetteer.{folder}")))


def inside(folder: Path, named: str | Path) -> Path:
    """The path, if it stays within the folder once `..` and links are followed."""
    path = folder / str(named).replace("\\", "/")
    try:
        within = path.resolve().is_relative_to(folder.resolve())
    except (OSError, ValueError, RuntimeError):
        within = False
    if not within:
        raise GazetteerError(f"'{named}' is outside the campaign folder, so it is not read. Copy it in.")
    return path


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """An error of the disk within the block becomes a message for the user that names this path."""
    try:
        yield
    except OSError as error:
        raise GazetteerError(f"Cannot write {path}: {error.strerror}.") from error


def write_file(path: Path, data: bytes, *, durable: bool = True) -> Path:
    """Write beside the target, then rename. A `durable` file is whole even after a power cut."""
    beside = path.parent / f".{os.urandom(6).hex()}.part"
    with writing_to(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with beside.open("xb") as file:
                file.write(data)
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            beside.replace(path)
        finally:
            beside.unlink(missing_ok=True)
    return path


def free_old_name(path: Path, folder: Path) -> Path:
    """For `map.svg`, this is `map.old-1.svg` in the folder, or the first such name that is free."""
    paths = (folder / f"{path.stem}.old-{number}{path.suffix}" for number in count(1))
    return next(free for free in paths if not os.path.lexists(free))


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Other runs that lock the folder wait for the block to end. A folder that cannot be written needs no lock."""
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        yield
        return
    lock = FileLock(path := folder / ".gazetteer-lock")
    with writing_to(folder):
        lock.acquire()
    try:
        yield
    finally:
        with suppress(OSError):
            path.unlink()
        lock.release()
