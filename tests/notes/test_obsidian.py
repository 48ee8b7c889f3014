"""What Obsidian and its plug-ins add to Markdown, and what its users keep in a vault."""

import re

import pytest
from vaults import PUBLIC, Campaign, html, picture, public

INN = """# Inn
Top.
## Upstairs
### Beds
Feather. ^soft
## Cellar
### Beds
Straw.

- Ale
- Cider ^fruit
  - Perry

> [!quote] Over the door
> No credit.

^door

| Room | Price |
|---|---|
| Attic | Penny |
^rates
## C
Plain.
## C++
Plus.
## At [[Greywater|the town]] ^there
Away.
"""
WORDS = "Top|Feather|Straw|Ale|Cider|Perry|credit|Attic|Plain|Plus|Away"


@pytest.mark.parametrize(
    ("within", "shown"),
    [
        ("Beds", "Feather"), ("Cellar#Beds", "Straw Ale Cider Perry credit Attic"), ("Inn#upstairs#beds", "Feather"),
        ("^soft", "Feather"), ("^fruit", "Cider Perry"), ("^DOOR", "credit"), ("^rates", "Attic"), ("C++", "Plus"),
        ("At the town", "Away"), ("At Greywater the town", "Away"),
    ],
)  # fmt: skip
def test_every_way_of_pointing_inside_a_note_leads_to_the_right_text(within, shown):
    markdown = f"![](Inn.md#{within.replace(' ', '%20')})"
    files = {"a.md": f"![[Inn#{within}]]", "b.md": markdown, "c.md": f"[[Inn#{within}]]", "Inn.md": INN}
    campaign = Campaign({name: PUBLIC + text for name, text in files.items()})
    notes = campaign.players
    assert re.findall(WORDS, notes["a"].html) == re.findall(WORDS, notes["b"].html) == shown.split()
    anchor = re.search('#([^"]+)"', notes["c"].html)[1]
    assert re.search(WORDS, notes["Inn"].html.partition(f'id="{anchor}"')[2])[0] == shown.split()[0]
    assert not campaign.warnings and not any("^" in note.html for note in notes.values())


def test_a_link_in_the_exported_markdown_keeps_its_place():
    notes = Campaign({"a.md": "[[Inn#Cellar#Beds]] [[Inn#^door|sign]]", "Inn.md": INN}).gm
    inn, block = notes["Inn"].id, re.search(r"#(\^[\w-]+)", notes["a"].markdown)[1]
    assert notes["a"].markdown == f"[[{inn}#Cellar#Beds|Inn \\> Cellar \\> Beds]] [[{inn}#{block}|sign]]\n"
    assert f"> No credit.\n\n{block}\n" in notes["Inn"].markdown


@pytest.mark.parametrize("within", ["Upstairs#Cellar", "^nothing"])
def test_a_place_that_is_not_there_embeds_nothing_and_says_so(within):
    campaign = Campaign({"a.md": f"x\n\n![[Inn#{within}]]", "Inn.md": INN})
    (warning,) = campaign.warnings
    assert warning.line == 3 and within in warning.message and not re.search(WORDS, campaign.gm["a"].html)


def test_the_id_of_a_secret_does_not_pass_to_the_block_above():
    campaign = public("![[b#^x]]", **{"b.md": PUBLIC + "Open.\n\n> [!secret]\n> poison\n\n^x"})
    assert "poison" in campaign.gm["a"].html and "Open" not in campaign.players["a"].html
    assert "Players do not get the block" in campaign.warnings[0].message


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("a\xa0[b](https://x.org)\xa0c 5\xa0gp", '<p>a <a href="https://x.org">b</a> c 5\xa0gp</p>'),
        ("one\xa0two\xa0three\u200b\n\xa0\n-\xa0**four\xa0**five",
         "<p>one two three</p><ul><li><strong>four</strong> five</li></ul>"),
        ("a[[1]](https://x.org/#c)", '<p>a<a href="https://x.org/#c">[1]</a></p>'),
        ("(https://x.org/Troll_(folk))",
         '<p>(<a href="https://x.org/Troll_%28folk%29">https://x.org/Troll_(folk)</a>)</p>'),
        ("a &amp; b 1\\. [c](www.x.org)", '<p>a &amp; b 1. <a href="https://www.x.org">c</a></p>'),
        ("> [!note] ### By order\nx",
         '<div class="callout callout-note"><p class="callout-title">By order</p><p>x</p></div>'),
        (" |\n--|--|\na | b | c", "<table><tbody><tr><td>a</td><td>b</td><td>c</td></tr></tbody></table>"),
        ("|a|\n|-|\n|[[0407|b]] `c|d`|",
         '<table><thead><tr><th>a</th></tr></thead>'
         '<tbody><tr><td><a href="ref:0407">b</a> <code>c|d</code></td></tr></tbody></table>'),
        ("1. a\n  2. b\n    - c", '<ol><li>a<ol start="2"><li>b<ul><li>c</li></ul></li></ol></li></ol>'),
        ("- a\n  -\n- b", "<ul><li>a<ul><li></li></ul></li><li>b</li></ul>"),
        ("---\nA verse.\n\n---\nSung.", "<hr><p>A verse.</p><hr><p>Sung.</p>"),
        ("==**a** [[0407|b==c]]==", '<p><mark><strong>a</strong> <a href="ref:0407">b==c</a></mark></p>'),
    ],
)  # fmt: skip
def test_pasted_and_loosely_typed_text_reads_right(typed, shown):
    campaign = Campaign({"a.md": typed})
    assert campaign.gm["a"].html.replace("\n", "") == shown and not campaign.warnings


