"""The wiki in Chromium: from file:// on a desktop, and from a sub-path over HTTP on a phone."""

import os
import re
import shutil
import signal
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

import gazetteer
from gazetteer.model.routes import spread
from gazetteer.publish.site.travel import steps_of

DESKTOP = {"viewport": {"width": 1300, "height": 850}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True, "color_scheme": "dark"}
CAMPAIGN = "seed: 7\nsize: 8x8\nhexes:\n  0303: {terrain: marsh, name: Łódź Émbers, code: DED-BC}\n"


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    folder = tmp_path_factory.mktemp("campaign")
    (folder / "campaign.yaml").write_text(CAMPAIGN, encoding="utf-8")
    (folder / "notes").mkdir()
    (folder / "notes/Debts.md").write_text("# Owed\nAt [[0303]].\n\n> [!secret]\n> A wombat.\n\n|a|b|\n|-|-|\n|1|2|\n")
    return gazetteer.open_campaign(folder)


@pytest.fixture(scope="module")
def root(world, tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    for theme in ("parchment", "ink", "survey"):
        world.site(root / theme, theme=theme)
    world.site(root / "players", players=True)
    return root


@pytest.fixture(scope="module")
def host(root):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=root)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    found = (shutil.which(name) for name in ("chromium", "chromium-browser", "google-chrome"))
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM") or next(filter(None, found), None))


@pytest.fixture(params=["desktop", "phone"])
def page(request, browser, root, host):
    """It starts on the front page. Any console error or failed request fails the test."""
    base, device = (root.as_uri(), DESKTOP) if request.param == "desktop" else (host, PHONE)
    page, faults = browser.new_page(base_url=f"{base}/parchment/", **device), []
    page.set_default_timeout(10_000)
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("requestfailed", lambda sent: "ABORTED" not in sent.failure and faults.append(sent.url))
    page.on("request", lambda sent: sent.url.startswith(base) or faults.append(sent.url))
    page.goto("index.html")
    yield page
    page.close()
    assert not faults


def assert_sound(page):
    results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
    assert not results.violations_count, f"{page.url}\n{results.generate_report()}"
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], page.url


def test_each_kind_of_page_is_accessible_and_fits(page, root):
    """The desktop takes the themes in one order and the phone in another."""
    folders = sorted(path.parent for path in (root / "parchment").glob("*/index.html"))
    things = [min(set(f.glob("*.html")) - {f / "index.html"}, default=f / "index.html") for f in folders]
    paths = [path.relative_to(root / "parchment").as_posix() for path in things]
    paths += ["index.html", "hexes/0303.html", "governments/tyranny.html"]
    themes = ("parchment", "ink", "survey")
    for number, path in enumerate(paths, page.viewport_size["width"]):
        page.goto(f"../{themes[number % 3]}/{path}")
        assert_sound(page)
    page.goto("../players/index.html")
    assert_sound(page)


def test_search_finds_names_numbers_codes_and_words(page):
    first = page.locator("#results a").first
    page.keyboard.press("/")
    for typed, found in (("lodz emb", "Łódź Émbers"), ("ded-bc", "Łódź Émbers"), ("WOMBAT", "Debts")):
        page.get_by_role("combobox").fill(typed)
        expect(first.locator("b")).to_have_text(found)
    assert_sound(page)
    page.get_by_role("combobox").fill("(zzz[")
    expect(page.locator("#search [role=status]")).to_have_text("Nothing matches.")
    page.goto("hexes/0101.html")
    page.locator(".search-button").click()
    page.keyboard.type("0407\n")
    page.wait_for_url("**/parchment/hexes/0407.html")


def test_the_map_zooms_pans_previews_and_opens(page):
    page.goto("index.html#hex=0303")
    expect(page.locator("#preview")).to_contain_text("Łódź Émbers")
    hex_ = page.locator("#at-0303")
    small = hex_.bounding_box()
    page.locator("#zoom-in").click()
    box = hex_.bounding_box()
    assert box["width"] == pytest.approx(small["width"] * 1.5, abs=1)
    page.mouse.move(box["x"] + 80, box["y"] + 80)
    page.mouse.down()
    page.mouse.move(box["x"] + 40, box["y"] + 80, steps=4)
    page.mouse.up()
    assert hex_.bounding_box()["x"] == pytest.approx(box["x"] - 40, abs=1)
    page.locator("#viewport").press("ArrowDown")
    expect(page.locator("#preview")).to_contain_text("0304")
    page.get_by_label("Provinces", exact=True).uncheck()
    expect(page.locator(".layer.provinces")).to_be_hidden()
    page.locator("#zoom-whole").click()
    page.locator("#at-0505").hover()
    expect(page.locator("#preview")).to_contain_text("0505")
    hex_.click()
    page.locator(".locator a[href$='0304.html']").click()
    page.wait_for_url("**/hexes/0304.html")


