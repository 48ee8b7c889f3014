"""Problems gathered from every step of opening a campaign, so that the GM hears of them all at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from gazetteer.errors import GazetteerError, Problem


@dataclass
class Findings:
    problems: list[Problem] = field(default_factory=list)

    @contextmanager
    def gathering(self) -> Iterator[None]:
        try:
            yield
        except GazetteerError as error:
            self.problems += error.problems

    @contextmanager
    def ending_at_failure(self) -> Iterator[None]:
        """For a step that the rest cannot do without. If it fails, all the problems so far are raised."""
        try:
            yield
        except GazetteerError as error:
            self.problems += error.problems
            raise self.refusal() from error

    def refusal(self) -> GazetteerError:
        return GazetteerError(*sorted(dict.fromkeys(self.problems), key=lambda p: (p.warning, p.file, p.line)))

    def stop_at_errors(self) -> None:
        if any(not problem.warning for problem in self.problems):
            raise self.refusal()
