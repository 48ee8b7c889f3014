"""Where a campaign reads. It may come from a stranger, so it reads nothing outside its own folder."""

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


def own_folder(folder: Path | None, name: str) -> Path | None:
    """A campaign's own `themes` or `templates`, if it has them and nothing in them leads outside."""
    if folder is None or not (folder / name).is_dir():
        return None
    for path in (folder / name, *(folder / name).rglob("*")):
        inside(folder, path.relative_to(folder))
    return folder / name
