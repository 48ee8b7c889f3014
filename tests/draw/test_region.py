"""The region map, on rolled worlds and on odd maps made by hand."""

import math
import re
from dataclasses import replace
from functools import cache
from itertools import combinations, starmap
from xml.etree import ElementTree

import pypdfium2
import pytest

import gazetteer
from gazetteer.draw.geometry import BoxIndex
from gazetteer.draw.region import Box, RegionMap, Window
from gazetteer.draw.region.land import Land
from gazetteer.draw.region.roads import Roads
from gazetteer.draw.region.style import MapStyle
from gazetteer.draw.region.waters import Waters
from gazetteer.draw.theme import load_theme
from gazetteer.errors import GazetteerError
from gazetteer.model.code import Code
from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.grid import Grid
from gazetteer.model.land import Crossing, Province, River, Road, Water
from gazetteer.model.places import Settlement
from gazetteer.packs.loading import load_content
from gazetteer.packs.rules import TERRAINS
from gazetteer.publish.sheet import as_pdf

THEMES = {name: load_theme(name) for name in ("parchment", "ink", "survey")}
PARCHMENT = THEMES["parchment"]
TOWN = Settlement("town", Code("D", "A", "A", "A"), 2000)
PAGES = {"a4": (180, 265), "letter": (186, 247), "a5": (124, 182)}


@cache
def world(seed="42", landscape="strange", size="9x9"):
    return gazetteer.roll(seed=seed, landscape=landscape, **({} if landscape == "cards" else {"size": size}))


@cache
def reference():
    return replace(world().edition().reference, terrains=load_content()[TERRAINS])


def made(grid, terrain="plains", hexes=(), **more):
    cells = {cell: KeyedHex(cell, terrain) for cell in grid.cells} | {cell.id: cell for cell in hexes}
    basics = {"players": False, "title": "The March", "landscape": "temperate", "method": "frontier", "miles": 6}
    return Edition(**basics | more, grid=grid, hexes=cells, names={}, reference=reference())


def texts(drawing):
    return [node.text for node in ElementTree.fromstring(drawing.svg()).findall(".//{*}text")]


def said(sheet, kind):
    return [label.text for label in sheet.labels if label.kind == kind]


def assert_tidy(sheet):
    paper, placed = Box(0, 0, sheet.drawing.width, sheet.drawing.height), BoxIndex()
    for label in sheet.labels:
        for box in label.boxes:
            assert paper.holds(box), label.text
            assert not placed.meeting(box), label.text
        for box in label.boxes:
            placed.add(box, label.text)


@pytest.mark.parametrize("landscape", ["strange", "temperate", "cards"])
@pytest.mark.parametrize("seed", range(6))
def test_labels_keep_apart_and_on_the_sheet(seed, landscape):
    edition = world(str(seed), landscape).edition(players=seed == 5)
    region = RegionMap(edition, list(THEMES.values())[seed % 3])
    whole = region.sheet(width_mm=(180, 90)[seed % 2])
    assert_tidy(whole)
    assert said(whole, "number") == list(edition.hexes)
    province = edition.provinces[0].hexes
    assert_tidy(region.detail(province, 85, 120))
    assert_tidy(region.overview(width_mm=70))


@pytest.mark.parametrize("paper", PAGES)
def test_the_default_map_fits_one_page_with_its_names_at_5_points(paper):
    edition, (width, height) = world(size="14x16").edition(), PAGES[paper]
    region = RegionMap(edition, PARCHMENT)
    assert region.atlas(width, height) == [Window.whole(edition.grid)]
    sheet = region.sheet(width_mm=width, height_mm=height)
    assert sheet.width_mm <= width + 0.01 and sheet.height_mm <= height + 0.01
    assert max(sheet.width_mm / width, sheet.height_mm / height) > 0.97
    sizes = map(float, re.findall(r'font-size="([\d.]+)"', sheet.drawing.body))
    assert min(sizes) * sheet.width_mm / sheet.drawing.width >= 5 * 25.4 / 72
    assert set(edition.hexes) <= set(texts(sheet.drawing))
    towns = {cell.name for cell in edition.hexes.values() if cell.settlement and cell.settlement.large}
    assert towns and towns <= {label.text for label in sheet.labels}


def test_each_number_stands_in_the_polygon_of_its_hex():
    region = RegionMap(world().edition(), PARCHMENT)
    sheet = region.sheet(Window(range(2, 6), range(3, 5)))
    assert list(sheet.hexes) == said(sheet, "number") == [f"0{c}0{r}" for c in range(2, 6) for r in (3, 4)]
    for label in sheet.labels:
        assert label.kind != "number" or Box.around(starmap(complex, sheet.hexes[label.text])).holds(label.boxes[0])


