"""The ground: washes of colour that run into each other, each terrain's scattered symbols, and the grid."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from gazetteer.dice import Dice
from gazetteer.draw import svg
from gazetteer.draw.region.geometry import CELL, Box, Nearby
from gazetteer.draw.region.roads import Roads
from gazetteer.draw.region.style import Cover, Style
from gazetteer.draw.region.symbols import Stamp, draw_stamps
from gazetteer.draw.region.view import View
from gazetteer.draw.region.window import Place
from gazetteer.model.grid import Point
from gazetteer.model.land import WATER

_SIZES = (0.85, 0.92, 1, 1, 1.08, 1.16)


def wash(view: View) -> str:
    """Blank country stays the colour of the paper."""
    style = view.style
    groups: defaultdict[str, list[Place]] = defaultdict(list)
    for place in view.surroundings:
        if (terrain := view.land.terrain[place]) and terrain != WATER:
            families = view.families(terrain)
            name = style.map.families[style.family(families)].flat if view.flat else style.cover(terrain, families).wash
            groups[style.colour(name)].append(place)
    paper = style.colour("paper")
    markup = svg.path([view.box.grown(1).outline()], paper)
    for colour in sorted(groups.keys() - {paper}):
        loops = ([knot.at for knot in loop] for loop in view.land.outlines(groups[colour]))
        if view.flat:
            markup += svg.path((svg.line(loop, closed=True) for loop in loops), colour, colour, 30)
        else:
            shapes = (svg.curve(loop, closed=True) for loop in loops)
            markup += svg.path(shapes, colour, colour, 24, stroke_opacity=1 - style.map.blend)
    return markup


def grid_lines(view: View) -> str:
    """Each side once."""
    land, lines = view.land, []
    shown = {land.grid.cells[cell] for cell in view.hexes}
    for place in sorted(shown):
        corners = land.corners(place)
        drawn = [other not in shown or other < place for other in land.round(place)]
        order = [(n - 2) % len(corners) for n in range(len(corners))]
        for sides in _together(order, drawn):
            lines.append(svg.line([corners[sides[0]], *(corners[(n + 1) % len(corners)] for n in sides)]))
    return view.style.stroke("grid", lines, view.weight)


def _together(order: list[int], drawn: list[bool]) -> list[list[int]]:
    groups: list[list[int]] = [[]]
    for n in order:
        groups[-1].append(n) if drawn[n] else groups.append([])
    return [group for group in groups if group]


def voids(view: View) -> str:
    """Blot out the cells that a GM's own map lacks."""
    land, colour = view.land, view.style.colour("void")
    lacking = {place for place in view.window.places() if place not in land.hexes}
    if not lacking:
        return ""
    places = (place for place in view.window.places(1) if place not in land.hexes)
    return svg.path((svg.line(land.corners(place), closed=True) for place in places), colour, colour)


def terrain_stamp(style: Style, cover: Cover, name: str, at: Point, scale: float, flipped: bool = False) -> Stamp:
    """Shadows all fall one way, so a symbol with one is never flipped."""
    symbol = style.symbol(name)
    pen = style.pen("wave" if cover is style.map.terrains[WATER] else "terrain", cover.body, cover.accent)
    return Stamp(symbol, at, pen, scale, flipped and "shade" not in symbol.parts)


