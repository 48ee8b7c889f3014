"""The row type of each prose table."""

from collections.abc import Iterator
from dataclasses import MISSING, dataclass, fields
from functools import cache
from typing import Annotated, Any, Literal, Self

Prose = Annotated[str, "prose"]
"""A field whose words are printed, with its `{slots}` filled."""
Condition = str
"""Facts that a hex must have, such as `wet or slimy, not city`."""


@cache
def _prose_fields(kind: Any) -> tuple[str, ...]:
    """The required fields come first, which is the order in which a row is read."""
    prose = (field for field in fields(kind) if field.type is Prose)
    return tuple(field.name for field in sorted(prose, key=lambda field: field.default is not MISSING))


@dataclass(frozen=True, kw_only=True)
class Row:
    """`when` says where the row may be told. `who` and `who2` are the public roles of `{person}` and `{person2}`."""

    when: Condition = ""
    who: str = ""
    who2: str = ""

    @classmethod
    def required(cls) -> list[str]:
        return [field.name for field in fields(cls) if field.default is MISSING and field.default_factory is MISSING]

    @classmethod
    def blank(cls) -> Self:
        """A row that says nothing."""
        return cls(**dict.fromkeys(cls.required(), ""))

    def texts(self) -> Iterator[tuple[str, str]]:
        """The name and words of each prose field that is not blank."""
        kind: type = type(self)
        return ((name, text) for name in _prose_fields(kind) if (text := getattr(self, name)))


@dataclass(frozen=True, kw_only=True)
class LinkedRow(Row):
    """A row that may be tied to another hex that meets `to`, whose entry then prints the `echo`."""

    to: Condition = ""
    echo: Prose = ""


@dataclass(frozen=True, kw_only=True)
class RumouredRow(LinkedRow):
    rumour: Prose = ""
    truth: Literal["", "true", "partly", "false"] = ""


@dataclass(frozen=True, kw_only=True)
class TextRow(Row):
    """One passage, such as a settlement's look or one of its people."""

    text: Prose


@dataclass(frozen=True, kw_only=True)
class LandmarkRow(RumouredRow):
    name: Prose
    landmark: Prose
    hidden: Prose
    secret: Prose


@dataclass(frozen=True, kw_only=True)
class TroubleRow(RumouredRow):
    hidden: Prose
    secret: Prose


@dataclass(frozen=True, kw_only=True)
class InnRow(TextRow):
    """`{inn}` in the text stands for the `name`."""

    name: Prose = ""


@dataclass(frozen=True, kw_only=True)
class GodRow(TextRow):
    title: Prose


@dataclass(frozen=True, kw_only=True)
class PairRow(LinkedRow, TextRow):
    """Told of two given settlements: `text` in the first, and `echo` in the second."""


@dataclass(frozen=True, kw_only=True)
class RivalryRow(PairRow):
    cause: Prose


@dataclass(frozen=True, kw_only=True)
class RuinRow(RumouredRow):
    landmark: Prose
    secret: Prose
    cause: Prose
    occupant: Prose
    treasure: Prose
    tale: Prose = ""


@dataclass(frozen=True, kw_only=True)
class AreaRow(TextRow):
    name: Prose


@dataclass(frozen=True, kw_only=True)
class EraRow(TextRow):
    name: Prose


@dataclass(frozen=True, kw_only=True)
class FactionRow(LinkedRow):
    """`seat` is told where the faction sits, and `echo` where it strikes next."""

    name: Prose
    face: Prose
    want: Prose
    means: Prose
    move: Prose
    seat: Prose


@dataclass(frozen=True, kw_only=True)
class StepRow:
    text: str
    when: Condition = ""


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


@dataclass(frozen=True, kw_only=True)
class DoingRow(TextRow):
    """`of` names a cell of the encounter table, such as `wild 16 D` or `event 5`."""

    of: str
