"""Draws arms. The middle of the field is 0, and a shield is 100 wide."""

import math
from collections.abc import Iterator

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from gazetteer.draw import svg
from gazetteer.draw.arms.style import ArmsStyle, Charge, arms_style
from gazetteer.draw.geometry import linestring, linestrings, path_data, polygon
from gazetteer.draw.svg import Drawing
from gazetteer.draw.theme import Theme
from gazetteer.model.arms import Arms, Shape, Tincture
from gazetteer.model.geometry import Line, heading, spline

_SIDE = 124
_HATCHING: dict[Tincture, float] = {"azure": 0, "gules": 90, "vert": 45, "purpure": -45}
"""The angle of each colour's lines. Or is dotted, argent is plain and sable is solid."""
_HATCH_GAP = 5.2
_BEND = heading(0.87)
_PLACES: dict[tuple[str, int], tuple[float, tuple[complex, ...]]] = {
    ("alone", 3): (0.38, (-23 - 31j, 23 - 31j, 21j)),
    ("fess", 3): (0.3, (-23 - 38j, 23 - 38j, 32j)),
    ("chevron", 3): (0.3, (-28 - 36j, 28 - 36j, 33j)),
    ("bend", 2): (0.33, (25 - 32j, -19 + 17j)),
    ("chief", 1): (0.58, (12j,)),
    ("base", 1): (0.62, (-17j,)),
    ("pale", 1): (0.42, (-8j,)),
}
"""The size of the charges and their places, by the ordinary and their number."""
_ALONE: dict[Shape, tuple[float, complex]] = {"shield": (0.72, -6j), "roundel": (0.76, 0), "lozenge": (0.66, 0)}


def draw_arms(arms: Arms, theme: Theme, title: str) -> Drawing:
    style, outline = arms_style(theme), _outline(arms.shape)
    marks = [_painted(style, outline, arms.field[0])]
    if arms.division:
        part = _second_part(arms.division, arms.line)
        marks.append(_painted(style, part.intersection(outline), arms.field[1]))
    if arms.ordinary != "alone":
        marks.append(_painted(style, _ordinary(arms, outline).intersection(outline), arms.other))
    size, middle = _ALONE[arms.shape]
    alone = size * (0.8 if arms.ordinary == "bordure" else 1), (middle,)
    size, places = _PLACES.get((arms.ordinary, arms.number), alone)
    on_black = "sable" in ((arms.other,) if arms.ordinary == "pale" else arms.field)
    if charge := style.charges.get(arms.charge):
        marks += (mark for at in places for mark in _charge(style, charge, arms.tincture, at, size, on_black))
    shadow = outline.union(affinity.translate(outline, 1.6, 1.6))
    body = svg.path([path_data(shadow)], style.line) + "".join(marks)
    body += svg.path([path_data(outline)], stroke=style.line, width=2.2)
    return Drawing(_SIDE, _SIDE, svg.moved(body, _SIDE * (0.5 + 0.5j)), title)


def _outline(shape: Shape) -> BaseGeometry:
    if shape == "roundel":
        return shapely.Point(0, 0).buffer(56, 12)
    if shape == "lozenge":
        corners = spline([-59j, 33 - 33j, 57], 6)
        half = [*corners, *(at.conjugate() for at in corners[::-1])]
    else:
        half = [-57j, 50 - 57j, *spline([50 - 22j, 48 + 2j, 39 + 25j, 22 + 45j, 58j], 5)]
    return polygon([*half, *(-at.conjugate() for at in half[::-1])]).buffer(0)


def _edge(course: Line, line: str) -> list[complex]:
    """A course, cut in the pattern of a line of partition. The pattern stands out to its left."""
    if not line:
        return list(course)
    path = linestring(course)
    repeats = round(path.length / 17)
    phases = np.arange(repeats * 8 + 1) / 8
    if line == "embattled":
        phases = np.sort(np.concatenate([np.arange(repeats * 2) / 2 + 0.25 + shift for shift in (-0.01, 0.01)]))
    heights = {
        "wavy": np.cos(phases * math.tau) * 2.6,
        "indented": (np.abs(phases % 1 - 0.5) - 0.25) * 14,
        "embattled": np.sign(np.cos(phases * math.tau)) * 2.8,
        "engrailed": 3.5 - np.abs(np.sin(phases * math.pi)) * 6,
    }[line]
    on, behind, ahead = (
        shapely.get_coordinates(
            shapely.line_interpolate_point(path, np.clip(phases + step, 0, repeats) / repeats, normalized=True)
        )
        @ np.array([1, 1j])
        for step in (0, -0.3, 0.3)
    )
    return list(on - 1j * heights * (ahead - behind) / np.abs(ahead - behind))


