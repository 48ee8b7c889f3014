"""Our tables as a much later release might have them."""

import dataclasses
from functools import cache

from gazetteer.packs import loading
from gazetteer.packs.content import Content

DESCRIPTIONS = {"words", "sources", "weather"}
"""Tables that hold nothing but what a release may improve."""


def rotated(table):
    """The same keys, each with the next one's value."""
    values = list(table.values())
    return dict(zip(table, values[1:] + values[:1], strict=True))


def with_the_next_ones(table, *fields):
    """Each entry takes these fields from the next."""
    return {
        key: dataclasses.replace(table[key], **{field: getattr(other, field) for field in fields})
        for key, other in rotated(table).items()
    }


def changed(name, table):
    """Another table of the same form, in which every fact that can differ does."""
    if name == "terrains":
        land = {key: terrain for key, terrain in table.items() if key != "water"}
        facts = "families", "traits", "modifier", "hours", "height", "battlefield", "ground", "plants", "roots"
        return table | with_the_next_ones(land, *facts)
    if name == "creatures":
        return table | with_the_next_ones({k: c for k, c in table.items() if c.habits}, "threat", "habits")
    if name == "scenery":
        return {key: dataclasses.replace(piece, length=(6, 7)) for key, piece in table.items()}
    if name in ("governments", "laws", "religions"):
        return with_the_next_ones(table, "fact")
    if name == "encounters":
        return {kind: rotated(rows) for kind, rows in table.items()}
    if name == "travel":
        return dataclasses.replace(table, miles=table.miles + 2)
    if name in ("tongues", "power_names", "steadings", "defence", "strange_terrain", "plan_trades", "ruin_age_rolls"):
        return rotated(table)
    if isinstance(table, tuple) and name not in DESCRIPTIONS:
        return table[:0:-1] or table
    return table


@cache
def _all_changed():
    return Content({name: changed(name, table) for name, table in loading.load_content().tables.items()})


def other_tables(monkeypatch, only=None):
    """Make these our own tables. With `only`, just the tables of those names change."""
    content, ours = _all_changed(), loading.load_content()
    if only is not None:
        content = Content(ours.tables | {name: content.tables[name] for name in only})
    monkeypatch.setattr(loading, "_own_content", lambda: content)
