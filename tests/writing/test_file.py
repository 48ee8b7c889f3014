"""An output of one file never takes the place of the GM's work."""

import pytest

import gazetteer
from gazetteer.files import write_file

TINY = "seed: 7\nsize: 1x1\n"


def test_an_output_never_lands_on_the_campaigns_own_files(campaign):
    world = gazetteer.open_campaign(folder := campaign())
    for name in ("region.json", "campaign.yaml", "notes/export.json"):
        with pytest.raises(gazetteer.GazetteerError, match="read from there"):
            world.export("json", folder / name)


@pytest.mark.parametrize("name", ["art/map.png", "harbour.yaml", "region.old-1.json", "notes/Inn.md", "out/gm/a.json"])
@pytest.mark.parametrize("named", [True, False])
def test_a_file_in_any_campaign_is_not_replaced(campaign, name, named):
    folder = campaign(world=TINY)
    world = gazetteer.open_campaign(folder) if named else gazetteer.roll(seed=7, size="1x1")
    file = write_file(folder / name, b"mine")
    with pytest.raises(gazetteer.GazetteerError, match=r"not replaced|read from there"):
        world.export("json", file)
    assert file.read_bytes() == b"mine"


def test_a_site_or_vault_does_not_go_in_the_campaigns_own_folder(campaign):
    with pytest.raises(gazetteer.GazetteerError, match="read from there"):
        gazetteer.open_campaign(folder := campaign(world=TINY)).export("obsidian", folder)


def test_our_own_file_in_a_campaign_is_replaced_until_it_is_changed(campaign):
    world = gazetteer.open_campaign(folder := campaign(world=TINY))
    file = world.export("json", folder / "handouts/region.txt")
    assert b"0101" in world.export("textmapper", file).read_bytes()[:2000]
    file.write_bytes(edited := file.read_bytes() + b"0101 swamp")
    with pytest.raises(gazetteer.GazetteerError, match="has been changed"):
        world.export("json", file)
    assert file.read_bytes() == edited


def test_outside_a_campaign_a_named_file_is_replaced(campaign, tmp_path):
    file = write_file(tmp_path / "elsewhere/data.json", b"mine")
    gazetteer.open_campaign(campaign(world=TINY)).export("json", file)
    assert file.read_bytes().startswith(b"{")
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize("in_campaign", [True, False])
def test_a_strange_file_at_a_default_path_is_moved_aside(campaign, tmp_path, monkeypatch, in_campaign):
    monkeypatch.chdir(tmp_path)
    world = gazetteer.open_campaign(campaign(world=TINY)) if in_campaign else gazetteer.roll(seed=7, size="1x1")
    ours = (file := world.export("json", players=True)).read_bytes()
    for mine in (b"first", b"second"):
        file.write_bytes(mine)
        assert world.export("json", players=True).read_bytes() == ours
    moved = sorted((file.parents[1] / "set-aside").iterdir())
    assert [path.read_bytes() for path in moved] == [b"first", b"second"]
    assert [str(path) in message for path, message in zip(moved, world.messages, strict=True)] == [True, True]


def test_a_battlefield_on_its_own_says_what_it_moved_aside(tmp_path, monkeypatch, caplog):
    monkeypatch.chdir(tmp_path)
    gazetteer.battlefield(seed=1).write_bytes(b"mine")
    gazetteer.battlefield(seed=1)
    assert (tmp_path / "out/seed-1/set-aside/battlefield-gm.old-1.pdf").read_bytes() == b"mine"
    assert "battlefield-gm.old-1.pdf" in caplog.text
