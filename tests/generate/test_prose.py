"""The told region agrees with its facts."""

import json
import re
import statistics
from collections import Counter
from itertools import product

from worlds import sample, strings

import gazetteer
from gazetteer.generate.prose.rows import RowIndex
from gazetteer.model.condition import clauses, holds
from gazetteer.model.grid import compass
from gazetteer.model.paths import values_at
from gazetteer.model.text import plain, references
from gazetteer.packs.climates import stand_in_creatures
from gazetteer.packs.factions import DeedRow
from gazetteer.packs.loading import load_content
from gazetteer.packs.prose import DOINGS, PROSE

MILES = {
    "six": 1,
    "twelve": 2,
    "eighteen": 3,
    "twenty-four": 4,
    "thirty": 5,
    "thirty-six": 6,
    "forty-two": 7,
    "forty-eight": 8,
}


def editions():
    return [world.edition(players) for world in sample() for players in (False, True)]


def told(edition):
    return strings(
        [value for key, value in ((k, getattr(edition, k)) for k in edition.__slots__) if key != "reference"]
    )


def test_every_reference_resolves_and_every_slot_is_filled():
    for edition in editions():
        for text in told(edition):
            assert set(references(text)) <= set(edition.names), text
            assert not re.search(r"[{}]|\*\*\*\*|  | [,.]", text), text


def test_articles_fit():
    for edition in editions():
        for text in told(edition):
            words = plain(text, lambda thing, edition=edition: edition.names[thing].name)
            assert not re.search(
                r"\ba (?!one|once|eu|ewe)[aeio]|\ban [bcdfgj-np-tv-z]|\bthe the\b|\b1 people", words, re.I
            ), words


def test_every_stated_direction_and_distance_is_true():
    stated = 0
    for edition in editions()[::2]:
        for cell, passage in ((cell, p) for cell, place in edition.hexes.items() for p in place.entry if p.there):
            for miles, direction in re.findall(
                rf"(?<!-)({'|'.join(MILES)}) miles to the ((?:north|south|east|west)[a-z-]*)", passage.text
            ):
                assert MILES[miles] == edition.grid.distance(cell, passage.there)
                assert direction == compass(edition.grid.bearing(cell, passage.there))
                stated += 1
    assert stated > 100


def test_both_ends_of_every_link_know_of_it():
    for edition in editions()[::2]:
        links = {
            (cell, thing)
            for cell, place in edition.hexes.items()
            for passage in (*place.entry, *values_at(place, "dungeon.rooms.text"))
            for thing in references(re.sub(r"\(The nearest .*?\)", "", passage.text))
            if thing in edition.hexes
        }
        assert {(b, a) for a, b in links if a != b} == {(a, b) for a, b in links if a != b}
        assert len({a for a, b in links if a != b}) >= 0.7 * sum(place.land for place in edition.hexes.values())


def test_every_land_hex_has_a_name_of_its_own_and_three_layers():
    for edition in editions()[::2]:
        land = [place for place in edition.hexes.values() if place.land]
        assert all(
            {p.layer for p in place.entry if p.topic != "encounter"} == {"landmark", "hidden", "secret"}
            for place in land
        )
        assert all(any(p.topic == "encounter" for p in place.entry) for place in land if place.encounter)
        names = [place.name for place in land] + [t.name for t in (*edition.people, *edition.gods, *edition.rivers)]
        assert len(set(names)) == len(names)


def entries_of(edition):
    return [[plain(p.text, lambda _: "Name") for p in place.entry] for place in edition.hexes.values() if place.land]


def test_default_regions_are_terse():
    """The target is 110 words. A region with many settlements misses it, as docs/variety.md says."""
    regions = (entries_of(gazetteer.roll(seed=seed).edition()) for seed in ("terse", 1, 2))
    medians = [statistics.median(len(" ".join(entry).split()) for entry in entries) for entries in regions]
    assert 55 <= statistics.median(medians) <= 110 and max(medians) <= 118


def test_a_default_region_does_not_repeat_itself():
    edition = gazetteer.roll(seed="terse").edition()
    counts = Counter(text for entry in entries_of(edition) for text in entry)
    assert sum(n for n in counts.values() if n > 1) <= 0.05 * counts.total()
    land = [place for place in edition.hexes.values() if place.land]
    linked = [p for p in land if edition.hexes.keys() & {t for x in p.entry for t in references(x.text)} - {p.id}]
    assert len(linked) >= 0.85 * len(land)
    assert 5 <= len(edition.factions) <= 8
    assert 10 <= len(edition.threads) <= 14
    assert len(edition.adventures) == 3
    assert all(3 <= len({step.hex for step in thread.steps}) <= 5 for thread in edition.threads)


