"""The shape that each form gives a settlement: where its houses end, and the line that its streets follow."""

import cmath
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import shapely
from shapely.geometry.base import BaseGeometry

from gazetteer.dice import Dice
from gazetteer.draw.geometry import (
    Box,
    blob,
    clip,
    coordinates,
    lines_of,
    linestring,
    offset,
    paced,
    polygon,
    rectangle,
)
from gazetteer.draw.plan.forms import URBAN, TownForm
from gazetteer.draw.plan.scale import HALF_HEIGHT, HALF_WIDTH, INCH, scaled, within
from gazetteer.model.geometry import Line, dot, heading, intersections, nearest, runs, spline, unit
from gazetteer.model.plan import Plan, smooth

CLIFF_DEPTH = 24
"""From a cliff's edge to its foot."""


@dataclass(frozen=True)
class Shape:
    """`outline` is empty where the rolled wall, or else the population, sets the bounds.

    `guide` is the shore or the cliff's edge, with the town on its right; or the river or main street. `focus` is the
    middle of the harbour, the bridge or the cliff's stair, and `axis` the way to it, or the way that a grid runs.
    """

    form: TownForm
    outline: Line = ()
    guide: Line = ()
    focus: complex = 0
    axis: complex = 1
    canals: Sequence[Line] = ()


def built_radius(plan: Plan) -> float:
    return max(42.0, min(180.0, 19 * math.log(max(plan.population, 10)) - 24)) if plan.population else 0.0


def shape_of(dice: Dice, plan: Plan, form: TownForm) -> Shape:
    radius = built_radius(plan) * (0.86 if plan.population >= URBAN else 0.9)
    if "star-wall" in plan.layout:
        return Shape(form, _star(dice, radius))
    if "outgrown" in plan.layout:
        return Shape(form, _outline(polygon(blob(dice, 0, radius * 1.2, 14, 0.1))))
    return _SHAPES[form](dice, plan, radius) if form in _SHAPES else Shape(form)


def _outline(area: BaseGeometry) -> Line:
    """Cut to the sheet, with few enough corners for a wall."""
    sheet = polygon(rectangle(0, 1, 2 * HALF_WIDTH - 110, 2 * HALF_HEIGHT - 104)).buffer(42, quad_segs=2)
    return max(lines_of(area.intersection(sheet).simplify(3)), key=len)[:-1]


def _waterfront(plan: Plan) -> tuple[Line, complex]:
    """The stretch of shore that is nearest to the middle, and its nearest point. A rolled quay draws that point."""
    points = paced(scaled(plan.shore), 6)
    start = max(range(len(points)), key=lambda n: abs(points[n]))
    points = points[start:-1] + points[:start]
    quay = next((feature.point * INCH for feature in plan.features if feature.symbol == "quay"), 0)
    focus = min((at for at in points if within(at, INCH / 4)), key=lambda at: abs(at) + 0.2 * abs(at - quay))
    return next(run for run in runs(points, (within(at, -50) for at in points)) if focus in run), focus


def _fan(dice: Dice, guide: Line, focus: complex, radius: float) -> Line:
    """From a little behind the middle, widening towards the shore or the edge, and just over it."""
    front = [at + unit(focus) * 10 for at in guide if abs(at - focus) < radius * dice.uniform(1.1, 1.2)]
    back = blob(dice, 0, max(30, radius * 1.35 - abs(focus) * 0.9), 9, 0.14)
    return _outline(linestring([*front, *back]).convex_hull)


def _harbour(dice: Dice, plan: Plan, radius: float) -> Shape:
    shore, focus = _waterfront(plan)
    return Shape("harbour", _fan(dice, shore, focus, radius), shore, focus, unit(focus))


