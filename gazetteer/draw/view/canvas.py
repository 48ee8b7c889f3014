"""The kinds of mark that a landscape is made of. Light always falls from the upper left.

A tone runs from 0 (bare) to 1 (solid), and is shown by lines that swell and thin, as an engraver's do.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from gazetteer.dice import Dice
from gazetteer.draw import svg
from gazetteer.draw.geometry import Box, coordinates, lines_of, polygon
from gazetteer.draw.view.noise import Array, Noise
from gazetteer.draw.view.style import ViewStyle
from gazetteer.model.geometry import Line, heading, unit

_STEPS = 20
"""Coordinates are written as whole numbers, in so many steps to the unit."""
_FAINTEST = 0.07
_LIGHT = heading(-2.5)


class Canvas:
    """Marks are stacked by the `depth` at which they were made, the greatest on top. `gap` lies between lines."""

    def __init__(self, dice: Dice, style: ViewStyle, gap: float) -> None:
        self.dice, self.style, self.gap, self.noise = dice, style, gap, Noise(dice.fork("noise"))
        self.depth = 0.0
        self._marks: list[tuple[float, str]] = []

    def markup(self, scale: float) -> str:
        marks = "".join(mark for _, mark in sorted(self._marks, key=lambda pair: pair[0]))
        scaled = f"scale({scale / _STEPS:.6f})"
        return svg.tag("g", marks, transform=scaled, stroke_linejoin="round", stroke_linecap="round")

    @contextmanager
    def leaning(self, foot: complex, angle: float) -> Iterator[None]:
        """What is drawn within, all at one depth, is turned clockwise about a point."""
        turn = f"rotate({np.degrees(angle):.1f} {svg.whole_xy(foot * _STEPS)})"
        self._marks.append((self.depth, f'<g transform="{turn}">'))
        yield
        self._marks.append((self.depth, "</g>"))

    def _add(self, lines: Iterable[Line | Array], end: str, **paint: object) -> None:
        if data := "".join(_path_data(line) + end for line in lines if len(line) > 1):
            data = data.replace(" -", "-")
            self._marks.append((self.depth, f'<path d="{data}"{svg.tag("", **paint)[1:]}'))

    def fill(self, shapes: Iterable[Line | Array], colour: str, edge: float = 0, ink: str = "") -> None:
        """`edge` is the weight of their outline, in gaps."""
        stroke = {"stroke": ink or self.style.ink, "stroke_width": round(edge * self.gap * _STEPS, 1)} if edge else {}
        self._add(shapes, "z", fill=colour, **stroke)

    def area(self, shape: BaseGeometry, colour: str, edge: float = 0, ink: str = "") -> None:
        oriented = shapely.orient_polygons(shapely.simplify(shape, self.gap / 12))
        self.fill(lines_of(oriented), colour, edge, ink)

    def stroke(self, lines: Iterable[Line | Array], weight: float = 0.25, ink: str = "") -> None:
        width = round(weight * self.gap * _STEPS, 1)
        self._add(lines, "", fill="none", stroke=ink or self.style.ink, stroke_width=width)

    def engrave(self, lines: Array, tone: Array, ink: str = "", gap: float | Array = 0) -> None:
        """Each row of `lines` is one line, and `tone` has a value for each of its points."""
        tone = np.where(tone < _FAINTEST, 0, np.minimum(tone, 1.15))
        if lines.shape[1] < 2 or not tone.any():
            return
        along = np.gradient(lines, axis=1)
        side = 0.5j * along / (np.abs(along) + 1e-9) * tone * np.where(gap, gap, self.gap)
        upper, lower = lines - side, lines + side
        rows, columns = np.nonzero(np.diff(np.pad(tone > 0, ((0, 0), (1, 1)))))
        ribbons = [
            np.concatenate([upper[row, max(start - 1, 0) : end + 1], lower[row, max(start - 1, 0) : end + 1][::-1]])
            for row, start, end in zip(rows[::2], columns[::2], columns[1::2], strict=True)
        ]
        owners = np.repeat(np.arange(len(ribbons)), [len(ribbon) for ribbon in ribbons])
        outlines = shapely.linestrings(np.concatenate(ribbons).view(np.float64).reshape(-1, 2), indices=owners)
        plain = shapely.simplify(outlines, self.gap / 11, preserve_topology=False)
        points = shapely.get_coordinates(plain).view(np.complex128).ravel()
        ends = pairwise([0, *np.cumsum(shapely.get_num_coordinates(plain))])
        self.fill((points[start:end] for start, end in ends if end - start > 2), ink or self.style.ink)

    def ruled(self, box: Box, angle: float = 0, step: float = 1.2, gap: float = 1) -> Array:
        """Parallel lines that cover a box. `step` and `gap` are in gaps."""
        turned = Box.around(corner * heading(-angle) for corner in box.corners)
        xs = np.arange(turned.left, turned.right + step * self.gap, step * self.gap)
        ys = np.arange(turned.top, turned.bottom + self.gap, gap * self.gap)
        return np.asarray((xs[None, :] + 1j * ys[:, None]) * heading(angle))

    def hatch(self, outline: Line, angle: float, weight: float = 0.3, gap: float = 0.8, ink: str = "") -> None:
        """Even lines across a flat, convex face."""
        corners = np.array([*outline, outline[0]]) * heading(-angle)
        ys = np.arange(corners.imag.min() + gap * self.gap / 2, corners.imag.max(), gap * self.gap)[:, None]
        share = (ys - corners.imag[:-1]) / (np.diff(corners.imag) + 1e-9)
        xs, crossed = corners.real[:-1] + share * np.diff(corners.real), (share >= -1e-6) & (share <= 1 + 1e-6)
        ends = np.stack([np.where(crossed, xs, 1e6).min(axis=1), np.where(crossed, xs, -1e6).max(axis=1)], axis=1)
        self.stroke((ends + 1j * ys) * heading(angle), weight, ink)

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
        rim = shapely.simplify(shape.boundary, self.gap / 2)
        inset[inside] = shapely.distance(rim, shapely.points(coordinates(lines[inside])))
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
    return shapely.Point(at.real, at.imag).buffer(radius, quad_segs=max(4, round(radius * 2)))


def _path_data(line: Line | Array) -> str:
    whole = np.rint(np.array(line, np.complex128).view(np.float64) * _STEPS).astype(int)
    whole[2:] = whole[2:] - whole[:-2]
    return ("M%d %dl%d" + " %d" * (len(whole) - 3)) % tuple(whole.tolist())
