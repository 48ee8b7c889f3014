"""The streets that a form lays out before any grow by themselves. Each is cut later to the ground that is free."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from gazetteer.dice import Dice
from gazetteer.draw.geometry import blob, lines_of, linestring, offset, paced
from gazetteer.draw.plan.site import PlanSite
from gazetteer.model.geometry import Line, spline

GROWN = ("market", "stilts")
"""The forms whose side streets grow by themselves."""


def planned_lanes(dice: Dice, site: PlanSite, spacing: float) -> Iterator[Line]:
    shape = site.shape
    if shape.form == "grid":
        for across, pitch in ((shape.axis, spacing * 1.45), (shape.axis * 1j, spacing * 0.92)):
            yield from ([across * complex(n * pitch, end) for end in (-220, 220)] for n in range(-7, 8))
        return
    rows = tiers(dice, site, spacing)
    yield from (line for row in rows for line in row)
    for inner, outer in pairwise([[shape.guide], *rows] if shape.guide and shape.form != "bridge" else rows):
        ends = [at for line in inner for at in paced(line, 5)]
        for start in (at for line in outer for at in paced(line, 5)[dice.d(8) :: 10 + dice.d(4)]):
            if ends and site.out(start) < 0.85:
                yield [start, min(ends, key=lambda at: abs(at - start))]


def tiers(dice: Dice, site: PlanSite, spacing: float) -> list[Sequence[Line]]:
    """Rows of streets, one behind another: along a shore, edge, river or main street, or in rings round the middle."""
    shape = site.shape
    if shape.form in ("harbour", "cliff"):
        first = 6 if shape.form == "harbour" else 5 + spacing * 0.4
        guide = lines_of(linestring(shape.guide).simplify(2))
        return [offset(guide, first + n * spacing * 0.94) for n in range(int(210 / spacing))]
    if shape.form == "street" and site.urban:
        return [offset([shape.guide], far) + offset([shape.guide], -far) for far in (spacing * 1.05, spacing * 2)]
    if shape.form == "bridge":
        river, first = lines_of(linestring(shape.guide).simplify(3)), site.river_width / 2 + spacing * 0.5
        return [offset(river, far) + offset(river, -far) for far in (first + n * spacing * 0.94 for n in range(7))]
    if shape.form == "hilltop":
        rim = spline(shape.outline, 3, closed=True)
        radius = sum(map(abs, rim)) / len(rim)
        shares = (1 - (n + 0.55) * spacing * 0.9 / radius for n in range(3, -1, -1))
        return [[[at * share for at in (*rim, rim[0])]] for share in shares if share > 0.25]
    if shape.form == "camp":
        rings = (blob(dice, 0, radius, 28, 0.025) for radius in range(48, max(49, int(site.reach * 0.9)), 36))
        return [[[*ring, ring[0]]] for ring in rings]
    return []
