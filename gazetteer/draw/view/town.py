"""A settlement from the road: rows of houses, the landmarks of its plan, and its wall."""

import math
from itertools import pairwise

import shapely

from gazetteer.draw.view.buildings import Builder
from gazetteer.draw.view.canvas import Canvas, tapered
from gazetteer.draw.view.plants import draw_plant
from gazetteer.draw.view.relief import draw_relief
from gazetteer.draw.view.scene import Landmark, Scene, Town
from gazetteer.draw.view.stage import TOWN, Layout, Stage
from gazetteer.draw.view.style import Plant
from gazetteer.model.geometry import between, spline

_PITCH = {"cold": 0.85, "mild": 0.65, "hot": 0.0}
_RISE = {"hilltop": 9.0, "cliff": 11.0}


def builder_for(canvas: Canvas, scene: Scene, snowy: bool) -> Builder:
    roof = canvas.style.paper if snowy else canvas.style.roof
    thatched = scene.climate == "hot" and not {"wet", "wooded"}.isdisjoint(scene.near)
    return Builder(canvas, 0.55 if thatched else _PITCH[scene.climate], roof, bool(scene.town and scene.town.ruined))


class TownView:
    """A place in it is given as `across`, from -1 to 1, and `back`, from 0 at the front to 1."""

    def __init__(self, builder: Builder, stage: Stage, layout: Layout, town: Town, tree: Plant) -> None:
        self.builder, self.canvas, self.dice = builder, builder.canvas, builder.canvas.dice
        self.stage, self.layout, self.town, self.tree = stage, layout, town, tree
        self.front = complex(stage.focus, stage.at(TOWN))
        self.rise = _RISE.get(town.form, 0) * min(1.2, 0.4 + layout.reach / 40)
        self.deep = (2.5 if town.form == "street" else 3) + layout.reach * (0.04 if town.form == "street" else 0.11)
        self.water = layout.water.buffer(0.4)

    def draw(self, ground: str) -> None:
        if self.rise:
            self.canvas.depth = self.front.imag - 2.1
            sheer, height = self.town.form == "cliff", self.rise + self.deep * 0.5
            reach = self.layout.reach * (1.4 if sheer else 1.75)
            draw_relief(
                self.canvas,
                "mesas" if sheer else "hills",
                self.front + 2j,
                reach,
                height,
                ground,
                self.canvas.style.ink,
            )
            self._ramp()
        self._houses()
        for landmark in self.town.landmarks:
            self._landmark(landmark)
        if self.town.wall:
            self._wall()

    def _stand(self, across: float, back: float) -> complex:
        """The foot of something that stands there. It also sets the canvas's depth."""
        self.canvas.depth = self.front.imag - 2 * back
        narrowing = 1 - back * (0.45 if self.rise else 0.15)
        climb = self.rise * (0.35 + 0.65 * back) * (1 - 0.65 * across * across * narrowing)
        climb += self.deep * back * (0.5 if self.rise else 1) + across * across * 1.2 * (1 - back)
        return self.front + complex(across * self.layout.reach * narrowing, -climb)

    def _is_wet(self, at: complex) -> bool:
        return not self.rise and bool(shapely.contains_xy(self.water, at.real, at.imag))

    def _ramp(self) -> None:
        """The road climbs to the gate in a zigzag."""
        foot = self.layout.gate + 1.5j
        top = self._stand((foot.real - self.front.real) / self.layout.reach, 0)
        bends = [foot, between(foot, top, 0.4) + 4, between(foot, top, 0.7) - 3, top]
        self.canvas.depth = self.front.imag - 2.05
        self.canvas.area(tapered(spline(bends, 5), 0.5, 0.3), self.canvas.style.paper, 0.22)

    def _houses(self) -> None:
        dice, town, builder = self.dice, self.town, self.builder
        rows, urban = max(2, round((self.deep + self.rise * 0.5) / 1.5)), town.population >= 1000
        for row in range(rows):
            back, across = (row + 0.6) / rows, -0.95 + dice.uniform(0, 0.1)
            while across < 0.93:
                width = dice.uniform(1.9, 3.4) * (1 - 0.2 * back)
                foot = self._stand(across, back + dice.uniform(-0.4, 0.4) / rows * (town.form != "grid"))
                across += width * dice.uniform(1.1, 1.5 if urban else 2.6) / self.layout.reach
                height = dice.uniform(1.7, 3.1) if urban else dice.uniform(1.3, 1.8)
                if town.form == "stilts":
                    legs = [foot + width * share for share in (-0.45, -0.1, 0.25, 0.65)]
                    self.canvas.stroke(([leg + 0.4j, leg - 1.5j] for leg in legs), 0.45)
                    builder.house(foot - 1.4j, width, height * 0.7, dice.chance(3))
                elif self._is_wet(foot):
                    continue
                elif dice.chance(1, 12 if urban else 4):
                    draw_plant(self.canvas, self.tree, foot, dice.uniform(3.5, 5))
                elif town.form == "camp":
                    builder.tent(foot, width * 1.2)
                else:
                    gabled = town.form != "grid" and dice.chance(3)
                    builder.house(foot, width * (0.75 if gabled else 1), height, gabled)

    def _landmark(self, landmark: Landmark) -> None:
        across, back = 0.85 * math.tanh(landmark.across / 2), 0.55 + 0.4 * math.tanh(landmark.back / 2)
        if self._is_wet(self._stand(across, back)):
            across -= math.copysign(0.35, across)
        foot, builder, symbol = self._stand(across, back), self.builder, landmark.symbol
        size = (0.72 + landmark.importance * 0.09) * min(1.1, 0.55 + self.layout.reach / 55)
        if symbol == "keep":
            builder.flag(foot - 10j * size)
            builder.square_tower(foot, 5.6 * size, 10 * size)
            for side in (-3, 3.4):
                builder.round_tower(foot + side * size + 0.3j, 2 * size, 11 * size, capped=landmark.importance > 2)
        elif symbol == "tower":
            builder.round_tower(foot, 2.5 * size, 13 * size, capped=self.dice.chance(4))
        elif symbol == "temple" and builder.pitch:
            builder.house(foot + 4 * size, 8 * size, 5.5 * size, False, tall_windows=True)
            builder.square_tower(foot - size, 2.7 * size, 10 * size, spire=7 * size)
        elif symbol == "temple":
            builder.dome(foot + size - 6j * size, 3.3 * size)
            builder.house(foot, 8 * size, 6 * size, False, tall_windows=True)
            builder.round_tower(foot - 5 * size, 1.4 * size, 13 * size, capped=True)
        elif symbol in ("hall", "court"):
            if symbol == "court" and landmark.importance > 2:
                builder.round_tower(foot + size, 1.5 * size, 9 * size, capped=True)
            builder.house(foot, 6.5 * size, 4.6 * size, False, tall_windows=True)
        elif symbol == "shrine":
            builder.round_tower(foot, 2 * size, 5.5 * size, capped=True)
        elif symbol == "mill" and self.layout.river.is_empty:
            builder.round_tower(foot, 2.6 * size, 7 * size, capped=True)
            builder.sails(foot - 7j * size, 4.4 * size)
        elif symbol in ("grove", "tree", "garden", "green"):
            for off in (0,) if symbol == "tree" else (-2, 2, 0):
                draw_plant(self.canvas, self.tree, foot + off, (11 if symbol == "tree" else 6) * size)
        elif symbol == "tents":
            builder.tent(foot, 5 * size)

    def _wall(self) -> None:
        builder, stone, count = self.builder, self.town.wall == "wall", max(3, round(self.layout.reach / 4.6))
        posts = [self._stand(-math.cos(math.pi * (n + 0.35) / (count + 0.7)) * 1.06, 0) for n in range(count + 1)]
        gate = self._stand((self.layout.gate.real - self.front.real) / self.layout.reach, 0) + 0.3j
        for left, right in pairwise(posts):
            if self._is_wet((left + right) / 2 - 1j):
                continue
            if stone:
                builder.wall(left, right, 2.3, shaded=left.real > self.front.real + self.layout.reach * 0.5)
            else:
                builder.palisade(left, right, 1.8)
        capped = self.dice.chance(3)
        for post in posts if stone else ():
            if abs(post - gate) > 4.5 and not self._is_wet(post - 1j):
                builder.round_tower(post + 0.3j, 2.1, self.dice.uniform(3.9, 4.8), capped)
        builder.square_tower(gate, 3.4 if stone else 2.4, 5 if stone else 3.2, spire=2.6 * capped * bool(builder.pitch))
        builder.arch(gate, 1.5, 2.3)
