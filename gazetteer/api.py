"""temp"""
from typing import Any
from pathlib import Path
from gazetteer.campaign.folder import from_options, open_folder
from gazetteer.edition import gm_edition, players_edition


class World:
    def __init__(self, campaign: Any) -> None:
        self.campaign = campaign

    def edition(self, players: bool = False) -> Any:
        return (players_edition if players else gm_edition)(self.campaign)


def roll(**options: Any) -> World:
    return World(from_options(options))


def open_campaign(folder: Any) -> World:
    return World(open_folder(Path(folder)))
