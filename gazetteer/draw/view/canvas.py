"""The kinds of mark that a landscape is made of. Light always falls from the upper left.

A tone runs from 0 (bare) to 1 (solid), and is shown by lines that swell and thin, as an engraver's do.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from gazetteer.dice import Dice
from gazetteer.draw.geometry import Box, lines_of, polygon
from gazetteer.draw.view.marks import Marks, Paint
from gazetteer.draw.view.noise import Array, Noise
from gazetteer.draw.view.style import ViewStyle
from gazetteer.model.geometry import Line, between, heading, unit

_FAINTEST = 0.07
_LIGHT = heading(-2.5)


class Canvas(Marks):
    """`gap` lies between lines."""

    def __init__(self, dice: Dice, style: ViewStyle, gap: float) -> None:
        super().__init__()
        self.dice, self.style, self.gap, self.noise = dice, style, gap, Noise(dice.fork("noise"))

    def _add_lines(self, lines: Iterable[Line | Array], paint: Paint) -> None:
        if kept := [line for line in lines if len(line) > 1]:
            self.add(np.concatenate(kept, dtype=np.complex128), list(map(len, kept)), paint)

    def fill(self, shapes: Iterable[Line | Array], colour: str, edge: float = 0, ink: str = "") -> None:
        """`edge` is the weight of their outline, in gaps."""
        self._add_lines(shapes, Paint(colour, ink or self.style.ink, edge * self.gap) if edge else Paint(colour))

    def area(self, shape: BaseGeometry, colour: str, edge: float = 0, ink: str = "") -> None:
        oriented = shapely.orient_polygons(shapely.simplify(shape, self.gap / 12, preserve_topology=False))
        self.fill(lines_of(oriented), colour, edge, ink)

    def stroke(self, lines: Iterable[Line | Array], weight: float = 0.25, ink: str = "") -> None:
        self._add_lines(lines, Paint(None, ink or self.style.ink, weight * self.gap))

    def engrave(self, lines: Array, tone: Array, ink: str = "", gap: float | Array = 0) -> None:
        """Each row of `lines` is one line, and `tone` has a value for each of its points."""
        tone = np.where(tone < _FAINTEST, 0, np.minimum(tone, 1.15))
        if lines.shape[1] < 2 or not tone.any():
            return
        along = np.gradient(lines, axis=1)
        side = 1j * along * (0.5 * tone * np.where(gap, gap, self.gap) / (np.abs(along) + 1e-9))
        outlines = _ribbons(lines - side, lines + side, tone > 0)
        plain = shapely.simplify(outlines, self.gap / 11, preserve_topology=False)
        plain = plain[shapely.get_num_coordinates(plain) > 2]
        points = shapely.get_coordinates(plain).view(np.complex128).ravel()
        self.add(points, shapely.get_num_coordinates(plain).tolist(), Paint(ink or self.style.ink))

    def ruled(self, box: Box, angle: float = 0, step: float = 1.2, gap: float = 1) -> Array:
        """Parallel lines that cover a box. `step` and `gap` are in gaps."""
        turned = Box.around(corner * heading(-angle) for corner in box.corners)
        xs = np.arange(turned.left, turned.right + step * self.gap, step * self.gap)
        ys = np.arange(turned.top, turned.bottom + self.gap, gap * self.gap)
        return np.asarray((xs[None, :] + 1j * ys[:, None]) * heading(angle))

    def hatch(self, outline: Line, angle: float, weight: float = 0.3, gap: float = 0.8, ink: str = "") -> None:
        """Even lines across a flat, convex face."""
        turn, step = heading(angle), gap * self.gap
        corners = [at / turn for at in (*outline, outline[0])]
        first, crossings = min(at.imag for at in corners) + step / 2, defaultdict(list)
        for a, b in pairwise(corners):
            low, high = sorted((a.imag, b.imag))
            for row in range(math.ceil((low - first) / step), math.ceil((high - first) / step)):
                crossings[row].append(between(a, b, (first + row * step - a.imag) / (b.imag - a.imag)) * turn)
        self.stroke(crossings.values(), weight, ink)

    def rounded(
        self,
        shape: BaseGeometry,
        colour: str,
        angle: float = 0.5,
        dark: float = 0.22,
        rough: float = 0.1,
        edge: float = 0.45,
        ink: str = "",
    ) -> None:
        """Any outline as a solid body: its lines curve over it, and swell on the side that is in shade."""
        if shape.is_empty:
            return
        self.area(shape, colour, edge, ink)
        lines = self.ruled(Box(*shape.bounds), angle, step=1)
        if min(lines.shape) < 3:
            return
        inside = shapely.contains_xy(shape, lines.real, lines.imag)
        inset = np.zeros(lines.shape)
        rim = shapely.simplify(shape.boundary, self.gap / 2, preserve_topology=False)
        inset[inside] = shapely.distance(rim, as_points(lines[inside]))
        height = np.sqrt(inset * (2 * inset.max() - inset))
        down, across = np.gradient(height, self.gap)
        shade = ((across + 1j * down) * heading(angle) / _LIGHT).real
        tone = dark + 0.5 * np.tanh(shade * 0.8) + rough * self.noise(lines / self.gap / 2.2, 2)
        bent = lines + 0.3j * heading(angle) * np.minimum(height, 2 * inset)
        self.engrave(bent, np.minimum(tone, 0.9) * inside, ink)


def placed(figures: Sequence[float], at: complex, size: float, flip: float = 1) -> list[complex]:
    """An outline that is written as x, y, x, y... with y upward, set down at a point."""
    return [at + size * complex(x * flip, -y) for x, y in zip(figures[::2], figures[1::2], strict=True)]


def tapered(spine: Line, first: float, last: float) -> BaseGeometry:
    return polygon(limb_outline(spine, first, last)).buffer(0)


def limb_outline(spine: Line, first: float, last: float) -> list[complex]:
    """Round a line, with these half-widths at its ends."""
    end, left, right = len(spine) - 1, [], []
    for n, at in enumerate(spine):
        side = 1j * unit(spine[min(n + 1, end)] - spine[max(n - 1, 0)]) * (first + (last - first) * n / end)
        left.append(at - side)
        right.append(at + side)
    return [*right, *reversed(left)]


def disc(at: complex, radius: float) -> BaseGeometry:
    corners = 4 * max(4, round(radius * 2))
    return polygon([at + radius * heading(math.tau * n / corners) for n in range(corners)])


def as_points(points: Array) -> Array:
    """An array of shapely's points."""
    return np.asarray(shapely.points(points.real, points.imag))


def _ribbons(upper: Array, lower: Array, inked: Array) -> Array:
    """An outline round each `inked` stretch of each row, from the point before it to the point after it.

    It goes out along the upper edge, and back along the lower.
    """
    rows, changes = np.nonzero(np.diff(inked, prepend=False, append=False))
    first, end = np.maximum(changes[::2] - 1, 0), np.minimum(changes[1::2] + 1, inked.shape[1])
    sizes = 2 * (end - first)
    ribbon = np.repeat(np.arange(len(sizes)), sizes)
    outward = np.arange(len(ribbon)) - (np.cumsum(sizes) - sizes)[ribbon]
    homeward = sizes[ribbon] - 1 - outward
    index = (rows[::2] * inked.shape[1] + first)[ribbon] + np.minimum(outward, homeward)
    points = np.where(outward < homeward, upper.take(index), lower.take(index))
    return np.asarray(shapely.linestrings(points.view(np.float64).reshape(-1, 2), indices=ribbon))
