"""Foes in the GM's outputs, and none in the players'."""

import json
import re

import pytest
from bs4 import BeautifulSoup
from worlds import first, sample, strings, wild

import gazetteer

PACK = """replace: [landmarks]
landmarks:
  - name: The Perch
    landmark: Loose stones hang over the path <dodge 2d6>.
    hidden: Two ogres roost above.
    secret: They cannot land on flat ground.
    foes: [{creature: goblin, number: 2, name: Winged ogres, but: [flies, venomous]}]
"""


@pytest.fixture
def campaign(tmp_path):
    (tmp_path / "perch.yaml").write_text(PACK)
    gazetteer.new_campaign(tmp_path / "land", seed="foes", size="4x4", motifs="none", packs=[tmp_path / "perch.yaml"])
    return tmp_path / "land"


def opened(folder, more):
    with (folder / "campaign.yaml").open("a", encoding="utf-8") as settings:
        settings.write(f"\n{more}\n")
    return gazetteer.open_campaign(folder)


def exported(world, **options):
    return json.loads(world.export("json", **options).read_bytes())


def test_the_line_stands_in_the_entry_and_the_players_get_no_number(campaign):
    cell = first(gazetteer.open_campaign(campaign), wild).id
    world = opened(campaign, f"players: {{searched: [{cell}]}}")
    page = BeautifulSoup((world.site() / "hexes" / f"{cell}.html").read_text("utf-8"), "html.parser")
    line = " ".join(page.select_one("p.hidden + p.foe").get_text().split())
    assert line.startswith("2 Winged ogres: AC 7 [12], HD 1/2* (2 hp), spear (1d6)")
    assert "flies" in line
    assert line.endswith("Venom: on a hit, save vs death or 2d6 damage.")
    assert "path (save vs breath or 2d6 damage)." in page.get_text()
    assert "Winged ogres" in next(world.export("obsidian").rglob(f"{cell}*.md")).read_text("utf-8")

    theirs = exported(world, players=True)
    place = next(place for place in theirs["hexes"] if place["id"] == cell)
    assert place["entry"][0]["text"] == "Loose stones hang over the path."
    assert (theirs["system"], theirs["creatures"], place["foes"], place["danger"]) == (None, [], [], None)
    assert not re.search(r"<\w|save vs|THAC0", " ".join(strings(world.edition(players=True))))


def test_changing_the_system_changes_no_fact(campaign):
    before, stored = exported(gazetteer.open_campaign(campaign)), (campaign / "region.json").read_bytes()
    after = exported(opened(campaign, "system: none"))
    assert (campaign / "region.json").read_bytes() == stored
    assert [(h["foes"], h["danger"]) for h in after["hexes"]] == [(h["foes"], h["danger"]) for h in before["hexes"]]
    assert {creature["stats"] is None for creature in after["creatures"]} == {True}
    assert all(creature["stats"]["thac0"] for creature in before["creatures"])


def test_an_unknown_system_is_refused():
    with pytest.raises(gazetteer.GazetteerError, match=r"Unknown system 'carin'. Did you mean 'cairn'"):
        gazetteer.roll(system="carin", size="1x1")


def test_the_gms_words_stay_as_typed_and_take_the_rolled_foes_place(campaign):
    world = gazetteer.open_campaign(campaign)
    cell, absent = (
        first(world, wild).id,
        next(k for k in ("basilisk", "demon") if k not in world.edition().reference.creatures),
    )
    edition = opened(campaign, f'hexes: {{{cell}: {{hidden: "A [[{absent}]] and a sign: <dodge 2d6>."}}}}').edition()
    assert not any(foe.name == "Winged ogres" for foe in edition.hexes[cell].foes)
    assert any(r"\<dodge 2d6\>" in passage.text for passage in edition.hexes[cell].entry)
    assert absent in edition.reference.stats


def test_a_world_whose_creature_has_gone_asks_for_its_pack(tmp_path):
    (tmp_path / "perch.yaml").write_text(
        PACK.replace("goblin", "roost") + "creatures: {roost: {name: Roost, level: 1}}"
    )
    gazetteer.new_campaign(tmp_path / "land", seed="foes", size="4x4", packs=[tmp_path / "perch.yaml"])
    (tmp_path / "land" / "packs" / "perch.yaml").unlink()
    with pytest.raises(gazetteer.GazetteerError, match="uses roost, which no table describes"):
        gazetteer.open_campaign(tmp_path / "land")


def test_everything_that_can_be_fought_has_numbers_and_the_bestiary_has_nothing_else():
    for world in sample()[:6]:
        edition = world.edition()
        rules, places = edition.reference, [place for place in edition.hexes.values() if place.land]
        assert all(foe.profile_id in rules.stats for place in places for foe in place.foes)
        assert all(person.creature in rules.stats for person in edition.people)
        assert all(place.encounter_fight for place in places if place.encounter and place.encounter.creature)
        for place in (place for place in places if place.settlement and place.settlement.living):
            garrison = [foe.number for foe in place.foes if foe.creature in ("guard", "militia") and foe.peaceful]
            assert not place.settlement.defenders or place.settlement.defenders in garrison
        named = {*rules.game.anyone, *(foe.creature for motif in edition.motifs for foe in motif.creatures)}
        afloat = (row.fight for rows in edition.water_encounters.values() for row in rows if row.fight)
        named.update(foe.creature for fight in afloat for foe in fight.foes)
        assert set(rules.creatures) == {*named, *(key for place in places for key in place.creatures)}
        printed = " ".join(strings([exported(world), rules.terrains, rules.stats]))
        assert not re.search(r"<(dodge|endure|struggle|resist|\d+d)", printed)


def test_an_encounter_far_beyond_the_party_has_a_sign_and_a_way_out():
    fights = [place.encounter_fight for place in sample()[0].edition().hexes.values() if place.encounter_fight]
    assert {(fight.danger >= 4, bool(fight.sign and fight.way_out)) for fight in fights} == {
        (True, True),
        (False, False),
    }


def test_a_person_whose_line_stands_among_the_foes_is_not_given_it_twice(tmp_path):
    pack = PACK.replace("Two ogres roost above.", '"{person} leads them."').split("    foes:")[0]
    pack += "    who: chief\n    creature: orc\n    foes: [{creature: orc, number: 2, name: Roosters}]\n"
    (tmp_path / "perch.yaml").write_text(pack)
    gazetteer.new_campaign(tmp_path / "land", seed="foes", size="4x4", packs=[tmp_path / "perch.yaml"])
    world = gazetteer.open_campaign(tmp_path / "land")
    cell = next(person.hex for person in world.edition().people if person.role == "chief" and person.creature == "orc")
    page = BeautifulSoup((world.site() / "hexes" / f"{cell}.html").read_text("utf-8"), "html.parser")
    assert "orc: as Roosters, above." in " ".join(page.get_text().split())
