"""Loads our own tables, and lays a campaign's packs over them."""

import pickle
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from gazetteer import cache
from gazetteer.files import shipped

# Importing a module registers the tables that it declares.
from gazetteer.packs import (  # noqa: F401
    battlefields,
    below,
    calendar,
    codes,
    dungeon_rows,
    dungeons,
    maps,
    motifs,
    parts,
    plans,
    prose,
    rules,
    steering,
    trade,
    treasure,
    words,
)
from gazetteer.packs.content import Content
from gazetteer.packs.layering import lay_over
from gazetteer.packs.reader import read_bytes


def yaml_files(folder: Path) -> list[Path]:
    """The YAML files under a folder, in the same order on every system, without hidden ones."""
    found = (path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml") and path.is_file())
    shown = (path for path in found if not any(part.startswith(".") for part in path.relative_to(folder).parts))
    return sorted(shown, key=lambda path: path.parts)


def load_content(packs: Sequence[Path] = ()) -> Content:
    """Our content and then each pack file. Raises GazetteerError with every fault in the packs."""
    if not packs:
        return _own_content()
    return lay_over(_own_content(), [(str(path), read_bytes(path)) for path in packs], check=True)


@lru_cache(maxsize=1)
def _own_content() -> Content:
    """Our own tables pass the deeper checks in the test suite, so a run need not repeat them."""

    def compile_tables() -> bytes:
        sources = [(str(path), path.read_bytes()) for path in yaml_files(shipped("content"))]
        return pickle.dumps(lay_over(Content({}), sources, check=False).tables)

    key = cache.key("content", cache.stamp(shipped("content"), ".yaml"))
    return Content(pickle.loads(cache.cached(key, compile_tables)))
