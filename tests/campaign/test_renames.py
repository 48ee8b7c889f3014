"""The GM's names outlast rerolls, and links follow them."""

import json

from worlds import first

import gazetteer
from gazetteer.campaign.signs import signs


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
    names = {old: f"New{number}x" for number, old in enumerate(signs(home))}
    assert len(names) > len(home.plan.routes) > 0
    world = gazetteer.open_campaign(campaign(f"names: {json.dumps(names, ensure_ascii=False)}"))
    assert world.messages == []
    now = world.region.hexes[home.id]
    assert list(signs(now)) == list(names.values())
    assert not any(f"{old.removeprefix('The ')} (" in text for old in names for text in now.plan.relationships)


def test_two_places_of_one_name_get_a_warning(campaign):
    one, other = [place for place in gazetteer.open_campaign(campaign()).region.hexes.values() if place.name][:2]
    [problem] = gazetteer.check(campaign(f"hexes: {{{other.id}: {{name: {one.name}}}}}"))
    assert problem.warning and f"{one.id} and {other.id} are both called" in problem.message
