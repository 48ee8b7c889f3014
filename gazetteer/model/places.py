"""What a hex holds: a settlement or ruin, its people and gods, its story and its encounter."""

from dataclasses import dataclass
from typing import Literal

from gazetteer.model.below import Below
from gazetteer.model.code import Code
from gazetteer.model.creatures import Band
from gazetteer.model.grid import HexId
from gazetteer.model.text import Layer, Passage, Text
from gazetteer.model.trade import Market, Price
from gazetteer.model.treasure import Hoard

Size = Literal["steading", "lair", "hamlet", "village", "town", "city", "major city"]
RuinAge = Literal["abandoned", "recent", "old", "ancient", "forgotten"]
Site = Literal["holy", "stronghold", "dungeon"]
Truth = Literal["true", "partly", "false"]
Status = Literal["living", "dead", "gone"]
EncounterKind = Literal["civilised", "event", "wild"]


@dataclass(frozen=True, slots=True)
class Settlement:
    """A living place or, with a `ruin_age`, a ruin with its former size and population.

    `form` is plain, monastery, fortress, camp or trading-post. `defenders` counts the levy, militia or standing
    force, and `draft` those whom a city can call up besides. `years` is how long ago it fell, or was founded.
    """

    size: Size
    code: Code
    population: int
    ruin_age: RuinAge | None = None
    form: str = "plain"
    defenders: int = 0
    draft: int = 0
    years: int = 0

    @property
    def living(self) -> bool:
        return self.ruin_age is None

    @property
    def small(self) -> bool:
        """Less than a village."""
        return self.code.size < "C"

    @property
    def large(self) -> bool:
        """A town or more."""
        return self.code.size > "C"


@dataclass(frozen=True, slots=True)
class Person:
    """`layer` is the first layer of the hex's entry that names them. `creature` is their profile.

    `want` reads after 'wants'. `prices` are what they charge, as an innkeeper, a healer or a hireling.
    Only the GM's own people have `text` and a `secret`.
    """

    id: str
    name: str
    role: str
    hex: HexId
    layer: Layer = "secret"
    creature: str | None = None
    want: Text | None = None
    manner: Text | None = None
    prices: tuple[Price, ...] = ()
    status: Status = "living"
    text: Text = ""
    secret: Text = ""


@dataclass(frozen=True, slots=True)
class Successor:
    """Who takes over when a ruler dies or leaves. `text` is then the entry's line on who rules."""

    person: Person
    text: Text


@dataclass(frozen=True, slots=True)
class God:
    """`religion` is the code letter. A physical or local god has a `hex`; common gods and pantheons have none."""

    id: str
    name: str
    title: str
    religion: str
    text: Text
    hex: HexId | None = None


@dataclass(frozen=True, slots=True)
class Inn:
    id: str
    name: str
    hex: HexId


@dataclass(frozen=True, slots=True)
class Rumour:
    text: Text
    hex: HexId | None = None
    truth: Truth | None = None


@dataclass(frozen=True, slots=True)
class Area:
    """One keyed part of a ruin in a world from release 1.0. `role` is entrance, chamber, lair, hazard or hoard."""

    number: int
    role: str
    name: str
    text: Text
    exits: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Story:
    """One piece of a hex's prose, with the people, gods and inns that it names.

    `event` is its line in the timeline, and `tale` what is told far away of an ancient ruin. `needs` is what
    must be true of the hex for the story to stand. `bands` are its foes, and `gp` is the worth of the treasure and
    rewards that its words name, which leaves out its `hoard`. `below` is what a dungeon here would hold.
    `subjects` are what its rows are about.
    """

    passages: tuple[Passage, ...] = ()
    name: str = ""
    people: tuple[Person, ...] = ()
    gods: tuple[God, ...] = ()
    rumour: Rumour | None = None
    event: Text = ""
    tale: Text = ""
    areas: tuple[Area, ...] = ()
    bands: tuple[Band, ...] = ()
    gp: int = 0
    needs: str = ""
    inns: tuple[Inn, ...] = ()
    market: Market | None = None
    hoard: Hoard | None = None
    below: Below | None = None
    successor: Successor | None = None
    subjects: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Encounter:
    """A roll on the Dragon Pass table. `suit` is that of the second card, which picks the subtype.

    The `generic_` names are those for plain fantasy, where they differ. `threat` and `habit` give the creature's rank
    and what it is doing in its province's table of wanderers.
    """

    card: str
    die: int
    roll: int
    kind: EncounterKind
    name: str
    subtype: str | None = None
    suit: str | None = None
    creature: str | None = None
    generic_name: str = ""
    generic_subtype: str = ""
    threat: int = 0
    habit: Text = ""
