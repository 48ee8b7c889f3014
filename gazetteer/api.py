"""What `import gazetteer` offers, and what the commands call. It runs the stages and decides where output goes.

Each stage is imported when it is needed, so that a quick command never pays for a slow one.
"""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from gazetteer.errors import GazetteerError, Problem, suggest

if TYPE_CHECKING:
    from gazetteer.campaign.world import Campaign
    from gazetteer.model.edition import Edition
    from gazetteer.model.region import Region
    from gazetteer.publish.output_options import Files, OutputOptions, Progress
    from gazetteer.publish.render.pool import WorkerPool

Where = str | os.PathLike[str]
EXPORTS = {
    "json": "export-{}.json", "obsidian": "vault", "textmapper": "textmapper-{}.txt", "foundry": "foundry-{}.png",
    "roll20": "roll20-{}.png",
}  # fmt: skip


def _quietly(doing: str, done: int, total: int) -> None:
    """Progress that nobody watches."""


class World:
    """A region, ready to publish. Each method writes one output and returns its path.

    `messages` gathers what the GM should hear: warnings, and a tabletop's numbers. `progress` is told how long work
    is going. A `crew` from `start_crew` sets its books. `look` takes the output options: `paper`, `theme` and
    `battlefields`.
    """

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._editions: dict[bool, Edition] = {}
        self.messages = [str(warning) for warning in campaign.warnings]
        self.progress: Progress = _quietly
        self.crew: WorkerPool | None = None

    @property
    def seed(self) -> str:
        return self._campaign.recipe.seed

    @property
    def region(self) -> Region:
        return self._campaign.region

    def edition(self, players: bool = False) -> Edition:
        from gazetteer.edition import gm_edition, players_edition

        if players not in self._editions:
            self._editions[players] = (players_edition if players else gm_edition)(self._campaign)
        return self._editions[players]

    def book(self, path: Where | None = None, *, players: bool = False, fold: bool = False, **look: str | None) -> Path:
        from gazetteer.publish.book import make_book

        if fold and not players:
            raise GazetteerError("Only the players' booklet can be folded. Add --players.")
        name = "gazetteer-{}.pdf" if not players else "booklet-folded-{}.pdf" if fold else "booklet-{}.pdf"
        file = self._target(path, name, players)
        pdf = make_book(self.edition(players), self._output_options(look, fold), self.progress, self.crew)
        return self._write(file, pdf, players)

    def site(self, path: Where | None = None, *, players: bool = False, **look: str | None) -> Path:
        folder = self._target(path, "site", players)
        return self._write(folder, self.site_files(players=players, **look), players)

    def site_files(self, *, players: bool = False, **look: str | None) -> Files:
        """The site in memory, by file name."""
        from gazetteer.publish.site import make_site

        return make_site(self.edition(players), self._output_options(look), self.progress)

    def map(self, path: Where | None = None, *, players: bool = False, **look: str | None) -> Path:
        from gazetteer.draw.region import RegionMap
        from gazetteer.publish.sheet import drawing_as

        file, style = self._target(path, "map-{}.svg", players), self._output_options(look)
        self.progress("Drawing the map", 0, 1)
        drawing = RegionMap(self.edition(players), style.theme).sheet().drawing.matted(40, style.theme.palette.paper)
        return self._write(
            file, drawing_as(file, drawing, style.theme, style.paper if look.get("paper") else None), players
        )

    def export(self, kind: str, path: Where | None = None, *, players: bool = False, **look: str | None) -> Path:
        if (kind := kind.casefold()) not in EXPORTS:
            raise GazetteerError(f"Unknown export '{kind}'.{suggest(kind, EXPORTS)}")
        target, edition = self._target(path, EXPORTS[kind], players), self.edition(players)
        if kind == "json":
            from gazetteer.publish.exports.json import make_json

            return self._write(target, make_json(edition), players)
        if kind == "textmapper":
            from gazetteer.publish.exports.textmapper import make_textmapper

            return self._write(target, make_textmapper(edition), players)
        if kind == "obsidian":
            from gazetteer.publish.exports.obsidian import make_vault

            return self._write(target, make_vault(edition, self._output_options(look)), players, "vault")
        from gazetteer.publish.exports.tabletop import make_tabletop

        if target.suffix.lower() not in ("", ".png"):
            raise GazetteerError(f"The picture is a PNG. End the name with .png, not {target.suffix}.")
        image, numbers = make_tabletop(
            edition, self._output_options(look), "foundry" if kind == "foundry" else "roll20"
        )
        self.messages.append(numbers)
        return self._write(target, image, players)

    def battlefield(self, hex: str, path: Where | None = None, **look: str | None) -> Path:
        from gazetteer.campaign.hexes import find_hex
        from gazetteer.draw.battlefield import battlefield_sheet
        from gazetteer.publish.sheet import drawing_as

        edition, style = self.edition(), self._output_options(look)
        place = edition.hexes[find_hex(edition.grid, hex)]
        if place.battlefield is None:
            raise GazetteerError(f"Hex {place.id} is water, and has no battlefield.")
        file = self._target(path, f"battlefield-{place.id}-{{}}.pdf", False)
        sheet = battlefield_sheet(place.battlefield, edition.reference, style.theme, place.id)
        return self._write(file, drawing_as(file, sheet, style.theme, style.paper or "a4"), False)

    def build(self, **look: str | None) -> list[Path]:
        """Both editions, in every format of the settings."""
        makers = {"book": self.book, "site": self.site, "map": self.map}
        return [
            makers[kind](players=players, **look) if kind in makers else self.export(kind, players=players, **look)  # type: ignore[operator]
            for players in (False, True)
            for kind in dict.fromkeys(self._campaign.settings.formats)
        ]

    def _output_options(self, options: dict[str, str | None], fold: bool = False) -> OutputOptions:
        return _output_options(options, self._campaign, fold)

    def _target(self, path: Where | None, name: str, players: bool) -> Path:
        from gazetteer.campaign.paths import output_path
        from gazetteer.publish.separation import refuse_among_players

        target = output_path(self._campaign.folder, self._campaign.settings.map, self.seed, path, name, players)
        if not players:
            refuse_among_players(target)
        return target

    def _write(self, target: Path, output: bytes | Files, players: bool, kind: str = "site") -> Path:
        if isinstance(output, bytes):
            from gazetteer.files import write_file
            from gazetteer.publish.separation import marked

            write_file(target, output if players else marked(output))
        else:
            from gazetteer.publish.output import write_folder

            spared = write_folder(target, output, kind, players=players, spare_changed=kind == "vault")
            self.messages += (f"{target / name} has your changes in it, and was left as it is." for name in spared)
        if players and target.parent.resolve() == self._target(None, "site", True).parent.resolve():
            from gazetteer.publish.recall import recall_stale

            self.messages += recall_stale(target, self.edition(True), self.edition)
        return target


