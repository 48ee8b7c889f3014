"""The record of a world's players' outputs: where each is, how it was made, and what the edition then said.

It is kept in `out/`, beside the players' folder and not in it, since that folder gets shared.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import ValidationError

from gazetteer.errors import GazetteerError
from gazetteer.files import locked, write_file
from gazetteer.packs.convert import adapter
from gazetteer.publish.output_options import Files
from gazetteer.writing.manifest import digest

_FILE = ".gazetteer-players.json"


@dataclass(frozen=True)
class Request:
    """Enough to make an output again: its kind, such as `booklet`, and the output options that were given."""

    kind: str
    options: tuple[tuple[str, str], ...] = ()


@dataclass
class Entry:
    """`edition` is a key of the ledger's editions. It and `digest` are empty if we do not know what the output holds.

    `outdated` is set once a rebuild is known to give other bytes.
    """

    request: Request | None
    at_default_path: bool
    digest: str = ""
    edition: str = ""
    outdated: bool = False


@dataclass
class Ledger:
    """`outputs` are by path from the folder above `out/`, or by full path. `editions` are sets of fingerprints."""

    outputs: dict[str, Entry] = field(default_factory=dict)
    editions: dict[str, list[str]] = field(default_factory=dict)

    def add_edition(self, fingerprints: frozenset[str]) -> str:
        listed = sorted(fingerprints)
        self.editions[key := digest("".join(listed).encode())] = listed
        return key


@contextmanager
def open_ledger(out: Path) -> Iterator[Ledger]:
    """It is saved when the block ends. One that is missing or damaged is read as empty."""
    try:
        out.mkdir(parents=True, exist_ok=True)
        with locked(out):
            ledger = Ledger()
            with suppress(FileNotFoundError, ValidationError):
                ledger = adapter(Ledger).validate_json((out / _FILE).read_bytes())
            yield ledger
            used = {entry.edition for entry in ledger.outputs.values()}
            ledger.editions = {key: listed for key, listed in ledger.editions.items() if key in used}
            write_file(out / _FILE, adapter(Ledger).dump_json(ledger))
    except OSError as error:
        raise GazetteerError(f"Cannot write {error.filename or out}: {error.strerror}.") from error


def default_key(name: str, out: Path) -> str:
    return f"{out.name}/players/{name}"


def key_of(path: Path, out: Path) -> str:
    """Relative where it can be, so that a campaign can be moved or copied."""
    full, root = Path(os.path.realpath(path)), os.path.realpath(out.parent)
    return (full.relative_to(root) if full.is_relative_to(root) else full).as_posix()


def digest_of(output: bytes | Files) -> str:
    if isinstance(output, bytes):
        return digest(output)
    return digest("".join(f"{name}\0{digest(output[name])}" for name in sorted(output)).encode())
