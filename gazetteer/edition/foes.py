"""Who can be fought in each hex, how dangerous that is, and what warns of it."""

from collections import defaultdict
from dataclasses import replace
from functools import cache, partial

from gazetteer.campaign.world import Campaign
from gazetteer.model.attacks import average
from gazetteer.model.creatures import Band, Foe, Roaming
from gazetteer.model.edition import Edition, Fight, KeyedHex, Wanderer
from gazetteer.model.lasting_foes import motif_bands, story_bands
from gazetteer.model.places import Story
from gazetteer.packs.bestiary import dungeon_danger, party_level, profile
from gazetteer.packs.content import Content
from gazetteer.packs.creatures import CREATURES, WATER_ENCOUNTERS

FAR_BEYOND = 3
"""Foes that suit this many levels more than the party's get a first sign and a way out."""


def with_fights(edition: Edition, campaign: Campaign) -> Edition:
    """Each band that stays in a hex is a fight of its own, and so is each encounter and wanderer."""
    region, content, level = campaign.region, campaign.content, campaign.recipe.level
    fight = cache(partial(_fight, content, level))
    roaming = cache(partial(_roaming, content))
    lasting = defaultdict(list)
    for cell, band in story_bands(region):
        lasting[cell].append(replace(fight(band), told_by="lead" if band.hex else "place"))
    for cell, band in motif_bands(region):
        lasting[cell].append(replace(fight(band), told_by="motif"))

    def stocked(place: KeyedHex) -> KeyedHex:
        fights = tuple(lasting[place.id])
        scene = region.hexes[place.id].stories.get("encounter", Story()).bands
        met = roaming(place.encounter.creature) if place.encounter and place.encounter.creature else ()
        met += tuple(foe for band in scene for foe in band.foes)
        below = dungeon_danger(content, place.dungeon) if place.dungeon else 0
        return replace(
            place,
            danger=max([below, *(one.danger for one in fights)]),
            fights=fights,
            encounter_fight=fight(Band(met)) if met else None,
        )

    def with_fight(row: Wanderer) -> Wanderer:
        return replace(row, fight=fight(Band(roaming(row.creature.removeprefix("creature:")))))

    def met_on(water: str) -> tuple[Wanderer, ...]:
        rows = (row for row in content[WATER_ENCOUNTERS] if row.water == water)
        return tuple(with_fight(Wanderer(f"creature:{row.creature}", row.doing, "")) for row in rows)

    return replace(
        edition,
        water_encounters={kind: met_on(kind) for kind in sorted({"sea" if w.sea else "lake" for w in edition.waters})},
        level=level,
        hexes={cell: stocked(place) for cell, place in edition.hexes.items()},
        wanderers={province: tuple(map(with_fight, rows)) for province, rows in edition.wanderers.items()},
    )


def _roaming(content: Content, creature: str) -> tuple[Foe, ...]:
    """A creature and its company, as they are met by chance."""
    known = content[CREATURES][creature]
    met = ((creature, known.number), *((other.creature, other.number) for other in known.company))
    return tuple(Roaming(key, max(1, int(average(dice))), layer="secret", dice=dice) for key, dice in met)


def _fight(content: Content, level: int, band: Band) -> Fight:
    """A band with no sign or way out of its own has those of its strongest creature."""
    danger = party_level(content, band.foes)
    if danger < level + FAR_BEYOND:
        return Fight(band.foes, danger)
    hostile = (profile(content, foe) for foe in band.foes if not foe.peaceful)
    strongest = max(hostile, key=lambda creature: creature.level)
    return Fight(band.foes, danger, band.sign or strongest.sign, band.way_out or strongest.way_out)
