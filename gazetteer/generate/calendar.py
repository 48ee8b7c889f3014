"""Rolling a region's calendar: its months, its moons and its feasts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gazetteer.dice import Dice
from gazetteer.model.calendar import MONTHS_PER_SEASON, PLAIN_MOON, SEASONS, Calendar, Feast, Month, Moon
from gazetteer.model.chronicle import SEASON_DAYS
from gazetteer.model.region import Region
from gazetteer.model.text import fill, ref
from gazetteer.packs.calendar import FEASTS, MONTHS, MOONS, FeastRow, MoonNames
from gazetteer.packs.content import Content
from gazetteer.packs.words import WORDS

_GODS_FEASTS_PER_SEASON = 2


def plain_calendar(content: Content) -> Calendar:
    """For a world that was stored without one."""
    words = content[WORDS]
    months = (
        Month(fill(words["plain_months"][str(n + 1)], season=words["seasons"][season].lower()), _length(n, 2), season)
        for season in SEASONS
        for n in range(MONTHS_PER_SEASON)
    )
    return Calendar(tuple(months), (replace(PLAIN_MOON, name=words["almanac"]["plain_moon"]),))


def _length(month: int, longest: int) -> int:
    return SEASON_DAYS // MONTHS_PER_SEASON + (month == longest)


def roll_calendar(dice: Dice, content: Content) -> Calendar:
    """It has no feasts yet, since those wait for the gods. What a pack leaves without names stays plain."""
    plain, longest, months = plain_calendar(content), dice.d(MONTHS_PER_SEASON) - 1, list[Month]()
    for number, month in enumerate(plain.months):
        n = number % MONTHS_PER_SEASON
        names = [name for row in content[MONTHS] if row.season == month.season for name in row.names[n]]
        months.append(Month(dice.pick(names or [month.name]), _length(n, longest), month.season))
    moons = _moons(dice, dice.pick(content[MOONS])) if content[MOONS] else plain.moons
    return Calendar(tuple(months), moons, weather_key=dice.d(1_000_000))


def _moons(dice: Dice, pair: MoonNames) -> tuple[Moon, ...]:
    periods = ((pair.first, dice.between(24, 32)), (pair.second, dice.between(37, 53)))[: 1 + dice.chance(3)]
    return tuple(Moon(name, period, dice.d(period)) for name, period in periods)


def with_feasts(dice: Dice, content: Content, region: Region) -> Region:
    """Each season has one that everyone keeps, and two for gods. Those with the most worshippers come first."""
    worshippers = Counter[str]()
    for place in region.hexes.values():
        town = place.settlement
        worshippers.update(dict.fromkeys(place.gods, town.population if town and town.living else 0))
    gods = [god for god, _ in worshippers.most_common()]
    rows, feasts = dice.shuffled(content[FEASTS]), list[Feast]()
    for number, season in enumerate(SEASONS):
        fitting = [row for row in rows if row.season in (None, season)]
        kept = list(_with_gods(fitting, gods[number :: len(SEASONS)][:_GODS_FEASTS_PER_SEASON]))
        for month, (row, god) in zip(dice.shuffled(range(MONTHS_PER_SEASON)), kept, strict=False):
            day = number * SEASON_DAYS + month * (SEASON_DAYS // MONTHS_PER_SEASON) + dice.between(2, 30)
            feasts.append(Feast(row.name, day, fill(row.text, god=ref(god)), god))
            rows.remove(row)
    feasts.sort(key=lambda feast: feast.day)
    return replace(region, calendar=region.calendar and replace(region.calendar, feasts=tuple(feasts)))


def _with_gods(rows: list[FeastRow], gods: Sequence[str]) -> Iterator[tuple[FeastRow, str]]:
    yield from [(row, "") for row in rows if "{god}" not in row.text][:1]
    yield from zip((row for row in rows if "{god}" in row.text), gods, strict=False)
