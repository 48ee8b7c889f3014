"""The panel's rolls against the book's rules. They run in the page, thousands at a time, on seeded dice."""

from collections import Counter
from itertools import product

import pytest
from pytest import approx

TRIES = 3000
SEEDED = "let n = 1; Math.random = () => (n = (n * 48271) % 2147483647) / 2147483647"
ACT = """async ([action, argument, given, tries]) => {
  const results = [];
  for (let n = 0; n < tries; n++) {
    const play = { ...newPlay(), day: 1, weather: "Overcast", ...structuredClone(given) };
    const day = new Day(play, await loadHex(play.hex));
    await day[action](argument);
    results.push([play.hex, play.hours, day.lines.map((line) => line.textContent).join(" ")]);
  }
  return results;
}"""


@pytest.fixture(scope="module")
def tab(browser, root):
    page = browser.new_page()
    page.goto((root / "parchment/play/index.html").as_uri())
    yield page
    page.close()


@pytest.fixture
def act(tab):
    """The party's hex, the hours spent and the words of the log, after each try at one action."""
    tab.evaluate(f"() => {{ {SEEDED} }}")
    return lambda action, argument=None, tries=TRIES, **given: tab.evaluate(ACT, [action, argument, given, tries])


@pytest.fixture(scope="module")
def edition(world):
    return world.edition()


@pytest.fixture(scope="module")
def trackless(edition):
    """A hex that is easy to get lost in, with land all round and no road or river to its north."""
    hexes, grid = edition.hexes, edition.grid
    ways = [set(way.hexes) for way in (*edition.roads, *edition.rivers)]
    return next(
        place
        for place in hexes.values()
        if place.land
        and 1 < edition.reference.terrains[place.terrain].lost < 5
        and all(other and hexes[other].land for other in grid.sides[place.id].values())
        and not any({place.id, grid.sides[place.id][0]} <= way for way in ways)
    )


def share(results, words):
    return sum(words in told for *_, told in results) / len(results)


@pytest.mark.parametrize(("weather", "more"), [("Overcast", 0), ("Murk", 2), ("Clear", -6)])
def test_the_lost_stray_one_side_at_the_chance_of_terrain_and_weather(act, edition, trackless, weather, more):
    chance = max(0, edition.reference.terrains[trackless.terrain].lost + more) / 6
    reached = Counter(cell for cell, *_ in act("travel", "north", hex=trackless.id, weather=weather, noonRolled=True))
    shares = {side: reached[cell] / TRIES for side, cell in edition.grid.sides[trackless.id].items()}
    assert shares == approx({0: 1 - chance, 60: chance / 2, 300: chance / 2, 120: 0, 180: 0, 240: 0}, abs=0.03)


def test_a_guide_keeps_the_course_and_the_weather_sets_the_pace(act, edition, trackless):
    north = edition.hexes[edition.grid.sides[trackless.id][0]]
    usual = edition.reference.terrains[north.terrain].hours
    for weather, hours in (("Murk", usual), ("Foul", usual + 1), ("Storm", usual * 2)):
        results = act("travel", "north", 30, hex=trackless.id, weather=weather, guide=True)
        assert {(cell, spent) for cell, spent, _ in results} == {(north.id, hours)}


def test_encounters_come_on_2_in_6_at_noon_and_at_night(act, trackless):
    whole_days = act("camp", hex=trackless.id)
    assert share(whole_days, "Noon An encounter") == approx(2 / 6, abs=0.03)
    assert share(whole_days, "Night An encounter") == approx(2 / 6, abs=0.03)
    assert share(act("camp", tries=30, hex=trackless.id, hours=4, noonRolled=True), "Noon") == 0


def test_open_water_has_its_own_table(act, edition):
    water = edition.waters[0]
    rows = edition.water_encounters["sea" if water.sea else "lake"]
    met = act("encounter", tries=200, hex=water.hexes[0], met=[water.hexes[0]])
    assert all(share(met, edition.names[row.creature].name) for row in rows)


def test_hours_past_dusk_are_taken_from_the_next_day(act):
    assert act("camp", tries=1, hours=11, noonRolled=True)[0][1] == 3


def test_a_meeting_has_the_games_odds_and_any_row_of_the_table(act, edition):
    place = next(place for place in edition.hexes.values() if len(edition.wanderers.get(place.province, ())) > 3)
    rows, met = len(edition.wanderers[place.province]), act("encounter", hex=place.id, met=[place.id])
    assert [share(met, f"row {n + 1}.") for n in range(rows)] == approx([1 / rows] * rows, abs=0.03)
    surprised = {"Nobody is": 16, "The party is": 8, "The foes are": 8, "Both sides are": 4}
    reactions = {"Attack (": 1, "Threaten,": 9, "Wait to see": 16, "Will talk": 9, "Are glad": 1}
    for words, in_36 in (*((f"{who} surprised", n) for who, n in surprised.items()), *reactions.items()):
        assert share(met, words) == approx(in_36 / 36, abs=0.03 if in_36 > 1 else 0.01), words
    yards = {True: [], False: []}
    for *_, told in met:
        yards["Nobody is surprised" in told].append(int(told.split("Distance ")[1].split()[0]))
    assert set(yards[False]) == {10, 20, 30, 40}
    assert sum(yards[True]) / len(yards[True]) == approx(140, abs=4)


@pytest.mark.parametrize(("weather", "more"), [("Overcast", 0), ("Fair", 1), ("Storm", -6)])
def test_forage_is_found_at_the_chance_of_terrain_and_weather(act, edition, trackless, weather, more):
    chance = max(0, edition.reference.terrains[trackless.terrain].forage + more) / 6
    assert share(act("forage", hex=trackless.id, weather=weather), "Rations") == approx(chance, abs=0.03)


def test_dice_are_found_in_text_and_give_every_total_that_they_can(tab):
    text = "HD 2, D10 W11, 2d6+1 (d6+d8), 1d4−1, 1d4 × 10 yd, 2D4, 1d2 x 1,000 gp, 2 in 6, 12 in 60, Ad6, 1d6-2d6, d%."
    find = "text => { const p = element('p', {}, text); makeDiceButtons(p); return [p.textContent, %s] }"
    kept, found = tab.evaluate(find % "all('button', Element, p).map((button) => button.textContent)", text)
    assert kept == text
    assert found == ["2d6+1", "d6", "d8", "1d4−1", "1d4 × 10", "2D4", "1d2 x 1,000", "2 in 6", "1d6", "2d6", "d%"]
    totals = {
        "2d6+1": {a + b + 1 for a, b in product(range(1, 7), repeat=2)},
        "1d4−1": {0, 1, 2, 3},
        "1d2 x 1,000": {1000, 2000},
        "d%": set(range(1, 101)),
    }
    for dice, possible in totals.items():
        roll = f"dice => {{ {SEEDED}; return Array.from({{ length: {TRIES} }}, () => rollDice(dice).total) }}"
        assert set(tab.evaluate(roll, dice)) == possible
