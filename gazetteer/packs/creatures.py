"""The tables of creatures and their variations, with their checks."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from gazetteer.model.attacks import read_attacks
from gazetteer.model.creatures import CLIMATES, Armour, Climate, Creature, Variation
from gazetteer.model.perils import peril_faults
from gazetteer.packs.content import Content
from gazetteer.packs.games import GAMES
from gazetteer.packs.table import Faults, Table, id_faults, unknown_names

Share = Annotated[float, Field(ge=0, le=1)]


@dataclass(frozen=True)
class Strength:
    """`content/rules/danger.yaml` explains each field."""

    parties: tuple[float, ...]
    armour: Annotated[dict[Armour, Annotated[float, Field(gt=0, le=10)]], Field(min_length=5)]
    morale: Annotated[float, Field(ge=0, le=0.15)]
    skill: Share
    power: Share
    least: Share
    per_level: Share


@dataclass(frozen=True)
class WaterEncounter:
    """A row of the encounter table of every lake, or of every sea."""

    water: Literal["lake", "sea"]
    creature: str
    doing: str
    climates: tuple[Climate, ...] = CLIMATES


def _fighting_faults(row: Creature | Variation) -> Iterator[tuple[str, str]]:
    try:
        if row.attacks:
            read_attacks(row.attacks)
    except ValueError as error:
        yield "attacks", str(error)
    yield from (("powers", message) for power in row.powers for message in peril_faults(power.rule))


def _creature_faults(creature: Creature, content: Content) -> Iterator[tuple[str, str]]:
    if not creature.name or not (creature.level or creature.threat):
        yield "name", "A new creature has a 'name', and a 'level' or a 'threat' from 1 to 5."
    if creature.level % 1 and creature.level != 0.5:
        yield "level", "A level is 0.5 or a whole number."
    yield from _fighting_faults(creature)
    yield from unknown_names("company", "creature", (other.creature for other in creature.company), content[CREATURES])
    yield from unknown_names("figures", "game", creature.figures, content[GAMES])
    for system, by_hand in creature.figures.items():
        if system in content[GAMES]:
            yield from unknown_names("figures", "figure", by_hand, content[GAMES][system].figures)


def _check_creatures(creatures: dict[str, Creature], content: Content) -> Faults:
    yield from id_faults(creatures)
    for key, creature in creatures.items():
        yield from (((key, field), message) for field, message in _creature_faults(creature, content))


def _check_variations(variations: dict[str, Variation], content: Content) -> Faults:
    yield from id_faults(variations)
    for key, variation in variations.items():
        yield from (((key, field), message) for field, message in _fighting_faults(variation))


def _check_water_encounters(rows: tuple[WaterEncounter, ...], content: Content) -> Faults:
    for n, row in enumerate(rows):
        yield from unknown_names((n, "creature"), "creature", [row.creature], content[CREATURES])


WATER_ENCOUNTERS = Table("water_encounters", tuple[WaterEncounter, ...], _check_water_encounters)
CREATURES = Table("creatures", dict[str, Creature], _check_creatures, amendable=True)
STRENGTH = Table("strength", Strength)
VARIATIONS = Table("variations", dict[str, Variation], _check_variations)
