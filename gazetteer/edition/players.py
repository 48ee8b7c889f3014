"""The players' edition. This package is the only place that decides what reaches them.

Their edition is built up from lists of what is allowed, never cut down from the GM's. A field that is added to the
model is therefore the GM's until it is named here, or under `public` in `model/kinds.py`.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from gazetteer.campaign.world import Campaign
from gazetteer.edition.almanac import with_almanac
from gazetteer.edition.arms import arms_of
from gazetteer.edition.days import with_days
from gazetteer.edition.dungeons import explored_part
from gazetteer.edition.features import with_unseen_features
from gazetteer.edition.game_numbers import without_numbers
from gazetteer.edition.knowledge import Knowledge, Level
from gazetteer.edition.known_events import known_events, unheard_news
from gazetteer.edition.own_things import with_own_things
from gazetteer.edition.own_words import OwnWords
from gazetteer.edition.past import with_past_apart
from gazetteer.edition.people import with_people_in_hexes
from gazetteer.edition.redaction import redacted
from gazetteer.edition.report import WordsReport
from gazetteer.edition.whole import whole_edition
from gazetteer.model.dungeon import RoomsKnown
from gazetteer.model.edition import Edition, KeyedHex, Past
from gazetteer.model.grid import HexId
from gazetteer.model.kinds import REGION_KINDS, Kind
from gazetteer.model.land import exits_of
from gazetteer.model.own import OwnRoom, OwnSite, is_own
from gazetteer.model.paths import changed_at, values_at
from gazetteer.model.places import Person, Rumour
from gazetteer.model.text import Layer, Passage, Text, references, unlinked

T = TypeVar("T")

EDITION = "hints title landscape method miles grid today months plain_calendar"
SEEN_HEX = "id terrain"
EXPLORED_HEX = "id terrain site name burnt"
SETTLEMENT = "size code population ruin_age form defenders draft"
PLAN = (
    "size feet title terrain population ruin_age rivers coast roads crossing "
    "rollers features hills routes districts ties burnt layout"
)
MARKET = "chance limit purse shops sells buys"
GM_TOPICS = ("encounter", "arrival", "below", "holdings")
ROAD = "kind hexes"
REFERENCE = "words codes ages weather travel sources shops healing tone climate"


def players_edition(campaign: Campaign, report: WordsReport | None = None) -> Edition:
    """Their world is one in which only the events that they know of have happened."""
    before = campaign.after(campaign.history.with_only(()))
    whole = without_numbers(whole_edition(before))
    knowledge = Knowledge(whole, campaign)
    report = report or WordsReport()
    own = OwnWords(campaign, report, knowledge)
    allowed = _Allowed(whole, knowledge)
    edition = without_unnamed(own.with_hex_texts(allowed.edition()), knowledge.met)

    known = {thing.id for _, thing in edition.things()}
    history = campaign.history.with_only(known_events(campaign.history, knowledge, known))
    report.found += unheard_news(campaign, history)
    if history.region is not before.region:
        today = campaign.after(history)
        whole = with_past_apart(changed_at(whole_edition(today), "hexes", _without_gm_topics), today)
        allowed = _Allowed(without_numbers(whole), knowledge)
        edition = without_unnamed(own.with_hex_texts(allowed.edition()), known)
    edition = replace(edition, arms=arms_of(edition))
    edition = with_own_things(edition, history, allowed.own_site)
    edition = own.with_notes_and_names(with_people_in_hexes(with_almanac(edition, campaign)))
    return own.with_own_texts(with_days(edition, history, own.of_events(edition), allowed.rumours_about))


def _without_gm_topics(place: KeyedHex) -> KeyedHex:
    """They must go before any passage is moved to the past, where it has no topic."""
    return replace(place, entry=tuple(passage for passage in place.entry if passage.topic not in GM_TOPICS))


def only(thing: T, allowed: str, **more: object) -> T:
    """A copy that has these fields, and in every other its default."""
    return type(thing)(**{name: getattr(thing, name) for name in allowed.split()}, **more)


def without_unnamed(edition: Edition, kept_anyway: Iterable[str] = ()) -> Edition:
    """Drop each thing that is known only once it is named, if neither an entry nor a thing that they know names it."""
    things = {thing.id: (kind, thing) for kind, thing in edition.things()}
    waiting = [thing for place in edition.hexes.values() for p in place.entry for thing in references(p.text)]
    waiting += (thing for text in values_at(edition, "hexes.past.text") for thing in references(text))
    waiting += kept_anyway
    waiting += (thing.id for kind, thing in things.values() if kind.known != "named")
    named = set()
    while waiting:
        if (found := waiting.pop()) in things and found not in named:
            named.add(found)
            kind, thing = things[found]
            waiting += (other for path in kind.prose for text in values_at(thing, path) for other in references(text))
    kept: dict[str, Any] = {
        kind.plural: tuple(thing for thing in edition.all_of(kind) if thing.id in named) for kind in REGION_KINDS
    }
    return replace(edition, **kept)


class _Allowed:
    """`known` has the id of everything that the players' text may name."""

    def __init__(self, whole: Edition, knowledge: Knowledge) -> None:
        self.whole, self.knowledge = whole, knowledge
        self.things = {kind.name: list(self.known_of(kind)) for kind in REGION_KINDS}
        self.terrains = {place.terrain for place in whole.hexes.values() if knowledge.seen(place.id)}
        self.terrains.update(terrain for province in self.things["province"] for terrain in province.nature)
        self.known = {cell for cell, place in whole.hexes.items() if place.name and knowledge.explored(cell)}
        self.known.update(thing.id for things in self.things.values() for thing in things)
        self.known.update(f"terrain:{terrain}" for terrain in self.terrains)
        self.rumoured = knowledge.rumoured_names()
        self.in_secrets = {id_: name for id_, name in knowledge.names_in_secrets().items() if id_ not in self.known}

    def known_of(self, kind: Kind) -> Iterator[Any]:
        for thing in self.whole.all_of(kind):
            if thing.id in self.knowledge.met:
                yield self.as_met(thing) if isinstance(thing, Person) else thing
            elif kind.known == "seen":
                yield from self.knowledge.seen_parts(thing)
            elif kind.known == "named" and not is_own(thing.id):
                cell = kind.hex_of(thing)
                if cell is None or self.knowledge.reads(cell, getattr(thing, "layer", "landmark")):
                    yield thing
            elif kind.known == "common" and self.knowledge.common:
                yield thing

    def as_met(self, person: Person) -> Person:
        """They know where someone lives only if they know the place."""
        if self.knowledge.reads(person.hex, person.layer):
            return person
        return replace(person, layer="landmark", hex=person.hex if self.knowledge.explored(person.hex) else "")

    def rumours_about(self, cell: HexId) -> list[Text]:
        return [self.hearsay(rumour.text) for rumour in self.knowledge.rumours_about(cell)]

    def hearsay(self, text: Text) -> Text:
        """It may name a place without saying where it is."""
        return self.text(unlinked(text, self.rumoured))

    def edition(self) -> Edition:
        whole, knowledge, common = self.whole, self.knowledge, self.knowledge.common
        terrains = {key: terrain for key, terrain in whole.reference.terrains.items() if key in self.terrains}
        return only(
            whole,
            EDITION,
            players=True,
            hexes={cell: self.hex(place) for cell, place in whole.hexes.items()},
            names={},
            reference=only(whole.reference, REFERENCE, terrains=terrains),
            home=whole.home if whole.home and knowledge.explored(whole.home) else None,
            roads=tuple(
                only(
                    road,
                    ROAD,
                    crossings=tuple(c for c in road.crossings if common or knowledge.seen(c.hex)),
                    name=road.name if any(cell in knowledge.visited for cell in road.hexes) else "",
                )
                for road in knowledge.roads()
            ),
            road_exits=tuple(way for way in exits_of(whole.roads) if way.hex in knowledge.visited),
            captions=tuple(c for c in whole.captions if not c.text and c.hexes[0] in self.known),
            rumours={
                province: tuple(Rumour(self.hearsay(rumour.text)) for rumour in rumours)
                for province, rumours in knowledge.rumours().items()
            },
            tales=whole.tales if common else (),
            **{kind.plural: tuple(self.thing(kind, t) for t in self.things[kind.name]) for kind in REGION_KINDS},
        )

    def thing(self, kind: Kind, thing: T) -> T:
        thing = only(thing, kind.public)
        for path in kind.prose:
            thing = changed_at(thing, path, self.hearsay if kind.known == "met" else self.text)
        return thing

    def hex(self, place: KeyedHex) -> KeyedHex:
        level, province = self.knowledge.levels[place.id], place.province if self.knowledge.common else None
        if level == Level.UNKNOWN:
            return KeyedHex(place.id, province=province)
        traits = tuple(trait for trait in place.traits if self.shows(place, trait))
        if level == Level.SEEN:
            return only(place, SEEN_HEX, traits=traits, province=province)
        place = with_unseen_features(place, partial(self.read, place))
        entry, rooms = tuple(self.entry(place)), self.knowledge.rooms.get(place.id)
        return only(
            place,
            EXPLORED_HEX,
            traits=traits,
            province=province,
            settlement=place.settlement and only(place.settlement, SETTLEMENT),
            gods=tuple(god for god in place.gods if any(god in references(passage.text) for passage in entry)),
            entry=entry,
            past=tuple(self.past(place)),
            plan=place.plan and only(place.plan, PLAN),
            market=place.market and only(place.market, MARKET),
            dungeon=place.dungeon and rooms and explored_part(place.dungeon, rooms, place.name or "", self.text),
            visited=place.id in self.knowledge.visited,
        )

    def own_site(self, cell: HexId, site: OwnSite) -> OwnSite:
        """The rooms that they have explored, numbered afresh, and the picture if the GM shows it."""
        known = self.knowledge.rooms.get(cell, RoomsKnown())

        def read(room: OwnRoom) -> tuple[Passage, ...]:
            layers = ("landmark", "hidden") if room.number in known.searched else ("landmark",)
            return tuple(passage for passage in room.text if passage.layer in layers)

        explored = (room for room in site.rooms if room.number in known.explored)
        rooms = tuple(OwnRoom(number, room.name, read(room)) for number, room in enumerate(explored, 1))
        return OwnSite(rooms, site.image if site.show_image and cell in self.knowledge.visited else "")

    def shows(self, place: KeyedHex, trait: str) -> bool:
        """`coast` and `island` tell of other hexes, which players without common knowledge may not have seen."""
        if self.knowledge.common or trait not in ("coast", "island"):
            return True
        beside = self.whole.grid.neighbours[place.id]
        return trait == "coast" and any(self.knowledge.seen(n) and not self.whole.hexes[n].land for n in beside)

    def entry(self, place: KeyedHex) -> Iterator[Passage]:
        return (Passage(p.layer, p.topic, text) for p in place.entry if (text := self.read(place, p)))

    def read(self, place: KeyedHex, passage: Passage) -> Text:
        """A passage that leads to an unknown hex is dropped whole, unless it is a secret that they have learned.

        What is seen on arrival is the GM's to show, since it would tell them that a lead is there.
        """
        leads_off = passage.there and passage.there not in self.known and passage.layer != "secret"
        if leads_off or passage.topic in GM_TOPICS:
            return ""
        return self.told(place, passage.layer, passage.text)

    def past(self, place: KeyedHex) -> Iterator[Past]:
        """They have no more use for the foes that they have driven off, or for the gold that they have taken."""
        for past in place.past:
            kept = (
                past.verb not in ("cleared", "looted")
                and not past.room
                and (not past.there or past.there in self.known)
            )
            if kept and (text := self.told(place, past.layer, past.text)):
                yield Past(past.day, past.verb, past.layer, text)

    def told(self, place: KeyedHex, layer: Layer, text: Text) -> Text:
        """As much as they can read of a text in that layer of an entry."""
        if not self.knowledge.reads(place.id, layer):
            return ""
        return self.hearsay(unlinked(text, self.in_secrets)) if layer == "secret" else self.text(text)

    def text(self, text: Text) -> Text:
        return redacted(text, self.known, self.whole.reference.words["unnamed"])
