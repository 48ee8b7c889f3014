"""What a region is rolled from."""

from dataclasses import dataclass, field
from typing import Literal

from gazetteer.model.battlefield import BattleOptions
from gazetteer.model.code import Code
from gazetteer.model.creatures import Climate
from gazetteer.model.grid import Grid, HexId
from gazetteer.model.land import Caption, River, Road, Trait
from gazetteer.model.places import RuinAge, Site, Size

Landscape = Literal["strange", "temperate", "cards"]
Method = Literal["frontier", "city-states"]
Tone = Literal["classic", "grim", "whimsical"]
RowTone = Literal["plain", "comic", "dark"]
"""A campaign's tone says how often it takes rows of each of these."""
Coast = Literal["north", "east", "south", "west", "island", "none"]
MOST_DUNGEONS = 200
CARD_MAP_SIDE = 7
CENTRE = "0404"
"""The middle of the card map."""


@dataclass(frozen=True)
class MapFile:
    """The text of the GM's own map, and the terrains that the GM gave its types."""

    text: str
    types: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Recipe:
    """The settings that the dice obey. With no `coast`, `tongues` or `motifs`, the dice choose them."""

    seed: str
    columns: int
    rows: int
    landscape: Landscape
    method: Method
    density: int = 100
    water: int | None = None
    centre: Literal["city", "dungeon"] = "city"
    map: MapFile | None = None
    encounter_die: int = 20
    near_die: bool = True
    level: int = 1
    dungeons: int | None = None
    home: HexId | None = None
    battle: BattleOptions = field(default_factory=BattleOptions)
    tone: Tone = "classic"
    climate: Climate = "mild"
    coast: Coast | None = None
    tongues: tuple[str, ...] = ()
    motifs: tuple[str, ...] = ()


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
