"""What is written in a room: its first use, the mark of the fall, and whatever is there now."""

import re
from collections.abc import Callable

from gazetteer.generate.dungeon.keying import Draft, Keying, capital, worth_named
from gazetteer.generate.dungeon.spec import Fixed
from gazetteer.generate.prose.builder import FilledRow
from gazetteer.generate.prose.treasure import usual_worth
from gazetteer.model.condition import named_in
from gazetteer.model.dungeon import Role
from gazetteer.model.text import Text
from gazetteer.packs import dungeon_rows as tables
from gazetteer.packs.bestiary import party_level
from gazetteer.packs.prose import ProseTable

_ROLES: dict[str, Role] = {"secret": "goal", "occupant": "lair", "treasure": "hoard", "thread": "chamber"}
_TOPICS = {"occupant": "foes"}
_USES = {"cave": "caves", "passage": "passages"}
_BOLD = re.compile(r"\*\*(.+?)\*\*")
_PRONOUN = re.compile(
    r"(?:It|Its|They|Their|He|His|She|Her)\b"
    r"|(?:Each|One|All|Both|Some|Most|None|Any) (?:is|are|was|were|has|have|can|will)\b"
)
_OWN_PURPOSE = 4
"""The chance in 6 that a row written for the floor's purpose is looked for first, before those that suit any."""


def give_use(keying: Keying, draft: Draft) -> None:
    """What the room was for. The first room, the last and the largest take rows that were written for them."""
    table = tables.USES[_USES.get(draft.room.shape, "rooms")]
    special = next((fact for fact in ("first", "last", "heart") if fact in draft.facts), "")
    purpose = keying.purposes[draft.room.floor - 1] if keying.dice.chance(_OWN_PURPOSE) else ""
    use = keying.row(table, draft.facts, special or purpose)
    draft.name, draft.thing, draft.cache = use.row.name, use.say(use.row.thing), use.say(use.row.cache)
    draft.seen.append(use.say(use.row.seen))
    draft.shows += use.row.shows
    draft.gp += use.row.gp or worth_named(use.row.text)
    draft.tell("find", _with_subject(keying, use.say(use.row.text), draft.seen[-1]))


def _with_subject(keying: Keying, text: Text, seen: Text) -> Text:
    """Other rows come between a room's first clause and its text. So a text that opens with 'Each' says of what."""
    subject = _BOLD.search(seen)
    return keying.say("about", subject=subject[1], text=text) if subject and _PRONOUN.match(text) else text


def add_mark(keying: Keying, draft: Draft, table: ProseTable[tables.MarkRow], fact: str) -> None:
    """The second clause of the first sentence, from a row that asks for this fact if there is one."""
    mark = keying.row(table, draft.facts | {fact}, fact, thing=draft.thing)
    draft.seen.append(mark.say(mark.row.text))
    draft.shows += mark.row.shows


def quiet(keying: Keying, draft: Draft) -> None:
    """Nothing here is dangerous, and a search tells something of the place."""
    give_use(keying, draft)
    add_mark(keying, draft, tables.MARKS, keying.fall)


def water(keying: Keying, draft: Draft, *, drunk: bool) -> None:
    """It is `drunk` if a living group has this floor. A room that has a pool or a stream gets another kind of water."""
    give_use(keying, draft)
    facts = draft.facts | {"talking" if drunk else "dead"}
    row = keying.pick(tables.WATERS, facts, usable=lambda row: set(row.shows).isdisjoint(draft.shows))
    source = keying.filled(row or tables.WATERS.row.blank())
    draft.seen.append(source.say(source.row.seen))
    draft.shows += source.row.shows
    draft.tell("water", source.say(source.row.text))
    draft.gp += worth_named(source.row.text)


def trap(keying: Keying, draft: Draft) -> None:
    """A trigger joined to a harm. The harm's sign, and any bait, are part of what is seen first."""
    give_use(keying, draft)
    trigger, harm = keying.row(tables.TRIGGERS, draft.facts, thing=draft.thing), keying.row(tables.HARMS, draft.facts)
    draft.role = "hazard"
    draft.seen += trigger.say(trigger.row.seen), harm.say(harm.row.seen)
    draft.shows += ("trap", *harm.row.shows)
    text = keying.say(
        "trap",
        trigger=trigger.say(trigger.row.text),
        harm=harm.say(harm.row.text),
        trigger_foil=capital(trigger.say(trigger.row.foil)),
        harm_foil=harm.say(harm.row.foil),
    )
    draft.tell("trap", keying.at_level(text, draft.level))
    if keying.dice.chance(2):
        keying.add_hoard(draft, "cache")


