"""The symbol of each kind of feature that stands at a point, as shapes of different materials."""

import math
from typing import Literal

from gazetteer.dice import Dice
from gazetteer.draw.geometry import blob, lines_of, linestring, rectangle
from gazetteer.model.geometry import Line, dot, heading, spline, unit

Material = Literal["paving", "lawn", "water", "ripple", "building", "stone", "shade", "dark", "detail", "tree"]
Parts = list[tuple[Material, Line]]
_HOLLOW: tuple[Material, ...] = ("stone", "shade")
_AWAY_FROM_LIGHT = heading(math.pi / 4)


def _ring(count: int, radius: float, at: complex = 0) -> list[complex]:
    return [at + radius * heading(math.tau * (n + 0.5) / count) for n in range(count)]


def _mirrored(half: Line) -> list[complex]:
    return [*half, *(point.conjugate() for point in reversed(half))]


def _star(rays: int, outer: float, inner: float) -> list[complex]:
    return [point * (inner if n % 2 else outer) for n, point in enumerate(_ring(2 * rays, 1))]


def _closed(ring: Line) -> list[complex]:
    return [*ring, ring[0]]


def _thick(line: Line, half: float) -> list[complex]:
    return lines_of(linestring(spline(line, 3)).buffer(half, quad_segs=2))[0]


def _shadow(rim: Line, way: complex) -> list[complex]:
    """A crescent within a round outline, on the side that lies this way."""
    side = sorted((at for at in rim if dot(at, way) > 0), key=lambda at: dot(at, way * 1j))
    return [*side, *(at - way * dot(at, way) * 0.5 for at in reversed(side))]


