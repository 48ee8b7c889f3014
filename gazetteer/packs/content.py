"""All the tables that a world is rolled and printed with."""

from typing import Any, Protocol, TypeVar

from gazetteer.model.creatures import Climate
from gazetteer.model.recipe import Tone

T_co = TypeVar("T_co", covariant=True)


class _Declared(Protocol[T_co]):
    @property
    def name(self) -> str: ...

    @property
    def kind(self) -> type[T_co]: ...


class Content:
    """Every table, by its declaration: `content[TERRAINS]`. `without_packs` is our own content alone.

    `tone` and `climate` are those that `steered` chose the rows for.
    """

    def __init__(
        self,
        tables: dict[str, Any],
        without_packs: "Content | None" = None,
        tone: Tone = "classic",
        climate: Climate = "mild",
    ) -> None:
        self.tables, self.tone, self.climate = tables, tone, climate
        self.without_packs: Content = without_packs or self

    def __getitem__(self, table: _Declared[T_co]) -> T_co:
        value: T_co = self.get(table.name, ())
        return value

    def get(self, name: str, default: object = None) -> Any:
        return self.tables.get(name, default)
