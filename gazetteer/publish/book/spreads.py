"""The pages that a province or a town has to itself. A map of its country takes the room that the text leaves."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.grid import HexId
from gazetteer.publish.book.figures import Figure, FigureCache
from gazetteer.publish.book.parts import BookPart, PageGeometry, Start

_LEAST_FOR_SPREAD = 6
"""A province of fewer hexes has short tables, and takes one page."""
_LEAST_FOR_LOCAL_MAPS = 5
"""Of the region's columns, and of its rows. With fewer, a local map would only repeat the main one."""
_LEAST_FOR_VIEW = 185
"""Of the page's depth, in millimetres."""


def has_local_maps(edition: Edition) -> bool:
    return min(edition.grid.columns, edition.grid.rows) >= _LEAST_FOR_LOCAL_MAPS


def has_room_for_view(page: PageGeometry) -> bool:
    """Whether a town's spread has. If not, the GM's key has its view."""
    return page.depth >= _LEAST_FOR_VIEW


def has_spread(edition: Edition, place: KeyedHex) -> bool:
    """Home, and every living town and city."""
    settlement = place.settlement
    return bool(settlement and (place.id == edition.home or (settlement.living and settlement.large)))


def province_parts(edition: Edition, page: PageGeometry, figure_cache: FigureCache) -> Iterator[BookPart]:
    """The view and the tables face the map. Those that take one page come last, and those with no map run on."""
    provinces = sorted((p for p in edition.provinces if p.hexes), key=lambda p: len(p.hexes) < _LEAST_FOR_SPREAD)
    height = round(page.view * (0.75 if not has_local_maps(edition) else 1 if page.small else 1.2))
    for province in provinces:
        view = figure_cache.views([province.id], page.measure, height)
        local_map = _local_map(edition, province.hexes, page, figure_cache)
        starts: Start = "page" if province is provinces[0] else "on"
        if local_map:
            starts = "left" if len(province.hexes) >= _LEAST_FOR_SPREAD else "page"
        yield BookPart(
            "province",
            province.name,
            {"province": province, "view": height if view else 0},
            columns=2,
            figures=view,
            opens=province is provinces[0],
            role="subject",
            filler=local_map,
            flows=True,
            starts=starts,
        )


def town_part(
    town: KeyedHex,
    first: bool,
    edition: Edition,
    page: PageGeometry,
    figure_cache: FigureCache,
    pointed_to: Mapping[str, set[HexId]],
) -> BookPart:
    """In the GM's book it is set closer, with a smaller plan, if that keeps it to two pages."""
    height = round(page.view * 1.5) if edition.players else page.view
    view = figure_cache.views([town.id] if edition.players or has_room_for_view(page) else [], page.measure, height)
    part = BookPart(
        "guide/town" if edition.players else "town",
        f"{town.id} {edition.names[town.id].name}",
        {"hex": town, "view": height if view else 0, "setting": "", **pointed_to},
        columns=1 if edition.players else 2,
        figures=view | figure_cache.plans([town]) | figure_cache.floors([town] if edition.players else []),
        opens=first,
        role="subject",
        filler=_local_map(edition, (town.id, *edition.grid.neighbours[town.id]), page, figure_cache),
        flows=True,
        starts="left",
    )
    closer = replace(part, values={**part.values, "setting": "closer"}, if_long=part)
    close = replace(part, values={**part.values, "setting": "close"}, if_long=closer)
    return part if edition.players else replace(part, if_long=close)


def _local_map(
    edition: Edition, hexes: Sequence[HexId], page: PageGeometry, figure_cache: FigureCache
) -> Callable[[int], Figure] | None:
    """There is none of country that the players have not charted."""
    charted = all(edition.hexes[cell].terrain for cell in hexes)
    return partial(figure_cache.detail, hexes, page.measure) if charted and has_local_maps(edition) else None
