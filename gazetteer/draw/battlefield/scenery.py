"""Scenery as SVG, in the looks of a theme's `battlefield.yaml`."""

import cmath
import math
from collections.abc import Sequence

from gazetteer.dice import Dice
from gazetteer.draw import svg
from gazetteer.draw.battlefield import outlines
from gazetteer.draw.battlefield.outlines import INCH
from gazetteer.draw.battlefield.style import BattlefieldStyle, SceneryLook
from gazetteer.draw.svg import path
from gazetteer.draw.theme import Theme
from gazetteer.model.battlefield import Battlefield, Piece, Scenery, TablePoint, Way
from gazetteer.model.geometry import Line, toward, unit

_LONE_SYMBOL_WIDTH = 100
"""The width of piece for which a theme draws a symbol that stands alone in the middle."""


class SceneryPainter:
    """Draws one table's pieces. `pen` is the width of an ordinary line."""

    def __init__(self, field: Battlefield, kinds: dict[str, Scenery], theme: Theme, dice: Dice, pen: float) -> None:
        self.field, self.kinds, self.dice, self.pen = field, kinds, dice, pen
        self.style = theme.read("battlefield.yaml", BattlefieldStyle)
        self.colour = self.style.colour

    def place(self, spot: TablePoint) -> complex:
        return complex(spot[0], self.field.depth - spot[1]) * INCH

    def scenery(self) -> str:
        """Roads, then water, then the rest, with the ways through on top."""
        pieces = self.field.scenery
        return "".join(
            [
                self._roads([piece for piece in pieces if piece.shape == "road"]),
                self._waters([piece for piece in pieces if piece.shape in ("river", "shore")]),
                *(self._area(piece) for piece in pieces if piece.shape in ("area", "section")),
                *(self._way(way, piece) for piece in pieces for way in piece.ways),
            ]
        )

    def _look(self, piece: Piece) -> SceneryLook:
        """A stored table may outlive its pack, and a pack may name a look that the theme lacks."""
        kind = self.kinds.get(piece.kind)
        return self.style.looks.get(kind.look if kind else "") or self.style.looks["plain"]

    def _run(self, piece: Piece) -> list[complex]:
        """A river's or road's line, carried on past the table's edge so that its end is cut square."""
        line = [self.place(spot) for spot in piece.points]
        for end, before, at in ((0, 1, 0), (-1, -2, len(line) + 1)):
            x, y = piece.points[end]
            if x in (0, self.field.width) or y in (0, self.field.depth):
                step = line[end] - line[before]
                line.insert(at, line[end] + unit(step) * piece.width * INCH)
        return line

    def _roads(self, roads: Sequence[Piece]) -> str:
        """All the verges go down before any surface, so that junctions are open."""
        lines = [([outlines.bent(self._run(road))], road.width * INCH, self._look(road)) for road in roads]
        verges = [path(data, "none", self.colour(look.line), width) for data, width, look in lines]
        tops = [path(data, "none", self.colour(look.fill), width - 1.6 * self.pen) for data, width, look in lines]
        return "".join(verges + tops)

    def _waters(self, waters: Sequence[Piece]) -> str:
        """All the banks go down before any water, so that rivers open into each other and the shore."""
        banks, fills, size = [], [], complex(self.field.width, self.field.depth) * INCH
        for piece in waters:
            look, width = self._look(piece), piece.width * INCH
            if piece.shape == "shore":
                outline, places = outlines.waterline(
                    self.dice, [self.place(spot) for spot in piece.points], width, size
                )
            else:
                line = self._run(piece)
                if line[-1] == self.place(piece.points[-1]):
                    line.append(line[-1] + unit(line[-1] - line[-2]) * INCH / 2)
                places = outlines.along_legs(line, 5.5 * INCH)
                outline = outlines.ribbon(self.dice, places, width, 0.22)
            data = [outlines.rounded(outline)]
            banks.append(path(data, "none", self.colour(look.line), 2.2 * self.pen))
            fills.append(path(data, self.colour(look.fill)) + self._symbols(look, places[1:-1]))
        return "".join(banks + fills)

    def _area(self, piece: Piece) -> str:
        dice, look, centre, along = self.dice, self._look(piece), self.place(piece.points[0]), toward(piece.angle)
        length, width = piece.length * INCH, piece.width * INCH
        rough = 0.3 if look.edge == "jagged" else 0.2 if look.arrange == "scatter" else 0.04
        if piece.shape == "section":
            sway, reach = dice.pick((-1, 1)) * (length - width) / 20, math.sqrt(max(length**2 - width**2, INCH)) / 2
            places: Line = [
                centre + along * complex(reach * n / 3, sway * math.sin(n * math.pi / 3)) for n in range(-3, 4)
            ]
            outline, places = outlines.ribbon(dice, places, width, 0.6 if look.edge == "jagged" else 0.1), places[1:-1]
        else:
            count, inset = (piece.length + 8, INCH * 0.6) if look.edge == "leafy" else (12, 0)
            outline = outlines.rough_oval(
                dice, centre, along, length - inset, width - inset, count, rough / (1 + inset / 4)
            )
            places = self._symbol_points(look, centre, along, length, width)
        trace = {"round": outlines.rounded, "leafy": outlines.leafy, "jagged": outlines.jagged}
        shares = (1 - n / (look.contours + 1.2) for n in range(1, look.contours + 1))
        lines = [trace[look.edge]([centre + (point - centre) * share for point in outline]) for share in shares]
        if look.hachures:
            feet = [(a + b) / 2 for a, b in zip(outline, [*outline[1:], outline[0]], strict=True)]
            feet += [centre + (point - centre) * 0.95 for point in outline]
            lines += [svg.line([foot, centre + (foot - centre) * 0.72]) for foot in feet]
        ink = self.colour(look.line)
        drawn = path([trace[look.edge](outline)], self.colour(look.fill), ink, self.pen, stroke_dasharray=look.dash)
        drawn += path(lines, "none", ink, self.pen * 0.7)
        if look.arrange != "middle":
            return drawn + self._symbols(look, places)
        scale = width / _LONE_SYMBOL_WIDTH
        data, move = [f"M0 0{symbol}" for symbol in look.symbols], f"translate({svg.whole_xy(centre)})scale({scale:g})"
        return drawn + path(data, self.colour(look.paint), ink, self.pen * 0.8 / scale, transform=move)

    def _symbol_points(self, look: SceneryLook, centre: complex, along: complex, length: float, width: float) -> Line:
        """Where an area's symbols stand: in a ring, or in loose staggered rows."""
        if look.arrange == "ring":
            count = max(5, round(width * 2.1 / look.spacing))
            return [centre + cmath.rect(width * 0.33, math.tau * n / count) for n in range(count)]
        pitch, random, places = look.spacing, self.dice.random, []
        a, b = max(1, length / 2 - pitch * 0.5), max(1, width / 2 - pitch * 0.5)
        reach = int(a / pitch + 0.7) if look.symbols else -1
        for row in range(-reach, reach + 1):
            for column in range(-reach, reach + 1):
                step = complex(column + row % 2 / 2 + (random() - 0.5) / 4, row * 0.8 + (random() - 0.5) / 4) * pitch
                seen = step / along
                if (seen.real / a) ** 2 + (seen.imag / b) ** 2 <= 1:
                    places.append(centre + step)
        return places

    def _symbols(self, look: SceneryLook, places: Line) -> str:
        data = [f"M{svg.whole_xy(point)}{self.dice.pick(look.symbols)}" for point in places] if look.symbols else []
        return path(data, self.colour(look.paint), self.colour(look.line), self.pen * 0.75)

    def _way(self, way: Way, piece: Piece) -> str:
        """A ford is stones between dashed lines, a causeway is logs, and a bridge is planks between splayed rails."""
        centre, along = self.place(way.at), toward(way.angle)
        run, half = (piece.width / 2 + (way.kind != "causeway")) * INCH, way.width * INCH / 2

        def part(*points: tuple[float, float], closed: bool = False) -> str:
            return svg.line([centre + along * complex(*point) for point in points], closed)

        if way.kind == "causeway":
            centre, run = centre + along * run * 0.14, run * 0.74
        ink, deck = self.colour("ink"), [part((-run, -half), (run, -half), (run, half), (-run, half), closed=True)]
        if way.kind == "ford":
            sides = [part((-run, side), (run, side)) for side in (-half, half)]
            stones = (centre + along * complex(x * run / 3, y * half / 2) for x in range(-2, 3) for y in (-1, 0, 1))
            return (
                path(deck, self.colour("ford"))
                + path(sides, "none", ink, self.pen, stroke_dasharray="5 5")
                + path([f"M{svg.whole_xy(stone)}h1" for stone in stones], "none", ink, 3)
            )
        count = int(run / 3.5)
        planks = [part((x, -half), (x, half)) for n in range(1, count) for x in [run * (2 * n / count - 1)]]
        rails = [
            part((-run - 5, side * 1.25), (-run, side), (run, side), (run + 5, side * 1.25))
            for side in (-half, half)
            if way.kind == "bridge"
        ]
        return path(deck + planks, self.colour("timber"), ink, self.pen * 0.6) + path(rails, "none", ink, self.pen * 2)
