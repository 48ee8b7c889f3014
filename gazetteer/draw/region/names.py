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
        if not view.box.holds(box):
            continue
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
    """Under the symbol if it can be, in any type, and otherwise beside it or over it.

    The type grows ever smaller, and is at last a hamlet's, which is the narrowest.
    """
    kind = _TYPE.get(place.names[0], "hamlet")
    tries = [(kind, 1, _under), (kind, 0.85, _under), (kind, 1, _beside), (kind, 0.85, _beside)]
    tries += [(style, 0.6, spots) for style in (kind, "hamlet") for spots in (_under, _beside, _anywhere)]
    for style, shrink, spots in tries:
        font = TextStyle.of(view, style, view.type_size(style) * shrink, "halo").writing(name)
        for lines in sorted(breaks(name, 3), key=lambda lines: max(*map(font.width, lines), CELL * 0.9)):
            room = complex(max(map(font.width, lines)), font.size * LEADING * len(lines))
            yield from (Placement.stacked(font, lines, middle) for middle in spots(place, room / 2))


def _under(place: PlaceSymbols, half: complex) -> list[complex]:
    """Where the middle of a name may stand. `half` is half of its width and height."""
    middle, slide = complex(place.stamps[0].at.real, place.box.bottom + half.imag + 0.5), max(half.real - 14, 8)
    return [middle + slide * share for share in (0, 1 / 3, -1 / 3, 1, -1)]


def _beside(place: PlaceSymbols, half: complex) -> list[complex]:
    box, at = place.box, place.stamps[0].at
    sides = box.right + half.real + 3, box.left - half.real - 3
    over = [complex(at.real + (half.real + 16) * way, box.top - half.imag - 0.5) for way in (0, 1, -1)]
    return [complex(side, at.imag + drop) for drop in (0, -12, 14, -6, 7, -20, 22) for side in sides] + over


def _anywhere(place: PlaceSymbols, half: complex) -> list[complex]:
    """Along the symbol's four sides."""
    box, at = place.box, place.stamps[0].at
    below, above = box.bottom + half.imag + 0.5, box.top - half.imag - 0.5
    sides, levels = (box.right + half.real + 3, box.left - half.real - 3), (below, below + 4, below + 8, above)
    along = [complex(at.real + half.real * n / 4, level) for n in range(-4, 5) for level in levels]
    return along + [complex(side, at.imag + drop) for drop in range(-24, 33, 4) for side in sides]


def name_area(view: View, layout: LabelLayout, area: Province | Water | Power, kind: str) -> None:
    """As near the middle of what shows of it as there is room."""
    shown = set(view.inside).intersection(area.hexes)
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
