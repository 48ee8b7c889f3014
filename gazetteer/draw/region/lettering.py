"""Placing words on a sheet, so that none touches another or leaves the sheet."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from gazetteer.draw import svg
from gazetteer.draw.fonts import Face
from gazetteer.draw.geometry import Box, BoxIndex
from gazetteer.draw.region.view import View
from gazetteer.model.geometry import heading

LEADING = 0.97
_PLAINLY_NEARER = 6
_SPACES_CLEAR = 4
"""A name with spaced letters keeps this many spaces clear at each end, so that no other seems part of it."""
_GREEK_CAPITALS = str.maketrans("ΆΈΉΊΌΎΏ", "ΑΕΗΙΟΥΩ")
"""A word in capitals drops its accent."""


@dataclass(frozen=True)
class Label:
    """Words on a sheet. `kind` is their style in the theme. `boxes` cover them: one a line, or several on a slant."""

    text: str
    kind: str
    boxes: tuple[Box, ...]
    markup: str

    def moved(self, by: complex) -> "Label":
        return replace(self, boxes=tuple(box.moved(by) for box in self.boxes), markup=svg.moved(self.markup, by))


@dataclass(frozen=True)
class TextStyle:
    """One style of type at one size. Its words are placed by the middle of their line."""

    kind: str
    face: Face
    size: float
    colour: str
    halo: str | None
    spacing: float
    capitals: bool

    @classmethod
    def of(cls, view: View, kind: str, size: float | None = None, halo: str | None = None) -> "TextStyle":
        style, spec = view.style, view.style.map.type[kind]
        size = math.ceil(max(size or view.type_size(kind), view.smallest_type) * 10) / 10
        colours = style.colour(spec.colour), halo and style.colour(halo)
        return cls(kind, style.face(kind), size, *colours, spec.spacing * size, spec.capitals)

    def writing(self, name: str) -> "TextStyle":
        """In one face for all the lines of a name."""
        return replace(self, face=self.face.writing(self._cased(name)))

    def _cased(self, words: str) -> str:
        return words.upper().translate(_GREEK_CAPITALS) if self.capitals else words

    def width(self, words: str) -> float:
        words = self._cased(words)
        return self.face.width(words, self.size) + self.spacing * (len(words) - 1)

    def cut(self, words: str, room: float) -> str:
        """The words, ended early if they would not fit."""
        if self.width(words) <= room:
            return words
        words = words[: int(room / self.size * 6)]
        while words and self.width(f"{words}…") > room:
            words = words[:-1]
        return f"{words.rstrip()}…"

    def box(self, words: str, at: complex) -> Box:
        return Box.at(at, self.width(words), self.size * 0.96)

    def write(self, words: str, at: complex) -> str:
        start = at + complex(-self.width(words) / 2, self.size * (0.32 if self.capitals else 0.26))
        markup = svg.text(self._cased(words), start, self.face, self.size, self.colour, halo=self.halo)
        return svg.tag("g", markup, letter_spacing=self.spacing) if self.spacing else markup

    def label(self, words: str, at: complex, align: float = 0.5) -> Label:
        """`align` is 0 to start at `at`, and 1 to end there."""
        at += (0.5 - align) * self.width(words)
        return Label(words, self.kind, (self.box(words, at),), self.write(words, at))


@dataclass(frozen=True)
class Placement:
    """One way to set a name: lines with their middles. One line may be turned by `angle`, in radians."""

    font: TextStyle
    lines: tuple[tuple[str, complex], ...]
    angle: float = 0

    @classmethod
    def stacked(cls, font: TextStyle, lines: Sequence[str], middle: complex) -> "Placement":
        pitch, above = font.size * LEADING * 1j, (len(lines) - 1) / 2
        return cls(font, tuple((line, middle + pitch * (n - above)) for n, line in enumerate(lines)))

    def boxes(self) -> tuple[Box, ...]:
        if not self.angle:
            return tuple(self.font.box(words, at) for words, at in self.lines)
        (words, at), way = self.lines[0], heading(self.angle)
        cos, sin = way.real, way.imag
        width, height = self.font.width(words), self.font.size * 0.9
        count = math.ceil(width / height * 1.5)
        step = width / count
        size = step * abs(cos) + height * abs(sin), step * abs(sin) + height * abs(cos)
        along = ((n + 0.5) * step - width / 2 for n in range(count))
        return tuple(Box.at(at + way * far, *size) for far in along)

    def label(self, haloed: bool) -> Label:
        font = self.font if haloed else replace(self.font, halo=None)
        markup = "".join(font.write(words, at) for words, at in self.lines)
        if self.angle:
            turn = f"translate({svg.xy(self.lines[0][1])}) rotate({math.degrees(self.angle):.1f})"
            markup = svg.tag("g", font.write(self.lines[0][0], 0), transform=turn)
        return Label(" ".join(words for words, _ in self.lines), self.font.kind, self.boxes(), markup)


def breaks(words: str, most: int = 2) -> Iterator[tuple[str, ...]]:
    """The words on one line, then on two of even length, and so on."""
    yield (words,)
    parts = words.split(" ")
    for count in range(2, min(most, len(parts)) + 1):
        lines: list[str] = []
        rest = parts
        for left in range(count, 1, -1):
            share = len(" ".join(rest)) / left
            cut = min((abs(len(" ".join(rest[:n])) - share), n) for n in range(1, len(rest) - left + 2))[1]
            lines, rest = [*lines, " ".join(rest[:cut])], rest[cut:]
        yield (*lines, " ".join(rest))


class LabelLayout:
    """The labels placed on a sheet so far, the room that is `taken`, and the markup of the `symbols` beside them.

    `crossed` counts the lines that run under a box. A label avoids those, and gets a halo if it cannot. With no
    `crossed`, every label gets one. Halos are kept few because each doubles the cost of drawing a word.
    """

    def __init__(self, box: Box, crossed: Callable[[Box], int] | None) -> None:
        self.box, self.crossed, self.symbols = box.grown(-2), crossed, ""
        self.labels: list[Label] = []
        self.taken: BoxIndex[Box] = BoxIndex()
        self._symbol_boxes: BoxIndex[Box] = BoxIndex()

    def reserve_symbol(self, box: Box) -> None:
        self.reserve(box)
        self._symbol_boxes.add(box, box)

    def is_nearest(self, words: Box, own: Box) -> bool:
        """Whether some words are plainly nearer to their `own` symbol than to any other, by their edges and middle."""
        middle, reach = Box.at(words.centre), words.gap(own) + _PLAINLY_NEARER
        others = (box for box in self._symbol_boxes.meeting(words.grown(reach + words.width / 2)) if box != own)
        return all(words.gap(box) > reach and middle.gap(box) > middle.gap(own) for box in others)

    def reserve(self, box: Box) -> None:
        self.taken.add(box, box)

    def add(self, label: Label) -> None:
        self.labels.append(label)
        for box in label.boxes:
            self.reserve(box.grown(1))

    def place(
        self, placements: Iterable[Placement], tries: int, *, always_haloed: bool = False, beside: Box | None = None
    ) -> bool:
        """Of the first few placements that fit, take the one that is least crossed. False if none fits.

        A name `beside` a symbol fits only where that symbol is the nearest.
        """
        found: list[tuple[int, int, bool, Placement]] = []
        for placement in placements:
            boxes = placement.boxes()
            clear = placement.font.spacing * _SPACES_CLEAR
            wider = (Box.at(box.centre, box.width + 2 * clear, box.height) for box in boxes)
            if all(map(self.box.holds, boxes)) and not any(map(self.taken.meeting, wider)):
                if beside and not self.is_nearest(Box.around(at for box in boxes for at in box.corners), beside):
                    continue
                covered = sum(map(self.crossed, boxes)) if self.crossed else 0
                found.append((covered + 2 * len(found), len(found), bool(covered) or not self.crossed, placement))
                if not covered or len(found) == tries:
                    break
        if found:
            _, _, haloed, placement = min(found)
            self.add(placement.label(haloed or always_haloed))
        return bool(found)
