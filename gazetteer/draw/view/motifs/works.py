"""Motifs that were built."""

from gazetteer.draw.geometry import polygon
from gazetteer.draw.view.buildings import Builder
from gazetteer.draw.view.canvas import disc
from gazetteer.draw.view.motifs.pen import Pen
from gazetteer.draw.view.relief import draw_relief


def standing_stones(pen: Pen) -> None:
    for x, tall in ((-40, 40), (-12, 44), (18, 43), (44, 38)):
        pen.block((x - 5, -3, x - 4, tall - 3, x + 1, tall, x + 4, tall - 2, x + 5, -3), 4)
    for x, tall in ((-52, 48), (50, 50), (0, 72)):
        wide = tall * 0.13
        for post in (x - wide * 1.9, x + wide * 1.9):
            pen.block(
                (
                    post - wide,
                    -4,
                    post - wide * 0.9,
                    tall * 0.6,
                    post - wide * 0.6,
                    tall,
                    post + wide * 0.7,
                    tall,
                    post + wide,
                    -4,
                )
            )
        pen.block(
            (
                x - wide * 3.3,
                tall - 1,
                x - wide * 3.1,
                tall + wide * 1.5,
                x + wide * 3,
                tall + wide * 1.3,
                x + wide * 3.2,
                tall - 1,
            )
        )
    pen.birds(36, 78)


def gate(pen: Pen) -> None:
    pen.rays(pen.at(0, 44), 30, 66)
    pen.canvas.fill([pen.line(-17, -3, -15, 70, 15, 70, 17, -3)], pen.style.ink)
    pen.canvas.fill([pen.line(-1, -3, -0.5, 68, 1.5, 68, 3, -3)], pen.style.glow)
    studs = [pen.at(x, y) for x in (-12, -6, 7, 12) for y in range(6, 68, 7)]
    pen.canvas.stroke(([at, at + 0.05] for at in studs), 1.2, pen.style.bank)
    for side in (-1, 1):
        for y in range(-4, 68, 12):
            inner, outer = side * (16 - y / 40), side * (32 - y / 14)
            pen.block((inner, y, inner, y + 12, outer - side * 0.8, y + 12, outer, y), 4)
    for y, reach, tall in ((68, 31, 10), (78, 35, 5), (83, 20, 6)):
        pen.block((-reach, y, -reach - 1, y + tall, reach + 1, y + tall, reach, y), 4)
    pen.stone(disc(pen.at(0, 76), 6.5 * pen.unit))
    pen.canvas.area(disc(pen.at(0, 76), 2.6 * pen.unit), pen.style.ink)
    pen.birds(-44, 70)


def pyramid(pen: Pen) -> None:
    for step in range(9):
        reach, y = 62 - step * 6.6, step * 8.5 - 3
        pen.block((-reach, y, 2 - reach, y + 8.5, reach * 0.6 - 1, y + 8.5, reach * 0.6, y), reach * 0.45)
    stair = pen.line(-22, -3, -5, 73, 1, 73, -6, -3)
    pen.canvas.fill([stair], pen.style.stone, 0.45)
    pen.canvas.hatch(stair, 0, 0.45, 1.3)
    pen.smoke(0, 74, 14, 0.2)


def beacon(pen: Pen) -> None:
    pen.rays(pen.at(0, 72), 5, 44)
    pen.smoke(3, 80, 19, 0.5)
    for tongue in range(26):
        x, tall = pen.dice.uniform(-5.5, 5.5), pen.dice.uniform(0.6, 1) * (32 - tongue * 0.75)
        flame = pen.limb(
            1.9,
            0,
            x * 0.8,
            65,
            x * 1.3 - 1,
            65 + tall * 0.35,
            x + tall * 0.2,
            65 + tall * 0.7,
            x * 0.7 + tall * 0.16,
            65 + tall,
        )
        pen.canvas.area(flame, pen.style.glow if tongue % 3 == 2 or tongue > 21 else pen.style.fire, 0.25)
    builder = Builder(pen.canvas, 0.6, pen.style.roof, pen.style.stone)
    for y, wide, tall in ((48, 13, 18), (28, 18, 22), (6, 24, 24)):
        builder.round_tower(pen.at(0, y), wide * pen.unit, tall * pen.unit)
    draw_relief(pen.canvas, "peaks", pen.foot, 70 * pen.unit, 19 * pen.unit, pen.style.sand, pen.style.ink)


