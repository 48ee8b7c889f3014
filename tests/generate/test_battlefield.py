"""The Albion table, its odds, and what holds for every table that is laid."""

import math
from dataclasses import replace
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter
from worlds import assert_odds

from gazetteer.dice import Dice
from gazetteer.errors import GazetteerError
from gazetteer.generate.battlefield import lay_battlefield
from gazetteer.model.battlefield import Battlefield, BattleOptions
from gazetteer.model.land import Surroundings
from gazetteer.packs.battlefields import SCENERY_TABLES
from gazetteer.packs.loading import load_content

ALBION = ["stone-circle", "swamp", "lake", "moorland", "hill", "fen", "stream", "forest", "river", "crag", "morass"]
HEATH = Surroundings("heatherland")
BUSY = Surroundings("carr", True, (300, 60), 180, (180,), (0, 120, 240), "bridge")


def lay(content, seed, land=HEATH, buildings=None, **options):
    return lay_battlefield(Dice(seed), content, land, buildings, BattleOptions(**options))


def of(field, *shapes):
    return [piece for piece in field.scenery if piece.shape in shapes]


def posts(piece):
    """A piece's centre, or a point for each quarter inch of its line."""
    line = [complex(*point) for point in piece.points]
    steps = ((a, b, math.ceil(abs(b - a) * 4)) for a, b in pairwise(line))
    return [a + (b - a) * n / count for a, b, count in steps for n in range(count)] + line[-1:]


def gap(point, piece):
    return min(abs(point - post) for post in posts(piece))


def reach(piece):
    return {"area": piece.length, "section": piece.length, "shore": piece.width * 2}.get(piece.shape, piece.width) / 2


def faces(field, point, side):
    """Whether a point is on the table's edge, within the arc of a hex's side."""
    east, north = 2 * point[0] / field.width - 1, 2 * point[1] / field.depth - 1
    turn = (math.degrees(math.atan2(east, north)) - side + 180) % 360 - 180
    return max(abs(east), abs(north)) == 1 and abs(turn) < 25


def check(field, land):
    for piece in of(field, "area", "section"):
        (x, y), radius = piece.points[0], piece.length / 2
        assert 1 <= piece.width <= piece.length <= 12
        assert radius <= x <= field.width - radius and radius <= y <= field.depth - radius
        assert piece.kind != "stream" or piece.width in (2, 3)
        assert all(way.kind == "causeway" and 4 <= way.width <= piece.length for way in piece.ways)
        assert all(gap(complex(x, y), o) >= radius + reach(o) - 1e-9 for o in field.scenery if o is not piece)
    assert all(0 <= x <= field.width and 0 <= y <= field.depth for piece in field.scenery for x, y in piece.points)
    rivers, roads = of(field, "river"), of(field, "road")
    for river in rivers:
        long = sum(math.dist(*leg) for leg in pairwise(river.points)) > max(field.width, field.depth) / 2
        assert 4 <= river.width <= 6
        assert [way.movable for way in river.ways] == ([False, True] if long else [False])
        assert all(way.width >= 4 and gap(complex(*way.at), river) < 1 for way in river.ways)
        assert all(math.dist(a.at, b.at) >= 4 for a, b in combinations(river.ways, 2))
        ends = [river.points[0], river.points[-1]][: 1 if river.kind == "tributary" else 2]
        assert all(x in (0, field.width) or y in (0, field.depth) for x, y in ends)
        water = {(round(post.real), round(post.imag)) for post in posts(river)}
        wet = (post for road in roads for post in posts(road) if (round(post.real), round(post.imag)) in water)
        if min(field.width, field.depth) >= 48:
            assert all(any(abs(post - complex(*way.at)) < 5 for r in rivers for way in r.ways) for post in wet)
    for side in land.inflows:
        assert any(faces(field, river.points[0], side) for river in rivers)
    assert land.outflow is None or faces(field, rivers[0].points[-1], land.outflow)
    for side in land.roads:
        assert any(faces(field, road.points[end], side) for road in roads for end in (0, -1))
    for side in land.shores:
        assert any(faces(field, (p.real, p.imag), side) for shore in of(field, "shore") for p in posts(shore))
    assert (bool(roads), bool(of(field, "shore"))) == (bool(land.roads), bool(land.shores))


@st.composite
def lands(draw):
    sides = st.lists(st.sampled_from(range(0, 360, draw(st.sampled_from([60, 45])))), unique=True, max_size=4)
    river, terrain = draw(sides), draw(st.sampled_from(["marsh", "woods", "prairie", "dunes", "karst", "slimepots"]))
    outflow = river.pop() if river and draw(st.booleans()) else None
    flows = bool(river) or outflow is not None
    return Surroundings(terrain, flows, tuple(river), outflow, tuple(draw(sides)), tuple(draw(sides)))


def test_the_albion_table_is_the_published_one(content):
    assert content[SCENERY_TABLES]["albion"] == dict(enumerate(ALBION, 2))


