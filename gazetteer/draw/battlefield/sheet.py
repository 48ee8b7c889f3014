"""A battlefield on a page of its own, with its title and key."""

from collections.abc import Iterator

from gazetteer.draw.battlefield.key import battlefield_key, battlefield_notes
from gazetteer.draw.battlefield.picture import draw_battlefield
from gazetteer.draw.fonts import Face
from gazetteer.draw.svg import Drawing, path, tag, text
from gazetteer.draw.theme import Theme
from gazetteer.model.battlefield import Battlefield
from gazetteer.model.edition import Reference

SHEET, MARGIN, TALLEST_PLAN = 800, 30, 560


def battlefield_sheet(battlefield: Battlefield, reference: Reference, theme: Theme, label: str) -> Drawing:
    """A drawing that stands alone: title, plan and key. It is as tall as its key needs."""
    plan, palette, inner = draw_battlefield(battlefield, reference, theme, label), theme.palette, SHEET - 2 * MARGIN
    display, body, bold = Face(theme.fonts.display, bold=True), Face(theme.fonts.label), Face(theme.fonts.label, True)
    size = min(26, inner / display.width(plan.title, 1))
    scale = min(inner / plan.width, TALLEST_PLAN / plan.height)
    move = f"translate({(SHEET - plan.width * scale) / 2:.1f} 70)scale({scale:.4f})"
    parts = [text(plan.title, SHEET / 2 + 52j, display, size, palette.accent, 0.5), tag("g", plan.body, transform=move)]
    y = 76 + plan.height * scale

    def write(words: str, x: float, face: Face, colour: str) -> None:
        nonlocal y
        for row in _wrapped(words, face, 13, SHEET - MARGIN - x):
            y += 16
            parts.append(text(row, complex(x, y), face, 13, colour))

    write(battlefield_notes(battlefield, reference), MARGIN, Face(theme.fonts.label, italic=True), palette.muted)
    for line in battlefield_key(battlefield, reference):
        y += 9
        parts.append(path([f"M{MARGIN} {y:.0f}h{inner}"], "none", palette.rule, 0.6))
        name_size = min(13, 150 / max(1, bold.width(line.name, 1)))
        parts.append(text(line.marker, complex(MARGIN + 14, y + 16), bold, 13, palette.accent, 1))
        parts.append(text(line.name, complex(MARGIN + 24, y + 16), bold, name_size, palette.ink))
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
