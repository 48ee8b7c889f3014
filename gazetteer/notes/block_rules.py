"""markdown-it rules for the blocks that Obsidian adds to CommonMark, or reads more loosely."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, list_block, reference

from gazetteer.notes.lines import CALLOUT, CODE_SPAN, COMMENT_START, DIVIDER, WIKI_LINK

MOST_COLUMNS = 50

_FOOTNOTE = re.compile(r"\[\^([^\[\]]+)\]: *")
_CELL_BAR = re.compile(rf"\\.|{WIKI_LINK.pattern}|{CODE_SPAN.pattern}|(?P<bar>\|)")
_ALIGNMENTS = {(True, False): "left", (False, True): "right", (True, True): "center"}


def obsidian_blocks(parser: MarkdownIt) -> None:
    rules, interrupts = parser.block.ruler, ["paragraph", "reference"]
    rules.before("table", "narrow_item", _narrow_item)
    rules.before("table", "callout_title", _callout_title)
    rules.at("table", _table, {"alt": interrupts})
    rules.at("list", _list, {"alt": [*interrupts, "blockquote"]})
    rules.before("reference", "footnote", _footnote, {"alt": interrupts})
    rules.at("reference", reference, {"alt": ["paragraph"]})
    parser.enable("table")


def _text(state: StateBlock, line: int) -> str:
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]


def _skip(state: StateBlock, line: int, length: int) -> None:
    """Make a line start `length` characters into its text, so that no rule reads the marks before that."""
    state.bMarks[line], state.tShift[line] = state.bMarks[line] + state.tShift[line] + length, 0


def _push_inline(state: StateBlock, kind: str, line: int, content: str, **attributes: str) -> None:
    opening = state.push(f"{kind}_open", "", 1)
    opening.map, opening.attrs = [line, line + 1], dict(attributes)
    inline = state.push("inline", "", 0)
    inline.content, inline.map, inline.children = content.strip(), [line, line + 1], []
    state.push(f"{kind}_close", "", -1)


def _narrow_item(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Let two spaces nest a line under `1.`, where CommonMark asks for three. This takes no line itself."""
    item = state.tokens[-1] if state.tokens else None
    if item and item.type == "list_item_open" and item.info and item.map and item.map[0] == start:
        before = state.src[state.bMarks[start] : state.bMarks[start] + state.tShift[start]]
        marker_width = len(item.info) + 1 + len(before) - len(before.rstrip())
        state.blkIndent = min(state.blkIndent, state.sCount[start] - marker_width + 2)
        _skip(state, start, 0)
    return False


def _list(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Within a list, another may start at any number. CommonMark would read `2.` as more of the item's text."""
    parent = state.parentType
    if silent and state.listIndent >= 0:
        state.parentType = "list"
    found = list_block(state, start, end, silent)
    state.parentType = parent
    return found


def _callout_title(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`[!type] Title` as the first line of a quote."""
    opens_quote = state.tokens and state.tokens[-1].type == "blockquote_open"
    if not (opens_quote and (callout := CALLOUT.match(_text(state, start)))):
        return False
    kind = re.sub(r"[\W_]+", "-", callout["type"].lower()).strip("-") or "note"
    _push_inline(state, "title", start, re.sub(r"^\s*#{1,6} ", "", callout["title"]), type=kind)
    state.line = line = start + 1
    while line < end and state.sCount[line] < 0:  # Lines that run on with no `>` are the callout's body.
        state.sCount[line] = 0
        line += 1
    return True


def _footnote(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`[^label]: text`, with whatever is indented under it."""
    label = _FOOTNOTE.match(_text(state, start))
    if not label or silent:
        return bool(label)
    opening = state.push("footnote_open", "", 1)
    opening.map, opening.attrs = [start, start + 1], {"label": label[1]}
    saved = state.blkIndent, state.bMarks[start], state.tShift[start], state.sCount[start]
    state.blkIndent = state.sCount[start] = state.sCount[start] + 2
    _skip(state, start, label.end())
    state.md.block.tokenize(state, start, end)
    state.blkIndent, state.bMarks[start], state.tShift[start], state.sCount[start] = saved
    state.push("footnote_close", "", -1)
    return True


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Unlike GitHub's, a table is as wide as its widest row, and a bar in a link or in code does not end a cell."""
    if start + 1 >= end or state.sCount[start + 1] < state.blkIndent or "|" not in _text(state, start):
        return False
    divider = _text(state, start + 1).strip()
    if not DIVIDER.fullmatch(divider) or divider.startswith("- "):
        return False
    if silent:
        return True
    line, rows = start + 2, {start: _cells(_text(state, start))}
    while line < end and _is_row(state, line, end):
        rows[line] = _cells(_text(state, line))
        line += 1
    alignments = {n: _ALIGNMENTS.get((c[:1] == ":", c[-1:] == ":"), "") for n, c in enumerate(_cells(divider))}
    columns = max(len(alignments), *map(len, rows.values()))
    table = state.push("table_open", "", 1)
    table.map, table.attrs = [start, line], {"columns": columns}
    for number, cells in rows.items() if columns <= MOST_COLUMNS else ():
        state.push("row_open", "", 1)
        for column, cell in enumerate(cells + [""] * (columns - len(cells))):
            _push_inline(state, "cell", number, cell.replace("\\|", "|"), align=alignments.get(column, ""))
        state.push("row_close", "", -1)
    state.push("table_close", "", -1)
    state.line = line
    return True


def _is_row(state: StateBlock, line: int, end: int) -> bool:
    text = _text(state, line)
    if state.sCount[line] < state.blkIndent or not ("|" in text or text.startswith(COMMENT_START)):
        return False
    return not any(rule(state, line, end, True) for rule in state.md.block.ruler.getRules("blockquote"))


def _cells(row: str) -> list[str]:
    row = row.strip()
    bars = [match.start() for match in _CELL_BAR.finditer(row) if match["bar"]]
    cells = [row[left + 1 : right] for left, right in zip([-1, *bars], [*bars, len(row)], strict=True)]
    return [cell.strip() for cell in cells[not cells[0] : None if cells[-1] else -1]]
