"""Names that the rows leave out: those of nearby places, and spare ones for anyone whom the party questions."""

import re
from dataclasses import replace

from gazetteer.generate.dungeon.keying import Keying
from gazetteer.model.text import Passage, ref
from gazetteer.packs.dungeons import RULES

_NEAREST = re.compile(r"\bnearest (\w+)")
_SPARE_NAMES = 4


def name_nearest(keying: Keying) -> None:
    """A point that speaks of 'the nearest village' goes on to say which that is, if the region has one."""
    for draft in keying.drafts.values():
        draft.passages = [_with_nearest(keying, passage) for passage in draft.passages]
    keying.about = [_with_nearest(keying, passage) for passage in keying.about]


def _with_nearest(keying: Keying, passage: Passage) -> Passage:
    survey, conditions, text = keying.builder.context.survey, keying.content[RULES].nearest, passage.text
    for kind in dict.fromkeys(_NEAREST.findall(text)):
        if kind in conditions and passage.layer == "secret":
            fitting = (cell for cell in survey.facts if survey.meets(cell, conditions[kind]))
            if cell := min(fitting, key=lambda cell: survey.grid.distance(keying.builder.cell, cell), default=None):
                text += " " + keying.say("nearest", kind=kind, place=ref(cell))
    return replace(passage, text=text)


def list_spare_names(keying: Keying) -> None:
    """They are in the local tongue, and all differ."""
    builder, dice = keying.builder, keying.dice.fork("names")
    rolled = (builder.context.namer.aside(dice, builder.tongue) for _ in range(2 * _SPARE_NAMES))
    names = [name for name in dict.fromkeys(rolled) if name != keying.founder][:_SPARE_NAMES]
    keying.about.append(Passage("secret", "names", keying.say("spare_names", names=", ".join(names))))
