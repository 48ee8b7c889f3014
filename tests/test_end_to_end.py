"""Where the parts join: a campaign folder goes in, and the real outputs are read back."""

import dataclasses
import json
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest
from bs4 import BeautifulSoup
from chronicles import year_of_play
from PIL import Image

import gazetteer
from benchmarks.sweep_checks import faults_in_editions
from gazetteer import api
from gazetteer.draw.theme import Theme
from gazetteer.errors import GazetteerError
from gazetteer.files import shipped
from gazetteer.publish.templating import Templates

TINY = "seed: 7\nsize: 1x2\n"
TITLE = '<script>x</script> & "{{ 7*7 }}" </style>'
NAMES = {"0101": "<u>Град</u> *Ωμ* ]] & Żółć", "0102": "CON", "0201": "a/b", "0202": " ".join(["Łódź"] * 24) + "a"}
CREDITS = "templates/site/articles/credits.html"
PUBLIC = "---\nplayers: true\n---\n"


def put(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def words_of(pdf):
    """Without spaces or case, which the setting of a line may change."""
    with pypdfium2.PdfDocument(pdf) as document:
        return squeezed("".join(page.get_textpage().get_text_range() for page in document))


def squeezed(text):
    return "".join(text.split()).casefold()


def page(files, name):
    return BeautifulSoup(files[name], "html.parser")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Awkward names, with a pack, a theme and templates of the campaign's own, and all that those were handed."""
    places = {cell: {"terrain": "candle-waste", "name": name, "settlement": "hamlet"} for cell, name in NAMES.items()}
    places["0101"] |= {"code": "DED-BC", "settlement": "town", "encounter": "moth kings", "scenery": ["wax-tower"]}
    places["0102"] |= {"text": "It costs 2d6*10 or 3*4 gp, **in *wax***, * or * more."}
    settings = {"seed": "7", "size": "2x2", "title": TITLE, "theme": "dusk", "hexes": places}
    settings["formats"] = ["book", "site", "map", "json", "obsidian", "textmapper"]
    settings["players"] = {"explored": list(NAMES)}
    credits = (shipped("templates") / "shared/reference.html").read_text("utf-8")
    folder = put(
        tmp_path_factory.mktemp("campaign"),
        {
            "campaign.yaml": json.dumps(settings),
            "packs/example.yaml": (shipped("templates") / "campaign/packs/example.yaml").read_bytes(),
            "packs/more.yaml": "scenery:\n  wax-tower: {name: Wax tower, short: wax, description: It drips., "
            "rules: Blocks sight., length: [5, 7], look: barrow}",
            "themes/dusk/theme.yaml": 'palette: {accent: "#5b3a8c"}',
            "themes/dusk/site.css": "/* Dusk, é */".encode("utf-16"),
            "themes/dusk/book.css": 'h1::after { content: " by dusk" }',
            "templates/shared/reference.html": re.sub(
                r"({% macro credits\(.*?%})", r"\1<p>Set by Żaneta</p>", credits
            ).encode("utf-16"),
            "notes/Inn.md": PUBLIC
            + "At [[0101]], see [[Inn#Beds]].\n## Beds\nHard.\n\n> [!secret] The host\n> Zyxwort.",
        },
    )
    handed, render = [], Templates.render

    def watched(self, name, /, **values):
        handed.append((values, self.environment.globals))
        return render(self, name, **values)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Templates, "render", watched)
        patch.setattr("gazetteer.publish.book.workers_for", lambda hexes: 1)
        gazetteer.open_campaign(folder).build()
    return folder / "out", handed


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("edition", ["gm", "players"])
def test_awkward_names_stay_text_in_every_output(built, edition):
    out = built[0] / edition
    [pdf] = out.glob("*.pdf")
    printed = words_of(pdf)
    assert [name for name in (TITLE, *NAMES.values()) if squeezed(name) not in printed] == []
    assert ("zyxwort" in printed) == ("secret:thehost" in printed) == (edition == "gm")

    site = files_in(out / "site")
    for cell, name in NAMES.items():
        assert page(site, f"hexes/{cell}.html").h1.get_text() == name
    assert TITLE in page(site, "index.html").title.get_text()
    for name, data in files_in(out).items():
        assert not re.search(r'[<>:"\\|?*]|(^|/)(con|nul)(\.|$)|[. ](/|$)', name, re.IGNORECASE)
        if name.endswith((".html", ".svg", ".css")):
            assert not re.search(rb'<u>|<script>x|" </style>', data), name
        if name.endswith(".svg"):
            ElementTree.fromstring(data)

    drawn = squeezed("".join(ElementTree.parse(out / f"map-{edition}.svg").getroot().itertext()))
    assert squeezed(TITLE) in drawn
    assert squeezed(NAMES["0101"]) in drawn
    exported = json.dumps(json.loads((out / f"export-{edition}.json").read_bytes()))
    assert all(json.dumps(name) in exported for name in (TITLE, *NAMES.values()))
    read_back = gazetteer.roll(seed=1, map=out / f"textmapper-{edition}.txt").region
    assert {cell: place.name for cell, place in read_back.hexes.items()} == NAMES


