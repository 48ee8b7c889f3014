"""What a pack can do to creatures and games."""

import json
import re
from pathlib import Path

import pytest

import gazetteer
from gazetteer.edition.stats import GameWriter
from gazetteer.model.creatures import Foe
from gazetteer.packs.loading import load_content

MANUAL = [Path(__file__).parents[2] / "docs" / page for page in ("pack-games.md", "pack-creatures.md")]


def content_with(tmp_path, text):
    (tmp_path / "pack.yaml").write_text(text, encoding="utf-8")
    return load_content([tmp_path / "pack.yaml"])


def test_a_creature_with_only_a_threat_gets_a_plain_profile(tmp_path):
    content = content_with(tmp_path, "creatures:\n  moth: {name: Moths, number: 1d3, threat: 3, like: a bat}")
    stats = GameWriter(content, "bx").stats(Foe("moth"), "")
    assert (stats.figures["hd"], stats.figures["thac0"], stats.block["Attacks"]) == ("3", 17, "attack (1d10)")


def test_a_row_with_no_name_changes_only_what_it_gives(tmp_path):
    content = content_with(tmp_path, "creatures:\n  wolves: {morale: 12, figures: {bx: {ac: 4, hd: 2+2}}}")
    ours, theirs = (GameWriter(c, "bx").stats(Foe("wolves"), "").figures for c in (load_content(), content))
    assert theirs == ours | {"morale": 12, "ac": 4, "ascending_ac": 15, "hd": "2+2"}
    greater = GameWriter(content, "bx").stats(Foe("wolves", but=("greater",)), "").figures
    assert (greater["ac"], greater["hd"]) == (4, "4")
    assert GameWriter(content, "5e").stats(Foe("wolves"), "").figures["ac"] == 12


def test_one_of_our_games_can_be_amended(tmp_path):
    content = content_with(tmp_path, 'games:\n  bx: {line: "AC {ascending_ac}, {hp} hp", perils: {hard: " at -4"}}')
    writer = GameWriter(content, "bx")
    assert writer.stats(Foe("wolves"), "").line == "AC 12, 9 hp"
    assert writer.prose("Gas <endure hard>") == "Gas (save vs death at -4)"


def test_the_manuals_game_runs_a_campaign(tmp_path):
    gazetteer.new_campaign(tmp_path / "land", seed="games", size="4x4")
    manual = "".join(page.read_text("utf-8") for page in MANUAL)
    packs = re.findall(r"```yaml\n((?:games|creatures):.*?)```", manual, re.DOTALL)
    for number, text in enumerate(packs):
        (tmp_path / "land" / "packs").mkdir(exist_ok=True)
        (tmp_path / "land" / "packs" / f"{number}.yaml").write_text(text, encoding="utf-8")
    with (tmp_path / "land" / "campaign.yaml").open("a", encoding="utf-8") as settings:
        settings.write("\nsystem: knuckles\n")
    world = gazetteer.open_campaign(tmp_path / "land")
    veteran = next(c for c in json.loads(world.export("json").read_bytes())["creatures"] if c["id"] == "veteran")
    assert (veteran["stats"], veteran["line"]) == ({"grit": 8, "guard": 2}, "Grit 8, Guard +2, sword (1d8)")
    assert "lowest Wits" in (world.site() / "play" / "index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("creatures:\n  wolfs: {morale: 12}", "A new creature has a 'name'"),
        ("creatures:\n  wolves: {attacks: bites hard}", "Cannot read the attack 'bites hard'"),
        ("creatures:\n  wolves: {level: 2.5}", "0.5 or a whole number"),
        ("creatures:\n  wolves: {figures: {bx: {thaco: 3}}}", "Did you mean 'thac0'"),
        ("creatures:\n  wolves: {figures: {dnd: {ac: 3}}}", "Unknown game 'dnd'"),
        ("creatures:\n  wolves: {company: [{creature: dire-wolves}]}", "Did you mean 'dire-wolf'"),
        ('games:\n  bx: {line: "{hitpoints}"}', "Unknown figure 'hitpoints'"),
        ("games:\n  bx: {figures: {ac: {by: xp}}}", "Unknown figure 'xp'"),
        ('games:\n  mine: {name: Mine, line: "{level}"}', "'perils' needs 'saves'"),
    ],
)
def test_a_mistake_is_placed_and_named(tmp_path, text, message):
    with pytest.raises(gazetteer.GazetteerError) as refusal:
        content_with(tmp_path, text)
    assert (refusal.value.problems[0].line, message in refusal.value.problems[0].message) == (2, True)
