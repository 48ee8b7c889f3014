"""The country between the viewer and the horizon: its water, roads, fields, hills and woods."""

from dataclasses import replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from gazetteer.draw.geometry import Box, polygon
from gazetteer.draw.plan.country import can_be_ploughed
from gazetteer.draw.view.canvas import Canvas, as_points
from gazetteer.draw.view.noise import Array, smoothstep
from gazetteer.draw.view.plants import blades, draw_plant
from gazetteer.draw.view.relief import HEIGHTS, draw_relief
from gazetteer.draw.view.scene import IN_A_LAKE, IN_THE_SKY, Ground, Scene
from gazetteer.draw.view.stage import TOWN, Layout, Stage
from gazetteer.draw.view.style import Country, Plant

FLAT = -100.0
"""The depth of what lies flat on the ground."""
_TREE = 4.2


class Land:
    def __init__(self, canvas: Canvas, stage: Stage, layout: Layout, scene: Scene) -> None:
        self.canvas, self.stage, self.layout, self.scene = canvas, stage, layout, scene
        self.dice, style = canvas.dice, canvas.style
        self.near, self.middle, self.far = (self._country(each) for each in (scene.near, scene.middle, scene.far))
        wintry = scene.season == "winter" and scene.climate == "cold"
        self.snowy = self.near.floor == "snow" or wintry or style.skies.get(scene.weather) == "snow"
        self.colour = style.paper if self.snowy else style.sand if self.near.floor == "sand" else style.grass
        reach, front = layout.reach + 3, stage.at(TOWN)
        town = shapely.box(stage.focus - reach, front - 5, stage.focus + reach, front + 5)
        self._taken = shapely.union_all(
            [layout.water, layout.mere, layout.road.buffer(0.6), *([town] if scene.town else [])]
        )
        shapely.prepare(self._taken)

    def _country(self, ground: Ground) -> Country:
        """Its broad-leaved trees change with the climate, and are bare in winter."""
        country, scene = self.canvas.style.country(ground), self.scene
        instead: dict[str, tuple[Plant, ...]] = {
            "cold": ("conifer",),
            "mild": ("bare",) if scene.season == "winter" else ("broadleaf",),
            "hot": ("palm", "broadleaf") if country.cover > 40 else ("umbrella", "palm"),
        }
        plants = (new for old in country.plants for new in (instead[scene.climate] if old == "broadleaf" else (old,)))
        return replace(country, plants=tuple(plants))

    def draw(self, tallest: float) -> None:
        """`tallest` is the height of a mountain on the horizon."""
        self._plain()
        self._range(self.far, 0.0, tallest, far=True)
        middle, foothills = (replace(c, relief="hills") if c.relief == "peaks" else c for c in (self.middle, self.near))
        self._range(middle, 0.1, tallest * 0.8)
        if self.scene.motifs and self.scene.motifs[0] not in (*IN_THE_SKY, *IN_A_LAKE):
            self._hide_foot_of_motif()
        self._range(foothills, 0.27, tallest * 0.7, open_middle=True)
        if self.near.relief == "peaks" and not self.scene.motifs:
            self._range(self.near, 0.2, tallest * 1.4, open_middle=True)
        if self.near.relief not in ("level", "rolling"):
            self._range(foothills, 0.6, 14, open_middle=True)
        self._scatter()

    def _hide_foot_of_motif(self) -> None:
        for aside in (-0.3, 0.25, -0.05):
            foot = self.stage.point(aside * self.stage.span, 0.16 + abs(aside) / 10)
            self.canvas.depth = foot.imag - 1
            draw_relief(self.canvas, "hills", foot, self.stage.span * 0.33, 6.5, self.colour, self.canvas.style.ink)

    def _plain(self) -> None:
        canvas, stage, layout, style = self.canvas, self.stage, self.layout, self.canvas.style
        canvas.depth = FLAT
        box = Box(-1, stage.horizon, stage.width + 1, stage.height + 1)
        canvas.fill([box.corners], self.colour)
        canvas.stroke([box.corners[:2]], 0.25, style.far_ink)
        lines = canvas.ruled(box, step=2, gap=1.15)
        plan = self._on_plan(lines)
        swell = canvas.noise(plan / 26 + 4j, 2)
        tone = 0.06 + 0.2 * canvas.noise(plan / 17, 2) + 0.1 * canvas.noise(lines.real / 2.5 + 9j * lines.imag)
        canvas.engrave(lines + 1j * swell * (lines.imag - stage.horizon) * 0.05, tone - 0.1 * self.snowy)
        farmed = self.scene.town and self.scene.town.form != "camp" and can_be_ploughed(self.scene.near)
        if farmed and self.near.floor == "grass" and self.near.cover < 50 and not self.snowy:
            self._fields()
        water = layout.water.union(layout.mere)
        if self.near.floor == "pools":
            pools = shapely.union_all([self._pool() for _ in range(round(stage.width / 6))])
            water = water.union(pools.difference(layout.road.buffer(0.5)))
        canvas.area(layout.road, style.paper, 0.22)
        self._water(water.intersection(shapely.box(*box)))

    def _on_plan(self, points: Array) -> Array:
        """Where points of the picture would be on a map, so that a pattern grows finer with distance."""
        size = 0.25 + 1.5 * (points.imag - self.stage.horizon) / (self.stage.height - self.stage.horizon)
        return np.asarray((points.real - self.stage.focus) / size + 75j * np.log(size))

    def _pool(self) -> BaseGeometry:
        at = complex(self.dice.uniform(0, self.stage.width), self.stage.at(self.dice.uniform(0.15, 0.95)))
        ring = np.exp(1j * np.linspace(0, 6.2, 30))
        ring *= (1 + 0.5 * self.canvas.noise(ring * 1.5 + at, 2)) * self.stage.size(at.imag) * self.dice.uniform(4, 11)
        return polygon((at + ring.real + 0.13j * ring.imag).tolist()).buffer(0)

    def _water(self, water: BaseGeometry) -> None:
        canvas, style = self.canvas, self.canvas.style
        if water.is_empty:
            return
        banks = shapely.transform(water, lambda points: points - (0, 0.3))
        canvas.area(shapely.clip_by_rect(banks, -9, self.stage.horizon, 1e4, 1e4), style.ink)
        canvas.area(water, style.water, 0.2, style.water_line)
        lines = canvas.ruled(Box(*water.bounds), step=1.5, gap=0.95)
        wet, bank = shapely.contains_xy(water, lines.real, lines.imag), np.zeros(lines.shape)
        bank[wet] = shapely.distance(water.boundary.simplify(0.3), as_points(lines[wet]))
        ripples = canvas.noise(lines.real / 5 + 2j * lines.imag, 2)
        tone = 0.17 + 0.25 * np.exp(-bank) + 0.2 * ripples + 0.12 * canvas.noise(self._on_plan(lines) / 30)
        canvas.engrave(lines + 0.1j * ripples, tone * wet, style.water_line)

    def _fields(self) -> None:
        """Strips that run towards the horizon, some ploughed and some hedged."""
        canvas, stage, dice = self.canvas, self.stage, self.dice
        for far, near in ((0.3, 0.4), (0.41, 0.54), (0.56, 0.68), (0.7, 0.86)):
            aside = -stage.span * 0.6
            while aside < stage.span * 0.6:
                start, aside = aside, aside + dice.uniform(9, 20)
                corners = [(start, far), (aside - 0.8, far), (aside - 0.8, near), (start, near)]
                field = [stage.point(x * (0.35 + y * 1.3) + (y - 0.5) * 30, y + x * 0.0006) for x, y in corners]
                if dice.chance(2) or self.layout.water.intersects(polygon(field)):
                    continue
                canvas.depth = FLAT
                canvas.fill([field], dice.pick((canvas.style.sand, self.colour)))
                furrow = field[3] - field[0] if dice.chance(4) else field[1] - field[0]
                canvas.hatch(field, float(np.angle(furrow)), 0.2, dice.uniform(0.9, 1.4))
                for share in np.arange(0, dice.uniform(0, 1), 0.09):
                    self._plant("bush", field[0] + (field[1] - field[0]) * share, 0.65)
        canvas.depth = FLAT

    def _range(
        self, country: Country, nearness: float, tallest: float, far: bool = False, open_middle: bool = False
    ) -> None:
        """A row of hills, which leaves room for the sea, and with `open_middle` for the town, river and road."""
        canvas, stage, dice, style = self.canvas, self.stage, self.dice, self.canvas.style
        steep, x = country.relief in ("peaks", "spires"), -dice.uniform(0, 15)
        while x < stage.width + 15:
            height = tallest * HEIGHTS[country.relief] * dice.uniform(0.5, 1)
            reach = max(24, height * (1.9 if steep else 3.6)) * dice.uniform(0.8, 1.3)
            foot, x = complex(x, stage.at(nearness + dice.uniform(0.01, 0.06))), x + reach * dice.uniform(0.6, 1.05)
            base = shapely.box(foot.real - reach * 0.7, foot.imag - 0.5, foot.real + reach * 0.7, foot.imag)
            if self.layout.sea.intersection(base).area > base.area * 0.3 or (
                open_middle and self._taken.intersects(base)
            ):
                continue
            canvas.depth = foot.imag - (0 if far else 1)
            snow = country.relief == "peaks" and self.scene.climate != "hot" and far
            colour, ink = (style.far, style.far_ink) if far else (self.colour, style.ink)
            face = draw_relief(canvas, country.relief, foot, reach, height, colour, ink, snow)
            if far:
                continue
            spots = face[np.isfinite(face)]
            if steep:
                spots = spots[spots.imag > foot.imag - height * 0.25]
            size = _TREE * max(0.45, stage.size(foot.imag) * 0.85)
            count = min(60, round(reach * (height + 2) * country.cover / 100 / size**2 * 2))
            chosen = [complex(dice.pick(spots)) for _ in range(count * 2 if len(spots) else 0)]  # type: ignore[arg-type]
            clumped = [chosen[index] for index in canvas.noise(np.array(chosen) / 5).argsort(stable=True)[:count]]
            for at in sorted(clumped, key=lambda at: at.imag):
                draw_plant(canvas, dice.pick(country.plants), at + 0.3j, size * dice.uniform(0.8, 1.2), ink)

    def _scatter(self) -> None:
        """Plants gather in woods and belts, with open ground between."""
        canvas, stage, dice = self.canvas, self.stage, self.dice
        y = stage.at(0.16)
        while y < stage.at(0.92):
            size, country = stage.size(y), self.middle if y < stage.at(0.25) else self.near
            row = np.arange(dice.uniform(-3, 0), stage.width + 3, size * 3) + 1j * y
            woods = smoothstep(canvas.noise(self._on_plan(row) / 19 + 7, 2) * 1.6 - 0.95 + country.cover / 42)
            for at, thick in zip(row.tolist(), woods, strict=True):
                foot = at + size * complex(dice.uniform(-1, 1), dice.uniform(-0.8, 0.8))
                if dice.uniform(0, 1) < thick * 0.9 + country.cover / 1500:
                    self._plant(dice.pick(country.plants), foot, dice.uniform(0.7, 1.2))
                elif size > 0.8 and country.floor in ("grass", "pools") and dice.chance(1) and self._is_free(foot):
                    canvas.depth = foot.imag
                    blades(canvas, foot, size * 0.7, canvas.style.ink)
            y += size * 2.1

    def _is_free(self, at: complex) -> bool:
        return not shapely.contains_xy(self._taken, at.real, at.imag)

    def _plant(self, plant: Plant, foot: complex, scale: float) -> None:
        height = _TREE * self.stage.size(foot.imag) * scale
        if self._is_free(foot) and self._is_free(foot - 0.4j * height):
            self.canvas.depth = foot.imag
            draw_plant(self.canvas, plant, foot, height)
