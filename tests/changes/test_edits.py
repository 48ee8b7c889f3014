"""An edit changes what depends on it, and moves nothing else."""

import json
import shutil
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from worlds import first, strings, village, wild

import gazetteer
from gazetteer.model.survey import Survey
from gazetteer.model.text import plain, references

EDITS = [
    "terrain: water", "terrain: marsh", "terrain: karst, settlement: none", "terrain: prairie, settlement: city",
    "terrain: carr, code: (C)GD-A, ruin_age: forgotten", "terrain: savanna, code: BBF-DDE, population: 1",
    "terrain: marsh, settlement: lair, ruin_age: ancient",
    "terrain: karst, name: Mine, encounter: broo, scenery: [fen]",
]  # fmt: skip


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stored") / "campaign"
    gazetteer.new_campaign(folder, seed="7", size="8x8")
    return folder


@settings(max_examples=16)
@given(st.integers(1, 8), st.integers(1, 8), st.sampled_from(EDITS))
def test_an_edit_leaves_other_hexes_alone_and_can_be_taken_back(stored, tmp_path_factory, column, row, edit):
    folder, cell = shutil.copytree(stored, tmp_path_factory.mktemp("edit") / "campaign"), f"{column:02}{row:02}"
    before = gazetteer.open_campaign(folder).region
    (folder / "campaign.yaml").write_text(f"seed: 7\nsize: 8x8\nhexes:\n  {cell}: {{{edit}}}")
    world = gazetteer.open_campaign(folder)
    facts_before, facts = Survey(before).facts, Survey(world.region).facts
    for other, was in before.hexes.items():
        now = world.region.hexes[other]
        if other != cell:
            assert (now.terrain, now.settlement, now.card, now.site, now.encounter) == (
                was.terrain,
                was.settlement,
                was.card,
                was.site,
                was.encounter,
            )
            assert now.name == was.name or facts[other] != facts_before[other]
    for edition in (world.edition(), world.edition(players=True)):
        told = strings(
            [
                edition.hexes,
                edition.factions,
                edition.threads,
                edition.rumours,
                edition.timeline,
                edition.situation,
                edition.adventures,
                edition.gods,
            ]
        )
        assert {thing for text in told for thing in references(text)} <= set(edition.names)
    assert gazetteer.open_campaign(folder).region == world.region
    (folder / "campaign.yaml").write_text("seed: 7\nsize: 8x8")
    assert gazetteer.open_campaign(folder).region == before


def edited(campaign, cell, edit):
    return gazetteer.open_campaign(campaign(f"hexes:\n  {cell}: {{{edit}}}\n"))


def test_a_town_that_falls_loses_its_ruler_and_its_traffic(campaign):
    was = first(gazetteer.open_campaign(campaign()), village)
    edition = edited(campaign, was.id, "ruin_age: old").edition()
    now = edition.hexes[was.id]
    assert (now.name, now.settlement.population) == (was.name, was.settlement.population)
    assert now.settlement.code == replace(was.settlement.code, ruined=True)
    assert (now.settlement.defenders, now.plan.ruin_age) == (0, "old")
    assert "ruler" not in {passage.topic for passage in now.entry}
    assert {road.kind for road in edition.roads if was.id in (road.hexes[0], road.hexes[-1])} == {"old"}
    assert not any(was.id in (relation.hex, relation.passage.there) for relation in edition.relations)
    assert was.id not in {power.seat for power in edition.powers}
    assert any(event.hex == was.id and 100 <= event.years <= 200 for event in edition.timeline)


