"""A campaign's two editions, each made once, and what making them shows to be wrong with the GM's words."""

from functools import cached_property

from gazetteer.campaign.world import Campaign
from gazetteer.edition.own_words import notes_of
from gazetteer.edition.players import players_edition
from gazetteer.edition.report import WordsReport
from gazetteer.edition.whole import gm_edition
from gazetteer.errors import GazetteerError, Problem
from gazetteer.model.edition import Edition
from gazetteer.model.notes import Note


class Editions:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign, self._report = campaign, WordsReport()

    @cached_property
    def gm(self) -> Edition:
        return gm_edition(self._campaign, self._report)

    @cached_property
    def players(self) -> Edition:
        return players_edition(self._campaign, self._report)

    def notes_as_saved(self, players: bool) -> dict[str, Note] | None:
        """An edition's notes, read from their files again. The work does not grow with the map.

        None if more than their words have changed, or one has a mistake. The campaign must then be opened again.
        """
        edition, old = self.players if players else self.gm, self._campaign.notebook
        if not (old and old.read_again and (links := self._report.links_of_notes.get(players))):
            return None
        new = old.read_again()
        if new.titles(players) != old.titles(players):
            return None
        notes, images, problems = notes_of(new, links, edition)
        sound = all(problem.warning for problem in (*new.problems, *problems))
        return notes if sound and images.items() <= edition.images.items() else None

    def warnings(self) -> list[Problem]:
        """The campaign's own, and one for each dead link and each blank that players will see.

        Only the editions can tell those, so both are made if the GM has written anything. Raises GazetteerError if a
        note cannot be published.
        """
        campaign = self._campaign
        worded = any(event.words for event in campaign.chronicle.happenings)
        has_notes = campaign.notebook and campaign.notebook.titles(players=False)
        if worded or has_notes or campaign.words.texts or campaign.own.texts:
            _ = self.gm, self.players
        problems = list(dict.fromkeys((*campaign.warnings, *self._report.problems())))
        if not all(problem.warning for problem in problems):
            raise GazetteerError(*problems)
        return problems
