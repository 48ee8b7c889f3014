"""The row types of the prose tables. Those of factions, threads, dungeons and motifs have files of their own."""

import re
from collections.abc import Iterator
from dataclasses import MISSING, dataclass, fields
from functools import cache, cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field, NonNegativeInt

from gazetteer.model.below import Below
from gazetteer.model.creatures import CLIMATES, Climate, Foe
from gazetteer.model.recipe import RowTone
from gazetteer.model.symbols import LayoutFact, NamedFeature
from gazetteer.model.text import SLOT
from gazetteer.model.trade import Service

Prose = Annotated[str, "prose"]
"""A field whose words are printed, with its `{slots}` filled."""
Condition = str
"""Facts that a hex must have, such as `wet or slimy, not city`."""
RowFaults = Iterator[tuple[str, str]]
"""The field and the message of each mistake in a row."""


def has_stray_markup(text: str) -> bool:
    """Whether a brace or `**` has no partner, or there is a `[[link]]`."""
    return bool(re.search(r"[{}]|\[\[", SLOT.sub("", text)) or text.count("**") % 2)


_TOLD_ELSEWHERE = ("name", "echo", "arrival", "rumour", "tale", "after")


@cache
def _prose_fields(kind: Any) -> tuple[str, ...]:
    """The required fields come first, which is the order in which a row is read."""
    prose = (field for field in fields(kind) if field.type is Prose)
    return tuple(field.name for field in sorted(prose, key=lambda field: field.default is not MISSING))


@dataclass(frozen=True)
class StatedLayout:
    """What a plan must show of the whole place, when the text comes out with these `words` in it."""

    words: str
    shows: LayoutFact


@dataclass(frozen=True, kw_only=True)
class Row:
    """What any row may say besides its words. docs/pack-prose.md explains each field.

    `who` is the public role of `{person}`, who has the profile of `creature`. The fields that end in 2 are
    those of `{person2}`. `sign` is met before the foes, and `way_out` is how to leave them without a fight.
    A row with a `percent` is a pattern, which is filled from parts that often.
    """

    when: Condition = ""
    percent: Annotated[int, Field(ge=0, le=100)] = 0
    tone: RowTone = "plain"
    climates: tuple[Climate, ...] = CLIMATES
    subjects: tuple[str, ...] = ()
    features: tuple[NamedFeature, ...] = ()
    layout: tuple[StatedLayout, ...] = ()
    foes: tuple[Foe, ...] = ()
    sign: str = ""
    way_out: str = ""
    gp: Annotated[int, Field(ge=0, le=1_000_000)] = 0
    who: str = ""
    creature: str = ""
    wants: str = ""
    manner: str = ""
    who2: str = ""
    creature2: str = ""
    wants2: str = ""
    manner2: str = ""

    def __getstate__(self) -> dict[str, object]:
        """Most fields keep their defaults, and the cached tables load twice as fast without them."""
        return {name: value for name, value in vars(self).items() if value != getattr(type(self), name, None)}

    @classmethod
    def required(cls) -> list[str]:
        return [field.name for field in fields(cls) if field.default is MISSING and field.default_factory is MISSING]

    @classmethod
    def blank(cls) -> Self:
        """A row that says nothing."""
        nothing: dict[str, Any] = dict.fromkeys(cls.required(), "")
        return cls(**nothing)

    def texts(self) -> Iterator[tuple[str, str]]:
        """The name and words of each prose field that is not blank."""
        kind: type = type(self)
        return ((name, text) for name in _prose_fields(kind) if (text := getattr(self, name)))

    def description(self) -> str:
        """The words that describe its own place as it stands, in which its `features` are found."""
        return " ".join(text for field, text in self.texts() if field not in _TOLD_ELSEWHERE)

    @cached_property
    def first_text(self) -> str:
        """Its name, if it has one."""
        return getattr(self, "name", "") or next(self.texts())[1]

    def faults(self) -> RowFaults:
        """The mistakes that only this type of row can make."""
        return iter(())


@dataclass(frozen=True, kw_only=True)
class LinkedRow(Row):
    """A row that may be tied to another hex that meets `to`, whose entry then prints the `echo`.

    `arrival` is what anyone sees in that hex, and `echo_foes` are the foes there.
    """

    to: Condition = ""
    echo: Prose = ""
    arrival: Prose = ""
    echo_foes: tuple[Foe, ...] = ()


@dataclass(frozen=True, kw_only=True)
class RumouredRow(LinkedRow):
    rumour: Prose = ""
    truth: Literal["", "true", "partly", "false"] = ""


@dataclass(frozen=True, kw_only=True)
class TextRow(Row):
    """One passage, such as a settlement's look or one of its people."""

    text: Prose


@dataclass(frozen=True, kw_only=True)
class SiteRow(RumouredRow):
    """A place where nobody has settled. Its foes keep their wealth at `hoard`, and a dungeon may lie `below`.

    `after` is what is there once a passing scene has ended.
    """

    hoard: str = ""
    below: Below | None = None
    after: Prose = ""


@dataclass(frozen=True, kw_only=True)
class LandmarkRow(SiteRow):
    """A `quiet` one is safe and useful, such as a ford, a spring or a good camp."""

    quiet: bool = False
    name: Prose
    landmark: Prose
    hidden: Prose
    secret: Prose


@dataclass(frozen=True, kw_only=True)
class TroubleRow(RumouredRow):
    """One that grows out of how the place lives says that too, as `living`, in place of a row of `livings`."""

    living: Prose = ""
    hidden: Prose
    secret: Prose


@dataclass(frozen=True, kw_only=True)
class ServiceRow(TextRow):
    """Someone who can be paid for something. `prices` are in gp, and are printed after the text."""

    prices: dict[Service, NonNegativeInt] | None = None


@dataclass(frozen=True, kw_only=True)
class WareRow(TextRow):
    """Something that one market sells or buys, at a `price` in gp."""

    price: NonNegativeInt = 1


@dataclass(frozen=True, kw_only=True)
class InnRow(ServiceRow):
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
class RuinRow(SiteRow):
    landmark: Prose
    secret: Prose
    cause: Prose
    occupant: Prose
    treasure: Prose
    tale: Prose = ""


@dataclass(frozen=True, kw_only=True)
class EraRow(TextRow):
    name: Prose


@dataclass(frozen=True, kw_only=True)
class DoingRow(TextRow):
    """`of` names a cell of the encounter table, such as `wild 16 D` or `event 5`."""

    of: str


@dataclass(frozen=True, kw_only=True)
class PartRow(SiteRow):
    """`words` fill the slots of the kind that it is `of`. Its other fields become those of the combined row."""

    of: str
    words: dict[str, str]
    prices: dict[Service, NonNegativeInt] | None = None

    def texts(self) -> Iterator[tuple[str, str]]:
        """The longest comes first, since a row is known by its first words."""
        yield from (("words", text) for text in sorted(self.words.values(), key=len, reverse=True))
        yield from super().texts()
