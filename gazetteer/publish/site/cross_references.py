"""An edition's facts, indexed so that a page can look up its own."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.grid import HexId
from gazetteer.model.land import STRETCH
from gazetteer.model.society import Relation
from gazetteer.publish.site.roads import RoadOut, roads_out


@dataclass(frozen=True)
class CrossReferences:
    """`within` has the hexes of each terrain, government, god and creature, and the shore of each water.

    `at` has the waters and rivers of each hex, and `relations` those that each hex is part of. `notes` has the
    notes about each thing, `roads` those out of each hex, and `stretches` the known parts of each river.
    """

    within: dict[str, list[HexId]]
    at: dict[HexId, list[str]]
    relations: dict[HexId, list[Relation]]
    notes: dict[str, list[str]]
    roads: dict[HexId, list[RoadOut]]
    stretches: dict[str, list[tuple[HexId, ...]]]

    @classmethod
    def of(cls, edition: Edition) -> "CrossReferences":
        within: dict[str, list[HexId]] = defaultdict(list)
        at, relations, notes = defaultdict(list), defaultdict(list), defaultdict(list)
        for place in edition.hexes.values():
            for thing in _found_in(place):
                within[thing].append(place.id)
        for thing, cells in (
            *((water.id, water.hexes) for water in edition.waters),
            *((river.id, river.hexes) for river in edition.rivers),
        ):
            for cell in cells:
                at[cell].append(thing)
        for water in edition.waters:
            shore = {cell for wet in water.hexes for cell in edition.grid.neighbours[wet] if edition.hexes[cell].land}
            within[water.id] = sorted(shore)
        for relation in edition.relations:
            for end in filter(None, (relation.hex, relation.passage.there)):
                relations[end].append(relation)
        for note in edition.notes.values():
            if note.about and note.html.strip():
                notes[note.about].append(note.id)
        stretches = defaultdict(list)
        for river in edition.rivers:
            stretches[river.id.partition(STRETCH)[0]].append(river.hexes)
        return cls(dict(within), dict(at), dict(relations), dict(notes), roads_out(edition), dict(stretches))


def _found_in(place: KeyedHex) -> Iterator[str]:
    yield f"terrain:{place.terrain}"
    yield from place.gods
    if place.settlement:
        yield f"government:{place.settlement.code.government}"
    yield from (f"creature:{key}" for key in place.creatures)
