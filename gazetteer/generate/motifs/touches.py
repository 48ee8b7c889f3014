"""The sentences that a motif adds to other rows' entries."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice

from gazetteer.dice import Dice
from gazetteer.generate.motifs.choosing import suited
from gazetteer.generate.motifs.placing import Placer
from gazetteer.generate.prose.builder import FilledRow, StoryBuilder
from gazetteer.generate.prose.rows import row_id
from gazetteer.model.grid import HexId
from gazetteer.model.motifs import Motif, Touch
from gazetteer.model.text import Layer, ref
from gazetteer.packs.motifs import MOTIFS, TouchRow
from gazetteer.packs.rows import Row

_SHARE = 0.2
"""Of the entries, this many touch a motif in some way."""
_LEAST_SHARE = 0.05
"""This many have a light touch, however many have a clue or a ruin."""


def touch_of(told: FilledRow[Row], motif: str, cell: HexId, row: Row, layer: Layer, text: str, secret: str) -> Touch:
    """`told` fills the slots, and its `{spot}` becomes this hex. The touch holds the people first named in it."""
    people, known = told.builder.people, len(told.builder.people)
    needs = told.needs(row.when, f"{text} {secret}", cell)
    told.slots["spot"] = ref(cell)
    text, secret = told.say(text, cell), told.say(secret, cell)
    named = tuple(replace(person, layer=layer) if ref(person.id) in text else person for person in people[known:])
    foes = tuple(foe if foe.layer == layer and text else replace(foe, layer="secret") for foe in row.foes)
    return Touch(motif, cell, layer, text, secret, needs, foes, row.gp, named, self_contained=True)


def light_touches(dice: Dice, placer: Placer, motifs: Sequence[Motif]) -> tuple[Touch, ...]:
    """The motifs take turns. One that a pack no longer describes has none."""
    table, land = placer.context.content[MOTIFS], len(placer.land)
    wanted = max(round(_SHARE * land) - len(placer.taken()), round(_LEAST_SHARE * land))
    turns = islice(cycle(motif for motif in motifs if motif.key in table), wanted)
    return tuple(filter(None, (_light_touch(dice, placer, motif.id, table[motif.key].touches) for motif in turns)))


def _light_touch(dice: Dice, placer: Placer, motif: str, rows: Sequence[TouchRow]) -> Touch | None:
    context = placer.context
    for row in sorted(suited(dice, context.content, rows), key=lambda row: context.rows.told[row_id(row)]):
        if cell := placer.free_hex(dice, row):
            context.rows.told[row_id(row)] += 1
            placer.take(motif, cell)
            told = FilledRow(StoryBuilder(context, dice, cell, "touch"), row)
            return touch_of(told, motif, cell, row, row.layer, row.text, row.secret)
    return None
