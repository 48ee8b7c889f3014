"""Rolls against odds that are worked out from the sources' tables."""

from fractions import Fraction

import pytest
from worlds import assert_odds

import gazetteer
from gazetteer.dice import Dice, deck
from gazetteer.generate.society.codes import roll_code, roll_settlement
from gazetteer.generate.society.encounters import deal_encounter
from gazetteer.generate.society.settlements import city_state, frontier_settlement, modifier, settle
from gazetteer.model.code import Code
from gazetteer.model.grid import Grid
from gazetteer.model.recipe import Recipe
from gazetteer.model.region import Hex

PRINTED = (
    "BED-BC CEF-C DFC-A BDF-C BAB-E CCE-D FKD-C DGE-D DED-ABC DHD-A DED-E BGD-E BHE-C BED-C EJE-B BAE-B AAB-C (C)GD-A "
    "DFC-C CJD-D CHC-D CDF-A DGB-D DDF-BB"
)


@pytest.mark.parametrize("text", PRINTED.split())
def test_every_printed_code_parses_and_can_be_rolled(content, text):
    code, dice = Code.parse(text), Dice(text)
    assert str(code) == text
    assert any(roll_code(dice, content, code.size, code.ruined) == code for _ in range(200_000))


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("GED-B", "letter 1 ('G')"),
        ("BLD-B", "letter 2 ('L')"),
        ("BEG-B", "letter 3 ('G')"),
        ("BED-BF", "letter 5 ('F')"),
        ("BED", "not a settlement code"),
    ],
)
def test_a_bad_code_names_its_wrong_letter(text, fault):
    with pytest.raises(gazetteer.GazetteerError) as refusal:
        gazetteer.explain_code(text)
    assert fault in str(refusal.value)


def test_a_code_is_explained_under_both_methods():
    words = gazetteer.explain_code("bed–bc")
    assert all(
        fact in words
        for fact in ("Hamlet", "20–50", "10–100", "Tyranny", "undead", "theft", "Physical god", "Local god")
    )


def test_modifiers_add_up(content):
    assert modifier(content, Hex("0101", "hills", ("coast", "dry", "hills"))) == -1
    strange = {"marsh": -1, "dolebog": 0, "savanna": 0, "ripshard": -2, "carr": -1, "karst": -1, "red-heath": -1}
    assert {t: modifier(content, Hex("0101", t, content.get("terrains")[t].traits)) for t in strange} == strange


@pytest.mark.parametrize(
    ("traits", "weights"),
    [
        ((), {"ruin": 1, "A": 2, "B": 7, "C": 16, "D": 7, "E": 2, "F": 1}),
        (("river", "coast"), {"ruin": 1, "B": 2, "C": 12, "D": 11, "E": 4, "F": 6}),
    ],
)
def test_city_state_sizes(content, traits, weights):
    dice = Dice("sizes")
    places = (city_state(dice, content, Hex("0101", "plains", traits)) for _ in range(7200))
    assert_odds((place.code.size if place.living else "ruin" for place in places), weights)


def test_a_ruins_former_size_takes_no_modifier(content):
    dice = Dice("former")
    places = [city_state(dice, content, Hex("0101", "mountains", ("dry", "mountains"))) for _ in range(9000)]
    assert_odds((p.code.size for p in places if not p.living), {"A": 2, "B": 7, "C": 16, "D": 7, "E": 2, "F": 1})


def test_government_laws_and_religion(content):
    dice = Dice("codes")
    codes = [roll_code(dice, content, "A") for _ in range(10_000)]
    assert_odds((code.government for code in codes), {"A": 15, "B": 6, "C": 5, "D": 4, "E": 3, "F": 2, "G": 1})
    assert_odds((code.laws for code in codes if code.government == "A"), {"A": 10, "B": 5, "C": 6, "D": 14, "E": 1})
    assert_odds((code.laws for code in codes if code.government in "DE"), {"B": 1, "C": 2, "D": 18, "E": 9, "F": 6})
    assert_odds((code.religions if len(code.religions) == 1 else "+" for code in codes), dict.fromkeys("ABCDE+", 1))


