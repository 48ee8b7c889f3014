"""The map of a floor, or of the part round some of its rooms."""

from collections.abc import Collection, Mapping
from copy import copy
from dataclasses import dataclass
from functools import cached_property

import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from gazetteer.draw import svg
from gazetteer.draw.dungeon import signs
from gazetteer.draw.dungeon.furniture import draw_furniture, draw_grit, turned
from gazetteer.draw.dungeon.hatching import DEPTH, hatching
from gazetteer.draw.dungeon.legend import Legend
from gazetteer.draw.dungeon.plan import SQUARE, FloorPlan
from gazetteer.draw.dungeon.style import dungeon_style
from gazetteer.draw.dungeon.walls import Walls
from gazetteer.draw.fonts import Face
from gazetteer.draw.geometry import Box, clip, lines_of, linestrings, path_data, polygon
from gazetteer.draw.svg import Drawing
from gazetteer.draw.symbols import Stamp, draw_stamps
from gazetteer.draw.theme import Theme
from gazetteer.model.dungeon import OUTSIDE, Dungeon
from gazetteer.model.edition import Edition
from gazetteer.model.geometry import Line
from gazetteer.model.room_labels import room_label
from gazetteer.model.text import fill

_WALL, _NUMBER, _CAPTION = 5.5, 34, 20
_LEAST_WIDTH = 10 * SQUARE


@dataclass
class _Shapes:
    """What is slow to work out, and the same at every zoom."""

    plan: FloorPlan
    marked: bool

    @cached_property
    def walls(self) -> Walls:
        return Walls(self.plan)

    @cached_property
    def near_walls(self) -> BaseGeometry:
        """The band of rock that is hatched, which leaves clear the arrow of each entrance."""
        walls = self.walls
        arrows = [sign.at for sign in signs.signs(walls, self.marked) if sign.name in ("entrance", "unexplored")]
        clear = [polygon(Box.at(at, SQUARE, SQUARE).corners) for at in arrows]
        outer = walls.ground.simplify(3)
        return outer.buffer(DEPTH, quad_segs=2) - outer.buffer(-5, quad_segs=1) - shapely.union_all(clear)


