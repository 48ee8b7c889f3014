"""Where a campaign reads. It may come from a stranger, so it reads nothing outside its own folder."""

from pathlib import Path

from gazetteer.files import inside

SETTINGS = "campaign.yaml"
CHRONICLE = "chronicle.yaml"


def own_folder(folder: Path | None, name: str) -> Path | None:
    """A campaign's own `themes` or `templates`, if it has them and nothing in them leads outside."""
    if folder is None or not (folder / name).is_dir():
        return None
    for path in (folder / name, *(folder / name).rglob("*")):
        inside(folder, path.relative_to(folder))
    return folder / name
