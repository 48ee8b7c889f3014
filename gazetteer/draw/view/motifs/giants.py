"""Motifs that are, or were, alive."""

from itertools import pairwise

import shapely

from gazetteer.draw.geometry import polygon
from gazetteer.draw.view.canvas import disc, tapered
from gazetteer.draw.view.motifs.pen import Pen
from gazetteer.draw.view.plants import boughs, scalloped
from gazetteer.model.geometry import spline, unit


def colossus(pen: Pen) -> None:
    """A crowned figure in a robe, who leans on a sword with bowed head."""
    pen.stone(pen.body(-27, -4, -24, 30, -21, 60, -17, 75, -6, 80, 6, 80, 17, 75, 21, 60, 25, 30, 29, -4), 1.4, 0.5)
    pen.stone(pen.body(-16, -4, -14, 30, -11, 54, -13, 73, 0, 78, 13, 73, 11, 54, 14, 30, 17, -4), 0.1)
    for x in (-12, -7, 7, 12):
        pen.stone(pen.limb(0.6, 2.6, x * 0.65, 52, x * 0.9, 28, x * 1.15, -4), 1.5, 0.3)
    pen.block((-2.2, 50, 1.6, 50, 1.6, -4, -2.2, -4), 1.2)
    pen.block((-11, 52, 10, 52, 10, 49, -11, 49), 1)
    pen.stone(pen.limb(1.3, 1.3, 0, 52, 0, 58, 0, 65).union(disc(pen.at(0, 65), 2.3 * pen.unit)))
    for side in (-1, 1):
        pen.stone(
            pen.body(side * 9, 76, side * 16, 76, side * 21, 67, side * 23, 55, side * 16, 54, side * 13, 65),
            side * -0.3,
        )
        pen.stone(pen.limb(3.8, 1.9, side * 20, 56, side * 11, 57, side * 3, 59 + side).buffer(0.4), 1.4)
        pen.stone(disc(pen.at(side * 0.8, 59 + side * 1.8), 2.7 * pen.unit))
    pen.stone(pen.body(-8, 77, -7.5, 88, -5, 94, 5, 94, 7.5, 88, 8, 77, 0, 79), 1.5, 0.55)
    pen.stone(pen.body(-5, 91, 5, 91, 5, 84, 0, 78, -5, 84), 0.1, 0.1)
    pen.stone(pen.body(-5, 83, 0, 83, 5, 83, 4, 75, 0, 68, -4, 75), 1.55, 0.36)
    shadows = (
        (-4.4, 88.2, -0.9, 87.6, -1.3, 86.3, -3.6, 86.5),
        (4.6, 88.2, 0.5, 87.6, 0.4, 84.2, -1.1, 83.6, 1.5, 83.4, 1.5, 86.2, 4, 86.2),
    )
    pen.canvas.fill([pen.line(*shadow) for shadow in shadows], pen.style.ink)
    pen.stone(
        polygon(pen.line(-6.5, 90, -8, 99, -4.5, 95, -3, 100, 0, 95, 2, 97, 3, 94, 5, 95, 8, 99, 6.5, 90)),
        1.5,
        0.2,
    )
    pen.birds(30, 82)


