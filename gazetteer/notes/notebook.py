"""All of a campaign's notes: its folder goes in, and every problem and each audience's notes come out."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from gazetteer.errors import GazetteerError, Problem
from gazetteer.model.edition import Named
from gazetteer.model.grid import Grid, HexId
from gazetteer.model.links import name_key
from gazetteer.model.notes import Note
from gazetteer.notes.images import Album, own_file, published
from gazetteer.notes.links import Former, Targets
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
    grid: Grid | None = None
    album: Album | None = None
    former: Former = field(default_factory=dict)

    def titles(self, players: bool) -> list[tuple[str, str, HexId | None]]:
        """The id, name and hex of each note that this audience may read."""
        return [(note.id, note.title, note.hex) for note in self.readable[players]]

    def render(self, players: bool, names: dict[str, Named]) -> tuple[dict[str, Note], dict[str, bytes]]:
        """The notes whose ids are in `names`, linking only to what is in `names`, and their images."""
        sources = [note for note in self.readable[players] if note.id in names]
        if not (sources and self.grid and self.album):
            return {}, {}
        things = ((thing.id, thing.name) for thing in _linkable(names))
        targets, converter = Targets(players, self.grid, self.album, sources, things, self.former), Converter()
        notes, images = {}, dict[str, bytes]()
        for note in sources:
            writer = Writer(note, targets, converter, _unsaid)
            html, markdown = writer.write()
            notes[note.id] = Note(note.id, note.title, converter.finished(html), finished_markdown(markdown), note.hex)
            images |= writer.images
        return notes, dict(sorted(images.items()))


def read_notes(folder: Path, grid: Grid, things: list[tuple[str, str]], former: Former) -> Notebook:
    """`things` are the id and name of everything that a link may point to. Raises nothing, but lists its `problems`."""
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
    things = [*((cell, cell) for cell in grid.cells), *things]
    everything = Targets(False, grid, album, notes, things, former)
    for note in notes:
        Writer(note, everything, None, _warn).write()

    # A note is listed if it says something itself, or embeds a note that does and that players are sure to have.
    alone = Targets(True, grid, album, [], (), {})
    full = {note.path: note for note in public if _says_something(note, alone)}
    pages = Targets(True, grid, album, [note for note in full.values() if not note.hex], (), {})
    public = [note for note in public if note.path in full or _says_something(note, pages)]

    shared = Targets(True, grid, album, public, things, former)
    for note in public:
        told = {problem.line for problem in note.problems}
        heard = len(note.problems)
        Writer(note, shared, None, _warn).write()
        note.problems[heard:] = (p for p in note.problems[heard:] if p.line not in told or not p.warning)
    problems += (problem for note in notes for problem in note.problems)
    problems = sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line))
    return Notebook(problems, {False: notes, True: public}, grid, album, former)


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


def _linkable(names: dict[str, Named]) -> list[Named]:
    """A place has first claim to its name, unless it only goes by that of its water or terrain."""
    things = [thing for thing in names.values() if thing.kind != "note"]
    borrowed = {thing.name for thing in things if thing.id.startswith(("water:", "terrain:"))}
    return sorted(things, key=lambda thing: (thing.kind == "hex") == (thing.name in borrowed))


def _says_something(note: Source, targets: Targets) -> bool:
    return bool(Writer(note, targets, None, _unsaid).write()[1])


def _warn(note: Source, line: int, message: str) -> None:
    note.report(line, message, warning=True)


def _unsaid(note: Source, line: int, message: str) -> None:
    """Warnings are gathered once, when the notes are read."""
