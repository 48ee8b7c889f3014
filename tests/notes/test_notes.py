"""Notes as GMs write them, and what each audience gets of them."""

import io
import os
import re
import unicodedata
from pathlib import Path
from xml.etree import ElementTree

import pytest
import tinyhtml5
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, PngImagePlugin
from vaults import PUBLIC, Campaign, html, lay_out, picture, public

import gazetteer
from gazetteer.errors import GazetteerError
from gazetteer.model.text import REFERENCE
from gazetteer.notes import images, notebook


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: "\n" + text.replace("---\n", "--- \n"),
    ],
)
def test_a_note_reads_the_same_however_it_was_saved(saved):
    text = PUBLIC + "Café\n\n> [!secret]\n> poison\n\nOpen.\n"
    assert Campaign({"a.md": saved(text)}).players["a"].html == "<p>Café</p>\n<p>Open.</p>"


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le"])
def test_another_encoding_is_an_error_that_names_the_file(encoding):
    (error,) = Campaign({"a.md": "Café".encode(encoding)}).errors
    assert error.file.endswith("a.md") and "Save it as UTF-8" in error.message


def test_titles_stay_as_typed_and_hidden_folders_are_not_read():
    files = {"a.md": "---\ntitle: 20240425\nmood: {a: b}\n---\nx", "b.md": "---\ntitle: No\n---\nx", ".trash/c.md": "x"}
    campaign = Campaign(files | {".obsidian/d.md": "x", "deep/er/E.MD": "x"})
    assert list(campaign.gm) == ["20240425", "No", "E"] and not campaign.book.problems


@pytest.mark.parametrize(
    "front",
    ["player: true", "Players: true", "players: maybe", "players: [Ann]", "players:true",
     "players: true\nplayers: true", "players: true\ntitle: a: b", "players: true\n\ttags: x",
     "players: true\ntitle: Inn %% of spies %%"],
)  # fmt: skip
def test_unclear_front_matter_gets_a_message_and_never_publishes(front):
    campaign = Campaign({"a.md": f"---\n{front}\n---\nText"})
    assert campaign.book.problems[0].line in (2, 3)
    assert campaign.errors or not campaign.players


def test_front_matter_that_never_ends_does_not_publish():
    campaign = Campaign({"a.md": "---\nplayers: true\nText"})
    assert not campaign.players and campaign.warnings[0].line == 2


def test_ids_are_distinct_and_owe_nothing_to_other_notes():
    names = ["a/Inn", "b/Inn", "inn!", "Трактир", "Πανδοχείο", "Łódź", "CON"]
    ids = [title.id for title in Campaign({f"{name}.md": "x" for name in names}).book.titles(False)]
    assert len(set(ids)) == len(names) and all(REFERENCE.fullmatch(f"[[{thing}]]") for thing in ids)
    assert Campaign({"b/Inn.md": "x"}).gm["Inn"].id in ids


