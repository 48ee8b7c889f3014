"""The GM's own people, factions, rumours and sites stand beside the rolled ones, and reach players only when told."""

import json

import pypdfium2
import pytest
from chronicles import entry_of, exported
from PIL import Image

import gazetteer
from gazetteer.draw.region.places import symbol_names

WORLD = "seed: 7\nsize: 5x5\n"
OWN = """\
people:
  Мать <b>Ash:
    hex: 0202
    role: ferry_woman & cook
    text: She rows for [[the salt ring]]. ASHFACE
    secret: ASHSECRET
    creature: Veteran
factions:
  The Salt Ring:
    seat: 0202
    text: RINGFACE
    secret: RINGSECRET, kept by a [[veteran]]
    steps: [{day: 20, text: RINGSTEP}]
rumours:
  - {text: "RUMOURED of [[Adder Barrow]]", hex: 0404, truth: partly}
hexes:
  0202: {terrain: prairie, name: Greywater, code: DED-BC}
  0404:
    terrain: prairie
    settlement: none
    name: Adder Barrow
    site: dungeon
    image: art/barrow.png
    areas:
      - {name: Porch, text: PORCHSEEN}
      - {name: Throne, number: 7, text: THRONESEEN, hidden: THRONEHIDDEN, secret: THRONESECRET}
"""
MARKS = [
    "ASHFACE",
    "ASHSECRET",
    "RINGFACE",
    "RINGSECRET",
    "RINGSTEP",
    "RUMOURED",
    "PORCHSEEN",
    "THRONESEEN",
    "THRONEHIDDEN",
    "THRONESECRET",
]
ASH = "Мать <b>Ash"


@pytest.fixture(scope="module")
def after(tmp_path_factory):
    """The campaign after these days, with these lines in place of its own things."""
    folder = tmp_path_factory.mktemp("own")
    (folder / "art").mkdir()
    Image.new("RGB", (300, 200), "red").save(folder / "art/barrow.png")

    def opened(days="", own=OWN):
        (folder / "campaign.yaml").write_text(WORLD + own, encoding="utf-8")
        (folder / "chronicle.yaml").write_text(days, encoding="utf-8")
        return gazetteer.open_campaign(folder)

    opened.folder = folder
    return opened


def marks_in(text):
    return [mark for mark in MARKS if mark in text]


def test_the_gm_has_them_all_in_the_export_and_the_wiki(after):
    world = after()
    data, site = json.loads(exported(world)), world.site_files()
    assert marks_in(json.dumps(data)) == MARKS
    ash = next(person for person in data["people"] if person["name"] == ASH)
    assert (ash["hex"], ash["role"], ash["creature"]) == ("0202", "ferry_woman & cook", "veteran")
    barrow = next(place for place in data["hexes"] if place["id"] == "0404")
    assert [(area["number"], area["name"]) for area in barrow["areas"]] == [(1, "Porch"), (7, "Throne")]
    assert symbol_names(world.edition().hexes["0404"]) == ("dungeon",)
    page = site["people/mat-b-ash.html"].decode()
    assert "Мать &lt;b&gt;Ash" in page
    assert 'href="../factions/the-salt-ring.html"' in page
    assert "ferry_woman &amp; cook" in site["people/index.html"].decode()
    assert b"Salt Ring" in site["assets/search-index.js"]
    assert f"images/{world.edition().hexes['0404'].image}".encode() in site["hexes/0404.html"]
    assert not [name for name, file in site.items() if name.endswith(".html") and b"\x02" in file]


@pytest.mark.parametrize(
    ("day", "known"),
    [
        ("searched: [0202, 0404], learned: [0202, 0404]", ""),
        (f"met: [{ASH}]", "ASHFACE"),
        ("met: [salt ring]", "RINGFACE"),
        ("heard: [0404]", "RUMOURED"),
        ("explored: [Adder Barrow/7]", "THRONESEEN"),
        ("searched: [0404/7], explored: [0404/1]", "PORCHSEEN THRONESEEN THRONEHIDDEN"),
        (f"offstage: {{met: [{ASH}]}}, dead: [{ASH}], foiled: [The Salt Ring]", ""),
    ],
)
def test_players_get_what_they_have_met_heard_or_explored_and_no_more(after, day, known):
    world = after(f"today: 30\ndays: {{2: {{{day}}}}}")
    text = exported(world, players=True)
    assert marks_in(text) == known.split()
    assert ("Мать" in text, "Salt Ring" in text) == ("ASHFACE" in known, "RINGFACE" in known)
    assert world.edition(True).images == {}


def test_what_they_have_not_met_changes_no_byte_for_players(after):
    days = "today: 30\ndays: {2: {searched: [0202], learned: [0202]}}"
    hexes = OWN[OWN.index("hexes:") :]
    near = after().region.first_rumours[0]
    with_more = OWN.replace("hex: 0404, truth", f"hex: {near}, truth")
    assert exported(after(days, with_more), True) == exported(after(days, hexes), True)


