"""The form of a settlement. It follows from the public facts of its plan, and from its hex's number."""

from collections.abc import Sequence
from typing import Literal, get_args

from gazetteer.dice import Dice
from gazetteer.draw.plan.scale import INCH, scaled, within
from gazetteer.model.plan import Plan
from gazetteer.model.symbols import StatedForm

TownForm = Literal[StatedForm, "harbour", "bridge"]
IN_A_MERE = ("stilts", "causeway")
ALONG_ONE_STREET = ("street", "causeway", "spiral")
URBAN = 1000
"""The population from which houses stand wall to wall."""
_TOO_LARGE_FOR_ONE_STREET = 10_000
_SHEER = ("canyons", "mountains", "plateau", "ripshard")
_RINGED = frozenset(("two-walls", "three-walls", "star-wall", "outgrown"))
"""Such walls give a place its shape."""
_FOUNDERS_WORKS = ("keep", "court", "hall", "square")
"""A town with one of these in the middle was founded, and did not grow by itself."""


def form_of(plan: Plan, families: Sequence[str], label: str) -> TownForm:
    """The form that the entry states. Or else, of those that suit the ground, the one that `label` picks.

    A group's plan keeps the shape that they made.
    """
    if plan.title or not plan.population or not plan.features or _RINGED.intersection(plan.layout):
        return "market"
    stated: list[TownForm] = [form for form in get_args(StatedForm) if form in plan.layout]
    if stated:
        return stated[0]
    return Dice(label, "form").pick(_suited(plan, families))


def _suited(plan: Plan, families: Sequence[str]) -> Sequence[TownForm]:
    """A form that is listed twice is twice as likely."""
    middle, steep = plan.features[0].symbol, "high" in families or plan.terrain in _SHEER
    founded = plan.population >= URBAN and middle in _FOUNDERS_WORKS
    bridged = plan.crossing == "bridge" and not any(feature.symbol == "ford" for feature in plan.features)
    coastal = any(within(at, INCH / 2) for at in scaled(plan.shore))
    if middle == "tents":
        return ("camp",)
    if "wet" in families:
        return _suited_to_wet(plan, coastal, bridged)
    if coastal and steep:
        return ("cliff", "cliff", "harbour") if plan.terrain in _SHEER else ("cliff", "harbour")
    if plan.rivers and bridged:
        return ("bridge", "harbour") if coastal else ("bridge", "bridge", "bridge", "market")
    if coastal:
        return ("harbour",) if plan.rivers else ("harbour", "harbour", "grid" if founded else "market")
    if plan.rivers:
        return ("street", "market") if plan.population < _TOO_LARGE_FOR_ONE_STREET else ("market",)
    if steep:
        return ("cliff",) if plan.terrain in _SHEER else ("hilltop", "hilltop", "hilltop", "cliff")
    if founded:
        return ("grid", "grid", "market")
    if plan.population >= _TOO_LARGE_FOR_ONE_STREET:
        return ("grid", "market", "market")
    return ("street", "street", "market")


def _suited_to_wet(plan: Plan, coastal: bool, bridged: bool) -> Sequence[TownForm]:
    """No place stands on stilts unless its entry says so, since much that is told of one needs dry ground."""
    forms: list[TownForm] = ["canals", "harbour"] if coastal else ["canals"]
    if plan.rivers:
        return [*forms, "bridge" if bridged else "market"]
    forms.append("causeway" if plan.population < _TOO_LARGE_FOR_ONE_STREET else "market")
    return [*forms, "grid" if plan.population >= URBAN else "street", "harbour" if coastal else "hilltop"]
