"""The names that an edition's text may refer to, each with a file name."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from zlib import crc32

from anyascii import anyascii

from gazetteer.model.edition import Edition, Named
from gazetteer.model.grid import HexId
from gazetteer.model.land import STRETCH
from gazetteer.model.notes import Note

_RESERVED = re.compile(r"con|prn|aux|nul|com\d|lpt\d|index|")
"""What Windows forbids, and the name of a folder's own page."""


def slug(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", anyascii(name).lower().replace("'", "")).strip("-")[:60].rstrip("-")


def statuses_of(edition: Edition) -> dict[str, str]:
    """The word that marks each person who is dead or gone."""
    words = edition.reference.words["statuses"]
    return {person.id: words[person.status] for person in edition.people if person.status != "living"}


def names_of(edition: Edition, notes: Iterable[Note]) -> dict[str, Named]:
    """Made from the edition alone, so that no file name is shaped by something that its reader does not know."""
    waters = {cell: water.name for water in edition.waters for cell in water.hexes}
    reference = edition.reference
    things: list[tuple[str, str, HexId | None]] = [
        *((thing.id, thing.name, kind.hex_of(thing)) for kind, thing in edition.things() if STRETCH not in thing.id),
        *((f"creature:{key}", creature.name, None) for key, creature in reference.creatures.items()),
        *((f"terrain:{key}", terrain.name, None) for key, terrain in reference.terrains.items()),
        *((f"government:{key}", letter.name, None) for key, letter in reference.codes.governments.items()),
        *((note.id, note.name, note.hex) for note in notes),
    ]
    names = {
        cell: Named(cell, "hex", place.name or waters.get(cell) or reference.terrains[place.terrain].name, cell, cell)
        for cell, place in edition.hexes.items()
        if place.terrain
    }
    wanted = [(thing.partition(":")[0], slug(name)) for thing, name, _ in things]
    counts, statuses = Counter(wanted), statuses_of(edition)
    for (thing, name, cell), (kind, file) in zip(things, wanted, strict=True):
        if counts[kind, file] > 1 or _RESERVED.fullmatch(file):
            file = f"{file or kind}-{crc32(thing.encode()):08x}"
        names[thing] = Named(thing, kind, name, file, cell, statuses.get(thing, ""))
    stretches = (river.id for river in edition.rivers if STRETCH in river.id)
    return names | {stretch: replace(names[stretch.partition(STRETCH)[0]], id=stretch) for stretch in stretches}
