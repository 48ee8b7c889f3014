"""A campaign may come from a stranger, so nothing that it names is read from outside its folder."""

from pathlib import Path

from gazetteer.errors import GazetteerError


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
