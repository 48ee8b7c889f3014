"""The tables that a calendar is rolled from. `content/calendar/` explains them."""

from dataclasses import dataclass

from gazetteer.model.calendar import MONTHS_PER_SEASON, Season
from gazetteer.model.creatures import CLIMATES, Climate
from gazetteer.model.recipe import RowTone
from gazetteer.model.text import SLOT
from gazetteer.packs.content import Content
from gazetteer.packs.table import Faults, Table


@dataclass(frozen=True)
class MonthNames:
    """For each month of a season, in order, the names that it may have."""

    season: Season
    names: tuple[tuple[str, ...], ...]
    climates: tuple[Climate, ...] = CLIMATES


@dataclass(frozen=True)
class MoonNames:
    """Each of two moons has a name. One that is alone takes the first."""

    first: str
    second: str


@dataclass(frozen=True)
class FeastRow:
    """One whose text names a `{god}` is that god's. Any other is kept by everyone, in its `season`."""

    name: str
    text: str
    season: Season | None = None
    tone: RowTone = "plain"
    climates: tuple[Climate, ...] = CLIMATES


def _check_months(rows: tuple[MonthNames, ...], content: Content) -> Faults:
    for index, row in enumerate(rows):
        if len(row.names) != MONTHS_PER_SEASON or not all(row.names):
            yield (index, "names"), "A season has three months. Give a list of names for each."


def _check_feasts(rows: tuple[FeastRow, ...], content: Content) -> Faults:
    for index, row in enumerate(rows):
        if set(SLOT.findall(row.text)) - {"god"} or "[[" in row.text:
            yield (index, "text"), "The only slot of a feast is {god}, and it takes no [[link]]."
        if "{god}" not in row.text and not row.season:
            yield (index, "text"), "A feast needs a {god} in its text, or else a 'season'."


MONTHS = Table("months", tuple[MonthNames, ...], _check_months, replaceable=True)
MOONS = Table("moons", tuple[MoonNames, ...], replaceable=True)
FEASTS = Table("feasts", tuple[FeastRow, ...], _check_feasts, replaceable=True)
