"""Who lives in a dungeon now: its groups, their quarrels, and each floor's wanderers."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from gazetteer.generate.dungeon.keying import Draft, Keying, capital
from gazetteer.generate.dungeon.rooms import add_mark, give_use
from gazetteer.generate.dungeon.routes import distances
from gazetteer.generate.prose.builder import FilledRow
from gazetteer.model.creatures import Foe
from gazetteer.model.dungeon import Wandering
from gazetteer.model.text import Passage, Text, fit_name, ref
from gazetteer.packs import dungeon_rows as tables
from gazetteer.packs.bestiary import number_to_suit, party_level, profile
from gazetteer.packs.creatures import CREATURES
from gazetteer.packs.words import WORDS

_FEWEST, _MOST = 2, 12
"""How many of a group's members must make a fair fight, for the group to suit a floor."""
_ROOMS_FOR_A_D6 = 15
_STRAYS = ("beast", "vermin", "ooze", "monster")


@dataclass
class Group:
    """`most` is how many of its members make a fair fight. Its chief is in the first of its `rooms`."""

    told: FilledRow[tables.GroupRow]
    most: int
    nature: str
    rooms: list[Draft] = field(default_factory=list)

    @property
    def name(self) -> Text:
        """As it reads inside a sentence."""
        return fit_name(self.told.row.name, "of ")

    def members(self, number: int) -> Foe:
        return _members(self.told.row, number)


def _members(row: tables.GroupRow, number: int) -> Foe:
    return replace(row.foes[0], number=max(number, _FEWEST), name=capital(row.members))