def ribs(pen: Pen) -> None:
    """The skeleton of a dragon."""
    spine = spline(pen.line(-42, 14, -32, 38, -14, 62, 12, 68, 38, 54, 58, 26, 80, 2), 5)
    for lean, dark in ((9, 0.55), (-9, 0.14)):
        for at in spine[8:24:2]:
            drop = pen.foot.imag - at.imag + 2
            bones = [at, at + lean * pen.unit * 1.1 + 0.25j * drop, at + lean * pen.unit * 1.4 + 0.62j * drop]
            pen.stone(
                tapered(spline([*bones, at + lean * pen.unit * 0.6 + 1j * drop], 7), 2.5 * pen.unit, 0.9 * pen.unit),
                0.2,
                dark,
            )
    for at, after in zip(spine[::-1], spine[-2::-1], strict=False):
        spike = tapered(
            [at, at + (after - at) * (-0.3 + 0.9j), at + (after - at) * (-0.9 + 1.7j)], 1.6 * pen.unit, 0.05
        )
        pen.stone(spike.union(disc(at, 3.3 * pen.unit)), 1.2, 0.15)
    pen.stone(pen.limb(3, 0.2, -44, 27, -37, 38, -38, 52), 0.2, 0.3)
    pen.stone(pen.body(-36, 8, -50, 2, -78, 1, -79, -2, -40, -3), 0.2, 0.3)
    for x in range(-78, -52, 4):
        pen.stone(polygon(pen.line(x, 12, x + 1.2, 4, x + 3, 12)), dark=0)
    pen.stone(pen.body(-34, 12, -36, 25, -48, 30, -58, 25, -68, 20, -79, 18, -81, 11, -64, 11, -48, 9), 0.6, 0.14)
    pen.stone(pen.limb(3, 0.2, -40, 24, -28, 29, -21, 42), 1.2, 0.14)
    holes = (
        pen.body(-55, 21, -47, 25, -44, 20, -49, 17),
        pen.body(-77, 16, -71, 17, -73, 14.5),
        pen.body(-66, 16, -58, 19, -56, 14),
    )
    pen.canvas.area(shapely.union_all(holes), pen.style.ink)
    pen.birds(50, 76)


def great_tree(pen: Pen) -> None:
    limbs, tips = boughs(pen.canvas, pen.at(0, 8), -27j * pen.unit, 10 * pen.unit, 5, 0.78)
    roots = [pen.limb(6, 1, side * 2, 22, side * 9, 7, side * 26, -2) for side in (-1, -0.35, 0.4, 1)]
    pen.canvas.rounded(
        shapely.union_all([*(tapered(*limb) for limb in limbs), *roots]), pen.style.bank, 1.5, 0.45, 0.35
    )
    for tip in sorted(tips, key=lambda at: at.imag):
        crown = scalloped(pen.canvas, tip, pen.dice.uniform(9, 13) * pen.unit, 0.6, 22)
        pen.canvas.rounded(polygon(crown).buffer(0), pen.style.leaf, -0.5, 0.42, 0.45)
    pen.birds(-44, 34)


def antlers(pen: Pen) -> None:
    """A stag that looks over the hills."""
    pen.canvas.area(disc(pen.at(0, 66), 36 * pen.unit), pen.style.paper, 0.25, pen.style.far_ink)
    for s in (-1, 1):
        beam = pen.limb(2, 0.3, s * 3, 54, s * 14, 63, s * 27, 74, s * 31, 88, s * 26, 102)
        tines = (
            (6, 57, 7, 64, 4, 70),
            (13, 62, 14, 71, 10, 79),
            (22, 69, 21, 79, 16, 88),
            (26, 73, 36, 77, 42, 86),
            (30, 84, 37, 91, 38, 99),
            (30, 88, 23, 91, 19, 98),
        )
        points = [pen.limb(1.4, 0.1, s * a, b, s * c, d, s * e, f) for a, b, c, d, e, f in tines]
        pen.canvas.rounded(shapely.union_all([beam, *points]), pen.style.bank, s * 0.8, 0.62)
        pen.canvas.rounded(
            pen.body(s * 6, 50, s * 13, 55, s * 22, 56, s * 17, 49, s * 8, 46), pen.style.bank, s * -0.4, 0.55
        )
    neck = pen.weathered(-24, -3, -19, 8, -13, 17, -12, 30, -7, 47, 7, 47, 12, 31, 15, 18, 24, 9, 36, -3)
    pen.canvas.rounded(neck, pen.style.bank, 1.5, 0.58, 0.35)
    head = pen.body(0, 56, 7, 54, 9, 46, 6, 38, 4, 29, 0, 26.5, -4, 29, -6, 38, -9, 46, -7, 54)
    pen.canvas.rounded(head, pen.style.bank, 1.57, 0.36, 0.12, 0.7)
    pen.canvas.area(pen.body(-3, 31.5, 3, 31.5, 1.8, 28.3, -1.8, 28.3), pen.style.ink)
    for s in (-1, 1):
        pen.canvas.area(pen.body(s * 4.2, 43, s * 5.8, 45.4, s * 8, 45.8, s * 6.8, 43.4), pen.style.glow, 0.9)


