"""What one audience may know of a region. Drawings, templates and exports see nothing else.

Whatever is kept from the players is None or empty here, and every reference in its text is in `names`.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Literal

from gazetteer.model.arms import Arms
from gazetteer.model.battlefield import Battlefield, Scenery
from gazetteer.model.calendar import Day, Month, Moon, month_of
from gazetteer.model.chronicle import Happening
from gazetteer.model.creatures import Climate, Creature, Foe
from gazetteer.model.deeds import Deed
from gazetteer.model.dungeon import Dungeon
from gazetteer.model.games import MeetingRules, Stats
from gazetteer.model.grid import Grid, HexId
from gazetteer.model.kinds import REGION_KINDS, Kind
from gazetteer.model.land import WATER, Caption, Province, River, Road, RoadExit, Trait, Water
from gazetteer.model.motifs import Hint, Motif, Touch
from gazetteer.model.notes import Note
from gazetteer.model.own import OwnRoom
from gazetteer.model.paths import values_at
from gazetteer.model.places import Area, Encounter, EncounterKind, God, Inn, Person, RuinAge, Rumour, Settlement, Site
from gazetteer.model.plan import Plan
from gazetteer.model.recipe import Tone
from gazetteer.model.reference import Age, Codes, EncounterRow, Source, Terrain, Travel, Weather
from gazetteer.model.society import Event, Faction, Power, Relation, Thread
from gazetteer.model.text import Layer, Passage, Text, fill
from gazetteer.model.trade import Market, Shop
from gazetteer.model.treasure import Hoard, MagicItem


@dataclass(frozen=True, slots=True)
class Named:
    """Something that text can refer to. A hex's id is its number; other ids are `kind:key`, such as `terrain:marsh`.

    `slug` is a portable file name, distinct within its kind. `hex` is where to find the thing, if it has one place.
    """

    id: str
    kind: str
    name: str
    slug: str
    hex: HexId | None = None
    status: str = ""

    @property
    def marked(self) -> str:
        """Its name as a reader sees it: that of someone dead or gone says so."""
        return f"{self.name} ({self.status})" if self.status else self.name


@dataclass(frozen=True, slots=True)
class Past:
    """What a hex's entry, or a `room` under it, said until the `day` of an event with this `verb`.

    `there` is the other end of the passage that it was cut from, if that was a link.
    """

    day: int
    verb: str
    layer: Layer
    text: Text
    room: int = 0
    there: HexId | None = None


@dataclass(frozen=True, slots=True)
class Fight:
    """Foes that are met together, and the party level that they suit.

    If that is far beyond the party's, `sign` is what is met first, and `way_out` how to escape without a fight.
    `told_by` is the part of the entry that tells of them.
    """

    foes: tuple[Foe, ...]
    danger: int = 0
    sign: Text = ""
    way_out: Text = ""
    told_by: Literal["place", "lead", "motif"] = "place"


@dataclass(frozen=True, slots=True)
class KeyedHex:
    """A hex as the reader knows it. With no `terrain` it is blank country.

    `entry` is its prose in reading order: the landmark layer, then hidden, then secret.
    `province`, `power`, `gods` and `notes` are ids. In the players' edition, `visited` tells a place that they have
    explored from one that they have only heard of. `years` is how long ago its settlement fell or was founded.
    An `independent` settlement is not held by the power in whose sway it lies.
    `fights` are with its lasting foes, and `danger` is the party level that the worst suits, in its dungeon too.
    """

    id: HexId
    terrain: str | None = None
    traits: tuple[Trait, ...] = ()
    base: str | None = None
    card: str | None = None
    site: Site | None = None
    name: str | None = None
    province: str | None = None
    power: str | None = None
    settlement: Settlement | None = None
    gods: tuple[str, ...] = ()
    entry: tuple[Passage, ...] = ()
    areas: tuple[Area, ...] = ()
    encounter: Encounter | None = None
    battlefield: Battlefield | None = None
    plan: Plan | None = None
    notes: tuple[str, ...] = ()
    visited: bool = False
    independent: bool = False
    years: int | None = None
    danger: int = 0
    fights: tuple[Fight, ...] = ()
    encounter_fight: Fight | None = None
    people: tuple[Person, ...] = ()
    market: Market | None = None
    hoards: tuple[Hoard, ...] = ()
    dungeon: Dungeon | None = None
    past: tuple[Past, ...] = ()
    burnt: bool = False
    closed: bool = False
    """Whether a faction has closed the way through it."""
    rooms: tuple[OwnRoom, ...] = ()
    image: str = ""
    """`rooms` and `image` are those of the GM's own site."""

    @property
    def foes(self) -> tuple[Foe, ...]:
        """All that its entry names, with the encounter last."""
        return tuple(foe for fight in (*self.fights, self.encounter_fight) if fight for foe in fight.foes)

    @property
    def creatures(self) -> list[str]:
        """The id of each creature that is found here: in the entry, as a named person or in the dungeon."""
        below = (*values_at(self, "dungeon.rooms.foes"), *values_at(self, "dungeon.floors.wanderers.foes"))
        return sorted({*(foe.creature for foe in (*self.foes, *below)), *values_at(self, "people.creature")})

    @property
    def land(self) -> bool:
        """Whether it is known to be land of some terrain."""
        return self.terrain not in (None, WATER)


