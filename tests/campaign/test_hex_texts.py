"""A slip in typing a hex's text neither leaks the GM's words nor loses them."""

import pytest

import gazetteer


@pytest.fixture
def problems(campaign):
    """Of a hex's edit, whose first key is on line 5."""

    def check(edit):
        folder = campaign(f"hexes:\n  0101:\n    {edit}\n    terrain: karst\n", "seed: 7\nsize: 3x3\n")
        return [problem for problem in gazetteer.check(folder) if not problem.message.startswith("The edit of")]

    return check


@pytest.mark.parametrize(
    ("edit", "line"),
    [
        ("text: |\n      A mill.\n      secret: He is a ghoul.", 7),
        ("text: >\n      A mill\n      secret: he is a ghoul", 7),
        ('text: "A mill\n      Secret: he is a ghoul"', 6),
        ("text: |\n      A mill.\n\n        hidden: A key.", 8),
        ("text: |\n      A mill.\n      encounter: broo", 7),
        ("hidden: |\n      A key.\n      GM only: it is cursed.", 7),
        ("secret: |\n      A ghoul.\n      text: A mill.", 7),
        ('text: "A mill. **Secret:** he is a ghoul."', 5),
        ('text: "A mill (GM only: he is a ghoul)."', 5),
        ('text: "A mill. [GM only] He is a ghoul."', 5),
        ("hidden: A mill. ||He is a ghoul.||", 5),
        ("text: A mill. %% He is a ghoul. %%", 5),
    ],
)
def test_what_belongs_under_another_key_stops_the_build(problems, edit, line):
    [problem] = problems(edit)
    assert (problem.line, problem.warning) == (line, False)
    assert "secret" in problem.message or "Line it up" in problem.message


@pytest.mark.parametrize(
    "edit",
    [
        "secret: The key is in room #B under the bed",
        "secret: The key is in room # 4 under the bed",
        "text: Chalked on the door is #free",
        "name: Pit #B",
    ],
)
def test_words_that_yaml_would_cut_at_a_hash_stop_the_build(problems, edit):
    [problem] = problems(edit)
    assert (problem.line, problem.warning) == (5, False) and "is read as a comment" in problem.message


@pytest.mark.parametrize(
    "edit",
    [
        'text: "It is no secret: the mill is haunted."',
        "text: |\n      A secret door.\n      The sign reads: keep out.\n    # secret: Later.\n    secret: Mine.",
        'hidden: "Hidden: a key [rusty]."',
        "secret: |\n      A ghoul.\n      Secret: two ghouls.",
        'secret: "The key is in room #B under the bed" #quoted',
        "secret: |\n      The key is in room #B",
        "text: A mill  # I must check this",
    ],
)
def test_ordinary_words_and_comments_pass(problems, edit):
    assert problems(edit) == []
