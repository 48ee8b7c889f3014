"""An entry's code, prose, plan and powers agree, and it holds no more than a GM can."""

import re
from collections import Counter
from dataclasses import replace

import pytest
from worlds import sample

import gazetteer
from gazetteer.dice import Dice
from gazetteer.draw.plan import draw_plan
from gazetteer.draw.theme import load_theme
from gazetteer.generate.plan import roll_plan
from gazetteer.generate.prose.wording import vary
from gazetteer.generate.society.codes import roll_settlement
from gazetteer.model.creatures import Foe
from gazetteer.model.land import Surroundings
from gazetteer.model.text import plain, references
from gazetteer.packs.bestiary import profile

HOOKS = ("person", "trouble", "rival", "link", "faction", "thread")
CITED = re.compile("\u00a0\\((\\d+)\\)")


def entries(worlds=None):
    for world in worlds or sample():
        edition = world.edition()
        yield from ((edition, place) for place in edition.hexes.values() if place.land)


def living(place):
    return place.settlement and place.settlement.living


def assert_numbers_are_true(place):
    """Every number is of a feature that its layer may know, and every feature that no die placed is in the text."""
    features = place.plan.features if place.plan else ()
    cited = {(int(n), p.layer) for p in place.entry for n in CITED.findall(p.text)}
    assert all(n <= len(features) and features[n - 1].layer in ("landmark", "hidden", layer) for n, layer in cited)
    assert all(features[n - 1].layer == "landmark" for n, layer in cited if layer == "landmark")
    assert {n for n, f in enumerate(features, 1) if n > 1 and not f.by} <= {n for n, _ in cited}
    for text in place.plan.relationships if place.plan else ():
        for match in CITED.finditer(text):
            feature = features[int(match[1]) - 1]
            assert text[: match.start()].endswith((feature.label, feature.name[1:] or feature.label)), text


def test_a_plan_shows_its_entrys_landmark_and_its_inn_by_name():
    shown = Counter()
    for edition, place in entries():
        assert_numbers_are_true(place)
        if place.plan:
            shown[bool(CITED.search(place.entry[0].text))] += 1
            assert {inn.name for inn in edition.inns if inn.hex == place.id} <= {
                plain(feature.name, str) for feature in place.plan.features if feature.label == "inn"
            }
    assert shown[True] >= 0.85 * shown.total() > 100


def test_what_is_hidden_moves_and_renumbers_nothing_and_is_shown_to_those_who_search(campaign):
    world = sample()[0]
    place = next(
        place
        for _, place in entries([world])
        if living(place) and place.plan and place.plan.features[-1].layer == "hidden"
    )
    theirs = world.edition(True).hexes[place.id].plan
    assert theirs.features == tuple(f for f in place.plan.features if f.layer == "landmark")

    def drawn(plan):
        edition = world.edition()
        svg = draw_plan(plan, edition.reference, load_theme("parchment"), place.id, str).svg()
        return set(re.findall(r"<(?:path|text)[^>]*>", svg))

    assert drawn(theirs) < drawn(replace(theirs, features=place.plan.features))
    searched = gazetteer.open_campaign(campaign(f"players: {{searched: [{place.id}]}}", "seed: sample 0\n")).edition(
        True
    )
    assert searched.hexes[place.id].plan.features == tuple(f for f in place.plan.features if f.layer != "secret")
    assert_numbers_are_true(searched.hexes[place.id])


def test_rerolls_and_the_gms_own_words_leave_no_stale_number(campaign):
    folder = campaign("", "seed: 7\nsize: 8x8\n")
    cell = next(
        p.id for _, p in entries([gazetteer.open_campaign(folder)]) if living(p) and CITED.search(p.entry[0].text)
    )
    seen = set()
    for part in ("text", "plan", "text", "services"):
        gazetteer.reroll(folder, cell, part)
        place = gazetteer.open_campaign(folder).edition().hexes[cell]
        assert_numbers_are_true(place)
        seen.add(place.plan.features)
    assert len(seen) == 4
    with (folder / "campaign.yaml").open("a") as file:
        file.write(f"\nhexes:\n  {cell}: {{text: Mine.}}\n")
    assert_numbers_are_true(gazetteer.open_campaign(folder).edition().hexes[cell])


@pytest.mark.parametrize("terrain", ["slime-jungle", "ice", "desert", "tundra"])
def test_nothing_is_farmed_on_a_plan_of_land_that_cannot_be(content, terrain):
    around = Surroundings(terrain, False, (), None, (), (), None)
    for seed in range(40):
        town = roll_settlement(Dice(seed), content, "frontier", ("village", "town")[seed % 2], False)
        for feature in roll_plan(Dice(seed), content, around, town, (), lambda: "Name").features:
            assert feature.symbol not in ("green", "hedge", "mill", "windmill")
            assert not re.search("goose|duck|pasture|orchard|granary|corn|cattle|bean plots", feature.label)


