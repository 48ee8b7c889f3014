"""Moving a file out of the way, where deleting it might lose someone's work."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from gazetteer.files import free_old_name


def move_aside(path: Path, aside: Path) -> Path:
    """Returns its new path, such as `map.old-1.svg` in `aside`."""
    moved = free_old_name(path, aside)
    aside.mkdir(parents=True, exist_ok=True)
    shutil.move(path, moved)
    return moved


def move_files_aside(folder: Path, names: Iterable[str], aside: Path) -> Path:
    """Returns the new folder that holds them, such as `site.old-1`."""
    moved = free_old_name(folder, aside)
    for name in names:
        (moved / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.move(folder / name, moved / name)
    return moved


def moved_message(what: Path | str, moved: Path) -> str:
    return f"Moved {what} to {moved}, since it may hold work of yours."