class Scatter:
    """Symbols stand on a shaken lattice that runs on from hex to hex, so that a forest shows no seams."""

    def __init__(self, roads: Roads) -> None:
        self.land, self.waters, self.roads = roads.land, roads.waters, roads
        self._sown: dict[tuple[Place, float], list[Stamp]] = {}

    @cached_property
    def ways(self) -> Nearby[bool]:
        """Rivers and roads, which symbols and names keep off."""
        ways: Nearby[bool] = Nearby()
        for course in self.waters.courses:
            for point, width in zip(course.points, course.widths, strict=True):
                ways.add(Box.at(point, width + 3, width + 3), True)
        for stretch in self.roads.stretches:
            for point in stretch.points:
                ways.add(Box.at(point, 5, 5), True)
        return ways

    def draw(self, view: View, taken: Iterable[Box]) -> str:
        """`taken` is the room that lettering and places need."""
        room: Nearby[Box] = Nearby()
        for box in taken:
            room.add(box, box)
        zoom, stamps = 1.2 if view.cell_mm < 10 else 0.8 if view.cell_mm > 20 else 1, []
        for place in view.window.places(1):
            if (terrain := self.land.terrain.get(place)) and view.box.meets(
                Box.at(self.land.centres[place], CELL, CELL)
            ):
                cover = view.style.cover(terrain, view.families(terrain))
                if (place, zoom) not in self._sown:
                    self._sown[place, zoom] = list(self._sow(view.style, cover, place, zoom))
                here = [fit for stamp in self._sown[place, zoom] if (fit := self._fit(stamp, place, room))]
                if len(here) < 3 and terrain != WATER and place in self.land.hexes:
                    self._fill_in(here, view.style, cover, place, room, zoom)
                stamps += [stamp for stamp in here if stamp.box.meets(view.box)]
        return draw_stamps(stamps)

    def _sow(self, style: Style, cover: Cover, place: Place, zoom: float) -> Iterator[Stamp]:
        dice, (x, y) = Dice(place, self.land.terrain[place], "scatter"), self.land.centres[place]
        across = cover.spacing * zoom
        down = across * 0.72
        for row in range(math.floor((y - 50) / down), math.ceil((y + 50) / down)):
            for column in range(math.floor((x - 58) / across), math.ceil((x + 58) / across)):
                px, py = (column + row % 2 / 2) * across, row * down + 0.01
                if self.land.holds((px - x) * 1.0001 + 0.01, py - y):
                    at = px + dice.uniform(-0.22, 0.22) * across, py + dice.uniform(-0.22, 0.22) * down
                    scale = dice.pick(_SIZES) * zoom
                    yield terrain_stamp(style, cover, dice.pick(cover.symbols), at, scale, dice.chance(3))

    def _fit(self, stamp: Stamp, place: Place, room: Nearby[Box]) -> Stamp | None:
        """The stamp, moved a little if that clears the lettering; or None if there is no room for it."""
        box = stamp.box
        if near := room.meeting(box):
            other = near[0]
            moves = (
                (0, other.bottom - box.top),
                (other.right - box.left, 0),
                (other.left - box.right, 0),
                (0, other.top - box.bottom),
            )
            x, y = min(moves, key=lambda move: abs(sum(move)))
            stamp = stamp._replace(at=(stamp.at[0] + x * 1.02, stamp.at[1] + y * 1.02))
            if abs(x + y) > box.height * 0.45 or room.meeting(box := stamp.box):
                return None
        if self.ways.meeting(Box.at(stamp.at, box.width * 0.85, box.height * 0.85)):
            return None
        depth, reach = self.waters.depth(stamp.at, 40), max(box.width, box.height) / 2 + 2
        if depth is not None and (depth < 34 if self.land.terrain[place] == WATER else depth > -reach):
            return None
        return stamp

    def _fill_in(
        self, here: list[Stamp], style: Style, cover: Cover, place: Place, room: Nearby[Box], zoom: float
    ) -> None:
        """A crowded hex still shows its terrain, with smaller symbols wherever they fit."""
        dice, (x, y) = Dice(place, self.land.terrain[place], "gaps"), self.land.centres[place]
        for dx, dy in dice.shuffled(((-37, -6), (37, -6), (-26, -24), (27, -24), (-22, 30), (22, 32), (0, 36), (0, 0))):
            stamp = terrain_stamp(style, cover, cover.symbols[0], (x + dx, y + dy), 0.72 * zoom)
            fit = self._fit(stamp, place, room) if len(here) < 3 else None
            if fit and not any(fit.box.meets(other.box) for other in here):
                here.append(fit)