@pytest.mark.parametrize(
    "typed",
    ["[it](obsidian://open?vault=V&file=People%2FOdo%20Vane)", "[it](obsidian://vault/V/People/Odo%20Vane.md)",
     "[it](People/Odo Vane.md)", "[it][o]\n\n[o]: People/Odo Vane.md"],
)  # fmt: skip
def test_other_forms_of_link_find_their_note_and_never_name_it_to_players(typed):
    campaign = public(typed, **{"People/Odo Vane.md": "x"})
    assert campaign.gm["a"].html == f'<p><a href="ref:{campaign.gm["Odo Vane"].id}">it</a></p>'
    assert campaign.players["a"].html == "<p>it</p>" and not campaign.warnings


@pytest.mark.parametrize("typed", ["obsidian://open?file=poison", "[a [[0407]] b](poison.md)", "[a[^1]](poison.md)"])
def test_an_address_is_never_printed_for_players(typed):
    assert "poison" not in public(f"x {typed}", **{"poison.md": "x"}).published


def test_a_link_into_obsidian_is_no_missing_file():
    campaign = Campaign({"a.md": "[b](obsidian://open?vault=V&file=Far) [c](obsidian://search?query=d)"})
    assert campaign.gm["a"].html == "<p>b c</p>" and len(campaign.warnings) == 2
    assert not re.search("Copy it in|Nothing is called", str(campaign.warnings))


def test_tasks_are_boxes():
    boxes = re.findall(
        r'<span class="task-box"[^>]*label="([^"]*)">([^<]*)</span>(\w)', html("- [ ] a\n- [x] b\n1. [/] c")
    )
    assert boxes == [("To do", "", "a"), ("Done", "×", "b"), ("Done", "/", "c")]


@pytest.mark.parametrize(
    "top",
    ["# Old Bridge", "# [[Old Bridge]]", "## **the old bridge** 🌉", "Old Bridge\n===", "**Old Bridge**",
     "# `=this.file.name`", "#place\n![[p.png]]\n# Old Bridge", "> [!infobox]\n> # Old Bridge\n> y\n\n# Old Bridge"],
)  # fmt: skip
def test_a_title_is_not_printed_twice(top):
    note = Campaign({"Old Bridge.md": f"{top}\n\nArches.", "p.png": picture()}).gm["Old Bridge"]
    assert "bridge" not in (note.html + note.markdown).lower() and "Arches." in note.html


@pytest.mark.parametrize(
    ("typed", "line", "says"),
    [
        ("a\n\n[^1]: lost", 3, "left out"),
        ("a\n[Odo]: Hello", 2, "left out"),
        ("a `b\nc` d\n[[Nowhere]]", 3, "Nothing is called"),
        ("|a|\n|-|\n|b|\n|![[lost.png]]|", 4, "no image"),
        ("---\na: b\ntype:npc\nc:\n---\nx", 3, "space after the colon: 'type: npc'"),
        ("---\na: [b\n---\nx", 3, "left out"),
        ("a\n\n```leaflet\nid: b\n```", 3, "left out"),
        ("```statblock\nname: a\nhp: b: c\n```", 3, "shown as code"),
    ],
)
def test_what_is_dropped_gets_a_message_at_its_line(typed, line, says):
    (warning,) = Campaign({"a.md": typed}).warnings
    assert warning.line == line and says in warning.message


def test_a_vaults_own_callout_gets_one_message_until_it_is_listed():
    files = {f"{n}.md": PUBLIC + "> [!InfoBox|wide]\n> x\n\n> [!infobox]\n> y" for n in "abc"}
    (error,) = Campaign(files).errors
    assert "callouts: [infobox]" in error.message and "6 times" in error.message
    allowed = Campaign(files, callouts=("Infobox",))
    assert not allowed.errors and allowed.players["a"].html.count("callout-infobox") == 2


@pytest.mark.parametrize("kind", ["secret", "hidden", "gm-only", "secrets"])
def test_a_secret_type_cannot_be_listed(kind):
    campaign = Campaign({"a.md": PUBLIC + f"x\n\n> [!{kind}]\n> poison"}, callouts=(kind,))
    assert "sounds secret" in str(campaign.errors) and "poison" not in campaign.published


