"""What is built on water: quays, piers and moles, a town's great bridge, and the mere that a place stands in."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from gazetteer.dice import Dice
from gazetteer.draw.geometry import blob, jittered, lines_of, linestring, paced, path_data, polygon, rectangle
from gazetteer.draw.plan.forms import IN_A_MERE
from gazetteer.draw.plan.landmarks import Landmark
from gazetteer.draw.plan.scale import INCH, inside, scaled, within
from gazetteer.draw.plan.site import ROOF, WATER, PlanSite
from gazetteer.draw.plan.style import PlanStyle
from gazetteer.draw.svg import discs, outlines, path, strokes
from gazetteer.draw.theme import Palette
from gazetteer.model.geometry import Line, heading, nearest, runs, unit
from gazetteer.model.plan import smooth

Boat = tuple[complex, complex]
"""Its middle, and the step from there to its bow."""
_HULL = (1, 0.55 + 0.27j, -0.1 + 0.34j, -0.9 + 0.22j, -0.9 - 0.22j, -0.1 - 0.34j, 0.55 - 0.27j)
_MOUTH = 26
"""The least room between two moles."""
_MASTED = 6.5
_REEDS = ([0, -4j], [-1, -2.4 - 3j], [1, 2.4 - 3j])


def planks(lines: Sequence[Line], width: float, style: PlanStyle, palette: Palette) -> str:
    """A pier or a boardwalk, whose posts show along its sides."""
    return (
        strokes(lines, palette.ink, width + 3, stroke_dasharray="1.1 6.9", stroke_linecap="butt")
        + strokes(lines, palette.ink, width + 1, stroke_linecap="butt")
        + strokes(lines, style.timber, width, stroke_linecap="butt")
        + strokes(lines, palette.muted, width, stroke_dasharray="0.25 1.75", stroke_linecap="butt")
    )


def _boats(site: PlanSite, boats: Iterable[Boat], style: PlanStyle, palette: Palette) -> str:
    """A large one has a sail. None is left in a ruin, or after a fire."""
    afloat = [] if site.decay or site.plan.burnt else [boat for boat in boats if within(boat[0], 5)]
    thwarts = ([at + bow * (x - 0.3j), at + bow * (x + 0.3j)] for at, bow in afloat for x in (-0.45, 0.2))
    sail = (-0.1 - 0.62j, 0.28 - 0.35j, 0.42, 0.38 + 0.35j, 0.12 + 0.62j)
    sails = ([at + bow * point for point in sail] for at, bow in afloat if abs(bow) > _MASTED)
    return (
        outlines(([at + bow * point for point in _HULL] for at, bow in afloat), style.timber, palette.ink, 0.6)
        + strokes(thwarts, palette.ink, 0.4)
        + outlines(sails, style.canvas, palette.ink, 0.5)
    )


def harbour(dice: Dice, site: PlanSite, style: PlanStyle, palette: Palette) -> str:
    """Piers with their boats. A town adds a quay, and a mole or two with a light at the end."""
    shape = site.shape
    if shape.form != "harbour":
        return ""
    shore, middle = shape.guide, shape.guide.index(shape.focus)
    seaward = [-1j * unit(shore[min(n + 2, len(shore) - 1)] - shore[max(n - 2, 0)]) for n in range(len(shore))]
    half = dice.between(12, 16) if site.urban else 8
    quays = [feature.point * INCH for feature in site.plan.features if feature.symbol == "quay"]
    clear = [nearest(at, site.rivers).gap > site.river_width for at in shore]
    berths = range(max(0, middle - half + 4), min(len(shore), middle + half - 2), 4)
    piers, boats = [], []
    for n in (n for n in berths if clear[n] and all(abs(shore[n] - quay) > 16 for quay in quays)):
        at, out, length = shore[n], seaward[n], dice.uniform(20, 31)
        piers.append([at - out * 2, at + out * length])
        for side in (1j, -1j):
            if dice.chance(4):
                size = dice.uniform(4.2, 6)
                boats.append((at + out * (length * dice.uniform(0.5, 0.8) + side * (3 + size * 0.35)), out * size))
    for n in range(dice.d(6), len(shore), 14 if site.urban else 22):
        at = shore[n] + seaward[n] * (dice.uniform(66, 80) if abs(n - middle) < half + 5 else dice.uniform(22, 40))
        if site.plan.inland(at / INCH) < -0.4:
            boats.append((at, seaward[n] * heading(dice.uniform(0.8, 2.4)) * (9.5 if site.urban else 6.8)))
    moles: list[list[complex]] = []
    for side, span in dice.pick((((1, 0.6), (-1, 0.6)), ((1, 1.15),), ((-1, 1.15),))) if site.urban else ():
        steps = ((0, 0), (0, 28), (0.4 * span, 48), (span, 52))
        roots = [(min(max(middle + round(side * half * (1 - part)), 0), len(shore) - 1), far) for part, far in steps]
        moles.append([inside(shore[n] + seaward[n] * far, 9 + 9j) for n, far in roots])
    if moles[1:] and abs(moles[0][-1] - moles[1][-1]) < _MOUTH:
        moles[1].pop()
    paved = (
        site.urban and dry and site.out(at - out * 6) < 0.85 for at, out, dry in zip(shore, seaward, clear, strict=True)
    )
    stonework, broken = [*moles, *runs(shore, paved)], "14 9 5 7" if site.decay > 0.5 else None
    return (
        (
            planks(piers, 3, style, palette)
            if site.decay < 0.5
            else strokes(piers, palette.ink, 1.4, stroke_dasharray="0.1 4")
        )
        + strokes(stonework, palette.ink, 6.2, stroke_dasharray=broken, stroke_linecap="butt")
        + strokes(stonework, style.stone, 4.8, stroke_dasharray=broken, stroke_linecap="butt")
        + discs((mole[-1] for mole in moles), 4.2, style.stone, palette.ink, 0.8)
        + discs((mole[-1] for mole in moles[:1] if not site.decay), 1.8, style.canvas, palette.ink)
        + _boats(site, boats, style, palette)
    )


def great_bridge(dice: Dice, site: PlanSite, style: PlanStyle, palette: Palette) -> str:
    """Pointed piers under a broad deck. A town's has a gatehouse at each end, and an old ruin's has lost its deck."""
    if site.shape.form != "bridge":
        return ""
    at, axis = site.shape.focus, site.shape.axis
    half, wide = site.river_width / 2 + 6, 13 if site.urban else 10
    prow = (-2.2, -2.2 + (wide * 0.5 + 2) * 1j, (wide * 0.5 + 5.5) * 1j, 2.2 + (wide * 0.5 + 2) * 1j)
    piers = ([at + axis * (x * half + way * p) for way in (1, -1) for p in prow] for x in (-0.27, 0.27))
    markup = outlines(piers, style.stone, palette.ink, 0.7)
    if site.decay <= 0.6:
        deck = [[at - axis * half, at + axis * half]]
        for colour, width in ((palette.ink, wide + 1.6), (style.stone, wide), (palette.ink, wide - 3)):
            markup += strokes(deck, colour, width, stroke_linecap="butt")
        markup += strokes(deck, style.street, wide - 3.8, stroke_linecap="square")
        towers = (at + axis * complex(x * half, y * (wide / 2 + 1)) for x in (-1, 1) for y in (-1, 1) if site.urban)
        markup += outlines((rectangle(tower, axis, 6.5, 5.5) for tower in towers), style.stone, palette.ink, 1.1)
    reaches = pairwise(paced(site.rivers[0], 23))
    boats = [
        (a + unit(b - a) * dice.uniform(-4, 4) * 1j, unit(b - a) * 5) for a, b in reaches if 24 < abs(a - at) < 100
    ]
    return _boats(site, boats[:: 1 if site.urban else 3], style, palette) + markup


def mere(dice: Dice, site: PlanSite, landmarks: Sequence[Landmark], style: PlanStyle, palette: Palette) -> str:
    """Shallow water, with an islet for each feature, reeds round it and punts on it."""
    if site.shape.form not in IN_A_MERE:
        return ""
    islets: list[BaseGeometry] = [polygon(blob(dice, mark.at, mark.radius * 1.15 + 4, 10)) for mark in landmarks]
    if site.shape.form == "causeway":
        pools = [blob(dice, at, site.reach * dice.uniform(0.7, 1.1), 12, 0.2) for at in site.shape.guide[4:-4:5]]
        roads = (linestring(scaled(smooth(road))).buffer(7, quad_segs=2) for road in site.plan.roads)
        islets += (polygon(site.shape.outline).buffer(5), linestring(site.shape.guide).buffer(9), *roads)
        islets += (polygon(blob(dice, suburb, 44, 10)) for suburb in site.suburbs)
    else:
        bays = (heading(math.tau * n / 9) * site.reach * dice.uniform(0.7, 1.15) for n in range(9))
        pools = [blob(dice, 0, site.reach * 1.05, 16), *(blob(dice, at, site.reach * 0.42, 10, 0.2) for at in bays)]
    water: BaseGeometry = (
        shapely.union_all([polygon(pool) for pool in pools]).buffer(14, quad_segs=4).buffer(-8, quad_segs=4)
    )
    rim = [jittered(at, dice, 6) for line in lines_of(water) for at in paced(line, 9) if within(at)]
    water = water.difference(shapely.union_all(islets)).simplify(0.4)
    spots = list(_open_water(dice, site, water))
    punts = [(at, heading(dice.uniform(0, math.tau)) * 4.6) for at in spots[: 14 if site.urban else 6]]
    return (
        path([path_data(water)], style.shallows, palette.water_line, 0.9, fill_rule="evenodd")
        + strokes(([at - 4, at + 4] for at in spots[len(punts) :]), palette.water_line, 0.5)
        + strokes(([at + point for point in blade] for at in rim for blade in _REEDS), style.tree_line, 0.5)
        + _boats(site, punts, style, palette)
    )


def _open_water(dice: Dice, site: PlanSite, water: shapely.Geometry) -> Iterator[complex]:
    """Some clear spots. The ground of the whole mere is claimed, so that no tree grows in it."""
    for at in (jittered(0, dice, site.reach * 1.4) for _ in range(160)):
        if site.free((at, *rectangle(at, 1, 9, 9))) and shapely.contains_xy(water, at.real, at.imag):
            site.claim(at, 5, ROOF)
            yield at
    site.claim_area(water, WATER)
