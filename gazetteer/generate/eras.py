"""The great events of each age."""

from collections.abc import Iterator

from gazetteer.dice import Dice
from gazetteer.generate.motifs.choosing import suited
from gazetteer.generate.prose.rows import RowPicker
from gazetteer.generate.prose.wording import vary
from gazetteer.model.motifs import Motif
from gazetteer.model.places import RuinAge
from gazetteer.model.region import Region
from gazetteer.model.society import Event
from gazetteer.packs import prose
from gazetteer.packs.codes import AGES
from gazetteer.packs.content import Content
from gazetteer.packs.motifs import MOTIFS


def eras(dice: Dice, content: Content, rows: RowPicker, region: Region) -> Iterator[Event]:
    """In each age, one event of each motif that has any; or else one that has nothing to do with them."""
    for key, age in content[AGES].items():
        events = [event for motif in region.motifs if (event := _of_motif(dice, content, region, motif, key))]
        if not events and (row := rows.pick(dice, prose.ERAS, frozenset({key}))):
            events = [Event(dice.between(*age.years), vary(dice, row.text)[0], row.name)]
        yield from events


def _of_motif(dice: Dice, content: Content, region: Region, motif: Motif, age: RuinAge) -> Event | None:
    """A motif begins before any of its ruins fell. In the ancient age, it ends after those of that age."""
    rows = suited(dice, content, (row for row in content[MOTIFS][motif.key].eras if row.when == age))
    if not rows:
        return None
    places = (region.hexes[cell].settlement for cell in (motif.seat, *motif.ruins) if cell)
    falls = [place.years for place in places if place and place.ruin_age == age]
    least, most = content[AGES][age].years
    if age == "forgotten":
        least = max([least, *falls])
    else:
        most = min([most, *falls])
    return Event(dice.between(least, most), vary(dice, rows[0].text)[0], rows[0].name)
