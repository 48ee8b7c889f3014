"""Text that flows from column to column is laid out in blocks, each as a page of its own, and placed afterwards.

So a part is the same wherever it falls in the book, and a chapter can have many parts without a gap between them.
A template marks where each block begins, with `pieces.cut(KIND)`. Lengths are in points.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, cast

from bs4 import BeautifulSoup, Tag
from markupsafe import Markup, escape

from gazetteer.publish.render.jobs import RenderedPart

BLOCK = "block:"
"""Begins the id of a block, which goes on with its kind and a number."""
Kind = Literal["title", "wide", "plate", "heading", "entry", "lines", "text", "plan", "carry"]
"""
- A `title`, a `wide` block or a `plate` spans the columns. Only a plate may be deeper than half a page.
- A `title` or a `heading` stays with the block after it.
- An `entry` begins something that should be read in one place. `text` goes on with it.
- `lines` are some lines of a list, with no space above them.
- A `plan` stays on the opening where its entry begins.
- A `carry`, from `pieces.carry`, is printed only at the top of a column into which its entry runs on.
"""
_CUT = re.compile(r"<!--cut (\w+)-->")
_CARRY = re.compile(r"<!--carry-->(.*?)<!--/carry-->", re.DOTALL)
_TAG = re.compile(r"<[^>]*>|\s\s+")
_LEAST_BLOCK, _LEAST_SPLIT = 260, 1050
"""In characters. Each block takes time to lay out, so a shorter block, or a shorter entry, is not cut."""


@dataclass(frozen=True, eq=False)
class Block:
    """Page `number` of a rendered part, of which the top `height` is used."""

    rendered: RenderedPart
    number: int
    kind: Kind
    height: float

    @property
    def spans(self) -> bool:
        return self.kind in ("title", "wide", "plate")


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
    made = (
        f'<div class="block {kind}-block" id="{BLOCK}{kind}:{n}">{text}</div>' for n, (kind, text) in enumerate(blocks)
    )
    return start + "".join(made) + end


def with_cuts(html: str) -> Markup:
    """Markup that was not written for the book, with a cut before each of its outermost elements."""
    elements = BeautifulSoup(html, "html.parser").contents
    return Markup(
        "".join("<!--cut text-->" + each.decode() if isinstance(each, Tag) else escape(each) for each in elements)
    )


def blocks_of(rendered: RenderedPart) -> Iterator[Block]:
    """A block that was too long for its page comes back as several."""
    last = None
    for number, layout in enumerate(rendered.layouts):
        for name, box in layout.anchors.items():
            if name.startswith(BLOCK):
                kind = cast(Kind, name.split(":")[1])
                if name == last:
                    kind = "wide" if kind in ("title", "wide") else "text"
                yield Block(rendered, number, kind, box[3])
                last = name


def _merged(entry: list[tuple[str, str]], scale: float) -> list[tuple[str, str]]:
    carries = [("carry", carry) for _, text in entry for carry in _CARRY.findall(text)]
    pieces = [(kind, _CARRY.sub("", text)) for kind, text in entry]
    short = all(kind != "plan" and "<img" not in text for kind, text in pieces)
    short = short and sum(_length(text) for _, text in pieces) < _LEAST_SPLIT * scale
    merged: list[tuple[str, str]] = []
    for kind, text in pieces:
        if (
            merged
            and kind == "text"
            and merged[-1][0] != "plan"
            and (short or _length(merged[-1][1]) < _LEAST_BLOCK * scale)
        ):
            merged[-1] = merged[-1][0], merged[-1][1] + text
        else:
            merged.append((kind, text))
    if merged[1:] and merged[-1][0] == "text" and merged[-2][0] != "plan" and _length(merged[-1][1]) < _LEAST_BLOCK / 2:
        merged[-2:] = [(merged[-2][0], merged[-2][1] + merged[-1][1])]
    return merged if short else merged + carries


def _length(html: str) -> int:
    return len(_TAG.sub("", html))
