"""The picture of each motif. Most stand beyond the town, as tall as mountains, and some are in the sky."""

import math
from collections.abc import Callable, Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from gazetteer.draw.geometry import Box, polygon
from gazetteer.draw.view.buildings import Builder
from gazetteer.draw.view.canvas import Canvas, disc, placed, tapered
from gazetteer.draw.view.noise import smoothstep
from gazetteer.draw.view.plants import boughs, draw_plant, scalloped
from gazetteer.draw.view.relief import draw_relief
from gazetteer.draw.view.scene import IN_THE_SKY
from gazetteer.draw.view.sky import CLOUDS
from gazetteer.model.geometry import heading, spline
from gazetteer.model.motifs import Picture



class Monument:
    """Draws one motif. Outlines are written as x, y, x, y... in hundredths of its height, up from its `foot`."""

    def __init__(self, canvas: Canvas, foot: complex, height: float) -> None:
        self.canvas, self.style, self.dice = canvas, canvas.style, canvas.dice
        self.foot, self.unit = foot, height / 100

    def draw(self, picture: Picture) -> None:
        self.canvas.depth = CLOUDS - 1 if picture in IN_THE_SKY else self.foot.imag
        _DRAWN_BY[picture](self)

    def _at(self, x: float, y: float) -> complex:
        return self.foot + self.unit * complex(x, -y)

    def _line(self, *figures: float) -> list[complex]:
        return placed(figures, self.foot, self.unit)

    def _body(self, *figures: float) -> BaseGeometry:
        return polygon(spline(self._line(*figures), 4, closed=True)).buffer(0)

    def _limb(self, first: float, last: float, *figures: float) -> BaseGeometry:
        return tapered(spline(self._line(*figures), 7), first * self.unit, last * self.unit)

    def _weathered(self, *figures: float) -> BaseGeometry:
        ring = shapely.get_coordinates(polygon(self._line(*figures)).segmentize(0.7)).view(np.complex128).ravel()
        noise = self.canvas.noise
        return polygon(list(ring + 0.3 * (noise(ring / 2, 2) + 1j * noise(ring / 2 + 9, 2)))).buffer(0)

    def _stone(self, shape: BaseGeometry, angle: float = 0.4, dark: float = 0.26) -> None:
        self.canvas.rounded(shape, self.style.stone, angle, dark, 0.14)

    def _block(self, outline: Sequence[float], side: float = 5) -> None:
        """A slab, with its thickness in shade to the right."""
        front = self._weathered(*outline)
        steps = (shapely.transform(front, lambda xy, by=by: xy + (by, by * 0.15)) for by in np.linspace(0, side * self.unit, 6))  # type: ignore[misc]
        for shape, angle, tone in ((shapely.union_all(list(steps)), 1.5, 0.68), (front, 0.05, 0.13)):
            self.canvas.area(shape, self.style.stone, 0.45)
            lines = self.canvas.ruled(Box(*shape.bounds), angle, step=1)
            worn = tone + 0.17 * self.canvas.noise(lines.real / 1.7 + 1j * lines.imag / 7, 3)
            self.canvas.engrave(lines, worn * shapely.contains_xy(shape, lines.real, lines.imag))

    def _rays(self, at: complex, inner: float, outer: float, colour: str = "") -> None:
        ways = np.exp(1j * np.linspace(0, math.tau, round(outer * self.unit * 7), endpoint=False))[:, None]
        share = np.linspace(0, 1, 6)
        lengths = (outer - inner) * (0.7 + 0.25 * self.canvas.noise(ways * 3) + 0.2 * self.canvas.noise(ways * 25))
        lines = at + ways * self.unit * (inner + lengths * share)
        self.canvas.engrave(lines, np.tile(1.15 * (1 - share**2), (len(ways), 1)), colour or self.style.paper)

    def _smoke(self, x: float, y: float, rise: float, dark: float) -> None:
        for share in np.linspace(1, 0.03, 11):
            at, radius = self._at(x + rise * 1.1 * share**2.2, y + rise * share**0.9), rise * (0.06 + 0.24 * share)
            offs = (heading(self.dice.uniform(0, 7)) * radius * self.unit * self.dice.uniform(0.3, 0.8) for _ in range(11))
            puffs = [disc(at + off, radius * self.unit * self.dice.uniform(0.25, 0.5)) for off in offs]
            self.canvas.rounded(shapely.union_all([*puffs, disc(at, radius * self.unit * 0.6)]), self.style.stone, -0.4, dark)

    def _birds(self, x: float, y: float) -> None:
        places = (self._at(x + self.dice.uniform(-11, 11), y + self.dice.uniform(-7, 7)) for _ in range(9))
        self.canvas.stroke((placed((-1, 0.4, -0.4, 0.4, 0, 0, 0.4, 0.5, 1, 0.6), at, 0.6) for at in places), 0.4)

    def volcano(self) -> None:
        self._smoke(0, 60, 36, 0.42)
        self._rays(self._at(0, 59), 3, 26, self.style.fire)
        face = draw_relief(self.canvas, "cone", self.foot, 115 * self.unit, 52 * self.unit, self.style.sand, self.style.ink)
        top = face[np.isfinite(face)].imag.min() + 0.6
        for way in (-0.45, -0.12, 0.2, 0.5):
            down = np.linspace(0, self.dice.uniform(22, 42) * self.unit, 24)
            flow = self.foot.real + way * (5 + down + down**2 / 40) + self.canvas.noise(down / 3 + way * 30j, 2) * down / 14
            self.canvas.area(tapered(list(flow + 1j * (top + down)), 0.75, 0.1), self.style.fire)

    def glacier(self) -> None:
        """A wall of ice between two mountains."""
        canvas, style = self.canvas, self.style
        for x, height in ((14, 70), (-66, 66), (74, 60)):
            draw_relief(canvas, "peaks", self._at(x, 0), 105 * self.unit, height * self.unit, style.far, style.ink, True)
        for y, reach, tall in ((35, 26, 4), (31, 36, 6), (25, 50, 8), (17, 66, 12), (-1, 90, 25)):
            x, bend = -reach, y * 0.25
            while x < reach:
                wide, top = self.dice.uniform(0.1, 0.6) * tall + 2, y + tall * self.dice.uniform(0.8, 1.2) * (1.1 - 0.6 * (x / reach) ** 2)
                left, edge = x + bend, x + bend + wide * self.dice.uniform(0.55, 0.85)
                skew = self.dice.uniform(-0.12, 0.12) * tall
                lit = self._line(left - 2, y - 2, left, top - tall * 0.12, edge, top, edge + skew, top - tall * 0.4, edge - skew, y - 2)
                shade = [*lit[2:], *self._line(left + wide + 3, y - 2, left + wide, top - tall * 0.2)]
                canvas.fill([lit], style.paper, 0.3, style.water_line)
                canvas.hatch(lit, 0.15, 0.14, 2.4, style.water_line)
                canvas.fill([shade], style.water, 0.3, style.water_line)
                canvas.hatch(shade, 1.5, 0.45, 0.9, style.water_line)
                x += wide

    def colossus(self) -> None:
        """A crowned figure in a robe, who leans on a sword with bowed head."""
        self._stone(self._body(-27, -4, -24, 30, -21, 60, -17, 75, -6, 80, 6, 80, 17, 75, 21, 60, 25, 30, 29, -4), 1.4, 0.5)
        self._stone(self._body(-16, -4, -14, 30, -11, 54, -13, 73, 0, 78, 13, 73, 11, 54, 14, 30, 17, -4), 0.1)
        for x in (-12, -7, 7, 12):
            self._stone(self._limb(0.6, 2.6, x * 0.65, 52, x * 0.9, 28, x * 1.15, -4), 1.5, 0.3)
        self._block((-2.2, 50, 1.6, 50, 1.6, -4, -2.2, -4), 1.2)
        self._block((-11, 52, 10, 52, 10, 49, -11, 49), 1)
        self._stone(self._limb(1.3, 1.3, 0, 52, 0, 58, 0, 65).union(disc(self._at(0, 65), 2.3 * self.unit)))
        for side in (-1, 1):
            self._stone(self._body(side * 9, 76, side * 16, 76, side * 21, 67, side * 23, 55, side * 16, 54, side * 13, 65), side * -0.3)
            self._stone(self._limb(3.8, 1.9, side * 20, 56, side * 11, 57, side * 3, 59 + side).buffer(0.4), 1.4)
            self._stone(disc(self._at(side * 0.8, 59 + side * 1.8), 2.7 * self.unit))
        self._stone(self._body(-8, 77, -7.5, 88, -5, 94, 5, 94, 7.5, 88, 8, 77, 0, 79), 1.5, 0.55)
        self._stone(self._body(-5, 91, 5, 91, 5, 84, 0, 78, -5, 84), 0.1, 0.1)
        self._stone(self._body(-5, 83, 0, 83, 5, 83, 4, 75, 0, 68, -4, 75), 1.55, 0.36)
        shadows = (-4.4, 88.2, -0.9, 87.6, -1.3, 86.3, -3.6, 86.5), (4.6, 88.2, 0.5, 87.6, 0.4, 84.2, -1.1, 83.6, 1.5, 83.4, 1.5, 86.2, 4, 86.2)
        self.canvas.fill([self._line(*shadow) for shadow in shadows], self.style.ink)
        self._stone(polygon(self._line(-6.5, 90, -8, 99, -4.5, 95, -3, 100, 0, 95, 2, 97, 3, 94, 5, 95, 8, 99, 6.5, 90)), 1.5, 0.2)
        self._birds(30, 82)

    def ribs(self) -> None:
        """The skeleton of a dragon."""
        spine = spline(self._line(-42, 14, -32, 38, -14, 62, 12, 68, 38, 54, 58, 26, 80, 2), 5)
        for lean, dark in ((9, 0.55), (-9, 0.14)):
            for at in spine[8:24:2]:
                drop = self.foot.imag - at.imag + 2
                bones = [at, at + lean * self.unit * 1.1 + 0.25j * drop, at + lean * self.unit * 1.4 + 0.62j * drop]
                self._stone(tapered(spline([*bones, at + lean * self.unit * 0.6 + 1j * drop], 7), 2.5 * self.unit, 0.9 * self.unit), 0.2, dark)
        for at, after in zip(spine[::-1], spine[-2::-1], strict=False):
            spike = tapered([at, at + (after - at) * (-0.3 + 0.9j), at + (after - at) * (-0.9 + 1.7j)], 1.6 * self.unit, 0.05)
            self._stone(spike.union(disc(at, 3.3 * self.unit)), 1.2, 0.15)
        self._stone(self._limb(3, 0.2, -44, 27, -37, 38, -38, 52), 0.2, 0.3)
        self._stone(self._body(-36, 8, -50, 2, -78, 1, -79, -2, -40, -3), 0.2, 0.3)
        for x in range(-78, -52, 4):
            self._stone(polygon(self._line(x, 12, x + 1.2, 4, x + 3, 12)), dark=0)
        self._stone(self._body(-34, 12, -36, 25, -48, 30, -58, 25, -68, 20, -79, 18, -81, 11, -64, 11, -48, 9), 0.6, 0.14)
        self._stone(self._limb(3, 0.2, -40, 24, -28, 29, -21, 42), 1.2, 0.14)
        holes = self._body(-55, 21, -47, 25, -44, 20, -49, 17), self._body(-77, 16, -71, 17, -73, 14.5), self._body(-66, 16, -58, 19, -56, 14)
        self.canvas.area(shapely.union_all(holes), self.style.ink)
        self._birds(50, 76)

    def great_tree(self) -> None:
        limbs, tips = boughs(self.canvas, self._at(0, 8), -27j * self.unit, 10 * self.unit, 5, 0.78)
        roots = [self._limb(6, 1, side * 2, 22, side * 9, 7, side * 26, -2) for side in (-1, -0.35, 0.4, 1)]
        self.canvas.rounded(shapely.union_all([*limbs, *roots]), self.style.bank, 1.5, 0.45, 0.35)
        for tip in sorted(tips, key=lambda at: at.imag):
            crown = scalloped(self.canvas, tip, self.dice.uniform(9, 13) * self.unit, 0.6, 22)
            self.canvas.rounded(polygon(list(crown)).buffer(0), self.style.leaf, -0.5, 0.42, 0.45)
        self._birds(-44, 34)

    def standing_stones(self) -> None:
        for x, tall in ((-40, 40), (-12, 44), (18, 43), (44, 38)):
            self._block((x - 5, -3, x - 4, tall - 3, x + 1, tall, x + 4, tall - 2, x + 5, -3), 4)
        for x, tall in ((-52, 48), (50, 50), (0, 72)):
            wide = tall * 0.13
            for post in (x - wide * 1.9, x + wide * 1.9):
                self._block((post - wide, -4, post - wide * 0.9, tall * 0.6, post - wide * 0.6, tall, post + wide * 0.7, tall, post + wide, -4))
            self._block((x - wide * 3.3, tall - 1, x - wide * 3.1, tall + wide * 1.5, x + wide * 3, tall + wide * 1.3, x + wide * 3.2, tall - 1))
        self._birds(36, 78)

    def gate(self) -> None:
        self._rays(self._at(0, 44), 30, 66)
        self.canvas.fill([self._line(-17, -3, -15, 70, 15, 70, 17, -3)], self.style.ink)
        self.canvas.fill([self._line(-1, -3, -0.5, 68, 1.5, 68, 3, -3)], self.style.glow)
        studs = [self._at(x, y) for x in (-12, -6, 7, 12) for y in range(6, 68, 7)]
        self.canvas.stroke(([at, at + 0.05] for at in studs), 1.2, self.style.bank)
        for side in (-1, 1):
            for y in range(-4, 68, 12):
                inner, outer = side * (16 - y / 40), side * (32 - y / 14)
                self._block((inner, y, inner, y + 12, outer - side * 0.8, y + 12, outer, y), 4)
        for y, reach, tall in ((68, 31, 10), (78, 35, 5), (83, 20, 6)):
            self._block((-reach, y, -reach - 1, y + tall, reach + 1, y + tall, reach, y), 4)
        self._stone(disc(self._at(0, 76), 6.5 * self.unit))
        self.canvas.area(disc(self._at(0, 76), 2.6 * self.unit), self.style.ink)
        self._birds(-44, 70)

    def pyramid(self) -> None:
        for step in range(9):
            reach, y = 62 - step * 6.6, step * 8.5 - 3
            self._block((-reach, y, 2 - reach, y + 8.5, reach * 0.6 - 1, y + 8.5, reach * 0.6, y), reach * 0.45)
        stair = self._line(-22, -3, -5, 73, 1, 73, -6, -3)
        self.canvas.fill([stair], self.style.stone, 0.45)
        self.canvas.hatch(stair, 0, 0.45, 1.3)
        self._smoke(0, 74, 14, 0.2)

    def beacon(self) -> None:
        self._rays(self._at(0, 72), 5, 44)
        self._smoke(3, 80, 19, 0.5)
        for tongue in range(26):
            x, tall = self.dice.uniform(-5.5, 5.5), self.dice.uniform(0.6, 1) * (32 - tongue * 0.75)
            flame = self._limb(1.9, 0, x * 0.8, 65, x * 1.3 - 1, 65 + tall * 0.35, x + tall * 0.2, 65 + tall * 0.7, x * 0.7 + tall * 0.16, 65 + tall)
            self.canvas.area(flame, self.style.glow if tongue % 3 == 2 or tongue > 21 else self.style.fire, 0.25)
        builder = Builder(self.canvas, 0.6, self.style.roof)
        for y, wide, tall in ((48, 13, 18), (28, 18, 22), (6, 24, 24)):
            builder.round_tower(self._at(0, y), wide * self.unit, tall * self.unit)
        draw_relief(self.canvas, "peaks", self.foot, 70 * self.unit, 19 * self.unit, self.style.sand, self.style.ink)

    def sunken_towers(self) -> None:
        for x, tall, wide, lean in ((-22, 58, 11, -0.1), (30, 66, 12, 0.13), (3, 92, 15, 0.03), (-48, 36, 12, -0.2), (54, 30, 11, 0.24), (-12, 20, 17, -0.05)):
            foot = self._at(x, -1 - (92 - tall) / 30)
            with self.canvas.leaning(foot, lean):
                builder, height, width = Builder(self.canvas, 0.75 * (tall > 60), self.style.water), tall * self.unit, wide * self.unit
                builder.round_tower(foot - 0.45j * height, width * 0.72, height * 0.33, capped=tall != 36)
                builder.round_tower(foot, width, height * 0.48)
                for share in (-0.27, 0, 0.27):
                    builder.arch(foot + width * share - 0.28j * height, width * 0.15, height * 0.1)
                builder.arch(foot, width * 0.4, height * 0.1)
            self.canvas.stroke([[foot - width * 0.8 + 0.3j, foot + width * 0.8 + 0.3j]], 2, self.style.water)
            self.canvas.stroke(([foot + n * 0.6j - width / (1 + n * 0.4), foot + n * 0.6j + width / (1 + n * 0.6)] for n in (1, 2, 3)), 0.5)
        self._birds(-36, 72)

    def antlers(self) -> None:
        """A stag that looks over the hills."""
        self.canvas.area(disc(self._at(0, 66), 36 * self.unit), self.style.paper, 0.25, self.style.far_ink)
        for s in (-1, 1):
            beam = self._limb(2, 0.3, s * 3, 54, s * 14, 63, s * 27, 74, s * 31, 88, s * 26, 102)
            tines = (6, 57, 7, 64, 4, 70), (13, 62, 14, 71, 10, 79), (22, 69, 21, 79, 16, 88), (26, 73, 36, 77, 42, 86), (30, 84, 37, 91, 38, 99), (30, 88, 23, 91, 19, 98)
            points = [self._limb(1.4, 0.1, s * a, b, s * c, d, s * e, f) for a, b, c, d, e, f in tines]
            self.canvas.rounded(shapely.union_all([beam, *points]), self.style.bank, s * 0.8, 0.62)
            self.canvas.rounded(self._body(s * 6, 50, s * 13, 55, s * 22, 56, s * 17, 49, s * 8, 46), self.style.bank, s * -0.4, 0.55)
        neck = self._weathered(-24, -3, -19, 8, -13, 17, -12, 30, -7, 47, 7, 47, 12, 31, 15, 18, 24, 9, 36, -3)
        self.canvas.rounded(neck, self.style.bank, 1.5, 0.58, 0.35)
        head = self._body(0, 56, 7, 54, 9, 46, 6, 38, 4, 29, 0, 26.5, -4, 29, -6, 38, -9, 46, -7, 54)
        self.canvas.rounded(head, self.style.bank, 1.57, 0.36, 0.12, 0.7)
        self.canvas.area(self._body(-3, 31.5, 3, 31.5, 1.8, 28.3, -1.8, 28.3), self.style.ink)
        for s in (-1, 1):
            self.canvas.area(self._body(s * 4.2, 43, s * 5.8, 45.4, s * 8, 45.8, s * 6.8, 43.4), self.style.glow, 0.9)

    def serpent(self) -> None:
        coils = (5, 2, 58, -2, 62, 14, 71, 17, 78, 26), (6.5, 6, 14, -3, 19, 24, 32, 33, 44, 22, 48, -2), (8, 4.5, -12, -4, -6, 22, -12, 48, -12, 70, -26, 80)
        for first, last, *figures in coils:
            spine = spline(self._line(*figures), 7)
            fins = [polygon([a, a + (b - a) * (1.5 + 1j * (first + 4) * self.unit / abs(b - a) * (1 if first == 8 else -1)), b + b - a]) for a, b in zip(spine[1::2], spine[2::2], strict=False)]
            self.canvas.area(shapely.union_all(fins), self.style.fire, 0.35)
            self.canvas.rounded(self._limb(first, last, *figures), self.style.leaf, 0.3, 0.42, 0.3)
        head = self._body(-19, 82, -28, 87, -38, 84, -50, 82, -49, 78, -34, 77, -45, 69, -42, 67, -27, 72, -20, 74)
        self.canvas.rounded(head, self.style.leaf, 0.9, 0.36)
        self.canvas.fill([self._line(x, 78.5, x + 0.8, 74.5, x + 2, 78) for x in (-48, -44, -40)], self.style.paper, 0.3)
        self.canvas.area(self._body(-35, 82, -31, 84, -29, 82, -32, 81), self.style.glow, 0.7)

    def ship(self) -> None:
        """Aground on the hills."""
        with self.canvas.leaning(self.foot, -0.09):
            for x, tall in ((-26, 78), (2, 98), (30, 70)):
                self.canvas.stroke([self._line(x - 22, 22, x, tall - 4, x + 20, 22, x, tall - 22, x - 14, 22)], 0.25)
                self.canvas.stroke([self._line(x, 15, x, tall)], 1.3)
                for top, drop, wide in ((tall - 8, 17, 9), (tall - 29, tall * 0.27, 14)):
                    sail = (x - wide, top, x + wide, top + 1, x + wide - 3, top - drop / 2, x + wide, top - drop, x, top - drop + 4, x - wide - 1, top - drop, x - wide - 4, top - drop / 2)
                    self._stone(self._weathered(*sail), 1.5, 0.1)
                    self.canvas.stroke([self._line(x - wide - 2, top, x + wide + 2, top + 1)], 1)
            hull = self._line(-72, 40, -50, 27, -30, 20, 20, 19, 22, 26, 36, 27, 37, 34, 54, 37, 50, 14, 40, -3, -32, -3, -46, 10, -52, 24)
            self.canvas.rounded(polygon(hull).buffer(0), self.style.bank, 0, 0.55)

    def comet(self) -> None:
        head, share = self._at(-44, 52), np.linspace(0, 1, 30)
        fan = np.linspace(-1, 1, 27)[:, None]
        tails = head + self.unit * (98 * share - 1j * (52 * share - 14 * share**2 + fan * (3.5 * share**0.3 + 13 * share)))
        tone = (1.25 - fan**2 * 0.6) * smoothstep((1 - share) * 1.3 + 0.3 * self.canvas.noise(fan * 9 + 2j * share))
        self.canvas.engrave(tails + 0.25j, tone * 0.6, self.style.fire)
        self.canvas.engrave(tails, tone * (1.1 + share), self.style.paper)
        star = [head + heading(n * math.pi / 8) * self.unit * (3.4 if n % 2 else 7 if n % 4 else 11) for n in range(16)]
        self.canvas.fill([star], self.style.paper, 0.45, self.style.fire)
        self.canvas.area(disc(head, 2.4 * self.unit), self.style.glow, 0.4, self.style.fire)

    def eclipse(self) -> None:
        at = self._at(0, 68)
        self._rays(at, 18, 50)
        self.canvas.area(disc(at, 21 * self.unit), self.style.paper)
        self._rays(at, 17, 30, self.style.fire)
        self.canvas.area(disc(at - self.unit * (0.7 + 0.6j), 18.5 * self.unit), self.style.glow)
        self.canvas.area(disc(at, 17.5 * self.unit), self.style.ink)

    def floating_island(self) -> None:
        self.canvas.depth = CLOUDS + 1
        for x, wide, tip in ((-24, 16, 48), (25, 15, 45), (10, 18, 36), (-6, 20, 28)):
            crag = self._weathered(x - wide, 70, x + wide, 70, x + wide * 0.6, 58, x + 3, tip + 7, x, tip, x - wide * 0.5, 54)
            self.canvas.rounded(crag, self.style.bank, 1.45, 0.45, 0.3)
        self.canvas.rounded(self._body(-42, 70, -20, 74, 20, 74, 42, 70, 20, 67, -20, 67), self.style.grass, 0, 0.15)
        builder = Builder(self.canvas, 0.75, self.style.roof)
        for x, tall in ((0, 22), (-8, 14), (9, 12), (-15, 7), (16, 6)):
            builder.round_tower(self._at(x, 71), 5.5 * self.unit, tall * self.unit, capped=True)
        for x in (-34, -29, -23, 23, 28, 35):
            draw_plant(self.canvas, "broadleaf", self._at(x, 71), 7 * self.unit)
        self._birds(46, 50)


_DRAWN_BY: dict[Picture, Callable[[Monument], None]] = {
    "sunken-towers": Monument.sunken_towers, "glacier": Monument.glacier, "colossus": Monument.colossus,
    "comet": Monument.comet, "great-tree": Monument.great_tree, "volcano": Monument.volcano, "ribs": Monument.ribs,
    "standing-stones": Monument.standing_stones, "eclipse": Monument.eclipse, "ship": Monument.ship,
    "serpent": Monument.serpent, "floating-island": Monument.floating_island, "antlers": Monument.antlers,
    "pyramid": Monument.pyramid, "gate": Monument.gate, "beacon": Monument.beacon,
}  # fmt: skip
