"""The rules and descriptions that go with an edition, under the names that this campaign uses."""

from dataclasses import replace

from gazetteer.campaign.world import Campaign
from gazetteer.dice import SUITS
from gazetteer.model.edition import Reference
from gazetteer.model.places import Encounter
from gazetteer.model.reference import EncounterRow
from gazetteer.packs.battlefields import SCENERY, SCENERY_TABLES
from gazetteer.packs.codes import AGES, codes_of
from gazetteer.packs.content import Content
from gazetteer.packs.rules import CREATURES, ENCOUNTERS, SOURCES, STRANGE_TERRAIN, TERRAINS, TRAVEL, WEATHER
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

        def own(word: str, creature: str) -> str:
            known = content[CREATURES][creature]
            same = word.casefold() in (known.name.casefold(), known.generic.casefold())
            return renames.get(f"creature:{creature}", word) if same else word

        return EncounterRow(
            own(name, row.creatures[0]) if row.creatures else name,
            tuple(map(own, subtypes, row.creatures)),
            row.creatures,
        )

    return replace(
        plain_reference(content),
        terrains={
            key: replace(terrain, name=renames.get(f"terrain:{key}", terrain.name))
            for key, terrain in content[TERRAINS].items()
            if key in used
        },
        creatures={
            key: replace(c, name=renames.get(f"creature:{key}") or (generic and c.generic) or c.name, generic="")
            for key, c in content[CREATURES].items()
            if c.habits
        },
        encounters={kind: {n: row_named(row) for n, row in rows.items()} for kind, rows in content[ENCOUNTERS].items()},
    )


def encounter_named(encounter: Encounter, campaign: Campaign, reference: Reference) -> Encounter:
    """A stored encounter takes this campaign's names, as long as its row of the table is still the one it came from."""
    rolled = campaign.content[ENCOUNTERS][encounter.kind].get(encounter.roll)
    suit = SUITS.index(encounter.suit) if encounter.suit else None
    if not rolled or rolled.name != encounter.name or (suit is not None and rolled.subtypes[suit] != encounter.subtype):
        return encounter
    row = reference.encounters[encounter.kind][encounter.roll]
    named = row.name, None if suit is None else row.subtypes[suit]
    return (
        encounter
        if named == (encounter.name, encounter.subtype)
        else replace(encounter, name=named[0], subtype=named[1])
    )
