"""One note's file: its text goes in, and its title, its hex and each audience's outline come out."""

import hashlib
import re
import unicodedata
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path

from gazetteer.errors import GazetteerError, Problem
from gazetteer.model.grid import Grid, HexId
from gazetteer.notes.blocks import Outline, outline_of
from gazetteer.notes.comments import find_comments, with_comments_marked
from gazetteer.notes.hex_names import hex_of
from gazetteer.notes.lines import Line, joined
from gazetteer.notes.secrets import public_lines
from gazetteer.packs.reader import Document, parse_yaml, read_text

MOST_BYTES = 1_000_000
MOST_TITLE = 200

CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)")
_PLAYERS_KEY = re.compile(r"^[ \t]*players[ \t]*[:=][ \t]*(?:true|yes)\b", re.MULTILINE | re.IGNORECASE)
_PRIVATE_MARK = re.compile(r"%%|<!--|\[\s*!")
_YES, _NO = ("true", "yes"), ("false", "no")
_GM_ONLY = "The note stays the GM's."


@dataclass
class Source:
    """`path` is the file's place within the campaign folder. `outlines` has one under True if players may read it."""

    file: Path
    path: str
    title: str
    aliases: list[str] = field(default_factory=list)
    hex: HexId | None = None
    page: bool = False
    has_secrets: bool = False
    outlines: dict[bool, Outline] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    @property
    def id(self) -> str:
        """Made from the path alone, and giving none of it away."""
        return f"note:{hashlib.sha256(self.path.encode()).hexdigest()[:12]}"

    def report(self, line: int, message: str, *, warning: bool = False) -> None:
        self.problems.append(Problem(message, str(self.file), line, warning))


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", CONTROL.sub("\ufffd", text))


def read_source(file: Path, path: str, grid: Grid) -> Source:
    """Raises GazetteerError if the file cannot be read at all."""
    text = read_text(file, MOST_BYTES)
    if "\0" in text:
        raise GazetteerError(Problem("This is not UTF-8 text. Save it as UTF-8.", str(file)))
    text, source = tidy(text), Source(file, path, tidy(file.stem).strip())
    public, first = False, 1
    if front := _FRONT_MATTER.match(text):
        public = _read_front_matter(source, "\n" * text.count("\n", 0, front.start(1)) + front[1])
        text, first = text[front.end() :], front[0].count("\n") + 1
    elif stray := _PLAYERS_KEY.search(text):
        message = f"'players' counts only between two lines of --- at the top of the file. {_GM_ONLY}"
        source.report(text.count("\n", 0, stray.start()) + 1, message, warning=True)
    if not source.page:
        source.hex = hex_of(tidy(file.stem).strip(), grid, source.report)

    comments = find_comments(text, first, public, source.report)
    source.outlines[False] = outline_of(list(with_comments_marked(text, first, comments)), source.report)
    if public:
        typed = [Line(number, line) for number, line in enumerate(text.split("\n"), first)]
        lines = public_lines(typed, comments, source.report)
        source.has_secrets = joined(lines).split() != text.split()
        if all(problem.warning for problem in source.problems):
            source.outlines[True] = outline_of(lines, source.report)
    return source


def _read_front_matter(source: Source, text: str) -> bool:
    """Take the title and aliases, and say whether the note is plainly meant for players."""
    try:
        document = parse_yaml(text.encode(), str(source.file))
    except GazetteerError as error:
        harmless = not _PLAYERS_KEY.search(text)
        source.problems += (replace(problem, warning=harmless) for problem in error.problems)
        return False
    source.problems += (replace(p, warning=not p.message.startswith("'players'")) for p in document.problems)
    public = _for_players(source, document)

    title = document.data.get("title", source.title)
    if not isinstance(title, str) or len(title) > MOST_TITLE:
        message = f"A title is text of up to {MOST_TITLE} characters, in quotes if need be. The file's name stands in."
        source.problems.append(document.problem(("title",), message, warning=True))
    else:
        source.title = tidy(" ".join(title.split())) or source.title
    if public and _PRIVATE_MARK.search(source.title):
        message = "Players read the title, so it cannot hold a comment or callout. Move that into the note."
        source.problems.append(document.problem(("title",), message))

    source.page = str(document.data.get("hex", "")).strip().lower() in ("none", *_NO)
    aliases = document.data.get("aliases", document.data.get("alias", []))
    source.aliases = [a for a in (aliases.split(",") if isinstance(aliases, str) else aliases) if isinstance(a, str)]
    return public


def _for_players(source: Source, document: Document) -> bool:
    clear = True
    for key, value in document.data.items():
        answer = value.strip().lower() if isinstance(value, str) else ""
        if key == "players" and answer not in (*_YES, *_NO):
            message = f"'players' must be true or false. {_GM_ONLY}"
        elif key != "players" and answer in (*_YES, *_NO) and get_close_matches(key[:20].lower(), ["players"], 1, 0.75):
            message = f"Unknown key '{key}'. Did you mean 'players'? {_GM_ONLY}"
        else:
            continue
        clear = False
        source.problems.append(document.problem((key,), message, warning=True))
    return clear and str(document.data.get("players")).strip().lower() in _YES
