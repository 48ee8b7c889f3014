"""Telling a sea from a lake, and naming waters and rivers."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from gazetteer.dice import Dice
from gazetteer.generate.land.coast import on_the_edge
from gazetteer.generate.names import Namer
from gazetteer.model.grid import Grid, HexId
from gazetteer.model.land import WATER, Province, River, Water
from gazetteer.packs.rules import NAME_FORMS, TERRAINS

_LEAST_SEA = 20
"""Water of this many hexes that reaches the map's edge is a sea. So is any that runs from corner to corner."""


def water_of(dice: Dice, namer: Namer, grid: Grid, hexes: list[HexId], labels: dict[HexId, str]) -> Water:
    sea = is_sea(grid, hexes)
    name = next((labels[cell] for cell in hexes if cell in labels), None) or water_name(dice, namer, sea)
    return Water(f"water:{min(hexes)}", name, tuple(sorted(hexes)), sea)


def is_sea(grid: Grid, hexes: Sequence[HexId]) -> bool:
    ends = (grid.left, grid.left + grid.columns - 1), (grid.top, grid.top + grid.rows - 1)
    corners = set(product(*ends)).intersection(grid.cells[cell] for cell in hexes)
    return len(corners) > 1 or (len(hexes) >= _LEAST_SEA and any(on_the_edge(grid, cell) for cell in hexes))


def water_name(dice: Dice, namer: Namer, sea: bool) -> str:
    forms = namer.content[NAME_FORMS]["sea"] if sea else namer.content[TERRAINS][WATER].lands
    return namer.in_form(dice, dice.pick(namer.living_tongues), forms)


def name_rivers(dice: Dice, namer: Namer, rivers: list[River], provinces: tuple[Province, ...]) -> tuple[River, ...]:
    tongues = {cell: province.tongue for province in provinces for cell in province.hexes}
    forms = namer.content[NAME_FORMS]["river"]
    return tuple(replace(r, name=r.name or namer.in_form(dice, tongues[r.hexes[0]], forms)) for r in rivers)
