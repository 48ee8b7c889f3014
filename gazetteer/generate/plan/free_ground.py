"""Ground that a plan keeps free for whatever its hex's entry names. The entry may change while the plan stays."""

from collections.abc import Iterator, Sequence

from gazetteer.dice import Dice
from gazetteer.generate.plan.drop import is_dry, lines_for, loop_through, scatter
from gazetteer.model.geometry import Line, nearest, toward
from gazetteer.model.plan import Plan, Plot, on_sheet, smooth, stored

_ON_LAND, _THROWS, _LINE_THROWS = 8, 40, 4
_ROOMY = 1.1
"""Inches of clear ground beyond which more is no better."""


def roll_plots(dice: Dice, plan: Plan, middle: bool) -> tuple[Plot, ...]:
    """With `middle`, the key feature gives way to the entry's landmark."""
    taken = [feature.point for feature in plan.features]
    plots = [Plot("middle", (0.0, 0.0))] * middle
    plots.append(_roomiest(taken, [_across(dice) for _ in range(_LINE_THROWS)]))
    if not any(feature.loop for feature in plan.features):
        plots.append(_roomiest(taken, [_round(dice) for _ in range(_LINE_THROWS)]))
    for kind in ("river", "shore", "road"):
        if spots := [at for line in lines_for(plan, kind) for at in line[::2] if kind != "road" or is_dry(plan, at)]:
            taken.append(max(spots, key=lambda at: _room(at, taken) - abs(abs(at) - 2) / 4))
            plots.append(Plot(kind, stored(taken[-1])))
    lines = [*(f.course for f in plan.features if f.points), *(smooth(plot.points) for plot in plots if plot.points)]
    return (*plots, *(Plot("land", stored(at)) for at in _on_land(dice, plan, taken, lines)))


def _room(at: complex, taken: Sequence[complex]) -> float:
    return min([_ROOMY, *(abs(at - other) for other in taken)])


def _on_land(dice: Dice, plan: Plan, taken: list[complex], lines: Sequence[Line]) -> Iterator[complex]:
    """Of many throws, those that are clearest of water, lines and each other, and nearest to the middle."""
    throws = (on_sheet(scatter(dice) * 0.75, 0.6) for _ in range(_THROWS))
    merits = {at: min(0.4, nearest(at, lines).gap) - abs(at) / 10 for at in throws if is_dry(plan, at)}
    room = {at: _room(at, taken) for at in merits}
    for _ in range(min(_ON_LAND, len(merits))):
        best = max(room, key=lambda at: room[at] + merits[at])
        room = {at: min(clear, abs(at - best)) for at, clear in room.items() if at != best}
        yield best


def _across(dice: Dice) -> Plot:
    """A line that passes beside the key feature."""
    along = toward(dice.d(360))
    points = tuple(stored(along * complex(step, dice.uniform(0.6, 0.95))) for step in (-2.4, -1.2, 0, 1.2, 2.4))
    return Plot("line", points[2], points)


def _round(dice: Dice) -> Plot:
    first = dice.d(360)
    points = tuple(map(stored, loop_through([toward(first + turn, dice.uniform(2.1, 2.7)) for turn in (0, 120, 240)])))
    return Plot("loop", points[0], points)


def _roomiest(taken: Sequence[complex], lines: Sequence[Plot]) -> Plot:
    return max(lines, key=lambda line: min(_room(at, taken) for at in smooth(line.points)))
