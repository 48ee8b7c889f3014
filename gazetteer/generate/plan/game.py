"""A group's game of location making: what they agreed, how far they have got, and the plan so far."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from gazetteer.model.plan import DieFace, Form, Plan
from gazetteer.model.symbols import PlanSymbol
from gazetteer.model.typed_text import keyword

MOST_PLAYERS, MOST_FORCES, MOST_LISTED, MOST_LETTERS = 12, 12, 100, 200
Look = Literal["built", "wild", "ruined"]


def one_line(words: str) -> str:
    """Typed words, without line breaks or control characters."""
    return " ".join("".join(letter if letter.isprintable() else " " for letter in words).split())


TypedLine = Annotated[str, Field(max_length=MOST_LETTERS), AfterValidator(one_line)]
TypedName = Annotated[TypedLine, Field(min_length=1)]
Forces = Annotated[tuple[TypedName, ...], Field(max_length=MOST_FORCES)]


@dataclass(frozen=True)
class Participant:
    """`characters` and `forces` count alike."""

    player: TypedName
    characters: Forces = ()
    forces: Forces = ()

    @property
    def guides(self) -> tuple[str, ...]:
        return self.characters + self.forces


@dataclass(frozen=True)
class ListedFeature:
    """A feature that the place might have. Each `relevant` character or force gives its player a free link."""

    name: TypedName
    form: Annotated[Form, BeforeValidator(keyword)] = "punctal"
    on: TypedLine = ""
    symbol: Annotated[PlanSymbol | None, BeforeValidator(keyword)] = None
    relevant: tuple[TypedName, ...] = ()


NameOrFeature = Annotated[
    ListedFeature, BeforeValidator(lambda given: {"name": given} if isinstance(given, str) else given)
]


@dataclass(frozen=True)
class GameProgress:
    """`asking` is the list that is half typed in. `rolled` counts features, and `turns` the turns since.

    `who` is next to spend a leftover link, and `passed` are the players who will spend no more. A game
    is `played` once it holds the players' own choices.
    """

    asking: Literal["", "players", "features"] = ""
    rolled: Annotated[int, Field(ge=0)] = 0
    turns: Annotated[int, Field(ge=0)] = 0
    who: Annotated[int, Field(ge=0)] = 0
    passed: tuple[int, ...] = ()
    played: bool = False
    finished: bool = False


@dataclass(frozen=True)
class Game:
    """What is left out is asked for. `extra` links go to every player.

    `source` is a checksum of the file that it was begun from.
    """

    title: TypedLine = ""
    size: DieFace | None = None
    feet: Annotated[int, Field(ge=1, le=1_000_000)] = 100
    look: Annotated[Look, BeforeValidator(keyword)] = "built"
    seed: TypedLine = ""
    extra: Annotated[int, Field(ge=0, le=99)] = 0
    players: Annotated[tuple[Participant, ...], Field(max_length=MOST_PLAYERS)] = ()
    key: NameOrFeature | None = None
    features: Annotated[tuple[NameOrFeature, ...], Field(max_length=MOST_LISTED)] = ()
    source: str = ""
    progress: GameProgress = GameProgress()
    plan: Plan | None = None
