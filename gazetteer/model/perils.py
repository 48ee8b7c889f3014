"""Saves and damage inside stored text, in terms that belong to no game.

    Blades sweep out at each footfall <dodge 2d6>.          save, or take the damage
    The room fills with fire <dodge hard 4d6 half>.         a hard save; success halves the damage
    The spores are sweet <endure: sleep for an hour>.       save, or suffer what follows the colon
    The pool is acid <1d6: each round>.                     no save
    The wine is tainted <endure 2d6: if drunk>.             words such as 'if' and 'each' say when it applies

Dice are on the scale where a sword does 1d8 and a soldier has 1d8 hit points. A sentence must read whole without
its peril, because players get it so.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, get_args

from gazetteer.model.text import Text

Save = Literal["dodge", "endure", "struggle", "resist"]
"""Against a blow, fall or blast; poison, sickness or cold; a grip, paralysis or stone; and magic or fear."""

DICE = r"[1-9]\d?d(?:2|3|4|6|8|10|12)(?:\+\d\d?)?"
_SAVES = "|".join(get_args(Save))
_PERIL = re.compile(
    rf"(?P<space> ?)(?<!\\)<(?:(?P<save>{_SAVES})(?P<hard> hard)?(?: (?P<dice>{DICE})(?P<half> half)?)?"
    rf"|(?P<sure>{DICE}))(?:: (?P<effect>[^<>]+))?>"
)
_WHEN = re.compile(r"(?:if|unless|when|each|every|once|an? (?:round|minute|hour|day))\b")
_LOOKS_LIKE_ONE = re.compile(rf"(?<!\\)<(?:\d+d\d|{_SAVES}|[a-z]+ \d+d\d|[a-z]+: )[^<>]*>?")
_BREAKS_ITS_SENTENCE = re.compile(rf"\b(?:must|or|and) <(?:{_SAVES}|{DICE})\b[^<>]*>|<(?:{_SAVES})\b[^<>]*: or [^<>]*>")


@dataclass(frozen=True, slots=True)
class Peril:
    """It is an `aside`, for brackets, unless it opens the text or follows a comma, colon or semicolon."""

    save: str = ""
    hard: bool = False
    dice: str = ""
    half: bool = False
    effect: Text = ""
    when: Text = ""
    aside: bool = True


def write_perils(text: Text, wording: Callable[[Peril], Text]) -> Text:
    """Put each peril into words. One that gets no words goes, with the space before it."""

    def written(match: re.Match[str]) -> Text:
        part = match.groupdict("")
        dice = part["dice"] or part["sure"]
        aside = text[match.start() - 1 : match.start()] not in ",:;"
        effect, when = ("", part["effect"]) if _WHEN.match(part["effect"]) else (part["effect"], "")
        words = wording(Peril(part["save"], bool(part["hard"]), dice, bool(part["half"]), effect, when, aside))
        return words and part["space"] + words

    return _PERIL.sub(written, text) if "<" in text else text


def without_perils(text: Text) -> Text:
    return write_perils(text, lambda peril: "")


def peril_faults(text: Text) -> list[str]:
    """A message for each thing in angle brackets that is meant as a peril, and cannot be read or would read badly."""
    unreadable = [
        f"Cannot read '{wrong}'. Write a save (dodge, endure, struggle or resist), dice, or both, "
        "as in <dodge 2d6>, <endure hard 3d6 half>, <resist: flee for an hour> or <1d6>."
        for wrong in _LOOKS_LIKE_ONE.findall(without_perils(text))
    ]
    return unreadable + [
        f"'{wrong}' would not read as a sentence. A peril is printed in brackets, with its own 'or'. "
        "Write 'It roars <resist: flee>' or 'all who hear, <resist: flee>'."
        for wrong in _BREAKS_ITS_SENTENCE.findall(text)
    ]
