"""What a dungeon is to be, as the story of its hex has it."""

from dataclasses import dataclass, replace

from gazetteer.model.below import Below, Setting
from gazetteer.model.creatures import TOP_LEVEL, Foe
from gazetteer.model.places import Story
from gazetteer.model.text import Passage, Text


@dataclass(frozen=True)
class Fixed:
    """Something that must be in one room. `topic` is secret, occupant, treasure or thread.

    Without a `setting` it is put in an ordinary room.
    """

    topic: str
    text: Text
    setting: Setting | None = None
    foes: tuple[Foe, ...] = ()
    gp: int = 0


@dataclass(frozen=True)
class DungeonSpec:
    """`level` is the party level that the first floor suits, and `fixed` starts with the secret.

    `below` gives its past, which is otherwise rolled. Groups and wanderers are of the `creatures` where those suit.
    `preface` is told before all else. With `hook`, someone at home has a reason to send the party in.
    No room's foes suit a party level above `most`. With no `name`, one is rolled.
    """

    rooms: int
    level: int
    fixed: tuple[Fixed, ...]
    below: Below | None = None
    cause: Text = ""
    creatures: tuple[str, ...] = ()
    preface: tuple[Passage, ...] = ()
    hook: bool = False
    most: int = TOP_LEVEL
    name: str = ""


def told_in(story: Story, topic: str, layer: str = "hidden") -> Text:
    return " ".join(passage.text for passage in story.passages if (passage.topic, passage.layer) == (topic, layer))


def preface_of(story: Story) -> tuple[Passage, ...]:
    """What is found outside, for a dungeon that has no entry to say so."""
    outside = " ".join(passage.text for passage in story.passages if passage.layer != "secret")
    return (Passage("secret", "outside", outside),) if outside else ()


def foes_of(story: Story) -> tuple[Foe, ...]:
    """Those in its own hex."""
    return tuple(foe for band in story.bands if not band.hex for foe in band.foes)


def spec_from(story: Story, rooms: int, level: int) -> DungeonSpec:
    """The dungeon under a ruin or a landmark. With no occupant, it has only the foes that the secret tells of."""
    below = story.below
    occupant = Fixed("occupant", told_in(story, "occupant"), below.occupant if below else None)
    treasure = Fixed("treasure", told_in(story, "treasure"), below.treasure if below else None, gp=story.gp)
    foes, guarded = foes_of(story), bool(occupant.text or occupant.setting)
    unseen = tuple(foe for foe in foes if foe.layer == "secret")
    if guarded and not occupant.text and unseen == foes:
        unseen = ()
    secret = Fixed("secret", told_in(story, "place", "secret"), below.secret if below else None, unseen)
    occupant = replace(occupant, foes=tuple(foe for foe in foes if foe not in unseen))
    fixed = secret, *(thing for thing in (occupant, treasure) if thing.text or thing.setting)
    return DungeonSpec(rooms, level, fixed, below, told_in(story, "cause") or (below.cause if below else ""))
