"""Reading `chronicle.yaml` as people type it, and what is said of its mistakes."""

import pytest
from chronicles import Played

import gazetteer
from gazetteer.campaign.chronicle import MOST_EVENTS
from gazetteer.campaign.folder import open_folder


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    return Played(tmp_path_factory.mktemp("played"))


def filled(played, text):
    village = played.village()
    names = {"RULER": played.ruler(village.id).name, "HEX": village.id, "PLACE": village.name}
    names |= {"FACTION": played.start.factions[0].name, "OTHER": played.ruler(played.start.home).name}
    for slot, name in names.items():
        text = text.replace(f"{slot}.upper", name.upper()).replace(slot, name)
    return text


def events(played, text):
    played.write(filled(played, text))
    return [(e.day, e.verb, e.subject, e.words) for e in open_folder(played.folder).chronicle.happenings]


def test_a_new_campaign_has_one_whose_example_works_and_which_is_never_written_again(tmp_path):
    played = Played(tmp_path)
    text = (tmp_path / "chronicle.yaml").read_text(encoding="utf-8")
    assert gazetteer.check(tmp_path) == []
    text = text.replace("# days:\n#   1:\n#  ", "days:\n  1:\n  ")
    assert played.after(text).edition(players=True).hexes[played.start.home].visited
    assert (tmp_path / "chronicle.yaml").read_text(encoding="utf-8") == text


@pytest.mark.parametrize(
    "typed",
    [
        "days:\n  9:\n    dead: [RULER, OTHER]",
        "days:\n  Day 9:\n    Dead: RULER.upper, OTHER",
        "days:\n  09:\n    dead:\n      - [[RULER]]\n      - '[[OTHER|the queen]]'",
        "days:\n  9:\n    dead:\n      RULER:\n      OTHER:\n    gone:",
        "\ufeffdays:\r\n  9: {dead: [RULER]}\r\n  '9 ': {dead: OTHER}\r\n",
    ],
)
def test_there_are_many_ways_to_type_the_same_events(played, typed):
    rulers = (played.ruler(cell).id for cell in (played.village().id, played.start.home))
    assert events(played, typed) == [(9, "dead", ruler, "") for ruler in rulers]


def test_days_come_in_order_and_today_is_the_last_unless_it_is_given(played):
    cell = played.village().id
    found = events(played, "days:\n  20: {rebuilt: [PLACE]}\n  3: {ruined: {HEX: Burnt.}, news: [A comet.]}")
    assert found == [(3, "ruined", cell, "Burnt."), (3, "news", "", "A comet."), (20, "rebuilt", cell, "")]
    assert gazetteer.open_campaign(played.folder).edition().today == 20


def test_a_name_from_before_a_rename_still_works_and_a_successor_can_be_renamed(tmp_path):
    played = Played(tmp_path)
    ruler = played.ruler(played.start.home)
    heir = gazetteer.open_campaign(tmp_path).region.hexes[ruler.hex].stories["rule"].successor.person
    with (tmp_path / "campaign.yaml").open("a", encoding="utf-8") as file:
        file.write(f"names: {{{ruler.name}: Old Tom, {heir.name}: Young Tom}}\n")
    names = played.after({2: {"dead": [ruler.name]}}).edition().names
    assert (names[ruler.id].marked, names[heir.id].marked) == ("Old Tom (dead)", "Young Tom")


@pytest.mark.parametrize(
    ("typed", "line", "said"),
    [
        ("todya: 3", 1, "Did you mean 'today'?"),
        ("today: 0", 1, "not a day from 1 to 36,500"),
        ("3:\n  dead: [RULER]", 1, "Indent it under 'days:'"),
        ("days:\n  dead: [RULER]", 2, "Indent it under its day"),
        ("days:\n  3:\n    ded: [RULER]", 3, "Did you mean 'dead'?"),
        ("days:\n  3:\n    dead:\n    - OTHER\n    - RULERx", 5, "Did you mean 'RULER'?"),
        ("days:\n  3:\n    dead: [PLACE]", 3, "'dead' takes a person, and 'PLACE' is a hex"),
        ("days:\n  3:\n    ruined: [9999]", 3, "The map runs from"),
        ("days:\n  3:\n    ruined: [HEX/1]", 3, "is a room"),
        ("days:\n  3:\n    cleared: [HEX/999]", 3, "dungeon"),
        ("days:\n  3:\n    delayed: [FACTION]", 3, "by how many days"),
        ("days:\n  3:\n    news: [HEX]", 3, "Say what the news is"),
        ("days:\n  3:\n    news:\n      HEX: 'He fled. Secret: he is a ghoul.'", 4, "Players read 'news'"),
        ("days:\n  3:\n    offstage:\n    dead: [RULER]", 3, "'offstage' should hold verbs"),
        ("days:\n  3:\n    ruined: {HEX: Burnt, and salted}", 3, "needs quotes"),
        ("days:\n  3:\n    ruined:\n      HEX: Fire in barn #B", 4, "read as a comment"),
        ("days:\n  3: {dead: [RULER]}\n  3: {dead: [OTHER]}", 3, "given twice"),
        ("days:\n  3:\n    ruined: {HEX: " + "x" * 5001 + "}", 3, "limit of 5,000"),
        ("today: 2\ndays:\n  3: {dead: [RULER]}", 3, "warning: Day 3 is after today"),
        ("days:\n  3: {dead: [RULER]}\n  4: {gone: [RULER]}", 3, "warning: RULER is already dead (day 3)"),
        ("days:\n  3: {rebuilt: [HEX]}", 2, "warning: PLACE is not a ruin"),
        ("days:\n  3: {news: {FACTION: They march.}}", 2, "warning: Players do not know what this news is about"),
        ("days:\n  3:\n    dead:\n      RULER: Killed by [[Nobody]].", 4, "warning: Nothing is called 'Nobody'"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_mistake_is_named_with_its_line_and_fix(played, typed, line, said):
    played.write(filled(played, typed))
    problems = [p for p in gazetteer.check(played.folder) if filled(played, said) in str(p)]
    assert [(p.file, p.line, p.warning) for p in problems] == [
        (str(played.folder / "chronicle.yaml"), line, said.startswith("warning"))
    ]


def test_too_many_events_are_refused(played):
    played.write({1: {"seen": [played.start.home] * (MOST_EVENTS + 1)}})
    assert ["limit of 20,000 events" in problem.message for problem in gazetteer.check(played.folder)] == [True]


def test_a_reroll_does_not_replace_someone_whom_the_chronicle_names(played):
    cell = played.village().id
    played.write({3: {"dead": [played.ruler(cell).name]}})
    with pytest.raises(gazetteer.GazetteerError, match=r"chronicle\.yaml:1: This names a person"):
        gazetteer.reroll(played.folder, cell, "text")
