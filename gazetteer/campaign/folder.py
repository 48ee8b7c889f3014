"""Opening and saving a campaign folder, or making a campaign from options alone."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from gazetteer.campaign.base import OnDisk
from gazetteer.campaign.findings import Findings
from gazetteer.campaign.paths import SETTINGS
from gazetteer.campaign.recipe import conflicts
from gazetteer.campaign.settings import Settings
from gazetteer.campaign.world import Campaign, make_campaign
from gazetteer.errors import GazetteerError, Problem
from gazetteer.files import inside, write_file
from gazetteer.options import without_unset
from gazetteer.packs.content import Content
from gazetteer.packs.convert import convert
from gazetteer.packs.loading import load_content, yaml_files
from gazetteer.packs.reader import Document, read_yaml
from gazetteer.store import file as store
from gazetteer.store.world import StoredWorld

SCHEMA = ".campaign.schema.json"
_SIGNS_OF_A_WORLD = (store.MARKER, SCHEMA, "out/gm", "out/players")
_NEW_PACK = "This pack is new. The stored world stays as it is: the pack affects only what is rolled from now on."
_MISSING = (
    "This file is missing. It held the world in play and its rerolls, so put it back from a backup or from git. To "
    "roll the world afresh from the seed instead, run again with --replace-world."
)


def from_options(options: Mapping[str, object], packs: Sequence[Path] = ()) -> Campaign:
    """Options are read as the text that they would be in `campaign.yaml`."""
    return make_campaign(as_typed(options), load_content(packs), Findings())


def settings_from(options: Mapping[str, object], content: Content) -> Settings:
    """For something that is rolled without a campaign. Raises GazetteerError with every mistake."""
    settings = convert(Settings, as_typed(options))
    if problems := [message for _, message in conflicts(settings, content)]:
        raise GazetteerError(*problems)
    return settings


def as_typed(options: Mapping[str, object]) -> Document:
    """A list is typed with commas between its items."""
    given = without_unset(options).items()
    return Document("", {key: ",".join(map(str, v)) if isinstance(v, list | tuple) else str(v) for key, v in given})


def open_folder(
    folder: Path,
    *,
    replace_world: bool = False,
    save: bool = True,
    change: Callable[[StoredWorld], StoredWorld] = lambda world: world,
    check_themes: Callable[[Path, str | None], None] = lambda folder, theme: None,
) -> Campaign:
    """With `save`, `region.json` is brought up to date once everything has been found right.

    `change` is made to the stored world first. `check_themes` is given the folder and its choice of theme.
    """
    if folder.is_file():
        raise GazetteerError(f"{folder} is a file. Name the campaign's folder, or give a map with --map.")
    if not (folder / SETTINGS).is_file():
        raise GazetteerError(f"{folder} has no {SETTINGS}. Start a campaign there with: gazetteer new {folder}")
    found, content, path = Findings(), load_content(), folder / store.NAME
    packs = yaml_files(folder / "packs")
    document = stored = migration = None
    with found.gathering():
        content = load_content([inside(folder, pack.relative_to(folder)) for pack in packs])
    with found.gathering():
        if path.exists():
            stored, migration = store.read_world(path, content)
        elif not replace_world and any((folder / sign).exists() for sign in _SIGNS_OF_A_WORLD):
            raise GazetteerError(Problem(_MISSING, str(path)))
        document = read_yaml(folder / SETTINGS)
    if document is None:
        raise found.refusal()
    try:
        check_themes(folder, theme if isinstance(theme := document.data.get("theme"), str) else None)
    except GazetteerError as error:
        found.problems += document.placed(("theme",), error)

    changed = stored and change(stored)
    new_reroll = changed.rerolls_made if stored and changed and changed.rerolls_made > stored.rerolls_made else None
    campaign = make_campaign(document, content, found, OnDisk(folder, changed, migration, replace_world, new_reroll))
    names = tuple(pack.relative_to(folder).as_posix() for pack in packs)
    if stored and not campaign.rolled:
        new_packs = (name for name in names if name not in stored.packs)
        campaign.warnings += (Problem(_NEW_PACK, str(folder / name), warning=True) for name in new_packs)
    # `check`, which saves nothing, reports every loss. A build reports only those that are new.
    told = stored.losses if stored and save else ()
    campaign.warnings += (loss for loss in campaign.losses if loss.message not in told)
    campaign.stored = replace(campaign.stored, packs=names, losses=tuple(loss.message for loss in campaign.losses))

    if save and (migration or campaign.stored != stored):
        if stored and (campaign.rolled or migration or len(campaign.stored.extensions) < len(stored.extensions)):
            newer = migration and not campaign.rolled
            what = f"{store.NAME} now has a newer format. The old file" if newer else "The old world"
            campaign.warnings.append(Problem(f"{what} is kept as {store.keep_copy(path)}.", warning=True))
        save_world(folder, campaign.stored)
    return campaign


def save_world(folder: Path, world: StoredWorld) -> None:
    store.write_world(folder / store.NAME, world)
    if not (folder / store.MARKER).exists():
        write_file(folder / store.MARKER, b"This campaign has a world in region.json. Keep the two together.\n")
