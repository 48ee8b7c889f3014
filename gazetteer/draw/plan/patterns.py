"""The streets that a form lays out before any grow by themselves. Each is cut later to the ground that is free."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import shapely

from gazetteer.dice import Dice
from gazetteer.draw.geometry import blob, lines_of, linestring, linestrings, offset, paced, polygon
from gazetteer.draw.plan.site import PlanSite
from gazetteer.model.geometry import Line, spline

GROWN = ("market", "stilts", "canals")
"""The forms whose side streets grow by themselves."""


def planned_lanes(dice: Dice, site: PlanSite, spacing: float) -> Iterator[Line]:
    """The rows of streets, and alleys from each row to the one before it."""
    shape = site.shape
    rows = [_within(row, shape.outline) for row in _rows(dice, site, spacing)]
    yield from (line for row in rows for line in row)
    if shape.form in ("harbour", "cliff", "street", "causeway"):
        rows.insert(0, [shape.guide])
    for inner, outer in pairwise(rows) if shape.form != "grid" else ():
        ends = [at for line in inner for at in paced(line, 7)]
        for start in (at for line in outer for at in paced(line, 7)[dice.d(5) :: 7 + dice.d(3)] if ends):
            if abs((end := min(ends, key=lambda at: abs(at - start))) - start) < 1.6 * spacing:
                yield [start, end]


def _within(lines: Sequence[Line], outline: Line) -> Sequence[Line]:
    """Each line is cut by itself, so that it is not also cut where it crosses another."""
    if not (outline and lines):
        return lines
    parts = shapely.intersection(shapely.get_parts(linestrings(lines)), polygon(outline).buffer(-1, quad_segs=1))
    return lines_of(shapely.GeometryCollection(list(parts)))


def _rows(dice: Dice, site: PlanSite, spacing: float) -> list[Sequence[Line]]:
    """Rows of streets, one behind another: along a shore, edge, river or main street, or in rings round the middle."""
    shape = site.shape
    if shape.form == "grid":
        ways = ((shape.axis, spacing * 1.45), (shape.axis * 1j, spacing * 0.92))
        return [[[way * complex(n * pitch, end) for end in (-250, 250)] for n in range(-7, 8)] for way, pitch in ways]
    if shape.form in ("harbour", "cliff"):
        first = 6 if shape.form == "harbour" else 5 + spacing * 0.4
        guide = lines_of(linestring(shape.guide).simplify(2))
        return [
            offset(guide, first + n * spacing * 0.94)
            for n in range(int((abs(shape.focus) + site.reach / 2 + 20) / spacing))
        ]
    if shape.form == "street" and site.urban:
        return [offset([shape.guide], far) + offset([shape.guide], -far) for far in (spacing * 1.05, spacing * 2)]
    if shape.form == "causeway" and site.urban:
        return [offset([shape.guide], 28) + offset([shape.guide], -28)]
    if shape.form == "bridge":
        river, first = lines_of(linestring(shape.guide).simplify(3)), site.river_width / 2 + spacing * 0.5
        return [
            offset(river, far) + offset(river, -far)
            for far in (first + n * spacing * 0.94 for n in range(int(site.reach * 1.2 / spacing)))
        ]
    if shape.form == "hilltop":
        rim = spline(shape.outline, 3, closed=True)
        radius = sum(map(abs, rim)) / len(rim)
        shares = (1 - (n + 0.55) * spacing * 0.9 / radius for n in range(3, -1, -1))
        return [[[at * share for at in (*rim, rim[0])]] for share in shares if share > 0.25]
    if shape.form == "camp":
        rings = (blob(dice, 0, radius, 28, 0.025) for radius in range(48, max(49, int(site.reach * 0.9)), 36))
        return [[[*ring, ring[0]]] for ring in rings]
    return []