def test_a_rumour_names_a_place_without_putting_it_on_their_map(after):
    theirs = after("days: {2: {heard: [0404]}}").edition(True)
    assert "RUMOURED of Adder Barrow" in [rumour.text for table in theirs.rumours.values() for rumour in table]
    assert not theirs.hexes["0404"].name


def test_the_picture_is_theirs_only_if_it_is_shown_and_they_have_been_there(after):
    shown = OWN.replace("    areas:", "    show_image: yes\n    areas:")
    assert not after("", shown).edition(True).images
    assert after("days: {2: {explored: [0404]}}", shown).edition(True).images


def test_the_chronicle_acts_on_them(after):
    world = after(f"today: 30\ndays: {{2: {{dead: [{ASH}], cleared: [0404/7], delayed: {{The Salt Ring: 3}}}}}}")
    edition = world.edition()
    assert "died on" in entry_of(world, "0202")[0]
    assert ["Cleared" in room.text[0].text for room in edition.hexes["0404"].rooms] == [False, True]
    assert [(deed.day, deed.status) for deed in edition.factions[-1].deeds] == [(23, "done")]


def test_rooms_take_the_place_of_any_rolled_dungeon_and_nothing_is_stored(after):
    rolled = [place for place in after("", "").edition().hexes.values() if place.dungeon]
    stored = (after.folder / "region.json").read_bytes()
    world = after("", "hexes:\n" + "".join(f"  {place.id}: {{areas: [{{name: Porch}}]}}\n" for place in rolled))
    assert rolled
    assert all(any(place.dungeon.name in message for message in world.messages) for place in rolled)
    assert not any(place["dungeon"] for place in json.loads(exported(world))["hexes"])
    assert world.site_files()
    assert (after.folder / "region.json").read_bytes() == stored


@pytest.mark.parametrize(
    ("own", "line", "message"),
    [
        ("people:\n  Ash:\n    text: |\n      Rows.\n      secret: Spies.", 7, "is indented under 'text'"),
        ("people:\n  Ash  Tree:\n    text: |\n      Rows.\n      secret: Spies.", 7, "is indented under 'text'"),
        ("people:\n  Ash:\n    role: cook %% spy %%", 5, "Players may read 'role'"),
        ("people:\n  Ash:\n    secret: In room #B", 5, "is read as a comment"),
        ("people:\n  Ash:\n    creature: vetran", 5, "Did you mean 'veteran'"),
        ("people:\n  Ash:\n    hex: 0909", 5, "0909"),
        ("people:\n  Ash: {role: a}\n  ASH: {role: b}", 5, "given twice"),
        ("factions:\n  Ring:\n    text: 'Carters. GM only: thieves.'", 5, "Players may read 'text'"),
        ("factions:\n  Ring:\n    steps:\n      - {day: 0, text: a}", 6, "'day'"),
        ("rumours:\n  - text: a\n    truth: maybe", 5, "Unknown truth"),
        ("rumours:\n" + "  - text: a\n" * 501, 3, "500"),
        ("hexes:\n  0202:\n    terrain: prairie\n    areas: [{name: a}, {name: b, number: 1}]", 6, "two rooms"),
        ("hexes:\n  0202:\n    terrain: prairie\n    image: ../barrow.png", 6, "no such image"),
        ("hexes:\n  0202: {terrain: prairie, areas: [{name: a}]}\nplayers: {explored: [0202/2]}", 5, "no room 2"),
    ],
)
def test_a_mistake_is_named_with_its_line(after, own, line, message):
    after("", "")
    (after.folder / "campaign.yaml").write_text(WORLD + own, encoding="utf-8")
    assert [problem.line for problem in gazetteer.check(after.folder) if message in problem.message] == [line]


def test_the_book_has_them_and_gives_the_page_of_a_note_on_one(after, tmp_path):
    (after.folder / "notes").mkdir()
    (note := after.folder / "notes/The Salt Ring.md").write_text("RINGNOTE")
    world = after()
    note.unlink()
    book = pypdfium2.PdfDocument(world.book(tmp_path / "book.pdf"))
    pages = [" ".join(page.get_textpage().get_text_bounded().split()) for page in book]
    assert marks_in(" ".join(pages)) == MARKS
    number = next(number for number, text in enumerate(pages, 1) if "RINGNOTE" in text)
    assert str(number) in next(text for text in pages if "Note on The Salt Ring: page" in text).split()
    assert any(list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])) for page in book)


def test_players_get_no_gp_for_the_gms_own_rooms(tmp_path):
    site = "hexes: {0404: {terrain: prairie, areas: [{name: Porch}]}}\nplayers: {explored: [0404/1]}\n"
    (tmp_path / "campaign.yaml").write_text(WORLD + site)
    export = json.loads(gazetteer.open_campaign(tmp_path).export("json", players=True).read_bytes())
    assert [area["gp"] for place in export["hexes"] for area in place["areas"]] == [None]
