"""Finding a hex for each thing that a motif adds."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from itertools import islice

from gazetteer.dice import Dice
from gazetteer.generate.prose.context import ProseContext
from gazetteer.model.grid import HexId
from gazetteer.packs.rows import Row

_COMPARED = 4
"""Of this many hexes that fit, the fullest is taken, so that the short entries stay short."""


class Placer:
    """`land` is the land that is being stocked. `touched` has the ids of the motifs in each hex's entry so far."""

    def __init__(self, context: ProseContext) -> None:
        self.context = context
        self.land = [cell for cell in context.survey.cells if context.survey.facts[cell]]
        self.touched: dict[HexId, list[str]] = defaultdict(list)

    def take(self, motif: str, *cells: HexId) -> None:
        for cell in cells:
            self.touched[cell].append(motif)

    def taken(self) -> set[HexId]:
        return {cell for cell, motifs in self.touched.items() if motifs}

    def free_hex(self, dice: Dice, row: Row, among: Iterable[HexId] = ()) -> HexId | None:
        """One that suits the row, has room for it and has no motif yet. Those `among` come first."""
        taken = self.taken()
        for cells in (dice.shuffled(among), dice.shuffled(self.land)):
            roomy = (c for c in self._fitting(row, cells, taken) if self.context.hooks.can_lead_to(c, row.subjects))
            if found := list(islice(roomy, _COMPARED)):
                return min(found, key=self.context.hooks.room)
        return None

    def shared_hex(self, dice: Dice, motif: str, row: Row, but: Container[HexId] = ()) -> HexId | None:
        """For a map with too little land: the hex that suits the row and has least of this motif."""
        fitting = self._fitting(row, dice.shuffled(self.land), but)
        return min(fitting, key=lambda cell: (self.touched[cell].count(motif), len(self.touched[cell])), default=None)

    def _fitting(self, row: Row, cells: Iterable[HexId], but: Container[HexId]) -> Iterator[HexId]:
        survey, dangers = self.context.survey, self.context.dangers
        return (c for c in cells if c not in but and survey.meets(c, row.when) and dangers.allow(c, row.foes))