def chamber(keying: Keying, draft: Draft) -> None:
    """Something to play with."""
    if not _whole_room(keying, draft, tables.CHAMBERS, "chamber", "find"):
        quiet(keying, draft)


def hazard(keying: Keying, draft: Draft) -> None:
    """One that bars the way to no other room has something beyond it that is worth the risk."""
    if not _whole_room(keying, draft, tables.HAZARDS, "hazard", "trap"):
        trap(keying, draft)
        return
    draft.shows.append("trap")
    if len(keying.dungeon.exits(draft.number)) == 1 and not draft.gp:
        keying.add_hoard(draft, "cache", keying.words("past_hazard"))


def lair(keying: Keying, draft: Draft) -> None:
    """Creatures that belong to no group, if any row suits the floor's level."""

    def suits(row: tables.PieceRow) -> bool:
        return not row.foes or draft.level - 2 <= party_level(keying.content, row.foes) <= draft.level + 1

    quiet(keying, draft)
    if piece := _piece(keying, draft, tables.LAIRS, "lair", suits):
        draft.tell("foes", keying.at_level(piece.say(piece.row.text), draft.level))
        if not piece.row.gp and keying.dice.chance(3):
            keying.add_hoard(draft, "cache")


def hoard(keying: Keying, draft: Draft) -> None:
    """A hoard that was written whole, or else a rolled one."""
    quiet(keying, draft)
    draft.role = "hoard"
    if keying.dice.chance(3) and (piece := _piece(keying, draft, tables.HOARDS, "hoard")):
        if "{gp}" in piece.row.text:
            draft.gp += (
                worth := usual_worth(keying.content, draft.level, "hoard") * keying.dice.between(7, 13) // 100 * 10
            )
            piece.slots["gp"] = f"{worth:,} gp"
        draft.tell("treasure", keying.at_level(piece.say(piece.row.text), draft.level))
    else:
        keying.add_hoard(draft, "hoard")


def fixed(keying: Keying, draft: Draft, thing: Fixed) -> None:
    """The entry's secret, occupant or treasure, or the end of a thread."""
    setting = thing.setting
    if setting:
        draft.name, draft.seen, draft.shows = setting.name, [setting.seen], list(setting.shows)
    else:
        quiet(keying, draft)
    draft.role, draft.foes, draft.gp = _ROLES[thing.topic], thing.foes, draft.gp + thing.gp
    text = f"{setting.retold or thing.text} {setting.text}" if setting else thing.text
    draft.tell(_TOPICS.get(thing.topic, thing.topic), text.strip())


def _piece(
    keying: Keying,
    draft: Draft,
    table: ProseTable[tables.PieceRow],
    role: Role,
    suits: Callable[[tables.PieceRow], bool] = lambda _: True,
) -> FilledRow[tables.PieceRow] | None:
    """Give the room a row that was written whole. Such a row is never told twice."""
    row = keying.pick(table, draft.facts, usable=lambda row: keying.is_new(row) and suits(row))
    if row is None:
        return None
    draft.role, draft.foes, draft.gp = role, row.foes, draft.gp + row.gp
    draft.shows += row.shows
    return keying.filled(row)


def split_first_sentence(text: Text) -> tuple[Text, Text]:
    """The first sentence without its full stop, and the rest."""
    first, _, rest = text.partition(". ")
    return first.removesuffix("."), rest


def _whole_room(keying: Keying, draft: Draft, table: ProseTable[tables.PieceRow], role: Role, topic: str) -> bool:
    """The row's first sentence is what is seen. A cave takes only a row that asks for one."""

    def suits(row: tables.PieceRow) -> bool:
        fits = "rough" not in draft.facts or "rough" in named_in(row.when)
        return fits and party_level(keying.content, row.foes) <= draft.level + 1

    piece = _piece(keying, draft, table, role, suits)
    if piece:
        seen, rest = split_first_sentence(piece.say(piece.row.text))
        draft.name, draft.seen = piece.row.name, [seen]
        draft.tell(topic, keying.at_level(rest, draft.level) if role == "hazard" else rest)
    return piece is not None


def top_up(keying: Keying, goal: int) -> None:
    """A floor with less than a hoard's worth gets one more. The goal of a dungeon of several floors has a trove."""
    if len(keying.levels) > 1:
        keying.add_hoard(keying.drafts[goal], "trove")
    for floor, level in enumerate(keying.levels, 1):
        drafts = keying.on_floor(floor)
        if sum(draft.worth for draft in drafts) < usual_worth(keying.content, level, "hoard"):
            ranked = sorted(drafts, key=lambda draft: (not draft.hoard, draft.role == "hoard", draft.number == goal))
            keying.add_hoard(ranked[-1], "hoard")
