"""Adding land to one side of a campaign's map, and taking it away again."""

import shlex
from dataclasses import replace
from pathlib import Path
from typing import get_args

from gazetteer.campaign.folder import open_folder
from gazetteer.campaign.recipe import check_level
from gazetteer.campaign.world import Campaign
from gazetteer.errors import GazetteerError, suggest
from gazetteer.generate.extension import roll_extension
from gazetteer.model.extension import MOST_EXTENSIONS, Extension, Side, grown
from gazetteer.model.grid import SIZE_LIMIT, Grid, too_large
from gazetteer.model.typed_text import keyword
from gazetteer.store.world import StoredWorld

SIDES: tuple[Side, ...] = get_args(Side)


def extend(folder: Path, typed_side: str, count: int | None, *, undo: bool, level: int | None) -> list[str]:
    """Store the extension, and say what it brought."""
    side = next((known for known in SIDES if keyword(typed_side) in (known, known[0])), None)
    if side is None:
        raise GazetteerError(f"Unknown side '{typed_side}'.{suggest(typed_side, SIDES)}")
    before = open_folder(folder)
    if undo:
        return _undo(folder, before.stored, side, count)
    if count is None:
        raise GazetteerError(f"Say how many hexes to add: gazetteer extend {folder} {side} 4")
    _check_extension(before, side, count)
    check_level(level)
    lands = [before.stored.region, *(earlier.land for earlier in before.stored.extensions)]
    number, today = len(lands), before.history.today
    extension = roll_extension(before.region, number, side, count, before.recipe, level, before.content, today, lands)
    extension = replace(extension, day=today)
    open_folder(folder, change=lambda world: replace(world, extensions=(*world.extensions, extension)))
    reprint = f"To print the new pages: gazetteer book {shlex.quote(str(folder))} --since {extension.day}"
    return [*before.notices(), *_report(extension), reprint]


def _check_extension(campaign: Campaign, side: Side, count: int) -> None:
    grid = campaign.region.grid
    if grid.shape == "square":
        raise GazetteerError("The card map has one cell for each card, so it cannot be extended.")
    if count < 1:
        raise GazetteerError(f"Add at least one hex, not {count}.")
    if len(campaign.stored.extensions) >= MOST_EXTENSIONS:
        raise GazetteerError(f"A map can be extended {MOST_EXTENSIONS} times at most.")
    larger = grown(grid, side, count)
    if too_large(larger.columns, larger.rows):
        raise GazetteerError(f"A map of {larger.columns}x{larger.rows} is past the limit: {SIZE_LIMIT}.")
    if replace(larger, digits=0).digits > grid.digits:
        raise GazetteerError(
            f"That would need longer hex numbers, and so renumber the whole map. You can add "
            f"{_most_to_add(grid, side)} at most to the {side}."
        )


def _most_to_add(grid: Grid, side: Side) -> int:
    """How many hexes can be added before a column's or row's number grows longer."""
    highest: int = 10**grid.digits - 1
    first, length = (grid.left, grid.columns) if side in ("east", "west") else (grid.top, grid.rows)
    return highest + first if side in ("north", "west") else highest - (first + length - 1)


def _undo(folder: Path, stored: StoredWorld, side: Side, count: int | None) -> list[str]:
    """Only the last extension can go, since a later one may lead into an earlier."""
    if not stored.extensions:
        raise GazetteerError("The map has no extension to undo.")
    last = stored.extensions[-1]
    if side != last.side or count not in (None, last.count):
        raise GazetteerError(f"The last extension was {last.side} {last.count}. Undo that first.")
    gone = last.land.hexes

    def without_it(world: StoredWorld) -> StoredWorld:
        return replace(
            world,
            extensions=world.extensions[:-1],
            rerolls=tuple(reroll for reroll in world.rerolls if reroll.hex not in gone),
            patches=tuple(patch for patch in world.patches if patch.hex not in gone),
        )

    after = open_folder(folder, change=without_it)
    return [f"Took {len(gone)} hexes off the {side}.", *after.notices()]


def _report(extension: Extension) -> list[str]:
    land, cells = extension.land, list(extension.land.hexes)
    towns = [h for h in land.hexes.values() if h.has_village_or_more]
    lists = {
        "Provinces": [province.name for province in land.provinces],
        "Villages and larger places": [f"{town.name} ({town.id})" for town in towns],
        "Factions": [faction.name for faction in land.factions],
        "Threads": [thread.name for thread in land.threads],
    }
    opening = f"Added {len(cells)} hexes to the {extension.side}, from {cells[0]} to {cells[-1]}."
    return [opening, *(f"{heading}: {', '.join(names)}." for heading, names in lists.items() if names)]