@pytest.mark.parametrize("page", ["phone"], indirect=True)
def test_a_pinch_zooms_and_the_menu_opens(page):
    before, screen = page.locator("#at-0404").bounding_box()["width"], page.context.new_cdp_session(page)
    for kind, apart in (("touchStart", 30), ("touchMove", 45), ("touchMove", 60), ("touchEnd", 0)):
        points = [{"x": 180 + side * apart, "y": 300} for side in (-1, 1) if apart]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert page.locator("#at-0404").bounding_box()["width"] == pytest.approx(2 * before, rel=0.02)
    page.locator(".menu-button").click()
    page.locator("#menu").get_by_text("Settlements").click()
    page.wait_for_url("**/settlements/index.html")


def test_the_route_is_the_quickest(page, world):
    edition = world.edition()
    steps = steps_of(edition)

    def quickest(*ways):
        def cost(a, b):
            return min((hours[way] for way in ways if (hours := steps[a].get(b)) and hours[way]), default=None)

        return {cell: hours for cell, hours, _ in spread(edition.grid, ["0303"], cost)}

    end = max(quickest(0), key=quickest(0).get)
    page.goto("hexes/0303.html")
    page.get_by_text("Route from here").click()
    page.locator("#zoom-whole").click()
    page.locator(f"#at-{end}").click()
    told = page.locator("#route output")
    expect(told).to_contain_text(f"Hours: {quickest(0)[end]:g} ")
    page.get_by_label("On horseback").check()
    page.get_by_label("With a boat").check()
    expect(told).to_contain_text(f"Hours: {quickest(1, 2)[end]:g} ")
    expect(page.locator("#route li").last).to_contain_text(end)
    page.locator("[name=end]").fill("9999")
    expect(told).to_have_text("There is no hex 9999 on the map.")


def test_tables_roll_sort_and_filter(page, world):
    for path, least, most in (("play", 1, 6), ("scenery", 2, 12)):
        page.goto(f"{path}/index.html")
        for chance, number in ((0, least), (0.999, most)):
            page.evaluate(f"() => {{ Math.random = () => {chance} }}")
            page.locator(".roller button").first.click()
            expect(page.locator("tr.rolled .roll")).to_have_text(str(number))
            expect(page.locator(".roller output").first).to_contain_text(page.locator("tr.rolled td").last.inner_text())
    page.goto("settlements/index.html")
    assert_sound(page)
    page.get_by_role("button", name="People").dblclick()
    living = (h.settlement for h in world.edition().hexes.values() if h.settlement and h.settlement.living)
    people = [f"{count:,}" for count in sorted((place.population for place in living), reverse=True)]
    assert page.locator("td.count").all_inner_texts() == people
    page.get_by_label("Filter").fill("lodz")
    expect(page.locator("td.name:visible")).to_have_text(["Łódź Émbers"])


def test_without_scripts_the_map_and_menu_still_lead_on(browser, root):
    page = browser.new_page(java_script_enabled=False, viewport=PHONE["viewport"])
    page.goto((root / "parchment/index.html").as_uri())
    expect(page.locator(".search-button")).to_be_hidden()
    page.locator("#at-0707").click()
    expect(page).to_have_url(re.compile("hexes/0707.html"))
    page.locator(".menu-button").click()
    page.locator("#menu").get_by_text("Gods").click()
    expect(page.locator("h1")).to_have_text("Gods")


def test_the_preview_reloads_the_page_on_save(browser, campaign):
    folder = campaign("title: Before\n", "seed: 7\nsize: 2x2\n")
    script = (
        "import functools, gazetteer, pathlib, signal, sys; from gazetteer.preview.server import serve;"
        "signal.signal(signal.SIGINT, signal.default_int_handler); folder = pathlib.Path(sys.argv[1]);"
        "build = lambda *_: gazetteer.open_campaign(folder).site_files();"
        "serve(build, [folder], 0, functools.partial(print, flush=True))"
    )
    with subprocess.Popen([sys.executable, "-c", script, folder], stdout=subprocess.PIPE, text=True) as process:
        try:
            page = browser.new_page()
            page.goto(re.search(r"http\S+", process.stdout.readline())[0])
            expect(page.locator("h1")).to_have_text("Before")
            campaign("title: After\n", "seed: 7\nsize: 2x2\n")
            expect(page.locator("h1")).to_have_text("After", timeout=20_000)
        finally:
            process.send_signal(signal.SIGINT)


def test_a_click_on_a_room_of_a_dungeon_opens_its_text(page, world):
    place = next(place for place in world.region.hexes.values() if place.dungeon)
    page.goto(f"hexes/{place.id}.html")
    for number in (3, 1):
        page.locator(f'.floor svg a[href="#room-{place.id}-{number}"]').first.click()
        expect(page.locator(".opened .room-name")).to_contain_text(place.dungeon.room(number).name)
    assert_sound(page)
