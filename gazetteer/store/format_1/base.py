"""Giving the stored things of format 1 the fields that it looked up or did without. These work on the raw JSON."""

import re
from dataclasses import asdict
from typing import Any
from zlib import crc32

from gazetteer.dice import SUITS, Dice
from gazetteer.generate.prose.rows import row_id
from gazetteer.model.text import capitalised, ref
from gazetteer.packs.content import Content
from gazetteer.packs.creatures import CREATURES
from gazetteer.packs.facts import stored_rules
from gazetteer.packs.prose import PROSE
from gazetteer.packs.rules import ENCOUNTERS, TERRAINS
from gazetteer.store.format_1.tables import frozen

Json = dict[str, Any]
_INN = re.compile(r"(?<=\*\*)(?:[Tt]he )?[A-Z][^*\[]*(?=\*\*)")


def upgraded_region(region: Json, method: Any, content: Content) -> Json:
    hexes = {cell: _upgraded_hex(place, content) for cell, place in region["hexes"].items()}
    rules, heard = asdict(stored_rules(content, method)), [rumour["hex"] for rumour in region["rumours"]]
    return region | {"hexes": hexes, "rules": rules, "told": _told(region, content), "first_rumours": heard}


def _upgraded_hex(place: Json, content: Content) -> Json:
    terrain = content[TERRAINS].get(place["terrain"])
    return place | {
        "families": terrain.families if terrain and place["terrain"] != "water" else (),
        "stories": {part: upgraded_story(place["id"], story) for part, story in place["stories"].items()},
        "encounter": upgraded_encounter(place["id"], place["encounter"], content),
    }


def upgraded_story(cell: str, story: Json, reroll: int = 0) -> Json:
    """An inn's name was the first words in bold in its passage. A rename did not follow it through a reroll, so each
    reroll's inn gets an id of its own.
    """
    key = f"inn:{cell}-{reroll}" if reroll else f"inn:{cell}"
    for index, passage in enumerate(story["passages"]):
        if passage["topic"] == "inn" and (found := _INN.search(passage["text"])):
            inn = {"id": key, "name": capitalised(found[0]), "hex": cell}
            passages = list(story["passages"])
            passages[index] = passage | {"text": _INN.sub(ref(key), passage["text"], count=1)}
            return story | {"passages": passages, "inns": [inn]}
    return story


def upgraded_encounter(cell: str, encounter: Json | None, content: Content) -> Json | None:
    if not encounter:
        return None
    kind, roll = encounter["kind"], encounter["roll"]
    generic, row = frozen()["generic_names"].get(f"{kind} {roll}", [""]), content[ENCOUNTERS][kind].get(roll)
    if row and row is not content.without_packs[ENCOUNTERS][kind].get(roll):
        generic = [row.generic_name, *row.generic_subtypes] if row.name == encounter["name"] else [""]
    encounter = encounter | {"generic_name": generic[0]}
    if generic[1:] and encounter["suit"]:
        encounter["generic_subtype"] = generic[1 + SUITS.index(encounter["suit"])]
    if creature := content[CREATURES].get(encounter["creature"]):
        encounter |= {"threat": creature.threat, "habit": Dice(cell).pick(creature.habits)}
    return encounter


def _told(region: Json, content: Content) -> list[str]:
    """Used rows were listed by a checksum of their words. One that has since been reworded is no longer found."""
    checksums, told = set(region["told"]), []
    for row in (row for table in PROSE.values() for row in content[table.table]):
        words = "".join(getattr(row, field, "") for field in ("name", "text", "landmark", "hidden"))
        if f"{crc32(words.encode()):x}" in checksums:
            told.append(row_id(row))
    return sorted(told)
