"""What can be bought and sold. Every sum is in gold pieces."""

from dataclasses import dataclass
from typing import Literal

from gazetteer.model.text import Text

Service = Literal["bed", "room", "stable", "wounds", "poison", "disease", "curse", "limb", "day"]
"""What an innkeeper, a healer or a hireling charges for."""


@dataclass(frozen=True, slots=True)
class Price:
    service: Service
    gp: int


@dataclass(frozen=True, slots=True)
class Ware:
    text: Text
    gp: int


@dataclass(frozen=True, slots=True)
class Market:
    """Goods that cost under `limit` are always to be had from its `shops`, and others with a `chance` in 100.

    `purse` is what it can pay out in a week. It `sells` one thing that others do not, and `buys` one that it lacks.
    """

    chance: int
    limit: int
    purse: int
    shops: tuple[str, ...]
    sells: Ware
    buys: Ware


@dataclass(frozen=True, slots=True)
class Shop:
    """One part of the page of prices."""

    name: str
    goods: tuple[Ware, ...]
