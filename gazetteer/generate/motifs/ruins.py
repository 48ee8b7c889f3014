"""The hexes whose own stories are a motif's: the seat over its dungeon, and other old ruins."""

from dataclasses import replace

from gazetteer.dice import Dice
from gazetteer.generate.dungeon.sites import DungeonSite
from gazetteer.generate.motifs.choosing import suited
from gazetteer.generate.motifs.placing import Placer
from gazetteer.model.grid import HexId
from gazetteer.packs.bestiary import party_level
from gazetteer.packs.motifs import MotifRow, SeatRow

_CAN_BE_A_SEAT = "wild or old or ancient or forgotten, not holy, not stronghold"
_HEXES_TO_A_RUIN = 70


def reserve_seat(
    dice: Dice, placer: Placer, motif: str, row: MotifRow, sites: dict[HexId, DungeonSite]
) -> tuple[HexId, SeatRow] | None:
    """The largest dungeon that is left, or else the hex farthest from home. The first adventure's comes last."""
    context, taken = placer.context, placer.taken()
    survey, dangers = context.survey, context.dangers

    def rank(cell: HexId) -> tuple[bool, int, int]:
        site = sites.get(cell, DungeonSite(0, 0))
        return not site.hook, site.rooms, survey.grid.distance(dangers.home, cell)

    free = [cell for cell in placer.land if cell not in taken and survey.meets(cell, _CAN_BE_A_SEAT)]
    if not free:
        return None
    cell = max(free, key=rank)
    seats = suited(dice, context.content, row.seats)
    mildest = min(seats, key=lambda seat: party_level(context.content, seat.foes))
    seat = next((seat for seat in seats if dangers.allow(cell, seat.foes)), mildest)
    context.reserved[cell] = seat
    placer.take(motif, cell)
    return cell, seat


def reserve_ruins(dice: Dice, placer: Placer, motif: str, row: MotifRow) -> tuple[HexId, ...]:
    """A ruin over a dungeon takes only a row that tells of one."""
    context, cells = placer.context, list[HexId]()
    for ruin in suited(dice, context.content, row.ruins):
        if len(cells) == 1 + len(placer.land) // _HEXES_TO_A_RUIN:
            break
        asked = "ruin", ruin.when, "" if ruin.below else "not underground"
        if cell := placer.free_hex(dice, replace(ruin, when=", ".join(filter(None, asked)))):
            context.reserved[cell] = ruin
            placer.take(motif, cell)
            cells.append(cell)
    return tuple(cells)