@dataclass(frozen=True, slots=True)
class Wanderer:
    """A row of a province's encounter table: a creature's id, what it is doing, and the hex that it comes from."""

    creature: str
    doing: Text
    hex: HexId
    fight: Fight | None = None


@dataclass(frozen=True, slots=True)
class GameInUse:
    """`anyone` lists the creatures whose numbers serve for people who have none of their own."""

    id: str
    name: str
    credit: str
    anyone: tuple[str, ...]
    meeting: MeetingRules


@dataclass(frozen=True, slots=True)
class Reference:
    """Rules and descriptions. `terrains` and `creatures` are keyed without their `terrain:` or `creature:` prefix.

    `words` are the fixed headings and labels, by section and key. `stats` are keyed by a foe's `profile_id`.
    `healing` is what a healer restores in the game, and `hoard_worth` the usual gp of a hoard, by party level.
    """

    words: dict[str, dict[str, str]]
    terrains: dict[str, Terrain]
    codes: Codes
    ages: dict[RuinAge, Age]
    weather: tuple[Weather, ...]
    travel: Travel
    sources: tuple[Source, ...]
    creatures: dict[str, Creature] = field(default_factory=dict)
    game: GameInUse | None = None
    stats: dict[str, Stats] = field(default_factory=dict)
    encounters: dict[EncounterKind, dict[int, EncounterRow]] = field(default_factory=dict)
    shops: tuple[Shop, ...] = ()
    healing: str = ""
    hoard_worth: dict[int, int] = field(default_factory=dict)
    scenery: dict[str, Scenery] = field(default_factory=dict)
    scenery_tables: dict[str, dict[int, str]] = field(default_factory=dict)
    tone: Tone = "classic"
    climate: Climate = "mild"


