"""The secrets filter: the lines of a players' note go in, and those that players may read come out.

This works on bare lines and trusts no parser, so when in doubt it cuts too much.
"""

import re
import unicodedata
from bisect import bisect
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from itertools import accumulate

from gazetteer.model.labels import is_label
from gazetteer.notes.comments import without_spans
from gazetteer.notes.lines import FENCE, HEADING, NoteLine, Report, Span, joined
from gazetteer.notes.marked_blocks import MarkedBlocks
from gazetteer.notes.marked_spans import marked_spans

OBSIDIAN_CALLOUTS = (
    "note", "abstract", "summary", "tldr", "info", "todo", "tip", "hint", "important", "success", "check", "done",
    "question", "help", "faq", "warning", "caution", "attention", "failure", "fail", "missing", "danger", "error",
    "bug", "example", "quote", "cite",
)  # fmt: skip

_SECRET = re.compile(r"\[!secret(?:\|[^\]]*)?\]", re.IGNORECASE)
_MARKER = re.compile(r"[-*+.)](?=[ >]*$)")
_TYPED = re.compile(r"\[ *! *([^\s\[\]][^\[\]]{0,40})")
_MISTYPED = re.compile(r"(?:[({]? ?! ?\[?|\[(?=\w+ ?!?\]))(\w+)\b(?!\][(\[])")
_UNSEEN = re.compile("[\\\\\xad\u200b-\u200f\u2060\ufeff\ufffd]")
_FORM = "Players never get a callout that opens with '> [!secret]' after a blank line."
_NO_BODY = "Nothing stands in this secret, so players do not get {lines}. To publish that, fill or remove the secret."
_MARKED = "'{mark}' marks this as the GM's, so players do not get {lines}. To publish it, reword or remove the mark."


def public_lines(
    typed: list[NoteLine], comments: list[Span], report: Report, callouts: Collection[str] = ()
) -> list[NoteLine]:
    """`callouts` are the types that players may read, besides Obsidian's own."""
    uncommented = list(without_spans(typed, comments))
    lines = _without_secret_callouts([NoteLine(n, text.expandtabs(4)) for n, text in typed], uncommented, report)
    withheld = _marked_lines(uncommented, {line.number for line in lines if line.split()[1]}, report)
    known = {*OBSIDIAN_CALLOUTS, *callouts}
    for line in lines:
        if withheld.get(line.number, line.number) == line.number and (message := _near_miss(line, known)):
            report(line.number, message)
    return _without_marked(lines, set(withheld), report)


def sounds_secret(callout: str) -> bool:
    return is_label(callout) or bool(get_close_matches(callout, ["secret"], cutoff=0.75))


def _marked_lines(lines: list[NoteLine], public: set[int], report: Report) -> dict[int, int]:
    """The number of each line that a label gives to the GM, with that of the label's line.

    `public` are the lines that would otherwise be published. A label that takes none of them needs no message.
    """
    inside = {line.number for line, runs_on in _secret_lines(lines) if not runs_on}
    lines = [
        NoteLine(line.number, f"{line.split()[0]}text")  # A label within a secret marks nothing beyond it.
        if line.number in inside and line.split()[1] and not _SECRET.match(line.split()[1])
        else line
        for line in lines
    ]
    withheld: dict[int, int] = {}
    for start, end in MarkedBlocks(lines):
        first, mark = lines[start], lines[start].split()[1].strip()
        withheld |= {line.number: first.number for line in lines[start:end]}
        lost = [line.number for line in lines[start:end] if line.number in public]
        if lost and not (lost == [first.number] and HEADING.match(mark)):
            message = _NO_BODY if _SECRET.match(mark) else _MARKED
            report(first.number, message.format(mark=mark[:40], lines=_named(lost[0], lost[-1])), warning=True)
    return withheld