def test_a_link_in_the_vault_has_no_escapes_which_obsidian_would_show(built):
    note = (built[0] / "gm/vault/Notes/Inn.md").read_text("utf-8")
    assert re.findall(r"\[\[.*?\]\]", note) == ["[[0101|‹u›Град‹/u› *Ωμ* )) & Żółć]]", "[[Inn#Beds|Inn › Beds]]"]


def test_a_star_in_a_sum_is_no_emphasis(built):
    entry = str(page(files_in(built[0] / "gm/site"), "hexes/0102.html"))
    assert "2d6*10 or 3*4 gp, <strong>in <em>wax" in entry
    assert "* or * more." in entry


def test_a_campaigns_own_pack_theme_and_template_reach_the_book_and_the_site(built):
    printed, site = words_of(built[0] / "gm/gazetteer-gm.pdf"), files_in(built[0] / "gm/site")
    for words in ("Candle Waste", "Furred moths", "Wax tower", "Set by Żaneta"):
        assert squeezed(words) in printed
        assert any(words.encode() in data for name, data in site.items() if name.endswith(".html"))
    assert "bydusk" in printed
    assert re.search("#5b3a8c.*Dusk, é", site["assets/site.css"].decode(), re.DOTALL)


def test_a_template_is_handed_nothing_that_leads_to_a_file(built):
    seen, waiting = {}, [built[1]]
    while waiting:
        if id(value := waiting.pop()) in seen or isinstance(value, (str, bytes, int, float, type)):
            continue
        seen[id(value)] = value
        assert not isinstance(value, (Path, Theme))
        if isinstance(value, dict):
            waiting += value.values()
        elif isinstance(value, (list, tuple, set, frozenset)):
            waiting += value
        else:
            names = [f.name for f in dataclasses.fields(value)] if dataclasses.is_dataclass(value) else []
            waiting += (getattr(value, n) for n in (*names, *getattr(value, "__dict__", ())) if n[0] != "_")
    assert len(seen) > 1000


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{{ link.__self__ }}", "unsafe"),
        ("{{ edition.names.clear() }}", "unsafe"),
        ("{% include '../' ~ 'campaign.yaml' %}", "campaign.yaml"),
        ("{{ edition.nmae }}", "nmae"),
        ("{% include 'site/articles/credits.html' %}", "recursion"),
    ],
)
def test_a_template_runs_in_the_sandbox_and_is_blamed_by_line(campaign, line, cause):
    folder = put(campaign(world=TINY), {CREDITS: f"<p>\n{line}"})
    with pytest.raises(GazetteerError, match=f"credits.html:2: Mistake in this template: .*{cause}"):
        gazetteer.open_campaign(folder).site()
    assert not (folder / "out").exists()


