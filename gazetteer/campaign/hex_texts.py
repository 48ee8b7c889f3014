"""Each `text`, `hidden` and `secret` as the GM typed it, checked for slips that would lose or leak words."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from gazetteer.campaign.hexes import TEXT_KEYS, HexChoices
from gazetteer.campaign.settings import (
    AreaSettings,
    FactionSettings,
    HexSettings,
    PersonSettings,
    RumourSettings,
    StepSettings,
)
from gazetteer.errors import Problem
from gazetteer.model.grid import HexId
from gazetteer.model.labels import is_label
from gazetteer.model.text import Layer
from gazetteer.packs.reader import Document, Location, read_text

_HIDING_SYNTAX = re.compile(r"%%|<!--|\[!\s*\w+[\w|\s]*\]|\|\|.+\|\||(?::::|!!!) ?(?:secret|gm)\b|<\w+ class=")
_LABEL = re.compile(r"(?:^|(?<=[.!?;(\[—–]))([^.!?;:(\[—–]+):|(?<!\[)\[([^\[\]]+)\](?![\](])")
"""What may be a label: the words before a colon, from the start of a sentence or bracket, or those in [brackets]."""
_KEY = re.compile(r"\s+(?:- )?([^\s:#][^:]*):")
_NOT_A_COMMENT = re.compile(r"#[^\s#]\S*|# +(?:\d+|[B-HJ-Z])\b")
"""`#B` and `# 4`, but not `# check this`."""
_KEYS_UNDER: dict[str | int, set[str]] = {
    "hexes": {*HexSettings.model_fields, *AreaSettings.model_fields},
    "people": {*PersonSettings.model_fields},
    "factions": {*FactionSettings.model_fields, *StepSettings.model_fields},
    "rumours": {*RumourSettings.model_fields},
}


@dataclass(frozen=True)
class TypedText:
    """Its links are resolved for each audience, by the edition. `where` is its place in `campaign.yaml`."""

    hex: HexId
    layer: Layer
    typed: str
    file: str
    line: int
    where: Location = ()


def hex_texts(choices: HexChoices, document: Document) -> list[TypedText]:
    return [
        TypedText(cell, layer, edit.texts[layer], document.file, document.lines.get(where, 0), where)
        for cell, edit in choices.edits.items()
        for key, layer in TEXT_KEYS.items()
        if layer in edit.texts
        for where in [(*choices.places[cell], key)]
    ]


def text_faults(texts: list[TypedText], document: Document) -> Iterator[Problem]:
    keys = {layer: key for key, layer in TEXT_KEYS.items()}
    rows = read_text(Path(document.file)).split("\n") if any(":" in text.typed for text in texts) else []
    starts = set(document.lines.values())
    for text in texts:
        key = keys[text.layer]
        if swallowed := list(_swallowed_keys(text, key, rows, starts)):
            yield from swallowed
        elif key != "secret" and (found := gm_only_part(text.typed, key)):
            fix = "Move that to a note" if text.where[0] == "rumours" else "Move that to 'secret'"
            message = f"Players may read '{text.where[-1]}', so it cannot hold {found}. {fix}, or reword it."
            yield Problem(message, text.file, text.line)


def cut_at_hash(document: Document) -> Iterator[Problem]:
    return comments_in_words(document, _holds_words)


def comments_in_words(document: Document, holds_words: Callable[[Location], bool]) -> Iterator[Problem]:
    """YAML ends `room #B under the bed` at the `#`. In the GM's own words, that is seldom what was meant."""
    for location, comment in document.comments.items():
        if holds_words(location) and (found := _NOT_A_COMMENT.match(comment)):
            message = (
                f"'{found[0]}' is read as a comment. Put the value in quotes, or the comment on a line of its own."
            )
            yield document.problem(location, message)


def _holds_words(location: Location) -> bool:
    worded = location[0] in _KEYS_UNDER and location[-1] in (*TEXT_KEYS, "name", "encounter", "role")
    return worded or location[0] == "names"


def _swallowed_keys(text: TypedText, key: str, rows: list[str], starts: set[int]) -> Iterator[Problem]:
    """A line such as `secret: …` that is indented under `text: |` is part of the text."""
    own, others = text.where[-1], _KEYS_UNDER[text.where[0]]
    for line in range(text.line + 1, len(rows) + 1):
        if line in starts:
            return
        found = _KEY.match(rows[line - 1])
        if found and (found[1] in others - {own} or _is_gm_label(found[1], key)):
            fix = f"Line it up with '{own}:'" if found[1] in others else "Move it to 'secret'"
            yield Problem(f"'{found[1]}:' is indented under '{own}', so it is part of it. {fix}.", text.file, line)


def gm_only_part(typed: str, key: str) -> str:
    if _HIDING_SYNTAX.search(typed):
        return "a comment or callout"
    labels = (match[1] or match[2] for match in _LABEL.finditer(typed))
    return next((f"what is labelled '{label.strip(' *')}'" for label in labels if _is_gm_label(label, key)), "")


def _is_gm_label(words: str, key: str) -> bool:
    """`Hidden:` is at home under `hidden`, and any label under `secret`."""
    return key != "secret" and is_label(words) and words.strip(" *").casefold() != key
