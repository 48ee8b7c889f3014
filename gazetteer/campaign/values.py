"""The types of single settings. Each reads a value as people type it, such as `14 x 16`, `1,200` or `Fall`."""

import re
from typing import Annotated, Any, Literal, TypeVar, get_args

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, WithJsonSchema

from gazetteer.model.battlefield import MOST_PIECES, TABLE_INCHES
from gazetteer.model.calendar import Season
from gazetteer.model.code import Code
from gazetteer.model.grid import SIZE_LIMIT, too_large
from gazetteer.model.places import Size, Truth
from gazetteer.model.typed_text import keyword, tidy

T = TypeVar("T")


def _spaced(value: Any) -> Any:
    """Like `keyword`, with spaces between the words."""
    return keyword(value).replace("-", " ") if isinstance(value, str) else value


def _season(value: Any) -> Any:
    return {"fall": "autumn"}.get(keyword(value), keyword(value)) if isinstance(value, str) else value


def _truth(value: Any) -> Any:
    others = {"yes": "true", "no": "false", "partly-true": "partly"}
    return others.get(keyword(value), keyword(value)) if isinstance(value, str) else value


def _untidied_name(text: str) -> str:
    """A key stays as it was typed, since its line is found by it."""
    _not_blank(tidy(text))
    return text


def _listed(value: Any) -> Any:
    """`0102, 0103` will do for `[0102, 0103]`."""
    return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def _number(value: Any) -> Any:
    """`1,200`, `1 200` and `50%` are numbers."""
    return re.sub(r"(?<=\d)[,\s](?=\d{3}\b)|\s*%$", "", value) if isinstance(value, str) else value


def _not_blank(text: str) -> str:
    if not text:
        raise ValueError("This is blank. Give it some text, or leave it out.")
    return text


def _two_numbers(value: object, example: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,9})\s*(?:[x×*]|by)\s*(\d{1,9})\s*", str(value), re.IGNORECASE)
    if match is None:
        raise ValueError(f"'{value}' is not a size. Write it as {example}.")
    return int(match[1]), int(match[2])


def _map_size(value: object) -> tuple[int, int]:
    columns, rows = _two_numbers(value, "columns by rows, such as 14x16")
    if not columns or not rows:
        raise ValueError(f"A size of {columns}x{rows} has no hexes. The smallest is 1x1.")
    if too_large(columns, rows):
        raise ValueError(f"A size of {columns}x{rows} is past the limit: {SIZE_LIMIT}.")
    return columns, rows


def _table_size(value: object) -> tuple[int, int]:
    size = _two_numbers(value, "width by depth in inches, such as 72x48")
    if min(size) < TABLE_INCHES[0] or max(size) > TABLE_INCHES[1]:
        raise ValueError(f"A table is from {TABLE_INCHES[0]} to {TABLE_INCHES[1]} inches on each side.")
    return size


def _pieces(value: object) -> str:
    match = re.fullmatch(r"(?:([1-9]?)d([1-9]\d?)\+?)?(\d{0,2})", str(value).replace(" ", "").lower())
    if not match or not match[0] or int(match[1] or 1) * int(match[2] or 0) + int(match[3] or 0) > MOST_PIECES:
        raise ValueError(f"'pieces' is a number or dice, such as 4 or d3+2, that gives {MOST_PIECES} at most.")
    return f"{match[1] or 1}d{match[2]}+{match[3] or 0}" if match[2] else match[3]


def _die(value: object) -> int:
    if (sides := str(value).lower().removeprefix("d")) not in ("12", "20"):
        raise ValueError(f"The encounter die is 20 or 12, not '{value}'.")
    return int(sides)


_TEXT_OR_NUMBER = WithJsonSchema({"type": ["string", "number"]})
"""An editor's YAML reader takes `42` and `0407` for numbers, where we keep the text."""

Word = Annotated[T, BeforeValidator(keyword)]
Listed = Annotated[tuple[T, ...], BeforeValidator(_listed)]
Name = Annotated[str, Field(max_length=120), AfterValidator(tidy), AfterValidator(_not_blank), _TEXT_OR_NUMBER]
Prose = Annotated[str, Field(max_length=5000), AfterValidator(tidy), AfterValidator(_not_blank)]
NameAsKey = Annotated[str, Field(max_length=120), AfterValidator(_untidied_name)]
HexNumber = Annotated[str, _TEXT_OR_NUMBER]
Number = Annotated[int, BeforeValidator(_number)]
Seed = Annotated[str, Field(min_length=1, max_length=1000), _TEXT_OR_NUMBER]
MapSize = Annotated[tuple[int, int], PlainValidator(_map_size), _TEXT_OR_NUMBER]
TableSize = Annotated[tuple[int, int], PlainValidator(_table_size), _TEXT_OR_NUMBER]
Pieces = Annotated[str, PlainValidator(_pieces), _TEXT_OR_NUMBER]
EncounterDie = Annotated[int, PlainValidator(_die), _TEXT_OR_NUMBER]
TypedSeason = Annotated[Season, BeforeValidator(_season)]
TypedSize = Annotated[Literal[Size, "none"], BeforeValidator(_spaced)]
TypedCode = Annotated[Code, PlainValidator(lambda v: Code.parse(str(v))), _TEXT_OR_NUMBER]
TypedTruth = Annotated[Truth, BeforeValidator(_truth), WithJsonSchema({"enum": [True, False, *get_args(Truth)]})]
