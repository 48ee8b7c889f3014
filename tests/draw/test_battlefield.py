"""A battlefield's plan, key and sheet."""

from dataclasses import replace
from xml.etree import ElementTree

import pytest

import gazetteer
from gazetteer.dice import Dice
from gazetteer.draw.battlefield import battlefield_key, battlefield_sheet, draw_battlefield, scenery_line
from gazetteer.draw.battlefield.style import BattlefieldStyle
from gazetteer.draw.theme import load_theme
from gazetteer.generate.battlefield import lay_battlefield
from gazetteer.model.battlefield import Battlefield, BattleOptions, Piece, Way
from gazetteer.model.land import Surroundings

CROSSINGS = (Way("ford", (30, 36), 90), Way("bridge", (30, 12), 90, movable=True))
FIELD = Battlefield(
    "albion",
    72,
    48,
    (
        Piece("river", None, "river", ((30, 48), (30, 24), (30, 0)), 48, 5, ways=CROSSINGS),
        Piece("fen", 7, "area", ((10, 20),), 10, 8, 90, (Way("causeway", (10, 20), 0),)),
        Piece("hill", 6, "area", ((55, 30),), 12, 9, 45),
    ),
)


@pytest.fixture(scope="module")
def edition():
    return gazetteer.roll(seed="42", size="8x8").edition()


def texts(drawing):
    return [node.text for node in ElementTree.fromstring(drawing.svg()).iter("{http://www.w3.org/2000/svg}text")]


def test_the_key_gives_size_position_and_rules(edition):
    river, fen, _ = battlefield_key(FIELD, edition.reference)
    assert fen.size.split() == ["10", "×", "8", "in"]
    assert " ".join(fen.position.split()) == "centre (10, 20), lying west to east"
    assert "Difficult" in fen.rules and "causeway, 4 inches wide" in fen.rules
    assert " ".join(river.position.split()) == "flows from (30, 48) by (30, 24) to (30, 0)"
    assert river.rules.index("Ford at") < river.rules.index("Bridge at") < river.rules.index("opponent may move")
    assert scenery_line(FIELD, edition.reference) == "river with ford and bridge, fen with causeway, hill"


def test_a_marker_lies_on_its_piece_with_north_up(edition):
    plan = ElementTree.fromstring(draw_battlefield(FIELD, edition.reference, load_theme(), "x").svg())
    marker = next(node for node in plan.iter("{http://www.w3.org/2000/svg}text") if node.text == "3")
    assert abs(complex(float(marker.get("x")) / 10, 48 - float(marker.get("y")) / 10) - (55 + 30j)) < 6.5


def test_a_regions_plans_are_light_and_number_every_piece(edition):
    theme, fields = load_theme(), [place.battlefield for place in edition.hexes.values() if place.land]
    plans = [draw_battlefield(field, edition.reference, theme, "0101", small=True) for field in fields]
    for field, plan in zip(fields, plans, strict=True):
        assert texts(plan)[-len(field.scenery) :] == [line.marker for line in battlefield_key(field, edition.reference)]
    assert sum(len(plan.svg()) for plan in plans) / len(plans) < 11_000
    assert plans[0] == draw_battlefield(fields[0], edition.reference, theme, "0101", small=True)


@pytest.mark.parametrize("name", ["parchment", "ink", "survey"])
def test_every_kind_has_its_look_in_every_theme(content, edition, name):
    theme, reference = load_theme(name), edition.reference
    looks = theme.read("battlefield.yaml", BattlefieldStyle).looks
    assert len({replace(look, fill="", line="", paint="") for look in looks.values()}) == len(looks)
    land = Surroundings("plains", shores=(0, 45), roads=(90, 180, 270))
    for key, kind in reference.scenery.items():
        assert kind.look in looks
        if kind.shape not in ("road", "shore"):
            field = lay_battlefield(Dice(key), content, land, None, BattleOptions(24, 36, scenery=(key,)))
            assert kind.name in texts(battlefield_sheet(field, reference, theme, key))


def test_a_label_stays_text(edition):
    sheet = battlefield_sheet(FIELD, edition.reference, load_theme(), '<script>&"Ж {label}')
    assert texts(sheet)[0] == 'Battlefield: <script>&"Ж {label}'
