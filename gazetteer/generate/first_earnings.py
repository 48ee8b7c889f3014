"""Enough treasure near home for a party of the first level to earn its second."""

from collections import Counter
from dataclasses import replace

from gazetteer.dice import Dice
from gazetteer.generate.prose.phrases import roll_phrase
from gazetteer.generate.prose.rows import RowPicker
from gazetteer.generate.prose.treasure import roll_hoard, usual_worth
from gazetteer.model.grid import HexId
from gazetteer.model.lasting_foes import lasting_bands
from gazetteer.model.paths import values_at
from gazetteer.model.region import Hex, Region
from gazetteer.model.treasure import HoardSize
from gazetteer.packs.bestiary import party_level
from gazetteer.packs.content import Content
from gazetteer.packs.prose import HIDING_PLACES
from gazetteer.packs.treasure import TREASURE_RULES

_EARNINGS = ("stories.gp", "stories.hoard.gp")


def with_first_earnings(dice: Dice, content: Content, region: Region, rows: RowPicker) -> Region:
    """Hide hoards in wild hexes that have none, until the hexes that a new party can face hold enough."""
    rule = content[TREASURE_RULES].first_earnings
    near = _within_reach(content, region, rule.hexes, rule.danger)
    lacking = rule.gp - sum(gp for place in near for path in _EARNINGS for gp in values_at(place, path))
    free = dice.shuffled(place for place in near if "place" in place.stories and not place.stories["place"].hoard)
    # Where there are few such hexes, as on an island, each hoard has to be larger.
    size: HoardSize = "hoard" if lacking < len(free) * usual_worth(content, 1, "hoard") * 0.75 else "trove"
    hexes = dict(region.hexes)
    for place in free:
        if lacking <= 0:
            break
        hoard = roll_hoard(dice, content, 1, size, f"{place.id}-place", place.id, rows.told)
        hoard = replace(hoard, where=roll_phrase(dice, rows, HIDING_PLACES))
        hexes[place.id] = replace(
            place, stories=place.stories | {"place": replace(place.stories["place"], hoard=hoard)}
        )
        lacking -= hoard.gp
    return replace(region, hexes=hexes)


def _within_reach(content: Content, region: Region, distance: int, danger: int) -> list[Hex]:
    dangers: Counter[HexId] = Counter()
    for cell, band in lasting_bands(region):
        dangers[cell] = max(dangers[cell], party_level(content, band.foes))
    cells = (region.home, *region.grid.within(region.home, distance)) if region.home else ()
    return [region.hexes[cell] for cell in cells if dangers[cell] <= danger]
