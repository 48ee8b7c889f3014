"""A region's own calendar, and the days of play as it reckons them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from gazetteer.model.chronicle import SEASON_DAYS
from gazetteer.model.text import Text

Season = Literal["spring", "summer", "autumn", "winter"]
SEASONS: tuple[Season, ...] = get_args(Season)
YEAR_DAYS = len(SEASONS) * SEASON_DAYS
MONTHS_PER_SEASON = 3
Phase = Literal["new", "full"]


@dataclass(frozen=True, slots=True)
class Month:
    name: str
    days: int
    season: Season


@dataclass(frozen=True, slots=True)
class Moon:
    """It is full on the day of play `full`, whatever the season, and again every `period` days."""

    name: str
    period: int
    full: int

    def next(self, phase: Phase, day: int) -> int:
        """The first day, from this one on, on which it is new or full."""
        return day + (self.full + (self.period // 2 if phase == "new" else 0) - day) % self.period

    def phase(self, day: int) -> Phase | None:
        return "full" if self.next("full", day) == day else "new" if self.next("new", day) == day else None


PLAIN_MOON = Moon("", 28, 15)
"""That of a world which has no calendar of its own."""


@dataclass(frozen=True, slots=True)
class Feast:
    """`day` counts from the first of spring. A feast with no `god` is everyone's."""

    name: str
    day: int
    text: Text
    god: str = ""


@dataclass(frozen=True, slots=True)
class Calendar:
    """Its `months` start with the first of spring. The weather of every day follows from `weather_key`."""

    months: tuple[Month, ...]
    moons: tuple[Moon, ...]
    feasts: tuple[Feast, ...] = ()
    weather_key: int = 0


@dataclass(frozen=True, slots=True)
class Day:
    """The day of play `number`. `phases` has one for each moon, and `weather` is a name in the weather table.

    Players have no weather for the days to come.
    """

    number: int
    month: str
    of_month: int
    season: Season
    phases: tuple[Phase | None, ...]
    feasts: tuple[Feast, ...]
    weather: str | None


def month_of(months: Sequence[Month], day: int) -> tuple[Month, int]:
    """The month that a day of play falls in, and its number there. Day 1 is the first of the first month."""
    left = (day - 1) % YEAR_DAYS
    for month in months:
        if left < month.days:
            break
        left -= month.days
    return month, left + 1
