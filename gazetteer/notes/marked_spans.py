"""Text between marks that other programs use for secrets, such as `||spoiler||` or `<div class="secret">`."""

import re
from collections.abc import Iterator

from gazetteer.model.labels import has_label, is_label
from gazetteer.notes.lines import Span

_OPENER = re.compile(
    r"(?P<comment><! ?(?:[-‐-―−]+))"
    r"|<(?P<tag>[a-z][\w-]*)(?P<attributes>(?:\s[^<>]*)?)>"
    r"|(?<!\[)\[(?P<code>[a-z-]+)(?:[=:][^\[\]\n]*)?\](?![(\[\]])"
    r"|(?P<bars>\|\|)|(?P<reddit>>!)(?=[^<>]*!<)"
    r"|(?P<bracket>[(\[{]{1,2})(?P<label>[^()\[\]{}:\n]{2,40})(?::| [-–—] )",
    re.IGNORECASE,
)
_COMMENT_END = re.compile(r"(?:--|[‐-―−]-?) ?>")
_SUMMARY = re.compile(r"\s*<summary[^<>]*>(.{0,200}?)</summary>", re.IGNORECASE | re.DOTALL)
_ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*(["“”][^"“”]*["“”]|'[^']*'|\S+))?""")
_INVISIBLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_TABLE = re.compile(r"^(?=.*\|).*\n(?=.*\|)[>|: ]*-[-|: ]*$(?:\n(?=.*\|).*)*", re.MULTILINE)
_CELL_SPOILER = re.compile(r"(?<= )\|\|[^|\s](?:[^|\n]*[^|\s])?\|\|")
"""In a table, `a || b || c` is two empty cells, and only ` ||b||` is a spoiler."""
_CLOSING_BRACKETS = {"(": ")", "[": "]", "{": "}"}


def marked_spans(text: str) -> Iterator[Span]:
    """In order. A mark that is never closed takes the rest of the note."""
    without_cells = _TABLE.sub(_without_cell_bars, text)
    last_closers = {match[1].lower(): match.start() for match in re.finditer(r"\[/([\w-]+)\]", text)}
    at = 0
    while opener := _OPENER.search(without_cells, at):
        end = _end(without_cells, opener, last_closers)
        if end:
            yield opener.start(), end
        at = end or opener.start() + 1


def _end(text: str, opener: re.Match[str], last_closers: dict[str, int]) -> int | None:
    """Where the marked text ends, or None if the opener marks nothing as the GM's."""
    after = opener.end()
    if opener["comment"]:
        return closer.end() if (closer := _COMMENT_END.search(text, after)) else len(text)
    if (tag := opener["tag"]) and _hides(opener):
        return _balanced(text, after, rf"<{tag}\b[^<>]*>", rf"</{tag}\s*>")
    if (code := opener["code"]) and is_label(code) and last_closers.get(code.lower(), 0) > opener.start():
        return _balanced(text, after, rf"\[{code}\b[^\[\]]*\]", rf"\[/{code}\]")
    if opener["bars"]:
        return close + 2 if (close := text.find("||", after)) >= 0 else None
    if opener["reddit"]:
        return text.index("!<", after) + 2
    if (bracket := opener["bracket"]) and is_label(opener["label"] or "") and not bracket.endswith("[["):
        return _balanced(text, opener.start() + 1, re.escape(bracket[0]), re.escape(_CLOSING_BRACKETS[bracket[0]]))
    if code and ":" in opener[0] and is_label(code):
        return after
    return None


def _hides(tag: re.Match[str]) -> bool:
    """`<secret>`, `<div class="box gm-only">`, `<p hidden>`, or `<details>` with a summary such as "Spoilers"."""
    words = [tag["tag"]]
    for name, value in _ATTRIBUTE.findall(tag["attributes"]):
        if name.lower() not in ("href", "src", "alt", "style", "aria-hidden"):
            words += [name.removeprefix("data-"), value, *re.split(r"[\s_-]+", value)]
    summary = _SUMMARY.match(tag.string, tag.end())
    titled = summary and has_label(re.sub("<[^<>]*>", "", summary[1]))
    return bool(titled or _INVISIBLE.search(tag["attributes"]) or any(map(is_label, words)))


def _balanced(text: str, start: int, opening: str, closing: str) -> int:
    depth = 1
    for mark in re.compile(f"({opening})|{closing}", re.IGNORECASE).finditer(text, start):
        depth += 1 if mark[1] else -1
        if not depth:
            return mark.end()
    return len(text)


def _without_cell_bars(table: re.Match[str]) -> str:
    return re.sub(rf"({_CELL_SPOILER.pattern})|\|", lambda match: match[1] or " ", table[0])
