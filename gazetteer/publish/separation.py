"""Keeping the editions apart on disk. A file of the GM's carries a mark, so it is known under any name."""

import os
import zlib
from collections.abc import Container
from contextlib import suppress
from pathlib import Path

from gazetteer.errors import GazetteerError
from gazetteer.publish.manifest import MANIFEST, read_manifest

_MARK = b"Gazetteer: for the GM alone"
_MARK_OF_JSON = b'"edition": "gm"'
_ENDS = 1024
"""The mark lies within this many bytes of one end."""
_PNG_HEADER = 33
_OWN_TO_A_GM = ("campaign.yaml", "region.json")


def marked(data: bytes) -> bytes:
    """Any output of one file, with the mark where its format keeps a comment. The JSON export names its edition."""
    if data.startswith(b"%PDF"):
        body, word, end = data.rpartition(b"startxref")
        return body + b"%" + _MARK + b"\n" + word + end
    if data.startswith(b"\x89PNG"):
        chunk = b"tEXtComment\0" + _MARK
        whole = (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
        return data[:_PNG_HEADER] + whole + data[_PNG_HEADER:]
    if data.startswith(b"<svg"):
        return data + b"<!-- " + _MARK + b" -->"
    return data if data.startswith(b"{") else data + b"# " + _MARK + b"\n"


def refuse_among_players(target: Path) -> None:
    """For an output of the GM's."""
    real = Path(os.path.realpath(target))
    for folder in real.parents:
        ours = folder.name == "players" and "out" in (folder.parent.name, folder.parent.parent.name)
        if ours or ((folder / MANIFEST).is_file() and read_manifest(folder)[0].startswith("players")):
            raise GazetteerError(
                f"{folder} is for the players' edition, not the GM's. Add --players, or choose another place."
            )


def gm_file(folder: Path, ours: Container[str]) -> Path | None:
    """Any file of the GM's that would survive a players' build in the folder, which replaces `ours`."""
    for parent, folders, names in os.walk(folder):
        folders[:] = (name for name in folders if not name.startswith("."))
        here = Path(parent)
        if here != folder and MANIFEST in names and read_manifest(here)[0].startswith("gm"):
            return here
        for path in (here / name for name in names):
            if path.relative_to(folder).as_posix() not in ours and _is_the_gms(path):
                return path
    return None


def _is_the_gms(path: Path) -> bool:
    """By its name as well as its mark, which another program may drop when it saves the file."""
    if path.name in _OWN_TO_A_GM or "-gm." in path.name:
        return True
    if path.is_file():
        with suppress(OSError), path.open("rb") as file:
            ends = file.read(_ENDS)
            file.seek(max(0, path.stat().st_size - _ENDS))
            return _MARK_OF_JSON in ends or _MARK in ends + file.read()
    return False
