"""Rules and descriptions that a reader looks up. `content/` fills them, and an edition carries them."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from gazetteer.model.calendar import SEASONS, Season
from gazetteer.model.creatures import CLIMATES, Climate
from gazetteer.model.land import Trait
from gazetteer.model.places import Size


@dataclass(frozen=True, slots=True)
class Hazard:
    name: str
    text: str


@dataclass(frozen=True, slots=True)
class Terrain:
    """`hours` cross a hex on foot, off the road. `lost` and `forage` are chances in 6. The lists are its words."""

    name: str
    description: str
    hazard: Hazard
    hours: int
    lost: int
    forage: int
    ground: tuple[str, ...]
    plants: tuple[str, ...]
    beasts: tuple[str, ...]
    material: tuple[str, ...]
    lands: tuple[str, ...]
    roots: tuple[str, ...]
    families: tuple[str, ...] = ()
    traits: tuple[Trait, ...] = ()
    modifier: int = 0
    height: int = 2
    horses: bool = False
    battlefield: str = "albion"


@dataclass(frozen=True, slots=True)
class SizeText:
    """`people` is the range of population under each settlement method that has this size."""

    letter: str
    people: dict[str, str]
    description: str
    defence: str
    market: str


@dataclass(frozen=True, slots=True)
class Letter:
    """One letter of a code. `fact` is its name in a prose row's `when`."""

    name: str
    fact: str
    description: str


@dataclass(frozen=True, slots=True)
class Age:
    """`years` is the least and the most time since the fall."""

    years: tuple[int, int]
    description: str


@dataclass(frozen=True, slots=True)
class Codes:
    """What each letter of a settlement's code means. Governments, laws and religions are keyed by letter."""

    sizes: dict[Size, SizeText]
    governments: dict[str, Letter]
    laws: dict[str, Letter]
    religions: dict[str, Letter]


@dataclass(frozen=True, slots=True)
class EncounterRow:
    """Subtypes and their creatures are in the order diamonds, clubs, hearts, spades. An event has neither."""

    name: str
    subtypes: tuple[str, ...] = ()
    creatures: tuple[str, ...] = ()
    generic_name: str = ""
    generic_subtypes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class WeatherEffects:
    """`content/climates/weather.yaml` explains each field."""

    lost: int = 0
    forage: int = 0
    hours: int = 0
    wet_hours: int = 0
    day: int = 0
    half_speed: bool = False
    ashore: bool = False


@dataclass(frozen=True, slots=True)
class Weather:
    """`content/climates/weather.yaml` explains each field."""

    name: str
    text: str
    climates: tuple[Climate, ...] = CLIMATES
    odds: Annotated[tuple[Annotated[int, Field(ge=0, le=100)], ...], Field(min_length=4, max_length=4)] = (1, 1, 1, 1)
    lasts: Annotated[int, Field(ge=1, le=30)] = 3
    seasonal: bool = False
    effects: WeatherEffects = WeatherEffects()

    def odds_in(self, season: Season) -> int:
        return self.odds[SEASONS.index(season)]


@dataclass(frozen=True, slots=True)
class Travel:
    """Hours in a day's march; to cross a hex by road, horse and boat; and to explore or search one."""

    miles: int
    """The width of a hex."""
    day: int
    road: int
    horse: int
    boat: int
    upstream: int
    explore: int
    search: int
    encounter: int
    """The chance in 6 of a wandering encounter at each check."""


@dataclass(frozen=True, slots=True)
class Source:
    title: str
    address: str
    gives: str
