"""Cutting a list into the parts of a chapter."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

T = TypeVar("T")


def split_evenly(things: Sequence[T], most: int) -> list[Sequence[T]]:
    """The fewest runs of at most `most`, as even as can be: 7 things with `most` 5 give runs of 4 and 3."""
    count = math.ceil(len(things) / most)
    return [things[a:b] for a, b in pairwise(math.ceil(len(things) * n / (count or 1)) for n in range(count + 1))]
