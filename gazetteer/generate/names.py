"""Names in the sound of a tongue, none of them given twice."""

import re
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from typing import Literal

from gazetteer.dice import Dice
from gazetteer.model.text import fill
from gazetteer.packs.content import Content
from gazetteer.packs.rules import NAME_FORMS, TERRAINS, TONGUES, UNLIKELY_ENDINGS, UNSAYABLE, Tongue

_TRIES_PER_SYLLABLE = 12


class Namer:
    def __init__(self, content: Content, taken: Iterable[str] = ()) -> None:
        self.content = content
        self._taken = {name.casefold() for name in taken}
        self._openings: set[str] = set()
        self._rare = False
        self._tongues = content[TONGUES]
        self.living_tongues = [key for key, tongue in self._tongues.items() if not tongue.old] or list(self._tongues)
        self.old_tongues = [key for key, tongue in self._tongues.items() if tongue.old] or list(self._tongues)
        self._unsayable = re.compile("|".join([r"(.)\1\1", r"(...)\2", *map(re.escape, content[UNSAYABLE])]))

    def also_avoiding(self, names: Iterable[str]) -> "Namer":
        """A copy, whose names are not taken from this one."""
        namer = copy(self)
        namer._taken, namer._openings = self._taken | {name.casefold() for name in names}, set()
        return namer

    def for_rare_names(self) -> "Namer":
        """A copy for names that must be given without knowing of each other.

        Its words are a syllable longer, and its landmarks are always told apart from any namesake.
        """
        namer = self.also_avoiding(())
        namer._rare = True
        return namer

    def person(self, dice: Dice, tongue: str, pronoun: Literal["he", "she"] | None = None) -> str:
        sounds = self._sounds(tongue)
        unlikely = self.content[UNLIKELY_ENDINGS].get(pronoun, ()) if pronoun else ()
        endings = [ending for ending in sounds.people if not ending.endswith(unlikely)] or sounds.people
        return self._fresh(lambda tries: self._word(dice, sounds, endings, tries))

    def aside(self, dice: Dice, tongue: str) -> str:
        """A name for a street or a shop sign. It reserves nothing, so a plan never shifts another name."""
        sounds = self._sounds(tongue)
        words = (self._word(dice, sounds, sounds.people, 0) for _ in range(_TRIES_PER_SYLLABLE))
        return next((word for word in words if not self._unsayable.search(word.lower())), sounds.starts[0])

    def place(self, dice: Dice, tongue: str, terrain: str | None = None) -> str:
        """With a terrain, one name in three is made of plain words for what is there, such as Reedwick."""
        sounds = self._sounds(tongue)

        def make(tries: int) -> str:
            if terrain and tries < 3 and dice.chance(2):
                root, suffix = dice.pick(self.content[TERRAINS][terrain].roots), dice.pick(sounds.suffixes)
                if root[-1:] != suffix[:1]:
                    return root + suffix
            return self._word(dice, sounds, sounds.places, tries)

        return self._fresh(make)

    def in_form(self, dice: Dice, tongue: str, forms: Sequence[str]) -> str:
        """A fresh name in a form such as 'The {name} Fens'."""
        return fill(dice.pick(forms), name=self.place(dice, tongue))

    def landmark(self, dice: Dice, tongue: str, name: str, *, anew: bool = False) -> str:
        """The name itself if it is free, or else that name told apart from its namesakes."""
        if not (anew or self._rare) and self._claim(name):
            return name
        form = dice.pick(self.content[NAME_FORMS]["namesake"])
        place = name if form.startswith("{place}") else name.removeprefix("The ")
        return fill(form, place=place, name=self.place(dice, tongue))

    def _sounds(self, tongue: str) -> Tongue:
        """A stored province may speak a tongue that the tables no longer have."""
        return self._tongues.get(tongue) or self._tongues[self.living_tongues[0]]

    def _claim(self, name: str) -> bool:
        free = name.casefold() not in self._taken
        self._taken.add(name.casefold())
        return free

    def _fresh(self, make: Callable[[int], str]) -> str:
        """Names that begin alike are avoided, and grow longer as the short ones run out. In the end any will do."""
        tries = 0
        while True:
            name = make(tries)
            distinct = tries > 3 or name[:3] not in self._openings
            sayable = tries > 3 * _TRIES_PER_SYLLABLE or not self._unsayable.search(name.lower())
            if distinct and sayable and self._claim(name):
                self._openings.add(name[:3])
                return name
            tries += 1

    def _word(self, dice: Dice, sounds: Tongue, endings: Sequence[str], tries: int) -> str:
        middles = (dice.chance(1) or self._rare) + tries // _TRIES_PER_SYLLABLE
        return (
            dice.pick(sounds.starts) + "".join(dice.pick(sounds.middles) for _ in range(middles)) + dice.pick(endings)
        )
