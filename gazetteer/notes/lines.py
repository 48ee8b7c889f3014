"""A note's lines, and the patterns that both the secrets filter and the parser know them by."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Protocol

PREFIX = re.compile(r"^(?:[ \t>]|(?:[-*+]|\d{1,9}[.)])(?=[ \t]|$))*")
"""The indent, quote marks and list markers at the start of a line."""
FENCE = re.compile(r" *(`{3,}(?=[^`]*$)|~{3,}(?!~))(.*)")
HEADING = re.compile(r" *(#{1,6})(?: (.*)|$)")
CODE_SPAN = re.compile(r"(?<!`)(?P<ticks>`{1,4})(?!`)(?P<code>[\s\S]+?)(?<!`)(?P=ticks)(?!`)")
WIKI_LINK = re.compile(r"!?\[\[(?:[^\[\]\n]|\[[^\[\]\n]*\])+\]\]")
CALLOUT = re.compile(r"\[!(?P<type>[^\]|]+)(?:\|(?P<options>[^\]]*))?\](?!\()(?P<fold>[+-]?)(?P<title>.*)")
DIVIDER = re.compile(r"(?=.*\|)[|: ]*-[-|: ]*")
"""The line under a table's headings."""

CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
"""None of these survives the reading of a file, so some serve as marks that nobody can type."""
COMMENT_START, COMMENT_END = "\x0e", "\x0f"
"""Round a comment in the GM's edition."""
GAP = "\x12"
"""Where something was cut out."""

Span = tuple[int, int]


class Report(Protocol):
    def __call__(self, line: int, message: str, *, warning: bool = False) -> None: ...


class NoteLine(NamedTuple):
    """`number` is its line in the file."""

    number: int
    text: str

    def split(self) -> tuple[str, str]:
        """`> - Beds` is the prefix `> - ` and the content `Beds`."""
        content = PREFIX.sub("", self.text, 1)
        return self.text.removesuffix(content), content


def clean_text(text: str) -> str:
    """With control characters replaced, and each accented letter in one form. Spaces stay as they are."""
    return unicodedata.normalize("NFC", CONTROL.sub("\ufffd", text))


def joined(lines: list[NoteLine]) -> str:
    return "\n".join(line.text for line in lines)


def closes(fence: str, text: str) -> bool:
    return text.strip().startswith(fence) and not text.strip().strip(fence[0])


def in_fenced_code(contents: Iterable[str]) -> Iterator[bool]:
    """For each line, given without its prefix: whether it is fenced code, or one of the fences."""
    fence = ""
    for content in contents:
        opening = None if fence else FENCE.match(content)
        yield bool(fence or opening)
        if opening:
            fence = opening[1]
        elif fence and closes(fence, content):
            fence = ""