def settle(keying: Keying, seat: Draft, creatures: tuple[str, ...], others: Iterable[Group]) -> Group | None:
    """A group that suits the floor and is none of the `others`, with its chief in this room.

    One of the `creatures` comes first, unless the region has that group already.
    """
    content, taken = keying.content, {group.told.row.name for group in others}

    def beatable(*foes: Foe) -> bool:
        return party_level(content, foes) <= min(seat.level + 1, keying.most)

    def suits(row: tables.GroupRow) -> bool:
        if row.name in taken or not _FEWEST <= number_to_suit(content, row.foes[0], seat.level) <= _MOST:
            return False
        return beatable(_chief(row), replace(row.foes[0], number=_FEWEST))

    def is_wanted(row: tables.GroupRow) -> bool:
        return row.foes[0].creature in creatures and keying.is_new(row) and suits(row)

    row = keying.pick(tables.GROUPS, seat.facts, usable=is_wanted) if creatures else None
    if not (row := row or keying.pick(tables.GROUPS, seat.facts, usable=suits)):
        return None
    nature = "dead" if profile(content, row.foes[0]).kind in ("undead", "construct") else "talking"
    told = keying.filled(replace(row, creature=_chief(row).creature))
    group = Group(told, number_to_suit(content, row.foes[0], seat.level), nature, [seat])
    chief, fewer_and_fewer = _chief(row), map(group.members, range(group.most * 2 // 3, 0, -1))
    guards = next(guards for guards in fewer_and_fewer if beatable(chief, guards))
    give_use(keying, seat)
    seat.role, seat.foes = "lair", (chief, guards)
    seat.seen.append(group.told.say(row.trace))
    seat.tell("foes", group.told.say(row.chief) + " " + _doing(keying, group, guards, group.told.say(row.doing)))
    keying.add_hoard(seat, "cache")
    return group


def _chief(row: tables.GroupRow) -> Foe:
    chief = row.foes[1] if len(row.foes) > 1 else replace(row.foes[0], but=(*row.foes[0].but, "leader"))
    return replace(chief, number=1, name=capital(row.who))


def add_band(keying: Keying, draft: Draft, group: Group) -> None:
    """Some of a group's members, busy with something."""
    give_use(keying, draft)
    facts, band = draft.facts | {group.nature}, group.members(keying.dice.between(group.most // 2, group.most))
    draft.role, draft.foes = "lair", (band,)
    add_mark(keying, draft, tables.TRACES, group.nature)
    draft.tell("foes", _doing(keying, group, band, keying.phrase(tables.DOINGS, facts, thing=draft.thing)))
    if keying.dice.chance(3):
        keying.add_hoard(draft, "pocket")
    group.rooms.append(draft)


def _doing(keying: Keying, group: Group, band: Foe, doing: Text) -> Text:
    number = keying.content[WORDS]["numbers"].get(str(band.number), band.number)
    return keying.say("band", number=number, members=group.told.row.members, group=group.name, doing=doing)


def describe(keying: Keying, group: Group, water: int) -> None:
    """What the group wants, and how it lives. Its way out is the nearest entrance."""
    told, seat = group.told, group.rooms[0].number
    far = distances(keying.joined, seat)
    way_out = min((entrance.room for entrance in keying.dungeon.entrances), key=far.__getitem__)
    others = ", ".join(str(number) for number in sorted(draft.number for draft in group.rooms[1:]))
    text = keying.say(
        "group",
        name=told.row.name,
        members=told.row.members,
        chief=told.say("{person}"),
        rooms=keying.words("rooms" if others else "room", seat=seat, others=others),
        want=told.say(told.row.want),
        offer=told.say(told.row.offer),
        meeting=told.say(told.row.meeting),
        living=keying.say(f"living_{group.nature}", water=water, way_out=way_out),
    )
    keying.about.append(Passage("secret", "group", text))


def set_at_odds(keying: Keying, first: Group, second: Group) -> None:
    """What they quarrel over is with the first group's chief."""
    seat = first.rooms[0]
    quarrel = keying.row(tables.QUARRELS, seat.facts, a=first.name, b=second.name)
    seat.tell("find", quarrel.say(quarrel.row.prize))
    keying.about.append(
        Passage("secret", "odds", keying.say("odds", text=quarrel.say(quarrel.row.text), room=seat.number))
    )


def wanderers(keying: Keying, floor: int, groups: list[Group], creatures: tuple[str, ...]) -> tuple[Wandering, ...]:
    """Half the table is the floor's groups on errands, and the rest are strays."""
    drafts, dice = keying.on_floor(floor), keying.dice
    sides = 6 if len(drafts) >= _ROOMS_FOR_A_D6 else 4
    here = [group for group in groups if group.rooms[0].room.floor == floor]

    def errand(nature: str) -> Text:
        room = keying.words("room", seat=dice.pick(drafts).number)
        return keying.phrase(tables.ERRANDS, drafts[0].facts | {nature}, room=room)

    rows = []
    for group in (here * sides)[: sides // 2]:
        text = keying.say("errand", members=group.told.row.members, group=group.name, errand=errand(group.nature))
        rows.append(Wandering(text, (group.members(dice.between(1, group.most * 2 // 3)),)))
    for foe in _strays(keying, drafts[0].level, creatures)[: sides - len(rows)]:
        rows.append(
            Wandering(keying.say("stray", name=ref(f"creature:{foe.creature}"), errand=errand("animal")), (foe,))
        )
    return tuple(rows)


def _strays(keying: Keying, level: int, creatures: tuple[str, ...]) -> list[Foe]:
    """Creatures of the underground that suit this level, in numbers that do. Any of the `creatures` come first."""
    content, foes = keying.content, list[Foe]()
    roaming = (
        key
        for key, creature in content[CREATURES].items()
        if "underground" in creature.lives and creature.kind in _STRAYS and creature.mind in ("none", "animal")
        if content.climate in creature.climates
        if creature.speed != "still" and "swims" not in creature.moves and level / 3 <= creature.level <= level + 2
    )
    for key in (*creatures, *keying.dice.shuffled(roaming)):
        if len(foes) < 6 and (most := number_to_suit(content, Foe(key), level)):
            foes.append(Foe(key, keying.dice.between((most + 1) // 2, most)))
    return foes
