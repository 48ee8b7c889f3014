"""The wiki's files: its pages, links, backlinks and data."""

import json
import posixpath
import re
import subprocess
import sys
from dataclasses import replace
from functools import cache
from html.parser import HTMLParser
from urllib.parse import unquote

import pytest
from PIL import Image

import gazetteer
from gazetteer.draw.theme import load_theme
from gazetteer.model.edition import KeyedHex
from gazetteer.model.grid import Grid
from gazetteer.model.land import River, Road
from gazetteer.publish.links import page_of, with_addresses
from gazetteer.publish.output_options import OutputOptions
from gazetteer.publish.site import make_site
from gazetteer.publish.site.travel import Way, steps_of

VERSION = re.compile(rb"\?v=\w+")


class Parsed(HTMLParser):
    def __init__(self, data):
        super().__init__()
        self.ids, self.addresses, self.tags = [], [], set()
        self.feed(data.decode())

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.ids += [value for key, value in attrs if key == "id"]
        self.addresses += [(tag, value) for key, value in attrs if key in ("href", "src")]


def build(edition, **look):
    return make_site(edition, OutputOptions(load_theme(), **look), lambda *_: None)


@cache
def rolled(players=False, size="7x7", landscape="strange"):
    edition = gazetteer.roll(seed="7", landscape=landscape, **({"size": size} if size else {})).edition(players=players)
    return edition, build(edition)


def data(script):
    return json.loads(script.partition(b"=")[2].rstrip(b";\n"))


def backlinks(page):
    return re.findall(r'href="\.\./([^"]*)"', page.decode().partition('class="backlinks"')[2].partition("</ul>")[0])


def assert_links_resolve(files):
    pages = {path: Parsed(html) for path, html in files.items() if path.endswith(".html")}
    reached = set()
    for path, page in pages.items():
        assert len(page.ids) == len(set(page.ids)), path
        for tag, address in page.addresses:
            if (tag == "a" and address.startswith("https://")) or address == "data:,":
                continue
            file, _, anchor = address.partition("#")
            file = file.partition("?")[0]
            target = posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(file))) if file else path
            assert target in files, (path, address)
            assert not anchor or re.sub("^(hex|from)=", "at-", anchor) in pages[target].ids, (path, address)
            reached.update({target} - {path})
    assert reached >= pages.keys() - {"404.html"}
    for font in re.findall(r'url\("([^"]*)"\)', files["assets/site.css"].decode()):
        assert f"assets/{font}" in files


@pytest.mark.parametrize("players", [False, True])
@pytest.mark.parametrize(("size", "landscape"), [("7x7", "strange"), ("1x1", "temperate"), (None, "cards")])
def test_every_name_has_a_page_and_every_link_resolves(players, size, landscape):
    edition, files = rolled(players, size, landscape)
    assert {page_of(named) for named in edition.names.values()} <= files.keys()
    assert {path[6:-5] for path in files if re.match(r"hexes/\d", path)} == {
        cell for cell, place in edition.hexes.items() if place.terrain
    }
    assert_links_resolve(files)


def test_a_hex_links_to_its_neighbours_and_has_its_drawings():
    edition, files = rolled()
    for cell, place in edition.hexes.items():
        page = Parsed(files[f"hexes/{cell}.html"])
        assert {("a", f"../hexes/{other}.html") for other in edition.grid.neighbours[cell]} <= set(page.addresses)
        assert ("plan" in page.ids, "battlefield" in page.ids) == (bool(place.plan), bool(place.battlefield))


def test_in_the_wild_nothing_comes_between_a_landmark_and_its_own_hidden_and_secret():
    edition, files = rolled()
    wild = [place for place in edition.hexes.values() if place.land and not place.settlement]
    led_to = [place for place in wild if {p.topic for p in place.entry} >= {"place", "link"}]
    assert len(led_to) > 3
    for place in led_to:
        entry = files[f"hexes/{place.id}.html"].decode().partition('<div class="entry">')[2]
        kinds = re.findall(r'<p class="(landmark|hidden|secret|lead)"', entry)
        assert kinds[:3] == ["landmark", "hidden", "secret"] and kinds[-1] == "lead"


def test_a_page_lists_the_entries_that_mention_it():
    edition, files = rolled()
    mentions = [(cell, p.there) for cell, place in edition.hexes.items() for p in place.entry if p.there]
    told = [(a, b) for a, b in mentions if any(f"[[{b}" in p.text for p in edition.hexes[a].entry) and a != b]
    assert told
    for here, there in told:
        assert f"hexes/{here}.html" in backlinks(files[f"hexes/{there}.html"])


