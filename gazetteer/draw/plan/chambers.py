"""The GM's overlay on a ruin: its areas as lettered chambers, joined as their exits say."""

import math
from collections.abc import Mapping, Sequence

from gazetteer.dice import Dice
from gazetteer.draw.fonts import Face
from gazetteer.draw.geometry import blob, rectangle
from gazetteer.draw.plan.scale import within
from gazetteer.draw.plan.site import WATER, PlanSite
from gazetteer.draw.plan.style import style_of
from gazetteer.draw.svg import outlines, strokes, text
from gazetteer.draw.theme import Theme
from gazetteer.model.geometry import Line, heading, intersections, nearest
from gazetteer.model.places import Area

_PITCH = 46
_TRIES = 6
Passages = Sequence[tuple[int, int]]


def draw_chambers(dice: Dice, site: PlanSite, areas: Sequence[Area], keep_off: Sequence[complex], theme: Theme) -> str:
    """`keep_off` are the places of lettering and landmarks, which the chambers avoid."""
    numbers = [area.number for area in areas]
    passages = sorted({(min(a.number, b), max(a.number, b)) for a in areas for b in a.exits if b in numbers})
    turn, shift = heading(dice.uniform(-0.35, 0.35)), complex(dice.uniform(-20, 20), dice.uniform(-20, 20))
    lattice = (complex(i, j) * _PITCH * turn + shift for i in range(-4, 5) for j in range(-3, 4))
    slots = {
        at: abs(at) / 8
        + 90 * sum(site.at(point) == WATER for point in (at, *rectangle(at, turn, 26, 26)))
        + sum(max(0, 27 - abs(at - other)) * 14 for other in keep_off)
        for at in lattice
        if within(at, 24)
    }
    tries = (
        _lay_out(start, numbers, passages, slots, keep_off) for start in sorted(slots, key=slots.__getitem__)[:_TRIES]
    )
    places = min(tries, key=lambda found: found[0])[1]
    rooms = [_room(dice, area.role, places[area.number], turn) for area in areas]
    halls: list[Line] = [[places[a], places[b]] for a, b in passages]
    steps = [
        [places[area.number] + turn * complex(x, y) for y in (-7, 7)]
        for area in areas
        if area.role == "entrance"
        for x in (-14.5, -12, -9.5)
    ]
    face, style, palette = Face(theme.fonts.label, bold=True), style_of(theme), theme.palette
    return (
        strokes(halls, palette.paper, 13.0, stroke_opacity=0.75)
        + outlines(rooms, "none", palette.paper, 8.0, stroke_opacity=0.75)
        + strokes(halls, palette.ink, 8.0)
        + outlines(rooms, "none", palette.ink, 3.6)
        + strokes(halls, style.chamber, 4.4)
        + outlines(rooms, style.chamber)
        + strokes(steps, palette.ink, 0.7)
        + "".join(text(chr(64 + n), at + 5j, face, 16, palette.ink, 0.5) for n, at in places.items())
    )


def _room(dice: Dice, role: str, at: complex, turn: complex) -> Line:
    if role == "lair":
        return blob(dice, at, 14.5, 11)
    if role == "hoard":
        return blob(dice, at, 14, 8, 0)
    return (
        rectangle(at, turn, 34, 18)
        if role == "entrance"
        else rectangle(at, turn, dice.between(20, 31), dice.between(19, 28))
    )


def _lay_out(
    start: complex, numbers: Sequence[int], passages: Passages, slots: Mapping[complex, float], keep_off: Line
) -> tuple[float, dict[int, complex]]:
    """Put each area, best joined first, in the cheapest free slot. Gives the whole cost, and the places."""
    places, total = {numbers[0]: start}, slots[start]

    def joined(number: int) -> list[complex]:
        return [places[a + b - number] for a, b in passages if number in (a, b) and a + b - number in places]

    while left := [number for number in numbers if number not in places]:
        number = max(left, key=lambda number: len(joined(number)))
        ends, dug = joined(number), [(places[a], places[b]) for a, b in passages if a in places and b in places]
        rough = {
            at: cost + sum(abs(at - end) for end in ends) for at, cost in slots.items() if at not in places.values()
        }
        least = math.inf
        for at in sorted(rough, key=rough.__getitem__)[:9]:
            if rough[at] >= least:
                break
            cost = (
                rough[at]
                + 900 * sum(nearest(at, [hall]).gap < 22 for hall in dug)
                + 900
                * sum(nearest(other, [(at, end)]).gap < 22 for end in ends for other in places.values() if other != end)
                + 600 * sum(_cross((at, end), hall) for end in ends for hall in dug)
                + 40 * sum(nearest(other, [(at, end)]).gap < 10 for end in ends for other in keep_off)
            )
            if cost < least:
                least, best = cost, at
        places[number] = best
        total += least
    return total, places


def _cross(first: Line, second: Line) -> bool:
    """Two passages that share a chamber do not count as crossing."""
    return not {*first} & {*second} and any(intersections(first, [second]))
