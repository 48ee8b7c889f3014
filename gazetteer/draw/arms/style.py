"""A theme's `arms.yaml`, and its charges as shapes."""

import math
import re
from dataclasses import dataclass, field
from typing import Annotated

import shapely
from pydantic import AfterValidator, Field
from shapely.geometry.base import BaseGeometry

from gazetteer.draw.geometry import linestrings, polygon
from gazetteer.draw.theme import Colour, Theme
from gazetteer.model.arms import Tincture
from gazetteer.model.geometry import between, heading

_NUMBERS = {"M": 2, "L": 2, "Q": 4, "O": 3, "Z": 0}


def _lines_in(path: str) -> list[list[complex]]:
    lines: list[list[complex]] = []
    for letter, written in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
        numbers = [float(number) for number in written.split()]
        if len(numbers) != _NUMBERS.get(letter) or (not lines and letter not in "MO"):
            raise ValueError(
                f"'{letter}{written.strip()}' cannot be drawn. Use M x y, L x y, Q x y x y, O x y r and Z."
            )
        points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=False)]
        if letter == "M":
            lines.append(points)
        elif letter == "O":
            lines.append([points[0] + numbers[2] * heading(n * math.tau / 24) for n in range(25)])
        elif letter == "Q":
            start, (pull, end) = lines[-1][-1], points
            lines[-1] += [between(between(start, pull, n / 6), between(pull, end, n / 6), n / 6) for n in range(1, 7)]
        else:
            lines[-1] += points or lines[-1][:1]
    return lines


def _checked(path: str) -> str:
    _lines_in(path)
    return path


PathData = Annotated[str, AfterValidator(_checked)]


@dataclass(frozen=True)
class Charge:
    """The parchment theme's file explains each field."""

    body: PathData = ""
    bars: dict[float, PathData] = field(default_factory=dict)
    gaps: PathData = ""
    dark: PathData = ""
    lines: PathData = ""
    mirror: bool = False
    turns: Annotated[int, Field(ge=1, le=24)] = 1

    def repeated(self, path: str) -> list[list[complex]]:
        lines = _lines_in(path)
        lines += [[-at.conjugate() for at in line] for line in lines if self.mirror]
        return [[at * heading(math.tau * n / self.turns) for at in line] for n in range(self.turns) for line in lines]

    def filled(self, path: str) -> BaseGeometry:
        return shapely.union_all([polygon(line).buffer(0.05, 1) for line in self.repeated(path) if len(line) > 3])

    def outline(self) -> BaseGeometry:
        bars = (linestrings(self.repeated(path)).buffer(width / 2, 3) for width, path in self.bars.items())
        return shapely.union_all([self.filled(self.body), *bars]).difference(self.filled(self.gaps))


@dataclass(frozen=True)
class ArmsStyle:
    hatched: bool
    line: Colour
    tinctures: dict[Tincture, Colour]
    charges: dict[str, Charge]


def arms_style(theme: Theme) -> ArmsStyle:
    return theme.read("arms.yaml", ArmsStyle)
