"""What ties the rooms together: ways in, keys, secret doors, clues to the secret, and a lead to another hex."""

import re
from dataclasses import replace
from itertools import cycle, islice
from math import atan2, degrees, hypot

from gazetteer.generate.dungeon.doors import in_plain_reach
from gazetteer.generate.dungeon.keying import Draft, Keying
from gazetteer.model.below import Below
from gazetteer.model.dungeon import Door, Entrance
from gazetteer.model.grid import compass
from gazetteer.model.squares import FEET
from gazetteer.model.text import Passage, Text, ref
from gazetteer.packs import dungeon_rows as tables
from gazetteer.packs.bestiary import party_level

_DEPTH = re.compile(r"\b(?:feet|fathoms|yards)\b")
_CLUES = 3
_ROOMS_TO_A_CLUE = 10
_DESCRIBED = {"secret": tables.SECRET_DOORS, "shaft": tables.SHAFTS}


def open_entrance(keying: Keying, entrance: Entrance, below: Below | None) -> Entrance:
    """The main one is where the entry says, and any other is placed from that."""
    draft = keying.drafts[entrance.room]
    if entrance.room == 1 and below and below.way_in:
        draft.tell("entrance", _with_depth(keying, below.way_in) if below.way == "shaft" else below.way_in)
        return replace(entrance, kind=below.way)

    def suits(row: tables.PieceRow) -> bool:
        return party_level(keying.content, (*draft.foes, *row.foes)) <= draft.level + 1

    way = keying.filled(keying.pick(tables.ENTRANCES, draft.facts, usable=suits) or tables.ENTRANCES.row.blank())
    draft.foes += way.row.foes
    text = way.say(way.row.text)
    if entrance.room != 1:
        main = keying.dungeon.entrances[0].walk.squares[-1]
        text += " " + keying.say(
            "other_way_in", way=_bearing(keying, complex(*main), complex(*entrance.walk.squares[-1]))
        )
    draft.tell("entrance", text)
    return replace(entrance, kind=way.row.way)


def _with_depth(keying: Keying, text: Text) -> Text:
    """A shaft's depth is rolled if its words give none."""
    if _DEPTH.search(text):
        return text
    return f"{text} {keying.say('depth', feet=keying.dice.between(2, 4) * FEET)}"


def describe_door(keying: Keying, door: Door) -> Door:
    """A lock gets a look and a key to match, a secret door a way to find it, and a shaft a way to climb it."""
    first, second = (keying.drafts[number] for number in door.between)
    if table := _DESCRIBED.get(door.kind):
        return replace(door, text=keying.say("door", text=keying.phrase(table, first.facts)))
    if door.key is None:
        return door
    lock = keying.row(tables.LOCKS, first.facts)
    key = keying.words("key", key=lock.say(lock.row.key), a=first.number, b=second.number)
    keying.hide(keying.drafts[door.key], "key", key)
    return replace(door, text=keying.say("door", text=lock.say(lock.row.lock)))


def _search_order(keying: Keying, goal: int) -> list[Draft]:
    """The rooms that need no secret door: first those with an unused hiding place, and of those the quiet ones."""
    drafts = (keying.drafts[number] for number in sorted(in_plain_reach(keying.dungeon.doors) - {goal}))
    return sorted(keying.dice.shuffled(drafts), key=lambda draft: (not draft.cache, draft.role != "quiet"))


def leave_clues(keying: Keying, goal: int, given: tuple[Text, ...]) -> None:
    """The entry's own clues hint at what the secret is. At least one more tells where it lies."""
    room = keying.words("named_room", name=keying.drafts[goal].name, number=goal)
    wanted = max(_CLUES, len(given) + 1, len(keying.drafts) // _ROOMS_TO_A_CLUE)
    drafts = list(islice(cycle(_search_order(keying, goal)), wanted))
    hinting, pointing = drafts[: len(given)], drafts[len(given) :]
    for draft, clue in zip(hinting, given, strict=True):
        keying.hide(draft, "clue", clue)
    for draft in pointing:
        keying.hide(draft, "clue", keying.phrase(tables.CLUES, draft.facts, room=room, way=_way(keying, draft, goal)))
    told = [keying.say("secret", room=room)]
    for key, some in (("hints", hinting), ("pointers", pointing)):
        told += [keying.say(key, rooms=keying.rooms_named({draft.number for draft in some}))] if some else []
    keying.about.append(Passage("secret", "secret", " ".join(told)))


def _way(keying: Keying, draft: Draft, goal: int) -> Text:
    """Where the goal lies from this room, such as '90 feet to the north-west' or 'on floor 3'."""
    here, there = draft.room, keying.dungeon.room(goal)
    if here.floor != there.floor:
        return keying.words("on_floor", floor=there.floor)
    return _bearing(keying, *(complex(at.x + at.width / 2, at.y + at.height / 2) for at in (here.at, there.at)))


def _bearing(keying: Keying, start: complex, end: complex) -> Text:
    """The points are in squares."""
    east, north = end.real - start.real, start.imag - end.imag
    return keying.words("away", feet=round(hypot(east, north)) * FEET, point=compass(degrees(atan2(east, north))))


def leave_lead(keying: Keying, goal: int) -> None:
    """Something that points to another hex, whose entry knows of it."""
    builder, draft = keying.builder, _search_order(keying, goal)[0]
    lead = builder.row(tables.LEADS, facts=draft.facts, linked=True)
    if lead.there:
        lead.slots |= keying.names_for(lead.row)
        link = lead.passage("secret", "link", lead.row.secret)
        keying.hide(draft, "lead", link.text)
        told = draft.passages[-1]
        draft.passages[-1] = replace(link, layer=told.layer, topic=told.topic, text=told.text)
        pointer = keying.say("lead", room=draft.number, there=lead.say("{there}"))
        keying.about.append(replace(link, topic="lead", text=pointer, echo=""))


def leave_hook(keying: Keying, goal: int) -> None:
    """An errand for the party, and the thing that it is about, in the further half of the dungeon."""
    drafts = _search_order(keying, goal)
    draft = next((draft for draft in drafts if "outer" not in draft.facts), drafts[0])
    hook = keying.row(tables.HOOKS, draft.facts)
    if "name" in hook.slots and (home := keying.builder.context.survey.region.home):
        hook.slots["name"] = keying.words("of_home", name=hook.slots["name"], home=ref(home))
    if hook.row.text:
        keying.hide(draft, "hook", hook.say(hook.row.thing))
        keying.about.append(
            Passage("secret", "hook", keying.say("see_room", text=hook.say(hook.row.text), room=draft.number))
        )


def leave_relics(keying: Keying) -> None:
    """Every quiet room tells something."""
    for draft in keying.drafts.values():
        if draft.cache and draft.role in ("quiet", "entrance"):
            keying.hide(draft, "find", keying.phrase(tables.RELICS, draft.facts), "hidden")
