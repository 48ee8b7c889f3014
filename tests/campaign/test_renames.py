"""The GM's names outlast rerolls, and links follow them."""

import json
from dataclasses import replace

import pytest
from worlds import first

import gazetteer
from gazetteer.campaign.folder import open_folder
from gazetteer.campaign.hexes import HexChoices
from gazetteer.campaign.naming import apply_gm_words
from gazetteer.campaign.plan_names import names_on
from gazetteer.model.plan import Feature, Plan, Route
from gazetteer.packs.reader import Document


def home_of(folder):
    region = gazetteer.open_campaign(folder).region
    return region.hexes[region.home]


def with_note(folder, text):
    (folder / "notes").mkdir(exist_ok=True)
    (folder / "notes/Log.md").write_text(f"---\nplayers: true\n---\n{text}", "utf-8")
    return gazetteer.open_campaign(folder)


def test_a_rename_stands_on_top_of_a_reroll(campaign):
    home = home_of(campaign())
    folder = campaign(f"names: {{{home.name}: Greywater, {home.stories['rule'].people[0].name}: Arthur}}\n")
    for part in ("name", "text"):
        gazetteer.reroll(folder, home.id, part)
    now = home_of(folder)
    assert now.stories["rule"].passages != home.stories["rule"].passages
    assert (now.name, now.stories["rule"].people[0].name) == ("Greywater", "Arthur")
    assert gazetteer.check(folder) == []


def test_a_link_to_the_old_name_follows_a_rename(campaign):
    home = home_of(campaign())
    for edit in (f"names: {{{home.name}: Greywater}}", f"hexes: {{{home.id}: {{name: Greywater}}}}"):
        world = with_note(campaign(edit), f"We slept in [[{home.name}]].")
        assert world.messages == []
        for players in (False, True):
            [note] = world.edition(players).notes.values()
            assert note.markdown.strip() == f"We slept in [[{home.id}|Greywater]]."


def test_an_old_name_does_not_place_what_the_players_have_not_found(campaign):
    place = first(gazetteer.open_campaign(campaign()), lambda place: place.name)
    folder = campaign(f"names: {{{place.name}: Greywater}}\nplayers: {{know: nothing, seen: [{place.id}]}}")
    [note] = with_note(folder, f"Seek [[{place.name}|it]].").edition(players=True).notes.values()
    assert note.markdown.strip() == "Seek it."


def test_every_name_on_a_plan_can_be_changed(campaign):
    home = first(
        gazetteer.open_campaign(campaign()), lambda h: h.plan and h.plan.routes and any(f.name for f in h.plan.features)
    )
    names = {f"{home.id}/{old}": f"New{number}x" for number, old in enumerate(names_on(home.plan))}
    assert len(names) > len(home.plan.routes) > 0
    world = gazetteer.open_campaign(campaign(f"names: {json.dumps(names, ensure_ascii=False)}"))
    assert world.messages == []
    now = world.region.hexes[home.id]
    assert list(names_on(now.plan)) == list(names.values())
    told = " ".join(" ".join(now.plan.relationships).split())
    assert not any(f"{old.removeprefix('The ')} (" in told for old in names_on(home.plan))


def test_two_places_of_one_name_get_a_warning(campaign):
    one, other = [place for place in gazetteer.open_campaign(campaign()).region.hexes.values() if place.name][:2]
    [problem] = gazetteer.check(campaign(f"hexes: {{{other.id}: {{name: {one.name}}}}}"))
    assert problem.warning and f"{one.id} and {other.id} are both called" in problem.message


def named_places(folder):
    return [place for place in gazetteer.open_campaign(folder).region.hexes.values() if place.name]


def test_a_hexs_own_name_wins(campaign):
    one, two, three = named_places(campaign())[:3]
    edits = f"hexes: {{{one.id}: {{name: {three.name}}}, {two.id}: {{name: Marsh}}}}\n"
    world = gazetteer.open_campaign(campaign(f"{edits}names: {{{three.name}: Newtown, Marsh: Bog}}"))
    assert [world.region.hexes[place.id].name for place in (one, two, three)] == [three.name, "Marsh", "Newtown"]
    assert world.messages == []

    world = gazetteer.open_campaign(campaign(f"{edits}names: {{{two.name}: Newtown}}"))
    assert world.region.hexes[two.id].name == "Marsh"
    assert any(f"Hex {two.id} keeps the name 'Marsh'" in message for message in world.messages)


@pytest.mark.parametrize(
    "given",
    [
        "hexes: {{{id}: {{name: Greywater}}}}\nnames: {{Greywater: Blackwater}}",
        "names: {{{name}: Greywater, Greywater: Blackwater}}",
        "names: {{Dunwater: Blackwater, Greywater: Dunwater, {name}: Greywater}}",
    ],
)
def test_a_link_follows_a_name_that_the_gm_gave_and_later_changed(campaign, given):
    home = home_of(campaign())
    world = with_note(campaign(given.format(id=home.id, name=home.name)), "We slept in [[Greywater]].")
    assert world.messages == []
    for players in (False, True):
        [note] = world.edition(players).notes.values()
        assert note.markdown.strip() == f"We slept in [[{home.id}|Blackwater]]."


def test_two_names_can_be_swapped(campaign):
    one, two = named_places(campaign())[:2]
    now = named_places(campaign(f"names: {{{one.name}: {two.name}, {two.name}: {one.name}}}"))
    assert [place.name for place in now[:2]] == [two.name, one.name]


def test_a_hex_number_chooses_among_streets_of_one_name(campaign):
    towns = [place for place in named_places(campaign()) if place.plan][:2]
    plan = Plan(1, features=(Feature("well", (0, 0)), Feature("inn", (1, 1), name="The Dry Sock")))
    plan = replace(plan, routes=(Route("High Street", (1, 2), ((0, 0), (1, 1))),))
    plan = replace(plan, relationships=("Rats run from the well\xa0(1) to the Dry Sock\xa0(2).",))
    opened = open_folder(campaign())
    region = replace(opened.region, hexes=opened.region.hexes | {t.id: replace(t, plan=plan) for t in towns})
    one, two = (town.id for town in towns)

    def renamed(names):
        now, _, problems = apply_gm_words(region, opened.content, names, HexChoices(), Document("campaign.yaml"), [])
        return [now.hexes[cell].plan for cell in (one, two)], [problem.message for problem in problems]

    plans, said = renamed({f"{two}/high street": "Low Road", f"{two[1:]} / The Dry Sock": "The Wet Dog"})
    assert (plans[0], said) == (plan, [])
    assert list(names_on(plans[1])) == ["The Wet Dog", "Low Road"]
    assert plans[1].relationships == ("Rats run from the well\xa0(1) to the Wet Dog\xa0(2).",)

    plans, [warning] = renamed({"High Street": "Low Road"})
    assert [each.routes[0].name for each in plans] == ["Low Road", "Low Road"]
    assert one in warning and two in warning and "/High Street: Low Road'" in warning

    plans, _ = renamed({"High Street": "Low Road", f"{one}/High Street": "Top Road"})
    assert [each.routes[0].name for each in plans] == ["Top Road", "Low Road"]
    assert (
        f"Nothing in hex {one} is called 'Hihg Street'. Did you mean 'High Street'?"
        in renamed({f"{one}/Hihg Street": "X"})[1]
    )
    assert "There is no hex '9999'" in renamed({"9999/High Street": "X"})[1][0]
