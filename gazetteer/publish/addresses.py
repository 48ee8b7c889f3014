"""Keeps a wiki's old addresses working after a rename.

Each site holds a record of what its pages are about. Comparing it with that of the site that it replaces shows which
pages have moved, and a small page is left at each old address to lead on. The record is made from the edition alone,
so an address leads on only while its reader may still know the thing.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import blake2b
from html import escape
from typing import Annotated

from pydantic import Field, ValidationError

from gazetteer.files import shipped
from gazetteer.model.edition import Edition, Named
from gazetteer.model.kinds import KINDS
from gazetteer.model.notes import Note
from gazetteer.model.own import is_own
from gazetteer.model.paths import values_at
from gazetteer.packs.convert import adapter
from gazetteer.publish.links import page_of
from gazetteer.publish.output_options import Files

RECORD = ".addresses.json"
_MOST_FACTS = 12
_ALIKE = 0.5
"""The share of its facts that a thing keeps, if it is still the same thing."""

PagePath = Annotated[str, Field(pattern=r"^[a-z]+/[a-z0-9-]+\.html$")]


@dataclass(frozen=True)
class Subject:
    """What a page is about. `key` is a hash of the thing's id, and `facts` are hashes of what is said of it.

    The id of a note or of the GM's own thing comes from its name, and so is not `lasting`. `former` are old addresses.
    """

    title: str
    key: str
    lasting: bool
    facts: tuple[str, ...]
    former: tuple[PagePath, ...] = ()


Record = dict[PagePath, Subject]


def record_of(edition: Edition) -> bytes:
    """A hex is left out, since its address is its number."""
    things = {**edition.notes, **edition.things_by_id()}
    record: Record = {}
    for named in edition.names.values():
        if named.kind != "hex":
            facts = sorted(set(map(_hash, _facts(named, things.get(named.id)))))[:_MOST_FACTS]
            lasting = named.kind != "note" and not is_own(named.id)
            record.setdefault(page_of(named), Subject(named.name, _hash(named.id), lasting, tuple(facts)))
    return adapter(Record).dump_json(record)


def with_old_addresses(site: Files, old_record: bytes, old_pages: set[str]) -> Files:
    """Adds a page for each of `old_pages` that is about something which now has another address."""
    new: Record = adapter(Record).validate_json(site[RECORD])
    old: Record = {}
    with suppress(ValidationError):
        old = adapter(Record).validate_json(old_record)
    paths = {subject.key: path for path, subject in new.items()}
    newcomers = {path: new[path] for path in new.keys() - old.keys() if not new[path].lasting}
    template = (shipped("templates") / "site/moved.html").read_text(encoding="utf-8")
    leading_on: Files = {}
    for old_path, subject in old.items():
        if path := _same_thing(subject, paths.get(subject.key), new) or _most_alike(old_path, subject, newcomers):
            former = [each for each in (*subject.former, old_path) if each in old_pages and each not in site]
            new[path] = replace(new[path], former=(*new[path].former, *former))
            leading_on |= dict.fromkeys(former, template.format(path=path, title=escape(new[path].title)).encode())
    return site | leading_on | {RECORD: adapter(Record).dump_json(new)}


def _same_thing(old: Subject, path: str | None, new: Record) -> str | None:
    """A reroll or another seed gives an old id to a new thing, which its facts show."""
    if path and old.lasting and old.title != new[path].title and old.facts and _likeness(old, new[path]) < _ALIKE:
        return None
    return path


def _most_alike(old_path: str, old: Subject, newcomers: Record) -> str | None:
    """The new page of the same kind that says most of what the old one said."""
    folder = old_path.partition("/")[0]
    alike = ((_likeness(old, new), path) for path, new in newcomers.items() if path.startswith(f"{folder}/"))
    likeness, path = max(alike, default=(0, None))
    return path if likeness > _ALIKE and not old.lasting else None


def _likeness(one: Subject, other: Subject) -> float:
    return len({*one.facts} & {*other.facts}) / max(1, min(len(one.facts), len(other.facts)))


def _facts(named: Named, thing: object) -> Iterator[str]:
    kind = KINDS[named.kind]
    if isinstance(thing, Note):
        yield from (line for line in thing.markdown.splitlines() if line.strip() and not line.startswith("#"))
    elif thing is not None:
        for path in filter(None, (kind.hex, kind.extent, *kind.prose, *kind.columns.values())):
            yield from (f"{path}={value}" for value in values_at(thing, path) if value)


def _hash(text: str) -> str:
    return blake2b(text.encode(), digest_size=5).hexdigest()