@pytest.mark.parametrize("options", [{}, {"width": 24, "depth": 24}])
def test_the_first_piece_has_the_odds_of_2d6_however_little_room_there_is(content, options):
    pieces = [lay(content, seed, pieces="1", **options).scenery[0] for seed in range(3000)]
    assert_odds([piece.kind for piece in pieces], {kind: 6 - abs(n - 5) for n, kind in enumerate(ALBION)})
    assert all(piece.kind == ALBION[piece.roll - 2] for piece in pieces)
    assert_odds([len(piece.ways) for piece in pieces if piece.kind in ("swamp", "fen", "morass")], {0: 4, 1: 2})
    assert {piece.kind for piece in pieces if piece.ways} == {"swamp", "fen", "morass", "river"}


def test_three_to_five_pieces_are_rolled(content):
    assert_odds([len(lay(content, seed).scenery) for seed in range(600)], {3: 1, 4: 1, 5: 1})


@settings(max_examples=250)
@given(
    st.integers(),
    lands(),
    st.sampled_from([(72, 48), (72, 48), (48, 48), (24, 24), (24, 60), (120, 72)]),
    st.sampled_from(["1d3+2", "12"]),
    st.booleans(),
    st.booleans(),
)
def test_every_table_keeps_the_rules_and_agrees_with_its_hex(content, seed, land, size, pieces, enlarge, long):
    field = lay(
        content, seed, land, "ruins", width=size[0], depth=size[1], pieces=pieces, enlarge=enlarge, long_rivers=long
    )
    check(field, land)
    kinds = [piece.kind for piece in field.scenery if piece.kind not in ("shore", "side-road", "tributary")]
    assert len(kinds) == len(set(kinds)) and "ruins" in kinds
    rolled = [piece.roll is not None for piece in field.scenery]
    assert rolled == sorted(rolled)
    rolls = sum(rolled) + sum(len(piece.enlarged) for piece in field.scenery)
    assert rolls in ((12,) if pieces == "12" else (3, 4, 5))
    assert enlarge or pieces == "12" or rolls == sum(rolled)


def test_a_small_crowded_table_takes_every_piece(content):
    for seed in range(30):
        field = lay(content, seed, BUSY, "buildings", width=24, depth=24, pieces="12")
        check(field, BUSY)
        assert {piece.kind for piece in field.scenery} >= {*ALBION, "buildings", "tributary"}
        assert field.scenery[0].ways[0].kind == "bridge"


def test_a_rolled_river_is_short_unless_long_ones_are_allowed(content):
    def rivers(long):
        return [lay(content, seed, scenery=("river",), long_rivers=long).scenery[0] for seed in range(100)]

    for river in rivers(False):
        (ax, ay), (bx, by) = river.points[0], river.points[-1]
        assert river.length <= 36 and len(river.ways) == 1 and abs(ax - bx) < 72 and abs(ay - by) < 48
    assert any(river.length > 36 and len(river.ways) == 2 for river in rivers(True))


def test_a_duplicate_makes_its_piece_larger(content):
    fens = [p for n in range(400) for p in lay(content, n, enlarge=True).scenery if p.kind == "fen"]
    assert min(fen.length for fen in fens if fen.enlarged) == 3 + min(fen.length for fen in fens if not fen.enlarged)


def test_the_gms_list_stands_in_for_the_rolls(content):
    field = lay(content, 1, Surroundings("woods"), scenery=("hill", "hill", "lake"), table="dry")
    assert [(piece.kind, piece.roll) for piece in field.scenery] == [
        (k, None) for k in ("forest", "hill", "hill", "lake")
    ]
    assert field.table == "dry"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"table": "albino"}, "Did you mean 'albion'"),
        ({"scenery": ("hil",)}, "Did you mean 'hill'"),
        ({"scenery": ("shore",)}, "only from the map"),
        ({"width": 12}, "24 to 240"),
        ({"width": 24, "depth": 24, "scenery": ("river",) * 12}, "does not fit"),
    ],
)
def test_bad_options_are_explained(content, options, message):
    with pytest.raises(GazetteerError, match=message):
        lay(content, 1, **options)


def test_a_packs_faults_are_told(tmp_path):
    pack = tmp_path / "pack.yaml"
    pack.write_text(
        "scenery:\n  wall: {name: Wall, short: wall, description: x, rules: x, length: [6, 20]}\n"
        "scenery_tables:\n  town: {2: wal}\n"
    )
    with pytest.raises(GazetteerError, match=r"(?s)from 2 to 12.*each roll.*Did you mean 'wall'"):
        load_content([pack])


def test_a_table_survives_json(content):
    field, adapter = lay(content, 1, replace(BUSY, terrain="marsh"), "holy"), TypeAdapter(Battlefield)
    assert adapter.validate_json(adapter.dump_json(field)) == field
