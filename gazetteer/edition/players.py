"""What one audience may know. This is the only place that decides what reaches the players.

Their edition is built up from lists of what is allowed, never cut down from the GM's. A field that is added to the
model is therefore the GM's until it is named here.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any, TypeVar

from gazetteer.campaign.hexes import REVEALS
from gazetteer.campaign.world import Campaign
from gazetteer.edition.whole import whole_edition, with_names_and_notes
from gazetteer.model.edition import Edition, KeyedHex
from gazetteer.model.grid import HexId
from gazetteer.model.land import River, Road
from gazetteer.model.places import Rumour
from gazetteer.model.text import REFERENCE, Passage, Text, fit_name, literal, references

T = TypeVar("T")
UNKNOWN, SEEN, EXPLORED, SEARCHED = range(4)
_LAYER_NEEDS = {"landmark": EXPLORED, "hidden": SEARCHED}
_KNOWN_RUINS = ("abandoned", "recent", "old")
_NEAR_HOME = 3
_FULL_STOP = "".join(rf"(?<!\b[A-Z][a-z]{{{count}}})" for count in range(4)) + r"\."
"""Not that of an initial, or of a title such as St. or Capt."""
_SENTENCE = re.compile(rf"(?:{REFERENCE.pattern}|\S| (?=.))+?(?:(?:{_FULL_STOP}|[!?])[”’\"'*)]*(?= [^a-z])|$) ?")

_SETTLEMENT = "size code population ruin_age form defenders draft"
_PLAN = (
    "size feet title terrain population ruin_age rivers coast roads crossing "
    "rollers features hills routes districts ties"
)
_REFERENCE = "words codes ages weather travel sources"


def gm_edition(campaign: Campaign) -> Edition:
    return with_names_and_notes(whole_edition(campaign), campaign)


def players_edition(campaign: Campaign) -> Edition:
    whole, common = whole_edition(campaign), campaign.settings.players.know == "common"
    known = _knowledge(whole, campaign, common)
    visited = [whole.hexes[cell] for cell in whole.hexes if known[cell] >= EXPLORED]
    waters = tuple(
        _only(water, "id name sea" if common else "id name", hexes=hexes)
        for water in whole.waters
        if (hexes := tuple(cell for cell in water.hexes if known[cell]))
    )
    rivers = (
        whole.rivers if common else tuple(part for river in whole.rivers for part in _stretches(whole, river, known))
    )
    provinces = tuple(_only(province, "id name hexes nature") for province in whole.provinces if common)
    people = [person for person in whole.people if known[person.hex] >= _LAYER_NEEDS.get(person.layer, SEARCHED + 1)]
    gods = [god for god in whole.gods if god.hex is None or known[god.hex] >= EXPLORED]
    terrains = {place.terrain for place in whole.hexes.values() if known[place.id]}
    terrains.update(terrain for province in provinces for terrain in province.nature)

    things: list[Any] = [*(place for place in visited if place.name), *waters, *rivers, *provinces, *people, *gods]
    sayable = {thing.id for thing in things} | {f"terrain:{terrain}" for terrain in terrains}
    entries = {place.id: tuple(_entry(whole, place, known[place.id], sayable)) for place in visited}
    said = {thing for entry in entries.values() for passage in entry for thing in references(passage.text)}

    def keyed(place: KeyedHex) -> KeyedHex:
        province = place.province if common else None
        if not known[place.id]:
            return KeyedHex(place.id, province=province)
        by_water = any(known[n] and not whole.hexes[n].land for n in whole.grid.neighbours[place.id])
        traits = tuple(t for t in place.traits if common or (t != "island" and (t != "coast" or by_water)))
        if known[place.id] == SEEN:
            return _only(place, "id terrain", traits=traits, province=province)
        return _only(
            place,
            "id terrain site name",
            traits=traits,
            province=province,
            settlement=place.settlement and _only(place.settlement, _SETTLEMENT),
            gods=tuple(god for god in place.gods if any(god in references(p.text) for p in entries[place.id])),
            entry=entries[place.id],
            plan=place.plan and _only(place.plan, _PLAN),
            visited=campaign.reveals.get(place.id, "seen") != "seen",
        )

    shown = {key: terrain for key, terrain in whole.reference.terrains.items() if key in terrains}
    edition = _only(
        whole,
        "title landscape method miles grid",
        players=True,
        hexes={cell: keyed(place) for cell, place in whole.hexes.items()},
        names={},
        reference=_only(whole.reference, _REFERENCE, terrains=shown),
        home=whole.home if whole.home and known[whole.home] >= EXPLORED else None,
        waters=waters,
        rivers=tuple(_only(river, "id name hexes source mouth") for river in rivers),
        provinces=provinces,
        roads=tuple(
            _only(road, "kind hexes", crossings=tuple(c for c in road.crossings if common or known[c.hex]))
            for road in _roads(whole, known)
        ),
        people=tuple(_only(person, "id name role hex layer") for person in people if person.id in said),
        gods=tuple(_only(god, "id name title religion text hex") for god in gods if god.id in said),
        rumours={
            key: tuple(_heard(whole, r, sayable) for r in rumours) for key, rumours in whole.rumours.items() if common
        },
        tales=whole.tales if common else (),
    )
    return with_names_and_notes(edition, campaign)


def _only(thing: T, allowed: str, **more: object) -> T:
    """A copy that has these fields, and in every other its default."""
    return type(thing)(**{name: getattr(thing, name) for name in allowed.split()}, **more)


def _knowledge(whole: Edition, campaign: Campaign, common: bool) -> dict[HexId, int]:
    """How well each hex is known. A place that everyone has heard of counts as explored."""
    known = dict.fromkeys(whole.hexes, UNKNOWN)

    def learn(level: int, cells: Iterator[HexId]) -> None:
        known.update({cell: max(known[cell], level) for cell in cells})

    for cell, reveal in campaign.reveals.items():
        known[cell] = SEEN + REVEALS.index(reveal)
    if common:
        places = {cell: place.settlement for cell, place in whole.hexes.items() if place.settlement}
        ruins = {cell for cell, place in places.items() if place.ruin_age in _KNOWN_RUINS}
        learn(SEEN, (cell for water in whole.waters for cell in water.hexes))
        learn(EXPLORED, (c for c, place in places.items() if (place.living and not place.small) or c == whole.home))
        learn(EXPLORED, (cell for cell in ruins if whole.home and whole.grid.distance(whole.home, cell) <= _NEAR_HOME))
        learn(SEEN, (cell for road in _roads(whole, known) if road.kind == "highway" for cell in road.hexes))
        while passed := {c for road in _roads(whole, known) for c in road.hexes if c in ruins and known[c] < EXPLORED}:
            learn(EXPLORED, iter(passed))
    return known


def _roads(whole: Edition, known: dict[HexId, int]) -> list[Road]:
    return [road for road in whole.roads if min(known[road.hexes[0]], known[road.hexes[-1]]) >= EXPLORED]


def _stretches(whole: Edition, river: River, known: dict[HexId, int]) -> Iterator[River]:
    """The parts of a river that have been seen."""
    runs = (tuple(run) for seen, run in groupby(river.hexes, lambda cell: bool(known[cell])) if seen)
    for number, run in enumerate(runs):
        yield river.stretch(whole.grid, run, f"-{number}" * bool(number))


def _entry(whole: Edition, place: KeyedHex, level: int, sayable: set[str]) -> Iterator[Passage]:
    """A link to somewhere unknown is dropped whole, and so is any other sentence that names something unknown."""
    unnamed = whole.reference.words["unnamed"]

    def vague(match: re.Match[str]) -> str:
        words = None if match[1] in sayable else unnamed.get(match[1].partition(":")[0])
        return fit_name(words, match.string[: match.start()]) if words else match[0]

    for passage in place.entry:
        if level >= _LAYER_NEEDS.get(passage.layer, SEARCHED + 1) and (not passage.there or passage.there in sayable):
            sentences = (match[0] for match in _SENTENCE.finditer(REFERENCE.sub(vague, passage.text)))
            if text := "".join(s for s in sentences if sayable.issuperset(references(s))).strip():
                yield Passage(passage.layer, passage.topic, text)


def _heard(whole: Edition, rumour: Rumour, sayable: set[str]) -> Rumour:
    """A rumour may name a place that they do not know, but gives no link to it and no mark of its truth."""

    def named(match: re.Match[str]) -> Text:
        name = fit_name(whole.hexes[match[1]].name or "", match.string[: match.start()])
        return match[0] if match[1] in sayable else literal(name)

    return Rumour(REFERENCE.sub(named, rumour.text))
