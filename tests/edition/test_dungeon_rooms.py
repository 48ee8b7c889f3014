"""What players get of a dungeon."""

import json
from dataclasses import replace

import pytest
from worlds import first

import gazetteer
from gazetteer.campaign.folder import open_folder
from gazetteer.changes.events.history import history_of
from gazetteer.model.squares import Patch, Walk
from gazetteer.model.text import Passage


@pytest.fixture
def place(campaign):
    return first(gazetteer.open_campaign(campaign()), lambda h: h.dungeon and len(h.dungeon.rooms) >= 15)


def exported(folder, cell, players=True):
    hexes = json.loads(gazetteer.open_campaign(folder).export("json", players=players).read_bytes())["hexes"]
    return next(place for place in hexes if place["id"] == cell)


def test_a_searched_hex_gives_no_room(campaign, place):
    known = exported(campaign(f"players:\n  searched: [{place.id}]\n"), place.id)
    assert (known["dungeon"], known["areas"]) == (None, [])


def test_they_get_the_first_sentence_of_each_explored_room_and_no_numbers(campaign, place):
    rooms = [room for room in place.dungeon.rooms if room.foes][-2:]
    listed = ", ".join(f"{place.id}/{room.number}" for room in rooms)
    known = exported(campaign(f"players:\n  explored: [{listed}]\n"), place.id)
    assert {area["name"] for area in known["areas"]} == {room.name for room in rooms}
    assert [(a["number"], a["foes"], a["gp"], a["hoard"]) for a in known["areas"]] == [
        (n, [], None, None) for n in (1, 2)
    ]
    assert all(area["text"].count(". ") == 0 for area in known["areas"])
    assert (known["dungeon"]["level"], known["dungeon"]["about"], known["dungeon"]["wanderers"]) == (None, [], [])


def test_a_secret_door_shows_only_once_it_is_found(campaign, place):
    door = next(door for door in place.dungeon.doors if door.kind == "secret")
    both = ", ".join(f"{place.id}/{number}" for number in door.between)

    def kinds(more):
        doors = exported(campaign(f"players:\n  searched: [{both}]\n{more}"), place.id)["dungeon"]["doors"]
        return {door["kind"] for door in doors}

    assert not kinds("") & {"secret", "locked", "stuck"}
    assert "secret" in kinds(f"  found: [{place.id}/{door.between[0]}]\n")


def test_unexplored_rooms_change_no_byte(campaign, place, tmp_path):
    """The rest are rewritten, another room and floor are added, and the whole is moved on its grid."""
    dungeon, known = place.dungeon, (1, 2, 3)
    folder = campaign(f"players:\n  explored: [{', '.join(f'{place.id}/{n}' for n in known)}]\n")

    def moved(at):
        return replace(at, x=at.x + 7, y=at.y + 3)

    def altered(room):
        room = replace(room, at=moved(room.at), fixtures=tuple(replace(f, at=moved(f.at)) for f in room.fixtures))
        if room.number in known:
            return replace(room, text=room.text[:1], foes=(), hoard=None, gp=1)
        return replace(room, name="Other", text=(Passage("landmark", "seen", "Other."),), fixtures=(), foes=())

    extra = replace(dungeon.rooms[-1], number=len(dungeon.rooms) + 1, at=Patch(90, 90, dungeon.rooms[-1].at.rows))
    doors = (replace(d, walk=moved(d.walk), kind="door" if d.kind == "locked" else d.kind) for d in dungeon.doors)
    secret = replace(dungeon.doors[0], between=(1, extra.number), kind="secret", walk=Walk(90, 90, "nn"))
    other = replace(
        dungeon,
        name="Other",
        about=(),
        floors=(*dungeon.floors, replace(dungeon.floors[-1], number=len(dungeon.floors) + 1)),
        rooms=(*map(altered, dungeon.rooms), extra),
        doors=(secret, *reversed(list(doors))),
        entrances=tuple(replace(e, walk=moved(e.walk)) for e in dungeon.entrances),
    )

    def outputs(dungeon, name):
        opened = open_folder(folder)
        region = replace(opened.region, hexes=opened.region.hexes | {place.id: replace(place, dungeon=dungeon)})
        world, out = gazetteer.World(opened.after(history_of(region, opened.chronicle))), tmp_path / name
        world.site(out / "site", players=True)
        world.export("json", out / "a.json", players=True)
        world.export("obsidian", out / "vault", players=True)
        world.book(out / "a.pdf", players=True)
        world.dungeon(place.id, out / "a.uvtt", players=True)
        return {path.relative_to(out): path.read_bytes() for path in out.rglob("*") if path.is_file()}

    files = outputs(dungeon, "one")
    assert any(dungeon.room(2).name.encode() in data for data in files.values())
    others = outputs(other, "two")
    assert [name for name in files | others if files.get(name) != others.get(name)] == []


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("explored: [HEX/99]", "has no room 99"),
        ("explored: [HEX/four]", "is not a room"),
        ("found: [HEX]", "is not a room"),
        ("explored: [HOME/1]", "has no mapped dungeon"),
    ],
)
def test_a_room_that_is_not_there_is_named_with_its_line(campaign, place, line, message):
    home = gazetteer.open_campaign(campaign()).region.home
    (problem,) = gazetteer.check(campaign(f"players:\n  {line.replace('HEX', place.id).replace('HOME', home)}\n"))
    assert (problem.line, message in problem.message) == (4, True)


def test_the_gms_export_has_rooms_doors_and_wanderers(campaign, place):
    whole = exported(campaign(), place.id, players=False)
    areas, dungeon = {area["number"]: area for area in whole["areas"]}, whole["dungeon"]
    assert len(areas) == len(place.dungeon.rooms)
    for door in dungeon["doors"]:
        a, b = door["between"]
        assert b in areas[a]["exits"]
        assert door["squares"][0] in areas[a]["squares"]
        assert door["squares"][-1] in areas[b]["squares"]
        assert (door["key"] in areas) == (door["kind"] == "locked")
    assert len(dungeon["entrances"]) >= 2
    assert all(row["foes"] for row in dungeon["wanderers"])
    assert any(area["foes"] and area["gp"] for area in areas.values())
