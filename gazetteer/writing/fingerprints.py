"""An edition as a set of short hashes, one for each thing that it says.

An edition that only gains things keeps every fingerprint that it had. One that drops or changes anything, however
small, loses at least one. All fields are read, so a new field of the model needs no mention here.
"""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from hashlib import blake2b

from gazetteer.model.edition import Edition

_COLLECTIONS = (tuple, list, set, frozenset)


def fingerprints(edition: Edition) -> frozenset[str]:
    return frozenset(blake2b(fact.encode(), digest_size=6).hexdigest() for fact in _facts(edition, ""))


def _facts(value: object, place: str) -> Iterator[str]:
    """Such as `.hexes['0407'].name='Greywater'`. An empty value says nothing.

    A list is read as a set, since a new item may go anywhere in it. An item with an id is followed field by field, and
    any other is one fact.
    """
    if is_dataclass(value):
        for field in fields(value):
            yield from _facts(getattr(value, field.name), f"{place}.{field.name}")
    elif isinstance(value, Mapping):
        for key, item in value.items():
            yield from _facts(item, f"{place}[{key!r}]")
    elif isinstance(value, _COLLECTIONS):
        for item in value:
            if is_dataclass(item) and hasattr(item, "id"):
                yield from _facts(item, f"{place}[{item.id!r}]")
            else:
                yield f"{place} has {item!r}"
    elif isinstance(value, bytes):
        yield f"{place}={blake2b(value).hexdigest()}"
    elif value is not None and value is not False and value != "":
        yield f"{place}={value!r}"
