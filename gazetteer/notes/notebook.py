"""All of a campaign's notes: its folder goes in, and every problem and each audience's notes come out."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from gazetteer.errors import GazetteerError, Problem
from gazetteer.model.grid import Grid
from gazetteer.model.links import Links, NoteTitle, name_key
from gazetteer.model.notes import Note
from gazetteer.notes.images import Album, own_file, published
from gazetteer.notes.links import Targets
from gazetteer.notes.markup import Converter, finished_markdown
from gazetteer.notes.source import Source, read_source, tidy
from gazetteer.notes.writer import Writer

NOTES = "notes"
MOST_NOTES = 10_000


@dataclass
class Notebook:
    """`readable` holds the GM's notes under False and the players' under True, each in the order of their titles."""

    problems: list[Problem] = field(default_factory=list)
    readable: dict[bool, list[Source]] = field(default_factory=lambda: {False: [], True: []})
    album: Album | None = None
    empty: list[Source] = field(default_factory=list)

    def titles(self, players: bool) -> list[NoteTitle]:
        """Each note that this audience may read, and for players, each of theirs that has nothing in it yet."""
        return [*map(_title, self.readable[players]), *(_title(note, empty=True) for note in self.empty if players)]

    def render(self, links: Links) -> tuple[dict[str, Note], dict[str, bytes], list[Problem]]:
        """The notes in `links.notes`, their images, and warnings."""
        sources = [note for note in self.readable[links.players] if note.id in links.notes]
        if not (sources and self.album):
            return {}, {}, []
        targets, converter = Targets(links, self.album, sources), Converter()
        notes, images, problems = {}, dict[str, bytes](), list[Problem]()

        def warn(note: Source, line: int, message: str) -> None:
            problems.append(Problem(message, str(note.file), line, warning=True))

        for note in sources:
            writer = Writer(note, targets, converter, warn)
            html, markdown = writer.write()
            notes[note.id] = Note(note.id, note.title, converter.finished(html), finished_markdown(markdown), note.hex)
            images |= writer.images
        return notes, dict(sorted(images.items())), problems


def read_notes(folder: Path, grid: Grid) -> Notebook:
    """Raises nothing, but lists its `problems`."""
    problems: list[Problem] = []
    if not os.path.lexists(folder / NOTES):
        return Notebook()
    files = list(_files(folder, problems))
    paths = {path: file for path, file in files if path.startswith(f"{NOTES}/") and path.lower().endswith(".md")}
    if len(paths) > MOST_NOTES:
        message = f"There are more than the limit of {MOST_NOTES:,} notes. Move some out."
        return Notebook([Problem(message, str(folder / NOTES))])
    notes = []
    for path, file in files:
        try:
            if paths.get(path) == file:
                notes.append(read_source(own_file(folder, file), path, grid))
            elif path in paths:
                raise GazetteerError("Another note's name differs from this only in how it is encoded. Rename one.")
        except GazetteerError as error:
            problems += (replace(problem, file=str(folder / file)) for problem in error.problems)
    notes.sort(key=lambda note: (name_key(note.title), note.path))

    album, public = Album(folder, files), [note for note in notes if True in note.outlines]

    def among(players: bool, notes: list[Source]) -> Targets:
        return Targets(Links(grid, players, {}, map(_title, notes)), album, notes)

    everything = among(False, notes)
    for note in notes:
        Writer(note, everything, None, _unsaid).write()

    # A note is listed if it says something itself, or embeds a note that does and that players are sure to have.
    alone = among(True, [])
    full = {note.path: note for note in public if _says_something(note, alone)}
    pages = among(True, [note for note in full.values() if not note.hex])
    listed = {note.path: note for note in public if note.path in full or _says_something(note, pages)}
    empty = [note for note in public if note.path not in listed and not note.has_secrets]

    problems += (problem for note in notes for problem in note.problems)
    problems = sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line))
    return Notebook(problems, {False: notes, True: list(listed.values())}, album, empty)


def _files(folder: Path, problems: list[Problem]) -> Iterator[tuple[str, Path]]:
    """Each file that notes may use, by its path within the folder: as text to match, and as it is spelt on disk."""

    def unread(error: OSError) -> None:
        if Path(error.filename).is_relative_to(folder / NOTES):
            problems.append(Problem(f"Cannot read this folder: {error.strerror}.", error.filename))

    for top, folders, files in os.walk(folder, onerror=unread):
        here = Path(top).relative_to(folder)
        folders[:] = sorted(name for name in folders if published(here / name))
        for path in (here / name for name in folders):
            if path.parts[0] == NOTES and (folder / path).is_symlink():
                message = "This folder is a link, and may lead outside the campaign, so it is not read. Copy it in."
                problems.append(Problem(message, str(folder / path), warning=True))
        yield from ((tidy((here / name).as_posix()), here / name) for name in sorted(files) if published(here / name))


def _title(note: Source, *, empty: bool = False) -> NoteTitle:
    return NoteTitle(note.id, note.title, note.path, tuple(note.aliases), note.hex, empty)


def _says_something(note: Source, targets: Targets) -> bool:
    return bool(Writer(note, targets, None, _unsaid).write()[1])


def _unsaid(note: Source, line: int, message: str) -> None:
    """Warnings are gathered when the notes are rendered."""
