"""What the GM changes in a world, and the patches that are worked out from those changes."""

from dataclasses import dataclass, field
from typing import Literal

from gazetteer.model.battlefield import Battlefield
from gazetteer.model.code import Code
from gazetteer.model.dungeon import Dungeon
from gazetteer.model.grid import HexId
from gazetteer.model.land import Road, Trait
from gazetteer.model.places import Encounter, RuinAge, Settlement, Size, Story
from gazetteer.model.plan import Plan, Tie
from gazetteer.model.recipe import Recipe
from gazetteer.model.text import Layer, Text

RerollPart = Literal["name", "settlement", "encounter", "battlefield", "plan", "text", "services", "dungeon"]
Reading = dict[str, str | int | bool | None]
"""Named facts and their values, such as `{"terrain": "marsh", "shores": "60 120"}`."""


@dataclass(frozen=True)
class Edit:
    """The GM's changes to one hex. None leaves a thing as rolled, and "none" takes it away."""

    terrain: str | None = None
    name: str | None = None
    settlement: Size | Literal["none"] | None = None
    code: Code | None = None
    population: int | None = None
    ruin_age: RuinAge | Literal["none"] | None = None
    encounter: str | None = None
    scenery: tuple[str, ...] | None = None
    texts: dict[Layer, Text] = field(default_factory=dict)
    plan: Plan | None = None


@dataclass(frozen=True)
class Reroll:
    """A campaign's rerolls are numbered from 1, and a number is never used again. `level` is a party's to suit."""

    hex: HexId
    parts: tuple[RerollPart, ...]
    number: int
    level: int | None = None


@dataclass(frozen=True)
class Changes:
    """All that the GM asks of the base world. `recipe` has today's settings.

    `rerolls` are those in force, oldest first, and `new_reroll` is the number of one that is being made now.
    `party` pairs each player with one character.
    """

    recipe: Recipe
    edits: dict[HexId, Edit] = field(default_factory=dict)
    rerolls: tuple[Reroll, ...] = ()
    new_reroll: int | None = None
    party: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Ground:
    """The facts of a terrain as its table gave them when the edit was made, and a card for land that was water."""

    families: tuple[str, ...]
    traits: tuple[Trait, ...]
    card: str


@dataclass(frozen=True)
class Patch:
    """What was rolled for one `part` of one hex, in place of what the base world has there.

    It applies wherever the facts in `read` have the same values again. A story that was rolled for an edit also
    has `conditions`: what it found true of each hex that it looked at, such as `wet, not coast`. `told` are the prose
    rows that it used.
    """

    hex: HexId
    part: str
    read: Reading
    conditions: dict[HexId, str] | None = None
    told: tuple[str, ...] | None = None
    ground: Ground | None = None
    name: str | None = None
    settlement: Settlement | None = None
    road: Road | None = None
    encounter: Encounter | None = None
    story: Story | None = None
    battlefield: Battlefield | None = None
    plan: Plan | None = None
    ties: tuple[Tie, ...] | None = None
    dungeon: Dungeon | None = None
