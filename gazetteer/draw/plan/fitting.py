"""A plan fitted to its shape, for drawing only: its wall follows the outline, and its roads suit the ground."""

from dataclasses import replace

from gazetteer.draw.geometry import lines_of, paced, polygon
from gazetteer.draw.plan.forms import ALONG_ONE_STREET, URBAN
from gazetteer.draw.plan.scale import INCH, scaled
from gazetteer.draw.plan.shapes import Shape
from gazetteer.model.geometry import Line, dot, intersections, nearest, runs, unit
from gazetteer.model.grid import Point
from gazetteer.model.plan import Feature, Plan, Route, on_sheet, stored

_ON_THE_LINE, _CLEAR = 0.06, 0.34
"""Inches from a wall within which a feature stands on it, and which any other feature keeps from it."""
_FIXED = "bridge", "ford", "quay", "gate"
_FROM_FRAME = 0.45
"""Inches that a symbol needs to be seen whole."""


def fitted(plan: Plan, shape: Shape) -> Plan:
    """As in the dice drop, what stood on the wall moves to its nearest point, and anything else bounces off it."""
    features = tuple(_clear_of_frame(_clear_of_large(feature, plan), plan) for feature in plan.features)
    if not shape.outline:
        routes = tuple(_route(shape, route, features) for route in plan.routes)
        return replace(plan, features=features, routes=routes)
    if shape.form in ALONG_ONE_STREET:
        features = tuple(_on_the_street(feature, shape) for feature in features)
    if shape.form == "hilltop":
        features = tuple(_round_the_foot(f, shape) if f.symbol == "canal" and f.points else f for f in features)
    for outward, old in enumerate([feature for feature in features[1:] if feature.loop and feature.points]):
        new = replace(old, points=_stored(_ring(plan, shape, old, outward)))
        points = paced(new.course, 0.2)
        standing = list(runs(points, (_is_firm(plan, shape, at) for at in points))) or [points]
        new = replace(new, at=stored(nearest(old.point, standing).at))
        features = (features[0], *(new if f is old else _settled(f, old.course, standing) for f in features[1:]))
    roads = tuple(_stored(_road(shape, scaled(complex(*at) for at in road))) for road in plan.roads)
    routes = tuple(_route(shape, route, features) for route in plan.routes)
    return replace(plan, features=features, roads=roads, routes=routes)


def _stored(line: Line) -> tuple[Point, ...]:
    return tuple(stored(at / INCH) for at in line)


def _clear_of_large(feature: Feature, plan: Plan) -> Feature:
    """Outside any other that is drawn to scale."""
    for large in (other for other in plan.features if other.feet and other is not feature):
        away, room = feature.point - large.point, large.feet / plan.feet / 2 + _CLEAR
        if 0 < abs(away) < room and abs(feature.point) and not feature.points and feature.layer == "landmark":
            return replace(feature, at=stored(large.point + unit(away) * room))
    return feature


def _clear_of_frame(feature: Feature, plan: Plan) -> Feature:
    """One that the frame would cut is moved in, unless it belongs to the water or to a line."""
    fixed = feature.points or feature.symbol in _FIXED or plan.feet_beyond(feature.point)
    return feature if fixed else replace(feature, at=stored(on_sheet(feature.point, _FROM_FRAME)))


