"""Where things stand in a landscape. A view is 52 units high, and a house in its town is about 3."""

import math
from dataclasses import dataclass

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from gazetteer.dice import Dice
from gazetteer.draw.geometry import polygon
from gazetteer.draw.plan.forms import IN_A_MERE
from gazetteer.draw.view.scene import IN_A_LAKE, Scene
from gazetteer.model.geometry import Line, spline

TOWN = 0.5
"""The share of the way from the horizon to the foot of the picture at which the front of a town stands."""
_AMONG_HOUSES = 0.42
"""The road runs on to here, so that its end is hidden."""


@dataclass(frozen=True)
class Stage:
    """The subject stands at `focus`, in a part of the picture that is `span` wide.

    The viewer's bank and the river are on the `side` -1 (left) or 1 (right), and the sea is on the other.
    """

    width: float
    height: float
    horizon: float
    focus: float
    span: float
    side: int

    def at(self, nearness: float) -> float:
        """How far down the picture the ground is: 0 gives the horizon, and 1 the foot."""
        return self.horizon + (self.height - self.horizon) * nearness

    def point(self, aside: float, nearness: float) -> complex:
        """On the ground, `aside` units from the focus towards the viewer's side."""
        return complex(self.focus + self.side * aside, self.at(nearness))

    def size(self, y: float) -> float:
        """How large a thing that stands here looks, beside one at the front of the town."""
        return 0.2 + 0.8 * max(0, y - self.horizon) / (self.at(TOWN) - self.horizon)


@dataclass(frozen=True)
class Layout:
    """What lies flat on the ground. The town spreads `reach` to each side, and the road passes through `gate`."""

    reach: float
    sea: BaseGeometry
    river: BaseGeometry
    road: BaseGeometry
    mere: BaseGeometry
    gate: complex
    bridge: tuple[complex, complex] | None

    @property
    def water(self) -> BaseGeometry:
        return self.sea.union(self.river)


def lay_out(dice: Dice, stage: Stage, scene: Scene) -> Layout:
    town, span, point = scene.town, stage.span, stage.point
    reach = min(span * 0.3, max(7, 3 * math.pow(town.population, 0.29))) if town else span * 0.12
    sea: BaseGeometry = shapely.Polygon()
    river: BaseGeometry = shapely.Polygon()
    gate, bridge = point(reach * (0.2 if scene.coast else -0.1), TOWN + 0.01), None
    if scene.coast:
        shore = [(-span * 0.2, 0), (-span * 0.3, 0.1), (-reach * 0.9, 0.22), (-reach * 1.2, 0.36), (-reach, TOWN)]
        shore += [(-reach * 0.2, TOWN + 0.04), (-reach * 0.4, 0.7), (-reach * 0.1, 0.85), (-reach * 0.3, 1.1)]
        line = spline([point(*knot) for knot in shore], 7)
        ragged = [at + dice.uniform(-1, 1) * stage.size(at.imag) for at in line]
        sea = polygon([*ragged, point(-stage.width, 1.1), point(-stage.width, 0)]).buffer(0)
    if scene.at_sea:
        sea = shapely.box(-stage.width, stage.horizon, 2 * stage.width, 2 * stage.height)
    if scene.motifs and scene.motifs[0] in IN_A_LAKE:
        lake = [(-0.55, 0.1), (0, 0.08), (0.5, 0.1), (0.6, 0.2), (0.35, 0.3), (0.1, 0.33), (-0.2, 0.3), (-0.6, 0.24)]
        sea = sea.union(polygon(spline([point(span * aside, near) for aside, near in lake], 6, closed=True)).buffer(0))
    way = [point(span * 0.17, 1.02), point(span * 0.2, 0.84), point(span * 0.07, 0.7), gate + 2.2j, gate - 0.5j]
    if scene.river:
        aside = span * dice.uniform(-0.22, 0.22)
        if town:
            aside = reach * 0.55 if town.form == "bridge" else reach + 7
        aside = max(aside, reach * 0.3 + 12) if scene.coast else aside
        bends = [(4, 0.02), (-7, 0.08), (9, 0.17), (-3, 0.3), (3, 0.44), (0, TOWN + 0.08), (-5, 0.74), (-34, 0.9)]
        course = [point(aside + off + dice.uniform(-2, 2) * bool(off), near) for off, near in bends]
        river = _ribbon(stage, [*course, point(aside - 52, 1.15)], 5.4)
        if scene.road:
            bridge = course[5] + stage.side * 9, course[5] - stage.side * 9
            gate = point(aside - max(17, reach * 0.6), TOWN + 0.01)
            way = [point(span * 0.2, 1.02), point(aside + 12, 0.8), point(aside + 17, 0.65), *bridge, gate + 1j, gate]
    if town:
        way.append(point((gate.real - stage.focus) * stage.side * 0.8, _AMONG_HOUSES))
    else:
        way += [
            gate + stage.side * off - 1j * (gate.imag - stage.at(near))
            for off, near in ((-9, 0.36), (3, 0.22), (-3, 0.1))
        ]
    road = _ribbon(stage, way, 1.25) if scene.road else shapely.Polygon()
    return Layout(reach, sea, river, road.difference(sea), _mere(stage, scene, reach, road), gate, bridge)


def _mere(stage: Stage, scene: Scene, reach: float, road: BaseGeometry) -> BaseGeometry:
    """The water under a town on stilts, on both sides of its causeway, or in its canals. The road stays dry."""
    form = scene.town.form if scene.town else ""
    if form == "canals":
        knots = ((0, TOWN - 0.05), (0.1, TOWN + 0.08), (0.5, TOWN + 0.22), (1.4, 1.05))
        canals = ([stage.point(reach * side * (0.55 + out), near) for out, near in knots] for side in (-1, 0.9))
        water = shapely.union_all([_ribbon(stage, canal, 2.6) for canal in canals])
    elif form in IN_A_MERE:
        rim = ((-1.7, 0.42), (-1, 0.3), (0.4, 0.27), (1.5, 0.36), (1.8, 0.6), (0.9, 0.78), (-0.4, 0.72), (-1.5, 0.66))
        water = polygon(spline([stage.point(reach * aside, near) for aside, near in rim], 5, closed=True)).buffer(0)
        if form == "causeway":
            bank = [stage.point(reach * aside, TOWN - 0.04) for aside in (-2, -1, 1, 2)]
            water = water.difference(_ribbon(stage, bank, 7))
    else:
        return shapely.Polygon()
    return water.difference(road.buffer(0.4))


def _ribbon(stage: Stage, knots: Line, half_width: float) -> BaseGeometry:
    """A band of even width on the ground, which looks thin where it runs across the view."""
    points = np.array(spline(knots, 8))
    sizes = np.array([stage.size(y) - 0.15 for y in points.imag]) * half_width
    turn = np.linspace(0, math.tau, 12, endpoint=False)
    rings = points[:, None] + sizes[:, None] * (np.cos(turn) + 0.3j * np.sin(turn))
    pairs = np.concatenate([rings[:-1], rings[1:]], axis=1)
    return shapely.union_all(shapely.convex_hull(shapely.multipoints(np.stack([pairs.real, pairs.imag], axis=-1))))
