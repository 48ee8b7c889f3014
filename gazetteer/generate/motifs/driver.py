"""What the motifs give a new region, in the order that it takes up hexes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from gazetteer.dice import Dice
from gazetteer.generate.dungeon.sites import DungeonSite
from gazetteer.generate.motifs.choosing import suited
from gazetteer.generate.motifs.mystery import MysteryMaker
from gazetteer.generate.motifs.placing import Placer
from gazetteer.generate.motifs.ruins import reserve_ruins, reserve_seat
from gazetteer.generate.prose.wording import vary
from gazetteer.generate.society import plots
from gazetteer.model.creatures import Foe
from gazetteer.model.grid import HexId
from gazetteer.model.motifs import Hint, Motif, motif_key
from gazetteer.model.society import Faction
from gazetteer.packs.motifs import MotifRow, QuestionRow

_ROOMS_FOR_PROOFS = 12
"""A smaller dungeon has no rooms to spare for the mystery."""
_LAND_FOR_TWO_FACTIONS = 150
_LAND_FOR_A_SECOND_MOTIF = 80
"""On less land, only the first motif has a faction and ruins besides its seat."""
_HEXES_TO_A_QUESTION = 20


def roll_motifs(
    dice: Dice, placer: Placer, rows: Sequence[MotifRow], sites: dict[HexId, DungeonSite]
) -> tuple[tuple[Motif, ...], tuple[Faction, ...]]:
    """The motifs and their factions. The first motif has the great dungeon."""
    motifs = [_with_seat(dice, placer, f"motif:{number}", row, sites) for number, row in enumerate(rows, 1)]
    full = list(zip(motifs, rows, strict=True))[: None if len(placer.land) >= _LAND_FOR_A_SECOND_MOTIF else 1]
    ruins = [reserve_ruins(dice, placer, motif.id, row) for motif, row in full]
    factions: list[Faction] = []
    for number, (motif, row) in enumerate(full):
        wanted = 2 if not number and len(placer.land) >= _LAND_FOR_TWO_FACTIONS else 1
        own = list(islice(_factions(dice, placer, motif.id, row, len(factions)), wanted))
        factions += own
        motifs[number] = replace(motif, ruins=ruins[number], factions=tuple(faction.id for faction in own))
    for number, (motif, row) in enumerate(zip(motifs, rows, strict=True)):
        has_rooms = motif.seat in sites and sites[motif.seat].rooms >= _ROOMS_FOR_PROOFS
        maker = MysteryMaker(dice.fork(motif.key), placer, motif, has_rooms)
        motifs[number] = replace(motif, mystery=maker.mystery(_questions(row, len(placer.land) // len(rows))))
    return tuple(motifs), tuple(factions)


def _questions(row: MotifRow, hexes: int) -> tuple[QuestionRow, ...]:
    """As many as this much land has room for. The last is always kept, since it asks what can be done."""
    return (*row.mystery[:-1][: max(hexes // _HEXES_TO_A_QUESTION - 1, 0)], *row.mystery[-1:])


def _with_seat(dice: Dice, placer: Placer, key: str, row: MotifRow, sites: dict[HexId, DungeonSite]) -> Motif:
    line, hint, about, stakes = vary(dice, dice.pick(row.lines), dice.pick(row.hints), row.about, row.stakes)
    creatures = tuple(map(Foe, row.creatures))
    motif = Motif(key, row.name, motif_key(row.name), Hint(row.picture, line, hint), about, stakes, creatures=creatures)
    seat = reserve_seat(dice, placer, key, row, sites)
    return replace(motif, seat=seat[0], dungeon=seat[1].name) if seat else motif


def _factions(dice: Dice, placer: Placer, motif: str, row: MotifRow, before: int) -> Iterator[Faction]:
    """`before` is how many factions the region has already."""
    number = before + 1
    for one in suited(dice, placer.context.content, row.factions):
        cells, taken = dice.shuffled(placer.land), placer.taken()
        if faction := plots.faction(dice, placer.context, one, number, cells, taken, taken):
            placer.take(motif, faction.seat, faction.plot.there or faction.seat)
            number += 1
            yield faction
