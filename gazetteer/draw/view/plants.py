"""Trees, reeds and stones, far and near."""

import math
from itertools import starmap
from typing import NamedTuple

import numpy as np
import shapely

from gazetteer.draw.geometry import polygon
from gazetteer.draw.view.canvas import Canvas, placed, tapered
from gazetteer.draw.view.style import Plant
from gazetteer.model.geometry import Line, heading, spline

NEAR = 11
"""A tree taller than this is drawn bough by bough."""
_TRUNK_AND_SHADOW = -0.03, 0.3, -0.04, 0.03, -0.2, 0, 0.1, -0.025, 0.5, 0, 0.05, 0.03, 0.03, 0.3


class Limb(NamedTuple):
    """A line, with its half-widths at its two ends."""

    spine: Line
    first: float
    last: float


def draw_plant(canvas: Canvas, plant: Plant, foot: complex, height: float, ink: str = "") -> None:
    ink = ink or canvas.style.ink
    if plant == "conifer":
        _conifer(canvas, foot, height * 1.25, ink)
    elif plant == "palm":
        _palm(canvas, foot, height, ink)
    elif plant == "reeds":
        blades(canvas, foot, height * 0.45, ink, heads=True)
    elif plant in ("rock", "shard"):
        _rock(canvas, foot, height * 0.3, 2.6 if plant == "shard" else 0.9, ink)
    elif plant == "bush":
        _crown(canvas, foot - 0.12j * height, height * 0.28, 0.62, ink)
    elif plant == "bloom":
        _bloom(canvas, foot, height, ink)
    elif plant == "bare" and height <= NEAR:
        _twigs(canvas, foot, height, ink)
    elif height > NEAR:
        _branching(canvas, plant, foot, height)
    elif plant == "umbrella":
        canvas.stroke([placed((-0.2, 0.7, 0, 0.35, 0.02, 0, 0, 0.35, 0.25, 0.7), foot, height)], height / 7, ink)
        _crown(canvas, foot - 0.75j * height, height * 0.55, 0.3, ink)
    else:
        if height > 2.5:
            canvas.fill([placed(_TRUNK_AND_SHADOW, foot, height)], ink)
        _crown(canvas, foot - 0.55j * height, height * 0.43, canvas.dice.uniform(0.8, 1.15), ink)


def blades(canvas: Canvas, foot: complex, height: float, ink: str, heads: bool = False) -> None:
    """A tuft of grass or reeds."""
    dice, shapes, tips = canvas.dice, [], []
    for _ in range(7 if height > 1.5 else 4):
        lean, tall, wide = dice.uniform(-0.5, 0.6), height * dice.uniform(0.5, 1), 0.07 + height * 0.016
        root = foot + lean * height * 0.5
        bend, tip = root + tall * (lean * 0.2 - 0.6j), root + tall * (lean * 0.75 - 1j)
        shapes.append([root - wide, bend - wide * 0.7, tip, bend + wide * 0.7, root + wide])
        tips.append([tip, tip + (bend - tip) * 0.3])
    canvas.fill(shapes, ink)
    if heads and height > 2:
        canvas.stroke(tips[:3], height * 0.09, ink)