@pytest.mark.parametrize("step", ["  ", "    ", "\t"])
@pytest.mark.parametrize(("bullet", "tag"), [("-", "ul"), ("1.", "ol")])
def test_lists_nest_and_may_follow_a_paragraph(step, bullet, tag):
    expected = "<p>Take:</p><ul><li>a<ul><li>b<ul><li>c</li></ul></li></ul></li><li>d</li></ul>".replace("ul", tag)
    assert html(f"Take:\n{bullet} a\n{step}{bullet} b\n{step * 2}{bullet} c\n{bullet} d") == expected


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("#npc Odo", "<p>#npc Odo</p>"),
        ("one\ntwo ^block-1", ">one<br>two</p>"),
        ("==a== ~~b~~ **c** _d_ `*e*` \\*f",
         "<mark>a</mark> <del>b</del> <strong>c</strong> <em>d</em> <code>*e*</code> *f"),
        ("> [!Tip]- Mind *it*\n> x",
         '<div class="callout callout-tip"><p class="callout-title">Mind <em>it</em></p><p>x</p>'),
        ("> [!secret]\n> x", '<div class="callout callout-secret"><p class="callout-title">Secret</p><p>x</p>'),
        ("a %% b %% <!-- c -->", 'a <span class="comment">b</span> <span class="comment">c</span>'),
        ("%%\n- b\n%%", '<p class="callout-title">Comment</p><ul><li>b</li></ul>'),
        ("- [x] a", '<li class="task task-done">'),
        ("- a\n  ```\n  %% [[b]] <i>\n  ```", "<pre><code>%% [[b]] &lt;i&gt;</code></pre>"),
        ("a^[aside] b[^n]\n\n[^n]: first\n\n    second", "<p>first</p><p>second</p></li></ol>"),
        ("see https://example.org/a_b_c.", '<a href="https://example.org/a_b_c">https://example.org/a_b_c</a>.'),
        ("[a][b] [sic]\n\n[B]: https://example.org 'T'", '<p><a href="https://example.org">a</a> [sic]</p>'),
        ("[a](javascript:alert(1))", "<p>a</p>"),
        ('<script>x</script> </style> {{ 7*7 }} & "',
         '&lt;script&gt;x&lt;/script&gt; &lt;/style&gt; {{ 7*7 }} &amp; "'),
    ],
)  # fmt: skip
def test_markdown_as_obsidian_users_write_it(typed, shown):
    assert shown in html(typed)


def test_headings_start_at_the_third_level_and_ids_are_never_shared():
    text = "## One\nx[^1]\n#### Two\ny[^1]\n## One\n![[b]]\n\n[^1]: z"
    notes = Campaign({"a.md": text, "b.md": text}).gm
    assert re.findall(r"<h(\d)", notes["a"].html)[:3] == ["3", "4", "3"]
    ids = re.findall(r' id="([^"]+)"', notes["a"].html + notes["b"].html)
    assert len(ids) == len(set(ids)) > 8


@pytest.mark.parametrize(
    ("typed", "thing", "words"),
    [
        ("[[Greywater]]", "0407", "Greywater"),
        ("[[0407]]", "0407", "Greywater"),
        ("[[04.07|there]]", "0407", "there"),
        ("[the town](Greywater)", "0407", "the town"),
        (unicodedata.normalize("NFD", "[[Mäusetal]]"), "0102", "Mäusetal"),
        ("[[Bär Inn]]", "inn", "Bär Inn"),
        ("[[places/bär inn.md|it]]", "inn", "it"),
        ("[[The Bear]]", "inn", "The Bear"),
        ("[it](places/B%C3%A4r%20Inn.md)", "inn", "it"),
    ],
)
def test_links_find_their_target(typed, thing, words):
    inn = unicodedata.normalize("NFD", "places/Bär Inn.md")
    campaign = Campaign({"a.md": typed, inn: "---\naliases: [The Bear]\n---\nx"})
    thing = campaign.gm["Bär Inn"].id if thing == "inn" else thing
    assert campaign.gm["a"].html == f'<p><a href="ref:{thing}">{words}</a></p>'
    assert campaign.gm["a"].markdown == f"[[{thing}|{words}]]\n" and not campaign.book.problems


def test_a_link_in_a_table_keeps_its_cell():
    note = Campaign({"a.md": "Go:\n| a | b |\n|---|--:|\n| [[greywater\\|the town]] | 2 |"}).gm["a"]
    assert '<td><a href="ref:0407">the town</a></td><td align="right">2</td>' in note.html
    assert "| [[0407\\|the town]] | 2 |" in note.markdown


def test_a_link_to_a_heading_lands_on_it():
    notes = Campaign({"a.md": "[[b#the cellar]]", "b.md": "x\n## The *Cellar*\ny"}).gm
    anchor = re.search('#([^"]+)"', notes["a"].html)[1]
    assert f'<h3 id="{anchor}">' in notes["b"].html


