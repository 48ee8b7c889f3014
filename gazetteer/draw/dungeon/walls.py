"""The shape of a floor: its open ground, the walls round that, and where each door meets them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from gazetteer.dice import Dice
from gazetteer.draw.dungeon.plan import SQUARE, Corridor, FloorPlan, direction
from gazetteer.draw.geometry import Box, area, jittered, lines_of, linestring, paced, polygon, rectangle, rectangles
from gazetteer.model.dungeon import Room
from gazetteer.model.geometry import Line
from gazetteer.model.squares import Square

LEAF = 0.6 * SQUARE
"""The width of a door between its jambs."""
_TUNNEL = 0.86 * SQUARE
_SWAY, _JAG = 0.085 * SQUARE, 0.06 * SQUARE
"""How far rock strays in long curves, and from one point to the next. Two caves a square apart must not meet."""
_PAST_THE_END = 0.3 * SQUARE


@dataclass(frozen=True)
class Doorway:
    """A line across a corridor from wall to wall. `onward` is the way that the corridor runs there."""

    corridor: Corridor
    left: complex
    right: complex
    onward: complex

    @property
    def centre(self) -> complex:
        return (self.left + self.right) / 2

    @property
    def jambs(self) -> tuple[Line, Line]:
        """From each wall to the edge of the leaf."""
        half = self.onward * 1j * min(LEAF, abs(self.right - self.left) - 2) / 2
        return [self.left, self.centre - half], [self.right, self.centre + half]


class Walls:
    """`ground` is all that can be walked on, and `lines` are the walls round it.

    `doorways` has one for each corridor that is not secret. `mouths` are the gaps in the walls where a corridor runs
    off the map. `seals` are the stretches of a room's wall that hide a secret corridor.
    """

    def __init__(self, plan: FloorPlan) -> None:
        self.plan = plan
        known = [corridor for corridor in plan.corridors if corridor.kind != "secret"]
        self.shapes = {number: self._room(room) for number, room in plan.rooms.items()}
        caves = [self.shapes[number] for number, room in plan.rooms.items() if room.shape == "cave"]
        built = [self.shapes[number] for number, room in plan.rooms.items() if room.shape != "cave"]
        rock = roughened(_filleted(shapely.union_all([*caves, *(self._dug(c) for c in known if c.rough)])))
        built += (self._dug(corridor) for corridor in known if not corridor.rough)
        built += (covered(plan, c.walk.squares[-1:]) for c in known if c.entrance and not c.open_ended)
        plain = _solid(shapely.union_all([rock, *built]))

        secrets = (corridor for corridor in plan.corridors if corridor.kind == "secret")
        hidden = shapely.union_all([roughened(self._dug(c)) if c.rough else self._dug(c) for c in secrets])
        whole = _solid(plain | hidden)
        self.seals = lines_of(shapely.line_merge(plain.boundary & hidden))
        self.doorways = [_across(whole, c, plan.centre(c.walk.squares[1]), c.walk.steps[0]) for c in known]
        self.mouths = [_across(whole, c, self._end(c), c.walk.steps[-1]) for c in plan.corridors if c.open_ended]
        beyond = shapely.union_all([_beyond(mouth) for mouth in self.mouths])
        self.ground = whole - beyond
        self.lines = lines_of(shapely.line_merge(whole.boundary - beyond))

    def clear_of_walls(self, room: Room, at: complex, radius: float) -> complex:
        """The nearest point that is this far from any wall, where a room's walls do not follow its squares."""
        if room.shape in ("built", "passage"):
            return at
        inside = shapely.clip_by_rect(self.ground, *Box.at(at).grown(SQUARE + radius)).buffer(-radius, quad_segs=2)
        way = lines_of(shapely.shortest_line(shapely.Point(at.real, at.imag), inside)) if inside else [[at]]
        return way[0][-1]

    def _room(self, room: Room) -> BaseGeometry:
        box = self.plan.box(room.squares)
        if room.shape == "round":
            return shapely.Point(box.centre.real, box.centre.imag).buffer(box.width / 2 + 3, quad_segs=12)
        if room.shape == "octagon":
            cut = SQUARE * (0.85 if box.width < 4 * SQUARE else 1.35)
            return _rectangle(box.grown(-cut)).buffer(cut, quad_segs=1)
        squares = covered(self.plan, room.squares)
        return rounded(squares, 0.72 * SQUARE).buffer(0.1 * SQUARE) if room.shape == "cave" else squares

    def _dug(self, corridor: Corridor) -> BaseGeometry:
        """From the middle of one room's square to the other's. An open end runs on a little, to be cut off square."""
        points = [self.plan.centre(square) for square in corridor.walk.squares]
        if len(corridor.rooms) == 1:
            points.append(
                self._end(corridor) + direction(corridor.walk.steps[-1]) * _PAST_THE_END * corridor.open_ended
            )
        if corridor.rough:
            return linestring(points).buffer(_TUNNEL / 2, quad_segs=3, cap_style="flat")
        width = _TUNNEL if corridor.kind == "secret" else SQUARE
        return linestring(points).buffer(width / 2, cap_style="flat", join_style="mitre")

    def _end(self, corridor: Corridor) -> complex:
        return self.plan.centre(corridor.walk.squares[-1]) + direction(corridor.walk.steps[-1]) * SQUARE / 2


