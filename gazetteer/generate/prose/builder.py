"""Building one story from prose rows: slots filled, people named, links tied to other hexes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Generic, TypeVar

from gazetteer.dice import Dice
from gazetteer.generate.prose.combining import from_parts, roll_pattern
from gazetteer.generate.prose.context import ProseContext
from gazetteer.generate.prose.phrases import roll_phrase
from gazetteer.generate.prose.rows import row_id
from gazetteer.generate.prose.views import view_from
from gazetteer.generate.prose.wording import Pronoun, fill_slots, has_terrain_words, pronoun_of
from gazetteer.model.condition import Facts, holds
from gazetteer.model.creatures import Band, Foe
from gazetteer.model.grid import HexId
from gazetteer.model.places import Person, Rumour, Story
from gazetteer.model.routes import way
from gazetteer.model.text import LAYERS, Layer, Passage, Text, ref
from gazetteer.model.trade import Price
from gazetteer.packs.bestiary import party_level
from gazetteer.packs.prose import MANNERS, WISHES, ProseTable
from gazetteer.packs.prose_checks import TERRAIN_WORDS
from gazetteer.packs.rows import LinkedRow, PairRow, Row, RumouredRow, ServiceRow, TextRow
from gazetteer.packs.rules import TERRAINS
from gazetteer.packs.words import WORDS

R = TypeVar("R", bound=Row, covariant=True)
S = TypeVar("S", bound=Row)
T = TypeVar("T", bound=TextRow)
_RESIDENTS = {"ruler": "rule-1", "innkeeper": "services-1", "healer": "services-2"}
"""The ends of the ids of those whom other stories of their hex may name."""
_BRIEF = 56
"""About two fifths of our landmarks have no more words than this."""


def _length(row: Row) -> int:
    """In words, of what its entry tells."""
    return sum(len(text.split()) for field, text in row.texts() if field in (*LAYERS, "after"))


def _link_condition(row: Row) -> str:
    return row.to if isinstance(row, LinkedRow) else ""


def _echo_foes(row: Row) -> tuple[Foe, ...]:
    return row.echo_foes if isinstance(row, LinkedRow) else ()


class FilledRow(Generic[R]):
    """One row in one story. Its variants and terrain words stay the same from field to field.

    `there` is the other end of its link, and `slots` are words that the caller supplies.
    """

    def __init__(self, builder: "StoryBuilder", row: R, there: HexId | None = None, **slots: str) -> None:
        self.builder, self.row, self.there, self.slots = builder, row, there, slots
        self._chosen: dict[object, int] = {}

    def say(self, text: str, at: HexId | None = None) -> Text:
        """`at` is the hex in whose entry the text will stand, if that is not the story's own."""
        return fill_slots(text, lambda slot: self._words_for(slot, at or self.builder.cell))

    def say_with(self, text: str, **more: str) -> Text:
        """With some slots that hold for this text alone."""
        return fill_slots(text, lambda slot: more.get(slot) or self._words_for(slot, self.builder.cell))

    def needs(self, condition: str, text: str, cell: HexId) -> str:
        """The condition, and the hex's terrain too if the text borrows its words."""
        terrain = self.builder.context.terrain(cell) if has_terrain_words(text) else ""
        return ", ".join(filter(None, (condition, terrain)))

    def passage(self, layer: Layer, topic: str, text: str) -> Passage:
        """A passage that names the other end is the link, and carries the echo."""
        row, said = self.row, self.say(text)
        features = tuple(feature for feature in row.features if feature.words in said)
        layout = tuple(stated.shows for stated in row.layout if stated.words in said)
        if not (self.there and isinstance(row, LinkedRow) and "{there}" in text):
            return Passage(layer, topic, said, features=features, layout=layout)
        condition = f"living, {row.to}".rstrip(", ") if isinstance(row, PairRow) else row.to
        needs = self.needs(condition, row.echo + row.arrival, self.there)
        echo, arrival = self.say(row.echo, self.there), self.say(row.arrival, self.there)
        return Passage(layer, topic, said, self.there, echo, needs, arrival, features, layout=layout)

    @property
    def rumour(self) -> Rumour | None:
        row = self.row
        if isinstance(row, RumouredRow) and row.truth:
            return Rumour(self.say(row.rumour), self.builder.cell, row.truth)
        return None

    @property
    def bands(self) -> tuple[Band, ...]:
        """Its foes here, and those at the other end of its link."""
        row = self.row
        here = [Band(row.foes, row.sign, row.way_out)] if row.foes else []
        there = [Band(_echo_foes(row), hex=self.there)] if self.there and _echo_foes(row) else []
        return (*here, *there)

    def _choose(self, key: object, options: Sequence[str]) -> str:
        if key not in self._chosen:
            self._chosen[key] = self.builder.dice.d(len(options)) - 1
        return options[self._chosen[key]]

    def _new_person(self, slot: str) -> str:
        row, suffix = self.row, slot.removeprefix("person")
        who, creature, want, manner = (getattr(row, field + suffix) for field in ("who", "creature", "wants", "manner"))
        charged = row.prices if isinstance(row, ServiceRow) and row.prices and not suffix else {}
        prices = tuple(Price(service, gp) for service, gp in charged.items())
        return self.builder.new_person(self.say(who), pronoun_of(row, slot), creature, want, manner, prices)

    def _words_for(self, slot: str, at: HexId) -> Text:
        context, here = self.builder.context, self.builder.cell
        if slot in self.slots:
            return self.slots[slot]
        if "|" in slot:
            return self._choose(slot.count("|"), slot.split("|"))
        if slot in TERRAIN_WORDS:
            terrain = context.terrain(at)
            return self._choose((slot, terrain), getattr(context.content[TERRAINS][terrain], slot))
        if slot in ("person", "person2"):
            return self.slots.setdefault(slot, ref(self._new_person(slot)))
        if slot == "there" and self.there:
            return ref(self.there)
        if slot == "way" and self.there:
            end = self.there if at == here else here
            return way(context.content[WORDS], context.survey.grid, context.survey.region.rules.miles, at, end)
        if slot == "view":
            words, province = context.content[WORDS]["telling"], context.feature(here, "province")
            return view_from(context.survey, words, here, province, self.there)
        if slot in ("water", "river", "province"):
            return ref(context.feature(here, slot))
        if slot in _RESIDENTS:
            return ref(f"person:{here}-{_RESIDENTS[slot]}")
        return ref({"here": here, "spot": at}[slot])