def test_check_and_a_build_tell_every_mistake_in_themes_and_templates_alike(campaign):
    faults = {
        CREDITS: ("\n{{ 1 | prosee }}", 2, False, "Did you mean 'prose'?"),
        "templates/site/bar.html": ("\n{% if %}", 2, False, "Expected an expression"),
        "templates/site/scripts/map.js": (b"// caf\xe9", 0, False, "Save it as UTF-8"),
        "templates/book/cover.html": ("\n{% extends 'book/bsae.html' %}", 2, False, "'book/base.html'"),
        "templates/book/credit.html": ("Mine", 0, True, "Did you mean 'book/credits.html'?"),
        "templates/shared/entry.html": ("Mine", 0, True, "lacks: "),
        "templates/vault/note.html": (b"caf\xe9", 0, False, "Save it as UTF-8"),
        "themes/dusk/map.yaml": ("\nripple: [2]", 2, False, "Did you mean 'ripples'?"),
        "themes/dusk/plan.yaml": ("\nwatr: 3", 2, False, "watr"),
        "themes/dusk/battlefield.yaml": ("\nlook: {}", 2, False, "Did you mean 'looks'?"),
        "themes/dusk/site.css": (b"/* caf\xe9 */", 0, False, "Save it as UTF-8"),
        "themes/dusk/theme.yml": ("fonts: {}", 0, True, "Did you mean 'theme.yaml'?"),
        "themes/dawn/theme.yaml": ("\nfonts: {displya: Spectral}", 2, True, "Did you mean 'display'?"),
        "packs/mine.yaml": ("\nterains: {x: 1}", 2, False, "Did you mean 'terrains'?"),
    }
    folder = put(campaign("theme: dusk\n", TINY), {name: fault[0] for name, fault in faults.items()})
    problems = api.check(folder)
    told = {Path(problem.file).relative_to(folder).as_posix(): problem for problem in problems}
    assert len(problems) == len(faults)
    for name, (_, line, warning, cause) in faults.items():
        assert (told[name].line, told[name].warning, cause in told[name].message) == (line, warning, True), name
    with pytest.raises(GazetteerError) as refusal:
        gazetteer.open_campaign(folder).build()
    assert list(refusal.value.problems) == problems


def test_after_each_kind_of_change_a_cached_book_is_a_cold_one(campaign, tmp_path, monkeypatch):
    """The changes of one round fall in different parts of the book, so that none hides a stale part of another's."""
    world = TINY + "players: {know: nothing, explored: [0101]}\nhexes:\n  0101: {terrain: prairie, text: %s}\n"
    folder = put(campaign(world=world % "Grass."), {"notes/Inn.md": PUBLIC + "A mule. ![[mule.png]]"})
    Image.new("RGB", (9, 9), "red").save(folder / "mule.png")
    Image.new("RGB", (9, 9), "blue").save(tmp_path / "blue.png")
    pack = (shipped("templates") / "campaign/packs/example.yaml").read_text("utf-8").partition("\n\n")[0]
    cover = (shipped("templates") / "book/cover.html").read_text("utf-8")
    colours = (shipped("themes") / "parchment/map.yaml").read_text("utf-8")
    rounds = [
        {
            "notes/Inn.md": PUBLIC + "A goat. ![[mule.png]]",
            "packs/mine.yaml": pack.replace("candle-waste", "prairie"),
            "themes/parchment/map.yaml": re.sub("#[0-9a-f]{6}", "#336699", colours),
        },
        {
            "mule.png": (tmp_path / "blue.png").read_bytes(),
            "campaign.yaml": world % "Thistledown.",
            "templates/book/cover.html": cover.replace("{% block body %}", "{% block body %}<p>Printed at home</p>"),
        },
    ]
    monkeypatch.setattr("gazetteer.publish.book.workers_for", lambda hexes: 1)

    def book(cache):
        monkeypatch.setenv("GAZETTEER_CACHE_DIR", str(tmp_path / cache))
        return gazetteer.open_campaign(folder).book(players=True).read_bytes()

    book("warm")
    for number, changes in enumerate(rounds):
        put(folder, changes)
        assert (last := book("warm")) == book(f"cold-{number}")
    assert all(words in words_of(last) for words in ("agoat", "warmwax", "thistledown", "printedathome"))


def test_after_each_change_in_play_a_cached_book_is_a_cold_one(campaign, tmp_path, monkeypatch):
    """A part is cached by its own HTML and drawings, so two changes may share a round if they touch different parts."""
    world = "seed: 7\nsize: 1x2\nwater: 0\ndungeons: 1\nbattlefields: none\nhexes: {0101: {settlement: village}}\n"
    folder = campaign(world=world)
    monkeypatch.setattr("gazetteer.publish.book.workers_for", lambda hexes: 1)

    def book(cache):
        monkeypatch.setenv("GAZETTEER_CACHE_DIR", str(tmp_path / cache))
        return gazetteer.open_campaign(folder).book().read_bytes()

    book("warm")
    campaign("system: cairn\nseason: winter\npeople: {Mother Ash: {hex: 0102, role: ferrywoman}}\n", world)
    put(folder, {"chronicle.yaml": "today: 40\ndays: {9: {ruined: {0101: The party burnt it.}, cleared: [0102]}}"})
    gazetteer.extend(folder, "east", 1, level=5)
    assert (last := book("warm")) == book("cold")
    assert all(words in words_of(last) for words in ("motherash", "thepartyburntit", "0202", "cairn"))


