"""A dungeon's key while it is being written: a draft of each room, and the rows and words to fill them with."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from gazetteer.dice import look_up
from gazetteer.generate.dungeon.routes import distances, neighbours
from gazetteer.generate.prose.builder import FilledRow, S, StoryBuilder
from gazetteer.generate.prose.rows import row_id
from gazetteer.generate.prose.treasure import roll_hoard
from gazetteer.generate.prose.wording import pronoun_of
from gazetteer.model.below import FixtureKind
from gazetteer.model.creatures import TOP_LEVEL, Foe
from gazetteer.model.dungeon import Dungeon, Role, Room
from gazetteer.model.text import Layer, Passage, Text, fill
from gazetteer.model.treasure import Hoard, HoardSize
from gazetteer.packs import dungeon_rows as tables
from gazetteer.packs.dungeons import RULES
from gazetteer.packs.prose import ProseTable, R
from gazetteer.packs.rows import Row
from gazetteer.packs.words import WORDS

_DAMAGE = re.compile(r"(<[a-z ]*)(\d+)(?=d\d)")
_WORTH = re.compile(r"worth (\d[\d,]*) gp")
_ONE_THING = re.compile(r"\**(?:an?|one|half) ")
_ORDER = (
    "entrance", "foes", "trap", "secret", "thread", "treasure", "find", "water", "sought", "key", "clue", "lead",
    "hook",
)  # fmt: skip
_ROOMY, _CRAMPED = 16, 9


def capital(text: Text) -> Text:
    """With a capital for its first letter, which may follow a mark of emphasis."""
    start = len(text) - len(text.lstrip("*"))
    return text[:start] + text[start : start + 1].upper() + text[start + 1 :]


def worth_named(text: Text) -> int:
    """The sum of every 'worth 40 gp' in it."""
    return sum(int(price.replace(",", "")) for price in _WORTH.findall(text))


@dataclass(eq=False)
class Draft:
    """`seen` are the clauses of the room's first sentence, which players may read if it is `public`.

    `thing` is something in the room that other rows may mention, and `cache` a hiding place that has not been used yet.
    """

    room: Room
    level: int
    facts: frozenset[str]
    role: Role = "quiet"
    name: str = ""
    seen: list[Text] = field(default_factory=list)
    passages: list[Passage] = field(default_factory=list)
    shows: list[FixtureKind] = field(default_factory=list)
    thing: Text = ""
    cache: Text = ""
    foes: tuple[Foe, ...] = ()
    hoard: Hoard | None = None
    gp: int = 0
    public: bool = True

    @property
    def number(self) -> int:
        return self.room.number

    @property
    def worth(self) -> int:
        return self.gp + (self.hoard.gp if self.hoard else 0)

    def tell(self, topic: str, text: Text, layer: Layer = "secret") -> None:
        if text:
            self.passages.append(Passage(layer, topic, text))

    def finished(self) -> Room:
        seen = Passage("landmark" if self.public else "secret", "seen", "; ".join(filter(None, self.seen)) + ".")
        text = seen, *sorted(self.passages, key=lambda passage: _ORDER.index(passage.topic))
        return replace(
            self.room, name=self.name, role=self.role, text=text, foes=self.foes, hoard=self.hoard, gp=self.worth
        )


class Keying:
    """`purposes` and `levels` are those of each floor. `about` gathers what the GM reads before the rooms."""

    def __init__(
        self, builder: StoryBuilder, dungeon: Dungeon, purposes: list[str], fall: str, level: int, most: int = TOP_LEVEL
    ) -> None:
        self.builder, self.dice, self.content = builder, builder.dice, builder.context.content
        self.dungeon, self.purposes, self.fall = dungeon, purposes, fall
        self.most = min(max(most, level + 1), TOP_LEVEL)
        # A room's foes may be one level harder than its floor.
        self.levels = [min(level + depth, self.most - 1) for depth in range(len(purposes))]
        self.joined = neighbours(door.between for door in dungeon.doors)
        self.about: list[Passage] = []
        self.founder = ""
        self.facts = builder.context.survey.facts[builder.cell] | {fall}
        self.drafts = {
            room.number: Draft(room, self.levels[room.floor - 1], self.facts | {purposes[room.floor - 1], *facts})
            for floor in dungeon.floors
            for room, facts in self._room_facts([room for room in dungeon.rooms if room.floor == floor.number])
        }

    def _room_facts(self, rooms: list[Room]) -> list[tuple[Room, list[str]]]:
        """A floor's rooms are outer, middle or inner by thirds, in order of their distance from its first room."""
        far, found = distances(self.joined, rooms[0].number), []
        for place, room in enumerate(sorted(rooms, key=lambda room: far[room.number])):
            size = len(room.squares)
            facts = [("outer", "middle", "inner")[place * 3 // len(rooms)]]
            facts.append({"cave": "rough", "passage": "passage"}.get(room.shape, "built"))
            facts += ["roomy"] * (size >= _ROOMY) + ["cramped"] * (size <= _CRAMPED)
            found.append((room, facts + ["first"] * (room.number == 1)))
        return found

    def on_floor(self, floor: int) -> list[Draft]:
        return [draft for draft in self.drafts.values() if draft.room.floor == floor]

    def words(self, key: str, /, **slots: object) -> Text:
        """One of the fixed phrases in `words.keying`."""
        return fill(self.content[WORDS]["keying"][key], **slots)

    def say(self, key: str, /, **slots: object) -> Text:
        """The same, as a sentence."""
        return capital(self.words(key, **slots))

    def pick(self, table: ProseTable[R], facts: frozenset[str], **how: Any) -> R | None:
        return self.builder.context.rows.pick(self.dice, table, facts, **how)

    def row(self, table: ProseTable[R], facts: frozenset[str], prefer: str = "", **slots: str) -> FilledRow[R]:
        """A row that fits, or a blank one if there is none."""
        return self.filled(self.pick(table, facts, prefer=prefer) or table.row.blank(), **slots)

    def filled(self, row: S, **slots: str) -> FilledRow[S]:
        """With the slots that any row of a dungeon may use."""
        return FilledRow(self.builder, row, None, **self.names_for(row), **slots)

    def names_for(self, row: Row) -> dict[str, str]:
        """Its `{founder}` and `{name}`. They are only mentioned, and so have no profile or page."""
        words, names = " ".join(text for _, text in row.texts()), {}
        roll = partial(self.builder.context.namer.aside, self.dice, self.builder.tongue)
        if "{founder}" in words:
            names["founder"] = self.founder = self.founder or roll()
        if "{name}" in words:
            names["name"] = roll(pronoun_of(row, "name"))
        return names

    def rooms_named(self, numbers: Iterable[int]) -> Text:
        """Such as 'room 4', or 'rooms 2, 4 and 9'."""
        *others, last = sorted(numbers)
        return self.words("rooms" if others else "room", others=", ".join(map(str, others)), number=last)

    def phrase(
        self, table: ProseTable[tables.PhraseRow], facts: frozenset[str], prefer: str = "", **slots: str
    ) -> Text:
        filled = self.row(table, facts, prefer, **slots)
        return filled.say(filled.row.text)

    def is_new(self, row: Row) -> bool:
        return not self.builder.context.rows.told[row_id(row)]

    def at_level(self, text: Text, level: int) -> Text:
        """Damage is written for first level: `<dodge 1d6>` becomes `<dodge 2d6>` at third.

        It grows to no more than one die over the level, so that a trap seldom kills outright.
        """
        times = look_up(self.content[RULES].damage, level)

        def grown(match: re.Match[str]) -> str:
            dice = int(match[2])
            return f"{match[1]}{max(dice, min(dice * times, level + 1))}"

        return _DAMAGE.sub(grown, text)

    def hiding_place(self, draft: Draft) -> Text:
        """The room's own, the first time that one is needed."""
        cache, draft.cache = draft.cache, ""
        return cache or self.phrase(tables.CACHES, draft.facts)

    def hide(self, draft: Draft, topic: str, thing: Text, layer: Layer = "secret") -> None:
        """Put something in the room for a search to find."""
        if thing:
            cache = self.hiding_place(draft)
            text = self.say(
                "found" if _ONE_THING.match(thing) and "," not in cache else "found_after_colon",
                cache=cache,
                thing=thing,
            )
            draft.tell(topic, text.removesuffix(".") if thing.rstrip("*").endswith(("?", "!", ".")) else text, layer)
            draft.gp += worth_named(thing)

    def add_hoard(self, draft: Draft, size: HoardSize, where: Text = "") -> None:
        cell, told = self.builder.cell, self.builder.context.rows.told
        key = f"{cell}-{self.builder.part}-{draft.number}"
        hoard = roll_hoard(self.dice, self.content, draft.level, size, key, cell, told)
        draft.hoard = replace(hoard, where=where or self.phrase(tables.STORES, draft.facts))
