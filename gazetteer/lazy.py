"""The modules that are slow to import. Each is loaded when it is first used, as in `lazy.book.make_book(...)`.

So `--help` loads none of the program, and `export json` loads nothing that draws. Only the API and the commands use
this. All other imports stand at the top of their files.
"""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich import console as rich_console
    from rich import progress as rich_progress

    from gazetteer import api, location
    from gazetteer.cli import terminal
    from gazetteer.draw import battlefield, seeds
    from gazetteer.preview import server
    from gazetteer.publish import book, dungeon_files, sheet, site, theme_check, whole_map
    from gazetteer.publish.exports import obsidian, tabletop

    __all__ = [
        "api", "battlefield", "book", "dungeon_files", "location", "obsidian", "rich_console", "rich_progress",
        "seeds", "server", "sheet", "site", "tabletop", "terminal", "theme_check", "whole_map",
    ]  # fmt: skip

_MODULES = {
    "api": "gazetteer.api",
    "battlefield": "gazetteer.draw.battlefield",
    "book": "gazetteer.publish.book",
    "dungeon_files": "gazetteer.publish.dungeon_files",
    "location": "gazetteer.location",
    "obsidian": "gazetteer.publish.exports.obsidian",
    "rich_console": "rich.console",
    "rich_progress": "rich.progress",
    "seeds": "gazetteer.draw.seeds",
    "server": "gazetteer.preview.server",
    "sheet": "gazetteer.publish.sheet",
    "site": "gazetteer.publish.site",
    "tabletop": "gazetteer.publish.exports.tabletop",
    "terminal": "gazetteer.cli.terminal",
    "theme_check": "gazetteer.publish.theme_check",
    "whole_map": "gazetteer.publish.whole_map",
}

if not TYPE_CHECKING:  # Hidden from mypy, which would otherwise accept any name.

    def __getattr__(name: str) -> ModuleType:
        if name not in _MODULES:
            raise AttributeError(f"module '{__name__}' has no attribute '{name}'")
        return import_module(_MODULES[name])
