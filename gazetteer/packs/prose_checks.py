"""Mistakes in a prose row that its type cannot catch: unknown facts, slots that cannot be filled, half a link."""

import re
from dataclasses import dataclass
from typing import get_args

from gazetteer.errors import suggest
from gazetteer.model.condition import clauses, named_in
from gazetteer.model.creatures import Foe
from gazetteer.model.perils import peril_faults
from gazetteer.model.places import RuinAge, Size
from gazetteer.model.text import SLOT
from gazetteer.packs.below import below_faults, room_facts
from gazetteer.packs.bestiary import foe_faults
from gazetteer.packs.climates import stand_in_creatures
from gazetteer.packs.codes import GOVERNMENTS, LAWS, RELIGIONS
from gazetteer.packs.content import Content
from gazetteer.packs.factions import FactionRow
from gazetteer.packs.patterns import asked_by
from gazetteer.packs.rows import (
    DoingRow,
    InnRow,
    LinkedRow,
    PairRow,
    Row,
    RowFaults,
    RumouredRow,
    SiteRow,
    has_stray_markup,
)
from gazetteer.packs.rules import SETTLEMENT_FORMS, TERRAINS
from gazetteer.packs.table import Faults, unknown_names
from gazetteer.packs.threads import ThreadRow

_ENCOUNTER = re.compile(r"event \d+|(civilised|wild) \d+ [DCHS]")
TERRAIN_WORDS = ("ground", "plants", "beasts", "material")
_PLAIN_FACTS = (
    "any", "river", "coast", "road", "wild", "holy", "stronghold", "dungeon", "living", "ruin", "small", "large",
    "plain", "lone", "magic-banned", "underground", "inn",
)  # fmt: skip
_NEEDS_A_FACT = {"river": "river", "water": "coast", "innkeeper": "inn", "healer": "inn"}
_IN_A_STEP = ("someone", *TERRAIN_WORDS)
_ABOUT_THERE = ("secret", "echo", "move", "seat")


@dataclass(frozen=True)
class Usage:
    """How a table is used. The facts in `given` always hold where it is told, and `slots` are its own slots.

    The rows of a `placeless` table belong to no hex. Those of an `underground` one are told in a dungeon's rooms.
    """

    given: tuple[str, ...] = ()
    slots: tuple[str, ...] = ()
    placeless: bool = False
    underground: bool = False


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
    facts = known_facts(content) | (room_facts(content) if usage.underground else set())
    for index, row in enumerate(rows):
        others = _pattern_faults(row, content) if row.percent else _row_faults(usage, row, content)
        yield from (((index, field), message) for field, message in (*_condition_faults(row, facts), *others))


def _row_faults(usage: Usage, row: Row, content: Content) -> RowFaults:
    yield from _text_faults(usage, row)
    yield from _link_faults(row)
    yield from _other_faults(row, content)
    yield from _foe_faults(row, content)
    yield from _fact_faults(row)
    yield from _dungeon_faults(row, content)
    yield from row.faults()


def _pattern_faults(pattern: Row, content: Content) -> RowFaults:
    """Its other mistakes show in the rows that it makes, when the parts are checked."""
    known = {f"{part.of}.{word}" for part in content.get("parts", ()) for word in part.words}
    unknown = (slot for slot in map(".".join, asked_by(pattern)) if slot not in known)
    yield from (("percent", f"No part fills {{{slot}}}.{suggest(slot, sorted(known))}") for slot in unknown)


def _condition_faults(row: Row, facts: set[str]) -> RowFaults:
    conditions = [("when", row.when)]
    if isinstance(row, LinkedRow):
        conditions.append(("to", row.to))
    if isinstance(row, ThreadRow):
        conditions += (("steps", step.when) for step in row.steps)
    if isinstance(row, FactionRow):
        conditions += (("steps", step.where) for step in row.steps if step.where not in ("here", "there"))
    for field, condition in conditions:
        yield from unknown_names(field, "fact", named_in(condition), facts)


