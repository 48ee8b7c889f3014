"""How dangerous each hex may be. Danger grows with the distance from home, and in bad country."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

from gazetteer.dice import Dice
from gazetteer.model.condition import Facts, holds
from gazetteer.model.creatures import Foe
from gazetteer.model.grid import HexId
from gazetteer.model.region import Region
from gazetteer.packs.bestiary import party_level
from gazetteer.packs.content import Content
from gazetteer.packs.rules import DANGER


class _Limit(NamedTuple):
    """The highest party level that a hex's foes may suit."""

    level: int
    counts_peaceful: bool


class Dangers:
    """For a party of `level`. A hex that is `visited` is judged as if it lay just outside home.

    `caps` has the highest party level for some hexes, where that is lower than their distance from home would allow.
    """

    def __init__(self, content: Content, region: Region, level: int, visited: HexId | None = None) -> None:
        self.caps: dict[HexId, int] = {}
        self.level, self._content, self._region, self._visited = level, content, region, visited
        self._rules, self.home = content[DANGER], region.home_or_middle
        self.barred, self._limit = cache(self._barred), cache(self._limit_of)

    def _distance(self, cell: HexId) -> int:
        return 1 if cell == self._visited else self._region.grid.distance(self.home, cell)

    def most(self, cell: HexId) -> int:
        """The highest party level that the hex's lasting foes may suit."""
        above = self._rules.most
        most = self.level + above[min(self._distance(cell), len(above) - 1)]
        return min(most, self.caps.get(cell, most))

    def usual(self, cell: HexId, facts: Facts) -> int:
        """The party level that a lair in this hex should suit."""
        above = self._rules.usual
        bad_country = self._distance(cell) > self._rules.near and holds(self._rules.bad_country, facts)
        return self.level + above[min(self._distance(cell), len(above) - 1)] + bad_country

    def least_for_landmark(self, dice: Dice, cell: HexId, facts: Facts) -> int:
        """Some hexes must hold a lair, and the rest may be as safe as they like."""
        rules = self._rules
        chance = rules.lair_in_bad_country if holds(rules.bad_country, facts) else rules.lair
        return self.usual(cell, facts) if dice.chance(chance) or cell == self._visited else 0

    def allow(self, cell: HexId, foes: Sequence[Foe]) -> bool:
        return not foes or self._within(self._limit(cell), foes)

    def _limit_of(self, cell: HexId) -> _Limit:
        """Near home, peaceful foes count too outside a settlement, since a new party may well start the fight."""
        near = self._distance(cell) <= self._rules.near
        return _Limit(self.most(cell), near and not self._region.hexes[cell].inhabited)

    def _within(self, limit: _Limit, foes: Sequence[Foe]) -> bool:
        if limit.counts_peaceful:
            foes = [replace(foe, peaceful=False) if foe.peaceful else foe for foe in foes]
        return party_level(self._content, foes) <= limit.level

    @cached_property
    def _near_home(self) -> dict[_Limit, list[HexId]]:
        near: dict[_Limit, list[HexId]] = {}
        for cell in (self.home, *self._region.grid.within(self.home, len(self._rules.most))):
            near.setdefault(self._limit(cell), []).append(cell)
        return near

    def _barred(self, foes: tuple[Foe, ...]) -> frozenset[HexId]:
        """The hexes that do not allow these foes."""
        too_low = (limit for limit in self._near_home if not self._within(limit, foes))
        return frozenset(cell for limit in too_low for cell in self._near_home[limit])
