"""Where the GM's `[[links]]` lead, in notes and in a hex's text alike.

A `Links` is made for one audience from only what that audience knows, so no secret can shape what a link shows.
"""

import posixpath
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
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

    @property
    def file_names(self) -> list[str]:
        """The ways to name its file, longest first: `notes/Play/Log`, `Play/Log` and `Log`."""
        parts = _without_suffix(self.path).split("/")
        return ["/".join(parts[start:]) for start in range(len(parts))]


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
        notes = sorted(notes, key=lambda note: note.path.count("/"))
        self.notes = {note.id: note for note in notes if not note.empty}

        known = {thing: Link(thing, name) for thing, name in things.items()}
        self._by_name = {name_key(link.words): link for link in reversed(known.values())}
        rumoured = {thing: Link(None, name) for thing, name in (heard or {}).items()}
        known |= rumoured
        self._by_other_name = {name_key(name): known[thing] for thing, name in former if thing in known}
        self._by_other_name |= {name_key(link.words): link for link in rumoured.values()}

        self.subjects = {note.id: subject for note in notes if (subject := self._subject(note))}
        self._note_about = {thing: note for note, thing in reversed(self.subjects.items()) if note in self.notes}
        self._notes_by_name = {name_key(name): n for n in reversed(notes) for name in (n.title, *n.aliases)}
        self._notes_by_name |= {name_key(name): n for n in reversed(notes) for name in n.file_names}
        self._notes_by_path = {name_key(note.file_names[0]): note for note in reversed(notes)}

    def find(self, name: str, within: str = "") -> Link | None:
        """A thing by its name, a note by its file name, title or alias, a thing by an earlier name, or a hex.

        `within` is the path of the note that holds the link. A link with no name, as in `[[#Cellar]]`, leads there.
        """
        stem = _without_suffix(name or within)
        key, beside = name_key(stem), posixpath.normpath(posixpath.join(posixpath.dirname(within), stem))
        note = self._notes_by_path.get(name_key(beside)) or self._notes_by_name.get(key)
        to_note, other = self._to_note(note) if note else None, self._by_other_name.get(key)
        link = self._by_name.get(key) or to_note or other
        with suppress(ValueError):
            if (cell := read_hex(self.grid, stem)) in self.things and (not link or link.id == cell):
                link = Link(cell, self.things[cell])
        if not link:
            return None
        renamed = other is not None and other.id == link.id and name_key(other.words) != key
        words = link.words if renamed or not name or name[-1].isdigit() else posixpath.basename(stem)
        page = to_note.note if to_note and to_note.id == link.id else self._note_about.get(link.id or "")
        return Link(link.id, words, page)

    def resolve(self, name: str, within: str = "", *, worded: bool = False, at: tuple[str, int] | None = None) -> Link:
        """As `find`, but a dead link shows the GM its name and players a blank.

        Given `at`, its file and line, a dead link is listed in `dead`.
        """
        if link := self.find(name, within):
            return link
        if at:
            self.dead.append(DeadLink(*at, name, worded))
        return Link(None, BLANK if self.players else name)

    def names(self) -> list[str]:
        """Every name that a link may use, for a 'Did you mean'."""
        notes = self.notes.values()
        return [*self.things.values(), *(name for n in notes for name in (n.file_names[-1], n.title, *n.aliases))]

    def _subject(self, note: NoteTitle) -> str | None:
        keys = name_key(note.title), name_key(note.file_names[-1])
        namesakes = (index[key].id for index in (self._by_name, self._by_other_name) for key in keys if key in index)
        return note.hex or next(filter(None, namesakes), None)

    def _to_note(self, note: NoteTitle) -> Link:
        subject, page = self.subjects.get(note.id), None if note.empty else note.id
        return Link(subject or page, self.things.get(subject or "", note.title), page)


def _without_suffix(name: str) -> str:
    return name[:-3] if name.lower().endswith(".md") else name
