"""The plans, battlefields and dungeon floors of an edition, for the site and the vault."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from gazetteer.draw.battlefield import draw_battlefield
from gazetteer.draw.dungeon import FloorMap
from gazetteer.draw.plan import draw_plan
from gazetteer.draw.svg import Drawing
from gazetteer.draw.theme import Theme
from gazetteer.model.battlefield import Battlefield
from gazetteer.model.dungeon import Dungeon
from gazetteer.model.edition import Edition, KeyedHex, Reference
from gazetteer.model.geometry import Line
from gazetteer.model.grid import HexId
from gazetteer.model.places import Area
from gazetteer.model.plan import Plan
from gazetteer.publish.drawing_queue import DrawingQueue


@dataclass(frozen=True)
class DrawnFloor:
    """`outlines` are those of its rooms, by number."""

    drawing: Drawing
    outlines: dict[int, Line]


class HexDrawings:
    """`plan` and `battlefield` each take a hex's number."""

    def __init__(self, edition: Edition, queue: DrawingQueue, draws_battlefield: Callable[[KeyedHex], bool]) -> None:
        # What no drawing reads is left out, so that a new note or creature does not have them all made again.
        rules = replace(edition.reference, creatures={}, stats={})
        names = {thing: named.name for thing, named in edition.names.items() if named.kind != "note"}
        hexes = edition.hexes.values()
        floors = {f"{h.id}/{floor}": (h.dungeon, floor) for h in hexes for floor in _floors_of(h)}
        plans = {h.id: (h.id, h.plan, h.areas) for h in hexes if h.plan}
        fields = {h.id: (h.id, h.battlefield) for h in hexes if h.battlefield and draws_battlefield(h)}
        self.battlefield = queue.add(_battlefield, (rules,), fields)
        self.plan = queue.add(_plan, (rules, names), plans)
        self._floor = queue.add(_floor, (rules.words["dungeon"], edition.players), floors)

    def floors(self, place: KeyedHex) -> dict[int, DrawnFloor]:
        return {floor: self._floor(f"{place.id}/{floor}") for floor in _floors_of(place)}


def _floors_of(place: KeyedHex) -> list[int]:
    return place.dungeon.floors_with_rooms if place.dungeon else []


def _floor(theme: Theme, words: Mapping[str, str], players: bool, dungeon: Dungeon, floor: int) -> DrawnFloor:
    floor_map = FloorMap(dungeon, floor, theme, words, players=players)
    return DrawnFloor(floor_map.drawing(), floor_map.outlines())


def _plan(
    theme: Theme, rules: Reference, names: Mapping[str, str], cell: HexId, plan: Plan, areas: tuple[Area, ...]
) -> Drawing:
    return draw_plan(plan, rules, theme, cell, names.__getitem__, areas)


def _battlefield(theme: Theme, rules: Reference, cell: HexId, field: Battlefield) -> Drawing:
    return draw_battlefield(field, rules, theme, cell)
