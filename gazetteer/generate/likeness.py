"""Which invented names would be mistaken for each other at the table."""

import re
from functools import lru_cache

_SAME_SOUND = str.maketrans({"c": "k", "q": "k", "x": "k", "y": "i", "z": "s"})
_SHORT = 6


@lru_cache(maxsize=4096)
def likenesses(name: str) -> frozenset[str]:
    """Two names are alike if they share one of these.

    That is so if they differ by one sound (Marlet, Marlot), or if they have the same consonants in the same order
    (Tekip, Tikopa). Short names are also alike if they shuffle the same sounds, give or take one (Tikek, Pittet).
    """
    sounds = re.sub(r"(.)\1+", r"\1", name.casefold().replace("ph", "f").translate(_SAME_SOUND))
    found = {f"spelt {word}" for word in _with_one_left_out(sounds)}
    found.add(f"consonants {sounds[:1]}{re.sub('[aeiou]', '', sounds[1:])}")
    if len(sounds) <= _SHORT:
        mixtures = _with_one_left_out("".join(sorted(set(sounds))))
        found.update(f"mixed {mixture}" for mixture in mixtures if len(mixture) > 2)
    return frozenset(found)


def _with_one_left_out(word: str) -> list[str]:
    """The word itself comes first."""
    return [word, *(word[:n] + word[n + 1 :] for n in range(len(word)))]
