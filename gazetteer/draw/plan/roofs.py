"""Houses along the streets, and what time leaves of any building."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from gazetteer.dice import Dice
from gazetteer.draw.geometry import blob, paced, rectangle
from gazetteer.draw.plan.scale import within
from gazetteer.draw.plan.site import ROOF, PlanSite
from gazetteer.draw.plan.streets import Streets
from gazetteer.model.geometry import Line, heading, unit


def houses(dice: Dice, site: PlanSite, streets: Streets) -> Iterator[Line]:
    """Shoulder to shoulder in the heart of a town; elsewhere apart, askew and fewer. A camp has tents."""
    grain, random = site.grain, dice.random
    camp = any(key.symbol == "tents" for key in site.plan.features[:1])
    for street in streets.all if site.reach else ():
        points, kerb = paced(street.line, 2), streets.width(street.kind) / 2 + 1.1
        for side in (1j, -1j):
            row, step, last = list[tuple[complex, float]](), 1, 0.0
            while (end := step + int(grain * (2.8 + 3.2 * random()))) < len(points):
                a, b = points[step], points[end]
                out, along, length = site.out(a), unit(b - a), abs(b - a)
                close = site.urban and out < 0.85
                if not close and random() > (0.85 if out < 1 else 0.3 if out < 1.25 else 0.06):
                    step = end
                    continue
                depth = grain * (7 + 3.5 * random() if close else 4.4 + 1.6 * random())
                at = (a + b) / 2 + along * side * (kerb + depth / 2 + (0 if close else 0.6 + 2 * random()))
                if not close:
                    along *= heading(0.3 * random() - 0.15)
                crowded = row and abs(at - row[-1][0]) < 0.44 * (length + last)
                if not crowded and within(at, -4) and site.free((at, *rectangle(at, along, length - 1.2, depth - 2))):
                    last = length
                    row.append((at, (length + depth) / 4 + 0.5))
                    if camp:
                        yield blob(dice, at, depth * 0.55, 7, 0)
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


def ridge(roof: Line) -> Line:
    return [(roof[0] + roof[3]) / 2, (roof[1] + roof[2]) / 2]
