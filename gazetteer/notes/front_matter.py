"""The `key: value` lines between two lines of `---` at the top of a note."""

import re
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

from gazetteer.errors import GazetteerError, Problem
from gazetteer.notes.lines import clean_text
from gazetteer.packs.reader import Document, parse_yaml

MOST_TITLE = 200

_BLOCK = re.compile(r"\s*---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)")
_OPENS_WITH_KEY = re.compile(r"(?:[ \t]*(?:#.*)?\n)*(?:[ \t]*[\"'{]?[^\W\d][\w -]{0,40}[\"']? *[:=]|\Z)")
_NO_SPACE = re.compile(r"^([^\W\d][\w -]*):([^\s/].*)", re.MULTILINE)
_PLAYERS_KEY = re.compile(r"^[ \t]*players[ \t]*[:=]\s*(?:true|yes)\b", re.MULTILINE | re.IGNORECASE)
_PRIVATE_MARK = re.compile(r"%%|<!--|\[\s*!|\|\|")
_YES, _NO = ("true", "yes"), ("false", "no")
_GM_ONLY = "The note stays the GM's."


@dataclass
class FrontMatter:
    """`length` counts the characters that it takes up. A `page` is no note on a hex, whatever its name."""

    length: int = 0
    title: str = ""
    aliases: tuple[str, ...] = ()
    players: bool = False
    page: bool = False
    problems: list[Problem] = field(default_factory=list)


def read_front_matter(text: str, file: str, name: str) -> FrontMatter:
    """Text between two opening rules is part of the note, unless it starts like `key: value`. `name` is the file's."""
    block = _BLOCK.match(text)
    if not block or not (_PLAYERS_KEY.search(block[1]) or (_OPENS_WITH_KEY.match(block[1]) and _has_key(block[1]))):
        front = FrontMatter(0, name)
        if stray := _PLAYERS_KEY.search(text):
            message = f"'players' counts only between two lines of --- at the top of the file. {_GM_ONLY}"
            front.problems.append(Problem(message, file, text.count("\n", 0, stray.start()) + 1, warning=True))
        return front
    front, yaml = FrontMatter(block.end(), name), "\n" * text.count("\n", 0, block.start(1)) + block[1]
    try:
        document = parse_yaml(yaml.encode(), file)
    except GazetteerError as error:
        front.problems += _unreadable(yaml, list(error.problems))
        return front
    front.problems += (replace(p, warning=not p.message.startswith("'players'")) for p in document.problems)
    front.players = _for_players(document, front.problems)
    front.title = _title(document, front)
    front.page = str(document.data.get("hex", "")).strip().lower() in ("none", *_NO)
    aliases = document.data.get("aliases", document.data.get("alias", []))
    front.aliases = tuple(
        a for a in (aliases.split(",") if isinstance(aliases, str) else aliases) if isinstance(a, str)
    )
    return front


def _has_key(yaml: str) -> bool:
    """An empty block counts, but not one of `# lines` alone, which are headings."""
    return not yaml.strip() or any(line.strip()[:1] not in "#" for line in yaml.split("\n"))


def _unreadable(yaml: str, problems: list[Problem]) -> list[Problem]:
    """A mistake is an error only if the note was meant for players, since they would not get it."""
    if slip := _NO_SPACE.search(yaml):
        line = yaml.count("\n", 0, slip.start()) + 1
        message = f"Put a space after the colon: '{slip[1]}: {slip[2][:40]}'."
        problems[-1] = replace(problems[-1], message=message, line=line)
    if _PLAYERS_KEY.search(yaml):
        return problems
    return [
        replace(p, message=f"{p.message} The lines between the two --- are left out.", warning=True) for p in problems
    ]


def _title(document: Document, front: FrontMatter) -> str:
    title = document.data.get("title", "")
    if not isinstance(title, str) or len(title) > MOST_TITLE:
        message = f"A title is text of up to {MOST_TITLE} characters, in quotes if need be. The file's name stands in."
        front.problems.append(document.problem(("title",), message, warning=True))
        title = ""
    title = clean_text(" ".join(title.split())) or front.title
    if front.players and _PRIVATE_MARK.search(title):
        message = "Players read the title, so it cannot hold a comment or callout. Move that into the note."
        front.problems.append(document.problem(("title",), message))
    return title


def _for_players(document: Document, problems: list[Problem]) -> bool:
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
        problems.append(document.problem((key,), message, warning=True))
    return clear and str(document.data.get("players")).strip().lower() in _YES
