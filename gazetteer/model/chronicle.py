"""What happens in play, day by day."""

from dataclasses import dataclass
from typing import Literal, get_args

from gazetteer.model.creatures import Foe
from gazetteer.model.text import Text

RevealVerb = Literal["seen", "explored", "searched", "found", "met", "heard", "learned"]
"""These tell the players something, and change nothing in the world."""
ChangeVerb = Literal[
    "dead", "gone", "cleared", "looted", "ruined", "rebuilt", "foiled", "delayed", "resolved", "news"
]  # fmt: skip
DeedVerb = Literal["taken", "closed", "dear", "rumoured", "acted"]
"""What only a faction does. Its deeds can also leave someone `dead` or `gone`, or a place `ruined`."""
Verb = Literal[RevealVerb, ChangeVerb, DeedVerb, "restocked", "reopened", "cheap"]
"""The last three are never typed: they follow `cleared`, `closed` and `dear` after a season."""

REVEAL_VERBS: tuple[Verb, ...] = get_args(RevealVerb)
LAST_DAY = 36_500
SEASON_DAYS = 91


@dataclass(frozen=True, slots=True)
class Happening:
    """One event of play. `subject` is the id of a hex or a named thing, and `room` a room of that hex's dungeon.

    `days` is the length of a delay. An `offstage` event never reaches the players. `words` are the GM's own, as typed
    at `line` of the chronicle. An event that the world itself brings about has no line, and may have stored `text`.
    If it is a `faction`'s, `deed` is its place in their plan.
    """

    day: int
    verb: Verb
    subject: str = ""
    room: int = 0
    days: int = 0
    offstage: bool = False
    words: str = ""
    line: int = 0
    text: Text = ""
    faction: str = ""
    deed: int = 0


@dataclass(frozen=True, slots=True)
class Chronicle:
    """What `file` records, in the order of its days."""

    today: int = 1
    happenings: tuple[Happening, ...] = ()
    file: str = ""


@dataclass(frozen=True, slots=True)
class Newcomers:
    """Foes who move into a cleared place. They suit a party that has gained `rank` levels since play began."""

    rank: int
    text: Text
    foes: tuple[Foe, ...]
    underground: bool = False