class FloorMap:
    """`words` are those of the section `dungeon`. A map that is not `marked` has no numbers and no sign of a secret.

    Where a method takes `rooms`, it shows the part of the floor round them. With none, it shows the whole floor.
    """

    def __init__(
        self,
        dungeon: Dungeon,
        floor: int,
        theme: Theme,
        words: Mapping[str, str],
        *,
        players: bool = False,
        marked: bool = True,
    ) -> None:
        self.plan, self._theme, self._style = FloorPlan(dungeon, floor), theme, dungeon_style(theme)
        self._words, self._players, self._marked = words, players, marked
        self._title = fill(words["map_of"], name=dungeon.name) if dungeon.name and marked else words["map"]
        self._shapes, self._zoom = _Shapes(self.plan, marked), 1.0

    @property
    def walls(self) -> Walls:
        return self._shapes.walls

    def zoomed(self, zoom: float) -> "FloorMap":
        """With its legend this many times as large, and its numbers somewhat larger, for a small print."""
        other = copy(self)
        other._zoom = zoom
        return other

    def window(self, rooms: Collection[int] = ()) -> Box:
        """What the drawing shows, in the units of `walls`. Its edges are lines of the grid."""
        frame = self.plan.frame(rooms)
        wider = max(0, _LEAST_WIDTH - frame.width) // (2 * SQUARE) * SQUARE
        return Box(frame.left - wider, frame.top, frame.right + wider, frame.bottom)

    def size(self, rooms: Collection[int] = ()) -> tuple[float, float]:
        """The width and height that `drawing` will have, found without drawing it."""
        window = self.window(rooms)
        return window.width, window.height + self._legend(rooms).height

    def drawing(self, rooms: Collection[int] = ()) -> Drawing:
        """With north, the scale and a legend underneath."""
        bare = self.bare(rooms)
        legend = self._legend(rooms).draw(complex(bare.width / 2, bare.height))
        return Drawing(*self.size(rooms), bare.body + legend, self._title)

    def bare(self, rooms: Collection[int] = ()) -> Drawing:
        window = self.window(rooms)
        body = self._rock(window) + self._floor(window) + self._walls(window) + self._lettering(rooms, window)
        if window != self.window():
            frame = svg.path([window.grown(-1).outline()], stroke=self._style.colours.grid, width=2)
            body = svg.clipped(body, window.outline()) + frame
        return Drawing(window.width, window.height, svg.moved(body, -window.corners[0]), self._title)

    @property
    def basis(self) -> tuple[object, ...]:
        """All that the map depends on besides its theme and words. New text in a room changes none of it."""
        rooms = [(room.number, room.shape, room.at, room.fixtures) for room in self.plan.rooms.values()]
        return rooms, self.plan.corridors, self.plan.stairs, self._players, self._marked, self._zoom

    def outlines(self, rooms: Collection[int] = ()) -> dict[int, Line]:
        """Of each room, on the drawing."""
        corner, shapes = self.window(rooms).corners[0], self.walls.shapes
        return {n: [at - corner for at in lines_of(shapes[n].simplify(2))[0]] for n in rooms or shapes}

    def _legend(self, rooms: Collection[int]) -> Legend:
        names = () if rooms else signs.names_of_signs(self.plan, self._marked)
        return Legend(names, self.window(rooms).width, self._theme, self._words, self._zoom)

    def _rock(self, window: Box) -> str:
        colours = self._style.colours
        tint = shapely.clip_by_rect(self._shapes.near_walls.simplify(1), *window)
        under = svg.path([path_data(tint)], colours.rock, fill_rule="evenodd") if colours.rock != "none" else ""
        return under + svg.path(
            hatching(self._shapes.near_walls, window.grown(DEPTH)), stroke=colours.hatching, width=1.3
        )

    def _floor(self, window: Box) -> str:
        colours, walls = self._style.colours, self.walls
        ground = walls.ground.simplify(1) & polygon(window.corners)
        lit = ground & translate(walls.ground.simplify(2), 7, 8)
        left, top, right, bottom = map(round, window)
        down = linestrings([complex(x, top), complex(x, bottom)] for x in range(left, right, SQUARE))
        across = linestrings([complex(left, y), complex(right, y)] for y in range(top, bottom, SQUARE))
        inside = ground.buffer(-1, join_style="mitre")
        lines = lines_of(down & inside) + lines_of(across & inside)  # Together, they would be cut at each crossing.
        fixtures = (
            (room, fixture)
            for room in self.plan.rooms.values()
            for fixture in room.fixtures
            if (self._marked or not fixture.secret) and window.meets(self.plan.box(fixture.at.squares))
        )
        fills = (
            [(ground, colours.floor)] if colours.shadow == "none" else [(ground, colours.shadow), (lit, colours.floor)]
        )
        return (
            "".join(svg.path([path_data(shape)], colour, fill_rule="evenodd") for shape, colour in fills)
            + svg.strokes(lines, colours.grid, 1)
            + draw_grit(walls, self._style)
            + draw_furniture(walls, self._style, fixtures)
        )

    def _walls(self, window: Box) -> str:
        style, walls = self._style, self.walls
        jambs = [jamb for doorway in walls.doorways for jamb in signs.jambs(doorway)]
        lines = clip([*walls.lines, *walls.seals], window.grown(_WALL))
        stamps = (
            Stamp(turned(style.sign(sign.name), sign.facing), sign.at, style.pen(sign.name == "secret"))
            for sign in signs.signs(walls, self._marked)
            if window.meets(Box.at(sign.at, SQUARE, SQUARE))
        )
        return (
            svg.strokes(lines, style.colours.wall, _WALL)
            + svg.strokes(jambs, style.colours.wall, _WALL, stroke_linecap="butt")
            + draw_stamps(stamps)
        )

    def _lettering(self, rooms: Collection[int], window: Box) -> str:
        """Rooms that are only in the background have paler and smaller numbers."""
        if not self._marked:
            return ""
        plan, colours, fonts, markup = self.plan, self._style.colours, self._theme.fonts, ""
        full, caption = (size * max(self._zoom, 1) ** 0.5 for size in (_NUMBER, _CAPTION))
        for number, room in plan.rooms.items():
            at = self.walls.clear_of_walls(room, signs.number_spot(plan, room), full * 0.65)
            chosen = not rooms or number in rooms
            size, colour = (full, colours.number) if chosen else (full * 0.75, self._theme.palette.muted)
            if window.holds(Box.at(at, size, size)):
                face, label = Face(fonts.body, bold=chosen), room_label(number, self._players)
                markup += svg.text(label, at + size * 0.33j, face, size, colour, 0.5, colours.floor)
        for stair in plan.stairs:
            if stair.to != OUTSIDE and window.holds(Box.at(at := signs.caption_spot(plan, stair), SQUARE, _CAPTION)):
                words = fill(self._words["leads_to"], room=room_label(stair.to, self._players))
                face = Face(fonts.body, italic=True)
                markup += svg.text(words, at + caption * 0.3j, face, caption, colours.wall, 0.5, colours.floor)
        return markup


def floor_maps(edition: Edition, dungeon: Dungeon, theme: Theme, *, marked: bool = True) -> dict[int, FloorMap]:
    """By the number of each floor that has a room."""
    words, floors = edition.reference.words["dungeon"], dungeon.floors_with_rooms
    return {floor: FloorMap(dungeon, floor, theme, words, players=edition.players, marked=marked) for floor in floors}
