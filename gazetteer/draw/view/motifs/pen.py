"""The shapes that motifs are drawn with."""

import math
from collections.abc import Sequence

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from gazetteer.draw.geometry import Box, polygon
from gazetteer.draw.view.canvas import Canvas, disc, placed, tapered
from gazetteer.model.geometry import heading, spline


class Pen:
    """Outlines are written as x, y, x, y... in hundredths of a motif's height, up from its `foot`."""

    def __init__(self, canvas: Canvas, foot: complex, height: float) -> None:
        self.canvas, self.style, self.dice = canvas, canvas.style, canvas.dice
        self.foot, self.unit = foot, height / 100

    def at(self, x: float, y: float) -> complex:
        return self.foot + self.unit * complex(x, -y)

    def line(self, *figures: float) -> list[complex]:
        return placed(figures, self.foot, self.unit)

    def body(self, *figures: float) -> BaseGeometry:
        return polygon(spline(self.line(*figures), 4, closed=True)).buffer(0)

    def limb(self, first: float, last: float, *figures: float) -> BaseGeometry:
        return tapered(spline(self.line(*figures), 7), first * self.unit, last * self.unit)

    def weathered(self, *figures: float) -> BaseGeometry:
        ring = shapely.get_coordinates(polygon(self.line(*figures)).segmentize(0.7)).view(np.complex128).ravel()
        noise = self.canvas.noise
        return polygon(list(ring + 0.3 * (noise(ring / 2, 2) + 1j * noise(ring / 2 + 9, 2)))).buffer(0)

    def stone(self, shape: BaseGeometry, angle: float = 0.4, dark: float = 0.26) -> None:
        self.canvas.rounded(shape, self.style.stone, angle, dark, 0.14)

    def block(self, outline: Sequence[float], side: float = 5) -> None:
        """A slab, with its thickness in shade to the right."""
        front = self.weathered(*outline)
        steps = (affinity.translate(front, by, by * 0.15) for by in np.linspace(0, side * self.unit, 6))
        for shape, angle, tone in ((shapely.union_all(list(steps)), 1.5, 0.68), (front, 0.05, 0.13)):
            self.canvas.area(shape, self.style.stone, 0.45)
            lines = self.canvas.ruled(Box(*shape.bounds), angle, step=1)
            worn = tone + 0.17 * self.canvas.noise(lines.real / 1.7 + 1j * lines.imag / 7, 3)
            self.canvas.engrave(lines, worn * shapely.contains_xy(shape, lines.real, lines.imag))

    def rays(self, at: complex, inner: float, outer: float, colour: str = "") -> None:
        ways = np.exp(1j * np.linspace(0, math.tau, round(outer * self.unit * 7), endpoint=False))[:, None]
        share = np.linspace(0, 1, 6)
        lengths = (outer - inner) * (0.7 + 0.25 * self.canvas.noise(ways * 3) + 0.2 * self.canvas.noise(ways * 25))
        lines = at + ways * self.unit * (inner + lengths * share)
        self.canvas.engrave(lines, np.tile(1.15 * (1 - share**2), (len(ways), 1)), colour or self.style.paper)

    def smoke(self, x: float, y: float, rise: float, dark: float) -> None:
        for share in np.linspace(1, 0.03, 11):
            at, radius = self.at(x + rise * 1.1 * share**2.2, y + rise * share**0.9), rise * (0.06 + 0.24 * share)
            offs = (
                heading(self.dice.uniform(0, 7)) * radius * self.unit * self.dice.uniform(0.3, 0.8) for _ in range(11)
            )
            puffs = [disc(at + off, radius * self.unit * self.dice.uniform(0.25, 0.5)) for off in offs]
            self.canvas.rounded(
                shapely.union_all([*puffs, disc(at, radius * self.unit * 0.6)]), self.style.stone, -0.4, dark
            )

    def birds(self, x: float, y: float) -> None:
        places = (self.at(x + self.dice.uniform(-11, 11), y + self.dice.uniform(-7, 7)) for _ in range(9))
        self.canvas.stroke((placed((-1, 0.4, -0.4, 0.4, 0, 0, 0.4, 0.5, 1, 0.6), at, 0.6) for at in places), 0.4)
