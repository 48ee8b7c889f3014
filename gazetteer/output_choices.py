"""The choices about an output, as they were typed, checked and read: its paper and theme, `--since` and `--spine`."""

import re
from collections.abc import Mapping

from gazetteer.campaign.folder import as_typed
from gazetteer.campaign.paths import own_folder
from gazetteer.campaign.settings import Settings
from gazetteer.campaign.world import Campaign
from gazetteer.draw.theme import DEFAULT, load_theme
from gazetteer.errors import GazetteerError, suggest
from gazetteer.model.chronicle import LAST_DAY
from gazetteer.options import OUTPUT
from gazetteer.packs.convert import convert
from gazetteer.publish.output_options import OutputOptions

Options = Mapping[str, str | None]


def read_day(typed: int | str) -> int:
    found = re.fullmatch(r"\s*(?:day\s*)?([0-9]{1,5})\s*", str(typed), re.IGNORECASE)
    if not found or not 1 <= int(found[1]) <= LAST_DAY:
        raise GazetteerError(f"--since takes a day of the chronicle, from 1 to {LAST_DAY:,}, not '{str(typed)[:40]}'.")
    return int(found[1])


def read_spine(typed: str) -> float:
    """In millimetres."""
    found = re.fullmatch(r'\s*(\d{0,3}[.,]?\d{1,6})\s*(mm|cm|in|inch|inches|")\s*', str(typed), re.IGNORECASE)
    width = float(found[1].replace(",", ".")) * {"mm": 1, "cm": 10}.get(found[2].lower(), 25.4) if found else 0
    if not 1 <= width <= 150:
        raise GazetteerError(f"A spine is from 1 to 150 mm. Write it as 10.7mm or 0.42in, not '{str(typed)[:40]}'.")
    return width


def output_options(given: Options, campaign: Campaign | None = None) -> OutputOptions:
    """The options that are given, over those of the campaign."""
    if unknown := next((key for key in given if key not in OUTPUT), None):
        raise GazetteerError(f"Unknown option '{unknown}'.{suggest(unknown, OUTPUT)}")
    typed = {key: value for key, value in (campaign.typed if campaign else {}).items() if key in OUTPUT}
    chosen = convert(Settings, as_typed(typed | {key: value for key, value in given.items() if value}))
    themes, templates = (own_folder(campaign.folder if campaign else None, name) for name in ("themes", "templates"))
    theme = load_theme(chosen.theme or DEFAULT, [themes] if themes else [])
    return OutputOptions(theme, chosen.paper, chosen.battlefields, templates=templates)