def serpent(pen: Pen) -> None:
    """It rises from a lake, in three lengths that run from the tail to the head."""
    canvas = pen.canvas
    _length_of_serpent(pen, 0.3, 4.2, 74, 30, 67, 26, 70, 15, 64, 7, 63, -4)
    _length_of_serpent(pen, 5.2, 6.6, 51, -4, 48, 20, 36, 32, 23, 21, 19, -4)
    _length_of_serpent(pen, 7.6, 4.2, -6, -5, -10, 14, -17, 34, -9, 54, -2, 71, -8, 85, -22, 87)
    for x, wide in ((63, 4.2), (51, 5.2), (19, 6.6), (-6, 7.6)):
        canvas.area(pen.body(x - wide * 1.7, -3.5, x, -2, x + wide * 1.7, -3.5, x, -7), pen.style.paper)
        rings = ((wide * (1.3 + 0.4 * n), -3 - 1.2 * n) for n in range(4))
        canvas.stroke([spline(pen.line(x - far, -2.4, x, y, x + far, -2.4), 6) for far, y in rings], 0.4)
    tongue = spline(pen.line(-38, 78, -43, 74, -46, 75, -49, 72), 5)
    canvas.stroke([tongue, pen.line(-53, 71.5, -49, 72, -50, 68)], 0.9, pen.style.fire)
    head = pen.body(-16, 90, -23, 93, -31, 90.5, -35, 86, -41, 81, -39, 77.5, -31, 77.5, -22, 79, -16, 83)
    canvas.rounded(head, pen.style.stone, 0.5, 0.3)
    canvas.stroke([spline(pen.line(-40, 79, -33, 80.2, -27, 81.5, -22, 84), 5)], 0.7)
    canvas.area(pen.body(-32.6, 85, -30.5, 87.2, -27.4, 87.6, -29.4, 84.8), pen.style.glow, 0.6)
    canvas.stroke([pen.line(-30.2, 87.1, -29.9, 84.9), pen.line(-33.6, 85.2, -31, 88, -26, 88.6)], 0.9)


def _length_of_serpent(pen: Pen, first: float, last: float, *figures: float) -> None:
    """It has these half-widths at its ends. Seen from the tail, its belly is on the left."""
    pen.canvas.rounded(pen.limb(first, last, *figures), pen.style.stone, 0.3, 0.24, 0.1)
    course = shapely.LineString([(at.real, at.imag) for at in spline(pen.line(*figures), 7)])
    rows = round(course.length / pen.unit / 2.3)
    spine = [complex(*course.interpolate(n / rows, normalized=True).coords[0]) for n in range(rows + 1)]
    plates, scales = [], []
    for n, (here, ahead) in enumerate(pairwise(spine)):
        step = ahead - here
        left = -1j * unit(step) * (first + (last - first) * n / rows) * pen.unit
        plates.append([here + left * 0.45, here + left, ahead + left, ahead + left * 0.45])
        for middle in (here + left * (0.25 - 0.36 * across - 0.18 * (n % 2)) for across in range(4 - n % 2)):
            scales.append(spline([middle + step + left * 0.18, middle, middle + step - left * 0.18], 3))
    pen.canvas.fill(plates, pen.style.paper, 0.35)
    pen.canvas.stroke(scales, 0.35)
