"""The table and what covers it. A position is a complex number: east is real, and north imaginary."""

import math

from gazetteer.model.battlefield import TablePoint
from gazetteer.model.geometry import Line, bearing_of, clamp, nearest, toward


def table_point(place: complex) -> TablePoint:
    return round(place.real), round(place.imag)


def snap(place: complex) -> complex:
    """To the nearest inch."""
    return complex(round(place.real), round(place.imag))


def axis_of(step: complex) -> int:
    """The bearing of a line, which is the same from either end: 0 to 179."""
    return round(bearing_of(step.conjugate())) % 180


class Obstacles:
    """Ground that is taken: discs, and lines that reach some way to each side."""

    def __init__(self) -> None:
        self.discs: list[tuple[complex, float]] = []
        self.lines: list[tuple[Line, float]] = []

    def room(self, place: complex, most: float, least: float = -math.inf) -> float:
        """How far it is to the nearest thing, up to `most`. The search stops once that is known to be under `least`."""
        for centre, reach in self.discs:
            if (gap := abs(place - centre) - reach) < most:
                if gap < least:
                    return gap
                most = gap
        for line, reach in self.lines:
            if (most := min(most, nearest(place, [line]).gap - reach)) < least:
                break
        return most


class Board:
    """A table's measures, and where the hex's sides fall on it. `hub` is where rivers and roads meet."""

    def __init__(self, width: int, depth: int, drift: complex) -> None:
        self.width, self.depth = width, depth
        self.short, self.long = min(width, depth), max(width, depth)
        self.hub = snap(complex(width * (0.5 + drift.real), depth * (0.5 + drift.imag)))

    def edge(self, bearing: float) -> complex:
        """The compass is stretched to fit the table, so that north-east is its corner."""
        way = toward(bearing)
        reach = 2 * max(abs(way.real), abs(way.imag))
        return complex(self.width * (0.5 + way.real / reach), self.depth * (0.5 - way.imag / reach))

    def towards(self, bearing: float, share: float) -> complex:
        """The whole-inch point that lies this share of the way from the hub to the edge."""
        return snap(self.hub + (self.edge(bearing) - self.hub) * share)

    def clamp(self, place: complex) -> complex:
        """The nearest whole-inch point on the table."""
        return clamp(snap(place), 0, complex(self.width, self.depth))
