"""What all the stories of a region share: its facts, names and rows, and the links made so far."""

import math
from collections import Counter, defaultdict
from collections.abc import Container, Iterable
from functools import cache, cached_property

from gazetteer.dice import Dice
from gazetteer.generate.danger import Dangers
from gazetteer.generate.names import Namer
from gazetteer.generate.prose.hooks import Hooks
from gazetteer.generate.prose.rows import RowPicker
from gazetteer.model.condition import Facts, holds
from gazetteer.model.grid import HexId
from gazetteer.model.survey import Survey
from gazetteer.packs.rows import RuinRow

_LONE_LINKS = 2
_PER_LINK = 100
"""A hex with one link more counts as this many places further down the list of those nearby."""
_FAR = 8


class ProseContext:
    """A story learns about a hex through `facts`, `terrain` and `feature`, so that a patch can record what it read.

    `links` counts the links at each hex, so that they spread evenly. `reserved` has the rows that motifs chose for
    some hexes' own stories. `struck` has the hexes that factions' plans aim at, and `today` is the day they start from.
    `residents` has the names of each hex's people so far, and `lordships` each lord that has been told of as
    an overlord or as a protector.
    """

    def __init__(self, survey: Survey, namer: Namer, rows: RowPicker, dangers: Dangers) -> None:
        self.survey, self.namer, self.rows, self.content = survey, namer, rows, namer.content
        self.dangers = dangers
        self.links: Counter[HexId] = Counter()
        self.worshippers: Counter[str] = Counter()
        self.rivalries: Counter[HexId] = Counter()
        self.rivals: set[tuple[HexId, HexId]] = set()
        self.lordships: set[tuple[HexId, str]] = set()
        self.reserved: dict[HexId, RuinRow] = {}
        self.struck: set[HexId] = set()
        self.residents: defaultdict[HexId, list[str]] = defaultdict(list)
        self.today = 1
        self._holds = cache(holds)

    @cached_property
    def hooks(self) -> Hooks:
        return Hooks(self.survey)

    def facts(self, cell: HexId) -> Facts:
        return self.survey.facts[cell]

    def terrain(self, cell: HexId) -> str:
        return self.survey.region.hexes[cell].terrain

    def feature(self, cell: HexId, kind: str) -> str:
        """The id of the hex's `province`, its `river`, or the `water` beside it."""
        return self.survey.features(cell)[kind]

    def tongue(self, cell: HexId) -> str:
        return self.survey.province[cell].tongue

    def load(self, cell: HexId) -> int:
        """The links at a hex. One with a lone dweller counts as nearly full from the start."""
        return self.links[cell] + _LONE_LINKS * ("lone" in self.survey.facts[cell])

    def other_end(
        self, dice: Dice, cell: HexId, condition: str, but: Container[HexId] = (), subjects: Iterable[str] = ()
    ) -> HexId | None:
        """A nearby hex that meets the condition and can take a lead: one with few links, and the nearer the better."""
        facts, best, least = self.survey.facts, None, math.inf
        for place, other in enumerate(self.survey.nearby(cell)):
            if place >= least:
                break
            if facts[other] and self._holds(condition, facts[other]) and other not in but:
                score = self.load(other) * _PER_LINK + place
                if score < least and self.hooks.can_lead_to(other, subjects):
                    best, least = other, score + dice.d(12)
        return best

    def far_end(self, cell: HexId, condition: str, but: Container[HexId] = ()) -> HexId | None:
        """When no nearby hex will do: the nearest that meets the condition and has room, or else the least full."""
        within = self.survey.grid.within(cell, _FAR)
        fitting = (other for other in within if self.survey.meets(other, condition) and other not in but)
        return max(fitting, key=lambda other: min(1, self.hooks.room(other)), default=None)
