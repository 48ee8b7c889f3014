"""The players' edition. This package is the only place that decides what reaches them.

Their edition is built up from lists of what is allowed, never cut down from the GM's. A field that is added to the
model is therefore the GM's until it is named here, or under `public` in `model/kinds.py`.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TypeVar

from gazetteer.campaign.world import Campaign
from gazetteer.edition.dungeons import explored_part
from gazetteer.edition.game_numbers import without_numbers
from gazetteer.edition.knowledge import Knowledge, Level
from gazetteer.edition.own_words import OwnWords, Report
from gazetteer.edition.people import with_people_in_hexes
from gazetteer.edition.redaction import redacted, unlinked
from gazetteer.edition.whole import whole_edition
from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.kinds import REGION_KINDS, Kind
from gazetteer.model.paths import changed_at, values_at
from gazetteer.model.places import Rumour
from gazetteer.model.text import Passage, Text, references

T = TypeVar("T")

EDITION = "title landscape method miles grid"
SEEN_HEX = "id terrain"
EXPLORED_HEX = "id terrain site name"
SETTLEMENT = "size code population ruin_age form defenders draft"
PLAN = (
    "size feet title terrain population ruin_age rivers coast roads crossing "
    "rollers features hills routes districts ties"
)
MARKET = "chance limit purse shops sells buys"
ROAD = "kind hexes"
REFERENCE = "words codes ages weather travel sources shops healing tone climate"


def players_edition(campaign: Campaign, report: Report | None = None) -> Edition:
    whole = without_numbers(whole_edition(campaign))
    knowledge = Knowledge(whole, campaign)
    own = OwnWords(campaign, report or Report(), knowledge)
    allowed = without_unnamed(own.with_hex_texts(_Allowed(whole, knowledge).edition()))
    return own.with_notes_and_names(with_people_in_hexes(allowed))


def only(thing: T, allowed: str, **more: object) -> T:
    """A copy that has these fields, and in every other its default."""
    return type(thing)(**{name: getattr(thing, name) for name in allowed.split()}, **more)


def without_unnamed(edition: Edition) -> Edition:
    """Drop each thing that is known only once it is named, if neither an entry nor a thing that they know names it."""
    things = {thing.id: (kind, thing) for kind, thing in edition.things()}
    waiting = [thing for place in edition.hexes.values() for p in place.entry for thing in references(p.text)]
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

    def known_of(self, kind: Kind) -> Iterator[Any]:
        for thing in self.whole.all_of(kind):
            if kind.known == "seen":
                yield from self.knowledge.seen_parts(thing)
            elif kind.known == "named":
                cell = kind.hex_of(thing)
                if cell is None or self.knowledge.reads(cell, getattr(thing, "layer", "landmark")):
                    yield thing
            elif kind.known == "common" and self.knowledge.common:
                yield thing

    def edition(self) -> Edition:
        whole, knowledge, common = self.whole, self.knowledge, self.knowledge.common
        terrains = {key: terrain for key, terrain in whole.reference.terrains.items() if key in self.terrains}
        rumoured = knowledge.rumoured_names()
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
            captions=tuple(c for c in whole.captions if not c.text and c.hexes[0] in self.known),
            rumours={
                province: tuple(Rumour(self.text(unlinked(rumour.text, rumoured))) for rumour in rumours)
                for province, rumours in knowledge.rumours().items()
            },
            tales=whole.tales if common else (),
            **{kind.plural: tuple(self.thing(kind, t) for t in self.things[kind.name]) for kind in REGION_KINDS},
        )

    def thing(self, kind: Kind, thing: T) -> T:
        thing = only(thing, kind.public)
        for path in kind.prose:
            thing = changed_at(thing, path, self.text)
        return thing

    def hex(self, place: KeyedHex) -> KeyedHex:
        level, province = self.knowledge.levels[place.id], place.province if self.knowledge.common else None
        if level == Level.UNKNOWN:
            return KeyedHex(place.id, province=province)
        traits = tuple(trait for trait in place.traits if self.shows(place, trait))
        if level == Level.SEEN:
            return only(place, SEEN_HEX, traits=traits, province=province)
        entry, rooms = tuple(self.entry(place)), self.knowledge.rooms.get(place.id)
        return only(
            place,
            EXPLORED_HEX,
            traits=traits,
            province=province,
            settlement=place.settlement and only(place.settlement, SETTLEMENT),
            gods=tuple(god for god in place.gods if any(god in references(passage.text) for passage in entry)),
            entry=entry,
            plan=place.plan and only(place.plan, PLAN),
            market=place.market and only(place.market, MARKET),
            dungeon=place.dungeon and rooms and explored_part(place.dungeon, rooms, place.name or "", self.text),
            visited=place.id in self.knowledge.visited,
        )

    def shows(self, place: KeyedHex, trait: str) -> bool:
        """`coast` and `island` tell of other hexes, which players without common knowledge may not have seen."""
        if self.knowledge.common or trait not in ("coast", "island"):
            return True
        beside = self.whole.grid.neighbours[place.id]
        return trait == "coast" and any(self.knowledge.seen(n) and not self.whole.hexes[n].land for n in beside)

    def entry(self, place: KeyedHex) -> Iterator[Passage]:
        """A passage that leads to an unknown hex is dropped whole."""
        for passage in place.entry:
            readable = self.knowledge.reads(place.id, passage.layer)
            if readable and (not passage.there or passage.there in self.known) and (text := self.text(passage.text)):
                yield Passage(passage.layer, passage.topic, text)

    def text(self, text: Text) -> Text:
        return redacted(text, self.known, self.whole.reference.words["unnamed"])
