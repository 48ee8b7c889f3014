"""The hidden files that record which files of a folder we wrote, each with digests of what we wrote in it."""

import hashlib
import json
import os
from dataclasses import dataclass, field
from pathlib import Path

FOLDER_MANIFEST = ".gazetteer.json"
"""In a site or a vault."""
FILES_MANIFEST = ".gazetteer-files.json"
"""Beside outputs of one file each."""


@dataclass(frozen=True)
class Manifest:
    """`holds` is an edition and a kind of output, such as `players site`. It is empty if there is no manifest."""

    holds: str = ""
    files: dict[str, list[str]] = field(default_factory=dict)
    damaged: bool = False

    def dump(self) -> bytes:
        return json.dumps({"holds": self.holds, "files": self.files}, indent=0, sort_keys=True).encode()


def read_manifest(folder: Path, name: str = FOLDER_MANIFEST) -> Manifest:
    """It may come from a stranger, so a name that leads out of the folder is dropped."""
    if not os.path.isfile(folder / name):  # noqa: PTH113  Unlike Path.is_file, this never raises.
        return Manifest()
    try:
        data, root = json.loads((folder / name).read_bytes()), folder.resolve()
        files = {
            file: list(digests)
            for file, digests in data["files"].items()
            if ".." not in file.split("/") and (root / file).is_relative_to(root)
        }
        return Manifest(str(data["holds"]), files)
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return Manifest(damaged=True)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def digest_on_disk(path: Path) -> str | None:
    """None if nothing is there. A link or a folder is never what we wrote, and gets a digest that matches nothing."""
    if not os.path.lexists(path):
        return None
    return digest(path.read_bytes()) if path.is_file() and not path.is_symlink() else "not a file"


def is_ours(path: Path) -> bool:
    """For an output of one file: whether we wrote it, and nobody has changed it."""
    return digest_on_disk(path) in read_manifest(path.parent, FILES_MANIFEST).files.get(path.name, ())


def not_replaced(path: Path) -> str:
    return (
        f"{path} is not a file that Gazetteer wrote, or has been changed since, so it is not replaced. "
        "Move it away, or choose another place."
    )
