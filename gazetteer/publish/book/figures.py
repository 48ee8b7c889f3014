"""The book's drawings, described by all that they depend on so that a worker can draw them and the cache can keep them.

They are set apart from the text and dropped into its boxes at binding, so new words never redraw a map.
"""

import json
import pickle
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Protocol

from gazetteer import cache
from gazetteer.draw.battlefield import draw_battlefield
from gazetteer.draw.plan import draw_plan
from gazetteer.draw.region import MapSheet, RegionMap, Window
from gazetteer.draw.svg import Drawing
from gazetteer.draw.theme import Theme
from gazetteer.model.battlefield import Battlefield
from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.grid import HexId
from gazetteer.model.places import Area
from gazetteer.model.plan import Plan
from gazetteer.model.text import references

Rectangle = tuple[float, float, float, float]
"""Left, top, right and bottom."""
Drawn = tuple[Drawing, dict[HexId, Rectangle]]
"""A drawing, and the places on it that lead to a hex's entry."""


class Figure(Protocol):
    """Its `repr` is its key in the cache. `effort` is roughly the milliseconds that it takes to draw and set."""

    @property
    def effort(self) -> int: ...

    def draw(self) -> Drawn: ...


@dataclass(frozen=True)
class Parcel:
    """Something large that many figures need, packed once and known by its `mark`."""

    mark: str
    packed: bytes = field(repr=False, compare=False)


@lru_cache(maxsize=2)
def _unpack(parcel: Parcel) -> Any:
    return pickle.loads(parcel.packed)


@lru_cache(maxsize=1)
def _map(parcel: Parcel) -> RegionMap:
    return RegionMap(*pickle.loads(parcel.packed))


def _linked(sheet: MapSheet) -> Drawn:
    links = {}
    for cell, corners in sheet.hexes.items():
        xs, ys = zip(*corners, strict=True)
        inset = (max(xs) - min(xs)) / 8
        links[cell] = min(xs) + inset, min(ys), max(xs) - inset, max(ys)
    return sheet.drawing, links


@dataclass(frozen=True)
class CoverPicture:
    land: Parcel
    aspect: float
    effort = 300

    def draw(self) -> Drawn:
        return _map(self.land).cover(self.aspect), {}


@dataclass(frozen=True)
class Sheet:
    """A window on the map, with its frame and legend."""

    land: Parcel
    window: Window
    width: float
    height: float
    title: str | None = None
    effort = 900

    def draw(self) -> Drawn:
        return _linked(_map(self.land).sheet(self.window, width_mm=self.width, height_mm=self.height, title=self.title))


@dataclass(frozen=True)
class Overview:
    land: Parcel
    sheets: tuple[Window, ...]
    width: float
    height: float
    effort = 1500

    def draw(self) -> Drawn:
        return _map(self.land).overview(self.sheets, width_mm=self.width, height_mm=self.height).drawing, {}


@dataclass(frozen=True)
class Detail:
    """Some hexes with at least a `margin` of others round them, which are veiled."""

    land: Parcel
    hexes: tuple[HexId, ...]
    width: float
    height: float
    margin: int
    effort = 400

    def draw(self) -> Drawn:
        region = _map(self.land)
        window = region.window(self.hexes, self.margin, self.width / self.height)
        return _linked(
            region.sheet(window, furniture=False, highlight=self.hexes, width_mm=self.width, height_mm=self.height)
        )


@dataclass(frozen=True)
class PlacePlan:
    rules: Parcel
    hex: HexId
    plan: Plan
    areas: tuple[Area, ...]
    names: dict[str, str]
    effort = 70

    def draw(self) -> Drawn:
        reference, theme = _unpack(self.rules)
        return draw_plan(self.plan, reference, theme, self.hex, self.names.__getitem__, self.areas), {}


@dataclass(frozen=True)
class BattlePlan:
    rules: Parcel
    hex: HexId
    battlefield: Battlefield
    effort = 40

    def draw(self) -> Drawn:
        reference, theme = _unpack(self.rules)
        return draw_battlefield(self.battlefield, reference, theme, self.hex, small=True), {}


class Studio:
    """Describes one edition's figures. Its `land` is the edition with no prose or notes, which maps do not show."""

    def __init__(self, edition: Edition, theme: Theme) -> None:
        self._edition = edition
        files = (path for layer in theme.layers for folder in layer for path in sorted(folder.glob("*.yaml")))
        looks = cache.key(*(part for path in files for part in (path.name, path.read_bytes())))
        reference = replace(edition.reference, creatures={}, encounters={})
        hexes = {
            cell: replace(place, entry=(), areas=(), encounter=None, battlefield=None, plan=None, notes=())
            for cell, place in edition.hexes.items()
        }
        land = replace(
            edition, hexes=hexes, reference=reference, names={}, people=(), gods=(), relations=(), factions=(),
            threads=(), timeline=(), situation=(), adventures=(), rumours={}, wanderers={}, notes={}, images={},
            command=None,
        )  # fmt: skip
        self.rules = Parcel(cache.key(looks, repr(reference)), pickle.dumps((reference, theme)))
        self.land = Parcel(cache.key(looks, repr(land)), pickle.dumps((land, theme)))

    def atlas(self, width: float, height: float) -> list[Window]:
        """The windows in which the map can be read at this size."""

        def cut() -> bytes:
            windows = RegionMap(*pickle.loads(self.land.packed)).atlas(width, height)
            return json.dumps([[w.columns.start, w.columns.stop, w.rows.start, w.rows.stop] for w in windows]).encode()

        ends = json.loads(cache.cached(cache.key("atlas", self.land.mark, f"{width} {height}"), cut))
        return [Window(range(left, right), range(top, bottom)) for left, right, top, bottom in ends]

    def plans(self, places: Collection[KeyedHex]) -> dict[str, Figure]:
        """By hex, for those that have one."""
        return {place.id: self._plan(place, place.plan) for place in places if place.plan}

    def battlefields(self, places: Collection[KeyedHex]) -> dict[str, Figure]:
        return {p.id: BattlePlan(self.rules, p.id, p.battlefield) for p in places if p.battlefield}

    def _plan(self, place: KeyedHex, plan: Plan) -> PlacePlan:
        names = self._edition.names
        named = {thing: names[thing].name for thing in references(repr(plan)) if thing in names}
        return PlacePlan(self.rules, place.id, plan, place.areas, named)
