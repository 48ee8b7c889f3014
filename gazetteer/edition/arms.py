"""Chooses arms and signs. `content/words/pictures.yaml` says which charges suit whom."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from gazetteer.dice import Dice
from gazetteer.model.arms import COLOURS, METALS, Arms, Shape
from gazetteer.model.edition import Edition
from gazetteer.model.own import is_own
from gazetteer.model.society import Power

_DIVISIONS = ("per_pale", "per_fess", "per_bend", "per_chevron", "per_saltire", "quarterly", "gyronny")
_LINES = ("", "", "wavy", "indented", "embattled", "engrailed")
_ORDINARIES: dict[Shape, tuple[str, ...]] = {
    "shield": ("chief", "chief", "base", "bordure", "fess", "fess", "chevron", "chevron", "bend", "pale", "alone"),
    "roundel": ("alone", "alone", "bordure", "base"),
    "lozenge": ("alone", "alone", "bordure"),
}
_CHARGES_BESIDE = {"fess": 3, "chevron": 3, "bend": 2}
_TRIES = 60
"""So many designs that suit a bearer are tried, before it takes any charge."""
_SIGN = re.compile(r"(?:sign is|known by) ([^.]*)")


def arms_of(edition: Edition) -> dict[str, Arms]:
    """By the bearer's id. No two have the same blazon, and powers differ in their charges while any is unused."""
    words, chosen, taken = edition.reference.words, dict[str, Arms](), set[object]()
    cues = {charge: set(listed.split()) for charge, listed in words["charge_cues"].items()}
    for bearer, shape, label, charges in _bearers(edition, cues):
        if shape == "shield":
            used = {arms.charge for arms in chosen.values() if arms.shape == shape}
            charges = [c for c in charges if c not in used] or [c for c in cues if c not in used]
        designs = (
            _design(Dice(label, "arms", n), shape, charges if charges and n < _TRIES else list(cues)) for n in count()
        )
        chosen[bearer] = next(arms for arms in designs if _parts(arms) not in taken)
        taken.add(_parts(chosen[bearer]))
    return chosen


def _parts(arms: Arms) -> tuple[object, ...]:
    """All that its blazon says."""
    return arms.field, arms.division, arms.ordinary, arms.line, arms.other, arms.charge, arms.number, arms.tincture


def _bearers(edition: Edition, cues: Mapping[str, set[str]]) -> Iterator[tuple[str, Shape, str, Sequence[str]]]:
    """Each id, with its shape, a label to seed its dice, and the charges that suit it.

    Gods and factions come first, and use only what players may know of them.
    """
    names = {charge: said.partition(", ")[0] for charge, said in edition.reference.words["charges"].items()}
    for god in edition.gods:
        sign = " ".join(_SIGN.findall(god.text))
        given = [charge for charge, name in names.items() if f"{sign} ".replace(",", " ").startswith(f"{name} ")]
        suited = sorted(given, key=lambda charge: len(names[charge]))[-1:]
        suited = suited or _suited(cues, sign, god.title, god.text.partition(". ")[0])
        yield god.id, "lozenge", f"{god.id} {god.title}", suited
    for faction in edition.factions:
        face = "" if is_own(faction.id) else faction.face.partition(". ")[0]
        yield faction.id, "roundel", faction.name, _suited(cues, faction.name, face)
    for power in edition.powers:
        yield power.id, "shield", power.name, _suited_to_power(edition, power, cues)


def _suited(cues: Mapping[str, set[str]], *texts: str) -> list[str]:
    """The charges that are called for by the first of these texts to call for any."""
    for text in texts:
        said = set(re.findall(r"[a-z]+", re.sub(r"\[\[.*?\]\]", "", text.lower())))
        said |= {word.removesuffix("s") for word in said}
        if found := [charge for charge, listed in cues.items() if listed & said]:
            return found
    return []


def _suited_to_power(edition: Edition, power: Power, cues: Mapping[str, set[str]]) -> list[str]:
    """Arms that pun on the seat's name are best, as a raven for Ravenbury. Else they tell of its rule or its land."""
    seat = edition.hexes[power.seat]
    name = (seat.name or "").lower()
    puns = [charge for charge in cues if charge in name and len(charge) > 3]
    return puns or _suited(cues, " ".join([power.name, seat.terrain or "", *seat.traits]))


def _design(dice: Dice, shape: Shape, charges: Sequence[str]) -> Arms:
    """Metal never lies on metal, nor colour on colour."""
    under, over = (COLOURS, METALS) if dice.chance(4) else (METALS, COLOURS)
    ordinary, line = dice.pick(_ORDINARIES[shape]), dice.pick(_LINES)
    divided = ordinary == "alone" and dice.chance(5)
    division, field = dice.pick(_DIVISIONS) if divided else "", tuple(dice.shuffled(under)[: 1 + divided])
    other = dice.pick(over)
    tincture = dice.pick(under if ordinary == "pale" else over)
    if ordinary == "chevron" or (ordinary == "alone" and division not in _DIVISIONS[:3]):
        line = ""
    number = _CHARGES_BESIDE.get(ordinary, 3 if shape == "shield" and ordinary == "alone" else 1)
    other = tincture if ordinary == "alone" else other
    return Arms(shape, field, division, ordinary, line, other, dice.pick(charges), number, tincture)
