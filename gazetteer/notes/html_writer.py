"""A resolved tree goes in, and HTML comes out. All text is escaped here, so a note can add no markup of its own."""

import re
from html import escape

from gazetteer.model.links import name_key
from gazetteer.notes.tree import Node, words_of

_AMOUNT = re.compile(r"[\d,.]+ \w{1,4}\.?")
"""A cell such as `150 gp`, which is best kept on one line."""


def to_html(blocks: list[Node]) -> str:
    writer = _Writer()
    html = writer.blocks([block for block in blocks if block.kind != "footnote"])
    notes = "".join(_tag("li", writer.blocks(b.children), id=b.anchor) for b in blocks if b.kind == "footnote")
    return f'{html}\n<div class="footnote"><ol>{notes}</ol></div>' if notes else html


def _tag(name: str, inner: str | None, **attributes: object) -> str:
    """An attribute with no value is left out. `class_` is `class`, and `aria_label` is `aria-label`."""
    given = {key.rstrip("_").replace("_", "-"): str(value) for key, value in attributes.items() if value}
    opening = "".join([name, *(f' {key}="{escape(value)}"' for key, value in given.items())])
    return f"<{opening}>" if inner is None else f"<{opening}>{inner}</{name}>"


class _Writer:
    def __init__(self) -> None:
        self._levels: list[int] = []

    def blocks(self, blocks: list[Node]) -> str:
        return "\n".join(map(self._block, blocks))

    def _block(self, block: Node) -> str:
        match block.kind:
            case "paragraph":
                return _tag("p", _inlines(block.children), id=block.anchor)
            case "heading":
                # Levels follow one another from the third, whichever were typed.
                self._levels = [*(level for level in self._levels if level < block.number), block.number]
                return _tag(f"h{min(6, 2 + len(self._levels))}", _inlines(block.children), id=block.anchor)
            case "rule":
                return _tag("hr", None, id=block.anchor)
            case "code":
                code = _tag("code", escape(block.text, quote=False))
                return _tag("pre", code, id=block.anchor, data_language=block.style)
            case "quote":
                return _tag("blockquote", self._boxed(block.children), id=block.anchor)
            case "embed":
                return _tag("div", self._boxed(block.children), class_="embed", id=block.anchor)
            case "callout":
                return self._callout(block)
            case "list":
                ordered, items = block.style in ".)", "".join(map(self._item, block.children))
                start = str(block.number) if ordered and block.number != 1 else ""
                return _tag("ol" if ordered else "ul", items, start=start, id=block.anchor)
            case _:
                return _table(block)

    def _boxed(self, blocks: list[Node]) -> str:
        """Headings within a box do not change the levels of those after it."""
        levels, html = self._levels, self.blocks(blocks)
        self._levels = levels
        return html

    def _callout(self, callout: Node) -> str:
        title, *body = callout.children
        kind, html = callout.style.replace("-", " ").capitalize(), _inlines(title.children)
        if callout.style == "secret" and html and name_key(words_of([title])) != "secret":
            html = f"{kind}: {html}"  # In black and white, nothing else tells it from a callout that players get.
        untitled = not html and callout.style in ("infobox", "statblock")
        heading = "" if untitled else _tag("p", html or escape(kind), class_="callout-title") + "\n"
        return _tag("div", heading + self._boxed(body), class_=f"callout callout-{callout.style}", id=callout.anchor)

    def _item(self, item: Node) -> str:
        """A lone paragraph, or one with only a list under it, is set tight."""
        blocks, box = item.children, ""
        if item.style:
            done = item.style != " "
            sign = "×" if item.style in "xX" else escape(item.style.strip())
            box = _tag("span", sign, class_="task-box", role="img", aria_label="Done" if done else "To do")
        if [block.kind for block in blocks] in (["paragraph"], ["paragraph", "list"]):
            html = "\n".join([box + _inlines(blocks[0].children), *map(self._block, blocks[1:])])
        elif blocks and blocks[0].kind == "paragraph":
            html = "\n".join([_tag("p", box + _inlines(blocks[0].children)), *map(self._block, blocks[1:])])
        else:
            html = box + self.blocks(blocks)
        return _tag("li", html, class_=box and "task" + " task-done" * (item.style in "xX"), id=item.anchor)


def _table(table: Node) -> str:
    """A blank row of headings is left out."""

    def row(cells: list[Node], tag: str) -> str:
        return _tag("tr", "".join(_cell(cell, tag) for cell in cells))

    head, *body = (row.children for row in table.children or [Node("row")])
    html = _tag("thead", row(head, "th")) if any(cell.children for cell in head) else ""
    if body:
        html += _tag("tbody", "\n".join(row(cells, "td") for cells in body))
    return _tag("table", html, id=table.anchor)


def _cell(cell: Node, tag: str) -> str:
    amount = _AMOUNT.fullmatch(words_of([cell]))
    return _tag(tag, _inlines(cell.children), align=cell.style, class_=amount and "amount")


def _inlines(nodes: list[Node]) -> str:
    return "".join(map(_inline, nodes))


def _inline(node: Node) -> str:
    match node.kind:
        case "text":
            return escape(node.text, quote=False)
        case "code_span":
            return _tag("code", escape(node.text, quote=False))
        case "break":
            return "<br>\n"
        case "br":
            return "<br>"
        case "comment":
            return _tag("span", _inlines(node.children), class_="comment")
        case "ref":
            return _tag("a", _inlines(node.children), href=f"ref:{node.text}#{node.anchor}".rstrip("#"))
        case "url":
            return _tag("a", _inlines(node.children), href=node.text)
        case "image":
            width = f' width="{node.number}"' if node.number else ""
            return f'<img src="image:{node.text}" alt="{escape(node.style)}"{width}>'
        case "footnote_mark":
            return _tag("sup", _tag("a", str(node.number), href=f"#{node.anchor}"), class_="footnote-ref")
        case _:
            return _tag(node.kind, _inlines(node.children))
