"""Our own tables, with a campaign's packs laid over them."""

import pickle
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from gazetteer import cache
from gazetteer.files import shipped
from gazetteer.packs.table import Table

T = TypeVar("T")


class Content:
    """Every table, by its declaration: `content[TERRAINS]`. Each is unpacked when it is first asked for."""

    def __init__(self, packed: dict[str, bytes], tables: dict[str, Any] | None = None) -> None:
        self.packed = packed
        self.tables = tables or {}

    def __getitem__(self, table: Table[T]) -> T:
        value: T = self.get(table.name, ())
        return value

    def get(self, name: str, default: object = None) -> Any:
        if name not in self.tables and name in self.packed:
            self.tables[name] = pickle.loads(self.packed[name])
        return self.tables.get(name, default)


def yaml_files(folder: Path) -> list[Path]:
    """The YAML files under a folder, in the same order on every system, without hidden ones."""
    found = (path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml") and path.is_file())
    shown = (path for path in found if not any(part.startswith(".") for part in path.relative_to(folder).parts))
    return sorted(shown, key=lambda path: path.parts)


def load_content(packs: Sequence[Path] = ()) -> Content:
    """Our content and then each pack file. Raises GazetteerError with every fault in the packs."""
    if not packs:
        return _own_content()
    from gazetteer.packs.layering import lay_over
    from gazetteer.packs.reader import read_bytes

    return lay_over(_own_content(), [(str(path), read_bytes(path)) for path in packs], check=True)


@lru_cache(maxsize=1)
def _own_content() -> Content:
    """Our own tables pass the deeper checks in the test suite, so a run need not repeat them."""
    tables: dict[str, Any] = {}

    def compile_tables() -> bytes:
        from gazetteer.packs.layering import lay_over

        sources = [(str(path), path.read_bytes()) for path in yaml_files(shipped("content"))]
        tables.update(lay_over(Content({}), sources, check=False).tables)
        return pickle.dumps({name: pickle.dumps(table) for name, table in tables.items()})

    key = cache.key("content", cache.stamp(shipped("content"), ".yaml"))
    return Content(pickle.loads(cache.cached(key, compile_tables)), tables)
