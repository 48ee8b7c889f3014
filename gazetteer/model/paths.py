"""Reading and changing values deep within the frozen model, by a dotted path of field names.

A path runs through every item of a tuple or a dict, and stops at None. From a region, `hexes.stories.people` reaches
each person of each story of each hex.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, TypeVar

T = TypeVar("T")


def values_at(holder: Any, path: str) -> Iterator[Any]:
    field, _, rest = path.partition(".")
    held = getattr(holder, field)
    for value in held.values() if isinstance(held, dict) else held if isinstance(held, tuple) else (held,):
        if value is not None:
            yield from values_at(value, rest) if rest else (value,)


def changed_at(holder: T, path: str, change: Callable[[Any], Any]) -> T:
    """A copy in which `change` has been applied to each value at the path."""
    field, _, rest = path.partition(".")

    def changed(value: Any) -> Any:
        if value is None:
            return None
        return changed_at(value, rest, change) if rest else change(value)

    held = getattr(holder, field)
    if isinstance(held, dict):
        new: object = {key: changed(value) for key, value in held.items()}
    else:
        new = tuple(map(changed, held)) if isinstance(held, tuple) else changed(held)
    return holder if new == held else replace(holder, **{field: new})  # type: ignore[type-var]
