"""Errors and warnings for the user, each with its file, line and likely fix."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True)
class Problem:
    """One mistake or warning. `file` and `line` say where, when it lies in a file."""

    message: str
    file: str = ""
    line: int = 0
    warning: bool = False

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return ": ".join(part for part in (place, "warning" * self.warning, self.message) if part)


class GazetteerError(Exception):
    """Bad input, with every problem that was found in it."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = tuple(Problem(p) if isinstance(p, str) else p for p in problems)
        super().__init__(*self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def warning(message: str) -> GazetteerError:
    """For an input that is left out, while the rest of the work goes on."""
    return GazetteerError(Problem(message, warning=True))


def suggest(word: str, choices: Iterable[str]) -> str:
    """A sentence, with a leading space, that offers the nearest right spelling or else a short list of choices."""
    spellings = {choice.casefold(): choice for choice in choices}
    if close := get_close_matches(word[:80].casefold(), spellings, n=1):
        return f" Did you mean '{spellings[close[0]]}'?"
    return f" Choose from: {', '.join(spellings.values())}." if 0 < len(spellings) <= 12 else ""


class Suggester:
    """Each suggestion compares a word with every choice, so a file with thousands of slips gets only the first few."""

    MOST = 100

    def __init__(self) -> None:
        self._given = 0

    def suggest(self, word: str, choices: Iterable[str]) -> str:
        self._given += 1
        return suggest(word, choices) if self._given <= self.MOST else ""
