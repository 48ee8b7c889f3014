"""What a region is about: its motifs, the mystery of each, and their touches on the entries."""

import re
from dataclasses import dataclass
from typing import Literal

from gazetteer.model.below import Setting
from gazetteer.model.creatures import Foe
from gazetteer.model.grid import HexId
from gazetteer.model.places import Person
from gazetteer.model.text import Layer, Text

Picture = Literal[
    "sunken-towers", "glacier", "colossus", "comet", "great-tree", "volcano", "ribs", "standing-stones", "eclipse",
    "ship", "serpent", "floating-island", "antlers", "pyramid", "gate", "beacon",
]  # fmt: skip
MOST_MOTIFS = 4
NO_MOTIFS = "none"
CLUES_TO_A_STEP = 3
TOUCHES = "touches", "motifs.mystery.clues", "motifs.mystery.proof"
"""Where a region keeps its touches, as `model/paths.py` reads a path."""


def motif_key(name: str) -> str:
    """'The Drowned Empire', 'drowned empire' and 'drowned-empire' all give the last."""
    words = re.findall(r"\w+", re.sub("['’]", "", name.lower()))
    return "-".join(words[1:] if words[:1] == ["the"] else words)


@dataclass(frozen=True, slots=True)
class Hint:
    """All that is public of a motif: a `picture` and a `line` for the cover, and a `text` for the booklet."""

    picture: Picture
    line: str
    text: Text


@dataclass(frozen=True, slots=True)
class Touch:
    """What a motif adds to one entry: `text` in its `layer`, and a `secret` that says what it means.

    `needs` is what must be true of the hex for it to stand. A `self_contained` secret is printed so that it can be
    read alone. Any other is printed after its text's keyword, or its question's number.
    """

    motif: str
    hex: HexId
    layer: Layer
    text: Text
    secret: Text
    needs: str = ""
    foes: tuple[Foe, ...] = ()
    gp: int = 0
    people: tuple[Person, ...] = ()
    self_contained: bool = False


@dataclass(frozen=True, slots=True)
class Question:
    """One step of a mystery. The `clues` lead to the `proof`, which is in a `room` if it is in the motif's dungeon."""

    text: Text
    answer: Text
    proof: Touch
    clues: tuple[Touch, ...]
    room: Setting | None = None


@dataclass(frozen=True, slots=True)
class Motif:
    """`key` is its row in the table, and `about` its paragraph on the first page.

    `dungeon` names the one at its `seat`. `ruins` are the other hexes whose stories it gave, and `factions` are ids.
    """

    id: str
    name: str
    key: str
    hint: Hint
    about: Text
    stakes: Text
    seat: HexId | None = None
    dungeon: str = ""
    ruins: tuple[HexId, ...] = ()
    factions: tuple[str, ...] = ()
    creatures: tuple[Foe, ...] = ()
    mystery: tuple[Question, ...] = ()
