"""Where each number and name can stand, best first. A name that finds no room is left out."""

import cmath
from collections.abc import Collection, Iterator, Sequence
from html import escape

from gazetteer.draw import svg
from gazetteer.draw.geometry import Box, BoxIndex
from gazetteer.draw.region.land import CELL
from gazetteer.draw.region.lettering import LEADING, Label, LabelLayout, Placement, TextStyle, breaks
from gazetteer.draw.region.places import PlaceSymbols
from gazetteer.draw.region.view import View
from gazetteer.draw.region.waters import RiverLine
from gazetteer.model.geometry import between, unit
from gazetteer.model.grid import HexId
from gazetteer.model.land import Province, Water
from gazetteer.model.society import Power
from gazetteer.model.typed_text import tidy

_TYPE = {
    "major-city": "city", "city": "city", "town": "town", "village": "village", "great-ruin": "ruin", "ruin": "ruin",
    "burnt": "ruin",
    "dungeon": "village", "holy": "site", "stronghold": "site",
}  # fmt: skip


def numbers(view: View, layout: LabelLayout, hexes: Sequence[HexId]) -> None:
    """At the top of each hex, or in the top left corner of a square. A line that would cross one passes behind it."""
    font, backs = TextStyle.of(view, "number"), []
    for cell in hexes:
        width = font.width(cell)
        across = 5 + (width - CELL) / 2 if view.land.square else 0
        middle = view.land.centre(cell) + complex(across, 5.5 + font.size * 0.36 - CELL / 2)
        markup = svg.tag("text", escape(cell), x=middle.real - width / 2, y=middle.imag + font.size * 0.32)
        box = Box.at(middle, width, font.size * 0.72)
        if layout.crossed and layout.crossed(box.grown(0.5)):
            backs.append(svg.line([middle - width / 2 + font.size / 5, middle + width / 2 - font.size / 5]))
        layout.add(Label(cell, "number", (box,), markup))
    if backing := view.style.stroke("number_back", backs, font.size / 12):
        layout.symbols += svg.tag("g", backing, class_="backing")


def draw_labels(view: View, labels: Sequence[Label]) -> str:
    """The numbers are many, so they share their attributes."""
    font = TextStyle.of(view, "number")
    shared = {
        "font_family": font.face.family,
        "font_size": font.size,
        "font_weight": "bold" if font.face.bold else None,
        "font_style": "italic" if font.face.italic else None,
    }
    figures = "".join(label.markup for label in labels if label.kind == "number")
    names = "".join(label.markup for label in labels if label.kind != "number")
    return (svg.tag("g", figures, fill=font.colour, **shared) if figures else "") + names


def name_place(view: View, layout: LabelLayout, place: PlaceSymbols) -> None:
    if name := tidy(view.land.edition.hexes[place.hex].name or ""):
        layout.place(beside_symbol(view, place, name), tries=2, beside=place.box)


def beside_symbol(view: View, place: PlaceSymbols, name: str) -> Iterator[Placement]:
    """In ever smaller type, and at last in a hamlet's, which is the narrowest."""
    kind, box = _TYPE.get(place.names[0], "hamlet"), place.box
    x, y = place.stamps[0].at.real, place.stamps[0].at.imag
    for style, shrink in ((kind, 1), (kind, 0.85), (kind, 0.6), ("hamlet", 0.6)):
        font = TextStyle.of(view, style, view.type_size(style) * shrink, "halo").writing(name)
        pitch = font.size * LEADING
        for lines in sorted(breaks(name, 3), key=lambda lines: max(map(font.width, lines)) > 8 * font.size):
            half, tall = max(map(font.width, lines)) / 2, pitch * len(lines) / 2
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
            if shrink == 0.6:  # As a last resort, anywhere along the symbol's four sides.
                middles += [
                    (x + half * n / 4, level) for n in range(-4, 5) for level in (below, below + 4, below + 8, above)
                ]
                middles += [(side, y + drop) for drop in range(-24, 33, 4) for side in (right, left)]
            yield from (Placement.stacked(font, lines, complex(*middle)) for middle in middles)


def name_area(view: View, layout: LabelLayout, area: Province | Water | Power, kind: str) -> None:
    """As near the middle of what shows of it as there is room."""
    shown = set(view.hexes).intersection(area.hexes)
    if (name := tidy(area.name)) and shown and len(shown) >= min(4, len(area.hexes)):
        layout.place(_over(view, name, kind, shown), tries=8)


def _over(view: View, name: str, kind: str, hexes: Collection[HexId]) -> Iterator[Placement]:
    land = view.land
    centres = [land.centre(cell) for cell in sorted(hexes)]
    middle = sum(centres) / len(centres)
    inland = {land.centre(cell): sum(other in hexes for other in land.grid.neighbours[cell]) for cell in hexes}
    centres = sorted(centres, key=lambda centre: abs(centre - middle) ** 0.5 - 3 * inland[centre])[:24]
    room: BoxIndex[bool] = BoxIndex()
    for centre in inland:
        room.add(Box.at(centre, CELL * 0.95, CELL), True)
    in_rows = land.square or land.grid.horizontal
    drops = (0, -CELL, CELL) if view.flat else (0, 12, 30, -14) if in_rows else (-11, 39, -16, 33, 14)
    halo = "halo" if kind != "water" else "water" if view.flat else "water_halo"
    first = 0.75 if len(hexes) < 4 else 1
    for strict, shrink in ((True, first), (True, first * 0.8), (False, first * 0.8), (False, 0.6)):
        font = TextStyle.of(view, kind, view.type_size(kind) * shrink, halo).writing(name)
        pitches = (font.size,) if view.flat or in_rows else (font.size, CELL / 2)
        for centre in centres:
            for lines in breaks(name, 3):
                half = max(map(font.width, lines)) / 2 * (0.9 if strict else 0)
                for pitch in pitches[: len(lines)]:
                    for shift in (complex(across, drop) for across in (0, 40, -40) for drop in drops):
                        tall = pitch * (len(lines) - 1) * 1j
                        top = centre + shift - (tall / 2 if pitch == font.size else 0)
                        if all(room.meeting(Box.at(end, 1, 1)) for end in (top - half, top + half + tall)):
                            yield Placement(font, tuple((line, top + pitch * n * 1j) for n, line in enumerate(lines)))


def name_river(view: View, layout: LabelLayout, course: RiverLine) -> None:
    if name := tidy(course.river.name):
        layout.place(along_line(TextStyle.of(view, "river", halo="halo"), name, course.points, view.box), tries=4)


def along_line(font: TextStyle, name: str, points: list[complex], box: Box) -> Iterator[Placement]:
    """Beside the straightest and most level stretches first."""
    width, options = font.width(name), []
    for n, start in enumerate(points):
        ends = (m for m in range(n + 1, len(points)) if abs(start - points[m]) >= width * 0.85)
        if box.holds(Box.at(start)) and (end := next(ends, 0)):
            way, middle = unit(points[end] - start), between(start, points[end])
            way *= 1 if way.real > 0 else -1
            strays = [((point - middle) / way).imag for point in points[n : end + 1]]
            for side in (min(strays) - font.size * 0.6 - 4, max(strays) + font.size * 0.6 + 4):
                cost = abs(side) + 8 * abs(way.imag) + 12 * abs(n / len(points) - 0.5)
                options.append((cost, middle + way * side * 1j, cmath.phase(way)))
    for _, at, angle in sorted(options, key=lambda option: option[0]):
        yield Placement(font, ((name, at),), angle)
