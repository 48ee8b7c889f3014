from hypothesis import given
from hypothesis import strategies as st

from gazetteer.model.grid import Grid
from gazetteer.model.routes import spread
from gazetteer.model.text import literal, plain, references


def test_even_columns_sit_lower():
    grid = Grid(14, 16)
    assert grid.neighbours["0407"] == ("0406", "0507", "0508", "0408", "0308", "0307")
    assert grid.neighbours["0307"] == ("0306", "0406", "0407", "0308", "0207", "0206")


def test_numbers_take_three_digits_past_99():
    assert list(Grid(99, 1).cells)[-1] == "9901"
    assert list(Grid(2, 100).cells)[-1] == "002100"


@given(st.integers(2, 9), st.integers(2, 9), st.sampled_from(["hex", "square"]), st.integers(-3, 3), st.data())
def test_distance_counts_steps(columns, rows, shape, left, data):
    grid = Grid(columns, rows, shape, left=left)
    start = data.draw(st.sampled_from(list(grid.cells)))
    assert {cell: steps for cell, steps, _ in spread(grid, [start], lambda a, b: 1)} == {
        cell: grid.distance(start, cell) for cell in grid.cells
    }
    assert all(round(grid.bearing(start, cell)) % 360 == side for side, cell in grid.sides[start].items() if cell)


@given(st.text())
def test_anyones_words_stay_words(words):
    assert references(literal(words)) == []
    assert plain(literal(words), str) == words


def test_a_names_article_fits_its_place():
    assert (
        plain("**[[a]]** is near [[a]]. [[a]] stands.", lambda _: "The Weir")
        == "The Weir is near the Weir. The Weir stands."
    )
