"""The drawing of a battlefield to scale, with its zones, rulers and numbers."""

from itertools import pairwise

from gazetteer.dice import Dice
from gazetteer.draw import svg
from gazetteer.draw.battlefield.outlines import INCH
from gazetteer.draw.battlefield.scenery import SceneryPainter
from gazetteer.draw.fonts import Face
from gazetteer.draw.svg import Drawing, circle, path, tag, text
from gazetteer.draw.theme import Theme
from gazetteer.model.battlefield import Battlefield
from gazetteer.model.edition import Reference
from gazetteer.model.geometry import clamp, toward
from gazetteer.model.text import fill


def draw_battlefield(
    battlefield: Battlefield, reference: Reference, theme: Theme, label: str, *, small: bool = False
) -> Drawing:
    """`label` titles it and seeds its uneven outlines. A `small` plan has heavier lines and fewer, larger figures."""
    width, depth = battlefield.width * INCH, battlefield.depth * INCH
    zoom = max(width, depth * 1.2) / 720
    size, pen = (21 if small else 13) * zoom, (1.7 if small else 1.2) * zoom**0.5
    painter = SceneryPainter(battlefield, reference.scenery, theme, Dice("battlefield", label), pen)
    words, frame = reference.words["battlefield"], f"M0 0H{width}V{depth}H0Z"
    body = [
        path([frame], painter.colour("ground")),
        _ground(painter),
        svg.clipped(painter.scenery(), frame),
        _zones(painter),
        path([frame], "none", theme.palette.ink, pen * 1.3),
        _rulers(painter, theme, size, small),
        _north(complex(width + size * 0.95, 0), size, theme, words["north"]),
        _markers(painter, theme, size),
    ]
    if not small:
        body.append(_zone_names(painter, theme, size, words["zone"]))
    left, top = round(size * 2.1), round(size * 0.6)
    moved = svg.moved("".join(body), complex(left, top))
    title = fill(words["title"], label=label) if label else words["untitled"]
    return Drawing(width + left + round(size * 1.7), depth + top + round(size * 1.7), moved, title)


def _step(field: Battlefield) -> int:
    """Inches between grid lines."""
    return 6 if max(field.width, field.depth) <= 96 else 12


def _ground(painter: SceneryPainter) -> str:
    """Tinted deployment zones under a quiet grid."""
    field = painter.field
    width, depth, zone, step = field.width * INCH, field.depth * INCH, field.deployment * INCH, _step(field) * INCH
    if width >= depth:
        zones = [f"M0 {y}h{width}v{zone}H0Z" for y in (0, depth - zone)]
    else:
        zones = [f"M{x} 0h{zone}V{depth}H{x}Z" for x in (0, width - zone)]
    grid = [f"M{x} 0V{depth}" for x in range(step, width, step)] + [f"M0 {y}H{width}" for y in range(depth, 0, -step)]
    return path(zones, painter.colour("zone")) + path(grid, "none", painter.colour("grid"), painter.pen * 0.4)


def _zones(painter: SceneryPainter) -> str:
    """The front of each zone, which shows through the scenery."""
    field, pen = painter.field, painter.pen
    width, depth, zone = field.width * INCH, field.depth * INCH, field.deployment * INCH
    if width >= depth:
        fronts = [f"M0 {y}H{width}" for y in (zone, depth - zone)]
    else:
        fronts = [f"M{x} 0V{depth}" for x in (zone, width - zone)]
    return path(fronts, "none", painter.colour("front"), pen, stroke_dasharray=f"{pen * 8:.0f} {pen * 5:.0f}")


def _zone_names(painter: SceneryPainter, theme: Theme, size: float, name: str) -> str:
    field, face = painter.field, Face(theme.fonts.label, italic=True)
    far = complex(field.width, field.depth) * INCH
    places = ((size * (0.5 + 1.1j), 0), (far - size * (0.5 + 0.5j), 1))
    colour, halo = painter.colour("front"), painter.colour("zone")
    return "".join(text(name, at, face, size * 0.9, colour, align, halo) for at, align in places)


def _rulers(painter: SceneryPainter, theme: Theme, size: float, small: bool) -> str:
    """A tick for every inch along the south and west edges, drawn as the dashes of one broad line."""
    field, palette, face = painter.field, theme.palette, Face(theme.fonts.label)
    width, depth, step = field.width * INCH, field.depth * INCH, _step(field)
    parts = []
    for every, reach in ((1, size * 0.25), (step, size * 0.5)):
        edges = f"M-.5 {depth + reach / 2:.1f}H{width + 1}M{-reach / 2:.1f} {depth + 0.5}V-1"
        dashes = f"1 {every * INCH - 1}"
        parts.append(tag("path", d=edges, fill="none", stroke=palette.ink, stroke_width=reach, stroke_dasharray=dashes))
    every = step * (4 if small and max(field.width, field.depth) >= 48 else 2)
    for inch in range(0, field.width + 1, every):
        parts.append(text(str(inch), complex(inch * INCH, depth + size * 1.4), face, size, palette.muted, 0.5))
    for inch in range(every, field.depth + 1, every):
        parts.append(
            text(str(inch), complex(-size * 0.65, depth - inch * INCH + size * 0.28), face, size, palette.muted, 1)
        )
    return "".join(parts)


def _north(top: complex, size: float, theme: Theme, letter: str) -> str:
    arrow = svg.line([top + point * size for point in (0, 0.42 + 1.6j, 1.2j, -0.42 + 1.6j)], closed=True)
    face, ink = Face(theme.fonts.label, bold=True), theme.palette.ink
    return path([arrow], ink) + text(letter, top + size * 2.55j, face, size, ink, 0.5)


def _markers(painter: SceneryPainter, theme: Theme, size: float) -> str:
    """Each piece's number: on an area's rim, or along a line where it hides no crossing and no other number."""
    field, radius = painter.field, size * 0.66
    busy = [painter.place(way.at) for piece in field.scenery for way in piece.ways]
    busy += [painter.place(piece.points[-1]) for piece in field.scenery if len(piece.points) > 1]
    places: list[complex] = []
    for piece in field.scenery:
        line = [painter.place(spot) for spot in piece.points]
        if len(line) == 1:
            reach = toward(piece.angle) * (piece.length * INCH / 2 - radius * 0.6) * (piece.length > 4)
            options = [line[0] - reach, line[0] + reach]
        else:
            options = [a + (b - a) * share for a, b in pairwise(line) for share in (0.5, 0.75)]
        inset = radius * 1.3 * (1 + 1j)
        options = [clamp(at, inset, complex(field.width, field.depth) * INCH - inset) for at in options]
        clear = (at for at in options if all(abs(at - other) > radius + 4 * INCH for other in busy))
        places.append(next(clear, options[0]))
        busy.append(places[-1])
    face, palette = Face(theme.fonts.label, bold=True), theme.palette
    discs = path([f"M{svg.xy(at)}h.1" for at in places], "none", palette.paper, radius * 2 + painter.pen * 1.5)
    discs += path([circle(at, radius) for at in places], painter.colour("marker"))
    return discs + "".join(
        text(str(number), at + size * 0.25j, face, size if number < 10 else size * 0.85, palette.paper, 0.5)
        for number, at in enumerate(places, 1)
    )
