"""What pages an edition has: one for each named thing, and a section for each kind of thing that it holds."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from gazetteer.model.edition import Edition, Named
from gazetteer.model.kinds import KINDS, Kind
from gazetteer.model.land import STRETCH
from gazetteer.model.paths import values_at
from gazetteer.publish.links import page_of

FRONT = "index.html"


def _lists_in(group: str) -> list[str]:
    return [kind.plural for kind in KINDS.values() if kind.menu == group]


_MENU = {
    "table": (
        "map",
        "journal",
        "play",
        "rumours",
        "almanac",
        "prices",
        "settlements",
        "ruins",
        "dungeons",
        *_lists_in("table"),
    ),
    "land": (*_lists_in("land"),),
    "lore": (*_lists_in("lore"), "timeline", "tales"),
    "reference": ("codes", *_lists_in("reference"), "encounters", "scenery", "credits"),
}
_FILED_UNDER = {"governments": "codes"}


@dataclass(frozen=True)
class SitePage:
    """`article` names its template in `site/articles/`, which is given `values`. `section` is its place in the menu.

    A page that `repeats` others, as a list does, is not searched for its words or counted among backlinks.
    """

    path: str
    title: str
    section: str
    article: str
    values: dict[str, Any] = field(default_factory=dict)
    named: Named | None = None
    repeats: bool = False


def pages_of(edition: Edition) -> list[SitePage]:
    """Sections first, in the menu's order, and then the named things."""
    things: dict[str, Any] = {**edition.hexes, **edition.notes, **edition.things_by_id()}
    for stretch in (river for river in edition.rivers if STRETCH in river.id):
        first = things[stretch.id.partition(STRETCH)[0]]
        things[first.id] = replace(first, hexes=first.hexes + stretch.hexes)
    pages = []
    rows: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for named in (named for named in edition.names.values() if STRETCH not in named.id):
        kind, thing = KINDS[named.kind], things.get(named.id)
        values: dict[str, Any] = {"id": named.id, "key": named.id.partition(":")[2], "it": thing}
        repeats = named.id in edition.notes and bool(edition.notes[named.id].about)
        section = _FILED_UNDER.get(kind.plural, kind.plural)
        pages.append(SitePage(page_of(named), named.name, section, named.kind, values, named, repeats))
        rows[kind.plural].append(values | {"cells": list(_cells(kind, thing))})
    for section in rows.keys() - {"hexes"}:
        rows[section].sort(key=lambda row: edition.names[row["id"]].slug.removeprefix("the-"))
    return [*_sections(edition, rows), *pages]


def _cells(kind: Kind, thing: object) -> Iterator[tuple[str, str, object]]:
    """The heading, form and value of each column in a thing's row of its list."""
    for heading, path in kind.columns.items():
        values = list(values_at(thing, path))
        if path == kind.hex:
            yield heading, "hex", kind.hex_of(thing)
        elif path == kind.extent:
            yield heading, "count", len(values)
        else:
            yield heading, "prose" if path in kind.prose else "text", ", ".join(map(str, values))


def _sections(edition: Edition, rows: dict[str, list[dict[str, Any]]]) -> Iterator[SitePage]:
    """A section with nothing in it has no page, since an empty one would hint at what a reader is not told."""
    rules, titles = edition.reference, edition.reference.words["sections"]
    settled = [row for row in rows.get("hexes", ()) if row["it"].settlement]
    lists = {
        **rows,
        "settlements": [row for row in settled if row["it"].settlement.living],
        "ruins": [row for row in settled if not row["it"].settlement.living],
    }
    articles = {
        "play": True,
        "rumours": any(edition.rumours.values()),
        "almanac": True,
        "prices": True,
        "dungeons": not edition.players and any(place.dungeon for place in edition.hexes.values()),
        "journal": edition.players and edition.timeline,
        "timeline": not edition.players and edition.timeline,
        "tales": edition.tales,
        "codes": True,
        "encounters": rules.encounters,
        "scenery": rules.scenery,
        "credits": True,
    }
    yield SitePage(FRONT, edition.title, "map", "front")
    for section in (section for group in _MENU.values() for section in group):
        if lists.get(section):
            values = {"section": section, "rows": lists[section]}
            article = "notes" if section == "notes" else "list"
            yield SitePage(f"{section}/index.html", titles[section], section, article, values, repeats=True)
        elif articles.get(section):
            repeats = section == "rumours" and "" not in edition.rumours
            yield SitePage(f"{section}/index.html", titles[section], section, section, repeats=repeats)


def menu_of(pages: list[SitePage]) -> dict[str, dict[str, SitePage]]:
    """The page of each section, in groups."""
    sections = {page.section: page for page in pages if not page.named}
    groups = {group: {key: sections[key] for key in keys if key in sections} for group, keys in _MENU.items()}
    return {group: found for group, found in groups.items() if found}
