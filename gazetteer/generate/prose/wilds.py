"""The stories of places where nobody has settled: landmarks, holy places, strongholds and ruins."""

from collections.abc import Callable
from dataclasses import replace

from gazetteer.generate.prose.builder import FilledRow, StoryBuilder
from gazetteer.generate.prose.hoards import hoard_of
from gazetteer.model.below import BELOW_PROSE, Below
from gazetteer.model.condition import named_in
from gazetteer.model.paths import changed_at
from gazetteer.model.places import Story
from gazetteer.model.text import LAYERS, ref
from gazetteer.packs import prose
from gazetteer.packs.bestiary import party_level
from gazetteer.packs.rows import LandmarkRow, SiteRow

_TABLES = {"holy": prose.HOLY_PLACES, "stronghold": prose.STRONGHOLDS}


def _least_danger(builder: StoryBuilder) -> int:
    return builder.context.dangers.least_for_landmark(builder.dice.fork("lair"), builder.cell, builder.facts)


def landmark(builder: StoryBuilder) -> Story:
    if builder.cell in builder.context.reserved:
        return replace(ruin(builder), name=builder.context.namer.place(builder.dice, builder.tongue), event="")
    region = builder.context.survey.region
    god = (
        ref(builder.dice.pick([god for god in region.gods if god.religion == "D"] or region.gods).id)
        if region.gods
        else ""
    )
    table = next((table for site, table in _TABLES.items() if site in builder.facts), prose.LANDMARKS)
    # A hex with no link sometimes looks for one, and a hex that has one does without another.
    lonely = not builder.context.links[builder.cell]
    linked = lonely if "underground" not in builder.facts and (not lonely or builder.dice.chance(2)) else None
    filled = builder.row(
        table, linked=linked, least_danger=_least_danger(builder), wanted=_tells_of_a_dungeon(builder), god=god
    )
    for layer in LAYERS:
        builder.add(filled, layer, "place", getattr(filled.row, layer))
    builder.add(filled, "secret", "after", filled.row.after)
    namer = builder.context.namer
    name = (
        namer.landmark(builder.dice, builder.tongue, filled.row.name)
        if filled.row.name
        else namer.place(builder.dice, builder.tongue)
    )
    return builder.story(name=name, rumour=filled.rumour, hoard=hoard_of(builder, filled.row), below=_below(filled))


def ruin(builder: StoryBuilder) -> Story:
    """Everyone knows an old ruin's tale. An ancient one's is told far away, and a forgotten one's is for the GM."""
    if reserved := builder.context.reserved.get(builder.cell):
        filled = builder.use(reserved)
    else:
        filled = builder.row(prose.RUINS, least_danger=_least_danger(builder), wanted=_tells_of_a_dungeon(builder))
    row, ancient, forgotten = filled.row, "ancient" in builder.facts, "forgotten" in builder.facts
    builder.add(filled, "landmark", "place", row.landmark)
    builder.add(filled, "secret" if ancient or forgotten else "landmark", "tale", row.tale)
    builder.add(filled, "hidden", "cause", row.cause)
    builder.add(filled, "hidden", "occupant", row.occupant)
    builder.add(filled, "hidden", "treasure", row.treasure)
    builder.add(filled, "secret", "place", row.secret)
    builder.add(filled, "secret", "after", row.after)
    rumour = None if ancient or forgotten else filled.rumour
    event, tale = filled.say(row.cause), filled.say(row.tale) * ancient
    if reserved and row.below:
        event = ""  # It fell with its motif, whose own events the timeline dates.
    return builder.story(rumour=rumour, event=event, tale=tale, hoard=hoard_of(builder, row), below=_below(filled))


def way_down(builder: StoryBuilder, level: int) -> Story:
    """A story for a dungeon under a hex whose entry tells of none. Its foes suit a party of about this level."""
    content = builder.context.content

    def suits(row: LandmarkRow) -> bool:
        return "underground" in named_in(row.when) and not row.to and party_level(content, row.foes) <= level + 1

    facts = builder.context.survey.facts[builder.cell] | {"underground"}
    row = builder.context.rows.pick(builder.dice, prose.LANDMARKS, facts, prefer="underground", usable=suits)
    filled = FilledRow(builder, row or LandmarkRow.blank())
    for layer in LAYERS:
        builder.add(filled, layer, "place", getattr(filled.row, layer))
    return replace(builder.story(below=_below(filled)), bands=filled.bands, gp=filled.row.gp)


def _tells_of_a_dungeon(builder: StoryBuilder) -> Callable[[SiteRow], object] | None:
    """Where a dungeon lies, the test of a row for it. Its groups are a danger too, so the row's foes are milder."""
    if "underground" not in builder.facts:
        return None
    context = builder.context
    return lambda row: row.below and party_level(context.content, row.foes) < context.dangers.most(builder.cell)


def _below(filled: FilledRow[SiteRow]) -> Below | None:
    """None if the row's link found no other end, since its rooms tell of that hex."""
    below = filled.row.below if filled.there or not filled.row.to else None
    for path in BELOW_PROSE if below else ():
        below = changed_at(below, path, filled.say)
    return below
