"""The shape of a note: lines go in, and a tree of blocks comes out, with footnotes and link definitions set aside.

The tree keeps no trace of blank lines or indents, so a note reads the same whatever was cut out of it.
"""

import re
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from gazetteer.notes.lines import FENCE, HEADING, Line, Report, closes

MOST_DEPTH = 20
MOST_COLUMNS = 50

CALLOUTS = (
    "note", "abstract", "summary", "tldr", "info", "todo", "tip", "hint", "important", "success", "check", "done",
    "question", "help", "faq", "warning", "caution", "attention", "failure", "fail", "missing", "danger", "error",
    "bug", "example", "quote", "cite",
)  # fmt: skip
"""The types that Obsidian knows."""
COMMENT_START, COMMENT_END = "\x0e", "\x0f"
"""Round a comment in the GM's edition. No control character survives the reading of a file, so none can be typed."""

_RULE = re.compile(r" *([-*_])(?: *\1){2,} *$")
_UNDERLINE = re.compile(r" *(?:={3,}|-{3,}) *$")
_QUOTE = re.compile(r" *> ?")
_CALLOUT = re.compile(r" *\[!([^\]|]+)(?:\|[^\]]*)?\][+-]?(.*)")
_ITEM = re.compile(r"( *)([-*+]|\d{1,9}[.)])(?: +|$)")
_TASK = re.compile(r"\[([^\[\]\w]|x|X)\](?: +|$)")
_FOOTNOTE = re.compile(r" *\[\^([^\[\]]+)\]:(.*)")
_DEFINITION = re.compile(r" *\[([^\[\]]+)\]:(.*)")
_TITLE = r"""(?:"[^"]*"|'[^']*'|\([^()]*\))"""
_ADDRESS = re.compile(rf"(<[^<>]*>|\S+|[^\"]*\.[a-zA-Z]{{2,4}})(?: +{_TITLE})?")
_DIVIDER = re.compile(r":?-+:?")


@dataclass
class Block:
    """`mark` is a heading's hashes, an item's bullet or number, a callout's type or the language of code."""

    kind: Literal["paragraph", "table", "heading", "code", "rule", "quote", "item"]
    lines: list[Line] = field(default_factory=list)
    mark: str = ""
    within: list["Block"] = field(default_factory=list)
    done: bool | None = None


@dataclass
class Outline:
    blocks: list[Block] = field(default_factory=list)
    footnotes: dict[str, list[Block]] = field(default_factory=dict)
    addresses: dict[str, str] = field(default_factory=dict)


def label_key(label: str) -> str:
    return " ".join(label.casefold().split())


def outline_of(lines: list[Line], report: Report) -> Outline:
    outline = Outline()
    outline.blocks = _Reader(outline, report, lines, 0).blocks()
    return outline


def without_gaps(blocks: list[Block]) -> list[int]:
    """Which blocks to keep, once each heading that heads nothing and each rule that parts nothing is gone."""
    kept: list[int] = []
    for index, block in reversed(list(enumerate(blocks))):
        below = [blocks[n] for n in kept[:-3:-1]]
        if block.kind == "heading":
            under = next((other for other in below if other.kind != "rule"), None)
            needed = under is not None and (under.kind != "heading" or len(under.mark) > len(block.mark))
        else:
            needed = block.kind != "rule" or bool(below and below[0].kind != "rule")
        if needed:
            kept.append(index)
    return kept[-2::-1] if kept and blocks[kept[-1]].kind == "rule" else kept[::-1]


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip(" "))


def _dedent(line: Line, most: int) -> Line:
    return Line(line.number, line.text[min(most, _indent(line.text)) :])


def _is_prose(text: str) -> bool:
    return bool(text.strip(" ")) and not any(p.match(text) for p in (FENCE, HEADING, _RULE, _QUOTE, _ITEM, _FOOTNOTE))


