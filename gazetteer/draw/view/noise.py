"""Smooth randomness over the plane."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from gazetteer.dice import Dice

Array = NDArray[Any]
_SIDE = 24
_NEXT_OCTAVE = 1.7 + 1.1j
"""Each octave is about twice as fine as the last, and is turned so that their grids do not line up."""


class Noise:
    """Called with an array of points, it gives values from about -1 to 1 that change over a distance of 1."""

    def __init__(self, dice: Dice) -> None:
        table = np.array([dice.uniform(-1, 1) for _ in range(_SIDE**2)]).reshape(_SIDE, _SIDE)
        self._corners = [np.roll(table, (-x, -y), axis=(0, 1)).ravel() for y in (0, 1) for x in (0, 1)]
        """The value at each of the four corners of every square. The squares repeat in both directions."""

    def __call__(self, points: Array, octaves: int = 1) -> Array:
        finer = (self._octave(points * _NEXT_OCTAVE**n + 3.7 * n) / 2**n for n in range(1, octaves))
        return sum(finer, self._octave(points))

    def _octave(self, points: Array) -> Array:
        (column, across), (row, down) = _square_and_share(points.real), _square_and_share(points.imag)
        square = (column * _SIDE + row).astype(np.intp)
        a, b, c, d = (values.take(square) for values in self._corners)
        return np.asarray((a + (b - a) * across) * (1 - down) + (c + (d - c) * across) * down)


def _square_and_share(along: Array) -> tuple[Array, Array]:
    """Which square each is in, and how far through it, eased. `np.divmod` and `%` are several times slower."""
    whole = np.floor(along)
    return whole - _SIDE * np.floor(whole / _SIDE), _eased(along - whole)


def _eased(share: Array) -> Array:
    return np.asarray(share * share * (3 - 2 * share))


def smoothstep(values: Array) -> Array:
    """0 below 0 and 1 above 1, with a smooth rise between."""
    return _eased(np.clip(values, 0, 1))
