"""What a change took with it, beyond the hex that it names."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from gazetteer.model.changes import Changes, Edit
from gazetteer.model.grid import Grid, HexId
from gazetteer.model.land import WATER
from gazetteer.model.region import Hex, Region

_REACH = 12
"""How far from a loss, in hexes, its cause is sought."""


@dataclass(frozen=True)
class Loss:
    """`words` end the sentence 'This edit …', and `hexes` are those that the lost thing rested on."""

    words: str
    hexes: tuple[HexId, ...]


def losses(before: Region, after: Region, changed: Collection[HexId]) -> Iterator[Loss]:
    """`changed` are the hexes that the GM asked to change. Their own new entries and plans are not losses."""

    def named(cell: HexId) -> str:
        return f"{before.hexes[cell].name} ({cell})"

    kept = {thing.id for group in (after.factions, after.threads, after.powers) for thing in group}
    kept |= {thing.id for group in (after.provinces, after.waters, after.rivers) for thing in group}
    for faction in (faction for faction in before.factions if faction.id not in kept):
        hexes = faction.seat, faction.plot.there or faction.seat
        yield Loss(f"removes the faction '{faction.name}', seated at {named(faction.seat)}", hexes)
    plans = {faction.id: faction.deeds for faction in after.factions}
    for faction in before.factions:
        lost = [deed.hex for deed in faction.deeds if deed not in plans.get(faction.id, faction.deeds)]
        yield from (Loss(f"removes the step of '{faction.name}' at {named(cell)}", (cell, *lost)) for cell in lost)
    for thread in (thread for thread in before.threads if thread.id not in kept):
        yield Loss(f"removes the thread '{thread.name}'", tuple(step.hex for step in thread.steps))
    yield from _lost_of_motifs(before, after)
    yield from (Loss(f"ends the power '{p.name}'", (p.seat,)) for p in before.powers if p.id not in kept)
    for kind, lands in (("province", before.provinces), ("water", before.waters), ("river", before.rivers)):
        yield from (Loss(f"removes the {kind} '{land.name}'", land.hexes) for land in lands if land.id not in kept)
    if before.home and after.home != before.home and before.home in changed:
        moved = f"moves home to {after.hexes[after.home].name} ({after.home})" if after.home else "leaves no home"
        yield Loss(moved, (before.home,))

    for cell, was in before.hexes.items():
        now = after.hexes[cell]
        for there in sorted(_links(was) - _links(now)):
            yield Loss(f"removes the link between {named(cell)} and {named(there)}", (cell, there))
        if was.dungeon and not now.dungeon and now.terrain == WATER:
            yield Loss(f"removes the dungeon '{was.dungeon.name}' under {named(cell)}", (cell,))
        if cell not in changed and _rewritten(was, now):
            yield Loss(f"rewrites part of the entry of {named(cell)}", (cell,))
        if cell not in changed and was.plan and now.plan and was.plan.features != now.plan.features:
            yield Loss(f"redraws the plan of {named(cell)}", (cell,))


def _lost_of_motifs(before: Region, after: Region) -> Iterator[Loss]:
    for was, now in zip(before.motifs, after.motifs, strict=True):
        of, asked = f"the motif '{was.name}'", {question.text: question for question in now.mystery}
        for cell in {was.seat, *was.ruins} - {now.seat, *now.ruins}:
            yield Loss(f"removes {'the seat' if cell == was.seat else 'a ruin'} of {of}", (cell or "",))
        for question in was.mystery:
            if not (left := asked.get(question.text)):
                yield Loss(f"removes the question '{question.text}' from {of}, with its clues", (question.proof.hex,))
            else:
                lost = (clue for clue in question.clues if clue not in left.clues)
                words = f"removes a clue to '{question.text}' from {of}, which leaves {len(left.clues)}"
                yield from (Loss(words, (clue.hex,)) for clue in lost)
    names = {motif.id: motif.name for motif in before.motifs}
    touched = {touch.hex for touch in after.touches}
    for touch in (touch for touch in before.touches if touch.hex not in touched):
        yield Loss(f"removes a touch of the motif '{names[touch.motif]}'", (touch.hex,))


def _links(place: Hex) -> set[HexId]:
    return {passage.there for story in place.stories.values() for passage in story.passages if passage.there}


def _rewritten(was: Hex, now: Hex) -> bool:
    """Whether one of its stories now says something that it did not."""
    shared = (part for part in was.stories if part in now.stories)
    return any(not set(now.stories[part].passages) <= set(was.stories[part].passages) for part in shared)


def losses_by_edit(base: Region, today: Region, changes: Changes) -> dict[HexId, list[str]]:
    """Each loss goes to the nearest edit that can have caused it. What a reroll took is told when it is made."""
    causes = {cell for cell, edit in changes.edits.items() if _can_take_things(edit)}
    rerolled = {part: {r.hex for r in changes.rerolls if part in r.parts} for part in ("settlement", "text")}
    suspects, found = causes | rerolled["settlement"], dict[HexId, list[str]]()
    retold = {cell: replace(base.hexes[cell], stories={}) for cell in rerolled["text"]}
    changed = {*changes.edits, *(reroll.hex for reroll in changes.rerolls)}
    for loss in losses(replace(base, hexes=base.hexes | retold), today, changed) if causes else ():
        if (cause := _nearest(base.grid, loss.hexes, suspects)) in causes:
            found.setdefault(cause or "", []).append(loss.words)
    return found


def _can_take_things(edit: Edit) -> bool:
    return any((edit.terrain, edit.settlement, edit.code, edit.population, edit.ruin_age))


def _nearest(grid: Grid, hexes: tuple[HexId, ...], among: Collection[HexId]) -> HexId | None:
    return next((cell for cell in hexes if cell in among), None) or next(
        (cell for cell in grid.within(hexes[0], _REACH) if cell in among), None
    )
