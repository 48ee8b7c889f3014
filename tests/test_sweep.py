"""A small sample of `make sweep`, and proof that each of its checks can fail."""

from dataclasses import replace

import pytest

import gazetteer
from benchmarks import sweep_checks as checks
from benchmarks.sweep import faults_in
from benchmarks.sweep_campaigns import CHOICES, GM_ONLY, options_of
from gazetteer.model.paths import changed_at, values_at


@pytest.fixture(scope="module")
def world():
    return gazetteer.roll(seed="sweep", size="5x5")


@pytest.mark.parametrize("number", range(6))
def test_a_campaign_of_each_kind_is_played_and_one_is_printed(number):
    assert faults_in(number, largest=4, printed=number == 0) == []


def test_the_sweep_has_every_tone_in_every_climate_and_game_and_every_coast_on_every_landscape():
    all_options = [options_of(number, 20) for number in range(1000)]
    assert len({(o["tone"], o["climate"], o["system"], o["landscape"]) for o in all_options}) == 3 * 3 * 4 * 3
    assert len({(o.get("coast"), o["landscape"]) for o in all_options}) == len(set(CHOICES["coast"])) * 3


@pytest.mark.parametrize(
    "text",
    ["By {spot}.", "Ow <dodge 2d6>.", "See [[god:2]]", "At the The Weir", "save or or die", "It has 1 defenders",
     "He fled , and", "The lord of None", "Roll d9"],
)  # fmt: skip
def test_a_slip_in_any_text_is_found(text):
    assert len(list(checks.slips(["The weir is mended, at 21 days’ pay.", text]))) == 1


def test_a_dangling_reference_a_foe_without_numbers_a_namesake_and_a_bare_hex_are_found(world):
    gm = world.edition()
    assert any("god:99" in fault for fault in checks.dangling_references(replace(gm, tales=("[[god:99]]",))))
    lost = checks.foes_in(gm)[0].profile_id
    stats = {key: value for key, value in gm.reference.stats.items() if key != lost}
    without = replace(gm, reference=replace(gm.reference, stats=stats))
    assert list(checks.foes_without_numbers(without)) == [f"{lost} has no numbers"]
    assert any(checks.namesakes(replace(gm, people=gm.people * 2)))
    assert any(checks.unstocked_hexes(changed_at(gm, "hexes.battlefield", lambda field: None)))


def test_each_kind_of_secret_is_found_among_the_players_things(world):
    gm, players = world.edition(), world.edition(players=True)
    room = next(p.text for p in values_at(gm, "hexes.dungeon.rooms.text") if p.layer == "secret" and "(" not in p.text)
    leaks = [{"tales": (secret,)} for secret in (GM_ONLY, room, gm.deeds()[0][1].stop, gm.motifs[0].about)]
    for leak in (*leaks, {"rumours": gm.rumours}, {"reference": gm.reference}, {"seed": gm.seed}):
        assert any(checks.secrets_given_away(world.region, gm, replace(players, **leak))), leak
    assert not any(checks.secrets_given_away(world.region, gm, players))