def test_an_unknown_link_gets_its_line_and_a_suggestion():
    (warning,) = public("one %% a\n\nb %%\ntwo\n[[Greywatter]]").warnings
    assert warning.line == 8 and "Did you mean 'Greywater'?" in warning.message


def test_embeds_show_a_note_or_a_section_and_never_loop():
    notes = Campaign({"a.md": "![[b#Two]]\n![[a]]", "b.md": "# One\nfirst\n# Two\nsecond\n# Three\nthird"}).gm
    assert re.findall("first|second|third", notes["a"].html) == ["second"]


def test_an_image_is_found_anywhere_and_named_by_its_content():
    files = {"../art/Old Map (2).png": picture(), "copy.png": picture(), "../out/old map (2).png": picture("blue")}
    campaign = Campaign({"a.md": "![[old map (2).png|300]] ![A map](<../art/Old Map (2).png>) ![](copy.png)", **files})
    ((name, data),) = campaign.gm_images.items()
    assert f'<img src="image:{name}" alt="" width="300"> <img src="image:{name}" alt="A map">' in campaign.gm["a"].html
    assert campaign.gm["a"].markdown == f"![[{name}|300]] ![[{name}]] ![[{name}]]\n" and "map" not in name
    assert Image.open(io.BytesIO(data)).getpixel((0, 0)) == (255, 0, 0)


def test_a_photo_is_turned_upright_scaled_and_stripped():
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x0112], exif[0x010E] = 6, "poison"
    text.add_text("Comment", "poison")
    files = {
        "p.jpg": picture(size=(3000, 1500), kind="JPEG", exif=exif, comment="poison"),
        "q.png": picture(pnginfo=text),
    }
    made = public("![[p.jpg]] ![[q.png]]", **files).images.values()
    assert sorted(Image.open(io.BytesIO(data)).size for data in made) == [(8, 4), (1200, 2400)]
    assert not any(b"poison" in data for data in made)


@pytest.mark.parametrize(
    "typed",
    ["![[../../far.png]]", "![](../../far.png)", "![]({far}/far.png)", "![](file://{far}/far.png)", "![[link.png]]",
     "![[../../far]]", "[[../../far.md]]"],
)  # fmt: skip
def test_nothing_is_read_from_outside_the_folder(tmp_path, typed):
    (tmp_path / "far.png").write_bytes(picture())
    (tmp_path / "far.md").write_text("poison")
    (notes := tmp_path / "campaign" / "notes").mkdir(parents=True)
    for name, target in {"link.png": "far.png", "link.md": "far.md", "away": "."}.items():
        (notes / name).symlink_to(tmp_path / target)
    campaign = Campaign({"a.md": typed.format(far=tmp_path)}, notes.parent)
    assert not campaign.gm_images and list(campaign.gm) == ["a"] and "poison" not in campaign.gm["a"].html
    assert sorted(Path(w.file).name for w in campaign.warnings if "outside" in w.message) == ["a.md", "away", "link.md"]


def test_odd_files_are_not_shown(tmp_path):
    svg = "<svg xmlns='http://www.w3.org/2000/svg'><script>1</script></svg>"
    lay_out(tmp_path, {"a.svg": svg, "b.png": svg, "c.png": picture(size=(99, 99))[:60], "d.pdf": "%PDF"})
    os.mkfifo(tmp_path / "notes" / "e.png")
    campaign = Campaign({"a.md": "![[a.svg]]\n![[b.png]]\n![[c.png]]\n![[d.pdf]]\n![[e.png]]"}, tmp_path)
    assert not campaign.gm_images and [warning.line for warning in campaign.warnings] == [1, 2, 3, 4, 5]


def test_an_image_on_the_web_becomes_a_link():
    campaign = Campaign({"a.md": "![map](https://example.org/m.png)"})
    assert campaign.gm["a"].html == '<p><a href="https://example.org/m.png">map</a></p>'
    assert "not fetched" in campaign.warnings[0].message


