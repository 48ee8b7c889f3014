"""Links: how many each player has, and their spending."""

from collections.abc import Sequence
from dataclasses import replace

from gazetteer.dice import Dice
from gazetteer.errors import GazetteerError
from gazetteer.model.plan import Plan, Roller
from gazetteer.model.text import Text


def roll_links(dice: Dice, size: int, name: Text, forces: Sequence[Text] = ()) -> Roller:
    """A d6 for each force or character and each point of size. A local group is one force."""
    return Roller(name, dice.d(6, size * max(1, len(forces))), tuple(forces))


def spend(plan: Plan, links: Sequence[int]) -> Plan:
    """Take so many links from each roller."""
    rollers = []
    for roller, count in zip(plan.rollers, links, strict=True):
        if not 0 <= count <= roller.left:
            raise GazetteerError(f"{roller.name} has {roller.left} links left, and cannot spend {count}.")
        rollers.append(replace(roller, spent=roller.spent + count) if count else roller)
    return replace(plan, rollers=tuple(rollers)) if any(links) else plan


def grant(plan: Plan, count: int) -> Plan:
    """Give every roller this many extra links."""
    return replace(plan, rollers=tuple(replace(roller, extra=roller.extra + count) for roller in plan.rollers))


def to_spare(plan: Plan) -> list[int]:
    """What each roller can put into features and still keep a quarter, or one, for the leftovers."""
    return [max(0, roller.left - max(1, roller.links // 4)) for roller in plan.rollers]


def share_out(dice: Dice, spare: Sequence[int], wanted: int) -> list[int]:
    """Choose for everyone: up to `wanted` links in all, more likely from those who have more."""
    left, links = list(spare), [0] * len(spare)
    for _ in range(min(wanted, sum(left))):
        who = dice.weighted(range(len(left)), left)
        left[who] -= 1
        links[who] += 1
    return links
