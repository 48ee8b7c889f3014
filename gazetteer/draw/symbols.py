"""A theme's symbols: path data in, merged paths out, with nearer symbols in front of farther ones."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from gazetteer.draw import svg
from gazetteer.draw.geometry import Box, BoxIndex

PAINTS = ("pool", "body", "accent", "shade", "line", "dot", "solid")
"""In the order in which they go on."""
_NUMBERS = {"M": 2, "L": 2, "H": 1, "V": 1, "Q": 4, "C": 6, "O": 4, "Z": 0}
_NUMBER = re.compile(r"-?(?:\d{1,4}(?:\.\d+)?|\.\d+)")
PathStep = tuple[str, tuple[complex, ...]]


@dataclass(frozen=True, eq=False)
class Symbol:
    """Steps by paint, round the symbol's own middle."""

    parts: dict[str, list[PathStep]]
    width: float
    height: float


class Pen(NamedTuple):
    """The colours and weight of line in which a symbol is drawn. `shade` is the opacity of its shadows."""

    ink: str
    body: str
    accent: str
    pool: str
    width: float
    shade: float


class Stamp(NamedTuple):
    """One use of a symbol."""

    symbol: Symbol
    at: complex
    pen: Pen
    scale: float = 1
    flipped: bool = False

    @property
    def box(self) -> Box:
        return Box.at(self.at, self.symbol.width * self.scale, self.symbol.height * self.scale)

    def data(self, paint: str) -> str:
        start, rest = _relative(self.symbol, paint, round(self.scale, 2), self.flipped)
        return f"M{svg.xy(self.at + start)}{rest}"


@cache
def read_symbol(lines: tuple[str, ...]) -> Symbol:
    """Each line is a paint and then path data. A ValueError says what is wrong."""
    parts: defaultdict[str, list[PathStep]] = defaultdict(list)
    for line in lines:
        paint, _, data = line.partition(" ")
        if paint not in PAINTS:
            raise ValueError(f"A symbol's line starts with a paint ({', '.join(PAINTS)}), not '{paint[:20]}'.")
        parts[paint] += _steps(data.strip())
    if not parts:
        raise ValueError("A symbol needs at least one line.")
    box = Box.around(point for steps in parts.values() for point in _reached(steps))
    centred = {
        paint: [(letter, tuple(point - box.centre for point in points)) for letter, points in steps]
        for paint, steps in parts.items()
    }
    return Symbol(centred, max(box.width, 1), max(box.height, 1))


def _readable(lines: tuple[str, ...]) -> tuple[str, ...]:
    read_symbol(lines)
    return lines


SymbolLines = Annotated[tuple[str, ...], AfterValidator(_readable)]
"""A symbol as a theme's file gives it."""


def _steps(data: str) -> Iterator[PathStep]:
    if not data.startswith(("M", "O")):
        raise ValueError(f"Path data starts with M or O: '{data[:20]}'.")
    here = start = 0j
    for letter, rest in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        kind, numbers = letter.upper(), [float(number) for number in _NUMBER.findall(rest)]
        count = _NUMBERS.get(kind)
        if count is None or (not numbers or len(numbers) % count if count else numbers):
            raise ValueError(f"Cannot read '{letter}{rest[:20]}'. Use M, L, H, V, Q, C, Z or O, with all its numbers.")
        if kind == "Z":
            here = start
            yield "Z", ()
        for n in range(0, len(numbers), count or 1):
            values, origin = numbers[n : n + count], here if letter.islower() else 0j
            if kind == "O":
                yield from _oval(*values)
                continue
            if kind in "HV":
                x, y = (origin.real + values[0], here.imag) if kind == "H" else (here.real, origin.imag + values[0])
                points: tuple[complex, ...] = (complex(x, y),)
            else:
                points = tuple(origin + complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True))
            step = "L" if kind in "HV" or (kind == "M" and n) else kind
            here = points[-1]
            start = here if step == "M" else start
            yield step, points


def _oval(x: float, y: float, a: float, b: float) -> Iterator[PathStep]:
    """A small one takes two curves, which is half the work for a difference too slight to see."""
    middle = complex(x, y)
    yield "M", (middle - a,)
    for across, down in ((a, b * 1j), (-a, b * -1j)):
        if min(a, b) < 5:
            yield "C", (middle - across - down * 4 / 3, middle + across - down * 4 / 3, middle + across)
        else:
            yield "C", (middle - across - down * 0.55, middle - across * 0.55 - down, middle - down)
            yield "C", (middle + across * 0.55 - down, middle + across - down * 0.55, middle + across)


def _reached(steps: list[PathStep]) -> Iterator[complex]:
    """The ends of the steps and the middles of the curves."""
    here = 0j
    for _, points in steps:
        if len(points) > 1:
            pull = 1 / 4 if len(points) == 2 else 3 / 8
            yield (here + points[-1]) * (0.5 - pull) + (points[0] + points[-2]) * pull
        if points:
            yield (here := points[-1])


@cache
def _relative(symbol: Symbol, paint: str, scale: float, flipped: bool) -> tuple[complex, str]:
    """Where a part starts, and the rest of it as path data that can follow any start."""
    across = -scale if flipped else scale
    steps = [
        (k, [complex(round(p.real * across, 1), round(p.imag * scale, 1)) for p in ps]) for k, ps in symbol.parts[paint]
    ]
    first = here = start = steps[0][1][0]
    data = ""
    for letter, points in steps[1:]:
        moves = [point - here for point in points]
        data += letter.lower() + " ".join(f"{round(step.real, 1):g} {round(step.imag, 1):g}" for step in moves)
        here = points[-1] if points else start
        start = here if letter == "M" else start
    return first, data.replace(" -", "-")


def draw_stamps(stamps: Iterable[Stamp]) -> str:
    """Stamps that do not overlap share their paths, so that a forest takes few elements."""
    behind: BoxIndex[int] = BoxIndex()
    merged: defaultdict[tuple[int, int, str, str | None, float, float], list[str]] = defaultdict(list)
    for stamp in sorted(stamps, key=lambda stamp: stamp.at.imag + stamp.symbol.height * stamp.scale / 2):
        box = stamp.box.grown(-1)
        depth = max(behind.meeting(box), default=0) + ("body" in stamp.symbol.parts)
        behind.add(box, depth)
        for paint in stamp.symbol.parts:
            merged[depth, PAINTS.index(paint), *_paint(paint, stamp.pen)].append(stamp.data(paint))
    return "".join(
        svg.path(merged[key], *key[2:5], fill_opacity=key[5] if key[5] < 1 else None)
        for key in sorted(merged, key=lambda key: key[:2])
    )


@cache
def _paint(paint: str, pen: Pen) -> tuple[str, str | None, float, float]:
    """Fill, stroke, the stroke's width and the fill's opacity."""
    return {
        "pool": (pen.pool, pen.ink, pen.width * 0.7, 1),
        "body": (pen.body, pen.ink, pen.width, 1),
        "accent": (pen.accent, pen.ink, pen.width * 0.8, 1),
        "shade": (pen.ink, None, 0, pen.shade),
        "line": ("none", pen.ink, pen.width, 1),
        "dot": ("none", pen.ink, pen.width * 1.7, 1),
        "solid": (pen.ink, None, 0, 1),
    }[paint]
