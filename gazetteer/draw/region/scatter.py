"""Each terrain's symbols, scattered over its hexes and kept clear of water, roads, places and lettering."""

import math
from collections.abc import Collection, Iterator

from gazetteer.dice import Dice
from gazetteer.draw.region.geometry import CELL, Box, Nearby
from gazetteer.draw.region.roads import Roads
from gazetteer.draw.region.style import Cover, Style
from gazetteer.draw.region.symbols import Stamp, draw_stamps
from gazetteer.draw.region.view import View
from gazetteer.draw.region.window import Place
from gazetteer.model.grid import HexId, Point
from gazetteer.model.land import WATER

_SIZES = (0.85, 0.92, 1, 1, 1.08, 1.16)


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

    def draw(self, view: View, room: Nearby[Box], only: Collection[HexId] = ()) -> str:
        """`room` is what lettering and places have taken. With `only`, the other hexes are left plain."""
        zoom, stamps = 1.2 if view.cell_mm < 10 else 0.8 if view.cell_mm > 20 else 1, []
        for place in view.window.places(1):
            if only and self.land.hexes.get(place) not in only:
                continue
            if (terrain := self.land.terrain.get(place)) and view.box.meets(
                Box.at(self.land.centres[place], CELL, CELL)
            ):
                cover = view.style.cover(terrain, view.families(terrain))
                if (place, zoom) not in self._sown:
                    self._sown[place, zoom] = list(self._sow(view.style, cover, place, zoom))
                here = [fit for stamp in self._sown[place, zoom] if (fit := self._squeeze(stamp, place, room))]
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

    def _squeeze(self, stamp: Stamp, place: Place, room: Nearby[Box]) -> Stamp | None:
        """A mountain or a hill can shrink to find room; a tuft of grass cannot."""
        fit = self._fit(stamp, place, room)
        if fit or stamp.symbol.width < 36:
            return fit
        return self._fit(stamp._replace(scale=stamp.scale * 0.62), place, room)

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
        if self.roads.ways.meeting(Box.at(stamp.at, box.width * 0.85, box.height * 0.85)):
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
