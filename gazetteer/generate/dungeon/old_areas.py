"""A map for the areas that a ruin has in a world from release 1.0. Their names, words and exits are kept."""

import re
from dataclasses import replace
from typing import cast

from gazetteer.generate.dungeon.driver import finished
from gazetteer.generate.dungeon.keying import Draft, Keying
from gazetteer.generate.dungeon.layout import lay_out_joined
from gazetteer.generate.dungeon.rooms import split_first_sentence
from gazetteer.generate.dungeon.spec import told_in
from gazetteer.generate.dungeon.wanderers import wanderers
from gazetteer.generate.prose.builder import StoryBuilder
from gazetteer.model.dungeon import Dungeon, Floor, Role
from gazetteer.model.places import Area, Story
from gazetteer.model.text import Passage
from gazetteer.packs import dungeon_rows as tables
from gazetteer.packs.dungeons import STYLES

_PRICE = re.compile(r"(\d[\d,]*) gp")
_TABLES = tables.ENTRANCES, tables.CHAMBERS, tables.LAIRS, tables.HAZARDS, tables.HOARDS


def map_areas(builder: StoryBuilder, areas: tuple[Area, ...], ruin: Story, level: int) -> Dungeon:
    """Furniture and foes are those of the row that has the area's name today."""
    content = builder.context.content
    bare = lay_out_joined(builder.dice.fork("layout"), content[STYLES]["domestic"], [area.exits for area in areas])
    keying = Keying(builder, bare, ["built"], "built", level)
    rows = {(table.name, row.name): row for table in _TABLES for row in content[table.table]}
    found = [rows.get((f"{area.role}s", area.name)) or tables.PieceRow.blank() for area in areas]
    for area, row in zip(areas, found, strict=True):
        _copy(keying.drafts[area.number], area, row)

    lair = next((area.number for area in areas if area.role == "lair"), len(areas))
    where = keying.say("old_areas", cause=told_in(ruin, "cause"), occupant=lair, last=len(areas))
    keying.about.append(Passage("secret", "past", where.strip()))
    floor = Floor(1, "", keying.levels[0], wanderers(keying, 1, [], ()))
    name = keying.say("old_name", name=areas[-1].name.removeprefix("The "))
    return finished(
        keying, replace(bare, name=name, floors=(floor,), entrances=(replace(bare.entrances[0], kind=found[0].way),))
    )


def _copy(draft: Draft, area: Area, row: tables.PieceRow) -> None:
    """The first sentence of a lair or a hoard gives numbers, so players get none of it."""
    draft.name, draft.role, draft.foes = area.name, cast(Role, area.role), row.foes
    draft.shows = [*row.shows, *(("trap",) if area.role == "hazard" else ())]
    draft.gp = row.gp or sum(int(price.replace(",", "")) for price in _PRICE.findall(area.text) if area.role == "hoard")
    seen, rest = split_first_sentence(area.text)
    draft.seen, draft.public = [seen], area.role not in ("lair", "hoard") and not _PRICE.search(seen)
    draft.tell("trap" if area.role == "hazard" else "find", rest)
