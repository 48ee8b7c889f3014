"""What the hex puts on the sheet before any die is thrown: its shore, its river and its roads."""

import math
from dataclasses import replace

from gazetteer.dice import Dice
from gazetteer.model.grid import Point
from gazetteer.model.land import Surroundings
from gazetteer.model.plan import EAST, SOUTH, Plan, bearing_of, rounded, toward

_COAST_STEP = 10
_FAR = 8.0


def lay_ground(dice: Dice, plan: Plan, around: Surroundings) -> Plan:
    rivers, hub = _rivers(dice, around) if around.river else ((), 0.0)
    wet = {*around.inflows, around.outflow}
    # A road that shares a side with the river keeps to the bank that the key feature is on.
    sides = [side + (side in wet) * math.copysign(17, _turn(hub, side)) for side in around.roads]
    roads = tuple(_wander(dice, (0.0, 0.0), _past_edge(side), 0.25) for side in sides)
    return replace(plan, coast=_coast(dice, around), rivers=rivers, roads=roads, crossing=around.crossing or "bridge")


def _turn(start: float, end: float) -> float:
    return (end - start + 180) % 360 - 180


def _to_edge(bearing: float) -> float:
    x, y = toward(bearing, 1)
    return 1 / max(abs(x) / EAST, abs(y) / SOUTH)


def _past_edge(bearing: float) -> Point:
    return toward(bearing, _to_edge(bearing) + 0.4)


def _wander(dice: Dice, start: Point, end: Point, sway: float) -> tuple[Point, ...]:
    (ax, ay), (bx, by), length = start, end, math.dist(start, end)
    steps, side = max(2, round(length / 1.3)), dice.pick((-1, 1))
    points = [start]
    for step in range(1, steps):
        aside, part = side * (-1) ** step * dice.uniform(0.1, 1) * sway / length, step / steps
        points.append((ax + (bx - ax) * part - (by - ay) * aside, ay + (by - ay) * part + (bx - ax) * aside))
    return tuple(map(rounded, (*points, end)))


def _rivers(dice: Dice, around: Surroundings) -> tuple[tuple[tuple[Point, ...], ...], float]:
    """The streams, and the bearing of the point where they meet: beside the key feature, inside the river's bend."""
    sides = [side for side in (*around.inflows[:1], around.outflow) if side is not None]
    pulls = [toward(side, 1) for side in sides]
    pull = sum(x for x, _ in pulls), sum(y for _, y in pulls)
    bent = len(sides) == 2 and math.hypot(*pull) > 0.1
    hub = (
        bearing_of(pull) if bent else (sides[0] if sides else dice.d(360)) + dice.pick((-1, 1)) * (30 + 30 * len(sides))
    )
    meeting = toward(hub, dice.uniform(1.25, 1.6))
    spare = toward(hub + math.copysign(50, _turn(sides[0] if sides else 0, hub)), 2.7)
    source = _past_edge(around.inflows[0]) if around.inflows else spare
    if around.outflow is not None:
        mouth = _past_edge(around.outflow)
    else:
        mouth = spare if around.inflows else toward(hub - 50, 2.7)
    across = toward(hub + math.copysign(90, _turn(hub, bearing_of(mouth))), 0.55)
    above, below = (rounded((meeting[0] + way * across[0], meeting[1] + way * across[1])) for way in (-1, 1))
    main = _wander(dice, source, above, 0.3) + _wander(dice, below, mouth, 0.3)
    others = []
    for side in around.inflows[1:]:
        start = _past_edge(side)
        join = min(main[2:-1], key=lambda point: math.dist(point, start))
        by = toward(side + _turn(side, bearing_of(join)) / 2, 2.1)
        others.append(_wander(dice, start, by, 0.25) + _wander(dice, by, join, 0.15)[1:])
    return (main, *others), hub


def _coast(dice: Dice, around: Surroundings) -> tuple[float, ...]:
    """Water comes in from each shore side, and falls back in time to leave the sides with roads and rivers dry."""
    if not around.shores:
        return ()
    dry = [side for side in (*around.roads, *around.inflows, around.outflow) if side not in (None, *around.shores)]
    gap = min([60, *(abs(_turn(shore, side or 0)) for shore in around.shores for side in dry)])
    share = 0.42 + 0.045 * min(6, len(around.shores))
    shores = [(shore, max(1.9, _to_edge(shore) * (share + dice.uniform(0, 0.08)))) for shore in around.shores]
    phase, reaches = dice.uniform(0, math.tau), []
    for bearing in range(0, 360, _COAST_STEP):
        turns = ((far, abs(_turn(shore, bearing)) * 76 / gap) for shore, far in shores)
        reach = min([_FAR, *(far / math.cos(math.radians(turn)) for far, turn in turns if turn < 85)])
        reaches.append(round(reach * (1 + 0.06 * math.sin(math.radians(7 * bearing) + phase) + dice.random() / 20), 2))
    return tuple(reaches)
