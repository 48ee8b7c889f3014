from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gazetteer.dice import Dice
from gazetteer.errors import GazetteerError
from gazetteer.generate.plan import roll_plan, roll_ties
from gazetteer.generate.plan.drop import Die, FeatureSpec, add_features, roll_for
from gazetteer.generate.plan.links import roll_links
from gazetteer.model.code import Code
from gazetteer.model.geometry import bearing_of, nearest, toward
from gazetteer.model.land import Surroundings
from gazetteer.model.places import Settlement
from gazetteer.model.plan import Feature, Plan, Roller, on_sheet, smooth
from gazetteer.model.text import references
from gazetteer.packs import plans
from gazetteer.packs.convert import adapter
from gazetteer.packs.loading import load_content
from gazetteer.packs.rules import TERRAINS

CONTENT = load_content()
LETTERS = {"hamlet": "B", "village": "C", "town": "D", "city": "E", "major city": "F"}
PEOPLE = {"hamlet": 40, "village": 400, "town": 3000, "city": 12000, "major city": 25000}
PLAINS = Surroundings("plains")
quick = settings(derandomize=True, max_examples=120, deadline=None)


def place(size="town", code="GD-C", age=None, people=None, form="plain"):
    parsed = replace(Code.parse(LETTERS[size] + code), ruined=bool(age))
    return Settlement(size, parsed, people or PEOPLE[size], age, form)


def roll(seed, settlement, around=PLAINS, gods=()):
    return roll_plan(Dice(seed), CONTENT, around, settlement, gods, lambda: "Orm")


@st.composite
def hexes(draw):
    sides = draw(st.permutations(range(0, 360, draw(st.sampled_from((60, 45))))))
    shores, river = sides[: draw(st.integers(0, 3))], draw(st.booleans())
    dry = sides[len(shores) :]
    inflows = dry[1 : 1 + draw(st.integers(0, 2))] if river else []
    roads = draw(st.lists(st.sampled_from(dry), max_size=3, unique=True))
    terrain = draw(st.sampled_from([name for name in CONTENT[TERRAINS] if name != "water"]))
    crossing = draw(st.sampled_from(("bridge", "ford", "ferry"))) if river and roads else None
    return Surroundings(terrain, river, (*inflows,), sides[0] if river else None, (*shores,), (*roads,), crossing)


places = st.none() | st.builds(
    place,
    st.sampled_from(list(LETTERS)),
    st.from_regex(r"[A-K][A-F]-[A-E]{1,3}", fullmatch=True),
    st.sampled_from((None, None, None, "abandoned", "old", "forgotten")),
    form=st.sampled_from(("plain", "plain", "monastery", "fortress", "camp")),
)
seeds = st.integers(0, 10**6)


def apart(first, second):
    return abs((first - second + 180) % 360 - 180)


def test_the_scrapyard_example():
    dice = [
        Die(1, complex(1, 1), "A"),
        Die(3, complex(-2, 0.5), "B"),
        Die(3, complex(7, 1), "B"),
        Die(5, complex(0, 2), "B"),
    ]
    plan = add_features(Plan(size=3, feet=100), FeatureSpec(["scrapyard"]), dice)
    found = [(f.label, f.face, f.by, plan.feet_beyond(f.point)) for f in plan.features]
    assert found == [("scrapyard", 1, ("A",), 0), ("scrapyard", 3, ("B",), 0), ("scrapyard", 3, ("B",), 200)]


def test_a_free_link_adds_a_die_and_costs_nothing():
    plan = Plan(3, rollers=(Roller("A", 5), Roller("B", 5)))
    plan, thrown = roll_for(Dice(1), plan, FeatureSpec(["scrapyard"]), [1, 2], [0, 1])
    assert [die.by for die in thrown] == ["A", "B", "B", "B"]
    assert [roller.left for roller in plan.rollers] == [4, 3]


