"""Each floor's table of wanderers: its groups' members on errands, and strays."""

from gazetteer.generate.dungeon.dwellers import Group, nature_of
from gazetteer.generate.dungeon.keying import Keying
from gazetteer.model.creatures import Creature, Foe
from gazetteer.model.dungeon import Wandering
from gazetteer.model.text import Text, literal
from gazetteer.packs import dungeon_rows as tables
from gazetteer.packs.bestiary import number_to_suit
from gazetteer.packs.creatures import CREATURES

_ROOMS_FOR_A_D6 = 15
_STRAYS = ("beast", "vermin", "ooze", "monster")
_UNTHINKING = ("none", "animal")


def wanderers(keying: Keying, floor: int, groups: list[Group], creatures: tuple[str, ...]) -> tuple[Wandering, ...]:
    """Half the table is the floor's groups, and the rest are strays."""
    drafts, dice = keying.on_floor(floor), keying.dice
    sides = 6 if len(drafts) >= _ROOMS_FOR_A_D6 else 4
    here = [group for group in groups if group.floor == floor]

    def errand(*facts: str) -> Text:
        room = keying.words("room", number=dice.pick(drafts).number)
        return keying.phrase(tables.ERRANDS, drafts[0].facts | {*facts}, room=room)

    rows = []
    for group in (here * sides)[: sides // 2]:
        text = keying.say("errand", who=group.label, errand=errand(*group.facts))
        rows.append(Wandering(text, (group.members(dice.between(1, group.most * 2 // 3)),)))
    for foe in _strays(keying, drafts[0].level, creatures)[: sides - len(rows)]:
        creature = keying.content[CREATURES][foe.creature]
        who = f"**{literal(creature.called(foe.number == 1))}**"
        rows.append(Wandering(keying.say("errand", who=who, errand=errand(_stray_nature(creature))), (foe,)))
    return tuple(rows)


def _stray_nature(creature: Creature) -> str:
    """The fact that its errands ask for."""
    if creature.kind == "ooze":
        return "ooze"
    if creature.kind in ("person", "folk", "giant", "undead", "construct"):
        return nature_of(creature)
    return "animal" if creature.kind in _STRAYS and creature.mind in _UNTHINKING else "uncanny"


def _strays(keying: Keying, level: int, creatures: tuple[str, ...]) -> list[Foe]:
    """Creatures of the underground that suit this level, in numbers that do. Two of the `creatures` come first."""
    content, foes = keying.content, list[Foe]()
    roaming = (
        key
        for key, creature in content[CREATURES].items()
        if "underground" in creature.lives and creature.kind in _STRAYS and creature.mind in _UNTHINKING
        if content.climate in creature.climates and level / 3 <= creature.level <= level + 2
    )
    for key in dict.fromkeys((*keying.dice.shuffled(creatures)[:2], *keying.dice.shuffled(roaming))):
        creature = content[CREATURES][key]
        walks = creature.speed != "still" and ("swims" not in creature.moves or key in creatures)
        if walks and len(foes) < 6 and (most := number_to_suit(content, Foe(key), level)):
            foes.append(Foe(key, keying.dice.between((most + 1) // 2, most)))
    return foes
