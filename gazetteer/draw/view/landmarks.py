"""The features of a plan that stand up above a town's roofs."""

import math

from gazetteer.draw.view.buildings import Builder
from gazetteer.draw.view.canvas import placed, tapered
from gazetteer.draw.view.motifs import giants
from gazetteer.draw.view.motifs.pen import Pen
from gazetteer.draw.view.plants import draw_plant
from gazetteer.draw.view.scene import Landmark
from gazetteer.draw.view.style import Plant
from gazetteer.model.geometry import heading, spline

_HUGE = 2.1
"""How much larger a thing is drawn if its entry gives it a size."""


def draw_landmark(builder: Builder, landmark: Landmark, foot: complex, size: float, tree: Plant) -> None:
    """Nothing is drawn for what lies low, such as a well."""
    canvas, big = builder.canvas, size * (_HUGE if landmark.huge else 1)
    match landmark.symbol:
        case "keep":
            builder.flag(foot - 10j * size)
            builder.square_tower(foot, 5.6 * size, 10 * size)
            for side in (-3, 3.4):
                builder.round_tower(foot + side * size + 0.3j, 2 * size, 11 * size, capped=landmark.importance > 2)
        case "tower":
            builder.round_tower(foot, 2.5 * size, canvas.dice.uniform(12, 15) * size, capped=canvas.dice.chance(4))
        case "temple":
            _temple(builder, foot, size * (1.5 if landmark.huge else 1))
        case "hall" | "court":
            if landmark.symbol == "court" and landmark.importance > 2:
                builder.round_tower(foot + big, 1.5 * big, 9 * big, capped=True)
            builder.house(foot, 6.5 * big, 4.6 * big, False, tall_windows=True)
        case "shrine":
            builder.round_tower(foot, 2 * size, 5.5 * size, capped=True)
        case "windmill":
            builder.round_tower(foot, 2.6 * size, 7 * size, capped=True)
            builder.sails(foot - 7j * size, 4.4 * size)
        case "tree":
            draw_plant(canvas, tree, foot, 11 * big)
        case "grove" | "garden" | "green":
            for off in (-2, 2, 0):
                draw_plant(canvas, tree, foot + off, 6 * size)
        case "tents":
            builder.tent(foot, 5 * size)
        case "dome":
            builder.dome(foot - 3j * big, 3.2 * big)
            builder.block(foot, 6.4 * big, 3 * big, 0.2)
            builder.windows(foot - 3.2 * big, 6.4 * big, 3 * big, big)
        case "pyramid":
            builder.face(placed((2.5, 0, 7, 0.6, 0, 9), foot, big), True, angle=0.9)
            builder.face(lit := placed((-7, 0, 2.5, 0, 0, 9), foot, big))
            canvas.hatch(lit, 0, 0.18, 1.6)
        case "boulder":
            draw_plant(canvas, "rock", foot, 16 * big)
        case "statue" if landmark.huge:
            giants.colossus(Pen(canvas, foot - 1j, 22 * size))
        case "bones" if landmark.huge:
            giants.ribs(Pen(canvas, foot - 1j, 17 * size))
        case "fire" if landmark.huge:
            flame = spline([foot + size * complex(0.5 * (-1) ** n, -4.5 * n) for n in range(6)], 4)
            canvas.area(tapered(flame, 1.9 * size, 0.1), canvas.style.glow, 0.3)
            canvas.area(tapered(flame[:-5], 1.1 * size, 0.1), canvas.style.paper)
        case "aqueduct":
            _aqueduct(builder, foot, size)


def _temple(builder: Builder, foot: complex, size: float) -> None:
    if builder.pitch:
        builder.house(foot + 4 * size, 8 * size, 5.5 * size, False, tall_windows=True)
        builder.square_tower(foot - size, 2.7 * size, 10 * size, spire=7 * size)
    else:
        builder.dome(foot + size - 6j * size, 3.3 * size)
        builder.house(foot, 8 * size, 6 * size, False, tall_windows=True)
        builder.round_tower(foot - 5 * size, 1.4 * size, 13 * size, capped=True)


def _aqueduct(builder: Builder, foot: complex, size: float) -> None:
    """One outline, with the arches cut into its lower edge."""
    arch = [-1.4, *(-6j - 1.4 * heading(n * math.pi / 6) for n in range(7)), 1.4]
    under = (4 * bay + at for bay in range(-4, 5) for at in arch)
    builder.face([foot + size * at for at in (-18.6 - 9j, -18.6, *under, 18.6, 18.6 - 9j)])
    builder.canvas.stroke([[foot + size * (x - 8.2j) for x in (-18.6, 18.6)]])
