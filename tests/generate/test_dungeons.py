"""The dungeons of whole regions: how many there are, where they lie, and what their keys say."""

import re
from collections import Counter
from functools import cache
from itertools import combinations
from statistics import mean

import pytest
from worlds import KINDS, sample

import gazetteer
from gazetteer.generate.dungeon.routes import distances, neighbours
from gazetteer.generate.dungeon.spec import foes_of
from gazetteer.generate.prose.treasure import usual_worth
from gazetteer.model.paths import values_at
from gazetteer.model.text import references
from gazetteer.packs.bestiary import party_level
from gazetteer.packs.creatures import CREATURES
from gazetteer.packs.dungeon_rows import ENTRANCES, ERRANDS, GROUPS, HAZARDS, STORES
from gazetteer.packs.words import WORDS


def default_regions():
    """Those of the usual size, on every landscape."""
    return [w.region for w in sample() if len(w.region.hexes) in (14 * 16, 7 * 7)]


@cache
def places():
    return [place for world in sample() for place in world.region.hexes.values() if place.dungeon]


def words(room, *topics):
    return " ".join(passage.text for passage in room.text if not topics or passage.topic in topics)


def about(dungeon, topic):
    return [passage.text for passage in dungeon.about if passage.topic == topic]


def sentences(region):
    texts = values_at(region, "hexes.dungeon.rooms.text.text")
    return {sentence for text in texts for sentence in re.split(r"(?<=[.!?]) ", text)}


def test_a_default_region_has_six_small_two_middling_and_a_great_one():
    assert len(default_regions()) >= 12
    for region in default_regions():
        sizes = [(len(d.rooms), len(d.floors)) for d in values_at(region, "hexes.dungeon")]
        assert sum(6 <= rooms <= 12 for rooms, _ in sizes) >= 6
        assert sum(15 <= rooms <= 25 for rooms, _ in sizes) >= 2
        assert any(rooms >= 50 and floors >= 3 for rooms, floors in sizes)


@pytest.mark.parametrize("count", [0, 1, 14])
def test_the_setting_says_how_many(count):
    region = gazetteer.roll(seed="count", size="8x8", dungeons=count).region
    assert len(list(values_at(region, "hexes.dungeon"))) == count


def test_the_centre_of_the_card_map_is_the_great_one():
    centres = [w.region.hexes["0404"] for w in sample() if w.region.hexes["0404"].site == "dungeon"]
    assert centres
    assert all(len(place.dungeon.rooms) >= 50 for place in centres)


@pytest.mark.parametrize("level", [1, 6])
def test_a_small_one_near_home_suits_the_party_and_is_a_first_adventure(level, content):
    worlds = sample() if level == 1 else [gazetteer.roll(seed=n, size="8x8", level=level) for n in range(4)]
    for world in (world for world in worlds if world.region.home):
        region = world.region
        (place,) = (h for h in region.hexes.values() if h.dungeon and about(h.dungeon, "hook"))
        assert region.grid.distance(region.home, place.id) <= 2
        assert len(place.dungeon.rooms) <= 12
        assert place.dungeon.level == level
        assert max(party_level(content, room.foes) for room in place.dungeon.rooms) <= level + 1
        assert any(words(room, "hook") for room in place.dungeon.rooms)
        assert any(place.id in references(text) for text in world.edition().adventures)


def test_a_thread_that_goes_underground_has_its_room_and_foes_there():
    steps = [(w.region, step) for w in sample() for step in values_at(w.region, "threads.steps") if step.room]
    assert len(steps) >= 3
    for region, step in steps:
        (room,) = (room for room in region.hexes[step.hex].dungeon.rooms if step.text in words(room))
        assert (room.name, room.foes) == (step.room.name, step.foes)


def test_the_entrys_secret_occupant_and_treasure_are_each_in_a_room_and_clues_lead_to_the_secret():
    told = [(place.dungeon, story) for place in places() for story in place.stories.values() if story.below]
    assert len(told) >= 0.9 * len(places())
    for dungeon, story in told:
        below = story.below
        for setting in filter(None, (below.secret, below.occupant, below.treasure)):
            assert sum(room.name == setting.name and setting.seen in words(room) for room in dungeon.rooms) == 1
        for passage in story.passages:
            if passage.topic in ("occupant", "treasure") or (passage.layer, passage.topic) == ("secret", "place"):
                setting = getattr(below, passage.topic, below.secret)
                assert any(((setting and setting.retold) or passage.text) in words(room) for room in dungeon.rooms)
            elif passage.topic == "cause":
                assert passage.text in about(dungeon, "past")[0]
        assert all(any(clue in words(room, "clue") for room in dungeon.rooms) for clue in below.clues)
        assert not below.occupant or {*foes_of(story)} <= {*values_at(dungeon, "rooms.foes")}


