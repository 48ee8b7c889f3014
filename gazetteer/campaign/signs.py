"""Names that belong to one place and have no id: the features, routes and districts of its plan."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from gazetteer.model.region import Hex
from gazetteer.model.text import Text, fit_name, literal


def signs(place: Hex) -> Iterator[str]:
    if plan := place.plan:
        for named in (plan.features, plan.routes, plan.districts):
            yield from (thing.name for thing in named if thing.name)


def repaint(place: Hex, new_name: Callable[[str], str | None]) -> Hex:
    """With each sign that has a new name changed, wherever the plan or the entry for home tells of it."""
    changes = {old: literal(new) for old in signs(place) if (new := new_name(old))}
    if not changes:
        return place
    told = {said: new for old, new in changes.items() for said in (old, fit_name(old, "at "))}
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(told, key=len, reverse=True)))})(?= \(\d|\*\*)")

    def retold(text: Text) -> Text:
        return pattern.sub(lambda match: fit_name(told[match[0]], text[: match.start()]), text)

    plan = place.plan and replace(
        place.plan,
        features=tuple(replace(f, name=changes.get(f.name, f.name)) for f in place.plan.features),
        routes=tuple(replace(r, name=changes.get(r.name, r.name)) for r in place.plan.routes),
        districts=tuple(replace(d, name=changes.get(d.name, d.name)) for d in place.plan.districts),
        relationships=tuple(map(retold, place.plan.relationships)),
    )
    return replace(place, plan=plan)
