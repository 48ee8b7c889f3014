"""Moving a file out of the way, where deleting it might lose someone's work."""

import os
import shutil
from collections.abc import Iterable
from itertools import count
from pathlib import Path


def move_aside(path: Path, aside: Path) -> Path:
    """Returns its new path: `map.svg` becomes `map.old-1.svg` in `aside`, or the first number that is free."""
    moved = _free_path(path, aside)
    shutil.move(path, moved)
    return moved


def move_files_aside(folder: Path, names: Iterable[str], aside: Path) -> Path:
    """Returns the new folder that holds them, such as `site.old-1`."""
    moved = _free_path(folder, aside)
    for name in names:
        (moved / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.move(folder / name, moved / name)
    return moved


def moved_message(what: Path | str, moved: Path) -> str:
    return f"Moved {what} to {moved}, since it may hold work of yours."


def _free_path(path: Path, aside: Path) -> Path:
    aside.mkdir(parents=True, exist_ok=True)
    paths = (aside / f"{path.stem}.old-{number}{path.suffix}" for number in count(1))
    return next(free for free in paths if not os.path.lexists(free))
