"""Finding a hex for each thing that a motif adds."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from itertools import islice

from gazetteer.dice import Dice
from gazetteer.generate.prose.context import ProseContext
from gazetteer.model.grid import HexId
from gazetteer.packs.rows import Row

_COMPARED = 8
"""Of this many hexes that fit, the fullest is taken, so that the short entries stay short."""


class Placer:
    """`land` is the land that is being stocked. `touched` has the ids of the motifs in each hex's entry so far."""

    def __init__(self, context: ProseContext) -> None:
        self.context = context
        self.land = [cell for cell in context.survey.cells if context.survey.facts[cell]]
        self.touched: dict[HexId, list[str]] = defaultdict(list)
        self._free: dict[str, dict[HexId, None]] = {}
        """For each condition, the land that meets it, less the hexes that were found to be taken or full."""

    def take(self, motif: str, *cells: HexId) -> None:
        for cell in cells:
            self.touched[cell].append(motif)

    def taken(self) -> set[HexId]:
        return {cell for cell, motifs in self.touched.items() if motifs}

    def free_hex(self, dice: Dice, row: Row, among: Iterable[HexId] = ()) -> HexId | None:
        """One that suits the row, has room for it and has no motif yet. Those `among` come first."""
        hooks = self.context.hooks
        if row.when not in self._free:
            self._free[row.when] = {cell: None for cell in self.land if self.context.survey.meets(cell, row.when)}
        free = self._free[row.when]

        def is_free(cell: HexId) -> bool:
            if self.touched.get(cell) or hooks.room(cell) <= 0:
                free.pop(cell, None)
            return cell in free

        for cells in (among, free):
            fitting = self._fitting(row, filter(is_free, dice.drawn(cells)), ())
            if found := list(islice((cell for cell in fitting if hooks.is_new(cell, row.subjects)), _COMPARED)):
                return min(found, key=hooks.room)
        return None

    def shared_hex(self, dice: Dice, motif: str, row: Row, but: Container[HexId] = ()) -> HexId | None:
        """For a map with too little land: the hex that suits the row and has least of this motif."""
        fitting = self._fitting(row, dice.shuffled(self.land), but)
        return min(fitting, key=lambda cell: (self.touched[cell].count(motif), len(self.touched[cell])), default=None)

    def _fitting(self, row: Row, cells: Iterable[HexId], but: Container[HexId]) -> Iterator[HexId]:
        survey, dangers = self.context.survey, self.context.dangers
        return (c for c in cells if c not in but and survey.meets(c, row.when) and dangers.allow(c, row.foes))
