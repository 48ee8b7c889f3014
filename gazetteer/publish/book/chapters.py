"""The parts of the GM's book, in order. A chapter that grows with the region is cut into parts of a bounded size."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.grid import Grid, HexId
from gazetteer.model.kinds import KINDS
from gazetteer.model.text import fill
from gazetteer.publish.book.dungeons import dungeon_chapter
from gazetteer.publish.book.figures import FigureCache
from gazetteer.publish.book.notes import NoteSetter, note_parts
from gazetteer.publish.book.parts import BookPart, PageGeometry, split_evenly
from gazetteer.publish.output_options import OutputOptions

KEY_HEXES = 36
"""The most hexes in a chapter of the key. A chapter is whole columns of the map, and at least one."""
_LORE, _ROSTER, _BATTLEFIELDS, _ITEMS = 200, 300, 48, 150
"""The most of each in one part."""
_STRIP = 6, 20
"""The most columns and rows of a map that can be read in one column of the page."""


def book_parts(
    edition: Edition, options: OutputOptions, page: PageGeometry, figure_cache: FigureCache
) -> list[BookPart]:
    words, places = edition.reference.words["chapters"], edition.hexes.values()
    fought_over = [place for place in places if place.battlefield and options.draws_battlefield(place)]
    return [
        cover(edition, page, figure_cache),
        BookPart("contents", words["contents"], role="contents"),
        _opening(edition, page, figure_cache),
        *maps(edition, page, figure_cache),
        BookPart("day", edition.reference.words["play"]["day"]),
        BookPart("fights", edition.reference.words["play"]["day"], opens=False),
        BookPart("prices", words["prices"]),
        *_almanac(edition, page),
        *_lore(edition),
        *(
            BookPart("roster", words["roster"], {"hexes": run}, opens=not number)
            for number, run in enumerate(split_evenly([place for place in places if place.settlement], _ROSTER))
        ),
        *province_parts(edition, page, figure_cache),
        *_key(edition, page, figure_cache, {place.id for place in fought_over}),
        *dungeon_chapter(edition, options.theme, page, figure_cache),
        *(
            BookPart(
                "battlefields", words["battlefields"], {"hexes": run}, 1, figure_cache.battlefields(run), not number
            )
            for number, run in enumerate(split_evenly(fought_over, _BATTLEFIELDS))
        ),
        *_notes(edition, options, page),
        BookPart("terrains", words["terrains"], columns=2, appendix=True),
        BookPart("codes", words["codes"]),
        BookPart("scenery", words["scenery"], columns=2),
        _bestiary(edition),
        *_treasure(edition),
        BookPart("tables", words["tables"]),
        BookPart("index", words["index"], columns=2 if page.paper == "a5" else 3, role="index"),
        BookPart("credits", words["credits"]),
    ]


def cover(edition: Edition, page: PageGeometry, figure_cache: FigureCache) -> BookPart:
    aspect = 1.0 if edition.players else round(page.width / (page.height * 0.62), 3)
    return BookPart("cover", "", {"aspect": aspect}, figures={"cover": figure_cache.cover(aspect)}, role="cover")


def maps(edition: Edition, page: PageGeometry, figure_cache: FigureCache) -> Iterator[BookPart]:
    """The map on one page, or an overview and the sheets of an atlas."""
    words, size = edition.reference.words["chapters"], (page.measure, page.depth)
    windows = figure_cache.atlas(*size)
    if len(windows) == 1:
        yield BookPart("map", words["map"], {"sheet": None}, figures={"map": figure_cache.sheet(windows[0], *size)})
        return
    yield BookPart("map", words["map"], {"sheet": None}, figures={"map": figure_cache.overview(tuple(windows), *size)})
    for number, window in enumerate(windows, 1):
        hexes = window.hexes(edition.grid)
        title = fill(words["sheet"], number=number, first=hexes[0], last=hexes[-1])
        figures = {"map": figure_cache.sheet(window, *size, title)}
        yield BookPart("map", words["map"], {"sheet": title}, figures=figures, opens=False)


def _notes(edition: Edition, options: OutputOptions, page: PageGeometry) -> Iterator[BookPart]:
    """Those that belong to no hex, and those that are too wide for a column of the key."""
    setter = NoteSetter(edition, options.theme, page)
    notes = [note for note in edition.notes.values() if not note.hex or setter.is_wide(note)]
    return note_parts(notes, edition.reference.words["chapters"]["notes"], 2)


def _opening(edition: Edition, page: PageGeometry, figure_cache: FigureCache) -> BookPart:
    """With a map of the country round home, where the page has room for one."""
    home, width, height = edition.home, page.column(2), round(page.column(2) * 0.74)
    figures = {}
    if home and page.paper != "a5":
        figures["home"] = figure_cache.detail((home, *edition.grid.neighbours[home]), width, height)
    chapter = edition.reference.words["chapters"]["opening"]
    return BookPart("opening", chapter, {"near_home": height if figures else 0}, figures=figures)


def _almanac(edition: Edition, page: PageGeometry) -> Iterator[BookPart]:
    chapter = edition.reference.words["almanac"]["title"]
    for number, days in enumerate(edition.almanac_in(4 if page.paper == "a5" else 6)):
        yield BookPart("almanac", chapter, {"days": days}, opens=not number)


def _lore(edition: Edition) -> Iterator[BookPart]:
    """A section may run on from one part to the next. `begun` lists those that start in this part."""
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
    items = [(section, not n, thing) for section, things in sections.items() for n, thing in enumerate(things)]
    for number, run in enumerate(split_evenly(items, _LORE)):
        held = {section: [item[2] for item in group] for section, group in groupby(run, lambda item: item[0])}
        values = {"sections": held, "begun": [section for section, first, _ in run if first], "worship": worship}
        yield BookPart("lore", edition.reference.words["chapters"]["lore"], values, 2, opens=not number)


def _bestiary(edition: Edition) -> BookPart:
    found: dict[str, list[HexId]] = {}
    for place in edition.hexes.values():
        for creature in place.creatures:
            found.setdefault(creature, []).append(place.id)
    return BookPart("bestiary", edition.reference.words["chapters"]["bestiary"], {"found": found}, columns=2)


def _treasure(edition: Edition) -> Iterator[BookPart]:
    chapter = edition.reference.words["chapters"]["items"]
    by_name = sorted(edition.items, key=lambda item: item.name.removeprefix("The "))
    for number, run in enumerate(split_evenly(by_name, _ITEMS)):
        yield BookPart("items", chapter, {"magic_items": run}, 2, opens=not number)


def province_parts(edition: Edition, page: PageGeometry, figure_cache: FigureCache) -> Iterator[BookPart]:
    chapter = edition.reference.words["chapters"]["provinces"]
    height = round(page.depth * {"a4": 0.53, "letter": 0.5, "a5": 0.41}[page.paper])
    for number, province in enumerate(province for province in edition.provinces if province.hexes):
        margin = 2 if len(province.hexes) < 4 else 1 if len(province.hexes) < 16 else 0
        figures = {"map": figure_cache.detail(province.hexes, page.measure, height, margin)}
        yield BookPart("province", chapter, {"province": province, "height": height}, figures=figures, opens=not number)


def _key(
    edition: Edition, page: PageGeometry, figure_cache: FigureCache, fought_over: set[HexId]
) -> Iterator[BookPart]:
    """Split at fixed columns of the map, so that after a change to one hex only one part is laid out again."""
    grid, chapter = edition.grid, edition.reference.words["chapters"]["key"]
    runs = split_evenly(range(grid.left, grid.left + grid.columns), max(1, KEY_HEXES // grid.rows))
    run_of = {column: number for number, run in enumerate(runs) for column in run}
    keyed = (place for place in edition.hexes.values() if place.land or place.entry or place.notes)
    for number, (_, group) in enumerate(groupby(keyed, lambda place: run_of[grid.cells[place.id][0]])):
        yield key_part(edition, page, figure_cache, list(group), fought_over, chapter, opens=not number)


def key_part(
    edition: Edition, page: PageGeometry, figure_cache: FigureCache, hexes: Sequence[KeyedHex],
    fought_over: set[HexId], chapter: str, *, opens: bool,
) -> BookPart:  # fmt: skip
    values = {"hexes": hexes, "fought_over": fought_over}
    filler = figure_cache.detail(_last_hexes(edition.grid, [place.id for place in hexes]), page.column(2), page.depth)
    return BookPart("key", chapter, values, 2, figure_cache.plans(hexes), opens, "key", filler)


def _last_hexes(grid: Grid, cells: list[HexId]) -> list[HexId]:
    """The hexes that fit on one strip of map with the last."""
    last = grid.cells[cells[-1]]
    return [
        cell
        for cell in cells
        if all(abs(a - b) < most for a, b, most in zip(grid.cells[cell], last, _STRIP, strict=True))
    ]