def _output_options(
    options: dict[str, str | None], campaign: Campaign | None = None, fold: bool = False
) -> OutputOptions:
    """The output options that are given, over those of the campaign."""
    from gazetteer.campaign.folder import as_typed
    from gazetteer.campaign.paths import own_folder
    from gazetteer.campaign.settings import Settings
    from gazetteer.draw.theme import DEFAULT, load_theme
    from gazetteer.options import OUTPUT
    from gazetteer.packs.convert import convert
    from gazetteer.publish.output_options import OutputOptions

    if unknown := next((key for key in options if key not in OUTPUT), None):
        raise GazetteerError(f"Unknown option '{unknown}'.{suggest(unknown, OUTPUT)}")
    typed = {key: value for key, value in (campaign.typed if campaign else {}).items() if key in OUTPUT}
    chosen = convert(Settings, as_typed(typed | {key: value for key, value in options.items() if value}))
    themes, templates = (own_folder(campaign.folder if campaign else None, name) for name in ("themes", "templates"))
    theme = load_theme(chosen.theme or DEFAULT, [themes] if themes else [])
    return OutputOptions(theme, chosen.paper, chosen.battlefields, fold, templates)


def start_crew() -> WorkerPool:
    """Worker processes for a `with` block. They get ready while a world is rolled, and set any number of books."""
    from gazetteer.publish.render.pool import WorkerPool

    return WorkerPool()


def roll(**options: object) -> World:
    """A world from the world options, such as `roll(seed=42, size="10x8")`."""
    from gazetteer.campaign.folder import from_options

    return World(from_options(options))


