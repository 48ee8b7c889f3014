"""The fixed words of the book, the site and the drawings: headings, labels and sentences with `{slots}`."""

from functools import cache

from gazetteer.errors import suggest
from gazetteer.files import shipped
from gazetteer.model.text import SLOT
from gazetteer.packs.content import Content
from gazetteer.packs.table import Faults, Table

_MOVED = {
    "running-a-day": ("day", "dawn travel lost explore encounter forage camp"),
    "travel-times": ("play", "grounds_note"),
    "using-the-book": ("using", "find prepare numbers"),
    "reading-codes": ("reference", "code"),
    "dealing-encounters": ("reference", "dealing"),
    "credits": ("credits", "made owners"),
}
"""Passages that release 1.0.0 had as words, with their section and keys."""


@cache
def passages() -> dict[str, str]:
    """Our long passages in Markdown, by name: `content/passages/games/bx.md` is `games/bx`."""
    folder = shipped("content") / "passages"
    return {file.relative_to(folder).as_posix()[:-3]: file.read_text("utf-8") for file in folder.rglob("*.md")}


def _check(words: dict[str, dict[str, str]], content: Content) -> Faults:
    """A new key is allowed, for a campaign's own templates, unless it looks like a slip for one of ours."""
    ours = content.without_packs[WORDS] | {"passages": passages()}
    for name, (section, keys) in _MOVED.items():
        for key in (key for key in words.get(section, ()) if key in keys.split()):
            yield (section, key), f"This is now part of a passage. Give all of that as 'passages: {{{name}: ...}}'."
    for section, given in words.items():
        if section not in ours and "Did you mean" in (hint := suggest(section, ours)):
            yield (section,), f"Unknown section '{section}'.{hint}"
        known = ours.get(section, {})
        for key, text in given.items():
            if key in known:
                for slot in sorted(set(SLOT.findall(text)) - set(SLOT.findall(" ".join(known.values())))):
                    yield (section, key), f"The slot {{{slot}}} cannot be filled here."
            elif not key.isdecimal() and "Did you mean" in (hint := suggest(key, known)):
                yield (section, key), f"Unknown key '{key}'.{hint}"


WORDS: Table[dict[str, dict[str, str]]] = Table("words", dict[str, dict[str, str]], _check)
"""By section, then key."""
