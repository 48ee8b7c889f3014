"""From settings to a finished region: the base world, the GM's changes over it, and then the GM's names and notes."""

from dataclasses import dataclass, replace
from pathlib import Path

from gazetteer.campaign.base import OnDisk, base_world
from gazetteer.campaign.days import play_days
from gazetteer.campaign.findings import Findings
from gazetteer.campaign.hexes import HexChoices, Reveal, faults_in_world, read_choices
from gazetteer.campaign.naming import GmWords, apply_gm_words, named_things
from gazetteer.campaign.own_things import Added, add_own_things
from gazetteer.campaign.recipe import conflicts
from gazetteer.campaign.rooms import ListedRoom
from gazetteer.campaign.settings import Settings
from gazetteer.changes import world_today
from gazetteer.changes.events import History
from gazetteer.changes.losses import losses_by_edit
from gazetteer.changes.patches import names_in
from gazetteer.errors import GazetteerError, Problem
from gazetteer.model.changes import Changes, Edit
from gazetteer.model.chronicle import Chronicle
from gazetteer.model.grid import HexId
from gazetteer.model.kinds import KINDS
from gazetteer.model.motifs import TOUCHES
from gazetteer.model.paths import values_at
from gazetteer.model.recipe import Recipe
from gazetteer.model.region import Region
from gazetteer.notes import Notebook, NoteOptions, read_notes
from gazetteer.options import WORLD
from gazetteer.packs.battlefields import SCENERY, SCENERY_TABLES
from gazetteer.packs.content import Content
from gazetteer.packs.convert import convert_what_fits
from gazetteer.packs.creatures import CREATURES, VARIATIONS
from gazetteer.packs.reader import Document
from gazetteer.packs.rules import TERRAINS
from gazetteer.packs.steering import steered
from gazetteer.store.world import StoredWorld

_FOES = (
    "hexes.stories.bands.foes", "factions.bands.foes", "threads.steps.foes",
    "hexes.dungeon.rooms.foes", "hexes.dungeon.floors.wanderers.foes",
    "motifs.creatures", *(f"{path}.foes" for path in TOUCHES),
)  # fmt: skip


@dataclass
class Campaign:
    """A world with all that the GM has said about it."""

    folder: Path | None
    """None if it came from options alone."""
    settings: Settings
    typed: dict[str, str]
    """The plain settings, as they were written."""
    content: Content
    recipe: Recipe
    stored: StoredWorld
    """What `region.json` is to hold."""
    rolled: bool
    """Whether the base world was rolled just now."""
    region: Region
    """The world before the first day of play, without the GM's own things."""
    rolled_names: dict[HexId, str | None]
    """The hexes' names before the GM changed any."""
    edits: dict[HexId, Edit]
    reveals: dict[HexId, Reveal]
    rooms: list[ListedRoom]
    words: GmWords
    notebook: Notebook | None
    losses: list[Problem]
    """What each edit took with it."""
    warnings: list[Problem]
    chronicle: Chronicle
    history: History
    """It starts from the region that has the GM's own things."""
    own: Added

    def after(self, history: History) -> "Campaign":
        """A copy whose region is as these days have left it."""
        return replace(self, region=history.region, history=history)

    def notices(self) -> list[str]:
        """The warnings that are about no line of a file, such as where an old `region.json` is kept."""
        return [str(warning) for warning in self.warnings if not warning.file]


