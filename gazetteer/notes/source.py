"""One note's file: its text goes in, and its title, its hex and each audience's outline come out."""

import hashlib
import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from gazetteer.errors import GazetteerError, Problem
from gazetteer.model.grid import Grid, HexId
from gazetteer.notes.comments import find_comments, with_comments_marked
from gazetteer.notes.front_matter import read_front_matter
from gazetteer.notes.hex_names import hex_of
from gazetteer.notes.lines import NoteLine, clean_text, joined
from gazetteer.notes.outline import Outline
from gazetteer.notes.secrets import public_lines
from gazetteer.packs.reader import read_text

MOST_BYTES = 1_000_000

_UNSEEN = re.compile("[\xad\u200b\u2060\ufeff]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f]")
_KEPT_TOGETHER = re.compile(r"((?<![^ (])\w[\w.,]{0,11}\xa0\w{1,12}(?![\w\xa0]))|[\xa0\u2000-\u200a\u202f]")
_SPACE_IN_EMPHASIS = re.compile(r"(?<![*\w])(\*{1,3})([^*\s](?:[^*\n]{0,200}[^*\s])?)\xa0\1")


@dataclass
class Source:
    """`path` is the file's place within the campaign folder. `outlines` has one under True if players may read it.

    It `has_secrets` if the players' lines are not all of it.
    """

    file: Path
    path: str
    title: str
    aliases: tuple[str, ...] = ()
    hex: HexId | None = None
    has_secrets: bool = False
    outlines: dict[bool, Outline] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    @property
    def id(self) -> str:
        """Made from the path alone, and giving none of it away."""
        return f"note:{hashlib.sha256(self.path.encode()).hexdigest()[:12]}"

    @property
    def anchor_prefix(self) -> str:
        return self.id.replace(":", "-")

    def report(self, line: int, message: str, *, warning: bool = False) -> None:
        self.problems.append(Problem(message, str(self.file), line, warning))


def read_source(file: Path, path: str, grid: Grid, callouts: Collection[str] = ()) -> Source:
    """`callouts` are the vault's own types that players may read. Raises GazetteerError if the file cannot be read."""
    text = read_text(file, MOST_BYTES)
    if "\0" in text:
        raise GazetteerError(Problem("This is not UTF-8 text. Save it as UTF-8.", str(file)))
    text, name = clean_text(text), clean_text(file.stem).strip()
    front = read_front_matter(text, str(file), name)
    source = Source(file, path, front.title, front.aliases, problems=front.problems)
    source.hex = None if front.page else hex_of(name, grid, source.report)
    first = text.count("\n", 0, front.length) + 1
    typed = [NoteLine(number, _unpasted(line)) for number, line in enumerate(text[front.length :].split("\n"), first)]

    text, titles = joined(typed), (source.title, name)
    comments = find_comments(text, first, front.players, source.report)
    marked = list(with_comments_marked(text, first, comments))
    whole = source.outlines[False] = Outline(marked, source.anchor_prefix, titles, source.report)
    if front.players:
        lines = public_lines(typed, comments, source.report, callouts)
        source.has_secrets = joined(lines).split() != text.split()
        if all(problem.warning for problem in source.problems):
            source.outlines[True] = Outline(lines, source.anchor_prefix, titles, source.report, whole)
    return source


def _unpasted(line: str) -> str:
    """Text from a web page is strewn with no-break spaces. One stays only between two short words, as in `150 gp`."""
    line = _UNSEEN.sub("", line)
    if not line.strip() or not _ODD_SPACE.search(line):
        return line
    line = re.sub(r"^([ >]*\d+[.)])\xa0", r"\1 ", _SPACE_IN_EMPHASIS.sub(r"\1\2\1 ", line))
    return _KEPT_TOGETHER.sub(lambda match: match[1] or " ", line)