def test_a_river_runs_through_a_new_lake_and_on(campaign):
    world = "map: map.txt\nseed: 7\n"
    folder = campaign(world=world)
    cells = "".join(f"0{x}0{y} green grass\n" for x in (1, 2, 3) for y in (1, 2, 3, 4, 5))
    (folder / "map.txt").write_text(cells + "0201-0202-0203-0204-0205 river\n")
    [river] = gazetteer.open_campaign(folder).region.rivers
    source, lake, *rest = river.hexes
    after = gazetteer.open_campaign(campaign(f"hexes: {{{lake}: {{terrain: water}}}}", world)).region
    above, below = (stretch for stretch in after.rivers if stretch.name == river.name)
    assert (above.hexes, below.hexes) == ((source,), tuple(rest))
    assert (above.mouth, below.source) == (after.grid.side(source, lake), after.grid.side(rest[0], lake))
    assert "river" in after.hexes[source].traits


def test_a_new_law_redoes_the_law_and_not_the_look(campaign):
    was = first(gazetteer.open_campaign(campaign()), lambda place: village(place) and place.settlement.code.laws == "D")
    now = edited(campaign, was.id, f"code: {replace(was.settlement.code, laws='A')}").region.hexes[was.id]
    assert now.stories["law"] != was.stories["law"]
    assert (now.stories["look"], now.battlefield, now.name) == (was.stories["look"], was.battlefield, was.name)


def test_a_new_settlement_gets_people_a_plan_and_a_road(campaign):
    cell = first(gazetteer.open_campaign(campaign()), wild).id
    world = edited(campaign, cell, "settlement: Major City, population: '25,000'")
    place = world.region.hexes[cell]
    assert (place.settlement.code.size, place.settlement.population, place.settlement.draft, place.plan.size) == (
        "F",
        25_000,
        1250,
        5,
    )
    assert any(road.kind == "highway" and road.hexes[0] == cell for road in world.region.roads)
    assert world.region.powers[0].seat == cell


def test_the_gms_own_encounter_scenery_and_text(campaign):
    world = gazetteer.open_campaign(campaign())
    cell, town = first(world, wild).id, first(world, village)
    text = f"A **<b>** sign. See [[{town.name.upper()}]]."
    edit = f"encounter: Walktapus, scenery: [Stone Circle, fen], text: '{text}', secret: Mine."
    edition = edited(campaign, cell, edit).edition()
    place = edition.hexes[cell]
    assert (place.encounter.name, place.encounter.subtype, place.encounter.roll) == ("Abomination", "walktapus", 18)
    assert [piece.kind for piece in place.battlefield.scenery][-2:] == ["stone-circle", "fen"]
    own = [
        plain(p.text, lambda thing: edition.names[thing].name)
        for p in place.entry
        if p.topic == "place" and p.layer != "hidden"
    ]
    assert own == [f"A <b> sign. See {town.name}.", "Mine."]
    assert edited(campaign, cell, "encounter: A lost circus").region.hexes[cell].encounter.name == "A lost circus"


def test_a_rename_follows_everywhere(campaign):
    old = gazetteer.open_campaign(campaign()).edition()
    kinds = ("province", "water", "river", "faction", "thread", "person", "god", "creature")
    names = [
        next(named.name for named in old.names.values() if named.kind == kind)
        for kind in kinds
        if any(n.kind == kind for n in old.names.values())
    ]
    seat = old.powers[0].seat
    renames = json.dumps({name: f"Renamed {number}" for number, name in enumerate(names)})
    world = gazetteer.open_campaign(campaign(f"names: {renames}\nhexes:\n  {seat}: {{name: Greywater}}"))
    assert world.messages == []
    assert world.edition().powers[0].name.endswith("of Greywater")
    pages = b" ".join(data for name, data in world.site_files().items() if not name.endswith(".ttf")).decode(
        errors="ignore"
    )
    assert [name for name in (*names[:-1], old.hexes[seat].name) if f">{name}<" in pages] == []
    assert all(f"Renamed {number}" in pages for number in range(len(names)))


