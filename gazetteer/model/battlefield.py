"""A wargames table, laid out."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Battlefield:
    table: str


@dataclass(frozen=True, slots=True)
class Scenery:
    """What one kind of piece is, and its rules."""

    name: str
    description: str
