"""Prose tables: rows of sentences with `{slots}`, chosen by the facts of a hex."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import partial
from typing import Literal, get_args

from gazetteer.errors import suggest
from gazetteer.model.condition import clauses, named_in
from gazetteer.model.places import RuinAge, Size
from gazetteer.model.text import SLOT
from gazetteer.packs.codes import GOVERNMENTS, LAWS, RELIGIONS
from gazetteer.packs.content import Content
from gazetteer.packs.rules import SETTLEMENT_FORMS, TERRAINS
from gazetteer.packs.table import Faults, Table

TERRAIN_WORDS = ("ground", "plants", "beasts", "material")
_PLAIN_FACTS = (
    "any", "river", "coast", "road", "wild", "holy", "stronghold", "dungeon", "living", "ruin", "small", "large",
    "plain", "lone", "magic-banned",
)  # fmt: skip
_NOT_PROSE = ("when", "to", "of", "who", "who2", "truth", "steps")
_ABOUT_THERE = ("secret", "echo", "move", "seat")


@dataclass(frozen=True)
class StepRow:
    text: str
    when: str = ""


@dataclass(frozen=True)
class Row:
    """A row of any prose table. `content/prose/tables.yaml` says which fields each table uses."""

    when: str = ""
    to: str = ""
    of: str = ""
    who: str = ""
    who2: str = ""
    name: str = ""
    title: str = ""
    text: str = ""
    landmark: str = ""
    hidden: str = ""
    secret: str = ""
    echo: str = ""
    rumour: str = ""
    truth: Literal["", "true", "partly", "false"] = ""
    cause: str = ""
    occupant: str = ""
    treasure: str = ""
    tale: str = ""
    face: str = ""
    want: str = ""
    means: str = ""
    move: str = ""
    seat: str = ""
    summary: str = ""
    hook: str = ""
    ending: str = ""
    steps: tuple[StepRow, ...] = ()

    def __getstate__(self) -> dict[str, object]:
        """Most fields are blank, and the cached tables load twice as fast without them."""
        return {name: value for name, value in vars(self).items() if value}


@dataclass(frozen=True)
class Form:
    """A `paired` table's rows are told of two given places. A `placeless` one's belong to no hex."""

    fields: tuple[str, ...]
    optional: tuple[str, ...] = ()
    given: tuple[str, ...] = ()
    slots: tuple[str, ...] = ()
    paired: bool = False
    placeless: bool = False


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


def _slots_allowed(table: str, form: Form, row: Row, field: str) -> set[str]:
    if field == "rumour":
        return {"here"}
    if field in ("name", "face") or (field == "tale" and "old" not in row.when):
        return set()
    slots = {*form.slots, *["person"] * bool(row.who), *["person2"] * bool(row.who2)}
    if table == "threads":
        return {*slots, *(str(n + 1) for n in range(len(row.steps))), *(TERRAIN_WORDS if field == "steps" else ())}
    if not form.placeless:
        needed = {clause[0][0] for clause in clauses(row.when) if len(clause) == 1 and clause[0][1]}
        slots |= {"here", "province", *TERRAIN_WORDS}
        slots |= {slot for slot, fact in (("river", "river"), ("water", "coast")) if fact in needed}
    if form.paired or (row.to and field in _ABOUT_THERE):
        slots |= {"there", "way"}
    return slots


def _row_faults(table: str, form: Form, row: Row, facts: set[str]) -> Iterator[tuple[str, str]]:
    texts = [(f.name, text) for f in fields(row) if f.name not in _NOT_PROSE and (text := getattr(row, f.name))]
    given = dict(texts)
    yield from ((name, f"'{name}' is missing.") for name in form.fields if name not in given)
    yield from (
        (name, f"A row of {table} has no '{name}'.") for name in given if name not in form.fields + form.optional
    )
    for name, condition in (("when", row.when), ("to", row.to), *(("steps", step.when) for step in row.steps)):
        unknown = (fact for fact in named_in(condition) if fact not in facts)
        yield from ((name, f"Unknown fact '{fact}'.{suggest(fact, sorted(facts))}") for fact in unknown)
    for name, text in (*texts, *(("steps", step.text) for step in row.steps)):
        allowed = _slots_allowed(table, form, row, name)
        for slot in SLOT.findall(text):
            if ("|" not in slot or name == "name") and slot not in allowed:
                hint = " Give the row a 'who'." if slot.startswith("person") else suggest(slot, sorted(allowed))
                yield name, f"The slot {{{slot}}} cannot be filled here.{hint}"
        if re.search(r"[{}]|\[\[", SLOT.sub("", text)) or text.count("**") % 2:
            yield name, "A brace or ** has no partner, a slot is inside another, or there is a [[link]]."
    if bool(row.rumour) != bool(row.truth):
        yield "rumour", "'rumour' and 'truth' go together."
    if not form.paired and bool(row.to) != bool(row.echo):
        yield "to", "'to' and 'echo' go together."
    if row.echo and ("{here}" not in row.echo or "{there}" not in row.secret + row.seat + row.text):
        yield "echo", "Both ends of a link must know of it: use {there} at this end, and {here} in the echo."
    if table == "doings" and not re.fullmatch(r"event \d+|(civilised|wild) \d+ [DCHS]", row.of):
        yield "of", "'of' names the encounter, as in 'wild 16 D' or 'event 5'."
    if table == "threads" and not 3 <= len(row.steps) <= 5:
        yield "steps", "A thread has three to five steps."
    for number, step in enumerate(row.steps, 1):
        named = {int(slot) for slot in SLOT.findall(step.text) if slot.isdecimal()}
        if named != {n for n in (number - 1, number + 1) if 1 <= n <= len(row.steps)}:
            yield "steps", f"Step {number} must name the steps before and after it, and no other."


def _check(table: str, rows: tuple[Row, ...], content: Content) -> Faults:
    form, facts = content[PROSE_FORMS][table], known_facts(content)
    for index, row in enumerate(rows):
        yield from (((index, field), message) for field, message in _row_faults(table, form, row, facts))


PROSE_FORMS = Table("prose_tables", dict[str, Form])
PROSE = {
    name: Table(name, tuple[Row, ...], partial(_check, name), replaceable=True)
    for name in (
        "landmarks", "holy_places", "strongholds", "looks", "livings", "outskirts", "rulers", "customs", "worship",
        "people", "troubles", "inns", "healers", "hirelings", "gods", "protectors", "overlords", "rivalries",
        "far_overlords", "ruins", "entrances", "chambers", "lairs", "hazards", "hoards", "foundings", "eras",
        "factions", "threads", "doings",
    )
}  # fmt: skip
