"""A note's HTML, made ready to stand in the book."""

import math
import re
from html import escape, unescape
from itertools import zip_longest
from urllib.parse import quote

from markupsafe import Markup

from gazetteer.model.notes import Note
from gazetteer.publish.links import with_addresses
from gazetteer.publish.render.typesetter import ASSET

_TAG = re.compile(r'<\w+(?:\s+[\w-]+(?:="[^"]*")?)+\s*/?>')
_OWN_ANCHOR = re.compile(' id="| href="#')
_TABLE = re.compile(r"<table\b[^>]*>(.*?)</table>", re.DOTALL)
_CELL = re.compile(r"<t[dh]\b[^>]*>(.*?)</t[dh]>", re.DOTALL)
_ROOM = 36
"""Letters that are sure to fit across the narrowest column."""


def anchor(thing: str) -> str:
    return "#" + quote(thing, safe=":")


def note_html(note: Note) -> Markup:
    """Its own anchors go under its id, since all notes share one book."""

    def own(tag: re.Match[str]) -> str:
        return _OWN_ANCHOR.sub(lambda match: f"{match[0]}{escape(note.id)}#", tag[0])

    return with_addresses(_TABLE.sub(_fitted, _TAG.sub(own, note.html)), anchor, lambda name: ASSET + quote(name))


def _fitted(table: re.Match[str]) -> str:
    """Left to itself, a table grows past the margin rather than break a word. So a wide one gets fixed columns."""
    rows = ([unescape(re.sub("<[^>]*>", "", cell)) for cell in _CELL.findall(row)] for row in table[1].split("</tr>"))
    columns = list(zip_longest(*rows, fillvalue=""))
    words = [2 + max(map(len, " ".join(column).split()), default=0) for column in columns]
    if sum(words) <= _ROOM:
        return table[0]
    shares = [
        word + max(0, math.sqrt(max(map(len, column))) - 4) * 2 for word, column in zip(words, columns, strict=True)
    ]
    widths = "".join(f'<col style="width:{share / sum(shares):.1%}">' for share in shares)
    return f'<table class="{"crowded" if sum(words) > 1.6 * _ROOM else "wide"}">{widths}{table[1]}</table>'
