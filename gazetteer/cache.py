"""Results kept between runs, by a key made from everything that they depend on.

The cache only ever saves time: an entry that is missing, damaged or cannot be written is made again.
"""

import hashlib
import os
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

from gazetteer.errors import GazetteerError
from gazetteer.files import write_file

LIMIT = 300 * 1024 * 1024
_CHECKSUM_BYTES = hashlib.sha256().digest_size
_bytes_until_trim = Counter[Path]()
"""The bytes that this run may add to a cache before it is trimmed again."""


def folder() -> Path:
    if chosen := os.environ.get("GAZETTEER_CACHE_DIR"):
        return Path(chosen)
    return user_cache_path("gazetteer", appauthor=False)


def _digest(parts: Iterable[str | bytes]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        data = part.encode() if isinstance(part, str) else part
        digest.update(b"%d:" % len(data))
        digest.update(data)
    return digest.hexdigest()


def stamp(installed: Path, suffix: str) -> str:
    """A digest of the names, sizes and times of our installed files of one kind, which is quicker than reading them."""
    files = sorted(f"{parent}/{n}" for parent, _, names in os.walk(installed) for n in names if n.endswith(suffix))
    return _digest(f"{file} {(status := os.stat(file)).st_size} {status.st_mtime_ns}" for file in files)  # noqa: PTH116


@cache
def _program() -> str:
    return stamp(Path(__file__).parent, ".py")


def key(*inputs: str | bytes) -> str:
    """A key for these inputs under this version of the program."""
    return _digest((_program(), *inputs))


def load(name: str) -> bytes | None:
    path = folder() / f"{name}.entry"
    with suppress(OSError):
        entry = path.read_bytes()
        if hashlib.sha256(entry[_CHECKSUM_BYTES:]).digest() == entry[:_CHECKSUM_BYTES]:
            os.utime(path)
            return entry[_CHECKSUM_BYTES:]
    return None


def store(name: str, data: bytes) -> None:
    """Listing the cache is slow, so a run trims it at its first write, and after each tenth of the limit."""
    with suppress(GazetteerError, OSError):
        write_file(folder() / f"{name}.entry", hashlib.sha256(data).digest() + data, durable=False)
        _bytes_until_trim[folder()] -= _CHECKSUM_BYTES + len(data)
        if _bytes_until_trim[folder()] < 0:
            _bytes_until_trim[folder()] = LIMIT // 10
            _trim(LIMIT - LIMIT // 10)


def _trim(size: int) -> None:
    """Drop the entries that have gone longest unused."""
    entries = sorted(((path.stat(), path) for path in folder().glob("*.entry")), key=lambda entry: -entry[0].st_mtime)
    for status, path in entries:
        size -= status.st_size
        if size < 0:
            path.unlink(missing_ok=True)


def cached(name: str, make: Callable[[], bytes]) -> bytes:
    data = load(name)
    if data is None:
        store(name, data := make())
    return data
