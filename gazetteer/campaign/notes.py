"""The GM's notes."""

from dataclasses import dataclass, field
from pathlib import Path

from gazetteer.errors import Problem
from gazetteer.model.edition import Named
from gazetteer.model.grid import Grid
from gazetteer.model.notes import Note


@dataclass
class Notebook:
    problems: list[Problem] = field(default_factory=list)

    def titles(self, players: bool) -> list[tuple[str, str, str | None]]:
        """The id, name and hex of each note that this audience may read."""
        return []

    def render(self, players: bool, names: dict[str, Named]) -> tuple[dict[str, Note], dict[str, bytes]]:
        """The notes whose ids are in `names`, linking only to what is in `names`, and their images."""
        return {}, {}


def read_notes(folder: Path, grid: Grid, things: list[tuple[str, str]]) -> Notebook:
    """`things` are the id and name of everything that a link may point to."""
    return Notebook()