@pytest.mark.parametrize(
    "text", ["x" * 1_000_001, ">" * 5000, "- " * 5000 + "x", "*a " * 5000, "|a" * 99 + "\n" + "|-" * 99], ids=range(5)
)
def test_past_a_limit_a_note_is_refused(text):
    assert "limit" in public(text).errors[0].message


def test_too_many_notes_or_pixels_are_refused(monkeypatch):
    monkeypatch.setattr(notebook, "MOST_NOTES", 1)
    monkeypatch.setattr(images, "MOST_PIXELS", 100)
    assert "limit" in Campaign({"a.md": "", "b.md": ""}).errors[0].message
    assert "limit" in Campaign({"a.md": "![[p.png]]", "p.png": picture(size=(11, 11))}).errors[0].message


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("a\n\n> [!SECRET]- poison\n> poison\n>\n> poison\n\nb", "a\n\nb"),
        ("a\n>[!secret]+\npoison\n- poison\n\nb", "a\n\nb"),
        ("a\n\n> [!secret]\n> x\n\xa0\npoison\n\n> b", "a\n\n> b"),
        ("- a\n\t> [!secret]\n\t> poison\n\tpoison\n- b", "- a\n- b"),
        ("- a\n\n> [!secret] poison\n\n- b", "- a\n- b"),
        ("1. > [!secret]\n   > poison\n2. a\n3. %% poison %%\n4. b", "1. a\n2. b"),
        ("> [!note]\n> a\n> > [!secret]\n> > poison\n> poison\n>\n> b", "> [!note]\n> a\n>\n> b"),
        ("> > [!secret] poison\n\na", "a"),
        ("> - a\n>   > [!secret]\n>   > poison\n> - b", "> - a\n> - b"),
        ("> [!secret] x[^1]\n\na[^2]\n\n[^1]: poison ![[p.png]]\n\n    poison\n[^2]: b", "a[^x]\n\n[^x]: b"),
        ("a[^1]\n\n> [!secret]\n> [^1]: poison", "a"),
        ("a[^1]\n\n[^1]: %% poison %%", "a"),
        ("a\n\n> [!secret] x[^1]\n[^1]: poison\n\n    poison\n\nb", "a\n\nb"),
        ("a[^1]\n\n[^1]: b\n\n    > [!secret]\n    > poison", "a[^1]\n\n[^1]: b"),
        ("a\n[x]: https://example.org/poison\n  'poison'\n\n> [!secret] [x]", "a"),
        ("[a][x]\n\n> [!secret]\n> [x]: https://example.org/poison", "a"),
        ("a\n\n> [!secret]\n> ![[p.png]]\n> ```\n> poison\n> ```\n## H\nb", "a\n## H\nb"),
        ("a %% poison %% b <!-- poison -->. c%%poison%%d ==%% poison %%==", "a b. cd"),
        ("a\n%% poison %%\nb\n%%\npoison\n\n# poison\n%%\nc", "a\nb\nc"),
        ("| a |\n|---|\n| %% poison %% |\n%% poison %%\n| b |", "| a |\n|---|\n| b |"),
        ("a\n\n%% poison\n\npoison", "a"),
        ("a <!-- poison\n\npoison", "a"),
        ("a\n\n%% poison\n\nb\n\n%% poison %%", "a"),
        ("a\n\n%% poison\n\nb\n\n%% poison", "a"),
        ("a <!-- %% --> b %% poison %% <!-- %% -->", "a"),
        ("a\n\n%% x %%> [!sec%% x %%ret]\n> poison", "a"),
        ("a\n\n%%\n> [!secret] %%\n> poison", "a"),
        ("a\n\n---\n## poison\n> [!secret] x", "a"),
        ("[[a#poison]]\n## poison\n%% x %%", "[[a]]"),
        ("a\n![[poison]]\n![[poison#x]]\nb", "a\nb"),
        ("[[gm/poison|a]] [b](gm/poison.md) [c [d]](gm/poison.md#x)", "a b c [d]"),
        ("[[poison/Odo#poison]] [[0505]] [[0505 Barrow]] [[0505|there]]", "… … … there"),
        ("[[Mäusetal]] [[Black Barrow]]", "… …"),
    ],
)
def test_players_get_the_bytes_that_they_would_without_the_secret(typed, clean):
    files = {"p.png": picture(), "gm/poison.md": "poison ![[p.png]]", "poison/Odo.md": "poison"}
    campaign = public(typed, **files)
    assert not campaign.errors and campaign.players and campaign.published == public(clean).published