@pytest.mark.parametrize("name", ['<script>&"</style>{{ x }}', "Жёлтый Ωμέγα", "a\x00b\x0bc", "Long " * 300, "W" * 900])
def test_any_name_stays_text(name):
    grid = Grid(6, 6)
    edition = made(
        grid,
        hexes=[KeyedHex("0302", "hills", name=name, settlement=TOWN)],
        title=name,
        provinces=(Province("p", name, tuple(grid.cells)),),
        waters=(Water("w", name, ("0606",)),),
        rivers=(River("r", name, ("0105", "0205", "0305", "0405")),),
    )
    sheet = RegionMap(edition, PARCHMENT).sheet(width_mm=180)
    assert_tidy(sheet)
    tags = {node.tag.partition("}")[2] for node in ElementTree.fromstring(sheet.drawing.svg()).iter()}
    assert tags <= {"svg", "title", "g", "path", "text", "clipPath"}
    assert name in texts(sheet.drawing) or len(name) > 99 or not name.isprintable()


def test_the_legend_lists_what_is_on_the_sheet_and_nothing_else():
    edition = made(
        Grid(12, 3),
        hexes=[KeyedHex("0102", "woods", name="Ash", settlement=TOWN), KeyedHex("1202", "dunes", site="holy")],
        roads=(Road("track", ("0102", "0202", "0302"), (Crossing("0202", "ford"),)), Road("old", ("1102", "1202"))),
        rivers=(River("r", "Ouse", ("0201", "0202", "0203")),),
    )
    region, west = RegionMap(edition, PARCHMENT), Window(range(1, 5), range(1, 4))
    listed = ["Plains", "Woods", "River", "Track", "Ford", "Town"]
    assert texts(region.legend(west)) == listed
    assert said(region.sheet(west), "legend")[1:] == listed
    assert texts(region.legend(Window(range(9, 13), range(1, 4)))) == ["Dunes", "Plains", "Old road", "Holy place"]
    assert "Plains" not in texts(region.sheet(west, legend=False).drawing)


@pytest.mark.parametrize("theme", THEMES)
def test_every_terrain_has_symbols_of_its_own(theme):
    style = MapStyle(THEMES[theme])
    covers = [style.map.terrains[terrain] for terrain in reference().terrains]
    assert all(a.symbols[0] not in b.symbols for a, b in combinations(covers, 2))
    for terrain in style.map.terrains:
        assert RegionMap(made(Grid(2, 2), terrain), THEMES[theme]).bare().body.count("<path") > 2


def test_an_unknown_terrain_is_drawn_like_its_family():
    style = MapStyle(PARCHMENT)
    assert style.cover("fungus-forest", ["fungal", "wooded"]) == style.map.terrains["woods"]
    assert "void" in texts(RegionMap(made(Grid(2, 2), "void"), PARCHMENT).legend())


@pytest.mark.parametrize(
    ("grid", "terrain"),
    [
        (Grid(1, 1), "woods"),
        (Grid(1, 40), "hills"),
        (Grid(40, 1), "marsh"),
        (Grid(4, 4), "water"),
        (Grid(3, 3), None),
        (Grid(5, 4, left=-2, top=98, missing=("000099", "-002098")), "water"),
    ],
)
def test_odd_maps(grid, terrain):
    region = RegionMap(made(grid, terrain), PARCHMENT)
    sheets = [region.sheet(window, width_mm=180, height_mm=265) for window in region.atlas(180, 265)]
    assert sorted(cell for sheet in sheets for cell in said(sheet, "number")) == sorted(grid.cells)
    for sheet in (*sheets, region.sheet(), region.overview(height_mm=265)):
        assert_tidy(sheet)


@pytest.mark.parametrize(("width", "height"), [(175, 260), (175, 60), (60, 90)])
def test_a_detail_fills_its_box_and_numbers_the_country_round_its_hexes(width, height):
    grid = Grid(16, 16)
    near = ("0103", *grid.neighbours["0103"])
    provinces = Province("province:1", "Near", near), Province("province:2", "Far", tuple(grid.cells.keys() - near))
    detail = RegionMap(made(grid, provinces=provinces), PARCHMENT).detail(near, width, height)
    assert (detail.width_mm, detail.height_mm) == pytest.approx((width, height), abs=0.1)
    assert set(near) < set(said(detail, "number")) and set(near) < set(detail.hexes)
    assert "Near" not in said(detail, "province")
    assert_tidy(detail)


def test_a_large_map_has_an_overview_that_numbers_its_sheets():
    region = RegionMap(made(Grid(100, 100)), PARCHMENT)
    windows = region.atlas(180, 265)
    assert sorted(cell for window in windows for cell in window.hexes(region.edition.grid)) == list(
        region.edition.hexes
    )
    overview = region.overview(windows, width_mm=180, height_mm=265)
    assert said(overview, "sheet") == [str(n + 1) for n in range(len(windows))]
    assert len(overview.drawing.body) < 50_000
    assert said(region.sheet(windows[7], width_mm=180, height_mm=265), "number")


