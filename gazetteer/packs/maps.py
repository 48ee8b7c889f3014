"""What the types on a GM's own map stand for."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from gazetteer.errors import suggest
from gazetteer.model.land import Trait
from gazetteer.model.places import Site, Size
from gazetteer.packs.content import Content
from gazetteer.packs.rules import TERRAINS
from gazetteer.packs.table import Faults, Table

PathKind = Literal["river", "trail", "highway", "old", "none"]


@dataclass(frozen=True)
class MapPlace:
    """What a type puts in its hex."""

    size: Size | None = None
    ruined: bool = False
    site: Site | None = None


def _unknown(terrains: Iterable[tuple[str | int, str]], content: Content) -> Faults:
    known = content[TERRAINS]
    return (
        ((key,), f"Unknown terrain '{terrain}'.{suggest(terrain, known)}")
        for key, terrain in terrains
        if terrain not in known
    )


def _check_types(types: dict[str, str], content: Content) -> Faults:
    return _unknown(types.items(), content)


def _check_precedence(terrains: tuple[str, ...], content: Content) -> Faults:
    return _unknown(enumerate(terrains), content)


def _check_blends(blends: dict[str, dict[Trait, str]], content: Content) -> Faults:
    return _unknown(((key, terrain) for key, row in blends.items() for terrain in (key, *row.values())), content)


MAP_TERRAINS = Table("map_terrains", dict[str, str], _check_types)
MAP_COLOURS = Table("map_colours", dict[str, str], _check_types)
MAP_PRECEDENCE = Table("map_precedence", tuple[str, ...], _check_precedence)
MAP_BLENDS = Table("map_blends", dict[str, dict[Trait, str]], _check_blends)
MAP_TRAITS = Table("map_marks", dict[str, tuple[Trait, ...]])
MAP_PLACES = Table("map_places", dict[str, MapPlace])
MAP_PATHS = Table("map_paths", dict[str, PathKind])
