"""The stories that make up a hex's entry, and the facts that each one rests on."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from gazetteer.generate.prose import towns, wilds
from gazetteer.generate.prose.builder import StoryBuilder
from gazetteer.generate.prose.services import services
from gazetteer.generate.society import gods, powers
from gazetteer.generate.society.encounters import doing
from gazetteer.model.changes import Reading, RerollPart
from gazetteer.model.grid import HexId
from gazetteer.model.places import Encounter, Settlement, Story
from gazetteer.model.survey import Survey


@dataclass(frozen=True)
class StoryPart:
    """One story of an entry. It is told again when `rests_on` changes, or when its own rows no longer fit the hex.

    A `paired` story is about two places, and cannot stand without the other.
    """

    name: str
    tell: Callable[[StoryBuilder], Story]
    rests_on: Reading = field(default_factory=dict)
    paired: bool = False
    rerolled_with: RerollPart = "text"


def story_parts(survey: Survey, cell: HexId, encounter: Encounter | None, served: bool = False) -> dict[str, StoryPart]:
    """By name, in reading order. With `served`, the hex has services even if its world was stored without them."""
    facts, place = survey.facts[cell], survey.region.hexes[cell]
    parts: list[StoryPart] = []
    if place.settlement and place.settlement.living:
        parts += _of_a_living_place(survey, cell, place.settlement, served or survey.region.services)
    elif "ruin" in facts:
        parts.append(StoryPart("ruin", wilds.ruin, {"age": place.settlement.ruin_age if place.settlement else None}))
    elif facts:
        parts.append(StoryPart("place", wilds.landmark, {"site": place.site}))
    if encounter:
        rolled: Reading = {"kind": encounter.kind, "roll": encounter.roll, "suit": encounter.suit}
        parts.append(StoryPart("encounter", partial(doing, encounter=encounter), rolled, rerolled_with="encounter"))
    return {part.name: part for part in parts}


def _of_a_living_place(survey: Survey, cell: HexId, town: Settlement, served: bool) -> Iterator[StoryPart]:
    code = town.code
    yield StoryPart("look", towns.look, {"large": town.large})
    yield StoryPart("rule", towns.rule)
    yield StoryPart("law", towns.law)
    yield StoryPart("faith", partial(gods.faith, religions=code.religions), {"religions": code.religions})
    if code.government == "B" or town.size == "hamlet":
        lord = powers.lord_of(survey, cell)
        if code.government == "B":
            yield StoryPart("overlord", partial(powers.overlord, lord=lord), {"lord": lord}, paired=True)
        if town.size == "hamlet":
            yield StoryPart("protector", partial(powers.protector, lord=lord), {"lord": lord}, paired=True)
    if not town.small:
        yield StoryPart("rival", powers.rival, {"code": str(code)}, paired=True)
    home, offer = cell == survey.region.home, partial(services, size=town.size)
    if served and (home or not town.small):
        yield StoryPart("services", offer, {"size": town.size}, rerolled_with="services")
    elif home:
        yield StoryPart("home", offer)
    yield StoryPart("folk", towns.folk, {"size": town.size})
    yield StoryPart("trouble", towns.trouble)
