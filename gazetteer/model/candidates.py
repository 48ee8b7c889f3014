"""What the sheet of seeds shows."""

from dataclasses import dataclass

from gazetteer.model.edition import Edition
from gazetteer.model.grid import HexId


@dataclass(frozen=True)
class LargePlace:
    hex: HexId
    name: str
    size: str
    population: int


@dataclass(frozen=True)
class Candidate:
    """One seed. `motifs` and `terrains` are names, and `places` run from the largest.

    Its `edition` holds only what a small map needs.
    """

    seed: str
    title: str
    motifs: tuple[str, ...]
    terrains: tuple[str, ...]
    places: tuple[LargePlace, ...]
    edition: Edition
