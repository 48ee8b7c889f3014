"""The grammar of filled slots: articles, capitals, variants and pronouns."""

import re
from collections.abc import Callable
from typing import Literal

from gazetteer.dice import Dice
from gazetteer.model.text import Text, fitted
from gazetteer.packs.prose_checks import TERRAIN_WORDS
from gazetteer.packs.rows import Row

Pronoun = Literal["he", "she"]
_SLOT = re.compile(r"(?:\b([Aa])n? (\**))?\{([^{}]*)\}")
_TERRAIN_WORD = re.compile(rf"\{{({'|'.join(TERRAIN_WORDS)})\}}")
_VARIANTS = re.compile(r"(?:\b([Aa])n? (\**))?\{([^{}]*\|[^{}]*)\}")
_PRONOUN = re.compile(r"\b(?:(she|her|hers|herself)|he|him|his|himself)\b", re.IGNORECASE)


def fill_slots(text: str, words_for: Callable[[str], Text]) -> Text:
    """An 'a' or 'an' before a slot is made to fit, and a slot that opens a sentence gets a capital."""

    def filled(match: re.Match[str]) -> str:
        article, bold, slot = match.groups()
        words, before = words_for(slot), text[: match.start()]
        if slot in TERRAIN_WORDS and " " in words and before.endswith(f" {words.split()[0]} "):
            return words.split(" ", 1)[1]  # 'warm {ground}' with 'warm dust' says 'warm' once.
        return fitted(words, before, article, bold)

    return _SLOT.sub(filled, text) if "{" in text else text


def vary(dice: Dice, *texts: str) -> list[str]:
    """Choose the variants of a row that belongs to no hex, and leave its other slots."""
    share = dice.random()

    def chosen(match: re.Match[str]) -> str:
        article, bold, options = match[1], match[2], match[3].split("|")
        words = options[int(share * len(options))]
        return fitted(words, match.string[: match.start()], article, bold) if article else words

    return [_VARIANTS.sub(chosen, text) for text in texts]


def has_terrain_words(text: str) -> bool:
    return bool(_TERRAIN_WORD.search(text))


def pronoun_of(row: Row, slot: str) -> Pronoun | None:
    """The first pronoun after a person's slot in the row, which is nearly always their own."""
    return first_pronoun(" ".join(text for _, text in row.texts()).partition(f"{{{slot}}}")[2])


def first_pronoun(text: str) -> Pronoun | None:
    found = _PRONOUN.search(text)
    return None if found is None else "she" if found[1] else "he"
