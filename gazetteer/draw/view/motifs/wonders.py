"""Motifs of the earth and the sky."""

import math

import numpy as np

from gazetteer.draw.view.buildings import Builder
from gazetteer.draw.view.canvas import disc, tapered
from gazetteer.draw.view.motifs.pen import Pen
from gazetteer.draw.view.noise import smoothstep
from gazetteer.draw.view.plants import draw_plant
from gazetteer.draw.view.relief import draw_relief
from gazetteer.draw.view.sky import CLOUDS
from gazetteer.model.geometry import heading


def volcano(pen: Pen) -> None:
    pen.smoke(0, 60, 36, 0.42)
    pen.rays(pen.at(0, 59), 3, 26, pen.style.fire)
    face = draw_relief(pen.canvas, "cone", pen.foot, 115 * pen.unit, 52 * pen.unit, pen.style.sand, pen.style.ink)
    top = face[np.isfinite(face)].imag.min() + 0.6
    for way in (-0.45, -0.12, 0.2, 0.5):
        down = np.linspace(0, pen.dice.uniform(22, 42) * pen.unit, 24)
        flow = pen.foot.real + way * (5 + down + down**2 / 40) + pen.canvas.noise(down / 3 + way * 30j, 2) * down / 14
        pen.canvas.area(tapered(list(flow + 1j * (top + down)), 0.75, 0.1), pen.style.fire)


def glacier(pen: Pen) -> None:
    """A wall of ice between two mountains."""
    canvas, style = pen.canvas, pen.style
    for aside, height in ((14, 70), (-66, 66), (74, 60)):
        draw_relief(canvas, "peaks", pen.at(aside, 0), 105 * pen.unit, height * pen.unit, style.far, style.ink, True)
    for y, reach, tall in ((35, 26, 4), (31, 36, 6), (25, 50, 8), (17, 66, 12), (-1, 90, 25)):
        x, bend = float(-reach), y * 0.25
        while x < reach:
            wide, top = (
                pen.dice.uniform(0.1, 0.6) * tall + 2,
                y + tall * pen.dice.uniform(0.8, 1.2) * (1.1 - 0.6 * (x / reach) ** 2),
            )
            left, edge = x + bend, x + bend + wide * pen.dice.uniform(0.55, 0.85)
            skew = pen.dice.uniform(-0.12, 0.12) * tall
            lit = pen.line(
                left - 2,
                y - 2,
                left,
                top - tall * 0.12,
                edge,
                top,
                edge + skew,
                top - tall * 0.4,
                edge - skew,
                y - 2,
            )
            shade = [*lit[2:], *pen.line(left + wide + 3, y - 2, left + wide, top - tall * 0.2)]
            canvas.fill([lit], style.paper, 0.3, style.water_line)
            canvas.hatch(lit, 0.15, 0.14, 2.4, style.water_line)
            canvas.fill([shade], style.water, 0.3, style.water_line)
            canvas.hatch(shade, 1.5, 0.45, 0.9, style.water_line)
            x += wide


def comet(pen: Pen) -> None:
    head, share = pen.at(-44, 52), np.linspace(0, 1, 30)
    fan = np.linspace(-1, 1, 27)[:, None]
    tails = head + pen.unit * (98 * share - 1j * (52 * share - 14 * share**2 + fan * (3.5 * share**0.3 + 13 * share)))
    tone = (1.25 - fan**2 * 0.6) * smoothstep((1 - share) * (1.5 + 0.9 * pen.canvas.noise(fan * 9 + 2j * share)))
    pen.canvas.engrave(tails + 0.25j, tone * 0.6, pen.style.fire)
    pen.canvas.engrave(tails, tone * (1.1 + share), pen.style.paper)
    star = [head + heading(n * math.pi / 8) * pen.unit * (3.4 if n % 2 else 7 if n % 4 else 11) for n in range(16)]
    pen.canvas.fill([star], pen.style.paper, 0.45, pen.style.fire)
    pen.canvas.area(disc(head, 2.4 * pen.unit), pen.style.glow, 0.4, pen.style.fire)


def eclipse(pen: Pen) -> None:
    at = pen.at(0, 68)
    pen.rays(at, 18, 50)
    pen.canvas.area(disc(at, 21 * pen.unit), pen.style.paper)
    pen.rays(at, 17, 30, pen.style.fire)
    pen.canvas.area(disc(at - pen.unit * (0.7 + 0.6j), 18.5 * pen.unit), pen.style.glow)
    pen.canvas.area(disc(at, 17.5 * pen.unit), pen.style.ink)


def floating_island(pen: Pen) -> None:
    pen.canvas.depth = CLOUDS + 1
    for x, wide, tip in ((-24, 16, 48), (25, 15, 45), (10, 18, 36), (-6, 20, 28)):
        crag = pen.weathered(x - wide, 70, x + wide, 70, x + wide * 0.6, 58, x + 3, tip + 7, x, tip, x - wide * 0.5, 54)
        pen.canvas.rounded(crag, pen.style.bank, 1.45, 0.45, 0.3)
    pen.canvas.rounded(pen.body(-42, 70, -20, 74, 20, 74, 42, 70, 20, 67, -20, 67), pen.style.grass, 0, 0.15)
    builder = Builder(pen.canvas, 0.75, pen.style.roof, pen.style.stone)
    for x, tall in ((0, 22), (-8, 14), (9, 12), (-15, 7), (16, 6)):
        builder.round_tower(pen.at(x, 71), 5.5 * pen.unit, tall * pen.unit, capped=True)
    for x in (-34, -29, -23, 23, 28, 35):
        draw_plant(pen.canvas, "broadleaf", pen.at(x, 71), 7 * pen.unit)
    pen.birds(46, 50)