def _without_marked(lines: list[NoteLine], withheld: set[int], report: Report) -> list[NoteLine]:
    """Spans are sought with the `withheld` lines still in, since one of those may hold the start or end of a span."""
    text, ends = joined(lines), list(accumulate(len(line.text) + 1 for line in lines))
    spans = list(marked_spans(text))
    for start, end in spans:
        first, last = (lines[bisect(ends, at)].number for at in (start, end - 1))
        if not {first, last} <= withheld:
            mark = text[start:end].partition("\n")[0][:40]
            report(first, _MARKED.format(mark=mark, lines=f"that part of {_named(first, last)}"), warning=True)
    # Filler of the same length leaves the spans where they are.
    filled = [NoteLine(number, "\0" * len(said) if number in withheld else said) for number, said in lines]
    kept = without_spans(filled, spans)
    return [NoteLine(number, said.replace("\0", "")) for number, said in kept if number not in withheld]


def _named(first: int, last: int) -> str:
    return f"line {first}" if first == last else f"lines {first} to {last}"


def _without_secret_callouts(typed: list[NoteLine], uncommented: list[NoteLine], report: Report) -> list[NoteLine]:
    """Secrets are sought with the comments in and with them out, since a comment may cover or split the mark."""
    hidden = {line.number for line, runs_on in _secret_lines(typed) if not runs_on}
    markers, last = {}, False
    for line, runs_on in _secret_lines(uncommented):
        prefix, said = line.split()
        hidden.add(line.number)
        if runs_on and FENCE.match(said):
            report(line.number, "This code may belong to the secret above. Start it with >, or leave a blank line.")
        elif runs_on and not last:
            message = (
                "This runs on from the secret above, so players do not get it. If they should, leave a blank line."
            )
            report(line.number, message, warning=True)
        elif not runs_on and _SECRET.match(said) and (marker := _MARKER.search(prefix)):
            markers[line.number] = prefix[: marker.end()]
        last = runs_on
    return [
        NoteLine(line.number, markers.get(line.number, line.text))
        for line in uncommented
        if line.number not in hidden or line.number in markers
    ]


def _secret_lines(lines: list[NoteLine]) -> Iterator[tuple[NoteLine, bool]]:
    """Each line of a secret, and whether it is there only because no blank line parts it from one."""
    depth = column = above = 0
    ran_on = parted = False
    for line in lines:
        prefix, said = line.split()
        quotes = prefix.count(">")
        indent = len(prefix) - len(prefix.lstrip(" >"))
        new_item = indent < len(prefix)
        if depth:
            if not (said or new_item) and quotes < depth:
                parted, above = True, quotes
                continue
            if parted:
                goes_on = ran_on and indent > column and quotes < depth
            else:
                sibling = new_item and indent < column - 1 and prefix[:indent].count(">") < depth
                goes_on = not sibling and (quotes >= depth or not HEADING.match(said))
            if goes_on:
                ran_on, parted = ran_on or quotes < depth, False
                yield line, quotes < depth
                continue
            depth = 0
        if prefix.rstrip().endswith(">") and _SECRET.match(said) and (quotes > above or new_item):
            depth, column, ran_on, parted = quotes, prefix.rindex(">"), False, False
            yield line, False
        above = quotes


def _near_miss(line: NoteLine, known: set[str]) -> str:
    """What is wrong with a line that may have been meant as a secret."""
    prefix, said = NoteLine(0, _UNSEEN.sub("", unicodedata.normalize("NFKC", line.text)).casefold()).split()
    for match in _TYPED.finditer(said):
        typed = match[1].strip()
        kind = typed.partition("|")[0].strip()
        if "secret" in typed and (kind == "secret" or kind in known):
            return f"'[!{typed}]' does not open a secret here, so this note is not published. {_FORM}"
        if kind not in known:
            allow = f"To show it to them, add 'callouts: [{kind}]' to campaign.yaml."
            fix = "Did you mean 'secret'?" if sounds_secret(kind) else allow
            return f"Unknown callout '[!{kind}]' in a note that players read. {fix} {_FORM}"
    fence, mistyped = FENCE.match(said), _MISTYPED.match(said) if ">" in prefix else None
    word = fence[2].strip().removeprefix("ad-") if fence else mistyped[1] if mistyped else ""
    if get_close_matches(word[:20], ("secret", "gm", "dm"), cutoff=0.8):
        return f"This looks like a secret, but is not marked as one. {_FORM}"
    return ""
