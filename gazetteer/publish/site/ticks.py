"""What the GM can tick on a page, and how `chronicle.yaml` is to name each thing."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import TypedDict

from gazetteer.model.chronicle import Verb
from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.links import name_key
from gazetteer.model.places import Person
from gazetteer.publish.site.pages import SitePage

_VERBS: dict[str, tuple[Verb, ...]] = {"faction": ("met",), "thread": ("met", "resolved")}
_PLAIN_NAME = re.compile(r"[^\W\d_]+(?:[ ,'’-]+[^\W\d_]+)*")
"""No part of such a name can be taken for a room's number, or for the `#` or `|` of a link."""


class Tickable(TypedDict):
    """`typed` is what the chronicle is given: the name if that is enough to find it, or else the id."""

    id: str
    name: str
    typed: str
    verbs: tuple[Verb, ...]


def chronicle_subject(thing: str, room: int = 0) -> str:
    return f"{thing}/{room}" if room else thing


class Ticks:
    def __init__(self, edition: Edition) -> None:
        self._names = edition.names
        self._namesakes = Counter(name_key(named.name) for named in edition.names.values() if named.kind != "note")

    def on(self, page: SitePage) -> list[Tickable]:
        """The page's own thing comes first. A hex is followed by its people and its rooms."""
        if not page.named:
            return []
        if page.article == "hex":
            return list(self._in_hex(page.values["it"]))
        if page.article == "person":
            return [self._person(page.values["it"])]
        return [self._named(page.named.id, _VERBS[page.article])] if page.article in _VERBS else []

    def _named(self, thing: str, verbs: tuple[Verb, ...]) -> Tickable:
        name = self._names[thing].name
        enough = _PLAIN_NAME.fullmatch(name) and self._namesakes[name_key(name)] == 1
        return Tickable(id=thing, name=name, typed=name if enough else thing, verbs=verbs)

    def _person(self, person: Person) -> Tickable:
        return self._named(person.id, ("met", "dead", "gone") if person.status == "living" else ("met",))

    def _in_hex(self, place: KeyedHex) -> Iterator[Tickable]:
        def numbered(room: int, name: str, verbs: tuple[Verb, ...]) -> Tickable:
            subject = chronicle_subject(place.id, room)
            return Tickable(id=subject, name=name, typed=subject, verbs=verbs)

        on_land: tuple[Verb, ...] = ("cleared", "looted") if place.land else ()
        yield numbered(0, self._names[place.id].name, ("seen", "explored", "searched", *on_land))
        yield from (self._person(person) for person in place.people if person.id in self._names)
        for own in place.rooms:
            yield numbered(own.number, own.name, ("explored", "searched", "cleared", "looted"))
        if place.dungeon and not place.rooms:
            for room in place.dungeon.rooms:
                secret = any(way.kind == "secret" for way in place.dungeon.exits(room.number))
                found: tuple[Verb, ...] = ("found",) if secret else ()
                yield numbered(room.number, room.name, ("explored", "searched", *found, "cleared", "looted"))
