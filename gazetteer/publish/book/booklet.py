"""The parts of the players' booklet, in order. A chapter with nothing to tell is left out, and leaves no gap."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.publish.book.chapters import cover, maps
from gazetteer.publish.book.figures import FigureCache
from gazetteer.publish.book.guide import Guide
from gazetteer.publish.book.notes import note_parts
from gazetteer.publish.book.parts import BookPart, PageGeometry, split_evenly

_GREATEST = 5
_MOST = 60
"""Provinces, places or gods in one part."""


def booklet_parts(edition: Edition, page: PageGeometry, figure_cache: FigureCache) -> list[BookPart]:
    words, guide = edition.reference.words["booklet"], Guide(edition)
    known = [place for place in edition.hexes.values() if place.name or place.entry or place.notes]
    towns = sorted((place for place in known if _people(place)), key=lambda p: (p.id != edition.home, -_people(p)))
    great = towns[: _GREATEST + bool(towns and towns[0].id == edition.home)]
    rest = [place for place in known if place not in great]
    brief = {place.id for place in rest if _only_heard_of(place)}
    provinces = [(province, guide.province(province, towns)) for province in edition.provinces if province.hexes]
    rumours = [(province, rows) for province, rows in edition.rumours.items() if rows]

    def chapter(name: str, things: Sequence[Any], **values: object) -> Iterator[BookPart]:
        runs = split_evenly(things, _MOST)
        for number, run in enumerate(runs):
            figures = figure_cache.plans(run) | figure_cache.floors(run) if name == "travels" else {}
            told = {"things": run, "last": number == len(runs) - 1, **values}
            yield BookPart(f"guide/{name}", words[name], told, figures=figures, opens=not number)

    return [
        cover(edition, page, figure_cache),
        BookPart("contents", words["contents"], {"preface": guide.preface()}, role="contents"),
        *chapter("land", provinces, waters=guide.waters()),
        *maps(edition, page, figure_cache),
        BookPart("guide/road", words["road"], {"advice": guide.road()}),
        BookPart("prices", edition.reference.words["chapters"]["prices"]),
        *chapter("dangers", sorted(edition.reference.terrains)),
        *(_town(edition, page, figure_cache, town, town is great[0]) for town in great),
        *chapter("others", [place for place in rest if place.id in brief]),
        *chapter("travels", [place for place in rest if place.id not in brief]),
        *chapter("gods", [god for god in edition.gods if not god.hex]),
        BookPart("guide/calendar", edition.reference.words["almanac"]["calendar"]),
        BookPart("guide/origins", words["origins"], {"origins": guide.origins(towns)}),
        *_journal(edition),
        *chapter("talk", rumours, caution=guide.say("talk")),
        *note_parts([note for note in edition.notes.values() if not note.hex], words["notes"], 1),
        BookPart("guide/blank", words["blank"]),
    ]


def _journal(edition: Edition) -> Iterator[BookPart]:
    title = edition.reference.words["journal"]["title"]
    days = [list(events) for _, events in groupby(edition.timeline, lambda event: event.day)]
    for number, run in enumerate(split_evenly(days, _MOST)):
        events = [event for day in run for event in day]
        yield BookPart("guide/journal", title, {"things": events}, opens=not number)


def _town(edition: Edition, page: PageGeometry, figure_cache: FigureCache, town: KeyedHex, first: bool) -> BookPart:
    """Home has two pages, and ends with a map of the country round it."""
    near, figures = round(page.depth * 0.56) if town.id == edition.home else 0, figure_cache.plans([town])
    figures |= figure_cache.floors([town])
    if near:
        figures["near"] = figure_cache.detail((town.id, *edition.grid.within(town.id, 2)), page.measure, near)
    chapter = edition.reference.words["booklet"]["places"]
    return BookPart("guide/town", chapter, {"hex": town, "near": near}, figures=figures, opens=first)


def _people(place: KeyedHex) -> int:
    return place.settlement.population if place.settlement and place.settlement.living else 0


def _only_heard_of(place: KeyedHex) -> bool:
    """A village or more, which the party has neither visited nor made a note on."""
    common = place.settlement is not None and place.settlement.living and not place.settlement.small
    return common and not place.notes and not place.visited
