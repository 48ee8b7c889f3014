"""What has changed in one edition from some day on."""

from dataclasses import dataclass

from gazetteer.model.grid import HexId
from gazetteer.model.places import Rumour
from gazetteer.model.society import Event
from gazetteer.model.text import Text


@dataclass(frozen=True, slots=True)
class Update:
    """Hexes and things are given by id, and are to be looked up in today's edition."""

    since: int
    events: tuple[Event, ...]
    new_land: tuple[HexId, ...]
    entries: tuple[HexId, ...]
    plans: tuple[HexId, ...]
    rooms: dict[HexId, tuple[int, ...]]
    dungeons: tuple[HexId, ...]
    """Those whose opening lines or wanderers have changed."""
    mapped: tuple[HexId, ...]
    """The hexes that the map draws differently."""
    visited: tuple[HexId, ...]
    met: tuple[str, ...]
    things: tuple[str, ...]
    """Those that are new, or are themselves changed."""
    lines: dict[str, tuple[Text, ...]]
    """The lines that events have since left on each thing."""
    rumours: tuple[Rumour, ...]

    @property
    def empty(self) -> bool:
        return not (self.events or self.entries or self.rooms or self.mapped or self.things or self.rumours)
