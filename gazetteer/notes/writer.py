"""One note for one audience: its outline goes in, and its HTML, Markdown and images come out.

Whatever is left empty is left out, and footnotes are numbered as they are met, so nothing shows where a secret was.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from html import escape
from itertools import groupby, takewhile
from textwrap import indent
from typing import NamedTuple

from gazetteer.model.links import name_key
from gazetteer.notes.blocks import Block, without_gaps
from gazetteer.notes.inline import WIKI_LINK, Inline, split_link
from gazetteer.notes.lines import Line
from gazetteer.notes.links import Targets, anchor
from gazetteer.notes.markup import MOST_MARKS, Converter, Piece, markdown_of, too_marked
from gazetteer.notes.source import Source

MOST_EMBEDS = 50
MOST_EMBEDDED = 200_000
"""Notes, and characters of them, that one note may embed. Further embeds are links."""

_EMBED = re.compile(WIKI_LINK)
_BAR = re.compile(r"(?<!\\)\|")


class Part(NamedTuple):
    block: Block
    html: str
    markdown: str


class Writer:
    """Without a `converter` the HTML is not worth reading, but the Markdown, images and warnings are the same."""

    def __init__(
        self, note: Source, targets: Targets, converter: Converter | None, warn: Callable[[Source, int, str], None]
    ) -> None:
        self.note, self.targets, self.converter, self.warn = note, targets, converter, warn
        self.images: dict[str, bytes] = {}
        self._prefix = note.id.replace(":", "-")
        self._footnotes: list[tuple[Source, list[Block]]] = []
        self._numbers: dict[int, int] = {}
        self._anchors: Counter[str] = Counter()
        self._levels: list[int] = []
        self._embeds = self._embedded = 0
        self._flat = False

    def write(self) -> tuple[str, str]:
        blocks = self.note.outlines[self.targets.players].blocks
        top = ""
        if blocks and blocks[0].mark == "#" and name_key(blocks[0].lines[0].text) == name_key(self.note.title):
            top, blocks = f'<span id="{self.anchor(self.note, blocks[0])}"></span>', blocks[1:]
        html, markdown = self.flow(self.note, blocks)
        self._flat, items = True, []
        for number, (note, blocks) in enumerate(self._footnotes, 1):  # It grows as footnotes cite others.
            item, said = self.flow(note, blocks)
            items.append((f'<li id="{self._prefix}-fn{number}">{item}</li>', f"[^{number}]: {_hanging(said, 4)}"))
        if items:
            html += f'\n<div class="footnote"><ol>{"".join(item for item, _ in items)}</ol></div>'
        return top + html, "\n\n".join([markdown, *(said for _, said in items)])

    def flow(self, note: Source, blocks: list[Block], *, tight: bool = False) -> tuple[str, str]:
        if self.targets.players:
            blocks = [blocks[index] for index in without_gaps(blocks)]
        parts = [p for block in blocks for p in self.parts(note, block) if p.markdown or p.block.kind == "item"]
        runs: list[Part] = []
        for ordered, run in groupby(parts, lambda p: p.block.mark[0].isdigit() if p.block.kind == "item" else None):
            items = list(run)
            runs += items if ordered is None else [_list(items, ordered)]
        runs = [part for part in runs if part.markdown]
        if self.targets.players:
            runs = [runs[index] for index in without_gaps([part.block for part in runs])]
        html = [part.html for part in runs]
        if tight and [part.block.kind for part in runs] in (["paragraph"], ["paragraph", "item"]):
            html[0] = html[0].removeprefix("<p>").removesuffix("</p>")
            return "\n".join(html), "\n".join(part.markdown for part in runs)
        return "\n".join(html), "\n\n".join(part.markdown for part in runs)

    def parts(self, note: Source, block: Block) -> Iterator[Part]:
        if block.kind == "paragraph":
            yield from self.paragraph(note, block)
        elif block.kind == "table":
            html, said = self.text(note, block.lines, table=True)
            yield Part(block, html, said)
        elif block.kind == "heading":
            yield self.heading(note, block)
        elif block.kind == "rule":
            yield Part(block, "<hr>", "***")
        elif block.kind == "code":
            code = "\n".join(line.text for line in block.lines)
            fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall("`+", code))])
            said = f"{fence}{block.mark}\n{code}\n{fence}" if code.strip() else ""
            yield Part(block, f"<pre><code>{escape(code)}</code></pre>", said)
        elif block.kind == "quote":
            yield self.quote(note, block)
        else:
            yield Part(block, *self.flow(note, block.within, tight=True))

    def text(self, note: Source, lines: list[Line], *, table: bool = False) -> tuple[str, str]:
        runs = [line.text for line in lines]
        if any(map(too_marked, runs if table else [" ".join(runs)])):
            message = f"This paragraph has more than the limit of {MOST_MARKS:,} of *, _, == and ~~. Split it."
            note.report(lines[0].number, message)
            return "", ""
        pieces = Inline(note, self.targets, self.images, self.cite, self.warn).pieces(lines)
        if table:
            pieces = [p._replace(markdown=_BAR.sub(r"\\|", p.markdown)) if p.html else p for p in pieces]
        return self.converter.html(pieces) if self.converter else "", markdown_of(pieces)

    def title(self, note: Source, lines: list[Line]) -> tuple[str, str]:
        html, said = self.text(note, lines)
        return html.removeprefix("<p>").removesuffix("</p>"), said

    def paragraph(self, note: Source, block: Block) -> Iterator[Part]:
        """A note that is embedded on a line of its own parts the paragraph."""
        run: list[Line] = []
        for line in block.lines:
            if not (embedded := self.embedded(note, line)):
                run.append(line)
                continue
            yield Part(block, *self.text(note, run))
            run, self._flat = [], True
            html, said = self.flow(*embedded)
            self._flat = False
            yield Part(Block("quote"), f'<div class="embed">{html}</div>', _quoted(said) if said else "")
        yield Part(block, *self.text(note, run))

    def embedded(self, note: Source, line: Line) -> tuple[Source, list[Block]] | None:
        """The blocks that a line embeds, or None if it is to be read as text or a link."""
        match = _EMBED.fullmatch(line.text.strip())
        if self._flat or not match or not match["embed"] or self._embeds >= MOST_EMBEDS:
            return None
        name, heading, _ = split_link(match["wiki"])
        if not (target := self.targets.find(name, note)) or not target.note:
            return None
        blocks = target.note.outlines[self.targets.players].blocks
        if heading:
            if (start := self.targets.heading(target.note, heading)) is None:
                return None
            level = len(blocks[start].mark)
            below = takewhile(lambda b: b.kind != "heading" or len(b.mark) > level, blocks[start + 1 :])
            blocks = [blocks[start], *below]
        self._embeds, self._embedded = self._embeds + 1, self._embedded + _length(blocks)
        if self._embedded > MOST_EMBEDDED:
            self._embeds = MOST_EMBEDS
            return None
        return target.note, blocks

    def heading(self, note: Source, block: Block) -> Part:
        """Levels follow one another from the third, whichever were typed."""
        html, said = self.title(note, block.lines)
        self._levels = [*(level for level in self._levels if level < len(block.mark)), len(block.mark)]
        tag = f"h{min(6, 2 + len(self._levels))}"
        return Part(
            block, f'<{tag} id="{self.anchor(self.note, block)}">{html}</{tag}>', said and f"{block.mark} {said}"
        )

    def anchor(self, note: Source, block: Block) -> str:
        self._anchors[name := anchor(note, block)] += 1
        return name if self._anchors[name] == 1 else f"{name}-{self._anchors[name]}"

    def quote(self, note: Source, block: Block) -> Part:
        title, titled = self.title(note, block.lines)
        html, said = self.flow(note, block.within)
        if not (said or titled):
            return Part(block, "", "")
        if not block.mark:
            return Part(block, f"<blockquote>{html}</blockquote>", _quoted(said))
        kind = block.mark.replace("-", " ").capitalize()
        if block.mark == "secret" and title and name_key(titled) != "secret":
            title = f"{kind}: {title}"  # In black and white, nothing else tells it from a callout that players get.
        title = title or kind
        html = f'<div class="callout callout-{block.mark}"><p class="callout-title">{title}</p>\n{html}</div>'
        return Part(block, html, _quoted(f"[!{block.mark}] {titled}".strip() + f"\n{said}" * bool(said)))

    def cite(self, note: Source, blocks: list[Block]) -> list[Piece]:
        if id(blocks) not in self._numbers:
            self._footnotes.append((note, blocks))
            self._numbers[id(blocks)] = len(self._footnotes)
        number = self._numbers[id(blocks)]
        html = f'<sup class="footnote-ref"><a href="#{self._prefix}-fn{number}">{number}</a></sup>'
        return [Piece(f"[^{number}]", html, links=True)]


def _length(blocks: list[Block]) -> int:
    return sum(
        (block.kind == "rule") + sum(len(line.text.replace(" ", "")) for line in block.lines) + _length(block.within)
        for block in blocks
    )


def _quoted(markdown: str) -> str:
    return "\n".join(f"> {line}".rstrip() for line in markdown.split("\n"))


def _hanging(markdown: str, margin: int) -> str:
    return indent(markdown, " " * margin).lstrip()


def _list(items: list[Part], ordered: bool) -> Part:
    first, html, markdown = int(items[0].block.mark[:-1]) if ordered else 1, [], []
    for number, (block, within, said) in enumerate((item for item in items if item.markdown), first):
        bullet = f"{number}. " if ordered else "- "
        if block.done is None:
            html.append(f"<li>{within}</li>")
            markdown.append(bullet + _hanging(said, len(bullet)))
        else:
            box = f'<span class="task-box">[{"×" if block.done else "&nbsp;&nbsp;"}]</span> '
            html.append(f'<li class="task{" task-done" * block.done}">{box}{within}</li>')
            markdown.append(f"{bullet}[{'x' if block.done else ' '}] {_hanging(said, len(bullet))}")
    tag, start = "ol" if ordered else "ul", f' start="{first}"' * (first != 1)
    return Part(items[0].block, f"<{tag}{start}>{''.join(html)}</{tag}>", "\n".join(markdown))
