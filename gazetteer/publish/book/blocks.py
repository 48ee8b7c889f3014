"""Text that flows from column to column is laid out in blocks, which are placed afterwards.

So a part is the same wherever it falls in the book, and a chapter can have many parts without a gap between them.
A template marks where each block begins, with `pieces.cut(KIND)`. Lengths are in points.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, cast

from bs4 import BeautifulSoup
from markupsafe import Markup

from gazetteer.publish.render.galley import block_html
from gazetteer.publish.render.layouts import RenderedPart

Kind = Literal["title", "wide", "plate", "heading", "entry", "lines", "text", "plan", "carry"]
"""
- A `title`, a `wide` block or a `plate` spans the columns. Of these, only a plate may be deeper than half a page.
- A `title` or a `heading` stays with the block after it.
- An `entry` begins something that should be read in one place. `text` goes on with it.
- `lines` are some lines of a list, with no space above them.
- A `plan` stays on the opening where its entry begins.
- A `carry`, from `pieces.carry`, is printed only at the top of a column into which its entry runs on.
"""
_SPANNING = "title", "wide", "plate"
_AFTER_HEADING = ":is(h2, h3, h4, .question) + *"
_CUT = re.compile(r"<!--cut (\w+)-->")
_CARRY = re.compile(r"<!--carry-->(.*?)<!--/carry-->", re.DOTALL)
_PICTURE = re.compile('<img |<div class="figure"')
_TAG = re.compile(r"<[^>]*>|\s\s+")
_LEAST_OPENING, _LEAST_SPLIT = 170, 750
"""In characters. No column ends after less of an entry than the first, and an entry under the second is not cut."""


@dataclass(frozen=True, eq=False)
class Block:
    """Layout `number` of a rendered part."""

    rendered: RenderedPart
    number: int
    kind: Kind
    height: float

    @property
    def spans(self) -> bool:
        return self.kind in _SPANNING


def in_blocks(html: str, scale: float = 1) -> str:
    """A document with its cuts made into elements. `scale` is how much text its column holds, beside one on A4."""
    start, body, end = re.split(r"(?=<!--cut )(.*)(?=</body>)", html, maxsplit=1, flags=re.DOTALL)
    pieces = _CUT.split(body)[1:]
    entries: list[list[tuple[str, str]]] = []
    for kind, text in zip(pieces[::2], pieces[1::2], strict=True):
        if not entries or kind not in ("text", "plan"):
            entries.append([])
        entries[-1].append((kind, text))
    blocks = (block for entry in entries for block in _merged(entry, scale) if block[1].strip())
    return start + "".join(block_html(kind, number, text) for number, (kind, text) in enumerate(blocks)) + end


def with_cuts(html: str) -> Markup:
    """Markup that was not written for the book, cut before each outermost element that follows no heading."""
    soup = BeautifulSoup(html, "html.parser")
    elements = soup.find_all(True, recursive=False)
    return Markup("".join(f"{'' if each.css.match(_AFTER_HEADING) else '<!--cut text-->'}{each}" for each in elements))


def blocks_of(rendered: RenderedPart) -> Iterator[Block]:
    """A block that was too deep comes back as several."""
    first = 0
    for last, layout in enumerate(rendered.layouts):
        if kind := cast(Kind, layout.ends):
            for number in range(first, last + 1):
                yield Block(rendered, number, kind, rendered.layouts[number].height)
                kind = "wide" if kind in _SPANNING else "text"
            first = last + 1


def _merged(entry: list[tuple[str, str]], scale: float) -> list[tuple[str, str]]:
    """An entry's pieces, with enough text joined to its heading. A short entry is one piece, with no carry."""
    carries = [("carry", carry) for _, text in entry for carry in _CARRY.findall(text)]
    first, *rest = pieces = [(kind, _CARRY.sub("", text)) for kind, text in entry]
    whole = "".join(text for _, text in pieces)
    if _length(whole) < _LEAST_SPLIT * scale and not _PICTURE.search(whole):
        return [(first[0], whole)]
    kind, opening = first
    while rest and rest[0][0] == "text" and _length(opening) < _LEAST_OPENING:
        opening += rest.pop(0)[1]
    return [(kind, opening), *rest, *carries]


def _length(html: str) -> int:
    return len(_TAG.sub("", html))
