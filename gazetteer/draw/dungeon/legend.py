"""What stands under a map: north, the scale, and the meaning of its signs. They are set in rows, like words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gazetteer.draw import svg
from gazetteer.draw.dungeon.plan import SQUARE
from gazetteer.draw.dungeon.style import dungeon_style
from gazetteer.draw.fonts import Face
from gazetteer.draw.geometry import Box
from gazetteer.draw.symbols import Stamp, draw_stamps
from gazetteer.draw.theme import Theme
from gazetteer.model.squares import FEET
from gazetteer.model.text import fill

_ROW, _TYPE, _GAP, _SPACE = 0.95 * SQUARE, 22, 26, 8
_SCALE = 3
"""Squares in the scale bar."""


@dataclass(frozen=True)
class _Item:
    name: str
    words: str
    sign_width: float
    width: float


class Legend:
    """`signs` are named as in the theme, and in `words` with `sign_` before them."""

    def __init__(self, signs: Sequence[str], width: float, theme: Theme, words: Mapping[str, str]) -> None:
        self._style, self._theme, self._face = dungeon_style(theme), theme, Face(theme.fonts.label)
        self._rows: list[list[_Item]] = [[]]
        for name in ("north", "scale", *signs):
            label = fill(words[f"sign_{name.replace('-', '_')}"], feet=_SCALE * FEET)
            sign_width = _SCALE * SQUARE if name == "scale" else self._style.sign(name).width
            item = _Item(name, label, sign_width, sign_width + _SPACE + self._face.width(label, _TYPE))
            if self._rows[-1] and _width([*self._rows[-1], item]) > width:
                self._rows.append([])
            self._rows[-1].append(item)
        self.height = len(self._rows) * _ROW + _SPACE

    def draw(self, top_middle: complex) -> str:
        style, markup, stamps = self._style, "", []
        for number, row in enumerate(self._rows):
            at = top_middle + complex(-_width(row) / 2, (number + 0.6) * _ROW)
            for item in row:
                if item.name == "scale":
                    markup += self._bar(at)
                else:
                    pen = style.pen(item.name in ("secret", "trap"))
                    stamps.append(Stamp(style.sign(item.name), at + item.sign_width / 2, pen))
                baseline = at + complex(item.sign_width + _SPACE, _TYPE * 0.28)
                markup += svg.text(item.words, baseline, self._face, _TYPE, self._theme.palette.ink)
                at += item.width + _GAP
        return markup + draw_stamps(stamps)

    def _bar(self, start: complex) -> str:
        colours = self._style.colours
        boxes = [Box.at(start + (n + 0.5) * SQUARE, SQUARE, 7).outline() for n in range(_SCALE)]
        return svg.path(boxes[::2], colours.wall, colours.wall, 1.4) + svg.path(
            boxes[1::2], colours.floor, colours.wall, 1.4
        )


def _width(row: Sequence[_Item]) -> float:
    return sum(item.width + _GAP for item in row) - _GAP