def _slots_allowed(usage: Usage, row: Row, field: str) -> set[str]:
    if field == "rumour":
        return {"here"}
    if field in ("name", "face") or (field == "tale" and "old" not in row.when):
        return set()
    if field == "arrival":
        return {"spot", *TERRAIN_WORDS}
    slots = {*usage.slots, *["person"] * bool(row.who), *["person2"] * bool(row.who2)}
    if isinstance(row, ThreadRow):
        return {*slots, *(str(n + 1) for n in range(len(row.steps))), *(_IN_A_STEP if field == "steps" else ())}
    if usage.underground:
        slots |= {"founder", "name"}
    if not usage.placeless:
        needed = {clause[0][0] for clause in clauses(row.when) if len(clause) == 1 and clause[0][1]}
        slots |= {"here", "province", *TERRAIN_WORDS}
        slots |= {slot for slot, fact in _NEEDS_A_FACT.items() if fact in needed}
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
        if has_stray_markup(text):
            yield field, "A brace or ** has no partner, a slot is inside another, or there is a [[link]]."
        yield from ((field, message) for message in peril_faults(text))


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


def _foe_faults(row: Row, content: Content) -> RowFaults:
    named = [("foes", foe) for foe in row.foes]
    named += ((field, Foe(key)) for field, key in (("creature", row.creature), ("creature2", row.creature2)) if key)
    if isinstance(row, LinkedRow):
        named += (("echo_foes", foe) for foe in row.echo_foes)
    if isinstance(row, ThreadRow):
        named += (("steps", foe) for step in row.steps for foe in step.foes)
        named += (("steps", Foe(step.creature)) for step in row.steps if step.creature)
    yield from ((field, message) for field, foe in named for message in foe_faults(content, foe))


def _fact_faults(row: Row) -> RowFaults:
    """Facts that disagree with the row's words, or lack what they describe."""
    for feature in row.features:
        if feature.words not in row.description():
            yield "features", f"'{feature.words}' is not in the row's text. Copy the words that name the feature."
    for stated in row.layout:
        if stated.words not in row.description():
            yield "layout", f"'{stated.words}' is not in the row's text. Copy the words that state the layout."
    for suffix in ("", "2"):
        given = (field + suffix for field in ("creature", "wants", "manner") if getattr(row, field + suffix))
        if not getattr(row, f"who{suffix}"):
            yield from ((field, f"'{field}' describes a person. Give the row a 'who{suffix}'.") for field in given)
    for field in ("sign", "way_out", "wants", "wants2", "manner", "manner2", "hoard"):
        if SLOT.search(getattr(row, field, "")):
            yield field, f"'{field}' takes no slots."
    if not row.climates:
        yield "climates", "A row needs at least one climate."
    if isinstance(row, LinkedRow) and (row.arrival or row.echo_foes) and not row.echo:
        yield "echo", "'arrival' and 'echo_foes' are told with an 'echo'."


def _dungeon_faults(row: Row, content: Content) -> RowFaults:
    if isinstance(row, SiteRow) and row.below:
        slots = {slot for _, text in row.texts() for slot in SLOT.findall(text)}
        yield from (("below", message) for message in below_faults(content, row.below, slots))


def _other_faults(row: Row, content: Content) -> RowFaults:
    if isinstance(row, RumouredRow) and bool(row.rumour) != bool(row.truth):
        yield "rumour", "'rumour' and 'truth' go together."
    if isinstance(row, InnRow) and bool(row.name) != ("{inn}" in row.text):
        yield "name", "An inn's 'name' and the slot {inn} go together."
    if isinstance(row, DoingRow) and not (_ENCOUNTER.fullmatch(row.of) or row.of in stand_in_creatures(content)):
        yield "of", "'of' names the encounter, as in 'wild 16 D' or 'event 5', or a creature that stands in for one."
