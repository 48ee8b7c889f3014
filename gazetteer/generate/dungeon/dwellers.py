"""Who lives in a dungeon now: its groups, and their quarrels."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from gazetteer.generate.dungeon.daily_routes import DailyRoutes
from gazetteer.generate.dungeon.doors import in_plain_reach
from gazetteer.generate.dungeon.keying import Draft, Keying, capital, worth_named
from gazetteer.generate.dungeon.layout import ROOMS_FOR_TWO_WAYS_IN
from gazetteer.generate.dungeon.rooms import add_mark, give_use
from gazetteer.generate.dungeon.routes import distances
from gazetteer.generate.prose.builder import FilledRow
from gazetteer.model.creatures import Creature, Foe
from gazetteer.model.text import Passage, Text, fit_name
from gazetteer.packs import dungeon_rows as tables
from gazetteer.packs.bestiary import number_to_suit, party_level, profile
from gazetteer.packs.words import WORDS

_FEWEST, _MOST = 2, 12
"""How many of a group's members must make a fair fight, for the group to suit a floor."""


@dataclass
class Group:
    """`most` is how many of its members make a fair fight. Its chief is in the first of its `rooms`.

    `label` is what its members are called in the key, with the group's name if the dungeon has other groups.
    """

    told: FilledRow[tables.GroupRow]
    most: int
    nature: str
    label: Text
    rooms: list[Draft]

    @property
    def floor(self) -> int:
        return self.rooms[0].room.floor

    @property
    def facts(self) -> frozenset[str]:
        """What the rows that tell of its members may ask."""
        row = self.told.row
        return frozenset({self.nature, *["bodiless"] * row.bodiless, *["stays-in"] * row.stays_in})

    @property
    def drinks(self) -> bool:
        return self.nature == "talking"

    @property
    def name(self) -> Text:
        return _name(self.told.row)

    def members(self, number: int) -> Foe:
        return _members(self.told.row, number)


def nature_of(creature: Creature) -> str:
    """The fact that rows ask of someone who is no beast."""
    return "dead" if creature.kind in ("undead", "construct") else "talking"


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
    nature, one_of_several = nature_of(profile(content, row.foes[0])), len(keying.drafts) >= ROOMS_FOR_TWO_WAYS_IN
    label = keying.words("members_of" if one_of_several else "members", members=row.members, group=_name(row))
    told = keying.filled(replace(row, creature=_chief(row).creature))
    group = Group(told, number_to_suit(content, row.foes[0], seat.level), nature, label, [seat])
    chief, fewer_and_fewer = _chief(row), map(group.members, range(group.most * 2 // 3, 0, -1))
    guards = next(guards for guards in fewer_and_fewer if beatable(chief, guards))
    give_use(keying, seat)
    seat.role, seat.foes = "lair", (chief, guards)
    seat.seen.append(group.told.say(row.trace))
    seat.tell("foes", group.told.say(row.chief) + " " + _doing(keying, group, guards, group.told.say(row.doing)))
    keying.add_hoard(seat, "cache")
    return group


def _name(row: tables.GroupRow) -> Text:
    """As it reads inside a sentence."""
    return fit_name(row.name, "of ")


def _chief(row: tables.GroupRow) -> Foe:
    chief = row.foes[1] if len(row.foes) > 1 else replace(row.foes[0], but=(*row.foes[0].but, "leader"))
    return replace(chief, number=1, name=capital(row.who))


def add_band(keying: Keying, draft: Draft, group: Group) -> None:
    """Some of a group's members, busy with something."""
    give_use(keying, draft)
    band = group.members(keying.dice.between(group.most // 2, group.most))
    draft.role, draft.foes, draft.facts = "lair", (band,), draft.facts | group.facts
    add_mark(keying, draft, tables.TRACES, group.nature)
    draft.tell("foes", _doing(keying, group, band, keying.phrase(tables.DOINGS, draft.facts, thing=draft.thing)))
    if keying.dice.chance(3):
        keying.add_hoard(draft, "pocket")
    group.rooms.append(draft)


def _doing(keying: Keying, group: Group, band: Foe, doing: Text) -> Text:
    number = keying.content[WORDS]["numbers"].get(str(band.number), band.number)
    return keying.say("band", number=number, who=group.label, doing=doing)


def describe(keying: Keying, group: Group, water: int) -> None:
    """What the group wants, and how it lives."""
    told, (seat, *others) = group.told, (draft.number for draft in group.rooms)
    routes = DailyRoutes(keying, [seat, *others], water if group.drinks else None, stays_in=told.row.stays_in)
    want = told.say(told.row.want)
    if told.row.sought:
        draft = _place_sought(keying, group, routes.walked)
        want = keying.words("want_in", want=want, room=draft.number)
    text = keying.say(
        "group",
        name=told.row.name,
        members=told.row.members,
        chief=told.say("{person}"),
        who=told.row.who,
        seat=seat,
        others=keying.words("also_in", rooms=keying.rooms_named(others)) if others else "",
        want=want,
        offer=told.say(told.row.offer),
        meeting=told.say(told.row.meeting),
        living=routes.told(),
    )
    keying.about.append(Passage("secret", "group", text))


def _place_sought(keying: Keying, group: Group, walked: set[int]) -> Draft:
    """What they want lies off their daily routes: past a secret door, by a danger, or else far from their chief."""
    far, plain = distances(keying.joined, group.rooms[0].number), in_plain_reach(keying.dungeon.doors)

    def rank(draft: Draft) -> tuple[bool, bool, bool, int]:
        number = draft.number
        return number not in walked, number not in plain, draft.role in ("hazard", "lair"), far[number]

    draft = max(keying.on_floor(group.floor), key=rank)
    sought = group.told.say(group.told.row.sought)
    draft.tell("sought", keying.at_level(sought, draft.level))
    draft.gp += worth_named(sought)
    return draft


def set_at_odds(keying: Keying, first: Group, second: Group) -> None:
    """What they quarrel over is with the first group's chief."""
    seat, both_drink = first.rooms[0], first.drinks and second.drinks
    quarrel = keying.row(
        tables.QUARRELS, seat.facts | {"talking" if both_drink else "dead"}, a=first.name, b=second.name
    )
    seat.tell("find", quarrel.say(quarrel.row.prize))
    text = keying.say("see_room", text=quarrel.say(quarrel.row.text), room=seat.number)
    truce = keying.say("truce") if both_drink and first.floor == second.floor else ""
    keying.about.append(Passage("secret", "odds", f"{text} {truce}".strip()))
