"""District borders: each holds the ground that is nearer to its own middle than to any other's."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from gazetteer.dice import Dice
from gazetteer.draw.plan.shapes import Line, blob, dot, paced, spot, unit, within
from gazetteer.draw.plan.site import WATER, Site
from gazetteer.draw.plan.streets import Streets

_ALONE, _AMONG_HOUSES = 52, 400
"""How far a district can reach."""


def borders(dice: Dice, site: Site, streets: Streets) -> Iterator[Line]:
    """Districts that lie among the houses share them out, and keep near the streets. Any other gets a ring."""
    middles = [spot(district.at) for district in site.plan.districts]
    shared = [middle for middle in middles if site.out(middle * 0.8) < 1]
    drawn: list[complex] = []
    for middle in middles:
        among = middle in shared and len(shared) > 1
        ring = blob(dice, middle, _AMONG_HOUSES if among else _ALONE, 12, 0.08)
        ring = [*_keep_near(ring, middle, shared if among else middles)]
        for a, b in pairwise([*ring, *ring[:1]]):
            if any(abs(dot((a + b) / 2 - (middle + other) / 2, unit(other - middle))) < 0.1 for other in drawn):
                continue
            shown = (
                (at, within(at) and site.at(at) != WATER and (not among or site.out(at) < 1)) for at in paced([a, b], 6)
            )
            for seen, run in groupby(shown, lambda pair: pair[1]):
                if seen and len(stretch := [at for at, _ in run]) > 1:
                    yield [*dict.fromkeys(map(streets.beside, [*stretch[:-1:3], stretch[-1]]))]
        drawn.append(middle)


def _keep_near(ring: Line, middle: complex, others: Sequence[complex]) -> Line:
    """Cut the ring along the halfway line to each other district."""
    for other in (other for other in others if other != middle):
        along, limit, cut = unit(other - middle), abs(other - middle) / 2, []
        for a, b in zip(ring, [*ring[1:], ring[0]], strict=True):
            past_a, past_b = dot(a - middle, along) - limit, dot(b - middle, along) - limit
            if past_a <= 0:
                cut.append(a)
            if past_a * past_b < 0:
                cut.append(a + (b - a) * past_a / (past_a - past_b))
        ring = cut
    return ring
