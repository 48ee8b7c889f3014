"""How a group gets from its chief's room to its other rooms, its water and the open air."""

from collections.abc import Collection
from itertools import pairwise, product

from gazetteer.generate.dungeon.keying import Keying
from gazetteer.generate.dungeon.routes import neighbours, shortest_path
from gazetteer.model.text import Text

_DOORS_AVOIDED = (("locked", "secret"), ("secret",), ())


class DailyRoutes:
    """The chief is in the first of the `rooms`. A group with no `water` needs none. `walked` are the rooms crossed."""

    def __init__(self, keying: Keying, rooms: list[int], water: int | None, *, stays_in: bool) -> None:
        self._keying, self._seat, self._water, self._stays_in = keying, rooms[0], water, stays_in
        others = (draft for draft in keying.drafts.values() if draft.number not in rooms)
        self._hostile = {draft.number for draft in others if any(not foe.peaceful for foe in draft.foes)}
        self._way_out = self._easiest([entrance.room for entrance in keying.dungeon.entrances])
        self._paths = [self._easiest([end]) for end in (*rooms, *filter(None, [water]))]
        self._paths += [] if stays_in else [self._way_out]
        self.walked = {number for path in self._paths for number in path}

    def told(self) -> Text:
        """Each lock, secret door and enemy on the way is explained."""
        keying, steps = self._keying, {frozenset(step) for path in self._paths for step in pairwise(path)}
        drink = keying.words("drinks", room=self._water) if self._water else keying.words("needs_no_water")
        told = [keying.say("stays_in" if self._stays_in else "goes_out", drink=drink, room=self._way_out[-1])]
        passed = [door for door in keying.dungeon.doors if frozenset(door.between) in steps]
        for kind in ("locked", "secret"):
            pairs = (door.between for door in passed if door.kind == kind)
            if doors := [keying.words(f"{kind}_between", a=a, b=b) for a, b in pairs]:
                told.append(keying.say(f"passes_{kind}", doors=keying.words("and_also").join(doors)))
        if dared := self.walked & self._hostile:
            told.append(keying.say("passes_foes", rooms=keying.rooms_named(dared)))
        return " ".join(told)

    def _easiest(self, ends: Collection[int]) -> list[int]:
        """They would rather use a lock or a secret door than pass an enemy."""

        def path(rooms_avoided: Collection[int], doors_avoided: Collection[str]) -> list[int]:
            doors = (door for door in self._keying.dungeon.doors if door.kind not in doors_avoided)
            pairs = (door.between for door in doors if not any(number in rooms_avoided for number in door.between))
            return shortest_path(neighbours(pairs), self._seat, ends)

        return next(filter(None, (path(*avoided) for avoided in product((self._hostile, ()), _DOORS_AVOIDED))))
