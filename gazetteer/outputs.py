"""The kinds of output that come in both editions: the default name of each, and how to make it in memory.

A new kind is a row of `OUTPUTS`. It is then written, guarded and kept up to date like the others.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Literal

from gazetteer import lazy
from gazetteer.errors import GazetteerError
from gazetteer.model.edition import Edition
from gazetteer.publish.exports.json import make_json
from gazetteer.publish.exports.textmapper import make_textmapper
from gazetteer.publish.output_options import Files, OutputOptions, Progress
from gazetteer.publish.render.pool import WorkerPool


@dataclass(frozen=True)
class Build:
    """All that an output is made from. `given` are the output options of this call, as typed."""

    edition: Edition
    options: OutputOptions
    given: dict[str, str]
    file: Path
    progress: Progress
    pool: WorkerPool | None
    messages: list[str]


@dataclass(frozen=True)
class Output:
    """In `name`, `{}` stands for `gm` or `players`. A name with no suffix is a folder's."""

    name: str
    make: Callable[[Build], bytes | Files]
    for_players: bool = True


def _book(build: Build) -> bytes:
    return lazy.book.make_book(build.edition, build.options, build.progress, build.pool)


def _folded_booklet(build: Build) -> bytes:
    return _book(replace(build, options=replace(build.options, fold=True)))


def _map(build: Build) -> bytes:
    """A PDF's page is the map's own size, unless this call names a paper."""
    theme, paper = build.options.theme, build.options.paper if "paper" in build.given else None
    build.progress("Drawing the map", 0, 1)
    drawing = lazy.whole_map.whole_map(build.edition, theme)
    return lazy.sheet.drawing_as(build.file, drawing, theme, paper)


def _tabletop(kind: Literal["foundry", "roll20"], build: Build) -> bytes:
    if build.file.suffix.lower() not in ("", ".png"):
        raise GazetteerError(f"The picture is a PNG. End the name with .png, not {build.file.suffix}.")
    image, grid_settings = lazy.tabletop.make_tabletop(build.edition, build.options, kind)
    build.messages.append(grid_settings)
    return image


OUTPUTS = {
    "book": Output("gazetteer-{}.pdf", _book, for_players=False),
    "booklet": Output("booklet-{}.pdf", _book),
    "folded booklet": Output("booklet-folded-{}.pdf", _folded_booklet),
    "site": Output("site", lambda build: lazy.site.make_site(build.edition, build.options, build.progress, build.pool)),
    "map": Output("map-{}.svg", _map),
    "json": Output("export-{}.json", lambda build: make_json(build.edition)),
    "obsidian": Output("vault", lambda build: lazy.obsidian.make_vault(build.edition, build.options, build.pool)),
    "textmapper": Output("textmapper-{}.txt", lambda build: make_textmapper(build.edition)),
    "foundry": Output("foundry-{}.png", partial(_tabletop, "foundry")),
    "roll20": Output("roll20-{}.png", partial(_tabletop, "roll20")),
}
