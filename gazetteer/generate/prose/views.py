"""What can be seen from a hex that has a view."""

from gazetteer.model.grid import HexId, compass
from gazetteer.model.survey import Survey
from gazetteer.model.text import Text, fill, ref

_SIGHT = 3
"""How many hexes away a thing can be made out."""


def view_from(survey: Survey, words: dict[str, str], cell: HexId, province: str, linked: HexId | None) -> Text:
    """The nearest named things, each in its own direction: '[[0407]] to the north and [[water:2]] to the east'.

    The only hex that it names is a settlement that is `linked` to this one, since that entry knows of this one too.
    """
    grid, own = survey.grid, (province, survey.features(cell).get("river"))
    in_sight = [other for other in grid.within(cell, _SIGHT) if other != cell]
    things = [(other, other) for other in in_sight if other == linked and survey.meets(other, "living")]
    for other in in_sight:
        named = (survey.water.get(other), survey.river.get(other), survey.province.get(other))
        things += ((thing.id, other) for thing in named if thing and thing.id not in own)
    seen: dict[str, str] = {}
    for thing, other in things:
        if thing not in seen.values():
            seen.setdefault(compass(grid.bearing(cell, other)), thing)
    sights = [fill(words["sight"], thing=ref(thing), direction=direction) for direction, thing in seen.items()][:3]
    if not sights:
        return fill(words["only_sight"], thing=ref(province))
    *first, last = sights
    return fill(words["sights"], first=", ".join(first), last=last) if first else last
