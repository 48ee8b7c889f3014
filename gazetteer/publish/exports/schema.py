"""JSON Schemas made from the types that hold the data, so that editors can complete and check a file."""

from typing import Any, Literal

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import to_json

from gazetteer.publish.exports.shape import Region


def export_schema() -> bytes:
    """The schema of the JSON export."""
    return _written(TypeAdapter(Region), "serialization")


def schema_of(kind: type) -> bytes:
    """The schema of a YAML file that is read into `kind`."""
    return _written(TypeAdapter(kind), "validation")


def _written(adapter: TypeAdapter[Any], mode: Literal["validation", "serialization"]) -> bytes:
    return to_json({"$schema": GenerateJsonSchema.schema_dialect, **adapter.json_schema(mode=mode)}, indent=2) + b"\n"
