"""Bare land for an extension: a fresh landscape, into which the old terrain, water and rivers carry on.

The seam is the border between the old land and the new.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from gazetteer.dice import Dice
from gazetteer.generate.land.bare import BareLand
from gazetteer.model.grid import Bearing, Grid, HexId
from gazetteer.model.land import WATER, River
from gazetteer.model.region import Region
from gazetteer.model.routes import route, steps_from
from gazetteer.packs.content import Content
from gazetteer.packs.rules import TERRAINS

_TERRAIN_CARRIES = (6, 4, 2)
"""Chances in 6 that a hex takes the terrain of one behind it, for the first, second and third hex from the seam."""
_MARGIN = 3
"""The fresh landscape is rolled this much wider on every side, so that its own ocean seldom reaches the new land."""
_OPEN_SEA = 0.7
"""If this share of the old edge is water, the sea gives way to a new shore in place of running on."""
_HEXES_PER_RIVER = 90
_HIGH = 4


class Seam:
    """`grid` is the grown map, and `strip` its new hexes alone. `depth` counts each one's steps from the old land."""

    def __init__(self, old: Region, grid: Grid, strip: Grid, content: Content) -> None:
        self.old, self.grid, self.strip, self.terrains = old, grid, strip, content[TERRAINS]
        self.land = BareLand(strip, {})
        reached = steps_from(grid, old.hexes)
        self.depth = {cell: reached.get(cell, len(_TERRAIN_CARRIES) + 1) for cell in strip.cells}
        self._water_of = {cell: water for water in old.waters for cell in water.hexes}

    def roll_terrain(self, dice: Dice, roll_landscape: Callable[[int, int], BareLand]) -> None:
        fresh = roll_landscape(self.strip.columns + 2 * _MARGIN, self.strip.rows + 2 * _MARGIN)
        dry = fresh.land
        edge = [cell for cell in self.old.hexes if any(n in self.depth for n in self.grid.neighbours[cell])]
        open_sea = sum(cell in self._water_of for cell in edge) >= _OPEN_SEA * len(edge)
        shore = max(self.depth.values()) // 3 if open_sea else None
        for cell in sorted(self.strip.cells, key=self.depth.__getitem__):
            column, row = self.strip.cells[cell]
            source = fresh.grid.number(column - self.strip.left + 1 + _MARGIN, row - self.strip.top + 1 + _MARGIN)
            behind = [n for n in self.grid.neighbours[cell] if self.depth.get(n, 0) < self.depth[cell]]
            if self._water_carries(dice, cell, behind, shore):
                self.land.terrain[cell] = WATER
            elif not self._terrain_carries(dice, cell, behind):
                # Fresh water keeps off the seam, where it would give a shore to an old hex or join two old waters.
                if fresh.terrain[source] == WATER and (self.depth[cell] <= 2 or self._beside_old_water(cell)):
                    source = dice.pick(dry) if dry else source
                self._take(cell, fresh, source)

    def _terrain_at(self, cell: HexId) -> str:
        return self.land.terrain.get(cell) or self.old.hexes[cell].terrain

    def _beside_old_water(self, cell: HexId) -> bool:
        return any(beside in self._water_of for beside in self.grid.neighbours[cell])

    def _water_carries(self, dice: Dice, cell: HexId, behind: list[HexId], shore: int | None) -> bool:
        """A sea runs on with a wandering coast, and a lake soon closes.

        No hex joins two different waters, or gives a shore to an old hex that had none.
        """
        wet = [self._water_of[n] for n in behind if n in self._water_of]
        near = {self._water_of[n].id for n in self.grid.neighbours[cell] if n in self._water_of}
        old = (self.old.hexes[n] for n in self.grid.neighbours[cell] if n in self.old.hexes)
        if not wet or len(near) > 1 or any(place.terrain != WATER and "coast" not in place.traits for place in old):
            return False
        runs_on = wet[0].sea and (shore is None or self.depth[cell] <= shore)
        if len(wet) == len(behind):
            chance = 6 if runs_on else 4 if self.depth[cell] == 1 else 2
        else:
            chance = 3 if runs_on else 1
        if dice.chance(chance):
            self._water_of[cell] = wet[0]
        return cell in self._water_of

    def _terrain_carries(self, dice: Dice, cell: HexId, behind: list[HexId]) -> bool:
        dry = [n for n in behind if self._terrain_at(n) != WATER]
        depth = self.depth[cell]
        if not dry or depth > len(_TERRAIN_CARRIES) or not dice.chance(_TERRAIN_CARRIES[depth - 1]):
            return False
        source = dice.pick(dry)
        self.land.terrain[cell] = self._terrain_at(source)
        if "dry" in (self.old.hexes[source].traits if source in self.old.hexes else self.land.traits.get(source, ())):
            self.land.traits[cell] = ("dry",)
        return True

    def _take(self, cell: HexId, fresh: BareLand, source: HexId) -> None:
        self.land.terrain[cell] = fresh.terrain[source]
        for theirs, ours in ((fresh.bases, self.land.bases), (fresh.tracts, self.land.tracts)):
            if source in theirs:
                ours[cell] = theirs[source]
        if source in fresh.traits:
            self.land.traits[cell] = fresh.traits[source]

    def carry_rivers(self, dice: Dice) -> None:
        """A river that left the old map flows on, and one that entered it gets a source. Both keep their id."""
        ends: dict[HexId, list[tuple[River, bool]]] = defaultdict(list)
        for river in self.old.rivers:
            for cell, side, leaves in ((river.hexes[-1], river.mouth, True), (river.hexes[0], river.source, False)):
                beyond = None if side is None else self.grid.sides[cell][side]
                if beyond in self.depth and self.land.terrain[beyond or ""] != WATER:
                    ends[beyond or ""].append((river, leaves))
        for cell, rivers in ends.items():
            for river, leaves in rivers:
                if leaves:
                    self._flow(dice, cell, self.grid.side(cell, river.hexes[-1]), avoid=ends.keys() - {cell})
                else:
                    self._rise(dice, cell, self.grid.side(cell, river.hexes[0]), avoid=ends.keys() - {cell})
                self.land.rivers[-1] = replace(self.land.rivers[-1], id=river.id, name=river.name)

    def add_rivers(self, dice: Dice) -> None:
        """New ones rise in high ground, about as often as on the temperate landscape."""
        high = [c for c in self.land.land if self.terrains[self.land.terrain[c]].height >= _HIGH and self.depth[c] > 1]
        count = int(len(self.strip.cells) / _HEXES_PER_RIVER + dice.random())
        for cell in dice.shuffled(high)[:count]:
            if cell not in self.land.wetted and self._way_out(cell) is None:
                self._flow(dice, cell, None, avoid=set())

    def _way_out(self, cell: HexId) -> Bearing | None:
        """A side of the hex that leads off the grown map, unless the hex is still at the seam."""
        sides = (side for side, beyond in self.grid.sides[cell].items() if beyond is None)
        return next(sides, None) if self.depth[cell] > 1 or max(self.depth.values()) == 1 else None

    def _flow(self, dice: Dice, start: HexId, source: Bearing | None, avoid: set[HexId]) -> None:
        """Downhill as far as it can be, to water, to another river or off the map."""
        land = self.land

        def ends_at(cell: HexId) -> bool:
            return land.terrain[cell] == WATER or cell in land.wetted or self._way_out(cell) is not None

        def cost(_: HexId, cell: HexId) -> int | None:
            wander = dice.fork(cell).d(6) + 6 * (self.depth[cell] == 1)
            return None if cell in avoid else self.terrains[land.terrain[cell]].height * 4 + wander

        course = [start] if ends_at(start) else route(self.strip, start, ends_at, cost) or [start]
        land.add_river(course, source, self._way_out(course[-1]))

    def _rise(self, dice: Dice, mouth: HexId, side: Bearing, avoid: set[HexId]) -> None:
        """From the highest ground that a few steps away from the seam can reach."""
        land, course = self.land, [mouth]
        for _ in range(dice.between(2, 6)):
            above = (n for n in self.strip.neighbours[course[-1]] if self.depth[n] > self.depth[course[-1]])
            free = [n for n in above if land.terrain[n] != WATER and n not in land.wetted and n not in avoid]
            if free:
                course.append(max(dice.shuffled(free), key=lambda cell: self.terrains[land.terrain[cell]].height))
        land.add_river(course[::-1], None, side)
