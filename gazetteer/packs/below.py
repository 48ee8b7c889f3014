"""The purposes and falls of dungeons, and the checks on what a prose row says of the one below it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from gazetteer.errors import suggest
from gazetteer.model.below import Below, Setting
from gazetteer.model.perils import peril_faults
from gazetteer.model.text import SLOT
from gazetteer.packs.content import Content
from gazetteer.packs.dungeons import STYLES
from gazetteer.packs.table import Faults, Table, Words, unknown_names

MOST_SHOWN = 3
_ROOM_FACTS = (
    "outer", "middle", "inner", "first", "heart", "last", "built", "rough", "passage", "roomy", "cramped",
    "talking", "dead", "animal", "ooze", "uncanny", "bodiless", "stays-in",
)  # fmt: skip


@dataclass(frozen=True)
class Purpose:
    """What a floor was built for. `content/dungeons/pasts.yaml` explains the fields."""

    style: str
    names: Words
    text: str
    under: Words


@dataclass(frozen=True)
class Fall:
    names: Words
    causes: Words


def _check_purposes(purposes: dict[str, Purpose], content: Content) -> Faults:
    for key, purpose in purposes.items():
        yield from unknown_names((key, "style"), "style", [purpose.style], content[STYLES])
        yield from unknown_names((key, "under"), "purpose", purpose.under, content[PURPOSES])


PURPOSES: Table[dict[str, Purpose]] = Table("dungeon_purposes", dict[str, Purpose], _check_purposes)
FALLS = Table("dungeon_falls", dict[str, Fall])


def room_facts(content: Content) -> set[str]:
    """What a condition may ask of a room, besides the facts of its hex."""
    return {*content[PURPOSES], *content[FALLS], *_ROOM_FACTS}


def below_faults(content: Content, below: Below, slots: Collection[str]) -> Iterator[str]:
    """`slots` are those that its row uses, which it may use too."""
    for field, key, known in (("built", below.built, content[PURPOSES]), ("fall", below.fall, content[FALLS])):
        if key not in known:
            yield f"Unknown {field} '{key}'.{suggest(key, known)}"
    for setting in filter(None, (below.secret, below.occupant, below.treasure)):
        yield from setting_faults(setting, slots)
    for clue in below.clues:
        if clue.endswith(".") or clue[:1].isupper():
            yield f"The clue '{clue}' must read after 'Under the bench is': no capital and no full stop."
    yield from _slot_faults(slots, *below.clues, below.cause, below.way_in)


def setting_faults(setting: Setting, slots: Collection[str] = ()) -> Iterator[str]:
    if setting.seen.endswith(".") or "<" in setting.seen:
        yield f"'seen' of {setting.name} is a clause that players may read. Give it no full stop and no save."
    if len(setting.shows) > MOST_SHOWN:
        yield f"{setting.name} shows more than {MOST_SHOWN} things."
    yield from _slot_faults(slots, setting.name, setting.seen, setting.text, setting.retold)
    yield from peril_faults(f"{setting.retold} {setting.text}")


def _slot_faults(allowed: Collection[str], *texts: str) -> Iterator[str]:
    slots = (slot for text in texts for slot in SLOT.findall(text) if "|" not in slot and slot not in allowed)
    return (f"The slot {{{slot}}} cannot be filled here." for slot in slots)