def make_campaign(document: Document, content: Content, found: Findings, disk: OnDisk | None = None) -> Campaign:
    """Raises GazetteerError with every problem, those already `found` included. Writes nothing."""
    folder = disk.folder if disk else None
    settings, mistakes = convert_what_fits(Settings, document)
    mistakes += (document.problem((key,), message) for key, message in conflicts(settings, content))
    found.problems += (*document.problems, *mistakes)
    if settings.scenery not in content[SCENERY_TABLES]:
        settings = settings.model_copy(update={"scenery": None})
    content = steered(content, settings.tone, settings.climate, settings.tongues)
    if not folder:
        found.stop_at_errors()
    with found.ending_at_failure():
        base = base_world(settings, document, content, disk, found)
        whole = base.world.whole_base()
        _check_tables(whole, content)
    found.problems += _refusal_to_replace(base.refused, document, mistakes)

    stored = base.world
    choices = read_choices(settings, document, whole, content, folder)
    recipe = replace(base.recipe, home=choices.home)
    party = {(member.player, name): None for member in settings.party for name in member.characters or (member.player,)}
    changes = Changes(recipe, choices.edits, stored.rerolls, disk.new_reroll if disk else None, tuple(party))
    if disk and disk.migration and not base.rolled:
        stored = disk.migration.finished(stored, changes)
        whole = stored.region
    today = world_today(stored.region, stored.recipe, stored.patches, changes, content, stored.extensions)
    stored, region = replace(stored, patches=stored.patches + today.new_patches), today.region
    with found.ending_at_failure():
        _check_tables(region, content)
    losses = _losses(whole, region, changes, choices, document)

    former = [*named_things(whole, content), *names_in(stored.patches)] if folder or settings.names else []
    region, words, faults = apply_gm_words(region, content, settings.names, choices, document, former)
    region = replace(region, name=settings.title or region.name)
    own = add_own_things(region, settings, choices, document, content, folder)
    found.problems += (*choices.problems, *faults_in_world(choices, document, own.region), *faults, *own.problems)
    notebook = None
    if folder:
        options = NoteOptions(settings.callouts, settings.skip_folders, settings.player_folders, document)
        notebook = read_notes(folder, region.grid, options)
        found.problems += notebook.problems
    chronicle, history, faults = play_days(folder, own.region, words)
    found.problems += faults
    found.stop_at_errors()

    return Campaign(
        folder=folder,
        settings=settings,
        typed=_plain_settings(document) | {"seed": recipe.seed},
        content=content,
        recipe=recipe,
        stored=stored,
        rolled=base.rolled,
        region=region,
        rolled_names=today.rolled_names,
        edits=choices.edits,
        reveals=choices.reveals,
        rooms=choices.rooms,
        words=words,
        notebook=notebook,
        losses=losses,
        warnings=found.problems,
        chronicle=chronicle,
        history=history,
        own=own,
    )


def _refusal_to_replace(changed: tuple[str, ...], document: Document, mistakes: list[Problem]) -> list[Problem]:
    """A setting that was mistyped only seems to have changed, and already has its own message."""
    misread = {problem.line for problem in mistakes}
    if not (keys := [key for key in changed if document.lines.get((key,)) not in misread]):
        return []
    message = (
        f"The change of {' and '.join(keys)} would replace the world in play. Change it back, or run again "
        "with --replace-world, which keeps the old region.json beside the new one."
    )
    if "size" in keys:
        message += " To add land and keep the world, use: gazetteer extend"
    return [document.problem((keys[0],), message)]


def _plain_settings(document: Document) -> dict[str, str]:
    """As they would be typed after a flag: a list has commas between its items."""
    single = {key: value for key, value in document.data.items() if isinstance(value, str)}
    return single | {
        key: ",".join(items) for key in WORLD if isinstance(items := document.data.get(key), list) and items
    }


def _losses(base: Region, today: Region, changes: Changes, choices: HexChoices, document: Document) -> list[Problem]:
    return [
        document.problem(choices.places[cell], f"The edit of {cell} {'; '.join(words)}.", warning=True)
        for cell, words in losses_by_edit(base, today, changes).items()
    ]


def _check_tables(region: Region, content: Content) -> None:
    """A stored world keeps its text, but looks up the descriptions of its terrains, creatures and scenery."""
    hexes, foes = region.hexes.values(), [foe for path in _FOES for foe in values_at(region, path)]
    creatures = {*(foe.creature for foe in foes), *values_at(region, "hexes.encounter.creature")}
    creatures.update(person.creature for person in KINDS["person"].all_in(region) if person.creature)
    missing = [
        *({h.terrain for h in hexes} - content[TERRAINS].keys()),
        *(creatures - content[CREATURES].keys()),
        *({change for foe in foes for change in foe.but} - content[VARIATIONS].keys()),
        *({piece.kind for h in hexes if h.battlefield for piece in h.battlefield.scenery} - content[SCENERY].keys()),
    ]
    if missing:
        message = (
            f"The stored world uses {', '.join(sorted(missing))}, which no table describes. Put back the pack that did."
        )
        raise GazetteerError(Problem(message, "region.json"))
