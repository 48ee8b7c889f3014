"""How an edition is to be presented."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from gazetteer.draw.theme import Theme
from gazetteer.model.edition import KeyedHex

Paper = Literal["a4", "letter", "a5", "6x9"]
PAPERS: dict[Paper, tuple[float, float]] = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a5": (148, 210),
    "6x9": (152.4, 228.6),
}
"""Width and height in millimetres."""

Progress = Callable[[str, int, int], None]
"""Called with what is being done, how many steps of it are finished, and how many there are."""
Files = dict[str, bytes]
"""A folder's contents, by relative path with forward slashes."""


@dataclass(frozen=True)
class OutputOptions:
    """`paper` is None for the output's own default. `templates` is a campaign's own folder of them.

    With `press`, a book is made for a printer who will trim and bind it.
    """

    theme: Theme
    paper: Paper | None = None
    battlefields: Literal["likely", "all", "none"] = "likely"
    fold: bool = False
    templates: Path | None = None
    press: bool = False

    def draws_battlefield(self, place: KeyedHex) -> bool:
        """Battles are likely at living towns and cities, and at strongholds."""
        town = place.settlement is not None and place.settlement.living and place.settlement.large
        return self.battlefields == "all" or (self.battlefields == "likely" and (town or place.site == "stronghold"))
