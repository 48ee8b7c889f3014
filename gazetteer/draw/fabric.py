"""What a wall or a house is made of, as far as a picture can show it."""

import re
from collections.abc import Mapping
from typing import Literal

Fabric = Literal["stone", "timber", "earth"]
"""Timber stands for whatever is framed, woven or stitched."""


def fabric_of(words: str, cues: Mapping[str, str]) -> Fabric:
    """Of 'wall of split log', say. `cues` is the section `fabrics` of the words. What it does not list is stone."""
    said = set(re.findall(r"[a-z]+", words.lower()))
    lighter: tuple[Fabric, ...] = ("earth", "timber")
    return next((fabric for fabric in lighter if not said.isdisjoint(cues[fabric].split())), "stone")
