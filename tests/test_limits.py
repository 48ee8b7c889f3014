"""Input just past each limit in docs/limits.md is refused, with the limit in the message."""

import json
from pathlib import Path

import pytest
from PIL import Image

import gazetteer
from gazetteer import api
from gazetteer.campaign import extend
from gazetteer.errors import GazetteerError
from gazetteer.packs.loading import load_content

STATED = (Path(__file__).parents[1] / "docs/limits.md").read_text("utf-8")
TINY = {"seed": 7, "size": "2x2", "water": 0}


def named(count):
    return {f"Name {number}": {"text": "Words."} for number in range(count)}


def assert_refused(limit, action):
    assert f"{limit:,}" in STATED
    with pytest.raises(GazetteerError, match=rf"\b({limit}|{limit:,})\b"):
        action()


@pytest.mark.parametrize(
    ("limit", "settings"),
    [
        (20, lambda count: {"level": count}),
        (200, lambda count: {"dungeons": count}),
        (4, lambda count: {"motifs": list(named(count))}),
        (40, lambda count: {"tongues": list(named(count))}),
        (1000, lambda count: {"people": named(count)}),
        (100, lambda count: {"factions": named(count)}),
        (50, lambda count: {"factions": {"Ring": {"steps": [{"day": 1, "text": "Plot."}] * count}}}),
        (36_500, lambda count: {"factions": {"Ring": {"steps": [{"day": count, "text": "Plot."}]}}}),
        (500, lambda count: {"rumours": [{"text": "Words."}] * count}),
        (500, lambda count: {"hexes": {"0101": {"areas": [{"name": "Room"}] * count}}}),
        (9999, lambda count: {"hexes": {"0101": {"areas": [{"name": "Room", "number": count}]}}}),
        (5000, lambda count: {"people": {"Ash": {"secret": "x" * count}}}),
    ],
)
def test_a_setting_is_refused(limit, settings, campaign):
    folder = campaign(world=json.dumps(TINY | settings(limit + 1)))
    assert_refused(limit, lambda: gazetteer.open_campaign(folder))


@pytest.mark.parametrize(
    ("limit", "chronicle"),
    [
        (36_500, lambda count: {"today": count}),
        (36_500, lambda count: {"days": {count: {"seen": ["0101"]}}}),
        (36_500, lambda count: {"days": {1: {"delayed": {"Ring": count}}}}),
        (20_000, lambda count: {"days": {1: {"seen": ["0101"] * count}}}),
        (5000, lambda count: {"days": {1: {"news": ["x" * count]}}}),
    ],
)
def test_a_chronicle_is_refused(limit, chronicle, campaign):
    folder = campaign(world=json.dumps(TINY | {"factions": {"Ring": {"text": "Carters."}}}))
    (folder / "chronicle.yaml").write_text(json.dumps(chronicle(limit + 1)))
    assert_refused(limit, lambda: gazetteer.open_campaign(folder))


@pytest.mark.parametrize(
    ("limit", "command"),
    [
        (20, lambda folder, count: gazetteer.reroll(folder, "0101", level=count)),
        (20, lambda folder, count: gazetteer.extend(folder, "east", 1, level=count)),
        (500, lambda folder, count: gazetteer.extend(folder, "east", count)),
        (150, lambda folder, count: api.roll_dungeon(count)),
        (48, lambda folder, count: api.seeds(folder / "seeds.pdf", count=count)),
        (36_500, lambda folder, count: gazetteer.open_campaign(folder).book(since=count)),
        (150, lambda folder, count: gazetteer.open_campaign(folder).press(spine=f"{count}mm")),
    ],
)
def test_a_command_is_refused(limit, command, campaign):
    folder = campaign(world=json.dumps(TINY))
    assert_refused(limit, lambda: command(folder, limit + 1))


def test_a_chronicle_may_reach_its_limit_however_it_is_laid_out(campaign):
    folder = campaign(world=json.dumps(TINY))
    days = {day: {"offstage": {"seen": ["0101"]}} for day in range(1, 20_001)}
    (folder / "chronicle.yaml").write_text(json.dumps({"days": days}))
    assert gazetteer.check(folder) == []


def test_an_extension_too_many_is_refused(campaign, monkeypatch):
    assert "| Extensions | 50 |" in STATED
    assert extend.MOST_EXTENSIONS == 50
    monkeypatch.setattr(extend, "MOST_EXTENSIONS", 2)
    folder = campaign(world=json.dumps(TINY))
    for _ in range(2):
        gazetteer.extend(folder, "east", 1)
    with pytest.raises(GazetteerError, match="2 times at most"):
        gazetteer.extend(folder, "east", 1)


@pytest.mark.parametrize(
    ("limit", "save"),
    [
        (50, lambda path: path.write_bytes(bytes(50_000_001))),
        (80, lambda path: Image.new("1", (10_000, 8001)).save(path)),
    ],
)
def test_a_site_s_image_is_refused(limit, save, campaign):
    folder = campaign(world=json.dumps(TINY | {"hexes": {"0101": {"image": "map.png"}}}))
    save(folder / "map.png")
    assert_refused(limit, lambda: gazetteer.open_campaign(folder))


def test_a_pack_s_motif_is_refused(tmp_path):
    question = {"question": "Why?", "answers": [{"answer": "So.", "proof": "This."}]}
    (tmp_path / "pack.yaml").write_text(json.dumps({"motifs": {"moths": {"mystery": [question] * 6}}}))
    assert_refused(5, lambda: load_content([tmp_path / "pack.yaml"]))
