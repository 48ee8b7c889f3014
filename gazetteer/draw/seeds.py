"""One sheet of small maps, each with its seed and a few lines. Lengths are in tenths of a millimetre."""

import math
from collections.abc import Sequence

from gazetteer.draw import svg
from gazetteer.draw.fonts import Face
from gazetteer.draw.geometry import Box
from gazetteer.draw.region import RegionMap
from gazetteer.draw.svg import Drawing
from gazetteer.draw.theme import Theme
from gazetteer.model.candidates import Candidate
from gazetteer.model.text import fill
from gazetteer.model.typed_text import tidy

_SHEET = 1900, 2770
_HEADING, _MARGIN, _NARROWEST = 150, 30, 1500
_GAP = 0.07
"""Between two cards, as a share of a card's width."""
_TYPE = 0.056
"""The size of a card's type, likewise."""
_LEADING = 1.22
_LEAST_SHRINK = 0.8


def seeds_sheet(candidates: Sequence[Candidate], command: str, theme: Theme) -> Drawing:
    """Upright or on its side, whichever gives the larger maps. `command` prints the book of a chosen seed."""
    words, (across, down) = candidates[0].edition.reference.words["seeds"], candidates[0].edition.grid.extent
    lines = 2 + max(len(each.motifs) + len(each.places) for each in candidates)
    tallness = down / across + _TYPE * (_LEADING * lines + 0.9)
    widths = {
        columns: max(_card_width(sheet, columns, len(candidates), tallness) for sheet in (_SHEET, _SHEET[::-1]))
        for columns in range(1, len(candidates) + 1)
    }
    columns = max(widths, key=widths.__getitem__)
    card = widths[columns]
    rows = math.ceil(len(candidates) / columns)
    pitch = card * complex(1 + _GAP, tallness + _GAP)
    width = max(columns * pitch.real - card * _GAP, _NARROWEST)
    height = _HEADING + rows * pitch.imag - card * _GAP
    ink, fonts = theme.palette, theme.fonts
    body = svg.path([Box(0, 0, width, height).outline()], ink.paper)
    body += svg.text(words["title"], 56j, Face(fonts.display), 66, ink.ink)
    body += _fitted(fill(words["next"], command=command), 106j, Face(fonts.label), 30, ink.muted, width)
    for number, candidate in enumerate(candidates):
        row, column = divmod(number, columns)
        body += svg.moved(_card(candidate, theme, card), complex(column * pitch.real, _HEADING + row * pitch.imag))
    return Drawing(round(width), round(height), body, words["title"]).matted(_MARGIN, ink.paper)


def _card_width(sheet: tuple[int, ...], columns: int, count: int, tallness: float) -> float:
    rows = math.ceil(count / columns)
    return min(sheet[0] / (columns * (1 + _GAP) - _GAP), (sheet[1] - _HEADING) / (rows * (tallness + _GAP) - _GAP))


def _card(candidate: Candidate, theme: Theme, width: float) -> str:
    ink, fonts, size, words = theme.palette, theme.fonts, width * _TYPE, candidate.edition.reference.words["seeds"]
    picture = RegionMap(candidate.edition, theme).thumbnail(width / 10, [place.hex for place in candidate.places])
    scale = width / picture.width
    foot = picture.height * scale
    markup = svg.tag("g", picture.body, transform=f"scale({scale:.5f})")
    markup += svg.path([Box(0, 0, width, foot).outline()], stroke=ink.ink, width=size / 10)
    markup += _seed_tab(candidate.seed, theme, width)

    plain, bold = Face(fonts.label), Face(fonts.body, bold=True)
    y = foot + size * 1.5
    markup += _fitted(candidate.title, y * 1j, bold, size * 1.2, ink.ink, width)
    notes = [(motif, Face(fonts.body, italic=True), ink.accent) for motif in candidate.motifs]
    for note, face, colour in (*notes, (", ".join(candidate.terrains).capitalize(), plain, ink.muted)):
        y += size * _LEADING
        markup += _fitted(note, y * 1j, face, size, colour, width)
    for place in candidate.places:
        y += size * _LEADING
        figures = fill(words["place"], size=place.size, population=f"{place.population:,}")
        markup += _fitted(place.name, y * 1j, plain, size, ink.ink, width - plain.width(figures, size) - size / 2)
        markup += svg.text(figures, complex(width, y), plain, size, ink.muted, align=1)
    return markup


def _seed_tab(seed: str, theme: Theme, width: float) -> str:
    """In the map's top left corner."""
    face, size = Face(theme.fonts.label, bold=True), width * _TYPE * 1.25
    room = min(face.width(seed, size), width - size)
    tab = svg.path([Box(0, 0, room + size * 0.8, size * 1.3).outline()], theme.palette.accent)
    return tab + _fitted(seed, size * (0.4 + 0.92j), face, size, theme.palette.paper, room)


def _fitted(words: str, at: complex, face: Face, size: float, colour: str, room: float) -> str:
    """A line that is too long is set a little smaller, and then cut short."""
    words = tidy(words)
    size *= max(_LEAST_SHRINK, min(1, room / max(face.width(words, size), 1)))
    while len(words) > 1 and face.width(words, size) > room + 1:
        words = words[:-2] + "…"
    return svg.text(words, at, face, size, colour)
