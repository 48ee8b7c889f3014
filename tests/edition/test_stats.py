"""Every creature's line in each game, against that game's own tables."""

import re
from fractions import Fraction

import pytest

from gazetteer.edition.stats import GameWriter
from gazetteer.model.attacks import average
from gazetteer.model.creatures import Foe
from gazetteer.model.text import plain
from gazetteer.packs.creatures import CREATURES, VARIATIONS
from gazetteer.packs.loading import load_content

CONTENT = load_content()
EVERY_FOE = [
    *map(Foe, CONTENT[CREATURES]),
    *(Foe(key, but=(change,)) for key in ("goblin", "hill-ogre", "titan") for change in CONTENT[VARIATIONS]),
]


def lines(system):
    writer = GameWriter(CONTENT, system)
    return [writer.stats(foe, foe.profile_id) for foe in EVERY_FOE]


def up_to(tops, values, number):
    return next((value for top, value in zip(tops, values, strict=False) if number <= top), values[-1])


def test_there_are_enough_creatures_and_each_is_whole():
    assert len(CONTENT[CREATURES]) >= 250
    for key, creature in CONTENT[CREATURES].items():
        assert all(
            (creature.level, creature.attacks, creature.text, creature.habits, creature.sign, creature.way_out)
        ), key


def test_the_bx_tables_hold():
    xp_tops = 0.5, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 20
    base = 5, 10, 20, 35, 75, 175, 275, 450, 650, 900, 1100, 1350, 2000, 2500
    each = 1, 3, 5, 15, 50, 125, 225, 400, 550, 700, 800, 950, 1150, 2000
    saves = (
        (14, 15, 16, 17, 18), (12, 13, 14, 15, 16), (10, 11, 12, 13, 14), (8, 9, 10, 10, 12), (6, 7, 8, 8, 10),
        (4, 5, 6, 5, 8), (2, 3, 4, 3, 6), (2, 2, 2, 2, 4),
    )  # fmt: skip
    for stats in lines("bx"):
        figures, dice = stats.figures, float(Fraction(stats.figures["hd"]))
        thac0 = up_to((1, 2, 3, 4, 5, 6, 7, 9, 11, 13, 15, 17, 19, 21), range(19, 4, -1), dice)
        ordinary = dice < 1 and CONTENT[CREATURES][stats.creature].kind == "person"
        assert figures["thac0"] == (20 if ordinary else thac0), stats.name
        assert figures["saves"] == up_to((0.5, 3, 6, 9, 12, 15, 18), saves, dice), stats.name
        assert figures["xp"] == up_to(xp_tops, base, dice) + figures["specials"] * up_to(xp_tops, each, dice)
        assert 2 <= figures["morale"] <= 12
        line = plain(stats.line, str).replace("−", "-")
        assert f"AC {figures['ac']} [{19 - figures['ac']}], HD {figures['hd']}{'*' * figures['specials']} (" in line
        assert f"THAC0 {figures['thac0']} [{19 - figures['thac0']:+}]" in line


def test_fifth_edition_lines_are_within_the_bands_of_their_challenge():
    bands = {
        "0": (10, 3, 2, 2, 10), "1/8": (11, 9, 3, 3, 25), "1/4": (11, 13, 3, 5, 50), "1/2": (12, 22, 4, 8, 100),
        "1": (12, 33, 5, 12, 200), "2": (13, 45, 5, 17, 450), "3": (13, 65, 5, 23, 700), "4": (14, 84, 6, 28, 1100),
        "5": (15, 95, 7, 35, 1800), "7": (15, 130, 7, 47, 2900), "8": (15, 136, 7, 53, 3900),
        "9": (16, 145, 8, 59, 5000), "10": (17, 155, 9, 65, 5900), "12": (17, 175, 9, 77, 8400),
        "15": (19, 210, 11, 95, 13000),
    }  # fmt: skip
    for stats in lines("5e"):
        figures = stats.figures
        ac, hp, to_hit, damage, xp = bands[figures["cr"]]
        assert abs(figures["ac"] - ac) <= 2, stats.name
        assert 0.75 * hp <= figures["hp"] <= 1.25 * hp, stats.name
        assert (figures["to_hit"], figures["xp"], figures["dc"]) == (to_hit, xp, ac), stats.name
        printed = max(
            sum(int(times or 1) * average(dice) for times, dice in re.findall(r"(?:(\d) )?[^\d(]+\(([\dd+]+)", choice))
            for choice in stats.block["Attacks"].partition("to hit, ")[2].split(" or ")
        )
        assert abs(printed - damage) <= max(1.5, damage / 5), stats.line


