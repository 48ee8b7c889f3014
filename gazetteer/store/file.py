"""`region.json`: the base world whole, and beside it the pieces that were rolled for edits and rerolls."""

import json
from dataclasses import dataclass, field
from itertools import count, pairwise
from pathlib import Path

from pydantic import ValidationError

from gazetteer.errors import GazetteerError, Problem
from gazetteer.files import write_file
from gazetteer.model.land import WATER
from gazetteer.model.recipe import Pieces, Recipe
from gazetteer.model.region import Region
from gazetteer.packs.convert import adapter
from gazetteer.packs.reader import read_bytes

FORMAT = 1
NAME = "region.json"
MOST_BYTES = 300_000_000
_DEPTH = 3
"""Levels of the file that get a line for each item, so that git shows one line for each hex or piece."""


@dataclass(kw_only=True)
class Lock:
    """`packs` are the pack files that the GM has been told about."""

    format: int = FORMAT
    recipe: Recipe
    packs: tuple[str, ...] = ()
    region: Region
    pieces: Pieces = field(default_factory=Pieces)


def read_lock(path: Path) -> Lock:
    def refuse(cause: str) -> GazetteerError:
        fix = "Restore it from a backup or from git, or move it away to roll the world afresh from the seed."
        return GazetteerError(Problem(f"This file is damaged ({cause}), and has been left as it is. {fix}", str(path)))

    try:
        data = json.loads(read_bytes(path, MOST_BYTES))
    except (ValueError, RecursionError) as error:
        raise refuse("it is not whole JSON") from error
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise refuse("it has no format number")
    if version > FORMAT:
        message = f"This file has format {version}, from a newer Gazetteer; this one reads up to {FORMAT}. Upgrade."
        raise GazetteerError(Problem(message, str(path)))
    try:
        lock: Lock = adapter(Lock).validate_python(data)
    except ValidationError as error:
        raise refuse("at " + ".".join(map(str, error.errors()[0]["loc"]))) from error
    if not _holds_together(lock.region):
        raise refuse("its hexes do not match its map")
    return lock


def _holds_together(region: Region) -> bool:
    grid = region.grid
    if grid.columns * grid.rows != len(region.hexes) + len(grid.missing) or list(region.hexes) != list(grid.cells):
        return False
    land = sorted(cell for cell, place in region.hexes.items() if place.terrain != WATER)
    lines = [*(river.hexes for river in region.rivers), *(road.hexes for road in region.roads)]
    ends = [p.there for h in region.hexes.values() for s in h.stories.values() for p in s.passages if p.there]
    return (
        all(cell == place.id for cell, place in region.hexes.items())
        and land == sorted(cell for province in region.provinces for cell in province.hexes)
        and all(b in grid.neighbours.get(a, ()) for line in lines for a, b in pairwise(line))
        and all(cell in region.hexes for cell in (*ends, *filter(None, [region.home])))
    )


def write_lock(path: Path, lock: Lock) -> None:
    write_file(path, (_laid_out(adapter(Lock).dump_python(lock, mode="json"), _DEPTH) + "\n").encode())


def keep_old(path: Path) -> Path:
    """Copy a world that is about to be replaced to the first free name: `region.old-1.json`, and so on."""
    free = next(name for n in count(1) if not (name := path.with_suffix(f".old-{n}.json")).exists())
    return write_file(free, read_bytes(path, MOST_BYTES))


def _laid_out(value: object, depth: int) -> str:
    if depth and value and isinstance(value, dict):
        return (
            "{\n"
            + ",\n".join(f"{json.dumps(key)}: {_laid_out(item, depth - 1)}" for key, item in value.items())
            + "\n}"
        )
    if depth and value and isinstance(value, list):
        return "[\n" + ",\n".join(_laid_out(item, depth - 1) for item in value) + "\n]"
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
