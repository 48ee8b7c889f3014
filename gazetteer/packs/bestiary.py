"""A foe's profile, and the party level that foes suit."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from gazetteer.errors import suggest
from gazetteer.model.attacks import damage_a_round, plain_dice, read_attacks, scaled
from gazetteer.model.creatures import TOP_LEVEL, Ability, Creature, Foe, Variation
from gazetteer.model.dungeon import Dungeon
from gazetteer.model.perils import peril_faults
from gazetteer.packs.content import Content
from gazetteer.packs.creatures import CREATURES, STRENGTH, VARIATIONS, Strength

_LEVEL_OF_THREAT = {1: 0.5, 2: 1, 3: 3, 4: 6, 5: 9}


def profile(content: Content, foe: Foe) -> Creature:
    """The foe's creature, with its variations and its own power."""
    creature = content[CREATURES][foe.creature]
    if not (creature.level and creature.attacks):
        creature = _plain(creature)
    for key in foe.but:
        creature = _varied(creature, content[VARIATIONS][key])
    return replace(creature, powers=(*creature.powers, Ability("", foe.power))) if foe.power else creature


def threat_of(creature: Creature) -> int:
    """From 1 (a nuisance) to 5 (run)."""
    return creature.threat or sum(creature.level >= level for level in _LEVEL_OF_THREAT.values())


def _plain(creature: Creature) -> Creature:
    level = creature.level or _LEVEL_OF_THREAT[creature.threat]
    return replace(creature, level=level, attacks=creature.attacks or f"attack {plain_dice(2 + 1.2 * level)}")


def _varied(creature: Creature, change: Variation) -> Creature:
    """Damage grows with the square root of the level. A power replaces one of the same name."""
    level = min(30, max(0.5, int(creature.level * change.scale + change.levels)))
    attacks = scaled(creature.attacks, math.sqrt(level / creature.level))
    return replace(
        creature,
        level=level,
        attacks=f"{attacks} or {change.attacks}" if change.attacks else attacks,
        kind=change.kind or creature.kind,
        size=change.size or creature.size,
        mind=change.mind or creature.mind,
        armour=change.armour or creature.armour,
        speed=change.speed or creature.speed,
        morale=change.morale or creature.morale,
        moves=tuple(dict.fromkeys(creature.moves + change.moves)),
        powers=tuple({power.name or power: power for power in creature.powers + change.powers}.values()),
    )


def _strength(rules: Strength, creature: Creature) -> float:
    """The geometric mean of how long it lasts and how hard it hits. A soldier in mail with a spear has about 1."""
    lasts = creature.level * rules.armour[creature.armour] * (1 + rules.morale * (creature.morale - 8))
    hits = max(map(damage_a_round, read_attacks(creature.attacks))) / 4 * (1 + rules.skill * (creature.level - 1))
    return math.sqrt(max(lasts * hits, rules.least * creature.level)) * (1 + rules.power * creature.major_powers)


@lru_cache(maxsize=4096)
def _strength_and_level(content: Content, creature: str, but: tuple[str, ...], power: str) -> tuple[float, float]:
    """Of one foe. Each major power counts as a level more."""
    found = profile(content, Foe(creature, but=but, power=power))
    return _strength(content[STRENGTH], found), found.level + found.major_powers


def party_level(content: Content, foes: Iterable[Foe]) -> int:
    """The level at which four characters usually survive a fight with all these foes, or 0 if all are peaceful.

    A crowd weakens as its members fall and a lone foe does not, so each one's strength counts once more, squared.
    """
    together = squares = highest = 0.0
    for foe in foes:
        if not foe.peaceful:
            strength, level = _strength_and_level(content, foe.creature, foe.but, foe.power)
            together += strength * foe.number
            squares += strength**2 * foe.number
            highest = max(highest, level)
    if not highest:
        return 0
    rules = content[STRENGTH]
    for_all = bisect_left(rules.parties, math.sqrt(together**2 + squares)) + 1
    return min(TOP_LEVEL, max(for_all, math.ceil(highest * rules.per_level - 1)))


def dungeon_danger(content: Content, dungeon: Dungeon) -> int:
    """The party level that its deepest floor or its worst room suits."""
    return max(*(floor.level for floor in dungeon.floors), *(party_level(content, r.foes) for r in dungeon.rooms))


def number_to_suit(content: Content, foe: Foe, level: int) -> int:
    """The most of this foe that suit a party of that level, up to 30. It is 0 if even one is too much."""

    def level_of(number: int) -> int:
        return party_level(content, [Foe(foe.creature, number, but=foe.but, power=foe.power)])

    return bisect_right(range(1, 31), level, key=level_of)


def foe_faults(content: Content, foe: Foe) -> Iterator[str]:
    """For the check of any table whose rows name foes."""
    if foe.creature not in content[CREATURES]:
        yield f"Unknown creature '{foe.creature}'.{suggest(foe.creature, content[CREATURES])}"
    unknown = (key for key in foe.but if key not in content[VARIATIONS])
    yield from (f"Unknown variation '{key}'.{suggest(key, content[VARIATIONS])}" for key in unknown)
    yield from peril_faults(foe.power)
