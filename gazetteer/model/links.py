"""Where the GM's `[[links]]` lead, in notes and in a hex's text alike.

A `Links` is made for one audience from only what that audience knows, so no secret can shape what a link shows.
"""

import posixpath
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from gazetteer.model.grid import Grid, HexId, read_hex

BLANK = "…"


@dataclass(frozen=True)
class NoteTitle:
    """What a link needs to know of a note. `path` is within the campaign folder, such as `notes/Log.md`.

    `hex` is the hex that its file name gives. An `empty` note has no page, but a link to it shows its name.
    """

    id: str
    title: str
    path: str
    aliases: tuple[str, ...] = ()
    hex: HexId | None = None
    empty: bool = False


@dataclass(frozen=True)
class Link:
    """`id` is the thing to link to, or None for plain text. `words` stand there unless the GM gave their own.

    `note` is the id of the note to look in for a `#heading` or an embed. For a note on a hex, `id` is that hex.
    """

    id: str | None
    words: str
    note: str | None = None


class DeadLink(NamedTuple):
    """A link that leads to nothing that this audience knows. A `worded` one has the GM's own words to show."""

    file: str
    line: int
    name: str
    worded: bool


def name_key(name: str) -> str:
    """Names match whatever their case, apostrophes or leading 'the'."""
    return unicodedata.normalize("NFC", name).casefold().replace("’", "'").strip().removeprefix("the ")


def split_link(typed: str) -> tuple[str, str, str]:
    """The three parts of `name#heading|words`."""
    target, _, words = typed.replace("\\|", "|").partition("|")
    name, _, heading = target.partition("#")
    return name.strip().replace("\\", "/"), heading.strip(), words.strip()


class Links:
    """`things` has each name by id; where two share a name, the first has it. `former` has (id, earlier name) pairs.

    `heard` has, by id, the names that players have heard without knowing the thing. `notes` are those to publish, by
    id, and `subjects` has the thing that each is about: its hex, or whatever has the same name as the note.
    """

    def __init__(
        self, grid: Grid, players: bool, things: Mapping[str, str], notes: Iterable[NoteTitle] = (),
        former: Iterable[tuple[str, str]] = (), heard: Mapping[str, str] | None = None,
    ) -> None:  # fmt: skip
        self.grid, self.players, self.things = grid, players, things
        self.dead: list[DeadLink] = []
        notes, heard = sorted(notes, key=lambda note: note.path.count("/")), heard or {}
        current = {name_key(name): Link(thing, name) for thing, name in reversed(list(things.items()))}
        rumoured = {thing: Link(None, name) for thing, name in heard.items()}
        earlier = {
            name_key(name): Link(thing, things[thing]) if thing not in rumoured else rumoured[thing]
            for thing, name in former
            if thing in things or thing in rumoured
        }
        self.notes = {note.id: note for note in notes if not note.empty}
        self.subjects: dict[str, str] = {}
        self._by_path: dict[str, Link] = {}
        by_file: dict[str, Link] = {}
        by_title: dict[str, Link] = {}
        for note in notes:
            keys = name_key(note.title), name_key(posixpath.basename(note.path)[:-3])
            namesakes = (names[key].id for names in (current, earlier) for key in keys if key in names)
            if subject := note.hex or next(filter(None, namesakes), None):
                self.subjects[note.id] = subject
            page = None if note.empty else note.id
            link = Link(subject or page, things.get(subject or "", note.title) if not note.hex else note.title, page)
            parts = note.path[: -len(".md")].split("/")
            self._by_path.setdefault(name_key("/".join(parts)), link)
            for start in range(len(parts)):
                by_file.setdefault(name_key("/".join(parts[start:])), link)
            for name in (note.title, *note.aliases):
                by_title.setdefault(name_key(name), link)
        self._notes_on = {subject: note for note, subject in reversed(self.subjects.items()) if note in self.notes}
        self._by_name = {name_key(link.words): link for link in rumoured.values()}
        self._by_name |= earlier | by_title | current | by_file
        self._renamed = {key for key, link in earlier.items() if name_key(link.words) != key}
        self._renamed -= current.keys() | {key for key, link in (by_title | by_file).items() if link.id == link.note}

    def find(self, name: str, within: str = "") -> Link | None:
        """A note by its file name, a thing by its name, a note by its title or alias, an earlier name, or a hex.

        `within` is the path of the note that holds the link. A link with no name, as in `[[#Cellar]]`, leads there.
        """
        stem = name[:-3] if name.lower().endswith(".md") else name or within[:-3]
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(within), stem))
        link = self._by_path.get(name_key(beside)) or self._by_name.get(name_key(stem))
        with suppress(ValueError):
            if (cell := read_hex(self.grid, stem)) in self.things and (not link or link.id == cell):
                return Link(cell, self.things[cell], link.note if link else None)
        if not link:
            return None
        as_typed = name and not name[-1].isdigit() and name_key(stem) not in self._renamed
        words = posixpath.basename(stem) if as_typed else link.words
        return replace(link, words=words, note=link.note or self._notes_on.get(link.id or ""))

    def resolve(self, name: str, within: str = "", *, worded: bool = False, at: tuple[str, int] | None = None) -> Link:
        """As `find`, but a dead link shows the GM its name and players a blank. With `at`, a file and line, the GM is
        told of it."""
        if link := self.find(name, within):
            return link
        if at:
            self.dead.append(DeadLink(*at, name, worded))
        return Link(None, BLANK if self.players else name)

    def names(self) -> list[str]:
        """Every name that a link may use, for a 'Did you mean'."""
        notes = self.notes.values()
        stems = (posixpath.basename(note.path)[:-3] for note in notes)
        return [*self.things.values(), *stems, *(name for note in notes for name in (note.title, *note.aliases))]
