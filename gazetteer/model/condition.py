"""Conditions on a hex's facts, as prose rows write them: `wet or slimy, river, not city`."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cache

Clause = tuple[tuple[str, bool], ...]
Facts = Container[str]


@dataclass(frozen=True)
class AssumedFacts:
    """A hex's facts, with some of them taken to be true or false."""

    facts: Facts
    assumed: dict[str, bool]

    def __contains__(self, fact: object) -> bool:
        assumed = self.assumed.get(str(fact))
        return fact in self.facts if assumed is None else assumed


@cache
def clauses(condition: str) -> tuple[Clause, ...]:
    """All clauses must hold. A clause holds if any of its facts is present, or absent, as it asks."""
    parts = ([term.strip() for term in part.split(" or ")] for part in condition.lower().split(",") if part.strip())
    return tuple(
        tuple((term.removeprefix("not ").strip(), not term.startswith("not ")) for term in part) for part in parts
    )


def holds(condition: str, facts: Facts) -> bool:
    for clause in clauses(condition):
        for fact, wanted in clause:
            if (fact in facts) == wanted:
                break
        else:
            return False
    return True


def named_in(condition: str) -> list[str]:
    return [fact for clause in clauses(condition) for fact, _ in clause]
