"""Hills and mountains. Each is a field of heights, seen from the side, and its lines follow its surface."""

import numpy as np

from gazetteer.draw.view.canvas import Canvas
from gazetteer.draw.view.noise import Array, smoothstep
from gazetteer.draw.view.style import Relief

HEIGHTS: dict[Relief, float] = {
    "level": 0.1, "rolling": 0.22, "hills": 0.5, "peaks": 1, "mesas": 0.45, "dunes": 0.3, "spires": 0.7, "cone": 1,
}  # fmt: skip
"""Beside that of a mountain."""
_ROWS = 56
_TILT = 0.1
"""How far up the picture the ground rises for each unit that it goes back."""


def draw_relief(
    canvas: Canvas, form: Relief, foot: complex, reach: float, height: float, colour: str, ink: str, snow: bool = False
) -> Array:
    """It spreads `reach` to each side of `foot`. Returns points of the face that is seen, in rows from the front."""
    xs = np.linspace(-1, 1, max(16, round(1.4 * reach / canvas.gap)))
    plan = xs[None, :] + 1j * np.linspace(-1, 0.5, _ROWS)[:, None]
    depth = min(reach * 0.6, height * 2.2)
    ground = plan.real * reach + 1j * plan.imag * depth
    heights = _heights(canvas, form, plan, ground / height + canvas.dice.uniform(0, 99), reach / height)
    heights *= height / heights.max()
    back, across = np.gradient(heights, (ground[1, 0] - ground[0, 0]).imag, (xs[1] - xs[0]) * reach)
    tone = 0.15 + 0.52 * np.tanh(-across * (1.5 if form in ("peaks", "spires", "cone") else 2.3)) + 0.1 * np.tanh(back)
    tone += 0.07 * canvas.noise(ground / 2.5, 2)
    if snow:
        tone -= 0.25 * smoothstep((heights / height - 0.55 + 0.15 * canvas.noise(ground / 2)) * 8)
    risen = (ground.imag + depth) * _TILT + heights
    raised = heights > height * 0.015
    seen = np.maximum.accumulate(np.where(raised, risen, 0), axis=0)
    front = np.where(raised, risen, np.inf).min(axis=0)
    kept = np.isfinite(front)
    x, seen = foot.real + xs[kept] * reach, np.maximum(seen, np.where(kept, front, 0))[:, kept]
    hidden = seen > risen[:, kept] + 1e-6
    tone = np.where(hidden, 0.3, tone[:, kept]) * smoothstep(heights[:, kept] / height * 9)
    face = x + 1j * (foot.imag - seen)
    canvas.fill([np.concatenate([face[-1], face[0, ::-4]])], colour)
    if snow:
        line = foot.imag - height * (0.66 + 0.14 * canvas.noise(x / 1.9 + 0j, 3))
        canvas.fill([[*face[-1], *(x + 1j * np.maximum(line, face[-1].imag))[::-1]]], canvas.style.paper)
    if form in ("mesas", "spires"):
        sheer = smoothstep(np.hypot(back, across)[:, kept] / 1.2 - 0.8) * ~hidden
        canvas.engrave(
            face.T,
            (sheer * np.clip(tone + 0.1 + 0.2 * canvas.noise(face.real * 1.5 + 0.2j * face.imag), 0, 0.8)).T,
            ink,
        )
        tone = tone * 0.8 * (1 - sheer)
    slant = {"peaks": 0.75, "cone": 0.7, "spires": 0.4, "dunes": 0.3}.get(form, 0.12)
    _hatch(canvas, face, tone, ground.imag[:, 0] * (0.22 if slant < 0.5 else 0.12), slant, ink)
    weight = 0.42 + 0.25 * np.tanh(-np.gradient(seen[-1]) * 4)
    canvas.engrave(face[-1:], (weight * smoothstep((seen[-1] - seen[0]) / height * 8))[None, :], ink)
    return np.asarray(np.where(hidden | ~raised[:, kept], np.nan, face))


