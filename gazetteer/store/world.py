"""What `region.json` holds."""

from dataclasses import dataclass
from functools import reduce
from itertools import pairwise

from gazetteer.model.changes import Patch, Reroll
from gazetteer.model.extension import Extension, joined
from gazetteer.model.grid import HexId
from gazetteer.model.land import WATER
from gazetteer.model.recipe import Recipe
from gazetteer.model.region import Region

FORMAT = 2


@dataclass(frozen=True, kw_only=True)
class StoredWorld:
    """The base `region`, which never changes, the land that has been added to it, and every patch.

    `rerolls` are those in force, oldest first, and `rerolls_made` counts all that there have been. `packs` and
    `losses` are what the GM has already been told of: pack files, and what each edit took with it.
    """

    format: int = FORMAT
    recipe: Recipe
    packs: tuple[str, ...] = ()
    losses: tuple[str, ...] = ()
    region: Region
    extensions: tuple[Extension, ...] = ()
    rerolls_made: int = 0
    rerolls: tuple[Reroll, ...] = ()
    patches: tuple[Patch, ...] = ()

    def whole_base(self) -> Region:
        """The base region with its extensions."""
        return reduce(joined, (extension.land for extension in self.extensions), self.region)

    def holds_together(self) -> bool:
        """Whether its hexes are those of its map, and all that names a hex names one of them."""
        cells: list[HexId] = []
        for part in (self.region, *(extension.land for extension in self.extensions)):
            cells, grid = [*cells, *part.hexes], part.grid
            if grid.columns * grid.rows != len(cells) + len(grid.missing) or set(cells) != grid.cells.keys():
                return False
        if list(self.region.hexes) != list(self.region.grid.cells):
            return False
        region = self.whole_base()
        land = sorted(cell for cell, place in region.hexes.items() if place.terrain != WATER)
        roads = (*region.roads, *(patch.road for patch in self.patches if patch.road))
        lines = [*(river.hexes for river in region.rivers), *(road.hexes for road in roads)]
        stories = [story for place in region.hexes.values() for story in place.stories.values()]
        stories += (patch.story for patch in self.patches if patch.story)
        named = [region.home, *(passage.there for story in stories for passage in story.passages)]
        named += (reroll.hex for reroll in self.rerolls)
        return (
            all(cell == place.id for cell, place in region.hexes.items())
            and land == sorted(cell for province in region.provinces for cell in province.hexes)
            and all(b in grid.neighbours.get(a, ()) for line in lines for a, b in pairwise(line))
            and all(cell in region.hexes for cell in named if cell)
        )
