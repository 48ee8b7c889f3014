"""Gods. Common gods and pantheons are shared between settlements; a physical or local god belongs to one."""

from gazetteer.dice import Dice
from gazetteer.generate.names import Namer
from gazetteer.generate.prose.rows import Rows
from gazetteer.generate.prose.teller import Scene, vary
from gazetteer.model.places import God, Story
from gazetteer.model.region import Region
from gazetteer.model.text import fill, ref
from gazetteer.packs.codes import RELIGIONS
from gazetteer.packs.rules import NAME_FORMS

_MOST_SHARED = {"D": 5, "E": 2}
_PLACES_PER_GOD = 3


def common_gods(dice: Dice, namer: Namer, rows: Rows, region: Region) -> tuple[God, ...]:
    """Few enough that each is shared, and enough that a code with DD has two."""
    codes = [s.code.religions for h in region.hexes.values() if (s := h.settlement) and s.living]
    gods: list[God] = []
    for letter, most in _MOST_SHARED.items():
        counts = [code.count(letter) for code in codes]
        for _ in range(max(1, *counts, min(most, sum(counts) // _PLACES_PER_GOD))):
            if row := rows.pick(dice, "gods", frozenset({namer.content[RELIGIONS][letter].fact})):
                tongue, key = dice.pick(namer.living_tongues), f"god:{len(gods) + 1}"
                forms = namer.content[NAME_FORMS]["pantheon"]
                name = namer.in_form(dice, tongue, forms) if letter == "E" else namer.person(dice, tongue)
                title, text = vary(dice, row.title, row.text)
                gods.append(God(key, name, title, letter, fill(text, god=ref(key))))
    return tuple(gods)


def faith(scene: Scene, religions: str) -> Story:
    """One passage for each letter. Common gods go to those with the fewest worshippers so far."""
    teller = scene.teller
    letters = teller.content[RELIGIONS]
    secular = scene.facts - {letter.fact for letter in letters.values()}
    own: list[God] = []
    shared = list(teller.survey.region.gods)
    for letter in religions:
        facts = secular | {letters[letter].fact}
        if letter in "BC":
            key = f"god:{scene.cell}-{len(own) + 1}"
            telling = scene.row("gods", facts=facts, god=ref(key))
            name, row = teller.namer.person(scene.dice, scene.tongue), telling.row
            own.append(God(key, name, telling.say(row.title), letter, telling.say(row.text), scene.cell))
        elif letter == "A":
            telling = scene.row("worship", facts=facts)
        elif choices := [god for god in shared if god.religion == letter]:
            god = min(choices, key=lambda god: teller.worshippers[god.id])
            shared.remove(god)
            teller.worshippers[god.id] += 1
            telling = scene.row("worship", facts=facts, god=ref(god.id))
        else:
            continue
        scene.add(telling, "landmark", "faith", telling.row.text)
    return scene.story(gods=tuple(own))
