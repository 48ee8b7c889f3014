"""Gazetteer rolls a region for tabletop play and publishes it. `docs/api.md` describes these names."""

from typing import TYPE_CHECKING, Any

from gazetteer import lazy
from gazetteer.errors import GazetteerError, Problem

if TYPE_CHECKING:
    from gazetteer.api import (
        World,
        battlefield,
        check,
        explain_code,
        extend,
        new_campaign,
        open_campaign,
        reroll,
        roll,
        roll_dungeon,
        schema,
        seeds,
        start_crew,
    )

__all__ = [
    "GazetteerError", "Problem", "World", "battlefield", "check", "explain_code", "extend", "new_campaign",
    "open_campaign", "reroll", "roll", "roll_dungeon", "schema", "seeds", "start_crew",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    """The API is imported when it is first used, so that `gazetteer --help` is quick."""
    if name not in __all__:
        raise AttributeError(f"module 'gazetteer' has no attribute '{name}'")
    return getattr(lazy.api, name)
