"""YAML as people type it. Every scalar stays text (`0102`, `No`), and every value remembers its line."""

import io
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import webencodings
import yaml

from gazetteer.errors import GazetteerError, Problem

MOST_BYTES = 5_000_000
MOST_DEPTH = 20
MOST_ALIASED = 100_000
"""Values that a file's aliases may stand for, all told."""

Location = tuple[str | int, ...]
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TOO_DEEP = f"This is nested deeper than the limit of {MOST_DEPTH} levels"


@dataclass
class Document:
    """A file's mapping. `problems` are faults that did not stop the reading. `comments` follow unquoted values."""

    file: str
    data: dict[str, Any] = field(default_factory=dict)
    lines: dict[Location, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    comments: dict[Location, str] = field(default_factory=dict)

    def line_of(self, location: Location) -> int:
        """The line of `location`, or of the nearest thing that holds it."""
        return next((self.lines[location[:n]] for n in range(len(location), 0, -1) if location[:n] in self.lines), 0)

    def problem(self, location: Location, message: str, *, warning: bool = False) -> Problem:
        return Problem(message, self.file, self.line_of(location), warning)

    def placed(self, location: Location, error: GazetteerError) -> list[Problem]:
        """The error's problems. Any that names no file is put at `location` in this one."""
        return [problem if problem.file else self.problem(location, problem.message) for problem in error.problems]


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise GazetteerError(Problem(f"Cannot read this file: {error.strerror}.", str(path))) from error
    if len(data) > most:
        raise GazetteerError(Problem(f"This file is larger than the limit of {most // 1_000_000} MB.", str(path)))
    return data


def read_text(path: Path, most: int = MOST_BYTES) -> str:
    """UTF-8, or whatever its byte order mark says, with every line ending as `\\n`."""
    try:
        text, _ = webencodings.decode(read_bytes(path, most), webencodings.UTF8, errors="strict")
    except UnicodeDecodeError as error:
        raise GazetteerError(Problem("This is not UTF-8 text. Save it as UTF-8.", str(path))) from error
    return io.StringIO(text, newline=None).read()


def read_yaml(path: Path) -> Document:
    return parse_yaml(read_bytes(path), str(path))


def parse_yaml(source: bytes, file: str) -> Document:
    """A key with nothing after it counts as left out."""
    document = Document(file)
    rows = enumerate(webencodings.decode(source, webencodings.UTF8)[0].split("\n"), 1) if b"#" in source else ()
    hashed = {number: row for number, row in rows if "#" in row}
    anchors: dict[str, tuple[Any, int]] = {}
    values = aliased = 0

    def refuse(message: str, event: Any) -> GazetteerError:
        return GazetteerError(Problem(message, file, _line(event)))

    def build(event: Any, location: Location) -> Any:
        nonlocal values, aliased
        before, values = values, values + 1
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.value or event.style else None
            if hashed and not event.style and (row := hashed.get(_last_line(event))):
                if cut := _cut_short(event, row, file):
                    document.problems += cut
                elif (rest := row[event.end_mark.column :].strip()).startswith("#"):  # type: ignore[union-attr]
                    document.comments[location] = rest
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise refuse(f'A value that starts with * needs quotes: "*{event.anchor}".', event)
            value, count = anchors[event.anchor]
            values, aliased = values + count, aliased + count
            if aliased > MOST_ALIASED:
                raise refuse(f"Aliases stand for more than the limit of {MOST_ALIASED:,} values.", event)
            return value
        elif len(location) >= MOST_DEPTH:
            raise refuse(f"{_TOO_DEEP}.", event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(events), yaml.SequenceEndEvent):
                here = (*location, len(value))
                document.lines[here] = _line(item)
                if (built := build(item, here)) is not None:
                    value.append(built)
        else:
            value = {}
            while not isinstance(key := next(events), yaml.MappingEndEvent):
                if not isinstance(key, yaml.ScalarEvent):
                    raise refuse("A value that starts with { or [ needs quotes round it.", key)
                here, line = (*location, key.value), _line(key)
                if key.value in value:
                    message = f"'{key.value}' is given twice: also on line {document.lines[here]}. Merge them."
                    document.problems.append(Problem(message, file, line))
                document.lines[here] = line
                if (built := build(next(events), here)) is not None:
                    value[key.value] = built
                elif event.flow_style:
                    message = f"'{key.value}' has no value. Between braces, text that holds a comma needs quotes."
                    document.problems.append(Problem(message, file, line))
        if event.anchor:
            anchors[event.anchor] = value, values - before
        return value

    try:
        events = iter(_LOADER(source).get_event, None)
        for event in events:
            if isinstance(event, yaml.NodeEvent) and (data := build(event, ())) is not None:
                if not isinstance(data, dict):
                    raise refuse(
                        "Expected lines of the form 'key: value', with a space after the colon (not a no-break one).",
                        event,
                    )
                if document.data:
                    raise refuse("A line of --- starts a second document. Remove it.", event)
                document.data = data
    except yaml.MarkedYAMLError as error:
        raise GazetteerError(*document.problems, _explain(error, file)) from error
    except yaml.YAMLError as error:
        message = "This is not UTF-8 text, or it holds a control character. Save it as UTF-8."
        raise GazetteerError(Problem(message, file)) from error
    return document


def _cut_short(event: Any, row: str, file: str) -> list[Problem]:
    """`#5b3a8c` and `Room #3` are comments to YAML, and seldom to those who type them."""
    if found := re.match(r"\s+(#\d\w*)" if event.value else r"\s+(#\w+)", row[event.end_mark.column :]):
        message = f"'{found[1]}' is read as a comment. Put the value in quotes or, for a comment, a space after the #."
        return [Problem(message, file, _last_line(event))]
    return []


def _last_line(event: Any) -> int:
    return int(event.end_mark.line) + 1


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _explain(error: yaml.MarkedYAMLError, file: str) -> Problem:
    cause = error.problem or ""
    if "nesting depth" in cause:
        cause = _TOO_DEEP
    elif "tab" in cause or "cannot start any token" in cause:
        cause = "A tab, a ``` line, or a value that starts with @, % or `. Indent with spaces, and quote such a value"
    elif "mapping values are not allowed" in cause:
        cause = "A ': ' inside a value, or a line indented too far. Put the whole value in quotes, or align the line"
    elif "expected key" in cause or "expected <block end>" in cause:
        cause = "A value that runs on after [] or quotes, or a line out of step. Quote the whole value, or align it"
    else:
        cause = f"Not valid YAML: {cause} {error.context or ''}".strip() + ". Check the indents, quotes and brackets"
    return Problem(f"{cause}.", file, error.problem_mark.line + 1 if error.problem_mark else 0)
