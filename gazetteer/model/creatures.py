"""Creatures in terms that belong to no game, and the foes that stand in a place."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args
from zlib import crc32

from pydantic import Field

from gazetteer.model.grid import HexId
from gazetteer.model.text import Layer, Text

TOP_LEVEL = 20
"""The highest level of a party."""

Kind = Literal[
    "person", "folk", "beast", "vermin", "monster", "giant", "dragon", "undead", "spirit", "fey", "fiend", "construct",
    "plant", "ooze",
]  # fmt: skip
Armour = Literal["none", "light", "medium", "heavy", "mighty"]
Speed = Literal["still", "slow", "normal", "fast", "swift"]
Bulk = Literal["tiny", "small", "medium", "large", "huge"]
Mind = Literal["none", "animal", "dim", "average", "clever"]
Move = Literal["flies", "swims", "climbs", "burrows"]
Climate = Literal["cold", "mild", "hot"]
CLIMATES: tuple[Climate, ...] = get_args(Climate)
Habitat = Literal["wet", "slimy", "wooded", "heath", "open", "barren", "high", "water", "town", "underground"]
Written = str | tuple[str, ...]
"""A game's figure as a file has it: a number, some words or a list."""


@dataclass(frozen=True, slots=True)
class Ability:
    """A power and its rule. A `minor` one does not make the creature harder to fight."""

    name: str
    rule: Text
    minor: bool = False


@dataclass(frozen=True, slots=True)
class Company:
    """Others who come with a creature when it is met by chance."""

    creature: str
    number: str = "1"


@dataclass(frozen=True, slots=True)
class Creature:
    """A creature's profile.

    `level` is its hit dice: 0.5 for an ordinary person, 1 for a soldier, 4 for an ogre. `attacks` reads like
    '2 claws 1d4 + bite 1d8 or thrown rock 2d6'. `morale` runs from 2 (flees at once) to 12 (never does).
    `one` and `many` are its name in the singular and plural, where `name` does not give them.
    `sign` is what is met before it, and `way_out` how to escape without a fight.
    A creature with no level gets a plain profile from its `threat`, which runs from 1 to 5.
    `figures` are those that are set by hand, by game.
    """

    name: str = ""
    one: str = ""
    many: str = ""
    generic: str = ""
    level: Annotated[float, Field(ge=0, le=30)] = 0
    kind: Kind = "monster"
    size: Bulk = "medium"
    mind: Mind = "average"
    armour: Armour = "light"
    speed: Speed = "normal"
    moves: tuple[Move, ...] = ()
    attacks: str = ""
    morale: Annotated[int, Field(ge=2, le=12)] = 8
    powers: tuple[Ability, ...] = ()
    number: str = "1"
    company: tuple[Company, ...] = ()
    lives: tuple[Habitat, ...] = ()
    climates: tuple[Climate, ...] = CLIMATES
    text: str = ""
    habits: tuple[str, ...] = ()
    sign: str = ""
    way_out: str = ""
    threat: Annotated[int, Field(ge=0, le=5)] = 0
    like: str = ""
    figures: dict[str, dict[str, Written]] = field(default_factory=dict)

    @property
    def major_powers(self) -> int:
        return sum(not power.minor for power in self.powers)

    def called(self, single: bool) -> str:
        """Its name for one, or for several."""
        if single:
            return self.one or self.name
        return self.many or (self.name if self.one or self.name.endswith("s") else f"{self.name}s")


@dataclass(frozen=True, slots=True)
class Variation:
    """A change to a profile, such as 'flies'. `scale` multiplies the level, and `levels` is then added to it.

    `attacks` are offered as well as the creature's own.
    """

    scale: Annotated[float, Field(gt=0, le=10)] = 1
    levels: Annotated[int, Field(ge=-10, le=10)] = 0
    kind: Kind | None = None
    size: Bulk | None = None
    mind: Mind | None = None
    armour: Armour | None = None
    speed: Speed | None = None
    morale: Annotated[int, Field(ge=2, le=12)] | None = None
    moves: tuple[Move, ...] = ()
    attacks: str = ""
    powers: tuple[Ability, ...] = ()


@dataclass(frozen=True, slots=True)
class Foe:
    """Some creatures of one kind that can be fought: `Foe("hill-ogre", 2, "Winged ogres", ("flies",))`.

    `name` is written to suit the number. `but` names variations, and `power` is a rule that only this foe has.
    `layer` is the first layer of the entry that tells of it. A `peaceful` foe fights only if the party starts
    it, and adds nothing to the danger of its hex.
    """

    creature: str
    number: Annotated[int, Field(ge=1, le=1_000_000)] = 1
    name: str = ""
    but: tuple[str, ...] = ()
    power: Text = ""
    layer: Layer = "hidden"
    peaceful: bool = False

    @property
    def profile_id(self) -> str:
        """The same for all foes that have the same numbers, such as `hill-ogre+flies`."""
        own = [f"{crc32(self.power.encode()):08x}"] if self.power else []
        return "+".join((self.creature, *self.but, *own))


@dataclass(frozen=True, slots=True)
class Roaming(Foe):
    """A foe that is met by chance, in a number that the GM rolls on `dice`. Its `number` is their mean."""

    dice: str = "1"


@dataclass(frozen=True, slots=True)
class Band:
    """Foes that fight together. `hex` is given if they are not in the hex whose story tells of them."""

    foes: tuple[Foe, ...]
    sign: Text = ""
    way_out: Text = ""
    hex: HexId | None = None
