"""Reading content files into tables, each laid over those before it."""

import re
from collections.abc import Sequence
from dataclasses import is_dataclass, replace
from typing import Any

from gazetteer.errors import GazetteerError, Problem, suggest
from gazetteer.packs.content import Content
from gazetteer.packs.convert import convert
from gazetteer.packs.reader import Document, parse_yaml
from gazetteer.packs.table import REGISTER, Table

_OPENING = re.compile(r"""(?<![^\s(\[—])(\**)(['"])(?=\S)""")


def lay_over(under: Content, sources: Sequence[tuple[str, bytes]], *, check: bool) -> Content:
    """Add each file's tables. A file's `replace:` lists the tables that it replaces whole."""
    content = Content(dict(under.tables), under.without_packs)
    problems: list[Problem] = []
    additions: list[tuple[Document, Table[Any], Any]] = []
    for file, source in sources:
        try:
            document = parse_yaml(source, file)
            replaced = convert(tuple[str, ...], document, "replace") if "replace" in document.data else ()
        except GazetteerError as error:
            problems += error.problems
            continue
        problems += document.problems
        document.data = _with_curly_quotes({name: rows for name, rows in document.data.items() if name != "replace"})
        for name in replaced:
            if name in REGISTER and not REGISTER[name].replaceable:
                message = f"The table '{name}' cannot be replaced whole. A row that you give takes the place of ours."
                problems.append(document.problem(("replace",), message))
            elif not document.data.get(name):
                problems.append(document.problem(("replace",), f"This file gives no rows of '{name}' to replace ours."))
        for name in document.data:
            if name not in REGISTER:
                problems.append(document.problem((name,), f"Unknown table '{name}'.{suggest(name, REGISTER)}"))
                continue
            try:
                rows = convert(REGISTER[name].kind, document, name)
            except GazetteerError as error:
                problems += error.problems
                continue
            if REGISTER[name].amendable:
                rows = _amended(content.get(name) or {}, rows, document.data[name])
            additions.append((document, REGISTER[name], rows))
            content.tables[name] = (
                rows if name in replaced and REGISTER[name].replaceable else _merged(content.get(name), rows)
            )
    if check:
        for document, table, rows in additions:
            faults = table.check(rows, content) if table.check else ()
            problems += (document.problem((table.name, *where), message) for where, message in faults)
    if problems:
        raise GazetteerError(*problems)
    return content


def _amended(under: dict[str, Any], rows: dict[str, Any], written: dict[str, Any]) -> dict[str, Any]:
    """A row with no name is the row that it lies over, with the fields that were written."""

    def amended(old: Any, new: Any, given: dict[str, Any]) -> Any:
        changes = {field: getattr(new, field) for field in given}
        for field, value in changes.items():
            if isinstance(value, dict):
                changes[field] = _merged(getattr(old, field), value)
            elif is_dataclass(value):
                changes[field] = amended(getattr(old, field), value, given[field])
        return replace(old, **changes)

    return rows | {
        key: amended(under[key], row, written[key]) for key, row in rows.items() if key in under and not row.name
    }


def _merged(under: Any, over: Any) -> Any:
    if isinstance(under, dict):
        nested = {key: _merged(under[key], new) for key, new in over.items() if isinstance(under.get(key), dict)}
        return under | over | nested
    if isinstance(under, tuple):
        names = {name for row in over if (name := getattr(row, "name", ""))}
        return (*(row for row in under if getattr(row, "name", "") not in names), *over)
    return over


def _with_curly_quotes(value: Any) -> Any:
    """Straight quotes and apostrophes become curly ones, in every text of a file."""
    if isinstance(value, dict):
        return {key: _with_curly_quotes(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_curly_quotes(item) for item in value]
    if "'" not in value and '"' not in value:
        return value
    return _OPENING.sub(lambda m: m[1] + ("‘" if m[2] == "'" else "“"), value).replace("'", "’").replace('"', "”")