def test_a_new_character_ties_in_and_redraws_nothing(campaign):
    was = first(gazetteer.open_campaign(campaign()), village)
    world = gazetteer.open_campaign(
        campaign("party:\n  - {player: first player, characters: [the engineer, the scout]}")
    )
    assert world.region.hexes[was.id].plan.features == was.plan.features
    assert {tie.character for place in world.region.hexes.values() if place.plan for tie in place.plan.ties} == {
        "the engineer",
        "the scout",
    }
    fewer = gazetteer.open_campaign(campaign("party:\n  - {player: first player, characters: [the scout]}")).region
    for cell, place in ((cell, place) for cell, place in world.region.hexes.items() if place.plan):
        assert fewer.hexes[cell].plan.ties == tuple(tie for tie in place.plan.ties if tie.character == "the scout")
        assert not (place.plan.ruin_age and place.plan.ties)


@pytest.mark.parametrize("part", ["name", "settlement", "encounter", "battlefield", "plan", "text", None])
def test_a_reroll_changes_its_part_and_undo_restores_it(campaign, part):
    folder = campaign()
    before = gazetteer.open_campaign(folder)
    was = first(before, village)
    said = gazetteer.reroll(folder, was.id, part)
    once = gazetteer.open_campaign(folder).region
    now = once.hexes[was.id]
    changed = {
        key
        for key in ("name", "settlement", "encounter", "battlefield", "plan", "stories")
        if getattr(now, key) != getattr(was, key)
    }
    expected = {"text": {"stories"}, "encounter": {"encounter", "stories"}}.get(part, {part or "name"})
    assert changed == expected if part not in ("settlement", None) else expected <= changed
    assert any(line.startswith(f"{was.id} {part or 'name'}:") for line in said)
    gazetteer.reroll(folder, was.id, part)
    assert gazetteer.open_campaign(folder).region != once
    gazetteer.reroll(folder, was.id, part, undo=True)
    assert gazetteer.open_campaign(folder).region == once
    gazetteer.reroll(folder, was.id, undo=True)
    assert gazetteer.open_campaign(folder).region == before.region
    with pytest.raises(gazetteer.GazetteerError, match="no reroll"):
        gazetteer.reroll(folder, was.id, undo=True)


def test_a_reroll_keeps_the_gms_edits(campaign):
    cell = first(gazetteer.open_campaign(campaign()), village).id
    folder = campaign(f"hexes:\n  {cell}: {{name: Greywater, code: DED-BC}}")
    gazetteer.reroll(folder, cell)
    place = gazetteer.open_campaign(folder).region.hexes[cell]
    assert (place.name, str(place.settlement.code)) == ("Greywater", "DED-BC")
    assert "Your own edit" in gazetteer.reroll(folder, cell, "name")[0]


def test_a_reroll_works_before_the_first_build(campaign):
    was = first(gazetteer.roll(seed=7, size="8x8"), village)
    gazetteer.reroll(folder := campaign(), was.id, "name")
    assert gazetteer.open_campaign(folder).region.hexes[was.id].name != was.name


def test_a_plan_outlasts_a_census_and_a_new_law(campaign):
    region = gazetteer.open_campaign(campaign()).region
    town = (home := region.hexes[region.home]).settlement
    code = f"{str(town.code)[:2]}{'A' if town.code.laws != 'A' else 'B'}-{town.code.religions}"
    edited = gazetteer.open_campaign(
        campaign(f"hexes: {{{home.id}: {{code: {code}, population: {town.population + 1}}}}}")
    )
    now = edited.region.hexes[home.id]
    assert (str(now.settlement.code), now.plan) == (code, home.plan)


@pytest.mark.parametrize("typed", ["jack o'bear", "Jack o’Bear"])
def test_an_encounter_of_the_table_gets_no_warning_whatever_its_apostrophe(tmp_path, typed):
    settings = f'seed: 1\nsize: 3x3\nhexes: {{0202: {{terrain: prairie, encounter: "{typed}"}}}}\n'
    (tmp_path / "campaign.yaml").write_text(settings, encoding="utf-8")
    world = gazetteer.open_campaign(tmp_path)
    assert world.region.hexes["0202"].encounter.creature
    assert not [message for message in world.messages if "encounter table" in message]
