"""Lines of Markdown go in, and a tree comes out. markdown-it does the reading, with our rules for Obsidian's syntax."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from gazetteer.notes.block_rules import MOST_COLUMNS, obsidian_blocks
from gazetteer.notes.inline_rules import obsidian_inlines
from gazetteer.notes.lines import CONTROL, GAP, NoteLine, Report
from gazetteer.notes.tree import Node, text

MOST_DEPTH = 20
MOST_MARKS = 1000

_TOO_DEEP = f"This is nested deeper than the limit of {MOST_DEPTH} levels. Flatten it."
_MARK = re.compile(r"[*_]|==|~~")
_TASK = re.compile(r"\[([^\[\]\w\n]|x|X)\](?:[ \n]+|$)")
_EMPTY_ITEM = re.compile(r"[ >]*(?:[-*+]|\d{1,9}[.)]) *")
_KINDS = {
    "blockquote": "quote", "bullet_list": "list", "ordered_list": "list", "list_item": "item", "hr": "rule",
    "fence": "code", "code_inline": "code_span", "softbreak": "break", "hardbreak": "break", "s": "del",
    "text_special": "text", "wiki_link": "link", "image": "link",
}  # fmt: skip
"""Our names for markdown-it's tokens, where they differ."""


@dataclass
class Parsed:
    """`definitions` has the line of each `[label]: address`, and `used` the labels that links refer to."""

    blocks: list[Node]
    definitions: list[tuple[str, int]] = field(default_factory=list)
    used: set[str] = field(default_factory=set)


@cache
def _parser() -> MarkdownIt:
    options = {"html": False, "store_labels": True, "maxNesting": 2 * MOST_DEPTH + 10}
    parser = MarkdownIt("commonmark", options).enable("strikethrough").disable("code")
    return parser.use(obsidian_blocks).use(obsidian_inlines).use(gfm_autolink_plugin)


def parse(lines: list[NoteLine], report: Report, secret_labels: Iterable[str] = ()) -> Parsed:
    """A link to one of the `secret_labels`, whose definition was cut out, is left with its words alone."""
    parser, numbers, tokens = _parser(), [line.number for line in lines], list[Token]()
    found: dict[str, Any] = {"references": {}}
    parser.block.parse("".join(_for_parser(lines)), parser, found, tokens)
    defined = [*({"label": label} | d for label, d in found["references"].items()), *found.get("duplicate_refs", ())]
    parsed = Parsed([], [(definition["label"], numbers[definition["map"][0]]) for definition in defined])
    found["references"] = {label: {"href": "", "title": ""} for label in secret_labels} | found["references"]

    stack = [Node("note", parsed.blocks)]
    for token in tokens:
        line = numbers[token.map[0]] if token.map else stack[-1].line
        if token.type == "inline" and token.map:
            content = _without_task_box(token.content, stack)
            _Inlines(parsed, numbers[token.map[0] : token.map[1]], content, report).add_to(stack[-1], found)
            continue
        _add(stack, token, line)
        if (
            token.nesting > 0
            and sum(node.kind in ("quote", "callout", "item", "footnote") for node in stack) > MOST_DEPTH
        ):
            report(line, _TOO_DEEP)
            return Parsed([])
        if token.type == "title_open":
            stack[-2].kind, stack[-2].style = "callout", str(token.attrs["type"])
        elif token.type == "table_open" and int(token.attrs["columns"]) > MOST_COLUMNS:
            report(line, f"This table has more than the limit of {MOST_COLUMNS} columns. Split it.")
    return parsed


def _for_parser(lines: list[NoteLine]) -> Iterator[str]:
    """An empty list item under text gets an unseen character, or a lone `-` would make a heading of that text."""
    above = ""
    for _, line in lines:
        yield f"{line} {GAP}\n" if above and _EMPTY_ITEM.fullmatch(line) else f"{line}\n" if line.strip() else "\n"
        above = line.strip()


def _without_task_box(content: str, stack: list[Node]) -> str:
    opens_item = stack[-1].kind == "paragraph" and stack[-2].kind == "item" and len(stack[-2].children) == 1
    if not (opens_item and (box := _TASK.match(content))):
        return content
    stack[-2].style = box[1]
    return content[3:]


def _add(stack: list[Node], token: Token, line: int) -> None:
    """Put a token into the tree. `stack` holds the nodes that are still open."""
    if token.nesting < 0:
        stack.pop()
        return
    kind = token.type.removesuffix("_open")
    node = Node(_KINDS.get(kind, kind), text=CONTROL.sub("", token.content), line=line)
    if kind == "heading":
        node.number = int(token.tag[1])
    elif kind == "fence":
        node.text, node.style = node.text.removesuffix("\n"), re.sub(r"[^\w-].*", "", token.info.strip()).lower()
    elif node.kind == "list":
        node.style, node.number = token.markup, int(token.attrs.get("start", 1))
    elif kind == "cell":
        node.style = str(token.attrs["align"])
    elif kind == "footnote":
        node.text = str(token.attrs["label"])
    elif kind in ("footnote_ref", "block_id"):
        node.text = node.text.strip("[^]")
    elif kind == "wiki_link":
        node.embeds, node.style = node.text[0] == "!", "wiki"
        node.text, _, words = node.text.removeprefix("!")[2:-2].replace("\\|", "|").partition("|")
        node.children = [text(words.strip())] if words.strip() else []
    elif node.kind == "link":
        node.embeds = kind == "image"
        node.text = CONTROL.sub("", str(token.attrs["src" if node.embeds else "href"]))
        node.style = "bare" if token.info == "auto" else ""
    stack[-1].children.append(node)
    if token.nesting > 0:
        stack.append(node)


@dataclass
class _Inlines:
    """Reads the `content` of one paragraph, heading or cell. `numbers` are its lines in the file."""

    parsed: Parsed
    numbers: list[int]
    content: str
    report: Report

    def add_to(self, block: Node, found: dict[str, Any]) -> None:
        unclosed = max(0, self.content.count("[") - self.content.count("]"))
        if len(_MARK.findall(self.content)) + unclosed > MOST_MARKS:
            message = f"This paragraph has more than the limit of {MOST_MARKS:,} of *, _, ==, ~~ and lone [. Split it."
            self.report(self.numbers[0], message)
            return
        breaks = [match.start() for match in re.finditer("\n", self.content)]
        stack, line = [block], self.numbers[0]
        for token in _parser().inline.parse(self.content, _parser(), found, []):
            if "offset" in token.meta:
                line = self.numbers[min(bisect(breaks, token.meta["offset"]), len(self.numbers) - 1)]
            self.parsed.used.add(token.meta.get("label", ""))
            _add(stack, token, line)
            if token.type == "image":
                words = (t.content for t in token.children or () if t.type in ("text", "text_special", "code_inline"))
                stack[-1].children[-1].children = [text(CONTROL.sub("", "".join(words)))]
            if len(stack) > MOST_DEPTH:
                self.report(line, _TOO_DEEP)
                block.children.clear()
                return
