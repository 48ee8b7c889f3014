"""Taking back what is hidden again: an output in the players' folder goes once it tells what only the GM now knows."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from gazetteer.files import write_file
from gazetteer.model.edition import Edition
from gazetteer.publish.manifest import read_manifest
from gazetteer.publish.output import write_folder

_RECORD = ".gazetteer-told.json"


def recall_stale(written: Path, players: Edition, gm: Edition) -> list[str]:
    """Note what a new players' output tells, and remove those beside it that tell a secret. Says what it did."""
    folder, now, said = written.parent, _told(players), []
    secrets = _told(gm) - now
    record: dict[str, list[int]] = {}
    with suppress(OSError, ValueError, TypeError):
        record = dict(json.loads((folder / _RECORD).read_bytes()))
    record[written.name] = sorted(now)
    for path in [path for path in sorted(folder.iterdir()) if not secrets.isdisjoint(record.get(path.name, ()))]:
        said.append(f"Removed {path}, which told something that is hidden again.")
        if path.is_file():
            path.unlink()
        elif kind := read_manifest(path)[0].partition(" ")[2]:
            spared = write_folder(path, {}, kind, players=True, spare_changed=kind != "site")
            said += (
                f"But {path / name} has your changes in it, so it stays. It may still tell that." for name in spared
            )
        del record[path.name]
    write_file(folder / _RECORD, json.dumps(record, sort_keys=True).encode())
    return said


def _told(edition: Edition) -> set[int]:
    return {crc32(repr(fact).encode()) for fact in _facts(edition)}


def _facts(edition: Edition) -> Iterator[object]:
    """Each thing that an edition tells, in a form that is the same in both."""
    yield from (road.hexes for road in edition.roads)
    yield from (*edition.tales, *edition.images, *edition.names, bool(edition.rumours))
    for note in edition.notes.values():
        yield from filter(None, ("".join(filter(str.isalnum, line)) for line in note.markdown.splitlines()))
    for place in edition.hexes.values():
        yield from ((place.id, fact) for fact in ("terrain", "name") if getattr(place, fact))
        yield from ((place.id, fact) for passage in place.entry for fact in (passage.layer, passage.text))
