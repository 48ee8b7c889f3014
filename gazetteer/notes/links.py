"""What a link may point to, for one audience: a name as typed goes in, and a note or named thing comes out.

The players' targets are made only of what they know, so nothing else can shape where a link leads.
"""

import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from zlib import crc32

from gazetteer.errors import suggest
from gazetteer.model.grid import Grid, read_hex
from gazetteer.model.links import name_key
from gazetteer.notes.blocks import COMMENT_END, COMMENT_START, Block, label_key, without_gaps
from gazetteer.notes.images import Album, endings
from gazetteer.notes.source import Source

MOST_HINTS = 100
"""Each hint compares a word with every name, so only so many are given."""
_UNREAD = re.compile(rf"\[\[[^\[\]|]*\||\]\([^()]*\)|{COMMENT_START}[^{COMMENT_END}]*")


Former = Mapping[str, tuple[str, str]]
"""The id and present name of each thing that has been renamed, by the key of its old name."""


@dataclass(frozen=True)
class Target:
    """`id` is what to link to, which for a note on a hex is that hex. A `renamed` one was found by its old name."""

    id: str
    name: str
    note: Source | None = None
    renamed: bool = False


class Targets:
    def __init__(
        self,
        players: bool,
        grid: Grid,
        album: Album,
        notes: list[Source],
        things: Iterable[tuple[str, str]],
        former: Former,
    ) -> None:
        self.players, self.grid, self.album = players, grid, album
        self._things = {thing: Target(thing, name) for thing, name in things}
        self._by_path: dict[str, Target] = {}
        self._by_name: dict[str, Target] = {}
        self._hints: dict[str, str] = {}
        self._headings: dict[str, dict[str, int]] = {}
        targets = [(n, Target(n.hex or n.id, n.title, n)) for n in sorted(notes, key=lambda n: n.path.count("/"))]
        for note, target in targets:
            self._by_path.setdefault(name_key(note.path[:-3]), target)
            for ending in endings(note.path[:-3]):
                self._by_name.setdefault(ending, target)
        for target in self._things.values():
            self._by_name.setdefault(name_key(target.name), target)
        for note, target in targets:
            for name in (note.title, *note.aliases):
                self._by_name.setdefault(name_key(name), target)
        for key, (thing, name) in former.items():
            if self._things.get(thing) == Target(thing, name):  # A hex that is only seen goes by its terrain's name.
                self._by_name.setdefault(key, Target(thing, name, renamed=True))

    def find(self, typed: str, within: Source) -> Target | None:
        """A note by its path or file name, a thing by its name, a note by its title or alias, or a hex."""
        name = _without_suffix(typed) or within.path[:-3]
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(within.path), name))
        target = self._by_path.get(name_key(beside)) or self._by_name.get(name_key(name))
        if re.fullmatch(r"\d{3,6}|\d\d+[.,]\d\d+", name):
            with suppress(ValueError):
                if place := self._things.get(read_hex(self.grid, name)):
                    return Target(place.id, place.name, target.note if target else None)
        return target

    def heading(self, note: Source, typed: str) -> int | None:
        """Which of a note's blocks is the heading of this name."""
        if note.path not in self._headings:
            blocks = note.outlines[self.players].blocks
            shown = without_gaps(blocks) if self.players else range(len(blocks))
            found = [(anchor(note, blocks[n]), n) for n in shown if blocks[n].kind == "heading"]
            self._headings[note.path] = dict(reversed(found))
        return self._headings[note.path].get(anchor(note, typed.rpartition("#")[2]))

    def hint(self, typed: str, *, image: bool = False) -> str:
        if typed not in self._hints and len(self._hints) < MOST_HINTS:
            self._hints[typed] = suggest(posixpath.basename(typed), self.album.names if image else self._names())
        return self._hints.get(typed, "")

    def _names(self) -> Iterator[str]:
        for target in self._by_name.values():
            yield target.name
            if target.note:
                yield from (target.note.file.stem, *target.note.aliases)


def anchor(note: Source, heading: Block | str) -> str:
    """An element id that no other note has. Like Obsidian, it ignores case and punctuation."""
    said = heading if isinstance(heading, str) else heading.lines[0].text
    key = label_key("".join(letter if letter.isalnum() else " " for letter in _UNREAD.sub("", said)))
    return f"{note.id.replace(':', '-')}-{crc32(key.encode()):08x}"


def _without_suffix(typed: str) -> str:
    return typed[:-3] if typed.lower().endswith(".md") else typed
