"""A profile's attacks, which read like '2 claws 1d4 + bite 1d8 or thrown rock 2d6 at 60'.

`+` joins attacks that are made in one round, and `or` parts the choices. `at` gives a range in feet.
"""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from gazetteer.model.perils import DICE

_ATTACK = re.compile(rf"(?:([2-9]) )?(\D+) ({DICE})(?: at (\d{{1,4}}))?")
_DICE = re.compile(r"(\d+)d(\d+)(?:x(\d+))?(?:\+(\d+))?")
_PLAIN_DICE = (
    "1d2", "1d3", "1d4", "1d6", "1d8", "1d10", "2d6", "2d8", "3d6", "3d8", "4d8", "6d6", "6d8", "8d8",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Attack:
    name: str
    dice: str
    times: int = 1
    feet: int = 0


@cache
def read_attacks(text: str) -> tuple[tuple[Attack, ...], ...]:
    """Each choice, with its attacks. Raises ValueError for a part that cannot be read."""
    return tuple(tuple(map(_attack, choice.split(" + "))) for choice in text.split(" or "))


def _attack(text: str) -> Attack:
    if (match := _ATTACK.fullmatch(text.strip())) is None:
        raise ValueError(f"Cannot read the attack '{text}'. Write them as '2 claws 1d4 + bite 1d8 or bow 1d6 at 150'.")
    return Attack(match[2], match[3], int(match[1] or 1), int(match[4] or 0))


@lru_cache(maxsize=1024)
def average(dice: str) -> float:
    """The mean of dice such as '2d6+1', or of a bare number. Anything else counts as 1."""
    if match := _DICE.fullmatch(dice):
        count, sides, times, plus = match.groups()
        return int(count) * (int(sides) + 1) / 2 * int(times or 1) + int(plus or 0)
    return float(dice) if dice.isdecimal() else 1


def damage_a_round(attacks: tuple[Attack, ...]) -> float:
    """If every attack hits."""
    return sum(attack.times * average(attack.dice) for attack in attacks)


def plain_dice(mean: float) -> str:
    """The dice without a bonus that come nearest to this mean."""
    return min(_PLAIN_DICE, key=lambda dice: abs(average(dice) - mean))


def scaled(attacks: str, ratio: float) -> str:
    """The same attacks with their damage multiplied."""
    return attacks if ratio == 1 else re.sub(DICE, lambda dice: plain_dice(average(dice[0]) * ratio), attacks)
