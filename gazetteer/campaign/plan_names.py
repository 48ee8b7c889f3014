"""The names on a plan: its features, routes and districts. They have no ids, so they are renamed by their words."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from gazetteer.model.paths import changed_at, values_at
from gazetteer.model.plan import Plan, with_prose_changed
from gazetteer.model.text import Text, fit_name, literal, plain

_NAMED = ("features", "routes", "districts")


def names_on(plan: Plan) -> Iterator[str]:
    return (plain(part.name, str) for path in _NAMED for part in values_at(plan, path) if part.name)


def renamed_plan(plan: Plan, new_names: Mapping[str, str]) -> Plan:
    """Its relationships and ties name a feature just before its number, as in 'the Dry Sock (4)'. Those change too."""
    said = {literal(form): literal(new) for old, new in new_names.items() for form in (old, fit_name(old, "at "))}
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(said, key=len, reverse=True)))})(?=\s\(\d)")

    def renamed(part: Any) -> Any:
        new = new_names.get(plain(part.name, str))
        return replace(part, name=literal(new)) if new else part

    def reworded(text: Text) -> Text:
        return pattern.sub(lambda match: fit_name(said[match[0]], text[: match.start()]), text)

    for path in _NAMED:
        plan = changed_at(plan, path, renamed)
    return with_prose_changed(plan, reworded)