def test_only_the_gm_is_warned_and_players_have_no_empty_sections():
    for players in (False, True):
        files = rolled(players)[1]
        for path in (path for path in files if path.endswith(".html")):
            assert (b"noindex" in files[path], b"holds secrets" in files[path]) == (not players, not players)
        for section in ("factions", "threads", "creatures", "encounters", "scenery", "timeline"):
            assert (f"{section}/index.html" in files) != players


def test_a_large_region_is_cut_into_tiles_and_a_hex_loads_those_round_it():
    files = rolled(True, "1x45")[1]
    assert sum(bool(re.fullmatch(r"map/tile-\d.svg", path)) for path in files) == 3
    loaded = [html.count(b"map/tile") for path, html in files.items() if re.match(r"hexes/\d", path)]
    assert set(loaded) <= {1, 2} and loaded.count(1) > loaded.count(2)


def test_notes_join_pages_search_and_backlinks_and_names_stay_text(campaign):
    name = '<blink>&"{{ 7*7 }}</script></head>'
    folder = campaign(f"title: '{name}'\nhexes:\n  0202: {{terrain: marsh, name: '{name}'}}\n", "seed: 7\nsize: 4x4\n")
    (folder / "notes").mkdir()
    Image.new("RGB", (4, 4)).save(folder / "notes/a seal.png")
    (folder / "notes/0202.md").write_text("A quokka. See [[Debts#Owed]].")
    (folder / "notes/Debts.md").write_text("## Owed\nA wombat at [[0202]].[^1] ![[a seal.png]]\n\n[^1]: Twice.")
    files = build(gazetteer.open_campaign(folder).edition())
    assert_links_resolve(files)
    rows = data(files["assets/search-index.js"])
    assert [row[0] for row in rows if "quokka" in row[-1]] == ["hexes/0202.html"]
    assert [row[0] for row in rows if "wombat" in row[-1]] == ["notes/debts.html"]
    assert "notes/debts.html" in backlinks(files["hexes/0202.html"])
    assert "hexes/0202.html" in backlinks(files["notes/debts.html"])
    assert name in [row[1] for row in rows]
    assert not [path for path, html in files.items() if b"<blink" in html and path.endswith((".html", ".svg"))]
    assert not [row for row in data(files["map/hexes.js"]) if "<blink" in row[-1]]


def test_words_that_look_like_an_address_are_left_alone():
    html = '<p>Type href="ref:0101" or <a href="ref:0101#top">this</a>.</p>'
    assert with_addresses(html, "{}.html".format, str) == html.replace("ref:0101#", "0101.html#")


def test_a_campaign_can_replace_one_template(tmp_path):
    (tmp_path / "site/articles").mkdir(parents=True)
    (tmp_path / "site/articles/credits.html").write_text("<p>For Ada</p>")
    edition, ours = rolled()
    files = build(edition, templates=tmp_path)
    assert b"For Ada" in files["credits/index.html"]
    changed = {path for path in files if VERSION.sub(b"", files[path]) != VERSION.sub(b"", ours[path])}
    assert changed == {"credits/index.html", "assets/search-index.js"}


def test_steps_follow_roads_rivers_and_ground():
    edition = rolled()[0]
    rules = edition.reference
    open_ground, ground = next((key, t) for key, t in rules.terrains.items() if t.horses)
    terrains = {"0101": open_ground, "0102": open_ground, "0103": None, "0104": None, "0105": "water", "0106": "water"}
    steps = steps_of(
        replace(
            edition,
            grid=Grid(1, 7),
            hexes={cell: KeyedHex(cell, terrain) for cell, terrain in {**terrains, "0107": None}.items()},
            roads=(Road("track", ("0102", "0103")), Road("highway", ("0105", "0106"))),
            rivers=(River("river:1", "Run", ("0103", "0104"), mouth=180),),
        )
    )
    travel = rules.travel
    land, afloat = Way("land", ground.hours, ground.hours / 2), (travel.boat, travel.boat, True)
    assert steps["0101"] == {"0102": [land]}
    assert steps["0103"] == {
        "0102": [Way("road", travel.road, travel.horse), land],
        "0104": [Way("downstream", *afloat)],
    }
    assert steps["0104"] == {
        "0103": [Way("upstream", travel.upstream, travel.upstream, True)],
        "0105": [Way("boat", *afloat)],
    }
    assert steps["0106"] == {"0105": [Way("ferry", travel.boat, travel.boat)]}


