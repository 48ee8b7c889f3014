"""What the GM should be told about their own words. It is gathered while the editions are made, and is in neither."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from gazetteer.errors import Problem, Suggester
from gazetteer.model.links import BLANK, DeadLink, Links


@dataclass
class WordsReport:
    """`found` are the problems of notes and news. Dead links are worded last, when both editions' are known.

    `links_of_notes` are those that the GM's notes were rendered with, under False, and the players', under True.
    """

    found: list[Problem] = field(default_factory=list)
    dead: list[DeadLink] = field(default_factory=list)
    dead_for_players: list[DeadLink] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    links_of_notes: dict[bool, Links] = field(default_factory=dict)

    def add(self, links: Links) -> None:
        if links.players:
            self.dead_for_players += links.dead
        elif links.dead:
            self.dead += links.dead
            self.names = self.names or links.names()

    def problems(self) -> list[Problem]:
        return sorted(dict.fromkeys((*self.found, *self._of_links())), key=lambda p: (p.file, p.line))

    def _of_links(self) -> Iterator[Problem]:
        blanks = dict.fromkeys(link for link in self.dead_for_players if not link.worded)
        suggester, dead_names = Suggester(), dict.fromkeys(link.name for link in self.dead)
        hints = {name: suggester.suggest(name, self.names) for name in dead_names}
        for link in dict.fromkeys(self.dead):
            effect = f", so players read {BLANK} here" if link in blanks else ""
            yield Problem(f"Nothing is called '{link.name}'{effect}.{hints[link.name]}", *link[:2], True)
            blanks.pop(link, None)
        for file, line, name, _ in blanks:
            message = f"Players do not know '{name}', so they read {BLANK} here. To word it: [[{name}|words]]."
            yield Problem(message, file, line, warning=True)
