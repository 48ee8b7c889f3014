"""The tables as one tone and one climate have them."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from gazetteer.model.creatures import Climate
from gazetteer.model.recipe import Tone
from gazetteer.packs.content import Content
from gazetteer.packs.table import Table


@dataclass(frozen=True)
class ToneRule:
    """`content/rules/tones.yaml` explains each field."""

    comic: Annotated[int, Field(ge=0, le=100)]
    without: tuple[Literal["comic", "dark"], ...] = ()


TONES = Table("tones", dict[Tone, ToneRule])


def steered(content: Content, tone: Tone, climate: Climate) -> Content:
    """Every list of rows loses those whose `tone` or `climates` do not suit. A row with neither field stays."""
    without = content[TONES][tone].without

    def suits(row: object) -> bool:
        return getattr(row, "tone", "") not in without and climate in getattr(row, "climates", (climate,))

    lists = {name: tuple(filter(suits, rows)) for name, rows in content.tables.items() if isinstance(rows, tuple)}
    return Content(content.tables | lists, content.without_packs, tone, climate)


def comic_share(content: Content) -> float:
    """The share of comic rows that the content's tone asks for, from 0 to 1."""
    return content[TONES][content.tone].comic / 100
