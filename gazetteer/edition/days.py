"""Events, put into words for one audience: on the timeline, in entries, and on the pages of what they changed."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from gazetteer.changes.events import History
from gazetteer.edition.deeds import failed_deeds, lines_on_taken_places, secrets_of_deeds
from gazetteer.edition.entries import in_reading_order
from gazetteer.edition.losses import with_losses
from gazetteer.model.chronicle import REVEAL_VERBS, SEASON_DAYS, Happening
from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.grid import HexId
from gazetteer.model.kinds import kind_of
from gazetteer.model.society import Event
from gazetteer.model.text import Passage, Text, fill, literal, ref


def with_days(
    edition: Edition, history: History, words_of: Callable[[Happening], Text],
    heard: Callable[[HexId], Sequence[Text]] = lambda cell: (),
) -> Edition:  # fmt: skip
    """The last step in making an edition, whose `names` say what may be told of.

    `words_of` gives an event's own words. `heard` gives the rumours about a hex, for players who may not know it.
    """
    if not (history.happened or any(deed.why for _, deed in edition.deeds())):
        return edition
    wording = _Wording(edition, history, words_of, heard)
    changes, told = defaultdict[str, list[Text]](list), defaultdict[HexId, list[Passage]](list)
    for event in wording.events:
        if event.verb not in REVEAL_VERBS and event.subject and not event.room and (line := wording.change(event)):
            if event.subject in edition.hexes:
                told[event.subject].append(Passage("landmark", "change", line))
                continue
            changes[event.subject].append(line)
            if (person := wording.people.get(event.subject)) and person.hex:
                rules = any(ruler.id == person.id for ruler in history.state.rulers(person.hex))
                told[person.hex].append(Passage(person.layer, "ruler" if rules else "fate", line))
            for thing in wording.groups[event.subject]:
                changes[thing].append(line)
    for cell, passage in secrets_of_deeds(edition):
        told[cell].append(passage)
    for holder, line in lines_on_taken_places(edition, history.state):
        changes[holder].append(line)
    hexes = {cell: _with_lines(edition.hexes[cell], lines) for cell, lines in told.items()}
    hexes |= {cell: replace(hexes[cell], closed=True) for cell in history.state.closed}
    in_play = sorted((*wording.timeline(), *failed_deeds(edition)), key=lambda event: event.day or 0)
    edition = replace(
        edition,
        hexes=edition.hexes | hexes,
        timeline=(*edition.timeline, *in_play),
        changes={thing: tuple(lines) for thing, lines in changes.items()},
        met=tuple({event.subject: None for event in wording.events if event.verb == "met"}),
    )
    return with_losses(edition, history.state)


def _with_lines(place: KeyedHex, lines: list[Passage]) -> KeyedHex:
    """What befell the place opens its entry. A ruler's fate comes before who rules now, and anyone else's last."""
    by_topic = {topic: [line for line in lines if line.topic == topic] for topic in ("change", "ruler", "fate")}
    rule = next((n for n, passage in enumerate(place.entry) if passage.topic in ("ruler", "law")), len(place.entry))
    entry = (*by_topic["change"], *place.entry[:rule], *by_topic["ruler"], *place.entry[rule:], *by_topic["fate"])
    return replace(place, entry=in_reading_order(entry))


class _Wording:
    def __init__(
        self, edition: Edition, history: History, words_of: Callable[[Happening], Text],
        heard: Callable[[HexId], Sequence[Text]],
    ) -> None:  # fmt: skip
        self.edition, self.state, self.words_of, self.heard = edition, history.state, words_of, heard
        self.words = edition.reference.words
        self.events = [e for e in history.happened if e.subject in edition.names or not e.subject or e.verb == "heard"]
        self.deeds = history.schedule.deeds
        self.people = {person.id: person for person in edition.people}
        self.groups: dict[str, list[str]] = defaultdict(list)
        """The factions and threads that each person is part of. Players' editions have none."""
        for group in (*edition.factions, *edition.threads):
            for person in group.people:  # type: ignore[attr-defined]
                self.groups[person.id].append(group.id)  # type: ignore[attr-defined]
        self.told = {(e.verb, e.subject, e.room) for e in history.public()}

    def timeline(self) -> Iterator[Event]:
        """What the party did with several things on one day is one sentence."""

        def sentence(event: Happening) -> object:
            plain = event.verb in REVEAL_VERBS and not event.words and not self.quotes_rumours(event)
            return (event.day, self.key(event, "happened"), event.offstage) if plain else id(event)

        for _, run in groupby(self.events, sentence):
            first, *_ = events = list(run)
            if text := self.happened(first, self.listed([self.subject(event) for event in events])):
                named = None if self.quotes_rumours(first) else self.edition.names.get(first.subject)
                yield Event(0, text, hex=(named and named.hex) or None, day=first.day, verb=first.verb)

    def happened(self, event: Happening, subjects: Text) -> Text:
        words = self.words["happened"]
        if self.quotes_rumours(event):
            return " ".join(fill(words["heard_rumour"], text=text) for text in self.heard(event.subject))
        if event.verb == "restocked" and not self.has_newcomers():
            return ""
        told = [self.deed(event) or fill(words[self.key(event, "happened")], it=subjects, days=event.days)]
        told.append(self.words_of(event))
        emptied_a_seat = self.state.succeeded.get(event.subject) is event
        successor = self.state.successors.get(event.subject) if emptied_a_seat else None
        if successor and (heir := self.people.get(successor.person.id)) and heir.hex:
            told.append(fill(words["succeeded"], it=self.unmarked(heir.id), place=ref(heir.hex)))
        return self.joined(event, told)

    def deed(self, event: Happening) -> Text:
        """What a faction did, for the GM. Players get the news of it."""
        words = self.words["deeds"]
        if not event.faction:
            form = words["hearsay" if event.verb == "rumoured" else "news"]
            return fill(form, text=self.news(event)) if event.text else ""
        text = self.deeds[event.faction][event.deed].text
        return fill(words["told"], faction=ref(event.faction), text=self.with_subject_unmarked(event, text))

    def news(self, event: Happening) -> Text:
        return self.with_subject_unmarked(event, event.text)

    def with_subject_unmarked(self, event: Happening, text: Text) -> Text:
        return text.replace(ref(event.subject), self.subject(event))

    def change(self, event: Happening) -> Text:
        """The line that an event leaves on its own subject."""
        words, person = self.words["changed"], self.people.get(event.subject)
        if event.verb == "restocked":
            current = self.state.restocked.get((event.subject, 0)) is event
            if not self.has_newcomers():
                return words["empty"] * current
        slots = {"date": self.edition.date(event.day), "it": self.subject(event), "days": event.days}
        aftermath = fill(words.get(self.aftermath(event), ""), end=self.edition.date(event.day + SEASON_DAYS))
        stock = words.get(self.key(event, "changed"), "")
        told = [fill(stock, role=person.role if person else "", **slots), self.news(event), self.words_of(event)]
        return self.joined(event, [*told, aftermath]) if stock else ""

    def aftermath(self, event: Happening) -> str:
        """The key of the words for how an event has left things, unless a later one has changed them again."""
        subject, state = event.subject, self.state
        if state.ruined.get(subject) is event:
            town = self.edition.hexes[subject].settlement
            return "ruined_wild" if not town else "ruined_small" if town.small else "ruined_streets"
        for key, lasting in (("held", state.taken), ("still_closed", state.closed), ("still_dear", state.dear)):
            if lasting.get(subject) is event:
                return key
        if state.rebuilt.get(subject) is event and subject not in state.ruined:
            return "rebuilt_streets"
        if state.absent.get(subject) is event and (cell := self.people[subject].hex) and state.is_living(cell):
            rulers = state.rulers(cell)
            return "vacant" if rulers and rulers[-1].id == subject and not state.ruler(cell) else ""
        return ""

    def has_newcomers(self) -> bool:
        return bool(self.state.start.newcomers)

    def quotes_rumours(self, event: Happening) -> bool:
        return event.verb == "heard" and self.edition.players

    def key(self, event: Happening, section: str) -> str:
        """The length of a delay would tell the players of a step to come."""
        if event.verb == "delayed" and not self.edition.players:
            return "delayed_by"
        if not event.subject:
            return "news_of_all"
        return own if (own := f"{event.verb}_{kind_of(event.subject)}") in self.words[section] else event.verb

    def subject(self, event: Happening) -> Text:
        if event.subject in self.people:
            return self.unmarked(event.subject) if event.verb in ("dead", "gone") else ref(event.subject)
        if not event.room:
            return ref(event.subject)
        start = self.state.start
        room = (start.hexes[event.subject].dungeon or start.own.sites[event.subject]).room(event.room)
        form = self.words["days"]["known_room" if self.edition.players else "room"]
        name = literal(room.name if room else "")
        return fill(form, number=event.room, name=f"*{name}*", place=ref(event.subject))

    def unmarked(self, person: str) -> Text:
        return ref(f"{person}|{literal(self.people[person].name)}")

    def listed(self, things: list[Text]) -> Text:
        *first, last = dict.fromkeys(things)
        return fill(self.words["days"]["list"], first=", ".join(first), last=last) if first else last

    def joined(self, event: Happening, told: list[Text]) -> Text:
        if event.offstage and (event.verb, event.subject, event.room) not in self.told:
            told.append(f"*{self.words['days']['offstage']}*")
        return " ".join(filter(None, told))
