"""Our own tables, with a campaign's packs laid over them."""

import pickle
import re
from collections.abc import Sequence
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

from gazetteer import cache
from gazetteer.errors import GazetteerError, Problem, suggest
from gazetteer.files import shipped
from gazetteer.packs.convert import convert
from gazetteer.packs.reader import Document, parse_yaml, read_bytes
from gazetteer.packs.table import REGISTER, Table

T = TypeVar("T")
_DECLARATIONS = ("codes", "rules", "prose", "battlefields", "plans", "maps", "words")
_OPENING = re.compile(r"""(?:^|(?<=[\s(\[—]))(\**)(['"])(?=\S)""")


class Content:
    """Every table, by its declaration: `content[TERRAINS]`. Each is unpacked when it is first asked for."""

    def __init__(self, packed: dict[str, bytes], tables: dict[str, Any] | None = None) -> None:
        self._packed = packed
        self._tables = tables or {}

    def __getitem__(self, table: Table[T]) -> T:
        value: T = self.get(table.name, ())
        return value

    def get(self, name: str, default: object = None) -> Any:
        if name not in self._tables and name in self._packed:
            self._tables[name] = pickle.loads(self._packed[name])
        return self._tables.get(name, default)


def yaml_files(folder: Path) -> list[Path]:
    """The YAML files under a folder, in the same order on every system, without hidden ones."""
    found = (path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml") and path.is_file())
    shown = (path for path in found if not any(part.startswith(".") for part in path.relative_to(folder).parts))
    return sorted(shown, key=lambda path: path.parts)


def load_content(packs: Sequence[Path] = ()) -> Content:
    """Our content and then each pack file. Raises GazetteerError with every fault in the packs."""
    own = _own_content()
    return lay_over(own, [(str(path), read_bytes(path)) for path in packs], check=True) if packs else own


@lru_cache(maxsize=1)
def _own_content() -> Content:
    """Our own tables pass the deeper checks in the test suite, so a run need not repeat them."""
    sources = [(str(path), path.read_bytes()) for path in yaml_files(shipped("content"))]

    def compile_tables() -> bytes:
        tables = lay_over(Content({}), sources, check=False)._tables
        return pickle.dumps({name: pickle.dumps(table) for name, table in tables.items()})

    return Content(pickle.loads(cache.cached(cache.key("content", *(data for _, data in sources)), compile_tables)))


def lay_over(under: Content, sources: Sequence[tuple[str, bytes]], *, check: bool) -> Content:
    """Add each file's tables. A file's `replace:` lists the tables that it replaces whole."""
    for module in _DECLARATIONS:
        import_module(f"gazetteer.packs.{module}")
    content = Content(under._packed, dict(under._tables))
    problems: list[Problem] = []
    shares: list[tuple[Document, Table[Any], Any]] = []
    for file, source in sources:
        try:
            document = parse_yaml(source, file)
            replaced = convert(tuple[str, ...], document, "replace") if "replace" in document.data else ()
        except GazetteerError as error:
            problems += error.problems
            continue
        problems += document.problems
        document.data = _curled({name: rows for name, rows in document.data.items() if name != "replace"})
        for name in replaced:
            if name not in document.data:
                problems.append(document.problem(("replace",), f"This file gives no table '{name}' to replace ours."))
        for name in document.data:
            if name not in REGISTER:
                problems.append(document.problem((name,), f"Unknown table '{name}'.{suggest(name, REGISTER)}"))
                continue
            try:
                share = convert(REGISTER[name].kind, document, name)
            except GazetteerError as error:
                problems += error.problems
                continue
            shares.append((document, REGISTER[name], share))
            content._tables[name] = share if name in replaced else _merged(content.get(name), share)
    if check:
        for document, table, share in shares:
            faults = table.check(share, content) if table.check else ()
            problems += (document.problem((table.name, *where), message) for where, message in faults)
    if problems:
        raise GazetteerError(*problems)
    return content


def _merged(under: Any, over: Any) -> Any:
    if isinstance(under, dict):
        nested = {key: _merged(under[key], new) for key, new in over.items() if isinstance(under.get(key), dict)}
        return under | over | nested
    if isinstance(under, tuple):
        names = {name for row in over if (name := getattr(row, "name", ""))}
        return (*(row for row in under if getattr(row, "name", "") not in names), *over)
    return over


def _curled(value: Any) -> Any:
    """Typed quotes and apostrophes become a printer's."""
    if isinstance(value, dict):
        return {key: _curled(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_curled(item) for item in value]
    if "'" not in value and '"' not in value:
        return value
    return _OPENING.sub(lambda m: m[1] + ("‘" if m[2] == "'" else "“"), value).replace("'", "’").replace('"', "”")
