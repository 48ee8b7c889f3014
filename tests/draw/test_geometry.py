"""The plain helpers against shapely, and the way from points to shapely and back."""

import subprocess
import sys

import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from gazetteer.draw.geometry import Box, area, clip, lines_of, linestring, offset, paced, path_data, rectangle
from gazetteer.model.geometry import bearing_of, intersections, nearest, runs, spline, toward

POINTS = st.builds(complex, st.integers(-20, 20), st.integers(-20, 20))
LINES = st.lists(POINTS, min_size=2, max_size=5, unique=True)


def distance(point, line):
    return shapely.Point(point.real, point.imag).distance(linestring(line))


@given(POINTS, LINES)
def test_the_nearest_point_is_on_the_line_and_as_far_as_shapely_says(point, line):
    found = nearest(point, [line])
    assert found.gap == pytest.approx(distance(point, line), abs=1e-9)
    assert distance(found.at, line) < 1e-9


@given(LINES, LINES)
def test_intersections_lie_on_both_lines(line, other):
    for at, _ in intersections(line, [other]):
        assert max(distance(at, line), distance(at, other)) < 1e-6


def test_plain_helpers():
    assert list(intersections([0, 4], [[1 - 1j, 1 + 1j]])) == [(1, 4)]
    assert [round(bearing_of(toward(bearing))) for bearing in (0, 90, 225)] == [0, 90, 225]
    assert spline([0, 5j, 5], 4)[::4] == [0, 5j, 5]
    assert list(runs(range(7), [1, 1, 0, 1, 0, 1, 1])) == [[0, 1], [5, 6]]
    assert paced([0, 3, 3 + 3j], 2) == [0, 2, 3 + 1j, 3 + 3j]


def test_a_loop_inside_another_is_a_hole():
    lake = area([rectangle(0, 1, 10, 10), rectangle(0, 1, 6, 6), rectangle(0, 1, 2, 2)])
    assert lake.area == 100 - 36 + 4
    assert len(lines_of(lake)) == path_data(lake).count("Z") == 3


def test_lines_are_cut_to_a_box_and_moved_to_their_right():
    assert clip([[-5 + 1j, 5 + 1j], [9, 9j + 9]], Box(0, 0, 2, 2)) == [[1j, 2 + 1j]]
    assert offset([[0, 5]], 2) == [[2j, 5 + 2j]]
    assert clip([], Box(0, 0, 1, 1)) == offset([], 1) == lines_of(area([])) == []


def test_rolling_a_world_and_exporting_its_data_needs_no_shapely(tmp_path):
    code = (
        "import sys, gazetteer; gazetteer.roll(seed=1, size='4x4').export('json', sys.argv[1]); "
        "sys.exit(bool({'shapely', 'numpy'} & set(sys.modules)))"
    )
    subprocess.run([sys.executable, "-c", code, tmp_path / "out.json"], check=True)
