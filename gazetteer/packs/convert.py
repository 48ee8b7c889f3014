"""Text from a YAML file into typed values, with every mistake reported by file, line, cause and likely fix."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from gazetteer.errors import GazetteerError, Problem, suggest
from gazetteer.packs.reader import Document, Location

T = TypeVar("T")

_CAUSES = {
    "int": "should be a whole number",
    "float": "should be a number",
    "bool": "should be true or false",
    "string_type": "should be text. If it starts with [ or {, or holds ': ', put it in quotes",
    "tuple": "should be a list, such as [a, b]",
    "list": "should be a list, such as [a, b]",
    "dict": "should hold 'key: value' lines",
    "dataclass": "should hold 'key: value' lines",
    "model": "should hold 'key: value' lines",
    "string_pattern": "is not in the right form",
}


adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


class _InvalidValues(GazetteerError):
    """Also says where each wrong value is."""

    locations: list[Location]


def convert_what_fits(kind: type[T], document: Document) -> tuple[T, list[Problem]]:
    """For a type whose every part is optional: leave out what is wrong, so that the rest can still be checked."""
    problems: list[Problem] = []
    while True:
        try:
            return convert(kind, document), problems
        except _InvalidValues as error:
            problems = problems or list(error.problems)
            document = replace(document, data=_without(document.data, error.locations))


def _without(data: Any, locations: list[Location]) -> Any:
    """The data without the values at `locations`. If one is missing or in a list, the key that holds it goes."""
    inside: dict[str | int, list[Location]] = {}
    for location in locations:
        inside.setdefault(location[0], []).append(location[1:])
    kept = {key: value for key, value in data.items() if key not in inside}
    for key, deeper in inside.items():
        if isinstance(value := data.get(key), dict) and all(rest and rest[0] in value for rest in deeper):
            kept[key] = _without(value, deeper)
    return kept


def convert(kind: type[T], document: Document, *keys: str) -> T:
    """The document, or the part of it under `keys`, as a dataclass, pydantic model or container of them."""
    data: Any = document.data
    for key in keys:
        data = data[key]
    try:
        value: T = adapter(kind).validate_python(data, extra="forbid")
    except ValidationError as error:
        faults = error.errors()
        inner = {fault["loc"][:n] for fault in faults for n in range(len(fault["loc"]))}
        problems = (
            document.problem((*keys, *fault["loc"]), _explain(fault, kind, keys))
            for fault in faults
            if fault["loc"] not in inner
        )
        invalid = _InvalidValues(*dict.fromkeys(problems))
        invalid.locations = [fault["loc"] for fault in faults]
        raise invalid from error
    return value


def _explain(fault: Mapping[str, Any], kind: Any, keys: Location) -> str:
    key = next((step for step in reversed((*keys, *fault["loc"])) if isinstance(step, str) and step != "[key]"), "")
    given = fault["input"]
    if fault["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        return f"Unknown key '{key}'.{suggest(key, _keys(adapter(kind).json_schema(), fault['loc'][:-1]))}"
    if fault["type"] == "missing":
        return f"'{key}' is missing." if isinstance(fault["loc"][-1], str) else f"'{key}' has too few values."
    if fault["type"] == "value_error":
        return str(fault["ctx"]["error"])
    if fault["type"] == "literal_error":
        choices = fault["ctx"]["expected"].split("'")[1::2] or fault["ctx"]["expected"].replace(" or", ",").split(", ")
        return f"Unknown {key.replace('_', ' ')} '{given}'.{suggest(str(given), choices)}"
    cause = next((text for start, text in _CAUSES.items() if fault["type"].startswith(start)), None)
    shown = f" ('{given[:40]}')" if isinstance(given, str) else ""
    return f"'{key}'{shown} {cause or fault['msg'].split(' ', 1)[1]}."


def _keys(schema: dict[str, Any], location: Location) -> list[str]:
    """The keys that the schema allows at a location."""

    def forms(node: dict[str, Any]) -> Iterator[dict[str, Any]]:
        if "$ref" in node:
            yield from forms(schema["$defs"][node["$ref"].rpartition("/")[2]])
        for option in node.get("anyOf", ()):
            yield from forms(option)
        yield node

    nodes = list(forms(schema))
    for step in location:
        inside = (n.get("properties", {}).get(step) or n.get("items") or n.get("additionalProperties") for n in nodes)
        nodes = [form for node in inside if isinstance(node, dict) for form in forms(node)]
    return [key for node in nodes for key in node.get("properties", ())]
