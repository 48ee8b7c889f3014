"""How a group gets from its chief's room to its other rooms, its water and the open air."""

from collections.abc import Collection
from itertools import pairwise, product

from gazetteer.generate.dungeon.keying import Keying
from gazetteer.generate.dungeon.routes import neighbours, shortest_path
from gazetteer.model.text import Text

_DOORS_AVOIDED = (("locked", "secret"), ("secret",), ())


def tell_routes(keying: Keying, rooms: list[int], water: int | None, *, stays_in: bool) -> Text:
    """The chief is in the first of its `rooms`. Each lock, secret door and enemy on the way is explained."""
    seat, drafts = rooms[0], keying.drafts.values()
    hostile = {d.number for d in drafts if d.number not in rooms and any(not foe.peaceful for foe in d.foes)}
    way_out = _easiest(keying, seat, [entrance.room for entrance in keying.dungeon.entrances], hostile)
    paths = [_easiest(keying, seat, [end], hostile) for end in (*rooms[1:], *filter(None, [water]))]
    paths += [] if stays_in else [way_out]

    drink = keying.words("drinks", room=water) if water else keying.words("needs_no_water")
    told = [keying.say("stays_in" if stays_in else "goes_out", drink=drink, room=way_out[-1])]
    steps = {frozenset(step) for path in paths for step in pairwise(path)}
    for door in keying.dungeon.doors:
        if door.kind in ("locked", "secret") and frozenset(door.between) in steps:
            told.append(keying.say(f"passes_{door.kind}", a=door.between[0], b=door.between[1]))
    if dared := {number for path in paths for number in path} & hostile:
        told.append(keying.say("passes_foes", rooms=keying.rooms_named(dared)))
    return " ".join(told)


def _easiest(keying: Keying, start: int, ends: Collection[int], hostile: set[int]) -> list[int]:
    """They would rather use a lock or a secret door than pass an enemy."""

    def path(rooms_avoided: Collection[int], doors_avoided: Collection[str]) -> list[int]:
        doors = (door for door in keying.dungeon.doors if door.kind not in doors_avoided)
        pairs = (door.between for door in doors if not any(number in rooms_avoided for number in door.between))
        return shortest_path(neighbours(pairs), start, ends)

    return next(filter(None, (path(*avoided) for avoided in product((hostile, ()), _DOORS_AVOIDED))))
