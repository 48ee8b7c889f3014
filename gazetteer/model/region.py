"""A whole region, with every secret in it."""

from dataclasses import dataclass, field

from gazetteer.model.battlefield import Battlefield
from gazetteer.model.grid import Grid, HexId
from gazetteer.model.land import Caption, Province, River, Road, Trait, Water
from gazetteer.model.places import Encounter, God, Rumour, Settlement, Site, Story
from gazetteer.model.plan import Plan
from gazetteer.model.society import Event, Faction, Power, Thread


@dataclass(frozen=True, slots=True)
class Hex:
    """One cell. `base` is the terrain whose row it was rolled on, and `gods` are those worshipped in it.

    `stories` holds its prose by part: the place itself, its ruler, its encounter and so on.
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


@dataclass(frozen=True, slots=True)
class Region:
    """`gods` are the common ones, and `rumours` those in circulation. `labels` are names from the GM's own map.

    `told` marks the prose rows that are in use, so that later rolls avoid them.
    """

    name: str
    grid: Grid
    hexes: dict[HexId, Hex]
    home: HexId | None = None
    waters: tuple[Water, ...] = ()
    rivers: tuple[River, ...] = ()
    provinces: tuple[Province, ...] = ()
    roads: tuple[Road, ...] = ()
    gods: tuple[God, ...] = ()
    powers: tuple[Power, ...] = ()
    factions: tuple[Faction, ...] = ()
    threads: tuple[Thread, ...] = ()
    eras: tuple[Event, ...] = ()
    rumours: tuple[Rumour, ...] = ()
    labels: dict[HexId, str] = field(default_factory=dict)
    captions: tuple[Caption, ...] = ()
    told: tuple[str, ...] = ()