def test_a_landing_at_a_rivers_mouth_may_go_overland_and_on_horseback():
    edition = rolled()[0]
    key, ground = next((key, t) for key, t in edition.reference.terrains.items() if t.horses)
    hexes = {"0101": KeyedHex("0101", key), "0102": KeyedHex("0102", "water")}
    river = River("river:1", "Run", ("0101",), mouth=180)
    ways = steps_of(replace(edition, grid=Grid(1, 2), hexes=hexes, roads=(), rivers=(river,)))["0102"]["0101"]
    assert [way.by for way in ways] == ["upstream", "land"]
    assert ways[1] == Way("land", ground.hours, ground.hours / 2, needs_boat=True)


def roads_line(page):
    return page.decode().partition("<dt>Roads</dt>")[2].partition("</dd>")[0]


def test_a_hex_says_where_its_roads_lead_and_players_see_only_that_they_leave(campaign):
    whole = gazetteer.open_campaign(campaign()).edition()
    road = max(whole.roads, key=lambda road: len(road.hexes))
    cell = next(cell for cell in road.hexes[1:-1] if whole.hexes[cell].land and not whole.hexes[cell].settlement)
    ahead = road.hexes[road.hexes.index(cell) :]
    stop = next((other for other in ahead if whole.hexes[other].settlement), ahead[-1])
    assert f"hexes/{stop}.html" in roads_line(build(whole)[f"hexes/{cell}.html"])

    def theirs(reveal):
        folder = campaign(f"players: {{know: nothing, {reveal}: [{cell}]}}")
        return build(gazetteer.open_campaign(folder).edition(players=True))

    explored, seen = theirs("explored"), theirs("seen")
    line = roads_line(explored[f"hexes/{cell}.html"])
    assert (line.count("not yet followed") >= 2, "href" in line) == (True, False)
    assert ("map/tile-1-roads.svg" in explored, "map/tile-1-roads.svg" in seen) == (True, False)
    assert roads_line(seen[f"hexes/{cell}.html"]) == ""


def test_a_river_seen_in_two_stretches_is_one_page(campaign):
    world = "seed: wren\nsize: 14x6\n"
    river = max(gazetteer.open_campaign(campaign("", world)).region.rivers, key=lambda river: len(river.hexes))
    seen = river.hexes[0], river.hexes[2]
    folder = campaign(f"players: {{know: nothing, seen: [{', '.join(seen)}]}}", world)
    files = build(gazetteer.open_campaign(folder).edition(players=True))
    assert_links_resolve(files)
    (path,) = (row[0] for row in data(files["assets/search-index.js"]) if row[1] == river.name)
    assert re.fullmatch(r"rivers/[a-z-]+\.html", path)
    assert {("a", f"../hexes/{cell}.html") for cell in seen} <= set(Parsed(files[path]).addresses)


def test_the_address_of_a_shared_file_changes_with_its_contents():
    def addresses(files):
        text = files["index.html"] + files["hexes/0404.html"].replace(b'"../', b'"') + files["assets/site.js"]
        return dict(re.findall(r'"((?:assets|map)/[\w.-]+)([^"]*)"', text.decode()))

    before, after = rolled()[1], rolled(size="5x5")[1]
    old, new = addresses(before), addresses(after)
    assert {"assets/search-index.js", "map/hexes.js", "map/tile-1.svg", "assets/site.css"} <= old.keys() & new.keys()
    for path in old.keys() & new.keys():
        assert (old[path] == new[path]) == (before[path] == after[path]), path


def test_the_gm_has_encounters_on_water_and_the_ruin_of_each_tale(campaign):
    hexes = "hexes: {0101: {terrain: water}, 0303: {terrain: marsh, code: (C)GE-D, ruin_age: ancient}}"
    world = gazetteer.open_campaign(campaign(hexes, "seed: 7\nsize: 3x3\n"))
    edition = world.edition()
    files, theirs = build(edition), build(world.edition(players=True))
    water = f"hexes/{edition.waters[0].hexes[0]}.html"
    assert (b'data-dice="1d6"' in files[water], b"data-dice" in theirs[water]) == (True, False)
    ancient = {h.id for h in edition.hexes.values() if h.settlement and h.settlement.ruin_age == "ancient"}
    assert ancient
    for cell in ancient:
        assert [f"hexes/{cell}".encode() in site["tales/index.html"] for site in (files, theirs)] == [True, False]


def test_the_bytes_are_the_same_in_any_process_and_need_no_weasyprint(monkeypatch):
    script = (
        "import gazetteer, hashlib, sys; files = gazetteer.roll(seed='7', size='4x4').site_files();"
        "assert 'weasyprint' not in sys.modules; print(hashlib.sha256(repr(files).encode()).hexdigest())"
    )
    digests = set()
    for hash_seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", hash_seed)
        digests.add(subprocess.check_output([sys.executable, "-c", script]))
    assert len(digests) == 1
