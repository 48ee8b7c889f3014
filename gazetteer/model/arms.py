"""A coat of arms or a sign, and its blazon."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from gazetteer.model.text import capitalised, fill

Tincture = Literal["or", "argent", "gules", "azure", "vert", "purpure", "sable"]
Shape = Literal["shield", "roundel", "lozenge"]
METALS: tuple[Tincture, ...] = ("or", "argent")
COLOURS: tuple[Tincture, ...] = ("gules", "azure", "vert", "purpure", "sable")


@dataclass(frozen=True)
class Arms:
    """A power's is a shield, a faction's a roundel and a god's a lozenge. `field` has two tinctures if it is divided.

    `line` is the edge of the ordinary, whose tincture is `other`, or of the division. A divided field has no ordinary.
    """

    shape: Shape
    field: tuple[Tincture, ...]
    division: str
    ordinary: str
    line: str
    other: Tincture
    charge: str
    number: int
    tincture: Tincture


def blazon(arms: Arms, words: Mapping[str, Mapping[str, str]]) -> str:
    """Such as 'Azure, a fess wavy argent between three escallops or'."""
    said, line = words["blazon"], f" {arms.line}" if arms.line else ""
    one, _, several = words["charges"].get(arms.charge, arms.charge).partition(", ")
    charges = one if arms.number == 1 else f"{said['two' if arms.number == 2 else 'three']} {several or one}"
    field: str = arms.field[0]
    if arms.division:
        field = fill(said[arms.division], first=arms.field[0], second=arms.field[1], line=line)
    text = fill(said[arms.ordinary], field=field, charges=charges, tincture=arms.tincture, other=arms.other, line=line)
    if arms.other == arms.tincture and arms.ordinary != "alone":
        text = re.sub(rf" {arms.tincture}\b", "", text, count=1)  # A tincture that is shared is named once, last.
    return capitalised(text)
