"""From settings to a finished region: read or roll the base world, then lay the GM's changes over it.

The steps that a world from options alone does not need are imported only when they run.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from gazetteer.campaign.hexes import Reveal, misfits, read_choices
from gazetteer.campaign.naming import GmWords, apply_gm_words, former_names
from gazetteer.campaign.paths import inside
from gazetteer.campaign.recipe import conflicts, fresh_seed, land_changes, recipe_of
from gazetteer.campaign.settings import Settings
from gazetteer.dice import Dice
from gazetteer.errors import GazetteerError, Problem
from gazetteer.generate.keeper import digest
from gazetteer.generate.plan import tie_party
from gazetteer.generate.region import roll_region
from gazetteer.model.grid import HexId
from gazetteer.model.recipe import Edit, GivenMap, Recipe
from gazetteer.model.region import Region
from gazetteer.packs.battlefields import SCENERY, SCENERY_TABLES
from gazetteer.packs.content import Content
from gazetteer.packs.convert import convert_what_fits
from gazetteer.packs.reader import Document, read_text
from gazetteer.packs.rules import CREATURES, TERRAINS
from gazetteer.store.file import Lock

if TYPE_CHECKING:
    from gazetteer.notes import Notebook


@dataclass
class Campaign:
    """A world with all that the GM has said about it. It has no `folder` if it came from options alone.

    `typed` are its plain settings as they were written, and `words` the GM's own names and texts.
    """

    folder: Path | None
    settings: Settings
    typed: dict[str, str]
    content: Content
    recipe: Recipe
    lock: Lock
    region: Region
    edits: dict[HexId, Edit]
    reveals: dict[HexId, Reveal]
    words: GmWords
    notebook: "Notebook | None"
    warnings: list[Problem]


@dataclass
class Findings:
    """Problems gathered from every step, so that the GM hears of them all at once."""

    problems: list[Problem] = field(default_factory=list)

    @contextmanager
    def gathering(self) -> Iterator[None]:
        try:
            yield
        except GazetteerError as error:
            self.problems += error.problems

    def refusal(self) -> GazetteerError:
        return GazetteerError(*sorted(dict.fromkeys(self.problems), key=lambda p: (p.warning, p.file, p.line)))

    def stop_at_errors(self) -> None:
        if any(not problem.warning for problem in self.problems):
            raise self.refusal()


def make_campaign(
    document: Document, content: Content, found: Findings, folder: Path | None = None, stored: Lock | None = None,
    *, replace_world: bool = False,
) -> Campaign:  # fmt: skip
    """Raises GazetteerError with every problem, those already `found` included. Writes nothing."""
    settings, mistakes = convert_what_fits(Settings, document)
    mistakes += (document.problem((key,), message) for key, message in conflicts(settings, content))
    found.problems += (*document.problems, *mistakes)
    if settings.scenery not in content[SCENERY_TABLES]:
        settings = settings.model_copy(update={"scenery": None})
    if not folder:
        found.stop_at_errors()

    try:
        given, mark = _given_map(settings, document, content, folder, found)
        seed = settings.seed or (stored.recipe.seed if stored else fresh_seed())
        recipe = recipe_of(settings, seed, mark)
        changes = land_changes(stored.recipe, recipe) if stored else []
        if stored and not (changes and replace_world):
            lock = stored
            _check_tables(stored.region, content)
        else:
            lock = Lock(recipe=recipe, region=roll_region(recipe, content, given))
    except GazetteerError as error:
        found.problems += error.problems
        raise found.refusal() from error
    misread = {problem.line for problem in mistakes}
    if not replace_world and (changes := [key for key in changes if document.lines.get((key,)) not in misread]):
        message = (
            f"The change of {' and '.join(changes)} would replace the world in play. Change it back, or run again "
            "with --replace-world, which keeps the old region.json beside the new one."
        )
        found.problems.append(document.problem((changes[0],), message))

    choices = read_choices(settings, document, lock.region, content, folder)
    recipe = replace(recipe, home=choices.home)
    region = lock.region
    if recipe != lock.recipe or choices.edits or lock.pieces.rerolls:
        from gazetteer.generate.revise import revise

        region = revise(region, lock.recipe, recipe, content, choices.edits, lock.pieces)
    former = list(former_names(lock.region, lock.pieces, content)) if folder or settings.names else []
    region, words, faults = apply_gm_words(region, content, settings.names, choices, document, former)
    found.problems += (*choices.problems, *misfits(choices, document, region), *faults)
    notebook = None
    if folder:
        from gazetteer.notes import read_notes

        notebook = read_notes(folder, region.grid)
        found.problems += notebook.problems
    found.stop_at_errors()

    region = _with_party(replace(region, name=settings.title or region.name), content, settings, seed)
    typed = {key: value for key, value in document.data.items() if isinstance(value, str)} | {"seed": seed}
    return Campaign(
        folder, settings, typed, content, recipe, lock, region, choices.edits, choices.reveals, words, notebook,
        found.problems,
    )  # fmt: skip


def _given_map(
    settings: Settings, document: Document, content: Content, folder: Path | None, found: Findings
) -> tuple[GivenMap | None, str | None]:
    """The map, and a mark of both its text and what was read from it."""
    if not settings.map:
        return None, None
    from gazetteer.importers.textmapper import read_map

    try:
        path = inside(folder, settings.map) if folder else Path(settings.map)
        given, warnings = read_map(path, content, settings.map_types)
    except GazetteerError as error:
        placed = (p if p.file else document.problem(("map",), p.message) for p in error.problems)
        raise GazetteerError(*placed) from error
    found.problems += warnings
    return given, f"{digest((read_text(path), settings.map_types))} {digest((given,))}"


def _check_tables(region: Region, content: Content) -> None:
    """A stored world keeps its text, but looks up its terrains, creatures and scenery."""
    hexes = region.hexes.values()
    missing = [
        *({h.terrain for h in hexes} - content[TERRAINS].keys()),
        *({h.encounter.creature for h in hexes if h.encounter and h.encounter.creature} - content[CREATURES].keys()),
        *({piece.kind for h in hexes if h.battlefield for piece in h.battlefield.scenery} - content[SCENERY].keys()),
    ]
    if missing:
        message = (
            f"The stored world uses {', '.join(sorted(missing))}, which no table describes. Put back the pack that did."
        )
        raise GazetteerError(Problem(message, "region.json"))


def _with_party(region: Region, content: Content, settings: Settings, seed: str) -> Region:
    party = [(member.player, member.characters or (member.player,)) for member in settings.party]
    tied = {
        cell: replace(place, plan=tie_party(Dice(seed, cell, "party"), content, place.plan, party))
        for cell, place in region.hexes.items()
        if party and place.plan and place.settlement and place.settlement.living
    }
    return replace(region, hexes=region.hexes | tied)
