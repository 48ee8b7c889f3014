"""The GM's own people, rumours and sites. They are read from `campaign.yaml` each time, and never stored.

Their links depend on who is reading, so each of their texts is a placeholder until an edition has its names.
"""

import re
from dataclasses import dataclass, field

from gazetteer.model.grid import HexId
from gazetteer.model.places import Person, Rumour
from gazetteer.model.text import Passage, Text

PLACEHOLDER = re.compile("\x02(\\d+)\x03")
"""Nothing that the GM types can match: `tidy` removes control characters."""
_OWN = ":own-"


def placeholder(number: int) -> Text:
    return f"\x02{number}\x03"


def own_id(kind: str, key: str) -> str:
    return f"{kind}{_OWN}{key}"


def is_own(thing: str) -> bool:
    return _OWN in thing


@dataclass(frozen=True, slots=True)
class OwnRoom:
    number: int
    name: str
    text: tuple[Passage, ...] = ()


@dataclass(frozen=True, slots=True)
class OwnSite:
    """What the GM has keyed in a hex. `image` is a key of the edition's images."""

    rooms: tuple[OwnRoom, ...] = ()
    image: str = ""
    show_image: bool = False

    def room(self, number: int) -> OwnRoom | None:
        return next((room for room in self.rooms if room.number == number), None)


@dataclass(frozen=True, slots=True)
class OwnThings:
    """Their factions are among the region's."""

    people: tuple[Person, ...] = ()
    rumours: tuple[Rumour, ...] = ()
    sites: dict[HexId, OwnSite] = field(default_factory=dict)
