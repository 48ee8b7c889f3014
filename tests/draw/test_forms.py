"""Towns take forms that follow their ground, and keep what the dice gave them."""

import math
from dataclasses import replace

import pytest

from gazetteer.dice import Dice
from gazetteer.draw.geometry import polygon
from gazetteer.draw.plan.fitting import fitted
from gazetteer.draw.plan.forms import form_of
from gazetteer.draw.plan.shapes import shape_of
from gazetteer.draw.plan.style import style_of
from gazetteer.model.geometry import nearest
from gazetteer.model.land import Surroundings
from gazetteer.model.plan import Feature
from tests.draw.test_plan import REFERENCE, THEME, draw, share, town

LABELS = [f"{n:04}" for n in range(101, 131)]
GROUNDS = {
    "harbour": Surroundings("plains", shores=(180,), roads=(0,)),
    "bridge": Surroundings("plains", True, (0,), 180, roads=(60,)),
    "hilltop": Surroundings("hills", roads=(60, 240)),
    "cliff": Surroundings("canyons", roads=(0,)),
    "canals": Surroundings("marsh"),
    "causeway": Surroundings("marsh", roads=(60,)),
    "grid": Surroundings("plains", roads=(120,)),
    "street": Surroundings("plains", roads=(60, 240)),
    "stilts": Surroundings("marsh"),
    "spiral": Surroundings("plains", roads=(0,)),
    "ring": Surroundings("plains", roads=(0,)),
}
ONLY_IF_STATED = ("stilts", "spiral", "ring")


def centred(plan, symbol):
    return replace(plan, features=(replace(plan.features[0], symbol=symbol, points=(), loop=False), *plan.features[1:]))


def forms(plan):
    return {form_of(plan, REFERENCE.terrains[plan.terrain].families, label): label for label in LABELS}


def example(form, seed=1, **more):
    """A plan of that form, and a hex's number that gives it."""
    plan = centred(town(seed, around=GROUNDS[form], **more), "keep" if form == "grid" else "well")
    plan = replace(plan, layout=(form,) * (form in ONLY_IF_STATED))
    return plan, forms(plan)[form]


def test_each_form_needs_its_ground():
    found = {form: set(forms(example(form)[0])) for form in GROUNDS}
    assert found.pop("hilltop") == {"hilltop", "cliff"} and found.pop("street") == {"street", "market"}
    assert found.pop("canals") == found.pop("causeway") == {"canals", "causeway", "grid", "hilltop"}
    assert found.pop("grid") == {"grid", "market"} and found.pop("bridge") == {"bridge", "market"}
    assert found.pop("harbour") == {"harbour", "market"}
    assert found == {form: {form} for form in found}
    assert set(forms(centred(town(), "tents"))) == {"camp"}
    assert "bridge" not in forms(replace(example("bridge")[0], crossing="ferry"))
    assert set(forms(replace(example("harbour")[0], title="Rustwater"))) == {"market"}


@pytest.mark.parametrize("form", GROUNDS)
def test_the_dice_still_place_the_features(form):
    for seed in range(5):
        plan, _ = example(form, seed)
        drawn = fitted(plan, shape_of(Dice(seed), plan, form))
        old, new = ([feature.course for feature in each.features if feature.loop] for each in (plan, drawn))
        for before, after in zip(plan.features, drawn.features, strict=True):
            if before.symbol in ("gate", "tower") and nearest(before.point, old).gap < 0.05:
                assert nearest(after.point, new).gap < 0.1
            elif not before.loop:
                assert abs(before.point - after.point) < 0.5  # It steps off a wall, or in from the frame.
        for before, after in zip(plan.roads, drawn.roads, strict=True):
            assert math.atan2(*after[-1]) == pytest.approx(math.atan2(*before[-1]), abs=0.02)


def test_the_outlines_of_one_town_differ_from_form_to_form():
    plan = town(around=Surroundings("plains", True, (300,), 60, (0,), (180,)))
    outlines = [polygon(shape_of(Dice(1), plan, form).outline) for form in ("harbour", "bridge", "street", "grid")]
    assert all((a & b).area < 0.75 * (a | b).area for a in outlines for b in outlines if a is not b)


@pytest.mark.parametrize("form", GROUNDS)
def test_a_secret_feature_only_adds_its_marker(form):
    plan, label = example(form)
    secrets = tuple(Feature("way", (1.5, 1), symbol, layer="secret") for symbol in ("ford", "quay", "gate", "tents"))
    known, whole = (draw(each, label=label).body for each in (plan, replace(plan, features=plan.features + secrets)))
    assert set(known.split("<")) < set(whole.split("<"))


@pytest.mark.parametrize("form", GROUNDS)
def test_every_form_has_houses_at_any_size_and_can_be_a_ruin(form):
    for seed, people in enumerate((1000, 9000) if form == "grid" else (20, 300, 9000)):
        plan, label = example(form, seed, people=people)
        assert f'fill="{style_of(THEME).roof}"' in draw(plan, label=label).body
        assert "nan" not in draw(replace(plan, ruin_age="ancient"), label=label).body


def test_stilts_stand_in_water_and_a_harbour_has_boats_until_it_burns():
    style, (marsh, wet), (port, shore) = style_of(THEME), example("stilts"), example("harbour")
    assert share(draw(marsh, label=wet), style.shallows, (250, 150, 550, 450)) > 0.1
    sails = f'fill="{style.canvas}"'
    assert sails in draw(port, label=shore).body and sails not in draw(replace(port, burnt=True), label=shore).body
