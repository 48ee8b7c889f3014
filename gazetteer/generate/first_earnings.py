"""Enough treasure near home for a party of the first level to earn its second."""

from collections import Counter
from dataclasses import replace

from gazetteer.dice import Dice
from gazetteer.generate.prose.phrases import ANYWHERE, roll_phrase
from gazetteer.generate.prose.rows import RowPicker
from gazetteer.generate.prose.treasure import roll_hoard, usual_worth
from gazetteer.generate.prose.wording import vary
from gazetteer.model.creatures import Band
from gazetteer.model.grid import HexId
from gazetteer.model.lasting_foes import lasting_bands
from gazetteer.model.paths import values_at
from gazetteer.model.places import Story
from gazetteer.model.region import Hex, Region
from gazetteer.model.text import Passage
from gazetteer.model.treasure import HoardSize
from gazetteer.packs.bestiary import dungeon_danger, party_level
from gazetteer.packs.content import Content
from gazetteer.packs.prose import HIDING_PLACES, KEEPERS
from gazetteer.packs.treasure import TREASURE_RULES


def with_first_earnings(dice: Dice, content: Content, region: Region, rows: RowPicker) -> Region:
    """Hide hoards in wild hexes that have none, until the hexes that a new party can face hold enough.

    Hexes with foes come first, and holy places and strongholds last. A hex with no foes gains keepers for its hoard.
    """
    rule, dangers = content[TREASURE_RULES].first_earnings, _dangers(content, region)
    cells = (region.home, *region.grid.within(region.home, rule.hexes)) if region.home else ()
    near = [region.hexes[cell] for cell in cells if dangers[cell] <= rule.danger]
    lacking = rule.gp - sum(map(_gold_in, near))
    free = dice.shuffled(place for place in near if _can_take_a_hoard(place))
    free.sort(key=lambda place: (bool(place.site), not _own_danger(content, place.stories["place"])))
    hexes = dict(region.hexes)
    for used, place in enumerate(free):
        if lacking <= 0:
            break
        story = place.stories["place"]
        if not _own_danger(content, story):
            story = _with_keepers(dice, rows, story)
        level = max(1, _own_danger(content, story))
        # Where few hexes are left, as on an island, each hoard has to be larger.
        size: HoardSize = "hoard" if lacking < (len(free) - used) * usual_worth(content, 1, "hoard") else "trove"
        hoard = roll_hoard(dice, content, level, size, f"{place.id}-place", place.id, rows.told)
        story = replace(story, hoard=replace(hoard, where=roll_phrase(dice, rows, HIDING_PLACES)))
        hexes[place.id] = replace(place, stories=place.stories | {"place": story})
        lacking -= hoard.gp
    return replace(region, hexes=hexes)


def _gold_in(place: Hex) -> int:
    """A dungeon's rooms hold the treasure that its hex's story names."""
    paths = ("dungeon.rooms.gp",) if place.dungeon else ("stories.gp", "stories.hoard.gp")
    return sum(gp for path in paths for gp in values_at(place, path))


def _can_take_a_hoard(place: Hex) -> bool:
    return "place" in place.stories and not (place.stories["place"].hoard or place.dungeon)


def _own_danger(content: Content, story: Story) -> int:
    return max((party_level(content, band.foes) for band in story.bands if not band.hex), default=0)


def _dangers(content: Content, region: Region) -> Counter[HexId]:
    """Outside a living settlement, peaceful foes count too: they will fight for their treasure."""
    dangers = Counter({h.id: dungeon_danger(content, h.dungeon) for h in region.hexes.values() if h.dungeon})
    for cell, band in lasting_bands(region):
        foes = band.foes if region.hexes[cell].inhabited else (replace(foe, peaceful=False) for foe in band.foes)
        dangers[cell] = max(dangers[cell], party_level(content, foes))
    return dangers


def _with_keepers(dice: Dice, rows: RowPicker, story: Story) -> Story:
    row = rows.pick(dice, KEEPERS, ANYWHERE)
    if not row:
        return story
    told = Passage("secret", "keepers", vary(dice, row.text)[0])
    foes = tuple(replace(foe, layer="secret") for foe in row.foes)
    bands = (Band(foes, row.sign, row.way_out),) if foes else ()
    return replace(story, passages=(*story.passages, told), bands=story.bands + bands)
