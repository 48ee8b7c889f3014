"""District borders: each holds the ground that is nearer to its own middle than to any other's."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from gazetteer.dice import Dice
from gazetteer.draw.geometry import blob, coordinates, lines_of, paced, polygon, rectangle
from gazetteer.draw.plan.scale import INCH, within
from gazetteer.draw.plan.site import WATER, PlanSite
from gazetteer.draw.plan.streets import Streets
from gazetteer.model.geometry import Line, runs

_ALONE, _AMONG_HOUSES = 52, 400
"""How far a district can reach."""


def borders(dice: Dice, site: PlanSite, streets: Streets) -> Iterator[Line]:
    """Districts among the houses divide them up, with borders that keep to the streets. Any other gets a ring."""
    middles = [complex(*district.at) * INCH for district in site.plan.districts]
    shared = [middle for middle in middles if site.out(middle * 0.8) < 1]
    drawn: BaseGeometry = shapely.Polygon()
    for middle in middles:
        among = middle in shared and len(shared) > 1
        ring = polygon(blob(dice, middle, _AMONG_HOUSES if among else _ALONE, 12, 0.08))
        district = ring.intersection(_nearest_ground(middle, shared if among else middles))
        for side in (side for line in lines_of(district.boundary.difference(drawn)) for side in pairwise(line)):
            points = paced(side, 6)
            shown = (within(at) and site.at(at) != WATER and (not among or site.out(at) < 1) for at in points)
            for stretch in runs(points, shown):
                yield [*dict.fromkeys(map(streets.beside, [*stretch[:-1:3], stretch[-1]]))]
        drawn = drawn.union(district.buffer(0.1, join_style="mitre"))


def _nearest_ground(middle: complex, middles: Sequence[complex]) -> BaseGeometry:
    """The Voronoi cell of one of the middles."""
    sites = shapely.multipoints(coordinates(dict.fromkeys([middle, *middles])))
    bounds = polygon(rectangle(middle, 1, 3 * _AMONG_HOUSES, 3 * _AMONG_HOUSES))
    cell: BaseGeometry = shapely.get_parts(shapely.voronoi_polygons(sites, extend_to=bounds, ordered=True))[0]
    return cell
