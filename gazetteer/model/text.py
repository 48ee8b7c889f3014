"""Stored prose: a little Markdown (`**bold**`, `*italic*`, backslash escapes) that names things by id.

`[[0407]]` is the place in that hex, `[[god:2]]` a god, and `[[0407|the town]]` a reference with its own wording.
Names are filled in last, so a rename reaches every sentence and a name can never become markup.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

from gazetteer.model.grid import HexId
from gazetteer.model.symbols import LayoutFact, NamedFeature

Text = str
Layer = Literal["landmark", "hidden", "secret"]
LAYERS: tuple[Layer, ...] = ("landmark", "hidden", "secret")

REFERENCE = re.compile(r"\[\[([\w:-]+)(?:\|((?:\\.|[^\]\\])*))?\]\]")
SLOT = re.compile(r"\{([^{}]*)\}")
_TAKES_AN = re.compile(r"(?!one\b|one-|once|uni|use|ewe|eu)[aeiou]|hour|honest|honour|heir", re.IGNORECASE)
_TOKEN = re.compile(r"(\\[^\w\s]|\\_|\*\*?|\[\[[\w:-]+(?:\|(?:\\.|[^\]\\])*)?\]\])")
_ESCAPE = re.compile(r"\\(.)")
_MARKUP = re.compile(r"([\\*_`\[\]<>|#&~=%$^])")
_SENTENCE_START = re.compile(r"(?:^|[.!?][”’]? |[“‘])\**$")


def ref(thing: str) -> Text:
    return f"[[{thing}]]"


def references(text: Text) -> list[str]:
    return [match[1] for match in REFERENCE.finditer(text)]


def fill(words: str, /, **slots: object) -> str:
    """Put values into `{slots}`. Unlike `str.format`, this gives a pack's text no way into an object."""
    return SLOT.sub(lambda match: str(slots.get(match[1], match[0])), words)


def plain(text: Text, name_of: Callable[[str], str]) -> str:
    """The bare words, with names filled in."""
    return render(text, str, lambda thing, words: words, name_of, lambda mark, opens: "")


def render(
    text: Text,
    words: Callable[[str], str],
    link: Callable[[str, str], str],
    name_of: Callable[[str], str],
    emphasis: Callable[[str, bool], str],
) -> str:
    """Write prose in another notation, given how that writes plain words, a link, and an opening or closing mark."""
    parts = _TOKEN.split(text)
    if len(parts) == 1:
        return words(text)
    marks = [part for part in parts[1::2] if part[0] == "*"]
    left = {mark: marks.count(mark) // 2 * 2 for mark in ("*", "**")}
    open_marks: list[str] = []
    written, before = [], ""
    for index, part in enumerate(parts):
        if index % 2 and (match := REFERENCE.fullmatch(part)):
            said = _ESCAPE.sub(r"\1", match[2]) if match[2] else fit_name(name_of(match[1]), before)
            written.append(link(match[1], said))
        elif index % 2 and left.get(part) and (part not in open_marks or part == open_marks[-1]):
            left[part] -= 1
            opens = part not in open_marks
            open_marks.append(part) if opens else open_marks.pop()
            written.append(emphasis(part, opens))
            continue
        else:
            said = part[1] if index % 2 and part[0] == "\\" else part
            written.append(words(said))
        before = (before + said)[-6:]
    return "".join(written) + "".join(emphasis(mark, False) for mark in reversed(open_marks))


def literal(words: str) -> Text:
    """Anyone's words, made safe to stand in stored prose."""
    return _MARKUP.sub(lambda sign: "\\" + sign[0], words)


def unlinked(text: Text, names: Mapping[str, str]) -> Text:
    """With each thing in `names` named in plain words, as a rumour names a place without saying where it is."""

    def named(match: re.Match[str]) -> Text:
        return literal(fit_name(names[match[1]], match.string[: match.start()])) if match[1] in names else match[0]

    return REFERENCE.sub(named, text)


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, this leaves the other letters as they are."""
    return words[:1].upper() + words[1:]


def fit_name(name: str, before: str) -> str:
    """A name as it reads after `before`: 'The Weir' opens a sentence, and is 'the Weir' within one."""
    return "t" + name[1:] if name.startswith("The ") and not opens_sentence(before) else name


def fitted(words: str, before: str, article: str | None, bold: str) -> str:
    """A slot's words after their 'a' or 'an' and bold marks, or with a capital if they open a sentence."""
    if article:
        return f"{article}{'n' * bool(_TAKES_AN.match(words))} {bold}{words}"
    return capitalised(words) if opens_sentence(before) else words


def opens_sentence(before: str) -> bool:
    return bool(_SENTENCE_START.search(before[-6:]))


@dataclass(frozen=True, slots=True)
class Passage:
    """Something told in a hex's entry.

    With `there`, it is one fact that two hexes tell: `text` here and `echo` there, for as long as the other hex
    meets the condition `needs`. `arrival` is what anyone sees there: it is blank if that is the echo itself, and None
    in a world from release 1.0. `features` and `layout` are what the text says that a plan should show.
    `thread` is the id of the thread whose step it tells, or shows on arrival.
    """

    layer: Layer
    topic: str
    text: Text
    there: HexId | None = None
    echo: Text = ""
    needs: str = ""
    arrival: Text | None = None
    features: tuple[NamedFeature, ...] = ()
    thread: str = ""
    layout: tuple[LayoutFact, ...] = ()
