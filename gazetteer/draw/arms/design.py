"""Chooses arms and signs, and puts them into words. `content/words/pictures.yaml` says which charges suit whom."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Literal

from gazetteer.dice import Dice
from gazetteer.model.edition import Edition
from gazetteer.model.society import Power
from gazetteer.model.text import fill

Tincture = Literal["or", "argent", "gules", "azure", "vert", "purpure", "sable"]
Shape = Literal["shield", "roundel", "lozenge"]
METALS: tuple[Tincture, ...] = ("or", "argent")
COLOURS: tuple[Tincture, ...] = ("gules", "azure", "vert", "purpure", "sable")
_DIVISIONS = ("per_pale", "per_fess", "per_bend", "per_chevron", "per_saltire", "quarterly", "gyronny")
_LINES = ("", "", "wavy", "indented", "embattled", "engrailed")
_ORDINARIES: dict[Shape, tuple[str, ...]] = {
    "shield": ("chief", "chief", "base", "bordure", "fess", "fess", "chevron", "chevron", "bend", "pale", "alone"),
    "roundel": ("alone", "alone", "bordure", "base"),
    "lozenge": ("alone", "alone", "bordure"),
}
_CHARGES_BESIDE = {"fess": 3, "chevron": 3, "bend": 2}
_SIGN = re.compile(r"sign is ([^.]*)")


@dataclass(frozen=True)
class Arms:
    """A power's is a shield, a faction's a roundel and a god's a lozenge. `field` has two tinctures if it is divided.

    `line` is the edge of the ordinary, whose tincture is `other`, or of the division. A divided field has no ordinary.
    """

    shape: Shape
    field: tuple[Tincture, ...]
    division: str
    ordinary: str
    line: str
    other: Tincture
    charge: str
    number: int
    tincture: Tincture


def arms_of(edition: Edition) -> dict[str, Arms]:
    """By the bearer's id. No two have the same blazon, and powers differ in their charges while any is unused."""
    words, chosen, taken = edition.reference.words, dict[str, Arms](), set[object]()
    cues = {charge: set(listed.split()) for charge, listed in words["charge_cues"].items()}
    for bearer, shape, label, charges in _bearers(edition, cues):
        if shape == "shield":
            used = {arms.charge for arms in chosen.values() if arms.shape == shape}
            charges = [c for c in charges if c not in used] or [c for c in cues if c not in used]
        designs = (
            _design(Dice(label, "arms", n), shape, charges if charges and n < 20 else list(cues)) for n in count()
        )
        chosen[bearer] = next(arms for arms in designs if _parts(arms) not in taken)
        taken.add(_parts(chosen[bearer]))
    return chosen


def blazon(arms: Arms, words: Mapping[str, Mapping[str, str]]) -> str:
    """Such as 'Azure, a fess wavy argent between three escallops or'."""
    said, line = words["blazon"], f" {arms.line}" if arms.line else ""
    one, _, several = words["charges"].get(arms.charge, arms.charge).partition(", ")
    charges = one if arms.number == 1 else f"{said['two' if arms.number == 2 else 'three']} {several or one}"
    field: str = arms.field[0]
    if arms.division:
        field = fill(said[arms.division], first=arms.field[0], second=arms.field[1], line=line)
    text = fill(said[arms.ordinary], field=field, charges=charges, tincture=arms.tincture, other=arms.other, line=line)
    if arms.other == arms.tincture and arms.ordinary != "alone":
        text = re.sub(rf" {arms.tincture}\b", "", text, count=1)  # A tincture that is shared is named once, last.
    return text[:1].upper() + text[1:]


def _parts(arms: Arms) -> tuple[object, ...]:
    """All that its blazon says."""
    return arms.field, arms.division, arms.ordinary, arms.line, arms.other, arms.charge, arms.number, arms.tincture


def _bearers(edition: Edition, cues: Mapping[str, set[str]]) -> Iterator[tuple[str, Shape, str, Sequence[str]]]:
    """Each id, with its shape, a label to seed its dice, and the charges that suit it. Gods and factions come first
    and use only what players may know of them, so that both editions give them the same signs."""
    for god in edition.gods:
        sign = " ".join(_SIGN.findall(god.text))
        yield god.id, "lozenge", f"{god.id} {god.title}", _suited(cues, sign, god.title, god.text.partition(". ")[0])
    for faction in edition.factions:
        yield faction.id, "roundel", faction.name, _suited(cues, faction.name, faction.face.partition(". ")[0])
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
