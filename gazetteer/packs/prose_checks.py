"""Mistakes in a prose row that its type cannot catch: unknown facts, slots that cannot be filled, half a link."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import get_args

from gazetteer.errors import suggest
from gazetteer.model.condition import clauses, named_in
from gazetteer.model.places import RuinAge, Size
from gazetteer.model.text import SLOT
from gazetteer.packs.codes import GOVERNMENTS, LAWS, RELIGIONS
from gazetteer.packs.content import Content
from gazetteer.packs.rows import DoingRow, FactionRow, InnRow, LinkedRow, PairRow, Row, RumouredRow, ThreadRow
from gazetteer.packs.rules import SETTLEMENT_FORMS, TERRAINS
from gazetteer.packs.table import Faults

TERRAIN_WORDS = ("ground", "plants", "beasts", "material")
_PLAIN_FACTS = (
    "any", "river", "coast", "road", "wild", "holy", "stronghold", "dungeon", "living", "ruin", "small", "large",
    "plain", "lone", "magic-banned",
)  # fmt: skip
_ABOUT_THERE = ("secret", "echo", "move", "seat")
RowFaults = Iterator[tuple[str, str]]
"""The field and the message of each fault."""


@dataclass(frozen=True)
class Usage:
    """How a table is used. The facts in `given` always hold where it is told, and `slots` are its own slots.

    The rows of a `placeless` table belong to no hex.
    """

    given: tuple[str, ...]
    slots: tuple[str, ...]
    placeless: bool


def known_facts(content: Content) -> set[str]:
    """Every fact that a condition may name."""
    terrains = content[TERRAINS]
    letters = (*content[GOVERNMENTS].values(), *content[LAWS].values(), *content[RELIGIONS].values())
    return {
        *_PLAIN_FACTS,
        *terrains,
        *(family for terrain in terrains.values() for family in terrain.families),
        *(size.replace(" ", "-") for size in get_args(Size)),
        *get_args(RuinAge),
        *content[SETTLEMENT_FORMS],
        *(letter.fact for letter in letters),
    }


def check_rows(usage: Usage, rows: tuple[Row, ...], content: Content) -> Faults:
    facts = known_facts(content)
    for index, row in enumerate(rows):
        faults = *_condition_faults(row, facts), *_text_faults(usage, row), *_link_faults(row), *_other_faults(row)
        yield from (((index, field), message) for field, message in faults)


def _condition_faults(row: Row, facts: set[str]) -> RowFaults:
    conditions = [("when", row.when)]
    if isinstance(row, LinkedRow):
        conditions.append(("to", row.to))
    if isinstance(row, ThreadRow):
        conditions += (("steps", step.when) for step in row.steps)
    for field, condition in conditions:
        unknown = (fact for fact in named_in(condition) if fact not in facts)
        yield from ((field, f"Unknown fact '{fact}'.{suggest(fact, sorted(facts))}") for fact in unknown)


def _slots_allowed(usage: Usage, row: Row, field: str) -> set[str]:
    if field == "rumour":
        return {"here"}
    if field in ("name", "face") or (field == "tale" and "old" not in row.when):
        return set()
    slots = {*usage.slots, *["person"] * bool(row.who), *["person2"] * bool(row.who2)}
    if isinstance(row, ThreadRow):
        return {*slots, *(str(n + 1) for n in range(len(row.steps))), *(TERRAIN_WORDS if field == "steps" else ())}
    if not usage.placeless:
        needed = {clause[0][0] for clause in clauses(row.when) if len(clause) == 1 and clause[0][1]}
        slots |= {"here", "province", *TERRAIN_WORDS}
        slots |= {slot for slot, fact in (("river", "river"), ("water", "coast")) if fact in needed}
    if isinstance(row, PairRow) or (isinstance(row, LinkedRow) and row.to and field in _ABOUT_THERE):
        slots |= {"there", "way"}
    return slots


def _text_faults(usage: Usage, row: Row) -> RowFaults:
    yield from ((field, f"'{field}' is missing.") for field in row.required() if not getattr(row, field))
    for field, text in row.texts():
        allowed = _slots_allowed(usage, row, field)
        for slot in SLOT.findall(text):
            if ("|" not in slot or field == "name") and slot not in allowed:
                hint = " Give the row a 'who'." if slot.startswith("person") else suggest(slot, sorted(allowed))
                yield field, f"The slot {{{slot}}} cannot be filled here.{hint}"
        if re.search(r"[{}]|\[\[", SLOT.sub("", text)) or text.count("**") % 2:
            yield field, "A brace or ** has no partner, a slot is inside another, or there is a [[link]]."


def _link_faults(row: Row) -> RowFaults:
    if not isinstance(row, LinkedRow):
        return
    if isinstance(row, (PairRow, FactionRow)) and not row.echo:
        yield "echo", "'echo' is missing."
    elif not isinstance(row, PairRow) and bool(row.to) != bool(row.echo):
        yield "to", "'to' and 'echo' go together."
    this_end = " ".join(text for field, text in row.texts() if field in ("secret", "seat", "text"))
    if row.echo and ("{here}" not in row.echo or "{there}" not in this_end):
        yield "echo", "Both ends of a link must know of it: use {there} at this end, and {here} in the echo."


def _other_faults(row: Row) -> RowFaults:
    if isinstance(row, RumouredRow) and bool(row.rumour) != bool(row.truth):
        yield "rumour", "'rumour' and 'truth' go together."
    if isinstance(row, InnRow) and bool(row.name) != ("{inn}" in row.text):
        yield "name", "An inn's 'name' and the slot {inn} go together."
    if isinstance(row, DoingRow) and not re.fullmatch(r"event \d+|(civilised|wild) \d+ [DCHS]", row.of):
        yield "of", "'of' names the encounter, as in 'wild 16 D' or 'event 5'."
    if isinstance(row, ThreadRow):
        if not 3 <= len(row.steps) <= 5:
            yield "steps", "A thread has three to five steps."
        for number, step in enumerate(row.steps, 1):
            named = {int(slot) for slot in SLOT.findall(step.text) if slot.isdecimal()}
            if named != {n for n in (number - 1, number + 1) if 1 <= n <= len(row.steps)}:
                yield "steps", f"Step {number} must name the steps before and after it, and no other."