def open_campaign(folder: Where, *, replace_world: bool = False) -> World:
    """The world of a campaign folder. Its `region.json` is brought up to date."""
    from gazetteer.campaign.folder import open_folder
    from gazetteer.files import locked

    with locked(Path(folder)):
        return World(open_folder(Path(folder), replace_world=replace_world, also=_check_themes))


def new_campaign(folder: Where, *, packs: Sequence[Where] = (), **options: object) -> World:
    """Start a campaign. No file is ever overwritten."""
    from gazetteer.campaign.folder import start_folder

    _output_options({key: str(options[key]) for key in ("paper", "theme") if options.get(key)})
    start_folder(Path(folder), options, [Path(pack) for pack in packs], schema("campaign"))
    return open_campaign(folder)


def check(folder: Where) -> list[Problem]:
    """Every error and warning in a campaign. Nothing is written.

    Some mistakes in its own themes and templates show only in use, so those are tried out in memory.
    """
    from gazetteer.campaign.folder import open_folder

    try:
        campaign = open_folder(Path(folder), save=False, also=_check_themes)
        world = World(campaign)
        for players in (False, True) if any(Path(folder, own).is_dir() for own in ("themes", "templates")) else ():
            world.site_files(players=players)
            if Path(folder, "templates", "book").is_dir():
                from gazetteer.publish.book import make_book

                make_book(world.edition(players), _output_options({}, campaign), _quietly)
    except GazetteerError as error:
        return list(error.problems)
    return campaign.warnings


def _check_themes(folder: Path, theme: str | None) -> None:
    """Raise every fault in a campaign's choice of theme, and in its own themes and templates."""
    from gazetteer.campaign.paths import own_folder

    themes, templates = own_folder(folder, "themes"), own_folder(folder, "templates")
    if theme or themes or templates:
        from gazetteer.publish.theme_check import check_themes_and_templates

        check_themes_and_templates(theme, themes, templates)


def reroll(folder: Where, hex: str, part: str | None = None, *, undo: bool = False) -> list[str]:
    """Reroll a hex or one part of it, or undo that. Returns a line for each thing that changed."""
    from gazetteer.campaign import reroll as rerolls
    from gazetteer.files import locked

    with locked(Path(folder)):
        return rerolls.reroll(Path(folder), hex, part, undo=undo)


def battlefield(path: Where | None = None, *, terrain: str | None = None, **options: object) -> Path:
    """One sheet for a battlefield that belongs to no region."""
    from gazetteer.campaign.battle import lone_battlefield
    from gazetteer.campaign.paths import output_path
    from gazetteer.draw.battlefield import battlefield_sheet
    from gazetteer.edition.reference import plain_reference
    from gazetteer.packs.loading import load_content
    from gazetteer.publish.sheet import write_drawing

    content, look = (
        load_content(),
        _output_options({key: str(options[key]) for key in ("paper", "theme") if options.get(key)}),
    )
    field, seed = lone_battlefield(
        content, terrain, {key: value for key, value in options.items() if value is not None}
    )
    file = output_path(None, None, seed, path, "battlefield-{}.pdf", False)
    sheet = battlefield_sheet(field, plain_reference(content), look.theme, f"seed {seed}")
    return write_drawing(sheet, file, look.theme, look.paper or "a4")


def explain_code(code: str) -> str:
    """A settlement's code in plain words."""
    from gazetteer.model.code import Code
    from gazetteer.packs.codes import codes_of
    from gazetteer.packs.loading import load_content
    from gazetteer.packs.words import WORDS
    from gazetteer.publish.code import explain

    try:
        parsed = Code.parse(code)
    except ValueError as error:
        raise GazetteerError(str(error)) from error
    return explain(parsed, codes_of(load_content()), load_content()[WORDS]["explain"])


def schema(of: str) -> bytes:
    """The JSON Schema of `campaign` (its YAML file) or of `export` (the JSON)."""
    from gazetteer.campaign.settings import Settings
    from gazetteer.publish.exports.schema import export_schema, schema_of

    if of not in ("campaign", "export"):
        raise GazetteerError(f"Unknown schema '{of}'.{suggest(of, ('campaign', 'export'))}")
    return schema_of(Settings) if of == "campaign" else export_schema()
