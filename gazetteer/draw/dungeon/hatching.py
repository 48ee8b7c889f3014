"""The rock outside the walls: small patches of parallel strokes, each at its own angle.

One tile of patches is worked out once and repeated. A map only picks the patches that lie near its walls.
"""

import math
from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from gazetteer.dice import Dice
from gazetteer.draw.dungeon.plan import SQUARE
from gazetteer.draw.geometry import Box, coordinates, jittered, lines_of, linestrings
from gazetteer.model.geometry import heading

DEPTH = 0.55 * SQUARE
"""How far from a wall the middle of a patch may lie."""
_PATCHES, _PITCH = 12, 0.45 * SQUARE
"""Along one side of the tile, and from one patch to the next."""
_TILE = round(_PATCHES * _PITCH)
_SPACING = 4.7


@dataclass(frozen=True)
class _Tile:
    """For each patch: its middle, and its strokes as path data that starts from there."""

    middles: NDArray[np.complex128]
    strokes: list[str]


def hatching(near: BaseGeometry, window: Box) -> list[str]:
    """Path data for each patch whose middle is in both."""
    tile = _tile()
    across, down = (range(int(low // _TILE) - 1, int(high // _TILE) + 1) for low, high in (window[::2], window[1::2]))
    corners = np.array([complex(x, y) * _TILE for y in down for x in across])
    middles = (corners[:, None] + tile.middles).ravel()
    kept = np.flatnonzero(shapely.contains_xy(shapely.clip_by_rect(near, *window), middles.real, middles.imag))
    return [f"M{middles[n].real:.0f} {middles[n].imag:.0f}{tile.strokes[n % len(tile.strokes)]}" for n in kept]


@cache
def _tile() -> _Tile:
    dice = Dice("hatching")
    places = list(product(range(_PATCHES), repeat=2))
    middles = [_whole(jittered(complex(x + y % 2 / 2, y) * _PITCH, dice, _PITCH / 5)) for x, y in places]
    with_neighbours = [at + complex(x, y) * _TILE for x, y in product((0, -1, 1), repeat=2) for at in middles]
    cells = shapely.get_parts(shapely.voronoi_polygons(shapely.multipoints(coordinates(with_neighbours)), ordered=True))
    # Patches that touch are a third of a half-turn apart, give or take, so that none runs into the next.
    angles = [((x - y // 2 - y) % 3 + dice.uniform(-0.3, 0.3)) * math.pi / 3 + 0.4 for x, y in places]
    rules = [_parallels(at, heading(angle)) for at, angle in zip(middles, angles, strict=True)]
    patches = shapely.intersection(cells[: len(middles)], np.array(rules))
    return _Tile(np.array(middles), [_strokes(at, patch) for at, patch in zip(middles, patches, strict=True)])


def _parallels(at: complex, along: complex) -> BaseGeometry:
    return linestrings([at + along * complex(end, (n - 1.5) * _SPACING) for end in (-_PITCH, _PITCH)] for n in range(4))


def _strokes(start: complex, patch: BaseGeometry) -> str:
    data = ""
    for line in lines_of(patch):
        a, b = _whole(line[0]), _whole(line[-1])
        if abs(b - a) > 3:
            data += f"m{(a - start).real:.0f} {(a - start).imag:.0f} {(b - a).real:.0f} {(b - a).imag:.0f}"
            start = b
    return data.replace(" -", "-")


def _whole(point: complex) -> complex:
    """Whole numbers take half the room in a PDF, and the slight wobble looks drawn by hand."""
    return complex(round(point.real), round(point.imag))
