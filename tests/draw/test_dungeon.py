"""The map of a dungeon's floor."""

from dataclasses import replace
from typing import get_args
from xml.etree import ElementTree

import pytest
import shapely
from bare_dungeons import bare, every_style, floor_map

from gazetteer.model.below import FixtureKind
from gazetteer.model.dungeon import OUTSIDE, Door, Dungeon, Fixture, Floor, Room
from gazetteer.model.room_labels import room_label
from gazetteer.model.squares import Patch, Walk

THEMES = ("parchment", "ink", "survey")


def texts(drawing):
    return {text.text: text.attrib for text in ElementTree.fromstring(drawing.svg()).findall(".//{*}text")}


def one_room(*fixtures, doors=(), at=(0, 0), shape="built"):
    return Dungeon((Floor(1),), (Room(1, 1, shape, Patch(*at, "####/####/####"), fixtures=fixtures),), doors, ())


def test_every_room_has_its_number_inside_it_and_the_size_is_known_beforehand():
    for count, dungeon in enumerate(every_style()[::2]):
        floor = floor_map(dungeon, dungeon.floors[-1].number, THEMES[count % 3])
        drawing = floor.drawing()
        lettering = texts(drawing)
        assert (drawing.width, drawing.height) == floor.size()
        assert {"North", "30 feet"} <= lettering.keys()
        for number, shape in floor.walls.shapes.items():
            text = lettering[str(number)]
            assert shape.distance(shapely.Point(float(text["x"]), float(text["y"]))) < 20


@pytest.mark.parametrize("shape", ["built", "cave"])
def test_every_kind_of_furniture_is_drawn_and_no_two_alike_even_in_one_ink(shape):
    furnished = (one_room(Fixture(kind, Patch(1, 1)), shape=shape) for kind in get_args(FixtureKind))
    bodies = [floor_map(room, 1, "ink", marked=False).bare().body for room in (one_room(shape=shape), *furnished)]
    assert len(set(bodies)) == len(bodies)


def test_each_kind_of_door_has_its_own_sign_and_is_in_the_legend():
    names = {"door": "Door", "stuck": "Stuck", "locked": "Locked", "bars": "Bars", "secret": "Secret door"}
    maps = {kind: floor_map(one_room(doors=(Door((1, OUTSIDE), kind, Walk(3, 1, "e")),)), 1, "ink") for kind in names}
    assert len({floor.bare().body for floor in maps.values()}) == len(names)
    for kind, floor in maps.items():
        assert texts(floor.drawing()).keys() & set(names.values()) == {names[kind]}


def test_an_unmarked_map_has_no_number_trap_or_lock():
    def unmarked(kind, *fixtures):
        room = one_room(*fixtures, doors=(Door((1, OUTSIDE), kind, Walk(3, 1, "e")),))
        return floor_map(replace(room, name=kind), marked=False).drawing()

    assert unmarked("locked", Fixture("trap", Patch(1, 1), secret=True)) == unmarked("stuck") == unmarked("door")
    assert "1" not in texts(unmarked("door"))


def test_a_map_says_nothing_of_where_its_rooms_lie_in_the_whole():
    def cave_at(x, y):
        fixtures = Fixture("rubble", Patch(x, y)), Fixture("pool", Patch(x + 1, y + 1))
        doors = (Door((1, OUTSIDE), "open", Walk(x + 3, y + 1, "e")),)
        return floor_map(one_room(*fixtures, doors=doors, at=(x, y), shape="cave"), players=True).drawing()

    assert cave_at(0, 0) == cave_at(17, 5)
    assert texts(cave_at(0, 0)).keys() == {"A", "North", "30 feet", "Unexplored"}


def test_players_rooms_are_lettered_past_z():
    assert [room_label(number, True) for number in (1, 26, 27, 53)] == ["A", "Z", "AA", "BA"]


def test_a_detail_is_smaller_than_its_floor_and_holds_its_rooms():
    floor = floor_map(bare("domestic", 25))
    detail = floor.drawing((3, 4))
    assert detail.width * detail.height < floor.size()[0] * floor.size()[1] / 2
    assert floor.outlines((3, 4)).keys() == {3, 4}
    for outline in floor.outlines((3, 4)).values():
        assert all(0 < at.real < detail.width and 0 < at.imag < detail.height for at in outline)
