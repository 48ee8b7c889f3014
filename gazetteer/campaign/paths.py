"""Where a campaign reads and writes. It may come from a stranger, so it reads nothing outside its own folder."""

import os
import re
from pathlib import Path
from zlib import crc32

from gazetteer.errors import GazetteerError

_INPUTS = ("campaign.yaml", "region.json", "notes", "packs", "themes", "templates")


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


def own_folder(folder: Path | None, name: str) -> Path | None:
    """A campaign's own `themes` or `templates`, if it has them and nothing in them leads outside."""
    if folder is None or not (folder / name).is_dir():
        return None
    for path in (folder / name, *(folder / name).rglob("*")):
        inside(folder, path.relative_to(folder))
    return folder / name


def output_path(
    folder: Path | None, own_map: str | None, seed: str, chosen: str | os.PathLike[str] | None, name: str, players: bool
) -> Path:
    """The path that the user chose, if it is none of the campaign's inputs; or `name` in its edition's folder."""
    edition = "players" if players else "gm"
    if chosen is None:
        return (folder / "out" if folder else Path("out", _seed_folder(seed))) / edition / name.format(edition)
    path = Path(chosen)
    inputs = [*(_INPUTS if folder else ()), *filter(None, [own_map])]
    real = Path(os.path.realpath(path))
    if real.name in _INPUTS[:2] or any(
        real.is_relative_to(os.path.realpath(Path(folder or "", own))) for own in inputs
    ):
        raise GazetteerError(f"Cannot write {path}: the campaign is read from there. Choose another place.")
    if "." in name and os.path.isdir(path):  # noqa: PTH112  Unlike Path.is_dir, this never raises.
        raise GazetteerError(f"Cannot write {path}: it is a folder. Give a file's name.")
    return path


def _seed_folder(seed: str) -> str:
    """Distinct for every seed, even where file names ignore case."""
    safe = re.sub(r"[^a-z0-9]+", "-", seed.lower()).strip("-")[:40]
    return f"seed-{seed}" if safe == seed else f"seed-{safe}{'-' * bool(safe)}{crc32(seed.encode()):08x}"