@pytest.mark.parametrize("text", ["`%%` a %% poison %% `%%`", "```\n%%\n```\n%% poison %%", "5\\%% %% poison %% 6\\%%"])
def test_a_stray_mark_cannot_turn_a_comment_inside_out(text):
    campaign = public(f"a\n\n{text}")
    assert "poison" not in campaign.published and "Players get nothing" in str(campaign.warnings)


@pytest.mark.parametrize(
    "text",
    ["> [!secert]", "> [!secrets]", "> [! secret]", "> [!secret ]", "> [!gm]", "> [!spoiler]-", "> a\n> [!secret]",
     "[!secret]", "a [!SECRET] b", "- [!secret]", "> [!secret", "> ![secret]", "> [secret]", "> !secret", "> (!secret)",
     "> \\[!secret\\]", "> [[!secret]]", "> [！secret]", "> [!note|secret]", "> [!note] [!secret]", "```ad-secret",
     "> [!secret] a\n```"],
)  # fmt: skip
def test_a_near_miss_is_an_error_and_never_published(text):
    campaign = public(f"a\n\n{text}\n> poison")
    assert campaign.errors[0].line == 6 + text.count("\n") and not campaign.book.titles(True)
    assert not Campaign({"a.md": f"{text}\n> poison"}).errors


def test_what_only_looks_like_a_near_miss_is_published():
    campaign = public("> [[Secret]] doors\n\n> Secrets keep.\n\n- [!] Mind\n\n[![a](p.png)](https://example.org)")
    assert not campaign.errors and "Secrets keep" in campaign.players["a"].html


def test_a_note_with_nothing_left_is_not_listed():
    texts = {"a": "# Plot\n> [!secret] x", "b": "%% x %%\n- %% y %%", "c": "![[gm]]", "d": "![[e]]", "e": "x"}
    campaign = Campaign({f"{name}.md": PUBLIC + text for name, text in texts.items()} | {"gm.md": "x"})
    assert [title.title for title in campaign.book.titles(True) if not title.empty] == ["d", "e"] and len(
        campaign.gm
    ) == 6


def test_an_embedded_note_leaves_its_secrets_behind():
    campaign = public("![[b]]", **{"b.md": PUBLIC + "open\n> [!secret] poison"})
    assert "open" in campaign.players["a"].html and "poison" not in campaign.published
    assert "poison" in campaign.gm["a"].html


def test_a_gms_note_does_not_change_where_a_players_link_leads():
    rivals = {"Greywater.md": "x", "Inn.md": "x", "0407.md": "x"}
    files = {"x/Inn.md": PUBLIC + "x"}
    text = "[[Greywater]] [[Inn]] [[0407]]"
    assert public(text, **files, **rivals).published == public(text, **files).published


def test_notes_reach_a_campaigns_editions(tmp_path):
    (tmp_path / "campaign.yaml").write_text("seed: 1\nsize: 8x8\nplayers: {know: nothing, explored: [0407]}\n")
    lay_out(tmp_path, {"0407.md": PUBLIC + "Near [[0505]].", "0505.md": PUBLIC + "Far.", "Plot.md": "[[0407]]"})
    world = gazetteer.open_campaign(tmp_path)
    (note,) = world.edition(players=True).notes.values()
    assert (note.hex, note.html) == ("0407", "<p>Near ….</p>") and len(world.edition().notes) == 3
    lay_out(tmp_path, {"Bad.md": PUBLIC + "> [!secert]"})
    with pytest.raises(GazetteerError, match=r"Bad\.md:4: .*Did you mean 'secret'"):
        gazetteer.open_campaign(tmp_path)