class _Reader:
    def __init__(self, outline: Outline, report: Report, lines: list[Line], depth: int) -> None:
        self.outline, self.report, self.lines, self.depth = outline, report, deque(lines), depth

    def blocks(self) -> list[Block]:
        blocks: list[Block] = []
        while self.lines:
            line = self.lines.popleft()
            if line.text.strip() and (block := self.block(line)):
                blocks.append(block)
        return blocks

    def block(self, line: Line) -> Block | None:
        number, text = line
        if fence := FENCE.match(text):
            code = [_dedent(below, _indent(text)) for below in self.take(lambda below: not closes(fence[1], below))]
            if self.lines:
                self.lines.popleft()
            return Block("code", code, re.sub(r"[^\w-].*", "", fence[2].strip()))
        if heading := HEADING.match(text):
            said = (heading[2] or "").strip()
            return Block("heading", [Line(number, said.rstrip("#") if said.endswith(" #") else said)], heading[1])
        if _RULE.match(text):
            return Block("rule")
        if _QUOTE.match(text):
            return self.quote(line)
        if item := _ITEM.match(text):
            said, margin = text[item.end() :], len(item[1]) + 2
            task = _TASK.match(said)
            first = Line(number, " " * (item.end() - margin) + said[task.end() if task else 0 :])
            within = self.nested([first, *self.hanging(margin, _is_prose)])
            return Block("item", mark=item[2], within=within, done=task[1] != " " if task else None)
        if footnote := _FOOTNOTE.match(text):
            more = self.hanging(_indent(text) + 2, lambda below: not (_FOOTNOTE.match(below) or HEADING.match(below)))
            self.outline.footnotes.setdefault(label_key(footnote[1]), self.nested([Line(number, footnote[2]), *more]))
            return None
        if self.heads_table(text):
            if max(text.count("|"), self.lines[0].text.count("|")) > MOST_COLUMNS + 1:
                self.report(number, f"This table has more than the limit of {MOST_COLUMNS} columns. Split it.")
                return Block("code", self.take(lambda below: "|" in below))
            divider = self.lines.popleft()
            rows = self.take(lambda below: _is_prose(below) and ("|" in below or below.startswith(COMMENT_START)))
            return Block("table", [line, divider, *(row for row in rows if row.text.strip("| "))])
        return self.paragraph(line)

    def take(self, wanted: Callable[[str], object]) -> list[Line]:
        taken = []
        while self.lines and wanted(self.lines[0].text):
            taken.append(self.lines.popleft())
        return taken

    def hanging(self, margin: int, runs_on: Callable[[str], bool]) -> list[Line]:
        """The lines that are indented under an item or footnote, or that run on from it."""
        taken: list[Line] = []
        while self.lines:
            text, parted = self.lines[0].text, taken and not taken[-1].text.strip(" ")
            if text.strip(" ") and _indent(text) < margin and (parted or not runs_on(text)):
                break
            taken.append(_dedent(self.lines.popleft(), margin))
        return taken

    def nested(self, lines: list[Line]) -> list[Block]:
        if lines and self.depth >= MOST_DEPTH:
            self.report(lines[0].number, f"This is nested deeper than the limit of {MOST_DEPTH} levels. Flatten it.")
            return []
        return _Reader(self.outline, self.report, lines, self.depth + 1).blocks()

    def quote(self, line: Line) -> Block:
        lines: list[Line] = []
        self.lines.appendleft(line)
        while self.lines:
            mark = _QUOTE.match(text := self.lines[0].text)
            if not mark and not (_is_prose(text) and lines[-1].text.strip()):
                break
            lines.append(Line(self.lines.popleft().number, text[mark.end() if mark else 0 :]))
        if callout := _CALLOUT.match(lines[0].text):
            kind = re.sub(r"[^a-z0-9]+", "-", callout[1].lower()).strip("-") or "note"
            return Block("quote", [Line(line.number, callout[2])], kind, self.nested(lines[1:]))
        return Block("quote", within=self.nested(lines))

    def heads_table(self, text: str) -> bool:
        below = self.lines[0].text.strip() if self.lines and "|" in text else ""
        return "|" in below and all(_DIVIDER.fullmatch(cell.strip()) for cell in below.strip("|").split("|"))

    def paragraph(self, line: Line) -> Block | None:
        lines = [] if self.define(line.text) else [line]
        while self.lines and _is_prose(self.lines[0].text) and not _UNDERLINE.match(self.lines[0].text):
            line = self.lines.popleft()
            if self.heads_table(line.text):
                self.lines.appendleft(line)
                break
            if not self.define(line.text):
                lines.append(line)
        if len(lines) == 1 and self.lines and _UNDERLINE.match(self.lines[0].text):
            return Block("heading", lines, "#" if "=" in self.lines.popleft().text else "##")
        return Block("paragraph", lines) if lines else None

    def define(self, text: str) -> bool:
        """Set aside `[label]: address "title"`, whose address and title may each have a line of their own."""
        if not (definition := _DEFINITION.match(text)):
            return False
        said = definition[2].strip()
        if not (address := _ADDRESS.fullmatch(said or (self.lines[0].text.strip() if self.lines else ""))):
            return False
        if not said:
            self.lines.popleft()
        if self.lines and re.fullmatch(_TITLE, self.lines[0].text.strip()):
            self.lines.popleft()
        self.outline.addresses.setdefault(label_key(definition[1]), address[1].strip("<>"))
        return True
