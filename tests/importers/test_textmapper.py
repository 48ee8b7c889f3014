"""Maps as people write them."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gazetteer
from gazetteer import GazetteerError
from gazetteer.importers.textmapper import read_map
from gazetteer.model.land import Caption
from gazetteer.model.recipe import GivenPlace

VALLEY = """\
0101 light-grey mountain cliff3
0102 green fir-forest
0103 green trees thorp "Gölm"
0201 forest hill
0202 soil town port "Greywater" 30
0203 light-green grass dry
0301 grey swamp2 chaos
0302 water "The Mere"
0303 sand
0101-0201-0202-0302 river "The Wend" left 20%
0103-0202 trail
"""


def field(columns, rows):
    return "".join(f"{c:02}{r:02} grass\n" for c in range(1, columns + 1) for r in range(1, rows + 1))


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("maps") / "map.txt"


@pytest.fixture(scope="module")
def read(file, content):
    def read(text, types=None):
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_map(file, content, types or {})

    return read


def test_a_map_keeps_what_is_drawn_and_is_stocked(read, file):
    assert read(VALLEY)[1] == []
    edition = gazetteer.roll(seed=1, map=file).edition()
    hexes = edition.hexes
    assert [place.terrain for place in hexes.values()] == [
        "mountains", "pine-forest", "woods", "wooded-hills", "plains", "steppe", "swamp", "water", "dunes",
    ]  # fmt: skip
    living = {h.name: h.settlement.size for h in hexes.values() if h.settlement and h.settlement.living}
    assert living == {"Gölm": "hamlet", "Greywater": "town"}
    assert hexes["0301"].site == "holy"
    assert [(r.name, r.hexes, r.mouth) for r in edition.rivers] == [("The Wend", ("0101", "0201", "0202"), 60)]
    assert [(road.kind, road.hexes) for road in edition.roads] == [("track", ("0103", "0202"))]
    assert [water.name for water in edition.waters] == ["The Mere"]
    assert all(place.entry and place.battlefield and place.encounter for place in hexes.values() if place.land)


@pytest.mark.parametrize(
    "written",
    [
        VALLEY.replace("\n", "\r\n").encode("utf-8-sig"),
        VALLEY.encode("utf-16"),
        VALLEY.replace('"Greywater" 30', "“Greywater”"),
        VALLEY.replace('"Greywater"', 'sub="a port" name="Greywater"'),
        VALLEY.replace('"Greywater"', '"Towns/Grey|Greywater"'),
        VALLEY.replace("Greywater", "Grey\x07water"),
        VALLEY.replace("0202 soil town", "0202 soil # the capital\n  02.02\tTown"),
        VALLEY.replace("0201 forest", "020100 forest"),
        VALLEY.replace("0103-0202", "01.03.00–02.02.00"),
        "option global\noption coordinates-format {X}.{Y}\n" + VALLEY,
        "# 0404 forest\ninclude map.txt\nforest attributes fill='green'\nx path M 0,0\n<g/>\nglow a\nurl x\n" + VALLEY,
        f"# My map\n1066 was a year.\n```text-mapper\n{VALLEY}```\n0505 forest\n",
    ],
    ids=range(12),
)
def test_other_ways_to_write_it_give_the_same_map(read, written):
    assert read(written) == read(VALLEY)


def test_a_label_that_only_describes_is_drawn_and_names_nothing(read):
    land, _ = read('0101 green "desert"\n0102 hill "+7"')
    assert (land.terrain["0101"], land.labels) == ("desert", {})
    assert land.captions == (Caption(("0101",), "desert"), Caption(("0102",), "+7"))


@pytest.mark.parametrize(
    ("types", "terrain", "place"),
    [
        ("coastal arrow3", "water", None),
        ("coast", "water", None),
        ("deep_sea", "water", None),
        ("coast naval_battle", "water", None),
        ("ocean island", "plains", None),
        ("rough", "steppe", None),
        ("ice", "ice", None),
        ("green-hills ruined-castle", "hills", GivenPlace("hamlet", ruined=True)),
        ("swamp ruined-tower", "swamp", GivenPlace("steading", ruined=True)),
        ("jungle pyramid", "jungle", GivenPlace(ruined=True)),
        ("fin", "canyons", None),
        ("green_hills evergreen_forest_hill", "wooded-hills", None),
        ("clear capital_metropolis", "plains", GivenPlace("major city")),
        ("hills hill_caves", "hills", GivenPlace(site="dungeon")),
        ("height0", "water", None),
        ("height2", "woods", None),
        ("height9", "mountains", None),
    ],
)
def test_the_types_of_the_other_sets_and_generators(read, types, terrain, place):
    land, warnings = read(f"0101 {types}")
    assert (land.terrain["0101"], land.places.get("0101"), warnings) == (terrain, place, [])


def test_an_unknown_type_may_name_a_place(read):
    land, _ = read("0101 hill dwarf-city\n0102 hill ruined-keep")
    assert land.places == {"0101": GivenPlace("city"), "0102": GivenPlace(ruined=True)}


@pytest.mark.parametrize(
    ("options", "around"),
    [
        ("", "0302 0402 0403 0304 0203 0202"),
        ("option swap-even-odd", "0302 0403 0404 0304 0204 0203"),
        ("option horizontal", "0302 0403 0304 0204 0203 0202"),
        ("option horizontal\noption swap-even-odd", "0402 0403 0404 0304 0203 0302"),
    ],
)
def test_neighbours_stay_neighbours(read, file, options, around):
    ring = around.split()
    drawn = f'{field(5, 5)}0303 town\n0505 water\n{"-".join(ring)} river\n0303-{ring[1]} trail "Way"\n{options}'
    land, warnings = read(drawn)
    grid = land.grid
    assert (list(grid.neighbours["0303"]), list(land.rivers[0].hexes), warnings) == (ring, ring, [])
    for cell, sides in grid.sides.items():
        assert {other for other in grid.cells if grid.distance(cell, other) == 1} == set(grid.neighbours[cell])
        assert all(round(grid.bearing(cell, other)) == side for side, other in sides.items() if other)
    world = gazetteer.roll(seed=1, map=file)
    again, _ = read(world.export("textmapper", file.with_name("out.txt")).read_text())
    assert (again.grid, again.rivers[0].hexes, again.roads) == (grid, land.rivers[0].hexes, land.roads)


def test_a_named_hex_gets_no_rolled_place(file):
    file.write_text(field(8, 8).replace("grass", 'grass "bees"'))
    assert {(place.site, place.settlement) for place in gazetteer.roll(seed=1, map=file).edition().hexes.values()} == {
        (None, None)
    }


def test_shape_and_numbers_are_kept(read):
    assert list(read("-01-01 hill\n00-01 hill\n0100 hill")[0].grid.cells) == ["-01-01", "00-01", "0100"]
    assert list(read("99.100 hill\n100.100 hill")[0].grid.cells) == ["099100", "100100"]


def test_unknown_types_get_one_warning_and_a_likely_terrain(read):
    drawn = "0101 dark-green zog\n0102 snowy-peaks\n0103 blarg\n0101-0103 leyline"
    land, (warning,) = read(drawn)
    assert list(land.terrain.values()) == ["woods", "mountains", "mountains"]
    assert "blarg, leyline, snowy-peaks, zog" in warning.message
    land, warnings = read(drawn, {"Zog": "karst", "snowy-peaks": "castle", "blarg": "swamp", "leyline": "river"})
    assert (land.terrain["0101"], land.places["0102"].site, len(land.rivers), warnings) == (
        "karst",
        "stronghold",
        1,
        [],
    )
    with pytest.raises(GazetteerError, match="Did you mean 'swamp'"):
        read(drawn, {"zog": "swomp"})


@pytest.mark.parametrize("line", ["101 forest", "010101 forest", "option horizontel", "0302 village"])
def test_what_is_not_followed_is_warned_of(read, line):
    (warning,) = read(VALLEY + line)[1]
    assert warning.warning
    assert warning.line


def test_a_trunk_belongs_to_its_longest_line(read):
    land, _ = read(field(3, 5) + "0103-0203-0205-0206 river\n0201-0206 river\n0204-0206 river")
    assert [(river.hexes, river.mouth) for river in land.rivers] == [
        (("0201", "0202", "0203", "0204", "0205"), 180),
        (("0103", "0203"), None),
    ]


def test_lines_end_to_end_are_one_river(read):
    (river,) = read(field(1, 5) + '0103-0105 river "Ash"\n0101-0103 river')[0].rivers
    assert (river.name, len(river.hexes)) == ("Ash", 5)


POINT = st.tuples(st.integers(0, 5), st.integers(0, 5))
TYPES = st.sampled_from(["water", "water", "forest", "hill village", 'town "Twin"', "ruin", "keep", "zog"])


@settings(max_examples=30)
@given(
    st.dictionaries(POINT, TYPES, min_size=1, max_size=30),
    st.lists(st.tuples(st.lists(POINT, min_size=2, max_size=5), st.sampled_from(["river", "trail"])), max_size=6),
)
def test_any_map_can_be_stocked(file, hexes, paths):
    lines = [f"{c:02}{r:02} {types}" for (c, r), types in hexes.items()]
    lines += ["-".join(f"{c:02}{r:02}" for c, r in points) + f" {kind}" for points, kind in paths]
    file.write_text("\n".join(lines))
    world = gazetteer.roll(seed=1, map=file)
    edition = world.edition()
    assert set(world.edition(players=True).grid.cells.values()) == set(hexes)
    for line in (*edition.rivers, *edition.roads):
        assert len(set(line.hexes)) == len(line.hexes)
        assert all(b in edition.grid.neighbours[a] for a, b in pairwise(line.hexes))
    wet = {edition.grid.cells[cell] for river in edition.rivers for cell in river.hexes}
    land = {edition.grid.cells[cell] for cell, place in edition.hexes.items() if place.land}
    assert land & {point for points, kind in paths if kind == "river" for point in points} <= wet <= land


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no hexes"),
        (VALLEY.encode("cp1252"), r"map\.txt.*UTF-8"),
        ("01.01 hill\n200.200 hill", "200x200.*limit"),
        ("0101 hill\n01.01-9000.01 river", ":2: .*off the map"),
        ("0101 hill\n01.01-01." + "9" * 5000 + " river", ":2: .*digits"),
        ("0101 hill\n" + "01.01-400.01-" * 700 + "01.01 trail", "in all"),
    ],
    ids=range(6),
)
def test_a_refusal_says_why(read, text, message):
    with pytest.raises(GazetteerError, match=message):
        read(text)


SCRAPS = ["0101", "0203", "-", ".", " ", " ", "\n", "\n0102 ", '"', "“", "river", "town", "# gazetteer: ", "|", "&#0;"]


@settings(max_examples=200)
@given(st.lists(st.sampled_from(SCRAPS) | st.text(max_size=2), max_size=30).map("".join) | st.binary())
def test_nonsense_is_read_or_refused(read, text):
    try:
        land, _ = read(text)
    except GazetteerError as error:
        assert "map.txt" in str(error)
    else:
        assert land.terrain.keys() == land.grid.cells.keys()
