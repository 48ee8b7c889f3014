"""The order of work: roll what is there, lay the map's lines, then any rolled river, then the areas and sections."""

import math
from collections.abc import Sequence

from gazetteer.dice import Dice
from gazetteer.errors import GazetteerError, suggest
from gazetteer.generate.battlefield import courses
from gazetteer.generate.battlefield.areas import least_length, place_area
from gazetteer.generate.battlefield.board import Board, Obstacles, snap, table_point
from gazetteer.generate.battlefield.rivers import river_ways, rolled_course
from gazetteer.generate.battlefield.rolls import Unplaced, roll_scenery
from gazetteer.model.battlefield import (
    LARGEST,
    PASSAGE_WIDTH,
    RIVER_WIDTHS,
    TABLE_INCHES,
    Battlefield,
    BattleOptions,
    Buildings,
    Piece,
    SceneryShape,
    Way,
)
from gazetteer.model.geometry import Line, length_of
from gazetteer.model.land import Surroundings
from gazetteer.packs.battlefields import SCENERY_TABLES
from gazetteer.packs.content import Content
from gazetteer.packs.rules import TERRAINS

SHRINK_FACTORS = (1, 0.75, 0.5, 0.35, *[0.0] * 12)
"""Each fresh start on a crowded table makes the pieces smaller, until all are at their least."""


def lay_battlefield(
    dice: Dice, content: Content, surroundings: Surroundings, buildings: Buildings | None, options: BattleOptions
) -> Battlefield:
    """Raises GazetteerError for options that make no sense, and for a GM's list that cannot fit on the table."""
    table = options.table or content[TERRAINS][surroundings.terrain].battlefield
    if table not in content[SCENERY_TABLES]:
        raise GazetteerError(f"Unknown scenery table '{table}'.{suggest(table, content[SCENERY_TABLES])}")
    size = f"{options.width}x{options.depth}"
    if not all(TABLE_INCHES[0] <= side <= TABLE_INCHES[1] for side in (options.width, options.depth)):
        raise GazetteerError(
            f"A battlefield measures {TABLE_INCHES[0]} to {TABLE_INCHES[1]} inches each way, not {size}."
        )
    unplaced = roll_scenery(dice, content, surroundings, buildings, table, options)
    for shrink in SHRINK_FACTORS:
        if (pieces := _Layout(dice, surroundings, options, shrink).lay(unplaced, buildings)) is not None:
            return Battlefield(table, options.width, options.depth, pieces)
    raise GazetteerError(f"This scenery does not fit on a table of {size} inches. List less, or use a larger table.")


