"""A whole region, with every secret in it."""

from dataclasses import dataclass, field

from gazetteer.model.battlefield import Battlefield
from gazetteer.model.calendar import Calendar
from gazetteer.model.chronicle import Newcomers
from gazetteer.model.dungeon import Dungeon
from gazetteer.model.facts import LetterFacts
from gazetteer.model.grid import Grid, HexId
from gazetteer.model.land import Caption, Province, River, Road, Trait, Water
from gazetteer.model.motifs import Motif, Touch
from gazetteer.model.own import OwnThings
from gazetteer.model.places import Encounter, God, Rumour, Settlement, Site, Size, Story
from gazetteer.model.plan import Plan
from gazetteer.model.society import Event, Faction, Power, Thread


@dataclass(frozen=True, slots=True)
class Hex:
    """One cell. `base` is the terrain whose row it was rolled on, and `gods` are those worshipped in it.

    `stories` holds its prose by part: the place itself, its ruler, its encounter and so on. `families` are those
    of its terrain, as the table gave them when the hex was rolled. It is `underground` if it was chosen for a
    dungeon before its stories were told, so that they could speak of one. `extension` is the number of the one that
    added it to the map, or 0.
    """

    id: HexId
    terrain: str
    traits: tuple[Trait, ...] = ()
    base: str | None = None
    card: str | None = None
    site: Site | None = None
    name: str | None = None
    settlement: Settlement | None = None
    gods: tuple[str, ...] = ()
    stories: dict[str, Story] = field(default_factory=dict)
    encounter: Encounter | None = None
    battlefield: Battlefield | None = None
    plan: Plan | None = None
    families: tuple[str, ...] = ()
    underground: bool = False
    dungeon: Dungeon | None = None
    extension: int = 0

    @property
    def inhabited(self) -> bool:
        """Whether it has a living settlement."""
        return self.settlement is not None and self.settlement.living

    @property
    def has_village_or_more(self) -> bool:
        """A living one."""
        return self.settlement is not None and self.settlement.living and not self.settlement.small

    @property
    def site_story(self) -> Story | None:
        """The story of its ruin or landmark, which a dungeon under it goes by."""
        return self.stories.get("ruin") or self.stories.get("place")


@dataclass(frozen=True)
class StoredRules:
    """Entries of the tables that a world's facts follow from, as they were when it was rolled.

    `miles` is the width of a hex. `sizes` and `power_names` go by a code's letters, and `sites` by a card's rank.
    """

    miles: int
    letters: LetterFacts
    sizes: dict[str, Size]
    power_names: dict[str, str]
    sites: dict[str, Site]

    def site(self, card: str | None) -> Site | None:
        """What a queen or king puts in a hex that has no settlement."""
        return self.sites.get(card[:-1]) if card else None


@dataclass(frozen=True, slots=True)
class Region:
    """`gods` are the common ones, and `rumours` those in circulation. `labels` are names from the GM's own map.

    `told` lists the prose rows that are in use, so that later rolls avoid them. A world without `services` was stored
    when only home had an inn and hirelings.
    """

    name: str
    grid: Grid
    hexes: dict[HexId, Hex]
    rules: StoredRules
    home: HexId | None = None
    waters: tuple[Water, ...] = ()
    rivers: tuple[River, ...] = ()
    provinces: tuple[Province, ...] = ()
    roads: tuple[Road, ...] = ()
    gods: tuple[God, ...] = ()
    powers: tuple[Power, ...] = ()
    motifs: tuple[Motif, ...] = ()
    touches: tuple[Touch, ...] = ()
    factions: tuple[Faction, ...] = ()
    threads: tuple[Thread, ...] = ()
    eras: tuple[Event, ...] = ()
    rumours: tuple[Rumour, ...] = ()
    labels: dict[HexId, str] = field(default_factory=dict)
    captions: tuple[Caption, ...] = ()
    told: tuple[str, ...] = ()
    services: bool = False
    calendar: Calendar | None = None
    newcomers: tuple[Newcomers, ...] = ()
    first_rumours: tuple[HexId, ...] = ()
    """The hexes whose rumours the players know when play begins."""
    own: OwnThings = field(default_factory=OwnThings)

    @property
    def home_or_middle(self) -> HexId:
        """Where distances are measured from. A region with no living settlement has no home."""
        return self.home or self.grid.from_middle[0]


def rumours_about(region: Region, cell: HexId) -> list[Rumour]:
    """Those in circulation, or else those that the hex's stories give. The GM's own come after."""
    told = [story.rumour for story in region.hexes[cell].stories.values() if story.rumour]
    rolled = [rumour for rumour in region.rumours if rumour.hex == cell] or told
    return [*rolled, *(rumour for rumour in region.own.rumours if rumour.hex == cell)]
