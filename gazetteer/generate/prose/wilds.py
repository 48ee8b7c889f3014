"""The stories of places where nobody has settled: landmarks, holy places, strongholds and ruins."""

from gazetteer.generate.prose.builder import StoryBuilder
from gazetteer.generate.prose.hoards import hoard_of
from gazetteer.model.places import Area, Story
from gazetteer.model.text import LAYERS, ref
from gazetteer.packs import dungeon_rows, prose

_TABLES = {"holy": prose.HOLY_PLACES, "stronghold": prose.STRONGHOLDS}


def _least_danger(builder: StoryBuilder) -> int:
    return builder.context.dangers.least_for_landmark(builder.dice.fork("lair"), builder.cell, builder.facts)


def landmark(builder: StoryBuilder) -> Story:
    region = builder.context.survey.region
    god = (
        ref(builder.dice.pick([god for god in region.gods if god.religion == "D"] or region.gods).id)
        if region.gods
        else ""
    )
    table = next((table for site, table in _TABLES.items() if site in builder.facts), prose.LANDMARKS)
    lonely = not builder.context.links[builder.cell] and builder.dice.chance(2)
    filled = builder.row(table, linked=lonely, least_danger=_least_danger(builder), god=god)
    for layer in LAYERS:
        builder.add(filled, layer, "place", getattr(filled.row, layer))
    namer = builder.context.namer
    name = (
        namer.landmark(builder.dice, builder.tongue, filled.row.name)
        if filled.row.name
        else namer.place(builder.dice, builder.tongue)
    )
    return builder.story(name=name, rumour=filled.rumour, hoard=hoard_of(builder, filled.row))


def ruin(builder: StoryBuilder) -> Story:
    """Everyone knows an old ruin's tale. An ancient one's is told far away, and a forgotten one's is for the GM."""
    filled = builder.row(prose.RUINS, least_danger=_least_danger(builder))
    row, ancient, forgotten = filled.row, "ancient" in builder.facts, "forgotten" in builder.facts
    builder.add(filled, "landmark", "place", row.landmark)
    builder.add(filled, "secret" if ancient or forgotten else "landmark", "tale", row.tale)
    builder.add(filled, "hidden", "cause", row.cause)
    builder.add(filled, "hidden", "occupant", row.occupant)
    builder.add(filled, "hidden", "treasure", row.treasure)
    builder.add(filled, "secret", "place", row.secret)
    rumour = None if ancient or forgotten else filled.rumour
    event, tale = filled.say(row.cause), filled.say(row.tale) * ancient
    return builder.story(rumour=rumour, event=event, tale=tale, hoard=hoard_of(builder, row))


def areas(builder: StoryBuilder) -> Story:
    """Five to eight areas: a way in, the hoard last, and between them occupants, a hazard and other chambers."""
    dice = builder.dice
    between = ["lair", "hazard", "chamber", *dice.shuffled(["chamber", "chamber", "lair"])[: dice.between(0, 3)]]
    roles = ["entrance", *dice.shuffled(between), "hoard"]
    last = len(roles)
    doors = {(dice.between(max(1, n - 2), n - 1), n) for n in range(2, last)} | {(last - 1, last)}
    loop = dice.between(1, last - 3)
    doors |= {(loop, loop + 1), (loop, loop + 2), (loop + 1, loop + 2)}
    keyed = []
    for number, role in enumerate(roles, 1):
        filled = builder.row(getattr(dungeon_rows, f"{role.upper()}S"), gp="500 gp")
        exits = tuple(sorted(a + b - number for a, b in doors if number in (a, b)))
        keyed.append(Area(number, role, filled.row.name, filled.say(filled.row.text), exits))
    return builder.story(areas=tuple(keyed))
