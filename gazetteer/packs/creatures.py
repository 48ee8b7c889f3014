"""The tables of creatures and their variations, with their checks."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from gazetteer.errors import suggest
from gazetteer.model.attacks import read_attacks
from gazetteer.model.creatures import Armour, Climate, Creature, Variation
from gazetteer.model.perils import peril_faults
from gazetteer.packs.content import Content
from gazetteer.packs.games import GAMES
from gazetteer.packs.table import Faults, Table, id_faults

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
    climates: tuple[Climate, ...] = ("cold", "mild", "hot")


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
    for other in (other.creature for other in creature.company if other.creature not in content[CREATURES]):
        yield "company", f"Unknown creature '{other}'.{suggest(other, content[CREATURES])}"
    for system, by_hand in creature.figures.items():
        if system not in content[GAMES]:
            yield "figures", f"Unknown game '{system}'.{suggest(system, content[GAMES])}"
        else:
            known = content[GAMES][system].figures
            yield from (("figures", f"Unknown figure '{n}'.{suggest(n, known)}") for n in by_hand if n not in known)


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
        if row.creature not in content[CREATURES]:
            yield (n, "creature"), f"Unknown creature '{row.creature}'.{suggest(row.creature, content[CREATURES])}"


WATER_ENCOUNTERS = Table("water_encounters", tuple[WaterEncounter, ...], _check_water_encounters)
CREATURES = Table("creatures", dict[str, Creature], _check_creatures, amendable=True)
STRENGTH = Table("strength", Strength)
VARIATIONS = Table("variations", dict[str, Variation], _check_variations)
