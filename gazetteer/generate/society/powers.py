"""Who protects or rules whom, and whose codes clash."""

from dataclasses import replace

from gazetteer.generate.prose.builder import StoryBuilder
from gazetteer.model.condition import holds
from gazetteer.model.grid import HexId
from gazetteer.model.places import Story
from gazetteer.model.powers import is_sovereign
from gazetteer.model.routes import route
from gazetteer.model.survey import Survey
from gazetteer.packs import prose
from gazetteer.packs.rows import PairRow

_RIVAL_REACH = 6


def lord_of(survey: Survey, cell: HexId) -> HexId | None:
    """The seat whose sway a place is under, or else the nearest sovereign place that is no smaller than it."""
    hexes = survey.region.hexes
    own = hexes[cell].settlement

    def can_rule(other: HexId) -> bool:
        place = hexes[other].settlement
        return bool(own and place and is_sovereign(place) and place.code.size >= own.code.size)

    if (seat := survey.seat.get(cell)) and can_rule(seat):
        return seat
    way = route(survey.grid, cell, can_rule, lambda _, step: 1 if survey.grid.distance(cell, step) <= 8 else None)
    return way[-1] if way else None


def _one_is_lord(survey: Survey, first: HexId, second: HexId) -> bool:
    return any(
        survey.seat.get(cell) == lord or ("imposed" in survey.facts[cell] and lord_of(survey, cell) == lord)
        for cell, lord in ((first, second), (second, first))
    )


def protector(builder: StoryBuilder, lord: HexId | None) -> Story:
    if lord:
        _tell_of_lord(builder, prose.PROTECTORS, "protector", lord)
    return builder.story()


def overlord(builder: StoryBuilder, lord: HexId | None) -> Story:
    if lord:
        _tell_of_lord(builder, prose.OVERLORDS, "overlord", lord)
    else:
        builder.tell(prose.FAR_OVERLORDS, "overlord")
    return builder.story()


def _tell_of_lord(builder: StoryBuilder, table: prose.ProseTable[PairRow], topic: str, lord: HexId) -> None:
    """The lord's own entry tells of the first place that it rules, and the first that it defends. It names the rest."""
    builder.tell(table, topic, there=lord)
    if (lord, topic) in builder.context.lordships:
        builder.passages = [replace(passage, echo="") for passage in builder.passages]
    builder.context.lordships.add((lord, topic))


def rival(builder: StoryBuilder) -> Story:
    """Every town, and one village in six, looks for a neighbour whose code clashes with its own.

    Neither of them is the other's lord.
    """
    context, survey, cell = builder.context, builder.context.survey, builder.cell
    if ("large" not in builder.facts and not builder.dice.chance(1)) or not context.hooks.can_have_rival(cell):
        return builder.story()
    mine = [rows for when, rows in context.rows.index.groups(prose.RIVALRIES).items() if holds(when, builder.facts)]
    clashes = dict.fromkeys(row.to for rows in mine for row in rows)
    merits = {}
    for other in survey.grid.within(cell, _RIVAL_REACH):
        facts = context.facts(other)
        if "living" in facts and "small" not in facts and (other, cell) not in context.rivals:
            if not context.hooks.can_have_rival(other) or _one_is_lord(survey, cell, other):
                continue
            count = sum(holds(clash, facts) for clash in clashes)
            fame = 3 * ("large" in facts) - 3 * context.rivalries[other]
            merits[other] = count and 20 + min(count, 2) + fame - survey.grid.distance(cell, other)
    if not any(merits.values()):
        return builder.story()
    other = max(merits, key=merits.__getitem__)
    context.rivals.add((cell, other))
    context.rivalries.update((cell, other))
    context.hooks.add_rivalry(cell, other)
    filled = builder.tell(prose.RIVALRIES, "rival", there=other)
    return builder.story(name=filled.say(filled.row.cause).removesuffix("."))
