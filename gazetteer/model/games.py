"""A game's rules for turning a profile into its own figures and words. docs/pack-games.md explains each field."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from gazetteer.model.creatures import Ability, Written
from gazetteer.model.text import Text

Value = int | str | tuple[int | str, ...]
Ground = Literal["open", "cover", "underground"]


@dataclass(frozen=True, slots=True)
class Figure:
    """One figure, from the profile's traits and the figures before it.

    It is `text` with its slots filled, or else the value of `by`, looked up in the `table` if there is one. A number
    is then multiplied by `times`, has each of `plus` added, is rounded down, and is held between `least` and `most`.
    """

    by: str = ""
    table: dict[str, Written] = field(default_factory=dict)
    times: str = ""
    plus: tuple[str, ...] = ()
    least: int | None = None
    most: int | None = None
    text: str = ""


@dataclass(frozen=True, slots=True)
class AttackRules:
    """`each` words one attack. With `together`, the attacks of one round are worded as one, with their two best dice.

    Damage is as the profile has it, or looked up in `dice` by its mean, or a share of the figure named by `a_round`.
    """

    each: str = "{times}{name} ({damage}{range})"
    range: str = ", {feet} ft"
    together: str = ""
    dice: dict[str, str] = field(default_factory=dict)
    a_round: str = ""


@dataclass(frozen=True, slots=True)
class PerilRules:
    """`saves` words each kind of save, with `{target}` for how hard it is: `usual` or `hard`.

    The dice of a trap and of a creature's power are looked up by their mean, if there is a table for them.
    """

    saves: dict[str, str] = field(default_factory=dict)
    usual: str = ""
    hard: str = ""
    of_powers: str = ""
    damage: str = "{dice} damage"
    trap_damage: str = ""
    trap_dice: dict[str, str] = field(default_factory=dict)
    power_dice: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class MeetingRules:
    """What the wiki rolls when foes are met. Each side is surprised on `surprise` in 6; `surprise_rule` is only shown.

    A `distance` is words with dice in them, and `surprised` stands in for it if either side is. Each row of
    `reactions` has the highest roll of the `reaction` dice that gives it.
    """

    surprise: Annotated[int, Field(ge=0, le=6)] = 0
    surprise_rule: str = ""
    distance: dict[Ground, str] = field(default_factory=dict)
    surprised: dict[Ground, str] = field(default_factory=dict)
    reaction: Annotated[str, Field(pattern=r"^[1-9]\d?d[1-9]\d{0,2}$")] = "2d6"
    reactions: dict[int, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Game:
    """`line` stands beside a foe, and `block` in the bestiary. `phrases` are replaced in the rules of powers.

    `hit_points` names the figure that the wiki ticks off. The default is `hp` or, without one, the foe's level.
    """

    name: str = ""
    figures: dict[str, Figure] = field(default_factory=dict)
    line: str = ""
    block: dict[str, str] = field(default_factory=dict)
    attacks: AttackRules = AttackRules()
    perils: PerilRules = PerilRules()
    phrases: dict[str, str] = field(default_factory=dict)
    rules: str = ""
    meeting: MeetingRules | None = None
    hit_points: str = ""
    credit: str = ""


@dataclass(frozen=True, slots=True)
class Stats:
    """One profile in one game. `creature` is the entry of the bestiary that it is, or is a variation of."""

    creature: str
    name: str
    level: float
    figures: dict[str, Value]
    line: Text
    block: dict[str, Text]
    powers: tuple[Ability, ...]
    hit_points: int
