"""Opening, starting and saving a campaign folder, or making a campaign from options alone."""

import copy
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from gazetteer.campaign.paths import inside
from gazetteer.campaign.world import Campaign, Findings, make_campaign
from gazetteer.errors import GazetteerError, Problem
from gazetteer.files import shipped, write_file
from gazetteer.model.recipe import Pieces
from gazetteer.model.text import fill
from gazetteer.options import OUTPUT, WORLD
from gazetteer.packs.loading import load_content, yaml_files
from gazetteer.packs.reader import Document, read_bytes, read_yaml
from gazetteer.store import file as lock

SETTINGS = "campaign.yaml"
_SCHEMA = ".campaign.schema.json"


def from_options(options: Mapping[str, object], packs: Sequence[Path] = ()) -> Campaign:
    """Options are read as the text that they would be in `campaign.yaml`."""
    return make_campaign(as_typed(options), load_content(packs), Findings())


def as_typed(options: Mapping[str, object]) -> Document:
    return Document("", {key: str(value) for key, value in options.items() if value is not None})


def open_folder(
    folder: Path,
    *,
    replace_world: bool = False,
    save: bool = True,
    pieces: Pieces | None = None,
    also: Callable[[Path, str | None], None] = lambda folder, theme: None,
) -> Campaign:
    """With `save`, `region.json` is brought up to date once everything has been found right.

    `pieces` stand in for the stored ones, to try a reroll. `also` is a further check, of the folder and its theme.
    """
    if folder.is_file():
        raise GazetteerError(f"{folder} is a file. Name the campaign's folder, or give a map with --map.")
    if not (folder / SETTINGS).is_file():
        raise GazetteerError(f"{folder} has no {SETTINGS}. Start a campaign there with: gazetteer new {folder}")
    found, content, path = Findings(), load_content(), folder / lock.NAME
    packs = yaml_files(folder / "packs")
    document = stored = None
    with found.gathering():
        content = load_content([inside(folder, pack.relative_to(folder)) for pack in packs])
    with found.gathering():
        stored = lock.read_lock(path) if path.exists() else None
        document = read_yaml(folder / SETTINGS)
    if document is None:
        raise found.refusal()
    try:
        also(folder, theme if isinstance(theme := document.data.get("theme"), str) else None)
    except GazetteerError as error:
        found.problems += (p if p.file else document.problem(("theme",), p.message) for p in error.problems)

    names = tuple(pack.relative_to(folder).as_posix() for pack in packs)
    working = stored and replace(stored, pieces=copy.deepcopy(pieces or stored.pieces))
    campaign = make_campaign(document, content, found, folder, working, replace_world=replace_world)
    if stored and campaign.lock is working:
        message = "This pack is new. The stored world stays as it is: the pack affects only what is rolled from now on."
        campaign.warnings += (
            Problem(message, str(folder / new), warning=True) for new in names if new not in stored.packs
        )
    elif stored and save:
        campaign.warnings.append(Problem(f"The old world is kept as {lock.keep_old(path)}.", warning=True))
    campaign.lock.packs = names
    if save and campaign.lock != stored:
        lock.write_lock(path, campaign.lock)
    return campaign


def start_folder(folder: Path, options: Mapping[str, object], packs: Sequence[Path], schema: bytes) -> None:
    """Roll the world first, so that a mistake leaves nothing behind. No file is ever overwritten."""
    files: dict[str, Path] = {}
    for pack in map(_find_pack, packs):
        for file in yaml_files(pack) if pack.is_dir() else [pack]:
            files[f"packs/{file.relative_to(pack.parent).as_posix()}"] = file
    campaign = from_options(options, [files[name] for name in sorted(files, key=lambda name: name.split("/"))])
    campaign.lock.packs = tuple(files)

    recipe, typed = campaign.recipe, campaign.typed
    if "map" in typed:
        files[Path(typed["map"]).name] = Path(typed["map"])
        typed = typed | {"map": Path(typed["map"]).name}
    else:
        typed = {"size": f"{recipe.columns}x{recipe.rows}", "landscape": recipe.landscape} | typed
    lines = "\n".join(f"{key}: {_scalar(typed[key])}" for key in (*WORLD, *OUTPUT) if key in typed)
    home = campaign.region.home or next(iter(campaign.region.hexes))

    def example(name: str) -> bytes:
        return fill((shipped("templates") / "campaign" / name).read_text("utf-8"), settings=lines, home=home).encode()

    new = {name: read_bytes(source) for name, source in files.items()}
    for name in (SETTINGS, lock.NAME, *new):
        if (folder / name).exists() and (name not in new or read_bytes(folder / name) != new[name]):
            raise GazetteerError(f"{folder / name} is already there, and is never overwritten. Choose another folder.")
    new = {name: data for name, data in new.items() if not (folder / name).exists()}
    if not (folder / "notes").exists():
        new["notes/Example.md"] = example("example.md")
    if not (folder / _SCHEMA).exists():
        new[_SCHEMA] = schema
    for name, data in (new | {SETTINGS: example(SETTINGS)}).items():
        write_file(folder / name, data)
    lock.write_lock(folder / lock.NAME, campaign.lock)


def _find_pack(pack: Path) -> Path:
    """A file or folder, or the name of a pack that we ship."""
    for path in (pack, shipped("templates") / "campaign" / "packs" / f"{pack.name}.yaml"):
        if path.is_dir() or (path.is_file() and path.suffix.lower() in (".yaml", ".yml")):
            return path.resolve()
    raise GazetteerError(f"There is no pack at {pack}. Give a YAML file, or a folder of them.")


def _scalar(text: str) -> str:
    bare = text.isascii() and text.replace("-", "").replace(" ", "").isalnum() and text[0].isalnum() and text[-1] != " "
    return text if bare else json.dumps(text, ensure_ascii=not text.isprintable())
