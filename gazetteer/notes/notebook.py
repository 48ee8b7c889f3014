"""All of a campaign's notes: its folder goes in, and every problem and each audience's notes come out."""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from gazetteer.errors import GazetteerError, Problem
from gazetteer.model.grid import Grid
from gazetteer.model.links import Links, NoteTitle
from gazetteer.model.notes import Note
from gazetteer.model.ordering import reading_order
from gazetteer.notes.folders import NOTES, Folders, own_file
from gazetteer.notes.html_writer import to_html
from gazetteer.notes.images import ImageFiles
from gazetteer.notes.markdown_writer import to_markdown
from gazetteer.notes.options import NoteOptions
from gazetteer.notes.resolver import Resolver
from gazetteer.notes.secrets import sounds_secret
from gazetteer.notes.source import Source, read_source

MOST_NOTES = 10_000

_TOLD_ONCE = re.compile(r"Unknown callout|Only Obsidian can run")
"""Messages that a vault may earn in every note, and that one change answers."""


@dataclass
class Notebook:
    """`readable` holds the GM's notes under False and the players' under True, by id.

    `unwritten` are the players' notes that have nothing in them yet.
    """

    problems: list[Problem] = field(default_factory=list)
    readable: dict[bool, dict[str, Source]] = field(default_factory=lambda: {False: {}, True: {}})
    unwritten: list[Source] = field(default_factory=list)
    image_files: ImageFiles | None = None
    folders: Folders | None = None
    read_again: Callable[[], "Notebook"] | None = None

    def titles(self, players: bool) -> list[NoteTitle]:
        """Each note that this audience may read or link to."""
        unwritten = (_title(note, empty=True) for note in self.unwritten if players)
        return [*map(_title, self.readable[players].values()), *unwritten]

    def render(self, links: Links) -> tuple[dict[str, Note], dict[str, bytes], list[Problem]]:
        """The notes in `links.notes` in reading order, with their images and problems."""
        if not (self.image_files and self.folders):
            return {}, {}, []
        sources = {key: note for key, note in self.readable[links.players].items() if key in links.notes}
        notes, images, problems = [], dict[str, bytes](), list[Problem]()
        for note in sources.values():
            resolver = Resolver(note, sources, links, self.image_files)
            blocks = resolver.blocks()
            notes.append(
                Note(
                    note.id, note.title, to_html(blocks), to_markdown(blocks), note.hex,
                    folder=self.folders.section(note.path, links.players),
                    for_players=not links.players and note.id in self.readable[True],
                )
            )  # fmt: skip
            images |= resolver.images
            problems += resolver.problems
        notes.sort(key=lambda note: (tuple(map(reading_order, note.folder)), reading_order(note.name), note.id))
        return {note.id: note for note in notes}, dict(sorted(images.items())), problems


def read_notes(folder: Path, grid: Grid, options: NoteOptions | None = None) -> Notebook:
    """Raises nothing, but lists its `problems`."""
    if not os.path.lexists(folder / NOTES):
        return Notebook()
    options = options or NoteOptions()
    folders = Folders(folder, options)
    files = list(folders.notes())
    if len(files) > MOST_NOTES:
        message = f"There are more than the limit of {MOST_NOTES:,} notes. Move some out."
        return Notebook([Problem(message, str(folder / NOTES))])
    problems, notes = list(folders.problems), dict[str, Source]()
    callouts = set(_harmless_callouts(options, problems))
    for path, file in files:
        try:
            note = read_source(own_file(folder, file), path, grid, callouts)
            if notes.setdefault(note.id, note) is not note:
                raise GazetteerError("Another note's name differs from this only in how it is encoded. Rename one.")
            problems += note.problems
        except GazetteerError as error:
            problems += (replace(problem, file=str(folder / file)) for problem in error.problems)

    notes = dict(sorted(notes.items(), key=lambda item: reading_order(item[1].title)))
    image_files = ImageFiles(folder, folders.files)
    public = {key: note for key, note in notes.items() if True in note.outlines}
    listed = _with_something_to_read(public, grid, image_files)
    unwritten = [note for key, note in public.items() if key not in listed and not note.has_secrets]
    problems = sorted(dict.fromkeys(problems), key=lambda problem: (problem.file, problem.line))
    again = partial(read_notes, folder, grid, options)
    return Notebook(
        list(_without_repeats(problems)), {False: notes, True: listed}, unwritten, image_files, folders, again
    )


def _harmless_callouts(options: NoteOptions, problems: list[Problem]) -> Iterator[str]:
    for index, typed in enumerate(options.callouts):
        if sounds_secret(kind := typed.strip("[!] ").casefold()):
            message = f"'callouts' lists what players may read, and '{kind}' sounds secret. Use [!secret] for that."
            problems.append(options.settings.problem(("callouts", index), message))
        else:
            yield kind


def _with_something_to_read(public: dict[str, Source], grid: Grid, image_files: ImageFiles) -> dict[str, Source]:
    """Those that say something themselves, or embed a page that does. A note on a hex may not be theirs yet."""

    def filled(notes: dict[str, Source], embeddable: dict[str, Source]) -> dict[str, Source]:
        links = Links(grid, True, {}, map(_title, embeddable.values()))
        return {key: note for key, note in notes.items() if Resolver(note, embeddable, links, image_files).blocks()}

    alone = filled(public, {})
    rest = {key: note for key, note in public.items() if key not in alone}
    embedding = filled(rest, {key: note for key, note in alone.items() if not note.hex})
    return {key: note for key, note in public.items() if key in alone or key in embedding}


def _without_repeats(problems: list[Problem]) -> Iterator[Problem]:
    groups = defaultdict(list)
    for problem in problems:
        groups[problem.message if _TOLD_ONCE.match(problem.message) else problem].append(problem)
    for first, *others in groups.values():
        yield replace(first, message=f"{first.message} It is used {len(others) + 1:,} times.") if others else first


def _title(note: Source, *, empty: bool = False) -> NoteTitle:
    return NoteTitle(note.id, note.title, note.path, note.aliases, note.hex, empty)
