"""Who can be fought in each hex, how dangerous that is, and what warns of it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial

from gazetteer.campaign.world import Campaign
from gazetteer.model.attacks import average
from gazetteer.model.creatures import Band, Foe, Roaming
from gazetteer.model.dungeon import Dungeon
from gazetteer.model.edition import Edition, Fight, KeyedHex, Wanderer
from gazetteer.model.grid import HexId
from gazetteer.model.places import Settlement, Story
from gazetteer.model.region import Region
from gazetteer.packs.bestiary import party_level, profile
from gazetteer.packs.content import Content
from gazetteer.packs.creatures import CREATURES

FAR_BEYOND = 3
"""Foes that suit this many levels more than the party's get a first sign and a way out."""


def with_fights(edition: Edition, campaign: Campaign) -> Edition:
    """Each band that stays in a hex is a fight of its own, and so is each encounter and wanderer."""
    region, content, level = campaign.region, campaign.content, campaign.recipe.level
    fight = cache(partial(_fight, content, level))
    roaming = cache(partial(_roaming, content))
    bands, people = defaultdict(list), defaultdict(list)
    for cell, band in _lasting_bands(region):
        bands[cell].append(band)
    for person in edition.people:
        people[person.hex].append(person)

    def stocked(place: KeyedHex) -> KeyedHex:
        fights = tuple(map(fight, bands[place.id]))
        scene = region.hexes[place.id].stories.get("encounter", Story()).bands
        met = roaming(place.encounter.creature) if place.encounter and place.encounter.creature else ()
        met += tuple(foe for band in scene for foe in band.foes)
        below = _dungeon_level(content, place.dungeon) if place.dungeon else 0
        return replace(
            place,
            danger=max([below, *(one.danger for one in fights)]),
            fights=fights,
            encounter_fight=fight(Band(met)) if met else None,
            people=tuple(people[place.id]),
        )

    def armed(row: Wanderer) -> Wanderer:
        return replace(row, fight=fight(Band(roaming(row.creature.removeprefix("creature:")))))

    return replace(
        edition,
        level=level,
        hexes={cell: stocked(place) for cell, place in edition.hexes.items()},
        wanderers={province: tuple(map(armed, rows)) for province, rows in edition.wanderers.items()},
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


def _dungeon_level(content: Content, dungeon: Dungeon) -> int:
    return max(*(floor.level for floor in dungeon.floors), *(party_level(content, r.foes) for r in dungeon.rooms))


def _lasting_bands(region: Region) -> Iterator[tuple[HexId, Band]]:
    for cell, place in region.hexes.items():
        stories = (story for part, story in place.stories.items() if part != "encounter")
        yield from ((band.hex or cell, band) for story in stories for band in _still_told(story))
        if place.settlement and place.settlement.living and place.settlement.defenders:
            yield cell, Band((_garrison(place.settlement),))
    for faction in region.factions:
        yield from ((band.hex or faction.seat, band) for band in map(_in_secret, faction.bands))
    for step in (step for thread in region.threads for step in thread.steps if step.foes):
        yield step.hex, _in_secret(Band(step.foes))


def _in_secret(band: Band) -> Band:
    return replace(band, foes=tuple(replace(foe, layer="secret") for foe in band.foes))


def _still_told(story: Story) -> Iterator[Band]:
    """An edit may have cut a story's link, or put the GM's words in place of a layer. Their foes go with them."""
    for band in story.bands:
        layers = {passage.layer for passage in story.passages if not band.hex or passage.there == band.hex}
        if foes := tuple(foe for foe in band.foes if foe.layer in layers):
            yield replace(band, foes=foes)


def _garrison(place: Settlement) -> Foe:
    creature = "guard" if place.large or place.form == "fortress" else "militia"
    return Foe(creature, place.defenders, layer="landmark", peaceful=True)
