"""Roads, with each shared stretch drawn once as its best kind, and their bridges, fords and ferries."""

import cmath
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import shapely

from gazetteer.dice import Dice
from gazetteer.draw import svg
from gazetteer.draw.geometry import Box, BoxIndex, clip, jittered, lines_of, rectangles
from gazetteer.draw.region.land import CELL
from gazetteer.draw.region.places import anchor, symbol_names
from gazetteer.draw.region.view import View
from gazetteer.draw.region.waters import Waters, side_point
from gazetteer.draw.symbols import Stamp, draw_stamps
from gazetteer.model.geometry import between, spline, unit
from gazetteer.model.grid import HexId
from gazetteer.model.land import WATER, exits_of

KINDS = ("highway", "track", "old", "passage")
"""Best first. A passage is a ferry's way over open water."""
_STEPS = 4
"""Points of a road's line from the middle of a hex to its side."""


@dataclass(frozen=True)
class Stretch:
    """A road between two junctions or places."""

    kind: str
    points: list[complex]
    box: Box


@dataclass(frozen=True)
class CrossingSymbol:
    kind: str
    hex: HexId
    at: complex
    degrees: float


class Roads:
    def __init__(self, waters: Waters) -> None:
        self.land, self.waters = waters.land, waters

    @cached_property
    def stretches(self) -> list[Stretch]:
        lines = ((kind, self.line(hexes, by_crossings=kind != "passage")) for kind, hexes in self._chains())
        return [Stretch(kind, points, Box.around(points)) for kind, points in (*lines, *self._loose_ends())]

    def _loose_ends(self) -> Iterator[tuple[str, list[complex]]]:
        """Roads that players have seen within a hex, and not beyond. Each stops at the side of the hex."""
        edition = self.land.edition
        known = {(way.hex, way.toward) for way in exits_of(edition.roads)}
        ends: defaultdict[tuple[HexId, str], list[HexId]] = defaultdict(list)
        for way in edition.road_exits:
            if (way.hex, way.toward) not in known:
                ends[way.hex, "passage" if edition.hexes[way.hex].terrain == WATER else way.kind].append(way.toward)
        for (cell, kind), beyond in ends.items():
            if len(beyond) == 2 and not symbol_names(edition.hexes[cell]):
                yield kind, self.line((beyond[0], cell, beyond[1]))[_STEPS:-_STEPS]
            else:
                yield from ((kind, self.line((cell, other))[:-_STEPS]) for other in beyond)

    def line(self, hexes: Sequence[HexId], *, by_crossings: bool = True) -> list[complex]:
        """The curve that a road takes through some hexes. It meets a river where it has a crossing."""
        land, knots = self.land, [self._node(hexes[0])]
        for a, b in pairwise(hexes):
            knots += [side_point(land, land.grid.cells[a], land.grid.cells[b], 1), self._node(b)]
        for n in range(2, len(knots) - 1, 2):
            if hexes[n // 2] in self._crossed and by_crossings:
                knots[n] = self.waters.bend(hexes[n // 2])
            else:  # Take the kink out of a turn.
                knots[n] = between(between(knots[n - 1], knots[n + 1]), knots[n], 0.4)
        return spline(knots, _STEPS)

    def _chains(self) -> Iterator[tuple[str, list[HexId]]]:
        land = self.land
        links: defaultdict[HexId, dict[HexId, str]] = defaultdict(dict)
        for road in sorted(land.edition.roads, key=lambda road: KINDS.index(road.kind)):
            for a, b in pairwise(road.hexes):
                wet = WATER in (land.terrain[land.grid.cells[a]], land.terrain[land.grid.cells[b]])
                links[b][a] = links[a].setdefault(b, "passage" if wet else road.kind)
        through = {
            cell
            for cell, ways in links.items()
            if len(ways) == 2 and len(set(ways.values())) == 1 and not symbol_names(land.edition.hexes[cell])
        }
        for start in sorted(links, key=lambda cell: (cell in through, cell)):
            while links[start]:
                chain, kind = [start], next(iter(links[start].values()))
                while links[chain[-1]] and (len(chain) == 1 or chain[-1] in through):
                    chain.append(next(iter(links[chain[-1]])))
                    del links[chain[-2]][chain[-1]]
                    links[chain[-1]].pop(chain[-2], None)
                yield kind, chain

    def _node(self, cell: HexId) -> complex:
        at = anchor(self.land, cell)
        if symbol_names(self.land.edition.hexes[cell]):
            return at + 6j
        return jittered(at + 9 - 2j, Dice(cell, "road"), 7)

    @cached_property
    def _crossed(self) -> dict[HexId, str]:
        return {crossing.hex: crossing.kind for road in self.land.edition.roads for crossing in road.crossings}

    @cached_property
    def crossings(self) -> list[CrossingSymbol]:
        """Each stands where its road meets the river. One that a place's symbol would hide is left out."""
        ways: BoxIndex[complex] = BoxIndex()
        streams: BoxIndex[tuple[complex, complex]] = BoxIndex()
        for stretch in self.stretches:
            for point in stretch.points:
                ways.add(Box.at(point), point)
        for course in self.waters.courses:
            for a, b in pairwise(course.points):
                streams.add(Box.at(a), (between(a, b), unit(b - a)))
        found = []
        for cell, kind in self._crossed.items():
            middle = anchor(self.land, cell)
            box = Box.at(middle, CELL * 1.1, CELL * 1.1)
            road, river = ways.meeting(box), streams.meeting(box)
            if self.land.edition.hexes[cell].terrain == WATER:
                found.append(CrossingSymbol(kind, cell, middle - 12 + 14j, 0))
            elif road and river:
                gaps = [min(abs(at - point) for point in road) for at, _ in river]
                at, way = river[gaps.index(gap := min(gaps))]
                hidden = symbol_names(self.land.edition.hexes[cell]) and (gap > 9 or abs(at - middle) < 34)
                if not hidden:
                    found.append(
                        CrossingSymbol(kind, cell, at, 0 if kind == "ferry" else math.degrees(cmath.phase(way * 1j)))
                    )
        return found

    @cached_property
    def ways(self) -> shapely.STRtree:
        """Small boxes along every river, road and shore, which symbols and names keep off."""
        rivers = (zip(course.points, course.widths, strict=True) for course in self.waters.courses)
        boxes = [Box.at(point, width + 3, width + 3) for river in rivers for point, width in river]
        boxes += (Box.at(point, 5, 5) for stretch in self.stretches for point in stretch.points)
        boxes += (Box.at(point, 4, 4) for shore in lines_of(self.waters.surface) for point in shore)
        return shapely.STRtree(rectangles(boxes))

    def shown(self, view: View) -> list[Stretch]:
        return [
            stretch
            for stretch in self.stretches
            if stretch.box.grown(1).meets(view.box)
            and (stretch.kind == "highway" or not view.flat)
            and any(view.box.holds(Box.at(point)) for point in stretch.points)
        ]

    def crossed(self, view: View) -> list[CrossingSymbol]:
        return [] if view.flat else [c for c in self.crossings if view.box.holds(Box.at(c.at))]

    def draw(self, view: View) -> str:
        style, stretches, markup = view.style, self.shown(view), ""
        for kind in reversed(KINDS):
            lines = clip((s.points[:: 4 if view.flat else 1] for s in stretches if s.kind == kind), view.reach)
            markup += style.stroke(kind, map(svg.line, lines), view.weight * (0.7 if view.flat else 1))
        for crossing in self.crossed(view):
            stamp = Stamp(style.symbol(crossing.kind), 0, style.pen("crossing"), view.weight)
            place = f"translate({svg.xy(crossing.at)}) rotate({crossing.degrees:.0f})"
            markup += svg.tag("g", draw_stamps([stamp]), transform=place)
        return markup
