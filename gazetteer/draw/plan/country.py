"""What lies round the houses: fields, contours, trees, tufts and stones, and water."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from gazetteer.dice import Dice
from gazetteer.draw.geometry import blob, paced, rectangle
from gazetteer.draw.plan.scale import HALF_HEIGHT, HALF_WIDTH, INCH, within
from gazetteer.draw.plan.site import FREE, LANDMARK, ROOF, PlanSite
from gazetteer.draw.plan.style import PlanStyle
from gazetteer.draw.svg import discs, outlines, strokes
from gazetteer.draw.theme import Palette
from gazetteer.model.geometry import Line, between, heading, runs, unit

_WOODS = {"wooded": 30, "slimy": 10, "barren": 0, "open": 3, "heath": 3}
"""Clumps of trees by terrain family, where other ground has six."""
_TREELESS = ("tundra",)
_UNPLOUGHED = frozenset(("tundra", "jungle", "floral-jungle", "wet", "slimy", "barren"))
"""Terrains, and families of them."""
_TUFT = ([-3, 3], [-0.4j, -3.2j], [-1 - 0.4j, -2.2 - 2.6j], [1 - 0.4j, 2.2 - 2.6j])
_GROUND_SYMBOLS: dict[str, Sequence[Line]] = {
    "ice": ([-4, -1.5 - 1j, 1 + 0.5j, 4 - 1j], [1 + 0.5j, 1.5 + 2.5j]),
    "tundra": ([-3, 3], [-1.2, -1.2 - 1.4j], [1.2, 1.2 - 1.4j]),
    "desert": ([-4, -1.5j, 4], [-1 + 2j, -0.6 + 2j], [2 + 2.5j, 2.4 + 2.5j]),
    "pine-forest": ([-1.8, -4.5j, 1.8, -1.8], [0, 1.4j]),
    "jungle": ([0, -4j], [-3 - 3j, -1.5 - 3j, 0, 1.5 - 3j, 3 - 3j]),
    "wet": _TUFT,
    "slimy": ([-2, -1 - 1.6j, 1 - 1.6j, 2, -2], [3.5 + 2j, 4 + 2j]),
    "barren": ([-2, -0.6 - 2j, 1.8], [4 + 1j, 4.4 + 1j], [-3 + 3j, -2.6 + 3j]),
    "high": ([-3, -2.6j, 3],),
    "heath": ([-2, -1.7], [2, 2.3], [-2j, 0.3 - 2j]),
}
_GRASS = ([-1.4 - 2.2j, 0, 1.4 - 2.6j],)


def can_be_ploughed(ground: Sequence[str]) -> bool:
    """`ground` is a terrain and its families."""
    return _UNPLOUGHED.isdisjoint(ground)


def _anywhere(dice: Dice) -> complex:
    return complex(dice.uniform(-HALF_WIDTH, HALF_WIDTH), dice.uniform(-HALF_HEIGHT, HALF_HEIGHT))


def ground_colour(site: PlanSite, families: Sequence[str], style: PlanStyle) -> str:
    return next((style.lands[key] for key in (site.plan.terrain, *families) if key in style.lands), style.land)


def fields(dice: Dice, site: PlanSite, families: Sequence[str], style: PlanStyle) -> str:
    """A patchwork beyond the houses. Poor land has less of it, and only a fresh ruin has any."""
    if not site.reach or site.decay > 0.5 or not can_be_ploughed((site.plan.terrain, *families)):
        return ""
    share = 0.5 if {"wooded", "high"} & {*families} else 0.85
    turn, pitch = heading(dice.uniform(0, math.pi)), 21 * site.grain + 6
    nearest = 1.8 if site.shape.form == "hilltop" else 1.5 if site.shape.form == "camp" else 1.02
    count = math.ceil(240 / pitch)
    span = range(-count, count + 1)
    corners = {
        (i, j): (complex(i + dice.uniform(-0.25, 0.25), j + dice.uniform(-0.2, 0.2))) * pitch * turn
        for i in span
        for j in span
    }
    plots: tuple[list[Line], list[Line]] = ([], [])
    furrows, rich = [], heading(dice.uniform(0, math.tau))
    for i, j in ((i, j) for i in span[:-1] for j in span[:-1]):
        if not within(corners[i, j], -2 * pitch):
            continue
        plot = [corners[i, j], corners[i + 1, j], corners[i + 1, j + 1], corners[i, j + 1]]
        middle = sum(plot) / 4
        if not within(middle, -8) or not nearest < site.out(middle) < 1.5 + 1.4 * share:
            continue
        plot = [middle + (corner - middle) * 0.92 for corner in plot]
        tried = [*plot, *((corner + middle) / 2 for corner in plot)]
        if dice.random() > share + 0.45 * (unit(middle) / rich).real or not site.free((middle, *tried)):
            continue
        plots[dice.chance(3)].append(plot)
        site.claim(middle, pitch * 0.5, LANDMARK)
        if not site.decay and dice.chance(3):
            a, b, c, d = plot if dice.chance(3) else (*plot[1:], plot[0])
            furrows += [[a + (b - a) * n / 4, d + (c - d) * n / 4] for n in range(1, 4)]
    drawn = (outlines(shapes, colour, style.furrow, 0.6) for shapes, colour in zip(plots, style.fields, strict=True))
    return "".join(drawn) + strokes(furrows, style.furrow, 0.4)


def crofts(dice: Dice, site: PlanSite, families: Sequence[str], style: PlanStyle) -> str:
    """In a street village, the long strip of ground behind each house. On poor land it is fenced but not dug."""
    if site.shape.form != "street" or site.urban or site.decay > 0.5:
        return ""
    street, strips = paced(site.shape.guide, 13)[:-1], list[Line]()
    square = [unit(street[min(n + 5, len(street) - 1)] - street[max(n - 5, 0)]) for n in range(len(street))]
    for ((a, first), (b, second)), side in product(pairwise(zip(street, square, strict=True)), (1j, -1j)):
        middle, way, longest = (a + b) / 2, (first + second) * side / 2, dice.between(54, 68)
        far = next((n - 3 for n in range(12, longest, 3) if site.at(middle + way * n) not in (FREE, ROOF)), longest)
        if far > 24:
            strips.append(
                [a + first * side * 9, a + first * side * far, b + second * side * far, b + second * side * 9]
            )
    for a, b, c, d in strips:
        site.claim_line([(a + d) / 2, (b + c) / 2], 8, LANDMARK)
    dug = can_be_ploughed((site.plan.terrain, *families))
    fills = (*style.fields, style.green) if dug else (style.town,)
    strips = dice.shuffled(strips)
    furrows = ([between(a, d, n / 4), between(b, c, n / 4)] for a, b, c, d in strips[::3] if dug for n in (1, 2, 3))
    return (
        "".join(outlines(strips[n :: len(fills)], fill, style.tree_line, 0.7) for n, fill in enumerate(fills))
        + strokes(furrows, style.furrow, 0.4)
        + discs((between(a, c, 0.8) for a, _, c, _ in strips[2::3] if dug), 3, style.tree, style.tree_line)
    )


def contours(dice: Dice, site: PlanSite) -> Iterator[Line]:
    """Each hill's rings, which stop short of the next hill's. A hilltop town's slopes take in the hills near it."""
    tops = [complex(*hill.at) * INCH for hill in site.plan.hills]
    for top, hill in zip(tops, site.plan.hills, strict=True):
        room = min([abs(top - other) * 0.4 for other in tops if other != top], default=math.inf)
        foot = blob(dice, 0, min(room, 14 + 14 * hill.contours), 24, 0.15)
        lean = foot[dice.d(len(foot)) - 1] * 0.3
        for ring in range(hill.contours):
            part = (ring + 0.8) / (hill.contours - 0.2)
            yield [top + lean * (1 - part) + point * part for point in foot]


