"""Declaring a table. A table is a top-level key of any YAML file in `content/` or in a pack."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from pydantic import Field

from gazetteer.errors import suggest
from gazetteer.packs.content import Content

T = TypeVar("T")
Faults = Iterable[tuple[tuple[str | int, ...], str]]
"""The keys that lead to each mistake within a table, and its message."""
Words = Annotated[tuple[str, ...], Field(min_length=1)]
"""A list that cannot be empty."""

REGISTER: dict[str, "Table[Any]"] = {}


@dataclass(frozen=True)
class Table(Generic[T]):
    """A table's name and type. Across files, tuples join, dicts merge by key, and anything else is replaced.

    `check` gets the rows that one file gives and all the content, and yields what a type cannot catch. Only
    a `replaceable` table may be replaced whole: the rules look up the rows of the others by key. In an `amendable`
    one, a row with no `name` changes only the fields that it gives.
    """

    name: str
    kind: type[T]
    check: Callable[[T, Content], Faults] | None = None
    replaceable: bool = False
    amendable: bool = False

    def __post_init__(self) -> None:
        REGISTER[self.name] = self


def unknown_names(where: T, what: str, names: Iterable[str], known: Collection[str]) -> Iterator[tuple[T, str]]:
    """A fault at `where` for each name that is not known: `Unknown terrain 'mash'. Did you mean 'marsh'?`"""
    for name in names:
        if name not in known:
            yield where, f"Unknown {what} '{name}'.{suggest(name, sorted(known) if isinstance(known, set) else known)}"


def id_faults(ids: Iterable[str]) -> Faults:
    wrong = (key for key in ids if not re.fullmatch(r"[a-z][a-z0-9-]{0,40}", key))
    return (((key,), "An id is made of lower-case letters, digits and hyphens.") for key in wrong)
