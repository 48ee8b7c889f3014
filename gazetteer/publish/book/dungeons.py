"""The chapter of dungeons: a page that lists them, and then a part for each floor.

A floor's first page has its whole map. Each later page has the part of the map round the rooms that it describes.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from gazetteer.draw.dungeon import LEGEND_TYPE, SQUARE, FloorMap, floor_maps
from gazetteer.draw.theme import Theme
from gazetteer.model.dungeon import MOST_IN_A_SMALL_ONE
from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.grid import HexId
from gazetteer.model.room_labels import room_anchor
from gazetteer.publish.book.figures import FigureCache, floor_figure
from gazetteer.publish.book.packing import TALLEST_BLOCK, Columns, pack
from gazetteer.publish.book.parts import MM, ArrangedPage, BookPart, PageGeometry
from gazetteer.publish.book.spreads import has_local_maps
from gazetteer.publish.render.layouts import PageLayout

_GAP = 4.0
_SETTINGS = "small-dungeon", "one-sheet small-dungeon", "one-sheet crowded small-dungeon"
"""The classes with which a small dungeon is tried on one page with its map, from the largest type down."""
_SQUARES = {"large": (2.7, 7.0), "small": (2.6, 6.0)}
"""The least and the most millimetres to a square."""
_LEAST_IN_A_COLUMN = 2.0
"""A small dungeon's squares may be as little as this, if its map then takes only one column."""
_LEGEND_POINTS = 6.8
_PREFACE, _LIST_ROW, _LEAST_MAP = 44, 5.2, 60
"""On the opening page, in millimetres: the depth of its paragraphs, of a row of its list, and of a map worth having."""


def dungeon_chapter(
    edition: Edition, theme: Theme, page: PageGeometry, figure_cache: FigureCache
) -> Iterator[BookPart]:
    places = [place for place in edition.hexes.values() if place.dungeon]
    if not places:
        return
    height = round(page.depth - page.head - _PREFACE - _LIST_ROW * len(places))
    values = {"hexes": places, "height": height if height >= _LEAST_MAP and has_local_maps(edition) else 0}
    figures = {"map": figure_cache.detail([place.id for place in places], page.measure, height)}
    yield BookPart(
        "dungeons", edition.reference.words["dungeon"]["chapter"], values, figures=figures if values["height"] else {}
    )
    for place in places:
        yield from floor_parts(edition, place, theme, page)


def floor_parts(
    edition: Edition, place: KeyedHex, theme: Theme, page: PageGeometry, *, alone: bool = False, opening: bool = True
) -> Iterator[BookPart]:
    """With `alone`, they refer to no other page of the book. Without `opening`, they may begin on either hand."""
    assert place.dungeon
    count = 2 if page.small else 3
    width, (least, most) = (page.measure - _GAP * (count - 1)) / count, _SQUARES["small" if page.small else "large"]
    columns = Columns(count, width * MM, _GAP * MM, page.depth * MM, least * MM, most * MM)
    small = len(place.dungeon.rooms) <= MOST_IN_A_SMALL_ONE and not page.small and not edition.players
    floors = {floor.number: floor for floor in place.dungeon.floors}
    for number, floor_map in floor_maps(edition, place.dungeon, theme).items():
        rooms = (room for room in reversed(place.dungeon.rooms) if room.floor == number)
        stated_in = {foe.profile_id: room.number for room in rooms for foe in room.foes}
        part = BookPart(
            "dungeon",
            place.dungeon.name,
            {"hex": place, "floor": floors[number], "alone": alone, "setting": "", "stated_in": stated_in},
            role="subject",
            block_size=(width, page.depth * TALLEST_BLOCK),
            arrange=_Arranger(place.id, floor_map, _allowing_one_column(columns, floor_map) if small else columns),
        )
        yield _on_one_page(part, opening=opening and not alone) if small else part


def _allowing_one_column(columns: Columns, floor_map: FloorMap) -> Columns:
    square = columns.width * SQUARE / floor_map.size()[0]
    return replace(columns, least=square) if _LEAST_IN_A_COLUMN * MM <= square < columns.least else columns


def _zoom(square: float) -> float:
    """What gives the legend its size in print, on a map with so many points to a square."""
    return round(_LEGEND_POINTS / LEGEND_TYPE * SQUARE / square, 1)


def _on_one_page(part: BookPart, *, opening: bool) -> BookPart:
    """In the first of the settings that fits; and failing that, on two pages that face each other."""
    settings = [replace(part, values={**part.values, "setting": setting}) for setting in _SETTINGS]
    chosen = replace(settings[0], starts="left") if opening else settings[0]
    for setting in reversed(settings):
        chosen = replace(setting, if_long=chosen)
    return chosen


@dataclass(frozen=True)
class _Arranger:
    cell: HexId
    floor_map: FloorMap
    columns: Columns

    def __call__(self, layouts: Sequence[PageLayout]) -> Iterator[ArrangedPage]:
        """The first layout is the heading, and each of the others is a block."""
        heading, *heights = (layout.height for layout in layouts)
        rooms = self._rooms_by_block(layouts[1:])

        def shown(blocks: range) -> tuple[int, ...]:
            """No rooms stands for the whole floor."""
            return tuple(dict.fromkeys(filter(None, rooms[blocks.start : blocks.stop]))) if blocks.start else ()

        @cache
        def size(rooms: tuple[int, ...], zoom: float) -> tuple[float, float]:
            return self.floor_map.zoomed(zoom).size(rooms)

        def map_size(blocks: range, square: float) -> tuple[float, float]:
            width, height = size(shown(blocks), _zoom(square))
            return width / SQUARE, height / SQUARE

        for page in pack(heights, heading, map_size, self.columns):
            corners = {block + 1: corner for block, corner in zip(page.blocks, page.corners, strict=True)}
            name = f"from block {page.blocks.start}"
            figure = floor_figure(self.cell, self.floor_map.zoomed(_zoom(page.square)), shown(page.blocks))
            yield ArrangedPage(
                corners if page.blocks.start else {0: (0, 0), **corners}, {name: page.map}, {name: figure}
            )

    def _rooms_by_block(self, layouts: Sequence[PageLayout]) -> list[int]:
        """0 for the blocks before the first room. A long room runs on into further blocks."""
        numbers = {room_anchor(self.cell, number): number for number in self.floor_map.plan.rooms}
        rooms = [0]
        for layout in layouts:
            rooms.append(next((numbers[name] for name in layout.anchors if name in numbers), rooms[-1]))
        return rooms[1:]
