"""Turning prose rows into stored text: slots filled, people named, links tied to other hexes."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import Literal

from gazetteer.dice import Dice
from gazetteer.generate.names import Namer
from gazetteer.generate.prose.rows import Rows
from gazetteer.generate.survey import Survey
from gazetteer.model.condition import holds
from gazetteer.model.grid import Grid, HexId, compass
from gazetteer.model.places import Area, God, Person, Rumour, Story
from gazetteer.model.text import LAYERS, Layer, Passage, Text, fill, opens_sentence, ref
from gazetteer.packs.content import Content
from gazetteer.packs.prose import PROSE_FORMS, TERRAIN_WORDS, Row
from gazetteer.packs.rules import TERRAINS, TRAVEL
from gazetteer.packs.words import WORDS

_SLOT = re.compile(r"(?:\b([Aa])n? (\**))?\{([^{}]*)\}")
_TAKES_AN = re.compile(r"(?!one\b|one-|once|uni|use|ewe|eu)[aeiou]|hour|honest|honour|heir", re.IGNORECASE)
_TERRAIN_WORD = re.compile(rf"\{{({'|'.join(TERRAIN_WORDS)})\}}")
_VARIANTS = re.compile(r"\{([^{}]*\|[^{}]*)\}")
_PRONOUN = re.compile(r"\b(?:(she|her|hers|herself)|he|him|his|himself)\b", re.IGNORECASE)
_MOST_LINKS = 3
_FAR = 8


def vary(dice: Dice, *texts: str) -> list[str]:
    """Choose the variants of a row that belongs to no hex, and leave its other slots."""
    share = dice.random()
    return [_VARIANTS.sub(lambda m: m[1].split("|")[int(share * (m[1].count("|") + 1))], text) for text in texts]


def way(content: Content, grid: Grid, start: HexId, end: HexId) -> str:
    """How far, and which way: 'twelve miles to the north-east'."""
    words, miles = content[WORDS], str(grid.distance(start, end) * content[TRAVEL].miles)
    direction = compass(grid.bearing(start, end))
    return fill(words["telling"]["way"], miles=words["numbers"].get(miles, miles), direction=direction)


def _pronoun(row: Row, slot: str) -> Literal["he", "she"] | None:
    """The first that follows a person's slot in the row, which is nearly always their own."""
    texts = *(text for text in vars(row).values() if text and isinstance(text, str)), *(step.text for step in row.steps)
    found = _PRONOUN.search(" ".join(texts).partition(f"{{{slot}}}")[2])
    return None if found is None else "she" if found[1] else "he"


class Teller:
    """What all of a region's stories share. `links` counts those at each hex, so that they spread evenly.

    A lone dweller has room for only one.
    """

    def __init__(self, survey: Survey, namer: Namer, rows: Rows) -> None:
        self.survey, self.namer, self.rows, self.content = survey, namer, rows, survey.content
        self.links = Counter({cell: _MOST_LINKS - 1 for cell, facts in survey.facts.items() if "lone" in facts})
        self._holds = cache(holds)
        self.worshippers: Counter[str] = Counter()
        self.rivalries: Counter[HexId] = Counter()
        self.rivals: set[tuple[HexId, HexId]] = set()

    def other_end(self, dice: Dice, cell: HexId, condition: str, but: Iterable[HexId] = ()) -> HexId | None:
        """A nearby hex that meets the condition: one with few links, and the nearer the better."""
        facts, links, best, least = self.survey.facts, self.links, None, _MOST_LINKS * 100
        for place, other in enumerate(self.survey.nearby(cell)):
            if place >= least:
                break
            score = links[other] * 100 + place
            if score < least and facts[other] and self._holds(condition, facts[other]) and other not in but:
                best, least = other, score + dice.d(12)
        return best

    def far_end(self, cell: HexId, condition: str) -> HexId | None:
        """When no nearby hex will do: the nearest that meets the condition, however many links it has."""
        facts = self.survey.facts
        return next((c for c in self.survey.grid.within(cell, _FAR) if facts[c] and holds(condition, facts[c])), None)