def test_cairn_lines_are_in_range():
    for stats in lines("cairn"):
        figures = stats.figures
        assert figures["hp"] == min(20, 3 + int(stats.level))
        assert 0 <= figures["armor"] <= 3
        assert all(3 <= figures[score] <= 18 for score in ("str", "dex", "wil")), stats.name
        assert re.match(r"\d+ HP, \d Armor, \d+ STR, \d+ DEX, \d+ WIL, \D+ \(d\d+(\+d\d+)?[,)]", stats.line)
        assert not re.search(r"on a hit|\dd\d+ damage", " ".join(power.rule for power in stats.powers)), stats.name
    wills = {CONTENT[CREATURES][s.creature].morale: s.figures["wil"] for s in lines("cairn") if "+" not in s.name}
    assert [wills[morale] for morale in (8, 10, 12)] == [12, 15, 18]


@pytest.mark.parametrize("system", ["bx", "5e", "cairn", "none"])
def test_no_line_has_a_blank_or_a_peril_left_in_it(system):
    for stats in lines(system):
        words = " ".join((stats.line, *stats.block.values(), *(power.rule for power in stats.powers)))
        assert not re.search(r"[{}<>]", words), words


@pytest.mark.parametrize(
    ("system", "words"),
    [
        ("bx", "(save vs breath or 2d6 damage). It is sweet (save vs death at −2 or sleep)."),
        ("5e", "(DC 12 Dex save or 2d10 damage). It is sweet (DC 15 Con save or sleep)."),
        ("cairn", "(DEX save or d6 STR damage). It is sweet (STR save or sleep)."),
        ("none", "(test of agility or a heavy wound). It is sweet (hard test of stamina or sleep)."),
    ],
)
def test_a_trap_has_the_games_save_and_damage(system, words):
    text = "It falls <dodge 2d6>. It is sweet <endure hard: sleep>."
    assert GameWriter(CONTENT, system).prose(text) == f"It falls {words}"


def test_a_variation_changes_only_what_it_says():
    writer = GameWriter(CONTENT, "bx")
    ogre, winged = writer.stats(Foe("hill-ogre"), ""), writer.stats(Foe("hill-ogre", but=("flies",)), "")
    assert winged.line == ogre.line.replace("120′", "120′, flies")
    giant = writer.stats(Foe("hill-ogre", but=("giant",), power="stamps <dodge 1d6>"), "")
    assert (giant.figures["hd"], giant.figures["specials"]) == ("10", 1)
    assert "club (3d6)" in giant.line
    assert giant.powers[0].rule == "stamps (save vs breath or 1d6 damage)"


@pytest.mark.parametrize(
    ("peril", "words"),
    [
        ("<endure 2d6: if drunk>", "save vs death or 2d6 damage if drunk"),
        ("<dodge 2d6 half: each round>", "2d6 damage; save vs breath for half each round"),
        ("<endure 1d6: and limp>", "save vs death or take 1d6 damage and limp"),
    ],
)
def test_a_peril_may_say_when_it_applies(peril, words):
    assert GameWriter(CONTENT, "bx").prose(f"It is bad {peril}.") == f"It is bad ({words})."
