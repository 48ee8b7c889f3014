"""The calendar and the weather."""

from collections import Counter
from itertools import groupby, pairwise

import pytest
from chronicles import Played

import gazetteer
from gazetteer.edition.almanac import season_of_weather
from gazetteer.model.calendar import SEASONS, YEAR_DAYS
from gazetteer.packs.loading import load_content
from gazetteer.packs.rules import WEATHER
from gazetteer.packs.steering import steered


@pytest.fixture
def played(tmp_path):
    return Played(tmp_path, size="6x6")


def with_setting(played, line):
    with (played.folder / "campaign.yaml").open("a", encoding="utf-8") as file:
        file.write(f"\n{line}\n")


def test_a_year_has_twelve_months_its_moons_and_its_gods_feasts(played):
    edition = played.start
    assert [day.number for day in edition.almanac] == list(range(1, YEAR_DAYS + 1))
    assert len({day.month for day in edition.almanac}) == 12
    assert Counter(day.season for day in edition.almanac) == dict.fromkeys(SEASONS, 91)
    full = [day.number for day in edition.almanac if day.phases[0] == "full"]
    assert {b - a for a, b in pairwise(full)} == {edition.moons[0].period}
    feasts = [feast for day in edition.almanac for feast in day.feasts]
    assert sum(not feast.god for feast in feasts) == 4
    assert set() < {feast.god for feast in feasts} - {""} <= {god.id for god in edition.gods}
    assert edition.date(YEAR_DAYS + 1) == f"1 {edition.almanac[0].month} (day 365)"


def test_the_season_of_day_1_moves_the_months_and_changes_nothing_stored(played):
    stored = (played.folder / "region.json").read_bytes()
    with_setting(played, "season: Fall")
    autumn, spring = played.after({}).edition(), played.start
    assert (played.folder / "region.json").read_bytes() == stored
    turned = spring.almanac[182:] + spring.almanac[:182]
    assert [(d.month, d.season, d.feasts) for d in autumn.almanac] == [(d.month, d.season, d.feasts) for d in turned]
    assert [deed for _, deed in autumn.deeds()] == [deed for _, deed in spring.deeds()]


def test_a_day_keeps_its_weather_whatever_else_changes_and_each_year_has_its_own(played):
    weather = {day.number: day.weather for day in played.start.almanac}
    gazetteer.extend(played.folder, "east", 2)
    with_setting(played, "title: Another name")
    later = played.after({9: {"ruined": [played.start.home]}}, 200).edition()
    assert later.almanac[0].of_month == 1 and later.day(200) in later.almanac[:31]
    assert all(weather[day.number] == day.weather for day in later.almanac if day.number <= YEAR_DAYS)
    far = played.after({}, 99 * YEAR_DAYS + 1).edition().almanac
    assert [day.month for day in far] == [day.month for day in played.start.almanac]
    assert [day.weather for day in far] != list(weather.values())


def test_players_get_no_weather_to_come(played):
    world = played.after({}, 40)
    for theirs, ours in zip(world.edition(True).almanac, world.edition().almanac, strict=True):
        assert theirs.weather == (ours.weather if ours.number <= 40 else None)


@pytest.mark.parametrize(
    ("climate", "season", "usual", "never"),
    [
        ("mild", "winter", "Frost", "Heat"),
        ("cold", "summer", "Bright", "Blizzard"),
        ("hot", "summer", "Scorching", "Chill"),
    ],
)
def test_weather_suits_the_climate_and_season_and_comes_in_runs(climate, season, usual, never):
    table = steered(load_content(), "classic", climate)[WEATHER]
    days = [name for year in range(40) for name in season_of_weather(str(year), table, season)]
    assert Counter(days).most_common(1)[0][0] == usual
    assert never not in days
    assert 2 < len(days) / len(list(groupby(days))) < 4