class Telling:
    """One row being told. Its variants and terrain words stay the same from field to field."""

    def __init__(self, scene: "Scene", row: Row, there: HexId | None = None, **slots: str) -> None:
        self.scene, self.row, self.there, self.slots = scene, row, there, slots
        self._chosen: dict[object, int] = {}

    def say(self, text: str, at: HexId | None = None) -> Text:
        """`at` is the hex in whose entry the text will stand, if that is not the scene's own."""

        def filled(match: re.Match[str]) -> str:
            article, bold, slot = match.groups()
            words = self._slot(slot, at or self.scene.cell)
            if slot in TERRAIN_WORDS and " " in words and text[: match.start()].endswith(f" {words.split()[0]} "):
                return words.split(" ", 1)[1]  # 'warm {ground}' with 'warm dust'
            if article:
                return f"{article}{'n' * bool(_TAKES_AN.match(words))} {bold}{words}"
            return words[:1].upper() + words[1:] if opens_sentence(text[: match.start()]) else words

        return _SLOT.sub(filled, text) if "{" in text else text

    def needs(self, condition: str, text: str, cell: HexId) -> str:
        """The condition, and the hex's terrain too if the text borrows its words."""
        terrain = self.scene.teller.survey.region.hexes[cell].terrain
        return ", ".join(filter(None, (condition, terrain if _TERRAIN_WORD.search(text) else "")))

    def passage(self, layer: Layer, topic: str, text: str) -> Passage:
        """A passage that names the other end is the link, and carries the echo."""
        if not self.there or "{there}" not in text:
            return Passage(layer, topic, self.say(text))
        needs = self.needs(self.row.to, self.row.echo, self.there)
        return Passage(layer, topic, self.say(text), self.there, self.say(self.row.echo, self.there), needs)

    @property
    def rumour(self) -> Rumour | None:
        return Rumour(self.say(self.row.rumour), self.scene.cell, self.row.truth) if self.row.truth else None

    def _choose(self, key: object, options: list[str] | tuple[str, ...]) -> str:
        if key not in self._chosen:
            self._chosen[key] = self.scene.dice.d(len(options)) - 1
        return options[self._chosen[key]]

    def _slot(self, slot: str, at: HexId) -> str:
        scene, teller = self.scene, self.scene.teller
        survey, here = teller.survey, scene.cell
        if slot in self.slots:
            return self.slots[slot]
        if "|" in slot:
            return self._choose(slot.count("|"), slot.split("|"))
        if slot in TERRAIN_WORDS:
            terrain = survey.region.hexes[at].terrain
            return self._choose((slot, terrain), getattr(teller.content[TERRAINS][terrain], slot))
        if slot in ("person", "person2"):
            role = self.say(self.row.who if slot == "person" else self.row.who2)
            return self.slots.setdefault(slot, ref(scene.new_person(role, _pronoun(self.row, slot))))
        if slot in ("there", "way") and self.there:
            return (
                ref(self.there)
                if slot == "there"
                else way(teller.content, survey.grid, at, self.there if at == here else here)
            )
        if slot == "water":
            return next(ref(survey.water[n].id) for n in survey.grid.neighbours[here] if n in survey.water)
        if slot in ("river", "province"):
            return ref(survey.river[here].id if slot == "river" else survey.province[here].id)
        return ref({"here": here, "ruler": f"person:{here}-rule-1"}[slot])


class Scene:
    """One story being told in one hex, from one or more rows. `part` makes the ids of its people."""

    def __init__(self, teller: Teller, dice: Dice, cell: HexId, part: str) -> None:
        self.teller, self.dice, self.cell, self.part = teller, dice, cell, part
        self.facts = teller.survey.facts[cell]
        self.tongue = teller.survey.province[cell].tongue
        self.people: list[Person] = []
        self.passages: list[Passage] = []
        self._needs: list[str] = []

    def row(
        self,
        table: str,
        *,
        facts: frozenset[str] | None = None,
        there: HexId | None = None,
        of: str = "",
        prefer: str = "lone",
        linked: bool = False,
        **slots: str,
    ) -> Telling:
        """A row that fits, with its link tied if it can be. If the table has none, an empty row, which says nothing.

        With `linked`, a row that has a link comes before one that has none.
        """
        teller, given, facts = self.teller, there, facts or self.facts

        def can_tie(row: Row) -> object:
            nonlocal there
            if given:
                return holds(row.to, teller.survey.facts[given])
            there = teller.other_end(self.dice, self.cell, row.to) if row.to else None
            return there or not (row.to or linked)

        row = teller.rows.pick(self.dice, table, facts, of=of, prefer=prefer, usable=can_tie)
        if row is None and not given and (row := teller.rows.pick(self.dice, table, facts, of=of)):
            there = teller.far_end(self.cell, row.to)
        if row is None:
            return Telling(self, Row())
        if there:
            teller.links.update((self.cell, there))
        telling = Telling(self, row, there, **slots)
        own = row.text + row.landmark + row.hidden + row.secret + row.occupant + row.treasure + row.cause + row.seat
        self._needs += (*teller.content[PROSE_FORMS][table].given, telling.needs(row.when, own, self.cell))
        return telling

    def add(self, telling: Telling, layer: Layer, topic: str, text: str) -> None:
        """A link that found no other end is left out."""
        if text and (telling.there or not ("{there}" in text or "{way}" in text)):
            self.passages.append(telling.passage(layer, topic, text))

    def tell(self, table: str, topic: str, layer: Layer = "landmark", there: HexId | None = None) -> Telling:
        """Add the `text` of one row."""
        telling = self.row(table, there=there)
        self.add(telling, layer, topic, telling.row.text)
        return telling

    def new_person(self, role: str, pronoun: Literal["he", "she"] | None = None) -> str:
        key = f"person:{self.cell}-{self.part}-{len(self.people) + 1}"
        self.people.append(Person(key, self.teller.namer.person(self.dice, self.tongue, pronoun), role, self.cell))
        return key

    def story(
        self,
        name: str = "",
        gods: tuple[God, ...] = (),
        rumour: Rumour | None = None,
        event: Text = "",
        tale: Text = "",
        areas: tuple[Area, ...] = (),
    ) -> Story:
        """The passages and people so far, with whatever else the story holds."""

        def first_named(person: Person) -> Layer:
            layers = (p.layer for p in self.passages if ref(person.id) in p.text)
            return min(layers, key=LAYERS.index, default="secret")

        needs = ", ".join(dict.fromkeys(filter(None, self._needs)))
        people = tuple(replace(person, layer=first_named(person)) for person in self.people)
        return Story(tuple(self.passages), name, people, gods, rumour, event, tale, areas, needs)
