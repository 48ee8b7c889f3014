"""The sky and its weather."""

import numpy as np
import shapely
from shapely import affinity

from gazetteer.draw.geometry import Box
from gazetteer.draw.view.canvas import Canvas, disc
from gazetteer.draw.view.noise import smoothstep
from gazetteer.draw.view.stage import Stage
from gazetteer.draw.view.style import Sky

SKY, CLOUDS, IN_FRONT = -300.0, -200.0, 9000.0
_DARKNESS: dict[Sky, float] = {
    "clear": 0.2, "fair": 0.27, "overcast": 0.42, "fog": 0.16, "rain": 0.48, "storm": 0.72, "snow": 0.5,
}  # fmt: skip


def draw_sky(canvas: Canvas, stage: Stage, sky: Sky, top: float, solid: str | None) -> None:
    """Above `top` it is left plain for a title: in the colour `solid`, or else bare."""
    style, dice, height = canvas.style, canvas.dice, stage.horizon - top
    canvas.depth = SKY
    canvas.fill([Box(0, 0, stage.width, stage.horizon + 1).corners], style.glow if solid else style.sky)
    lines = canvas.ruled(Box(-2, top * (1 if solid else 0.7), stage.width + 2, stage.horizon), step=3)
    up = np.maximum(stage.horizon - lines.imag, 0) / height
    streaks = canvas.noise(lines.real / 34 + 1j * lines.imag / (2 + height / 14), 3)
    if solid:
        canvas.fill([Box(0, 0, stage.width, top + canvas.gap).corners], solid)
        canvas.engrave(lines, 1.1 * up**1.4 + 0.2 * streaks * np.clip(1.05 - up, 0, 0.6) - 0.03, solid)
    else:
        tone = _DARKNESS[sky] * (0.2 + up + streaks * (0.25 if sky == "clear" else 0.55))
        canvas.engrave(lines, tone * (smoothstep((1.2 - up) * 2.5) if top else 1), style.sky_line)
    canvas.depth = CLOUDS
    count = {"clear": 0, "fog": 0, "fair": dice.uniform(1.6, 3.6)}.get(sky, 4) * stage.width / 175
    for number in range(round(count)):
        x = stage.width * (number + dice.uniform(0.1, 0.9)) / round(count)
        foot = complex(x, stage.horizon - min(height, 60) * dice.uniform(0.25, 0.6))
        billows(canvas, foot, dice.uniform(12, 28) * (1 if sky == "fair" else 1.3), _DARKNESS[sky] - 0.27)
    if sky in ("rain", "storm"):
        _rain(canvas, stage)
    elif sky == "snow":
        canvas.depth = IN_FRONT
        flakes = (complex(dice.uniform(0, stage.width), dice.uniform(0, stage.height)) for _ in range(900))
        canvas.stroke(([at, at - 0.1 + 0.15j] for at in flakes), 0.9, style.paper)
    elif sky == "fog":
        _fog(canvas, stage)


def billows(canvas: Canvas, foot: complex, reach: float, dark: float) -> None:
    """A heaped cloud on a flat base."""
    dice, style = canvas.dice, canvas.style
    for lift, spread in ((0.2, 0.55), (0.02, 1.0)):
        shift, puffs = dice.uniform(-0.2, 0.2), []
        for _ in range(34):
            across = dice.uniform(-1, 1)
            room = 1 - abs(across) ** 1.3
            at = foot + reach * complex(shift + across * spread, -(lift + dice.uniform(0, 0.2)) * room)
            puffs.append(disc(at, reach * (0.03 + room * dice.uniform(0.02, 0.11))))
        base = affinity.scale(disc(foot + reach * (shift - 0.03j), reach * spread * 1.08), 1, 0.025)
        core = shapely.MultiPoint([puff.centroid for puff in puffs]).convex_hull.buffer(-reach * 0.015)
        heap = shapely.clip_by_rect(shapely.union_all([*puffs, core]), -1e4, -1e4, 1e4, foot.imag)
        canvas.rounded(heap.union(base), style.paper, 0, dark, 0.04, 0.2, style.sky_line)


def _rain(canvas: Canvas, stage: Stage) -> None:
    canvas.depth = stage.horizon + 1
    lines = canvas.ruled(Box(0, 6, stage.width, stage.horizon + 2), 1.95, step=4, gap=1.5)
    across = (lines * np.exp(-1.95j)).imag
    showers = smoothstep(canvas.noise(across / 17 + 9j) * 2 + 0.3) * (lines.imag < stage.horizon + 2)
    tone = showers * smoothstep((lines.imag - 7) / 6) * (0.22 + 0.2 * canvas.noise(across * 3 + 1j * lines.imag / 7))
    canvas.engrave(lines, tone, canvas.style.far_ink)


def _fog(canvas: Canvas, stage: Stage) -> None:
    for foot in (stage.horizon + 0.6, stage.at(0.2)):
        canvas.depth = foot
        lines = canvas.ruled(Box(-2, foot - 9, stage.width + 2, foot + 2), step=3)
        banks = canvas.noise(lines.real / 30 + 1j * lines.imag / 2.4 + foot, 2)
        canvas.engrave(lines, 1.3 + banks - np.abs(lines.imag - foot + 2) / 2.6, canvas.style.paper)
