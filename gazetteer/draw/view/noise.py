"""Smooth randomness over the plane."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from gazetteer.dice import Dice

Array = NDArray[Any]
_SIDE = 32
"""A power of two."""
_NEXT_OCTAVE = 1.7 + 1.1j
"""Each octave is about twice as fine as the last, and is turned so that their grids do not line up."""


class Noise:
    """Called with an array of points, it gives values from about -1 to 1 that change over a distance of 1."""

    def __init__(self, dice: Dice) -> None:
        table = np.array([dice.uniform(-1, 1) for _ in range(_SIDE**2)]).reshape(_SIDE, _SIDE)
        a, b, c, d = (np.roll(table, (-x, -y), axis=(0, 1)).ravel() for y in (0, 1) for x in (0, 1))
        self._terms = np.array([a, b - a, c - a, a - b - c + d])
        """What it takes to blend the values at the four corners of each square. The squares repeat both ways."""

    def __call__(self, points: Array, octaves: int = 1) -> Array:
        finer = (self._octave(points * _NEXT_OCTAVE**n + 3.7 * n) / 2**n for n in range(1, octaves))
        return sum(finer, self._octave(points))

    def _octave(self, points: Array) -> Array:
        xy = np.array([points.real, points.imag])
        whole = np.floor(xy)
        (column, row), (across, down) = whole.astype(np.intp) & (_SIDE - 1), _eased(xy - whole)
        start, rightward, downward, twist = self._terms.take(column * _SIDE + row, axis=1)
        return np.asarray(start + rightward * across + (downward + twist * across) * down)


def _eased(share: Array) -> Array:
    return np.asarray(share * share * (3 - 2 * share))


def smoothstep(values: Array) -> Array:
    """0 below 0 and 1 above 1, with a smooth rise between."""
    return _eased(np.clip(values, 0, 1))
