"""The scale and the frame of a plan's drawing, whose origin is the middle of the sheet."""

from collections.abc import Iterable

from gazetteer.model.geometry import clamp
from gazetteer.model.plan import EAST, SOUTH

INCH = 40
"""Drawing units to an inch of the sheet."""
HALF_WIDTH, HALF_HEIGHT = EAST * INCH, SOUTH * INCH


def scaled(line: Iterable[complex]) -> list[complex]:
    """From inches to drawing units."""
    return [point * INCH for point in line]


def within(at: complex, margin: float = 0) -> bool:
    return abs(at.real) <= HALF_WIDTH - margin and abs(at.imag) <= HALF_HEIGHT - margin


def inside(at: complex, margin: complex = 0) -> complex:
    """The nearest point within the frame. A `margin` of `3 + 5j` keeps 3 from the sides, and 5 from top and bottom."""
    corner = complex(HALF_WIDTH, HALF_HEIGHT) - margin
    return clamp(at, -corner, corner)