def test_a_stat_block_is_set_as_one():
    typed = """```statblock
layout: Basic 5e Layout
name: Bog hound
size: Medium
type: beast
ac: 13
stats: [15, 13, 14, 2, 11, 6]
saves:
  - dexterity: 3
lair: [[poison]]
actions:
  - name: Bite
    desc: "*Hit:* 1d6 at [[Greywater]]."
```"""
    campaign = public(typed, **{"poison.md": "x"})
    shown = campaign.players["a"].html
    assert " ".join(re.sub("<[^>]*>", " ", shown).split()) == (
        "Bog hound Medium, beast AC 13 STR DEX CON INT WIS CHA 15 (+2) 13 (+1) 14 (+2) 2 (−4) 11 (+0) 6 (−2) "
        "Saves Dexterity 3 Lair … Actions Bite. Hit: 1d6 at Greywater ."
    )
    assert "callout-statblock" in shown and 'href="ref:0407"' in shown and campaign.warnings[0].line == 13


@pytest.mark.parametrize("image", ["[[den.png]]", "den.png", '\n  - "[[den.png|Den]]"'])
def test_a_leaflet_block_shows_its_picture_and_no_markers(image):
    campaign = public(
        f"```leaflet\nid: a\nimage: {image}\nmarker: default, 1, 2, poison\n```", **{"den.png": picture()}
    )
    assert re.fullmatch("<p><img [^>]*></p>", campaign.players["a"].html) and len(campaign.images) == 1


def test_queries_are_left_out_with_one_message_for_each_kind():
    campaign = Campaign({f"{n}.md": "a `= this.age` `=5`\n```dataview\nLIST\n```" for n in "ab"})
    assert campaign.gm["a"].html == "<p>a <code>=5</code></p>" and [w.line for w in campaign.warnings] == [1, 2]


def test_templates_and_skipped_folders_are_left_out():
    files = {
        f"{name}.md": "x" for name in ("Forms/a", "Meta/Tp/b", "_Templates/c", "Old/Far/d", "Older/e", "Templars/f")
    }
    files |= {".obsidian/templates.json": '{"folder": "Forms"}', "g.excalidraw.md": "{}"}
    files["../.obsidian/plugins/templater-obsidian/data.json"] = '{"templates_folder": "notes/Meta/Tp"}'
    campaign = Campaign(files, skip_folders=("old/", "Odler"))
    assert list(campaign.gm) == ["e", "f"]
    messages = [warning.message for warning in campaign.warnings]
    assert len(messages) == 3 and "Did you mean 'Older'?" in messages[0] and "skip_folders" in messages[1]


def test_folders_are_sections_in_natural_order_and_players_see_only_those_listed():
    names = [
        "Log/Session 10",
        "Log/Session 2",
        "People/Cultists/Baker",
        "People/Carter",
        "People/Abbot",
        "Cult/Zed",
        "Ale",
    ]
    campaign = Campaign({f"{name}.md": PUBLIC + "x" for name in names} | {"Plot.md": "x"}, player_folders=("People",))
    assert ["/".join((*note.folder, note.name)) for note in campaign.gm.values()] == [
        "Ale", "Plot", "Cult/Zed", "Log/Session 2", "Log/Session 10", "People/Abbot", "People/Carter",
        "People/Cultists/Baker",
    ]  # fmt: skip
    assert ["/".join((*note.folder, note.name)) for note in campaign.players.values()] == [
        "Ale", "Session 2", "Session 10", "Zed", "People/Abbot", "People/Baker", "People/Carter",
    ]  # fmt: skip
    assert [note.name for note in campaign.gm.values() if not note.for_players] == ["Plot"]


@pytest.mark.parametrize(
    "text",
    ["\\# a \\* b\\_ c_d #tag 1 < 2 &amp;amp; a\\\\", "1\\. a\n\\- b\n\\> c", "- [x] a\n  1. b\n\n     c\n- > d",
     "| a \\| b |\n|--:|\n| `c` |", "> [!tip] *a*\n> b[^1]\n\n[^1]: c\n\n    d", "``a`b`` \\=\\=c\\=\\= 5\\%\\% \\^d"],
)  # fmt: skip
def test_the_exported_markdown_reads_as_the_note_did(text):
    note = Campaign({"a.md": text}).gm["a"]
    assert Campaign({"a.md": note.markdown}).gm["a"].html == note.html


@pytest.mark.parametrize(("name", "titled"), [("Bog hound", False), ("Its pup", True)])
def test_a_stat_block_does_not_repeat_its_notes_title(name, titled):
    shown = Campaign({"Bog Hound.md": f"```statblock\nname: {name}\nac: 13\n```"}).gm["Bog Hound"].html
    assert ("callout-title" in shown, "13" in shown) == (titled, True)
