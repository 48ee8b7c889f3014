"""A note's lines, and the patterns that the secrets filter knows them by without a parser."""

import re
from typing import NamedTuple, Protocol

PREFIX = re.compile(r"^(?:[ \t>]|(?:[-*+]|\d{1,9}[.)])(?=[ \t]|$))*")
"""The indent, quote marks and list markers at the start of a line."""
FENCE = re.compile(r" *(`{3,}(?=[^`]*$)|~{3,}(?!~))(.*)")
HEADING = re.compile(r" *(#{1,6})(?: (.*)|$)")
CODE_SPAN = re.compile(r"(?<!`)(?P<ticks>`{1,4})(?!`)(?P<code>[\s\S]+?)(?<!`)(?P=ticks)(?!`)")

Span = tuple[int, int]


class Report(Protocol):
    def __call__(self, line: int, message: str, *, warning: bool = False) -> None: ...


class Line(NamedTuple):
    """`number` is its line in the file."""

    number: int
    text: str

    def split(self) -> tuple[str, str]:
        """`> - Beds` is the prefix `> - ` and the content `Beds`."""
        content = PREFIX.sub("", self.text, 1)
        return self.text.removesuffix(content), content


def joined(lines: list[Line]) -> str:
    return "\n".join(line.text for line in lines)


def closes(fence: str, text: str) -> bool:
    return text.strip().startswith(fence) and not text.strip().strip(fence[0])