@dataclass(frozen=True, slots=True)
class Edition:
    """`hexes` has every cell of the grid, in key order.

    `method` is the settlement method, and `miles` the width of a hex. `command` makes this edition again.
    `situation` is what is going on here, and `adventures` are three ways to begin. `timeline` runs oldest first.
    `rumours` and `wanderers` are tables by province id: roll a die with as many sides as there are rows.
    `hints` are all that players get of the `motifs`.
    `tales` are garbled stories of places that nobody can point to. `images` holds the notes' pictures by file name.
    """

    players: bool
    title: str
    landscape: str
    method: str
    miles: int
    grid: Grid
    hexes: dict[HexId, KeyedHex]
    names: dict[str, Named]
    reference: Reference
    seed: str | None = None
    level: int | None = None
    command: str | None = None
    home: HexId | None = None
    waters: tuple[Water, ...] = ()
    rivers: tuple[River, ...] = ()
    provinces: tuple[Province, ...] = ()
    roads: tuple[Road, ...] = ()
    road_exits: tuple[RoadExit, ...] = ()
    """For players: the roads within each hex that they have explored, whether or not they know where those lead."""
    captions: tuple[Caption, ...] = ()
    people: tuple[Person, ...] = ()
    gods: tuple[God, ...] = ()
    inns: tuple[Inn, ...] = ()
    items: tuple[MagicItem, ...] = ()
    powers: tuple[Power, ...] = ()
    relations: tuple[Relation, ...] = ()
    motifs: tuple[Motif, ...] = ()
    touches: tuple[Touch, ...] = ()
    hints: tuple[Hint, ...] = ()
    factions: tuple[Faction, ...] = ()
    threads: tuple[Thread, ...] = ()
    timeline: tuple[Event, ...] = ()
    situation: tuple[Text, ...] = ()
    adventures: tuple[Text, ...] = ()
    rumours: dict[str, tuple[Rumour, ...]] = field(default_factory=dict)
    wanderers: dict[str, tuple[Wanderer, ...]] = field(default_factory=dict)
    water_encounters: dict[str, tuple[Wanderer, ...]] = field(default_factory=dict)
    """Tables like `wanderers`, under `lake` and `sea`. Their rows come from no hex."""
    tales: tuple[Text, ...] = ()
    ruins_of_tales: tuple[HexId, ...] = ()
    """For the GM: the hex that each of the `tales` tells of."""
    notes: dict[str, Note] = field(default_factory=dict)
    images: dict[str, bytes] = field(default_factory=dict)
    today: int = 1
    changes: dict[str, tuple[Text, ...]] = field(default_factory=dict)
    """What has happened in play to each named thing, by its id."""
    recorded: tuple[Happening, ...] = ()
    """The lines of the chronicle, for the GM alone."""
    met: tuple[str, ...] = ()
    agenda: tuple[Text, ...] = ()
    """What the factions have just done, and what falls due."""
    months: tuple[Month, ...] = ()
    """Starting with that of day 1. Under a `plain_calendar`, a date is only its day's number."""
    plain_calendar: bool = True
    arms: dict[str, Arms] = field(default_factory=dict)
    """Of each power, faction and god, by its id."""
    moons: tuple[Moon, ...] = ()
    almanac: tuple[Day, ...] = ()
    """Twelve months, from the first day of today's."""

    def date(self, day: int) -> str:
        """A day of play as it reads after 'on' or 'until'."""
        if self.plain_calendar:
            return fill(self.reference.words["days"]["day"], number=day)
        month, number = month_of(self.months, day)
        return fill(self.reference.words["almanac"]["date"], number=number, month=month.name, day=day)

    def day(self, number: int) -> Day | None:
        """A day of play, if the almanac has it."""
        index = number - self.almanac[0].number if self.almanac else -1
        return self.almanac[index] if 0 <= index < len(self.almanac) else None

    def almanac_in(self, months: int) -> list[tuple[Day, ...]]:
        """The almanac, cut into runs of so many months."""
        starts = [index for index, day in enumerate(self.almanac) if day.of_month == 1][::months]
        return [self.almanac[start:end] for start, end in pairwise((*starts, len(self.almanac)))]

    def deeds(self) -> list[tuple[Faction, Deed]]:
        """Those of every faction, by day."""
        return sorted(((f, deed) for f in self.factions for deed in f.deeds), key=lambda pair: pair[1].day)

    def all_of(self, kind: Kind) -> tuple[Any, ...]:
        return tuple(getattr(self, kind.plural))

    def things_by_id(self) -> dict[str, Any]:
        return {thing.id: thing for _, thing in self.things()}

    def things(self) -> Iterator[tuple[Kind, Any]]:
        """Everything of the kinds that a region keeps."""
        return ((kind, thing) for kind in REGION_KINDS for thing in self.all_of(kind))
