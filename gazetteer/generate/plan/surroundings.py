"""What the hex puts on the sheet before any die is thrown: its shore, its river and its roads."""

import math
from dataclasses import replace

from gazetteer.dice import Dice
from gazetteer.model.geometry import bearing_of, between, toward, turn_between, unit
from gazetteer.model.grid import Point
from gazetteer.model.land import Surroundings
from gazetteer.model.plan import EAST, SOUTH, Plan, stored

_COAST_STEP = 10
_FAR = 8.0


def add_surroundings(dice: Dice, plan: Plan, around: Surroundings) -> Plan:
    rivers, hub = _rivers(dice, around) if around.river else ((), 0.0)
    wet = {*around.inflows, around.outflow}
    # A road that shares a side with the river keeps to the bank that the key feature is on.
    sides = [side + (side in wet) * math.copysign(17, turn_between(hub, side)) for side in around.roads]
    roads = tuple(_winding(dice, 0, _past_edge(side), 0.25) for side in sides)
    return replace(plan, coast=_coast(dice, around), rivers=rivers, roads=roads, crossing=around.crossing or "bridge")


def _to_edge(bearing: float) -> float:
    way = toward(bearing)
    return 1 / max(abs(way.real) / EAST, abs(way.imag) / SOUTH)


def _past_edge(bearing: float) -> complex:
    return toward(bearing, _to_edge(bearing) + 0.4)


def _winding(dice: Dice, start: complex, end: complex, sway: float) -> tuple[Point, ...]:
    """A line that swings up to `sway` to each side in turn."""
    steps, side = max(2, round(abs(end - start) / 1.3)), dice.pick((-1, 1))
    points = [start]
    for step in range(1, steps):
        aside = side * (-1) ** step * dice.uniform(0.1, 1) * sway
        points.append(between(start, end, step / steps) + unit(end - start) * 1j * aside)
    return tuple(map(stored, (*points, end)))


def _rivers(dice: Dice, around: Surroundings) -> tuple[tuple[tuple[Point, ...], ...], float]:
    """The streams, and the bearing of the point where they meet: beside the key feature, inside the river's bend."""
    sides = [side for side in (*around.inflows[:1], around.outflow) if side is not None]
    pull = sum(map(toward, sides))
    bent = len(sides) == 2 and abs(pull) > 0.1
    hub = (
        bearing_of(pull) if bent else (sides[0] if sides else dice.d(360)) + dice.pick((-1, 1)) * (30 + 30 * len(sides))
    )
    meeting = toward(hub, dice.uniform(1.25, 1.6))
    spare = toward(hub + math.copysign(50, turn_between(sides[0] if sides else 0, hub)), 2.7)
    source = _past_edge(around.inflows[0]) if around.inflows else spare
    if around.outflow is not None:
        mouth = _past_edge(around.outflow)
    else:
        mouth = spare if around.inflows else toward(hub - 50, 2.7)
    across = toward(hub + math.copysign(90, turn_between(hub, bearing_of(mouth))), 0.55)
    above, below = meeting - across, meeting + across
    main = _winding(dice, source, above, 0.3) + _winding(dice, below, mouth, 0.3)
    others = []
    for side in around.inflows[1:]:
        start = _past_edge(side)
        join = min((complex(*point) for point in main[2:-1]), key=lambda point: abs(point - start))
        by = toward(side + turn_between(side, bearing_of(join)) / 2, 2.1)
        others.append(_winding(dice, start, by, 0.25) + _winding(dice, by, join, 0.15)[1:])
    return (main, *others), hub


def _coast(dice: Dice, around: Surroundings) -> tuple[float, ...]:
    """Water comes in from each shore side, and falls back in time to leave the sides with roads and rivers dry."""
    if not around.shores:
        return ()
    dry = [side for side in (*around.roads, *around.inflows, around.outflow) if side not in (None, *around.shores)]
    gap = min([60, *(abs(turn_between(shore, side or 0)) for shore in around.shores for side in dry)])
    share = 0.42 + 0.045 * min(6, len(around.shores))
    shores = [(shore, max(1.9, _to_edge(shore) * (share + dice.uniform(0, 0.08)))) for shore in around.shores]
    phase, reaches = dice.uniform(0, math.tau), []
    for bearing in range(0, 360, _COAST_STEP):
        turns = ((far, abs(turn_between(shore, bearing)) * 76 / gap) for shore, far in shores)
        reach = min([_FAR, *(far / math.cos(math.radians(turn)) for far, turn in turns if turn < 85)])
        reaches.append(round(reach * (1 + 0.06 * math.sin(math.radians(7 * bearing) + phase) + dice.random() / 20), 2))
    return tuple(reaches)
