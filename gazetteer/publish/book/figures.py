"""The book's drawings, each cached by all that it depends on.

They are drawn apart from the text and put into its boxes when the pages are joined, so new words never redraw a map.
"""

import json
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from importlib.metadata import version
from typing import Any, cast

from gazetteer import cache
from gazetteer.draw.arms import draw_arms
from gazetteer.draw.battlefield import draw_battlefield
from gazetteer.draw.dungeon import FloorMap, floor_maps
from gazetteer.draw.geometry import Box
from gazetteer.draw.plan import draw_plan
from gazetteer.draw.region import MapSheet, Plate, RegionMap, Window
from gazetteer.draw.svg import Drawing
from gazetteer.draw.theme import Theme
from gazetteer.draw.view import Scene, cover_scene, draw_cover, draw_view, scene_of
from gazetteer.model.arms import Arms
from gazetteer.model.battlefield import Battlefield
from gazetteer.model.dungeon import Dungeon
from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.grid import HexId
from gazetteer.model.kinds import REGION_KINDS
from gazetteer.model.plan import Plan
from gazetteer.model.room_labels import room_anchor
from gazetteer.model.text import references
from gazetteer.publish.faces import theme_faces
from gazetteer.publish.render.layouts import PageLayout, Rectangle, RenderedPart, in_points
from gazetteer.publish.svg_pdf import svg_to_pdf

Drawn = tuple[Drawing, dict[str, Rectangle]]
"""A drawing, and the boxes on it that are links, by their targets."""


@dataclass(frozen=True)
class Figure:
    """`depends_on` is all that the drawing is made from. Its `repr` is the key in the cache."""

    depends_on: tuple[object, ...]
    draw: Callable[[], Drawn]