@pytest.mark.parametrize(("die", "odds"), [(20, "3/8 1/20 23/40"), (12, "89/144 5/72 5/16"), (10, "7/10 1/15 7/30")])
def test_encounter_columns(content, die, odds):
    dice = Dice("encounters")
    met = [deal_encounter(dice, content, "0101", card, die) for card in deck(dice) * 200]
    assert_odds(
        (m.kind for m in met), dict(zip(("civilised", "event", "wild"), map(Fraction, odds.split()), strict=True))
    )
    assert_odds((m.suit for m in met if m.kind != "event"), dict.fromkeys("DCHS", 1))


def test_the_encounter_table_has_the_sources_rows(content):
    table = content.get("encounters")
    assert [(min(rows), max(rows), len(rows)) for rows in table.values()] == [(1, 13, 13), (3, 14, 12), (4, 20, 17)]
    assert (table["event"][14].name, table["wild"][14].name) == ("Plague", "Thanes")
    assert table["wild"][16].subtypes == ("broo", "dragon snail", "ogres", "scorpion men")


@pytest.mark.parametrize(
    ("method", "terrain", "traits", "in_six"),
    [
        ("frontier", "marsh", (), 1),
        ("frontier", "prairie", (), 2),
        ("frontier", "dolebog", ("river", "coast"), 2),
        ("city-states", "plains", (), 3),
        ("city-states", "hills", ("coast", "dry", "hills"), 2),
        ("city-states", "plains", ("river", "coast"), 5),
    ],
)
def test_presence(content, method, terrain, traits, in_six):
    grid = Grid(40, 40)
    hexes = {cell: Hex(cell, terrain, traits) for cell in grid.cells}
    settled = settle(Dice("presence"), content, Recipe("", 40, 40, "strange", method), grid, hexes)
    assert_odds((cell in settled for cell in hexes), {True: in_six, False: 6 - in_six})
    half = settle(Dice("presence"), content, Recipe("", 40, 40, "strange", method, density=50), grid, hexes)
    assert set(half) < set(settled)
    assert_odds((cell in half for cell in settled), {True: 1, False: 1})


def test_frontier_sizes_and_ruins(content):
    dice = Dice("frontier")
    firsts = [frontier_settlement(dice, content, Hex("0101", "marsh")) for _ in range(4000)]
    nexts = [frontier_settlement(dice, content, Hex("0101", "karst"), "town") for _ in range(4000)]
    assert_odds((p.size for p in firsts), {"steading": 3, "hamlet": 3, "village": 9, "town": 4, "city": 1})
    assert_odds((p.size for p in nexts), {"hamlet": 1, "village": 2, "town": 2, "city": 1})
    assert_odds((p.living for p in firsts), {True: 4, False: 2})
    assert_odds((p.living for p in nexts), {True: 3, False: 3})
    ages = (p.ruin_age for p in nexts if p.size == "town" and not p.living)
    assert_odds(ages, {"forgotten": 1, "ancient": 1, "old": 2, "recent": 1, "abandoned": 1})


@pytest.mark.parametrize(
    ("method", "size", "people", "defenders"),
    [
        ("frontier", "steading", (2, 16), (0, 0)),
        ("frontier", "hamlet", (20, 50), (0, 0)),
        ("frontier", "village", (100, 600), (5, 30)),
        ("frontier", "town", (1000, 4000), (20, 400)),
        ("frontier", "city", (5000, 20000), (60, 600)),
        ("city-states", "lair", (1, 10), (0, 0)),
        ("city-states", "town", (1000, 10000), (20, 1000)),
        ("city-states", "major city", (21000, 30000), (60, 600)),
    ],
)
def test_people_and_defenders_fill_their_ranges(content, method, size, people, defenders):
    dice = Dice("people")
    places = [roll_settlement(dice, content, method, size, False) for _ in range(3000)]
    assert (min(p.population for p in places), max(p.population for p in places)) == people
    assert (min(p.defenders for p in places), max(p.defenders for p in places)) == defenders
