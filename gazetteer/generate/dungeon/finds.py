"""What ties the rooms together: ways in, keys, secret doors, clues to the secret, and a lead to another hex."""

from dataclasses import replace

from gazetteer.generate.dungeon.doors import in_plain_reach
from gazetteer.generate.dungeon.keying import Draft, Keying
from gazetteer.model.below import Below
from gazetteer.model.dungeon import Door, Entrance
from gazetteer.model.text import Passage, Text
from gazetteer.packs import dungeon_rows as tables

_CLUES = 3
_ROOMS_TO_A_CLUE = 10


def open_entrance(keying: Keying, entrance: Entrance, below: Below | None) -> Entrance:
    """The main one is where the entry says."""
    draft = keying.drafts[entrance.room]
    if entrance.room == 1 and below and below.way_in:
        draft.tell("entrance", below.way_in)
        return replace(entrance, kind=below.way)
    way = keying.row(tables.ENTRANCES, draft.facts)
    draft.tell("entrance", way.say(way.row.text))
    return replace(entrance, kind=way.row.way)


def describe_door(keying: Keying, door: Door) -> Door:
    """A lock gets a look and a key to match, and a secret door a way to find it."""
    first, second = (keying.drafts[number] for number in door.between)
    if door.kind == "secret":
        return replace(door, text=keying.say("door", text=keying.phrase(tables.SECRET_DOORS, first.facts)))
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
    """The entry's own clues say what the secret is, and the others where."""
    room = keying.words("named_room", name=keying.drafts[goal].name.removeprefix("The "), number=goal)
    wanted = max(_CLUES, len(given), len(keying.drafts) // _ROOMS_TO_A_CLUE)
    drafts = _search_order(keying, goal)[:wanted]
    for place, draft in enumerate(drafts):
        keying.hide(
            draft, "clue", given[place] if place < len(given) else keying.phrase(tables.CLUES, draft.facts, room=room)
        )
    clues = ", ".join(str(number) for number in sorted(draft.number for draft in drafts))
    keying.about.append(Passage("secret", "secret", keying.say("secret", room=room, clues=clues)))


def leave_lead(keying: Keying, goal: int) -> None:
    """Something that points to another hex, whose entry knows of it."""
    builder, draft = keying.builder, _search_order(keying, goal)[0]
    lead = builder.row(tables.LEADS, facts=draft.facts, linked=True, founder=keying.founder, name=keying.new_name())
    if lead.there:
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
    if hook.row.text:
        keying.hide(draft, "hook", hook.say(hook.row.thing))
        keying.about.append(
            Passage("secret", "hook", keying.say("hook", text=hook.say(hook.row.text), room=draft.number))
        )


def leave_relics(keying: Keying) -> None:
    """Every quiet room tells something."""
    for draft in keying.drafts.values():
        if draft.cache and draft.role in ("quiet", "entrance"):
            keying.hide(draft, "find", keying.phrase(tables.RELICS, draft.facts), "hidden")
