"""The opening page: what is going on here."""

from collections.abc import Container, Iterator, Mapping

from gazetteer.model.edition import Edition
from gazetteer.model.grid import HexId
from gazetteer.model.land import WATER
from gazetteer.model.region import Region
from gazetteer.model.text import Text, fill, ref
from gazetteer.packs.content import Content
from gazetteer.packs.words import WORDS


def situation(region: Region, content: Content, edition: Edition, burnt: Container[HexId]) -> tuple[Text, ...]:
    """A paragraph each for a motif, the powers, the sharpest quarrel, the factions nearest home and the latest ruin.

    Places that were `burnt` in play hold no power and keep up no quarrel.
    """
    words = content[WORDS]["telling"]
    land = sum(place.terrain != WATER for place in region.hexes.values())
    if not land:
        return (words["no_land"],)
    return (
        *(fill(content[WORDS]["motifs"]["about"], motif=ref(m.id), text=m.about) for m in region.motifs),
        _powers(region, words, land, burnt),
        *_sharpest_quarrel(region, edition, words, burnt),
        *_nearest_factions(region, edition, words),
        *_latest_ruin(region, edition, words, burnt),
    )


def _powers(region: Region, words: Mapping[str, str], land: int, burnt: Container[HexId]) -> Text:
    powers = [power for power in region.powers if power.seat not in burnt]
    if not powers:
        return words["no_power"]
    greatest, *lesser = powers
    told = [fill(words["power"], power=ref(greatest.id), people=f"{_people(region, greatest.seat):,}")]
    if lesser:
        *seats, last = (ref(power.seat) for power in lesser[:3])
        told.append(fill(words["powers" if seats else "one_other"], seats=", ".join(seats), last=last))
    free = land - sum(len(power.hexes) for power in powers)
    told.append(words["unruled_most" if 2 * free > land else "unruled_some" if free else "unruled_none"])
    return " ".join(told)


def _sharpest_quarrel(
    region: Region, edition: Edition, words: Mapping[str, str], burnt: Container[HexId]
) -> Iterator[Text]:
    """That between the largest places."""
    rivalries = [r for r in edition.relations if r.kind == "rival"]
    if live := [r for r in rivalries if r.hex not in burnt and r.passage.there not in burnt]:
        worst = max(live, key=lambda r: _people(region, r.hex) * _people(region, r.passage.there))
        yield fill(words["rivalry"], here=ref(worst.hex), there=ref(worst.passage.there or ""), cause=worst.cause)


def _nearest_factions(region: Region, edition: Edition, words: Mapping[str, str]) -> Iterator[Text]:
    """The page has room for two, or for one beside the motifs."""
    nearest = sorted(edition.factions, key=lambda faction: region.grid.distance(region.home_or_middle, faction.seat))
    for each in nearest[: 1 if region.motifs else 2]:
        yield fill(words["faction"], faction=ref(each.id), seat=ref(each.seat), face=each.face, move=each.move)


def _latest_ruin(region: Region, edition: Edition, words: Mapping[str, str], burnt: Container[HexId]) -> Iterator[Text]:
    for event in reversed(edition.timeline):
        place = region.hexes[event.hex].settlement if event.hex and event.hex not in burnt else None
        if place and place.ruin_age in ("abandoned", "recent"):
            yield fill(words["news"], text=event.text)
            return


def _people(region: Region, cell: str | None) -> int:
    place = region.hexes[cell].settlement if cell else None
    return place.population if place else 0
