"""The GM's notes in the book, the booklet, the wiki and the vault."""

import io
import re

import pikepdf
import pypdfium2
import pytest
from PIL import Image
from vaults import PUBLIC, lay_out

import gazetteer

SENTENCE = "The ferryman will carry anyone over the river before dusk if they can pay him in salt or in news"
SENTENCE += " from the hills and he never asks a name of those"
JOINTS = (
    "\xa0[warden](https://x.org/a)\xa0or", "&nbsp;[warden](https://x.org/a)&nbsp;or&nbsp;[abbot](https://x.org/b)",
    "&nbsp;==wardenship==", "[^1]",
)  # fmt: skip
SHOP = """| Goods | Description | Price | Level req. | Remarks |
|---|---|--:|---|---|
| Weatherproof cloak | Hand finished by the quartermaster of the garrison | 15079 gp | 1 | Helps navigation in fens |
| Zabra | Tarred | 86 gp | 1 | Wallows |
"""
MONTHS = [f"Longmonth{letter}" for letter in "abcdefghijklmnopqrstuvwx"]


def photo():
    noise = Image.merge("RGB", [Image.effect_noise((1500, 1500), 80) for _ in "RGB"])
    noise.save(data := io.BytesIO(), "PNG", compress_level=0)
    return data.getvalue()


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    folder, words = tmp_path_factory.mktemp("campaign"), SENTENCE.split()
    (folder / "campaign.yaml").write_text("seed: 1\nsize: 2x2\nplayer_folders: [Log]\nplayers: {explored: [0202]}\n")
    ferry = (" ".join(words[:count]) + f"{joint} and waits there." for joint in JOINTS for count in range(17, 29))
    files = {f"Village/Villager {n}.md": f"One line about villager {n}." for n in range(1, 41)}
    files |= {f"Log/Session {n}.md": f"{PUBLIC}Evening {n}. [[Face#^last]]" for n in (1, 2, 10)}
    files |= {
        "Ferry.md": "\n\n".join([*ferry, "[^1]: Or so he says."]),
        "Cultists/Face.md": PUBLIC + "![[face.png|80]]\n\n7. Seventh\n\nThe end. ^last",
        "Shop.md": SHOP,
        "0202.md": PUBLIC + "One.^[First.]",
        "0202 1.md": PUBLIC + "Two.^[Second.]",
        "0101.md": f"|{'|'.join(MONTHS)}|\n{'|-' * len(MONTHS)}|\n{'|wet' * len(MONTHS)}|",
        "face.png": photo(),
    }
    lay_out(folder, files)
    return gazetteer.open_campaign(folder)


@pytest.fixture(scope="module")
def book(world):
    return world.book()


@pytest.fixture(scope="module")
def pages(book):
    return [page.get_textpage() for page in pypdfium2.PdfDocument(book)]


def text_of(pages):
    return "\n".join(page.get_text_range().replace("\r", "").replace("\xa0", " ") for page in pages)


def box_of(pages, words):
    """The page of some words, and their left and right edges in points."""
    number, (start, count) = next((n, at) for n, page in enumerate(pages) if (at := page.search(words).get_next()))
    return number, pages[number].get_charbox(start)[0], pages[number].get_charbox(start + count - 1)[2]


def test_short_notes_run_on_in_two_columns_in_natural_order(pages):
    assert re.findall(r"about villager (\d+)", text_of(pages)) == [str(n) for n in range(1, 41)]
    boxes = [box_of(pages, f"about villager {n}.") for n in range(1, 41)]
    assert len({page for page, _, _ in boxes}) <= 2 and max(b[1] for b in boxes) - min(b[1] for b in boxes) > 200
    assert re.findall(r"Session (\d+)", text_of(pages[-3:])) == ["1", "2", "10"]


def test_folders_are_sections_of_the_contents(book):
    with pikepdf.open(book) as pdf, pdf.open_outline() as outline:
        (chapter,) = (item for item in outline.root if item.title == "Notes")
        sections = {item.title: [note.title for note in item.children] for item in chapter.children}
    assert sections["Log"] == ["Session 1", "Session 2", "Session 10"] and "Village" in sections


def test_a_table_breaks_no_word_and_takes_the_page_if_it_needs_to(pages):
    text = text_of(pages)
    assert all(word.lower() in text.lower() for word in ("Weatherproof", "quartermaster", "15079 gp", *MONTHS))
    assert box_of(pages, "Wallows")[2] - box_of(pages, "Zabra")[1] > 300
    assert all(box_of(pages, month)[2] < 555 for month in MONTHS)
    assert box_of(pages, "stands among the notes")[0] < box_of(pages, MONTHS[0])[0]


def test_no_joint_between_a_word_and_a_link_sets_one_word_to_a_line(pages):
    ferry = re.search(r"The ferryman.*waits\sthere", text_of(pages), re.DOTALL)[0]
    assert ferry.count("ferryman") == 12 * len(JOINTS)
    assert [line for line in ferry.split("\n") if line.rstrip() in SENTENCE.split()] == []


def test_size_and_layout_hold_in_print(book, pages):
    (picture,) = (
        thing for page in pypdfium2.PdfDocument(book) for thing in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    )
    left, _, right, _ = picture.get_bounds()
    assert right - left == pytest.approx(60, abs=1) and picture.get_px_size()[0] == pytest.approx(250, abs=2)
    assert picture.get_filters() == ["DCTDecode"]
    assert box_of(pages, "15079")[2] == pytest.approx(box_of(pages, "Tarred 86")[2], abs=1)  # Prices are ranged right.
    assert "7." in text_of(pages[box_of(pages, "Seventh")[0] :][:1]).split()


def test_the_gm_is_shown_which_notes_players_get(world, pages):
    assert "Session 2 for players" in text_of(pages) and "Shop for players" not in text_of(pages)
    site = world.site_files()
    assert b"Players can read this" in site["notes/face.html"] and b"Players can" not in site["notes/shop.html"]


def test_the_wiki_and_the_vault_have_the_folders_that_their_reader_may_see(world, tmp_path):
    listing = world.site_files()["notes/index.html"].decode()
    assert re.search("<h2>Cultists.*Face.*<h2>Log.*Session 1<.*Session 2<.*Session 10<", listing, re.DOTALL)
    assert not any(b"Cultists" in data for data in world.site_files(players=True).values())
    vault = world.export("obsidian", tmp_path / "vault", players=True)
    notes = {file.relative_to(vault / "Notes").as_posix(): file.read_text() for file in vault.glob("Notes/**/*.md")}
    labels = re.findall(r"^\[\^(.*)\]: ", (vault / "Hexes/0202.md").read_text(), re.MULTILINE)
    assert len(set(labels)) == 2
    assert sorted(notes)[2:] == ["Face.md", "Log/Session 1.md", "Log/Session 10.md", "Log/Session 2.md"]
    block = re.search(r"\[\[Face#(\^[\w-]+)\|Face\]\]", notes["Log/Session 1.md"])[1]
    assert f"The end. {block}" in notes["Face.md"] and "|80]]" in notes["Face.md"]
