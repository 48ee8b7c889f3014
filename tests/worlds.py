"""Worlds that many tests read, and ways to look into them."""

import dataclasses
import math
from collections import Counter
from functools import cache

import gazetteer

KINDS = [
    {},
    {"settlements": "city-states", "size": "10x10"},
    {"landscape": "temperate", "size": "12x10"},
    {"landscape": "temperate", "settlements": "frontier"},
    {"landscape": "cards"},
    {"landscape": "cards", "centre": "dungeon"},
]


@cache
def sample():
    """Three seeds of every kind of world."""
    return [gazetteer.roll(seed=f"sample {n}", **options) for n in range(3) for options in KINDS]


def strings(value):
    """Every string anywhere in a piece of the model."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from strings(list(value.values()))
    elif isinstance(value, (tuple, list)):
        for item in value:
            yield from strings(item)
    elif dataclasses.is_dataclass(value):
        yield from strings([getattr(value, field.name) for field in dataclasses.fields(value)])


def assert_odds(results, weights):
    """The results come up as often as their weights say, within four and a half standard deviations."""
    counts, total = Counter(results), sum(weights.values())
    assert counts.total() >= 200
    assert set(counts) <= set(weights)
    for result, weight in weights.items():
        chance = weight / total
        expected = counts.total() * chance
        assert abs(counts[result] - expected) <= 4.5 * math.sqrt(expected * (1 - chance)), (result, counts, weights)


def first(world, test):
    """The first hex of a world that passes a test."""
    return next(place for place in world.region.hexes.values() if test(place))


def village(place):
    return place.settlement and place.settlement.living and not place.settlement.small


def wild(place):
    return place.terrain != "water" and not place.settlement and not place.site