def symbol_parts(dice: Dice, symbol: str, large: bool = False) -> Parts:
    """Each fits a circle of radius 1, and lies along the x axis. On a shore, the land is towards +y."""
    fine = 4 if large else 1
    rim = _ring(14 * fine, 0.97)
    hachures: Parts = [("detail", [at * (0.78 if large and n % 2 else 0.64), at]) for n, at in enumerate(rim)]
    match symbol:
        case "boulder":
            rock, top = blob(dice, 0, 0.92, 9, 0.2), -0.15 - 0.2j
            facets: Parts = [("detail", [at, top + (at - top) * 0.45]) for at in rock[::2]]
            return [("stone", rock), ("shade", _shadow(rock, _AWAY_FROM_LIGHT)), *facets]
        case "dome":
            meridians: Parts = [("detail", [at * 0.2, at]) for at in rim[:: 2 + large * 2]]
            return [("stone", rim), ("shade", _shadow(rim, _AWAY_FROM_LIGHT)), ("stone", _ring(10, 0.2)), *meridians]
        case "pyramid":
            base = _ring(4, 1.1)
            courses: Parts = [("detail", _closed(_ring(4, 1.1 * n / (2 + fine)))) for n in range(1, 2 + fine)]
            edges: Parts = [("detail", [0, corner]) for corner in base]
            return [("stone", base), ("shade", [0, *base[:2]]), *courses, *edges]
        case "print":
            toes = ((-1.35, 0.62), (-0.6, 0.74), (-0.15, 0.8), (0.3, 0.76), (0.75, 0.66))
            hollows = [
                [heading(turn) * complex(far + at.real * 0.26, at.imag * 0.12) for at in _ring(12, 1)]
                for turn, far in toes
            ]
            return [(part, hollow) for hollow in (blob(dice, -0.08, 0.5, 16, 0.08), *hollows) for part in _HOLLOW]
        case "windmill":
            sails: Parts = [("stone", rectangle(way * (0.68 + 0.1j), way, 0.8, 0.26)) for way in _ring(4, 1)]
            return [("building", _ring(8, 0.5)), *sails, *(("detail", [0, way]) for way in _ring(4, 1.08))]
        case "hall":
            return [("building", rectangle(0, 1, 1.8, 0.8)), ("building", rectangle(0.58j, 1j, 0.36, 0.5))]
        case "court":
            wings = (
                rectangle(-0.52j, 1, 1.6, 0.46),
                rectangle(-0.58 + 0.2j, 1j, 0.98, 0.44),
                rectangle(0.58 + 0.2j, 1j, 0.98, 0.44),
            )
            return [("paving", rectangle(0, 1, 1.5, 1.4)), *(("building", wing) for wing in wings)]
        case "temple":
            half = [-0.9 + 0.3j, -0.1 + 0.3j, -0.1 + 0.62j, 0.45 + 0.62j, 0.45 + 0.3j, 0.75 + 0.3j, 0.95 + 0.13j]
            nave = _mirrored(half)
            return [("paving", _ring(10, 1.05)), ("building", nave), ("stone", _ring(8, 0.27, 0.18))]
        case "shrine":
            return [("paving", _ring(4, 1.2)), ("building", _ring(4, 0.62))]
        case "tower":
            return [("building", _ring(10, 0.9)), ("stone", _ring(8, 0.42))]
        case "keep":
            turrets: Parts = [("building", _ring(8, 0.26, at)) for at in _ring(4, 0.9)]
            return [("paving", _ring(4, 0.95)), ("building", rectangle(0, 1, 0.75, 0.65)), *turrets]
        case "mill":
            return [
                ("building", rectangle(0, 1, 1.4, 1)),
                ("stone", rectangle(-0.72j, 1, 1, 0.36)),
                ("detail", [-0.5j, -0.9j]),
            ]
        case "yard":
            stacks: Parts = [("stone", _ring(5, 0.15, x + 0.3j)) for x in (-0.45, 0, 0.45)]
            return [("paving", rectangle(0, 1, 1.6, 1.3)), ("building", rectangle(-0.2 - 0.38j, 1, 1.2, 0.54)), *stacks]
        case "square":
            stalls: Parts = [("building", rectangle(at, unit(at) * 1j, 0.28, 0.17)) for at in _ring(6, 0.55)]
            return [("paving", blob(dice, 0, 1.05, 6, 0.06)), *stalls, ("stone", _ring(6, 0.13))]
        case "green":
            return [("lawn", blob(dice, 0, 0.97, 12, 0.07)), ("tree", [0.4 + 0.2j])]
        case "pond":
            ripples: Parts = [("ripple", [at - 0.2, at + 0.2]) for at in _ring(3, 0.33)]
            return [("water", blob(dice, 0, 0.9, 16 * fine, 0.07)), *ripples]
        case "well":
            return [("paving", _ring(8, 1.25)), ("stone", _ring(10, 0.8)), ("water", _ring(8, 0.45))]
        case "stones":
            return [
                ("stone", rectangle(at, unit(at) * 1j, *((0.17, 0.11) if large else (0.34, 0.22))))
                for at in (_ring(20, 0.9) if large else _ring(8, 0.78))
            ]
        case "grove":
            return [("lawn", blob(dice, 0, 1, 10, 0.05)), ("tree", [0, *_ring(5, 0.55)])]
        case "graves":
            rows = (complex(x, y) for x in (-0.54, -0.18, 0.18, 0.54) for y in (-0.3, 0.3))
            return [("lawn", rectangle(0, 1, 1.6, 1.3)), *(("stone", rectangle(at, 1, 0.17, 0.34)) for at in rows)]
        case "garden":
            beds: Parts = [("detail", [x - 0.45j, x + 0.45j]) for x in (-0.56, -0.28, 0, 0.28, 0.56)]
            return [("lawn", rectangle(0, 1, 1.6, 1.3)), *beds]
        case "pit":
            return [
                ("paving", rim),
                ("stone", blob(dice, 0, 0.5, 8 * fine, 0.06)),
                ("shade", _shadow(rim, -_AWAY_FROM_LIGHT)),
                *hachures,
            ]
        case "mound":
            return [("lawn", rim), ("detail", _closed(_ring(10 * fine, 0.55))), *hachures]
        case "tents":
            pitches = (0, *_ring(5, 0.7))
            seams: Parts = [("detail", [at - to, at + to]) for at in pitches for to in _ring(6, 0.29)[:3]]
            return [*(("building", _ring(6, 0.29, at)) for at in pitches), *seams]
        case "gate":
            return [("building", rectangle(side, 1j, 1.2, 0.75)) for side in (-0.65, 0.65)]
        case "bridge":
            return [
                ("paving", rectangle(0, 1j, 3, 0.8)),
                *(("stone", rectangle(x, 1j, 3.2, 0.2)) for x in (-0.45, 0.45)),
            ]
        case "ford":
            return [("stone", _ring(5, 0.19, y * 1j + y * y / 5)) for y in (-1, -0.5, 0, 0.5, 1)]
        case "quay":
            piers: Parts = [("stone", rectangle(x - 0.6j, 1j, 1.1, 0.32)) for x in (-0.7, 0.7)]
            return [
                *piers,
                ("stone", rectangle(0.1j, 1, 2.4, 0.5)),
                ("building", [-0.2j, 0.2 - 0.7j, -1.3j, -0.2 - 0.7j]),
            ]
        case "statue":
            return [("paving", _ring(4, 1.25)), ("stone", _ring(4, 0.85)), ("dark", _ring(8, 0.36))]
        case "tree":
            boughs: Parts = [("detail", [at * 0.2, at * (0.55 + 0.12j)]) for at in _ring(5, 1)]
            return [("lawn", spline(_star(8, 1.05, 0.85), 2, closed=True)), ("dark", _ring(6, 0.17)), *boughs]
        case "cave":
            mouth = [complex(0.45 * math.cos(n * math.pi / 6), 0.4 - 0.7 * math.sin(n * math.pi / 6)) for n in range(7)]
            crag = [-1 + 0.4j, -0.85 - 0.3j, -0.5 - 0.45j, -0.2 - 0.85j, 0.35 - 0.75j, 0.8 - 0.35j, 1 + 0.4j]
            fallen: Parts = [("stone", _ring(5, 0.13, at)) for at in (-0.5 + 0.7j, 0.55 + 0.65j)]
            return [("stone", crag), ("dark", mouth), *fallen]
        case "ship":
            thwarts: Parts = [("detail", [x - 0.3j, x + 0.3j]) for x in (-0.6, -0.3, 0.35)]
            hull = _mirrored([-1 + 0.2j, -0.6 + 0.36j, 0.1 + 0.4j, 0.65 + 0.27j, 1.15])
            return [("stone", hull), ("dark", _ring(6, 0.11)), ("detail", [-0.65j, 0.65j]), *thwarts]
        case "frame":
            posts: Parts = [("dark", _ring(4, 0.27, x)) for x in (-0.6, 0.6)]
            return [("paving", rectangle(0, 1, 1.9, 1.3)), ("dark", rectangle(0, 1, 1.7, 0.16)), *posts]
        case "fire":
            kerb: Parts = [("stone", _ring(5, 0.22, at)) for at in _ring(9, 0.9)]
            return [("paving", _ring(9, 0.9)), ("dark", _star(6, 0.62, 0.26)), *kerb]
        case "bones":
            ribs: Parts = [
                ("detail", [x - 0.18 - reach, x - reach * 0.6, x + 0.05, x + reach * 0.6, x - 0.18 + reach])
                for x, reach in ((-0.55, 0.3j), (-0.3, 0.45j), (-0.05, 0.55j), (0.2, 0.48j))
            ]
            if large:
                ribs = [("stone", _thick(rib, 0.035)) for _, rib in ribs]
            skull = _mirrored([0.45 + 0.16j, 0.65 + 0.24j, 1 + 0.08j])
            return [("paving", blob(dice, 0, 1.05, 12, 0.05)), ("stone", skull), ("detail", [-0.95, 0.45]), *ribs]
    return [("building", rectangle(0, 1, 1.7, 1.1))]
