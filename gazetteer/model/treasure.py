"""Treasure: hoards, and the magic items in them."""

from dataclasses import dataclass
from typing import Literal

from gazetteer.model.grid import HexId
from gazetteer.model.text import Text
from gazetteer.model.trade import Ware

HoardSize = Literal["pocket", "cache", "hoard", "trove"]


@dataclass(frozen=True, slots=True)
class MagicItem:
    """`gp` is what a buyer would pay. An item has a `catch`, a `history`, or both."""

    id: str
    name: str
    hex: HexId
    gp: int
    look: Text
    rule: Text
    catch: Text = ""
    history: Text = ""


@dataclass(frozen=True, slots=True)
class Hoard:
    """`coins` is their worth in gold. `where` says how it is kept, as in 'under the hearthstone'."""

    coins: int
    valuables: tuple[Ware, ...] = ()
    items: tuple[MagicItem, ...] = ()
    where: Text = ""

    @property
    def gp(self) -> int:
        """Its worth without the magic items, which earn no experience."""
        return self.coins + sum(valuable.gp for valuable in self.valuables)