def test_after_a_change_to_the_gm_s_own_things_a_cached_book_is_a_cold_one(campaign, tmp_path, monkeypatch):
    """Each thing is there from the start, and changes in place: an image keeps its name, and a motif its id."""
    manual = (Path(__file__).parents[1] / "docs/pack-motifs.md").read_text("utf-8")
    motif = manual.partition("```yaml")[2].partition("```")[0]
    own = (
        "people: {Ash: {text: COLOUR hat}}\nrumours: [{text: COLOUR well}]\n"
        "factions: {The Ring: {text: COLOUR smocks, steps: [{day: 2, text: COLOUR ferry}]}}\n"
        "hexes: {0101: {image: map.png, areas: [{name: Hall, text: COLOUR floor}]}}\n"
    )
    world = "seed: 7\nsize: 2x2\nwater: 0\ndungeons: 0\nbattlefields: none\nmotifs: [moth-queen]\n"
    monkeypatch.setattr("gazetteer.publish.book.workers_for", lambda hexes: 1)

    def book(cache, colour, picture):
        folder = campaign(own.replace("COLOUR", colour), world)
        pack = motif.replace("eclipse", picture).replace("A queen who", f"A {colour} queen who")
        put(folder, {"packs/moths.yaml": pack, "chronicle.yaml": f"days: {{3: {{news: [{colour} snow]}}}}"})
        Image.new("RGB", (9, 9), colour).save(folder / "map.png")
        (folder / "region.json").unlink(missing_ok=True)  # A pack affects only what is rolled.
        monkeypatch.setenv("GAZETTEER_CACHE_DIR", str(tmp_path / cache))
        return gazetteer.open_campaign(folder, replace_world=True).book().read_bytes()

    book("warm", "red", "eclipse")
    assert (last := book("warm", "teal", "comet")) == book("cold", "teal", "comet")
    things = "hat", "well", "smocks", "ferry", "floor", "queen", "snow"
    assert [thing for thing in things if f"teal{thing}" not in words_of(last)] == []


@pytest.mark.parametrize("name", ["strange", "temperate", "cards", "imported", "pack", "late-pack", "first"])
def test_a_campaign_of_release_1_takes_all_that_is_new(name, tmp_path):
    folder = shutil.copytree(Path(__file__).parent / "store/format-1" / name, tmp_path / name)
    hexes = gazetteer.open_campaign(folder).region.hexes
    land = [place for place in hexes.values() if place.terrain != "water"]
    gazetteer.reroll(folder, land[0].id, "dungeon")
    towns = [h.id for h in land if h.settlement and h.settlement.living and not h.settlement.small][:1]
    for town in towns:
        gazetteer.reroll(folder, town, "services")
    if name != "cards":
        gazetteer.extend(folder, "south", 2)
    start = gazetteer.open_campaign(folder).edition()
    assert start.hexes[land[0].id].dungeon
    assert all(start.hexes[town].market for town in towns)
    assert len(start.hexes) > len(hexes) or name == "cards"

    put(folder, {"chronicle.yaml": json.dumps({"today": 365, "days": year_of_play(start, name, events=30)})})
    world = gazetteer.open_campaign(folder)
    assert list(faults_in_editions(world)) == []
    assert sum(event.day is not None for event in world.edition().timeline) > 10
    if name == "first":
        assert squeezed(start.hexes[land[0].id].dungeon.name) in words_of(world.book())


def test_a_table_of_nine_rumours_in_the_wiki_is_rolled_on_a_d10(campaign):
    world = "seed: 7\nsize: 2x2\nwater: 0\ndungeons: 0\n"
    [rolled] = gazetteer.open_campaign(campaign(world=world)).edition().rumours.values()
    more = json.dumps([{"text": f"Tale {number}.", "hex": "0101"} for number in range(9 - len(rolled))])
    site = gazetteer.open_campaign(campaign(f"rumours: {more}\n", world)).site_files()
    tables = [table for name in site if name.endswith(".html") for table in page(site, name).select("table.rumours")]
    assert {(table.parent["data-dice"], table.th.text) for table in tables} == {("1d10", "d10")}
    assert [cell.text for cell in tables[0].select("tr")[-1].select("td")] == ["10", "Roll again."]