def test_dates_agree_with_ruin_ages_and_old_ruins_can_be_explored():
    spans = {
        "abandoned": (0, 2),
        "recent": (3, 20),
        "old": (100, 200),
        "ancient": (300, 900),
        "forgotten": (1000, 3000),
    }
    explored = 0
    for edition in editions()[::2]:
        dates = {event.hex: event.years for event in edition.timeline}
        of_motifs = {cell for motif in edition.motifs for cell in (motif.seat, *motif.ruins)}
        assert [event.years for event in edition.timeline] == sorted((e.years for e in edition.timeline), reverse=True)
        for cell, place in edition.hexes.items():
            age = place.settlement and place.settlement.ruin_age
            if age and (cell in dates or cell not in of_motifs):
                assert spans[age][0] <= dates[cell] <= spans[age][1]
            if age == "recent":
                assert any(
                    p.topic == "place" and p.there and edition.hexes[p.there].settlement.living for p in place.entry
                )
            if age in ("ancient", "forgotten") or place.site == "dungeon":
                explored += 1
                assert place.dungeon
                assert place.plan
    assert explored > 10


def test_settlements_have_rulers_gods_and_lords_that_fit_their_codes():
    for edition in editions()[::2]:
        gods = {god.id: god for god in edition.gods}
        living = {cell: place for cell, place in edition.hexes.items() if place.settlement and place.settlement.living}
        lords = {(r.kind, r.hex) for r in edition.relations if r.passage.there in living}
        for cell, place in living.items():
            code, topics = place.settlement.code, {passage.topic for passage in place.entry}
            assert {"place", "living", "ruler", "law", "faith", "trouble"} <= topics
            assert "person" in topics or not place.settlement.large
            assert sorted(gods[god].religion for god in place.gods) == sorted(code.religions.replace("A", ""))
            assert all(gods[god].hex == (cell if gods[god].religion in "BC" else None) for god in place.gods)
            assert code.government != "B" or "overlord" in topics
            assert ("outskirts" in topics) == place.settlement.large
            assert ({"inn", "healer", "fighter"} <= topics) == (cell == edition.home or not place.settlement.small)
            assert place.settlement.size != "hamlet" or not edition.powers or ("protector", cell) in lords
        for letter in "DE":
            faithful = Counter(god for place in living.values() for god in place.gods if gods[god].religion == letter)
            assert faithful.total() < 2 * len(faithful) or all(count > 1 for count in faithful.values())
            assert faithful.total() < 6 or max(faithful.values()) > 1


def test_rumours_point_at_real_hexes_and_never_at_a_forgotten_ruin():
    for edition in editions()[::2]:
        for province in edition.provinces:
            assert len(edition.rumours[province.id]) in (
                (4, 6, 8) if len(province.hexes) > 20 else (0, 1, 2, 3, 4, 6, 8)
            )
            for rumour in edition.rumours[province.id]:
                place = edition.hexes[rumour.hex]
                assert set(references(rumour.text)) == {place.id} <= set(province.hexes)
                assert not place.settlement or place.settlement.ruin_age != "forgotten"


def test_generic_creatures_have_no_gloranthan_names():
    edition = gazetteer.roll(seed="generic", creatures="generic").edition()
    words = " ".join(strings([edition.reference.creatures, edition.reference.encounters, edition.hexes]))
    ids = set(load_content().get("creatures"))
    names = re.findall(
        r"(?i)\b(?:broo\b|walktapus|dragonewt|aldryami|morokanth|zorak|praxian|newtling|elurae|pol joni|heroquest)\S*",
        words,
    )
    assert set(names) <= ids


