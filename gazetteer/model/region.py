"""A whole region, with every secret in it."""

from dataclasses import dataclass

from gazetteer.model.battlefield import Battlefield
from gazetteer.model.grid import Grid, HexId
from gazetteer.model.land import Province, River, Road, Trait, Water
from gazetteer.model.places import Encounter, God, Rumour, Settlement, Site, Story
from gazetteer.model.plan import Plan
from gazetteer.model.society import Event, Faction, Power, Relation, Thread


@dataclass(frozen=True, slots=True)
class Hex:
    """One cell. `base` is the terrain whose row it was rolled on, and `gods` are those worshipped in it.

    `stories` holds its prose by part: `place` in every land hex; `rule`, `law`, `faith` and `folk` in a living
    settlement; `home` at home; `areas` where there is something to explore.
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
    stories: tuple[tuple[str, Story], ...] = ()
    encounter: Encounter | None = None
    battlefield: Battlefield | None = None
    plan: Plan | None = None


@dataclass(frozen=True, slots=True)
class Region:
    """`gods` are the common ones. `rumours` are those in circulation. `told` marks the prose rows that are in use."""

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
    relations: tuple[Relation, ...] = ()
    factions: tuple[Faction, ...] = ()
    threads: tuple[Thread, ...] = ()
    eras: tuple[Event, ...] = ()
    rumours: tuple[Rumour, ...] = ()
    told: tuple[str, ...] = ()
