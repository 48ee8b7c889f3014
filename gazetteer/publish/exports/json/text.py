"""An edition's words as the JSON export has them: Markdown in which only hexes are links, or else plain text."""

import re

from gazetteer.model.edition import Edition
from gazetteer.model.notes import NOTE_LINK, Note
from gazetteer.model.text import Text, literal, plain, render
from gazetteer.publish.exports.json import hex_shape as shape

_BLOCK_ID = re.compile(r"(?: |\n[ >]*\n[ >]*)\^note-\w+-b\d+$", re.MULTILINE)
_SPECIAL_CHARACTER = re.compile(r"[\\_`\[\]<>|#&~=%$^]")


class TextWriter:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition

    def note(self, note: Note) -> shape.Note:
        def link(match: re.Match[str]) -> str:
            thing, words = match["id"], match["words"]
            if thing in self.edition.hexes:
                return f"[[{thing}{match['bar']}{words}]]"
            return words if thing in self.edition.names else match[0]

        return shape.Note(name=note.name, text=NOTE_LINK.sub(link, _BLOCK_ID.sub("", note.markdown)))

    def name(self, thing: str) -> str:
        return self.edition.names[thing].marked

    def plain(self, text: Text) -> str:
        return plain(text, self.name) if "*" in text or _SPECIAL_CHARACTER.search(text) else text

    def prose(self, text: Text) -> str:
        if not _SPECIAL_CHARACTER.search(text):
            return text
        return render(text, literal, self._link, self.name, lambda stars, opens: stars)

    def _link(self, thing: str, words: str) -> str:
        return f"[[{thing}|{literal(words)}]]" if thing in self.edition.hexes else literal(words)
