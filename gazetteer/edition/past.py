"""Sorting rolled prose into what is still so, and what events have put in the past.

A passage is cut at its first sentence that is out of date, since those after it may depend on it.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from operator import methodcaller
from typing import Any

from gazetteer.campaign.world import Campaign
from gazetteer.edition.redaction import sentences
from gazetteer.model.chronicle import Happening
from gazetteer.model.creatures import Foe
from gazetteer.model.dungeon import Room
from gazetteer.model.edition import Edition, KeyedHex, Past
from gazetteer.model.grid import HexId
from gazetteer.model.kinds import REGION_KINDS
from gazetteer.model.lasting_foes import lasting_bands
from gazetteer.model.paths import changed_at, values_at
from gazetteer.model.places import Area, Rumour
from gazetteer.model.text import REFERENCE, Passage, Text, capitalised, fill, fit_name, literal, ref, references

Cut = tuple[int, Happening]
"""The number of a text's first sentence that is out of date, and the event that made it so."""
_GOLD = re.compile(r"\d gp\b")
_OWNER = re.compile(r"(?P<bold>\**)\[\[(?P<id>person:[\w-]+)\]\](?=\**[’']s)")
_WORD = re.compile(r"[a-z]{3,}")
_SMALL_WORDS = {"the", "and", "with"}


def with_past_apart(edition: Edition, campaign: Campaign) -> Edition:
    """An entry's outdated text moves to the hex's `past`. Anywhere else it stays, and is dated."""
    if campaign.region is campaign.history.state.start:
        return edition
    splitter = _PastSplitter(edition, campaign)
    things: dict[str, Any] = {kind.plural: edition.all_of(kind) for kind in REGION_KINDS}
    for kind in REGION_KINDS:
        for path in kind.prose:
            things[kind.plural] = tuple(changed_at(thing, path, splitter.dated) for thing in things[kind.plural])
    edition = replace(edition, hexes={cell: splitter.hex(place) for cell, place in edition.hexes.items()}, **things)
    rumours = {province: tuple(map(splitter.rumour, rows)) for province, rows in edition.rumours.items()}
    return changed_at(replace(edition, rumours=rumours), "relations.passage.text", splitter.dated)


def _stems(name: str) -> set[str]:
    """Enough of each word to know it in the singular and the plural: 'wol' for wolf and wolves."""
    words = set(_WORD.findall(name.casefold())) - _SMALL_WORDS
    return {max(re.sub(r"(?:ves|ies|es|s|fe?|y|e|(?<=m)[ae]n)$", "", word), word[:3], key=len) for word in words}


