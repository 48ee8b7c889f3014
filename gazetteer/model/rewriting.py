"""Changing every text within a region or an edition."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, TypeVar

from gazetteer.model.battlefield import Battlefield
from gazetteer.model.creatures import Foe
from gazetteer.model.edition import Reference
from gazetteer.model.grid import Grid
from gazetteer.model.notes import Note
from gazetteer.model.places import Person
from gazetteer.model.plan import Plan
from gazetteer.model.text import Text

T = TypeVar("T")

_LEFT_ALONE = (Battlefield, Grid, Plan, Reference, Foe, Note)
_NOT_PROSE = ("id", "name", "title", "seed", "command")


@cache
def _fields_to_visit(kind: Any) -> tuple[str, ...]:
    if not is_dataclass(kind) or issubclass(kind, _LEFT_ALONE):  # type: ignore[arg-type]
        return ()
    return tuple(field.name for field in fields(kind) if field.name not in _NOT_PROSE and field.type not in (int, bool))


def rewritten(thing: T, change: Callable[[Text], Text], foes: list[Foe]) -> T:
    """A copy with `change` applied to every text in it, however deep. Each foe on the way is added to `foes`."""

    def visit(value: Any) -> Any:
        if not value:
            return value
        if isinstance(value, str):
            return change(value)
        if isinstance(value, tuple):
            items = tuple(map(visit, value))
            return value if all(new is old for new, old in zip(items, value, strict=True)) else items
        if isinstance(value, dict):
            return {key: visit(item) for key, item in value.items()}
        if isinstance(value, Foe):
            foes.append(value)
        elif isinstance(value, Person) and value.creature:
            foes.append(Foe(value.creature))
        kind: type = type(value)
        changed = {
            name: new for name in _fields_to_visit(kind) if (new := visit(old := getattr(value, name))) is not old
        }
        return replace(value, **changed) if changed else value

    copy: T = visit(thing)
    return copy
