"""Taking back what is hidden again: an output in the players' folder goes once it tells more than they now know."""

import json
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from gazetteer.files import write_file
from gazetteer.model.edition import Edition
from gazetteer.publish.output import read_manifest, write_folder

_RECORD = ".gazetteer-told.json"


def recall_stale(written: Path, edition: Edition) -> list[Path]:
    """Note what a new players' output tells, and remove those beside it that tell anything more. Returns them."""
    folder, now = written.parent, _told(edition)
    record: dict[str, list[int]] = {}
    with suppress(OSError, ValueError, TypeError):
        record = dict(json.loads((folder / _RECORD).read_bytes()))
    record[written.name] = sorted(now)
    stale = [path for path in sorted(folder.iterdir()) if not now.issuperset(record.get(path.name, ()))]
    for path in stale:
        if path.is_file():
            path.unlink()
        elif kind := read_manifest(path)[0].partition(" ")[2]:
            write_folder(path, {}, kind, players=True, spare_changed=kind != "site")
        del record[path.name]
    write_file(folder / _RECORD, json.dumps(record, sort_keys=True).encode())
    return stale


def _told(edition: Edition) -> set[int]:
    """A mark for each thing that the edition tells."""
    told: list[object] = [*edition.roads, *edition.tales, *edition.images]
    told += (named.id for named in edition.names.values())
    told += (line for note in edition.notes.values() for line in note.markdown.splitlines())
    told += (bool(rumours) for rumours in edition.rumours.values())
    for place in edition.hexes.values():
        told += ((place.id, fact) for fact in (place.terrain, place.name, *place.entry) if fact)
    return {crc32(repr(fact).encode()) for fact in told}