def _on_the_street(feature: Feature, shape: Shape) -> Feature:
    """Where a place has one street, that is the street which its entry names."""
    if feature.symbol != "street" or feature.by or not feature.points:
        return feature
    return replace(feature, points=_stored(shape.guide[::2]), at=stored(shape.guide[len(shape.guide) // 4] / INCH))


def _round_the_foot(canal: Feature, shape: Shape) -> Feature:
    """Water cannot run over a hill, so it goes half way round it."""
    foot = [at + unit(at) * 64 for at in shape.outline]
    middle = max(range(len(foot)), key=lambda n: dot(unit(foot[n]), canal.point))
    arc = [foot[(middle + n) % len(foot)] for n in range(-4, 5)]
    return replace(
        canal, points=_stored([arc[0] * 2, *arc, arc[-1] * 2]), at=stored(on_sheet(foot[middle] / INCH, 0.3))
    )


def _ring(plan: Plan, shape: Shape, old: Feature, outward: int) -> Line:
    """A village's fence takes in its gardens too, and `outward` counts the rings that stand within this one.

    Only a wall is drawn straight from corner to corner.
    """
    tight = plan.population >= URBAN or shape.form in ("hilltop", "causeway") or "star-wall" in plan.layout
    room = 13 * outward + (5 * (shape.form == "causeway") if tight else 46 if shape.form == "street" else 14)
    outline = [at * 0.72 for at in shape.outline] if "outgrown" in plan.layout else shape.outline
    ring = lines_of(polygon(outline).buffer(room, quad_segs=3).simplify(2))[0]
    return ring[:-1] if old.symbol == "wall" else paced(ring, 16)[:-1]


def _is_firm(plan: Plan, shape: Shape, at: complex) -> bool:
    """Whether a point, in inches, is neither in the water nor over a cliff."""
    if nearest(at, ([complex(*point) for point in river] for river in plan.rivers)).gap < _CLEAR:
        return False
    if shape.form == "cliff":
        _, edge, along = nearest(at * INCH, [shape.guide[::4]])
        return dot(at * INCH - edge, unit(along) * 1j) > 8
    return plan.inland(at) > 0.2


def _settled(feature: Feature, old: Line, new: list[list[complex]]) -> Feature:
    if feature.points:
        return feature
    gap, on_wall, _ = nearest(feature.point, new)
    if feature.symbol in ("gate", "tower") and nearest(feature.point, [old]).gap < _ON_THE_LINE:
        return replace(feature, at=stored(on_wall))
    if gap < _CLEAR and feature.layer == "landmark" and feature.symbol not in _FIXED:
        return replace(feature, at=stored(on_wall + unit(feature.point - on_wall) * _CLEAR))
    return feature


def _road(shape: Shape, road: Line) -> Line:
    """It leaves the sheet where it did. It climbs a hill in bends, runs straight in a grid, and ends at a spiral."""
    if shape.form == "spiral":
        return [max(shape.guide[-30:], key=lambda at: dot(unit(at), road[-1])), road[-1] * 0.9, road[-1]]
    if shape.form not in ("hilltop", "grid"):
        return road
    way = unit(road[-1])
    if shape.form == "grid":
        way = max((shape.axis * 1j**quarter for quarter in range(4)), key=lambda axis: dot(axis, way))
    gate = abs(next(intersections([0, way * 999], [[*shape.outline, shape.outline[0]]]))[0])
    if shape.form == "grid":
        return [0, way * gate / 2, way * gate, way * (gate + 12), road[-1]]
    bends = [way * (gate + step) for step in (-20, 2, 11 + 20j, 17 + 20j, 25 - 20j, 31 - 20j, 40 + 14j, 54 + 6j)]
    return [0, *bends, way * max(gate + 80, abs(road[-1]))]


def _route(shape: Shape, route: Route, features: tuple[Feature, ...]) -> Route:
    """It still joins its two features. In a grid it does so by two straight streets, and in a spiral by the one."""
    start, end = (features[number - 1].point for number in route.ends)
    if shape.form == "spiral":
        turns = range(len(shape.guide))
        inner, outer = sorted(min(turns, key=lambda n: abs(shape.guide[n] - at * INCH)) for at in (start, end))
        return replace(route, points=_stored(shape.guide[max(0, inner - 1) : outer + 2]))
    if shape.form == "grid":
        corner = start + shape.axis * dot(end - start, shape.axis)
        return replace(route, points=tuple(map(stored, paced([start, corner, end], 0.2))))
    first, last = (
        old if features[number - 1].points else features[number - 1].at
        for number, old in zip(route.ends, (route.points[0], route.points[-1]), strict=True)
    )
    return replace(route, points=(first, *route.points[1:-1], last))