def scalloped(canvas: Canvas, at: complex, radius: float, squash: float, lobes: int) -> list[complex]:
    """The outline of a mass of leaves."""
    dice, outline = canvas.dice, []
    first, sizes, bulge = dice.uniform(0, 6), [dice.uniform(0.82, 1.12) for _ in range(lobes)], dice.uniform(0, 6)
    for n in range(lobes * 3):
        turn = first + n * math.tau / (lobes * 3)
        size = radius * sizes[n // 3] * (1 if n % 3 else 0.84) * (1 + 0.14 * math.sin(3 * turn + bulge))
        outline.append(at + size * complex(math.cos(turn), squash * min(math.sin(turn), 0.8)))
    return outline


def _crown(canvas: Canvas, at: complex, radius: float, squash: float, ink: str) -> None:
    """A dark mass, with its lit side laid over it."""
    outline = scalloped(canvas, at, radius, squash, min(16, 2 + round(radius * 3.4)))
    if radius > 3:
        canvas.rounded(polygon(outline).buffer(0), canvas.style.leaf, -0.6, 0.4, 0.5, ink=ink)
        return
    canvas.fill([outline], ink)
    lit = at - radius * (0.13 + 0.17j * squash)
    canvas.fill(
        [[lit + (edge - at) * 0.75 for edge in (outline if radius > 1.2 else outline[1::2])]], canvas.style.leaf
    )
    if radius > 1.3:
        dice = canvas.dice
        ticks = (
            complex(dice.uniform(-0.45, 0.6), squash * dice.uniform(-0.3, 0.5)) for _ in range(round(radius**2 * 3))
        )
        canvas.stroke(
            ([(tick := at + radius * off), tick + 0.22 + 0.12j, tick + 0.45 - 0.15j] for off in ticks), 0.3, ink
        )


def _conifer(canvas: Canvas, foot: complex, height: float, ink: str) -> None:
    dice, tiers = canvas.dice, min(20, 3 + round(height * 0.6))
    if height > NEAR:
        canvas.area(tapered([foot + 1j, foot - 1j * height], height * 0.018, 0.05), ink)
        for tier in range(tiers):
            share = 1 - tier / tiers
            root = foot - 1j * height * (1 - 0.8 * share)
            for side in (-1, 1, dice.uniform(-0.5, 0.5)):
                reach = side * height * (0.02 + 0.19 * share) * dice.uniform(0.65, 1.15)
                bough = spline([root, root + reach * 0.55 + 0.35j * abs(reach), root + reach + 0.38j * abs(reach)], 5)
                fringe = [
                    at + 1j * height * dice.uniform(0.025, 0.06) * (1 if n % 2 else 0.35) for n, at in enumerate(bough)
                ]
                canvas.fill([[*bough, *fringe[::-1]]], ink)
                if side < 0.3:
                    canvas.stroke([[at + 0.25j for at in bough[2:]]], 0.6, canvas.style.leaf)
        return
    sides = [
        [
            foot + height * complex(side * 0.2 * (tier + 1) / tiers * out, 0.92 * (tier + 1) / tiers - 1)
            for tier in range(tiers)
            for out in (dice.uniform(0.85, 1.2), 0.45)
        ]
        for side in (-1, 1)
    ]
    top = foot - 1j * height
    canvas.fill([[top, *sides[0], foot, *sides[1][::-1]]], ink)
    canvas.fill(
        [[top + 0.2j * height, *(at + 0.14 - 0.1j for at in sides[0][2:]), foot - 0.2j * height]], canvas.style.leaf
    )


def _palm(canvas: Canvas, foot: complex, height: float, ink: str) -> None:
    dice, lean, near = canvas.dice, canvas.dice.uniform(-0.16, 0.16), height > NEAR
    top = foot + height * (lean - 0.82j)
    trunk = spline([foot, foot + height * (lean * 0.8 - 0.4j), top], 5 if near else 1)
    if near:
        canvas.rounded(tapered(trunk, height * 0.026, height * 0.015), canvas.style.bank, 0.1, 0.5)
    else:
        canvas.stroke([trunk], height / 9, ink)
    count, fronds = (15, []) if near else (6, [])
    for number in range(count):
        way = heading(-3.75 + 4.4 * (number + dice.uniform(0, 0.8)) / count) * height * dice.uniform(0.28, 0.38)
        share = np.linspace(0, 1, 27 if near else 3)
        rib = top + way * share + 0.17j * height * share**2.4
        hang = np.sin(share * 2.8 + 0.2) * height * (0.075 * (np.arange(len(share)) % 2) + 0.006 if near else 0.075)
        fronds.append([*rib, *(rib + hang * (1j + way / height * 1.6))[::-1]])
    canvas.fill(fronds, ink)


def _bloom(canvas: Canvas, foot: complex, height: float, ink: str) -> None:
    """A flower or a fungus the size of a tree."""
    lean = canvas.dice.uniform(-0.2, 0.2)
    top = foot + height * (lean - 0.75j)
    canvas.area(tapered(spline([foot, foot - 0.4j * height, top], 4), height * 0.035, height * 0.015), ink)
    for turn in (-0.45, 0.45, -1.3, 1.3, 0):
        petal = placed((0, 0, -0.07, 0.08, -0.08, 0.2, 0, 0.33, 0.08, 0.2, 0.07, 0.08), 0, height)
        outline = [top + at * heading(turn + lean) for at in petal]
        if height > NEAR:
            canvas.rounded(polygon(spline(outline, 4, True)).buffer(0), canvas.style.roof, 1.57 + turn + lean, 0.3)
        else:
            canvas.fill([outline], canvas.style.roof, 0.3, ink)


def _rock(canvas: Canvas, foot: complex, size: float, tall: float, ink: str) -> None:
    dice = canvas.dice
    top, left, right = dice.uniform(-0.4, 0.3), dice.uniform(0.3, 0.8), dice.uniform(0.4, 0.8)
    broad = 1 if tall < 2 else 0.5
    lit = placed((-broad, 0, -0.8 * broad, tall * left, top, tall, top + 0.25, tall * 0.55, 0.1, -0.12), foot, size)
    shaded = [*lit[2:], *placed((broad * 1.1, 0, 0.75 * broad, tall * right), foot, size)]
    canvas.fill([lit, shaded], canvas.style.stone, 0.35, ink)
    canvas.hatch(shaded, 1.1, 0.5, 0.8, ink)
    canvas.stroke([[foot + size * 0.3 + 0.1j, foot + size * 1.8]], 0.5, ink)


def boughs(
    canvas: Canvas, foot: complex, way: complex, girth: float, forks: int, spread: float
) -> tuple[list[Limb], list[complex]]:
    """A limb and all that grows from it, and the places where leaves would hang."""
    dice, end = canvas.dice, foot + way
    spine = spline([foot, foot + way * complex(0.5, dice.uniform(-0.11, 0.11)), end + way * 0.04], 3)
    limbs, tips = [Limb(spine, girth, girth * 0.72)], [end] if forks < 3 else []
    for turn in (-1, 1) if forks else ():
        onward = way * heading(turn * spread * dice.uniform(0.45, 1.3)) * dice.uniform(0.6, 0.85)
        onward -= 0.3j * max(0, onward.imag)
        more, ends = boughs(canvas, end, onward, girth * dice.uniform(0.55, 0.7), forks - 1, spread)
        limbs, tips = limbs + more, tips + ends
    return limbs, tips


def _twigs(canvas: Canvas, foot: complex, height: float, ink: str) -> None:
    """A bare tree, far off."""
    limbs = [(foot, height * complex(canvas.dice.uniform(-0.06, 0.06), -0.36))]
    for weight in (0.16, 0.11, 0.08, 0.06)[: 4 if height > 3.5 else 3]:
        canvas.stroke(([at, at + way] for at, way in limbs), weight * height, ink)
        turns = (-0.6, 0.1, 0.6) if len(limbs) == 1 else (-0.55, 0.55)
        limbs = [
            (at + way, way * heading(turn + canvas.dice.uniform(-0.3, 0.3)) * 0.7)
            for at, way in limbs
            for turn in turns
        ]


def _branching(canvas: Canvas, plant: Plant, foot: complex, height: float) -> None:
    dice, flat = canvas.dice, plant == "umbrella"
    forks = 6 if plant == "bare" else 4
    way = height * complex(dice.uniform(-0.04, 0.04), -0.33)
    limbs, tips = boughs(canvas, foot, way, height * 0.03, forks, 0.65 if flat else 0.55)
    roots = polygon(
        placed((-0.08, -0.02, -0.035, 0.02, -0.02, 0.12, 0.02, 0.12, 0.04, 0.02, 0.09, -0.02), foot, height)
    )
    canvas.rounded(shapely.union_all([*starmap(tapered, limbs), roots]), canvas.style.bank, 1.4, 0.62, 0.4)
    if plant != "bare":
        foliage(canvas, tips, height * 0.085, 0.35 if flat else 0.7)


def foliage(canvas: Canvas, tips: list[complex], radius: float, squash: float) -> None:
    """Sprays of single leaves round the ends of boughs: dark ones beneath, and lit ones over them."""
    dice = canvas.dice
    for tip in sorted(tips, key=lambda at: -at.imag):
        size = radius * dice.uniform(0.75, 1.25)
        dark, lit = [], []
        for number in range(min(90, round(size * size * squash * 8))):
            off = heading(dice.uniform(0, math.tau)) * math.sqrt(dice.uniform(0.05, 1.2))
            at, way = tip + size * complex(off.real, off.imag * squash), heading(dice.uniform(0.2, 2.9)) * 0.5
            leaf = [at - way, at + way * 0.5j, at + way, at - way * 0.5j]
            if abs(off) > 0.75:
                dark.append(leaf)
            elif off.real * 0.6 + off.imag < dice.uniform(-0.2, 0.7) or number % 9 == 0:
                lit.append(leaf)
        canvas.fill([scalloped(canvas, tip, size * 0.85, squash, 11)], canvas.style.ink)
        canvas.fill(dark, canvas.style.ink)
        canvas.fill(lit, canvas.style.leaf)
