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
        self._table = np.array([dice.uniform(-1, 1) for _ in range(_SIDE**2)]).reshape(_SIDE, _SIDE)

    def __call__(self, points: Array, octaves: int = 1) -> Array:
        return np.sum([self._octave(points * _NEXT_OCTAVE**n + 3.7 * n) / 2**n for n in range(octaves)], axis=0)  # type: ignore[no-any-return]

    def _octave(self, points: Array) -> Array:
        (column, across), (row, down) = np.divmod(points.real, 1), np.divmod(points.imag, 1)
        across, down = smoothstep(across), smoothstep(down)
        a, b, c, d = (
            self._table[(column.astype(int) + x) % _SIDE, (row.astype(int) + y) % _SIDE] for y in (0, 1) for x in (0, 1)
        )
        return np.asarray((a + (b - a) * across) * (1 - down) + (c + (d - c) * across) * down)


def smoothstep(values: Array) -> Array:
    """0 below 0 and 1 above 1, with a smooth rise between."""
    share = np.clip(values, 0, 1)
    return np.asarray(share * share * (3 - 2 * share))