def sunken_towers(pen: Pen) -> None:
    for x, tall, wide, lean in (
        (-22, 58, 11, -0.1),
        (30, 66, 12, 0.13),
        (3, 92, 15, 0.03),
        (-48, 36, 12, -0.2),
        (54, 30, 11, 0.24),
        (-12, 20, 17, -0.05),
    ):
        foot = pen.at(x, -1 - (92 - tall) / 30)
        with pen.canvas.leaning(foot, lean):
            builder, height, width = (
                Builder(pen.canvas, 0.75 * (tall > 60), pen.style.water, pen.style.stone),
                tall * pen.unit,
                wide * pen.unit,
            )
            builder.round_tower(foot - 0.45j * height, width * 0.72, height * 0.33, capped=tall != 36)
            builder.round_tower(foot, width, height * 0.48)
            for share in (-0.27, 0, 0.27):
                builder.arch(foot + width * share - 0.28j * height, width * 0.15, height * 0.1)
            builder.arch(foot, width * 0.4, height * 0.1)
        pen.canvas.stroke([[foot - width * 0.8 + 0.3j, foot + width * 0.8 + 0.3j]], 2, pen.style.water)
        pen.canvas.stroke(
            ([foot + n * 0.6j - width / (1 + n * 0.4), foot + n * 0.6j + width / (1 + n * 0.6)] for n in (1, 2, 3)),
            0.5,
        )
    pen.birds(-36, 72)


def ship(pen: Pen) -> None:
    """Aground on the hills."""
    with pen.canvas.leaning(pen.foot, -0.09):
        for x, tall in ((-26, 78), (2, 98), (30, 70)):
            pen.canvas.stroke([pen.line(x - 22, 22, x, tall - 4, x + 20, 22, x, tall - 22, x - 14, 22)], 0.25)
            pen.canvas.stroke([pen.line(x + off, 18, x, tall * 0.6) for off in (-9, -6, -3, 3, 6, 9)], 0.3)
            pen.canvas.area(pen.limb(1.2, 0.5, x, 15, x, tall / 2, x, tall), pen.style.bank, 0.5)
            for top, drop, wide in ((tall - 8, 17, 9), (tall - 29, tall * 0.27, 14)):
                sail = (
                    x - wide,
                    top,
                    x + wide,
                    top + 1,
                    x + wide - 3,
                    top - drop / 2,
                    x + wide,
                    top - drop,
                    x,
                    top - drop + 4,
                    x - wide - 1,
                    top - drop,
                    x - wide - 4,
                    top - drop / 2,
                )
                pen.stone(pen.weathered(*sail), 1.5, 0.1)
                pen.canvas.stroke([pen.line(x - wide - 2, top, x + wide + 2, top + 1)], 1)
        hull = pen.line(
            -72,
            40,
            -50,
            27,
            -30,
            20,
            20,
            19,
            22,
            26,
            36,
            27,
            37,
            34,
            54,
            37,
            50,
            14,
            40,
            -3,
            -32,
            -3,
            -46,
            10,
            -52,
            24,
        )
        pen.canvas.rounded(polygon(hull).buffer(0), pen.style.bank, 0, 0.4)
        for y in (3, 10, 17):
            wale = pen.limb(0.7, 0.7, -37 - y * 0.75, y + 3, -20, y, 15, y - 1, 43 + y * 0.5, y + 5)
            pen.canvas.area(wale, pen.style.stone, 0.5)
        ports = [*((x, 12) for x in range(-28, 30, 8)), *((x, 23) for x in (28, 33)), *((x, 29) for x in (41, 45, 49))]
        pen.canvas.fill([pen.line(x, y, x, y + 3, x + 2.4, y + 3, x + 2.4, y) for x, y in ports], pen.style.ink)
