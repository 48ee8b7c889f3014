"""What an entry says of a place's shape, size and material is what its plan and its view show."""

import re
from collections import Counter
from dataclasses import replace
from typing import get_args

import pytest

from gazetteer.draw.fabric import fabric_of
from gazetteer.draw.plan.barriers import barriers_of
from gazetteer.draw.plan.forms import form_of
from gazetteer.draw.plan.style import style_of
from gazetteer.draw.view.style import view_style
from gazetteer.edition.features import with_public_features
from gazetteer.model.edition import KeyedHex
from gazetteer.model.land import Surroundings
from gazetteer.model.symbols import LayoutFact, NamedFeature, PlanSymbol, StatedForm
from gazetteer.model.text import Passage
from gazetteer.packs import prose
from gazetteer.packs.motifs import MOTIFS
from gazetteer.packs.parts import PARTS
from gazetteer.packs.rules import TERRAINS
from tests.draw.test_plan import CONTENT, REFERENCE, THEME, draw, share, town

STATED_BY = {
    "spiral": r"\bspiral",
    "stilts": r"on \W*(stilts|rafts)",
    "cliff": r"(into|along|on) a \W*cliff",
    "hilltop": r"(town stands|crowd) on a \W*mound",
    "canals": r"\bcanals\b",
    "ring": r"stand in a ring|unbroken ring",
    "two-walls": r"two (rings of )?walls",
    "three-walls": r"three (rings of )?walls",
    "star-wall": r"star-shaped",
    "round-houses": r"round huts",
    "roofless": r"^roofless walls",
    "whole": r"buildings are (sound|whole)",
}
VAST = r"\*\*(, a|,? half a) (mile|furlong|bowshot) (across|wide|long|in length)|\*\* covers (an|forty) acre"


def descriptions():
    """Each row that describes a place which may have a plan, with the words that do so."""
    yield from (
        (row, row.text) for row in CONTENT[prose.LOOKS.table] if not re.search(r"(?<!not )(small|lone)", row.when)
    )
    yield from ((row, row.words["sight"]) for row in CONTENT[PARTS.table] if row.of in ("layout", "oddity"))
    ruins = (*CONTENT[prose.RUINS.table], *(row for motif in CONTENT[MOTIFS].values() for row in motif.ruins))
    yield from ((row, row.landmark) for row in ruins)


def told(text, *features, layout=(), layer="landmark", plan=None):
    passage = Passage(layer, "place", text, features=features, layout=layout)
    return with_public_features(KeyedHex("0101", entry=(passage,), plan=plan or town()), {}).plan


def test_a_row_that_describes_a_layout_or_a_size_states_it():
    found = Counter()
    for row, text in descriptions():
        for fact in (fact for fact, words in STATED_BY.items() if re.search(words, text, re.IGNORECASE)):
            found[fact] += 1
            assert fact in {stated.shows for stated in row.layout}, text
        if re.search(VAST, text):
            found["vast"] += 1
            assert any(feature.feet for feature in row.features), text
    assert set(found) == {*STATED_BY, "vast"}


def test_a_row_states_only_what_can_be_drawn_on_its_ground():
    for row, text in descriptions():
        facts = {stated.shows for stated in row.layout}
        if facts & {"spiral", "ring", "hilltop"}:
            assert "not river" in row.when and "not coast" in row.when, text
        if facts & {"two-walls", "three-walls", "star-wall", "open-side", "outgrown"}:
            assert any(f.symbol in ("wall", "palisade", "ditch") and not f.across for f in row.features), text


def test_each_stated_fact_and_each_symbol_has_its_own_plan():
    wall, small = NamedFeature("wall", "wall"), town(people=300)
    drawn = {fact: told("A wall.", wall, layout=(fact,), plan=small) for fact in get_args(LayoutFact)}
    assert all(form_of(drawn[form], ("open",), "0101") == form for form in get_args(StatedForm))
    bare = replace(small, features=small.features[:1], routes=())
    symbols = {
        symbol: told("A thing.", NamedFeature("thing", symbol, across=True), plan=bare)
        for symbol in get_args(PlanSymbol)
    }
    for plans in (drawn, symbols):
        assert list({draw(plan).body: key for key, plan in plans.items()}.values()) == list(plans)


def test_rings_of_wall_are_counted():
    for fact, count in (("outgrown", 1), ("two-walls", 2), ("three-walls", 3)):
        plan = told("Its walls.", NamedFeature("walls", "wall"), layout=(fact,))
        assert sum(barrier.feature.loop for barrier in barriers_of(plan)) == count


def test_a_dyke_goes_round_a_town_that_already_has_a_wall():
    plan = told("A dyke all round.", NamedFeature("dyke", "ditch"))
    assert [feature.symbol for feature in plan.features if feature.loop] == ["wall", "ditch"]


def test_a_half_mile_pond_is_drawn_to_scale():
    plan = told("A pond.", NamedFeature("pond", "pond", feet=2640), plan=town(people=300))
    inches, pixels = 2640 / plan.feet, 80
    assert 3 < inches < 4
    disc = 3.14 * (inches * pixels / 2) ** 2 / (800 * 600)
    assert share(draw(plan), THEME.palette.water) == pytest.approx(disc, rel=0.3)


def test_a_number_follows_a_possessive():
    passage = Passage("landmark", "place", "The citadel’s engines.", features=(NamedFeature("citadel", "keep"),))
    (numbered,) = with_public_features(KeyedHex("0101", entry=(passage,), plan=town()), {}).entry
    assert numbered.text == "The citadel’s\u00a0(1) engines."


def test_a_secret_states_no_layout():
    assert told("A spiral.", layout=("spiral",), layer="secret") == town()


def test_a_named_building_keeps_its_roof_in_a_ruin_unless_it_has_fallen():
    roofs = (
        share(draw(told("A hall.", NamedFeature("hall", "hall", fallen=fallen), plan=ruin)), style_of(THEME).landmark)
        for ruin in [town(age="forgotten")]
        for fallen in (False, True)
    )
    assert [bool(roof) for roof in roofs] == [True, False]


def test_only_stone_and_brick_are_drawn_as_stone():
    materials = {material for terrain in CONTENT[TERRAINS].values() for material in terrain.material}
    stony = r"stone|rubble|slate|flint|glass|granite|rock|cobble|chalk|brick|snow"
    for material in materials:
        if fabric_of(f"wall of {material}", REFERENCE.words["fabrics"]) == "stone":
            assert re.search(stony, material), material
    walls = [told(words, NamedFeature(words, "wall")) for words in ("granite wall", "log wall", "turf wall")]
    style = style_of(THEME)
    assert [(style.timber in body, style.earth in body) for body in (draw(wall).body for wall in walls)] == [
        (False, False),
        (True, False),
        (False, True),
    ]


def test_red_country_is_red():
    red, green, _ = bytes.fromhex(view_style(THEME).tinted(("red-heath", "heath")).leaf[1:])
    assert red > 1.4 * green


def test_towns_in_wet_country_differ():
    plan = town(around=Surroundings("marsh", roads=(0,)))
    forms = Counter(form_of(plan, ("wet",), f"{n:04}") for n in range(100))
    assert len(forms) >= 4 and max(forms.values()) < 40
