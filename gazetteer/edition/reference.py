"""The rules and descriptions that go with an edition, under the names that this campaign uses."""

from dataclasses import replace

from gazetteer.campaign.world import Campaign
from gazetteer.edition.prices import healing_in, shops_of
from gazetteer.model.creatures import Creature
from gazetteer.model.edition import Reference
from gazetteer.model.places import Encounter
from gazetteer.model.reference import EncounterRow
from gazetteer.packs.battlefields import SCENERY, SCENERY_TABLES
from gazetteer.packs.codes import AGES, codes_of
from gazetteer.packs.content import Content
from gazetteer.packs.creatures import CREATURES
from gazetteer.packs.rules import ENCOUNTERS, SOURCES, STRANGE_TERRAIN, TERRAINS, TRAVEL, WEATHER
from gazetteer.packs.treasure import TREASURE_RULES
from gazetteer.packs.words import WORDS


def plain_reference(content: Content) -> Reference:
    """For a sheet that belongs to no region."""
    return Reference(
        words=content[WORDS],
        terrains=content[TERRAINS],
        codes=codes_of(content),
        ages=content[AGES],
        weather=content[WEATHER],
        travel=content[TRAVEL],
        sources=content[SOURCES],
        scenery=content[SCENERY],
        scenery_tables=content[SCENERY_TABLES],
        tone=content.tone,
        climate=content.climate,
    )


def reference_of(campaign: Campaign) -> Reference:
    """Terrains are those of the landscape: all twenty if it is strange, and any others that are on the map."""
    content, renames, generic = campaign.content, campaign.words.renames, campaign.settings.creatures == "generic"
    used = {place.terrain for place in campaign.region.hexes.values()}
    used.update(terrain for province in campaign.region.provinces for terrain in province.nature)
    if campaign.recipe.landscape == "strange":
        used.update(content[STRANGE_TERRAIN])

    def row_named(row: EncounterRow) -> EncounterRow:
        name, subtypes = (
            (row.generic_name or row.name, row.generic_subtypes or row.subtypes)
            if generic
            else (row.name, row.subtypes)
        )
        return EncounterRow(
            _renamed(name, row.creatures[0], campaign) if row.creatures else name,
            tuple(_renamed(word, creature, campaign) for word, creature in zip(subtypes, row.creatures, strict=True)),
            row.creatures,
        )

    return replace(
        _with_scenery_of(campaign, used, plain_reference(content)),
        travel=replace(content[TRAVEL], miles=campaign.region.rules.miles),
        terrains={
            key: replace(terrain, name=renames.get(f"terrain:{key}", terrain.name))
            for key, terrain in content[TERRAINS].items()
            if key in used
        },
        creatures={
            key: _creature_named(creature, renames.get(f"creature:{key}"), generic)
            for key, creature in content[CREATURES].items()
        },
        shops=shops_of(content, campaign.settings.system),
        healing=healing_in(content, campaign.settings.system),
        hoard_worth=content[TREASURE_RULES].worth,
        encounters={kind: {n: row_named(row) for n, row in rows.items()} for kind, rows in content[ENCOUNTERS].items()},
    )


def _with_scenery_of(campaign: Campaign, terrains: set[str], reference: Reference) -> Reference:
    """Without the tables of other terrains than these, and the pieces that only those tables have."""
    fields = [place.battlefield for place in campaign.region.hexes.values() if place.battlefield]
    unused = {terrain.battlefield for terrain in reference.terrains.values()}
    unused -= {*(reference.terrains[key].battlefield for key in terrains), *(field.table for field in fields)}
    tables = {name: rows for name, rows in reference.scenery_tables.items() if name not in unused or name == "albion"}
    unseen = {kind for name in unused for kind in reference.scenery_tables[name].values()}
    unseen -= {kind for rows in tables.values() for kind in rows.values()}
    unseen -= {piece.kind for field in fields for piece in field.scenery}
    scenery = {kind: piece for kind, piece in reference.scenery.items() if kind not in unseen}
    return replace(reference, scenery=scenery, scenery_tables=tables)


def _creature_named(creature: Creature, rename: str | None, generic: bool) -> Creature:
    """The GM's name serves for one and for many."""
    if rename:
        return replace(creature, name=rename, one=rename, many=rename, generic="")
    return replace(creature, name=(generic and creature.generic) or creature.name, generic="")


def encounter_named(encounter: Encounter, campaign: Campaign) -> Encounter:
    """A stored encounter, under the names that this campaign uses."""
    generic, creature = campaign.settings.creatures == "generic", encounter.creature
    name = (generic and encounter.generic_name) or encounter.name
    subtype = (generic and encounter.generic_subtype) or encounter.subtype
    if creature and subtype:
        name, subtype = _renamed(name, creature, campaign), _renamed(subtype, creature, campaign)
    return replace(encounter, name=name, subtype=subtype, generic_name="", generic_subtype="")


def _renamed(word: str, creature: str, campaign: Campaign) -> str:
    """A word of the encounter table that is the creature's own name follows a rename of the creature."""
    known = campaign.content[CREATURES][creature]
    same = word.casefold() in (known.name.casefold(), known.generic.casefold())
    return campaign.words.renames.get(f"creature:{creature}", word) if same else word