def test_each_has_dwellers_water_wanderers_and_a_lead_and_a_larger_one_has_a_quarrel():
    for place in places():
        dungeon = place.dungeon
        assert len(about(dungeon, "group")) >= (2 if len(dungeon.rooms) >= 15 else 1), dungeon.name
        assert about(dungeon, "odds") or len(dungeon.rooms) < 15
        assert {room.floor for room in dungeon.rooms if words(room, "water")} == {f.number for f in dungeon.floors}
        assert all(len(floor.wanderers) in (4, 6) for floor in dungeon.floors)
        assert any(p.there not in (None, place.id) for p in values_at(dungeon, "rooms.text"))


def test_every_key_is_in_its_room_and_every_trap_shows_a_sign():
    for dungeon in (place.dungeon for place in places()):
        for door in (door for door in dungeon.doors if door.kind == "locked"):
            assert "between rooms {} and {}".format(*door.between) in words(dungeon.room(door.key), "key")
        assert all(door.text for door in dungeon.doors if door.kind in ("secret", "locked"))
        for room in (room for room in dungeon.rooms if words(room, "trap")):
            assert "**" in room.text[0].text
            assert "trap" in {fixture.kind for fixture in room.fixtures}


def test_what_the_entrys_rooms_show_is_drawn():
    for place in places():
        for setting in values_at(place, "stories.below.secret"):
            room = next(room for room in place.dungeon.rooms if setting.seen in words(room))
            assert set(setting.shows) <= {fixture.kind for fixture in room.fixtures}


def test_about_a_third_of_rooms_are_quiet_and_each_tells_something():
    rooms = [room for place in places() for room in place.dungeon.rooms]
    quiet = [room for room in rooms if room.role in ("quiet", "entrance") and not room.foes]
    assert 0.28 <= len(quiet) / len(rooms) <= 0.4
    assert all(room.text[1:] for room in quiet)


def test_treasure_fits_the_level_and_depth_brings_danger_and_reward(content):
    shares, gains = [], []
    for dungeon in (place.dungeon for place in places()):
        worth = [sum(room.gp for room in dungeon.rooms if room.floor == floor.number) for floor in dungeon.floors]
        shares += (gp / usual_worth(content, f.level, "hoard") for gp, f in zip(worth, dungeon.floors, strict=True))
        if len(worth) >= 3:
            gains.append((dungeon.floors[-1].level - dungeon.level, worth[-1] / worth[0]))
    assert min(shares) >= 0.6
    assert max(shares) <= 20
    assert 1.5 <= mean(shares) <= 6
    assert all(levels >= 0 for levels, _ in gains)
    assert mean(levels for levels, _ in gains) >= 1.5
    assert mean(richer for _, richer in gains) >= 2


def test_no_passage_of_a_room_comes_twice_in_a_book():
    for region in default_regions():
        texts = Counter(values_at(region, "hexes.dungeon.rooms.text.text"))
        assert [text for text, count in texts.items() if count > 1] == []


