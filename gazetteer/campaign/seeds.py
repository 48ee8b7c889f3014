"""The outlines of several worlds, to choose a seed from."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from gazetteer.campaign.folder import as_typed, settings_from
from gazetteer.campaign.hexes import find_hex
from gazetteer.campaign.recipe import flags, fresh_seed, recipe_of
from gazetteer.errors import GazetteerError
from gazetteer.generate.outline import roll_outline
from gazetteer.importers.textmapper import read_map
from gazetteer.model.recipe import Recipe
from gazetteer.model.region import Region
from gazetteer.packs.content import Content
from gazetteer.packs.loading import load_content
from gazetteer.packs.steering import steered

MOST_SEEDS = 48
_MOST_HEXES = 60_000
"""In all the maps of one sheet."""


@dataclass(frozen=True)
class Outlines:
    """Regions that are not stocked. `flags` are the world options that they share, as they are typed in a shell."""

    content: Content
    flags: str
    worlds: list[tuple[Recipe, Region]]


def outlines(count: int, options: Mapping[str, object]) -> Outlines:
    """The first has the `seed` of the options, or a fresh one."""
    if not 1 <= count <= MOST_SEEDS:
        raise GazetteerError(f"A sheet shows from 1 to {MOST_SEEDS} seeds, not {count}.")
    typed, content = as_typed(options), load_content()
    settings = settings_from(options, content)
    content = steered(content, settings.tone, settings.climate, settings.tongues)
    given = read_map(Path(settings.map), content, settings.map_types)[0] if settings.map else None
    recipes = [recipe_of(settings, seed, None) for seed in seeds_from(settings.seed or fresh_seed(), count)]
    hexes = len(given.grid.cells) if given else recipes[0].columns * recipes[0].rows
    if count * hexes > _MOST_HEXES:
        raise GazetteerError(f"A sheet has room for {_MOST_HEXES // hexes} maps of this size. Give a smaller count.")

    def outline(recipe: Recipe) -> Region:
        region = roll_outline(recipe, content, given).region
        home = find_hex(region.grid, settings.home) if settings.home else region.home
        return replace(region, name=settings.title or region.name, home=home)

    shared = flags({key: value for key, value in typed.data.items() if key != "seed"})
    return Outlines(content, shared, [(recipe, outline(recipe)) for recipe in recipes])


def seeds_from(first: str, count: int) -> list[str]:
    """`41` goes on to `42`, and `north` to `north-2`."""
    if first.isascii() and first.isdecimal():
        return [str(int(first) + n).zfill(len(first)) for n in range(count)]
    return [first, *(f"{first}-{n}" for n in range(2, count + 1))]
