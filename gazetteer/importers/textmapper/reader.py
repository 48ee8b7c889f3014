"""A map's file in, its grid, terrain, places, rivers, roads and names out."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Literal

from gazetteer.errors import Problem
from gazetteer.importers.textmapper.paths import Tracer
from gazetteer.importers.textmapper.syntax import ParsedMap, parse
from gazetteer.importers.textmapper.type_reader import Meaning, TypeReader
from gazetteer.model.code import Code
from gazetteer.model.grid import MOST_SIDE, SIZE_LIMIT, Grid, HexId, too_large
from gazetteer.model.land import WATER, Caption, River, Road
from gazetteer.model.recipe import GivenMap, GivenPlace
from gazetteer.model.routes import one_each, spread
from gazetteer.packs.codes import AGES, SIZES
from gazetteer.packs.content import Content
from gazetteer.packs.maps import MAP_PRECEDENCE
from gazetteer.packs.reader import read_text
from gazetteer.packs.rules import SETTLEMENT_FORMS

_MOST_STEPS = 500_000
_MOST_LISTED = 30
_PARTICULARS = re.compile(r"\s*(\S+), ([a-z ]+), ([1-9]\d{0,7}) people, ([\w-]+)")


def read_map(
    path: Path, content: Content, types: dict[str, str], text: str | None = None
) -> tuple[GivenMap, list[Problem]]:
    """The map and any warnings. `types` are the campaign's own terrains for the map's types.

    `text` is read in place of the file.
    """
    type_reader, parsed = TypeReader(content, types), parse(read_text(path) if text is None else text, str(path))
    grid = _grid(parsed)
    _check_paths(parsed, grid)
    hexes = {
        cell: type_reader.hex(parsed.hexes[place], all_names=parsed.complete) for cell, place in grid.cells.items()
    }
    places = {cell: _with_particulars(parsed, content, grid, cell, h.place) for cell, h in hexes.items() if h.place}

    stated = {cell: h.terrain for cell, h in hexes.items() if h.terrain}
    if afloat := [cell for cell in places if stated.get(cell) == WATER]:
        message = f"A settlement or site needs land, so these water hexes are made land: {_listed(afloat)}."
        parsed.warn(message, parsed.hexes[grid.cells[afloat[0]]].line)
        stated = {cell: terrain for cell, terrain in stated.items() if terrain != WATER or cell not in places}
    terrain = _filled(grid, stated, content[MAP_PRECEDENCE][-1])
    rivers, roads, along_lines = _lines(parsed, type_reader, content, Tracer(grid, terrain), places)

    if type_reader.unknown:
        message = (
            f"Unknown types: {_listed(sorted(type_reader.unknown))}. Their hexes go by the words in them, their other "
            "types or the land nearby. Say what they stand for under map_types in campaign.yaml."
        )
        parsed.warn(message, min(type_reader.unknown.values()))
    traits = {cell: h.traits for cell, h in hexes.items() if h.traits and terrain[cell] != WATER}
    labels = {cell: h.name for cell, h in hexes.items() if h.name}
    captions = (*_captions(parsed, grid, hexes, terrain), *along_lines)
    return GivenMap(grid, terrain, traits, rivers, roads, places, labels, parsed.complete, captions), parsed.warnings


def _captions(
    parsed: ParsedMap, grid: Grid, hexes: dict[HexId, Meaning], terrain: dict[HexId, str]
) -> Iterator[Caption]:
    """One for each label of a hex. Our own export gives the name of every landmark, in small type: those get none."""
    for cell, meaning in hexes.items():
        if meaning.name and not (parsed.complete and parsed.hexes[grid.cells[cell]].sized):
            yield Caption((cell,), meaning.name if terrain[cell] == WATER else "")
        elif meaning.caption:
            yield Caption((cell,), meaning.caption)


def _listed(words: list[str]) -> str:
    more = f" and {len(words) - _MOST_LISTED:,} more" * (len(words) > _MOST_LISTED)
    return ", ".join(word[:40] for word in words[:_MOST_LISTED]) + more


def _grid(parsed: ParsedMap) -> Grid:
    if not parsed.hexes:
        raise parsed.refusal(
            "This is not a Text Mapper map: it has no hexes. A hex is a line such as '0101 forest', with a space after "
            "the number. In a note, the map goes in a text-mapper block."
        )
    columns, rows = zip(*parsed.hexes, strict=True)
    box = Grid(max(columns) - min(columns) + 1, max(rows) - min(rows) + 1, left=min(columns), top=min(rows))
    if too_large(box.columns, box.rows):
        raise parsed.refusal(f"The map spans {box.columns}x{box.rows} hexes, which is past the limit: {SIZE_LIMIT}.")
    missing = tuple(cell for cell, place in box.cells.items() if place not in parsed.hexes)
    horizontal, swapped = "horizontal" in parsed.options, "swap-even-odd" in parsed.options
    return replace(box, missing=missing, horizontal=horizontal, swapped=swapped)


def _check_paths(parsed: ParsedMap, grid: Grid) -> None:
    """Before any gap is filled, so that a wild path is refused at once."""
    columns = range(grid.left - MOST_SIDE, grid.left + grid.columns + MOST_SIDE)
    rows = range(grid.top - MOST_SIDE, grid.top + grid.rows + MOST_SIDE)
    steps = 0
    for path in parsed.paths:
        if any(column not in columns or row not in rows for column, row in path.points):
            raise parsed.refusal(f"This path runs past the limit of {MOST_SIDE} hexes off the map.", path.line)
        steps += sum(max(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in pairwise(path.points))
        if steps > _MOST_STEPS:
            raise parsed.refusal(f"The paths are past the limit of {_MOST_STEPS:,} hexes in all.", path.line)


def _with_particulars(parsed: ParsedMap, content: Content, grid: Grid, cell: HexId, place: GivenPlace) -> GivenPlace:
    """With the code, size, people and age or form that our export noted, unless the hex has been redrawn since."""
    if place.site or grid.cells[cell] not in parsed.remarks:
        return place
    line, remark = parsed.remarks[grid.cells[cell]]
    if not (match := _PARTICULARS.fullmatch(remark)):
        raise parsed.refusal("Write this comment as '# gazetteer: 0407 CED-BC, village, 640 people, plain'.", line)
    try:
        code = Code.parse(match[1])
    except ValueError as error:
        raise parsed.refusal(str(error), line) from error
    size = next((size for size, row in content[SIZES].items() if (size, row.letter) == (match[2], code.size)), None)
    if not size or place.size not in (None, size) or place.ruined != code.ruined:
        return place
    age = next((age for age in content[AGES] if age == match[4] and place.ruined), None)
    form = match[4] if match[4] in content[SETTLEMENT_FORMS] else "plain"
    return GivenPlace(size, place.ruined, age, code, int(match[3]), form)


def _filled(grid: Grid, stated: dict[HexId, str], usual: str) -> dict[HexId, str]:
    """A hex that tells no terrain takes that of the nearest land that does."""
    terrain = {cell: kind for cell, kind in stated.items() if kind != WATER}
    if len(stated) < len(grid.cells):
        for cell, _, before in spread(grid, list(terrain), one_each):
            terrain[cell] = terrain[before or cell]
    return {cell: stated.get(cell) or terrain.get(cell, usual) for cell in grid.cells}


def _lines(
    parsed: ParsedMap, type_reader: TypeReader, content: Content, tracer: Tracer, places: dict[HexId, GivenPlace]
) -> tuple[tuple[River, ...], tuple[Road, ...], list[Caption]]:
    """Rivers, roads, and a caption for each label that no road carries as its name."""

    def trail(hexes: tuple[HexId, ...]) -> Literal["highway", "track", "old"]:
        ends = [places.get(cell, GivenPlace()) for cell in (hexes[0], hexes[-1])]
        if any(end.ruined for end in ends):
            return "old"
        return "highway" if all(end.size and content[SIZES][end.size].letter >= "C" for end in ends) else "track"

    streams = []
    roads: dict[Road, str] = {}
    labelled: list[Caption] = []
    for path in parsed.paths:
        kind, course = type_reader.path(path.type, path.line), tracer.course(path.points)
        if kind == "river":
            streams.append((path.label, course))
        elif kind != "none":
            for hexes in tracer.roads(course):
                road = Road(trail(hexes) if kind == "trail" else kind, hexes)
                roads[road] = roads.get(road) or path.label
        if path.label and (hexes := tracer.on_map(course)):
            labelled.append(Caption(hexes, path.label))
        elif path.label:
            parsed.warn(f"'{path.label}' is left out, as its path touches no hex of the map.", path.line)
    rivers = tracer.rivers(streams, exact=parsed.complete)
    carried = {(name, cell) for road, name in roads.items() for cell in road.hexes}
    carried |= {(river.name, cell) for river in rivers for cell in river.hexes}
    captions = [Caption(river.hexes, river.name) for river in rivers if river.name]
    captions += (c for c in dict.fromkeys(labelled) if not any((c.text, cell) in carried for cell in c.hexes))
    return rivers, tuple(replace(road, name=name) for road, name in roads.items()), captions
