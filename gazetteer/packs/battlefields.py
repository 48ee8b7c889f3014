"""Tables for battlefields: the kinds of scenery, the 2d6 tables, and each terrain's own piece."""

from collections.abc import Mapping

from gazetteer.errors import suggest
from gazetteer.model.battlefield import LARGEST, PASSAGE_WIDTH, Scenery
from gazetteer.packs.content import Content
from gazetteer.packs.table import Faults, Table

MAP_KINDS = {"river": "river", "tributary": "river", "road": "road", "side-road": "road", "shore": "shore"}
"""The kinds that stand for lines on the map, and the shape that each must keep."""
ROLLS = range(2, 13)


def unusable(kind: str, scenery: Mapping[str, Scenery]) -> str:
    """Why a kind cannot be rolled or listed, or nothing if it can."""
    if kind not in scenery:
        return f"Unknown scenery '{kind}'.{suggest(kind, scenery)}"
    if scenery[kind].shape in ("road", "shore"):
        return f"The scenery '{kind}' comes only from the map."
    return ""


def _check_scenery(kinds: dict[str, Scenery], content: Content) -> Faults:
    for key, kind in kinds.items():
        least = PASSAGE_WIDTH if kind.causeway else 2
        if not least <= kind.length[0] <= kind.length[1] <= LARGEST:
            yield (key, "length"), f"'length' is the least and the most inches, from {least} to {LARGEST}."
        if kind.shape == "section" and not 1 <= kind.width[0] <= kind.width[1] <= kind.length[0]:
            yield (key, "width"), "'width' is the least and the most inches, from 1 to the least length."
        if kind.shape != MAP_KINDS.get(key, kind.shape):
            yield (key, "shape"), f"'{key}' needs 'shape: {MAP_KINDS[key]}'."
        if kind.causeway and kind.shape != "area":
            yield (key, "causeway"), "Only an area can have a causeway."


def _check_tables(tables: dict[str, dict[int, str]], content: Content) -> Faults:
    for key, rows in tables.items():
        if sorted(content[SCENERY_TABLES][key]) != list(ROLLS):
            yield (key,), "A scenery table has one row for each roll from 2 to 12."
        for roll, kind in rows.items():
            if fault := unusable(kind, content[SCENERY]):
                yield (key, str(roll)), fault


def _check_own_pieces(pieces: dict[str, str], content: Content) -> Faults:
    return (((key,), fault) for key, kind in pieces.items() if (fault := unusable(kind, content[SCENERY])))


SCENERY = Table("scenery", dict[str, Scenery], _check_scenery)
SCENERY_TABLES = Table("scenery_tables", dict[str, dict[int, str]], _check_tables)
TERRAIN_SCENERY = Table("terrain_scenery", dict[str, str], _check_own_pieces)
"""A terrain's own piece, by its id or else by one of its families or traits."""
