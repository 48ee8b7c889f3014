"""A floor as Universal VTT: its walls and doors, read back as a tabletop would read them."""

import base64
import io
import json
from dataclasses import replace

import pytest
import shapely
from bare_dungeons import bare, every_style, floor_map, theme
from PIL import Image

from gazetteer.draw.dungeon import SQUARE
from gazetteer.publish.exports import uvtt


def scene_of(floor):
    return json.loads(uvtt.make_uvtt(floor, theme(), False))


def sight_groups(lines, floor):
    """The rooms, grouped by the closed area that they lie in. A room that is open to the outside fails."""
    linework = shapely.union_all([shapely.LineString([(p["x"], p["y"]) for p in line]) for line in lines])
    areas, corner, groups = shapely.polygonize(shapely.get_parts(linework)).geoms, floor.window().corners[0], {}
    for number, shape in floor.walls.shapes.items():
        inside = shape.buffer(-SQUARE / 3).representative_point()
        point = shapely.Point((inside.x - corner.real) / SQUARE, (inside.y - corner.imag) / SQUARE)
        [area] = (n for n, area in enumerate(areas) if area.contains(point))
        groups.setdefault(area, set()).add(number)
    return set(map(frozenset, groups.values()))


def joined_by(kinds, dungeon, rooms):
    groups = {number: frozenset([number]) for number in rooms}
    for door in dungeon.doors:
        if door.kind in kinds and door.between[0] in rooms:
            both = groups[door.between[0]] | groups[door.between[1]]
            groups.update(dict.fromkeys(both, both))
    return set(groups.values())


@pytest.mark.parametrize("way_in", ["stairs", "open"])
def test_walls_close_round_every_room_and_only_its_doors_lead_through_them(way_in, monkeypatch):
    monkeypatch.setattr(uvtt, "as_image", lambda *_: b"")
    for dungeon in every_style()[way_in == "open" :: 2]:
        dungeon = replace(dungeon, entrances=tuple(replace(way, kind=way_in) for way in dungeon.entrances))
        for floor in (floor_map(dungeon, each.number, marked=False) for each in dungeon.floors):
            scene, rooms = scene_of(floor), floor.plan.rooms
            walls, doors = scene["line_of_sight"], [portal["bounds"] for portal in scene["portals"]]
            leaves = ("door", "stuck", "locked", "bars")
            assert sight_groups(walls + doors, floor) == joined_by(("open",), dungeon, rooms)
            assert sight_groups(walls, floor) == joined_by(("open", *leaves), dungeon, rooms)
            assert len(doors) == sum(door.kind in leaves and door.between[0] in rooms for door in dungeon.doors)
            assert all(portal["closed"] for portal in scene["portals"])


def test_the_picture_fits_the_grid_and_has_its_walls_where_the_scene_does():
    scene = scene_of(floor_map(bare("hewn", 7), theme_name="ink", marked=False))
    picture = Image.open(io.BytesIO(base64.b64decode(scene["image"]))).convert("L")
    size, pixels = scene["resolution"]["map_size"], scene["resolution"]["pixels_per_grid"]
    assert picture.size == (size["x"] * pixels, size["y"] * pixels)
    assert (scene["format"], scene["lights"], scene["edition"]) == (0.3, [], "gm")
    points = [(p["x"] * pixels, p["y"] * pixels) for line in scene["line_of_sight"] for p in line]
    assert sum(picture.getpixel(point) < 80 for point in points) > 0.85 * len(points)
