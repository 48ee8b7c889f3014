"""Taking back what is hidden again: an output in the players' folder goes once it tells more than they now know."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from zlib import crc32

from gazetteer.files import write_file
from gazetteer.model.edition import Edition
from gazetteer.publish.manifest import read_manifest
from gazetteer.publish.output import write_folder

_RECORD = ".gazetteer-told.json"
_CORRECTIONS = 3
"""An output may have this many words that are gone from both editions. More is a passage taken back."""


def recall_stale(written: Path, players: Edition, gm: Callable[[], Edition]) -> list[str]:
    """Note what a new players' output tells, and remove those beside it that tell more. Says what it did."""
    folder, facts, words, said = written.parent, _marks(_facts(players)), _marks(_words(players)), []
    record: dict[str, tuple[list[int], list[int]]] = {}
    with suppress(OSError, ValueError, TypeError, AttributeError):
        record = {name: (list(a), list(b)) for name, (a, b) in json.loads((folder / _RECORD).read_bytes()).items()}
    record[written.name] = sorted(facts), sorted(words)
    gone = {mark for marks in record.values() for mark in chain(*marks)} - facts - words
    secrets = gone and gone & _marks(chain(_facts(gm()), _words(gm())))

    def stale(path: Path) -> bool:
        its_facts, its_words = record.get(path.name, ([], []))
        return not secrets.isdisjoint(its_facts + its_words) or len(set(its_words) - words) > _CORRECTIONS

    for path in list(filter(stale, sorted(folder.iterdir()))):
        said.append(f"Removed {path}, which told what the players' edition no longer does.")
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


def _marks(things: Iterable[object]) -> set[int]:
    return {crc32(repr(thing).encode()) for thing in things}


def _words(edition: Edition) -> Iterator[tuple[str, str]]:
    """Those of each note and entry, by which a passage is known even after it is reworded."""
    texts = [(note.id, note.markdown) for note in edition.notes.values()]
    texts += ((place.id, passage.text) for place in edition.hexes.values() for passage in place.entry)
    return ((thing, word) for thing, text in texts for word in re.findall(r"\w+", text.casefold()))


def _facts(edition: Edition) -> Iterator[object]:
    """Each thing that an edition tells, in a form that is the same in both."""
    yield from (road.hexes for road in edition.roads)
    yield from (*edition.tales, *edition.images, *edition.names, bool(edition.rumours))
    for note in edition.notes.values():
        yield from filter(None, ("".join(filter(str.isalnum, line)) for line in note.markdown.splitlines()))
    for place in edition.hexes.values():
        yield from ((place.id, fact) for fact in ("terrain", "name") if getattr(place, fact))
        yield from ((place.id, fact) for passage in place.entry for fact in (passage.layer, passage.text))
