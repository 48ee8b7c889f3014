"""District borders: each holds the ground that is nearer to its own middle than to any other's."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from gazetteer.dice import Dice
from gazetteer.draw.plan.shapes import Line, blob, dot, paced, spot, unit, within
from gazetteer.draw.plan.site import WATER, Site

_WIDEST = 68
_APART = 2.5


def borders(dice: Dice, site: Site) -> Iterator[Line]:
    """The stretches that lie on land."""
    middles = [spot(district.at) for district in site.plan.districts]
    for middle in middles:
        ring = _keep_near(blob(dice, middle, _WIDEST, 14, 0.08), middle, middles)
        for dry, run in groupby(paced([*ring, ring[0]], 8), lambda at: within(at, -8) and site.at(at) != WATER):
            if dry and len(stretch := list(run)) > 1:
                yield stretch


def _keep_near(ring: Line, middle: complex, others: Sequence[complex]) -> Line:
    """Cut the ring along the halfway line to each other district."""
    for other in (other for other in others if abs(other - middle) > 4 * _APART):
        along, limit, cut = unit(other - middle), abs(other - middle) / 2 - _APART, []
        for a, b in zip(ring, [*ring[1:], ring[0]], strict=True):
            past_a, past_b = dot(a - middle, along) - limit, dot(b - middle, along) - limit
            if past_a <= 0:
                cut.append(a)
            if past_a * past_b < 0:
                cut.append(a + (b - a) * past_a / (past_a - past_b))
        ring = cut
    return ring
