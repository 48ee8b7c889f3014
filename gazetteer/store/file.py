"""Reading and writing `region.json`."""

import json
from pathlib import Path

from pydantic import ValidationError

from gazetteer.errors import GazetteerError, Problem
from gazetteer.files import free_old_name, write_file
from gazetteer.packs.content import Content
from gazetteer.packs.convert import adapter
from gazetteer.packs.reader import read_bytes
from gazetteer.store.format_1 import Migration
from gazetteer.store.world import FORMAT, StoredWorld

NAME = "region.json"
MARKER = ".gazetteer-world"
"""An extra file, by which a campaign that has lost its world is told from one that never had one."""
MOST_BYTES = 300_000_000
_LEVELS = {"region": 2, "extensions": 4}
"""How deep the hexes lie in each part of the file."""


def read_world(path: Path, content: Content) -> tuple[StoredWorld, Migration | None]:
    """A file in an earlier format comes with its migration, which is finished once the GM's changes are known."""

    def damaged(cause: str) -> GazetteerError:
        fix = "Restore it from a backup or from git. To roll the world afresh, move it away and add --replace-world."
        return GazetteerError(Problem(f"This file is damaged ({cause}), and has been left as it is. {fix}", str(path)))

    try:
        data = json.loads(read_bytes(path, MOST_BYTES))
    except (ValueError, RecursionError) as error:
        raise damaged("it is not whole JSON") from error
    version = data.get("format") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise damaged("it has no format number")
    if version > FORMAT:
        message = f"This file has format {version}, from a newer Gazetteer; this one reads up to {FORMAT}. Upgrade."
        raise GazetteerError(Problem(message, str(path)))
    try:
        migration = Migration(data, content) if version == 1 else None
        world: StoredWorld = migration.world if migration else adapter(StoredWorld).validate_python(data)
    except ValidationError as error:
        raise damaged("at " + ".".join(map(str, error.errors()[0]["loc"]))) from error
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise damaged(f"it does not have the form of format {version}") from error
    if not world.holds_together():
        raise damaged("its hexes do not match its map")
    return world, migration


def write_world(path: Path, world: StoredWorld) -> None:
    """One line for each hex and each patch, so that git shows a change as a few lines."""
    data = adapter(StoredWorld).dump_python(world, mode="json")
    data["patches"] = [{key: value for key, value in patch.items() if value is not None} for patch in data["patches"]]
    parts = (f"{json.dumps(key)}: {_laid_out(value, _LEVELS.get(key, 1))}" for key, value in data.items())
    write_file(path, ("{\n" + ",\n".join(parts) + "\n}\n").encode())


def keep_copy(path: Path) -> Path:
    """Copy the file to the first free name: `region.old-1.json`, and so on."""
    return write_file(free_old_name(path, path.parent), read_bytes(path, MOST_BYTES))


def _laid_out(value: object, levels: int) -> str:
    """As JSON, with a line for each item in so many levels of it.

    In a list the comma opens a line, so that a new last item leaves the line before it unchanged.
    """
    if levels and value and isinstance(value, dict):
        items = (f"{json.dumps(key)}: {_laid_out(item, levels - 1)}" for key, item in value.items())
        return "{\n" + ",\n".join(items) + "\n}"
    if levels and value and isinstance(value, list):
        return "[\n" + "\n,".join(_laid_out(item, levels - 1) for item in value) + "\n]"
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
