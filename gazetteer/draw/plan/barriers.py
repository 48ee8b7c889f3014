"""Walls, palisades, ditches, hedges and aqueducts: where each runs, and how it is drawn."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from gazetteer.draw.fabric import fabric_of
from gazetteer.draw.geometry import paced, rectangle
from gazetteer.draw.plan.scale import INCH, scaled
from gazetteer.draw.plan.site import STREET, WATER, PlanSite
from gazetteer.draw.plan.style import PlanStyle
from gazetteer.draw.svg import discs, outlines, strokes
from gazetteer.draw.theme import Palette
from gazetteer.model.geometry import Line, between, dot, runs, unit
from gazetteer.model.plan import Feature, Plan

INNER_RINGS = {"two-walls": (0.62,), "three-walls": (0.7, 0.4)}
"""The size of each, beside the outermost."""


@dataclass(frozen=True, slots=True)
class Barrier:
    feature: Feature
    course: Line


def barriers_of(plan: Plan) -> Iterator[Barrier]:
    """Every line but a street. What the entry says of walls is true of the ring that it names."""
    rings = [feature for feature in plan.features if feature.loop]
    named = next((ring for ring in rings if ring.state), None)
    for feature in (f for f in plan.features if len(f.points) > 1 and f.symbol != "street"):
        course, layout = scaled(feature.course), plan.layout if feature is named else ()
        yield Barrier(feature, _three_sides(course, feature.point * INCH) if "open-side" in layout else course)
        for share in (share for fact in layout for share in INNER_RINGS.get(fact, ())):
            yield Barrier(feature, [at * share for at in course])


def _three_sides(ring: Line, kept: complex) -> Line:
    """Without the quarter that is farthest from `kept`."""
    points = paced(ring, 22)[:-1]
    start = min(range(len(points)), key=lambda n: dot(unit(points[n]), kept)) + len(points) // 8
    return [points[(start + n) % len(points)] for n in range(len(points) * 3 // 4 + 1)]


def draw_barriers(
    site: PlanSite, barriers: Sequence[Barrier], cues: Mapping[str, str], style: PlanStyle, palette: Palette
) -> str:
    """Streets and water are drawn over them, and open the gaps. A line with a point's symbol is drawn as a hedge."""
    markup = ""
    for barrier in barriers:
        symbol, course = barrier.feature.symbol, barrier.course
        decay = site.decay_of(barrier.feature)
        if symbol == "wall":
            markup += _wall(site, course, fabric_of(barrier.feature.label, cues), decay, style, palette)
        elif symbol == "palisade":
            markup += strokes([course], palette.ink, 0.7, stroke_dasharray=_breaks(decay))
            markup += strokes([course], palette.ink, 2.4, stroke_dasharray=f"0.1 {3.2 + 8 * decay:.1f}")
        elif symbol == "ditch":
            markup += _scarp(course, 2, palette) + strokes([course], palette.muted, 0.8)
        elif symbol not in ("canal", "aqueduct"):
            markup += discs(
                (at for at in paced(course, 4.5) if site.at(at) != STREET), 2.4, style.tree, style.tree_line
            )
    return markup


def draw_aqueducts(barriers: Sequence[Barrier], style: PlanStyle, palette: Palette) -> str:
    """A channel on piers, which passes over streets and water."""
    courses = [barrier.course for barrier in barriers if barrier.feature.symbol == "aqueduct"]
    piers = (rectangle(a, unit(b - a), 3.6, 10) for course in courses for a, b in pairwise(paced(course, 12)))
    shadows = ([at + 2.5 + 3.5j for at in course] for course in courses)
    return (
        strokes(shadows, palette.ink, 6, stroke_opacity=0.16, stroke_linecap="butt")
        + outlines(piers, style.stone, palette.ink, 0.6)
        + "".join(
            strokes(courses, colour, width, stroke_linecap="butt")
            for colour, width in ((palette.ink, 6), (style.stone, 4.6), (palette.muted, 1.2))
        )
    )


def _breaks(decay: float) -> str | None:
    return f"{70 - 62 * decay:.0f} {4 + 7 * decay:.0f} {30 - 24 * decay:.0f} 6" if decay > 0.3 else None


def _scarp(course: Line, aside: float, palette: Palette) -> str:
    foot = [b + unit(b - a) * aside * 1j for a, b in pairwise([2 * course[0] - course[1], *course])]
    return strokes([foot], palette.muted, 4.0, stroke_dasharray="0.6 2.4", stroke_linecap="butt")


def _wall(site: PlanSite, course: Line, fabric: str, decay: float, style: PlanStyle, palette: Palette) -> str:
    """Stone has round towers, and timber square ones. Earth is a broad bank, and a star has its points instead."""

    def band(colour: str, width: float, dashes: str | None = _breaks(decay)) -> str:
        return strokes([course], colour, width, stroke_dasharray=dashes, stroke_linecap="butt")

    if fabric == "earth":
        return band(palette.ink, 9, "0.6 2.2") + band(palette.ink, 5.6) + band(style.earth, 3.6)
    towers = [] if "star-wall" in site.plan.layout else _towers(site, course, decay)
    if fabric == "timber":
        posts = "" if _breaks(decay) else band(palette.ink, 4.6, "1 2")
        platforms = outlines((rectangle(at, unit(at), 5.4, 5.4) for at in towers), style.timber, palette.ink, 0.9)
        return posts + band(palette.ink, 3) + band(style.timber, 1.8) + platforms
    return band(palette.ink, 4.0) + band(style.stone, 1.8) + discs(towers, 2.9, style.stone, palette.ink, 1.2)


def _towers(site: PlanSite, wall: Line, decay: float) -> list[complex]:
    """At the corners, along the longer sides, and on each side of a street that passes through."""
    corners = (
        between(a, b, n / count)
        for a, b in pairwise(wall)
        for count in [1 + int(abs(b - a) / 44)]
        for n in range(count)
    )
    towers: list[complex] = []
    for at in corners:
        if site.at(at) not in (WATER, STREET) and not (towers and abs(at - towers[-1]) < 24):
            towers.append(at)
    if decay > 0.6:
        return towers[::2]
    points = paced(wall, 2)
    for gap in runs(points, (site.at(at) == STREET for at in points)):
        if len(gap) < 7:
            towers += (gap[0] - unit(gap[-1] - gap[0]) * 4, gap[-1] + unit(gap[-1] - gap[0]) * 4)
    return towers
