"""The file in an output folder that says which output it holds, and which of its files are ours."""

import json
from pathlib import Path

from gazetteer.errors import GazetteerError

MANIFEST = ".gazetteer.json"


def read_manifest(folder: Path) -> tuple[str, dict[str, list[str]]]:
    """What output a folder holds, and the marks of each file as we wrote it."""
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        root = folder.resolve()
        within = {
            name: marks
            for name, marks in manifest["files"].items()
            if ".." not in name.split("/") and (root / name).is_relative_to(root)
        }
        return str(manifest["holds"]), within
    except FileNotFoundError:
        return "", {}
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise GazetteerError(
            f"{folder / MANIFEST} is damaged, so our files cannot be told from yours. Empty the folder."
        ) from error


def manifest_of(holds: str, files: dict[str, list[str]]) -> bytes:
    return json.dumps({"holds": holds, "files": files}, indent=0, sort_keys=True).encode()
