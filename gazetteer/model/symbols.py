"""What can be drawn on a location plan, and how prose says that it names such a thing."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

LineSymbol = Literal["wall", "palisade", "ditch", "canal", "street", "hedge", "aqueduct"]
PlanSymbol = Literal[
    "house", "hall", "court", "temple", "shrine", "tower", "keep", "mill", "yard", "square", "green", "pond", "well",
    "stones", "grove", "graves", "garden", "pit", "mound", "tents", "gate", "bridge", "ford", "quay", "statue", "tree",
    "cave", "ship", "frame", "fire", "bones", "boulder", "dome", "pyramid", "windmill", "print", LineSymbol,
]  # fmt: skip
StatedForm = Literal[
    "market", "street", "grid", "spiral", "ring", "hilltop", "cliff", "stilts", "canals", "causeway", "camp"
]
"""The forms of settlement that prose may state. A market town or village has grown without a plan."""
LayoutFact = Literal[
    StatedForm, "two-walls", "three-walls", "star-wall", "open-side", "outgrown", "round-houses", "thatched",
    "whole", "roofless", "razed",
]  # fmt: skip
"""What prose says of a whole place, and its plan and view must show. docs/pack-prose.md explains each."""
Copies = Annotated[int, Field(ge=1, le=24)]
Feet = Annotated[int, Field(ge=0, le=100_000)]


@dataclass(frozen=True, slots=True)
class NamedFeature:
    """Something that a plan must show: the `words` of the text that name it, and the symbol to draw.

    A wall, palisade, ditch or hedge runs round the place, or else `across` it. If the words are a proper name,
    `label` says what it is. The symbol is drawn `count` times, and to scale if it is so many `feet` wide.
    It is drawn whole, even in a ruin, unless it is `fallen`.
    """

    words: str
    symbol: PlanSymbol
    across: bool = False
    label: str = ""
    count: Copies = 1
    feet: Feet = 0
    fallen: bool = False
