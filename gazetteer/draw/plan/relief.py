"""Steep ground: the slopes of a hilltop town, and the face and terraces of a cliff."""

from itertools import pairwise

from gazetteer.dice import Dice
from gazetteer.draw.geometry import jittered, offset, paced, wander
from gazetteer.draw.plan.scale import within
from gazetteer.draw.plan.shapes import CLIFF_DEPTH
from gazetteer.draw.plan.site import PlanSite
from gazetteer.draw.plan.style import PlanStyle
from gazetteer.draw.svg import discs, outlines, strokes
from gazetteer.draw.theme import Palette
from gazetteer.model.geometry import Line, between, runs, unit

_SLOPES = (52, 37, 22, 7)
"""How far each step of a hill lies outside its town."""


def hill(site: PlanSite, ground: str, style: PlanStyle, palette: Palette) -> str:
    """Steps from the foot upward, each with its shadow and with hachures that point down."""
    markup = ""
    for far in _SLOPES if site.shape.form == "hilltop" else ():
        step = wander([at + unit(at) * far for at in site.shape.outline], far / 12, 2, closed=True)
        markup += outlines([[at + 3.5 + 4.5j for at in step]], palette.ink, fill_opacity=0.13)
        for length, dashes in ((9, "0.7 5.3"), (5, "0.7 2.3")):
            slope = [at + unit(at) * length / 2 for at in step]
            markup += outlines([slope], "none", style.contour, length, stroke_dasharray=dashes, stroke_linecap="butt")
        markup += outlines([step], ground) + outlines([step], style.contour, style.contour, 0.9, fill_opacity=0.14)
    return markup


def cliff(dice: Dice, site: PlanSite, style: PlanStyle, palette: Palette) -> str:
    """Buttresses of rock, lit and shaded in turn, with scree at the foot and a stair down from the town."""
    shape = site.shape
    if shape.form != "cliff":
        return ""
    points = paced(shape.guide, 7)
    ribs = [
        (jittered(a, dice, 1.3), a - unit(b - a) * 1j * CLIFF_DEPTH * dice.uniform(0.72, 1.12))
        for a, b in pairwise(points)
    ]
    lip, foot = [top for top, _ in ribs], [jittered(bottom, dice, 2) for _, bottom in ribs]
    shown = [n for n in range(len(ribs) - 1) if within(lip[n], -CLIFF_DEPTH)]
    shaded = [[lip[n], between(lip[n], lip[n + 1], dice.uniform(0.4, 1)), foot[n]] for n in shown]
    scree = [jittered(between(lip[n], foot[n], dice.uniform(1.1, 1.5)), dice, 3) for n in shown]
    lowland = [*lip, lip[-1] + shape.axis * 400, lip[0] + shape.axis * 400]
    return (
        outlines([] if site.shore else [lowland], palette.ink, fill_opacity=0.1)
        + strokes([foot], palette.ink, 16, stroke_opacity=0.13)
        + discs(scree[::3], 1.3, style.stone, palette.ink, 0.4)
        + discs(scree[1::3], 0.6, palette.muted)
        + outlines([[*lip, *reversed(foot)]], style.stone, palette.ink, 0.6)
        + outlines(shaded, palette.ink, fill_opacity=0.5)
        + strokes([lip], palette.ink, 1.8)
        + _stair(site, style, palette)
    )


def _stair(site: PlanSite, style: PlanStyle, palette: Palette) -> str:
    turns = (-6, 1, 6 + 17j, 12 - 15j, 18 + 15j, CLIFF_DEPTH - 1, CLIFF_DEPTH + 5)
    stair = [[site.shape.focus + site.shape.axis * turn for turn in turns]]
    treads = strokes(stair, palette.ink, 3.2, stroke_dasharray="0.4 1.5", stroke_linecap="butt")
    return strokes(stair, palette.ink, 4.6) + strokes(stair, style.street, 3.2) + treads


def terraces(site: PlanSite, style: PlanStyle) -> str:
    """The ground goes on rising behind a cliff, in steps that show beyond the houses."""
    if site.shape.form != "cliff":
        return ""
    steps: list[Line] = []
    for line in (paced(line, 9) for far in (26, 54, 84) for line in offset([site.shape.guide[::3]], far)):
        steps += runs(line, (within(at, -9) and site.out(at) > 0.9 for at in line))
    hachures = strokes(offset(steps, -2.5), style.contour, 5, stroke_dasharray="0.6 2.6", stroke_linecap="butt")
    return strokes(steps, style.contour, 0.9) + hachures
