"""The table and what covers it. A position is a complex number: east is real, and north imaginary."""

import cmath
import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from gazetteer.model.battlefield import Spot


def spot(place: complex) -> Spot:
    return round(place.real), round(place.imag)


def snap(place: complex) -> complex:
    """To the nearest inch."""
    return complex(round(place.real), round(place.imag))


def bearing_of(step: complex) -> int:
    """The bearing of a line, which is the same from either end: 0 to 179."""
    return round(90 - math.degrees(cmath.phase(step))) % 180


def length_of(line: Sequence[complex]) -> float:
    return sum([abs(b - a) for a, b in pairwise(line)])


def meetings(line: Sequence[complex], others: Iterable[Sequence[complex]]) -> list[tuple[complex, complex]]:
    """Where other lines cross this one, each with this one's direction there."""
    found = {}
    for c, d in (leg for other in others for leg in pairwise(other)):
        for a, b in pairwise(line):
            start, end = (c - a) / (b - a), (d - a) / (b - a)
            if start.imag * end.imag <= 0 and start.imag != end.imag:
                along = start.real + (end.real - start.real) * start.imag / (start.imag - end.imag)
                if 0 <= along <= 1:
                    found[snap(a + (b - a) * along)] = b - a
    return list(found.items())


class Cover:
    """Ground that is taken, as discs and as bands with round ends."""

    def __init__(self) -> None:
        self.discs: list[tuple[complex, float]] = []
        self.bands: list[tuple[complex, complex, float, float]] = []

    def add_line(self, line: Sequence[complex], reach: float) -> None:
        for a, b in pairwise(line):
            if length := abs(b - a):
                self.bands.append((a, length / (b - a), length, reach))

    def room(self, place: complex, most: float, least: float = -math.inf) -> float:
        """How far it is to the nearest thing, up to `most`. The search stops once that is known to be under `least`."""
        for centre, reach in self.discs:
            if (gap := abs(place - centre) - reach) < most:
                if gap < least:
                    return gap
                most = gap
        for start, turn, length, reach in self.bands:
            seen = (place - start) * turn
            along = seen.real
            if (gap := abs(seen if along < 0 else seen - length if along > length else seen.imag) - reach) < most:
                if gap < least:
                    return gap
                most = gap
        return most


class Board:
    """A table's measures, and where the hex's sides fall on it. `hub` is where rivers and roads meet."""

    def __init__(self, width: int, depth: int, drift: complex) -> None:
        self.width, self.depth = width, depth
        self.short, self.long = min(width, depth), max(width, depth)
        self.hub = snap(complex(width * (0.5 + drift.real), depth * (0.5 + drift.imag)))

    def edge(self, bearing: float) -> complex:
        """The compass is stretched to fit the table, so that north-east is its corner."""
        east, north = math.sin(math.radians(bearing)), math.cos(math.radians(bearing))
        reach = 2 * max(abs(east), abs(north))
        return complex(self.width * (0.5 + east / reach), self.depth * (0.5 + north / reach))

    def towards(self, bearing: float, share: float) -> complex:
        """The inch mark that lies this share of the way from the hub to the edge."""
        return snap(self.hub + (self.edge(bearing) - self.hub) * share)

    def clamp(self, place: complex) -> complex:
        """The nearest inch mark on the table."""
        return complex(min(max(round(place.real), 0), self.width), min(max(round(place.imag), 0), self.depth))
