"""Pieces whose keys can be read, as patches. A key was `HEX PART REROLL BASIS`, such as `0407 text 0 faith BC`."""

from ast import literal_eval
from collections.abc import Iterator
from typing import Any

from gazetteer.model.changes import Reading
from gazetteer.packs.content import Content
from gazetteer.store.format_1.base import Json, upgraded_encounter, upgraded_story

_STORY_RESTS_ON = {
    "look": "large", "faith": "religions", "overlord": "lord", "protector": "lord", "rival": "code", "folk": "size",
    "ruin": "age", "place": "site",
}  # fmt: skip
_CONSTANTS = {"True": True, "False": False, "None": None}


def pieces_under(pieces: Json, heading: str) -> Iterator[tuple[str, int, str, Any]]:
    """The hex, reroll and basis of each piece under a heading such as `roads`, and the piece."""
    for key, kept in pieces[heading].items():
        cell, _, reroll, basis = key.split(" ", 3)
        yield from ((cell, int(reroll), basis, piece) for piece in kept)


def readable_patches(pieces: Json, content: Content) -> Iterator[Json]:
    read: Reading
    for cell, reroll, basis, name in pieces_under(pieces, "names"):
        part, read = ("water", {}) if basis == "water" else ("name", {"reroll": reroll, "landmark": basis})
        yield {"hex": cell, "part": part, "read": read, "name": name}
    for cell, reroll, basis, settlement in pieces_under(pieces, "settlements"):
        size, _, ruin = basis.rpartition(" ")
        read = {"reroll": reroll} | ({"size": size, "ruin": _CONSTANTS.get(ruin, ruin)} if basis else {})
        yield {"hex": cell, "part": "size" if basis else "settlement", "read": read, "settlement": settlement}
    for cell, _, basis, road in pieces_under(pieces, "roads"):
        if road:
            living, small = literal_eval(basis.removeprefix("road "))
            read = {"from": f"{'small' if small else 'large'} {'living' if living else 'ruin'}"}
            yield {"hex": cell, "part": "road", "read": read, "road": road}
    for cell, reroll, basis, encounter in pieces_under(pieces, "encounters"):
        dealt = encounter and basis == f"d{encounter['die']}" and encounter["roll"]
        read = {"reroll": reroll} | ({"wanted": None, "die": encounter["die"]} if dealt else {"wanted": basis})
        yield {
            "hex": cell,
            "part": "encounter",
            "read": read,
            "encounter": upgraded_encounter(cell, encounter, content),
        }
    for cell, reroll, basis, story in pieces_under(pieces, "stories"):
        part, _, value = basis.partition(" ")
        read = {"story": part, "reroll": reroll}
        if part == "encounter":
            read |= dict(zip(("kind", "roll", "suit"), literal_eval(value), strict=True))
        elif part in _STORY_RESTS_ON:
            read[_STORY_RESTS_ON[part]] = _CONSTANTS.get(value, value)
        yield {"hex": cell, "part": "story", "read": read, "story": upgraded_story(cell, story, reroll)}
