"""Who holds sway, who protects or rules whom, and whose codes clash."""

from gazetteer.generate.prose.builder import StoryBuilder
from gazetteer.generate.survey import Survey
from gazetteer.model.condition import holds
from gazetteer.model.grid import HexId
from gazetteer.model.land import WATER
from gazetteer.model.places import Settlement, Story
from gazetteer.model.region import Region
from gazetteer.model.routes import route
from gazetteer.model.society import Power
from gazetteer.model.text import fill, fit_name
from gazetteer.packs import prose
from gazetteer.packs.content import Content
from gazetteer.packs.rules import POWER_NAMES

_SWAY = {"C": 2, "D": 3, "E": 5, "F": 6}
"""How many hexes a seat's rule reaches, by its size letter."""
_ELBOW_ROOM = {"C": 4, "D": 2, "E": 1, "F": 0}
"""A place is no seat if a greater seat is within this many hexes."""
_RIVAL_REACH = 6


def _sovereign(place: Settlement | None) -> bool:
    """Whether it can hold sway: a living village or more, with a government of its own."""
    return bool(place and place.living and not place.small and place.code.government not in "AB")


def powers_of(content: Content, region: Region) -> tuple[Power, ...]:
    """No dice: the greatest places become seats, and each hex falls to the seat that reaches it most easily."""
    places = {cell: h.settlement for cell, h in region.hexes.items() if h.settlement and _sovereign(h.settlement)}
    seats: dict[HexId, list[HexId]] = {}
    claims: dict[HexId, tuple[float, HexId]] = {}
    for seat in sorted(places, key=lambda cell: -places[cell].population):
        size = places[seat].code.size
        if not any(cell in seats for cell in region.grid.within(seat, _ELBOW_ROOM[size])):
            seats[seat] = []
            for cell in (seat, *region.grid.within(seat, _SWAY[size])):
                claim = region.grid.distance(seat, cell) / _SWAY[size], seat
                if region.hexes[cell].terrain != WATER and (cell not in claims or claim[0] < claims[cell][0]):
                    claims[cell] = claim
    for cell, (_, seat) in sorted(claims.items()):
        seats[seat].append(cell)

    def name(seat: HexId) -> str:
        form = content[POWER_NAMES][places[seat].code.government]
        return fill(form, seat=fit_name(region.hexes[seat].name or seat, "of "))

    return tuple(Power(f"power:{seat}", name(seat), seat, tuple(hexes)) for seat, hexes in seats.items())


def lord_of(survey: Survey, cell: HexId) -> HexId | None:
    """The seat whose sway a place is under, or else the nearest sovereign place that is no smaller than it."""
    hexes = survey.region.hexes
    own = hexes[cell].settlement

    def can_rule(other: HexId) -> bool:
        place = hexes[other].settlement
        return bool(own and place and _sovereign(place) and place.code.size >= own.code.size)

    if (seat := survey.seat.get(cell)) and can_rule(seat):
        return seat
    way = route(survey.grid, cell, can_rule, lambda _, step: 1 if survey.grid.distance(cell, step) <= 8 else None)
    return way[-1] if way else None


def protector(builder: StoryBuilder, lord: HexId | None) -> Story:
    if lord:
        builder.tell(prose.PROTECTORS, "protector", there=lord)
    return builder.story()


def overlord(builder: StoryBuilder, lord: HexId | None) -> Story:
    builder.tell(prose.OVERLORDS if lord else prose.FAR_OVERLORDS, "overlord", there=lord)
    return builder.story()


def rival(builder: StoryBuilder) -> Story:
    """Every town, and one village in three, looks for a neighbour whose code clashes with its own."""
    context, survey, cell = builder.context, builder.context.survey, builder.cell
    if "large" not in builder.facts and not builder.dice.chance(2):
        return builder.story()
    mine = [rows for when, rows in context.rows.index.groups(prose.RIVALRIES).items() if holds(when, builder.facts)]
    clashes = dict.fromkeys(row.to for rows in mine for row in rows)
    merits = {}
    for other in survey.grid.within(cell, _RIVAL_REACH):
        facts = context.facts(other)
        if "living" in facts and "small" not in facts and (other, cell) not in context.rivals:
            count = sum(holds(clash, facts) for clash in clashes)
            fame = 3 * ("large" in facts) - 3 * context.rivalries[other]
            merits[other] = count and 20 + min(count, 2) + fame - survey.grid.distance(cell, other)
    if not any(merits.values()):
        return builder.story()
    other = max(merits, key=merits.__getitem__)
    context.rivals.add((cell, other))
    context.rivalries.update((cell, other))
    filled = builder.tell(prose.RIVALRIES, "rival", there=other)
    return builder.story(name=filled.say(filled.row.cause).removesuffix("."))
