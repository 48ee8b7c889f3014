"""A battlefield in, its plan to scale out: alone, or on a sheet with its title and key."""

from collections.abc import Iterator
from itertools import pairwise

from gazetteer.dice import Dice
from gazetteer.draw.battlefield_key import battlefield_key, battlefield_notes
from gazetteer.draw.battlefield_pieces import Painter
from gazetteer.draw.battlefield_shapes import INCH, heading, straight, xy
from gazetteer.draw.fonts import Face
from gazetteer.draw.svg import Drawing, circle, path, tag, text
from gazetteer.draw.theme import Theme
from gazetteer.model.battlefield import Battlefield
from gazetteer.model.edition import Reference
from gazetteer.model.text import fill

SHEET, MARGIN, TALLEST_PLAN = 800, 30, 560


def draw_battlefield(
    battlefield: Battlefield, reference: Reference, theme: Theme, label: str, *, small: bool = False
) -> Drawing:
    """`label` titles it and seeds its wobble. A `small` plan has heavier lines and fewer, larger figures."""
    width, depth = battlefield.width * INCH, battlefield.depth * INCH
    zoom = max(width, depth * 1.2) / 720
    size, pen = (21 if small else 13) * zoom, (1.7 if small else 1.2) * zoom**0.5
    painter = Painter(battlefield, reference.scenery, theme, Dice("battlefield", label), pen)
    words, frame, clip = reference.words["battlefield"], [f"M0 0H{width}V{depth}H0Z"], f"table-{width}-{depth}"
    body = [
        tag("clipPath", path(frame), id=clip),
        path(frame, painter.colour("ground")),
        _ground(painter),
        tag("g", painter.scenery(), clip_path=f"url(#{clip})"),
        _zones(painter),
        path(frame, "none", theme.palette.ink, pen * 1.3),
        _rulers(painter, theme, size, small),
        _north(complex(width + size * 0.95, 0), size, theme, words["north"]),
        _markers(painter, theme, size),
    ]
    if not small:
        body.append(_zone_names(painter, theme, size, words["zone"]))
    left, top = round(size * 2.1), round(size * 0.6)
    moved = tag("g", "".join(body), transform=f"translate({left} {top})")
    title = fill(words["title"], label=label) if label else words["untitled"]
    return Drawing(width + left + round(size * 1.7), depth + top + round(size * 1.7), moved, title)


def _step(field: Battlefield) -> int:
    """Inches between grid lines."""
    return 6 if max(field.width, field.depth) <= 96 else 12


def _ground(painter: Painter) -> str:
    """Tinted deployment zones under a quiet grid."""
    field = painter.field
    width, depth, zone, step = field.width * INCH, field.depth * INCH, field.deployment * INCH, _step(field) * INCH
    if width >= depth:
        zones = [f"M0 {y}h{width}v{zone}H0Z" for y in (0, depth - zone)]
    else:
        zones = [f"M{x} 0h{zone}V{depth}H{x}Z" for x in (0, width - zone)]
    grid = [f"M{x} 0V{depth}" for x in range(step, width, step)] + [f"M0 {y}H{width}" for y in range(depth, 0, -step)]
    return path(zones, painter.colour("zone")) + path(grid, "none", painter.colour("grid"), painter.pen * 0.4)


def _zones(painter: Painter) -> str:
    """The front of each zone, which shows through the scenery."""
    field, pen = painter.field, painter.pen
    width, depth, zone = field.width * INCH, field.depth * INCH, field.deployment * INCH
    if width >= depth:
        fronts = [f"M0 {y}H{width}" for y in (zone, depth - zone)]
    else:
        fronts = [f"M{x} 0V{depth}" for x in (zone, width - zone)]
    return path(fronts, "none", painter.colour("front"), pen, stroke_dasharray=f"{pen * 8:.0f} {pen * 5:.0f}")


def _zone_names(painter: Painter, theme: Theme, size: float, name: str) -> str:
    field, face = painter.field, Face(theme.fonts.label, italic=True)
    far = complex(field.width, field.depth) * INCH
    places = (((size / 2, size * 1.1), 0), ((far.real - size / 2, far.imag - size / 2), 1))
    colour, halo = painter.colour("front"), painter.colour("zone")
    return "".join(text(name, at, face, size * 0.9, colour, align, halo) for at, align in places)


def _rulers(painter: Painter, theme: Theme, size: float, small: bool) -> str:
    """A mark for every inch along the south and west edges, drawn as the dashes of one broad line."""
    field, palette, face = painter.field, theme.palette, Face(theme.fonts.label)
    width, depth, step = field.width * INCH, field.depth * INCH, _step(field)
    parts = []
    for every, reach in ((1, size * 0.25), (step, size * 0.5)):
        edges = f"M-.5 {depth + reach / 2:.1f}H{width + 1}M{-reach / 2:.1f} {depth + 0.5}V-1"
        dashes = f"1 {every * INCH - 1}"
        parts.append(tag("path", d=edges, fill="none", stroke=palette.ink, stroke_width=reach, stroke_dasharray=dashes))
    every = step * (4 if small and max(field.width, field.depth) >= 48 else 2)
    for inch in range(0, field.width + 1, every):
        parts.append(text(str(inch), (inch * INCH, depth + size * 1.4), face, size, palette.muted, 0.5))
    for inch in range(every, field.depth + 1, every):
        parts.append(text(str(inch), (-size * 0.65, depth - inch * INCH + size * 0.28), face, size, palette.muted, 1))
    return "".join(parts)


