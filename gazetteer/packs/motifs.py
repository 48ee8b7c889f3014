"""The table of motifs, and its checks. docs/pack-motifs.md explains each field."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from gazetteer.model.below import Setting
from gazetteer.model.creatures import CLIMATES, Climate
from gazetteer.model.motifs import CLUES_TO_A_STEP, NO_MOTIFS, Picture, motif_key
from gazetteer.model.recipe import RowTone
from gazetteer.packs import prose
from gazetteer.packs.below import setting_faults
from gazetteer.packs.codes import AGES
from gazetteer.packs.content import Content
from gazetteer.packs.creatures import CREATURES
from gazetteer.packs.factions import FactionRow
from gazetteer.packs.prose_checks import Usage, check_rows
from gazetteer.packs.reader import Location
from gazetteer.packs.rows import Condition, EraRow, Prose, Row, RowFaults, RuinRow, TextRow
from gazetteer.packs.table import Faults, Table, Words, id_faults, unknown_names

_ANYWHERE = ("", "any", "not living")
_GM_ONLY = ("secret", "answer")


@dataclass(frozen=True, kw_only=True)
class TouchRow(TextRow):
    """A sentence for another row's entry, and the `secret` of what it means."""

    secret: Prose
    layer: Literal["landmark", "hidden"] = "hidden"


@dataclass(frozen=True, kw_only=True)
class AnswerRow(Row):
    """One answer to a step. Its `proof` is in a `room` of the dungeon, or else in a hex that meets `when`."""

    answer: Prose
    proof: Prose
    arrival: Prose = ""
    room: Setting | None = None
    clues: tuple[TouchRow, ...] = ()

    def faults(self) -> RowFaults:
        if bool(self.room) == bool(self.arrival):
            yield "proof", "Give either a 'room' of the dungeon for the proof, or an 'arrival' for a hex of its own."
        if self.room and self.when:
            yield "when", "A proof that is in a 'room' needs no 'when'."
        if sum(clue.when in _ANYWHERE for clue in self.clues) < CLUES_TO_A_STEP:
            yield "clues", f"An answer needs {CLUES_TO_A_STEP} clues with no 'when', or with 'when: not living'."
        if any(clue.who or clue.who2 or "{person" in clue.text for clue in self.clues):
            yield "clues", "A clue has no 'who'. Its 'secret' may name the answer's {person}, and its 'text' may not."
        yield from (("room", message) for room in filter(None, [self.room]) for message in setting_faults(room))


@dataclass(frozen=True, kw_only=True)
class QuestionRow:
    question: str
    answers: Annotated[tuple[AnswerRow, ...], Field(min_length=1)]


@dataclass(frozen=True, kw_only=True)
class SeatRow(RuinRow):
    """The ruin over the motif's dungeon, which is called `name`."""

    name: Prose

    def faults(self) -> RowFaults:
        if not self.below:
            yield "below", "'below' is missing."
        if self.when:
            yield "when", "A seat must suit any ruin or wild hex. Leave out the 'when'."


@dataclass(frozen=True, kw_only=True)
class MotifRow:
    """It suits a region in which some hexes meet `land`. Motifs that share one of their `subjects` are kept apart."""

    name: str
    picture: Picture
    tone: RowTone = "plain"
    climates: Annotated[tuple[Climate, ...], Field(min_length=1)] = CLIMATES
    land: Condition = ""
    subjects: tuple[str, ...] = ()
    lines: Words
    hints: Words
    about: str
    stakes: str
    creatures: tuple[str, ...] = ()
    eras: tuple[EraRow, ...] = ()
    seats: Annotated[tuple[SeatRow, ...], Field(min_length=1)]
    ruins: tuple[RuinRow, ...] = ()
    factions: tuple[FactionRow, ...] = ()
    mystery: Annotated[tuple[QuestionRow, ...], Field(min_length=1, max_length=5)]
    touches: tuple[TouchRow, ...] = ()


def _usage(slots: str = "") -> Usage:
    return Usage(slots=tuple(slots.split()))


def row_lists(motif: MotifRow) -> Iterator[tuple[Location, Usage, tuple[Row, ...]]]:
    """Each list of prose rows in a motif: where it is, how it is used, and its rows."""
    yield ("eras",), prose.ERAS.usage, motif.eras
    yield ("seats",), prose.RUINS.usage, motif.seats
    yield ("ruins",), prose.RUINS.usage, motif.ruins
    yield ("factions",), prose.FACTIONS.usage, motif.factions
    yield ("touches",), _usage("spot"), motif.touches
    for step, question in enumerate(motif.mystery):
        yield ("mystery", step, "answers"), _usage("spot there"), question.answers
        for number, answer in enumerate(question.answers):
            slots = "spot there" + " person" * bool(answer.who)
            yield ("mystery", step, "answers", number, "clues"), _usage(slots), answer.clues


def _row_faults(motif: MotifRow, content: Content) -> Faults:
    name = re.compile(re.escape(motif.name.removeprefix("The ")), re.IGNORECASE)
    for where, usage, rows in row_lists(motif):
        yield from (((*where, *inner), message) for inner, message in check_rows(usage, rows, content))
        for number, row in enumerate(rows):
            for field, text in row.texts():
                if field not in _GM_ONLY and name.search(text):
                    yield (*where, number, field), "Players may read this, so it must not give the motif's name."
                if "{here}" in text and where[0] == "mystery":
                    yield (*where, number, field), "Use {spot} for this place, or {there} for that of the proof."
            if isinstance(row, RuinRow) and row.to:
                yield (*where, number, "to"), "A motif's ruin has no link."


def _own_faults(key: str, motif: MotifRow, content: Content) -> Faults:
    if key != motif_key(motif.name) or key == NO_MOTIFS:
        yield (
            ("name",),
            f"The id must follow the name, and cannot be '{NO_MOTIFS}'. This name gives '{motif_key(motif.name)}'.",
        )
    yield from unknown_names(("creatures",), "creature", motif.creatures, content[CREATURES])
    for number, era in enumerate(motif.eras):
        if era.when not in content[AGES]:
            yield ("eras", number, "when"), f"An era's 'when' is one of {', '.join(content[AGES])}."
    questions = tuple(question.question for question in motif.mystery)
    placeless = Usage(placeless=True)
    texts = {"lines": motif.lines, "hints": motif.hints, "about": (motif.about,), "stakes": (motif.stakes,)}
    for field, given in (texts | {"mystery": questions}).items():
        rows = tuple(TextRow(text=text) for text in given)
        yield from (((field,), message) for _, message in check_rows(placeless, rows, content))
    land = (TextRow(when=motif.land, text="."),)
    yield from ((("land",), message) for _, message in check_rows(placeless, land, content))
    for field in ("lines", "hints"):
        if any(motif.name.removeprefix("The ").lower() in text.lower() for text in texts[field]):
            yield (field,), "Players read this, so it must not give the motif's name."


def _check(motifs: dict[str, MotifRow], content: Content) -> Faults:
    yield from id_faults(motifs)
    for key, motif in motifs.items():
        faults = *_own_faults(key, motif, content), *_row_faults(motif, content)
        yield from (((key, *where), message) for where, message in faults)


MOTIFS = Table("motifs", dict[str, MotifRow], _check, replaceable=True)
