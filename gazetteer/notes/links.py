"""The notes, headings and images that one audience's links may point to."""

import posixpath
import re
from dataclasses import dataclass
from zlib import crc32

from gazetteer.errors import suggest
from gazetteer.model.links import Links
from gazetteer.notes.blocks import COMMENT_END, COMMENT_START, Block, label_key, without_gaps
from gazetteer.notes.images import Album
from gazetteer.notes.source import Source

MOST_HINTS = 100
"""Each hint compares a word with every name, so only so many are given."""
_UNREAD = re.compile(rf"\[\[[^\[\]|]*\||\]\([^()]*\)|{COMMENT_START}[^{COMMENT_END}]*")


@dataclass(frozen=True)
class Target:
    """`id` is what to link to, which for a note on a hex is that hex. `name` is what the link shows."""

    id: str | None
    name: str
    note: Source | None = None


class Targets:
    def __init__(self, links: Links, album: Album, notes: list[Source]) -> None:
        self.links, self.players, self.album = links, links.players, album
        self._notes = {note.id: note for note in notes}
        self._hints: dict[str, str] = {}
        self._headings: dict[str, dict[str, int]] = {}

    def find(self, typed: str, within: Source) -> Target | None:
        link = self.links.find(typed, within.path)
        return Target(link.id, link.words, self._notes.get(link.note or "")) if link else None

    def heading(self, note: Source, typed: str) -> int | None:
        """Which of a note's blocks is the heading of this name."""
        if note.path not in self._headings:
            blocks = note.outlines[self.players].blocks
            shown = without_gaps(blocks) if self.players else range(len(blocks))
            found = [(anchor(note, blocks[n]), n) for n in shown if blocks[n].kind == "heading"]
            self._headings[note.path] = dict(reversed(found))
        return self._headings[note.path].get(anchor(note, typed.rpartition("#")[2]))

    def hint(self, typed: str) -> str:
        if typed not in self._hints and len(self._hints) < MOST_HINTS:
            self._hints[typed] = suggest(posixpath.basename(typed), self.album.names)
        return self._hints.get(typed, "")


def anchor(note: Source, heading: Block | str) -> str:
    """An element id that no other note has. Like Obsidian, it ignores case and punctuation."""
    said = heading if isinstance(heading, str) else heading.lines[0].text
    key = label_key("".join(letter if letter.isalnum() else " " for letter in _UNREAD.sub("", said)))
    return f"{note.id.replace(':', '-')}-{crc32(key.encode()):08x}"
