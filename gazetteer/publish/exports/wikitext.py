"""The HTML of a wiki page in, Markdown as Obsidian reads it out: wiki links, embeds and callouts.

It knows the tags that a page's text needs. Of any other tag it keeps the words.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import count
from textwrap import indent

from lxml import etree
from lxml.etree import _Element as Element

from gazetteer.model.notes import NOTE_LINK, Note
from gazetteer.model.text import literal

_ESCAPE = re.compile(r"\\(.)")
_FOOTNOTE = re.compile(r"(?<!\\)\[\^\d+(?=\])")
_SPACES = re.compile(r"[ \t\r\n]{2,}|[\t\r\n]")
_CALLOUTS = ("hidden", "secret")
_IN_AN_ALIAS = str.maketrans("[]<>|\\`\N{NO-BREAK SPACE}", "()‹›//' ")
"""Obsidian has no escapes within a link."""
_MARKS = {"b": "**", "strong": "**", "i": "*", "em": "*", "del": "~~", "s": "~~"}
_HEADINGS = {f"h{level}": "#" * level for level in range(1, 7)}
_BLOCKS = {
    *_HEADINGS, "p", "ul", "ol", "li", "dl", "dt", "dd", "table", "details", "summary", "blockquote", "pre", "hr",
    "img", "note", "div", "section", "article", "aside", "figure", "figcaption",
}  # fmt: skip
_UNREAD = ("script", "style")


class Wikitext:
    """`titles` has the name of each note, by its thing's id and by its page's path. `layers` names the callouts."""

    def __init__(self, titles: Mapping[str, str], notes: Mapping[str, Note], layers: Mapping[str, str]) -> None:
        self._titles, self._notes, self._layers = titles, notes, layers
        self._parser = etree.HTMLParser(remove_comments=True, remove_pis=True)

    def convert(self, html: str) -> str:
        page = etree.fromstring(f"<body>{html}</body>", self._parser)
        etree.strip_elements(page, *_UNREAD, with_tail=False)
        return "\n\n".join(self._blocks(page[-1]))

    def _blocks(self, parent: Element) -> list[str]:
        """The words between two blocks make a paragraph."""
        blocks, words = [], literal(parent.text or "")
        for child in parent:
            if child.tag in _BLOCKS:
                blocks += [_tidied(words), self._block(child)]
                words = ""
            else:
                words += self._span(child)
            words += literal(child.tail or "")
        return [block for block in (*blocks, _tidied(words)) if block]

    def _block(self, element: Element) -> str:
        match element.tag:
            case "p":
                return self._paragraph(element)
            case heading if heading in _HEADINGS:
                return f"{_HEADINGS[heading]} {self._line(element)}"
            case "ul" | "ol":
                return "\n".join(self._items(element))
            case "dl":
                return "".join(map(self._fact, element.iter("dt", "dd"))).strip()
            case "table":
                return "\n".join(self._rows(element))
            case "details":  # A folded callout, titled with the summary.
                lines = "\n".join(self._blocks(element)).split("\n")
                return "> [!info]- " + "\n> ".join(filter(None, lines))
            case "blockquote":
                return indent("\n\n".join(self._blocks(element)), "> ", lambda _: True)
            case "pre":
                return "```\n" + _bare(element).strip("\n") + "\n```"
            case "hr":
                return "---"
            case "img":
                return self._span(element)
            case "note":
                return self._note(self._notes[element.get("id", "")])
        return "\n\n".join(self._blocks(element))

    def _paragraph(self, element: Element) -> str:
        classes = element.get("class", "").split()
        if "filter" in classes:
            return ""
        text, parent = "\n\n".join(self._blocks(element)), element.getparent()
        if "seen" in classes and parent is not None:  # A block id, which the exits of other rooms link to.
            text += f" ^{parent.get('id')}"
        if layer := next((layer for layer in _CALLOUTS if layer in classes), None):
            title = literal(self._layers[layer])
            return f"> [!{layer}] {title}\n> {text.removeprefix(f'**{title}**').lstrip()}"
        return text

    def _items(self, element: Element) -> Iterator[str]:
        start = element.get("start", "")
        for number, item in zip(count(int(start) if start.isdecimal() else 1), element.iterchildren("li")):
            bullet, text = f"{number}. " if element.tag == "ol" else "- ", ""
            for block in self._blocks(item):
                text += ("\n" if block.startswith(("- ", "1. ")) else "\n\n") + block
            if text:
                yield bullet + indent(text, " " * len(bullet)).lstrip()

    def _fact(self, element: Element) -> str:
        words = " ".join(self._line(element).split())
        return f"\n- **{words.replace('**', '')}:**" if element.tag == "dt" else f" {words}"

    def _rows(self, table: Element) -> Iterator[str]:
        """A table needs a head, so one without gets a blank head."""
        for number, row in enumerate(table.iter("tr")):
            cells = [words for cell in row for words in (self._line(cell, in_table=True), *[""] * (_width(cell) - 1))]
            rows, rule = [cells], ["---"] * len(cells)
            if number == 0:
                rows = [cells, rule] if row.find("td") is None else [[""] * len(cells), rule, cells]
            yield from (f"| {' | '.join(each)} |" for each in rows)

    def _line(self, element: Element, in_table: bool = False) -> str:
        return _tidied(self._words(element, in_table))

    def _words(self, element: Element, in_table: bool) -> str:
        words = literal(element.text or "")
        for child in element:
            words += self._span(child, in_table) + literal(child.tail or "")
        return words

    def _span(self, element: Element, in_table: bool = False) -> str:
        match element.tag:
            case "a":
                return self._link(element, in_table)
            case "img":
                return f"![[{element.get('src')}]]"
            case "br":
                return "<br>"
            case "code":
                return f"`{_bare(element)}`"
        words = self._words(element, in_table)
        if element.tag in _MARKS and (bare := words.strip()):  # A space inside the marks would undo them.
            return words.replace(bare, f"{_MARKS[element.tag]}{bare}{_MARKS[element.tag]}")
        return f" {words} " if element.tag in _BLOCKS else words

    def _link(self, element: Element, in_table: bool) -> str:
        address, bar = element.get("href", ""), "\\|" if in_table else "|"
        if "room-link" in element.get("class", "").split():
            return f"[[#^{address.removeprefix('#')}{bar}{self._words(element, in_table)}]]"
        if title := self._titles.get(address.removeprefix("../").partition("#")[0]):
            alias = _alias(_bare(element))
            return f"[[{title}]]" if alias == title else f"[[{title}{bar}{alias}]]"
        words = self._words(element, in_table)
        return f"[{words}]({address})" if "://" in address else words

    def _note(self, note: Note) -> str:
        """`<note id="…">` stands for one of the GM's own, which is Markdown already."""
        markdown = NOTE_LINK.sub(self._note_link, note.markdown).strip("\n")
        # It may share its page with other notes, whose footnotes have the same numbers.
        return _FOOTNOTE.sub(rf"\g<0>-{note.id[-4:]}", markdown) if note.about else markdown

    def _note_link(self, link: re.Match[str]) -> str:
        if link["id"] not in self._titles:
            return link[0]
        words = _alias(_ESCAPE.sub(lambda sign: sign[1], link["words"]))
        return f"[[{self._titles[link['id']]}{link['within'] or ''}{link['bar']}{words}]]"


def _tidied(words: str) -> str:
    return _SPACES.sub(" ", words).strip()


def _bare(element: Element) -> str:
    return etree.tostring(element, method="text", encoding="unicode", with_tail=False)


def _width(cell: Element) -> int:
    """In columns."""
    given = cell.get("colspan", "")
    return min(int(given), 100) if given.isdecimal() else 1


def _alias(words: str) -> str:
    return re.sub("(?<=%)%", " %", words.translate(_IN_AN_ALIAS))