def test_spending_too_many_links_is_refused():
    with pytest.raises(GazetteerError, match="2 links left"):
        roll_for(Dice(1), Plan(3, rollers=(Roller("A", 2),)), FeatureSpec(["well"]), [3], [0])


def test_links_are_a_d6_for_each_force_and_point_of_size():
    counts = [roll_links(Dice(n), 3, "A", ["one", "two"]).links for n in range(1000)]
    assert min(counts) >= 6 and max(counts) <= 36
    assert sum(counts) / 1000 == pytest.approx(21, abs=0.5)


@pytest.mark.parametrize("size", [1, 3, 6])
def test_the_odds_of_a_strong_link_and_of_leaving_the_sheet(size):
    blank, dice = Plan(size, rollers=(Roller("A", 3),)), Dice("odds", size)
    marked = [f for _ in range(2000) for f in roll_for(dice, blank, FeatureSpec(["well"]), [3], [0])[0].features]
    assert len(marked) / 6000 == pytest.approx(size / 6, abs=0.02)
    assert sum(f.point != on_sheet(f.point) for f in marked) / len(marked) == pytest.approx(0.1, abs=0.025)


def test_a_point_along_a_line_moves_to_the_nearest_point_of_the_nearest_line():
    walls = [Feature("wall", (0, y), "wall", points=((-3, y), (3, y))) for y in (-2, 2)]
    plan = add_features(
        Plan(3, features=(*walls,)), FeatureSpec(["gate"], form="along"), [Die(1, complex(1.5, 0.5), "A")]
    )
    assert plan.features[-1].at == (1.5, 2)


@quick
@given(seeds, st.sampled_from(("linear", "loop")), st.integers(1, 6))
def test_a_line_joins_every_strong_die_and_its_gates_lie_on_it(seed, form, count):
    plan, dice = Plan(6, rollers=(Roller("A", 20),)), Dice(seed)
    plan, thrown = roll_for(dice, plan, FeatureSpec(["fence"], "palisade", form), [count], [0])
    [fence] = plan.features
    if fence.points:
        assert all(nearest(die.at, [fence.course])[0] < 0.02 for die in thrown)
    if sum(point == on_sheet(point, 0.3) for point in fence.course) > 3:
        gates = roll_for(dice, plan, FeatureSpec(["gate"], "gate", "along"), [3], [0])[0].features[1:]
        assert len(gates) == 3 and all(nearest(gate.point, [fence.course])[0] < 0.02 for gate in gates)


@quick
@given(seeds, places, hexes())
def test_every_plan_keeps_the_rules(seed, settlement, around):
    plan = roll(seed, settlement, around, ["god:1", "god:2"] if settlement else [])
    assert 6 <= len(plan.features) <= 20
    assert plan.features[0].at == (0, 0)
    assert len(plan.rollers) == 3 and all(0 <= r.spent <= r.links + r.extra for r in plan.rollers)
    names = {roller.name for roller in plan.rollers}
    assert all(f.by and set(f.by) <= names and f.face <= plan.size for f in plan.features[1:])
    lines = [*(f.course for f in plan.features), *map(smooth, plan.rivers + plan.roads), plan.shore]
    for feature in plan.features[1:]:
        if feature.symbol in ("gate", "bridge", "ford", "quay"):
            assert nearest(feature.point, lines)[0] < 0.02
        elif not feature.points:
            assert plan.inland(feature.point) > -0.1
    stored = adapter(Plan).dump_json(plan)
    assert adapter(Plan).validate_json(stored) == plan
    assert not any("{" in text for f in plan.features for text in (f.label, f.name, *plan.relationships))


