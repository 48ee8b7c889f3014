"""Rerolling a hex, or one part of it, and taking that back."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path
from typing import get_args

from gazetteer.campaign.folder import open_folder
from gazetteer.campaign.hexes import find_hex
from gazetteer.campaign.naming import named_things
from gazetteer.campaign.recipe import check_level
from gazetteer.campaign.world import Campaign
from gazetteer.changes.losses import losses
from gazetteer.errors import GazetteerError, Problem, suggest
from gazetteer.model.changes import Reroll, RerollPart
from gazetteer.model.grid import HexId
from gazetteer.model.land import WATER
from gazetteer.model.own import OwnSite
from gazetteer.model.region import Hex
from gazetteer.model.text import plain
from gazetteer.model.typed_text import keyword

PARTS: tuple[RerollPart, ...] = get_args(RerollPart)


def reroll(
    folder: Path, typed: str, part: str | None = None, *, undo: bool = False, level: int | None = None
) -> list[str]:
    """Store the reroll, and say what changed. The GM's own edits stay on top of it."""
    before = open_folder(folder)
    cell = find_hex(before.region.grid, typed)
    parts = tuple(known for known in PARTS if part is None or known == keyword(part))
    if not parts:
        raise GazetteerError(f"Unknown part '{part}'.{suggest(part or '', PARTS)}")
    if parts == ("text",):
        parts = ("text", "services", "dungeon") if _dungeon_follows_text(before, cell) else ("text", "services")
    check_level(level)
    _check_chronicle(before, cell, parts)
    if parts == ("dungeon",) and not undo and before.own.region.own.sites.get(cell, OwnSite()).rooms:
        raise GazetteerError(f"Hex {cell} has your own rooms. Take its 'areas' out of campaign.yaml first.")
    if "dungeon" in parts and any(room.hex == cell for room in before.rooms):
        raise GazetteerError(
            f"The players have explored rooms of the dungeon in {cell}, and another would not have them. "
            f"Take each {cell}/… out of their lists first, or reroll another part of the hex."
        )
    history, made = before.stored.rerolls, before.stored.rerolls_made + (not undo)
    if undo:
        history = _without_the_last(history, cell, parts)
    else:
        history += (Reroll(cell, _rerollable(before.region.hexes[cell], parts), made, level),)
    after = open_folder(folder, change=lambda world: replace(world, rerolls=history, rerolls_made=made))
    return [*before.notices(), *_report(before, after, cell)]


def _dungeon_follows_text(campaign: Campaign, cell: HexId) -> bool:
    """One that has been played in stays, though its entry changes."""
    entered = any(room.hex == cell for room in campaign.rooms)
    named = any(event.subject == cell and event.room for event in campaign.chronicle.happenings)
    return _tells_of_dungeon(campaign.region.hexes[cell]) and not (entered or named)


def _tells_of_dungeon(place: Hex) -> bool:
    """A dungeon holds the foes, treasure and secret of the ruin or landmark above it."""
    return bool(place.dungeon and place.site_story)


def _without_the_last(history: tuple[Reroll, ...], cell: HexId, parts: tuple[RerollPart, ...]) -> tuple[Reroll, ...]:
    """The first of the `parts` is the one that was asked for. The others were rerolled with it."""
    asked = set(parts if parts == PARTS else parts[:1])
    last = next((r for r in reversed(history) if r.hex == cell and asked & set(r.parts)), None)
    if last is None:
        raise GazetteerError(f"Hex {cell} has no reroll{'' if parts == PARTS else f' of its {parts[0]}'} to undo.")
    left = tuple(part for part in last.parts if part not in parts)
    return tuple(replace(r, parts=left) if r is last else r for r in history if left or r is not last)


def _rerollable(place: Hex, parts: tuple[RerollPart, ...]) -> tuple[RerollPart, ...]:
    """A reroll of the whole hex gives it no settlement or dungeon that it did not have."""
    if place.terrain == WATER:
        raise GazetteerError(f"Hex {place.id} is water, and has nothing to reroll. Give it a terrain in campaign.yaml.")
    if parts == ("plan",) and not place.plan:
        raise GazetteerError(f"Hex {place.id} has no plan: only villages and larger places do.")
    if parts == ("services",) and not _can_have_services(place):
        raise GazetteerError(f"Hex {place.id} has no services: only home, villages and larger places do.")
    lacking = [*(() if place.settlement else ("settlement", "name")), *(() if place.dungeon else ("dungeon",))]
    return tuple(part for part in parts if part not in lacking) if parts == PARTS else parts


