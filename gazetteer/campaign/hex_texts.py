"""Each `text`, `hidden` and `secret` as the GM typed it, checked for slips that would lose or leak words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from gazetteer.campaign.comments import comments_in_words
from gazetteer.campaign.gm_labels import gm_only_part, is_gm_label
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
from gazetteer.model.text import Layer
from gazetteer.packs.reader import Document, Location, read_text

_KEY = re.compile(r"\s+(?:- )?([^\s:#][^:]*):")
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
        if found and (found[1] in others - {own} or is_gm_label(found[1], key)):
            fix = f"Line it up with '{own}:'" if found[1] in others else "Move it to 'secret'"
            yield Problem(f"'{found[1]}:' is indented under '{own}', so it is part of it. {fix}.", text.file, line)