def _cliff(dice: Dice, plan: Plan, radius: float) -> Shape:
    """Over the sea, or else on the side with the fewest roads and features."""
    if any(within(at, INCH / 2) for at in scaled(plan.shore)):
        edge = max(offset([_waterfront(plan)[0]], CLIFF_DEPTH - 4), key=len)
    else:
        places = [feature.point * INCH for feature in plan.features]
        ends = [complex(*road[-1]) for road in plan.roads]

        def cost(drop: complex) -> float:
            beyond = [dot(at, unit(drop)) - abs(drop) for at in places]
            crossing = sum(dot(unit(end), unit(drop)) > 0.2 for end in ends)
            return 4 * crossing + sum(2 if far < CLIFF_DEPTH + 8 else 0.5 for far in beyond if far > -10)

        drop = min((heading(n * math.tau / 12 + 0.2) * far for n in range(12) for far in (48, 62, 76)), key=cost)
        bow = dice.uniform(-2, 4)
        knots = [drop + unit(drop) * complex(dice.uniform(-9, 9) - bow * n * n / 3, 55 * n) for n in range(-6, 7)]
        edge = spline(knots, 4)
    edge = paced(edge, 6)
    focus = min(edge, key=abs)
    return Shape("cliff", _fan(dice, edge, focus, radius), edge, focus, unit(focus))


def _bridge(dice: Dice, plan: Plan, radius: float) -> Shape:
    """A quarter on each bank, joined where the rolled bridge or a road crosses, if one does so near the middle."""
    river = scaled(smooth(plan.rivers[0]))
    rolled = [feature.point * INCH for feature in plan.features if feature.symbol == "bridge"]
    roads = [at for at, _ in intersections(river, (scaled(smooth(road)) for road in plan.roads))]
    _, focus, flow = nearest(next((at for at in (*rolled, *roads) if abs(at) < 95), 0), [river])
    axis = unit(flow) * (1j if dot(flow * 1j, focus) > 0 else -1j)
    near = polygon(blob(dice, -axis * radius * 0.12, radius * 0.82, 10))
    far = polygon(blob(dice, focus + axis * radius * 0.46, radius * 0.62, 9))
    area = shapely.union_all([near, far, linestring([0, focus + axis * 20]).buffer(radius * 0.46)])
    return Shape("bridge", _outline(area), river, focus, axis)


def _hilltop(dice: Dice, plan: Plan, radius: float) -> Shape:
    summit = blob(dice, 0, min(96, radius * 0.8), 15, 0.11)
    return Shape("hilltop", [complex(at.real * 1.18, at.imag * 0.94) for at in summit])


def _street(dice: Dice, plan: Plan, radius: float) -> Shape:
    """Along the two roads that are most nearly in line. A lane makes up for a road that is lacking."""
    roads = [scaled(smooth(road)) for road in plan.roads]
    first = roads[0] if roads else _lane(dice, heading(dice.uniform(-0.6, 0.6)))
    pairs = [(a, b) for a in roads for b in roads if dot(unit(a[-1]), unit(b[-1])) < -0.3]
    a, b = min(pairs, key=lambda pair: abs(sum(unit(road[-1]) for road in pair)), default=(first, ()))
    street = paced([*reversed(b or _lane(dice, -unit(a[-1]))), *a[1:]], 6)
    built = [at for at in street if abs(at) < radius * 1.65]
    width = radius * 0.44 if plan.population >= URBAN else 24
    return Shape("street", _outline(linestring(built).buffer(width, quad_segs=2)), built)


def _lane(dice: Dice, way: complex) -> Line:
    return spline([way * complex(45 * n, dice.uniform(-7, 7) if n else 0) for n in range(5)], 3)


def _causeway(dice: Dice, plan: Plan, radius: float) -> Shape:
    """A street that is longer and narrower than it would be on dry land."""
    street = _street(dice, plan, radius * 1.2)
    bank = linestring(street.guide).buffer(34 if plan.population >= URBAN else 19, quad_segs=2)
    return replace(street, form="causeway", outline=_outline(bank))


def _spiral(dice: Dice, plan: Plan, radius: float) -> Shape:
    """It ends towards the first road."""
    radius, pitch = min(128, max(96, radius)), 25 if plan.population >= URBAN else 27
    end, hand = cmath.phase(complex(*plan.roads[0][-1])) if plan.roads else dice.uniform(0, 6), dice.pick((-1, 1))
    turns = (n / 30 for n in range(round(30 * (radius - 14) / pitch)))
    street = [heading(end + hand * turn * math.tau) * (radius - pitch * turn) for turn in turns][::-1]
    outline = linestring(street).convex_hull.buffer(15, quad_segs=2).simplify(2)
    return Shape("spiral", lines_of(outline)[0][:-1], street)


