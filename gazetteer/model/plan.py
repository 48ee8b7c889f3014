"""A location plan, made by dropping dice on a sheet."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Plan:
    size: int
