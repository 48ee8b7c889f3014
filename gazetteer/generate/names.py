"""Names in the sound of a tongue, none of them given twice, and no two much alike."""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Sequence
from copy import copy
from typing import Literal

from gazetteer.dice import Dice
from gazetteer.generate.likeness import likenesses
from gazetteer.model.text import fill
from gazetteer.packs.content import Content
from gazetteer.packs.rules import NAME_FORMS, TERRAINS, TONGUES, UNLIKELY_ENDINGS, UNSAYABLE, Tongue

_TRIES_PER_SYLLABLE = 20
_TRIES_IN_ITS_OWN_TONGUE, _TRIES_FOR_AN_OPENING = 16, 48
_OPENING = 3
"""Two names that agree in this many first letters are easily mistaken."""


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
        self._all_starts: defaultdict[tuple[bool, bool], list[str]] = defaultdict(list)
        for sounds in self._tongues.values():
            self._all_starts[_joining(sounds)] += sounds.starts
        self.living_tongues = [key for key, tongue in self._tongues.items() if not tongue.old] or list(self._tongues)
        self.old_tongues = [key for key, tongue in self._tongues.items() if tongue.old] or list(self._tongues)
        self._unsayable = re.compile("|".join([r"(.)\1\1", r"(...)\2", *map(re.escape, content[UNSAYABLE])]))

    def also_avoiding(self, names: Iterable[str]) -> "Namer":
        """A copy that also avoids these names. What it gives out stays free in this one."""
        namer = copy(self)
        namer._taken, namer._openings, namer._likenesses = map(set, (self._taken, self._openings, self._likenesses))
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

    def person(
        self, dice: Dice, tongue: str, pronoun: Literal["he", "she"] | None = None, neighbours: Iterable[str] = ()
    ) -> str:
        """Its first letter is, if possible, not that of any of the `neighbours`."""
        sounds, endings = self._sounds(tongue), self._endings(tongue, pronoun)
        return self._fresh(lambda tries: self._word(dice, sounds, endings, tries), {name[:1] for name in neighbours})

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

    def is_taken(self, name: str) -> bool:
        return name.casefold() in self._taken

    def _claim(self, name: str) -> bool:
        free = not self.is_taken(name)
        self._taken.add(name.casefold())
        if name.isalpha():
            self._likenesses |= likenesses(name)
            self._openings.add(name[:_OPENING])
        return free

    def _fresh(self, make: Callable[[int], str], initials: Container[str] = ()) -> str:
        """A name is like no other, and if possible begins like no other and with none of the `initials`.

        Names grow longer as the short ones run out. In the end any that is not taken will do.
        """
        tries = 0
        while True:
            name, late = make(tries), tries - _TRIES_FOR_AN_OPENING
            opens_anew = late >= 0 or name[:_OPENING] not in self._openings
            stands_out = opens_anew and (late >= _TRIES_PER_SYLLABLE or name[:1] not in initials)
            if stands_out and (late > 3 * _TRIES_PER_SYLLABLE or self._is_good(name)) and self._claim(name):
                return name
            tries += 1

    def _is_good(self, name: str) -> bool:
        return self._likenesses.isdisjoint(likenesses(name)) and not self._unsayable.search(f" {name.lower()} ")

    def _word(self, dice: Dice, sounds: Tongue, endings: Sequence[str], tries: int) -> str:
        """When its own tongue's starts are used up, it borrows one from another, and keeps its own ending."""
        borrows = _TRIES_IN_ITS_OWN_TONGUE <= tries < _TRIES_FOR_AN_OPENING
        starts = self._all_starts[_joining(sounds)] if borrows else sounds.starts
        middles = (dice.chance(1) or self._rare) + max(0, tries - _TRIES_FOR_AN_OPENING) // _TRIES_PER_SYLLABLE
        return dice.pick(starts) + "".join(dice.pick(sounds.middles) for _ in range(middles)) + dice.pick(endings)


def _joining(sounds: Tongue) -> tuple[bool, bool]:
    """Tongues can lend each other starts if both are old or both living, and their starts end in the same way."""
    return sounds.old, sounds.starts[0][-1:] in "aeiou"
