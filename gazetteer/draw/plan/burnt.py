"""Buildings after a fire: scorched ground, broken walls and fallen beams, each where its roof stood."""

from collections.abc import Sequence

from gazetteer.dice import Dice
from gazetteer.draw.geometry import blob
from gazetteer.draw.plan.roofs import Remains, roof_data
from gazetteer.draw.svg import discs, outlines, path, strokes
from gazetteer.draw.theme import Palette
from gazetteer.model.geometry import Line

_DECAY = 0.6
_MOST_IN_DETAIL = 400
"""The houses of a larger town are too small to show their beams."""


def burnt_buildings(dice: Dice, roofs: Sequence[Line], width: float, palette: Palette) -> str:
    """`width` is that of a wall's line."""
    remains, scorches, beams = Remains(), list[Line](), list[Line]()
    for roof in roofs:
        remains.add(dice, roof, _DECAY, sturdy=True)
        middle = sum(roof) / len(roof)
        reach = max(abs(corner - middle) for corner in roof)
        scorches.append(blob(dice, middle, reach * 1.15 + 2, 9, 0.16))
        if len(roofs) < _MOST_IN_DETAIL:
            beams += ([dice.pick(roof), middle + (dice.pick(roof) - middle) * 0.5] for _ in range(2))
    return (
        outlines(scorches, palette.ink, fill_opacity=0.2)
        + path(map(roof_data, roofs), palette.ink, fill_opacity=0.35)
        + strokes(beams, palette.ink, width)
        + strokes(remains.walls, palette.ink, 2 * width, stroke_linecap="square")
        + discs(remains.rubble, 0.3 + 0.6 * width, palette.ink)
    )
