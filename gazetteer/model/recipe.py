"""What a region is rolled from, and what the GM changes in it afterwards."""

from dataclasses import dataclass, field
from typing import Literal

from gazetteer.model.battlefield import Battlefield, BattleOptions
from gazetteer.model.code import Code
from gazetteer.model.grid import Grid, HexId
from gazetteer.model.land import Caption, River, Road, Trait
from gazetteer.model.places import Encounter, RuinAge, Settlement, Site, Size, Story
from gazetteer.model.plan import Plan
from gazetteer.model.text import Layer, Text

Landscape = Literal["strange", "temperate", "cards"]
Method = Literal["frontier", "city-states"]
Part = Literal["name", "settlement", "encounter", "battlefield", "plan", "text"]


@dataclass(frozen=True)
class Recipe:
    """The settings that the dice obey. `map` marks the GM's own map, if the land is that."""

    seed: str
    columns: int
    rows: int
    landscape: Landscape
    method: Method
    density: int = 100
    water: int | None = None
    centre: Literal["city", "dungeon"] = "city"
    map: str | None = None
    encounter_die: int = 20
    near_die: bool = True
    home: HexId | None = None
    battle: BattleOptions = field(default_factory=BattleOptions)


@dataclass(frozen=True)
class GivenPlace:
    """A settlement, ruin or site on the GM's own map. What is None is rolled."""

    size: Size | None = None
    ruined: bool = False
    ruin_age: RuinAge | None = None
    code: Code | None = None
    population: int | None = None
    form: str | None = None
    site: Site | None = None


@dataclass(frozen=True)
class GivenMap:
    """The GM's own map. A river with no name gets one. A label on a water hex names that water.

    A map that is `complete` gets no further settlements, ruins or roads.
    """

    grid: Grid
    terrain: dict[HexId, str]
    traits: dict[HexId, tuple[Trait, ...]] = field(default_factory=dict)
    rivers: tuple[River, ...] = ()
    roads: tuple[Road, ...] = ()
    places: dict[HexId, GivenPlace] = field(default_factory=dict)
    labels: dict[HexId, str] = field(default_factory=dict)
    complete: bool = False
    captions: tuple[Caption, ...] = ()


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
    hex: HexId
    parts: tuple[Part, ...]
    take: int


@dataclass
class Pieces:
    """What was rolled for edits and rerolls, by hex, part, take and the facts that it rests on.

    `rerolls` are those in force, oldest first; `takes` counts all that were ever made.
    """

    rerolls: list[Reroll] = field(default_factory=list)
    takes: int = 0
    names: dict[str, list[str]] = field(default_factory=dict)
    settlements: dict[str, list[Settlement]] = field(default_factory=dict)
    roads: dict[str, list[Road | None]] = field(default_factory=dict)
    stories: dict[str, list[Story]] = field(default_factory=dict)
    encounters: dict[str, list[Encounter | None]] = field(default_factory=dict)
    battlefields: dict[str, list[Battlefield]] = field(default_factory=dict)
    plans: dict[str, list[Plan]] = field(default_factory=dict)

    def take(self, cell: HexId, part: Part) -> int:
        """Which roll of this part is in force: 0 is the first."""
        return next((r.take for r in reversed(self.rerolls) if r.hex == cell and part in r.parts), 0)
