"""One dungeon as files of its own: a PDF with its key, or a picture or a tabletop's scene for each floor."""

from dataclasses import replace
from pathlib import Path

from gazetteer.draw.dungeon import SQUARE, FloorMap, floor_maps
from gazetteer.errors import GazetteerError
from gazetteer.model.dungeon import Dungeon
from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.room_labels import room_label
from gazetteer.model.text import fill
from gazetteer.publish.book import make_dungeon_key
from gazetteer.publish.exports.uvtt import make_uvtt
from gazetteer.publish.output_options import OutputOptions, Progress
from gazetteer.publish.render.pool import WorkerPool
from gazetteer.publish.sheet import drawing_as, on_paper
from gazetteer.publish.svg_pdf import svg_to_pdf

_SCENES = (".uvtt", ".dd2vtt")


def file_names(path: Path, dungeon: Dungeon) -> list[Path]:
    """A PDF has every floor. Otherwise `deep.png` has the first, `deep-floor-2.png` the second, and so on."""
    suffix = path.suffix.lower()
    if suffix not in (".pdf", ".svg", ".png", *_SCENES):
        raise GazetteerError(f"Cannot tell a format from '{path.name}'. End the name with .pdf, .svg, .png or .uvtt.")
    _, *lower = dungeon.floors_with_rooms
    return [path, *(path.with_stem(f"{path.stem}-floor-{floor}") for floor in lower if suffix != ".pdf")]


def make_dungeon_files(
    edition: Edition,
    place: KeyedHex,
    path: Path,
    options: OutputOptions,
    progress: Progress,
    pool: WorkerPool | None,
    *,
    unmarked: bool,
) -> tuple[list[bytes], list[str]]:
    """The contents of each of the `file_names`, and what the GM should be told.

    An `unmarked` map has no secret passages. A tabletop's scene is never marked, but keeps them behind its walls.
    """
    dungeon, theme, suffix = place.dungeon, options.theme, path.suffix.lower()
    assert dungeon
    if suffix == ".pdf" and not unmarked:
        return [make_dungeon_key(edition, place, options, progress, pool)], []
    if unmarked:
        dungeon = replace(dungeon, doors=tuple(door for door in dungeon.doors if door.kind != "secret"))
    floors = floor_maps(edition, dungeon, theme, marked=not unmarked and suffix not in _SCENES).values()
    if suffix in _SCENES:
        named = zip(file_names(path, dungeon), floors, strict=True)
        notices = [notice for file, floor in named if (notice := _about_secret_doors(edition, file, floor))]
        return [make_uvtt(floor, theme, edition.players) for floor in floors], notices
    drawings = [floor.drawing().matted(SQUARE / 2, theme.palette.paper) for floor in floors]
    if suffix == ".pdf":
        return [svg_to_pdf([on_paper(drawing, theme, options.paper or "a4") for drawing in drawings], theme.fonts)], []
    return [drawing_as(path, drawing, theme) for drawing in drawings], []


def _about_secret_doors(edition: Edition, file: Path, floor: FloorMap) -> str:
    words = edition.reference.words["dungeon"]
    pairs = [
        "–".join(room_label(number, edition.players) for number in corridor.rooms)
        for corridor in floor.plan.corridors
        if corridor.kind == "secret"
    ]
    return fill(words["secret_walls"], file=file.name, pairs=", ".join(pairs)) if pairs else ""
