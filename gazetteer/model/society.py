"""What spans hexes: powers, factions, threads and history."""

from dataclasses import dataclass

from gazetteer.model.below import Setting
from gazetteer.model.creatures import Band, Foe
from gazetteer.model.deeds import Deed
from gazetteer.model.grid import HexId
from gazetteer.model.places import Person
from gazetteer.model.text import Passage, Text

_NO_PLOT = Passage("secret", "faction", "")


@dataclass(frozen=True, slots=True)
class Power:
    """A seat of rule, and the hexes under its sway."""

    id: str
    name: str
    seat: HexId
    hexes: tuple[HexId, ...]


@dataclass(frozen=True, slots=True)
class Relation:
    """How one living place stands to another: `protector`, `overlord` or `rival`. `cause` says why rivals clash."""

    kind: str
    hex: HexId
    passage: Passage
    cause: str = ""


@dataclass(frozen=True, slots=True)
class Faction:
    """`plot` is told at the seat and echoed where the faction strikes. `needs` is what the seat must be.

    Its plan is its `deeds`. One from release 1.0 was stored with a `move` instead.
    """

    id: str
    name: str
    seat: HexId = ""
    face: Text = ""
    want: Text = ""
    means: Text = ""
    move: Text = ""
    plot: Passage = _NO_PLOT
    people: tuple[Person, ...] = ()
    needs: str = ""
    bands: tuple[Band, ...] = ()
    deeds: tuple[Deed, ...] = ()
    secret: Text = ""


@dataclass(frozen=True, slots=True)
class Step:
    """A step that is underground has a `room` in its hex's dungeon. `arrival` is what anyone sees in the hex."""

    hex: HexId
    text: Text
    needs: str = ""
    foes: tuple[Foe, ...] = ()
    gp: int = 0
    room: Setting | None = None
    arrival: Text = ""


@dataclass(frozen=True, slots=True)
class Thread:
    """A story across hexes. `hook` starts it from home, and `ending` is what happens if nobody acts."""

    id: str
    name: str
    summary: Text = ""
    hook: Text = ""
    ending: Text = ""
    steps: tuple[Step, ...] = ()
    people: tuple[Person, ...] = ()


@dataclass(frozen=True, slots=True)
class Event:
    """A line of the timeline, `years` ago. An event of the whole region has a `name`; one of a place has a `hex`.

    One that happened in play has its `day` and `verb`.
    """

    years: int
    text: Text
    name: str = ""
    hex: HexId | None = None
    day: int | None = None
    verb: str = ""
