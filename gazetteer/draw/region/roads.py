"""Roads, with each shared stretch drawn once as its best kind, and their bridges, fords and ferries."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from gazetteer.dice import Dice
from gazetteer.draw import svg
from gazetteer.draw.region.geometry import CELL, Box, Nearby, between, heading, shaken, spline, within
from gazetteer.draw.region.places import anchor, marks
from gazetteer.draw.region.symbols import Stamp, draw_stamps
from gazetteer.draw.region.view import View
from gazetteer.draw.region.waters import Waters, gate
from gazetteer.model.grid import HexId, Point
from gazetteer.model.land import WATER

KINDS = ("highway", "track", "old", "passage")
"""Best first. A passage is a ferry's way over open water."""


@dataclass(frozen=True)
class Stretch:
    """A road between two junctions or places."""

    kind: str
    points: list[Point]
    box: Box


@dataclass(frozen=True)
class Crossing:
    kind: str
    hex: HexId
    at: Point
    degrees: float


class Roads:
    def __init__(self, waters: Waters) -> None:
        self.land, self.waters = waters.land, waters

    @cached_property
    def stretches(self) -> list[Stretch]:
        land, found = self.land, []
        for kind, hexes in self._chains():
            knots = [self._node(hexes[0])]
            for a, b in pairwise(hexes):
                knots += [gate(land, land.grid.cells[a], land.grid.cells[b], 1), self._node(b)]
            for n in range(2, len(knots) - 1, 2):
                if hexes[n // 2] in self._crossed and kind != "passage":
                    knots[n] = self.waters.bend(hexes[n // 2])
                else:  # Take the kink out of a turn.
                    knots[n] = between(between(knots[n - 1], knots[n + 1]), knots[n], 0.4)
            points = spline(knots, 4)
            found.append(Stretch(kind, points, Box.round(points)))
        return found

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
            if len(ways) == 2 and len(set(ways.values())) == 1 and not marks(land.edition.hexes[cell])
        }
        for start in sorted(links, key=lambda cell: (cell in through, cell)):
            while links[start]:
                chain, kind = [start], next(iter(links[start].values()))
                while links[chain[-1]] and (len(chain) == 1 or chain[-1] in through):
                    chain.append(next(iter(links[chain[-1]])))
                    del links[chain[-2]][chain[-1]]
                    links[chain[-1]].pop(chain[-2], None)
                yield kind, chain

    def _node(self, cell: HexId) -> Point:
        x, y = anchor(self.land, cell)
        if marks(self.land.edition.hexes[cell]):
            return x, y + 6
        return shaken((x + 9, y - 2), Dice(cell, "road"), 7)

    @cached_property
    def _crossed(self) -> dict[HexId, str]:
        return {crossing.hex: crossing.kind for road in self.land.edition.roads for crossing in road.crossings}

    @cached_property
    def crossings(self) -> list[Crossing]:
        """Each stands where its road meets the river. One that a place's symbol would hide is left out."""
        ways: Nearby[Point] = Nearby()
        streams: Nearby[tuple[Point, Point]] = Nearby()
        for stretch in self.stretches:
            for point in stretch.points:
                ways.add(Box(*point, *point), point)
        for course in self.waters.courses:
            for a, b in pairwise(course.points):
                streams.add(Box(*a, *a), (between(a, b), heading(a, b)))
        found = []
        for cell, kind in self._crossed.items():
            x, y = anchor(self.land, cell)
            box = Box.at((x, y), CELL * 1.1, CELL * 1.1)
            road, river = ways.meeting(box), streams.meeting(box)
            if self.land.edition.hexes[cell].terrain == WATER:
                found.append(Crossing(kind, cell, (x - 12, y + 14), 0))
            elif road and river:
                gap, at, (dx, dy) = min((min(math.dist(at, point) for point in road), at, way) for at, way in river)
                hidden = marks(self.land.edition.hexes[cell]) and (gap > 9 or math.dist(at, (x, y)) < 34)
                if not hidden:
                    found.append(Crossing(kind, cell, at, 0 if kind == "ferry" else math.degrees(math.atan2(dx, -dy))))
        return found

    @cached_property
    def ways(self) -> Nearby[bool]:
        """Rivers and roads, which symbols and names keep off."""
        ways: Nearby[bool] = Nearby()
        for course in self.waters.courses:
            for point, width in zip(course.points, course.widths, strict=True):
                ways.add(Box.at(point, width + 3, width + 3), True)
        for stretch in self.stretches:
            for point in stretch.points:
                ways.add(Box.at(point, 5, 5), True)
        return ways

    def shown(self, view: View) -> list[Stretch]:
        return [
            stretch
            for stretch in self.stretches
            if stretch.box.grown(1).meets(view.box)
            and (stretch.kind == "highway" or not view.flat)
            and any(view.box.holds(Box(*point, *point)) for point in stretch.points)
        ]

    def crossed(self, view: View) -> list[Crossing]:
        return [] if view.flat else [c for c in self.crossings if view.box.holds(Box(*c.at, *c.at))]

    def draw(self, view: View) -> str:
        style, stretches, markup = view.style, self.shown(view), ""
        for kind in reversed(KINDS):
            lines = (
                run for s in stretches if s.kind == kind for run in within(s.points[:: 4 if view.flat else 1], view.box)
            )
            markup += style.stroke(kind, map(svg.line, lines), view.weight * (0.7 if view.flat else 1))
        for crossing in self.crossed(view):
            stamp = Stamp(style.symbol(crossing.kind), (0, 0), style.pen("crossing"), view.weight)
            place = f"translate({crossing.at[0]:.1f} {crossing.at[1]:.1f}) rotate({crossing.degrees:.0f})"
            markup += svg.tag("g", draw_stamps([stamp]), transform=place)
        return markup