class _Layout:
    """One try at fitting everything on the table."""

    def __init__(self, dice: Dice, land: Surroundings, options: BattleOptions, shrink: float) -> None:
        self.dice, self.land, self.options, self.shrink = dice, land, options, shrink
        drift = complex(dice.uniform(-1, 1), dice.uniform(-1, 1)) * min(options.width, options.depth, 48) / 600
        self.board = Board(options.width, options.depth, drift)
        self.taken, self.rivers = Obstacles(), Obstacles()
        self.roads: list[Line] = []

    def lay(self, unplaced: Sequence[Unplaced], buildings: Buildings | None) -> tuple[Piece, ...] | None:
        dice, board = self.dice, self.board
        mapped = self._map_lines(unplaced[0] if self.land.river else None)
        rest = unplaced[self.land.river :]
        most = round(
            self.shrink * min(LARGEST, math.sqrt(board.width * board.depth / (len(rest) + len(mapped) + 1)) * 0.7)
        )
        middle = self.roads[0][len(self.roads[0]) // 2] if self.roads else board.hub
        placed: dict[int, Piece] = {}
        for index in sorted(range(len(rest)), key=lambda n: self._placing_order(rest[n])):
            if rest[index].scenery.shape == "river":
                piece = self._rolled_river(rest[index])
            else:
                near = middle if rest[index].kind == buildings else None
                piece = place_area(dice, board, self.taken, rest[index], most, near)
            if piece is None:
                return None
            placed[index] = piece
        return (*mapped, *(placed[index] for index in range(len(rest))))

    def _placing_order(self, unplaced: Unplaced) -> tuple[bool, int]:
        """Rivers go down first. On a crowded table, so do the pieces that cannot shrink far."""
        return unplaced.scenery.shape != "river", -least_length(unplaced) if self.shrink < 1 else 0

    def _map_lines(self, river: Unplaced | None) -> list[Piece]:
        dice, board, land = self.dice, self.board, self.land
        pieces = []
        if river:
            width, sides = self._river_width(river), courses.river_sides(land)
            exits = courses.sides_of_roads(land.roads, sides)
            arms = [courses.river_arm(dice, board, side, exits.get(side, 0)) for side in sides]
            crossed: list[courses.Arm] = []
            if exits:
                self.roads, crossed = courses.river_roads(board, [s + move for s, move in exits.items()], arms, width)
            line = arms[0].line[::-1] + arms[1].line[1:]
            banks = sorted(dice.shuffled(arms[:2]), key=lambda arm: arm not in crossed)
            ways = river_ways(dice, board, line, [(arm.ford, arm.across * 1j) for arm in banks], land.crossing)
            pieces.append(self._line("river", "river", line, width, ways, river))
            for arm in arms[2:]:
                reach = arm.line[3] - arm.line[2]
                points = [snap(arm.line[2] + reach * share) for share in (0.5, 0.75, 1)]
                upstream = next((at for at in points if abs(at - arm.ford) >= PASSAGE_WIDTH), points[-1])
                sites = [(arm.ford, arm.across * 1j), (upstream, reach)]
                ways = river_ways(dice, board, arm.line, sites, land.crossing)
                pieces.append(self._line("tributary", "river", arm.line[::-1], RIVER_WIDTHS[0], ways))
        elif land.roads:
            self.roads = courses.open_roads(dice, board, land.roads)
        if land.shores:
            depth = max(2, round(min(board.short, 72) * dice.uniform(0.12, 0.17) * self.shrink))
            pieces += [self._line("shore", "shore", line, depth) for line in courses.shore_lines(board, land)]
        road = 1 if not self.shrink else 2 if board.short < 36 else 3
        for number, way in enumerate(self.roads):
            pieces.append(self._line("side-road" if number else "road", "road", way, min(road, 2) if number else road))
        return pieces

    def _rolled_river(self, unplaced: Unplaced) -> Piece | None:
        dice, board, width = self.dice, self.board, self._river_width(unplaced)
        long = self.options.long_rivers and self.shrink > 0
        found = rolled_course(dice, board, width, long, self.roads, self.taken, self.rivers)
        if found is None:
            return None
        line, sites = found
        return self._line(unplaced.kind, "river", line, width, river_ways(dice, board, line, sites, None), unplaced)

    def _river_width(self, unplaced: Unplaced) -> int:
        least, most = RIVER_WIDTHS
        width = self.dice.between(least, most) if self.board.short >= 36 else least
        return min(most, width + len(unplaced.enlarged)) if self.shrink else least

    def _line(
        self,
        kind: str,
        shape: SceneryShape,
        line: Line,
        width: int,
        ways: tuple[Way, ...] = (),
        unplaced: Unplaced | None = None,
    ) -> Piece:
        """A river, road or shore, whose ground is now taken. So are the ends of a crossing, if there is room."""
        self.taken.lines.append((line, width if shape == "shore" else width / 2))
        if shape == "river":
            self.rivers.lines.append((line, width / 2))
        if self.shrink:
            self.taken.discs += [(complex(*way.at), width / 2 + 2) for way in ways]
        roll, enlarged = (unplaced.roll, unplaced.enlarged) if unplaced else (None, ())
        return Piece(kind, roll, shape, tuple(map(table_point, line)), round(length_of(line)), width, 0, ways, enlarged)