def _north(top: complex, size: float, theme: Theme, letter: str) -> str:
    arrow = straight([top + point * size for point in (0, 0.42 + 1.6j, 1.2j, -0.42 + 1.6j)], closed=True)
    face, ink = Face(theme.fonts.label, bold=True), theme.palette.ink
    return path([arrow], ink) + text(letter, (top.real, top.imag + size * 2.55), face, size, ink, 0.5)


def _markers(painter: Painter, theme: Theme, size: float) -> str:
    """Each piece's number: on an area's rim, or along a line where it hides no crossing and no other number."""
    field, radius = painter.field, size * 0.66
    busy = [painter.place(way.at) for piece in field.scenery for way in piece.ways]
    busy += [painter.place(piece.points[-1]) for piece in field.scenery if len(piece.points) > 1]
    places: list[complex] = []
    for piece in field.scenery:
        line = [painter.place(spot) for spot in piece.points]
        if len(line) == 1:
            reach = heading(piece.angle) * (piece.length * INCH / 2 - radius * 0.6) * (piece.length > 4)
            options = [line[0] - reach, line[0] + reach]
        else:
            options = [a + (b - a) * share for a, b in pairwise(line) for share in (0.5, 0.75)]
        inset = radius * 1.3
        east, south = field.width * INCH - inset, field.depth * INCH - inset
        options = [complex(min(max(at.real, inset), east), min(max(at.imag, inset), south)) for at in options]
        clear = (at for at in options if all(abs(at - other) > radius + 4 * INCH for other in busy))
        places.append(next(clear, options[0]))
        busy.append(places[-1])
    face, palette = Face(theme.fonts.label, bold=True), theme.palette
    discs = path([f"M{xy(at)}h.1" for at in places], "none", palette.paper, radius * 2 + painter.pen * 1.5)
    discs += path([circle((round(at.real), round(at.imag)), radius) for at in places], painter.colour("marker"))
    return discs + "".join(
        text(
            str(number),
            (round(at.real), round(at.imag) + size * 0.25),
            face,
            size if number < 10 else size * 0.85,
            palette.paper,
            0.5,
        )
        for number, at in enumerate(places, 1)
    )


def battlefield_sheet(battlefield: Battlefield, reference: Reference, theme: Theme, label: str) -> Drawing:
    """A drawing that stands alone: title, plan and key. It is as tall as its key needs."""
    plan, palette, inner = draw_battlefield(battlefield, reference, theme, label), theme.palette, SHEET - 2 * MARGIN
    display, body, bold = Face(theme.fonts.display, bold=True), Face(theme.fonts.label), Face(theme.fonts.label, True)
    size = min(26, inner / display.width(plan.title, 1))
    scale = min(inner / plan.width, TALLEST_PLAN / plan.height)
    move = f"translate({(SHEET - plan.width * scale) / 2:.1f} 70)scale({scale:.4f})"
    parts = [text(plan.title, (SHEET / 2, 52), display, size, palette.accent, 0.5), tag("g", plan.body, transform=move)]
    y = 76 + plan.height * scale

    def write(words: str, x: float, face: Face, colour: str) -> None:
        nonlocal y
        for row in _wrapped(words, face, 13, SHEET - MARGIN - x):
            y += 16
            parts.append(text(row, (x, y), face, 13, colour))

    write(battlefield_notes(battlefield, reference), MARGIN, Face(theme.fonts.label, italic=True), palette.muted)
    for line in battlefield_key(battlefield, reference):
        y += 9
        parts.append(path([f"M{MARGIN} {y:.0f}h{inner}"], "none", palette.rule, 0.6))
        name_size = min(13, 150 / max(1, bold.width(line.name, 1)))
        parts.append(text(line.marker, (MARGIN + 14, y + 16), bold, 13, palette.accent, 1))
        parts.append(text(line.name, (MARGIN + 24, y + 16), bold, name_size, palette.ink))
        write(f"{line.size}; {line.position}.", MARGIN + 182, body, palette.muted)
        write(line.rules, MARGIN + 182, body, palette.ink)
    height = round(y + MARGIN)
    return Drawing(SHEET, height, path([f"M0 0H{SHEET}V{height}H0Z"], palette.paper) + "".join(parts), plan.title)


def _wrapped(words: str, face: Face, size: float, most: float) -> Iterator[str]:
    row = ""
    for word in words.split(" "):
        if row and face.width(f"{row} {word}", size) > most:
            yield row
            row = ""
        row = f"{row} {word}" if row else word
    yield row
