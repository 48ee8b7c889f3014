"""The rows of factions and their steps, the steps that any faction may take, and their checks."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from pydantic import NonNegativeInt

from gazetteer.errors import suggest
from gazetteer.model.deeds import AGAINST_RULER, Effect
from gazetteer.model.text import SLOT
from gazetteer.packs.content import Content
from gazetteer.packs.rows import Condition, LinkedRow, Prose, RowFaults, has_stray_markup
from gazetteer.packs.table import Faults, Table


@dataclass(frozen=True, kw_only=True)
class DeedRow:
    """A step of a faction's plan. `where` is `here`, `there` or a condition. docs/pack-tables.md has the fields."""

    text: str
    effect: Effect
    sign: str
    stop: str
    news: str
    where: Condition = "living, not lone"
    follows: NonNegativeInt = 0
    moon: Literal["", "new", "full"] = ""
    truth: Literal["true", "false"] = "true"


@dataclass(frozen=True, kw_only=True)
class FactionRow(LinkedRow):
    """`seat` is told where the faction sits, and `echo` where it strikes. It has `steps`, or else one `move`."""

    name: Prose
    face: Prose
    want: Prose
    means: Prose
    seat: Prose
    move: Prose = ""
    steps: tuple[DeedRow, ...] = ()

    def faults(self) -> RowFaults:
        return (("steps", message) for message in _plan_faults(self))


@dataclass(frozen=True)
class MoveKind:
    """The rest of the step for a `move` that has any of these `words`. One with no words is for any other move."""

    effect: Effect
    sign: str
    stop: str
    news: str
    words: tuple[str, ...] = ()

    def step(self, text: str) -> DeedRow:
        return DeedRow(text=text, effect=self.effect, sign=self.sign, stop=self.stop, news=self.news, where="there")


def _plan_faults(row: FactionRow) -> Iterator[str]:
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
        yield from (f"Step {number}: {fault}" for fault in _deed_faults(step, leader=bool(row.who)))


def _deed_faults(step: DeedRow, leader: bool) -> Iterator[str]:
    """Players read the `news`, so it can name only the place and the ruler who falls."""
    public = {"place", *["ruler"] * (step.effect in AGAINST_RULER)}
    for field in ("text", "sign", "stop", "news"):
        text = getattr(step, field)
        allowed = public if field == "news" else {*public, "here", "there", "faction", *["person"] * leader}
        for slot in (slot for slot in SLOT.findall(text) if "|" not in slot and slot not in allowed):
            yield f"the slot {{{slot}}} cannot be filled in '{field}'.{suggest(slot, sorted(allowed))}"
        if not text.strip():
            yield f"'{field}' is blank."
        if has_stray_markup(text):
            yield f"in '{field}', a brace or ** has no partner, or there is a [[link]]."


def _check_common(rows: tuple[DeedRow, ...], content: Content) -> Faults:
    for index, row in enumerate(rows):
        yield from (((index,), f"This step is wrong: {fault}") for fault in _deed_faults(row, leader=False))
        if row.follows or row.where != DeedRow.where:
            yield (index,), "A common step takes no 'where' or 'follows'."


def _check_kinds(rows: tuple[MoveKind, ...], content: Content) -> Faults:
    for index, row in enumerate(rows):
        yield from (((index,), f"This step is wrong: {fault}") for fault in _deed_faults(row.step("."), leader=False))


COMMON_DEEDS = Table("common_deeds", tuple[DeedRow, ...], _check_common, replaceable=True)
MOVE_KINDS = Table("move_kinds", tuple[MoveKind, ...], _check_kinds)
