"""A campaign's base world: the stored one if the settings still describe it, or else one that is rolled now."""

from dataclasses import dataclass, replace
from pathlib import Path

from gazetteer.campaign.findings import Findings
from gazetteer.campaign.recipe import fresh_seed, land_changes, recipe_of
from gazetteer.campaign.settings import Settings
from gazetteer.errors import GazetteerError
from gazetteer.files import inside
from gazetteer.generate.region import roll_region
from gazetteer.importers.textmapper import read_map
from gazetteer.model.recipe import GivenMap, MapFile, Recipe
from gazetteer.packs.content import Content
from gazetteer.packs.reader import Document, read_text
from gazetteer.store.format_1 import Migration
from gazetteer.store.world import StoredWorld


@dataclass(frozen=True)
class OnDisk:
    """What a campaign's folder holds, and what the command is to do with it.

    `replace_world` allows settings that make another world. `new_reroll` is the number of a reroll that is being made.
    """

    folder: Path
    world: StoredWorld | None = None
    migration: Migration | None = None
    replace_world: bool = False
    new_reroll: int | None = None


@dataclass(frozen=True)
class Base:
    """`recipe` has today's settings. `refused` are the changed settings that need `--replace-world`."""

    world: StoredWorld
    recipe: Recipe
    rolled: bool
    refused: tuple[str, ...] = ()


def base_world(settings: Settings, document: Document, content: Content, disk: OnDisk | None, found: Findings) -> Base:
    given, file = _given_map(settings, document, content, disk, found)
    stored = disk.world if disk else None
    recipe = recipe_of(settings, settings.seed or (stored.recipe.seed if stored else fresh_seed()), file)
    if disk and stored:
        if given and file and _is_the_stored_map(given, file, stored.recipe.map, disk.migration, content):
            stored = replace(stored, recipe=replace(stored.recipe, map=file))
        changed = land_changes(stored.recipe, recipe)
        if not (changed and disk.replace_world):
            return Base(stored, recipe, rolled=False, refused=changed)
    return Base(StoredWorld(recipe=recipe, region=roll_region(recipe, content, given)), recipe, rolled=True)


def _given_map(
    settings: Settings, document: Document, content: Content, disk: OnDisk | None, found: Findings
) -> tuple[GivenMap | None, MapFile | None]:
    if not settings.map:
        return None, None
    try:
        path = inside(disk.folder, settings.map) if disk else Path(settings.map)
        given, warnings = read_map(path, content, settings.map_types)
    except GazetteerError as error:
        raise GazetteerError(*document.placed(("map",), error)) from error
    found.problems += warnings
    return given, MapFile(read_text(path), settings.map_types)


def _is_the_stored_map(
    given: GivenMap, file: MapFile, stored: MapFile | None, migration: Migration | None, content: Content
) -> bool:
    """It is if the text is the same, even if a newer program reads that differently. It also is if a changed text
    gives the same map, as it does when only a comment has changed.
    """
    if migration:
        return migration.is_its_map(file, given.grid)
    if stored is None or stored == file:
        return stored is not None
    try:
        return read_map(Path(), content, stored.types, stored.text)[0] == given
    except GazetteerError:
        return False
