"""What makes the map fit to play on, measured on its pixels and its labels."""

import io
import math
from dataclasses import replace
from itertools import starmap

import pytest
import shapely
from PIL import Image, ImageColor

from gazetteer.draw.geometry import polygon
from gazetteer.draw.region import Box, RegionMap
from gazetteer.draw.region.borders import border_lines, power_tints
from gazetteer.draw.region.places import place_symbols
from gazetteer.model.edition import KeyedHex
from gazetteer.model.grid import Grid
from gazetteer.model.land import Province
from gazetteer.publish.sheet import as_image
from tests.draw.test_region import PARCHMENT, THEMES, made, said, world

WORLDS = [("0", "strange"), ("1", "temperate"), ("2", "cards"), ("3", "temperate"), ("4", "strange"), ("5", "cards")]
CASES = [(*each, list(THEMES)[n // 2]) for n, each in enumerate(WORLDS)]


def pixels(drawing, theme):
    """One to a unit of the drawing."""
    return Image.open(io.BytesIO(as_image(drawing, theme, round(drawing.width), round(drawing.height)))).convert("RGB")


@pytest.mark.parametrize(("seed", "landscape", "theme"), CASES)
def test_nothing_dark_lies_where_a_number_stands(seed, landscape, theme):
    sheet = RegionMap(world(seed, landscape).edition(), THEMES[theme]).sheet(furniture=False, width_mm=110)
    numbers, body = [label for label in sheet.labels if label.kind == "number"], sheet.drawing.body
    for label in numbers:
        body = body.replace(label.markup, "")
    grey = pixels(replace(sheet.drawing, body=body), THEMES[theme]).convert("L")
    assert numbers
    assert [label.text for label in numbers if grey.crop(label.boxes[0].grown(-1)).getextrema()[0] < 130] == []


@pytest.mark.parametrize(("seed", "landscape", "theme"), CASES)
def test_each_name_is_nearest_to_its_own_symbol(seed, landscape, theme):
    edition = world(seed, landscape).edition()
    region = RegionMap(edition, THEMES[theme])
    view = replace(region._view(), cell_mm=9)
    symbols = {edition.hexes[place.hex].name: shapely.box(*place.box) for place in place_symbols(view)}
    names = [label for label in region._painter.place_labels(view).labels if label.text in symbols]
    assert len(names) > 0.8 * len(symbols)
    for label in names:
        words = shapely.union_all([shapely.box(*box) for box in label.boxes])
        assert min(symbols, key=lambda name: words.distance(symbols[name])) == label.text


@pytest.mark.parametrize("theme", THEMES)
def test_a_wood_keeps_to_its_hex_whose_sides_show_in_grey(theme):
    def drawn(terrain):
        return RegionMap(made(Grid(3, 3), None, [KeyedHex("0202", terrain)]), THEMES[theme]).sheet(furniture=False)

    wood, blank = (pixels(drawn(terrain).drawing, THEMES[theme]) for terrain in ("woods", None))
    corners = list(starmap(complex, drawn(None).hexes["0202"]))
    changed = [
        (x, y) for x in range(wood.width) for y in range(wood.height) if wood.getpixel((x, y)) != blank.getpixel((x, y))
    ]
    assert len(changed) > 1000 and polygon(corners).buffer(3).contains(shapely.multipoints(changed))
    for a, b in zip(corners, [*corners[1:], corners[0]], strict=True):
        darkest, lightest = blank.convert("L").crop(Box.at((a + b) / 2, 6, 6)).getextrema()
        assert lightest - darkest > 50


def test_a_province_is_outlined_along_the_grid_and_named_in_the_legend():
    grid = Grid(4, 3)
    west = tuple(cell for cell in grid.cells if cell < "03")
    provinces = (Province("a", "Westmark", west), Province("b", "Eastmark", tuple(sorted({*grid.cells} - {*west}))))
    region = RegionMap(made(grid, provinces=provinces), PARCHMENT)
    assert {"Province’s edge", "Westmark", "Eastmark"} <= set(said(region.sheet(), "legend"))
    view = region._view()
    shapes = {cell: polygon(view.land.corners(place)).buffer(0.1) for cell, place in grid.cells.items()}
    shared = shapely.union_all([shapes[c] for c in west]) & shapely.union_all([shapes[c] for c in provinces[1].hexes])
    drawn = shapely.union_all(
        [shapely.LineString([(p.real, p.imag) for p in line]) for line in border_lines(view, provinces)]
    )
    assert drawn.buffer(0.5).contains(shared) and drawn.length == pytest.approx(7 * 100 / 3**0.5)


@pytest.mark.parametrize("theme", THEMES)
def test_neighbouring_powers_have_unlike_tints(theme):
    view = RegionMap(world(size="14x16").edition(), THEMES[theme])._view()
    tints = [ImageColor.getrgb(view.style.colour(tint)) for tint in power_tints(view)]
    pairs = [(n, other) for n, others in enumerate(view.land.adjoining_powers) for other in others]
    assert pairs and min(math.dist(tints[a], tints[b]) for a, b in pairs) > 90


@pytest.mark.parametrize(
    ("columns", "rows", "plate"),
    [(14, 16, "upright"), (12, 6, "upright"), (20, 10, "turned"), (28, 16, "spread"), (60, 40, "atlas")],
)
def test_a_wide_map_turns_or_takes_a_spread(columns, rows, plate):
    assert RegionMap(made(Grid(columns, rows)), PARCHMENT).plate(175, 257) == plate


def test_the_halves_of_a_spread_hold_every_hex_with_their_rows_in_line():
    edition = made(Grid(27, 14), hexes=[KeyedHex(f"01{row:02}", t) for row, t in enumerate(("woods", "hills"), 1)])
    west, east = (RegionMap(edition, PARCHMENT).half(side, 175, 257) for side in (0, 1))
    assert {*west.hexes, *east.hexes} == set(edition.hexes)
    assert (west.width_mm, west.height_mm) == pytest.approx((east.width_mm, east.height_mm))
    assert west.hexes["1407"][0][1] == pytest.approx(east.hexes["1407"][0][1])


def test_a_turned_map_keeps_each_link_on_its_hex():
    sheet = RegionMap(made(Grid(5, 2), None, [KeyedHex("0501", "water")]), PARCHMENT).sheet().turned()
    middle = sum(starmap(complex, sheet.hexes["0501"])) / 6
    red, _, blue = pixels(sheet.drawing, PARCHMENT).crop(Box.at(middle, 30, 30)).resize((1, 1)).getpixel((0, 0))
    assert blue > red
