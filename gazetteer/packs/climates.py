"""The tables of what a cold or hot climate changes. The files in `content/climates/` explain them."""

from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from gazetteer.model.creatures import Climate
from gazetteer.model.reference import EncounterRow, Hazard, Terrain
from gazetteer.packs.battlefields import SCENERY_TABLES
from gazetteer.packs.content import Content
from gazetteer.packs.creatures import CREATURES
from gazetteer.packs.rules import TERRAINS
from gazetteer.packs.table import Faults, Table, unknown_names


@dataclass(frozen=True)
class TerrainChange:
    """Of the hexes of `terrain`, the `percent` that are nearest to some things, or farthest from them, change."""

    terrain: str
    becomes: str
    percent: Annotated[int, Field(ge=1, le=100)] = 100
    nearest: tuple[str, ...] = ()
    farthest: tuple[str, ...] = ()


@dataclass(frozen=True)
class TerrainWords:
    """What is said of a terrain in one climate. A field that is left out stays as the terrain has it."""

    description: str = ""
    hazard: Hazard | None = None
    ground: tuple[str, ...] = ()
    plants: tuple[str, ...] = ()
    beasts: tuple[str, ...] = ()
    material: tuple[str, ...] = ()
    lands: tuple[str, ...] = ()
    roots: tuple[str, ...] = ()
    battlefield: str = ""

    def over(self, terrain: Terrain) -> Terrain:
        return replace(terrain, **{field: value for field, value in vars(self).items() if value})


@dataclass(frozen=True)
class StandIn:
    """The creature that is met in place of one of the encounter table's, and its word in that table."""

    creature: str
    subtype: str


def with_stand_ins(row: EncounterRow, stand_ins: dict[str, StandIn]) -> EncounterRow:
    def subtypes(words: tuple[str, ...]) -> tuple[str, ...]:
        pairs = zip(words, row.creatures, strict=False)
        return tuple(stand_ins[creature].subtype if creature in stand_ins else word for word, creature in pairs)

    creatures = tuple(stand_ins[key].creature if key in stand_ins else key for key in row.creatures)
    return replace(
        row, subtypes=subtypes(row.subtypes), generic_subtypes=subtypes(row.generic_subtypes), creatures=creatures
    )


def stand_in_creatures(content: Content) -> set[str]:
    """In any climate."""
    return {stand_in.creature for rows in content[STAND_INS].values() for stand_in in rows.values()}


def _check_changes(table: dict[Climate, tuple[TerrainChange, ...]], content: Content) -> Faults:
    terrains = content[TERRAINS]
    for climate, changes in table.items():
        for index, change in enumerate(changes):
            marks = (mark for mark in (*change.nearest, *change.farthest) if mark not in ("north", "river"))
            yield from unknown_names((climate, index), "terrain", (change.terrain, change.becomes, *marks), terrains)
            if change.nearest and change.farthest:
                yield (climate, index), "Give 'nearest' or 'farthest', not both."


def _check_words(table: dict[Climate, dict[str, TerrainWords]], content: Content) -> Faults:
    terrains, tables = content[TERRAINS], content[SCENERY_TABLES]
    for climate, rows in table.items():
        for key, words in rows.items():
            yield from unknown_names((climate, key), "terrain", [key], terrains)
            if words.battlefield:
                yield from unknown_names((climate, key, "battlefield"), "scenery table", [words.battlefield], tables)


def _check_stand_ins(table: dict[Climate, dict[str, StandIn]], content: Content) -> Faults:
    for climate, rows in table.items():
        for key, stand_in in rows.items():
            yield from unknown_names((climate, key), "creature", (key, stand_in.creature), content[CREATURES])


CLIMATE_TERRAIN = Table("climate_terrain", dict[Climate, tuple[TerrainChange, ...]], _check_changes)
CLIMATE_WORDS = Table("climate_words", dict[Climate, dict[str, TerrainWords]], _check_words)
STAND_INS = Table("stand_ins", dict[Climate, dict[str, StandIn]], _check_stand_ins)
