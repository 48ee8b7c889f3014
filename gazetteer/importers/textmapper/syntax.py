"""The text of a map in, its hexes and paths out, as they were written."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from gazetteer.errors import GazetteerError, Problem, suggest
from gazetteer.model.grid import ColumnRow
from gazetteer.model.typed_text import keyword, tidy

_MOST_DIGITS = 4
_LONGEST_LABEL = 120
_FENCE = re.compile(r"([\s>]*)(`{3,}|~{3,})\s*text-?mapper\b", re.IGNORECASE)
_POINT = re.compile(r"(?:(-?\d+)\.(-?\d+)(?:\.(\d+))?|(-?\d\d)(-?\d\d)(\d\d)?)(?:-(?=.)|$)", re.ASCII)
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
_WORD = re.compile(
    r"""(?:([a-z]+)=)?(?:"([^"]*)"|["“”„]([^"“”]*)["“”]?)\s*(\d*)(?:\s*[a-z]{1,12}\([^()]*\))*|(\#.*)|([^\s,;"“”„]+)"""
)
"""A label with its key, size and turns; or a comment; or a type."""
_ENTITY = re.compile(r"&#?\w{1,10};")
_OPTION = re.compile(r"option\s+(\S+)", re.IGNORECASE)
_OPTIONS = ("horizontal", "swap-even-odd", "coordinates-format", "global")
"""Those of the Obsidian plug-in. The last two change nothing that we read."""
_REMARK = re.compile(r"#\s*gazetteer:\s*(\S+)(.*)")


@dataclass
class ParsedHex:
    """All that the file's lines say of one hex. `line` is the first of them. `sized`: a label gives its type size."""

    line: int
    types: list[str] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    sized: bool = False


@dataclass(frozen=True)
class ParsedPath:
    line: int
    points: tuple[ColumnRow, ...]
    type: str
    label: str


@dataclass
class ParsedMap:
    """`complete` and `remarks` come from the comments of our own export. A remark is a line's number and its words."""

    file: str
    hexes: dict[ColumnRow, ParsedHex] = field(default_factory=dict)
    paths: list[ParsedPath] = field(default_factory=list)
    options: set[str] = field(default_factory=set)
    complete: bool = False
    remarks: dict[ColumnRow, tuple[int, str]] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)

    def warn(self, message: str, line: int = 0) -> None:
        self.warnings.append(Problem(message, self.file, line, warning=True))

    def refusal(self, message: str, line: int = 0) -> GazetteerError:
        return GazetteerError(Problem(message, self.file, line))


def parse(text: str, file: str) -> ParsedMap:
    """Lines that define looks, such as `include` and `attributes`, are passed over."""
    parsed = ParsedMap(file)
    found: list[tuple[int, int, tuple[ColumnRow, ...], str]] = []
    unread = []
    for number, line in _map_lines(text, parsed):
        if re.match(r"-?\d", line.translate(_DASHES)):
            head, *rest = line.split(None, 1)
            if points := _points(head, number, parsed):
                found.append((points[0][1], number, tuple(place for place, _ in points), "".join(rest)))
            else:
                unread.append((number, head))
        elif remark := _REMARK.match(line):
            parsed.complete |= remark[1] == "complete"
            parsed.remarks.update((place, (number, remark[2])) for place, _ in _points(remark[1], number, parsed))
        elif option := _OPTION.match(line):
            parsed.options.add(name := keyword(tidy(option[1][:40])))
            if name not in _OPTIONS:
                parsed.warn(f"Unknown option '{name}'.{suggest(name, _OPTIONS)}", number)

    ground = min((level for level, _, places, _ in found if len(places) == 1), default=0)
    for level, number, places, words in found:
        if level == ground:
            _add(parsed, number, places, words)
    if other := next((number for level, number, _, _ in found if level != ground), 0):
        parsed.warn(f"The map has several levels. Only level {ground:02} is read.", other)
    if unread:
        number, head = unread[0]
        more = f", as are {len(unread) - 1} more like it" * (len(unread) > 1)
        advice = "Write a hex as 0407 or 04.07, and a path as 0407-0508, then a space and the type."
        parsed.warn(f"'{tidy(head[:30])}' is not a hex or a path, so this line is left out{more}. {advice}", number)
    return parsed


def _map_lines(text: str, parsed: ParsedMap) -> Iterator[tuple[int, str]]:
    """The lines of a note's first `text-mapper` block, or else of the whole file."""
    lines = list(enumerate(text.split("\n"), 1))
    fences = [(number, fence) for number, line in lines if (fence := _FENCE.match(line))]
    if not fences:
        yield from ((number, line.strip()) for number, line in lines)
        return
    if len(fences) > 1:
        parsed.warn("This note has more than one map. Only the first is read.", fences[1][0])
    start, fence = fences[0]
    for number, line in lines[start:]:
        bare = line.lstrip("> \t").strip()
        if bare.startswith(fence[2]):
            return
        yield number, bare


def _points(head: str, line: int, parsed: ParsedMap) -> list[tuple[ColumnRow, int]]:
    """Each place and its level in `0101-02.03`; none if any part is not one."""
    head, at, points = head.translate(_DASHES), 0, []
    while at < len(head):
        if not (match := _POINT.match(head, at)):
            return []
        numbers = [number or "0" for number in (match.groups()[:3] if match[1] else match.groups()[3:])]
        if any(len(number.lstrip("-")) > _MOST_DIGITS for number in numbers):
            raise parsed.refusal(f"A coordinate is past the limit of {_MOST_DIGITS} digits.", line)
        column, row, level = map(int, numbers)
        points.append(((column, row), level))
        at = match.end()
    return points


def _add(parsed: ParsedMap, line: int, places: tuple[ColumnRow, ...], words: str) -> None:
    types: list[str] = []
    labels: list[str] = []
    sized = False
    for key, straight, curled, size, _, word in _WORD.findall(words):
        if word:
            types.append(keyword(tidy(word)))
        elif key in ("", "name") and (label := _label(straight or curled)):
            labels.insert(0 if key else len(labels), label)
            sized |= bool(size)
    types = [kind for kind in types if kind]
    if len(places) > 1:
        parsed.paths.append(ParsedPath(line, places, next(iter(types), ""), next(iter(labels), "")))
    else:
        place = parsed.hexes.setdefault(places[0], ParsedHex(line))
        place.types += types
        place.labels += labels
        place.sized |= sized


def _label(written: str) -> str:
    """Of `link|label`, the label. Text Mapper puts labels into SVG as they stand, so they may hold entities."""
    shown = written.removeprefix("[[").removesuffix("]]").rpartition("|")[2]
    return tidy(_ENTITY.sub(lambda entity: html.unescape(entity[0]), shown))[:_LONGEST_LABEL].rstrip()
