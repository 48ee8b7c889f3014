"""Houses, towers, walls, bridges and boats. Each shows its lit front, and its shaded right side."""

import cmath
import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from gazetteer.draw.view.canvas import Canvas, placed
from gazetteer.model.geometry import Line, between, heading

_UPRIGHT = math.pi / 2


@dataclass(frozen=True)
class Builder:
    """`pitch` is the height of a roof beside its span: 0 for the flat roofs and domes of a hot land."""

    canvas: Canvas
    pitch: float
    roof: str
    walls: str
    ruined: bool = False

    def face(self, outline: Line, shaded: bool = False, colour: str = "", angle: float = _UPRIGHT) -> None:
        self.canvas.fill([outline], colour or self.walls, 0.3)
        if shaded or self.ruined:
            self.canvas.hatch(outline, angle, 0.36, 0.66)

    def windows(self, left: complex, width: float, height: float, tall: float = 0.3, apart: float = 0.95) -> None:
        across, floors = max(1, int(width / apart)), max(1, int(height / (tall + 0.8)))
        spots = (
            left + complex(width * (n + 0.5) / across, -height * (floor + 0.45) / floors)
            for n in range(across)
            for floor in range(floors)
        )
        marks = [[at, at - 1j * tall] for at in spots if self.canvas.dice.chance(5)]
        self.canvas.stroke(marks, 0.26 / self.canvas.gap)

    def block(self, foot: complex, width: float, height: float, deep: float) -> list[complex]:
        """Returns the corners of its top: front left, front right, back right and back left."""
        left, right, back, up = foot - width / 2, foot + width / 2, deep * (1 - 0.16j), -1j * height
        self.face([right, right + back, right + back + up, right + up], shaded=True)
        self.face([left, right, right + up, left + up])
        return [left + up, right + up, right + back + up, left + back + up]

    def house(self, foot: complex, width: float, height: float, gabled: bool, tall_windows: bool = False) -> None:
        """A `gabled` house turns its end to the viewer."""
        canvas, deep = self.canvas, width * (0.55 if gabled else 0.3)
        a, b, c, d = self.block(foot, width, height, deep)
        if self.ruined:
            self.face([a, a + width * (0.2 - 0.4j), a + width * 0.45, b - 0.2j * width, b])
        elif not self.pitch:
            self.face([a, b, c, d], colour=canvas.style.paper)
        elif gabled:
            ridge = between(a, b) - 1j * width * self.pitch
            self.face([ridge, ridge + c - b, c + 0.15, b + 0.15], True, self.roof, 1.0)
            self.face([a, ridge, b])
        else:
            ridge = between(b, c) - 1j * width * self.pitch * 0.6
            self.face([b, ridge, c], shaded=True)
            slope = [a - 0.15, b, ridge, ridge - width * 0.95]
            self.face(slope, colour=self.roof)
            canvas.hatch(slope, -1.25, 0.16, 0.9)
            canvas.stroke([[ridge - width * 0.3, ridge - width * 0.3 - 0.45j]], 0.3 / canvas.gap)
        self.windows(foot - width / 2, width, height, height * 0.35 if tall_windows else 0.3)

    def battlements(self, left: complex, right: complex, shaded: bool = False) -> None:
        count = max(2, round(abs(right - left) / 0.85)) * 2 - 1
        steps = pairwise(between(left, right, n / count) for n in range(count + 1))
        top = [at - (0.4j if n % 2 else 0.85j) for n, ends in enumerate(steps) for at in ends]
        self.canvas.fill([[left, *top, right]], self.canvas.style.stone, 0.3)
        if shaded:
            self.canvas.hatch([left, left - 0.5j, right - 0.5j, right], _UPRIGHT, 0.36, 0.66)

    def square_tower(self, foot: complex, width: float, height: float, spire: float = 0) -> None:
        a, b, c, _ = self.block(foot, width, height, width * 0.38)
        self.windows(foot - width / 2 - 0.3j * height, width, height * 0.68, 0.7, 1.3)
        if spire and not self.ruined:
            tip = between(a, c) - 1j * spire
            self.face([b, c + 0.2, tip], True, self.roof, 1.4)
            self.face([a - 0.2, b, tip], colour=self.roof)
            self.canvas.stroke([[tip, tip - 1j]])
        else:
            self.battlements(b, c + 0.2, shaded=True)
            self.battlements(a - 0.2, b)

    def round_tower(self, foot: complex, width: float, height: float, capped: bool = False) -> None:
        canvas, half, top = self.canvas, width / 2, foot - 1j * height
        self.face([foot - half * 1.1, foot + 0.2j, foot + half * 1.1, top + half, top - half])
        shares = np.arange(0.92, -0.2, -canvas.gap * 0.7 / half)[:, None]
        lines = np.array([foot, top]) + shares * half * np.array([1.1, 1])
        canvas.engrave(lines, np.repeat(0.14 + shares * 0.5, 2, axis=1))
        self.windows(top - half * 0.8 + 0.5j * height, half, height * 0.45, 0.5)
        if not capped or self.ruined:
            self.battlements(top - half * 1.18, top + half * 1.18)
        elif self.pitch:
            tip = top - 1.7j * width * self.pitch
            self.face([top - half * 1.3, top + half * 1.3, tip], colour=self.roof)
            canvas.hatch([top + half * 0.2, top + half * 1.3, tip], 1.2, 0.36, 0.66)
        else:
            self.dome(top, half * 1.15)

    def dome(self, foot: complex, radius: float) -> None:
        turn = np.linspace(0, _UPRIGHT, 8)
        shares = np.arange(1, -0.3, -self.canvas.gap * 0.8 / radius)[:, None]
        ribs = foot + radius * (shares * np.cos(turn) - 1.15j * np.sin(turn))
        self.face([*ribs[0], *(2 * foot.real - ribs[0].conj())[::-1]], colour=self.roof)
        self.canvas.engrave(ribs, (0.2 + shares * 0.5) * np.cos(turn))
        self.canvas.stroke([[ribs[0, -1], ribs[0, -1] - 0.9j]], 0.4)

    def flag(self, foot: complex) -> None:
        if self.ruined:
            return
        self.canvas.stroke([[foot, foot - 3j]], 0.3)
        self.face(placed((0, 3, 1, 3.05, 2.4, 2.5, 1, 2.4, 0, 2.2), foot, 1), colour=self.canvas.style.fire)

    def wall(self, left: complex, right: complex, height: float, shaded: bool) -> None:
        up, dice = -1j * height, self.canvas.dice
        self.face([left, right, right + up, left + up], shaded)
        self.battlements(left + up, right + up, shaded)
        stones = (between(left, right, dice.uniform(0.05, 0.9)) + up * dice.uniform(0.05, 0.8) for _ in range(14))
        self.canvas.stroke(([at, at + 0.5] for at in stones), 0.2)

    def palisade(self, left: complex, right: complex, height: float) -> None:
        count = max(1, round(abs(right - left) / 0.55))
        stake = (0, 0, 0, height, 0.27, height + 0.5, 0.55, height, 0.55, 0)
        feet = (between(left, right, n / count) + 1j * self.canvas.dice.uniform(0, 0.3) for n in range(count))
        self.canvas.fill((placed(stake, foot, 1) for foot in feet), self.canvas.style.timber, 0.3)

    def rampart(self, left: complex, right: complex, height: float, shaded: bool) -> None:
        """A bank of earth or turf, laid in courses."""
        outline = [left - 0.4 + 0.3j, right + 0.4 + 0.3j, right - 1j * height, left - 1j * height]
        self.face(outline, shaded, self.canvas.style.earth, 1.1)
        self.canvas.hatch(outline, cmath.phase(right - left), 0.2, 1.1)

    def timber_tower(self, foot: complex, width: float, height: float) -> None:
        """Boarded, under a roof that stands on posts."""
        canvas, half, top = self.canvas, width / 2, foot - 1j * height
        self.face(boards := [foot - half, foot + half, top + half, top - half], colour=canvas.style.timber)
        canvas.hatch(boards, _UPRIGHT, 0.25)
        if not self.ruined:
            canvas.stroke(([top + side, top + side - 0.8j] for side in (-half, half)), 0.4)
            roof = placed((-0.7, 0, 0.7, 0, 0, 0.55), top - 0.8j, width)
            self.face(roof, True, canvas.style.thatch, 1.2)

    def arch(self, foot: complex, width: float, height: float) -> None:
        crown = [foot - 1j * (height - width / 2) + heading(-n * math.pi / 8) * width / 2 for n in range(9)]
        self.canvas.fill([[foot + width / 2, *crown, foot - width / 2]], self.canvas.style.ink)

    def bridge(self, left: complex, right: complex) -> None:
        deck = [between(left, right, n / 8) - 1j * (1 + 1.7 * math.sin(n * math.pi / 8)) for n in range(9)]
        self.face([left + 0.8j, *deck, right + 0.8j])
        self.canvas.stroke([[at + 0.5j for at in deck]], 0.2)
        arches = self.canvas.dice.between(2, 4)
        for share in ((n + 1) / (arches + 1) for n in range(arches)):
            foot = between(left, right, share) + 0.85j
            self.arch(foot, 13 / (arches + 1), 2.7 * math.sin(share * math.pi))
            self.canvas.stroke(
                [[foot + n * 0.4j - 1.3 + n * 0.25, foot + n * 0.4j + 1.3 - n * 0.25] for n in (1, 2, 3)], 0.4
            )

    def trestle(self, left: complex, right: complex) -> None:
        """A bridge of planks on braced posts, with a rail."""
        deck = [between(left, right, n / 6) - 1j * (0.5 + 0.9 * math.sin(n * math.pi / 6)) for n in range(7)]
        feet = [complex(at.real, left.imag + 0.9) for at in deck]
        braces = [line for n in range(1, 5) for line in ([deck[n], feet[n + 1]], [feet[n], deck[n + 1]])]
        self.canvas.stroke([[at - 1.1j for at in deck], *braces], 0.35)
        self.canvas.stroke([[at - 1.4j, foot] for at, foot in zip(deck, feet, strict=True)], 0.7)
        self.face([*deck, *(at + 0.5j for at in reversed(deck))], colour=self.roof)

    def tent(self, foot: complex, width: float) -> None:
        lit = placed((-0.6, 0, -0.45, 0.3, 0, 0.75, 0.15, 0.3, 0.2, -0.04), foot, width)
        self.face([*lit[2:], *placed((0.6, 0, 0.45, 0.3), foot, width)], True, self.roof, 1.2)
        self.face(lit, colour=self.canvas.style.paper)
        self.canvas.fill([placed((-0.25, 0, -0.12, 0.35, -0.02, 0), foot, width)], self.canvas.style.ink)

    def sails(self, hub: complex, length: float) -> None:
        turn = self.canvas.dice.uniform(0.3, 1.2)
        for way in (heading(turn + n * _UPRIGHT) * length for n in range(4)):
            sail = [hub, hub + way, hub + way * (1 + 0.25j), hub + way * (0.25 + 0.22j), hub + way * 0.25]
            self.face(sail, colour=self.canvas.style.paper)

    def boat(self, foot: complex, length: float, sailing: bool = True) -> None:
        canvas, flip = self.canvas, self.canvas.dice.pick((-1, 1))
        canvas.stroke([placed((-0.4 + n / 12, -n / 16, 0.4 - n / 9, -n / 16), foot, length) for n in (1, 2, 3)], 0.35)
        if sailing:
            canvas.stroke([placed((-0.52, 0.2, 0, 1, 0, 0, 0, 1, 0.66, 0.26), foot, length, flip)], 0.22)
            sail = (-0.22, 0.88, 0.24, 0.82, 0.35, 0.55, 0.28, 0.25, 0.05, 0.33, -0.2, 0.28, -0.13, 0.58)
            self.face(placed(sail, foot, length, flip), colour=canvas.style.paper)
            canvas.hatch(placed(sail[2:10], foot, length, flip), _UPRIGHT, 0.2)
        hull = (-0.55, 0.24, -0.3, 0.2, -0.28, 0.12, 0.3, 0.12, 0.58, 0.24, 0.4, 0, -0.42, 0)
        canvas.fill([placed(hull, foot, length, flip)], canvas.style.ink)
