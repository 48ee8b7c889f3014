"""Landscapes, rivers, provinces and roads, as properties over many seeds."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from worlds import assert_odds, sample

import gazetteer
from gazetteer.dice import Dice
from gazetteer.generate.outline import roll_land
from gazetteer.model.recipe import Recipe

WETLANDS = {"dolebog", "mudflats", "carr", "muck-meadow", "marsh", "wispmarsh"}
HEIGHT = {"water": 0, "mountains": 3, "hills": 2, "wooded-hills": 2}


def ground_of(content, seed, landscape="strange", columns=14, rows=16, **more):
    return roll_land(Dice(seed), content, Recipe("", columns, rows, landscape, "frontier", **more))


def test_terrain_is_rolled_on_the_bases_row(content):
    grounds = [ground_of(content, seed) for seed in range(120)]
    rolled = [(g.bases.get(cell), g.terrain[cell]) for g in grounds for cell in g.land]
    assert_odds((terrain for base, terrain in rolled if base is None), dict.fromkeys(content.get("strange_terrain"), 1))
    assert len(content.get("strange_terrain")) == 20
    assert_odds(
        (t for base, t in rolled if base == "savanna"), {"savanna": 2, "thorn-forest": 2, "prairie": 1, "ripshard": 1}
    )
    assert_odds(
        (t for base, t in rolled if base == "karst"),
        {"karst": 2, "wispmarsh": 1, "ripshard": 1, "gravel-barrens": 1, "savanna": 1},
    )


def test_a_die_of_water_floods_a_hex_and_as_many_neighbours_as_it_shows(content):
    pools = (ground_of(content, seed, columns=9, rows=9, water=1) for seed in range(900))
    inland = (g.water for g in pools if all(len(g.grid.neighbours[cell]) == 6 for cell in g.water))
    assert {len(pool) for pool in inland} == set(range(2, 8))


@settings(max_examples=150)
@given(st.text(max_size=5), st.sampled_from(["strange", "temperate"]), st.integers(1, 22), st.integers(1, 22))
def test_rivers_merge_and_never_split_or_loop(content, seed, landscape, columns, rows):
    ground = ground_of(content, seed, landscape, columns, rows)
    downstream = {}
    for river in ground.rivers:
        assert len(set(river.hexes)) == len(river.hexes)
        assert all(ground.terrain[cell] != "water" for cell in river.hexes)
        for above, below in pairwise(river.hexes):
            assert below in ground.grid.neighbours[above]
            assert downstream.setdefault(above, below) == below
            if landscape == "temperate":
                assert HEIGHT.get(ground.terrain[above], 1) >= HEIGHT.get(ground.terrain[below], 1)
        if river.mouth is None:
            assert any(river.hexes[-1] in other.hexes for other in ground.rivers if other is not river)
        else:
            assert ground.terrain.get(ground.grid.sides[river.hexes[-1]][river.mouth], "water") == "water"


def test_every_wetland_within_six_hexes_drains_to_water(content):
    drained = 0
    for ground in (ground_of(content, seed) for seed in range(60)):
        for patch in ground.grid.connected_groups([cell for cell in ground.land if ground.terrain[cell] in WETLANDS]):
            if 1 < min(ground.grid.distance(cell, water) for cell in patch for water in ground.water) <= 6:
                assert ground.wetted.intersection(patch)
                drained += 1
    assert drained > 100


def test_temperate_mountains_have_foothills_and_a_rain_shadow(content):
    grounds = [ground_of(content, seed, "temperate", 10, 10) for seed in range(300)]
    for g in grounds:
        peaks = [cell for cell in g.land if g.terrain[cell] == "mountains"]
        assert not any(g.terrain[n] in ("plains", "steppe", "woods") for cell in peaks for n in g.grid.neighbours[cell])
        assert all(any(peak[2:] == cell[2:] for peak in peaks) for cell in g.traits)
    assert_odds((len(g.rivers) for g in grounds), {0: 1, 1: 3, 2: 2})
    corners = (sum(g.terrain[cell] == "water" for cell in ("0101", "0110", "1001", "1010")) > 1 for g in grounds)
    assert_odds(corners, {True: 4, False: 2})


def test_the_card_map():
    by_suit = {"D": "plains plateau", "C": "woods swamp", "H": "hills dunes", "S": "mountains canyons"}
    for seed in range(6):
        hexes = dict(gazetteer.roll(seed=seed, landscape="cards", encounter_die=12, near_die=True).region.hexes)
        centre = hexes.pop("0404")
        assert (centre.card, centre.settlement.size, centre.settlement.living) == (None, "city", True)
        assert len({place.card for place in hexes.values()}) == 48
        for cell, place in hexes.items():
            assert place.terrain in by_suit[place.card[-1]].split()
            assert place.site == {"Q": "holy", "K": "stronghold"}.get(place.card[0])
            assert bool(place.settlement) == (place.card[0] in "JA")
            assert place.encounter.die == (10 if cell[1] in "345" and cell[3] in "345" else 12)


def test_hex_maps_get_sites_and_dice_from_their_cards():
    for region in (world.region for world in sample() if world.region.grid.shape == "hex"):
        towns = {c for c, h in region.hexes.items() if h.settlement and h.settlement.living and h.settlement.large}
        for cell, place in region.hexes.items():
            if place.terrain != "water":
                assert place.site == (None if place.settlement else {"Q": "holy", "K": "stronghold"}.get(place.card[0]))
                assert place.encounter.die == (12 if towns & {cell, *region.grid.neighbours[cell]} else 20)


def test_provinces_are_connected_but_for_islets_and_share_out_the_land():
    sizes = []
    for region in (world.region for world in sample()):
        land = [cell for cell, place in region.hexes.items() if place.terrain != "water"]
        assert sorted(cell for province in region.provinces for cell in province.hexes) == land
        for province in region.provinces:
            *islets, main = sorted(map(len, region.grid.connected_groups(list(province.hexes))))
            assert main > 3 and all(size <= 3 for size in islets)
        sizes += (len(p.hexes) for p in region.provinces if "island" not in region.hexes[p.hexes[0]].traits)
    assert max(sizes) <= 45
    assert sum(size < 15 for size in sizes) <= len(sizes) / 20


def test_roads_join_every_living_place_and_cross_water_only_by_ferry():
    for region in (world.region for world in sample()):
        living = {cell for cell, place in region.hexes.items() if place.settlement and place.settlement.living}
        reached, roads = {region.home}, [road for road in region.roads if road.kind != "old"]
        for _ in roads:
            reached |= {road.hexes[end] for road in roads for end in (0, -1) if road.hexes[-1 - end] in reached}
        assert reached == living
        for road in region.roads:
            assert all(b in region.grid.neighbours[a] for a, b in pairwise(road.hexes))
            ferries = {crossing.hex for crossing in road.crossings if crossing.kind == "ferry"}
            assert all(cell in ferries for cell in road.hexes if region.hexes[cell].terrain == "water")


@pytest.mark.parametrize("size", ["1x1", "1x2", "2x1", "1x40", "3x3"])
@pytest.mark.parametrize("options", [{}, {"water": 0}, {"water": 400}, {"density": 0}, {"landscape": "temperate"}])
def test_any_size_with_or_without_water_or_settlements(size, options):
    for seed in range(4):
        world = gazetteer.roll(seed=seed, size=size, **options)
        assert all(place.name and place.entry for place in world.edition().hexes.values() if place.land)
        assert list(world.edition(players=True).hexes) == list(world.region.hexes)
        assert world.edition().situation
        assert options or any(place.land for place in world.edition().hexes.values())
