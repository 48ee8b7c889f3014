"""JSON Schemas made from the types that hold the data, so that editors can complete and check a file."""

from types import GenericAlias
from typing import Any, Literal

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import to_json
from typing_extensions import TypedDict

from gazetteer.publish.exports.json.region_shape import AS_MODELLED, Region


def export_schema() -> bytes:
    """The schema of the JSON export."""
    lists = {kind.plural: GenericAlias(list, kind.model) for kind in AS_MODELLED}
    whole = TypedDict("Region", Region.__annotations__ | lists)  # type: ignore[misc]
    whole.__doc__ = Region.__doc__
    return _written(TypeAdapter(whole), "serialization")


def schema_of(kind: type) -> bytes:
    """The schema of a YAML file that is read into `kind`."""
    return _written(TypeAdapter(kind), "validation")


def _written(adapter: TypeAdapter[Any], mode: Literal["validation", "serialization"]) -> bytes:
    return to_json({"$schema": GenerateJsonSchema.schema_dialect, **adapter.json_schema(mode=mode)}, indent=2) + b"\n"