def _ring(dice: Dice, plan: Plan, radius: float) -> Shape:
    """The houses stand outside a lane that runs round the key feature."""
    lane = blob(dice, 0, max(radius * 0.8, plan.features[0].feet / plan.feet * INCH / 2 + 8), 36, 0.02)
    return Shape("ring", [at + unit(at) * 15 for at in lane[::2]], [*lane, lane[0]])


def _canals(dice: Dice, plan: Plan, radius: float) -> Shape:
    """They part the features into islands, and run on as drains to the edge of the sheet."""
    turn, urban = heading(dice.uniform(0, math.tau)), plan.population >= URBAN
    ways = (heading((n + dice.uniform(-0.2, 0.2)) * math.tau / 5) for n in (range(5) if urban else (0, 2)))
    middles = [0, *(turn * way * radius * dice.uniform(0.75, 1.1) for way in ways)]
    places = [feature.point * INCH for feature in plan.features if not feature.points]
    places += (at for at in middles if all(abs(at - place) > 30 for place in places))
    places = list(dict.fromkeys(places))
    sheet = polygon(rectangle(0, 1, 2 * HALF_WIDTH + 40, 2 * HALF_HEIGHT + 40))
    cells = shapely.voronoi_polygons(shapely.multipoints(coordinates(places)), extend_to=sheet, ordered=True)
    owners = [min(middles, key=lambda middle: abs(middle - place)) for place in places]
    islands = (
        shapely.union_all(
            [cell for cell, owner in zip(shapely.get_parts(cells), owners, strict=True) if owner == middle]
        )
        for middle in dict.fromkeys(owners)
    )
    cuts = shapely.line_merge(shapely.union_all([island.boundary for island in islands]))
    canals = clip(lines_of(cuts), Box(-HALF_WIDTH - 9, -HALF_HEIGHT - 9, HALF_WIDTH + 9, HALF_HEIGHT + 9))
    outline = [complex(at.real * 1.2, at.imag) for at in blob(dice, 0, radius * (1.05 if urban else 1.3), 7, 0.2)]
    return Shape("canals", _outline(polygon(outline)), canals=[paced(paced(canal, 18), 6) for canal in canals])


def _star(dice: Dice, radius: float) -> Line:
    """Five or six bastions, with a short curtain between each pair."""
    count, turn, far = dice.pick((5, 6)), dice.uniform(0, 1), min(144, max(112, radius * 1.3))
    bastion = ((-0.3, 0.62), (-0.23, 0.76), (0, 1), (0.23, 0.76), (0.3, 0.62))
    return [heading(turn + (n + aside) * math.tau / count) * far * out for n in range(count) for aside, out in bastion]


def _grid(dice: Dice, plan: Plan, radius: float) -> Shape:
    """A rectangle, turned a little towards its first road."""
    road = cmath.phase(complex(*plan.roads[0][-1])) if plan.roads else dice.uniform(0, 2)
    axis = heading(((road + math.pi / 4) % (math.pi / 2) - math.pi / 4) * dice.uniform(0.2, 0.6))
    aspect = dice.pick((1.0, 1.3, 1.6))
    corners = rectangle(0, axis, 1.85 * radius * aspect**0.5, 1.85 * radius / aspect**0.5)
    fit = min(1, *(min((HALF_WIDTH - 10) / abs(at.real), (HALF_HEIGHT - 8) / abs(at.imag)) for at in corners))
    return Shape("grid", [at * fit for at in corners], axis=axis)


_SHAPES: dict[TownForm, Callable[[Dice, Plan, float], Shape]] = {
    "harbour": _harbour, "cliff": _cliff, "bridge": _bridge, "hilltop": _hilltop, "street": _street, "grid": _grid,
    "causeway": _causeway, "spiral": _spiral, "ring": _ring, "canals": _canals,
}  # fmt: skip
