"""Secret callouts: the lines of a players' note go in, and those that players may read come out.

This works on bare lines and trusts no parser, so it takes too much sooner than too little.
"""

import re
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches

from gazetteer.errors import suggest
from gazetteer.notes.blocks import CALLOUTS, FENCE, HEADING, PREFIX, Line, Report

_SECRET = re.compile(r"\[!secret(?:\|[^\]]*)?\]", re.IGNORECASE)
_MARKER = re.compile(r"[-*+.)](?=[ >]*$)")
_TYPED = re.compile(r"\[ *! *([^\s\[\]][^\[\]]{0,40})")
_MISTYPED = re.compile(r"(?:[({]? ?! ?\[?|\[(?=\w+ ?!?\]))(\w+)\b(?!\][(\[])")
_UNSEEN = re.compile("[\\\\\xad\u200b-\u200f\u2060\ufeff\ufffd]")
_FORM = "Players never get a callout that opens with '> [!secret]' after a blank line."


def public_lines(typed: list[Line], uncommented: list[Line], report: Report) -> list[Line]:
    """Secrets are sought with the comments in and with them out, since a comment may cover or split the mark."""
    hidden = {line.number for line, runs_on in _secret_lines(typed) if not runs_on}
    markers, last = {}, False
    for line, runs_on in _secret_lines(uncommented):
        prefix, said = _split(line)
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
    lines = [
        Line(line.number, markers.get(line.number, line.text))
        for line in uncommented
        if line.number not in hidden or line.number in markers
    ]
    for line in lines:
        if message := _near_miss(line):
            report(line.number, message)
    return lines


def _split(line: Line) -> tuple[str, str]:
    said = PREFIX.sub("", line.text, 1)
    return line.text.removesuffix(said), said


def _secret_lines(lines: list[Line]) -> Iterator[tuple[Line, bool]]:
    """Each line of a secret, and whether it is there only because no blank line parts it from one."""
    depth = column = above = 0
    ran_on = parted = False
    for line in lines:
        prefix, said = _split(line)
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


def _near_miss(line: Line) -> str:
    """What is wrong with a line that may have been meant as a secret."""
    prefix, said = _split(Line(line.number, _UNSEEN.sub("", unicodedata.normalize("NFKC", line.text)).casefold()))
    for match in _TYPED.finditer(said):
        kind = match[1].strip()
        if "secret" in kind and kind.partition("|")[0] in ("secret", *CALLOUTS):
            return f"'[!{kind}]' does not open a secret here, so this note is not published. {_FORM}"
        if kind.partition("|")[0] not in CALLOUTS:
            hint = suggest(kind, ("secret", *CALLOUTS))
            return f"Unknown callout '[!{kind}]' in a note that players read.{hint} {_FORM}"
    fence, mistyped = FENCE.match(said), _MISTYPED.match(said) if ">" in prefix else None
    word = fence[2].strip().removeprefix("ad-") if fence else mistyped[1] if mistyped else ""
    if get_close_matches(word[:20], ("secret", "gm", "dm"), cutoff=0.8):
        return f"This looks like a secret, but is not marked as one. {_FORM}"
    return ""