def test_each_edition_says_whose_it_is():
    assert "GM’s map" in said(RegionMap(world().edition(), PARCHMENT).sheet(), "edition")
    sheet = RegionMap(world().edition(players=True), PARCHMENT).sheet()
    assert "Players’ map" in said(sheet, "edition")
    assert "Uncharted" in said(sheet, "legend")


def test_the_seed_and_the_order_of_asking_change_nothing():
    edition = world().edition()
    used = RegionMap(replace(edition, seed="another", command=None), PARCHMENT)
    used.sheet(width_mm=80), used.flat_tile()
    assert used.sheet().drawing == RegionMap(edition, PARCHMENT).sheet().drawing


def test_an_edit_moves_no_symbol_far_from_it():
    def starts(edition):
        body = RegionMap(edition, PARCHMENT).bare().body
        return {(float(x), float(y)) for x, y in re.findall(r"M(-?[\d.]+) (-?[\d.]+)[a-z]", body)}

    grid = Grid(8, 8)
    moved = starts(made(grid, "woods")) ^ starts(made(grid, "woods", [KeyedHex("0404", "water")]))
    middle = [100 * n for n in grid.centre("0404")]
    assert moved and max(math.dist(point, middle) for point in moved) < 170


def test_layers_and_the_bare_map_cover_the_grid_exactly():
    edition = world().edition()
    region = RegionMap(edition, PARCHMENT)
    layers = region.tiles([Window.whole(edition.grid)])[0].layers
    assert set(layers) == {"ground", "roads", "powers", "provinces", "places"}
    for drawing in (*layers.values(), region.bare()):
        assert (drawing.width, drawing.height) == pytest.approx(
            [n * region.scale for n in edition.grid.extent], abs=0.01
        )
    assert not texts(layers["ground"])
    assert set(edition.hexes) <= set(texts(layers["places"]))


def test_every_dealt_cell_shows_its_card():
    edition = world("0", "cards").edition()
    ranks = sorted(cell.card[:-1] for cell in edition.hexes.values() if cell.card)
    assert len(ranks) == 48
    assert sorted(text for text in texts(RegionMap(edition, PARCHMENT).bare()) if text in ranks) == ranks


def test_rivers_widen_join_and_end_at_the_shore():
    main = River("a", "Ouse", ("0301", "0302", "0303", "0304"), mouth=180)
    edition = made(
        Grid(5, 6), hexes=[KeyedHex("0305", "water")], rivers=(main, River("b", "Slow", ("0102", "0202", "0303")))
    )
    waters = Waters(Land(edition))
    ouse, slow = waters.courses
    assert ouse.widths == sorted(ouse.widths) and ouse.widths[-1] > 2 * ouse.widths[0]
    assert min(abs(point - slow.points[-1]) for point in ouse.points) < 0.01
    assert waters.wet(ouse.points[-1:]) == waters.near_shore(ouse.points[-1:], [20]) == [True]


def test_a_shared_stretch_is_drawn_once_as_the_better_road():
    roads = (Road("track", ("0101", "0102", "0103", "0104")), Road("highway", ("0103", "0102", "0101")))
    stretches = Roads(Waters(Land(made(Grid(1, 4), roads=roads)))).stretches
    assert [(stretch.kind, round(stretch.box.height / 100)) for stretch in stretches] == [("highway", 2), ("track", 1)]


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("symbols.yaml", "oak: [body M0 0A1 1]", r"symbols.yaml:1: Cannot read 'A1 1'"),
        ("symbols.yaml", "oak: [bdy M0 0L1 1]", "starts with a paint"),
        ("symbols.yaml", "oak: [body M0 0L1]", "with all its numbers"),
        ("map.yaml", "terrains: {woods: {wash: forrest}}", "Unknown colour 'forrest'. Did you mean 'forest'"),
        ("map.yaml", "terrains: {woods: {symbols: [oaks]}}", "Unknown symbol 'oaks'"),
        ("map.yaml", "terrains: {woods: {spacing: 0}}", "'spacing'"),
    ],
)
def test_a_mistake_in_a_theme_is_explained(tmp_path, file, text, message):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / file).write_text(text)
    with pytest.raises(GazetteerError, match=message):
        RegionMap(made(Grid(2, 2), "woods"), load_theme("mine", [tmp_path])).sheet()


@pytest.mark.parametrize("title", [None, "Мир Ωμέγα Łódź"])
def test_printed_words_land_in_their_boxes(title):
    sheet = RegionMap(world().edition(), PARCHMENT).sheet(width_mm=180, title=title)
    page, height = pypdfium2.PdfDocument(as_pdf(sheet.drawing, PARCHMENT))[0].get_textpage(), sheet.drawing.height
    for label in sheet.labels:
        found = "".join(
            page.get_text_bounded(
                *(0.75 * side for side in (box.left, height - box.bottom, box.right, height - box.top))
            )
            for box in label.boxes
        )
        assert set(filter(str.isalnum, label.text.upper())) <= set(found.upper()), label.text
