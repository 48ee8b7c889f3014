"""A resolved tree goes in, and Markdown for an Obsidian vault comes out."""

import re
from textwrap import indent

from gazetteer.model.text import literal
from gazetteer.notes.tree import Node, words_of

_MARKS = {"em": "*", "strong": "**", "del": "~~", "mark": "=="}
_DIVIDERS = {"": "---", "left": ":--", "right": "--:", "center": ":-:"}
_WOULD_BE_MARKUP = re.compile(
    r"[*`\[\]<]|\\(?![^\W_])|(?<![^\W_])_|_(?![^\W_])|([=~%])(?=\1)|(?<==)=|&(?=#?\w+;)|(?<!\S)\^|!$"
)
"""Only these are escaped, so that `#tags` and `$maths$` still work in the vault."""
_WOULD_OPEN_A_BLOCK = re.compile(r"^(\d+(?=[.)](?: |$))|(?=#+(?: |$)|>|[-+](?: |$)|[-=]+$))", re.MULTILINE)


def to_markdown(blocks: list[Node]) -> str:
    return _blocks(blocks) + "\n"


def _blocks(blocks: list[Node]) -> str:
    return "\n\n".join(_with_block_id(block, _block(block)) for block in blocks)


def _with_block_id(block: Node, markdown: str) -> str:
    if not block.anchor or block.kind in ("heading", "footnote"):
        return markdown
    return f"{markdown} ^{block.anchor}" if block.kind == "paragraph" else f"{markdown}\n\n^{block.anchor}"


def _block(block: Node) -> str:
    match block.kind:
        case "paragraph":
            return _WOULD_OPEN_A_BLOCK.sub(r"\1\\", _inlines(block.children))
        case "heading":
            return f"{'#' * block.number} {_one_line(block.children)}"
        case "rule":
            return "***"
        case "code":
            fence = _ticks(block.text, 3)
            return f"{fence}{block.style}\n{block.text}\n{fence}"
        case "quote" | "embed":
            return _quoted(_blocks(block.children))
        case "callout":
            title, *body = block.children
            gap = "\n\n" if body and body[0].kind == "table" else "\n"
            return _quoted(f"[!{block.style}] {_one_line(title.children)}".strip() + (gap + _blocks(body)).rstrip())
        case "list":
            numbered = enumerate(block.children, block.number)
            return "\n".join(_item(item, f"{n}{block.style} " if block.style in ".)" else "- ") for n, item in numbered)
        case "footnote":
            return f"[^{block.number}]: {_hanging(_blocks(block.children), 4)}"
        case _:
            rows = [[re.sub(r"(?<!\\)\|", r"\\|", _one_line(c.children)) for c in r.children] for r in block.children]
            rows[1:1] = ([_DIVIDERS[cell.style] for cell in head.children] for head in block.children[:1])
            return "\n".join(f"| {' | '.join(cells)} |" for cells in rows)


def _item(item: Node, bullet: str) -> str:
    parts = [_block(block) for block in item.children] or [""]
    if item.anchor and item.children and item.children[0].kind == "paragraph":
        parts[0] += f" ^{item.anchor}"
    tight = [block.kind for block in item.children] == ["paragraph", "list"]
    box = f"[{item.style}] " if item.style else ""
    return bullet + box + _hanging(("\n" if tight else "\n\n").join(parts), len(bullet))


def _inlines(nodes: list[Node]) -> str:
    return "".join(map(_inline, nodes))


def _one_line(nodes: list[Node]) -> str:
    return _inlines(nodes).replace("\n", " ")


def _inline(node: Node) -> str:
    match node.kind:
        case "text":
            return _WOULD_BE_MARKUP.sub(r"\\\g<0>", node.text)
        case "code_span":
            ticks = _ticks(node.text, 1)
            return f"{ticks} {node.text} {ticks}" if "`" in node.text else f"`{node.text}`"
        case "break":
            return "\n"
        case "br":
            return "<br>"
        case "comment":
            return f"%% {_inlines(node.children)} %%"
        case "ref":
            return f"[[{node.text}{'#' * bool(node.style)}{node.style}|{literal(words_of(node.children))}]]"
        case "url":
            bare = words_of(node.children) == node.text
            return f"<{node.text}>" if bare else f"[{_inlines(node.children)}]({node.text})"
        case "image":
            return f"![[{node.text}|{node.number}]]" if node.number else f"![[{node.text}]]"
        case "footnote_mark":
            return f"[^{node.number}]"
        case _:
            return _MARKS[node.kind] + _inlines(node.children) + _MARKS[node.kind]


def _ticks(code: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", code))])


def _quoted(markdown: str) -> str:
    return "\n".join(f"> {line}".rstrip() for line in markdown.split("\n"))


def _hanging(markdown: str, margin: int) -> str:
    return indent(markdown, " " * margin).lstrip()