class FigureCache:
    """Describes one edition's figures, and draws those that the cache lacks."""

    def __init__(self, edition: Edition, theme: Theme) -> None:
        self._edition, self._theme = edition, theme
        self._rules = replace(edition.reference, creatures={}, stats={}, encounters={})
        hexes = {
            cell: replace(
                place,
                entry=(),
                areas=(),
                encounter=None,
                battlefield=None,
                plan=None,
                notes=(),
                past=(),
                rooms=(),
                image="",
                years=None,
                danger=0,
                fights=(),
                encounter_fight=None,
                people=(),
                market=None,
                hoards=(),
                dungeon=place.dungeon and Dungeon((), (), (), ()),
            )
            for cell, place in edition.hexes.items()
        }
        unmapped: dict[str, Any] = {kind.plural: () for kind in REGION_KINDS if not kind.on_map}
        self._land = replace(
            edition, hexes=hexes, reference=self._rules, names={}, relations=(), timeline=(), situation=(),
            adventures=(), rumours={}, wanderers={}, notes={}, images={}, command=None, today=1, changes={}, met=(),
            recorded=(), agenda=(), almanac=(), touches=(), water_encounters={}, tales=(), ruins_of_tales=(),
            **unmapped,
        )  # fmt: skip
        """The edition with no prose, notes, foes or days of play, which maps do not show."""
        files = (path for layer in theme.layers for folder in layer for path in sorted(folder.glob("*.yaml")))
        style_inputs = (part for path in files for part in (path.name, path.read_bytes()))
        fonts = (face.path.read_bytes() for face in theme_faces(theme.fonts).values())
        self._key = cache.key(version("typst"), repr(self._rules), *style_inputs, *fonts)
        self._land_key = cache.key(repr(self._land))

    @cached_property
    def _map(self) -> RegionMap:
        return RegionMap(self._land, self._theme)

    def render(self, figures: Collection[Figure]) -> RenderedPart:
        """A page for each figure, at the drawing's own size."""

        def draw() -> bytes:
            drawn = [figure.draw() for figure in figures]
            pdf = svg_to_pdf([drawing for drawing, _ in drawn], self._theme.fonts)
            return RenderedPart([_layout(*each) for each in drawn], pdf).pack()

        return RenderedPart.unpack(
            cache.cached(cache.key(self._key, *(repr(figure.depends_on) for figure in figures)), draw)
        )

    def plate(self, width: float, height: float) -> Plate:
        """How the map is best put on pages of this size."""
        key = cache.key("plate", self._key, self._land_key, f"{width} {height}")
        return cast(Plate, cache.cached(key, lambda: self._map.plate(width, height).encode()).decode())

    def atlas(self, width: float, height: float) -> list[Window]:
        """The windows in which the map can be read at this size."""

        def cut() -> bytes:
            windows = self._map.atlas(width, height)
            return json.dumps([[w.columns.start, w.columns.stop, w.rows.start, w.rows.stop] for w in windows]).encode()

        ends = json.loads(cache.cached(cache.key("atlas", self._key, self._land_key, f"{width} {height}"), cut))
        return [Window(range(left, right), range(top, bottom)) for left, right, top, bottom in ends]

    def cover(self, width: float, height: float, front: Box | None = None) -> Figure:
        """The picture that fills a sheet of this size. On a wrap-round cover, `front` is the front's part of it."""
        scene, title, dark = cover_scene(self._edition), self._edition.title, not self._edition.players
        return Figure(
            ("cover", scene, width, height, title, dark, front),
            lambda: (draw_cover(scene, self._theme, width, height, title, dark, front), {}),
        )

    def sheet(self, window: Window, width: float, height: float, title: str | None = None) -> Figure:
        """A window on the map, with its frame and legend."""
        return Figure(
            ("sheet", self._land_key, window, width, height, title),
            lambda: _linked(self._map.sheet(window, width_mm=width, height_mm=height, title=title).deepened(height)),
        )

    def turned(self, width: float, height: float) -> Figure:
        """The whole map on its side, in an upright box of this size."""
        return Figure(
            ("turned", self._land_key, width, height),
            lambda: _linked(self._map.sheet(width_mm=height, height_mm=width).turned()),
        )

    def half(self, side: int, width: float, height: float) -> Figure:
        """The left (0) or right (1) page of a map that takes a spread."""
        return Figure(
            ("half", self._land_key, side, width, height), lambda: _linked(self._map.half(side, width, height))
        )

    def overview(self, sheets: Sequence[Window], width: float, height: float) -> Figure:
        return Figure(
            ("overview", self._land_key, sheets, width, height),
            lambda: (self._map.overview(sheets, width_mm=width, height_mm=height).drawing, {}),
        )

    def detail(self, hexes: Sequence[HexId], width: float, height: float) -> Figure:
        """Some hexes, with the country round them drawn paler."""
        return Figure(
            ("detail", self._land_key, hexes, width, height), lambda: _linked(self._map.detail(hexes, width, height))
        )

    def views(self, things: Iterable[str], width: float, height: float) -> dict[str, Figure]:
        """By names such as `view:0407`, for those provinces and towns that have a picture."""
        scenes = ((thing, scene_of(self._edition, thing)) for thing in things)
        return {f"view:{thing}": _view_figure(scene, self._theme, width, height) for thing, scene in scenes if scene}

    def panorama(self, width: float, height: float) -> Figure:
        """Home in the country of the whole region."""
        return _view_figure(cover_scene(self._edition), self._theme, width, height)

    def arms(self, bearers: Iterable[str]) -> dict[str, Figure]:
        """By id, for those that have arms or a sign."""
        borne = self._edition.arms
        return {bearer: _arms_figure(borne[bearer], self._theme) for bearer in bearers if bearer in borne}

    def plans(self, places: Collection[KeyedHex]) -> dict[str, Figure]:
        """By hex, for those that have one."""
        return {place.id: self._plan(place, place.plan) for place in places if place.plan}

    def floors(self, places: Collection[KeyedHex]) -> dict[str, Figure]:
        """Of their dungeons, by names such as `0608/floor-2`."""
        return {
            f"{place.id}/floor-{number}": floor_figure(place.id, floor_map)
            for place in places
            if place.dungeon
            for number, floor_map in floor_maps(self._edition, place.dungeon, self._theme).items()
        }

    def battlefields(self, places: Collection[KeyedHex]) -> dict[str, Figure]:
        return {place.id: self._battlefield(place.id, place.battlefield) for place in places if place.battlefield}

    def _plan(self, place: KeyedHex, plan: Plan) -> Figure:
        names, written = self._edition.names, repr(plan)
        named = {thing: names[thing].name for thing in references(written) if thing in names}
        return Figure(
            (place.id, written, place.areas, named),
            lambda: (draw_plan(plan, self._rules, self._theme, place.id, named.__getitem__, place.areas), {}),
        )

    def _battlefield(self, cell: HexId, field: Battlefield) -> Figure:
        return Figure((cell, field), lambda: (draw_battlefield(field, self._rules, self._theme, cell, small=True), {}))


def floor_figure(cell: HexId, floor_map: FloorMap, rooms: Sequence[int] = ()) -> Figure:
    """A floor of a dungeon, or the part round some rooms. Each room leads to its text."""

    def draw() -> Drawn:
        links: dict[str, Rectangle] = {
            f"#{room_anchor(cell, number)}": Box.around(outline)
            for number, outline in floor_map.outlines(rooms).items()
        }
        return floor_map.drawing(rooms), links

    return Figure((cell, floor_map.basis, rooms), draw)


def _view_figure(scene: Scene, theme: Theme, width: float, height: float) -> Figure:
    return Figure((scene, width, height), lambda: (draw_view(scene, theme, width, height, ""), {}))


def _arms_figure(arms: Arms, theme: Theme) -> Figure:
    return Figure((arms,), lambda: (draw_arms(arms, theme, ""), {}))


def _linked(sheet: MapSheet) -> Drawn:
    """Each hex leads to its entry."""
    links = {}
    for cell, corners in sheet.hexes.items():
        xs, ys = zip(*corners, strict=True)
        inset = (max(xs) - min(xs)) / 8
        links[f"#{cell}"] = min(xs) + inset, min(ys), max(xs) - inset, max(ys)
    return sheet.drawing, links


def _layout(drawing: Drawing, links: dict[str, Rectangle]) -> PageLayout:
    _, _, width, height = in_points((0, 0, drawing.width, drawing.height))
    return PageLayout(width, height, {}, [(target, in_points(box)) for target, box in links.items()], [])
