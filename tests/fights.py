"""Fights between four characters and some foes, by each game's rules and from the lines that the book prints.

The party casts no spell but one fireball, from level 5, and never shoots first or runs away, so a real party does
better. A foe's power is played as one more blow in every fourth round.
"""

import re
from dataclasses import dataclass
from operator import itemgetter
from random import Random

from gazetteer.edition.stats import GameWriter

ROUNDS = 30


@dataclass
class Fighter:
    """`armour` and `bonus` are ascending. In Cairn, `armour` is taken off damage and `strength` lies behind `hp`."""

    hp: int
    armour: int
    bonus: int
    blows: list[str]
    nerve: int = 0
    powers: int = 0
    strength: int = 0


def roll(rng, dice):
    count, sides, plus = re.fullmatch(r"(?:(\d*)d(\d+))?\+?(\d*)", dice).groups()
    return sum(rng.randint(1, int(sides)) for _ in range(int(count or 1) if sides else 0)) + int(plus or 0)


def party(rng, system, level):
    """A fighter, a cleric, a thief and a wizard, with what they could have bought by this level."""
    if system == "bx":
        armours = (15, 15, 12, 10) if level == 1 else (17 + level // 4, 17 + level // 4, 13, 11)
        bonuses = (1 + (level - 1) // 3 * 2, (level - 1) // 4 * 2, (level - 1) // 4 * 2, (level - 1) // 5 * 2)
        return [
            Fighter(max(3, roll(rng, f"{level}d{die}")), armour, bonus + level // 4, [f"{weapon}+{more + level // 4}"])
            for die, armour, bonus, weapon, more in zip(
                (8, 6, 4, 4), armours, bonuses, ("1d8", "1d6", "1d6", "1d4"), (1, 0, 0, 0), strict=True
            )
        ]
    if system == "5e":
        blows = (["1d8+5"] * (1 + level // 5), ["1d8+2"], [f"{1 + (level + 1) // 2}d6+3"], [f"{1 + level // 5}d10"])
        return [
            Fighter(die + 2 + (level - 1) * (die // 2 + 3), armour, 5 + level // 4, blow)
            for die, armour, blow in zip((10, 8, 8, 6), (18, 18, 14, 12), blows, strict=True)
        ]
    return [
        Fighter(roll(rng, "1d6"), armour, 0, [weapon], strength=roll(rng, "3d6"))
        for armour, weapon in ((2, "d8"), (1, "d8"), (1, "d6"), (0, "d6"))
    ]


def fighters(content, system, foe):
    stats = GameWriter(content, system).stats(foe, "")
    figures, powers = stats.figures, sum(not power.minor for power in stats.powers)
    attacks = re.findall(r"(?:(\d) )?[a-z’ -]+ \(([\dd+]+)[,)]", stats.block["Attacks"].split(" or ")[0])
    blows = [dice for times, dice in attacks for _ in range(int(times or 1))]
    assert blows, stats.line
    if system == "bx":
        line = (figures["hp"], figures["ascending_ac"], figures["attack_bonus"], blows, figures["morale"], powers)
    elif system == "5e":
        line = (
            figures["hp"],
            figures["ac"],
            figures["to_hit"],
            blows,
            99 if "fearless" in stats.line else figures["wis"],
            powers,
        )
    else:
        line = (figures["hp"], figures["armor"], 0, blows[0].split("+"), figures["wil"], powers, figures["str"])
    return [line] * foe.number


def holds_its_nerve(rng, system, foe):
    if system == "bx":
        return roll(rng, "2d6") <= foe.nerve
    return roll(rng, "d20") + foe.nerve >= 10 if system == "5e" else foe.nerve == 18 or roll(rng, "d20") <= foe.nerve


def strike(rng, system, attacker, targets, number, choose):
    blows = attacker.blows + attacker.blows[-1:] * (attacker.powers if number % 4 == 0 else 0)
    if system == "cairn":
        target = choose(targets)
        target.hp -= max(0, max(roll(rng, dice) for dice in blows) - target.armour)
        if target.hp < 0:
            target.strength, target.hp = target.strength + target.hp, 0
            if roll(rng, "d20") > target.strength:
                targets.remove(target)
        return
    for dice in blows:
        target = choose(targets)
        if roll(rng, "d20") + attacker.bonus >= target.armour:
            target.hp -= roll(rng, dice)
            if target.hp <= 0:
                targets.remove(target)
                if not targets:
                    return


def survivors(rng, system, level, lines):
    """How many of the four are standing when the foes are dead or fled."""
    heroes, foes = party(rng, system, level), [Fighter(*line) for line in lines]
    for foe in foes[:6] if level >= 5 else ():
        foe.hp -= roll(rng, f"{level if system == 'bx' else 8}d6") // rng.choice((1, 1, 2))
    foes = [foe for foe in foes if foe.hp > 0]
    checks = {len(foes) - 1, len(foes) // 2} if system != "5e" else {len(foes) // 2}
    for number in range(ROUNDS):
        for side, other in rng.sample([(heroes, foes), (foes, heroes)], 2):
            for attacker in list(side):
                if other:
                    strike(rng, system, attacker, other, number, itemgetter(0) if side is heroes else rng.choice)
            for due in sorted(due for due in checks if 0 < len(foes) <= due):
                checks.remove(due)
                if not holds_its_nerve(rng, system, foes[0]):
                    return len(heroes)
        if not (heroes and foes):
            break
    return len(heroes)


def chance_of_winning(content, system, level, foes, fights=40):
    rng, lines = Random(1), [line for foe in foes if not foe.peaceful for line in fighters(content, system, foe)]
    return sum(survivors(rng, system, level, lines) > 0 for _ in range(fights)) / fights
