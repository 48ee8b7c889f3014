import pypdfium2
import pytest
import typer
from typer.testing import CliRunner

from gazetteer.campaign.location import open_game, read_plan
from gazetteer.cli.location import location
from gazetteer.errors import GazetteerError
from gazetteer.model.geometry import nearest

AGREED = """\
# Our first town. Keep this comment!
title: Rustwater
size: 4
seed: 7
players:
  - {player: Ann, characters: [the engineer, the scout]}
  - {player: Bo, forces: [Third Company]}
key: lake
features:
  - {name: wall, form: loop}
  - {name: gate, form: along, on: wall}
  - {name: scrapyard, relevant: [the engineer]}  # Ann's idea
"""
SPENDING = ["3", "2", "2", "1", "1", "2"]
TURNS = ["names", "The *Deep*", "1", "", "contours", "finish"]


@pytest.fixture
def agreed(tmp_path):
    path = tmp_path / "town.yaml"
    path.write_text(AGREED)
    return path


def run(*arguments, answers=()):
    app = typer.Typer()
    app.command()(location)
    typed = "".join(f"{answer}\n" for answer in answers)
    result = CliRunner().invoke(app, [*map(str, arguments)], input=typed, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def test_keywords_may_be_in_any_case(agreed):
    agreed.write_text(AGREED.replace("form: loop", "form: Loop, symbol: PALISADE") + "look: RUINED\n")
    game, _ = open_game(agreed)
    assert (game.look, game.features[0].form, game.features[0].symbol) == ("ruined", "loop", "palisade")


def test_auto_prints_one_sheet_that_says_who_is_tied_to_what(agreed):
    sheet = agreed.with_name("sheet.pdf")
    run(agreed, "--auto", "-o", sheet, "--paper", "letter", "--theme", "ink")
    plan = read_plan(agreed)
    with pypdfium2.PdfDocument(sheet) as document:
        assert len(document) == 1 and round(document[0].get_width()) == 612
        said = " ".join(document[0].get_textpage().get_text_range().split())
    assert all(part in said for part in ("Rustwater", "Ann (the engineer, the scout)", "Tied to the wall (2)"))
    assert all(0 < roller.spent <= roller.links for roller in plan.rollers)
    gates = [feature for feature in plan.features if feature.label == "gate"]
    assert gates and all(nearest(gate.point, [plan.features[1].course])[0] < 0.02 for gate in gates)
    assert agreed.read_text() == AGREED


def test_a_game_broken_off_ends_as_one_played_through(agreed, tmp_path):
    other = tmp_path / "other.yaml"
    other.write_text(AGREED)
    said = run(agreed, answers=["99", "many", *SPENDING, *TURNS])
    assert said.count("Give a number") == 2 and "and 1 free" in said
    assert "Stopped" in run(other, answers=SPENDING[:3])
    early = other.with_suffix(".plan.svg").read_bytes()
    assert open_game(other)[0].progress.rolled == 1
    run(other, answers=[*SPENDING[2:], *TURNS])
    plan = read_plan(other)
    assert plan == read_plan(agreed) and other.with_suffix(".plan.svg").read_bytes() != early
    assert [roller.spent for roller in plan.rollers] == [7, 6]
    assert plan.features[0].name == r"The \*Deep\*" and plan.hills


def test_it_asks_for_everything_and_resumes_in_the_middle_of_a_list(tmp_path):
    path = tmp_path / "new" / "pass.yaml"
    run(path, "--seed", "1", answers=["Высокий перевал", "6", "50", "wild", "Ann", "the scout"])
    rest = ["ann", "Bo", "", "", "high pass", "lin", "cairn", "", "the scoot", "the scout", ""]
    said = run(path, "--auto", answers=rest)
    assert "already playing" in said and "Did you mean 'the scout'" in said
    plan = read_plan(path)
    assert (plan.title, plan.size, plan.feet, plan.population) == ("Высокий перевал", 6, 50, 0)
    assert [roller.name for roller in plan.rollers] == ["Ann", "Bo"]
    assert (0, 0) in plan.features[0].points and {f.label for f in plan.features} == {"high pass", "cairn"}
    assert sorted(file.name for file in path.parent.glob("[!.]*")) == ["pass.plan.svg", "pass.yaml"]


def test_a_joint_project_passing_and_extra_links(agreed):
    turns = ["invite", "contours", "yes", "pass", "pass", "2", "pass", "pass", "0"]
    run(agreed, answers=["0"] * 6 + turns)
    game = open_game(agreed)[0]
    assert game.progress.finished and [(r.spent, r.extra) for r in game.plan.rollers] == [(1, 2), (1, 2)]


def test_a_saved_game_edited_by_hand_is_redrawn_and_never_written_again(agreed):
    run(agreed, answers=SPENDING[:2])
    saved = agreed.with_suffix(".saved.yaml")
    edited = saved.read_text().replace("label: lake", "label: tarn") + "# Bo's note\n"
    saved.write_text(edited)
    run(agreed, "--redraw")
    assert "Tarn" in agreed.with_suffix(".plan.svg").read_text()
    run(agreed, "--auto")
    assert saved.read_text() == edited
    assert open_game(agreed)[0].progress.finished and read_plan(agreed).features[0].label == "tarn"


def test_a_change_rolls_again_only_where_no_choices_would_be_lost(agreed):
    run(agreed, "--auto")
    first = read_plan(agreed)
    run(agreed, "--auto", "--seed", "8")
    assert read_plan(agreed) != first
    agreed.write_text(AGREED + "  - well\n")
    run(agreed, answers=SPENDING[:2])
    with pytest.raises(GazetteerError, match="begun with seed 7"):
        run(agreed, "--seed", "9")
    agreed.write_text(AGREED + "  - well\n# Only a comment.\n")
    assert open_game(agreed)[0].progress.rolled == 1
    agreed.write_text(AGREED)
    with pytest.raises(GazetteerError, match=r"changed since town\.saved\.yaml"):
        run(agreed)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("size: 4", "size: 7", r"town.yaml:3: 'size'"),
        ("form: loop", "form: lop", r":10: .*Did you mean 'loop'"),
        ("on: wall", "on: moat", r":11: No line called 'moat'"),
        ("relevant: [the engineer]", "relevant: [the enginer]", r":12: .*Did you mean 'the engineer'"),
        ("player: Bo", "player: ann", r":7: Two players"),
        ("title:", "titel:", r":2: Unknown key 'titel'"),
    ],
)
def test_a_mistake_in_the_file_is_told_by_line(agreed, old, new, message):
    agreed.write_text(AGREED.replace(old, new))
    with pytest.raises(GazetteerError, match=message):
        run(agreed, "--auto")


@pytest.mark.parametrize("option", [("-o", "sheet.doc"), ("--paper", "a9"), ("--theme", "neon"), ("--redraw",)])
def test_a_bad_option_is_refused_before_anything_is_written(agreed, option):
    with pytest.raises(GazetteerError):
        run(agreed, "--auto", *option)
    assert list(agreed.parent.iterdir()) == [agreed]
