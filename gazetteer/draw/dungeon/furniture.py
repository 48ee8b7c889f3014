"""What stands in the rooms: symbols from the theme, and the pools, streams, pits and chasms that shape themselves."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from gazetteer.dice import Dice
from gazetteer.draw import svg
from gazetteer.draw.dungeon.plan import SQUARE, direction
from gazetteer.draw.dungeon.style import DungeonStyle, Furniture
from gazetteer.draw.dungeon.walls import Walls, covered, roughened, rounded
from gazetteer.draw.geometry import Box, jittered, lines_of, paced, path_data, polygon, rectangle
from gazetteer.draw.symbols import Stamp, Symbol, draw_stamps, read_symbol
from gazetteer.model.dungeon import Fixture, Room
from gazetteer.model.geometry import heading, nearest, unit

SHAPED = ("pool", "stream", "pit", "chasm")
"""The kinds that have no symbol."""
_OFF_THE_WALL, _CLEARANCE = 4, 18


@lru_cache(maxsize=1024)
def turned(symbol: Symbol, facing: complex, width: float = 1, depth: float = 1) -> Symbol:
    """A symbol is drawn facing south. This one is stretched by these factors, and then faces that way."""
    turn = facing / 1j
    parts = {
        paint: [(letter, tuple(complex(p.real * width, p.imag * depth) * turn for p in ps)) for letter, ps in steps]
        for paint, steps in symbol.parts.items()
    }
    box = Box.around(rectangle(0, turn, symbol.width * width, symbol.height * depth))
    return Symbol(parts, box.width, box.height)


def draw_furniture(walls: Walls, style: DungeonStyle, fixtures: Iterable[tuple[Room, Fixture]]) -> str:
    shaped, stamps = "", list[Stamp]()
    for room, fixture in fixtures:
        if fixture.kind not in SHAPED:
            stamps += _stamps(walls, style, room, fixture)
        elif fixture.kind in ("pool", "stream"):
            shaped += _water(_outline(walls, room, fixture), style)
        else:
            shaped += _drop(_outline(walls, room, fixture), style, fixture.secret)
    return shaped + draw_stamps(stamps)


def draw_grit(walls: Walls, style: DungeonStyle) -> str:
    """Specks along the foot of each cave's walls."""
    dice, caves = Dice("grit"), [walls.shapes[n] for n, room in walls.plan.rooms.items() if room.shape == "cave"]
    if not caves:
        return ""
    foot = walls.ground.simplify(2).buffer(-9, quad_segs=2).boundary & shapely.union_all(caves)
    specks = [jittered(at, dice, 3.5) for line in lines_of(foot) for at in paced(line, 7) if dice.chance(3)]
    return svg.discs(specks, 1, style.colours.hatching)


def _stamps(walls: Walls, style: DungeonStyle, room: Room, fixture: Fixture) -> Iterator[Stamp]:
    piece = Furniture(style.signs["trap"]) if fixture.kind == "trap" else style.furniture[fixture.kind]
    plan, pen = walls.plan, style.pen(fixture.secret)
    symbol, facing, box = read_symbol(piece.symbol), direction(fixture.facing), plan.box(fixture.at.squares)
    if piece.fit in ("once", "long"):
        width, depth = (side / SQUARE for side in ((box.width, box.height) if facing.imag else (box.height, box.width)))
        if piece.fit == "long" and depth > width:
            facing, width, depth = facing * 1j, depth, width
        stretch = (width, depth) if piece.fit == "long" else (min(width, depth),) * 2
        yield Stamp(turned(symbol, facing, *stretch), walls.clear_of_walls(room, box.centre, _CLEARANCE), pen)
        return
    for square in fixture.at.squares:
        at, way = plan.centre(square), facing
        if piece.fit == "loose":
            dice = Dice(fixture.kind, square[0] - room.at.x, square[1] - room.at.y)
            at, way = jittered(at, dice, 2), heading(dice.d(12) * math.tau / 12)
        elif piece.fit == "wall" and room.shape in ("built", "passage"):
            at -= facing * ((SQUARE - symbol.height) / 2 - _OFF_THE_WALL)
        yield Stamp(
            turned(symbol, way), at if fixture.kind == "rails" else walls.clear_of_walls(room, at, _CLEARANCE), pen
        )


def _outline(walls: Walls, room: Room, fixture: Fixture) -> BaseGeometry:
    """A stream or chasm runs from wall to wall. A pool or pit has straight sides, unless it is in a cave."""
    box, along = walls.plan.box(fixture.at.squares), direction(fixture.facing)
    if fixture.kind in ("stream", "chasm"):
        strip = polygon(rectangle(box.centre, along, max(box.width, box.height) + SQUARE, 0.72 * SQUARE))
        natural = room.shape == "cave" or fixture.kind == "chasm"
        return (roughened(strip) if natural else strip) & walls.ground
    squares = covered(walls.plan, fixture.at.squares).buffer(-0.12 * SQUARE, join_style="mitre")
    if room.shape == "cave":
        return roughened(rounded(squares, min(box.width, box.height) * 0.36)) & walls.ground
    return rounded(squares, min(box.width, box.height) * 0.37) if room.shape == "round" else squares


def _water(shape: BaseGeometry, style: DungeonStyle) -> str:
    """Ripples follow the shore, so that water is water in one ink too."""
    colours = style.colours
    ripples = [path_data(shape.buffer(-inset, quad_segs=3).simplify(0.5)) for inset in (5, 11, 19, 29)]
    return svg.path([path_data(shape)], colours.water, colours.wall, 1.8) + svg.path(
        ripples, stroke=colours.ripple, width=1, stroke_dasharray="13 5 6 5"
    )


def _drop(shape: BaseGeometry, style: DungeonStyle, secret: bool) -> str:
    """Black depths, with strokes that fall into them from the lip."""
    colours = style.colours
    depths = shape.buffer(-6.5, join_style="mitre", mitre_limit=2)
    edges, strokes = lines_of(depths), []
    for ring in lines_of(shape) if edges else ():
        for start in paced(ring, 5.5):
            inward = nearest(start, edges)
            strokes.append([start, start + unit(inward.at - start) * min(inward.gap, 9)])
    ink = colours.secret if secret else colours.wall
    return (
        svg.path([path_data(shape)], colours.furniture, ink, 1.8)
        + svg.strokes(strokes, ink, 1)
        + svg.path([path_data(depths)], colours.secret if secret else colours.depths)
    )
