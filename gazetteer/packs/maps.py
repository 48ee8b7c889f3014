"""What the types on a GM's own map stand for."""

from dataclasses import dataclass
from typing import Literal

from gazetteer.model.land import Trait
from gazetteer.model.places import Site, Size
from gazetteer.packs.content import Content
from gazetteer.packs.rules import TERRAINS
from gazetteer.packs.table import Faults, Table, unknown_names

PathKind = Literal["river", "trail", "highway", "old", "none"]


@dataclass(frozen=True)
class MapPlace:
    """What a type puts in its hex."""

    size: Size | None = None
    ruined: bool = False
    site: Site | None = None


def _check_types(types: dict[str, str], content: Content) -> Faults:
    for key, terrain in types.items():
        yield from unknown_names((key,), "terrain", [terrain], content[TERRAINS])


def _check_precedence(terrains: tuple[str, ...], content: Content) -> Faults:
    for index, terrain in enumerate(terrains):
        yield from unknown_names((index,), "terrain", [terrain], content[TERRAINS])


def _check_blends(blends: dict[str, dict[Trait, str]], content: Content) -> Faults:
    for key, row in blends.items():
        yield from unknown_names((key,), "terrain", (key, *row.values()), content[TERRAINS])


MAP_TERRAINS = Table("map_terrains", dict[str, str], _check_types)
MAP_COLOURS = Table("map_colours", dict[str, str], _check_types)
MAP_PRECEDENCE = Table("map_precedence", tuple[str, ...], _check_precedence)
MAP_BLENDS = Table("map_blends", dict[str, dict[Trait, str]], _check_blends)
MAP_TRAITS = Table("map_marks", dict[str, tuple[Trait, ...]])
MAP_PLACES = Table("map_places", dict[str, MapPlace])
MAP_PATHS = Table("map_paths", dict[str, PathKind])