def trees(dice: Dice, site: PlanSite, families: Sequence[str], planted: Sequence[complex], style: PlanStyle) -> str:
    """Clumps in the open and single trees among the houses. They take over a ruin as it ages."""
    clumps = max((_WOODS[family] for family in families if family in _WOODS), default=6)
    clumps *= site.plan.terrain not in _TREELESS
    grown: tuple[list[complex], list[complex]] = ([*planted], [])
    size = 1.2 + 2.3 * site.grain
    for index in range(round(clumps * (1 + site.decay)) + (25 if clumps else 0)):
        at = _anywhere(dice) * (0.7 if index < 25 else 1)
        for _ in range(1 if index < 25 or site.out(at) < 1 - site.decay else 4 + dice.d(7)):
            if site.free((at, *rectangle(at, 1, 1.3 * size, 1.3 * size))):
                grown[index < 25 or dice.chance(2)].append(at)
            at += heading(dice.uniform(0, math.tau)) * size * 1.4
    return "".join(
        discs(row, size * part, style.tree, style.tree_line) for row, part in zip(grown, (1, 0.7), strict=True)
    )


def ground_symbols(dice: Dice, site: PlanSite, families: Sequence[str], style: PlanStyle) -> str:
    symbol = next((_GROUND_SYMBOLS[key] for key in (site.plan.terrain, *families) if key in _GROUND_SYMBOLS), _GRASS)
    places = [at for at in (_anywhere(dice) for _ in range(60)) if site.out(at) > 1 - site.decay and not site.at(at)]
    return strokes(([at + point for point in line] for at in places for line in symbol), style.marks, 0.6)


def waters(site: PlanSite, canals: Sequence[Line], palette: Palette) -> str:
    """Banks first and water over them, so that streams open into each other and into the sea."""
    width, pools = site.river_width, site.pools
    streams = ((site.rivers[:1], width), (site.rivers[1:], 0.7 * width), (canals, 0.5 * width))
    banks = "".join(strokes(lines, palette.water_line, wide + 1.6) for lines, wide in streams)
    banks += outlines(pools, palette.water, palette.water_line, 1.6)
    flow = "".join(strokes(lines, palette.water, wide) for lines, wide in streams) + outlines(pools, palette.water)
    current = strokes(site.rivers, palette.water_line, 0.5, stroke_dasharray="9 14 4 19")
    if not site.shore:
        return banks + flow + current + _flow_arrow(site, palette)
    sea = outlines([rectangle(0, 1, 900, 900), site.shore], palette.water, fill_rule="evenodd")
    coasts = list(runs(site.shore, (within(at, -30) for at in site.shore)))
    ripples = "".join(
        strokes(
            ([at + unit(at) * far for at in coast] for coast in coasts), palette.water_line, 0.45, stroke_dasharray=dash
        )
        for far, dash in ((5, None), (11, "22 5"), (19, "9 12"))
    )
    shore = strokes(coasts, palette.water_line, 1.1)
    return banks + sea + ripples + shore + flow + current + _flow_arrow(site, palette)


def _flow_arrow(site: PlanSite, palette: Palette) -> str:
    """Chevrons that point downstream."""
    chevrons = []
    for river in site.rivers:
        for index in (len(river) // 4, 3 * len(river) // 4) if len(river) > 4 else ():
            at, along = river[index], unit(river[index + 1] - river[index - 1]) * site.river_width * 0.22
            chevrons.append([at - along * (1 + 1j), at + along * 0.6, at - along * (1 - 1j)])
    return strokes(chevrons, palette.water_line, 0.9)
