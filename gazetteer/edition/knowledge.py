"""How well the players know each hex, and so which roads, rivers and waters they know."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import IntEnum
from itertools import groupby

from gazetteer.campaign.hexes import REVEALS
from gazetteer.campaign.rooms import ListedRoom, rooms_known
from gazetteer.campaign.world import Campaign
from gazetteer.model.chronicle import REVEAL_VERBS
from gazetteer.model.edition import Edition
from gazetteer.model.grid import HexId
from gazetteer.model.land import STRETCH, River, Road, Water
from gazetteer.model.perils import without_perils
from gazetteer.model.places import Rumour
from gazetteer.model.region import rumours_about
from gazetteer.model.text import Layer, Text, references


class Level(IntEnum):
    UNKNOWN = 0
    SEEN = 1
    EXPLORED = 2
    SEARCHED = 3


LAYER_NEEDS: dict[Layer, Level] = {"landmark": Level.EXPLORED, "hidden": Level.SEARCHED}
"""No exploring finds the secret layer. Only the chronicle's `learned` gives it."""
REMEMBERED_RUINS = ("abandoned", "recent", "old")
_NEAR_HOME = 3


class Knowledge:
    """`levels` has every hex, and `rooms` each dungeon that they have entered.

    With `common`, players also know what everyone in the region does. `whole` is the world before any event, so
    what they knew of a place is not lost with it.
    """

    def __init__(self, whole: Edition, campaign: Campaign) -> None:
        self._whole, self._region = whole, campaign.history.state.start
        reveals = [event for event in campaign.history.public() if event.verb in REVEAL_VERBS]
        named = defaultdict[str, dict[str, None]](dict)
        for event in reveals:
            named["explored" if event.room else event.verb][event.subject] = None
        self.met, self.learned, self._heard = named["met"], named["learned"], named["heard"]
        self.rooms = rooms_known((*campaign.rooms, *(ListedRoom(e.verb, e.subject, e.room) for e in reveals if e.room)))
        self.common = campaign.settings.players.know == "common"
        self.levels = dict.fromkeys(whole.hexes, Level.UNKNOWN)
        self.levels |= {cell: Level[reveal.upper()] for cell, reveal in campaign.reveals.items()}
        for reveal in REVEALS:
            self._learn(Level[reveal.upper()], named[reveal])
        self.visited = set(filter(self.explored, self.levels))
        self._learn(Level.EXPLORED, self.learned)
        if self.common:
            self._learn_common_knowledge()

    def seen(self, cell: HexId) -> bool:
        return self.levels[cell] >= Level.SEEN

    def explored(self, cell: HexId) -> bool:
        """A place that everyone has heard of counts as explored."""
        return self.levels[cell] >= Level.EXPLORED

    def reads(self, cell: HexId, layer: Layer) -> bool:
        return self.levels[cell] >= LAYER_NEEDS[layer] if layer in LAYER_NEEDS else cell in self.learned

    def roads(self) -> list[Road]:
        return [road for road in self._whole.roads if self.explored(road.hexes[0]) and self.explored(road.hexes[-1])]

    def rumours(self) -> dict[str, tuple[Rumour, ...]]:
        """Those that they start with and those that they have heard, by province, or under "" if they know of none."""
        first, whole = set(self._region.first_rumours), self._whole
        own = {rumour.text for rumour in self._region.own.rumours}
        tables = {
            province: tuple(rumour for rumour in rumours if rumour.hex in first and rumour.text not in own)
            for province, rumours in (whole.rumours if self.common else {}).items()
        }
        for cell in self._heard:
            province = (whole.hexes[cell].province or "") if self.common else ""
            tables[province] = tuple(dict.fromkeys((*tables.get(province, ()), *self.rumours_about(cell))))
        return tables

    def rumours_about(self, cell: HexId) -> list[Rumour]:
        return [replace(rumour, text=without_perils(rumour.text)) for rumour in rumours_about(self._region, cell)]

    def own_rumours(self) -> list[Rumour]:
        """Those of the GM's that they have heard."""
        return [rumour for rumour in self._region.own.rumours if rumour.hex in self._heard]

    def rumoured_names(self) -> dict[HexId, str]:
        """The places that are named in their rumours, hooks and learned secrets, but that they have not found."""
        hexes = self._whole.hexes
        texts = [rumour.text for table in self.rumours().values() for rumour in table]
        texts += (thread.hook for thread in self._whole.threads if thread.id in self.met)
        named = references(" ".join((*texts, *self._secrets())))
        return {
            cell: name for cell in named if cell in hexes and not self.explored(cell) and (name := hexes[cell].name)
        }

    def names_in_secrets(self) -> dict[str, str]:
        """A secret that they have learned is told whole, so they have heard the name of all that it speaks of."""
        named = set(references(" ".join(self._secrets())))
        return {thing.id: thing.name for _, thing in self._whole.things() if thing.id in named}

    def _secrets(self) -> Iterator[Text]:
        told = (passage for cell in self.learned for passage in self._whole.hexes[cell].entry)
        return (passage.text for passage in told if passage.layer == "secret" and passage.topic != "encounter")

    def seen_parts(self, thing: River | Water) -> Iterator[River | Water]:
        """Without common knowledge, a river is cut into the stretches that were seen, and no water is known as sea."""
        if self.common:
            yield thing
        elif isinstance(thing, River):
            runs = (tuple(run) for seen, run in groupby(thing.hexes, self.seen) if seen)
            for number, run in enumerate(runs):
                yield thing.stretch(self._whole.grid, run, f"{STRETCH}{number + 1}" if number else "")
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
