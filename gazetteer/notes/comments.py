"""`%% comments %%` and `<!-- comments -->`: text goes in, and lines come out, without them or with them marked.

One stray mark turns every later comment inside out. Where the pairing is in doubt, players lose the rest of the note.
"""

import re
from bisect import bisect
from collections.abc import Iterator

from gazetteer.notes.lines import (
    CODE_SPAN,
    COMMENT_END,
    COMMENT_START,
    GAP,
    PREFIX,
    NoteLine,
    Report,
    Span,
    in_fenced_code,
    joined,
)

_OPENER = re.compile(r"%%|<!--")
_CLOSERS = {"%%": "%%", "<!--": "-->"}
_PARAGRAPH = re.compile(r"(?:^.*\S.*\n?)+", re.MULTILINE)
_NESTED = re.compile(r"[ \t>]|[-*+] |\d+[.)] ")
_BREAK = "\x13"
"""A line break that the file does not have."""
_GAPS = re.compile(rf"(\*{{1,3}}|_{{1,3}}|==|~~){GAP}\1|{GAP}(?: *{GAP})*")
_BEFORE_STOP = re.compile(rf"(?<! ) +{GAP}(?=[.,;:!?)])")


def find_comments(text: str, first: int, public: bool, report: Report) -> list[Span]:
    """Where the comments are in a text that starts at line `first`. Only in a GM's note may code hold their marks."""
    if not _OPENER.search(text):
        return []
    code = _code_edges(text)
    spans: list[Span] = []
    at, suspect = 0, None

    def hide_the_rest(start: int, cause: str) -> list[Span]:
        if public:
            report(first + text.count("\n", 0, start), f"{cause} Players get nothing from here on.", warning=True)
        return [*(span for span in spans if span[0] < start), (start, len(text))]

    while opener := _OPENER.search(text, at):
        start, closer = opener.start(), _CLOSERS[opener[0]]
        literal = bisect(code, start) % 2 or text[start - 1 : start] == "\\"
        if literal and not public:
            at = opener.end()
            continue
        if spans and suspect is None and "\n" in text[slice(*spans[-1])]:
            suspect = spans[-1][0]
        if (close := text.find(closer, opener.end())) < 0:
            line = text.rfind("\n", 0, start)
            earlier = suspect if suspect is not None else next((s for s, end in spans if end > line), start)
            cause = f"A comment here or further on has no closing {closer}. Add one."
            return hide_the_rest(earlier if public else start, cause)
        at = close + len(closer)
        if public and (literal or bisect(code, close) % 2 or _misread(text, start, close, closer)):
            cause = "It is not clear where this comment ends. Close every comment, and keep its marks out of code."
            return hide_the_rest(start, cause)
        spans.append((start, at))
    return spans


def _misread(text: str, start: int, close: int, closer: str) -> bool:
    """Whether it holds half of another comment, or its end looks like the start of one."""
    said = text[start + 2 : close]
    if said.count("%%") % 2 or said.count("<!--") > said.count("-->") or text[close - 1] == "\\":
        return True
    if closer != "%%" or "\n" not in said:
        return False
    starts_line = PREFIX.fullmatch(said.rpartition("\n")[2])
    followed = text[close + 2 : close + 80].partition("\n")[0].strip()
    joined_to_a_word = text[start - 1 : start].isalnum()
    return joined_to_a_word or bool(followed and (starts_line or text[close + 2].isalnum()))


def _code_edges(text: str) -> list[int]:
    """The start and end of each piece of code, in order."""
    prose, fenced, at, lines = [], [], 0, text.split("\n")
    for line, inside in zip(lines, in_fenced_code(PREFIX.sub("", line, 1) for line in lines), strict=True):
        if inside:
            fenced += [at, at + len(line)]
        prose.append(" " * len(line) if inside else line)
        at += len(line) + 1
    rest = "\n".join(prose)
    paragraphs = (match.span() for match in _PARAGRAPH.finditer(rest))
    return sorted(
        [*fenced, *(edge for p in paragraphs for code in CODE_SPAN.finditer(rest, *p) for edge in code.span())]
    )


def without_spans(lines: list[NoteLine], spans: list[Span]) -> Iterator[NoteLine]:
    """The lines as they would be had these spans of their joined text never been typed."""
    text, rows, parts, row, at = joined(lines), [0], [], 0, 0
    for start, end in [*spans, (len(text), len(text))]:
        parts.append(text[at:start])
        rows += range(row + 1, row + 1 + parts[-1].count("\n"))
        row, at = row + text.count("\n", at, end), end
    for row, line in zip(rows, GAP.join(parts).split("\n") if lines else [], strict=False):
        line = line.expandtabs(4)
        if GAP in line:
            before, _, after = _BEFORE_STOP.sub(GAP, _GAPS.sub(GAP, line)).partition(GAP)
            after = after.replace(GAP, "")
            line = before + (after.lstrip(" ") if PREFIX.fullmatch(before) else after)
            if not line.strip(" >"):
                continue
        yield NoteLine(lines[row].number, line)


def with_comments_marked(text: str, first: int, spans: list[Span]) -> Iterator[NoteLine]:
    """A comment of several lines becomes a callout, unless it stands within a list or quote."""
    parts, at = [], 0
    for start, end in spans:
        opener = "%%" if text[start] == "%" else "<!--"
        head, *rest = text[start + len(opener) : end].removesuffix(_CLOSERS[opener]).split("\n")
        parts.append(text[at:start])
        if rest and not _NESTED.match(text, text.rfind("\n", 0, start) + 1):
            said = "\n> ".join([head, *rest])
            parts.append(f"{_BREAK * 2}> [!comment]{_BREAK}> {said}{_BREAK * 2}")
        else:
            parts.append("\n".join([_marked(head), *map(_marked_line, rest)]))
        at = end
    for number, line in enumerate(("".join(parts) + text[at:]).split("\n"), first):
        yield from (NoteLine(number, part.expandtabs(4)) for part in line.split(_BREAK))


def _marked(said: str) -> str:
    return f"{COMMENT_START}{said.strip()}{COMMENT_END}" if said.strip() else ""


def _marked_line(line: str) -> str:
    said = PREFIX.sub("", line, 1)
    return line.removesuffix(said) + _marked(said)
