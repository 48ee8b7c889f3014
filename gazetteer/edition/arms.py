"""Chooses arms and signs. `content/words/pictures.yaml` says which charges suit whom.

Players see the signs of the gods and factions that they know. So a sign follows from its own bearer's public facts and
nothing else, not even from the other signs.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import TypeVar

from gazetteer.edition.hashing import number_for
from gazetteer.model.arms import COLOURS, METALS, Arms, Shape
from gazetteer.model.edition import Edition
from gazetteer.model.own import is_own
from gazetteer.model.perils import without_perils
from gazetteer.model.places import God
from gazetteer.model.society import Power

T = TypeVar("T")
Cues = Mapping[str, set[str]]
"""The words that call for each charge."""

_DIVISIONS_WITH_A_LINE = ("per_pale", "per_fess", "per_bend")
_DIVISIONS = (*_DIVISIONS_WITH_A_LINE, "per_chevron", "per_saltire", "quarterly", "gyronny")
_LINES = ("", "", "wavy", "indented", "embattled", "engrailed")
_ORDINARIES: dict[Shape, tuple[str, ...]] = {
    "shield": ("chief", "chief", "base", "bordure", "fess", "fess", "chevron", "chevron", "bend", "pale", "alone"),
    "roundel": ("alone", "alone", "bordure", "base"),
    "lozenge": ("alone", "alone", "bordure"),
}
_CHARGES_BESIDE = {"fess": 3, "chevron": 3, "bend": 2}
_TRIES = 60
"""So many designs that suit a power are tried, before it takes any charge."""
_SIGN = re.compile(r"(?:sign is|known by) ([^.]*)")


def arms_of(edition: Edition) -> dict[str, Arms]:
    """By the bearer's id."""
    cues = {charge: set(listed.split()) for charge, listed in edition.reference.words["charge_cues"].items()}
    signs = {}
    for god in edition.gods:
        charges = _suited_to_god(god, edition.reference.words["charges"], cues)
        signs[god.id] = _design(f"{god.id} {god.name}", "lozenge", charges or list(cues))
    for faction in edition.factions:
        face = "" if is_own(faction.id) else without_perils(faction.face).partition(". ")[0]
        charges = _suited(cues, faction.name, face)
        signs[faction.id] = _design(f"{faction.id} {faction.name}", "roundel", charges or list(cues))
    return signs | dict(_shields(edition, cues, signs))


def _shields(edition: Edition, cues: Cues, signs: Mapping[str, Arms]) -> Iterator[tuple[str, Arms]]:
    """Only the GM sees these. Each avoids every other blazon, and other shields' charges while any is unused."""
    taken, used = {replace(sign, shape="shield") for sign in signs.values()}, set[str]()
    for power in edition.powers:
        suited = [charge for charge in _suited_to_power(edition, power, cues) if charge not in used]
        charges = suited or [charge for charge in cues if charge not in used] or list(cues)
        designs = (_design(f"{power.name} {n}", "shield", charges if n < _TRIES else list(cues)) for n in count())
        arms = next(arms for arms in designs if arms not in taken)
        taken.add(arms)
        used.add(arms.charge)
        yield power.id, arms


def _suited_to_god(god: God, charges: Mapping[str, str], cues: Cues) -> list[str]:
    """The charge that its text gives as its sign, or else those that its sign, title or first sentence call for."""
    text = without_perils(god.text)
    sign = " ".join(_SIGN.findall(text))
    names = {charge: one_and_many.partition(", ")[0] for charge, one_and_many in charges.items()}
    given = [charge for charge, name in names.items() if f"{sign} ".replace(",", " ").startswith(f"{name} ")]
    if given:
        return [max(given, key=lambda charge: len(names[charge]))]
    return _suited(cues, sign, god.title, text.partition(". ")[0])


def _suited(cues: Cues, *texts: str) -> list[str]:
    """The charges that are called for by the first of these texts to call for any."""
    for text in texts:
        said = set(re.findall(r"[a-z]+", re.sub(r"\[\[.*?\]\]", "", text.lower())))
        said |= {word.removesuffix("s") for word in said}
        if found := [charge for charge, listed in cues.items() if listed & said]:
            return found
    return []


def _suited_to_power(edition: Edition, power: Power, cues: Cues) -> list[str]:
    """Arms that pun on the seat's name are best, as a raven for Ravenbury. Else they tell of its rule or its land."""
    seat = edition.hexes[power.seat]
    name = (seat.name or "").lower()
    puns = [charge for charge in cues if charge in name and len(charge) > 3]
    return puns or _suited(cues, " ".join([power.name, seat.terrain or "", *seat.traits]))


def _design(label: str, shape: Shape, charges: Sequence[str]) -> Arms:
    """The same label always gives the same design. Metal never lies on metal, nor colour on colour."""

    def pick(part: str, options: Sequence[T]) -> T:
        return options[number_for(f"{label} {part}") % len(options)]

    under, over = pick("ground", ((COLOURS, METALS), (COLOURS, METALS), (METALS, COLOURS)))
    ordinary, line, first = pick("ordinary", _ORDINARIES[shape]), pick("line", _LINES), pick("field", under)
    division = pick("division", ("", *_DIVISIONS)) if ordinary == "alone" else ""
    field = (first, pick("second", [other for other in under if other != first])) if division else (first,)
    tincture = pick("tincture", under if ordinary == "pale" else over)
    other = tincture if ordinary == "alone" else pick("other", over)
    if ordinary == "chevron" or (ordinary == "alone" and division not in _DIVISIONS_WITH_A_LINE):
        line = ""
    number = _CHARGES_BESIDE.get(ordinary, 3 if shape == "shield" and ordinary == "alone" else 1)
    return Arms(shape, field, division, ordinary, line, other, pick("charge", charges), number, tincture)
