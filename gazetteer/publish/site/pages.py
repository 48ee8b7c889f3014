"""What pages an edition has: one for each named thing, and a section for each kind of thing that it holds."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from gazetteer.model.edition import Edition, KeyedHex, Named
from gazetteer.model.society import Relation
from gazetteer.publish.links import FOLDERS, page_of

FRONT = "index.html"
_MENU = {
    "table": ("map", "play", "settlements", "ruins", "hexes", "notes"),
    "land": ("provinces", "rivers", "waters", "terrains"),
    "lore": ("powers", "factions", "threads", "people", "gods", "timeline", "tales"),
    "reference": ("codes", "creatures", "encounters", "scenery", "credits"),
}
_FILED_UNDER = {"governments": "codes"}


@dataclass(frozen=True)
class Page:
    """`article` names its template in `site/articles/`, which is given `values`.

    `section` is its place in the menu. Only a `source` is searched for its words and counted among backlinks: a list
    of other pages would only repeat them.
    """

    path: str
    title: str
    section: str
    article: str
    values: dict[str, Any] = field(default_factory=dict)
    named: Named | None = None
    source: bool = True


@dataclass(frozen=True)
class Whereabouts:
    """The edition's facts, turned round so that a page finds its own at once.

    `within` has the hexes of each terrain, government, god and creature, and the shore of each water. `at` has the
    waters and rivers of each hex.
    """

    within: dict[str, list[str]]
    at: dict[str, list[str]]
    relations: dict[str, list[Relation]]

    @classmethod
    def of(cls, edition: Edition) -> "Whereabouts":
        within: dict[str, list[str]] = defaultdict(list)
        at, relations = defaultdict(list), defaultdict(list)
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
        return cls(dict(within), dict(at), dict(relations))


def _found_in(place: KeyedHex) -> Iterator[str]:
    yield f"terrain:{place.terrain}"
    yield from place.gods
    if place.settlement:
        yield f"government:{place.settlement.code.government}"
    if place.encounter:
        yield f"creature:{place.encounter.creature}"


def pages_of(edition: Edition) -> list[Page]:
    """Sections first, in the menu's order, and then the named things."""
    things: dict[str, Any] = {**edition.hexes, **edition.notes}
    for kind in ("provinces", "waters", "rivers", "powers", "factions", "threads", "people", "gods"):
        things.update((thing.id, thing) for thing in getattr(edition, kind))
    pages, listed = [], defaultdict(list)
    for named in edition.names.values():
        folder = FOLDERS[named.kind]
        values: dict[str, Any] = {"id": named.id, "key": named.id.partition(":")[2], "it": things.get(named.id)}
        repeats_a_hex = named.kind == "note" and bool(named.hex)
        section = _FILED_UNDER.get(folder, folder)
        pages.append(Page(page_of(named), named.name, section, named.kind, values, named, source=not repeats_a_hex))
        listed[folder].append(values)
    for folder in listed.keys() - {"hexes"}:
        listed[folder].sort(key=lambda row: edition.names[row["id"]].slug.removeprefix("the-"))
    return [*_sections(edition, listed), *pages]


def _sections(edition: Edition, listed: dict[str, list[dict[str, Any]]]) -> Iterator[Page]:
    """A section with nothing in it has no page, so that no gap hints at what a reader is not told."""
    rules, titles = edition.reference, edition.reference.words["sections"]
    settled = [row for row in listed.get("hexes", ()) if row["it"].settlement]
    lists = {
        **listed,
        "settlements": [row for row in settled if row["it"].settlement.living],
        "ruins": [row for row in settled if not row["it"].settlement.living],
    }
    told = {
        "play": True,
        "timeline": edition.timeline,
        "tales": edition.tales,
        "codes": True,
        "encounters": rules.encounters,
        "scenery": rules.scenery,
        "credits": True,
    }
    yield Page(FRONT, edition.title, "map", "front")
    for section in (section for group in _MENU.values() for section in group):
        if lists.get(section):
            values = {"section": section, "rows": lists[section]}
            yield Page(f"{section}/index.html", titles[section], section, "list", values, source=False)
        elif told.get(section):
            yield Page(f"{section}/index.html", titles[section], section, section)


def menu_of(pages: list[Page]) -> dict[str, dict[str, Page]]:
    """The page of each section, in groups."""
    sections = {page.section: page for page in pages if not page.named}
    groups = {group: {key: sections[key] for key in keys if key in sections} for group, keys in _MENU.items()}
    return {group: found for group, found in groups.items() if found}
