"""What can be drawn on a location plan, and how prose says that it names such a thing."""

from dataclasses import dataclass
from typing import Literal

LineSymbol = Literal["wall", "palisade", "ditch", "canal", "street", "hedge"]
PlanSymbol = Literal[
    "house", "hall", "court", "temple", "shrine", "tower", "keep", "mill", "yard", "square", "green", "pond", "well",
    "stones", "grove", "graves", "garden", "pit", "mound", "tents", "gate", "bridge", "ford", "quay", "statue", "tree",
    "cave", "ship", "frame", "fire", "bones", LineSymbol,
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class NamedFeature:
    """Something that a plan must show: the `words` of the text that name it, and the symbol to draw.

    A wall, palisade, ditch or hedge runs round the place, or else `across` it. If the words are a proper name,
    `label` says what it is.
    """

    words: str
    symbol: PlanSymbol
    across: bool = False
    label: str = ""