class StoryBuilder:
    """One story of one hex, from one or more rows. `part` goes into the ids of its people.

    `usual_creature` is the profile of a person whose row gives none, and `people_at` the hex of a new person.
    """

    def __init__(self, context: ProseContext, dice: Dice, cell: HexId, part: str) -> None:
        self.context, self.dice, self.cell, self.part = context, dice, cell, part
        self.facts = context.facts(cell)
        self.tongue = context.tongue(cell)
        self.people: list[Person] = []
        self.passages: list[Passage] = []
        self.bands: list[Band] = []
        self.gp = 0
        self.usual_creature, self.people_at = "commoner", cell
        self.subjects: list[str] = []
        self._needs: list[str] = []

    def row(
        self,
        table: ProseTable[R],
        *,
        facts: Facts | None = None,
        there: HexId | None = None,
        of: str = "",
        prefer: str = "lone",
        linked: bool | None = None,
        least_danger: int = 0,
        wanted: Callable[[R], object] | None = None,
        **slots: str,
    ) -> FilledRow[R]:
        """A row that fits, with its link tied if it can be. If the table has none, a blank row.

        If `linked` is given, rows that have a link, or that have none, come first. A hex that is linked already
        holds another's story, and so prefers a brief row. Rows whose foes suit the party level `least_danger` or more
        come before those. An untold row that is `wanted` comes before all those. No row brings foes
        that are too dangerous for their hex, nor, while another will do, a subject that either entry already has.
        """
        context, given, facts = self.context, there, self.facts if facts is None else facts
        ends = (self.cell, given) if given else (self.cell,)

        def allowed(row: Row) -> bool:
            return bool(of) or context.dangers.allow(self.cell, row.foes)

        def suits(row: Row) -> bool:
            return allowed(row) and all(context.hooks.is_new(end, row.subjects) for end in ends)

        def can_tie(row: Row) -> object:
            nonlocal there
            if not suits(row) or (linked is False and _link_condition(row)):
                return False
            condition, barred = _link_condition(row), context.dangers.barred(_echo_foes(row))
            if given:
                return given not in barred and holds(condition, context.facts(given))
            there = context.other_end(self.dice, self.cell, condition, barred, row.subjects) if condition else None
            return there or not (condition or linked)

        def is_untold(row: Row) -> bool:
            return not context.rows.told[row_id(row)]

        def is_lair(least: int, row: Row) -> object:
            return row.foes and is_untold(row) and party_level(context.content, row.foes) >= least and can_tie(row)

        def is_wanted(row: R) -> object:  # type: ignore[misc]
            return wanted and wanted(row) and is_untold(row) and can_tie(row)

        def is_brief(row: Row) -> object:
            return _length(row) <= _BRIEF and is_untold(row) and can_tie(row)

        def is_part(part: Row) -> object:
            return can_tie(part) if _link_condition(part) else suits(part)

        pick = partial(context.rows.pick, self.dice, table, facts, of=of)
        row = pick(usable=is_wanted) if wanted else None
        pattern_dice = self.dice.fork("pattern", table.name, len(self.passages))
        pattern = None if row or given else roll_pattern(pattern_dice, context.rows, table, facts)
        if pattern and not (least_danger and getattr(pattern, "quiet", False)):
            row = from_parts(self.dice, context.rows, pattern, facts, usable=is_part)
            row = row if row and (can_tie(row) or not _link_condition(row)) and suits(row) else None
        # Where no lair is hard enough, a milder one is better than none.
        for least in sorted({least_danger, least_danger * 2 // 3, least_danger // 3} - {0}, reverse=True):
            row = row or pick(prefer=prefer, usable=partial(is_lair, least))
        if linked is False:
            row = row or pick(prefer=prefer, usable=is_brief)
        row = row or pick(prefer=prefer, usable=can_tie)
        if row is None and not given and (row := pick(usable=allowed)):
            there = context.far_end(self.cell, _link_condition(row), context.dangers.barred(_echo_foes(row)))
        if row is None:
            return FilledRow(self, table.row.blank())
        if there:
            context.links.update((self.cell, there))
            (context.hooks.tell_of if given else context.hooks.add_lead)(there, row.subjects)
        self._needs += table.usage.given
        return self.use(row, there, **slots)

    def use(self, row: S, there: HexId | None = None, **slots: str) -> FilledRow[S]:
        """Give the story this row's foes, gold, subjects and condition."""
        filled = FilledRow(self, row, there, **slots)
        self.bands += filled.bands
        self.gp += row.gp
        self.subjects += row.subjects
        self.context.hooks.tell_of(self.cell, row.subjects)
        told_here = " ".join(text for field, text in row.texts() if field not in ("echo", "arrival"))
        self._needs.append(filled.needs(row.when, told_here, self.cell))
        return filled

    def add(self, filled: FilledRow[Row], layer: Layer, topic: str, text: str) -> None:
        """A link that found no other end is left out."""
        if text and (filled.there or not ("{there}" in text or "{way}" in text)):
            self.passages.append(filled.passage(layer, topic, text))

    def tell(
        self, table: ProseTable[T], topic: str, layer: Layer = "landmark", there: HexId | None = None
    ) -> FilledRow[T]:
        """Add the `text` of one row."""
        filled = self.row(table, there=there)
        self.add(filled, layer, topic, filled.row.text)
        return filled

    def new_person(
        self,
        role: str,
        pronoun: Pronoun | None = None,
        creature: str = "",
        want: Text = "",
        manner: Text = "",
        prices: tuple[Price, ...] = (),
    ) -> str:
        """A want or a manner that is not given is rolled."""
        key = f"person:{self.cell}-{self.part}-{len(self.people) + 1}"
        neighbours = self.context.residents[self.people_at]
        name = self.context.namer.person(self.dice, self.tongue, pronoun, neighbours)
        neighbours.append(name)
        dice, rows = self.dice.fork(key), self.context.rows
        want, manner = want or roll_phrase(dice, rows, WISHES), manner or roll_phrase(dice, rows, MANNERS)
        creature = creature or self.usual_creature
        self.people.append(Person(key, name, role, self.people_at, "secret", creature, want, manner, prices))
        return key

    def story(self, **more: Any) -> Story:
        """The passages and people so far. `more` are the story's other fields."""

        def first_named(person: Person) -> Layer:
            layers = (p.layer for p in self.passages if ref(person.id) in p.text)
            return min(layers, key=LAYERS.index, default="secret")

        def placed(band: Band) -> Band:
            """A foe stands in a layer that the story has. One at the other end stands in that of the link."""
            layers = [p.layer for p in self.passages if not band.hex or p.there == band.hex] or [LAYERS[-1]]
            return replace(band, foes=tuple(f if f.layer in layers else replace(f, layer=layers[0]) for f in band.foes))

        needs = ", ".join(dict.fromkeys(filter(None, self._needs)))
        people = tuple(replace(person, layer=first_named(person)) for person in self.people)
        bands, subjects = tuple(map(placed, self.bands)), tuple(self.subjects)
        return Story(
            tuple(self.passages), people=people, needs=needs, bands=bands, gp=self.gp, subjects=subjects, **more
        )
