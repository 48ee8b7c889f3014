"""What a GM plainly marks as theirs never reaches the players, and a note on a hex is known by its name."""

import pytest
from vaults import GRID

from gazetteer.notes.comments import find_comments
from gazetteer.notes.lines import NoteLine, joined
from gazetteer.notes.secrets import public_lines
from gazetteer.notes.source import read_source


def filtered(text):
    """The words that players get, and the line and text of each message."""
    messages = []

    def report(line, message, warning=False):
        messages.append((line, message, warning))

    lines = [NoteLine(*row) for row in enumerate(text.split("\n"), 1)]
    return joined(public_lines(lines, find_comments(text, 1, True, report), report)).split(), messages


@pytest.mark.parametrize(
    "marked",
    [
        "> [!secret]\n\npoison\n\npoison", "> [!secret]-\n>\n\n> poison", "> [!secret] GM only\n\n- poison",
        "> [!secret] The truth\n\n> poison", "> [!warning]- GM only\n> poison", "> [!note] Secret\n> poison\npoison",
        "> [!note] Secret\n\npoison", "> [!info|gm]\n> poison", "> [!tip] The well (DM's eyes only!)\n> poison",
        "> [!note] Secret: poison", "> [GM only]\n> poison\n>\n> poison", "> **GM note:** poison\n> poison",
        "!!! secret\n    poison\n\n    poison", "!!! secret\npoison", '??? note "For the GM"\n\n    poison',
        ":::secret\npoison\n::: tip\npoison\n:::\n## poison\n:::", "::: gm-only\npoison\n:::", "{{secret\npoison\n}}",
        '<section class="secret">\n<section>poison</section>\n\n# poison\n</section>', "<GM>poison</GM>",
        "<div class='box gm-only'>poison</div>", "<p hidden>poison</p>", '<span style="display: none">poison</span>',
        "<details>\n<summary><b>Spoilers</b></summary>\npoison\n</details>", "[spoiler]poison\n\npoison[/spoiler]",
        "||poison||", "|| poison\npoison ||", ">!poison!<", "<!— poison —>", "<!– poison\n\npoison –>",
        "<!—poison-->", "## Secrets\npoison\n### poison\npoison\n```\n# poison\n```\npoison",
        "## **GM Notes** 🔒\npoison", "## The cellar (GM only)\npoison", "## Odo #secret\npoison",
        "Secrets\n-------\npoison\n### poison\npoison", "**Secrets**\n\n- poison\n\npoison",
        "Secret: poison\npoison", "**Secret.** poison", "secret:: poison", "- Secrets:\n  - poison\n\n    poison",
        "poison #gm-only", "poison (GM only)", "(GM: poison (poison) poison)", "[DM note: poison]",
        "| Name | Secret |\n|---|---|\n| Odo | poison |", "```spoiler\npoison\n```",
        "```ad-note\ntitle: GM only\npoison\n```", "## Not for players\npoison",
    ],
)  # fmt: skip
def test_what_is_marked_as_the_gms_is_withheld_with_a_way_to_publish_it(marked):
    words, messages = filtered(f"Before.\n\n{marked}\n\n## After\nOpen.")
    assert [word for word in words if word != ">"] == ["Before.", "##", "After", "Open."]
    ((line, message, warning),) = messages
    assert line == 3 and warning and "To publish" in message


@pytest.mark.parametrize(
    ("typed", "left"),
    [
        ("a ||poison|| b <span class=secret>poison</span>.", "a b."),
        ("- a\n- Secret: poison\n  - poison\n- b", "- a - b"),
        ("!!! secret\n    poison\n\nb", "b"),
        (":::secret\npoison\n:::\nb", "b"),
        ("a\n:::secret\npoison\n## poison", "a"),
        ("<secret>\npoison\n## poison\n</secret>\nb", "b"),
        ("a ||poison\n\nGM: poison|| poison\n\nb", "a b"),
        ("a <!— poison →\n## poison", "a"),
        ("> [!note] GM only\n> poison\n\nb", "b"),
        ("|a|b|\n|-|-|\n| **Secret** | poison |\n| c ||poison|| | d |", "|a|b| |-|-| | c | d |"),
    ],
)
def test_a_mark_takes_what_it_covers_and_no_more(typed, left):
    assert filtered(typed)[0] == left.split()


@pytest.mark.parametrize(
    "text",
    [
        "## Secret doors\nx", "## The Secret of the Mill\nx", "> [!note] A secret passage\n> x", "It is no secret: x",
        "He keeps a secret.", "> Secrets keep.", "See [[Secrets]]", "[[Secrets]]", "- [[GM]]: x", "## Keeper\nx",
        "## Private rooms\nx", "| a || b || c |\n|-|-|-|-|-|\n| d || e || f |", "a || b", "<div class='map'>x</div>",
        "!!! note\n    x", "The secretary (a secret drinker) #secretive", "[the secret](https://example.org)",
    ],
)  # fmt: skip
def test_ordinary_uses_of_the_word_pass(text):
    assert filtered(text) == (text.split(), [])


def test_a_label_within_a_secret_needs_no_message():
    assert filtered("## Secrets\n> [!secret]\n> GM only\n\n## Inn\nx") == (["##", "Inn", "x"], [])


@pytest.mark.parametrize("kind", ["hidden", "gm", "secert", "private"])
def test_a_callout_that_sounds_secret_is_never_steered_to_a_public_type(kind):
    ((_, message, warning),) = filtered(f"> [!{kind}]- Hidden\n> poison")[1][-1:]
    assert not warning and "Did you mean 'secret'?" in message and "hint" not in message


def named(folder, name, front=""):
    (file := folder / f"{name}.md").write_text(f"---\nplayers: true\n{front}\n---\nx")
    return read_source(file, f"notes/{name}.md", GRID)


@pytest.mark.parametrize(
    "name",
    ["0407", "407", "04.07", "0407 Hyleum", "04.07 Hyleum", "0407. Hyleum", "0407, Hyleum", "0407–Hyleum",
     "0407 3 Towers", "0407 1", "0407b", "Hex 0407", "(0407) Hyleum"],
)  # fmt: skip
def test_a_name_that_starts_with_a_hex_is_a_note_on_it(tmp_path, name):
    note = named(tmp_path, name)
    assert note.hex == "0407" and not note.problems


@pytest.mark.parametrize("name", ["407 Hyleum", "4,7 Hyleum", "04-07", "Hyleum (0407)", "Inn at hex 407", "407 1"])
def test_a_name_that_might_be_a_hex_is_taken_for_one_with_a_way_out(tmp_path, name):
    note = named(tmp_path, name)
    assert note.hex == "0407" and ["hex: none" in problem.message for problem in note.problems] == [True]
    page = named(tmp_path, name, "hex: none")
    assert page.hex is None and not page.problems


@pytest.mark.parametrize("name", ["2024-04-07", "04.07.2024", "Session 101", "Session 4", "100 Names", "01 Arrival"])
def test_other_numbers_make_pages(tmp_path, name):
    note = named(tmp_path, name)
    assert note.hex is None and not note.problems


def test_a_hex_off_the_map_makes_a_page_with_a_warning(tmp_path):
    note = named(tmp_path, "9999")
    assert note.hex is None and "no hex '9999'" in note.problems[0].message
