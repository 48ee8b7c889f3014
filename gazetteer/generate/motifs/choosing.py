"""Which motifs a region has, and which of a motif's rows suit it."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from gazetteer.dice import Dice
from gazetteer.generate.prose.rows import in_tone
from gazetteer.model.motifs import NO_MOTIFS, motif_key
from gazetteer.model.recipe import Recipe
from gazetteer.model.survey import Survey
from gazetteer.packs.content import Content
from gazetteer.packs.motifs import MOTIFS, MotifRow
from gazetteer.packs.steering import suits

T = TypeVar("T")
_ROLLED = 2
_SHARE_OF_THE_LAND = 0.1
"""This much of the land must meet a motif's `land`."""


def choose_motifs(recipe: Recipe, content: Content, survey: Survey) -> list[MotifRow]:
    """Those that the GM named, whatever the tone and land; or else two that suit the region and each other."""
    land = [cell for cell in survey.cells if survey.facts[cell]]
    if not land or NO_MOTIFS in recipe.motifs:
        return []
    if recipe.motifs:
        return [content[MOTIFS][key] for key in recipe.motifs]

    def fits(row: MotifRow) -> bool:
        return sum(survey.meets(cell, row.land) for cell in land) >= _SHARE_OF_THE_LAND * len(land)

    dice, chosen = Dice(recipe.seed, "motifs"), list[MotifRow]()
    rows = sorted(content[MOTIFS].values(), key=lambda row: motif_key(row.name))
    rows = [row for row in rows if suits(row, content) and fits(row)]
    while rows and len(chosen) < _ROLLED:
        chosen.append(dice.pick(in_tone(dice, content, rows)))
        rows = [row for row in rows if _sit_well(chosen[-1], row)]
    return chosen


def _sit_well(one: MotifRow, other: MotifRow) -> bool:
    """They are about different things, and a comic motif does not go with a dark one."""
    clash = set(one.subjects) & set(other.subjects) or {one.tone, other.tone} == {"comic", "dark"}
    return one is not other and not clash


def suited(dice: Dice, content: Content, rows: Iterable[T]) -> Sequence[T]:
    """Shuffled, without those of the wrong tone or climate unless that would leave none."""
    shuffled = dice.shuffled(rows)
    return [row for row in shuffled if suits(row, content)] or shuffled
