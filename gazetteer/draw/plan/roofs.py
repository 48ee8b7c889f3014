"""Houses along the streets, and what time leaves of any building."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from gazetteer.dice import Dice
from gazetteer.draw.geometry import blob, paced, rectangle
from gazetteer.draw.plan.scale import within
from gazetteer.draw.plan.site import ROOF, PlanSite
from gazetteer.draw.plan.streets import Streets
from gazetteer.draw.svg import discs, line, path, strokes, xy
from gazetteer.draw.theme import Palette
from gazetteer.model.geometry import Line, between, dot, heading, unit

_HUDDLED = ("hilltop", "cliff", "bridge", "spiral", "ring", "causeway", "canals")


def houses(dice: Dice, site: PlanSite, streets: Streets) -> Iterator[Line]:
    """Shoulder to shoulder in the heart of a town; elsewhere apart, askew and fewer. A camp has tents."""
    grain, random = site.grain, dice.random
    form = site.shape.form
    huddled = form not in ("stilts", "camp") and (site.urban or form in _HUDDLED)
    round_share = 0.7 if form == "camp" else float("round-houses" in site.plan.layout)
    for street in streets.all[: 1 if form in ("spiral", "ring") else None] if site.reach else ():
        points, kerb = paced(street.line, 2), streets.width(street.kind) / 2 + 1.1
        for side in (-1j,) if form == "ring" else (1j, -1j):
            row, step, last = list[tuple[complex, float]](), 1, 0.0
            while (end := step + int(grain * (2.8 + 3.2 * random()))) < len(points):
                a, b = points[step], points[end]
                out, along, length = site.out(a), unit(b - a), abs(b - a)
                close = huddled and out < 0.85
                strays = 0.3 if out < 1.25 and form == "market" else 0.05 * (form != "causeway")
                if not close and random() > (strays if out >= 1 else 1 if street.kind == "main" else 0.85):
                    step = end
                    continue
                depth = grain * (7 + 3.5 * random() if close and site.urban else 4.6 + 1.8 * random())
                depth *= 1.55 if form == "camp" else 1
                at = (a + b) / 2 + along * side * (
                    kerb + depth / 2 + (0 if close else 0.6 + 2 * random() + 1.5 * (form == "stilts"))
                )
                if not close:
                    along *= heading(0.3 * random() - 0.15)
                crowded = row and abs(at - row[-1][0]) < 0.44 * (length + last)
                if not crowded and within(at, -4) and site.free((at, *rectangle(at, along, length - 1.2, depth - 2))):
                    last = length
                    row.append((at, (length + depth) / 4 + 0.5))
                    if round_share and random() < round_share:
                        yield blob(dice, at, depth * 0.55, 8, 0)
                    else:
                        yield (
                            rectangle(at, along, length, depth)
                            if length > depth
                            else rectangle(at, along * 1j, depth, length)
                        )
                    step = end + (random() < 0.15 if close else 1 + int(3 * random()))
                else:
                    step += 2
            for at, radius in row:
                site.claim(at, radius, ROOF)


@dataclass
class Remains:
    """Buildings sorted by what is left: a roof, some walls, or rubble."""

    roofs: list[Line] = field(default_factory=list)
    walls: list[Line] = field(default_factory=list)
    rubble: list[complex] = field(default_factory=list)

    def add(self, dice: Dice, shape: Line, decay: float, *, sturdy: bool = False) -> None:
        """A `sturdy` building always leaves walls."""
        harm = decay and decay + dice.uniform(-0.3, 0.25)
        if harm < 0.3:
            self.roofs.append(shape)
        elif harm < 0.5:
            self.walls.append([*shape, shape[0]])
        elif harm < 0.85 or sturdy:
            start = dice.d(len(shape)) - 1
            kept = [*shape[start:], *shape[: start + 1]][: len(shape) + (sturdy or harm < 0.7)]
            self.walls.append([(kept[0] + kept[1]) / 2, *kept[1:-1], kept[-2] + (kept[-1] - kept[-2]) * 0.5])
            self.rubble += [kept[0] + complex(dice.uniform(-2, 2), dice.uniform(-2, 2)) for _ in range(1 + 2 * sturdy)]
        elif harm < 1:
            self.rubble += [corner + dice.uniform(-2, 2) for corner in shape[:2]]


def roof_data(roof: Line) -> str:
    """Path data. A town has hundreds of rectangles, which are shorter when written as steps from the first corner."""
    if len(roof) != 4:
        return line(roof, closed=True)
    return f"M{xy(roof[0])}l{xy(roof[1] - roof[0])} {xy(roof[2] - roof[1])} {xy(roof[3] - roof[2])}z"


def draw_buildings(remains: Remains, fills: Sequence[str], wall: str, width: float, palette: Palette) -> str:
    """Roofs take the `fills` in turn. A ridged one is shaded on one side, and a round one has ribs."""
    roofs = remains.roofs
    slopes: defaultdict[float, list[str]] = defaultdict(list)
    for a, b, _, d in (roof for roof in roofs if len(roof) == 4):
        share = 0.75 if dot(d - a, 1 + 1j) > 0 else 0.25
        slopes[round(abs(d - a)) / 2].append(f"M{xy(between(a, d, share))}l{xy(b - a)}")
    ribs = ([roof[n], roof[n + 4]] for roof in roofs if len(roof) == 8 for n in range(4))
    shade = {"stroke_opacity": 0.2, "stroke_linecap": "butt"}
    return (
        "".join(path(map(roof_data, roofs[n :: len(fills)]), fill, palette.ink, width) for n, fill in enumerate(fills))
        + "".join(path(lines, "none", palette.ink, depth, **shade) for depth, lines in slopes.items())
        + strokes(ribs, palette.muted, 0.3)
        + strokes(remains.walls, wall, 2 * width, stroke_linecap="square")
        + discs(remains.rubble, 0.3 + 0.6 * width, wall)
    )


def posts(roofs: Sequence[Line], palette: Palette) -> str:
    """The stilts at the corners of each house, and its shadow on the water."""
    corners = (at + unit(at - sum(roof) / len(roof)) for roof in roofs for at in roof)
    shadows = ([at + 1.6 + 2.2j for at in roof] for roof in roofs)
    return path(map(roof_data, shadows), palette.ink, fill_opacity=0.22) + discs(corners, 0.75, palette.ink)
