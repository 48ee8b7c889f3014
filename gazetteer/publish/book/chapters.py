"""The parts of the GM's book, in order. A chapter that grows with the region is cut into parts of a bounded size."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from gazetteer.draw.region import Window
from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.grid import HexId
from gazetteer.model.kinds import KINDS
from gazetteer.model.text import fill
from gazetteer.publish.book.dungeons import dungeon_chapter
from gazetteer.publish.book.figures import Figure, FigureCache
from gazetteer.publish.book.notes import NoteSetter, note_parts
from gazetteer.publish.book.parts import BookPart, PageGeometry, flowing, split_evenly
from gazetteer.publish.book.spreads import has_local_maps, has_room_for_view, has_spread, province_parts, town_part
from gazetteer.publish.book.tailpieces import Tailpieces
from gazetteer.publish.output_options import OutputOptions

_KEY_HEXES, _LORE, _ROSTER, _BATTLEFIELDS, _CREATURES, _ITEMS = 16, 40, 300, 48, 50, 50
"""The most of each in one part. After a change, only the parts that show it are laid out again."""
_DEEPEST_ROW = 8
"""Of the roster, in millimetres."""
_NARROW, _STRIP = 2, 55
"""A map of so few columns has sheets that need only so many millimetres of a page's width."""


def book_parts(
    edition: Edition, options: OutputOptions, page: PageGeometry, figure_cache: FigureCache
) -> list[BookPart]:
    """The spreads stand together, so that few spare pages are needed to make them begin on the left."""
    words, places = edition.reference.words["chapters"], edition.hexes.values()
    fought_over = [place for place in places if place.battlefield and options.draws_battlefield(place)]
    towns = sorted((place for place in places if has_spread(edition, place)), key=lambda p: p.id != edition.home)
    pointed_to = {"fought_over": {place.id for place in fought_over}, "towns": {town.id for town in towns}}
    town_parts = [town_part(town, town is towns[0], edition, page, figure_cache, pointed_to) for town in towns]
    key = key_parts(list(places), words["key"], page, figure_cache, pointed_to)
    columns, tailpieces = 2 if page.small else 3, Tailpieces(edition, options.theme, page)

    def with_views(parts: Iterable[BookPart]) -> Iterator[BookPart]:
        return (part if part.filler else replace(part, tailpiece=tailpieces) for part in parts)

    return [
        cover(page, figure_cache),
        BookPart("contents", words["contents"], role="contents"),
        *_at_a_glance(edition, page, figure_cache),
        BookPart("day", edition.reference.words["play"]["day"], starts="left"),
        BookPart("fights", edition.reference.words["play"]["day"], opens=False),
        *_almanac(edition, page),
        *with_views((*province_parts(edition, page, figure_cache), *town_parts)),
        BookPart("prices", words["prices"], floats=True),
        *with_views((*_lore(edition, figure_cache), *key)),
        *dungeon_chapter(edition, options.theme, page, figure_cache),
        *with_views(_battlefields(fought_over, words["battlefields"], figure_cache)),
        *_notes(edition, options, page),
        BookPart("terrains", words["terrains"], columns=columns, flows=True, appendix=True),
        BookPart("scenery", words["scenery"], columns=columns, flows=True, starts="on"),
        *(replace(part, starts="on") for part in (*_bestiary(edition, columns), *_treasure(edition, columns))),
        BookPart("codes", words["codes"], flows=True, starts="on"),
        BookPart("tables", words["tables"], flows=page.small, starts="on" if page.small else "page"),
        BookPart("index", words["index"], columns=3 if page.small else 4, role="index"),
        BookPart("credits", words["credits"]),
    ]


def cover(page: PageGeometry, figure_cache: FigureCache) -> BookPart:
    return BookPart("cover", "", figures={"cover": figure_cache.cover(page.width, page.height)}, role="cover")


