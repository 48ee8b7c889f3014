"""The rows of threads, which are stories that run across several hexes."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from gazetteer.model.below import Setting
from gazetteer.model.creatures import Foe
from gazetteer.model.text import SLOT
from gazetteer.packs.below import setting_faults
from gazetteer.packs.rows import Condition, Prose, Row, RowFaults


@dataclass(frozen=True, kw_only=True)
class StepRow:
    """`arrival` is what anyone sees in the step's hex. A step that is underground has a `room` instead.

    `who` is the role of `{someone}`, a person of this step alone, who has the profile of `creature`.
    """

    text: str
    when: Condition = ""
    arrival: str = ""
    who: str = ""
    creature: str = ""
    room: Setting | None = None
    foes: tuple[Foe, ...] = ()
    gp: Annotated[int, Field(ge=0, le=1_000_000)] = 0


@dataclass(frozen=True, kw_only=True)
class ThreadRow(Row):
    name: Prose
    summary: Prose
    hook: Prose
    ending: Prose
    steps: tuple[StepRow, ...]

    def texts(self) -> Iterator[tuple[str, str]]:
        yield from super().texts()
        yield from (("steps", step.text) for step in self.steps)
        yield from (("arrival", step.arrival) for step in self.steps if step.arrival)

    def faults(self) -> RowFaults:
        if not 3 <= len(self.steps) <= 5:
            yield "steps", "A thread has three to five steps."
        for number, step in enumerate(self.steps, 1):
            if bool(step.who) != ("{someone}" in step.text):
                yield "steps", f"In step {number}, 'who' and the slot {{someone}} go together."
            named = {int(slot) for slot in SLOT.findall(step.text) if slot.isdecimal()}
            if named != {n for n in (number - 1, number + 1) if 1 <= n <= len(self.steps)}:
                yield "steps", f"Step {number} must name the steps before and after it, and no other."
            if bool(step.room) != (step.when == "underground"):
                yield "steps", "A step's 'room' and 'when: underground' go together."
            if step.room:
                yield from (("steps", message) for message in setting_faults(step.room))
