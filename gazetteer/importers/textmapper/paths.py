"""A map's lines in, rivers and roads out: gaps filled, cut to the map, and shared trunks given to one river."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from gazetteer.model.grid import Bearing, ColumnRow, Grid, HexId
from gazetteer.model.land import WATER, River


class Tracer:
    """Follows lines over one map."""

    def __init__(self, grid: Grid, terrain: dict[HexId, str]) -> None:
        self._grid, self._terrain = grid, terrain
        self._cells = {place: cell for cell, place in grid.cells.items()}
        self._land = {place for place, cell in self._cells.items() if terrain[cell] != WATER}

    def course(self, points: Sequence[ColumnRow]) -> list[ColumnRow]:
        """Every place that the line runs through, on the map or off it.

        Of equally good steps across a gap, Text Mapper takes the first, clockwise from the north-west.
        """
        course = [points[0]]
        for goal in points[1:]:
            while (here := course[-1]) != goal:
                *others, north_west = self._grid.steps(*here).values()
                steps, across, down = (north_west, *others), goal[0] - here[0], goal[1] - here[1]
                gaps = [(across - column) ** 2 + (down - row) ** 2 for column, row in steps]
                column, row = steps[gaps.index(min(gaps))]
                course.append((here[0] + column, here[1] + row))
        return course

    def on_map(self, course: list[ColumnRow]) -> tuple[HexId, ...]:
        """The longest unbroken part of a line that is on the map."""
        parts = (list(places) for on_map, places in groupby(course, self._cells.__contains__) if on_map)
        return tuple(self._cells[place] for place in max(parts, key=len, default=[]))

    def roads(self, course: list[ColumnRow]) -> Iterator[tuple[HexId, ...]]:
        """The parts of a line that are on the map. Each may cross water, but starts and ends on land."""
        for part in _without_repeats(course):
            for on_map, places in groupby(part, self._cells.__contains__):
                run = list(places)
                dry = [index for index, place in enumerate(run) if place in self._land]
                if on_map and len(dry) > 1:
                    yield tuple(self._cells[place] for place in run[dry[0] : dry[-1] + 1])

    def rivers(self, lines: list[tuple[str, list[ColumnRow]]], *, exact: bool) -> tuple[River, ...]:
        """Each line is a label and a course. Unless they are `exact`, a trunk goes to the longest named line on it."""
        if not exact:
            lines = sorted(lines, key=lambda line: (not line[0], -len(line[1])))
        traced: set[frozenset[ColumnRow]] = set()
        wetted: set[HexId] = set()
        rivers = []
        for name, course in lines:
            for reach in _untraced(course, traced):
                for river in (river for part in _without_repeats(reach) for river in self._on_land(part, name)):
                    if exact or not wetted.issuperset(river.hexes):
                        wetted.update(river.hexes)
                        rivers.append(river)
        if not exact:
            rivers = list(self._with_mouths(_joined(rivers)))
        return tuple(replace(river, id=f"river:{number}") for number, river in enumerate(rivers, 1))

    def _on_land(self, course: list[ColumnRow], name: str) -> Iterator[River]:
        """A line that crosses a lake, or leaves the map and comes back, is a river on each side."""
        for land, indices in groupby(range(len(course)), lambda index: course[index] in self._land):
            if land:
                run = list(indices)
                first, last = run[0], run[-1]
                source = self._side(course[first], course[first - 1]) if first else None
                mouth = self._side(course[last], course[last + 1]) if last + 1 < len(course) else None
                yield River("", name, tuple(self._cells[course[index]] for index in run), source, mouth)

    def _side(self, place: ColumnRow, beside: ColumnRow) -> Bearing:
        step = beside[0] - place[0], beside[1] - place[1]
        return next(side for side, other in self._grid.steps(*place).items() if other == step)

    def _with_mouths(self, rivers: list[River]) -> Iterator[River]:
        """A river that stops on a shore runs into the water, unless another carries it on."""
        flowing = {cell for river in rivers for cell in river.hexes[: -1 if river.mouth is None else None]}
        for river in rivers:
            if (end := river.hexes[-1]) not in flowing:
                sides = self._grid.sides[end].items()
                shores = (side for side, cell in sides if cell and self._terrain[cell] == WATER)
                river = replace(river, mouth=next(shores, None))
                flowing.add(end)
            yield river


def _untraced(course: list[ColumnRow], traced: set[frozenset[ColumnRow]]) -> Iterator[list[ColumnRow]]:
    """The reaches of a course that no earlier one has run along. They are added to `traced`."""
    reach = course[:1]
    for step in pairwise(course):
        if frozenset(step) not in traced:
            traced.add(frozenset(step))
            reach.append(step[1])
            continue
        if len(reach) > 1:
            yield reach
        reach = [step[1]]
    if len(reach) > 1 or len(course) == 1:
        yield reach


def _without_repeats(course: list[ColumnRow]) -> Iterator[list[ColumnRow]]:
    """A line that comes back on itself, cut into parts that do not."""
    part = {course[0]: None}
    for before, place in pairwise(course):
        if place in part:
            yield list(part)
            part = {before: None}
        part[place] = None
    yield list(part)


def _joined(rivers: list[River]) -> list[River]:
    """A river that was drawn as several lines, end to end, is one."""
    whole = dict(enumerate(rivers))
    starts = {river.hexes[0]: number for number, river in reversed(whole.items()) if river.source is None}
    for number in range(len(rivers)):
        while (upper := whole.get(number)) and upper.mouth is None:
            below = starts.get(upper.hexes[-1], number)
            lower = whole.get(below)
            if below == number or not lower or len({upper.name, lower.name} - {""}) > 1:
                break
            if not set(upper.hexes).isdisjoint(lower.hexes[1:]):
                break
            del whole[below]
            hexes = upper.hexes + lower.hexes[1:]
            whole[number] = River("", upper.name or lower.name, hexes, upper.source, lower.mouth)
    return list(whole.values())
