"""The tables of the five sources' rules, and the descriptions that go with them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from pydantic import Field

from gazetteer.dice import Formula, look_up
from gazetteer.model.creatures import CLIMATES, Climate
from gazetteer.model.land import Trait
from gazetteer.model.places import EncounterKind, RuinAge, Site, Size
from gazetteer.model.reference import EncounterRow, Source, Terrain, Travel, Weather
from gazetteer.packs.battlefields import SCENERY_TABLES
from gazetteer.packs.content import Content
from gazetteer.packs.creatures import CREATURES
from gazetteer.packs.table import Faults, Table, Words, id_faults, unknown_names

Count = Annotated[int, Field(ge=1, le=1000)]


@dataclass(frozen=True)
class Tongue:
    starts: Words
    middles: Words
    places: Words
    people: Words
    suffixes: Words
    old: bool = False
    climates: tuple[Climate, ...] = CLIMATES


@dataclass(frozen=True)
class StrangeRules:
    """How the strange landscape's table is used."""

    hexes_per_die: Count
    equal_run: Count
    wetlands: tuple[str, ...]
    river_reach: Count
    large_patch: Count


@dataclass(frozen=True)
class TemperateRules:
    """Chances are in 6. `rivers` gives, for each d6, how many there are and whether they join."""

    ocean_rings: tuple[int, ...]
    mountain_spread: tuple[int, ...]
    hill_spread: int
    rivers: Annotated[dict[int, Literal["none", "one", "two", "joined"]], Field(min_length=1)]
    high_source: int
    hexes_per_wood: Count
    wood_spread: tuple[int, ...]
    hexes_per_lake: Count
    hexes_per_island: Count


@dataclass(frozen=True)
class Steading:
    """What a face card puts in its cell: a settlement of some size and form, or a site."""

    size: Size | None = None
    form: str = "plain"
    site: Site | None = None


@dataclass(frozen=True)
class FrontierRules:
    presence: int
    favoured_presence: int
    favoured: tuple[str, ...]
    first_size: Annotated[dict[int, Size], Field(min_length=1)]
    next_size: dict[Size, Annotated[tuple[Size, ...], Field(min_length=1)]]
    population: dict[Size, Formula]
    ruin: int
    harsh_ruin: int
    harsh: tuple[str, ...]


@dataclass(frozen=True)
class CityStateRules:
    presence: int
    modifiers: dict[Trait, int]
    size: Annotated[dict[int, Size | Literal["ruin"]], Field(min_length=2)]
    population: dict[Size, Formula]


@dataclass(frozen=True)
class CodeRules:
    size_modifiers: dict[str, int]
    government: Annotated[dict[int, Annotated[str, Field(pattern="^[A-K]$")]], Field(min_length=1)]
    government_modifiers: dict[str, int]
    laws: Annotated[dict[int, Annotated[str, Field(pattern="^[A-F]$")]], Field(min_length=1)]
    religion: Annotated[dict[int, Annotated[str, Field(pattern="^([A-E]|twice)$")]], Field(min_length=2)]


@dataclass(frozen=True)
class Defence:
    """A number of defenders, or a percentage of the people; and the percentage that can be drafted besides."""

    number: Formula = "0"
    percent: Formula = "0"
    draft: int = 0


@dataclass(frozen=True)
class DangerRules:
    """`content/rules/danger.yaml` explains each field."""

    most: Annotated[tuple[int, ...], Field(min_length=1, max_length=20)]
    usual: Annotated[tuple[int, ...], Field(min_length=1)]
    near: int
    bad_country: str
    lair: int
    lair_in_bad_country: int


def _check_terrains(terrains: dict[str, Terrain], content: Content) -> Faults:
    yield from id_faults(terrains)
    for key, terrain in terrains.items():
        for words in ("ground", "plants", "beasts", "material", "lands", "roots"):
            if not getattr(terrain, words):
                yield (key, words), f"'{words}' needs at least one word."
        if not 1 <= terrain.hours <= 24 or not 0 <= terrain.height <= 9:
            yield (key,), "'hours' runs from 1 to 24, and 'height' from 0 to 9."
        yield from unknown_names((key, "battlefield"), "scenery table", [terrain.battlefield], content[SCENERY_TABLES])


