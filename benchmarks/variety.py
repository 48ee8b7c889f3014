"""How much of a region has been seen before, on each landscape and under each tone and climate.

Usage: python -m benchmarks.variety [SEEDS]. docs/variety.md gives the method and the figures.
"""

import re
import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import permutations, product
from typing import get_args

import gazetteer
from gazetteer.generate.prose.rows import row_id
from gazetteer.model.condition import clauses
from gazetteer.model.creatures import Climate
from gazetteer.model.recipe import Tone
from gazetteer.model.text import plain
from gazetteer.packs.loading import load_content
from gazetteer.packs.parts import PARTS
from gazetteer.packs.prose import LANDMARKS
from gazetteer.packs.rules import TERRAINS

LANDSCAPES = ("strange", "temperate", "cards")
SHORTEST_SENTENCE = 6
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")
_NAMES_AND_NUMBERS = re.compile(r"(?: \W*[A-Z\d]\S*)+")


@dataclass(frozen=True)
class Sample:
    """What one region says. `quiet` and `of_terrain` count some of its `wild` hexes."""

    sentences: Counter[str]
    site_names: Counter[str]
    wild: int
    quiet: int
    of_terrain: int


@dataclass(frozen=True)
class Figures:
    """Each is a share, from 0 to 1."""

    shared_sentences: float
    shared_site_names: float
    repeated_sentences: float
    quiet: float
    of_terrain: float


def sentences_of(text: str) -> list[str]:
    """Names and numbers are struck out, so that a new name does not make a new sentence."""
    sentences = _SENTENCE_END.split(plain(text, lambda _: "Name"))
    return [_NAMES_AND_NUMBERS.sub(" #", s) for s in sentences if len(s.split()) >= SHORTEST_SENTENCE]


def sample_of(world: gazetteer.World) -> Sample:
    content, told = load_content(), set(world.region.told)
    land = [place for place in world.edition().hexes.values() if place.land]
    rests = [part for part in content[PARTS.table] if part.of == "rest" and row_id(part) in told]
    landmarks = [row for row in content[LANDMARKS.table] if row_id(row) in told]

    def asks_for_a_terrain(condition: str) -> bool:
        return any(wanted and fact in content[TERRAINS] for clause in clauses(condition) for fact, wanted in clause)

    return Sample(
        Counter(sentence for place in land for passage in place.entry for sentence in sentences_of(passage.text)),
        Counter(place.name for place in land if place.site in ("holy", "stronghold")),
        wild=sum(not (place.settlement or place.site) for place in land),
        quiet=len(rests) + sum(row.quiet for row in landmarks),
        of_terrain=sum(asks_for_a_terrain(row.when) for row in (*rests, *landmarks)),
    )


def shared(regions: Sequence[Counter[str]]) -> float:
    """Over every ordered pair of regions, the share of the first's items that the second has too."""
    pairs = list(permutations(regions, 2))
    seen = sum(count for first, second in pairs for item, count in first.items() if item in second)
    return seen / sum(first.total() for first, _ in pairs)


def figures_of(worlds: Sequence[gazetteer.World]) -> Figures:
    samples = list(map(sample_of, worlds))
    counts = [count for sample in samples for count in sample.sentences.values()]
    wild = sum(sample.wild for sample in samples)
    return Figures(
        shared([sample.sentences for sample in samples]),
        shared([sample.site_names for sample in samples]),
        sum(count for count in counts if count > 1) / sum(counts),
        sum(sample.quiet for sample in samples) / wild,
        sum(sample.of_terrain for sample in samples) / wild,
    )


def table_row(seeds: int, landscape: str, tone: str, climate: str) -> str:
    worlds = [gazetteer.roll(seed=seed + 1, landscape=landscape, tone=tone, climate=climate) for seed in range(seeds)]
    shares = (f"{share:.1%}" for share in vars(figures_of(worlds)).values())
    return f"| {' | '.join((landscape, tone, climate, *shares))} |"


if __name__ == "__main__":
    seeds = int(sys.argv[1]) if sys.argv[1:] else 6
    print("| Landscape | Tone | Climate | Shared sentences | Shared names | Repeated | Quiet | Of its terrain |")
    print("| --- " * 8 + "|")
    with ProcessPoolExecutor() as pool:
        kinds = product(LANDSCAPES, get_args(Tone), get_args(Climate))
        for row in [pool.submit(table_row, seeds, *kind) for kind in kinds]:
            print(row.result(), flush=True)
