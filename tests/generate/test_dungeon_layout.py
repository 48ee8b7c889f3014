"""Bare dungeons in every style: rooms, corridors, stairs, doors and furniture."""

from collections import Counter
from functools import cache
from typing import get_args

import pytest

from gazetteer.dice import Dice
from gazetteer.generate.dungeon.doors import goal_of, hang_doors
from gazetteer.generate.dungeon.furniture import furnish
from gazetteer.generate.dungeon.layout import floor_sizes, lay_out, lay_out_joined
from gazetteer.model.below import FixtureKind
from gazetteer.packs.dungeons import PLACINGS, STYLES
from gazetteer.packs.loading import load_content

SIZES = (6, 7, 9, 12, 15, 25, 26, 54)


@cache
def dungeons():
    made = []
    for name, style in load_content()[STYLES].items():
        for seed, rooms in enumerate(SIZES * 2):
            dice, sizes = Dice(name, seed), floor_sizes(rooms)
            bare = lay_out(dice, [style] * len(sizes), sizes)
            assert len(bare.rooms) == rooms
            made.append(hang_doors(dice, bare, [style] * len(sizes), goal_of(bare)))
    return made


def walked(dungeon, secrets):
    """The rooms that a party reaches from the main entrance, picking up keys as it goes."""
    reached = {dungeon.entrances[0].room}
    while (
        more := {
            out.to
            for room in reached
            for out in dungeon.exits(room)
            if out.to and (secrets or out.kind != "secret") and (out.kind != "locked" or out.key in reached)
        }
        - reached
    ):
        reached |= more
    return reached


def test_every_room_can_be_reached_with_keys_in_a_workable_order():
    for dungeon in dungeons():
        assert walked(dungeon, secrets=True) == {room.number for room in dungeon.rooms}


def test_the_goal_and_most_rooms_need_no_secret_door():
    for dungeon in dungeons():
        plain = walked(dungeon, secrets=False)
        assert goal_of(dungeon) in plain
        assert len(plain) >= 0.8 * len(dungeon.rooms)
        assert dungeon.room(goal_of(dungeon)).floor == len(dungeon.floors)


def test_rock_stands_between_rooms_and_corridors_but_for_their_doorways():
    for dungeon in dungeons():
        parts = [(room.floor, {room.number}, room.squares) for room in dungeon.rooms]
        parts += [(dungeon.room(d.between[0]).floor, set(d.between), d.walk.squares[1:-1]) for d in dungeon.doors]
        parts += [(dungeon.room(e.room).floor, {e.room}, e.walk.squares[1:]) for e in dungeon.entrances]
        owner = {(floor, *square): n for n, (floor, _, squares) in enumerate(parts) for square in squares}
        assert len(owner) == sum(len(squares) for _, _, squares in parts)
        for (floor, x, y), n in owner.items():
            for other in {owner.get((floor, x + dx, y + dy), n) for dx in (-1, 0, 1) for dy in (-1, 0, 1)} - {n}:
                room, corridor = sorted((n, other))
                assert room < len(dungeon.rooms) <= corridor
                assert room + 1 in parts[corridor][1]


def test_each_door_joins_its_rooms_and_stairs_meet():
    for dungeon in dungeons():
        for door in dungeon.doors:
            first, second = map(dungeon.room, door.between)
            assert door.walk.squares[0] in first.squares
            assert door.walk.squares[-1] in second.squares
            if door.kind in ("stairs", "shaft"):
                assert not door.walk.steps
                assert first.floor < second.floor
            else:
                assert first.floor == second.floor
        assert all(e.walk.squares[0] in dungeon.room(e.room).squares for e in dungeon.entrances)


def test_every_floor_has_a_loop_and_fifteen_rooms_have_two_ways_in():
    for dungeon in dungeons():
        assert len(dungeon.entrances) >= 1 + (len(dungeon.rooms) >= 15)
        for floor in dungeon.floors:
            rooms = {room.number for room in dungeon.rooms if room.floor == floor.number}
            assert sum(rooms.issuperset(door.between) for door in dungeon.doors) >= len(rooms)


def test_doors_and_shapes_are_of_every_kind():
    kinds = Counter(door.kind for dungeon in dungeons() for door in dungeon.doors)
    assert kinds.keys() == {"open", "door", "stuck", "locked", "bars", "secret", "stairs", "shaft"}
    assert len({room.shape for dungeon in dungeons() for room in dungeon.rooms}) == 5


def test_furniture_stands_in_its_room_and_clear_of_the_rest():
    placings, dice = load_content()[PLACINGS], Dice("furniture")
    assert placings.keys() == set(get_args(FixtureKind))
    for dungeon in dungeons()[::3]:
        for bare in dungeon.rooms:
            kinds = dice.shuffled(placings)[:3]
            room = furnish(dice, bare, dungeon.exits(bare.number), kinds, placings)
            squares = [square for fixture in room.fixtures for square in fixture.at.squares]
            assert {fixture.kind for fixture in room.fixtures} == set(kinds)
            assert len(set(squares)) == len(squares)
            assert set(squares) <= set(room.squares)


@pytest.mark.parametrize("seed", range(5))
def test_rooms_can_be_joined_exactly_as_given(seed):
    exits = [(2, 3), (1, 3, 4), (1, 2, 4, 5), (2, 3, 6), (3, 7), (4,), (5, 8), (7,)]
    dungeon = lay_out_joined(Dice(seed), load_content()[STYLES]["domestic"], exits)
    assert [tuple(sorted(out.to for out in dungeon.exits(n) if out.to)) for n in range(1, 9)] == exits
