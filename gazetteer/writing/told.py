"""What the last build told the GM, so that the next tells only what is new."""

from collections.abc import Mapping
from pathlib import Path

from gazetteer.files import write_file

_FILE = ".gazetteer-told.txt"


def not_yet_told(out: Path, lines: Mapping[str, str]) -> list[str]:
    """The lines whose keys the last call for this folder did not have. If its record is missing, all are new."""
    try:
        told = (out / _FILE).read_text("utf-8", errors="replace").splitlines()
    except OSError:
        told = []
    if list(lines) != told:
        write_file(out / _FILE, "".join(f"{key}\n" for key in lines).encode())
    return [line for key, line in lines.items() if key not in told]
