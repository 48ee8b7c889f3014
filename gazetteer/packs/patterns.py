"""A pattern is a row with slots such as `{relic.sight}`. Each kind that it names is filled from one part."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import fields, replace
from itertools import chain
from typing import Any, TypeVar

from gazetteer.model.text import fitted
from gazetteer.packs.rows import PartRow, Row

R = TypeVar("R", bound=Row)
_KIND_AND_WORD = re.compile(r"\{([a-z-]+)\.([a-z-]+)\}")
PART_SLOT = re.compile(r"(?:\b([Aa])n? (\**))?" + _KIND_AND_WORD.pattern)
"""The article and bold marks before the slot, its kind, and its word."""
_MOST_SLOTS = 30
Chosen = dict[str, PartRow]
"""The part of each kind."""


def asked_by(row: Row) -> Iterator[tuple[str, str]]:
    """The kind and word of each part's slot in a row, in reading order."""
    return (slot for _, text in row.texts() if "{" in text for slot in _KIND_AND_WORD.findall(text))


def choose_parts(pattern: Row, choose: Callable[[str, Callable[[PartRow], bool]], PartRow | None]) -> Chosen | None:
    """`choose` gets a kind, and the test of whether a part goes with those that are chosen. None if it finds none.

    A part must have every word that is asked of its kind, and may ask only for words that the earlier parts have.
    """
    chosen: Chosen = {}
    asked = list(asked_by(pattern))

    def fits(part: PartRow) -> bool:
        parts = chosen | {part.of: part}
        wanted = chain(asked, asked_by(part))
        return all(word in parts[kind].words for kind, word in wanted if kind in parts)

    while kind := next((kind for kind, _ in asked if kind not in chosen), None):
        part = choose(kind, fits)
        if part is None:
            return None
        chosen[kind] = part
        asked += asked_by(part)
    return chosen


def combined(pattern: R, chosen: Chosen) -> R:
    """An ordinary row, with the words of the parts and all their facts but the features of unused words."""
    values: dict[str, Any] = {field.name: getattr(pattern, field.name) for field in fields(pattern)}
    for field in fields(PartRow):
        given = [value for part in chosen.values() if (value := getattr(part, field.name)) != field.default]
        if given and field.name in values:
            values[field.name] = _joined(field.name, values[field.name], given)
    values |= {name: _with_words(value, chosen) for name, value in values.items() if isinstance(value, str)}
    values["percent"] = 0
    row = replace(pattern, **values)
    said = row.description()
    unused = {words for part in chosen.values() for words in part.words.values() if words not in said}
    return replace(row, features=tuple(feature for feature in row.features if feature.words not in unused))


def _joined(field: str, own: Any, given: Sequence[Any]) -> Any:
    if field == "when":
        return ", ".join(filter(None, (own, *given)))
    if field in ("subjects", "features", "layout", "foes", "echo_foes", "gp"):
        return sum(given, own)
    return given[-1]


def _with_words(text: str, chosen: Chosen) -> str:
    """Slots are filled in reading order. Those of a part that names itself stay unfilled, for the checks to report."""
    for _ in range(_MOST_SLOTS):
        match = PART_SLOT.search(text)
        if not match or match[3] not in chosen or match[4] not in chosen[match[3]].words:
            break
        article, bold, kind, word = match.groups()
        before = text[: match.start()]
        text = before + fitted(chosen[kind].words[word], before, article, bold) + text[match.end() :]
    return text
