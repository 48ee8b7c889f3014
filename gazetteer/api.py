"""What `import gazetteer` offers, and what the commands call."""

import logging
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from gazetteer import lazy
from gazetteer.campaign import extend as extensions
from gazetteer.campaign import reroll as rerolls
from gazetteer.campaign.folder import from_options, open_folder
from gazetteer.campaign.lone_battlefield import lone_battlefield
from gazetteer.campaign.lone_dungeon import lone_dungeon
from gazetteer.campaign.paths import own_folder
from gazetteer.campaign.seeds import outlines
from gazetteer.campaign.settings import Settings
from gazetteer.campaign.start import starting
from gazetteer.edition.candidates import candidate_of
from gazetteer.edition.reference import plain_reference
from gazetteer.errors import GazetteerError, Problem, suggest
from gazetteer.files import locked
from gazetteer.model.candidates import Candidate
from gazetteer.model.code import Code
from gazetteer.options import without_unset
from gazetteer.output_choices import output_options
from gazetteer.packs.codes import codes_of
from gazetteer.packs.loading import load_content
from gazetteer.packs.words import WORDS
from gazetteer.publish.code import explain
from gazetteer.publish.exports.schema import export_schema, schema_of
from gazetteer.publish.output_options import OutputOptions
from gazetteer.publish.render.pool import WorkerPool
from gazetteer.world import Where, no_progress
from gazetteer.world import World as World
from gazetteer.writing import Target, choose_target, out_folder, write_output

if TYPE_CHECKING:
    from gazetteer.draw.svg import Drawing

_log = logging.getLogger("gazetteer")
"""For a function with no `World` to carry its messages. Python prints these to stderr unless told otherwise."""


def start_crew(*, books: bool = True) -> WorkerPool:
    """Worker processes for a `with` block. They start up while a world is rolled, and lay out any number of books.

    They also make the drawings of sites and vaults. Without `books`, there is one worker, which gets ready for those.
    """
    return WorkerPool(books=books)


def roll(**options: object) -> World:
    """A world from the world options, such as `roll(seed=42, size="10x8")`."""
    return World(from_options(options))


def open_campaign(folder: Where, *, replace_world: bool = False) -> World:
    """The world of a campaign folder. Its `region.json` is brought up to date."""
    with locked(Path(folder)):
        return World(open_folder(Path(folder), replace_world=replace_world, check_themes=_check_themes))


def new_campaign(folder: Where, *, packs: Sequence[Where] = (), **options: object) -> World:
    """Start a campaign. No file is ever overwritten."""
    _paper_and_theme(options)
    with starting(Path(folder), options, [Path(pack) for pack in packs], schema("campaign")):
        return open_campaign(folder)


def check(folder: Where) -> list[Problem]:
    """Every error and warning in a campaign. Nothing is written.

    Some mistakes in its own themes and templates show only in use, so those are tried out in memory.
    """
    try:
        campaign = open_folder(Path(folder), save=False, check_themes=_check_themes)
        world = World(campaign)
        restyled = any(Path(folder, own).is_dir() for own in ("themes", "templates"))
        for players in (False, True) if restyled else ():
            world.site_files(players=players)
            if Path(folder, "templates", "book").is_dir():
                lazy.book.make_book(world.edition(players), output_options({}, campaign), no_progress)
    except GazetteerError as error:
        return list(error.problems)
    return world.warnings


def reroll(
    folder: Where, hex: str, part: str | None = None, *, undo: bool = False, level: int | None = None
) -> list[str]:
    """Reroll a hex or one part of it, or undo that. Returns a line for each thing that changed."""
    with locked(Path(folder)):
        return rerolls.reroll(Path(folder), hex, part, undo=undo, level=level)


def extend(
    folder: Where, side: str, count: int | None = None, *, undo: bool = False, level: int | None = None
) -> list[str]:
    """Add `count` hexes to one side of the map, or undo the last extension. Returns lines that say what changed."""
    with locked(Path(folder)):
        return extensions.extend(Path(folder), side, count, undo=undo, level=level)


def battlefield(path: Where | None = None, *, terrain: str | None = None, **options: object) -> Path:
    """One sheet for a battlefield that belongs to no region."""
    content, chosen = load_content(), _paper_and_theme(options)
    field, seed = lone_battlefield(content, terrain, without_unset(options))
    target = choose_target(out_folder(None, seed), "battlefield-{}.pdf", path, players=False)
    sheet = lazy.battlefield.battlefield_sheet(field, plain_reference(content), chosen.theme, f"seed {seed}")
    return _write_sheet(target, sheet, chosen)


def seeds(path: Where | None = None, *, count: int = 12, **options: object) -> tuple[Path, list[Candidate]]:
    """One sheet of small maps, and what it says of each seed. The seeds count up from `seed`."""
    chosen, rolled = _paper_and_theme(options), outlines(count, options)
    candidates = [candidate_of(recipe, region, rolled.content) for recipe, region in rolled.worlds]
    target = choose_target(out_folder(None, candidates[0].seed), "seeds-{}.pdf", path, players=False)
    sheet = lazy.seeds.seeds_sheet(candidates, f"gazetteer book --seed SEED {rolled.flags}", chosen.theme)
    return _write_sheet(target, sheet, chosen), candidates


def roll_dungeon(rooms: int | None = None, **options: object) -> World:
    """A world of one hex, 0101, for a dungeon that belongs to no region. Print it with `dungeon("0101")`."""
    return World(lone_dungeon(rooms, options))


def explain_code(code: str) -> str:
    """A settlement's code in plain words."""
    try:
        parsed = Code.parse(code)
    except ValueError as error:
        raise GazetteerError(str(error)) from error
    return explain(parsed, codes_of(load_content()), load_content()[WORDS]["explain"])


def schema(of: str) -> bytes:
    """The JSON Schema of `campaign` (its YAML file) or of `export` (the JSON)."""
    if of not in ("campaign", "export"):
        raise GazetteerError(f"Unknown schema '{of}'.{suggest(of, ('campaign', 'export'))}")
    return schema_of(Settings) if of == "campaign" else export_schema()


def _write_sheet(target: Target, sheet: "Drawing", chosen: OutputOptions) -> Path:
    for message in write_output(target, lazy.sheet.sheet_as(target.path, sheet, chosen)):
        _log.warning(message)
    return target.path


def _paper_and_theme(options: Mapping[str, object]) -> OutputOptions:
    """Raises GazetteerError if either is unknown."""
    return output_options({key: str(options[key]) for key in ("paper", "theme") if options.get(key)})


def _check_themes(folder: Path, theme: str | None) -> None:
    """Raise every fault in a campaign's choice of theme, and in its own themes and templates."""
    themes, templates = own_folder(folder, "themes"), own_folder(folder, "templates")
    if theme or themes or templates:
        lazy.theme_check.check_themes_and_templates(theme, themes, templates)
