"""Keeps the two editions apart on disk. A file of the GM's carries a label, so that it is known under any name."""

import os
import zlib
from collections.abc import Container, Iterator
from contextlib import suppress
from pathlib import Path

from gazetteer.campaign.paths import CHRONICLE, SETTINGS
from gazetteer.errors import GazetteerError
from gazetteer.store import file as store
from gazetteer.writing.manifest import FOLDER_MANIFEST, read_manifest

_LABEL = b"Gazetteer: for the GM alone"
_LABEL_OF_JSON = b'"edition": "gm"'
_ENDS = 1024
"""The label lies within this many bytes of one end."""
_PNG_HEADER = 33
_GM_FILE_NAMES = (SETTINGS, CHRONICLE, store.NAME)


def with_gm_label(data: bytes) -> bytes:
    """The label goes where the format keeps a comment. The JSON export already names its edition."""
    if data.startswith(b"%PDF"):
        body, word, end = data.rpartition(b"startxref")
        return b"".join((body, b"%", _LABEL, b"\n", word, end))
    if data.startswith(b"\x89PNG"):
        chunk = b"tEXtComment\0" + _LABEL
        whole = (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
        return data[:_PNG_HEADER] + whole + data[_PNG_HEADER:]
    if data.startswith(b"<svg"):
        return data + b"<!-- " + _LABEL + b" -->"
    return data if data.startswith(b"{") else data + b"# " + _LABEL + b"\n"


def folders_above(path: Path) -> list[Path]:
    """Nearest first: those of the path as it is typed, then those of where its links lead."""
    return list(dict.fromkeys((*Path(os.path.abspath(path)).parents, *Path(os.path.realpath(path)).parents)))  # noqa: PTH100


def refuse_among_players(path: Path, *, check_repository: bool) -> None:
    """An output of the GM's goes neither inside a folder of the players' nor round one.

    With `check_repository`, nor does it go in a Git repository whose `docs/` is a players' site, as for GitHub Pages.
    """
    for folder in (*folders_above(path), Path(os.path.realpath(path))):
        if _is_for_players(folder):
            raise GazetteerError(
                f"{folder} is for the players' edition, not the GM's. Choose another folder, or their edition."
            )
    repository = next((folder for folder in folders_above(path) if os.path.lexists(folder / ".git")), None)
    published = [repository / "docs"] if repository and check_repository else []
    for folder in (*published, *(folder for folder, _ in _walk(path))):
        if _is_for_players(folder):
            raise GazetteerError(
                f"{folder} holds the players' edition, and the GM's would be published with it. Choose another folder."
            )


def refuse_inside_gms(path: Path) -> None:
    """For a site or vault of the players', which would be published with the GM's round it."""
    for folder in folders_above(path):
        if read_manifest(folder).holds.startswith("gm"):
            raise GazetteerError(
                f"{folder} holds the GM's edition, so the players' cannot go inside it. Choose another folder."
            )


def find_gm_file(folder: Path, replaced: Container[str]) -> Path | None:
    """A file or folder of the GM's that would still be in the folder after a players' build there."""
    for here, names in _walk(folder):
        if here != folder and FOLDER_MANIFEST in names and read_manifest(here).holds.startswith("gm"):
            return here
        for path in (here / name for name in names):
            if path.relative_to(folder).as_posix() not in replaced and _is_the_gms(path):
                return path
    return None


def visible_files(folder: Path) -> list[str]:
    paths = (here / name for here, names in _walk(folder) for name in names if not name.startswith("."))
    return sorted(path.relative_to(folder).as_posix() for path in paths)


def _walk(folder: Path) -> Iterator[tuple[Path, list[str]]]:
    """Each folder with the names of its files, but for hidden folders such as `.git`."""
    for parent, folders, names in os.walk(folder):
        folders[:] = (name for name in folders if not name.startswith("."))
        yield Path(parent), names


def _is_for_players(folder: Path) -> bool:
    """`out/players`, `out/seed-42/players`, or any folder that holds their site or vault."""
    name, parent, above = (part.name.casefold() for part in (folder, folder.parent, folder.parent.parent))
    is_default = name == "players" and (parent == "out" or (above == "out" and parent.startswith("seed-")))
    return is_default or read_manifest(folder).holds.startswith("players")


def _is_the_gms(path: Path) -> bool:
    """By its name as well as its label, which another program may drop when it saves the file."""
    if path.name in _GM_FILE_NAMES or "-gm." in path.name:
        return True
    if path.is_file():
        with suppress(OSError), path.open("rb") as file:
            ends = file.read(_ENDS)
            file.seek(max(0, path.stat().st_size - _ENDS))
            return _LABEL_OF_JSON in ends or _LABEL in ends + file.read()
    return False
