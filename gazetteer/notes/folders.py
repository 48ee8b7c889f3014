"""A vault's folders: which files are read, and which folders' names the players may see."""

import json
import os
import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from gazetteer.errors import GazetteerError, Problem, suggest, warning
from gazetteer.files import inside
from gazetteer.notes.lines import clean_text
from gazetteer.notes.options import NoteOptions
from gazetteer.packs.reader import read_text

NOTES = "notes"

_TEMPLATE_SETTINGS = {"templates.json": "folder", "plugins/templater-obsidian/data.json": "templates_folder"}
"""Under `.obsidian`, the files and keys that name a vault's folder of templates."""
_TEMPLATES = re.compile(r"[\W_\d]*(?:z+[\W_]+)?templates?\W*", re.IGNORECASE)
"""`Templates`, `_templates`, `99 Templates` or `z_Templates`."""


def is_own_work(path: Path) -> bool:
    """Whether a path within the campaign folder is the GM's own work: neither hidden nor our output."""
    return path.parts[:1] != ("out",) and not any(part.startswith(".") for part in path.parts)


def own_file(folder: Path, path: str | Path) -> Path:
    """Raises a warning unless the path leads, links and all, to a plain file that notes may use."""
    try:
        file = inside(folder, path)
    except GazetteerError as error:
        raise warning(error.problems[0].message) from error
    if not file.is_file() or not is_own_work(file.resolve().relative_to(folder.resolve())):
        raise warning(f"'{path}' is not a plain file, or leads into out/ or a hidden folder, so it is not read.")
    return file


class Folders:
    """`files` has each file that notes may use, by its path within the campaign: as text to match, and as on disk."""

    def __init__(self, campaign: Path, options: NoteOptions) -> None:
        self.problems: list[Problem] = []
        self._campaign, self._options = campaign, options
        self._known: dict[str, str] = {}
        self._skipped: set[str] = set()
        self.files = list(self._walk())
        self._skipped |= self._listed("skip_folders", options.skip_folders)
        self._shown = self._listed("player_folders", options.player_folders)

    def notes(self) -> Iterator[tuple[str, Path]]:
        """The Markdown files under `notes/`, but for templates and the folders that are skipped."""
        for path, file in self.files:
            folders = list(_ancestors(path))
            if not (path.startswith(f"{NOTES}/") and path.lower().endswith(".md")):
                continue
            if any(_key(folder) in self._skipped for folder in folders):
                continue
            if guess := next((f for f in folders if _TEMPLATES.fullmatch(posixpath.basename(f))), None):
                message = (
                    "This folder is taken for templates, and left out. List it under 'skip_folders', or rename it."
                )
                self._warn(guess, message)
            elif path.lower().endswith(".excalidraw.md"):
                self._warn(path, "A drawing is left out. To show it, export it as PNG and embed that.")
            else:
                yield path, file

    def section(self, path: str, players: bool) -> tuple[str, ...]:
        """The folders that a note stands in. Players see only as far as the deepest that is listed for them."""
        shown = [folder for folder in _ancestors(path) if not players or _key(folder) in self._shown]
        return tuple(shown[-1].split("/")[1:]) if shown else ()

    def _walk(self) -> Iterator[tuple[str, Path]]:
        def unread(error: OSError) -> None:
            if Path(error.filename).is_relative_to(self._campaign / NOTES):
                self.problems.append(Problem(f"Cannot read this folder: {error.strerror}.", error.filename))

        for top, folders, files in os.walk(self._campaign, onerror=unread):
            here = Path(top).relative_to(self._campaign)
            if ".obsidian" in folders:
                self._skipped.update(self._template_folders(here))
            folders[:] = sorted(name for name in folders if is_own_work(here / name))
            for folder in (here / name for name in folders if (here / name).parts[0] == NOTES):
                self._known[_key(clean_text(folder.as_posix()))] = clean_text("/".join(folder.parts[1:]))
                if (self._campaign / folder).is_symlink():
                    message = "This folder is a link, and may lead outside the campaign, so it is not read. Copy it in."
                    self._warn(folder.as_posix(), message)
            paths = (here / name for name in sorted(files))
            yield from ((clean_text(path.as_posix()), path) for path in paths if is_own_work(path))

    def _template_folders(self, vault: Path) -> Iterator[str]:
        """Obsidian's settings are not ours to check, so one that cannot be read names no folder."""
        for name, key in _TEMPLATE_SETTINGS.items():
            with suppress(GazetteerError, ValueError, LookupError, TypeError, RecursionError):
                file = inside(self._campaign, vault / ".obsidian" / name)
                folder = str(json.loads(read_text(file))[key] or "").strip("/") if file.is_file() else ""
                if folder:
                    yield _key(clean_text((vault / folder).as_posix()))

    def _listed(self, setting: str, typed: tuple[str, ...]) -> set[str]:
        found = set()
        for index, name in enumerate(typed):
            path = clean_text(name).replace("\\", "/").strip("/")
            if key := next((key for key in (_key(f"{NOTES}/{path}"), _key(path)) if key in self._known), None):
                found.add(key)
            else:
                message = f"There is no folder '{name}' in {NOTES}/.{suggest(path, filter(None, self._known.values()))}"
                self.problems.append(self._options.settings.problem((setting, index), message, warning=True))
        return found

    def _warn(self, path: str, message: str) -> None:
        self.problems.append(Problem(message, str(self._campaign / path), warning=True))


def _key(folder: str) -> str:
    return posixpath.normpath(folder).casefold()


def _ancestors(path: str) -> Iterator[str]:
    """`notes` and `notes/People`, for `notes/People/Odo.md`."""
    parts = path.split("/")
    return ("/".join(parts[:count]) for count in range(1, len(parts)))