def _beyond(at: complex, along: complex, line: str) -> BaseGeometry:
    """All that lies to the right of a line through a point."""
    edge = _edge([at - along * 102, at + along * 102], line)
    return polygon([*edge, edge[-1] + along * 200j, edge[0] + along * 200j]).buffer(0)


def _band(at: complex, along: complex, width: float, line: str) -> BaseGeometry:
    half = along * width * 0.5j
    return _beyond(at - half, along, line).intersection(_beyond(at + half, -along, line))


def _gable(top: float) -> BaseGeometry:
    return polygon([top * 1j, 100 + (top + 95) * 1j, 200j, -100 + (top + 95) * 1j])


def _second_part(division: str, line: str) -> BaseGeometry:
    """The first tincture is that of the part that is uppermost, or else on the viewer's left."""
    if division == "per_chevron":
        return _gable(-14)
    if along := {"per_pale": -1j, "per_fess": 1, "per_bend": _BEND}.get(division):
        return _beyond(0, along, line)
    start, parts = {"quarterly": (0, 4), "per_saltire": (math.pi / 4, 4), "gyronny": (0, 8)}[division]
    ways = [heading(start - math.pi / 2 + n * math.tau / parts) * 200 for n in range(parts)]
    return shapely.union_all([polygon([0, ways[n], ways[n + 1]]) for n in range(0, parts, 2)])


def _ordinary(arms: Arms, outline: BaseGeometry) -> BaseGeometry:
    if arms.ordinary == "bordure":
        inner = shapely.orient_polygons(outline.buffer(-12).buffer(2.5))
        ring = shapely.get_coordinates(inner) @ np.array([1, 1j])
        return outline.difference(polygon([*_edge(list(ring[::-1]), arms.line)]).buffer(0))
    if arms.ordinary == "chevron":
        return _gable(-30).difference(_gable(-3))
    if arms.ordinary in ("chief", "base"):
        return _beyond(-26j, -1, arms.line) if arms.ordinary == "chief" else _beyond(23j, 1, arms.line)
    at, along, width = {"fess": (-4j, 1, 24), "bend": (-2j, _BEND, 23), "pale": (0j, 1j, 50)}[arms.ordinary]
    return _band(at, along, width, arms.line)


def _painted(style: ArmsStyle, shape: BaseGeometry, tincture: Tincture, edge: float = 1) -> str:
    plain = "argent" if style.hatched and tincture != "sable" else tincture
    markup = svg.path([path_data(shape.simplify(0.1))], style.tinctures[plain], style.line, edge, fill_rule="evenodd")
    if not style.hatched:
        return markup
    steps = np.arange(-84, 85, _HATCH_GAP)
    if tincture == "or":
        dots = (steps[:, None] + _HATCH_GAP / 2 * (np.arange(len(steps)) % 2) + 1j * steps).ravel()
        markup += svg.discs(dots[shapely.contains_xy(shape, dots.real, dots.imag)], 0.65, style.line)
    elif tincture in _HATCHING:
        along = heading(math.radians(_HATCHING[tincture]))
        lines = linestrings([along * complex(-90, step), along * complex(90, step)] for step in steps)
        markup += svg.path([path_data(lines.intersection(shape))], stroke=style.line, width=0.75)
    return markup


def _charge(
    style: ArmsStyle, charge: Charge, tincture: Tincture, at: complex, size: float, on_black: bool
) -> Iterator[str]:
    """Hatching would hide a charge, so in hatched arms it is solid, or plain if it lies on black."""

    def put(shape: BaseGeometry) -> BaseGeometry:
        return affinity.affine_transform(shape, (size, 0, 0, size, at.real, at.imag))

    if style.hatched:
        tincture = "argent" if on_black else "sable"
    body, detail = put(charge.outline()), style.tinctures["argent"] if tincture == "sable" else style.line
    if style.hatched and not on_black:
        yield svg.path([path_data(body.simplify(0.3))], stroke=style.tinctures["argent"], width=3 + 8 * size)
    yield svg.path([path_data(affinity.translate(body, 0.8, 0.9).simplify(0.2))], style.line, fill_rule="evenodd")
    yield _painted(style, body, tincture, 0.7 + size)
    yield svg.path([path_data(put(charge.filled(charge.dark)))], detail)
    yield svg.path([path_data(put(linestrings(charge.repeated(charge.lines))))], stroke=detail, width=0.4 + size * 1.1)
