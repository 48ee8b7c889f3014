"""Which room gets what."""

from dataclasses import dataclass, field
from itertools import cycle

from gazetteer.generate.dungeon.doors import in_plain_reach
from gazetteer.generate.dungeon.keying import Draft, Keying
from gazetteer.generate.dungeon.layout import ROOMS_FOR_TWO_WAYS_IN
from gazetteer.generate.dungeon.routes import distances
from gazetteer.generate.dungeon.spec import Fixed
from gazetteer.packs.dungeons import RULES, Filling

_IN_A_PASSAGE = ("trap", "band")


@dataclass
class Roles:
    """By room number. `seats` are where the groups' chiefs are, and `waters` has one room for each floor."""

    fixed: dict[int, Fixed] = field(default_factory=dict)
    seats: list[int] = field(default_factory=list)
    waters: list[int] = field(default_factory=list)
    fillings: dict[int, Filling] = field(default_factory=dict)

    def has(self, number: int) -> bool:
        return number in self.fixed or number in self.seats or number in self.waters or number in self.fillings


def deal_roles(keying: Keying, goal: int, fixed: tuple[Fixed, ...]) -> Roles:
    """The rooms that the dungeon must have get first pick. A room that is left with no role is quiet."""
    roles, plain = Roles({goal: fixed[0]}), in_plain_reach(keying.dungeon.doors)
    entrances = {entrance.room for entrance in keying.dungeon.entrances}
    to_goal, from_outside = distances(keying.joined, goal), distances(keying.joined, *entrances)

    def free(floor: int) -> list[Draft]:
        drafts = keying.on_floor(floor)
        return [d for d in keying.dice.shuffled(drafts) if not roles.has(d.number) and d.number not in entrances]

    def unfit(draft: Draft) -> tuple[bool, bool]:
        return draft.room.shape == "passage", draft.number not in plain

    floors = len(keying.levels)
    for thing in fixed[1:]:
        draft = min(free(floors), key=lambda d: (unfit(d), to_goal[d.number], from_outside[d.number]))
        roles.fixed[draft.number] = thing
    for floor in range(1, floors + 1):
        two = floor == 1 and len(keying.drafts) >= ROOMS_FOR_TWO_WAYS_IN
        for _ in range(min(1 + two, len(free(floor)))):
            apart = distances(keying.joined, goal, *roles.seats)
            seat = min(free(floor), key=lambda d: (unfit(d), "cramped" in d.facts, -apart[d.number]))
            roles.seats.append(seat.number)
        roles.waters.append(min(free(floor) or keying.on_floor(floor)[:1], key=unfit).number)
        calm = sum(d.number in entrances or d.number in roles.waters for d in keying.on_floor(floor))
        _fill(keying, roles, free(floor), plain, round(len(keying.on_floor(floor)) / 3) - calm)
    return roles


def _fill(keying: Keying, roles: Roles, free: list[Draft], plain: set[int], quiet: int) -> None:
    """A room behind a secret door has a hoard. All but `quiet` of the rest take the fillings in turn."""
    roles.fillings.update({draft.number: "hoard" for draft in free if draft.number not in plain})
    free = [draft for draft in free if draft.number in plain]
    fillings = keying.content[RULES].fillings
    for filling, _ in zip(cycle(fillings), range(len(free) - max(0, quiet))):
        fitting = (draft for draft in free if filling in _IN_A_PASSAGE or draft.room.shape != "passage")
        draft = next(fitting, free[0])
        roles.fillings[draft.number] = filling if draft.room.shape != "passage" or filling == "band" else "trap"
        free.remove(draft)
