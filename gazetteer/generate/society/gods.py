"""Gods. Common gods and pantheons are shared between settlements; a physical or local god belongs to one."""

from gazetteer.dice import Dice
from gazetteer.generate.names import Namer
from gazetteer.generate.prose.builder import StoryBuilder
from gazetteer.generate.prose.rows import RowPicker
from gazetteer.generate.prose.wording import vary
from gazetteer.model.condition import AssumedFacts
from gazetteer.model.places import God, Story
from gazetteer.model.region import Region
from gazetteer.model.text import Passage, fill, ref
from gazetteer.packs import prose
from gazetteer.packs.codes import RELIGIONS
from gazetteer.packs.rules import NAME_FORMS
from gazetteer.packs.words import WORDS

_MOST_SHARED = {"D": 5, "E": 2}
_PLACES_PER_GOD = 3
_OF_ONE_PLACE = frozenset("BC")


def common_gods(dice: Dice, namer: Namer, rows: RowPicker, region: Region) -> tuple[God, ...]:
    """Few enough that each is shared, and enough that a code with DD has two."""
    codes = [s.code.religions for h in region.hexes.values() if (s := h.settlement) and s.living]
    gods: list[God] = []
    for letter, most in _MOST_SHARED.items():
        counts = [code.count(letter) for code in codes]
        for _ in range(max(1, *counts, min(most, sum(counts) // _PLACES_PER_GOD))):
            if row := rows.pick(dice, prose.GODS, frozenset({namer.content[RELIGIONS][letter].fact})):
                tongue, key = dice.pick(namer.living_tongues), f"god:{len(gods) + 1}"
                forms = namer.content[NAME_FORMS]["pantheon"]
                name = namer.in_form(dice, tongue, forms) if letter == "E" else namer.person(dice, tongue)
                title, text = vary(dice, row.title, row.text)
                gods.append(God(key, name, title, letter, fill(text, god=ref(key))))
    return tuple(gods)


def faith(builder: StoryBuilder, religions: str) -> Story:
    """A passage for each god of the place's own or, with none, for its first religion. Other gods are only named.

    Common gods go to those with the fewest worshippers so far.
    """
    context = builder.context
    letters = context.content[RELIGIONS]
    own: list[God] = []
    shared, others = list(context.survey.region.gods), []
    for letter in religions:
        facts = AssumedFacts(builder.facts, {known.fact: key == letter for key, known in letters.items()})
        if letter in _OF_ONE_PLACE:
            key = f"god:{builder.cell}-{len(own) + 1}"
            filled = builder.row(prose.GODS, facts=facts, god=ref(key))
            name, row = context.namer.person(builder.dice, builder.tongue), filled.row
            own.append(God(key, name, filled.say(row.title), letter, filled.say(row.text), builder.cell))
            builder.add(filled, "landmark", "faith", row.text)
            continue
        choices = (god for god in shared if god.religion == letter)
        if god := min(choices, key=lambda god: context.worshippers[god.id], default=None):
            shared.remove(god)
            context.worshippers[god.id] += 1
        if builder.passages or _OF_ONE_PLACE.intersection(religions):
            others += [ref(god.id)] if god else []
        elif god or letter == "A":
            worship = builder.row(prose.WORSHIP, facts=facts, god=ref(god.id) if god else "")
            builder.add(worship, "landmark", "faith", worship.row.text)
    if others:
        named = fill(context.content[WORDS]["telling"]["other_gods"], gods=", ".join(others))
        builder.passages.append(Passage("landmark", "faith", named))
    return builder.story(gods=tuple(own))
