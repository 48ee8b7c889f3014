"""Where each number and name would like to stand. A name that finds no room is left out."""

import math
from collections.abc import Collection, Iterator, Sequence
from html import escape

from gazetteer.draw import svg
from gazetteer.draw.region.geometry import CELL, Box, Nearby, between, heading
from gazetteer.draw.region.lettering import Hand, Label, Page, Setting, breaks, tidy
from gazetteer.draw.region.places import Spot
from gazetteer.draw.region.view import View
from gazetteer.draw.region.waters import Course
from gazetteer.model.grid import HexId, Point
from gazetteer.model.land import Province, Water
from gazetteer.model.society import Power

_TYPE = {
    "major-city": "city", "city": "city", "town": "town", "village": "village", "great-ruin": "ruin", "ruin": "ruin",
    "dungeon": "town", "holy": "site", "stronghold": "site",
}  # fmt: skip


def numbers(view: View, page: Page, hexes: Sequence[HexId]) -> None:
    """At the top of each hex, or in the top left corner of a square."""
    hand, backs = Hand.of(view, "number"), []
    for cell in hexes:
        (x, y), width = view.land.centre(cell), hand.width(cell)
        middle = x - CELL / 2 + 5 + width / 2 if view.land.square else x, y - CELL / 2 + 3.5 + hand.size * 0.36
        markup = svg.tag("text", escape(cell), x=middle[0] - width / 2, y=middle[1] + hand.size * 0.32)
        box = Box.at(middle, width, hand.size * 0.72)
        if page.crossed and page.crossed(box):
            backs.append(svg.line([(box.left + 3, middle[1]), (box.right - 3, middle[1])]))
        page.add(Label(cell, "number", (box,), markup))
    page.signs = view.style.stroke("number_back", backs, hand.size / 12) + page.signs


def draw_labels(view: View, labels: Sequence[Label]) -> str:
    """The numbers are many, so they share their attributes."""
    hand = Hand.of(view, "number")
    shared = {
        "font_family": hand.face.family,
        "font_size": hand.size,
        "font_weight": "bold" if hand.face.bold else None,
        "font_style": "italic" if hand.face.italic else None,
    }
    figures = "".join(label.markup for label in labels if label.kind == "number")
    names = "".join(label.markup for label in labels if label.kind != "number")
    return (svg.tag("g", figures, fill=hand.colour, **shared) if figures else "") + names


def name_place(view: View, page: Page, spot: Spot) -> None:
    if name := tidy(view.land.edition.hexes[spot.hex].name or ""):
        page.place(_beside(view, spot, name), tries=2)


def _beside(view: View, spot: Spot, name: str) -> Iterator[Setting]:
    kind, box = _TYPE.get(spot.marks[0], "hamlet"), spot.box
    x, y = spot.stamps[0].at
    for shrink in (1, 0.85, 0.6):
        hand = Hand.of(view, kind, view.type_size(kind) * shrink, "halo").writing(name)
        pitch = hand.size * 0.97
        for lines in sorted(breaks(name, 3), key=lambda lines: max(map(hand.width, lines)) > 8 * hand.size):
            half, tall = max(map(hand.width, lines)) / 2, pitch * len(lines) / 2
            below, above, slide = box.bottom + tall + 0.5, box.top - tall - 0.5, max(half - 14, 8)
            right, left = box.right + half + 3, box.left - half - 3
            middles = [
                (x, below),
                (x + slide / 3, below),
                (x - slide / 3, below),
                (x + slide, below),
                (x - slide, below),
            ]
            middles += [(side, y + drop) for drop in (0, -12, 14, -6, 7, -20, 22) for side in (right, left)]
            middles += [(x, above), (x + half + 16, above), (x - half - 16, above)]
            for mx, my in middles:
                yield Setting(hand, tuple((line, (mx, my - tall + pitch * (n + 0.5))) for n, line in enumerate(lines)))


def name_area(view: View, page: Page, area: Province | Water | Power, kind: str) -> None:
    """As near the middle of what shows of it as there is room."""
    shown = set(view.hexes).intersection(area.hexes)
    if (name := tidy(area.name)) and shown and len(shown) >= min(4, len(area.hexes)):
        page.place(_over(view, name, kind, shown), tries=8)


def _over(view: View, name: str, kind: str, hexes: Collection[HexId]) -> Iterator[Setting]:
    land = view.land
    centres = sorted(land.centre(cell) for cell in hexes)
    middle = sum(x for x, _ in centres) / len(centres), sum(y for _, y in centres) / len(centres)
    inland = {land.centre(cell): sum(other in hexes for other in land.grid.neighbours[cell]) for cell in hexes}
    centres = sorted(centres, key=lambda centre: math.dist(centre, middle) ** 0.5 - 3 * inland[centre])[:24]
    room: Nearby[bool] = Nearby()
    for centre in inland:
        room.add(Box.at(centre, CELL * 0.95, CELL), True)
    drops = (0, -CELL, CELL) if view.flat else (0, 12, 30, -14) if land.square else (-11, 39, -16, 33, 14)
    halo = "halo" if kind != "water" else "water" if view.flat else "water_halo"
    first = 0.75 if len(hexes) < 4 else 1
    for strict, shrink in ((True, first), (True, first * 0.8), (False, first * 0.8), (False, 0.6)):
        hand = Hand.of(view, kind, view.type_size(kind) * shrink, halo).writing(name)
        pitches = (hand.size,) if view.flat or land.square else (hand.size, CELL / 2)
        for x, y in centres:
            for lines in breaks(name, 3):
                half = max(map(hand.width, lines)) / 2 * (0.9 if strict else 0)
                for pitch in pitches[: len(lines)]:
                    for dx, dy in ((dx, dy) for dx in (0, 40, -40) for dy in drops):
                        top = y + dy - (pitch * (len(lines) - 1) / 2 if pitch == hand.size else 0)
                        ends = (x + dx - half, top), (x + dx + half, top + pitch * (len(lines) - 1))
                        if all(room.meeting(Box.at(end, 1, 1)) for end in ends):
                            yield Setting(
                                hand, tuple((line, (x + dx, top + pitch * n)) for n, line in enumerate(lines))
                            )


def name_river(view: View, page: Page, course: Course) -> None:
    if name := tidy(course.river.name):
        page.place(_along(Hand.of(view, "river", halo="halo"), name, course.points, view.box), tries=4)


def _along(hand: Hand, name: str, points: list[Point], box: Box) -> Iterator[Setting]:
    """Beside the straightest and most level stretches first."""
    width, options = hand.width(name), []
    for n, start in enumerate(points):
        ends = (m for m in range(n + 1, len(points)) if math.dist(start, points[m]) >= width * 0.85)
        if box.holds(Box(*start, *start)) and (end := next(ends, 0)):
            (dx, dy), (x, y) = heading(*sorted((start, points[end]))), between(start, points[end])
            strays = [(px - x) * -dy + (py - y) * dx for px, py in points[n : end + 1]]
            for side in (min(strays) - hand.size * 0.6 - 4, max(strays) + hand.size * 0.6 + 4):
                cost = abs(side) + 8 * abs(dy) + 12 * abs(n / len(points) - 0.5)
                options.append((cost, (x - dy * side, y + dx * side), math.atan2(dy, dx)))
    for _, at, angle in sorted(options):
        yield Setting(hand, ((name, at),), angle)
