"""A campaign's two editions, each made once, and what making them shows to be wrong with the GM's words."""

from functools import cached_property

from gazetteer.campaign.world import Campaign
from gazetteer.edition.own_words import Report
from gazetteer.edition.players import players_edition
from gazetteer.edition.whole import gm_edition
from gazetteer.errors import GazetteerError, Problem
from gazetteer.model.edition import Edition


class Editions:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign, self._report = campaign, Report()

    @cached_property
    def gm(self) -> Edition:
        return gm_edition(self._campaign, self._report)

    @cached_property
    def players(self) -> Edition:
        return players_edition(self._campaign, self._report)

    def warnings(self) -> list[Problem]:
        """The campaign's own, and one for each dead link and each blank that players will see.

        Only the editions can tell those, so both are made if the GM has written anything. Raises GazetteerError if a
        note cannot be published.
        """
        campaign = self._campaign
        worded = any(event.words for event in campaign.chronicle.happenings)
        if (
            worded
            or campaign.words.texts
            or campaign.own.texts
            or (campaign.notebook and campaign.notebook.titles(False))
        ):
            _ = self.gm, self.players
        problems = list(dict.fromkeys((*campaign.warnings, *self._report.problems())))
        if not all(problem.warning for problem in problems):
            raise GazetteerError(*problems)
        return problems