def possible_hexes(content):
    """Every set of facts about the ground, and every set about what stands on it."""
    grounds = [
        {"any", key, *terrain.families, *extras}
        for key, terrain in content.get("terrains").items()
        if key != "water"
        for extras in product(("river", ""), ("coast", ""), ("road", ""))
    ]
    sizes = [
        {"steading", "small"},
        {"steading", "small", "lone"},
        {"lair", "small", "lone"},
        {"lair", "small"},
        {"hamlet", "small"},
        {"village"},
        {"town", "large"},
        {"city", "large"},
        {"major-city", "large"},
    ]
    letters = [
        [letter.fact for letter in content.get(table).values()] for table in ("governments", "laws", "religions")
    ]
    forms = content.get("settlement_forms") | {"plain": tuple(content.get("sizes")), "trading-post": ("village",)}
    places = [{"wild"}, {"wild", "underground"}, {"wild", "holy"}, {"wild", "stronghold"}]
    places += (
        {"ruin", age, *size}
        for size in sizes
        for key, ages in content.get("ruin_age_rolls").items()
        if key.replace(" ", "-") in size
        for age in ages
    )
    places += (
        {"living", form, government, law, faith, *size, *["magic-banned"] * (law in ("no-magic", "no-weapons"))}
        | ({"inn"} if "small" not in size else set())
        for size, government, law, faith in product(sizes, *letters)
        for form, suits in forms.items()
        if any(suit.replace(" ", "-") in size for suit in suits)
    )
    return grounds, places


def test_every_row_can_be_reached(content):
    grounds, places = possible_hexes(content)
    of_the_ground = set().union(*grounds)

    def possible(condition):
        named = {fact for clause in clauses(condition) for fact, _ in clause}
        halves = [{frozenset(facts & named) for facts in half} for half in (grounds, places)]
        return any(holds(condition, ground | place) for ground, place in product(*halves))

    assert not possible("marsh, karst")
    assert not possible("steading, forgotten")
    assert "wet" in of_the_ground
    conditions = {
        condition
        for table in PROSE.values()
        if not table.usage.underground
        for row in content[table.table]
        for condition in (
            ", ".join((row.when, *table.usage.given)),
            getattr(row, "to", ""),
            *(step.where if isinstance(step, DeedRow) else step.when for step in getattr(row, "steps", ())),
        )
    }
    assert [condition for condition in conditions - {"here", "there"} if not possible(condition)] == []


def test_every_encounter_has_something_to_be_doing_anywhere(content):
    rows, (grounds, _) = RowIndex(content), possible_hexes(content)
    cells = {
        f"{kind} {roll} {suit}".strip()
        for kind, table in content.get("encounters").items()
        for roll in table
        for suit in ([""] if kind == "event" else "DCHS")
    }
    cells |= stand_in_creatures(content)
    assert cells == {row.of for row in content[DOINGS.table]}
    sizes = ({"steading", "small"}, {"hamlet", "small"}, {"village"}, {"town", "large"}, {"city", "large"})
    places = {"wild"}, {"ruin", "old"}, *({"living", *size} for size in sizes)
    for cell, ground, place in product(cells, grounds[::5], places):
        assert any(holds(when, ground | place) for when in rows.groups(DOINGS, cell)), cell


def test_a_name_suits_the_pronoun_that_follows_it():
    checked = 0
    for edition in (world.edition() for world in sample()):
        for passage in (passage for place in edition.hexes.values() for passage in place.entry):
            for thing, pronoun in re.findall(
                r"\[\[(person:[\w-]+-folk-\d)\]\][^\[]*?\b(he|him|his|she|her)\b", passage.text, re.I
            ):
                checked += 1
                assert not edition.names[thing].name.endswith("o" if pronoun.lower() in ("she", "her") else "a"), (
                    passage
                )
    assert checked > 30


def test_a_small_map_still_has_threads_and_factions():
    for seed in range(4):
        region = gazetteer.roll(seed=seed, size="7x7").region
        assert len(region.threads) >= 3
        assert len(region.factions) >= 3


def test_a_row_whose_rooms_tell_of_another_hex_can_be_rolled_on_a_map_of_one(campaign):
    row = {
        "name": "The Pit", "when": "any", "to": "ruin", "landmark": "A **pit**.", "hidden": "A rope.",
        "secret": "It runs to {there}.", "echo": "A hole leads to {here}.",
        "below": {"built": "mine", "fall": "flood", "secret": {"name": "Adit", "seen": "A sign points to {there}"}},
    }  # fmt: skip
    folder = campaign(world="seed: 1\nsize: 1x1\nwater: 0\ndensity: 0\nmotifs: none\n")
    (folder / "packs").mkdir()
    (folder / "packs/pit.yaml").write_text(json.dumps({"replace": ["landmarks"], "landmarks": [row]}))
    story = gazetteer.open_campaign(folder).region.hexes["0101"].stories["place"]
    assert ([passage.text for passage in story.passages], story.below) == (["A **pit**.", "A rope."], None)