@quick
@given(seeds, hexes())
def test_a_plan_agrees_with_its_hex(seed, around):
    plan = roll(seed, place(), around)
    assert bool(plan.rivers) == around.river
    if around.river:
        assert apart(bearing_of(complex(*plan.rivers[0][-1])), around.outflow) < 1
        assert all(
            apart(bearing_of(complex(*r[0])), side) < 1 for r, side in zip(plan.rivers, around.inflows, strict=False)
        )
        assert len(plan.rivers) == max(1, len(around.inflows))
        assert nearest(0, map(smooth, plan.rivers))[0] > 0.6
    for side in around.shores:
        assert plan.inland(on_sheet(toward(side, 9))) < 0
    for road, side in zip(plan.roads, around.roads, strict=True):
        end = complex(*road[-1])
        assert end != on_sheet(end) and apart(bearing_of(end), side) < 20
    for side in (*around.roads, *around.inflows):
        assert plan.inland(toward(side, 3.75)) > 0
    assert bool(plan.coast) == bool(around.shores)


@pytest.mark.parametrize(
    ("size", "people", "rolled_at"),
    [
        ("hamlet", 30, 1),
        ("village", 1000, 1),
        ("town", 2499, 2),
        ("town", 2500, 3),
        ("city", 5000, 4),
        ("major city", 21000, 5),
    ],
)
def test_size_follows_the_settlement_living_or_ruined(size, people, rolled_at):
    assert [roll(1, place(size, age=age, people=people)).size for age in (None, "old")] == [rolled_at] * 2


def test_scale_grows_with_population():
    feet = [roll(1, place(size)).feet for size in LETTERS]
    assert feet == sorted(set(feet))


@pytest.mark.parametrize("count", [0, 1, 3, 20])
def test_each_god_has_a_temple_and_no_other_god_is_named(count):
    gods = [f"god:{n}" for n in range(count)]
    for seed in range(20):
        plan = roll(seed, place("village", "GF-AC", form="monastery"), Surroundings("marsh", shores=(0,)), gods)
        assert sorted(god for f in plan.features for god in references(f.label)) == sorted(gods)
        assert len(plan.features) <= 20


def labels_of(row_name):
    return {label for row in CONTENT[plans.FEATURES] if row.name == row_name for label in row.labels}


def test_features_suit_the_laws_and_the_faith():
    def seen(code):
        return [{f.label for f in roll(seed, place("city", code)).features} for seed in range(60)]

    wizards = labels_of("wizard") | labels_of("mage school")
    assert any(labels & wizards for labels in seen("GD-C"))
    assert not any(labels & wizards for labels in seen("GE-C"))
    assert all(any("spirit" in label or "shrine" in label for label in labels) for labels in seen("GD-A"))


def test_thirty_towns_differ():
    towns = [roll(seed, place()) for seed in range(30)]
    assert len({f.label for plan in towns for f in plan.features}) > 130
    for bought in ("hills", "routes", "districts", "relationships"):
        assert sum(bool(getattr(plan, bought)) for plan in towns) > 20


def test_a_tie_names_its_feature_and_keeps_the_character_as_text():
    ties = roll_ties(Dice("party"), CONTENT, roll(3, place("city")), "Ann", "the *engineer*")
    assert {tie.character for tie in ties} == {r"the \*engineer\*"}
    assert all(f"({tie.feature})" in tie.text for tie in ties)


def test_a_character_leans_to_their_own_trade():
    plan = roll(3, place("city"), gods=["god:1"])
    ties = [roll_ties(Dice(n), CONTENT, plan, "Ann", "Mara the priest")[0] for n in range(100)]
    assert sum(plan.features[tie.feature - 1].trade == "faith" for tie in ties) > 55


def test_our_tables_pass_their_own_checks():
    tables = [table for table in vars(plans).values() if isinstance(table, plans.Table) and table.check]
    assert len(tables) == 9
    assert [fault for table in tables for fault in table.check(CONTENT[table], CONTENT)] == []


def test_a_pack_is_checked(tmp_path):
    pack = tmp_path / "pack.yaml"
    pack.write_text("plan_features:\n  - {name: zoo, labels: ['zoo of {king}'], when: citty, form: along}\n")
    with pytest.raises(GazetteerError) as caught:
        load_content([pack])
    assert all(part in str(caught.value) for part in ("pack.yaml:2", "'city'", "{king}", "go together"))
