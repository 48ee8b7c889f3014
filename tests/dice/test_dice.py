from worlds import assert_odds

from gazetteer.dice import Dice, card_value, deck, look_up


def test_a_stream_depends_on_its_labels_alone():
    used = Dice("42")
    used.d(6, 10)
    assert used.fork("a").random() == Dice("42", "a").random() != Dice("42", "b").random()


def test_two_dice_make_a_triangle():
    dice = Dice("odds")
    assert_odds((dice.roll("2d6") for _ in range(7200)), {n: 6 - abs(7 - n) for n in range(2, 13)})


def test_a_formula_multiplies_and_then_adds():
    dice = Dice("formula")
    assert {dice.roll("1d3x10+5") for _ in range(100)} == {15, 25, 35}
    assert dice.roll("4") == 4


def test_weights_are_obeyed():
    dice = Dice("weights")
    assert_odds((dice.weighted("abc", [1, 0, 3]) for _ in range(2000)), {"a": 1, "c": 3})


def test_a_table_is_open_at_both_ends():
    assert [look_up({3: "low", 9: "mid", 12: "high"}, roll) for roll in (-2, 3, 4, 10, 15)] == [
        "low",
        "low",
        "mid",
        "high",
        "high",
    ]


def test_the_deck_runs_from_three_to_ace():
    cards = deck(Dice("deck"))
    assert len(set(cards)) == 48
    assert sorted(map(card_value, cards)) == sorted(list(range(3, 15)) * 4)
