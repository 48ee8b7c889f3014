"""The tables as release 1.0.0 had them, under a campaign's own packs."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

from gazetteer.packs.content import Content
from gazetteer.packs.convert import adapter
from gazetteer.packs.table import REGISTER


@cache
def frozen() -> dict[str, Any]:
    tables: dict[str, Any] = json.loads(files(__package__).joinpath("tables.json").read_bytes())
    return tables


def tables_as_released(content: Content) -> Content:
    """Today's tables, with each entry that format 1 looked up put back as it was, unless a pack gives it."""
    ours, old = content.without_packs, frozen()

    def restored(name: str, entries: dict[str, Any], entry_from: Callable[[Any, Any], Any]) -> dict[str, Any]:
        today = content.get(name)
        not_from_packs = (key for key in entries if today[key] is ours.get(name)[key])
        return {name: today | {key: entry_from(today[key], entries[key]) for key in not_from_packs}}

    def with_fields(entry: Any, fields: dict[str, Any]) -> Any:
        return replace(entry, **{key: tuple(v) if isinstance(v, list) else v for key, v in fields.items()})

    def typed(name: str) -> Any:
        return adapter(REGISTER[name].kind).validate_python(old[name])

    tables = dict(content.tables)
    for name in ("terrains", "sizes", "creatures"):
        tables |= restored(name, old[name], with_fields)
    for name in ("governments", "laws", "religions"):
        tables |= restored(name, old[name], lambda letter, fact: replace(letter, fact=fact))
    for name in ("power_names", "steadings", "defence", "plan_trades"):
        from_packs = {key: entry for key, entry in content.get(name).items() if entry != ours.get(name).get(key)}
        tables[name] = typed(name) | from_packs
    own_ties = ours.get("plan_ties")
    tables["plan_ties"] = typed("plan_ties") + tuple(row for row in content.get("plan_ties") if row not in own_ties)
    if content.get("travel") is ours.get("travel"):
        tables["travel"] = replace(tables["travel"], miles=old["miles"])
    words, own_words = content.get("words")["plan"], ours.get("words")["plan"]
    mentions = {key: text for key, text in old["mentions"].items() if words[key] == own_words[key]}
    tables["words"] = tables["words"] | {"plan": words | mentions}
    return Content(tables, ours)
