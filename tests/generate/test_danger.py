"""Danger and treasure round home, over many seeds, and what a level means in a simulated fight."""

from statistics import mean

import pytest
from fights import chance_of_winning
from worlds import sample

import gazetteer
from gazetteer.model.creatures import Foe
from gazetteer.packs.bestiary import number_to_suit, party_level
from gazetteer.packs.prose import KEEPERS

SECOND_LEVEL = 2000
"""The experience that a B/X fighter needs. A gold piece gives one."""


@pytest.fixture(scope="module")
def editions():
    return [(world, world.edition()) for world in sample()]


def near_home(edition, hexes):
    return [place for place in edition.hexes.values() if edition.grid.distance(edition.home, place.id) <= hexes]


def test_the_lasting_foes_near_home_suit_levels_1_to_3(editions):
    for _, edition in editions:
        centre = edition.grid.from_middle[0] if "--centre dungeon" in edition.command else None
        assert max(place.danger for place in near_home(edition, 2) if place.id != centre) <= 3, edition.command


def test_danger_grows_with_distance_to_level_6_or_more(editions):
    default = [edition for world, edition in editions if edition.landscape == "strange" and len(edition.hexes) > 100]
    lairs = [(e.grid.distance(e.home, p.id), p.danger) for e in default for p in e.hexes.values() if p.danger]
    near, middle, far = (mean(d for steps, d in lairs if a <= steps <= b) for a, b in ((0, 2), (3, 5), (6, 99)))
    assert near < middle < far
    assert all(max(place.danger for place in edition.hexes.values()) >= 6 for edition in default)


def test_a_higher_level_brings_worse_foes_and_no_fewer():
    new, old = (gazetteer.roll(seed="old", size="10x10", level=level).edition() for level in (2, 7))
    assert 7 <= max(place.danger for place in near_home(old, 2)) <= 9
    lairs = [sum(place.danger > 0 for place in edition.hexes.values()) for edition in (new, old)]
    assert lairs[1] >= 0.8 * lairs[0]


def test_four_characters_can_earn_their_second_level_within_three_hexes(editions):
    for world, edition in editions:
        mild = [world.region.hexes[place.id] for place in near_home(edition, 3) if place.danger <= 2]
        gold = sum(room.gp for place in mild if place.dungeon for room in place.dungeon.rooms)
        stories = [story for place in mild if not place.dungeon for story in place.stories.values()]
        gold += sum(story.gp + (story.hoard.gp if story.hoard else 0) for story in stories)
        assert gold >= 4 * SECOND_LEVEL, edition.command


def test_hoards_grow_with_danger_and_few_are_unguarded(editions):
    places = [place for _, edition in editions for place in edition.hexes.values()]
    hoards = [(max((fight.danger for fight in p.fights), default=0), p, hoard) for p in places for hoard in p.hoards]
    low, middle, high = (mean(h.gp for d, _, h in hoards if a <= d <= b) for a, b in ((1, 2), (3, 5), (6, 99)))
    assert low < middle < high
    assert all(hoard.gp <= 200 for _, place, hoard in hoards if not place.fights)


def test_the_keepers_of_a_first_hoard_suit_a_new_party(content):
    assert {party_level(content, row.foes) for row in content[KEEPERS.table]} == {1, 2}


def test_the_first_adventures_hold_one_expedition_that_suits_the_party(editions):
    for _, edition in editions:
        assert len(edition.adventures) == 3
        (expedition,) = (text for text in edition.adventures if "An expedition" in text)
        place = next(place for place in near_home(edition, 3) if expedition.lstrip("*[").startswith(place.id))
        assert 1 <= place.danger <= 3


@pytest.mark.parametrize("system", ["bx", "5e", "cairn"])
def test_four_new_characters_usually_survive_a_hex_of_level_1(editions, content, system):
    places = (place for _, edition in editions for place in edition.hexes.values() if place.danger == 1)
    bands = {fight.foes for place in places for fight in place.fights if fight.danger}
    chances = {foes: chance_of_winning(content, system, 1, foes) for foes in bands}
    assert len(chances) >= 20
    assert mean(chances.values()) > 0.85
    assert {foes: chance for foes, chance in chances.items() if chance <= 0.5} == {}


@pytest.mark.parametrize("creature", ["bandits", "wolves", "skeleton", "trolls"])
def test_foes_of_level_5_beat_a_new_party_and_lose_to_one_of_their_level(content, creature):
    foes = [Foe(creature, number_to_suit(content, Foe(creature), 5))]
    assert chance_of_winning(content, "bx", 1, foes) < 0.5 < chance_of_winning(content, "bx", 5, foes)
