"""The year ahead, day by day: dates, moons, feasts and weather."""

from dataclasses import replace
from functools import cache

from gazetteer.campaign.world import Campaign
from gazetteer.edition.hashing import number_for
from gazetteer.generate.calendar import plain_calendar
from gazetteer.model.calendar import MONTHS_PER_SEASON, SEASONS, YEAR_DAYS, Calendar, Day, Month, Season, month_of
from gazetteer.model.chronicle import SEASON_DAYS
from gazetteer.model.edition import Edition
from gazetteer.model.reference import Weather


def calendar_of(campaign: Campaign) -> Calendar:
    return campaign.region.calendar or plain_calendar(campaign.content)


def months_of_play(campaign: Campaign) -> tuple[Month, ...]:
    """Starting with that of day 1."""
    months, first = calendar_of(campaign).months, SEASONS.index(campaign.settings.season) * MONTHS_PER_SEASON
    return months[first:] + months[:first]


def with_almanac(edition: Edition, campaign: Campaign) -> Edition:
    """Twelve months, from that of today. Players get no weather past today, and the feasts of gods that they know."""
    calendar, gods = calendar_of(campaign), {"", *(god.id for god in edition.gods)}
    first = edition.today - month_of(edition.months, edition.today)[1] + 1
    last_known = edition.today if edition.players else first + YEAR_DAYS
    since_spring = SEASONS.index(campaign.settings.season) * SEASON_DAYS

    @cache
    def weather(number: int, season: Season) -> list[str]:
        return season_of_weather(f"{calendar.weather_key} {number}", edition.reference.weather, season)

    def day(number: int) -> Day:
        month, of_month = month_of(edition.months, number)
        seasons_past, of_season = divmod(number - 1, SEASON_DAYS)
        of_year = (since_spring + number - 1) % YEAR_DAYS + 1
        return Day(
            number, month.name, of_month, month.season,
            phases=tuple(moon.phase(number) for moon in calendar.moons),
            feasts=tuple(feast for feast in calendar.feasts if feast.day == of_year and feast.god in gods),
            weather=weather(seasons_past, month.season)[of_season] if number <= last_known else None,
        )  # fmt: skip

    return replace(edition, moons=calendar.moons, almanac=tuple(map(day, range(first, first + YEAR_DAYS))))


def season_of_weather(key: str, table: tuple[Weather, ...], season: Season) -> list[str]:
    """A name for each day, in runs of like days. The same key always gives the same days.

    If no row has any odds in this season, all are as likely.
    """
    rows = [row for row in table for _ in range(row.odds_in(season))] or table
    days: list[str] = []
    while len(days) < SEASON_DAYS:
        length, which = divmod(number_for(f"{key} {len(days)}"), len(rows))
        days += [rows[which].name] * (1 + length % rows[which].lasts)
    return days[:SEASON_DAYS]
