"""Each terrain's symbols, scattered over its hexes and kept clear of water, roads, places and lettering."""

from collections.abc import Iterator, Sequence

from gazetteer.dice import Dice
from gazetteer.draw.geometry import Box, BoxIndex, rectangles
from gazetteer.draw.region.land import CELL
from gazetteer.draw.region.roads import Roads
from gazetteer.draw.region.style import MapStyle, TerrainStyle
from gazetteer.draw.region.view import View
from gazetteer.draw.symbols import Stamp, Symbol, draw_stamps
from gazetteer.model.grid import ColumnRow
from gazetteer.model.land import WATER

Candidate = tuple[ColumnRow, Stamp]
_SHRINKABLE = 36
"""A symbol this wide, such as a mountain, is tried again smaller if it does not fit."""
_GAPS = (-38 - 2j, 39 - 2j, -29 - 20j, 30 - 20j, -19 + 30j, 19 + 30j, 36j, 0j)
"""Where a crowded hex may still have room, from its centre."""
_FEWEST = 3
_TRIES = ((1, 1), (0.86, 1), (0.72, 1), (0.8, 0.7))
"""A symbol that would leave its hex is tried at these shares of its distance from the middle and its size."""
_SIZES = (0.85, 0.92, 1, 1, 1.08, 1.16)


def terrain_stamp(
    style: MapStyle, cover: TerrainStyle, name: str, at: complex, scale: float, flipped: bool = False
) -> Stamp:
    """Shadows all fall one way, so a symbol with one is never flipped."""
    symbol = style.symbol(name)
    pen = style.pen("wave" if cover is style.map.terrains[WATER] else "terrain", cover.body, cover.accent)
    return Stamp(symbol, at, pen, scale, flipped and "shade" not in symbol.parts)


