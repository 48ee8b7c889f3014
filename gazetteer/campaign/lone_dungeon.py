"""A dungeon that belongs to no region."""

from collections.abc import Mapping

from gazetteer.campaign.folder import from_options
from gazetteer.campaign.world import Campaign
from gazetteer.changes.events.history import history_of
from gazetteer.errors import GazetteerError
from gazetteer.generate.dungeon.placing import FEWEST_ROOMS, MOST_ROOMS
from gazetteer.generate.lone_dungeon import roll_alone
from gazetteer.options import without_unset

_ITS_OPTIONS = ("seed", "level", "system", "creatures", "tone", "climate")


def lone_dungeon(rooms: int | None, options: Mapping[str, object]) -> Campaign:
    """A campaign of one hex, which has the dungeon. With no number of `rooms` it is a small one."""
    if rooms is not None and not FEWEST_ROOMS <= rooms <= MOST_ROOMS:
        raise GazetteerError(f"A dungeon has from {FEWEST_ROOMS} to {MOST_ROOMS} rooms, not {rooms}.")
    given = without_unset(options)
    if unused := [key for key in given if key not in _ITS_OPTIONS]:
        raise GazetteerError(
            f"'{unused[0]}' is for a region. Leave it out, or say which of the region's dungeons, as in --hex 0608."
        )
    campaign = from_options(given | {"size": "1x1", "water": 1, "dungeons": 0})
    region = roll_alone(campaign.recipe, campaign.content, rooms)
    return campaign.after(history_of(region, campaign.chronicle))
