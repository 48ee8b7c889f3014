"""Encounters and events: a die against the hex's card, and a second card for the subtype."""

from gazetteer.dice import SUITS, Dice, card_value
from gazetteer.generate.prose.builder import StoryBuilder
from gazetteer.model.grid import HexId
from gazetteer.model.places import Encounter, EncounterKind, Story
from gazetteer.model.recipe import CENTRE, Recipe
from gazetteer.model.region import Region
from gazetteer.packs import prose
from gazetteer.packs.bestiary import threat_of
from gazetteer.packs.climates import STAND_INS
from gazetteer.packs.content import Content
from gazetteer.packs.creatures import CREATURES
from gazetteer.packs.rules import ENCOUNTERS
from gazetteer.packs.words import WORDS

_NEAR_CENTRE = {"city": 10, "dungeon": 20}
_NEAR_TOWN = 12


def encounter_die(recipe: Recipe, region: Region, cell: HexId) -> int:
    near = (cell, *region.grid.neighbours[cell]) if recipe.near_die else ()
    if recipe.landscape == "cards":
        return _NEAR_CENTRE[recipe.centre] if CENTRE in near else recipe.encounter_die
    places = (region.hexes[other].settlement for other in near)
    return _NEAR_TOWN if any(place and place.living and place.large for place in places) else recipe.encounter_die


def deal_encounter(dice: Dice, content: Content, cell: HexId, card: str, die: int) -> Encounter:
    roll, value = dice.d(die), card_value(card)
    kind: EncounterKind = "civilised" if roll < value else "event" if roll == value else "wild"
    return _encounter(content, cell, card, die, roll, kind, dice.d(len(SUITS)) - 1)


def _encounter(
    content: Content, cell: HexId, card: str, die: int, roll: int, kind: EncounterKind, suit: int
) -> Encounter:
    row = content[ENCOUNTERS][kind][roll]
    if kind == "event":
        return Encounter(card, die, roll, kind, row.name, generic_name=row.generic_name)
    creature = content[CREATURES][row.creatures[suit]]
    return Encounter(
        card, die, roll, kind, row.name, row.subtypes[suit], SUITS[suit], row.creatures[suit],
        generic_name=row.generic_name,
        generic_subtype=row.generic_subtypes[suit] if row.generic_subtypes else "",
        threat=threat_of(creature),
        habit=Dice(cell).pick(creature.habits or (content[WORDS]["foes"]["idle"],)),
    )  # fmt: skip


def encounter_key(name: str) -> str:
    """Names match whatever their case or apostrophes."""
    return name.casefold().replace("’", "'")


def encounter_names(content: Content) -> dict[str, list[tuple[EncounterKind, int, int]]]:
    """Each way to name a cell of the table (`bandits`, `broo`, `bandits, pirates`), with its kind, row and suits."""
    names: dict[str, list[tuple[EncounterKind, int, int]]] = {}
    for kind, rows in content[ENCOUNTERS].items():
        for roll, row in rows.items():
            for suit, subtype in enumerate(row.subtypes or ("",)):
                generic = row.generic_subtypes[suit] if row.generic_subtypes else subtype
                for name in (row.name, row.generic_name, subtype, generic, f"{row.name}, {subtype}"):
                    if name:
                        names.setdefault(encounter_key(name), []).append((kind, roll, suit))
    return names


def chosen_encounter(dice: Dice, content: Content, cell: HexId, card: str, die: int, wanted: str) -> Encounter | None:
    """The GM's choice. Words that name nothing in the table are an event of their own, on no row."""
    if wanted.casefold() == "none":
        return None
    if cells := encounter_names(content).get(encounter_key(wanted)):
        kind, roll, suit = dice.pick(cells)
        return _encounter(content, cell, card, die, roll, kind, suit)
    return Encounter(card, die, 0, "event", wanted)


def doing(builder: StoryBuilder, encounter: Encounter) -> Story:
    """What it is doing here. At a living place, anything wild is told as outside the walls.

    A creature that stands in for another in this climate has doings of its own.
    """
    cell = " ".join(map(str, filter(None, (encounter.kind, encounter.roll, encounter.suit))))
    content = builder.context.content
    stand_ins = {stand_in.creature for stand_in in content[STAND_INS].get(content.climate, {}).values()}
    of = encounter.creature if encounter.creature and encounter.creature in stand_ins else cell
    filled = builder.row(prose.DOINGS, of=of, prefer="living" if encounter.kind == "wild" else "")
    builder.add(filled, "secret", "encounter", filled.row.text)
    return builder.story()