def _check_terrain_rows(rows: Mapping[str, tuple[str, ...]], content: Content) -> Faults:
    """A key is a terrain too, unless it is the single letter of a suit."""
    for key, row in rows.items():
        named = (*row, key) if len(key) > 1 else row
        yield from unknown_names((key,), "terrain", named, content[TERRAINS])


def _check_encounters(table: dict[EncounterKind, dict[int, EncounterRow]], content: Content) -> Faults:
    for kind, rows in table.items():
        for number, row in rows.items():
            yield from unknown_names((kind, str(number)), "creature", row.creatures, content[CREATURES])
            suits = 0 if kind == "event" else 4
            if {len(row.subtypes), len(row.creatures), len(row.generic_subtypes) or suits} != {suits}:
                yield (kind, str(number)), "An encounter has four subtypes and four creatures; an event has none."


def _check_frontier(rules: FrontierRules, content: Content) -> Faults:
    rolled = {*rules.first_size.values(), *(size for row in rules.next_size.values() for size in row), "steading"}
    for size in sorted(rolled - (rules.next_size.keys() & rules.population.keys())):
        yield (), f"The size '{size}' needs a row in both 'next_size' and 'population'."


def _check_city_states(rules: CityStateRules, content: Content) -> Faults:
    if look_up(rules.size, 12) == "ruin":
        yield ("size",), "A roll of 12 must give a living size, or a ruin could have no former one."
    for size in get_args(Size):
        if size != "steading" and size not in rules.population:
            yield ("population",), f"The size '{size}' needs a population."


def _check_code_rules(rules: CodeRules, content: Content) -> Faults:
    if sum(look_up(rules.religion, roll) == "twice" for roll in range(1, 7)) > 2:
        yield ("religion",), "At most two faces of the die can roll twice more, or the rolling might never end."


TERRAINS = Table("terrains", dict[str, Terrain], _check_terrains)
STRANGE_TERRAIN = Table("strange_terrain", dict[str, Words], _check_terrain_rows, replaceable=True)
STRANGE = Table("strange", StrangeRules)
TEMPERATE = Table("temperate", TemperateRules)
CARD_TERRAIN = Table("card_terrain", dict[str, Words], _check_terrain_rows)
STEADINGS = Table("steadings", dict[str, Annotated[tuple[Steading, ...], Field(min_length=1)]])

FRONTIER = Table("frontier", FrontierRules, _check_frontier)
CITY_STATES = Table("city_states", CityStateRules, _check_city_states)
CODE_RULES = Table("code_rules", CodeRules, _check_code_rules)
DEFENCE = Table("defence", dict[Size, Defence])
RUIN_AGE_ROLLS = Table("ruin_age_rolls", dict[Size, Annotated[tuple[RuinAge, ...], Field(min_length=1)]])
SETTLEMENT_FORMS = Table("settlement_forms", dict[str, tuple[Size, ...]])
POWER_NAMES = Table("power_names", dict[str, str])

DANGER = Table("danger", DangerRules)
ENCOUNTERS = Table("encounters", dict[EncounterKind, dict[int, EncounterRow]], _check_encounters)
WEATHER = Table("weather", tuple[Weather, ...], replaceable=True)
TRAVEL = Table("travel", Travel)
SOURCES = Table("sources", tuple[Source, ...])

TONGUES = Table("tongues", dict[str, Tongue], replaceable=True)
NAME_FORMS = Table("name_forms", dict[str, Words])
UNLIKELY_ENDINGS = Table("unlikely_endings", dict[Literal["he", "she"], tuple[str, ...]])
UNSAYABLE = Table("unsayable", tuple[str, ...], replaceable=True)
