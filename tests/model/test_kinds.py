"""A kind that is declared in `model/kinds.py` is listed, renamed, linked, published and kept from the players."""

import json
from dataclasses import MISSING, fields
from functools import cache

import pytest

import gazetteer
from gazetteer.model.kinds import REGION_KINDS
from gazetteer.model.paths import changed_at, values_at
from gazetteer.publish.links import page_of

WORLD = "seed: 7\nsize: 8x8\n"
each_kind = pytest.mark.parametrize("kind", REGION_KINDS, ids=lambda kind: kind.name)


@cache
def rolled():
    return gazetteer.roll(seed=7, size="8x8")


@pytest.fixture(scope="module")
def renamed(tmp_path_factory):
    """The world with one thing of each kind renamed, its site and its JSON."""
    folder = tmp_path_factory.mktemp("kinds")
    names = {rolled().edition().all_of(kind)[0].name: f"New {kind.name}" for kind in REGION_KINDS}
    (folder / "campaign.yaml").write_text(f"{WORLD}names: {json.dumps(names, ensure_ascii=False)}", "utf-8")
    world = gazetteer.open_campaign(folder)
    return world, world.site_files(), json.loads(world.export("json").read_bytes())


@each_kind
def test_a_thing_of_each_kind_is_renamed_in_its_page_its_list_the_search_and_the_export(renamed, kind):
    world, site, exported = renamed
    thing, name = world.edition().all_of(kind)[0], f"New {kind.name}"
    assert isinstance(thing, kind.model) and thing.id.startswith(f"{kind.name}:")
    page = page_of(world.edition().names[thing.id])
    assert f"<h1>{name}</h1>" in site[page].decode()
    assert f'href="../{page}">{name}<' in site[f"{kind.plural}/index.html"].decode()
    assert f'["{page}","{name}"' in site["assets/search-index.js"].decode()
    in_full = exported["mysteries" if kind.name == "motif" else kind.plural][0]
    assert (in_full["id"], in_full["name"], exported["motifs"][0]) == (thing.id, name, "New motif")
    assert f"[[{kind.name}:" not in json.dumps(exported)


@each_kind
def test_players_get_only_the_public_fields(kind):
    things = rolled().edition(players=True).all_of(kind)
    assert not (things and kind.known == "never")
    for field in fields(kind.model):
        if kind.known != "never" and field.name not in kind.public.split():
            default = field.default_factory() if field.default is MISSING else field.default
            assert all(getattr(thing, field.name) == default for thing in things)


def test_an_inn_is_named_by_its_id_and_known_with_its_town():
    for edition in (rolled().edition(), rolled().edition(players=True)):
        [inn] = (inn for inn in edition.inns if inn.hex == edition.home)
        assert inn.hex == edition.home
        assert any(f"[[{inn.id}]]" in passage.text for passage in edition.hexes[inn.hex].entry)


def test_a_path_runs_through_dicts_and_tuples_and_stops_at_none():
    region = rolled().region
    sizes = [place.settlement.population for place in region.hexes.values() if place.settlement]
    assert list(values_at(region, "hexes.settlement.population")) == sizes != []
    doubled = changed_at(region, "hexes.settlement.population", lambda people: 2 * people)
    assert list(values_at(doubled, "hexes.settlement.population")) == [2 * people for people in sizes]
