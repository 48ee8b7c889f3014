"""The parts of the players' booklet, in order. A chapter with nothing to tell is left out, and leaves no gap."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.publish.book.chapters import cover, maps
from gazetteer.publish.book.figures import Figure, FigureCache
from gazetteer.publish.book.guide import Guide
from gazetteer.publish.book.notes import note_parts
from gazetteer.publish.book.parts import BookPart, PageGeometry, flowing, split_evenly
from gazetteer.publish.book.spreads import town_part

_GREATEST = 5
_MOST = 60
"""Provinces, places or gods in one part."""
_LAND_VIEW = 0.165
"""The depth of a province's view, as a share of the page's. A page holds three, with their text."""


def booklet_parts(edition: Edition, page: PageGeometry, figure_cache: FigureCache) -> list[BookPart]:
    words, guide = edition.reference.words["booklet"], Guide(edition)
    known = [place for place in edition.hexes.values() if place.name or place.entry or place.notes]
    towns = sorted((place for place in known if _people(place)), key=lambda p: (p.id != edition.home, -_people(p)))
    great = towns[: _GREATEST + bool(towns and towns[0].id == edition.home)]
    rest = [place for place in known if place not in great]
    brief = {place.id for place in rest if _only_heard_of(place)}
    provinces = [(province, guide.province(province, towns)) for province in edition.provinces if province.hexes]
    rumours = [(province, rows) for province, rows in edition.rumours.items() if rows]

    land_view = round(page.depth * _LAND_VIEW)
    others = edition.reference.words
    titles = {**words, "calendar": others["almanac"]["calendar"], "journal": others["journal"]["title"]}

    def chapter(name: str, things: Sequence[Any] = (None,), **values: object) -> Iterator[BookPart]:
        """It runs on from the chapter before it."""
        runs = split_evenly(things, _MOST)
        told = ({"things": run, "last": run is runs[-1], **values} for run in runs)
        for part in flowing(f"guide/{name}", titles[name], told, 1):
            figures = figures_of(name, part.values["things"])
            yield replace(part, values={**part.values, "drawn": list(figures)}, figures=figures, starts="on")

    def figures_of(name: str, things: Sequence[Any]) -> dict[str, Figure]:
        if name == "land":
            return figure_cache.views((province.id for province, _ in things), page.measure, land_view)
        if name == "gods":
            return figure_cache.arms(god.id for god in things)
        return figure_cache.plans(things) | figure_cache.floors(things) if name == "travels" else {}

    def on_new_page(*parts: BookPart) -> Iterator[BookPart]:
        return (replace(part, starts="on" if number else "page") for number, part in enumerate(parts))

    return [
        cover(page, figure_cache),
        BookPart("contents", words["contents"], {"preface": guide.preface()}, role="contents"),
        *maps(edition, page, figure_cache),
        *on_new_page(
            *chapter("land", provinces, waters=guide.waters(), view=land_view),
            *chapter("road", advice=guide.road()),
            *chapter("dangers", sorted(edition.reference.terrains)),
        ),
        BookPart("prices", edition.reference.words["chapters"]["prices"]),
        *(town_part(town, town is great[0], edition, page, figure_cache, {}) for town in great),
        *on_new_page(
            *chapter("others", [place for place in rest if place.id in brief]),
            *chapter("travels", [place for place in rest if place.id not in brief]),
            *chapter("gods", [god for god in edition.gods if not god.hex]),
            *chapter("calendar"),
            *chapter("origins", origins=guide.origins(towns)),
            *chapter("journal", [list(events) for _, events in groupby(edition.timeline, lambda event: event.day)]),
            *chapter("talk", rumours, caution=guide.say("talk")),
        ),
        *note_parts([note for note in edition.notes.values() if not note.hex], words["notes"], 1),
        BookPart("guide/blank", words["blank"]),
    ]


def _people(place: KeyedHex) -> int:
    return place.settlement.population if place.settlement and place.settlement.living else 0


def _only_heard_of(place: KeyedHex) -> bool:
    """A village or more, which the party has neither visited nor made a note on."""
    common = place.settlement is not None and place.settlement.living and not place.settlement.small
    return common and not place.notes and not place.visited
