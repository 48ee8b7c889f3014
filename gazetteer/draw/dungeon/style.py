"""A theme's `dungeon.yaml`."""

from dataclasses import dataclass
from typing import Literal

from gazetteer.draw.symbols import Pen, Symbol, SymbolLines, read_symbol
from gazetteer.draw.theme import Colour, Theme


@dataclass(frozen=True)
class Colours:
    floor: Colour
    rock: Colour
    wall: Colour
    hatching: Colour
    shadow: Colour
    grid: Colour
    furniture: Colour
    wood: Colour
    water: Colour
    ripple: Colour
    depths: Colour
    number: Colour
    secret: Colour


@dataclass(frozen=True)
class Furniture:
    symbol: SymbolLines
    fit: Literal["each", "wall", "loose", "once", "long"] = "each"


@dataclass(frozen=True)
class DungeonStyle:
    colours: Colours
    signs: dict[str, SymbolLines]
    furniture: dict[str, Furniture]

    def pen(self, secret: bool = False) -> Pen:
        colours = self.colours
        return Pen(colours.secret if secret else colours.wall, colours.furniture, colours.wood, colours.water, 1.6, 0.3)

    def sign(self, name: str) -> Symbol:
        return read_symbol(self.signs[name])


def dungeon_style(theme: Theme) -> DungeonStyle:
    return theme.read("dungeon.yaml", DungeonStyle)