class _PastSplitter:
    def __init__(self, edition: Edition, campaign: Campaign) -> None:
        self.edition, self.state = edition, campaign.history.state
        self.foes: dict[str, list[Foe]] = defaultdict(list)
        for cell, band in lasting_bands(self.state.start):
            if not (self.state.is_living(cell) and all(foe.peaceful for foe in band.foes)):
                self.foes[cell] += band.foes
        self.names = {person.id: person.name for person in edition.people}
        self.lasting = {faction.plot.text for faction in edition.factions}

    def hex(self, place: KeyedHex) -> KeyedHex:
        entry, past = [], []
        for passage in place.entry:
            now, then, event = self.split(passage.text, self.cuts(place, passage))
            entry += [replace(passage, text=now)] if now else []
            # What is seen on arrival is the GM's to show, and stays so.
            layer = "secret" if passage.topic == "arrival" else passage.layer
            past += [Past(event.day, event.verb, layer, then, there=passage.there)] if event else []
        areas = tuple(replace(area, text=self.dated(area.text, *self.area_cuts(place, area))) for area in place.areas)
        burnt = place.id in self.state.ruined
        years = 0 if place.settlement and (burnt or place.id in self.state.rebuilt) else place.years
        if place.plan and burnt:
            first, rest = place.plan.relationships[:1], place.plan.relationships[1:]
            first = tuple(self.dated(capitalised(text), (0, self.state.ruined[place.id])) for text in first)
            place = replace(place, plan=replace(place.plan, relationships=(*first, *rest)))
        dungeon = place.dungeon
        if dungeon:
            dungeon = replace(
                changed_at(dungeon, "floors.wanderers.text", self.dated),
                about=tuple(replace(p, text=self.dated(p.text, *self.about_cuts(place, p))) for p in dungeon.about),
                rooms=tuple(self.room(place, room, past) for room in dungeon.rooms),
            )
        return replace(
            place, entry=tuple(entry), past=tuple(past), areas=areas, dungeon=dungeon, burnt=burnt, years=years
        )

    def room(self, place: KeyedHex, room: Room, past: list[Past]) -> Room:
        """What is out of date is added to `past`. A room keeps its first passage, which is what is seen."""
        spot, words = (place.id, room.number), self.edition.reference.words["changed"]
        start = next(values_at(self.state.start.hexes[place.id], "dungeon")).room(room.number)
        events = [
            event
            for done, lost in ((self.state.cleared, start.foes), (self.state.looted, start.gp or start.hoard))
            if (event := done.get(spot)) and (lost or event.room)
        ]
        text = [replace(passage, text=self.dated(passage.text)) for passage in room.text[:1]]
        text += (Passage("landmark", "change", fill(words[e.verb], date=self.edition.date(e.day))) for e in events)
        for passage in room.text[1:]:
            now, then, event = self.split(passage.text, self.room_cuts(start, passage, events))
            text += [replace(passage, text=now)] if now else []
            past += [Past(event.day, event.verb, passage.layer, then, room.number)] if event else []
        return replace(room, text=tuple(text))

    def room_cuts(self, room: Room, passage: Passage, events: list[Happening]) -> Iterator[Cut]:
        for event in events if passage.topic != "newcomers" else ():
            if passage.topic == {"cleared": "foes", "looted": "treasure"}[event.verb]:
                yield 0, event
            elif event.verb == "cleared" and passage.topic not in ("key", "clue"):
                yield from (cut for foe in room.foes for cut in _first(passage.text, event, self.naming(foe)))
            elif event.verb == "looted" and passage.topic != "foes":
                yield from _first(passage.text, event, _GOLD.search)

    def about_cuts(self, place: KeyedHex, passage: Passage) -> Iterator[Cut]:
        event = self.state.cleared.get((place.id, 0))
        if event and not event.room and passage.topic in ("group", "odds"):
            yield 0, event

    def rumour(self, rumour: Rumour) -> Rumour:
        """Only the GM is told that a rumour no longer holds."""
        state, cell = self.state, rumour.hex or ""
        events = [state.ruined.get(cell), state.rebuilt.get(cell), state.cleared.get((cell, 0))]
        events += (state.looted.get((cell, 0)), *map(state.absent.get, references(rumour.text)))
        if not (days := [event.day for event in events if event]):
            return rumour
        stale = fill(self.edition.reference.words["days"]["stale"], date=self.edition.date(min(days)))
        return replace(rumour, text=f"{rumour.text} *{stale}*")

    def split(self, text: Text, cuts: Iterator[Cut]) -> tuple[Text, Text, Happening | None]:
        """What is still so, what is not, and since when."""
        found = [*cuts, *self.absences(text)]
        if not found:
            return text, "", None
        number, event = min(found, key=lambda cut: (cut[0], cut[1].day))
        parts = sentences(_OWNER.sub(self.owner, text))
        number = 0 if number == 1 and text.startswith("*[[thread:") else number
        return "".join(parts[:number]).strip(), "".join(parts[number:]), event

    def owner(self, match: re.Match[str]) -> Text:
        """A mark in brackets would split a possessive, so they are "the late Pelet's hives" instead."""
        if not (event := self.state.absent.get(match["id"])):
            return match[0]
        named = f"{match['bold']}[[{match['id']}|{literal(self.names[match['id']])}]]"
        words = fill(self.edition.reference.words["statuses"][f"{event.verb}_owner"], name=named)
        return fit_name(words, match.string[: match.start()])

    def dated(self, text: Text, *cuts: Cut) -> Text:
        now, then, event = self.split(text, iter(cuts))
        if not event:
            return text
        until = fill(self.edition.reference.words["days"]["until"], date=self.edition.date(event.day))
        return f"{now} *{until}:* {then}".lstrip()

    def absences(self, text: Text) -> Iterator[Cut]:
        absent = self.state.absent
        if absent.keys() & references(text):
            for number, sentence in enumerate(sentences(text)):
                yield from ((number, absent[person]) for person in references(sentence) if person in absent)

    def cuts(self, place: KeyedHex, passage: Passage) -> Iterator[Cut]:
        state, cell, topic, text = self.state, place.id, passage.topic, passage.text
        if topic in ("encounter", "newcomers"):
            return
        if event := state.resolved.get(passage.thread):
            yield 0, event
        if passage.thread and topic == "arrival" and (event := state.cleared.get((cell, 0))):
            yield 0, event
        if topic == "faction":
            yield from self.of_plots(cell, text)
        own = not passage.thread and text not in self.lasting
        if (event := state.ruined.get(cell)) and own:
            yield 0, event
        if (event := state.rebuilt.get(cell)) and (topic, passage.layer) == ("place", "landmark"):
            yield 0, event
        if (event := state.cleared.get((cell, 0)) or state.rebuilt.get(cell)) and topic not in ("tale", "cause"):
            yield from [(0, event)] if topic == "occupant" else self.of_foes(place, passage, event)
        if (event := state.looted.get((cell, 0))) and own and not state.is_living(cell):
            yield from [(0, event)] if topic == "treasure" else _first(text, event, _GOLD.search)

    def of_plots(self, cell: HexId, text: Text) -> Iterator[Cut]:
        """What tells of a faction's preparations is past once it has struck."""
        for faction in self.edition.factions:
            if event := self.state.struck.get((faction.id, there := faction.plot.there or "")):
                if text == faction.plot.text:
                    yield from _first(text, event, methodcaller("count", ref(there)))
                elif cell == there and faction.plot.echo in text:
                    yield 0, event

    def of_foes(self, place: KeyedHex, passage: Passage, event: Happening) -> Iterator[Cut]:
        """Cut at the first sentence that names a foe. If no passage of its layer does, cut the place's own whole."""
        for foe in self.foes[place.id]:
            names = self.naming(foe)
            yield from _first(passage.text, event, names)
            own = (passage.layer, passage.topic) == (foe.layer, "place") and not place.settlement
            if own and not any(names(other.text) for other in place.entry if other.layer == foe.layer):
                yield 0, event

    def naming(self, foe: Foe) -> Callable[[Text], object]:
        creature = self.edition.reference.creatures[foe.creature]
        name = re.split(r" (?:of|in|on|with|from) ", foe.name or creature.called(single=True))[0]
        stems = "|".join(sorted(_stems(name.split()[-1]) | _stems(foe.creature.split("-")[-1]))) or "(?!)"
        pattern = re.compile(rf"\b(?:{stems})(?:ves|ies|e?s|fe?|y|e|[ae]n)?\b", re.IGNORECASE)
        return lambda text: pattern.search(REFERENCE.sub("", text))

    def area_cuts(self, place: KeyedHex, area: Area) -> Iterator[Cut]:
        if (event := self.state.cleared.get((place.id, 0))) and area.role == "lair":
            yield 0, event
        if event := self.state.looted.get((place.id, 0)):
            yield from [(0, event)] if area.role == "hoard" else _first(area.text, event, _GOLD.search)


def _first(text: Text, event: Happening, outdated: Callable[[Text], object]) -> list[Cut]:
    return [(number, event) for number, sentence in enumerate(sentences(text)) if outdated(sentence)][:1]