def _hatch(canvas: Canvas, face: Array, tone: Array, back: Array, slant: float, ink: str) -> None:
    """A line keeps to one level of height and distance added together, so it bends round spurs and into hollows."""
    levels = back[:, None] - face.imag + slant * face.real
    spacing = canvas.gap * np.hypot(1.15, slant)
    wanted = np.arange(levels.min(), levels.max(), spacing)
    # `np.interp` takes one curve, so the columns are set end to end, each above the last.
    lifts, within = np.arange(levels.shape[1]) * (np.ptp(levels) + 1), np.clip(wanted[:, None], levels[0], levels[-1])
    found = np.interp((within + lifts).T, (levels + lifts).T.ravel(), (tone + 1j * face.imag).T.ravel()).T
    ys, tones = found.imag, found.real * (within == wanted[:, None])
    if len(wanted) > 1:
        gaps = np.clip(np.abs(np.gradient(ys, axis=0)) / np.hypot(1, slant), canvas.gap * 0.5, canvas.gap * 1.1)
        canvas.engrave(face.real[0] + 1j * ys, tones, ink, gaps)


def _heights(canvas: Canvas, form: Relief, plan: Array, ground: Array, breadth: float) -> Array:
    """`plan` runs from -1 to 1 each way, and `ground` is the same points measured in heights."""
    dice, noise = canvas.dice, canvas.noise
    within = smoothstep((1 - np.abs(plan)) * 2.2)
    if form == "mesas":
        inward = 1 - np.abs(plan) + 0.2 * noise(ground * 0.6) + 0.05 * noise(ground * 4, 2)
        steps = 0.4 * smoothstep(inward * 2.4) + 0.45 * smoothstep((inward - 0.36) * 18)
        return np.asarray((steps + 0.15 * smoothstep((inward - 0.6) * 20)) * smoothstep((1 - np.abs(plan)) * 9))
    if form in ("level", "rolling", "hills"):
        dome = smoothstep(1 - np.abs(plan)) ** 0.85
        return np.asarray(
            dome * np.maximum(0.2, 1 + 0.42 * noise(ground * 0.42, 2) - 0.12 * np.abs(noise(ground * 1.3)))
        )
    count = 1 if form == "cone" else max(2, round(breadth * (2.4 if form == "spires" else 1.5)))
    cones = []
    for number in range(count):
        across = dice.uniform(-0.62, 0.62) if number else 0 if form == "cone" else dice.uniform(-0.2, 0.2)
        top = dice.uniform(0.5, 0.9) * (1 - abs(across) * 0.5) if number else 1
        row = round((dice.uniform(0.4, 0.75) if number else 0.66) * (_ROWS - 1))
        away = ground - ground[row, round((across + 1) / 2 * (plan.shape[1] - 1))]
        away += (0.17 * noise(ground * 1.7, 2) + 0.15j * noise(ground * 1.7 + 5, 2)) * (form != "cone")
        spurs = np.abs(noise(away / (np.abs(away) + 1e-6) * (4 if form == "cone" else 1.5) + 5 * number, 2))
        far = np.abs(away) * (1 + spurs * {"cone": 0.12, "dunes": 0.25}.get(form, 0.55))
        if form == "spires":
            cones.append(top * (0.75 * np.exp(-((far / top * 2.9) ** 4)) + 0.3 * np.exp(-far * far)))
        elif form == "cone":
            cones.append(np.minimum(1.3 * np.exp(-far * 1.15), 1 + 0.02 * noise(ground * 14)))
        else:
            cones.append(top * np.exp(-far / top * (0.45 if form == "dunes" else 0.8)) * 1.25 - 0.25 * top)
    crags = {"peaks": 0.13, "spires": 0.06, "cone": 0.015}.get(form, 0) * np.abs(noise(ground * 2.7, 3))
    return np.asarray(np.maximum(np.max(cones, axis=0) - crags, 0.02) * within)