SCRAPS = st.sampled_from(
    ["\n", "\n", "\n\n", " ", "  ", "\t", "> ", "- ", "1. ", "# ", "*", "**", "_", "==", "~~", "`", "```",
     "[", "]", "[[", "]]", "![[", "](", ")", "|", "|-|", "\\", "^[", "[^1]", "[^1]: ", "[a]: ",
     "%%", "<!--", "-->", "---", "a", "0407", "#", "[!note]", "[!secret]", "[x] ", "p.png",
     "https://example.org/", "<script>", '" onclick="', "javascript:", "&#16;", "../", "^b", "#^b",
     "||", "\xa0", ":::", "GM: ",
     "obsidian://open?file=", "\n```statblock\n", "\n```leaflet\nimage: ", "name: ", "a: "]
)  # fmt: skip
SAFE = """html head body a blockquote br code del div em h3 h4 h5 h6 hr img li mark ol p pre span strong sup
table tbody td th thead tr ul"""


@settings(derandomize=True, deadline=None, max_examples=250, database=None)
@given(st.lists(SCRAPS | SCRAPS | st.text(max_size=3), max_size=30).map("".join), st.sampled_from([PUBLIC, "---\n"]))
def test_no_text_gives_a_traceback_or_markup(text, top):
    campaign = Campaign({"a.md": top + text, "p.png": picture()})
    for note in (*campaign.gm.values(), *campaign.players.values()):
        page = tinyhtml5.parse(note.html, namespace_html_elements=False)
        ElementTree.fromstring(ElementTree.tostring(page))
        for element in page.iter():
            assert element.tag in SAFE.split()
            assert set(element.attrib) <= {
                "class",
                "id",
                "href",
                "src",
                "alt",
                "width",
                "start",
                "align",
                "role",
                "aria-label",
                "data-language",
            }
            assert re.match("ref:|image:|https?:|mailto:|#", element.get("href", element.get("src", "#")))


OPEN = st.sampled_from(
    ["Text *here*.", "- a\n  - b", "1. c", "> said", "> [!tip] T\n> x", "## H\nunder", "x[^1]\n\n[^1]: y",
     "[[Greywater]]", "| a |\n|---|\n| b |", "```\ncode\n```", "![[open.png]]", "***"]
)  # fmt: skip
POISON = st.lists(
    st.sampled_from(
        ["poison", "", "- poison", "> poison", "# poison", "![[p.png]]", "[^s]", "[^1]: poison", "[s]", "`poison`",
         "[[poison]]", "[!note] poison", "| poison |", "^[poison]", "    poison", "[!secert]"]
    ),
    max_size=4,
)  # fmt: skip


@st.composite
def secrets(draw):
    lines = draw(POISON)
    if draw(st.booleans()):
        opener, closer = draw(st.sampled_from([("%%", "%%"), ("<!--", "-->")]))
        return "\n".join([opener, *lines, closer])
    first, rest = draw(
        st.sampled_from([(">", ">"), ("> ", "> "), ("> > ", "> > "), ("  > ", "  > "), ("- > ", "  > ")])
    )
    head = draw(st.sampled_from(["[!secret]", "[!SECRET]- poison", "[!Secret]+"]))
    body = [rest + line for line in ("poison", *lines)]
    return "\n".join([first + head, *body]) + draw(st.sampled_from(["", "\npoison"]))


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(st.lists(st.tuples(st.just(False), OPEN) | st.tuples(st.just(True), secrets()), max_size=7))
def test_secrets_change_nothing_that_players_get(blocks):
    files = {"p.png": picture(), "open.png": picture("blue")}
    told = public(
        "\n\n".join(text for _, text in blocks) + "\n\n[^s]: poison\n\n[s]: https://example.org/poison", **files
    )
    untold = public("\n\n".join(text for secret, text in blocks if not secret), **files)
    assert not told.errors and "poison" not in told.published and told.published == untold.published
