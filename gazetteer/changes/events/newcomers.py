"""Which of a world's stored newcomers move into a cleared place."""

from zlib import crc32

from gazetteer.model.chronicle import Newcomers
from gazetteer.model.grid import HexId
from gazetteer.model.region import Region

_HEXES_PER_RANK = 3


def newcomers_in(region: Region, cell: HexId, room: int = 0, floor: int = 1) -> Newcomers | None:
    """They are stronger farther from home and deeper down. A world that was stored without any has none."""
    wanted = region.grid.distance(region.home_or_middle, cell) // _HEXES_PER_RANK + floor - 1
    fitting = [group for group in region.newcomers if group.underground == bool(room) and group.rank <= wanted]
    rank = max((group.rank for group in fitting), default=0)
    groups = [group for group in fitting if group.rank == rank]
    return groups[(crc32(cell.encode()) + room) % len(groups)] if groups else None
