"""Pieces of text go in, and HTML or Markdown comes out. Emphasis and tables are left to Python-Markdown."""

import re
from html import escape
from typing import NamedTuple

from gazetteer.model.text import literal
from gazetteer.notes.blocks import COMMENT_END, COMMENT_START
from gazetteer.notes.source import CONTROL

MOST_MARKS = 1000
"""Marks of emphasis in a paragraph or a table's row."""

_MARK = re.compile(r"[*_]|==|~~")
_SLOT = re.compile("\x10(\\d+)\x11")
_SPACES = re.compile(r" {2,}")
_BREAKS = re.compile(r" ?\n[ \n]*")
_UNUSED_BLOCKS = ("indent", "code", "hashheader", "setextheader", "hr", "olist", "ulist", "quote", "reference")
_UNUSED_INLINE = (
    "backtick", "escape", "reference", "link", "image_link", "image_reference", "short_reference", "short_image_ref",
    "autolink", "automail", "html",
)  # fmt: skip
_TAGS = (
    "a blockquote br code del div em h3 h4 h5 h6 hr img li mark ol p pre span strong sup table tbody td th thead tr ul"
)
_ATTRIBUTES = {
    "*": {"class", "id"},
    "a": {"href"},
    "img": {"src", "alt", "width"},
    "ol": {"start"},
    "td": {"align"},
    "th": {"align"},
}


class Piece(NamedTuple):
    """Without `html`, it is text that may hold emphasis. With `links`, it cannot stand within a link."""

    markdown: str
    html: str | None = None
    links: bool = False


def words(text: str) -> Piece:
    """Text that means nothing but itself."""
    return Piece(literal(text), escape(text))


def too_marked(text: str) -> bool:
    return len(_MARK.findall(text)) > MOST_MARKS


def _closed_up(text: str) -> str:
    """Leave no gap where something was left out."""
    return _BREAKS.sub("\n", _SPACES.sub(" ", text)).strip()


def markdown_of(pieces: list[Piece]) -> str:
    return _closed_up("".join(piece.markdown for piece in pieces))


def finished_markdown(text: str) -> str:
    return text.replace(COMMENT_START, "%% ").replace(COMMENT_END, " %%") + "\n"


class Converter:
    def __init__(self) -> None:
        import markdown

        self._markdown = markdown.Markdown(
            extensions=["tables", "pymdownx.mark", "pymdownx.tilde"],
            extension_configs={
                "tables": {"use_align_attribute": True},
                "pymdownx.mark": {"smart_mark": False},
                "pymdownx.tilde": {"subscript": False, "smart_delete": False},
            },
        )
        self._markdown.preprocessors.deregister("html_block")
        for name in _UNUSED_BLOCKS:
            self._markdown.parser.blockprocessors.deregister(name)
        for name in _UNUSED_INLINE:
            self._markdown.inlinePatterns.deregister(name)

    def html(self, pieces: list[Piece]) -> str:
        """One paragraph or table. Settled pieces wait in numbered slots, out of the converter's reach."""
        text = "".join(p.markdown if p.html is None else f"\x10{n}\x11" for n, p in enumerate(pieces))
        html = self._markdown.reset().convert(_closed_up(text))
        if html.startswith("<p>"):  # The nl2br extension takes more than linear time.
            html = html.replace("\n", "<br>\n")
        return _SLOT.sub(lambda slot: pieces[int(slot[1])].html or "", html)

    def finished(self, html: str) -> str:
        import nh3

        html = html.replace(COMMENT_START, '<span class="comment">').replace(COMMENT_END, "</span>")
        schemes = {"ref", "image", "http", "https", "mailto"}
        html = nh3.clean(html, tags=set(_TAGS.split()), attributes=_ATTRIBUTES, url_schemes=schemes, link_rel=None)
        return CONTROL.sub("", html)
