"""The tables as one tone, one climate and some tongues have them."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from gazetteer.model.creatures import Climate
from gazetteer.model.recipe import Tone
from gazetteer.model.reference import Terrain
from gazetteer.packs.climates import CLIMATE_WORDS, STAND_INS, with_stand_ins
from gazetteer.packs.content import Content
from gazetteer.packs.rules import ENCOUNTERS, TERRAINS, TONGUES, WEATHER, Tongue
from gazetteer.packs.table import Table


@dataclass(frozen=True)
class ToneRule:
    """`content/rules/tones.yaml` explains each field."""

    comic: Annotated[int, Field(ge=0, le=100)]
    without: tuple[Literal["comic", "dark"], ...] = ()


TONES = Table("tones", dict[Tone, ToneRule])


def steered(content: Content, tone: Tone, climate: Climate, tongues: Collection[str] = ()) -> Content:
    """Every list of rows loses those whose `tone` or `climates` do not suit. A row with neither field stays.

    Every day needs weather, so if no kind suits the climate, all are kept.
    """
    suitable = partial(suits, content=Content(content.tables, tone=tone, climate=climate))
    lists = {name: tuple(filter(suitable, rows)) for name, rows in content.tables.items() if isinstance(rows, tuple)}
    stand_ins = content[STAND_INS].get(climate, {})
    changed = {
        TERRAINS.name: _terrains_in(content, climate),
        TONGUES.name: _tongues_spoken(content[TONGUES], climate, tongues),
        WEATHER.name: lists[WEATHER.name] or content[WEATHER],
        ENCOUNTERS.name: {
            kind: {roll: with_stand_ins(row, stand_ins) for roll, row in rows.items()}
            for kind, rows in content[ENCOUNTERS].items()
        },
    }
    return Content(content.tables | lists | changed, content.without_packs, tone, climate)


def suits(row: object, content: Content) -> bool:
    """Whether a row suits the content's tone and climate."""
    in_climate = content.climate in getattr(row, "climates", (content.climate,))
    return in_climate and getattr(row, "tone", "") not in content[TONES][content.tone].without


def _terrains_in(content: Content, climate: Climate) -> dict[str, Terrain]:
    """Our words for a climate are not laid over a terrain that a pack has written anew."""
    terrains, ours = content[TERRAINS], content.without_packs
    our_words = ours[CLIMATE_WORDS].get(climate, {})
    return terrains | {
        key: words.over(terrains[key])
        for key, words in content[CLIMATE_WORDS].get(climate, {}).items()
        if words != our_words.get(key) or terrains[key] == ours[TERRAINS][key]
    }


def _tongues_spoken(tongues: dict[str, Tongue], climate: Climate, named: Collection[str]) -> dict[str, Tongue]:
    """Of the living and of the old tongues: those that are named, or else those of the climate, or else all."""
    spoken: dict[str, Tongue] = {}
    for old in (False, True):
        of_age = {key: tongue for key, tongue in tongues.items() if tongue.old == old}
        asked = {key: tongue for key, tongue in of_age.items() if key in named}
        spoken |= asked or {key: tongue for key, tongue in of_age.items() if climate in tongue.climates} or of_age
    return spoken


def comic_share(content: Content) -> float:
    """The share of comic rows that the content's tone asks for, from 0 to 1."""
    return content[TONES][content.tone].comic / 100
