"""What a world keeps ready for play, since events roll nothing: newcomers, and the rumours that players start with."""

from collections.abc import Iterator
from dataclasses import replace

from gazetteer.dice import Dice
from gazetteer.model.chronicle import Newcomers
from gazetteer.model.creatures import TOP_LEVEL
from gazetteer.model.grid import HexId
from gazetteer.model.region import Region
from gazetteer.packs import prose
from gazetteer.packs.bestiary import number_to_suit, party_level
from gazetteer.packs.content import Content
from gazetteer.packs.rows import TextRow

_RANKS, _GROUPS_PER_RANK, _LARGEST_GROUP = 6, 5, 12
_FIRST_RUMOURS = 5


def ready_for_play(dice: Dice, content: Content, region: Region, level: int) -> Region:
    newcomers = (
        group
        for underground, table in ((False, prose.NEWCOMERS), (True, prose.NEWCOMERS_BELOW))
        for rank in range(_RANKS)
        for group in _groups(content, dice.shuffled(content[table.table]), level, rank, underground)
    )
    return replace(region, newcomers=tuple(newcomers), first_rumours=_first_rumours(dice.fork("rumours"), region))


def _groups(content: Content, rows: list[TextRow], level: int, rank: int, underground: bool) -> Iterator[Newcomers]:
    """Those that come nearest to the level without passing it. A lone foe stays alone, and a group stays a group."""
    wanted, groups = min(TOP_LEVEL, level + rank), []
    for row in (row for row in rows if row.foes):
        first, *others = row.foes
        if first.number > 1:
            first = replace(first, number=max(2, min(_LARGEST_GROUP, number_to_suit(content, first, wanted))))
        if (danger := party_level(content, (first, *others))) <= wanted:
            groups.append((danger, Newcomers(rank, row.text, (first, *others), underground)))
    return (group for _, group in sorted(groups, key=lambda pair: -pair[0])[:_GROUPS_PER_RANK])


def _first_rumours(dice: Dice, region: Region) -> tuple[HexId, ...]:
    """A handful from those nearest to home, but none about home itself."""
    home = region.home_or_middle
    cells = sorted({rumour.hex for rumour in region.rumours if rumour.hex and rumour.hex != home})
    nearest = sorted(cells, key=lambda cell: region.grid.distance(home, cell))[: 2 * _FIRST_RUMOURS]
    return tuple(sorted(dice.shuffled(nearest)[:_FIRST_RUMOURS]))