def maps(edition: Edition, page: PageGeometry, figure_cache: FigureCache) -> Iterator[BookPart]:
    """The map on one page, upright or turned; on a spread; or as an overview and the sheets of an atlas."""
    words, size = edition.reference.words["chapters"], (page.measure, page.depth)
    plate, whole = figure_cache.plate(*size), BookPart("map", words["map"], {"sheet": None})
    if plate == "spread":
        yield replace(whole, figures={"map": figure_cache.half(0, *size)}, starts="left")
        yield replace(whole, figures={"map": figure_cache.half(1, *size)}, opens=False)
        return
    if plate != "atlas":
        upright = figure_cache.sheet(Window.whole(edition.grid), *size)
        yield replace(whole, figures={"map": figure_cache.turned(*size) if plate == "turned" else upright})
        return
    yield from _atlas(edition, page, figure_cache)


def _atlas(edition: Edition, page: PageGeometry, figure_cache: FigureCache) -> Iterator[BookPart]:
    """The sheets of a narrow map stand side by side. They need no overview if one page holds them all."""
    words, size = edition.reference.words["chapters"], (page.measure, page.depth)
    across = int(page.measure // _STRIP) if edition.grid.columns <= _NARROW else 1
    windows, sheets = figure_cache.atlas(page.column(across), page.depth), []
    for number, window in enumerate(windows, 1):
        hexes = window.hexes(edition.grid)
        title = fill(words["sheet"], number=number, first=hexes[0], last=hexes[-1])
        sheets.append((title, hexes, figure_cache.sheet(window, page.column(across), page.depth, title)))
    if overview := len(windows) > across:
        yield BookPart(
            "map", words["map"], {"sheet": None}, figures={"map": figure_cache.overview(tuple(windows), *size)}
        )
    for run in split_evenly(sheets, across):
        titles, covered, figures = zip(*run, strict=True)
        drawn = dict(zip(titles, figures, strict=True))
        values = {"sheet": ", ".join(titles) if overview else None, "names": titles, "covers": list(chain(*covered))}
        yield BookPart("map", words["map"], values, figures=drawn, opens=not overview)


def _notes(edition: Edition, options: OutputOptions, page: PageGeometry) -> Iterator[BookPart]:
    """Those that belong to no hex, and those that are too wide or too long for the key."""
    setter = NoteSetter(edition, options.theme, page)
    notes = [note for note in edition.notes.values() if not note.hex or setter.is_wide(note)]
    return note_parts(notes, edition.reference.words["chapters"]["notes"], 2)


def _at_a_glance(edition: Edition, page: PageGeometry, figure_cache: FigureCache) -> list[BookPart]:
    """The opening page, the map and the roster. Where both say little, the roster runs on from the opening."""
    opening, roster = _opening(edition, page, figure_cache), list(_roster(edition, page, figure_cache))
    plates = maps(edition, page, figure_cache)
    if edition.adventures or not all(part.flows for part in roster):
        return [opening, *plates, *roster]
    opening = replace(opening, flows=True, filler=_panorama(page, figure_cache))
    return [opening, *(replace(part, starts="on") for part in roster), *plates]


def _panorama(page: PageGeometry, figure_cache: FigureCache) -> Callable[[int], Figure]:
    return lambda depth: figure_cache.panorama(page.measure, min(depth, page.measure * 0.6))


def _opening(edition: Edition, page: PageGeometry, figure_cache: FigureCache) -> BookPart:
    """With a map of the country round home, where that shows more than the main map."""
    home, width, height = edition.home, page.column(2), round(page.column(2) * 0.95)
    figures = {}
    if home and edition.adventures and has_local_maps(edition):
        figures["home"] = figure_cache.detail((home, *edition.grid.neighbours[home]), width, height)
    chapter = edition.reference.words["chapters"]["opening"]
    return BookPart("opening", chapter, {"near_home": height if figures else 0}, figures=figures)


def _roster(edition: Edition, page: PageGeometry, figure_cache: FigureCache) -> Iterator[BookPart]:
    """The settlements and ruins, and after them the other places that the map names. A short list ends with a view."""
    runs = split_evenly([place for place in edition.hexes.values() if place.settlement], _ROSTER)
    sites = [place for place in edition.hexes.values() if place.site and not place.settlement]
    for run in runs:
        values = {"hexes": run, "sites": sites if run is runs[-1] else []}
        part = BookPart("roster", edition.reference.words["chapters"]["roster"], values, opens=run is runs[0])
        if (len(run) + len(sites) / 4) * _DEEPEST_ROW < page.depth - page.head:
            part = replace(part, flows=True, filler=_panorama(page, figure_cache))
        yield part


def _almanac(edition: Edition, page: PageGeometry) -> Iterator[BookPart]:
    chapter = edition.reference.words["almanac"]["title"]
    for number, days in enumerate(edition.almanac_in(4 if page.small else 6)):
        yield BookPart("almanac", chapter, {"days": days}, opens=not number)


def _lore(edition: Edition, figure_cache: FigureCache) -> Iterator[BookPart]:
    """Each section has parts of its own, so that a new event in the history changes only the last of that section's."""
    worship: dict[str, list[HexId]] = {}
    for place in edition.hexes.values():
        for god in place.gods:
            worship.setdefault(god, []).append(place.id)
    followed_by: dict[str, dict[str, Sequence[Any]]] = {
        "powers": {"relations": edition.relations},
        "threads": {"history": edition.timeline},
    }
    sections: dict[str, Sequence[Any]] = {}
    for kind in (kind for kind in KINDS.values() if kind.in_book == "lore"):
        sections[kind.plural] = edition.all_of(kind)
        sections.update(followed_by.get(kind.plural, {}))
    values = (
        {"section": section, "things": things[first : first + _LORE], "begins": not first, "worship": worship}
        for section, things in sections.items()
        for first in range(0, len(things), _LORE)
    )
    for part in flowing("lore", edition.reference.words["chapters"]["lore"], values, 2):
        yield replace(part, figures=figure_cache.arms(getattr(thing, "id", "") for thing in part.values["things"]))


def _bestiary(edition: Edition, columns: int) -> Iterator[BookPart]:
    found: dict[str, list[HexId]] = {}
    for place in edition.hexes.values():
        for creature in place.creatures:
            found.setdefault(creature, []).append(place.id)
    creatures = sorted(edition.reference.creatures.items(), key=lambda item: item[1].name.lower())
    values = ({"creatures": run, "found": found} for run in split_evenly(creatures, _CREATURES))
    return flowing("bestiary", edition.reference.words["chapters"]["bestiary"], values, columns)


def _treasure(edition: Edition, columns: int) -> Iterator[BookPart]:
    by_name = sorted(edition.items, key=lambda item: item.name.removeprefix("The "))
    values = ({"magic_items": run} for run in split_evenly(by_name, _ITEMS))
    return flowing("items", edition.reference.words["chapters"]["items"], values, columns)


def _battlefields(places: Sequence[KeyedHex], chapter: str, figure_cache: FigureCache) -> Iterator[BookPart]:
    for part in flowing("battlefields", chapter, ({"hexes": r} for r in split_evenly(places, _BATTLEFIELDS)), 2):
        yield replace(part, figures=figure_cache.battlefields(part.values["hexes"]))


def key_parts(
    places: Sequence[KeyedHex],
    chapter: str,
    page: PageGeometry,
    figure_cache: FigureCache,
    pointed_to: Mapping[str, set[HexId]],
) -> Iterator[BookPart]:
    """`pointed_to` has the hexes that are `towns` with a spread, and those `fought_over` on a drawn battlefield.

    A first entry that has a plan begins on the left, so as to end on the same opening.
    Open water is left out only after the cutting, so that a hex which gains an entry moves no other to a new part.
    """
    runs = ([p for p in run if p.land or p.entry or p.notes] for run in split_evenly(places, _KEY_HEXES))
    for part in flowing("key", chapter, ({"hexes": run, **pointed_to} for run in runs if run), 2):
        hexes, towns = part.values["hexes"], pointed_to["towns"]
        pictured = [] if has_room_for_view(page) else [place.id for place in hexes if place.id in towns]
        views = figure_cache.views(pictured, page.column(2), page.view)
        figures = figure_cache.plans([place for place in hexes if place.id not in towns]) | views
        needs_opening = part.opens and hexes[0].id in figures
        values, starts = {**part.values, "views": list(views)}, "left" if needs_opening else part.starts
        yield replace(part, values=values, figures=figures, role="key", starts=starts)