def test_a_place_with_no_laws_punishes_nobody():
    lawless = [place for _, place in entries() if living(place) and place.settlement.code.laws == "A"]
    assert len(lawless) > 10
    for place in lawless:
        told = [p.text for p in place.entry if p.topic in ("place", "law") and p.layer == "landmark"]
        told += (feature.label for feature in (place.plan.features if place.plan else ()))
        assert not re.search(r"\b(gallows|pillory|gaol|law courts)\b", " ".join(told))


def test_no_power_holds_its_rival_or_a_place_that_nobody_governs():
    ungoverned = 0
    for edition, place in entries():
        if living(place) and place.power:
            seat = place.power.removeprefix("power:")
            assert not any(p.topic == "rival" and p.there == seat for p in place.entry)
            if place.settlement.code.government == "A":
                ungoverned += 1
                assert place.independent
            lords = [r.passage.there for r in edition.relations if (r.kind, r.hex) == ("overlord", place.id)]
            assert place.independent or all(edition.hexes[lord].power == place.power for lord in lords)
    assert ungoverned


def test_every_lead_has_something_to_see_and_says_where():
    leads = 0
    for _, place in entries():
        unplaced = [
            p
            for p in place.entry
            if p.topic in ("link", "thread") and not re.match(r"\*Near|.*underground\.\*", p.text)
        ]
        assert len(unplaced) <= sum(p.topic == "arrival" for p in place.entry), unplaced
        leads += len(unplaced)
    assert leads > 100


def test_a_place_holds_few_hooks_and_tells_of_no_subject_twice():
    over, twice = Counter(), Counter()
    for world in sample():
        for _, place in entries([world]):
            hooks = sum(p.topic in HOOKS for p in place.entry) + (not living(place))
            over[max(0, hooks - (6 if living(place) and not place.settlement.small else 3))] += 1
            subjects = [s for story in world.region.hexes[place.id].stories.values() for s in story.subjects]
            twice[len(subjects) > len(set(subjects))] += 1
    assert over[0] >= 0.97 * over.total()
    assert twice[True] <= 0.005 * twice.total()


def test_an_article_fits_the_variant_that_follows_it():
    assert {vary(Dice(n), "a {bone|ivory} comb")[0] for n in range(20)} == {"a bone comb", "an ivory comb"}


def test_no_arrival_or_touch_names_its_own_hex():
    told = [(place.id, p.text) for _, place in entries() for p in place.entry if p.topic in ("arrival", "touch")]
    assert len(told) > 100
    assert [text for cell, text in told if f"[[{cell}]]" in text] == []


def test_no_dungeon_has_one_group_twice():
    dungeons = [place.dungeon for _, place in entries() if place.dungeon]
    groups = [[p.text.split("**")[1] for p in dungeon.about if p.topic == "group"] for dungeon in dungeons]
    assert any(len(names) > 1 for names in groups)
    assert [names for names in groups if len(set(names)) < len(names)] == []


def test_a_settlements_trouble_involves_someone_who_lives_there():
    known = Counter()
    for edition, place in entries():
        if living(place) and place.settlement.size in ("hamlet", "village", "town", "city"):
            told = (p.text for p in place.entry if p.topic in ("trouble", "place") and p.layer != "landmark")
            people = {thing for text in told for thing in references(text) if thing.startswith("person:")}
            assert people <= {person.id for person in place.people}
            known[bool(people)] += 1
            known.update(edition.names[person].id.split("-", 1)[1] for person in people)
    assert known[True] > 3 * known[False]
    assert min(known["rule-1"], known["services-1"], known["services-2"]) > 5


def test_a_lord_tells_of_one_place_that_it_defends_and_names_the_rest_to_the_gm_alone():
    named = 0
    for world in sample():
        edition, players = world.edition(), world.edition(True)
        for cell, place in edition.hexes.items():
            held = {r.hex for r in edition.relations if r.kind in ("protector", "overlord") and r.passage.there == cell}
            told = [p for p in place.entry if p.topic in ("protector", "overlord") and p.there in held]
            listed = {thing for p in place.entry if p.topic == "holdings" for thing in references(p.text)}
            assert len(told) <= 2
            assert {p.there for p in told} | listed == held
            named += len(listed)
        assert not any(p.topic == "holdings" for place in players.hexes.values() for p in place.entry)
    assert named > 5


def test_places_and_neighbours_have_names_that_begin_differently():
    for edition in (world.edition() for world in sample()):
        places = [place for place in edition.hexes.values() if living(place)]
        assert len({place.name[:3] for place in places}) == len(places)
        initials = [[person.name[0] for person in place.people] for place in places]
        assert sum(map(len, map(set, initials))) >= 0.95 * sum(map(len, initials))


def test_every_sentence_of_a_relationship_begins_with_a_capital():
    told = [text for _, place in entries() if place.plan for text in place.plan.relationships]
    assert len(told) > 100 and [text for text in told if re.search(r"\. [a-z]", text)] == []


def test_a_power_that_a_variation_gives_again_is_told_once(content):
    maw = profile(content, Foe("man-eating-plant", but=("swallows",)))
    assert [power.name for power in maw.powers] == ["Swallow"]
