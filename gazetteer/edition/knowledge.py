"""How well the players know each hex, and so which roads, rivers and waters they know."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import IntEnum
from itertools import groupby

from gazetteer.campaign.world import Campaign
from gazetteer.model.edition import Edition
from gazetteer.model.grid import HexId
from gazetteer.model.land import River, Road, Water
from gazetteer.model.places import Rumour
from gazetteer.model.text import Layer, references


class Level(IntEnum):
    UNKNOWN = 0
    SEEN = 1
    EXPLORED = 2
    SEARCHED = 3


LAYER_NEEDS: dict[Layer, Level] = {"landmark": Level.EXPLORED, "hidden": Level.SEARCHED}
"""The layers of an entry that players can ever read."""
REMEMBERED_RUINS = ("abandoned", "recent", "old")
_NEAR_HOME = 3


class Knowledge:
    """`levels` has every hex, and `rooms` each dungeon that they have entered.

    With `common`, players also know what everyone in the region does.
    """

    def __init__(self, whole: Edition, campaign: Campaign) -> None:
        self._whole = whole
        self.common = campaign.settings.players.know == "common"
        self.levels = dict.fromkeys(whole.hexes, Level.UNKNOWN)
        self.levels |= {cell: Level[reveal.upper()] for cell, reveal in campaign.reveals.items()}
        self.visited = {cell for cell in campaign.reveals if self.explored(cell)}
        self.rooms = campaign.rooms_known
        if self.common:
            self._learn_common_knowledge()

    def seen(self, cell: HexId) -> bool:
        return self.levels[cell] >= Level.SEEN

    def explored(self, cell: HexId) -> bool:
        """A place that everyone has heard of counts as explored."""
        return self.levels[cell] >= Level.EXPLORED

    def reads(self, cell: HexId, layer: Layer) -> bool:
        return layer in LAYER_NEEDS and self.levels[cell] >= LAYER_NEEDS[layer]

    def roads(self) -> list[Road]:
        return [road for road in self._whole.roads if self.explored(road.hexes[0]) and self.explored(road.hexes[-1])]

    def rumours(self) -> dict[str, tuple[Rumour, ...]]:
        return self._whole.rumours if self.common else {}

    def rumoured_names(self) -> dict[HexId, str]:
        """The places that their rumours name, but that they have not found."""
        hexes = self._whole.hexes
        named = (thing for table in self.rumours().values() for rumour in table for thing in references(rumour.text))
        return {
            cell: name for cell in named if cell in hexes and not self.explored(cell) and (name := hexes[cell].name)
        }

    def seen_parts(self, thing: River | Water) -> Iterator[River | Water]:
        """Without common knowledge, a river is cut into the stretches that were seen, and no water is known as sea."""
        if self.common:
            yield thing
        elif isinstance(thing, River):
            runs = (tuple(run) for seen, run in groupby(thing.hexes, self.seen) if seen)
            for number, run in enumerate(runs):
                yield thing.stretch(self._whole.grid, run, f"-{number}" if number else "")
        elif hexes := tuple(filter(self.seen, thing.hexes)):
            yield replace(thing, hexes=hexes, sea=False)

    def _learn_common_knowledge(self) -> None:
        """Waters, highways, home, villages and larger places, and the newer ruins near home or on a known road."""
        whole, home = self._whole, self._whole.home
        places = {cell: place.settlement for cell, place in whole.hexes.items() if place.settlement}
        ruins = {cell for cell, place in places.items() if place.ruin_age in REMEMBERED_RUINS}
        self._learn(Level.SEEN, (cell for water in whole.waters for cell in water.hexes))
        self._learn(Level.EXPLORED, (c for c, p in places.items() if (p.living and not p.small) or c == home))
        self._learn(Level.EXPLORED, (c for c in ruins if home and whole.grid.distance(home, c) <= _NEAR_HOME))
        self._learn(Level.SEEN, (cell for road in self.roads() if road.kind == "highway" for cell in road.hexes))
        while passed := {c for road in self.roads() for c in road.hexes if c in ruins and not self.explored(c)}:
            self._learn(Level.EXPLORED, passed)

    def _learn(self, level: Level, cells: Iterable[HexId]) -> None:
        self.levels |= {cell: max(self.levels[cell], level) for cell in cells}
