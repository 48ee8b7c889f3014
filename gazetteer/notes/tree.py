"""The tree that a note is read into. It keeps no blank lines or indents, so it shows no trace of what was cut out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

_SPANS = ("em", "strong", "del", "mark", "comment")
_HOLD_TEXT = ("paragraph", "heading", "title", "cell")
_HOLD_BLOCKS = ("quote", "callout", "embed", "list", "item", "footnote")


@dataclass(slots=True)
class Node:
    """A block, or a piece of a line. What the fields hold depends on the `kind`:

    paragraph, quote, rule, embed, table, row, title, break, br, em, strong, del, mark, comment, aside: none of them.
    text, code_span: `text`.            code: `text`, and its language as `style`.
    heading: its level as `number`.     callout: its type as `style`. Its first child is a title.
    list: its marker as `style`, and its first number as `number`.
    item: what a task has between its brackets as `style`.     cell: its alignment as `style`.
    link: the address as `text`, or the name if its `style` is "wiki". `embeds` if it has a `!`.
    footnote_ref: its label as `text`.  block_id: the id as `text`.

    Once links are resolved, there are these in place of the last three, and of asides:
    ref: a thing's id as `text`, the `anchor` to lead to, and the same place in Obsidian's form as `style`.
    url: the address as `text`.         image: its file as `text`, its width as `number`, and its words as `style`.
    footnote_mark, footnote: the `number`, and the footnote's `anchor`.

    A block that a link may lead to has an `anchor`.
    """

    kind: str
    children: list["Node"] = field(default_factory=list)
    text: str = ""
    style: str = ""
    number: int = 0
    embeds: bool = False
    anchor: str = ""
    line: int = 0


def text(words: str) -> Node:
    return Node("text", text=words)


def walk(nodes: list[Node]) -> Iterator[Node]:
    for node in nodes:
        yield node
        yield from walk(node.children)


def words_of(nodes: list[Node]) -> str:
    return "".join(
        " " if node.kind in ("break", "br") else node.text
        for node in walk(nodes)
        if node.kind in ("text", "code_span", "break", "br")
    )


def tidied(blocks: list[Node], players: bool) -> list[Node]:
    """Without the gaps where something was left out. Players also lose whatever has nothing left in it."""
    kept = []
    for block in blocks:
        if block.kind in _HOLD_TEXT:
            block = replace(block, children=_trimmed(block.children))
        elif block.children:
            block = replace(block, children=tidied(block.children, players))
        if not _is_empty(block) or not (players or block.kind in ("paragraph", "embed")):
            kept.append(block)
    if players and blocks and blocks[0].kind == "row" and _is_empty(first := tidied(blocks[:1], False)[0]):
        return [first, *kept] if kept else []  # A table keeps its row of headings, even a blank one.
    return _without_bare_headings(kept) if players else kept


def _is_empty(block: Node) -> bool:
    if block.kind in ("row", "callout"):
        return not any(child.children or child.kind not in _HOLD_TEXT for child in block.children)
    if block.kind == "code":
        return not block.text.strip()
    return block.kind in ("paragraph", "heading", "table", *_HOLD_BLOCKS) and not block.children


def _without_bare_headings(blocks: list[Node]) -> list[Node]:
    """Drop each heading that has nothing under it, and each rule that has nothing on one side."""
    kept: list[Node] = []
    for block in reversed(blocks):
        if block.kind == "heading":
            under = next((other for other in kept[:-3:-1] if other.kind != "rule"), None)
            needed = under is not None and (under.kind != "heading" or under.number > block.number)
        else:
            needed = block.kind != "rule" or bool(kept and kept[-1].kind != "rule")
        if needed:
            kept.append(block)
    return kept[-2::-1] if kept and kept[-1].kind == "rule" else kept[::-1]


def lines_of(inlines: list[Node]) -> list[list[Node]]:
    return [list(run) for is_break, run in groupby(inlines, lambda node: node.kind == "break") if not is_break]


def _trimmed(inlines: list[Node]) -> list[Node]:
    """With no empty line, and no space at either end of a line."""
    result: list[Node] = []
    for line in lines_of(_merged(inlines)):
        if line[0].kind == "text":
            line[0] = text(line[0].text.lstrip(" "))
        if line[-1].kind == "text":
            line[-1] = text(line[-1].text.rstrip(" "))
        if line := [node for node in line if node.kind != "text" or node.text]:
            result += [Node("break"), *line] if result else line
    return result


def _merged(inlines: list[Node]) -> list[Node]:
    """With no empty emphasis, and each run of text as one node."""
    inner = (replace(node, children=_merged(node.children)) if node.children else node for node in inlines)
    result = []
    for is_text, run in groupby((n for n in inner if n.children or n.kind not in _SPANS), lambda n: n.kind == "text"):
        if not is_text:
            result += list(run)
        elif words := re.sub(" {2,}", " ", "".join(node.text for node in run)):
            result.append(text(words))
    return result
