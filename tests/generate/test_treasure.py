from collections import Counter
from statistics import mean

import pytest

from gazetteer.dice import Dice
from gazetteer.generate.prose.treasure import roll_hoard
from gazetteer.packs.loading import load_content
from gazetteer.packs.treasure import MAGIC_ITEMS


def hoards(level, size, count):
    told = Counter()
    return [roll_hoard(Dice(n), load_content(), level, size, f"0101-{n}", "0101", told) for n in range(count)]


@pytest.mark.parametrize(
    ("level", "size", "usual"),
    [(1, "pocket", 25), (1, "hoard", 500), (3, "cache", 375), (6, "trove", 15_000), (14, "hoard", 20_000)],
)
def test_a_hoard_is_worth_what_its_level_and_size_say(level, size, usual):
    rolled = hoards(level, size, 100)
    assert mean(hoard.gp for hoard in rolled) == pytest.approx(usual, rel=0.08)
    assert all(0.6 * usual <= hoard.gp <= 1.4 * usual and hoard.coins > 0 for hoard in rolled)
    assert all(hoard.valuables for hoard in rolled)
    assert not any("{" in valuable.text for hoard in rolled for valuable in hoard.valuables)


def test_weak_foes_keep_only_lesser_items_and_none_comes_twice_while_others_are_left():
    lesser = {row.name for row in load_content()[MAGIC_ITEMS] if row.level == 1}
    items = [item for hoard in hoards(1, "trove", len(lesser)) for item in hoard.items]
    assert {item.name for item in items[: len(lesser)]} == lesser == {item.name for item in items}
    assert len({item.id for item in items}) == len(items)


def test_there_are_150_magic_items_each_with_a_look_a_rule_a_price_and_a_catch_or_history():
    items = load_content()[MAGIC_ITEMS]
    assert len({item.name for item in items}) == len(items) >= 150
    assert all(item.look and item.rule and item.gp and (item.catch or item.history) for item in items)
