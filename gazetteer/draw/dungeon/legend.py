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

LEGEND_TYPE = 22
_ROW, _GAP, _SPACE = 0.85 * SQUARE, 18, 6
_SCALE = 3
"""Squares in the scale bar."""


@dataclass(frozen=True)
class _Item:
    name: str
    words: str
    sign_width: float
    width: float


class Legend:
    """`signs` are named as in the theme, and in `words` with `sign_` before them.

    All but the length of the scale bar is enlarged by `zoom`.
    """

    def __init__(self, signs: Sequence[str], width: float, theme: Theme, words: Mapping[str, str], zoom: float) -> None:
        self._zoom = zoom
        self._style, self._theme, self._face = dungeon_style(theme), theme, Face(theme.fonts.label)
        self._rows: list[list[_Item]] = [[]]
        for name in ("north", "scale", *signs):
            label = fill(words[f"sign_{name.replace('-', '_')}"], feet=_SCALE * FEET)
            sign_width = _SCALE * SQUARE / zoom if name == "scale" else self._style.sign(name).width
            item = _Item(name, label, sign_width, sign_width + _SPACE + self._face.width(label, LEGEND_TYPE))
            if self._rows[-1] and _width([*self._rows[-1], item]) * zoom > width:
                self._rows.append([])
            self._rows[-1].append(item)
        self.height = (len(self._rows) * _ROW + _SPACE / 2) * zoom

    def draw(self, top_middle: complex) -> str:
        style, markup, stamps = self._style, "", []
        for number, row in enumerate(self._rows):
            at = complex(-_width(row) / 2, (number + 0.6) * _ROW)
            for item in row:
                if item.name == "scale":
                    markup += self._bar(at)
                else:
                    pen = style.pen(item.name in ("secret", "trap"))
                    stamps.append(Stamp(style.sign(item.name), at + item.sign_width / 2, pen))
                baseline = at + complex(item.sign_width + _SPACE, LEGEND_TYPE * 0.28)
                markup += svg.text(item.words, baseline, self._face, LEGEND_TYPE, self._theme.palette.ink)
                at += item.width + _GAP
        placed = f"translate({svg.xy(top_middle)}) scale({self._zoom:g})"
        return svg.tag("g", markup + draw_stamps(stamps), transform=placed)

    def _bar(self, start: complex) -> str:
        colours, square = self._style.colours, SQUARE / self._zoom
        boxes = [Box.at(start + (n + 0.5) * square, square, 7).outline() for n in range(_SCALE)]
        return svg.path(boxes[::2], colours.wall, colours.wall, 1.4) + svg.path(
            boxes[1::2], colours.floor, colours.wall, 1.4
        )


def _width(row: Sequence[_Item]) -> float:
    return sum(item.width + _GAP for item in row) - _GAP