class Scatter:
    """Symbols stand on an uneven lattice, drawn in from the sides of each hex so that the grid stays clear."""

    def __init__(self, roads: Roads) -> None:
        self.land, self.waters, self.roads = roads.land, roads.waters, roads
        self._lattices: dict[tuple[ColumnRow, float], list[Stamp]] = {}

    def draw(self, view: View, room: BoxIndex[Box]) -> str:
        """`room` is what lettering and places have taken."""
        land, zoom = self.land, 1.2 if view.cell_mm < 10 else 0.8 if view.cell_mm > 20 else 1
        covers = {
            place: view.style.cover(terrain, view.families(terrain))
            for place in view.window.places(1)
            if (terrain := land.terrain.get(place)) and view.box.meets(Box.at(land.centres[place], CELL, CELL))
        }
        for place in covers:
            if (place, zoom) not in self._lattices:
                self._lattices[place, zoom] = list(self._lattice(view.style, covers[place], place, zoom))
        fitted, left = self._fit([(place, stamp) for place in covers for stamp in self._lattices[place, zoom]], room)
        smaller = [(p, s._replace(scale=s.scale * 0.62)) for p, s in left if s.symbol.width >= _SHRINKABLE]
        stamps: dict[ColumnRow, list[Stamp]] = {place: [] for place in covers}
        for place, stamp in fitted + self._fit(smaller, room)[0]:
            stamps[place].append(stamp)

        crowded = (p for p in covers if len(stamps[p]) < _FEWEST and land.terrain[p] != WATER and p in land.hexes)
        fillers = [(place, s) for place in crowded for s in self._fillers(view.style, covers[place], place, zoom)]
        for place, stamp in self._fit(fillers, room)[0]:
            if len(stamps[place]) < _FEWEST and not any(stamp.box.meets(other.box) for other in stamps[place]):
                stamps[place].append(stamp)
        return draw_stamps(stamp for here in stamps.values() for stamp in here if stamp.box.meets(view.box))

    def _lattice(self, style: MapStyle, cover: TerrainStyle, place: ColumnRow, zoom: float) -> Iterator[Stamp]:
        dice, centre = Dice(place, self.land.terrain[place], "scatter"), self.land.centres[place]
        symbols = {name: style.symbol(name) for name in cover.symbols}
        across = cover.spacing * zoom * 0.92
        down, phase = across * 0.7, dice.pick((0, 0.5))
        for row in range(-int(40 / down + 0.5), int(46 / down) + 1):
            for column in range(-int(58 / across) - 1, int(58 / across) + 1):
                x, y = column + (row / 2 + phase) % 1 + dice.uniform(-0.18, 0.18), row + dice.uniform(-0.18, 0.18)
                if not self.land.holds(x * across * 0.9, y * down * 0.9):
                    continue
                shift, scale = complex(x * across, y * down + 4), dice.pick(_SIZES) * zoom
                name, flipped = dice.pick(cover.symbols), dice.chance(3)
                symbol = symbols[name]
                for pull, shrink in _TRIES if symbol.width >= _SHRINKABLE else _TRIES[:-1]:
                    if self._is_within(shift * pull, symbol, scale * shrink):
                        yield terrain_stamp(style, cover, name, centre + shift * pull, scale * shrink, flipped)
                        break

    def _is_within(self, shift: complex, symbol: Symbol, scale: float) -> bool:
        """Whether a symbol this far from a hex's middle lies in it. The empty corners of its box may stray."""
        x, y = abs(shift.real), abs(shift.imag)
        wide, tall = symbol.width * scale / 2 + 1, symbol.height * scale / 2 + 1
        return self.land.holds(x + wide, y + tall * 0.4) and self.land.holds(x + wide * 0.4, y + tall)

    def _fillers(self, style: MapStyle, cover: TerrainStyle, place: ColumnRow, zoom: float) -> Iterator[Stamp]:
        """Small symbols by which a crowded hex can still show its terrain."""
        name, gaps = cover.symbols[0], Dice(place, self.land.terrain[place], "gaps").shuffled(_GAPS)
        symbol, centre = style.symbol(name), self.land.centres[place]
        for size in (26, 18):
            scale = min(0.8 * zoom, size / max(symbol.width, symbol.height))
            stamp = terrain_stamp(style, cover, name, centre, scale)
            yield from (stamp._replace(at=centre + gap) for gap in gaps)

    def _fit(self, candidates: Sequence[Candidate], room: BoxIndex[Box]) -> tuple[list[Candidate], list[Candidate]]:
        """Those that fit, moved a little where that clears the lettering; and those that do not."""
        cleared = ((self.land.centres[place], _clear_of(stamp, room)) for place, stamp in candidates)
        moved = {n: s for n, (at, s) in enumerate(cleared) if s and self._is_within(s.at - at, s.symbol, s.scale)}
        points = [stamp.at for stamp in moved.values()]
        sizes = [(stamp.symbol.width * stamp.scale, stamp.symbol.height * stamp.scale) for stamp in moved.values()]
        afloat = [self.land.terrain[candidates[n][0]] == WATER for n in moved]
        cores = rectangles(
            [Box.at(at, wide * 0.85, tall * 0.85) for at, (wide, tall) in zip(points, sizes, strict=True)]
        )
        on_a_way = set(self.roads.ways.query(cores)[0].tolist())
        reaches = [34 if wave else max(size) / 2 + 2 for wave, size in zip(afloat, sizes, strict=True)]
        wet, near = self.waters.wet(points), self.waters.near_shore(points, reaches)
        fits = {n: moved[n] for i, n in enumerate(moved) if i not in on_a_way and wet[i] == afloat[i] and not near[i]}
        rest = [candidate for n, candidate in enumerate(candidates) if n not in fits]
        return [(candidates[n][0], stamp) for n, stamp in fits.items()], rest


def _clear_of(stamp: Stamp, room: BoxIndex[Box]) -> Stamp | None:
    """The stamp, moved by less than half its height if it must be. None if that is not enough."""
    if not (near := room.meeting(box := stamp.box)):
        return stamp
    other = near[0]
    moves = (
        (other.bottom - box.top) * 1j,
        other.right - box.left,
        other.left - box.right,
        (other.top - box.bottom) * 1j,
    )
    move = min(moves, key=abs)
    stamp = stamp._replace(at=stamp.at + move * 1.02)
    return None if abs(move) > box.height * 0.45 or room.meeting(stamp.box) else stamp