def covered(plan: FloorPlan, squares: Iterable[Square]) -> BaseGeometry:
    boxes = rectangles([Box.at(plan.centre(square), SQUARE, SQUARE) for square in squares])
    return shapely.coverage_union_all(boxes).normalize().simplify(0)


def rounded(shape: BaseGeometry, radius: float) -> BaseGeometry:
    """With its corners rounded, both those that point out and those that point in."""
    return shape.buffer(-radius, quad_segs=4).buffer(2 * radius, quad_segs=4).buffer(-radius, quad_segs=4)


def roughened(shape: BaseGeometry) -> BaseGeometry:
    """With an edge like rock. The sway depends only on the place, so both sides of a tunnel bend together."""
    dice, rings = Dice("rock"), []
    for ring in lines_of(shape):
        points = np.array(paced(ring, 0.27 * SQUARE)[:-1])
        x, y = points.real * math.tau / SQUARE, points.imag * math.tau / SQUARE
        sway = (
            np.sin(y / 2.3 + x / 7)
            + np.sin(y / 1.3 - x / 3.1)
            + 1j * (np.sin(x / 2.1 - y / 6) + np.sin(x / 1.4 + y / 2.9))
        )
        rings.append([jittered(point, dice, _JAG) for point in (points + sway * _SWAY).tolist()])
    return area(rings)


def _rectangle(box: Box) -> BaseGeometry:
    return polygon(box.corners)


def _filleted(shape: BaseGeometry) -> BaseGeometry:
    """A tunnel widens where it meets a cave."""
    return shape.buffer(0.3 * SQUARE, quad_segs=3).buffer(-0.3 * SQUARE, quad_segs=3)


def _solid(shape: BaseGeometry) -> BaseGeometry:
    """Without the specks of rock or of floor that are left where two rough edges cross."""
    return area(ring for ring in lines_of(shape) if polygon(ring).area > SQUARE**2 / 8)


def _across(ground: BaseGeometry, corridor: Corridor, at: complex, side: str) -> Doorway:
    onward = direction(side)
    reach = onward * 1j * 0.9 * SQUARE
    spans = lines_of(shapely.line_merge(ground & linestring([at - reach, at + reach])))
    span = min(spans, key=lambda span: abs((span[0] + span[-1]) / 2 - at))
    left, right = sorted((span[0], span[-1]), key=lambda end: abs(end - (at - reach)))
    return Doorway(corridor, left, right, onward)


def _beyond(mouth: Doorway) -> BaseGeometry:
    depth = 2 * _PAST_THE_END
    return polygon(rectangle(mouth.centre + mouth.onward * depth / 2, mouth.onward, depth, 1.6 * SQUARE))
