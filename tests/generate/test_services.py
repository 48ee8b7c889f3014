"""What a party can buy, sell and hire, and what each audience is told of it."""

import json
import re
import shutil
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from worlds import first, sample, village, wild

import gazetteer
from gazetteer.campaign.reroll import reroll

STORED = Path(__file__).parents[1] / "store" / "format-1" / "strange"
MARKETS = {"village": (40, 50), "town": (80, 100), "city": (90, 200), "major city": (90, 200)}
"""The source's chance and limit."""


def exported(world, **options):
    return json.loads(world.export("json", **options).read_bytes())


def words(page):
    return " ".join(BeautifulSoup(page.read_text("utf-8"), "html.parser").get_text().split())


def test_every_village_town_and_city_can_be_used():
    sizes = set()
    for edition in (world.edition() for world in sample()):
        for place in filter(village, edition.hexes.values()):
            sizes.add(place.settlement.size)
            assert (place.market.chance, place.market.limit) == MARKETS[place.settlement.size]
            assert place.market.purse > place.market.limit
            assert "Chandler" in place.market.shops
            for topic, service in (("inn", "bed"), ("healer", "wounds"), ("torchbearer", "day"), ("fighter", "day")):
                (told,) = (passage for passage in place.entry if passage.topic == topic)
                (person,) = (person for person in place.people if f"[[{person.id}]]" in told.text)
                assert told.layer == "landmark"
                assert service in {price.service for price in person.prices}
    assert sizes >= {"village", "town", "city"}


def test_every_person_has_a_want_and_a_manner():
    people = [person for world in sample()[:6] for person in world.edition().people]
    assert len(people) > 300
    assert [person for person in people if not (person.want and person.manner)] == []
    assert [person for person in people if "{" in person.want + person.manner] == []


def test_players_get_prices_and_no_statistics_wants_or_hoards(campaign):
    every_hex = ", ".join(gazetteer.open_campaign(campaign()).region.hexes)
    world = gazetteer.open_campaign(campaign(f"players: {{searched: [{every_hex}]}}\n"))
    ours, theirs = exported(world), exported(world, players=True)
    assert [place["market"] for place in theirs["hexes"]] == [place["market"] for place in ours["hexes"]]
    assert theirs["shops"] == ours["shops"] != []
    assert ours["items"] != [] == theirs["items"]
    assert not any(place["hoards"] for place in theirs["hexes"])
    assert {(person["want"], person["creature"]) for person in theirs["people"]} == {(None, None)}

    site = world.site(players=True)
    home = words(site / "hexes" / f"{world.region.home}.html")
    assert all(re.search(price, home) for price in (r"Bed and supper (\d+ gp|free)", r"\d gp a day", r"Buys up to \d"))
    assert "Torches, six" in words(site / "prices" / "index.html")
    assert not [page.name for page in site.rglob("*.html") if re.search(r"THAC0|save vs|gp in coin", page.read_text())]


@pytest.mark.parametrize(
    ("system", "plate", "healing"), [("bx", 60, "1d6+1 hit points"), ("5e", 1500, "2d4+2"), ("cairn", 60, "lost STR")]
)
def test_prices_and_healing_are_those_of_the_game(system, plate, healing):
    rules = gazetteer.roll(seed="shop", size="3x3", system=system).edition().reference
    assert {ware.text: ware.gp for shop in rules.shops for ware in shop.goods}["Plate armour"] == plate
    assert healing in rules.healing


def test_a_stored_town_gains_services_only_by_a_reroll_and_keeps_its_words(tmp_path):
    folder = shutil.copytree(STORED, tmp_path / "old", ignore=shutil.ignore_patterns("*.xz"))
    world = gazetteer.open_campaign(folder)
    before = world.edition().hexes
    assert not any(place.market for place in before.values())
    assert all(place.encounter_fight for place in before.values() if place.encounter and place.encounter.creature)
    towns = [world.region.home, first(world, lambda place: village(place) and place.id != world.region.home).id]

    for cell in towns:
        assert f"{cell} services: " in " ".join(reroll(folder, cell, "services"))
    after = gazetteer.open_campaign(folder).edition().hexes
    assert {cell for cell in after if after[cell].entry != before[cell].entry} == set(towns)
    for cell in towns:
        assert after[cell].market
        assert [passage.topic for passage in after[cell].entry].count("inn") == 1
        kept = {passage for passage in before[cell].entry if passage.topic not in ("inn", "healer", "hire")}
        assert kept <= set(after[cell].entry)

    for cell in towns:
        reroll(folder, cell, "services", undo=True)
    assert gazetteer.open_campaign(folder).edition().hexes == before
    with pytest.raises(gazetteer.GazetteerError, match="has no services"):
        reroll(folder, first(world, wild).id, "services")
