"""Rerolling a hex, or one part of it, and taking that back."""

from dataclasses import replace
from pathlib import Path
from typing import get_args

from gazetteer.campaign.folder import open_folder
from gazetteer.campaign.hexes import find_hex
from gazetteer.campaign.naming import named_things
from gazetteer.campaign.world import Campaign
from gazetteer.errors import GazetteerError, suggest
from gazetteer.model.grid import HexId
from gazetteer.model.land import WATER
from gazetteer.model.recipe import Part, Reroll
from gazetteer.model.text import plain
from gazetteer.model.typed_text import keyword

PARTS: tuple[Part, ...] = get_args(Part)


def reroll(folder: Path, typed: str, part: str | None = None, *, undo: bool = False) -> list[str]:
    """Store the reroll, and say what changed. The GM's own edits stay on top of it."""
    before = open_folder(folder)
    cell = find_hex(before.region.grid, typed)
    parts = tuple(known for known in PARTS if part is None or known == keyword(part))
    if not parts:
        raise GazetteerError(f"Unknown part '{part}'.{suggest(part or '', PARTS)}")

    pieces, place = before.lock.pieces, before.region.hexes[cell]
    history = list(pieces.rerolls)
    if undo:
        last = next((r for r in reversed(history) if r.hex == cell and set(parts) & set(r.parts)), None)
        if last is None:
            raise GazetteerError(f"Hex {cell} has no reroll{f' of its {part}' if part else ''} to undo.")
        left = tuple(known for known in last.parts if known not in parts)
        history = [replace(r, parts=left) if r is last else r for r in history if left or r is not last]
    elif place.terrain == WATER:
        raise GazetteerError(f"Hex {cell} is water, and has nothing to reroll. Give it a terrain in campaign.yaml.")
    elif parts == ("plan",) and not place.plan:
        raise GazetteerError(f"Hex {cell} has no plan: only villages and larger places do.")
    else:
        if part is None and not place.settlement:
            parts = tuple(known for known in parts if known not in ("settlement", "name"))
        history.append(Reroll(cell, parts, pieces.takes + 1))
    after = open_folder(folder, pieces=replace(pieces, rerolls=history, takes=pieces.takes + (not undo)))

    old, new = _summary(before, cell), _summary(after, cell)
    changes = [f"{cell} {key}: {_change(old[key], new[key])}" for key in PARTS if old[key] != new[key]]
    unchanged = "Your own edit in campaign.yaml stands." if cell in after.edits else "The dice gave the same again."
    return changes or [f"{cell}: nothing changed. {unchanged}"]


def _change(old: tuple[str, object], new: tuple[str, object]) -> str:
    return f"{old[0] or 'none'} -> {new[0] or 'none'}" if old[0] != new[0] else f"changed ({new[0]})"


def _summary(campaign: Campaign, cell: HexId) -> dict[Part, tuple[str, object]]:
    """Each part in a few words, and whole."""
    place, names = campaign.region.hexes[cell], dict(named_things(campaign.region, campaign.content))
    town, met, field = place.settlement, place.encounter, place.battlefield
    passages = [p for part, story in place.stories.items() if part != "encounter" for p in story.passages]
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
    }
