"""The form of a settlement. It follows from the public facts of its plan, and from its hex's number."""

from collections.abc import Sequence
from typing import Literal

from gazetteer.dice import Dice
from gazetteer.draw.plan.scale import INCH, scaled, within
from gazetteer.model.plan import Plan

TownForm = Literal["market", "harbour", "bridge", "hilltop", "street", "grid", "stilts", "cliff", "camp"]
"""A market town or village has grown without a plan round its middle."""
URBAN = 1000
"""The population from which houses stand wall to wall."""
_TOO_LARGE_FOR_ONE_STREET = 10_000
_SHEER = ("canyons", "mountains", "plateau", "ripshard")
_FOUNDERS_WORKS = ("keep", "court", "hall", "square")
"""A town with one of these in the middle was founded, and did not grow by itself."""


def form_of(plan: Plan, families: Sequence[str], label: str) -> TownForm:
    """Of the forms that suit the ground, the one that `label` picks. A group's plan keeps the shape that they made."""
    if plan.title or not plan.population or not plan.features:
        return "market"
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
        return ("stilts",)
    if coastal and steep:
        return ("cliff",)
    if plan.rivers and bridged:
        return ("bridge", "bridge", "harbour") if coastal else ("bridge",)
    if coastal:
        return ("harbour", "harbour", "grid") if founded and not plan.rivers else ("harbour",)
    if plan.rivers:
        return ("street", "market") if plan.population < _TOO_LARGE_FOR_ONE_STREET else ("market",)
    if steep:
        return ("cliff",) if plan.terrain in _SHEER else ("hilltop", "hilltop", "hilltop", "cliff")
    if founded:
        return ("grid",)
    if plan.population >= _TOO_LARGE_FOR_ONE_STREET:
        return ("grid", "market", "market")
    return ("street", "street", "market")