def _can_have_services(place: Hex) -> bool:
    return place.has_village_or_more or "services" in place.stories or "home" in place.stories


def _report(before: Campaign, after: Campaign, cell: HexId) -> list[str]:
    old, new = _summary(before, cell), _summary(after, cell)
    lines = [f"{cell} {key}: {_change(old[key], new[key])}" for key in PARTS if old[key] != new[key]]
    lines += _hidden_name(before, after, cell)
    if old["text"] != new["text"] and _tells_of_dungeon(after.region.hexes[cell]) and old["dungeon"] == new["dungeon"]:
        lines.append(f"{cell}: its dungeon still tells the old story. Reroll its 'dungeon' to match the new one.")
    lines += (f"{cell}: this {loss.words}." for loss in losses(before.region, after.region, {cell}))
    unchanged = "Your own edit in campaign.yaml stands." if cell in after.edits else "The dice gave the same again."
    return lines or [f"{cell}: nothing changed. {unchanged}"]


def _hidden_name(before: Campaign, after: Campaign, cell: HexId) -> Iterator[str]:
    was, rolled, shown = before.rolled_names.get(cell), after.rolled_names.get(cell), after.region.hexes[cell].name
    if was != rolled != shown:
        by_edit = cell in after.edits and after.edits[cell].name
        cause = "Your own edit in campaign.yaml" if by_edit else "A line under 'names' in campaign.yaml"
        yield f"{cell} name: {was} -> {rolled}. {cause} hides this, so it is still called {shown}."


def _change(old: tuple[str, object], new: tuple[str, object]) -> str:
    return f"{old[0] or 'none'} -> {new[0] or 'none'}" if old[0] != new[0] else f"changed ({new[0]})"


def _summary(campaign: Campaign, cell: HexId) -> dict[RerollPart, tuple[str, object]]:
    """For each part, a few words to show, and the value by which to tell whether it has changed."""
    place, names = campaign.region.hexes[cell], dict(named_things(campaign.region, campaign.content))
    town, met, field = place.settlement, place.encounter, place.battlefield
    passages = [
        p for part, story in place.stories.items() if part not in ("encounter", "services") for p in story.passages
    ]
    offered = place.stories.get("services")
    opening = plain(passages[0].text, lambda thing: names.get(thing, thing)) if passages else ""
    return {
        "name": (place.name or "", None),
        "settlement": (f"{town.ruin_age or 'living'} {town.size} {town.code}" if town else "", town),
        "encounter": (
            ", ".join(filter(None, (met.name, met.subtype))) if met else "",
            (met, place.stories.get("encounter")),
        ),
        "battlefield": (", ".join(piece.kind for piece in field.scenery) if field else "", field),
        "plan": (f"size {place.plan.size}" if place.plan else "", place.plan),
        "text": (f"'{opening[:60]}…'", passages),
        "services": ((offered and (offered.inns[0].name if offered.inns else "an inn")) or "", offered),
        "dungeon": (f"{place.dungeon.name}, {len(place.dungeon.rooms)} rooms" if place.dungeon else "", place.dungeon),
    }


def _check_chronicle(campaign: Campaign, cell: HexId, parts: Collection[str]) -> None:
    """An event would pass to whoever, or whichever room, took the place of the one that it names."""
    retold = not {"text", "services", "settlement"}.isdisjoint(parts)
    for event in campaign.chronicle.happenings:
        person = retold and event.subject.startswith(f"person:{cell}-")
        if person or (event.subject == cell and event.room and "dungeon" in parts):
            message = (
                f"This names a {'person' if person else 'room'} of {cell} that the reroll may replace. "
                "Take the line out first, or reroll another part of the hex."
            )
            raise GazetteerError(Problem(message, campaign.chronicle.file, event.line))
