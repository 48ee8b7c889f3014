"""The names that a dungeon's key adds to its rows."""

from dataclasses import replace
from functools import cache

import pytest

import gazetteer
from gazetteer.dice import Dice
from gazetteer.generate.danger import Dangers
from gazetteer.generate.dungeon.driver import roll_dungeon
from gazetteer.generate.dungeon.spec import DungeonSpec, Fixed
from gazetteer.generate.names import Namer
from gazetteer.generate.prose.builder import StoryBuilder
from gazetteer.generate.prose.context import ProseContext
from gazetteer.generate.prose.rows import RowIndex, RowPicker
from gazetteer.model.paths import values_at
from gazetteer.model.survey import Survey
from gazetteer.model.text import references


@cache
def settled():
    return gazetteer.roll(seed="names", size="8x8", landscape="temperate", dungeons=0).region


def keyed(content, region, secret):
    """A dungeon under the first land hex, that hex, and the text of the dungeon's secret."""
    survey = Survey(region)
    cell = next(cell for cell, facts in survey.facts.items() if "wild" in facts)
    context = ProseContext(survey, Namer(content), RowPicker(RowIndex(content)), Dangers(content, region, 1))
    builder = StoryBuilder(context, Dice("names"), cell, "dungeon")
    dungeon = roll_dungeon(builder, DungeonSpec(6, 1, (Fixed("secret", secret),)))
    return dungeon, cell, next(p.text for p in values_at(dungeon, "rooms.text") if p.topic == "secret")


@pytest.mark.parametrize(("kind", "may_be_small"), [("settlement", True), ("village", False)])
def test_the_nearest_place_of_a_kind_is_named(content, kind, may_be_small):
    region = settled()
    _, cell, text = keyed(content, region, f"The rats march on the nearest {kind}.")
    living = (place for place in region.hexes.values() if place.settlement and place.settlement.living)
    away = {p.id: region.grid.distance(cell, p.id) for p in living if may_be_small or not p.settlement.small}
    (named,) = references(text)
    assert away[named] == min(away.values())


def test_other_nearest_things_are_left_alone(content):
    secret = "It points to the nearest trap."
    assert keyed(content, settled(), secret)[2] == secret


def test_no_place_is_named_where_the_region_has_none(content):
    region, secret = settled(), "The rats march on the nearest town."
    empty = replace(region, hexes={cell: replace(place, settlement=None) for cell, place in region.hexes.items()})
    assert keyed(content, empty, secret)[2] == secret


def test_it_lists_four_different_spare_names(content):
    dungeon, _, _ = keyed(content, settled(), "A hermit lives here.")
    (text,) = (passage.text for passage in dungeon.about if passage.topic == "names")
    assert len(set(text.partition(": ")[2].removesuffix(".").split(", "))) == 4
