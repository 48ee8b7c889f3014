"""Where one campaign's outputs go, and keeping its earlier players' outputs true to their edition."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from gazetteer.campaign.world import Campaign
from gazetteer.model.edition import Edition
from gazetteer.outputs import OUTPUTS
from gazetteer.writing import Target, choose_target, out_folder, write_output
from gazetteer.writing.ledger import Request
from gazetteer.writing.outdated import Remake, Written, mark_unfinished, refresh_outdated

_PLAYERS_DEFAULTS = {each.name.format("players"): Request(kind) for kind, each in OUTPUTS.items() if each.for_players}


class OutputWriter:
    """`write` and `refresh_outdated` return what the GM should be told."""

    def __init__(self, campaign: Campaign, players_edition: Callable[[], Edition], remake: Remake) -> None:
        self._campaign, self._players_edition, self._remake = campaign, players_edition, remake
        self.out = out_folder(campaign.folder, campaign.recipe.seed)

    def target(self, path: str | os.PathLike[str] | None, name: str, players: bool) -> Target:
        map_file = self._campaign.settings.map
        source = Path(self._campaign.folder or "", map_file) if map_file else None
        return choose_target(self.out, name, path, players=players, map_file=source)

    def write(self, made: Written) -> list[str]:
        if made.target.players:
            mark_unfinished(self.out, made.target, made.request)
        return write_output(made.target, made.output)

    def refresh_outdated(self, written: Sequence[Written]) -> list[str]:
        """Without a campaign, one seed can give many worlds, so an output that went elsewhere leaves `out/` alone."""
        theirs = [each for each in written if each.target.players and (self._campaign.folder or each.target.aside)]
        return (
            refresh_outdated(self.out, self._players_edition(), theirs, _PLAYERS_DEFAULTS, self._remake)
            if theirs
            else []
        )