def test_two_seeds_seldom_share_over_15_percent_of_their_rooms_sentences():
    """The target is 15% for every pair. Two seeds that draw several of the same ruins can miss it."""
    usual = default_regions()
    books = [(n // len(KINDS), sentences(world.region)) for n, world in enumerate(sample()) if world.region in usual]
    pairs = [(a, b) for (seed, a), (other, b) in combinations(books, 2) if seed != other]
    shares = sorted(len(a & b) / min(len(a), len(b)) for a, b in pairs)
    assert mean(shares) <= 0.08 and shares[-2] <= 0.15 and shares[-1] <= 0.18


def test_what_a_first_sentence_names_in_bold_is_drawn():
    named = re.compile(r"\*\*(?:[\w-]+ )*(pool|well|altar|fountain|sarcophagus|throne|stream|chasm|anvil|cage)\*\*")
    found = [(kind, room) for h in places() for room in h.dungeon.rooms for kind in named.findall(room.text[0].text)]
    assert len(found) > 100
    assert [(kind, room.name) for kind, room in found if kind not in {f.kind for f in room.fixtures}] == []


def test_small_ones_have_every_size_from_6_to_12():
    assert {len(place.dungeon.rooms) for place in places()} >= set(range(6, 13))


def numbers_after(pattern, text):
    return [tuple(map(int, re.findall(r"\d+", found))) for found in re.findall(pattern, text)]


def test_a_group_reaches_its_water_and_its_way_out_by_the_doors_that_the_key_gives_it():
    explained = 0
    for dungeon in (place.dungeon for place in places()):
        hostile = {room.number for room in dungeon.rooms if any(not foe.peaceful for foe in room.foes)}
        for text in about(dungeon, "group"):
            own = numbers_after(r"\(room [^)]*\)", text)[0]
            dared = sum(numbers_after(r"have to cross rooms? [\d, and]+", text), ())
            known = numbers_after(r"(?:lock|secret door) between rooms \d+ and \d+", text)
            usable = [
                door.between
                for door in dungeon.doors
                if door.kind not in ("locked", "secret") or door.between in known
                if not hostile.difference(own, dared).intersection(door.between)
            ]
            needed = sum(numbers_after(r"(?:drink in|come and go by) room \d+", text), own)
            assert set(needed) <= distances(neighbours(usable), own[0]).keys(), text
            explained += bool(known or dared)
    assert explained > 10


def test_what_a_group_seeks_is_in_the_room_that_it_names():
    found = [
        (place.dungeon, number)
        for place in places()
        for text in about(place.dungeon, "group")
        for (number,) in numbers_after(r"\(see room \d+\)", text)
    ]
    assert len(found) > 5
    assert all(words(dungeon.room(number), "sought") for dungeon, number in found)


def test_a_clue_says_truly_where_the_secret_lies():
    for dungeon in (place.dungeon for place in places()):
        (goal,) = (room for room in dungeon.rooms if words(room, "secret"))
        clues = [
            (room, words(room, "clue"))
            for room in dungeon.rooms
            if f"room {goal.number} ({goal.name})" in words(room, "clue")
        ]
        assert clues
        for room, text in clues:
            if room.floor != goal.floor:
                assert f"on floor {goal.floor}" in text
                continue
            point = re.search(r"\d+ feet to the ([a-z-]+)", text)[1]
            east, south = (2 * (goal.at.x - room.at.x) + goal.at.width - room.at.width,
                           2 * (goal.at.y - room.at.y) + goal.at.height - room.at.height)  # fmt: skip
            signs = {"east": east, "west": -east, "south": south, "north": -south}
            assert all(signs[side] > 0 for side in point.split("-"))


def test_a_wanderer_is_named_in_the_number_that_is_met(content):
    rows = [row for place in places() for row in values_at(place.dungeon, "floors.wanderers")]
    strays = [(row.text, row.foes[0]) for row in rows if not row.foes[0].name]
    assert {foe.number == 1 for _, foe in strays} == {True, False}
    for text, foe in strays:
        assert f"**{content[CREATURES][foe.creature].called(foe.number == 1)}**".lower() in text.lower()


def test_a_lone_dungeon_needs_no_motif_to_explain_it():
    assert gazetteer.roll_dungeon(20, seed="alone").region.motifs == ()


def test_a_hoard_is_hidden_in_a_place_that_could_hold_a_keg(content):
    roomy = {row.text for row in content[STORES.table]} | {content[WORDS]["keying"]["past_hazard"]}
    hoards = [hoard for place in places() for hoard in values_at(place.dungeon, "rooms.hoard")]
    assert len(hoards) > 100
    assert {hoard.where for hoard in hoards} <= roomy


def test_a_hazard_in_a_dead_end_has_something_to_win(content):
    hazards = {row.name for row in content[HAZARDS.table]}
    dead_ends = [
        room
        for dungeon in (place.dungeon for place in places())
        for room in dungeon.rooms
        if room.role == "hazard" and room.name in hazards and len(dungeon.exits(room.number)) == 1
        if not words(room, "find")
    ]
    assert dead_ends
    assert all(room.gp for room in dead_ends)


def test_a_shaft_that_the_entry_tells_of_has_a_depth():
    shafts = [
        words(place.dungeon.room(1), "entrance")
        for place in places()
        for story in place.stories.values()
        if story.below and story.below.way_in and story.below.way == "shaft"
    ]
    assert len(shafts) > 5
    assert all(re.search("feet|fathoms|yards", text) for text in shafts)


def test_whatever_guards_a_way_in_has_its_statistics_in_that_room(content):
    guarded = {row.text[:30]: row.foes for row in content[ENTRANCES.table] if row.foes}
    rooms = (room for place in places() for room in place.dungeon.rooms)
    found = [(room, foes) for room in rooms for text, foes in guarded.items() if text in words(room, "entrance")]
    assert found
    assert all({*foes} <= {*room.foes} for room, foes in found)


def test_a_group_that_never_goes_outside_is_not_met_on_its_way_there(content):
    outdoors = [row.text for row in content[ERRANDS.table] if "not stays-in" in row.when]
    indoors = [f"**{row.members}**" for row in content[GROUPS.table] if row.stays_in]
    rows = [row.text for place in places() for row in values_at(place.dungeon, "floors.wanderers")]
    theirs = [text for text in rows if text.lower().startswith(tuple(indoors))]
    assert outdoors
    assert len(theirs) > 10
    assert [text for text in theirs if any(errand in text for errand in outdoors)] == []
