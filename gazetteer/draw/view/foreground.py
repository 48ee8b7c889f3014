"""The dark bank on which the viewer stands, with its trees, and travellers to give the scale."""

import numpy as np

from gazetteer.draw.view.canvas import Canvas, placed
from gazetteer.draw.view.noise import Array, smoothstep
from gazetteer.draw.view.plants import blades, draw_plant
from gazetteer.draw.view.stage import Stage
from gazetteer.draw.view.style import Country

_NEAREST = 1000.0
# fmt: off
_WALKER = (
    -0.17, 0, -0.07, 0, -0.01, 0.24, 0.07, 0.02, 0.2, 0, 0.13, 0.05, 0.09, 0.28, 0.14, 0.3, 0.1, 0.58, 0.26, 0.56,
    0.27, 0.61, 0.12, 0.68, 0.06, 0.8, 0.09, 0.88, 0.17, 0.9, 0.07, 0.94, 0.03, 1.01, -0.05, 0.99, -0.06, 0.93,
    -0.14, 0.88, -0.05, 0.86, -0.05, 0.8, -0.17, 0.8, -0.26, 0.68, -0.23, 0.54, -0.14, 0.52, -0.21, 0.27, -0.09, 0.25,
)
_MULE = (
    -0.5, 0, -0.44, 0, -0.43, 0.2, -0.34, 0.33, -0.3, 0.18, -0.25, 0, -0.19, 0, -0.23, 0.2, -0.2, 0.35, 0.1, 0.34,
    0.1, 0, 0.16, 0, 0.18, 0.3, 0.28, 0.17, 0.29, 0.02, 0.35, 0.02, 0.34, 0.2, 0.27, 0.42, 0.44, 0.62, 0.6, 0.51,
    0.66, 0.56, 0.52, 0.75, 0.5, 0.9, 0.44, 0.77, 0.18, 0.66, 0.13, 0.82, -0.05, 0.9, -0.24, 0.82, -0.27, 0.65,
    -0.46, 0.62, -0.55, 0.5, -0.58, 0.24, -0.5, 0.46, -0.47, 0.36, -0.51, 0.22,
)
# fmt: on


def draw_foreground(canvas: Canvas, stage: Stage, country: Country, snowy: bool, travelled: bool, tree: float) -> None:
    """`tree` is the height of the tallest tree."""
    dice, style, deep = canvas.dice, canvas.style, stage.height - stage.horizon
    canvas.depth, high, other = _NEAREST, dice.uniform(0.15, 0.3), dice.uniform(0, 0.25)

    def crest(xs: Array) -> Array:
        aside = (xs - stage.focus) * stage.side / stage.span
        rise = (
            0.05
            + high * smoothstep(aside * 2.2 + 0.05) * smoothstep(2 - aside * 1.4)
            + other * smoothstep(-aside * 3 - 0.9)
        )
        return np.asarray(xs + 1j * (stage.height - deep * (rise + 0.035 * canvas.noise(xs / 11 + 3j, 3))))

    def on_top(x: float) -> complex:
        return complex(x, np.interp(x, top.real, top.imag))

    def stand(aside: float) -> complex:
        return on_top(stage.focus + stage.side * stage.span * aside)

    top = crest(np.arange(-1, stage.width + 2, canvas.gap * 1.2))
    canvas.fill(
        [[*top, complex(stage.width + 2, stage.height + 2), complex(-1, stage.height + 2)]],
        style.paper if snowy else style.bank,
        0.6,
    )
    below = np.arange(0.3, deep * 0.36, canvas.gap * 1.1)[:, None]
    folds = canvas.noise((top.real + below * 2 * stage.side) / 9 + 1j * below / 2.5, 2)
    lines = top + 1j * (below + folds * np.minimum(below * 0.3, 0.7))
    tone = (
        (0.05 if snowy else 0.3) + below / deep * 1.3 + 0.3 * folds + 0.25 * canvas.noise(lines.real / 1.1 + 3j * below)
    )
    canvas.engrave(lines, tone * (lines.imag < stage.height + 1))
    grassy = country.floor in ("grass", "pools") and not snowy
    for _ in range(round(stage.width * (0.35 if grassy else 0.08))):
        foot = on_top(dice.uniform(0, stage.width)) + 1j * dice.uniform(0.1, 1)
        blades(canvas, foot, dice.uniform(0.8, 2.4), style.ink)
    tall = [plant for plant in country.plants if plant not in ("bush", "reeds", "rock", "shard")]
    low = [plant for plant in country.plants if plant not in tall] or ["rock", "bush" if grassy else "rock"]
    edge = abs((stage.width if stage.side > 0 else 0) - stage.focus) / stage.span
    trees = [
        (min(edge, 0.55) - dice.uniform(0.04, 0.11), 1.0),
        *([(min(edge, 0.55) - 0.01, 0.8)] if country.cover > 30 or "palm" in tall else []),
    ]
    trees += [
        (aside * dice.uniform(0.9, 1.1), 0.9) for aside in (-1.3, -0.8, 0.8, 1.3) if 0 < stand(aside).real < stage.width
    ]
    for aside, share in trees[::-1] if tall else ():
        plant = dice.pick(tall)
        draw_plant(
            canvas,
            plant,
            stand(aside) + 1.5j,
            tree * share * dice.uniform(0.85, 1) * (0.8 if plant == "conifer" else 1),
        )
    for aside in (0.33, 0.37, 0.47, 0.52, -0.38, -0.43, -0.47, -0.9, -1.1, 0.9):
        if dice.chance(4) and -5 < (foot := stand(aside + dice.uniform(-0.02, 0.02))).real < stage.width + 5:
            draw_plant(canvas, dice.pick(low), foot + 1j * dice.uniform(0.8, 2.5), dice.uniform(8, 15))
    if travelled:
        _travellers(
            canvas, [stand(dice.uniform(0.15, 0.16) + n * 5.5 / stage.span) + 0.3j for n in range(3)], -stage.side
        )


def _travellers(canvas: Canvas, places: list[complex], facing: int) -> None:
    ink, size = canvas.style.ink, 5.6
    party = canvas.dice.pick(((_WALKER, _MULE), (_WALKER, _WALKER), (_WALKER, _MULE, _WALKER), (_WALKER,)))
    figures = [placed(figure, at, size, facing) for figure, at in zip(party, places, strict=False)]
    canvas.fill(figures, ink, 1.1, canvas.style.paper)
    canvas.fill(figures, ink)
    canvas.stroke([placed((0.33, 0, 0.24, 1.08), places[0], size, facing)], 0.35)
