"""A theme's `battlefield.yaml`."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from gazetteer.draw.theme import Colour
from gazetteer.errors import GazetteerError, suggest

PathData = Annotated[str, StringConstraints(pattern=r"^[mlhvcsqtaz0-9 .,-]+$")]
"""Path data in relative commands, about its own middle."""


@dataclass(frozen=True)
class SceneryLook:
    """`fill`, `line` and `paint` (the fill of its symbols) name colours of the style."""

    fill: str = "ground"
    line: str = "ink"
    dash: str | None = None
    edge: Literal["round", "jagged", "leafy"] = "round"
    contours: Annotated[int, Field(ge=0, le=5)] = 0
    hachures: bool = False
    symbols: tuple[PathData, ...] = ()
    paint: str = "none"
    arrange: Literal["scatter", "ring", "middle"] = "scatter"
    spacing: Annotated[int, Field(ge=8)] = 22


@dataclass(frozen=True)
class BattlefieldStyle:
    colours: dict[str, Colour]
    looks: dict[str, SceneryLook]

    def colour(self, name: str) -> str:
        if name not in self.colours:
            raise GazetteerError(f"The theme's battlefield.yaml has no colour '{name}'.{suggest(name, self.colours)}")
        return self.colours[name]
