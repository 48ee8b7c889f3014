"""The HTML of a wiki page in, Markdown as Obsidian reads it out: wiki links, embeds and callouts."""

import re
from collections.abc import Mapping

from bs4 import Tag
from markdownify import MarkdownConverter

from gazetteer.model.notes import Note
from gazetteer.model.text import literal
from gazetteer.publish.exports.json import NOTE_LINK

_ESCAPE = re.compile(r"\\(.)")
_FOOTNOTE = re.compile(r"(?<!\\)\[\^\d+(?=\])")
_CALLOUTS = ("hidden", "secret")
_IN_AN_ALIAS = str.maketrans("[]<>|\\`\N{NO-BREAK SPACE}", "()‹›//' ")
"""Obsidian has no escapes within a link."""


class Wikitext(MarkdownConverter):
    """`titles` has the name of each note, by its thing's id and by its page's path. `layers` names the callouts."""

    def __init__(self, titles: Mapping[str, str], notes: Mapping[str, Note], layers: Mapping[str, str]) -> None:
        super().__init__(heading_style="atx", bullets="-")
        self._titles, self._notes, self._layers = titles, notes, layers

    def escape(self, text: str, parent_tags: set[str]) -> str:
        return literal(text).replace("\n", " ")

    def convert_a(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        address = str(el.get("href", ""))
        if "room-link" in el.get_attribute_list("class"):
            return f"[[#^{address.removeprefix('#')}|{text}]]"
        if title := self._titles.get(address.removeprefix("../").partition("#")[0]):
            alias = _alias(el.get_text())
            bar = "\\|" if "td" in parent_tags else "|"
            return f"[[{title}]]" if alias == title else f"[[{title}{bar}{alias}]]"
        return f"[{text}]({address})" if "://" in address else text

    def convert_img(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n![[{el['src']}]]\n\n"

    def convert_p(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if "filter" in (classes := el.get_attribute_list("class")):
            return ""
        text = re.sub(" +", " ", text).strip()
        if "seen" in classes and el.parent:  # A block id, which the exits of other rooms link to.
            text += f" ^{el.parent['id']}"
        if layer := next((layer for layer in _CALLOUTS if layer in classes), None):
            title = literal(self._layers[layer])
            return f"\n\n> [!{layer}] {title}\n> {text.removeprefix(f'**{title}**').lstrip()}\n\n"
        return f"\n\n{text}\n\n"

    def convert_dl(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n{text.strip()}\n\n"

    def convert_dt(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n- **{text.replace('**', '').strip()}:**"

    def convert_dd(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return " " + " ".join(text.split())

    def convert_details(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        """A folded callout, titled with the summary."""
        return "\n\n> [!info]- " + "\n> ".join(filter(None, text.strip().split("\n"))) + "\n\n"

    def convert_note(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        """`<note id="…">` stands for one of the GM's own, which is Markdown already."""
        note = self._notes[str(el["id"])]
        markdown = NOTE_LINK.sub(self._note_link, note.markdown)
        if note.about:  # It may share its page with other notes, whose footnotes have the same numbers.
            markdown = _FOOTNOTE.sub(rf"\g<0>-{note.id[-4:]}", markdown)
        return f"\n\n{markdown}\n\n"

    def _note_link(self, link: re.Match[str]) -> str:
        if link["id"] not in self._titles:
            return link[0]
        words = _alias(_ESCAPE.sub(lambda sign: sign[1], link["words"]))
        return f"[[{self._titles[link['id']]}{link['within'] or ''}{link['bar']}{words}]]"


def _alias(words: str) -> str:
    return re.sub("(?<=%)%", " %", words.translate(_IN_AN_ALIAS))
