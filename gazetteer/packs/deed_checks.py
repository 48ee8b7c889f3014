"""Mistakes in the steps of a faction's plan."""

import re
from collections.abc import Iterator

from gazetteer.errors import suggest
from gazetteer.model.deeds import AGAINST_RULER
from gazetteer.model.text import SLOT
from gazetteer.packs.rows import DeedRow, FactionRow


def plan_faults(row: FactionRow) -> Iterator[str]:
    if not row.steps:
        yield from [] if row.move else ["A faction needs 'steps', or else a 'move'."]
        return
    if not 3 <= len(row.steps) <= 4:
        yield "A faction has three or four steps."
    if not any(step.where == "there" for step in row.steps):
        yield "One step needs 'where: there', since 'seat' and 'echo' tell of it."
    for number, step in enumerate(row.steps, 1):
        if step.follows >= number:
            yield f"Step {number} can follow only an earlier step."
        yield from (f"Step {number}: {fault}" for fault in deed_faults(step, leader=bool(row.who)))


def deed_faults(step: DeedRow, leader: bool) -> Iterator[str]:
    """Players read the `news`, so it can name only the place and the ruler who falls."""
    public = {"place", *["ruler"] * (step.effect in AGAINST_RULER)}
    for field in ("text", "sign", "stop", "news"):
        text = getattr(step, field)
        allowed = public if field == "news" else {*public, "here", "there", "faction", *["person"] * leader}
        for slot in (slot for slot in SLOT.findall(text) if "|" not in slot and slot not in allowed):
            yield f"the slot {{{slot}}} cannot be filled in '{field}'.{suggest(slot, sorted(allowed))}"
        if not text.strip():
            yield f"'{field}' is blank."
        if re.search(r"[{}]|\[\[", SLOT.sub("", text)) or text.count("**") % 2:
            yield f"in '{field}', a brace or ** has no partner, or there is a [[link]]."
