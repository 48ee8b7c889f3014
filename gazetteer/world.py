"""A region that is ready to publish. Each output is made in memory here, and handed to its `OutputWriter`."""

import os
from pathlib import Path
from typing import overload

from gazetteer import lazy
from gazetteer.campaign.hexes import find_hex
from gazetteer.campaign.world import Campaign
from gazetteer.edition import Editions
from gazetteer.edition.deeds import deeds_so_far
from gazetteer.edition.since import update_since
from gazetteer.errors import GazetteerError, suggest
from gazetteer.model.edition import Edition
from gazetteer.model.notes import Note
from gazetteer.model.region import Region
from gazetteer.options import EXPORTS
from gazetteer.output_choices import Options, output_options, read_day, read_spine
from gazetteer.output_writer import OutputWriter
from gazetteer.outputs import OUTPUTS, Build
from gazetteer.publish.output_options import Files, OutputOptions, Progress
from gazetteer.publish.render.pool import WorkerPool
from gazetteer.writing import Target
from gazetteer.writing.ledger import Request
from gazetteer.writing.outdated import Written
from gazetteer.writing.told import not_yet_told

Where = str | os.PathLike[str]


def no_progress(doing: str, done: int, total: int) -> None:
    """For a caller that does not follow progress."""


class World:
    """Each method writes one output and returns its path. `options` are `paper`, `theme` and `battlefields`.

    `messages` gathers what the GM should be told, such as warnings. `progress` is called during long work.
    `crew` may be set to the worker processes from `start_crew`, which then lay out its books and share its drawing.
    """

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._editions = Editions(campaign)
        self._writer = OutputWriter(campaign, lambda: self.edition(players=True), self._remake)
        self.warnings = self._editions.warnings()
        self.messages = [str(warning) for warning in self.warnings]
        self.progress: Progress = no_progress
        self.crew: WorkerPool | None = None

    @property
    def seed(self) -> str:
        return self._campaign.recipe.seed

    @property
    def region(self) -> Region:
        return self._campaign.history.region

    def edition(self, players: bool = False) -> Edition:
        return self._editions.players if players else self._editions.gm

    def notes_as_saved(self, players: bool = False) -> dict[str, Note] | None:
        """The edition's notes as their files now have them, or None if more than their words have changed."""
        return self._editions.notes_as_saved(players)

    @overload
    def book(
        self, path: Where | None = None, *, players: bool = False, fold: bool = False, since: None = None,
        **options: str | None,
    ) -> Path: ...  # fmt: skip

    @overload
    def book(
        self, path: Where | None = None, *, players: bool = False, fold: bool = False, since: int | str | None,
        **options: str | None,
    ) -> Path | None: ...  # fmt: skip

    def book(
        self, path: Where | None = None, *, players: bool = False, fold: bool = False, since: int | str | None = None,
        **options: str | None,
    ) -> Path | None:  # fmt: skip
        """With `since`, only what has changed from that day on. If nothing has, nothing is written."""
        if since is not None:
            if fold:
                raise GazetteerError("The pages of --since are not folded. Leave out --fold.")
            return self._reprint(read_day(since), path, players, options)
        if fold and not players:
            raise GazetteerError("Only the players' booklet can be folded. Add --players.")
        return self._publish("folded booklet" if fold else "booklet" if players else "book", path, players, options)

    def press(
        self, path: Where | None = None, *, players: bool = False, spine: str | None = None, **options: str | None
    ) -> list[Path]:
        """The inside pages and the wrap-round cover, for a printer. `spine` is their figure, such as `0.42in`."""
        width, name = read_spine(spine) if spine is not None else None, "booklet" if players else "gazetteer"
        inside = self._writer.target(path, f"{name}-inside-{{}}.pdf", players)
        beside = None if inside.aside else inside.path.with_stem(f"{inside.path.stem}-cover")
        cover = self._writer.target(beside, f"{name}-cover-{{}}.pdf", players)
        chosen = output_options(options, self._campaign)
        made = lazy.book.make_press_files(self.edition(players), chosen, width, self.progress, self.crew)
        advice = "" if width else " That is an estimate: give your printer's figure with --spine."
        self.messages.append(f"{made.pages} pages, and a spine of {made.spine:.1f} mm.{advice}")
        return [self._write(inside, made.inside), self._write(cover, made.cover)]

    def site(self, path: Where | None = None, *, players: bool = False, **options: str | None) -> Path:
        return self._publish("site", path, players, options)

    def site_files(self, *, players: bool = False, **options: str | None) -> Files:
        """The site in memory, by file name."""
        return lazy.site.make_site(self.edition(players), self.output_options(**options), self.progress, self.crew)

    def output_options(self, **options: str | None) -> OutputOptions:
        """The options that are given, over those of the campaign."""
        return output_options(options, self._campaign)

    def map(self, path: Where | None = None, *, players: bool = False, **options: str | None) -> Path:
        return self._publish("map", path, players, options)

    def export(self, kind: str, path: Where | None = None, *, players: bool = False, **options: str | None) -> Path:
        if (kind := kind.casefold()) not in EXPORTS:
            raise GazetteerError(f"Unknown export '{kind}'.{suggest(kind, EXPORTS)}")
        return self._publish(kind, path, players, options)

    def battlefield(self, hex: str, path: Where | None = None, **options: str | None) -> Path:
        edition, chosen = self.edition(), output_options(options, self._campaign)
        place = edition.hexes[find_hex(edition.grid, hex)]
        if place.battlefield is None:
            raise GazetteerError(f"Hex {place.id} is water, and has no battlefield.")
        target = self._writer.target(path, f"battlefield-{place.id}-{{}}.pdf", players=False)
        sheet = lazy.battlefield.battlefield_sheet(place.battlefield, edition.reference, chosen.theme, place.id)
        return self._write(target, lazy.sheet.sheet_as(target.path, sheet, chosen))

    def dungeon(
        self,
        hex: str,
        path: Where | None = None,
        *,
        players: bool = False,
        unmarked: bool = False,
        **options: str | None,
    ) -> list[Path]:
        """One PDF, or a file for each floor in the other formats."""
        edition, chosen = self.edition(players), output_options(options, self._campaign)
        place = edition.hexes[find_hex(edition.grid, hex)]
        if place.dungeon is None:
            raise GazetteerError(self._no_dungeon(place.id))
        where = f"-{place.id}" if len(edition.hexes) > 1 else ""
        first = self._writer.target(path, f"dungeon{where}{'-unmarked' * unmarked}-{{}}.pdf", players)
        targets = [
            self._writer.target(None, file.name, players)
            if first.aside
            else self._writer.target(file, first.name, players)
            for file in lazy.dungeon_files.file_names(first.path, place.dungeon)
        ]
        made, messages = lazy.dungeon_files.make_dungeon_files(
            edition, place, first.path, chosen, self.progress, self.crew, unmarked=unmarked
        )
        self.messages += messages
        return [self._write(target, data) for target, data in zip(targets, made, strict=True)]

    def build(self, **options: str | None) -> list[Path]:
        """Both editions, in every format of the settings. `messages` gains the factions' steps since the last build."""
        written = [
            self._make_and_write("booklet" if players and kind == "book" else kind, None, players, options)
            for players in (False, True)
            for kind in dict.fromkeys(self._campaign.settings.formats)
        ]
        self.messages += self._writer.refresh_outdated(written)
        self.messages += not_yet_told(self._writer.out, deeds_so_far(self.edition()))
        return [each.target.path for each in written]

    def _reprint(self, day: int, path: Where | None, players: bool, options: Options) -> Path | None:
        if not self._campaign.folder:
            raise GazetteerError("--since needs a campaign folder, with a chronicle. Start one with: gazetteer new")
        edition, chosen = self.edition(players), output_options(options, self._campaign)
        update = update_since(self._campaign, edition, day)
        if update.empty:
            known = " that the players know of" if players else ""
            self.messages.append(f"Nothing{known} has changed since day {day}. Today is day {edition.today}.")
            return None
        target = self._writer.target(path, f"{'newsletter' if players else 'changes'}-since-{day}-{{}}.pdf", players)
        make = lazy.book.make_newsletter if players else lazy.book.make_reprint
        return self._write(target, make(edition, update, chosen, self.progress, self.crew))

    def _no_dungeon(self, cell: str) -> str:
        cells = [place.id for place in self.edition().hexes.values() if place.dungeon]
        if cell in cells:
            return f"The players have explored no room in {cell}. List one as explored, such as {cell}/1."
        others = f" These have one: {', '.join(cells)}." if cells else ""
        return f"Hex {cell} has no dungeon.{others} In a campaign, 'gazetteer reroll FOLDER {cell} dungeon' makes one."

    def _publish(self, kind: str, path: Where | None, players: bool, options: Options) -> Path:
        """Make and write an output whose kind is in `OUTPUTS`."""
        written = self._make_and_write(kind, path, players, options)
        self.messages += self._writer.refresh_outdated([written])
        return written.target.path

    def _write(self, target: Target, output: bytes | Files) -> Path:
        """For any other output. One of the players' that goes out of date is moved aside, as it cannot be rebuilt."""
        self.messages += self._writer.write(written := Written(target, output, None))
        self.messages += self._writer.refresh_outdated([written])
        return target.path

    def _make_and_write(self, kind: str, path: Where | None, players: bool, options: Options) -> Written:
        target = self._writer.target(path, OUTPUTS[kind].name, players)
        request = Request(kind, tuple((key, str(value)) for key, value in options.items() if value))
        written = Written(target, self._make(request, target.path, players, self.messages), request)
        self.messages += self._writer.write(written)
        return written

    def _remake(self, request: Request, suffix: str) -> bytes | Files:
        if request.kind not in OUTPUTS:  # The ledger may be that of a later release.
            raise GazetteerError(f"Unknown output '{request.kind}'.")
        return self._make(request, Path(f"output{suffix}"), players=True, messages=[])

    def _make(self, request: Request, file: Path, players: bool, messages: list[str]) -> bytes | Files:
        given = dict(request.options)
        options = output_options(given, self._campaign)
        build = Build(self.edition(players), options, given, file, self.progress, self.crew, messages)
        return OUTPUTS[request.kind].make(build)
