"""Names in the sound of a tongue, none of them given twice, and no two much alike."""

import re
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from typing import Literal

from gazetteer.dice import Dice
from gazetteer.generate.likeness import likenesses
from gazetteer.model.text import fill
from gazetteer.packs.content import Content
from gazetteer.packs.rules import NAME_FORMS, TERRAINS, TONGUES, UNLIKELY_ENDINGS, UNSAYABLE, Tongue

_TRIES_PER_SYLLABLE = 20
_TRIES_FOR_AN_OPENING = 12


class Namer:
    def __init__(self, content: Content, taken: Iterable[str] = ()) -> None:
        self.content = content
        self._taken: set[str] = set()
        self._openings: set[str] = set()
        self._likenesses: set[str] = set()
        for name in taken:
            self._claim(name)
        self._rare = False
        self._tongues = content[TONGUES]
        self.living_tongues = [key for key, tongue in self._tongues.items() if not tongue.old] or list(self._tongues)
        self.old_tongues = [key for key, tongue in self._tongues.items() if tongue.old] or list(self._tongues)
        self._unsayable = re.compile("|".join([r"(.)\1\1", r"(...)\2", *map(re.escape, content[UNSAYABLE])]))

    def also_avoiding(self, names: Iterable[str]) -> "Namer":
        """A copy, whose names are not taken from this one."""
        namer = copy(self)
        namer._taken, namer._openings, namer._likenesses = set(self._taken), set(), set(self._likenesses)
        for name in names:
            namer._claim(name)
        return namer

    def for_rare_names(self) -> "Namer":
        """A copy for names that must be given without knowing of each other.

        Its words are a syllable longer, and its landmarks are always told apart from any namesake.
        """
        namer = self.also_avoiding(())
        namer._rare = True
        return namer

    def person(self, dice: Dice, tongue: str, pronoun: Literal["he", "she"] | None = None) -> str:
        sounds, endings = self._sounds(tongue), self._endings(tongue, pronoun)
        return self._fresh(lambda tries: self._word(dice, sounds, endings, tries))

    def aside(self, dice: Dice, tongue: str, pronoun: Literal["he", "she"] | None = None) -> str:
        """A name for a street, a shop sign or someone who is only mentioned. It is not reserved."""
        sounds, endings = self._sounds(tongue), self._endings(tongue, pronoun)
        words = (self._word(dice, sounds, endings, tries) for tries in range(3 * _TRIES_PER_SYLLABLE))
        return next((word for word in words if self._is_good(word)), sounds.starts[0])

    def _endings(self, tongue: str, pronoun: Literal["he", "she"] | None) -> Sequence[str]:
        """Those of people's names that suit the pronoun."""
        endings = self._sounds(tongue).people
        unlikely = self.content[UNLIKELY_ENDINGS].get(pronoun, ()) if pronoun else ()
        return [ending for ending in endings if not ending.endswith(unlikely)] or endings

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
        if name.isalpha():
            self._likenesses |= likenesses(name)
        return free

    def _fresh(self, make: Callable[[int], str]) -> str:
        """A name is like no other, and if possible begins like no other.

        Names grow longer as the short ones run out. In the end any that is not taken will do.
        """
        tries = 0
        while True:
            name = make(tries)
            opens_anew = tries >= _TRIES_FOR_AN_OPENING or name[:3] not in self._openings
            if opens_anew and (tries > 3 * _TRIES_PER_SYLLABLE or self._is_good(name)) and self._claim(name):
                self._openings.add(name[:3])
                return name
            tries += 1

    def _is_good(self, name: str) -> bool:
        return self._likenesses.isdisjoint(likenesses(name)) and not self._unsayable.search(name.lower())

    def _word(self, dice: Dice, sounds: Tongue, endings: Sequence[str], tries: int) -> str:
        middles = (dice.chance(1) or self._rare) + tries // _TRIES_PER_SYLLABLE
        return (
            dice.pick(sounds.starts) + "".join(dice.pick(sounds.middles) for _ in range(middles)) + dice.pick(endings)
        )
