"""Provinces: tracts grouped or split into connected lands of about 16 to 45 hexes, and named."""

from collections import Counter
from functools import partial
from heapq import heapify, heappop, heappush

from gazetteer.dice import Dice
from gazetteer.generate.land.bare import BareLand
from gazetteer.generate.names import Namer
from gazetteer.model.grid import Grid, HexId
from gazetteer.model.land import Province
from gazetteer.packs.rules import TERRAINS

LEAST, MOST = 16, 45
LARGEST_ISLET = 3


def provinces_of(dice: Dice, namer: Namer, bare: BareLand) -> tuple[Province, ...]:
    tracts: dict[str, list[HexId]] = {}
    for cell in bare.land:
        tracts.setdefault(bare.tracts.get(cell, bare.terrain[cell]), []).append(cell)
    grid = bare.grid
    parts = [
        part for tract in tracts.values() for piece in grid.connected_groups(tract) for part in _split(grid, piece)
    ]
    connected = [part for group in _merge(grid, parts) for part in _split(grid, group)]
    lands = sorted(map(sorted, _with_islets(grid, connected)))
    tongues, provinces = dice.shuffled(namer.living_tongues), []
    for number, hexes in enumerate(lands):
        nature = tuple(terrain for terrain, _ in Counter(bare.terrain[cell] for cell in hexes).most_common(3))
        tongue = tongues[number % len(tongues)]
        name = namer.in_form(dice, tongue, namer.content[TERRAINS][nature[0]].lands)
        provinces.append(Province(f"province:{number + 1}", name, tuple(hexes), nature, tongue))
    return tuple(provinces)


def _with_islets(grid: Grid, lands: list[list[HexId]]) -> list[list[HexId]]:
    """An islet is too small to fill tables of its own, so it joins the nearest larger land, if there is one."""
    larger = [list(land) for land in lands if len(land) > LARGEST_ISLET]
    if not larger:
        return lands
    owner = {cell: land for land in larger for cell in land}
    for islet in (land for land in lands if len(land) <= LARGEST_ISLET):
        owner[min(owner, key=partial(grid.distance, islet[0]))] += islet
    return larger


def _split(grid: Grid, land: list[HexId]) -> list[list[HexId]]:
    """Halve a land that is too large: two parts grow in turn from its far ends."""
    if len(land) <= MOST:
        return [land]
    first = max(land, key=lambda cell: grid.distance(land[0], cell))
    halves = [first], [max(land, key=lambda cell: grid.distance(first, cell))]
    free, grown = set(land) - {half[0] for half in halves}, [0, 0]
    while free:
        side = min((n for n in (0, 1) if grown[n] < len(halves[n])), key=lambda n: len(halves[n]))
        taken = [cell for cell in grid.neighbours[halves[side][grown[side]]] if cell in free]
        free.difference_update(taken)
        halves[side].extend(taken)
        grown[side] += 1
    return [part for half in halves for part in _split(grid, half)]


def _merge(grid: Grid, parts: list[list[HexId]]) -> list[list[HexId]]:
    """Join the smallest part to the neighbour that it hugs most closely, until none is too small."""
    owner = {cell: number for number, part in enumerate(parts) for cell in part}
    queue = [(len(part), number) for number, part in enumerate(parts)]
    heapify(queue)
    while queue and queue[0][0] < LEAST:
        size, number = heappop(queue)
        borders = Counter(owner.get(n, number) for cell in parts[number] for n in grid.neighbours[cell])
        del borders[number]
        if size == len(parts[number]) and borders:
            other = max(borders, key=lambda n: (len(parts[n]) + size <= MOST, borders[n] ** 2 / len(parts[n])))
            owner.update(dict.fromkeys(parts[number], other))
            parts[other], parts[number] = parts[other] + parts[number], []
            heappush(queue, (len(parts[other]), other))
    return [part for part in parts if part]
