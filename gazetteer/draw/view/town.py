"""A settlement from the road: rows of houses, the landmarks of its plan, and its wall."""

import math
from dataclasses import replace
from itertools import pairwise

import shapely

from gazetteer.draw.geometry import paced
from gazetteer.draw.plan.barriers import INNER_RINGS
from gazetteer.draw.view.buildings import Builder
from gazetteer.draw.view.canvas import Canvas, tapered
from gazetteer.draw.view.landmarks import draw_landmark
from gazetteer.draw.view.plants import draw_plant
from gazetteer.draw.view.relief import draw_relief
from gazetteer.draw.view.scene import Barrier, Landmark, Scene, Town
from gazetteer.draw.view.stage import TOWN, Layout, Stage
from gazetteer.draw.view.style import Plant
from gazetteer.model.geometry import between, spline

_PITCH = {"cold": 0.85, "mild": 0.65, "hot": 0.0}
_HOT_PITCH = 0.55
"""Of a roof in a hot land, where it must shed rain or is thatched."""
_RISE = {"hilltop": 9.0, "cliff": 11.0}


def builder_for(canvas: Canvas, scene: Scene, snowy: bool) -> Builder:
    """Of what is built in stone."""
    roof = canvas.style.paper if snowy else canvas.style.roof
    rainy = scene.climate == "hot" and not {"wet", "wooded"}.isdisjoint(scene.near)
    pitch = _HOT_PITCH if rainy else _PITCH[scene.climate]
    return Builder(canvas, pitch, roof, canvas.style.stone, bool(scene.town and scene.town.ruined))


class TownView:
    """A place in it is given as `across`, from -1 to 1, and `back`, from 0 at the front to 1."""

    def __init__(self, builder: Builder, stage: Stage, layout: Layout, town: Town, tree: Plant) -> None:
        self.builder, self.canvas, self.dice = builder, builder.canvas, builder.canvas.dice
        self.stage, self.layout, self.town, self.tree = stage, layout, town, tree
        self.front = complex(stage.focus, stage.at(TOWN))
        self.rise = _RISE.get(town.form, 0) * min(1.2, 0.4 + layout.reach / 40)
        self.deep = 2.5 + layout.reach * 0.04 if town.form in ("street", "causeway") else 3 + layout.reach * 0.11
        self.water = layout.water.buffer(0.4)

    def draw(self, ground: str) -> None:
        if self.rise:
            self.canvas.depth = self.front.imag - 2.1
            sheer, height = self.town.form == "cliff", self.rise + self.deep * 0.5
            reach = self.layout.reach * (2 if sheer else 1.75)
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
        if barrier := self.town.barrier:
            outer = 0.7 if "outgrown" in self.town.layout else 1.06
            inner = (share for fact in self.town.layout for share in INNER_RINGS.get(fact, ()))
            for spread in (outer, *(outer * share for share in inner)):
                self._barrier(barrier, max(0, 1.06 - spread), spread)

    def _stand(self, across: float, back: float) -> complex:
        """The foot of something that stands there. It also sets the canvas's depth."""
        self.canvas.depth = self.front.imag - 2 * back
        narrowing = 1 - back * (0.45 if self.rise else 0.15)
        if self.town.form == "cliff":
            climb = self.rise * (0.85 + 0.15 * back) * (1 - 0.2 * across * across)
        else:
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

    def _house_builder(self) -> Builder:
        """Houses of timber or earth are thatched."""
        builder, style = self.builder, self.canvas.style
        roof = style.thatch if builder.roof == style.roof else builder.roof
        if self.town.fabric == "stone":
            return replace(builder, roof=roof) if "thatched" in self.town.layout else builder
        if self.town.fabric == "earth":
            return replace(builder, roof=roof, walls=style.earth)
        return replace(builder, roof=roof, walls=style.timber, pitch=builder.pitch or _HOT_PITCH)

    def _houses(self) -> None:
        dice, town, builder = self.dice, self.town, self._house_builder()
        rows, urban = (
            max(2, round((self.deep + self.rise * 0.5 * (town.form != "cliff")) / 1.5)),
            town.population >= 1000,
        )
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
                elif "round-houses" in town.layout:
                    builder.round_tower(foot, width * 0.8, height * 0.7, capped=True)
                else:
                    gabled = town.form != "grid" and dice.chance(3)
                    builder.house(foot, width * (0.75 if gabled else 1), height, gabled)

    def _landmark(self, landmark: Landmark) -> None:
        across, back = 0.85 * math.tanh(landmark.across / 2), 0.55 + 0.4 * math.tanh(landmark.back / 2)
        if self._is_wet(self._stand(across, back)):
            across -= math.copysign(0.35, across)
        size = (0.72 + landmark.importance * 0.09) * min(1.1, 0.55 + self.layout.reach / 55)
        apart = min(4.5 / self.layout.reach, 1.3 / landmark.count)
        across *= 1 - apart * (landmark.count - 1) / 2
        for n in range(landmark.count):
            foot = self._stand(across + apart * (n - (landmark.count - 1) / 2), back - 0.2 * (n % 2))
            draw_landmark(self.builder, landmark, foot, size, self.tree)

    def _barrier(self, barrier: Barrier, back: float, spread: float) -> None:
        """The front of a ring, which stands `back` among the houses and goes `spread` of the way across them."""
        builder, count = self.builder, max(3, round(self.layout.reach * spread / 4.6))
        shares = [-math.cos(math.pi * (n + 0.35) / (count + 0.7)) * spread for n in range(count + 1)]
        posts = [self._stand(share, back) - 2j * back for share in shares]
        if star := "star-wall" in self.town.layout:
            posts = [post + 1.3j * (n % 2) for n, post in enumerate(posts)]
        gate = self._stand((self.layout.gate.real - self.front.real) / self.layout.reach * spread, back)
        gate, height = gate + 0.3j + 0.7j * star - 2j * back, 2.3 + 1.5 * back
        for n, (left, right) in enumerate(pairwise(posts)):
            if not self._is_wet((left + right) / 2 - 1j):
                shaded = bool(n % 2) if star else left.real > self.front.real + self.layout.reach * spread * 0.5
                self._stretch(barrier, left, right, height, shaded)
        if barrier.symbol == "hedge":
            return
        stone, capped = barrier.symbol == "wall" and barrier.fabric == "stone", self.dice.chance(3)
        for post in posts if barrier.symbol == "wall" and not star else ():
            if abs(post - gate) > 4.5 and not self._is_wet(post - 1j):
                if stone:
                    builder.round_tower(post + 0.3j, 2.1, height + self.dice.uniform(1.6, 2.5), capped)
                elif barrier.fabric == "timber":
                    builder.timber_tower(post + 0.3j, 1.8, height + 1.5)
        if stone:
            builder.square_tower(gate, 3.4, height + 2.7, spire=2.6 * capped * bool(builder.pitch))
        else:
            builder.timber_tower(gate, 2.8, height + 1.6)
        builder.arch(gate, 1.5, 2.3)

    def _stretch(self, barrier: Barrier, left: complex, right: complex, height: float, shaded: bool) -> None:
        if barrier.symbol == "hedge":
            for at in paced([left, right], 1.6)[1:]:
                draw_plant(self.canvas, "bush", at, 4.5)
        elif barrier.symbol == "palisade" or barrier.fabric == "timber":
            self.builder.palisade(left, right, 1.8 if barrier.symbol == "palisade" else height)
        elif barrier.fabric == "earth":
            self.builder.rampart(left, right, height, shaded)
        else:
            self.builder.wall(left, right, height, shaded)
