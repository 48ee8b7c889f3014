"""Starting a campaign folder."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from gazetteer.campaign.folder import SCHEMA, from_options, save_world
from gazetteer.campaign.paths import CHRONICLE, SETTINGS
from gazetteer.campaign.world import Campaign
from gazetteer.errors import GazetteerError
from gazetteer.files import shipped, write_file
from gazetteer.model.text import fill
from gazetteer.options import OUTPUT, WORLD
from gazetteer.packs.loading import yaml_files
from gazetteer.packs.reader import read_bytes
from gazetteer.store import file as store


@contextmanager
def starting(folder: Path, options: Mapping[str, object], packs: Sequence[Path], schema: bytes) -> Iterator[None]:
    """Write a new campaign's files, and never over another. If that or the block fails, they are removed again."""
    sources = _pack_files(packs)
    campaign = from_options(options, [sources[name] for name in sorted(sources, key=lambda name: name.split("/"))])
    world = replace(campaign.stored, packs=tuple(sources))
    if own_map := campaign.typed.get("map"):
        sources[Path(own_map).name] = Path(own_map)
    new = {name: read_bytes(source) for name, source in sources.items()} | {SETTINGS: _example(SETTINGS, campaign)}

    # A file that is just as we would write it may be left from a run that was killed.
    for name in (store.NAME, *new):
        if (folder / name).exists() and (name not in new or read_bytes(folder / name) != new[name]):
            raise GazetteerError(f"{folder / name} is already there, and is never overwritten. Choose another folder.")
    extras = {SCHEMA: schema, CHRONICLE: _example(CHRONICLE, campaign)}
    if not (folder / "notes").exists():
        extras["notes/Example.md"] = _example("example.md", campaign)

    names = (*new, store.NAME, store.MARKER, *extras)
    paths = {path for name in names for path in (folder / name, *(folder / name).parents) if not path.exists()}
    try:
        _write_missing(folder, new)
        save_world(folder, world)
        _write_missing(folder, extras)
        yield
    except BaseException:
        for path in sorted(paths, key=lambda path: len(path.parts), reverse=True):
            with suppress(OSError):
                path.rmdir() if path.is_dir() else path.unlink()
        raise


def _write_missing(folder: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        if not (folder / name).exists():
            write_file(folder / name, data)


def _pack_files(packs: Sequence[Path]) -> dict[str, Path]:
    """By the name that each gets in the campaign."""
    return {
        f"packs/{file.relative_to(pack.parent).as_posix()}": file
        for pack in map(_find_pack, packs)
        for file in (yaml_files(pack) if pack.is_dir() else [pack])
    }


def _find_pack(pack: Path) -> Path:
    """A file or folder, or the name of a pack that we ship."""
    for path in (pack, shipped("templates") / "campaign" / "packs" / f"{pack.name}.yaml"):
        if path.is_dir() or (path.is_file() and path.suffix.lower() in (".yaml", ".yml")):
            return path.resolve()
    raise GazetteerError(f"There is no pack at {pack}. Give a YAML file, or a folder of them.")


def _example(name: str, campaign: Campaign) -> bytes:
    """One of our example files, with this campaign's settings and home in it."""
    recipe, typed = campaign.recipe, campaign.typed
    if "map" in typed:
        typed = typed | {"map": Path(typed["map"]).name}
    else:
        typed = {"size": f"{recipe.columns}x{recipe.rows}", "landscape": recipe.landscape} | typed
    lines = "\n".join(f"{key}: {_scalar(typed[key])}" for key in (*WORLD, *OUTPUT) if key in typed)
    home = campaign.region.home or next(iter(campaign.region.hexes))
    return fill((shipped("templates") / "campaign" / name).read_text("utf-8"), settings=lines, home=home).encode()


def _scalar(text: str) -> str:
    bare = text.isascii() and text.replace("-", "").replace(" ", "").isalnum() and text[0].isalnum() and text[-1] != " "
    return text if bare else json.dumps(text, ensure_ascii=not text.isprintable())
